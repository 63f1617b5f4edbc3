//! Where to look for the loops that the user chose, and what is found there.

use std::ops::Range;
use std::sync::Arc;

use rayon::prelude::*;

use super::approach::LazyRoutine;
use super::flow::MachineCode;
use super::function::View;
use super::image::{Role, Symbol};
use super::{Binary, by_source, profile};
use crate::diagnostic::Diagnostic;
use crate::isa::{Extent, Flow, Mode};
use crate::kernel::cfg::path::{AssumedPath, Path, Visit};
use crate::kernel::cfg::{Cfg, Code, NodeId};
use crate::kernel::hex;
use crate::kernel::names::{self, Fit, is_cold_part};
use crate::kernel::select::{
    MAX_LOOP_INSTRUCTIONS, Missed, WantedLine, names_label, no_such_function, no_such_loop, no_way_through,
};
use crate::kernel::{LineRanges, Selection, invocation};
use crate::units::Line;

/// Starting threads costs more than searching fewer functions than this.
pub const PARALLEL_FROM: usize = 64;
/// How many functions are searched for loops to name in an error.
const SUGGESTED_FROM: usize = 2000;

#[derive(Clone)]
pub enum Goal {
    Innermost,
    /// The innermost loop that starts at this address.
    StartingAt(u64),
    /// The innermost loops that start among these addresses.
    Within(Range<u64>),
    /// Any loop through this address.
    Through(u64),
    /// The instructions at these addresses, as they are.
    Regions(Vec<Range<u64>>),
    /// The way from this address to a return.
    Block(u64),
    Lines(LineRanges),
}

/// What to look for in one function.
#[derive(Clone)]
pub struct Search {
    pub function: usize,
    pub goal: Goal,
    /// Of the loops that the goal leads to, only the one with this index counts.
    pub only: Option<usize>,
    /// Its part of a profile's samples, once that is known.
    pub share: Option<f64>,
}

/// A loop whose instructions are not decoded yet.
#[derive(Clone, Debug)]
pub struct Site {
    /// The number of the search that found it, and its index among that search's loops.
    pub position: (usize, usize),
    pub label: String,
    pub function: Option<Arc<str>>,
    pub is_block: bool,
    pub share: Option<f64>,
    pub(super) function_index: usize,
    /// Its index among all the loops that the goal leads to.
    pub(super) index: usize,
    /// Those are all the innermost loops of their code, which can then be told apart by their roles.
    pub(super) is_among_all: bool,
    /// The instructions of one iteration.
    pub(super) steps: Vec<SiteInstruction>,
    /// The same for the instructions on its other paths, if they are wanted.
    pub(super) bypassed: Vec<SiteInstruction>,
    pub(super) assumed_path: Option<AssumedPath>,
    pub(super) routine: Arc<LazyRoutine>,
}

/// An instruction of a [`Site`].
#[derive(Clone, Copy, Debug)]
pub(super) struct SiteInstruction {
    pub extent: Extent,
    pub line: Line,
    /// It jumps to the next instruction of the path.
    pub taken: bool,
}

impl Site {
    /// Frees the code that was decoded around the loop, for a caller that keeps many sites. It is decoded again on need.
    pub fn forget_code(&self) {
        self.routine.forget();
    }
}

impl Search {
    pub fn new(function: usize, goal: Goal) -> Self {
        Self { function, goal, only: None, share: None }
    }

    /// A search for just one of its sites.
    pub fn narrowed_to(&self, site: &Site) -> Self {
        Self { only: Some(site.index), ..self.clone() }
    }

    pub fn run(&self, binary: &Binary, number: usize) -> Vec<Site> {
        let view = View::new(binary, self.function);
        let code = MachineCode::new(view);
        let mut paths = self.paths(view, &code);
        paths.retain(|path| path.visits.len() <= MAX_LOOP_INSTRUCTIONS);
        if paths.is_empty() {
            return Vec::new();
        }
        let function = view.demangled().map(Arc::from);
        let routine = LazyRoutine::new(paths.iter().map(|path| path.nodes().collect()).collect(), &code);
        let step = |visit: &Visit| SiteInstruction {
            extent: code.outlines[visit.node].extent,
            line: code.line(visit.node),
            taken: visit.taken,
        };
        let mut sites = Vec::new();
        for (index, path) in paths.into_iter().enumerate() {
            if self.only.is_some_and(|only| only != index) {
                continue;
            }
            let nodes = path.nodes().chain(path.bypassed.iter().copied());
            let sampled = binary.is_profiled.then(|| nodes.map(|node| f64::from(code.heat(node)) / 100.0).sum());
            let top = code.address(path.first());
            let bypassed = if view.binary.with_bypassed { &path.bypassed[..] } else { &[] };
            sites.push(Site {
                position: (number, sites.len()),
                share: self.share.or(sampled),
                function_index: self.function,
                index,
                is_among_all: matches!(self.goal, Goal::Innermost | Goal::Within(_)),
                label: view.label(top).unwrap_or_else(|| format!("{top:#x}")),
                function: function.clone(),
                is_block: matches!(self.goal, Goal::Block(_)),
                steps: path.visits.iter().map(step).collect(),
                bypassed: bypassed.iter().map(|&node| step(&Visit { node, taken: false })).collect(),
                assumed_path: path.assumed,
                routine: routine.clone(),
            });
        }
        sites
    }

