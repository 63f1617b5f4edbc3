//! Where control can go from each instruction, and which function each belongs to.

use rustc_hash::{FxHashMap, FxHashSet};
use smallvec::SmallVec;

use super::cycles::{Edges, reversed};
use super::item::first_word;
use super::program::{Label, Node, Program};
use super::sections::Section;
use super::spans::is_symbol_char;
use super::symbols::{is_local, never_returns};
use crate::isa::{Flow, Idiom, Target};

/// How far a target such as `.-6` is followed, in instructions.
const MAX_RELATIVE_STEPS: usize = 256;

pub struct Graph<'p> {
    /// The fall-through, if there is one, comes first.
    pub successors: Vec<Edges>,
    /// The next node of the same section.
    pub next: Vec<Option<usize>>,
    /// The label that starts each node's function.
    pub function: Vec<Option<&'p Label>>,
}

impl<'p> Graph<'p> {
    pub fn new(program: &'p Program) -> Self {
        let nodes = &program.nodes;
        let mut next = vec![None; nodes.len()];
        let mut previous = vec![None; nodes.len()];
        let mut last = FxHashMap::default();
        for (index, node) in nodes.iter().enumerate() {
            previous[index] = last.insert(node.section, index);
            previous[index].inspect(|&before| next[before] = Some(index));
        }
        let places = Places::new(program);
        let targets: Vec<_> = (0..nodes.len()).map(|index| places.target(index, &next, &previous)).collect();
        let function = functions(program, &targets, &previous);

        let successors = nodes.iter().enumerate().map(|(index, node)| {
            let falls = match node.flow() {
                Flow::Next | Flow::Branch(_) => true,
                Flow::Call(_) => {
                    let ends_function = next[index].is_some_and(|next| function[next].is_some_and(|f| f.node == next));
                    !ends_function && !never_returns(node.listed_target().unwrap_or(first_word(&node.statement.text).1))
                }
                Flow::Jump(_) | Flow::Exit => false,
            };
            next[index].filter(|_| falls).into_iter().chain(node.target().and(targets[index])).collect()
        });
        let mut graph = Self { successors: successors.collect(), next, function };
        graph.cut_calls_that_never_return(nodes, &targets);
        graph.follow_jump_tables(program, &places);
        graph
    }

    /// A function of this file returns only if some path through it reaches a return, or leaves for the unknown.
    fn cut_calls_that_never_return(&mut self, nodes: &[Node], targets: &[Option<usize>]) {
        let callee = |index: usize| targets[index].filter(|_| matches!(nodes[index].flow(), Flow::Call(_)));
        let mut needs = self.successors.clone();
        (0..nodes.len()).for_each(|index| needs[index].extend(callee(index)));
        let needed_by = reversed(&needs);
        let leaves = |&index: &usize| match nodes[index].flow() {
            Flow::Exit => true,
            Flow::Jump(_) | Flow::Branch(_) => targets[index].is_none(),
            Flow::Next => self.next[index].is_none(),
            Flow::Call(_) => false,
        };
        let mut work: Vec<usize> = (0..nodes.len()).filter(leaves).collect();
        let mut returns = vec![false; nodes.len()];
        work.iter().for_each(|&index| returns[index] = true);
        while let Some(index) = work.pop() {
            for &before in &needed_by[index] {
                let blocked = callee(before).is_some()
                    && (self.successors[before].is_empty() || needs[before].iter().any(|&need| !returns[need]));
                if !blocked && !std::mem::replace(&mut returns[before], true) {
                    work.push(before);
                }
            }
        }
        for index in (0..nodes.len()).filter(|&index| callee(index).is_some_and(|callee| !returns[callee])) {
            self.successors[index].clear();
        }
    }

