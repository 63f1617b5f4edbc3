//! Source text, listings and binaries to loops: markers, labels, back edges and source lines.
//!
//! Text goes through these steps:
//!
//! 1. `assembly`, in the file's `dialect`, or `listing` cuts it into items, and `expand` replaces the macros among them.
//! 2. `program` reads the items into instructions, with their labels and sections.
//! 3. `cfg` draws the control-flow graph, finds its loops, and picks a path round each.
//! 4. `select` makes a [`Loop`] of each that the user chose, with the code before it (`approach`) and, for advice, the
//!    code around it (`borders`).
//!
//! Machine code takes a lazier way to the same graph, through `object`.

mod approach;
mod assembly;
mod borders;
mod cfg;
mod constants;
mod dialect;
mod directives;
mod encoded;
mod expand;
mod foreign;
mod functions;
mod highlight;
mod invocation;
mod item;
mod language;
mod line_ranges;
mod listing;
mod literals;
mod loops;
mod markers;
mod memo;
mod names;
mod object;
mod openmp;
mod position;
mod preprocessor;
mod program;
mod roles;
mod sections;
mod select;
mod spans;
mod symbols;
#[cfg(test)]
mod tests;
mod typography;

pub use approach::{Approach, MAX_BRANCHES, Routine};
pub use borders::{Borders, Continuation, FileFlow, MacroNames, Outside, Seam, TextFault, instruction_start, words};
pub use cfg::cycles::around as cycle_through;
pub use cfg::path::{AssumedPath, Decision};
pub use cfg::{Cfg, Edges, NodeId};
pub use expand::{Included, Surroundings};
pub use foreign::in_text as unsupported_language;
pub use functions::{Functions, Linked};
pub use highlight::{Token, tokens};
pub use invocation::Invocation;
pub use language::Language;
pub use line_ranges::{LineRanges, shortened, span_in_words};
pub use listing::hex;
pub use loops::{Loop, labelled};
pub use markers::is_marker;
pub use names::without_clone_suffix;
pub use object::{
    Binary, BinaryFile, BinaryInput, Disk, FileBytes, Part, Site, WrittenLine, WrittenLines, build_id, is_binary,
};
pub use position::{Position, SourceLine, file_name};
pub use preprocessor::first_directive as first_preprocessor_directive;
pub use roles::Role;
pub use symbols::abbreviate;
pub use typography::with_line_feeds;

use std::sync::Arc;

use program::Program;

use crate::diagnostic::{Diagnostic, Severity};
use crate::isa::{Instruction, Isa, Reader};
use crate::units::{Cycles, Line, Name};

const MAX_DIAGNOSTICS: usize = 20;
const MAX_LINE_BYTES: usize = 1 << 20;
/// A zero byte this early means a binary file. Later ones do not: clang writes them into comments.
const HEADER_BYTES: usize = 128;

/// One input file and the loops chosen from it.
#[derive(Clone, Debug)]
pub struct Kernel {
    pub isa: Isa,
    /// What the Source pane shows. Every [`Line`] in the kernel counts lines of this.
    pub text: String,
    /// Empty only if `diagnostics` has an error that says why.
    pub loops: Vec<Loop>,
    pub diagnostics: Vec<Diagnostic>,
    /// Set if this is only one function of a binary.
    pub part: Option<Part>,
    /// An assembler made machine code of `text`, and the statements are the disassembly of that.
    pub is_assembled: bool,
    /// Set if [`Selection::with_functions`] asked for it.
    kept_functions: Option<Arc<Functions>>,
    /// Those of a text. A binary keeps its own.
    function_symbols: FunctionSymbols,
}

/// Kept mangled, since few callers ask for the names.
#[derive(Clone, Debug, Default)]
struct FunctionSymbols {
    symbols: Vec<Name>,
    mach_o: bool,
}

