//! Which parts of a program are analysed.

use std::cell::RefCell;

use rustc_hash::FxHashMap;

use super::borders::Liveness;
use super::cycles::Edges;
use super::graph::Graph;
use super::line_ranges::span_in_words;
use super::markers::{self, Marked};
use super::path::{self, Flowchart, Path, shortened};
use super::program::{MAX_INSTRUCTIONS, Program};
use super::sections::Contents;
use super::symbols::{abbreviate, demangle, is_local, names_function};
use super::{Approach, LineRanges, Loop, Selection, Statement, approach, cycles};
use crate::diagnostic::{Diagnostic, Severity};
use crate::isa::{Flow, Target};
use crate::units::Line;

pub const MAX_LOOP_INSTRUCTIONS: usize = 200_000;

pub fn loops(program: &Program, selection: &Selection) -> Result<(Vec<Loop>, Vec<Diagnostic>), Diagnostic> {
    if !program.nodes.iter().any(|node| node.is_recognised()) {
        return Err(not_assembly(program));
    }
    let mut marked = markers::regions(program);
    let mut diagnostics = std::mem::take(&mut marked.warnings);
    let graph = Graph::new(program);
    let liveness = selection.with_borders.then(|| Liveness::new(program, &graph.successors));
    let selector = Selector { program, graph, liveness, marked, demangled: RefCell::default() };
    let mut is_whole_file = false;
    let chosen = match (&selection.lines, &selection.label) {
        (Some(_), Some(_)) => return Err(Diagnostic::error("give either --lines or --loop, not both")),
        (Some(lines), None) => vec![selector.lines(lines)?],
        (None, Some(wanted)) => selector.named(wanted, selector.regions(&mut diagnostics)?)?,
        (None, None) if !selector.marked.regions.is_empty() => selector.regions(&mut diagnostics)?,
        (None, None) => match selector.innermost() {
            found if found.is_empty() => {
                diagnostics
                    .push(Diagnostic::warning("no loop or marker found: the whole file is analysed as one block"));
                is_whole_file = true;
                vec![selector.whole_file()?]
            }
            found => found,
        },
    };
    if chosen.is_empty() {
        diagnostics.push(Diagnostic::error("no marked region holds an instruction"));
    }

    let mut analysed = vec![false; program.nodes.len()];
    let (mut loops, mut heads) = (Vec::new(), Vec::new());
    for choice in chosen {
        if choice.path.steps.len() > MAX_LOOP_INSTRUCTIONS {
            let count = choice.path.steps.len();
            let message = format!("the loop has {count} instructions, more than the limit of {MAX_LOOP_INSTRUCTIONS}");
            diagnostics.push(Diagnostic::error(message).on_line(program.nodes[choice.first()].statement.line));
        } else {
            choice.path.steps.iter().for_each(|&(node, _)| analysed[node] = true);
            heads.push(choice.first());
            loops.push(Loop { is_whole_file, ..selector.build(choice) });
        }
    }
    selector.add_approaches(&mut loops, &heads);
    diagnostics.extend(program.warnings.iter().cloned());
    let problems = |inside: bool| {
        let nodes = program.nodes.iter().zip(&analysed).filter(move |&(_, &analysed)| analysed == inside);
        nodes.filter(move |(node, _)| inside || node.data.is_none()).filter_map(|(node, _)| node.problem.as_deref())
    };
    diagnostics.extend(problems(true).cloned());
    diagnostics.extend(problems(false).map(|problem| Diagnostic { severity: Severity::Warning, ..problem.clone() }));
    Ok((loops, diagnostics))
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

struct Choice {
    label: String,
    /// Never empty.
    path: Path,
}

impl Choice {
    fn first(&self) -> usize {
        self.path.steps[0].0
    }
}

struct Selector<'p> {
    program: &'p Program<'p>,
    graph: Graph<'p>,
    liveness: Option<Liveness<'p>>,
    marked: Marked,
    demangled: RefCell<FxHashMap<usize, String>>,
}

impl Flowchart for Selector<'_> {
    fn successors(&self) -> &[Edges] {
        &self.graph.successors
    }

    fn next(&self, node: usize) -> Option<usize> {
        self.graph.next[node]
    }

    fn flow(&self, node: usize) -> &Flow {
        self.program.nodes[node].flow()
    }

    fn line(&self, node: usize) -> Line {
        self.program.nodes[node].statement.line
    }

    fn is_cold(&self, node: usize) -> bool {
        self.program.sections.contents(self.program.nodes[node].section) == Contents::ColdCode
            || self.graph.function[node].is_some_and(|function| function.name.contains(".cold"))
    }

    fn heat(&self, node: usize) -> f32 {
        self.program.nodes[node].statement.heat.unwrap_or(0.0)
    }
}