    /// An indirect jump goes to the entries of the table that follows it, or else of the last one mentioned. Where
    /// there are no tables, as in a listing, a function's only indirect jump goes to whatever nothing else reaches.
    fn follow_jump_tables(&mut self, program: &Program, places: &Places) {
        let nodes = &program.nodes;
        let is_indirect = |index: usize| matches!(nodes[index].flow(), Flow::Jump(Target::Indirect));
        let by_name: FxHashMap<_, _> = program.tables.iter().map(|table| (table.name.as_str(), table)).collect();
        let by_position: FxHashMap<_, _> = program.tables.iter().rev().map(|table| (table.position, table)).collect();
        let mut reached = vec![false; nodes.len()];
        for (index, successors) in self.successors.iter().enumerate() {
            if reached[index] || !is_padding(&nodes[index]) {
                successors.iter().for_each(|&successor| reached[successor] = true);
            }
        }
        let mut start = 0;
        for function in self.function.chunk_by(|a, b| a.map(|label| label.node) == b.map(|label| label.node)) {
            let range = start..start + function.len();
            start = range.end;
            let jumps: Vec<usize> = range.clone().filter(|&index| is_indirect(index)).collect();
            let Some(&last_jump) = jumps.last() else { continue };
            let mut mentioned = Vec::new();
            for (index, node) in (range.start..).zip(&nodes[range.start..=last_jump]) {
                let words = node.statement.text.split(|c| !is_symbol_char(c));
                mentioned.extend(words.filter_map(|word| by_name.get(word.trim_start_matches('$'))));
                if is_indirect(index)
                    && let Some(last_mentioned) = mentioned.pop()
                {
                    let table = by_position.get(&(index + 1)).unwrap_or(last_mentioned);
                    // `1b` counts from where the table stands.
                    let from = |name: &str| match name.starts_with(|c: char| c.is_ascii_digit()) {
                        true => table.position.saturating_sub(1),
                        false => index,
                    };
                    let cases = table.entries.iter().filter_map(|name| places.label(name, from(name)));
                    self.successors[index] = cases.filter(|&case| !would_spin(nodes, case, index)).collect();
                }
            }
            if jumps.len() == 1 && nodes[last_jump].listed.is_some() {
                let orphans = (last_jump + 1..range.end).filter(|&index| !reached[index] && !is_padding(&nodes[index]));
                let is_switch = !nodes[last_jump].statement.text.contains(program.isa.lexical().program_counter);
                self.successors[last_jump] = orphans.filter(|_| is_switch).collect();
            }
        }
    }
}

/// Whether straight code leads from `case` to the indirect `jump`, or to one like it, and leaves its target alone.
/// Jumping there would never end, so that entry of the table is for another jump.
fn would_spin(nodes: &[Node], case: usize, jump: usize) -> bool {
    let target = &nodes[jump].statement.instruction;
    let leaves_target = |node: &Node| {
        let instruction = &node.statement.instruction;
        instruction.flow == Flow::Next && !instruction.outputs().meets(target.inputs())
    };
    let end = nodes[case..].iter().find(|node| !leaves_target(node));
    !target.loads() && end.is_some_and(|end| end.statement.instruction == *target)
}

fn is_padding(node: &Node) -> bool {
    node.statement.instruction.idiom == Some(Idiom::Nop) || node.data.is_some()
}

/// A label starts a function if it is declared or called, or if neither a jump nor the code before it leads there.
fn functions<'p>(
    program: &'p Program,
    targets: &[Option<usize>],
    previous: &[Option<usize>],
) -> Vec<Option<&'p Label>> {
    let nodes = &program.nodes;
    let mut called = FxHashSet::default();
    let mut jumped_to = FxHashSet::default();
    for (node, target) in nodes.iter().zip(targets) {
        match node.flow() {
            Flow::Call(_) => called.extend(*target),
            Flow::Jump(Target::Label(name)) | Flow::Branch(Target::Label(name)) => _ = jumped_to.insert(name),
            _ => {}
        }
    }
    let starts_function = |label: &&Label| {
        let fallen_into = previous[label.node].is_some_and(|before| {
            matches!(nodes[before].flow(), Flow::Next | Flow::Branch(_)) && !is_padding(&nodes[before])
        });
        let stands_apart = !fallen_into && !jumped_to.contains(&label.name) || label.name.contains('(');
        label.heading
            || !is_local(&label.name, program.mach_o)
                && (program.declared.contains(&label.name) || called.contains(&label.node) || stands_apart)
    };
    let mut function = vec![None; nodes.len()];
    program.labels.iter().rev().filter(starts_function).for_each(|label| function[label.node] = Some(label));
    for index in 0..nodes.len() {
        function[index] = function[index].or_else(|| function[previous[index]?]);
    }
    function
}

