//! Items to a file's instructions, with their labels, sections and markers.

mod approach;
mod directives;
mod links;
mod places;

use std::borrow::Cow;
use std::sync::Arc;

use rayon::prelude::*;
use rustc_hash::{FxHashMap, FxHashSet};
use smallvec::SmallVec;

pub use self::approach::approaches;
pub use self::links::Links;
use super::Statement;
use super::cfg::NodeId;
use super::constants::{Assignment, Constants};
use super::encoded::{self, Encoded};
use super::item::{Item, Kind, Listed, Source, Written, first_word};
use super::markers::Marker;
use super::position::{LineTable, Position};
use super::sections::{Contents, Section, Sections};
use super::select::MAX_LOOP_INSTRUCTIONS;
use super::spans::looks_demangled;
use super::symbols::abbreviate;
use crate::diagnostic::Diagnostic;
use crate::isa::{Flow, Idiom, Instruction, Isa, ReadError, Reader, Target};
use crate::units::{Cycles, Line, Name};

const MAX_STATEMENT_BYTES: usize = 16_384;
pub const MAX_INSTRUCTIONS: usize = 2_000_000;
const ITEMS_PER_BATCH: usize = 16_384;
/// Fewer than this are read sooner than threads start.
const PARALLEL_TEXTS: usize = 2000;

/// An instruction, or data among instructions.
pub struct Node<'a> {
    pub statement: Statement,
    pub section: Section,
    pub listed: Option<Box<Listed<'a>>>,
    /// For a data directive, its bytes, or none if they are not all known.
    pub data: Option<SmallVec<[u8; 8]>>,
    /// What to tell the user if it is analysed.
    pub problem: Option<Box<Diagnostic>>,
}

pub struct Label {
    pub name: Name,
    /// The first node after it in its section.
    pub node: NodeId,
    /// A listing's heading says that a function starts here.
    pub heading: bool,
}

/// Data that lists labels, as the jump table of a `switch` does.
pub struct Table {
    pub name: Name,
    /// It stands just before this node.
    pub before: NodeId,
    pub entries: Vec<Name>,
}

pub struct Program<'a> {
    pub isa: Isa,
    pub mach_o: bool,
    pub notes: super::borders::Notes,
    pub nodes: Vec<Node<'a>>,
    /// In the order of their nodes.
    pub labels: Vec<Label>,
    /// The symbols that `.type` or `.globl` declares.
    pub declared: FxHashSet<Name>,
    pub tables: Vec<Table>,
    pub markers: Vec<Marker>,
    pub sections: Sections,
    pub warnings: Vec<Diagnostic>,
}

impl Node<'_> {
    /// Whether it is surely an instruction, though perhaps not one that the tables list.
    pub fn is_recognised(&self) -> bool {
        let instruction = &self.statement.instruction;
        !instruction.guessed || !instruction.reads.is_empty() || !instruction.writes.is_empty()
    }

    /// Whether it is a no-op or data.
    pub fn is_padding(&self) -> bool {
        self.statement.instruction.idiom == Some(Idiom::Nop) || self.data.is_some()
    }

    pub fn flow(&self) -> &Flow {
        &self.statement.instruction.flow
    }

    /// Where a jump or branch goes.
    pub fn target(&self) -> Option<&Target> {
        match self.flow() {
            Flow::Jump(target) | Flow::Branch(target) => Some(target),
            _ => None,
        }
    }

    pub fn address(&self) -> Option<u64> {
        self.listed.as_ref()?.address
    }

    /// What a listing calls the target of this jump or call.
    pub fn listed_target(&self) -> Option<&str> {
        let listed = self.listed.as_ref()?;
        listed.relocation.as_ref().map(|relocation| relocation.symbol).or(listed.target)
    }
}

impl<'a> Program<'a> {
    pub fn node_ids(&self) -> impl Iterator<Item = NodeId> + use<> {
        NodeId::all(self.nodes.len())
    }

    pub fn read(source: Source<'a>) -> Result<Self, Diagnostic> {
        let Source { items, reader, mach_o } = source;
        let instructions = count_instructions(&items)?;
        let program = Self {
            isa: reader.isa(),
            mach_o,
            notes: super::borders::Notes::of(&items),
            nodes: Vec::with_capacity(instructions),
            labels: Vec::new(),
            declared: FxHashSet::default(),
            tables: Vec::new(),
            markers: Vec::new(),
            sections: Sections::default(),
            warnings: Vec::new(),
        };
        let constants = first_values(&items, &reader);
        let mut builder = Builder {
            program,
            seen: (reader.clone(), FxHashMap::default()),
            reader,
            constants,
            waiting: FxHashMap::default(),
            prefix: None,
            lines: LineTable::default(),
            origin: None,
            latency: None,
            encoded: Vec::new(),
            in_table: false,
            other_names: Vec::new(),
            unknown_directives: FxHashSet::default(),
            unreadable: 0,
        };
        let mut items = items.into_iter();
        while let batch @ [_, ..] = &items.as_slice()[..items.len().min(ITEMS_PER_BATCH)] {
            builder.read_ahead(batch);
            items.by_ref().take(ITEMS_PER_BATCH).for_each(|item| builder.item(item));
            // So much that cannot be read is no assembly, and the rest would only take time.
            let mut code = builder.program.nodes.iter().filter(|node| node.data.is_none());
            if builder.unreadable > ITEMS_PER_BATCH && !code.any(Node::is_recognised) {
                break;
            }
        }
        builder.add_other_names();
        encoded::decode(&mut builder.program, &builder.encoded);
        Ok(builder.program)
    }
}