#[derive(Clone, Debug)]
pub struct Statement {
    /// Where it is written. For what another file has, it is the line that brings it in.
    pub line: Line,
    /// As written or expanded, without label and comment, and with each run of white space made one space.
    pub text: String,
    /// `text` with numbers for its constants, if it has any. A constant may have another value on another line.
    pub with_numbers: Option<Box<str>>,
    /// For a line that could not be read, a `guessed` instruction without effects.
    pub instruction: Arc<Instruction>,
    /// A jump or branch that is taken on the assumed path.
    pub taken: bool,
    /// The percentage of samples that `perf` gave it.
    pub heat: Option<f32>,
    /// What the debug information says it was compiled from.
    pub source: Option<SourceLine>,
    /// Where it was written, if that is in a macro, a repeat or another file.
    pub origin: Option<Position>,
    /// The innermost macro that it came through.
    pub invocation: Option<Arc<Invocation>>,
    /// The latency that an `LLVM-MCA-LATENCY` comment gives it.
    pub latency: Option<Cycles>,
    /// The file has it as data, such as `.byte`, so `text` is ours.
    pub decoded: bool,
    /// Where its machine code lies, if a binary or a listing says so.
    pub addresses: Option<std::ops::Range<u64>>,
}

impl Statement {
    /// A statement about which nothing more is known.
    pub fn new(line: Line, text: String, instruction: Arc<Instruction>) -> Self {
        Self {
            line,
            text,
            with_numbers: None,
            instruction,
            taken: false,
            heat: None,
            addresses: None,
            source: None,
            origin: None,
            invocation: None,
            latency: None,
            decoded: false,
        }
    }

    /// The line outside all macros that it comes from.
    pub fn outer_line(&self) -> Line {
        self.invocation.as_ref().and_then(|inner| inner.outwards().last()).map_or(self.line, |outermost| outermost.line)
    }
}

/// The user's choice of what to analyse; by default the marked regions, else every innermost loop.
#[derive(Clone, Debug, Default)]
pub struct Selection {
    /// `--lines`
    pub lines: Option<LineRanges>,
    /// `--loop`
    pub label: Option<String>,
    /// `--function`
    pub function: Option<String>,
    /// Which part of a universal binary to read.
    pub isa: Option<Isa>,
    /// Work out each loop's [`Borders`] and [`Continuation`], which take time and serve only advice.
    pub with_borders: bool,
    /// Keep the instructions on each loop's other paths, which only a gate looks at.
    pub with_bypassed: bool,
    /// Keep whole functions too, for [`Kernel::functions`].
    pub with_functions: bool,
}

impl Selection {
    /// Whether the user left the choice to us.
    pub fn is_open(&self) -> bool {
        self.lines.is_none() && self.label.is_none() && self.function.is_none()
    }
}

impl Kernel {
    /// For text that needs no other file.
    pub fn parse(text: String, selection: &Selection) -> Self {
        Self::parse_in(Surroundings::default(), text, selection)
    }

    pub fn parse_in(surroundings: Surroundings, text: String, selection: &Selection) -> Self {
        let text = listing::plain(with_line_feeds(text));
        let code = typography::plain(&text);
        let preprocessed = surroundings.preprocessed.map(typography::plain_preprocessed);
        let source = match scan(&code, Surroundings { preprocessed: preprocessed.as_deref(), ..surroundings }) {
            Ok(source) => source,
            Err(error) => {
                let error = foreign::in_text(&code).unwrap_or(error);
                return Self::refused(text, vec![error]);
            }
        };
        let isa = source.reader.isa();
        let mut kept_functions = None;
        let mut function_symbols = FunctionSymbols { symbols: Vec::new(), mach_o: source.mach_o };
        let chosen = read_program(source, &text).and_then(|program| {
            if selection.with_functions {
                kept_functions = Some(Arc::new(functions::of(&program)));
            }
            let (mut loops, mut diagnostics) =
                select::loops(&program, surroundings, selection, &mut function_symbols.symbols)?;
            listing::weigh(&text, &mut loops);
            for found in &mut loops {
                if let Some(warning) = program.unknown_offset(found) {
                    found.unknown_offset = warning.line;
                    diagnostics.push(warning);
                }
            }
            diagnostics.extend(listing::unlinked_variables(&program, &loops));
            Ok((loops, diagnostics))
        });
        let (mut loops, diagnostics) = chosen.unwrap_or_else(|error| (Vec::new(), vec![error]));
        if selection.with_borders {
            borders::check_text(isa, &text, &Outside::default(), &mut loops);
        }
        let diagnostics = capped(diagnostics);
        Self { kept_functions, function_symbols, ..Self::new(isa, text, loops, diagnostics) }
    }

    fn new(isa: Isa, text: String, loops: Vec<Loop>, diagnostics: Vec<Diagnostic>) -> Self {
        Self {
            isa,
            text,
            loops,
            diagnostics,
            part: None,
            is_assembled: false,
            kept_functions: None,
            function_symbols: FunctionSymbols::default(),
        }
    }

