//! What GNU as does before it reads an instruction: macros, repeats, conditions, aliases and included files.
//!
//! The expander reads from a stack of frames, each a list of statements that wait. The file is the first. Invoking a
//! macro, ending a repeat or including a file puts values in the place of parameters, scans the result, and pushes it
//! as a new frame, so that what it holds is expanded in turn:
//!
//! ```text
//! .macro twice r       the body is stored as text
//! .rept 2
//! inc \r
//! .endr
//! .endm
//! twice %rax           pushes `.rept 2; inc %rax; .endr`, which pushes `inc %rax; inc %rax`
//! ```
//!
//! Conditions are decided with the values that names have so far. A file with none of these skips the expander.

mod arguments;
mod bodies;
mod conditions;
mod substitute;
mod symbols;

use std::rc::Rc;
use std::sync::Arc;

use bodies::Macro;
use conditions::Condition;
use rustc_hash::FxHashMap;
use symbols::{Symbols, alias_definition};

use super::Disk;
use super::constants::Assignment;
use super::dialect::{self, Dialect};
use super::directives::split_name;
use super::item::{Item, Kind, MAX_ITEMS, Origin, Source, too_many};
use super::position::{Position, follow_line_markers, string_literal};
use super::{Invocation, assembly};
use crate::diagnostic::{Diagnostic, Severity};
use crate::isa::{Assembler, Lexical, Reader};
use crate::units::{Line, Name};

const MAX_STATEMENTS: usize = 1_000_000;
const MAX_BYTES: usize = 32 << 20;
const MAX_DEPTH: usize = 1000;
const MAX_INCLUDE_DEPTH: usize = 32;
/// `.fail` with a code of this or more only warns.
const LEAST_WARNING_CODE: i64 = 500;
/// How many expanded statements decide the instruction set.
const DETECTION_SAMPLE: usize = 5000;

/// What lies outside a file's own text.
#[derive(Clone, Copy)]
pub struct Surroundings<'a> {
    pub name: &'a str,
    /// The C preprocessor's output, with line markers, which is read in place of the text.
    pub preprocessed: Option<&'a str>,
    /// Directives that come before the text, for flags such as `--defsym`.
    pub preamble: &'a str,
    pub include: Include<'a>,
    /// Has the sources that the text was compiled from.
    pub disk: Option<&'a dyn Disk>,
}

/// Given the name in an `.include` and the file that has it, reads the file or says why not.
pub type Include<'a> = &'a dyn Fn(&str, &str) -> Result<Included, Diagnostic>;

pub struct Included {
    pub name: Arc<str>,
    pub text: String,
}

impl Default for Surroundings<'_> {
    fn default() -> Self {
        let include = &|_: &str, _: &str| Err(Diagnostic::error("there are no other files"));
        Self { name: "", preprocessed: None, preamble: "", include, disk: None }
    }
}

pub fn scan<'a>(text: &'a str, surroundings: Surroundings<'a>) -> Result<Source<'a>, Diagnostic> {
    let text = surroundings.preprocessed.unwrap_or(text);
    let source = dialect::scan(text, Reader::detect_source(text));
    let lexical = source.reader.lexical();
    let is_whole = surroundings.preprocessed.is_none() && surroundings.preamble.is_empty();
    if source.items.len() > MAX_ITEMS {
        return Err(too_many());
    }
    if is_whole && !source.items.iter().any(|item| needs_expansion(item) || names_register(item, lexical)) {
        return Ok(source);
    }
    // The instructions may all be in included files, or spelled with parameters and aliases.
    let expanded = expand(source, surroundings)?;
    let sample: Vec<&str> = expanded.items.iter().filter_map(code).take(DETECTION_SAMPLE).collect();
    let reader = Reader::detect(&sample.join("\n"));
    if reader.isa() == expanded.reader.isa() {
        return Ok(Source { reader: reader.for_assembler(expanded.reader.assembler()), ..expanded });
    }
    expand(dialect::scan(text, reader.for_assembler(Assembler::Gnu)), surroundings)
}

pub fn needs_expansion(item: &Item) -> bool {
    const STARTS: [&str; 10] =
        [".if", ".else", ".macro", ".rep", ".irp", ".irep", ".include", ".err", ".warning", ".abort"];
    const WHOLE: [&str; 7] = [".end", ".endif", ".endc", ".endr", ".endm", ".fail", ".exitm"];
    match &item.kind {
        Kind::Directive(text) => {
            let name = split_name(text).0;
            let starts = |start: &&str| name.get(..start.len()).is_some_and(|name| name.eq_ignore_ascii_case(start));
            STARTS.iter().any(starts) || WHOLE.iter().any(|whole| whole.eq_ignore_ascii_case(name))
        }
        Kind::Instruction(written) => alias_definition(split_name(&written.text).1).is_some(),
        _ => false,
    }
}

