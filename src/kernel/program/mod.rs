//! Items to a file's instructions, with their labels, sections and markers.
//!
//! A first pass gives names their values, since they may be used before they are defined. The second reads each
//! instruction into a node, and attaches to it the labels that have waited for one in its section:
//!
//! ```text
//! top:                   waits in .text
//!     .section .rodata
//! k:  .quad 3            data in a data section makes no node
//!     .text
//!     imul k(%rip), %rax node 0, labelled `top`
//! ```
//!
//! A line that cannot be read still makes a node, with a `problem`. Whether that is an error depends on whether it turns
//! out to be in an analysed loop.

mod approach;
mod directives;
mod inlined;
mod links;
mod node;
mod places;
mod symbols;

use std::borrow::Cow;
use std::num::NonZero;
use std::sync::Arc;
use std::thread;

use rustc_hash::{FxHashMap, FxHashSet};

pub use self::approach::approaches;
use self::inlined::DebugText;
pub use self::links::Links;
pub use self::node::{Label, Node, Table};
use self::symbols::Definitions;
use super::Statement;
use super::cfg::NodeId;
use super::constants::{Assignment, FirstPass, Relocatable};
use super::dialect::Dialect;
use super::directives::UNREAD_FILE;
use super::encoded::{self, Encoded};
use super::item::{Item, Kind, Origin, Source, Written, first_word};
use super::markers::Marker;
use super::position::LineTable;
use super::sections::{Contents, Section, Sections};
use super::select::MAX_LOOP_INSTRUCTIONS;
use super::spans::looks_demangled;
use super::symbols::abbreviate;
use crate::diagnostic::Diagnostic;
use crate::isa::{Flow, Instruction, Isa, ReadError, Reader, Target};
use crate::units::{Cycles, Line, Name};

const MAX_STATEMENT_BYTES: usize = 16_384;
pub const MAX_INSTRUCTIONS: usize = 1_500_000;
/// Equal lines share their description, which takes most of the memory.
const MAX_DESCRIPTIONS: usize = 750_000;
const ITEMS_PER_BATCH: usize = 16_384;
/// Fewer than this are read sooner than threads start.
const PARALLEL_TEXTS: usize = 300;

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
    definitions: Definitions,
}

impl<'a> Program<'a> {
    pub fn node_ids(&self) -> impl Iterator<Item = NodeId> + use<> {
        NodeId::all(self.nodes.len())
    }

    pub fn read(source: Source<'a>) -> Result<Self, Diagnostic> {
        let Source { items, reader, mach_o } = source;
        let instructions = count_instructions(&items)?;
        let FirstPass { constants, locations, is_compiled } = FirstPass::over(&items, Dialect::new(&reader, mach_o));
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
            definitions: Definitions { constants, externals_are_variables: is_compiled },
        };
        let mut builder = Builder {
            program,
            cache: Cache::new(&reader),
            reader,
            locations: locations.into_iter(),
            unread_file: None,
            waiting: FxHashMap::default(),
            prefix: None,
            lines: LineTable::default(),
            debug: DebugText::default(),
            debug_section: None,
            origin: Origin::default(),
            latency: None,
            encoded: Vec::new(),
            in_table: false,
            other_names: Vec::new(),
            unknown_directives: FxHashSet::default(),
            unreadable: 0,
        };
        // The nodes that have been looked at, and those among them whose descriptions the cache does not hold.
        let (mut counted, mut descriptions) = (0, 0);
        let mut items = items.into_iter();
        while let batch @ [_, ..] = &items.as_slice()[..items.len().min(ITEMS_PER_BATCH)] {
            builder.read_ahead(batch);
            for item in items.by_ref().take(ITEMS_PER_BATCH) {
                builder.item(item);
            }
            let new = &builder.program.nodes[counted..];
            counted += new.len();
            descriptions += new
                .iter()
                .filter(|node| node.data.is_none() && Arc::strong_count(&node.statement.instruction) == 1)
                .count();
            if descriptions + builder.cache.instructions.len() > MAX_DESCRIPTIONS {
                let message = format!("the file has more than the limit of {MAX_DESCRIPTIONS} different instructions");
                return Err(Diagnostic::error(message));
            }
            // So much that cannot be read is no assembly, and the rest would only take time.
            let mut code = builder.program.nodes.iter().filter(|node| node.data.is_none());
            if builder.unreadable > ITEMS_PER_BATCH && !code.any(Node::is_recognised) {
                break;
            }
        }
        builder.add_other_names();
        let word_bytes = builder.reader.lexical().word_bytes;
        builder.debug.find_callers(&mut builder.program.nodes, &builder.lines, word_bytes);
        encoded::decode(&mut builder.program, &builder.encoded);
        Ok(builder.program)
    }
}

