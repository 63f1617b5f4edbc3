//! Which parts of a text are analysed.
//!
//! The first of these that applies decides:
//!
//! 1. `--lines`: those instructions, as written.
//! 2. `--loop NAME`: marked regions and then innermost loops are searched, each for those in a function of that name,
//!    then for those with that label. Failing that, it is the loop through that label or address, which may be an outer
//!    one, or else the loops that came from `FILE:LINE`.
//! 3. `--function NAME`: its marked regions, or else its innermost loops, or else the function itself as a block.
//! 4. The marked regions, as written.
//! 5. Every innermost loop of the control-flow graph.
//! 6. Every function as a block, if one of them returns.
//! 7. The whole file as if it repeated, with a warning.
//!
//! Take this file:
//!
//! ```text
//! 1  sum:  xorl %eax, %eax
//! 2  .L1:  movq (%rdi), %rcx
//! 3  .L2:  addq (%rcx), %rax
//! 4        jns  .L2
//! 5        decq %rsi
//! 6        jne  .L1
//! ```
//!
//! By default, and with `--loop sum` or `--loop .L2`, the loop is lines 3-4. With `--loop .L1` it is lines 2-6, with one
//! pass through the inner loop. Each choice is a `Path`, so a loop with branches inside is cut down to one way round it.
//! `object/search.rs` makes the same choices in a binary.

mod named;
mod source_line;

use std::cell::{OnceCell, RefCell};

use rustc_hash::FxHashMap;

pub use self::named::{Missed, names_label, no_such_function, no_such_loop, no_way_through};
pub use self::source_line::{Candidate, WantedLine};
use super::borders::Survey;
use super::cfg::path::{Path, Visit};
use super::cfg::{Cfg, Code, NodeId};
use super::invocation::{self, Head};
use super::line_ranges::span_in_words;
use super::loops::position_of;
use super::markers::{self, Marked};
use super::openmp::{is_outlined, parallel_header};
use super::program::{Links, MAX_INSTRUCTIONS, Program, approaches};
use super::roles::{self, ForwardFlow, Role, Sketch};
use super::symbols::{abbreviate, demangle, is_debug_label, is_local};
use super::{Approach, Disk, LineRanges, Loop, Position, Selection, Statement, Surroundings};
use crate::diagnostic::{Diagnostic, Severity};
use crate::isa::{Flow, Target};
use crate::units::Name;

pub const MAX_LOOP_INSTRUCTIONS: usize = 200_000;
const MOST_LOST_BRANCHES: usize = 3;

/// The symbols of all functions go to `functions`, even if the selection finds nothing.
pub fn loops(
    program: &Program,
    surroundings: Surroundings,
    selection: &Selection,
    functions: &mut Vec<Name>,
) -> Result<(Vec<Loop>, Vec<Diagnostic>), Diagnostic> {
    if !program.nodes.iter().any(|node| node.is_recognised()) {
        return Err(not_assembly(program));
    }
    let mut marked = markers::regions(program);
    let mut diagnostics = std::mem::take(&mut marked.warnings);
    let links = Links::new(program);
    let cfg = Cfg::of(&links);
    let Surroundings { name: file, disk, .. } = surroundings;
    let selector = Selector { program, file, disk, links, cfg, marked, demangled: RefCell::default() };
    functions.extend(selector.function_labels().map(|label| label.name.clone()));

    let mut choices = Vec::new();
    for choice in selector.choose(selection, &mut diagnostics)? {
        let count = choice.path.visits.len();
        if count > MAX_LOOP_INSTRUCTIONS {
            let message = format!("the loop has {count} instructions, more than the limit of {MAX_LOOP_INSTRUCTIONS}");
            diagnostics.push(Diagnostic::error(message).on_line(selector.links.line(choice.path.first())));
        } else {
            if choice.is_block && *selector.links.flow(choice.path.last()) != Flow::Exit {
                diagnostics.push(goes_on(&choice.label).on_line(selector.links.line(choice.path.last())));
            }
            choices.push(choice);
        }
    }
    diagnostics.extend(selector.lost_branches());
    diagnostics.extend(program.warnings.iter().cloned());
    diagnostics.extend(problems(program, &choices));
    Ok((selector.build(choices, selection), diagnostics))
}

/// The warning for a block that ends in a tail call, or runs into the next function.
pub fn goes_on(block: &str) -> Diagnostic {
    Diagnostic::warning(format!("`{block}` ends here without a return; the code that it goes on to is not counted"))
}