/// Whether `item` gives a register another name, as `.set sum, %rax` does.
fn names_register(item: &Item, lexical: &Lexical) -> bool {
    let Kind::Directive(text) = &item.kind else { return false };
    let (directive, arguments) = split_name(text);
    Assignment::parse(directive, arguments).is_some_and(|assignment| symbols::is_register(assignment.value, lexical))
}

fn expand<'a>(source: Source<'a>, surroundings: Surroundings) -> Result<Source<'a>, Diagnostic> {
    let places = surroundings.preprocessed.map(follow_line_markers).unwrap_or_default();
    let piece = |item: Item<'a>| {
        let (line, origin) = places.get(item.line.index()).cloned().unwrap_or((item.line, None));
        Piece { item: Item { line, ..item }, origin }
    };
    let dialect = Dialect::new(&source.reader, source.mach_o);
    let mut expander = Expander {
        dialect,
        file: surroundings.name.into(),
        include: surroundings.include,
        frames: Vec::new(),
        conditions: Vec::new(),
        macros: FxHashMap::default(),
        symbols: Symbols::new(dialect),
        alternate: false,
        serial: 0,
        statements_made: 0,
        bytes_made: 0,
        line: Line(1),
        origin: None,
        invocation: None,
        announced: Origin::default(),
        items: Vec::new(),
    };
    let preamble = assembly::scan_part(surroundings.preamble, dialect.of_bodies()).into_iter();
    let preamble = preamble.map(|item| Piece { item: Item { line: Line(1), ..item }, origin: None });
    expander.enter(FrameKind::File, preamble.chain(source.items.into_iter().map(piece)).collect())?;
    expander.run()?;
    Ok(Source { items: expander.items, ..source })
}

/// The text of a directive or an instruction.
fn code<'t>(item: &'t Item) -> Option<&'t str> {
    match &item.kind {
        Kind::Directive(text) => Some(text),
        Kind::Instruction(written) => Some(&written.text),
        _ => None,
    }
}

struct Piece<'a> {
    item: Item<'a>,
    /// Where it was written, if in a body or another file.
    origin: Option<Position>,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum FrameKind {
    File,
    Body,
}

/// Statements that wait to be read.
struct Frame<'a> {
    kind: FrameKind,
    pieces: std::vec::IntoIter<Piece<'a>>,
    /// The innermost macro that it is in.
    invocation: Option<Arc<Invocation>>,
    /// How many conditions were open at its start.
    conditions: usize,
}

struct Expander<'a, 'b> {
    dialect: Dialect,
    file: Arc<str>,
    include: Include<'b>,
    frames: Vec<Frame<'a>>,
    conditions: Vec<Condition>,
    macros: FxHashMap<Name, Rc<Macro>>,
    symbols: Symbols,
    /// Whether `.altmacro` is in force.
    alternate: bool,
    /// How many macros have been invoked.
    serial: usize,
    statements_made: usize,
    bytes_made: usize,
    /// The line of the file that the current statement counts as being on.
    line: Line,
    /// Where the current statement was written, if in a body or another file.
    origin: Option<Position>,
    /// The innermost macro that the current statement is in.
    invocation: Option<Arc<Invocation>>,
    /// The last [`Kind::Origin`] in `items`.
    announced: Origin,
    items: Vec<Item<'a>>,
}