/// Refuses what is past a limit before any of it is read.
fn count_instructions(items: &[Item]) -> Result<usize, Diagnostic> {
    let mut total = 0;
    let mut in_a_row = 0;
    for Item { line, kind } in items {
        match kind {
            Kind::Instruction(written) => {
                total += 1;
                in_a_row += usize::from(written.listed.is_none());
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
    if total > MAX_INSTRUCTIONS {
        return Err(Diagnostic::error(format!("the file has more than the limit of {MAX_INSTRUCTIONS} instructions")));
    }
    Ok(total)
}

/// Code repeats itself, so each text is read once for as long as no directive changes its meaning.
struct Cache<'a> {
    /// The texts were read by a reader in this state, and left it so.
    reader: Reader,
    instructions: FxHashMap<Cow<'a, str>, Arc<Instruction>>,
}

impl Cache<'_> {
    fn new(reader: &Reader) -> Self {
        Self { reader: reader.clone(), instructions: FxHashMap::default() }
    }
}

struct WaitingLabel {
    name: Name,
    heading: bool,
    line: Line,
}

/// Prefixes that stood on lines of their own, and wait for their instruction.
#[derive(Default)]
struct LonePrefixes {
    text: String,
    /// The address of the first, in a listing.
    address: Option<u64>,
}

struct Builder<'a> {
    program: Program<'a>,
    reader: Reader,
    cache: Cache<'a>,
    /// The value of `.` at each assignment that is still to come.
    locations: std::vec::IntoIter<Option<Relocatable>>,
    /// The first file that NASM or MASM would have included.
    unread_file: Option<String>,
    /// Labels that wait for the next node of their section.
    waiting: FxHashMap<Section, Vec<WaitingLabel>>,
    prefix: Option<LonePrefixes>,
    lines: LineTable,
    debug: DebugText<'a>,
    /// The last section of metadata, with its index if `debug` needs it.
    debug_section: Option<(Section, Option<usize>)>,
    origin: Origin,
    /// What the last `LLVM-MCA-LATENCY` comment said.
    latency: Option<Cycles>,
    encoded: Vec<Encoded>,
    /// The last label on data started a table.
    in_table: bool,
    /// Each `.set name, label`.
    other_names: Vec<(Name, Name)>,
    /// The unknown directives that the user has been told of.
    unknown_directives: FxHashSet<Name>,
    /// How many instructions were guessed or could not be read.
    unreadable: usize,
}

