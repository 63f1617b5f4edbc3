//! Macros, repeats and included files: the statements that stand for other statements.

use std::rc::Rc;
use std::sync::Arc;

use super::arguments::{Arguments, Parameter};
use super::substitute::Bindings;
use super::{Expander, FrameKind, MAX_BYTES, MAX_STATEMENTS, Piece, code, split_name};
use crate::diagnostic::Diagnostic;
use crate::kernel::item::{Item, Kind};
use crate::kernel::markers::{Marker, latency_in_comment};
use crate::kernel::position::{Position, string_literal};
use crate::kernel::spans::is_symbol_char;
use crate::kernel::{Invocation, assembly, typography};
use crate::units::{Line, Name};

pub const REPEATS: [&str; 6] = [".rept", ".rep", ".irp", ".irpc", ".irep", ".irepc"];

/// A statement of a body, which can be read only once its parameters are replaced.
struct Template {
    line: Line,
    origin: Position,
    text: String,
}

pub struct Macro {
    parameters: Vec<Parameter>,
    /// What `LOCAL` names.
    locals: Vec<Name>,
    body: Vec<Template>,
    /// How often it has been invoked.
    calls: std::cell::Cell<usize>,
}

impl<'a> Expander<'a, '_> {
    /// Takes the statements up to the directive that closes the one just read.
    fn body(&mut self, openers: &[&str], closers: &[&str]) -> Result<Vec<Template>, Diagnostic> {
        let mut body = Vec::new();
        let mut depth = 0;
        while let Some(Piece { item, origin }) = self.frames.last_mut().and_then(|frame| frame.pieces.next()) {
            let name = code(&item).map_or("", |text| split_name(text).0);
            let is_among = |names: &[&str]| names.iter().any(|known| known.eq_ignore_ascii_case(name));
            if is_among(closers) {
                if depth == 0 {
                    return Ok(body);
                }
                depth -= 1;
            } else if is_among(openers) {
                depth += 1;
            }
            let text = match &item.kind {
                Kind::Label(name) if name.chars().all(is_symbol_char) => format!("{name}:"),
                Kind::Label(name) => format!("\"{name}\":"),
                Kind::Comment(text)
                    if Marker::in_comment(text, item.line, 0).is_some() || latency_in_comment(text).is_some() =>
                {
                    format!("/* {text} */")
                }
                _ => code(&item).unwrap_or_default().to_owned(),
            };
            let origin = origin.unwrap_or_else(|| Position { file: self.file.clone(), line: item.line });
            if !text.is_empty() {
                body.push(Template { line: item.line, origin, text });
            }
        }
        Err(self.error(format!("there is no `{}` to end this", closers[0])))
    }

    pub(super) fn define(&mut self, arguments: &str) -> Result<(), Diagnostic> {
        let (name, rest) = split_name(arguments);
        if name.is_empty() {
            return Err(self.error("`.macro` needs a name"));
        }
        let parameters = Arguments::new(rest.trim_start_matches(','), None).parameters();
        let parameters = parameters.map_err(|cause| self.error(cause.to_string()))?;
        let mut body = self.body(&[".macro"], &[".endm", ".endmacro"])?;
        let is_local = |template: &mut Template| split_name(&template.text).0.eq_ignore_ascii_case("local");
        let declarations: Vec<_> = body.extract_if(.., is_local).collect();
        let locals = declarations.iter().flat_map(|local| Arguments::new(split_name(&local.text).1, None));
        let definition = Macro { parameters, locals: locals.map(Name::from).collect(), body, calls: 0.into() };
        self.macros.insert(Name::from(name).to_ascii_lowercase(), Rc::new(definition));
        Ok(())
    }

    fn arguments<'t>(&'t self, text: &'t str) -> Arguments<'t> {
        Arguments::new(text, self.alternate.then_some(&self.symbols))
    }

    pub(super) fn invoke(&mut self, name: &str, called: &Macro, arguments: &str) -> Result<(), Diagnostic> {
        let round = called.calls.replace(called.calls.get() + 1);
        let mut bindings = Bindings { serial: Some(self.serial), round, bare: self.alternate, ..Bindings::default() };
        if called.parameters.is_empty() && !arguments.is_empty() {
            bindings.numbered = Some(self.arguments(arguments).collect());
        } else {
            let values = self.arguments(arguments).bind(&called.parameters);
            bindings.values = values.map_err(|cause| self.error(format!("the macro `{name}` {cause}")))?;
        }
        let unique = |local: &Name| (local.clone(), format!(".L{local}.{}", self.serial));
        bindings.values.extend(called.locals.iter().map(unique));
        self.serial += 1;
        // Binding costs time even where the body uses none of the values.
        self.spend(bindings.values.len() / 8, bindings.values.iter().map(|(a, b)| a.len() + b.len()).sum())?;
        let mut pieces = Vec::new();
        self.instantiate(&called.body, &bindings, Some(self.line), &mut pieces)?;
        let line = self.written_line();
        self.invocation =
            Some(Arc::new(Invocation { line, arguments: arguments.into(), outer: self.invocation.take() }));
        self.enter(FrameKind::Body, pieces)
    }

    /// Follows `.rept`, `.irp` or `.irpc`.
    pub(super) fn repeat(&mut self, directive: &str, arguments: &str) -> Result<(), Diagnostic> {
        let body = self.body(&REPEATS, &[".endr"])?;
        let mut pieces = Vec::new();
        if directive.starts_with(".rep") {
            let unknown = || self.error(format!("the count `{arguments}` is not a known number"));
            let count = usize::try_from(self.symbols.evaluate(arguments).ok_or_else(unknown)?).unwrap_or(0);
            if count.saturating_mul(body.len()) > MAX_STATEMENTS {
                return self.spend(usize::MAX, 0);
            }
            let rounds = if body.is_empty() { 0 } else { count };
            for round in 0..rounds {
                self.instantiate(&body, &Bindings { round, ..Bindings::default() }, None, &mut pieces)?;
            }
        } else {
            let (name, list) = split_name(arguments);
            let list = list.strip_prefix(',').unwrap_or(list).trim();
            let values: Vec<String> = match directive {
                _ if list.is_empty() => vec![String::new()],
                ".irp" | ".irep" => self.arguments(list).collect(),
                _ => list.chars().filter(|&c| c != '"' && !c.is_whitespace()).map(String::from).collect(),
            };
            self.spend(values.len(), 0)?;
            for (round, value) in values.into_iter().enumerate() {
                let values = [(name.into(), value)].into_iter().collect();
                let bindings =
                    Bindings { values, numbered: None, serial: Some(self.serial), round, bare: self.alternate };
                self.instantiate(&body, &bindings, None, &mut pieces)?;
            }
        }
        self.enter(FrameKind::Body, pieces)
    }

    /// Adds a copy of `body` to `pieces`, with values for its parameters. Without a `line`, each statement keeps its own.
    fn instantiate(
        &mut self,
        body: &[Template],
        bindings: &Bindings,
        line: Option<Line>,
        pieces: &mut Vec<Piece<'a>>,
    ) -> Result<(), Diagnostic> {
        for template in body {
            let Some(text) = bindings.apply(&template.text, MAX_BYTES) else { return self.spend(0, usize::MAX) };
            let items = assembly::scan_part(&text, self.dialect.of_bodies());
            self.spend(items.len().max(1), text.len().max(template.text.len()))?;
            let line = line.unwrap_or(template.line);
            let piece = |item| Piece { item: Item { line, ..item }, origin: Some(template.origin.clone()) };
            pieces.extend(items.into_iter().map(piece));
        }
        Ok(())
    }

    pub(super) fn include(&mut self, arguments: &str) -> Result<(), Diagnostic> {
        let (name, _) = string_literal(arguments).ok_or_else(|| self.error("`.include` needs a name in quotes"))?;
        let includer = self.origin.as_ref().map_or(&self.file, |origin| &origin.file);
        // Opening a file takes as long as expanding many statements.
        const STATEMENTS_PER_FILE: usize = 100;
        let found = (self.include)(&name, includer);
        self.spend(STATEMENTS_PER_FILE, found.as_ref().map_or(0, |included| included.text.len()))?;
        let included = match found {
            Ok(included) => included,
            Err(cause) => {
                self.report(self.error(format!("cannot include `{name}`: {}", cause.message)));
                return Ok(());
            }
        };
        let text = typography::with_line_feeds(included.text);
        let items = assembly::scan_part(&typography::plain(&text), self.dialect);
        self.spend(items.len(), 0)?;
        let piece = |item: Item<'a>| Piece {
            origin: Some(Position { file: included.name.clone(), line: item.line }),
            item: Item { line: self.line, ..item },
        };
        let pieces = items.into_iter().map(piece).collect();
        self.enter(FrameKind::File, pieces)
    }
}