    fn paths(&self, view: View, code: &MachineCode) -> Vec<Path> {
        let innermost = |starts_well: &dyn Fn(u64) -> bool| {
            let mut paths = Path::round_innermost_loops(code, &Cfg::of(code));
            paths.retain(|path| starts_well(code.address(path.first())));
            paths
        };
        let node_from = |address: u64| NodeId::new(code.outlines.partition_point(|it| it.extent.address < address));
        let between = |range: &Range<u64>| NodeId::within(node_from(range.start)..node_from(range.end));
        match &self.goal {
            Goal::Regions(ranges) => ranges.iter().filter_map(|range| as_written(view, code, between(range))).collect(),
            Goal::Block(address) => {
                let path =
                    code.node_at(*address).and_then(|entry| Path::to_return(code, &Cfg::of(code), entry, |_| true));
                Vec::from_iter(path)
            }
            Goal::Lines(lines) => {
                let invocation = |node| view.section.written_at(code.address(node))?.invocation.as_deref();
                let nodes = NodeId::all(code.node_count()).map(|node| (node, code.line(node), invocation(node)));
                let groups = invocation::on_lines(lines, nodes).into_iter();
                groups.filter_map(|group| as_written(view, code, group.into_iter())).collect()
            }
            _ if !code.jumps_back() => Vec::new(),
            Goal::Innermost => innermost(&|_| true),
            Goal::StartingAt(address) => innermost(&|top| top == *address),
            Goal::Within(addresses) => innermost(&|top| addresses.contains(&top)),
            Goal::Through(address) => {
                Vec::from_iter(code.node_at(*address).and_then(|node| Path::through(code, &Cfg::of(code), node)))
            }
        }
    }
}

/// These instructions as they are, without data; `None` for mere padding between functions.
fn as_written(view: View, code: &MachineCode, nodes: impl Iterator<Item = NodeId> + Clone) -> Option<Path> {
    if view.symbol().is_none() && nodes.clone().all(|node| code.is_padding(node)) {
        return None;
    }
    Path::as_written(code, nodes.filter(|&node| code.outlines[node].extent.mode != Mode::Data))
}

/// The searches from the first that finds something on; `None` if none does.
fn fruitful(binary: &Binary, searches: impl IntoIterator<Item = Search>) -> Option<Vec<Search>> {
    let mut searches: Vec<_> = searches.into_iter().collect();
    let finds = |search: &Search| !search.run(binary, 0).is_empty();
    // One of the first few nearly always does, and then no thread need be started.
    let (near, far) = searches.split_at(searches.len().min(PARALLEL_FROM));
    let first = match near.iter().position(finds) {
        Some(first) => first,
        None if far.is_empty() => return None,
        None => near.len() + far.par_iter().enumerate().by_exponential_blocks().find_first(|(_, it)| finds(it))?.0,
    };
    Some(searches.split_off(first))
}

/// The first search finds at least one loop.
pub fn plan(binary: &Binary, selection: &Selection, warnings: &mut Vec<Diagnostic>) -> Result<Vec<Search>, Diagnostic> {
    if binary.is_profiled && selection.is_open() {
        let searches = profile::hot_code(binary);
        let none = || Diagnostic::error("none of the samples is in a loop or a function that can be analysed");
        return if searches.is_empty() { Err(none()) } else { Ok(searches) };
    }
    let mut searches = if binary.is_package && selection.is_open() {
        by_source::own_loops(binary)
    } else {
        chosen(binary, selection, warnings)?
    };
    if searches.is_empty() {
        return Err(Diagnostic::error(
            "the package's own code has no loop; --function analyses a function without one",
        ));
    }
    if binary.is_package {
        by_source::drop_copies(binary, &mut searches);
    }
    Ok(if binary.is_profiled { profile::by_share(binary, searches) } else { searches })
}