/// Finds the node that a label or an address stands for.
struct Places<'p> {
    nodes: &'p [Node<'p>],
    /// The length of every instruction, if the ISA has only one.
    instruction_bytes: Option<i64>,
    labels: FxHashMap<&'p str, SmallVec<[usize; 1]>>,
    /// The nodes that have a label that is not local, in order.
    scopes: Vec<usize>,
    addresses: FxHashMap<(Section, u64), SmallVec<[usize; 1]>>,
}

impl<'p> Places<'p> {
    fn new(program: &'p Program) -> Self {
        let mut places = Self {
            nodes: &program.nodes,
            instruction_bytes: program.isa.instruction_bytes(),
            labels: <_>::default(),
            scopes: Vec::new(),
            addresses: <_>::default(),
        };
        for label in &program.labels {
            places.labels.entry(&label.name).or_default().push(label.node);
            if !is_local(&label.name, program.mach_o) {
                places.scopes.push(label.node);
            }
        }
        for (index, node) in program.nodes.iter().enumerate() {
            if let Some(address) = node.address() {
                places.addresses.entry((node.section, address)).or_default().push(index);
            }
        }
        places
    }

    fn target(&self, from: usize, next: &[Option<usize>], previous: &[Option<usize>]) -> Option<usize> {
        let node = &self.nodes[from];
        let (Flow::Jump(target) | Flow::Branch(target) | Flow::Call(target)) = node.flow() else { return None };
        match *target {
            Target::Label(ref name) => self.label(name, from),
            Target::Address(address) => {
                let target = self.nearest(self.addresses.get(&(node.section, address))?, from)?;
                // In an object that is not linked yet, a jump to another function has an offset of zero.
                let is_long = node.address().is_some_and(|own| address.wrapping_sub(own) > 4);
                let unlinked = target == from || Some(target) == next[from] && is_long;
                let relocated = node.listed.as_ref().is_some_and(|listed| listed.relocation.is_some());
                (!unlinked && !relocated).then_some(target)
            }
            Target::Relative(mut distance) => {
                let length = |index: usize| match self.nodes[index].statement.instruction.code.len() {
                    0 => self.instruction_bytes,
                    bytes => Some(bytes as i64),
                };
                let (mut at, backward) = (from, distance < 0);
                for _ in 0..MAX_RELATIVE_STEPS {
                    if distance == 0 {
                        return Some(at);
                    } else if backward {
                        at = previous[at]?;
                        distance += length(at)?;
                    } else {
                        distance -= length(at)?;
                        at = next[at]?;
                    }
                }
                None
            }
            Target::Indirect => None,
        }
    }

    fn label(&self, name: &str, from: usize) -> Option<usize> {
        if let Some(definitions) = self.labels.get(name.trim_matches('"')) {
            return self.nearest(definitions, from);
        }
        let number = name.strip_suffix(['b', 'f', 'B', 'F']).filter(|number| number.parse::<u64>().is_ok())?;
        let definitions = self.labels.get(number)?;
        let after = definitions.partition_point(|&node| node <= from);
        definitions.get(if name.ends_with(['b', 'B']) { after.checked_sub(1)? } else { after }).copied()
    }

    /// Pasted snippets repeat their labels: take the last one so far, unless another function has begun since.
    fn nearest(&self, definitions: &[usize], from: usize) -> Option<usize> {
        let (before, after) = definitions.split_at(definitions.partition_point(|&node| node <= from));
        let scope = |node: usize| self.scopes.partition_point(|&start| start <= node);
        let in_scope = before.last().filter(|&&node| after.is_empty() || scope(node) == scope(from));
        in_scope.or(after.first()).copied()
    }
}
