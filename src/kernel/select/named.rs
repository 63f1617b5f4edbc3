//! What `--loop NAME` and `--function NAME` choose in a text.

use super::{Candidate, Choice, Selector, WantedLine};
use crate::diagnostic::Diagnostic;
use crate::isa::Flow;
use crate::kernel::cfg::path::Path;
use crate::kernel::cfg::{Code, NodeId};
use crate::kernel::hex;
use crate::kernel::line_ranges::shortened;
use crate::kernel::loops::position_of;
use crate::kernel::names::{self, is_cold_part};
use crate::kernel::program::Label;
use crate::kernel::symbols::{abbreviate, demangle, is_local};

impl<'p> Selector<'p> {
    /// What `--loop` means: a region or an innermost loop, the loops of a function, or the loop through a label.
    pub(super) fn named(&self, wanted: &str, regions: Vec<Choice>) -> Result<Vec<Choice>, Diagnostic> {
        let called = self.labels_called(wanted);
        let in_function = |choice: &Choice| {
            let function = self.links.function(choice.path.first());
            function.is_some_and(|function| called.iter().any(|label| std::ptr::eq(*label, function)))
        };
        let has_label =
            |choice: &Choice| names_label(wanted, &choice.label) || choice.macro_name.as_deref() == Some(wanted);
        let in_alias = |choice: &Choice| {
            let entry = self.links.entry(choice.path.first());
            called.iter().any(|label| Some(label.node) == entry)
        };
        let mut known = Vec::new();
        for mut choices in [regions, self.innermost()] {
            for test in [&in_function as &dyn Fn(&Choice) -> bool, &has_label, &in_alias] {
                if choices.iter().any(test) {
                    choices.retain(test);
                    for choice in &mut choices {
                        choice.is_named = has_label(choice) && !in_function(choice);
                    }
                    return Ok(choices);
                }
            }
            known.extend(choices);
        }

        let place = self.place(wanted);
        if let Some(node) = place
            && let Some(path) = Path::through(&self.links, &self.cfg, node)
        {
            return Ok(vec![self.choice(path)]);
        }
        if let Some(line) = WantedLine::parse(wanted) {
            let mut candidates = Vec::new();
            let headers: Vec<_> = known.iter().map(|choice| self.header(choice)).collect();
            for (Choice { path, .. }, header) in known.iter().zip(&headers) {
                let body: Vec<_> = path.nodes().map(|node| &self.program.nodes[node].statement).collect();
                let head = header.as_ref().or_else(|| position_of(body.iter().copied(), path.assumed.as_ref()));
                candidates.push(Candidate { body, head });
            }
            let meant = line.choose(&candidates, Some(self.file))?;
            return Ok(known
                .into_iter()
                .enumerate()
                .filter(|(index, _)| meant.contains(index))
                .map(|it| it.1)
                .collect());
        }
        let described = known.iter().map(|choice| match (&choice.macro_name, self.function(choice.path.first())) {
            (Some(name), _) => name.clone(),
            (None, Some(function)) if !choice.label.contains('+') => {
                format!("{} in {}", choice.label, abbreviate(&function))
            }
            (None, _) => choice.label.clone(),
        });
        let mut names: Vec<String> = known.iter().filter_map(|choice| self.function(choice.path.first())).collect();
        names.dedup();
        names.extend(known.iter().map(|choice| choice.macro_name.as_ref().unwrap_or(&choice.label).clone()));
        let missed = if called.iter().any(|label| self.links.entry(label.node) == Some(label.node)) {
            Missed::Function
        } else if place.is_some() {
            Missed::Place
        } else {
            Missed::Unknown(names::nearest(wanted, &names))
        };
        Err(no_such_loop(wanted, missed, Some(described.collect())))
    }

    /// What `--function` means: its regions, or else its innermost loops, or else the function itself.
    pub(super) fn in_function(&self, wanted: &str, regions: Vec<Choice>) -> Result<Vec<Choice>, Diagnostic> {
        let mut called = self.labels_called(wanted);
        called.dedup_by_key(|label| label.node);
        let is_inside = |choice: &Choice| {
            let first = choice.path.first();
            called.iter().any(|label| label.node <= first && self.links.entry(label.node) == self.links.entry(first))
        };
        for mut choices in [regions, self.innermost()] {
            choices.retain(is_inside);
            if !choices.is_empty() {
                return Ok(choices);
            }
        }
        if !called.iter().all(|label| is_cold_part(&label.name)) {
            called.retain(|label| !is_cold_part(&label.name));
        }
        let blocks: Vec<Choice> = called.iter().filter_map(|label| self.block(label)).collect();
        if !blocks.is_empty() {
            return Ok(blocks);
        }
        if !called.is_empty() {
            return Err(no_way_through(wanted));
        }
        let names = self.function_labels().map(|label| demangle(&label.name, self.program.mach_o));
        Err(no_such_function(wanted, names.collect()))
    }