fn chosen(binary: &Binary, selection: &Selection, warnings: &mut Vec<Diagnostic>) -> Result<Vec<Search>, Diagnostic> {
    let all = 0..binary.functions.len();
    let each = |goal: &dyn Fn(usize) -> Goal| {
        fruitful(binary, all.clone().map(|function| Search::new(function, goal(function))))
    };
    if let Some(lines) = &selection.lines {
        return match each(&|_| Goal::Lines(lines.clone())) {
            Some(searches) if all.len() == 1 || binary.images[0].written.is_some() => Ok(searches),
            None => Err(Diagnostic::error(format!("--lines {lines} selects no instruction"))),
            Some(_) => Err(Diagnostic::error(
                "in a binary, lines count from each function's heading; give --loop a function, a label or an address",
            )),
        };
    }
    if let Some(wanted) = &selection.label {
        return WantedLine::parse(wanted)
            .map_or_else(|| named(binary, wanted), |line| by_source::from_line(binary, &line));
    }
    if let Some(wanted) = &selection.function {
        return in_function(binary, wanted, warnings);
    }
    if let Some(searches) =
        fruitful(binary, marked(binary, all.clone(), warnings)).or_else(|| each(&|_| Goal::Innermost))
    {
        return Ok(searches);
    }
    if let Some(searches) = blocks(binary) {
        return Ok(searches);
    }
    warnings.push(Diagnostic::warning("no loop or marker found: each function is analysed as one block"));
    let whole = |function: usize| Goal::Regions(vec![binary.functions[function].addresses.clone()]);
    each(&whole).ok_or_else(|| Diagnostic::error("this binary holds no instructions, only padding or data"))
}

/// Every named function as a block, if one of them returns. Otherwise the code is a fragment.
fn blocks(binary: &Binary) -> Option<Vec<Search>> {
    let mut searches = Vec::new();
    for function in 0..binary.functions.len() {
        let view = View::new(binary, function);
        let start = view.function.addresses.start;
        let symbol = view.symbols_inside().first().filter(|symbol| symbol.address == start);
        if symbol.is_some_and(|symbol| !is_cold_part(&view.text(&symbol.name))) {
            searches.push(Search::new(function, Goal::Block(start)));
        }
    }
    let returns = |search: &Search| {
        let view = View::new(binary, search.function);
        let code = MachineCode::new(view);
        search.paths(view, &code).iter().any(|path| *code.flow(path.last()) == Flow::Exit)
    };
    if searches.iter().any(returns) { fruitful(binary, searches) } else { None }
}

/// What `--function` means: its marked regions, or else its innermost loops, or else the function itself.
fn in_function(binary: &Binary, wanted: &str, warnings: &mut Vec<Diagnostic>) -> Result<Vec<Search>, Diagnostic> {
    let mut symbols = symbols_named(binary, wanted);
    if symbols.is_empty() {
        return Err(no_such_function(wanted, binary.function_names()));
    }
    symbols.dedup_by_key(|(function, symbol)| (*function, symbol.address));
    let loops = symbols.iter().map(|&(function, symbol)| match symbol.role {
        Role::Function => Search::new(function, Goal::Innermost),
        _ => Search::new(function, Goal::Within(routine(View::new(binary, function), symbol.address))),
    });
    let regions = marked(binary, symbols.iter().map(|&(function, _)| function), warnings);
    if let Some(searches) = fruitful(binary, regions).or_else(|| fruitful(binary, loops)) {
        return Ok(searches);
    }
    let is_cold =
        |&(function, symbol): &(usize, &Symbol)| is_cold_part(&View::new(binary, function).text(&symbol.name));
    if !symbols.iter().all(is_cold) {
        symbols.retain(|symbol| !is_cold(symbol));
    }
    let blocks = symbols.iter().map(|&(function, symbol)| Search::new(function, Goal::Block(symbol.address)));
    fruitful(binary, blocks).ok_or_else(|| no_way_through(wanted))
}

/// The regions between IACA's markers.
fn marked(binary: &Binary, functions: impl Iterator<Item = usize>, warnings: &mut Vec<Diagnostic>) -> Vec<Search> {
    let Some(markers) = binary.isa.marker_code() else { return Vec::new() };
    let [begin, end] = [0, 1].map(|index| memchr::memmem::Finder::new(&markers[index]));
    let search = |function: usize| {
        let code = View::new(binary, function).code();
        let mut regions = Vec::new();
        let mut done = 0;
        while let Some(found) = begin.find(&code.bytes[done..]) {
            let start = done + found + markers[0].len();
            done = end.find(&code.bytes[start..]).map(|length| start + length).unwrap_or_else(|| {
                let message = "an IACA start marker has no end marker: the region runs to the end of its function";
                warnings.push(Diagnostic::warning(message));
                code.bytes.len()
            });
            regions.push(code.address + start as u64..code.address + done as u64);
        }
        (!regions.is_empty()).then_some(Search::new(function, Goal::Regions(regions)))
    };
    functions.filter_map(search).collect()
}