impl<'a> Expander<'a, '_> {
    fn run(&mut self) -> Result<(), Diagnostic> {
        while let Some(frame) = self.frames.last_mut() {
            let Some(Piece { item, origin }) = frame.pieces.next() else {
                self.frames.pop();
                continue;
            };
            self.invocation.clone_from(&frame.invocation);
            self.line = item.line;
            self.origin = origin;
            self.statement(item)?;
        }
        match self.conditions.last() {
            Some(open) => Err(Diagnostic::error("there is no `.endif` to end this").on_line(open.line)),
            None => Ok(()),
        }
    }

    fn statement(&mut self, item: Item<'a>) -> Result<(), Diagnostic> {
        let (written, arguments) = split_name(code(&item).unwrap_or_default());
        let name = Name::from(written).to_ascii_lowercase();
        if self.condition(&name, arguments)? || !self.is_active() || self.symbols.alias(written, arguments) {
            return Ok(());
        }
        if let Some(called) = self.macros.get(&name).cloned() {
            return self.invoke(written, &called, arguments);
        }
        let message = || string_literal(arguments).map_or_else(|| format!("`{name}` was reached"), |(text, _)| text);
        match name.as_str() {
            ".macro" => self.define(arguments)?,
            ".purgem" => {
                self.macros.remove(&Name::from(arguments).to_ascii_lowercase());
            }
            _ if bodies::REPEATS.contains(&name.as_str()) => self.repeat(&name, arguments)?,
            ".include" => self.include(arguments)?,
            ".exitm" | ".mexit" => {
                let body = self.frames.iter().rposition(|frame| frame.kind == FrameKind::Body);
                let body = body.ok_or_else(|| self.error("`.exitm` is outside any macro"))?;
                self.conditions.truncate(self.frames[body].conditions);
                self.frames.truncate(body);
            }
            ".end" => {
                self.frames.clear();
                self.conditions.clear();
            }
            ".endm" | ".endmacro" | ".endr" => self.warn(format!("`{name}` has nothing to end")),
            ".altmacro" | ".noaltmacro" => self.alternate = name == ".altmacro",
            ".unreq" => self.symbols.remove_alias(arguments),
            ".error" | ".err" | ".abort" => return Err(self.error(message())),
            ".fail" if self.symbols.evaluate(arguments).is_none_or(|code| code < LEAST_WARNING_CODE) => {
                return Err(self.error(message()));
            }
            ".warning" | ".fail" => self.warn(message()),
            _ => {
                match Assignment::parse(&name, arguments) {
                    Some(assignment) => self.symbols.assign(assignment),
                    None => self.symbols.follow(&item),
                }
                self.emit(item);
            }
        }
        Ok(())
    }

    /// Adds `item` to the result, with registers in the place of their aliases.
    fn emit(&mut self, mut item: Item<'a>) {
        if let Kind::Instruction(written) = &mut item.kind
            && let Some(resolved) = self.symbols.resolve(&written.text)
        {
            written.text = resolved.into();
        }
        let line = self.origin.is_some().then(|| self.written_line());
        let is_same_use =
            self.announced.invocation.as_ref().map(Arc::as_ptr) == self.invocation.as_ref().map(Arc::as_ptr);
        if !is_same_use || self.announced.position != self.origin || self.announced.line != line {
            self.announced = Origin { position: self.origin.clone(), line, invocation: self.invocation.clone() };
            self.items.push(Item { line: self.line, kind: Kind::Origin(Box::new(self.announced.clone())) });
        }
        self.items.push(item);
    }

    /// The innermost line of the file itself that the current statement comes through.
    fn written_line(&self) -> Line {
        match (&self.origin, &self.invocation) {
            (Some(origin), _) if origin.file == self.file => origin.line,
            (_, Some(invocation)) => invocation.line,
            (_, None) => self.line,
        }
    }

    fn enter(&mut self, kind: FrameKind, pieces: Vec<Piece<'a>>) -> Result<(), Diagnostic> {
        if self.frames.len() > MAX_DEPTH {
            return Err(self.error(format!("macros nest deeper than the limit of {MAX_DEPTH}")));
        }
        if kind == FrameKind::File && self.frames.iter().filter(|frame| frame.kind == kind).count() > MAX_INCLUDE_DEPTH
        {
            return Err(self.error(format!("`.include` nests deeper than the limit of {MAX_INCLUDE_DEPTH}")));
        }
        let invocation = self.invocation.clone();
        self.frames.push(Frame { kind, pieces: pieces.into_iter(), invocation, conditions: self.conditions.len() });
        Ok(())
    }

    /// Counts work against the limits, since a few lines of macros can stand for more than any memory holds.
    fn spend(&mut self, statements: usize, bytes: usize) -> Result<(), Diagnostic> {
        self.statements_made = self.statements_made.saturating_add(statements);
        self.bytes_made = self.bytes_made.saturating_add(bytes);
        let limit = if self.statements_made > MAX_STATEMENTS {
            format!("{MAX_STATEMENTS} statements")
        } else if self.bytes_made > MAX_BYTES {
            format!("{} MiB", MAX_BYTES >> 20)
        } else {
            return Ok(());
        };
        Err(self.error(format!("this expands to more than the limit of {limit}")))
    }

    fn error(&self, message: impl Into<String>) -> Diagnostic {
        let origin = self.origin.as_ref().filter(|origin| origin.line != self.line || origin.file != self.file);
        let origin = origin.map(|origin| format!(" (from {origin})")).unwrap_or_default();
        Diagnostic::error(message.into() + &origin).on_line(self.line)
    }

    fn warn(&mut self, message: String) {
        self.report(Diagnostic { severity: Severity::Warning, ..self.error(message) });
    }

    fn report(&mut self, problem: Diagnostic) {
        self.items.push(Item { line: self.line, kind: Kind::Problem(Box::new(problem)) });
    }
}