/// Refuses what is past a limit before any of it is read.
fn count_instructions(items: &[Item]) -> Result<usize, Diagnostic> {
    let (mut total, mut in_a_row) = (0, 0);
    for Item { line, kind } in items {
        match kind {
            Kind::Instruction(written) => {
                (total, in_a_row) = (total + 1, in_a_row + usize::from(written.listed.is_none()))
            }
            Kind::Label(_) => in_a_row = 0,
            Kind::Comment(text) if Marker::in_comment(text, *line, 0).is_some() => in_a_row = 0,
            _ => {}
        }
        if in_a_row > MAX_LOOP_INSTRUCTIONS {
            let message = format!("the loop or block has more than the limit of {MAX_LOOP_INSTRUCTIONS} instructions");
            return Err(Diagnostic::error(message).on_line(*line));
        }
    }
    let too_many = || Diagnostic::error(format!("the file has more than the limit of {MAX_INSTRUCTIONS} instructions"));
    Some(total).filter(|&total| total <= MAX_INSTRUCTIONS).ok_or_else(too_many)
}

/// A constant may be used before it is set, and then has the first value that it is given.
fn first_values(items: &[Item], reader: &Reader) -> Constants {
    let mut constants = Constants::new(reader.assembler());
    for item in items {
        if let Kind::Directive(text) = &item.kind
            && let (name, arguments) = first_word(text)
            && let Some(assignment) = Assignment::parse(name, arguments)
            && !constants.has(assignment.name)
        {
            constants.assign(assignment);
        }
    }
    constants
}

struct Builder<'a> {
    program: Program<'a>,
    reader: Reader,
    constants: Constants,
    /// Code repeats itself. These texts were read with these constants by a reader in this state, and left it so.
    seen: (Reader, FxHashMap<Cow<'a, str>, Arc<Instruction>>),
    /// Labels, and whether each is a heading, that wait for the next node of their section.
    waiting: FxHashMap<Section, Vec<(Name, bool)>>,
    /// Prefixes that stood alone, and the address of the first.
    prefix: Option<(String, Option<u64>)>,
    lines: LineTable,
    origin: Option<Position>,
    /// What the last `LLVM-MCA-LATENCY` comment said.
    latency: Option<Cycles>,
    encoded: Vec<Encoded>,
    /// The last label on data started a table.
    in_table: bool,
    /// Each `.set name, label`.
    other_names: Vec<(Name, Name)>,
    /// Those that the user has been told of.
    unknown_directives: FxHashSet<Name>,
    unreadable: usize,
}

impl<'a> Builder<'a> {
    /// Reads the new texts among `items` on all cores, as far as the first directive that may change their meaning.
    fn read_ahead(&mut self, items: &[Item<'a>]) {
        let changes_meaning = |item: &&Item| {
            let Kind::Directive(text) = &item.kind else { return false };
            let ((name, arguments), mut reader) = (first_word(text), self.seen.0.clone());
            reader.directive(name, arguments);
            reader != self.seen.0 || Assignment::parse(name, arguments).is_some()
        };
        let texts = items.iter().take_while(|item| !changes_meaning(item)).filter_map(|item| match &item.kind {
            Kind::Instruction(Written { text, listed: None, .. }) if text.len() <= MAX_STATEMENT_BYTES => Some(text),
            _ => None,
        });
        let new: FxHashSet<_> = texts.filter(|text| !self.seen.1.contains_key(*text)).collect();
        if new.len() >= PARALLEL_TEXTS {
            let (state, constants) = (&self.seen.0, &self.constants);
            let read = |text: &Cow<'a, str>| {
                let mut reader = state.clone();
                let instruction = reader.instruction(text, &|name| constants.get(name)).ok()??;
                (!instruction.guessed && reader == *state).then(|| (text.clone(), Arc::new(instruction)))
            };
            self.seen.1.par_extend(Vec::from_iter(new).into_par_iter().filter_map(read));
        }
    }

    fn item(&mut self, Item { line, kind }: Item<'a>) {
        let section = self.program.sections.current();
        match kind {
            Kind::Directive(text) => self.directive(line, &text),
            Kind::Origin(origin) => self.origin = origin,
            Kind::Problem(problem) => self.program.warnings.push(*problem),
            Kind::Label(name) => self.waiting.entry(section).or_default().push((name.as_ref().into(), false)),
            Kind::Function(name) => self.waiting.entry(section).or_default().push((name.into(), true)),
            Kind::AddressSpace => self.program.sections.open(Contents::Code),
            Kind::Comment(text) => self.comment(line, &text),
            Kind::Instruction(written) if self.reader.assembles_to_nothing(&written.text) => {}
            Kind::Instruction(written) => self.instruction(line, written),
        }
    }