    /// The label that starts each function, in order. A table among the code is no function.
    pub(super) fn function_labels(&self) -> impl Iterator<Item = &'p Label> {
        let code = self.program.node_ids().filter(|&node| !self.program.nodes[node].is_padding());
        let mut labels: Vec<&Label> = code.filter_map(|node| self.links.function(node)).collect();
        labels.dedup_by_key(|label| label.node);
        labels.sort_by_key(|label| label.node);
        labels.dedup_by_key(|label| label.node);
        labels.into_iter()
    }

    /// The code from a label to its function's return.
    pub(super) fn block(&self, label: &Label) -> Option<Choice> {
        let is_inside = |node: NodeId| self.links.entry(node) == self.links.entry(label.node);
        let path = Path::to_return(&self.links, &self.cfg, label.node, is_inside)?;
        let label = abbreviate(&demangle(&label.name, self.program.mach_o));
        Some(Choice { label, is_block: true, ..self.choice(path) })
    }

    /// Every function as a block, if one of them returns. Otherwise the file is a fragment.
    pub(super) fn blocks(&self) -> Option<Vec<Choice>> {
        let labels = self.function_labels().filter(|label| !is_cold_part(&label.name));
        let blocks: Vec<Choice> = labels.filter_map(|label| self.block(label)).collect();
        blocks.iter().any(|block| *self.links.flow(block.path.last()) == Flow::Exit).then_some(blocks)
    }

    /// The labels that `wanted` names, apart from local ones. A function may have several.
    fn labels_called(&self, wanted: &str) -> Vec<&'p Label> {
        let mach_o = self.program.mach_o;
        let labels = self.program.labels.iter().filter(|label| label.heading || !is_local(&label.name, mach_o));
        names::best(labels.filter_map(|label| Some((names::fit(wanted, &label.name, mach_o)?, label))).collect())
    }

    /// The node at a label or, in a listing, at an address or at a place that some jump names.
    fn place(&self, wanted: &str) -> Option<NodeId> {
        if let Some(label) = self.program.labels.iter().find(|label| names_label(wanted, &label.name)) {
            return Some(label.node);
        }
        let address = hex(wanted);
        for (id, node) in self.program.node_ids().zip(&self.program.nodes) {
            if address.is_some() && node.address() == address {
                return Some(id);
            }
            if node.target().is_some()
                && node.listed_target() == Some(wanted)
                && let Some(&target) = self.cfg.successors(id).last()
            {
                return Some(target);
            }
        }
        None
    }
}

/// The user may leave out a label's dot.
pub fn names_label(wanted: &str, label: &str) -> bool {
    label == wanted || label.strip_prefix('.') == Some(wanted)
}

/// What a `--loop` that finds no loop does name.
pub enum Missed {
    Function,
    Place,
    /// Nothing, but these names are near.
    Unknown(Box<[String]>),
}

/// `loops` has the names that `--loop` could have given, unless there are too many to look for.
pub fn no_such_loop(wanted: &str, missed: Missed, loops: Option<Vec<String>>) -> Diagnostic {
    let hint = match loops {
        None => "open the file without --loop to search its loops".into(),
        Some(loops) if loops.is_empty() => "the file has no loops".into(),
        Some(loops) => format!("the loops are {}", shortened(loops)),
    };
    match missed {
        Missed::Function => Diagnostic::error(format!(
            "`{wanted}` is not in a loop and has none; --function analyses it as a block; {hint}"
        )),
        Missed::Place => Diagnostic::error(format!("`{wanted}` is not in a loop and has none; {hint}")),
        Missed::Unknown(nearest) => {
            let message = format!("`{wanted}` names no loop, label or function; {}{hint}", offer(&nearest, "; "));
            Diagnostic { nearest, ..Diagnostic::error(message) }
        }
    }
}

pub fn no_such_function(wanted: &str, functions: Vec<String>) -> Diagnostic {
    let nearest = names::nearest(wanted, &functions);
    let inlined = if nearest.is_empty() { "; for one that was inlined, give --loop FILE:LINE" } else { "" };
    let hint = if !nearest.is_empty() {
        offer(&nearest, "")
    } else if functions.is_empty() {
        "the file has no named functions".into()
    } else {
        format!("the functions are {}", shortened(functions.iter().map(|name| abbreviate(name)).collect()))
    };
    Diagnostic { nearest, ..Diagnostic::error(format!("`{wanted}` names no function; {hint}{inlined}")) }
}

pub fn no_way_through(wanted: &str) -> Diagnostic {
    Diagnostic::error(format!("`{wanted}` has no instructions that lead to a return"))
}

/// The nearest names and then `end`, or nothing if there are none.
fn offer(nearest: &[String], end: &str) -> String {
    let mut names: Vec<String> = nearest.iter().map(|name| format!("`{}`", abbreviate(name))).collect();
    names.dedup();
    match &names[..] {
        [] => String::new(),
        [only] => format!("the nearest name is {only}{end}"),
        _ => format!("the nearest names are {}{end}", names.join(", ")),
    }
}