impl<'a> Builder<'a> {
    /// Reads the new texts among `items` on all cores, as far as the first directive that may change their meaning.
    fn read_ahead(&mut self, items: &[Item<'a>]) {
        let changes_meaning = |item: &&Item| {
            let Kind::Directive(text) = &item.kind else { return false };
            let (name, arguments) = first_word(text);
            let mut reader = self.cache.reader.clone();
            reader.directive(name, arguments);
            reader != self.cache.reader || Assignment::parse(name, arguments).is_some() || name == UNREAD_FILE
        };
        let texts = items.iter().take_while(|item| !changes_meaning(item)).filter_map(|item| match &item.kind {
            Kind::Instruction(Written { text, listed: None, .. }) if text.len() <= MAX_STATEMENT_BYTES => Some(text),
            _ => None,
        });
        let new: FxHashSet<_> = texts.filter(|text| !self.cache.instructions.contains_key(*text)).collect();
        // On a thread of the pool, other files keep the cores busy.
        if new.len() >= PARALLEL_TEXTS && self.unread_file.is_none() && rayon::current_thread_index().is_none() {
            let state = &self.cache.reader;
            let constants = &self.program.definitions.constants;
            let read = |text: &Cow<'a, str>| {
                let mut reader = state.clone();
                let instruction = symbols::read(&mut reader, text, constants).ok()??;
                let is_sound = !instruction.guessed && symbols::bare_name(state, text, &instruction).is_none();
                (is_sound && reader == *state).then(|| (text.clone(), Arc::new(instruction)))
            };
            let read_all = |texts: &[&Cow<'a, str>]| texts.iter().filter_map(|text| read(text)).collect::<Vec<_>>();
            let new = Vec::from_iter(new);
            let cores = thread::available_parallelism().map_or(1, NonZero::get);
            let mut shares = new.chunks(new.len().div_ceil(cores).max(PARALLEL_TEXTS / 2));
            // The shared pool would not do: all its threads may be waiting for this very file.
            let read = thread::scope(|scope| {
                let own = shares.next().unwrap_or_default();
                let others: Vec<_> = shares.map(|texts| scope.spawn(move || read_all(texts))).collect();
                let mut read = read_all(own);
                read.extend(others.into_iter().filter_map(|other| other.join().ok()).flatten());
                read
            });
            self.cache.instructions.extend(read);
        }
    }

    fn item(&mut self, Item { line, kind }: Item<'a>) {
        match kind {
            Kind::Directive(text) => {
                let section = self.needed_debug_section();
                self.directive(line, &text);
                if let Some(section) = section.filter(|&before| Some(before) == self.needed_debug_section()) {
                    self.debug.add_directive(section, text);
                }
            }
            Kind::Origin(origin) => self.origin = *origin,
            Kind::Problem(problem) => self.program.warnings.push(*problem),
            Kind::Label(name) => self.label(line, &name, false),
            Kind::Function(name) => self.label(line, name, true),
            Kind::AddressSpace => self.program.sections.open(Contents::Code),
            Kind::Comment(text) => self.comment(line, &text),
            Kind::Instruction(written) if self.reader.assembles_to_nothing(&written.text) => {}
            Kind::Instruction(written) => self.instruction(line, written),
        }
    }

    fn needed_debug_section(&mut self) -> Option<usize> {
        let sections = &self.program.sections;
        let section = sections.current();
        if sections.contents(section) != Contents::Metadata {
            return None;
        }
        self.debug_section.take_if(|(known, _)| *known != section);
        self.debug_section.get_or_insert_with(|| (section, sections.name(section).and_then(inlined::section_index))).1
    }

    fn label(&mut self, line: Line, name: &str, heading: bool) {
        let sections = &self.program.sections;
        if sections.contents(sections.current()) != Contents::Metadata {
            if !self.lines.is_empty() {
                self.debug.add_code_label(name, self.program.nodes.len());
            }
        } else if let Some(section) = self.needed_debug_section() {
            self.debug.add_label(section, name);
        }
        let waiting = self.waiting.entry(self.program.sections.current()).or_default();
        waiting.push(WaitingLabel { name: name.into(), heading, line });
    }

    fn instruction(&mut self, line: Line, Written { text, column, mut listed }: Written<'a>) {
        let section = self.program.sections.current();
        let is_plain = listed.is_none() && self.prefix.is_none();
        if is_plain && let Some(instruction) = self.cache.instructions.get(&text) {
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
            Ok(Some(instruction)) if is_known && listed.is_some() => (instruction, None),
            Ok(Some(instruction)) if is_known => {
                let doubt = self.doubtful_name(&text, &instruction);
                (instruction, doubt.map(|doubt| doubt.at_column(column)))
            }
            Ok(Some(instruction)) => {
                let message = format!("unknown instruction `{}`: its effects are guessed", instruction.mnemonic);
                (instruction, Some(Diagnostic::warning(message).at_column(column)))
            }
            Ok(None) => {
                let address = listed.and_then(|listed| listed.address);
                self.prefix.get_or_insert(LonePrefixes { text: String::new(), address }).text += &format!("{text} ");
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
        let LonePrefixes { text: prefix, address } = self.prefix.take().unwrap_or_default();
        if let Some(listed) = &mut listed {
            self.program.definitions.externals_are_variables = true;
            listed.link(&mut instruction);
            listed.address = address.or(listed.address);
        }
        let heat = listed.as_ref().and_then(|listed| listed.heat);
        let addresses = listed.as_ref().and_then(|listed| listed.addresses(&instruction));
        let statement = Statement { addresses, ..statement(line, &(prefix + &text), instruction, heat) };
        let problem = problem.map(|problem| Box::new(problem.on_line(line)));
        if is_plain && problem.is_none() && self.reader == self.cache.reader {
            self.cache.instructions.insert(text, statement.instruction.clone());
        }
        self.push(Node { statement, section, listed, data: None, problem });
    }

    /// What to tell the user if a name in `text` may not mean what `instruction` takes it for.
    fn doubtful_name(&self, text: &str, instruction: &Instruction) -> Option<Diagnostic> {
        let constants = &self.program.definitions.constants;
        if let Some(file) = &self.unread_file
            && instruction.flow == Flow::Next
            && let Some(name) = symbols::first_name(&self.reader, text, constants, |name| !constants.has(name))
        {
            let remedy = super::assembly::remedy(self.reader.assembler());
            let message = format!("`{}` may be defined in `{file}`, which is not read; {remedy}", abbreviate(&name));
            return Some(Diagnostic::error(message));
        }
        let name = abbreviate(symbols::bare_name(&self.reader, text, instruction)?);
        Some(Diagnostic::warning(format!(
            "`{name}` is read as a variable in memory, as GNU as and MASM read it; if it is a constant, define it \
             with `{name} equ 8`, and if the file is for NASM, start it with `bits 64`"
        )))
    }

    fn read(&mut self, text: &str) -> Result<Option<Instruction>, ReadError> {
        if text.len() > MAX_STATEMENT_BYTES {
            let message = format!("the statement is longer than the limit of {MAX_STATEMENT_BYTES} bytes");
            return Err(ReadError { offset: 0, message });
        }
        match symbols::read(&mut self.reader, text, &self.program.definitions.constants) {
            Err(error) => self.read_demangled(text).map(Some).ok_or(error),
            read => read,
        }
    }

    /// Compiler Explorer and perf write `call foo(int, char*)`.
    fn read_demangled(&mut self, text: &str) -> Option<Instruction> {
        let (mnemonic, operand) = first_word(text);
        if !looks_demangled(operand) || operand.contains('%') && !operand.contains("@GOT") {
            return None;
        }
        let mut instruction = self.reader.instruction(&format!("{mnemonic} symbol"), &|_| None).ok()??;
        let (Flow::Call(target) | Flow::Jump(target) | Flow::Branch(target)) = &mut instruction.flow else {
            return None;
        };
        *target = Target::Label(operand.into());
        Some(instruction)
    }

    fn push(&mut self, mut node: Node<'a>) {
        node.statement.source = self.lines.current.clone();
        node.statement.line = self.origin.line.unwrap_or(node.statement.line);
        node.statement.origin = self.origin.position.clone();
        node.statement.invocation = self.origin.invocation.clone();
        node.statement.latency = self.latency;
        if self.program.notes.has_assignments {
            let constants = &self.program.definitions.constants;
            node.statement.with_numbers = symbols::with_numbers(&self.reader, &node.statement.text, constants);
        }
        if let Some(problem) = &mut node.problem {
            let statement = &node.statement;
            problem.line = Some(statement.line);
            if let Some(origin) = &statement.origin {
                problem.column = None;
                let is_written_here = origin.line == statement.line && statement.line != statement.outer_line();
                let place =
                    if is_written_here { format!("line {}", statement.outer_line()) } else { origin.to_string() };
                problem.message += &format!(" (in `{}` from {place})", abbreviate(&statement.text));
            } else if let Some(source) = &statement.source {
                problem.message += &format!(" (from {})", source.own().brief());
            }
        }
        let index = NodeId::new(self.program.nodes.len());
        if let Some(waiting) = self.waiting.get_mut(&node.section) {
            for WaitingLabel { name, heading, line } in waiting.drain(..) {
                self.program.labels.push(Label { name, node: index, heading, line: Some(line) });
            }
        }
        self.program.nodes.push(node);
    }
}

fn statement(line: Line, written: &str, instruction: impl Into<Arc<Instruction>>, heat: Option<f32>) -> Statement {
    let written = &written[..written.floor_char_boundary(MAX_STATEMENT_BYTES)];
    let mut text = String::with_capacity(written.len());
    for word in written.split_whitespace() {
        text.extend([word, " "]);
    }
    text.pop();
    Statement { heat, ..Statement::new(line, text, instruction.into()) }
}

fn unreadable(text: &str) -> Instruction {
    let mnemonic = first_word(text).0.chars().take(32).map(|c| c.to_ascii_lowercase()).collect();
    Instruction { mnemonic, guessed: true, ..Instruction::default() }
}