/// What is wrong with the instructions of the chosen loops, on any path, and then, as mere warnings, with the others.
fn problems(program: &Program, choices: &[Choice]) -> Vec<Diagnostic> {
    let mut is_analysed = vec![false; program.nodes.len()];
    for node in choices.iter().flat_map(|choice| choice.path.nodes().chain(choice.path.bypassed.iter().copied())) {
        is_analysed[node] = true;
    }
    let mut inside = Vec::new();
    let mut outside = Vec::new();
    for (node, is_analysed) in program.nodes.iter().zip(is_analysed) {
        let Some(problem) = node.problem.as_deref() else { continue };
        if is_analysed {
            inside.push(problem.clone());
        } else if node.data.is_none() {
            outside.push(Diagnostic { severity: Severity::Warning, ..problem.clone() });
        }
    }
    inside.extend(outside);
    inside
}

fn not_assembly(program: &Program) -> Diagnostic {
    match program.nodes.iter().filter(|node| node.data.is_none()).find_map(|node| node.problem.as_deref()) {
        Some(first) => Diagnostic {
            severity: Severity::Error,
            message: format!("this does not look like assembly or a disassembly listing: {}", first.message),
            ..first.clone()
        },
        None => Diagnostic::error("the file has no instructions"),
    }
}

/// Instructions that will become a [`Loop`].
struct Choice {
    label: String,
    macro_name: Option<String>,
    path: Path,
    is_whole_file: bool,
    role: Option<Role>,
    is_named: bool,
    is_block: bool,
}

struct Selector<'p> {
    program: &'p Program<'p>,
    file: &'p str,
    disk: Option<&'p dyn Disk>,
    links: Links<'p>,
    cfg: Cfg,
    marked: Marked,
    /// The names of functions, by their first nodes.
    demangled: RefCell<FxHashMap<NodeId, String>>,
}

