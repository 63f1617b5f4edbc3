//! A file whose top-level keys are read. Its entries wait until the chain's ports are known.

use std::cell::OnceCell;

use crate::diagnostic::Diagnostic;
use crate::model::ModelText;
use crate::model::schema::ports::PortNames;
use crate::model::schema::{FORMS_KEY, spelling};
use crate::yaml::{self, Compiled, Node, Span, Split, Value};

pub struct Unresolved {
    pub source: ModelText,
    /// The map of the top-level keys.
    pub keys: Value,
    pub warnings: Vec<Diagnostic>,
    pub(super) entries: Entries,
    /// The text without its entries, if it could be split.
    header: Option<String>,
    /// Where the keys stand, which is found out when a diagnostic needs it.
    positions: OnceCell<Option<Node>>,
}

/// How far the entries have been read.
pub(super) enum Entries {
    Compiled(Compiled),
    /// They were cut out by indentation, and may yet fail to parse.
    Split(Vec<Span>),
    Parsed(Vec<(Span, Value)>),
}

impl Unresolved {
    fn new(source: ModelText, keys: Value, entries: Entries) -> Self {
        Self { source, keys, warnings: Vec::new(), entries, header: None, positions: OnceCell::new() }
    }

    pub fn read(source: ModelText) -> Result<Self, Diagnostic> {
        if let Some(compiled) = source.compiled {
            return Ok(Self::new(source, compiled.header(), Entries::Compiled(compiled)));
        }
        if !yaml::has_anchor(&source.text)
            && let Some(Split { header, items }) = Split::at(&source.text, FORMS_KEY)
            && let Ok(Value::Mapping(mut keys)) = yaml::parse(&header)
            && keys.shift_remove(FORMS_KEY) == Some(Value::Null)
        {
            return Ok(Self { header: Some(header), ..Self::new(source, keys.into(), Entries::Split(items)) });
        }
        Self::read_whole(source)
    }

    /// Parses the text as one document, which works for any layout.
    pub fn read_whole(source: ModelText) -> Result<Self, Diagnostic> {
        let text = &source.text;
        let parsed = if text.contains(FORMS_KEY) {
            yaml::parse_with_positions(text, 2).map(|(value, root)| (value, Some(root)))
        } else {
            yaml::parse(text).map(|value| (value, None))
        };
        let (value, root) = parsed.map_err(|error| error.in_file(&source.name))?;
        let Value::Mapping(mut keys) = value else {
            let cause =
                "this is no machine model: it needs the keys `isa`, `ports` and `instruction_forms`, or `extends`";
            return Err(Diagnostic::error(cause).in_file(source.name));
        };
        let list = root.as_ref().and_then(|root| root.pair(FORMS_KEY));
        let entries = match (keys.shift_remove(FORMS_KEY), list) {
            (None | Some(Value::Null), _) => Vec::new(),
            (Some(Value::Sequence(values)), Some([_, list])) => {
                let mut spans = list.item_spans(text);
                // If the list is an alias, that is where each of its items stands.
                spans
                    .resize(values.len(), Span { bytes: list.bytes.clone(), lines_before: list.position.line.index() });
                spans.into_iter().zip(values).collect()
            }
            (Some(_), _) => {
                let error = Diagnostic::error("instruction_forms must be a list").in_file(source.name);
                return Err(Diagnostic { line: list.map(|[key, _]| key.position.line), ..error });
            }
        };
        let mut unresolved = Self::new(source, keys.into(), Entries::Parsed(entries));
        if root.is_some() {
            unresolved.positions = root.into();
        }
        Ok(unresolved)
    }

    /// Places `diagnostic` on the line of a top-level key.
    pub fn at(&self, key: &str, diagnostic: Diagnostic) -> Diagnostic {
        let text = self.header.as_deref().unwrap_or(&self.source.text);
        let root = self.positions.get_or_init(|| Node::parse(text, 1).ok());
        let line = root.as_ref().and_then(|root| root.pair(key)).map(|[key, _]| key.position.line);
        Diagnostic { line, ..diagnostic.in_file(&self.source.name) }
    }

    /// Warnings for the keys and port names that mean nothing.
    pub fn unknown_words(&self, ports: &PortNames) -> Vec<Diagnostic> {
        [spelling::unknown_in_header(self), spelling::undeclared_ports(self, |port| ports.knows(port))].concat()
    }

    pub fn warn(&mut self, key: &str, message: String) {
        self.warnings.push(self.at(key, Diagnostic::warning(message)));
    }
}