impl Selector<'_> {
    fn build(&self, choice: Choice) -> Loop {
        let statement =
            |&(node, taken): &(usize, bool)| Statement { taken, ..self.program.nodes[node].statement.clone() };
        let function = self.function(choice.first());
        let body = choice.path.steps.iter().map(statement).collect();
        let borders = self.liveness.as_ref().map(|liveness| liveness.borders(&self.graph.successors, &choice.path));
        Loop {
            label: choice.label,
            function,
            body,
            assumed_path: choice.path.words,
            forks: choice.path.forks,
            is_whole_file: false,
            approach: Approach::default(),
            borders,
        }
    }

    /// `heads` has the first node of each loop.
    fn add_approaches(&self, loops: &mut [Loop], heads: &[usize]) {
        let bodies: Vec<_> = heads.iter().copied().zip(loops.iter().map(|found| &found.body[..])).collect();
        let is_marker = |node| self.marked.marker_nodes.contains(&node);
        let approaches = approach::in_text(self.program, &self.graph, &is_marker, &bodies);
        for (found, approach) in loops.iter_mut().zip(approaches) {
            found.approach = approach;
        }
    }

    fn function(&self, node: usize) -> Option<String> {
        let label = self.graph.function[node]?;
        let mut demangled = self.demangled.borrow_mut();
        Some(demangled.entry(label.node).or_insert_with(|| demangle(&label.name, self.program.mach_o)).clone())
    }

    fn innermost(&self) -> Vec<Choice> {
        let found = cycles::innermost(&self.graph.successors);
        let mut choices: Vec<_> = found.iter().filter_map(|members| self.round(members)).collect();
        choices.sort_by_key(Choice::first);
        choices
    }

    fn round(&self, members: &[usize]) -> Option<Choice> {
        let path = path::choose(self, members)?;
        Some(Choice { label: self.label(&path), path })
    }

    /// What the last instruction calls its target if that is the first, else any name for the first.
    fn label(&self, path: &Path) -> String {
        let (first, last) = (path.steps[0].0, path.steps[path.steps.len() - 1].0);
        let (top, back_edge) = (&self.program.nodes[first], &self.program.nodes[last]);
        let labels = &self.program.labels[self.program.labels.partition_point(|label| label.node < first)..];
        let labels = labels.iter().take_while(|label| label.node == first);
        let label = labels.min_by_key(|label| is_debug_label(&label.name));
        let goes_back = self.graph.successors[last].iter().any(|&to| {
            to == first || to < first && (to..first).all(|between| self.marked.marker_nodes.contains(&between))
        });
        let named = match (back_edge.target().filter(|_| goes_back), back_edge.listed_target()) {
            (Some(Target::Label(name)), _) if name.starts_with(|c: char| c.is_ascii_digit()) => {
                Some(name.trim_end_matches(['b', 'f']).to_owned())
            }
            (Some(Target::Label(name)), _) => Some(name.trim_matches('"').to_owned()),
            (Some(_), Some(place)) => {
                let (symbol, offset) = place.split_at(place.rfind('+').unwrap_or(place.len()));
                Some(abbreviate(&demangle(symbol, self.program.mach_o)) + offset)
            }
            _ => None,
        };
        named
            .or_else(|| label.map(|label| demangle(&label.name, self.program.mach_o)))
            .or_else(|| top.address().map(|address| format!("{address:#x}")))
            .unwrap_or_else(|| span_in_words(top.statement.line, back_edge.statement.line))
    }

    /// Every instruction in order. Code that the assembler puts in another section does not run in between.
    fn as_written(&self, nodes: impl Iterator<Item = usize>, one_section: bool) -> Option<Choice> {
        let all = &self.program.nodes;
        let mut nodes = nodes.filter(|node| !self.marked.marker_nodes.contains(node)).peekable();
        let section = all[*nodes.peek()?].section;
        let nodes = nodes.filter(|&node| !one_section || all[node].section == section);
        let path = path::as_written(self, nodes)?;
        Some(Choice { label: self.label(&path), path })
    }

    fn lines(&self, lines: &LineRanges) -> Result<Choice, Diagnostic> {
        let nodes = &self.program.nodes;
        self.as_written((0..nodes.len()).filter(|&node| lines.contains(nodes[node].statement.line)), false).ok_or_else(
            || {
                let span = span_in_words(nodes[0].statement.line, nodes[nodes.len() - 1].statement.line);
                Diagnostic::error(format!("--lines {lines} selects no instruction; the instructions are on {span}"))
            },
        )
    }

    fn whole_file(&self) -> Result<Choice, Diagnostic> {
        let nodes = &self.program.nodes;
        let code: Vec<usize> = (0..nodes.len()).filter(|&node| nodes[node].data.is_none()).collect();
        // A line of C or of prose may happen to be an instruction, as `int i` is.
        let is_assembly = 2 * code.iter().filter(|&&node| nodes[node].is_recognised()).count() >= code.len();
        let span = code.first().zip(code.last()).filter(|_| is_assembly);
        span.and_then(|(&first, &last)| self.as_written(first..=last, false)).ok_or_else(|| not_assembly(self.program))
    }

    fn regions(&self, diagnostics: &mut Vec<Diagnostic>) -> Result<Vec<Choice>, Diagnostic> {
        if self.marked.regions.iter().map(|region| region.nodes.len()).sum::<usize>() > MAX_INSTRUCTIONS {
            let message = format!("the marked regions hold more than the limit of {MAX_INSTRUCTIONS} instructions");
            return Err(Diagnostic::error(message));
        }
        let mut choices: Vec<Choice> = Vec::new();
        for region in &self.marked.regions {
            let Some(mut choice) = self.as_written(region.nodes.clone(), true) else {
                diagnostics.push(Diagnostic::warning("the marked region is empty").on_line(region.line));
                continue;
            };
            if !region.name.is_empty() {
                choice.label = region.name.to_string();
            }
            // A loop that is marked for two tools is still one loop.
            match choices.last_mut().filter(|last| last.path.steps == choice.path.steps) {
                Some(last) if !region.name.is_empty() => *last = choice,
                Some(_) => {}
                None => choices.push(choice),
            }
        }
        Ok(choices)
    }

    /// The nodes at the labels that `wanted` names, apart from local ones. A function may have several such labels.
    fn places_called(&self, wanted: &str) -> Vec<usize> {
        let Program { labels, mach_o, .. } = self.program;
        let is_wanted = |name: &str| name == wanted || names_function(wanted, &demangle(name, *mach_o));
        let named = labels.iter().filter(|label| !is_local(&label.name, *mach_o) && is_wanted(&label.name));
        named.map(|label| label.node).collect()
    }

    /// What `--loop` means: a region or an innermost loop, the loops of a function, or the loop through a label.
    fn named(&self, wanted: &str, regions: Vec<Choice>) -> Result<Vec<Choice>, Diagnostic> {
        let is_wanted = |label: &str| label == wanted || label.strip_prefix('.') == Some(wanted);
        let has_label = |choice: &Choice| is_wanted(&choice.label);
        let in_function = |choice: &Choice| {
            self.graph.function[choice.first()].is_some_and(|label| label.name == wanted)
                || self.function(choice.first()).is_some_and(|function| names_function(wanted, &function))
        };
        let starts = self.places_called(wanted);
        let in_namesake =
            |choice: &Choice| self.graph.function[choice.first()].is_some_and(|label| starts.contains(&label.node));
        let mut known = Vec::new();
        for mut choices in [regions, self.innermost()] {
            for test in [&in_function as &dyn Fn(&Choice) -> bool, &has_label, &in_namesake] {
                if choices.iter().any(test) {
                    choices.retain(test);
                    return Ok(choices);
                }
            }
            known.extend(choices);
        }

        let nodes = &self.program.nodes;
        let address = u64::from_str_radix(wanted.trim_start_matches("0x"), 16).ok();
        let listed = || {
            (0..nodes.len()).find_map(|node| match nodes[node].target() {
                _ if address.is_some() && nodes[node].address() == address => Some(node),
                Some(_) if nodes[node].listed_target() == Some(wanted) => self.graph.successors[node].last().copied(),
                _ => None,
            })
        };
        let place =
            self.program.labels.iter().find(|label| is_wanted(&label.name)).map(|label| label.node).or_else(listed);
        let successors = &self.graph.successors;
        let found = place.and_then(|node| self.round(&cycles::around(successors, &cycles::reversed(successors), node)));
        found.map(|choice| vec![choice]).ok_or_else(|| {
            let names = known.iter().map(|choice| match self.function(choice.first()) {
                Some(function) if !choice.label.contains('+') => {
                    format!("{} in {}", choice.label, abbreviate(&function))
                }
                _ => choice.label.clone(),
            });
            let cause =
                if place.is_some() { "is not in a loop and has none" } else { "names no loop, label or function" };
            Diagnostic::error(if known.is_empty() {
                format!("`{wanted}` {cause}; the file has no loops")
            } else {
                format!("`{wanted}` {cause}; the loops are {}", shortened(names.collect()))
            })
        })
    }
}

/// Whether a compiler made the label for debug information, so that it changes or goes with `-g`.
pub(super) fn is_debug_label(name: &str) -> bool {
    let stem = name.trim_start_matches('.').trim_end_matches(|c: char| c.is_ascii_digit());
    matches!(stem, "Ltmp" | "Lfunc_begin" | "LVL" | "LBB" | "LBE" | "LBI" | "LFB")
}