impl Selector<'_> {
    fn choose(&self, selection: &Selection, diagnostics: &mut Vec<Diagnostic>) -> Result<Vec<Choice>, Diagnostic> {
        match (&selection.lines, &selection.label) {
            (Some(_), Some(_)) => return Err(Diagnostic::error("give either --lines or --loop, not both")),
            (Some(lines), None) => return self.lines(lines),
            (None, Some(wanted)) => return self.named(wanted, self.regions(diagnostics)?),
            (None, None) => {}
        }
        if let Some(wanted) = &selection.function {
            return self.in_function(wanted, self.regions(diagnostics)?);
        }
        if !self.marked.regions.is_empty() {
            let regions = self.regions(diagnostics)?;
            if regions.is_empty() {
                diagnostics.push(Diagnostic::error("no marked region holds an instruction"));
            }
            return Ok(regions);
        }
        let innermost = self.innermost();
        if innermost.is_empty() {
            if let Some(blocks) = self.blocks() {
                return Ok(blocks);
            }
            diagnostics.push(Diagnostic::warning("no loop or marker found: the whole file is analysed as one block"));
            return Ok(vec![self.whole_file()?]);
        }
        Ok(innermost)
    }

    fn build(&self, choices: Vec<Choice>, selection: &Selection) -> Vec<Loop> {
        let survey = selection.with_borders.then(|| Survey::new(self.program, &self.cfg));
        let statement =
            |visit: &Visit| Statement { taken: visit.taken, ..self.program.nodes[visit.node].statement.clone() };
        let heads: Vec<NodeId> = choices.iter().map(|choice| choice.path.first()).collect();
        let mut loops = Vec::new();
        for choice in choices {
            let header = self.header(&choice);
            let Choice { label, macro_name, path, is_whole_file, role, is_named, is_block } = choice;
            let bypassed = if selection.with_bypassed { &path.bypassed[..] } else { &[] };
            loops.push(Loop {
                label,
                macro_name,
                function: self.function(path.first()),
                body: path.visits.iter().map(statement).collect(),
                bypassed: bypassed.iter().map(|&node| self.program.nodes[node].statement.clone()).collect(),
                unknown_offset: None,
                is_whole_file,
                role,
                is_named,
                is_block,
                share: None,
                header,
                borders: survey.as_ref().map(|survey| survey.borders(&path, is_block)),
                continuation: survey.as_ref().map(|survey| survey.continuation(&path)),
                macro_names: Default::default(),
                approach: Approach::default(),
                assumed_path: path.assumed,
            });
        }

        let bodies: Vec<_> = heads.into_iter().zip(loops.iter().map(|found| &found.body[..])).collect();
        let approaches = approaches(self.program, &self.links, &self.cfg, &self.marked.marker_nodes, &bodies);
        for (found, approach) in loops.iter_mut().zip(approaches) {
            found.approach = approach;
        }
        loops
    }

    /// The `for` of a loop that was outlined for OpenMP.
    fn header(&self, Choice { path, is_block, .. }: &Choice) -> Option<Position> {
        let function = self.function(path.first())?;
        if *is_block || !is_outlined(&function) {
            return None;
        }
        let body: Vec<_> = path.nodes().map(|node| &self.program.nodes[node].statement).collect();
        let own = position_of(body.iter().copied(), path.assumed.as_ref())?;
        parallel_header(&body, own, |index| Some(body[index].source.as_ref()?.own().clone()), self.disk?)
    }

    /// A warning for each branch to a local label that the file lacks. A slip there would lose a loop in silence.
    fn lost_branches(&self) -> Vec<Diagnostic> {
        let mut warnings = Vec::new();
        // A fragment leaves for labels that were not pasted with it, but it has no return either.
        if !self.program.nodes.iter().any(|node| *node.flow() == Flow::Exit) {
            return warnings;
        }
        for (id, node) in self.program.node_ids().zip(&self.program.nodes) {
            if let (Flow::Branch(Target::Label(name)), None) = (node.flow(), &node.listed)
                && is_local(name, self.program.mach_o)
                && self.links.target(id).is_none()
            {
                let message = format!("no instruction has the label `{}`, so this closes no loop", abbreviate(name));
                warnings.push(Diagnostic::warning(message).on_line(node.statement.line));
            }
            if warnings.len() == MOST_LOST_BRANCHES {
                break;
            }
        }
        warnings
    }

    /// The demangled name of a node's function.
    fn function(&self, node: NodeId) -> Option<String> {
        let label = self.links.function(node)?;
        let mut demangled = self.demangled.borrow_mut();
        Some(demangled.entry(label.node).or_insert_with(|| demangle(&label.name, self.program.mach_o)).clone())
    }

    fn choice(&self, path: Path) -> Choice {
        Choice {
            label: self.label(&path),
            macro_name: None,
            path,
            is_whole_file: false,
            role: None,
            is_named: false,
            is_block: false,
        }
    }

    fn innermost(&self) -> Vec<Choice> {
        let paths = Path::round_innermost_loops(&self.links, &self.cfg);
        let mut choices: Vec<Choice> = paths.into_iter().map(|path| self.choice(path)).collect();
        let flow = OnceCell::new();
        let function = |choice: &Choice| self.links.function(choice.path.first()).map(|label| label.node);
        for group in choices.chunk_by_mut(|a, b| function(a) == function(b)) {
            let mut assigned = vec![Role::Main];
            if group.len() > 1 {
                let sketches: Vec<Sketch> = group.iter().map(|choice| self.sketch(choice)).collect();
                assigned = roles::assign(&sketches, || flow.get_or_init(|| ForwardFlow::new(&self.cfg)));
            }
            for (choice, role) in group.iter_mut().zip(assigned) {
                choice.role = Some(if roles::is_remainder_label(&choice.label) { Role::Remainder } else { role });
            }
        }
        self.name_after_macros(&mut choices);
        choices
    }

    fn name_after_macros(&self, choices: &mut [Choice]) {
        let statement = |node: NodeId| &self.program.nodes[node].statement;
        if choices.iter().all(|choice| statement(choice.path.first()).invocation.is_none()) {
            return;
        }
        let functions: Vec<_> = choices.iter().map(|choice| self.function(choice.path.first())).collect();
        let mut heads = Vec::new();
        for (choice, function) in choices.iter().zip(&functions) {
            heads.push(Head {
                label: &choice.label,
                function: function.as_deref(),
                first: statement(choice.path.first()),
                last: statement(choice.path.last()),
            });
        }
        let names = invocation::loop_names(self.program.isa, &heads);
        for (choice, name) in choices.iter_mut().zip(names) {
            choice.macro_name = name;
        }
    }

    fn sketch(&self, Choice { path, label, .. }: &Choice) -> Sketch {
        let body = path.visits.iter().map(|visit| {
            let Statement { instruction, source, .. } = &self.program.nodes[visit.node].statement;
            (visit.node, &**instruction, source.as_ref().map(|source| &source.position))
        });
        // Compilers use neither macros nor labels that are mere numbers.
        let is_in_macro = self.program.nodes[path.last()].statement.invocation.is_some();
        Sketch::new(self.program.isa, body, is_in_macro || label.parse::<u32>().is_ok())
    }

    /// What the back edge calls the first instruction, or else any name for that.
    fn label(&self, path: &Path) -> String {
        if let Some(name) = self.name_in_back_edge(path) {
            return name;
        }
        let first = path.first();
        let labels = &self.program.labels[self.program.labels.partition_point(|label| label.node < first)..];
        let labels = labels.iter().take_while(|label| label.node == first);
        if let Some(label) = labels.min_by_key(|label| is_debug_label(&label.name)) {
            return demangle(&label.name, self.program.mach_o);
        }
        match self.program.nodes[first].address() {
            Some(address) => format!("{address:#x}"),
            None => span_in_words(self.links.line(first), self.links.line(path.last())),
        }
    }

    /// `None` unless the last instruction jumps to the first, or to a marker just before it.
    fn name_in_back_edge(&self, path: &Path) -> Option<String> {
        let is_marker = |node: NodeId| self.marked.marker_nodes.contains(&node);
        let leads_to_first = |&to: &NodeId| to <= path.first() && NodeId::within(to..path.first()).all(is_marker);
        if !self.cfg.successors(path.last()).iter().any(leads_to_first) {
            return None;
        }
        let back_edge = &self.program.nodes[path.last()];
        match back_edge.target()? {
            Target::Label(name) if name.starts_with(|c: char| c.is_ascii_digit()) => {
                Some(name.trim_end_matches(['b', 'f']).to_owned())
            }
            Target::Label(name) => Some(name.trim_matches('"').to_owned()),
            _ => {
                let place = back_edge.listed_target()?;
                let (symbol, offset) = place.split_at(place.rfind('+').unwrap_or(place.len()));
                Some(abbreviate(&demangle(symbol, self.program.mach_o)) + offset)
            }
        }
    }

    /// These instructions in order, without byte markers; `None` if that leaves none.
    fn as_written(&self, nodes: impl Iterator<Item = NodeId>) -> Option<Choice> {
        let nodes = nodes.filter(|node| !self.marked.marker_nodes.contains(node));
        Some(self.choice(Path::as_written(&self.links, nodes)?))
    }

    fn lines(&self, lines: &LineRanges) -> Result<Vec<Choice>, Diagnostic> {
        let nodes = &self.program.nodes;
        let all = self.program.node_ids().zip(nodes.iter().map(|node| &node.statement));
        let groups = invocation::on_lines(lines, all.map(|(id, it)| (id, it.line, it.invocation.as_deref())));
        let mut choices: Vec<Choice> =
            groups.into_iter().filter_map(|group| self.as_written(group.into_iter())).collect();
        if choices.is_empty() {
            let span = span_in_words(nodes[0].statement.outer_line(), nodes[nodes.len() - 1].statement.outer_line());
            let message = format!("--lines {lines} selects no instruction; the instructions are on {span}");
            return Err(Diagnostic::error(message));
        }
        self.name_after_macros(&mut choices);
        Ok(choices)
    }

    fn whole_file(&self) -> Result<Choice, Diagnostic> {
        let nodes = &self.program.nodes;
        let code: Vec<NodeId> = self.program.node_ids().filter(|&node| nodes[node].data.is_none()).collect();
        // A line of C or of prose may happen to be an instruction, as `int i` is.
        let is_assembly = 2 * code.iter().filter(|&&node| nodes[node].is_recognised()).count() >= code.len();
        if is_assembly
            && let (Some(&first), Some(&last)) = (code.first(), code.last())
            && let Some(choice) = self.as_written(NodeId::within(first..last.following()))
        {
            return Ok(Choice { is_whole_file: true, ..choice });
        }
        Err(not_assembly(self.program))
    }

    fn regions(&self, diagnostics: &mut Vec<Diagnostic>) -> Result<Vec<Choice>, Diagnostic> {
        if self.marked.regions.iter().map(|region| region.nodes().count()).sum::<usize>() > MAX_INSTRUCTIONS {
            let message = format!("the marked regions hold more than the limit of {MAX_INSTRUCTIONS} instructions");
            return Err(Diagnostic::error(message));
        }
        let mut choices: Vec<Choice> = Vec::new();
        for region in &self.marked.regions {
            // Code that the assembler puts in another section does not run in between.
            let section = |node: NodeId| self.program.nodes[node].section;
            let own_section = region.nodes().find(|node| !self.marked.marker_nodes.contains(node)).map(section);
            let Some(mut choice) = self.as_written(region.nodes().filter(|&node| Some(section(node)) == own_section))
            else {
                diagnostics.push(Diagnostic::warning("the marked region is empty").on_line(region.line));
                continue;
            };
            if !region.name.is_empty() {
                choice.label = region.name.to_string();
            }
            // A loop that is marked for two tools is still one loop.
            match choices.last_mut().filter(|last| last.path.visits == choice.path.visits) {
                Some(last) if !region.name.is_empty() => *last = choice,
                Some(_) => {}
                None => choices.push(choice),
            }
        }
        Ok(choices)
    }
}