    /// Judges the text of its loops again, given what else defines names for it.
    pub fn check_text_with(&mut self, outside: &Outside) {
        if !outside.files.is_empty() || !outside.names.is_empty() {
            borders::check_text(self.isa, &self.text, outside, &mut self.loops);
        }
    }

    pub fn refused(text: String, errors: Vec<Diagnostic>) -> Self {
        let start = &text[..text.floor_char_boundary(MAX_LINE_BYTES)];
        Self::new(Reader::detect(start).isa(), text, Vec::new(), errors)
    }

    /// The demangled name of every function of the file, in order. [`Selection::function`] takes any of them.
    pub fn function_names(&self) -> Vec<String> {
        let FunctionSymbols { symbols, mach_o } = &self.function_symbols;
        match &self.part {
            Some(part) => part.binary.function_names(),
            None => symbols.iter().map(|symbol| symbols::demangle(symbol, *mach_o)).collect(),
        }
    }

    /// Whether reading the file again changed nothing. Its text alone cannot tell, since other files play a part.
    pub fn is_same_as(&self, other: &Self) -> bool {
        fn statements(kernel: &Kernel) -> impl Iterator<Item = impl PartialEq> {
            let all = kernel.loops.iter().flat_map(|found| &found.body);
            all.map(|step| {
                (step.line, &step.text, &step.source, &step.origin, step.latency, step.decoded, &step.instruction)
            })
        }
        // A binary that was read again is taken to differ, since comparing it would take as long as opening it.
        self.part == other.part
            && self.text == other.text
            && self.diagnostics == other.diagnostics
            && statements(self).eq(statements(other))
            && approach::code_before(&self.loops).eq(approach::code_before(&other.loops))
    }

    /// The index of the loop with the most `perf` samples, if any has some.
    pub fn hottest(&self) -> Option<usize> {
        let first = self.loops.iter().position(|found| found.heat() > 0.0)?;
        if self.loops[first].share.is_some() {
            return Some(first);
        }
        // These percentages count within each function, and perf lists the hottest function first.
        let rivals = self.loops.iter().enumerate().filter(|(_, found)| found.function == self.loops[first].function);
        rivals.min_by(|(_, a), (_, b)| b.heat().total_cmp(&a.heat())).map(|(index, _)| index)
    }

    /// The index of the loop to show if the user chose none: the hottest, or else the first main one.
    pub fn foremost(&self) -> usize {
        self.hottest().or_else(|| self.loops.iter().position(|found| !found.is_lesser_copy())).unwrap_or(0)
    }
}

fn read_program<'a>(source: item::Source<'a>, text: &str) -> Result<Program<'a>, Diagnostic> {
    if text.bytes().take(HEADER_BYTES).any(|byte| byte == 0) {
        return Err(Diagnostic::error(
            "this is a binary file, but neither ELF, Mach-O nor an archive of those; save text as UTF-8",
        ));
    }
    let mut program = Program::read(source)?;
    if let Some(refusal) = foreign::in_program(&program) {
        return Err(refusal);
    }
    literals::resolve(&mut program);
    Ok(program)
}

fn scan<'a>(text: &'a str, surroundings: Surroundings<'a>) -> Result<item::Source<'a>, Diagnostic> {
    let mut start = 0;
    for (index, end) in memchr::memchr_iter(b'\n', text.as_bytes()).chain([text.len()]).enumerate() {
        if end - std::mem::replace(&mut start, end) > MAX_LINE_BYTES {
            let message = format!("the line is longer than the limit of {} MiB", MAX_LINE_BYTES >> 20);
            return Err(Diagnostic::error(message).on_line(Line::from_index(index)));
        } else if index > item::MAX_ITEMS {
            return Err(item::too_many());
        }
    }
    listing::scan(text)?.map_or_else(|| expand::scan(text, surroundings), Ok)
}

/// The first few diagnostics, errors before warnings, in the order of their lines.
fn capped(mut diagnostics: Vec<Diagnostic>) -> Vec<Diagnostic> {
    diagnostics.sort_by_key(|diagnostic| diagnostic.severity != Severity::Error);
    let more = diagnostics.len().saturating_sub(MAX_DIAGNOSTICS);
    diagnostics.truncate(MAX_DIAGNOSTICS);
    diagnostics.sort_by_key(|diagnostic| diagnostic.line);
    if more > 0 {
        diagnostics.push(Diagnostic::warning(format!("{more} more not shown")));
    }
    diagnostics
}