/// The code that a plain label names: a whole function if it is its second name, else up to the next label that is not
/// one of NASM's local ones, which are called `label.local`.
fn routine(view: View, start: u64) -> Range<u64> {
    let function = view.function.addresses.clone();
    if start == function.start && view.symbol().is_some() {
        return function;
    }
    let later = &view.section.symbols[view.section.symbols.partition_point(|symbol| symbol.address <= start)..];
    let next = later.iter().find(|symbol| !view.text(&symbol.name).contains('.'));
    start..next.map_or(function.end, |symbol| symbol.address)
}

/// The symbols that `name` stands for, mangled or not, each with the number of its function.
fn symbols_named<'a>(binary: &'a Binary, name: &str) -> Vec<(usize, &'a Symbol)> {
    // Demangling every symbol of a large library would take a second, so only those that hold the last word are tried.
    let is_spelt_out = !name.contains(['{', '[']) && !name.contains("operator");
    let path = if is_spelt_out { name.split(['(', '<']).next().unwrap_or_default() } else { "" };
    let last_word = path.rsplit([':', ' ', '~']).next().unwrap_or_default();
    let spellings = [last_word.to_owned(), last_word.to_lowercase(), last_word.to_uppercase()];

    let mut found = Vec::new();
    for function in 0..binary.functions.len() {
        let view = View::new(binary, function);
        for symbol in view.symbols_inside() {
            let raw = view.text(&symbol.name);
            if names_label(name, &raw) {
                found.push((Fit::Exact, (function, symbol)));
            } else if spellings.iter().any(|word| raw.contains(word))
                && let Some(fit) = names::fit(name, &raw, view.image.mach_o)
                // NASM's `f.part` is a label inside `f`, and no copy of it.
                && (symbol.role == Role::Function || !raw.contains('.') || name.contains('.'))
            {
                found.push((fit, (function, symbol)));
            }
        }
    }
    names::best(found)
}

/// What `--loop` means: a function, a label, either with an offset, or an address.
fn named(binary: &Binary, wanted: &str) -> Result<Vec<Search>, Diagnostic> {
    let with_offset = wanted.rsplit_once("+0x").and_then(|(name, offset)| Some((name, Some(hex(offset)?))));
    let (name, offset) = with_offset.unwrap_or((wanted, None));

    let mut functions = Vec::new();
    let mut places = Vec::new();
    let mut routines = Vec::new();
    for (function, symbol) in symbols_named(binary, name) {
        if let Some(offset) = offset {
            places.push((function, symbol.address.wrapping_add(offset)));
        } else if symbol.role == Role::Function {
            functions.push(Search::new(function, Goal::Innermost));
        } else {
            places.push((function, symbol.address));
            routines.push(Search::new(function, Goal::Within(routine(View::new(binary, function), symbol.address))));
        }
    }
    if functions.is_empty()
        && places.is_empty()
        && let Some(address) = hex(wanted)
    {
        let holders = binary.functions.iter().enumerate().filter(|(_, it)| it.addresses.contains(&address));
        places.extend(holders.map(|(function, _)| (function, address)));
    }
    functions.dedup_by_key(|search| search.function);
    places.dedup();

    let is_function = !functions.is_empty();
    let at_places =
        |goal: fn(u64) -> Goal| fruitful(binary, places.iter().map(|&(function, at)| Search::new(function, goal(at))));
    fruitful(binary, functions)
        .or_else(|| at_places(Goal::StartingAt))
        .or_else(|| at_places(Goal::Through))
        .or_else(|| fruitful(binary, routines))
        .ok_or_else(|| {
            let missed = if is_function {
                Missed::Function
            } else if places.is_empty() {
                Missed::Unknown(names::nearest(wanted, &binary.function_names()))
            } else {
                Missed::Place
            };
            no_such_loop(wanted, missed, labels_of_loops(binary))
        })
}

/// `None` if finding them all would take too long.
fn labels_of_loops(binary: &Binary) -> Option<Vec<String>> {
    if binary.functions.len() > SUGGESTED_FROM {
        return None;
    }
    let searches = (0..binary.functions.len()).map(|function| Search::new(function, Goal::Innermost));
    Some(searches.flat_map(|search| search.run(binary, 0)).map(|site| site.label).collect())
}