    fn instruction(&mut self, line: Line, Written { text, column, mut listed }: Written<'a>) {
        let (section, is_plain) = (self.program.sections.current(), listed.is_none() && self.prefix.is_none());
        if let Some(instruction) = self.seen.1.get(&text).filter(|_| is_plain) {
            let statement = statement(line, &text, instruction.clone(), None);
            self.program.sections.note_instruction();
            return self.push(Node { statement, section, listed, data: None, problem: None });
        }
        let assembly = listed.as_mut().and_then(|listed| listed.assembly.take());
        let read = match listed.as_mut().and_then(|listed| listed.fault.take()) {
            Some(message) => Err(ReadError { offset: 0, message }),
            None => self.read(assembly.as_deref().unwrap_or(&text)),
        };
        let is_known = matches!(&read, Ok(None | Some(Instruction { guessed: false, .. })));
        let (mut instruction, problem) = match read {
            Ok(Some(instruction)) if is_known => (instruction, None),
            Ok(Some(instruction)) => {
                let message = format!("unknown instruction `{}`: its effects are guessed", instruction.mnemonic);
                (instruction, Some(Diagnostic::warning(message).at_column(column)))
            }
            Ok(None) => {
                let address = listed.and_then(|listed| listed.address);
                self.prefix.get_or_insert((String::new(), address)).0 += &format!("{text} ");
                return;
            }
            Err(ReadError { offset, message }) => {
                let before = text.char_indices().take_while(|&(at, _)| at < offset).count();
                (unreadable(&text), Some(Diagnostic::error(message).at_column(column + before as u32)))
            }
        };
        self.unreadable += usize::from(!is_known);
        if is_known {
            self.program.sections.note_instruction();
        }
        let (prefix, address) = self.prefix.take().unwrap_or_default();
        if let Some(listed) = &mut listed {
            listed.link(&mut instruction);
            listed.address = address.or(listed.address);
        }
        let heat = listed.as_ref().and_then(|listed| listed.heat);
        let statement = statement(line, &(prefix + &text), instruction, heat);
        let problem = problem.map(|problem| Box::new(problem.on_line(line)));
        if is_plain && is_known && self.reader == self.seen.0 {
            self.seen.1.insert(text, statement.instruction.clone());
        }
        self.push(Node { statement, section, listed, data: None, problem });
    }

    fn read(&mut self, text: &str) -> Result<Option<Instruction>, ReadError> {
        if text.len() > MAX_STATEMENT_BYTES {
            let message = format!("the statement is longer than the limit of {MAX_STATEMENT_BYTES} bytes");
            return Err(ReadError { offset: 0, message });
        }
        let constants = |name: &str| self.constants.get(name);
        self.reader.instruction(text, &constants).or_else(|error| {
            // Compiler Explorer and perf write `call foo(int, char*)`.
            let (mnemonic, operand) = first_word(text);
            if !looks_demangled(operand) || operand.contains('%') && !operand.contains("@GOT") {
                return Err(error);
            }
            let Ok(Some(mut instruction)) = self.reader.instruction(&format!("{mnemonic} symbol"), &constants) else {
                return Err(error);
            };
            let (Flow::Call(target) | Flow::Jump(target) | Flow::Branch(target)) = &mut instruction.flow else {
                return Err(error);
            };
            *target = Target::Label(operand.into());
            Ok(Some(instruction))
        })
    }

    fn push(&mut self, mut node: Node<'a>) {
        (node.statement.source, node.statement.origin) = (self.lines.current.clone(), self.origin.clone());
        node.statement.latency = self.latency;
        if let Some((problem, origin)) = node.problem.as_mut().zip(self.origin.as_ref()) {
            problem.column = None;
            problem.message += &format!(" (in `{}` from {origin})", abbreviate(&node.statement.text));
        }
        let index = NodeId::new(self.program.nodes.len());
        if let Some(waiting) = self.waiting.get_mut(&node.section) {
            self.program.labels.extend(waiting.drain(..).map(|(name, heading)| Label { name, node: index, heading }));
        }
        self.program.nodes.push(node);
    }
}

fn statement(line: Line, written: &str, instruction: impl Into<Arc<Instruction>>, heat: Option<f32>) -> Statement {
    let written = &written[..written.floor_char_boundary(MAX_STATEMENT_BYTES)];
    let mut text = String::with_capacity(written.len());
    written.split_whitespace().for_each(|word| text.extend([word, " "]));
    text.pop();
    Statement { heat, ..Statement::new(line, text, instruction.into()) }
}

fn unreadable(text: &str) -> Instruction {
    let mnemonic = first_word(text).0.chars().take(32).map(|c| c.to_ascii_lowercase()).collect();
    Instruction { mnemonic, guessed: true, ..Instruction::default() }
}
