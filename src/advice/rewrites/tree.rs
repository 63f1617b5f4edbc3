//! A serial sum as a balanced tree, with the operand that comes last joined last.
//!
//! Each operand is taken where it was before, since only there is it sure to be in its register. Partial results of
//! equal depth are joined at once, as the digits of a binary counter carry.

use std::ops::Range;

use super::at_each;
use super::reductions::reordered;
use crate::advice::draft::{Context, Draft};
use crate::advice::graph::{Edge, Graph, Node, Via};
use crate::isa::{Arg, Operation, Register, Verb};

pub fn drafts<'a>(context: &'a Context<'a>, matched: &[usize]) -> Vec<Draft<'a>> {
    let graph = context.graph;
    let is_root = |&index: &usize| !graph.only_use(index).is_some_and(|edge| nests(graph, edge));
    let roots: Vec<usize> = matched.iter().copied().filter(is_root).collect();
    at_each(context, &roots, balance).filter(|_| context.is_straight()).into_iter().collect()
}

/// Whether `edge` joins two steps of one sum.
fn nests(graph: &Graph, edge: &Edge) -> bool {
    let kind =
        |index| graph.operation(index).filter(|_| graph.instruction(index).is_pure()).map(|it| (it.verb, it.shape));
    let is_step =
        |inner| graph.only_use(inner) == Some(edge) && kind(inner).is_some() && kind(inner) == kind(edge.user);
    !edge.carried && !edge.is_flags() && edge.from.instruction().is_some_and(is_step)
}

struct Partial {
    value: Arg,
    depth: u32,
    /// The instruction that had it as an operand, while it is not in a register of ours.
    origin: Option<usize>,
}

struct Builder<'d, 'a> {
    draft: &'d mut Draft<'a>,
    operation: &'a Operation,
    during: Range<usize>,
    spare: Vec<Register>,
    lines: Vec<String>,
}

impl Builder<'_, '_> {
    fn register(&mut self) -> Option<Arg> {
        self.spare.pop().or_else(|| self.draft.borrow(self.operation.shape, self.during.clone())).map(Arg::from)
    }

    fn emit(&mut self, verb: Verb, to: &Arg, sources: &[Arg]) -> Option<()> {
        self.lines.extend(self.draft.write(verb, self.operation.shape, to.clone(), sources)?);
        Some(())
    }

    fn join(&mut self, a: Partial, b: Partial, to: Option<Arg>) -> Option<Partial> {
        let depth = a.depth.max(b.depth) + 1;
        let mut both = [a, b];
        both.sort_by_key(|it| (it.origin.is_some(), it.value.register().is_none(), !it.value.is_memory()));
        let mut ours = both.iter().filter(|it| it.origin.is_none()).map(|it| it.value.clone());
        let to = to.or_else(|| ours.next()).or_else(|| self.register())?;
        self.spare.extend(ours.filter_map(|it| it.register()));
        // On x86 the first source supplies the upper lanes, which the destination then keeps.
        if both[1].value.is(&to) {
            both.swap(0, 1);
        }
        self.emit(self.operation.verb, &to, &both.map(|it| it.value))?;
        Some(Partial { value: to, depth, origin: None })
    }

    /// Copies an operand that would not last through `between`.
    fn secure(&mut self, partial: &mut Partial, between: Range<usize>) -> Option<()> {
        if partial.origin.is_some_and(|user| !self.draft.keeps(&partial.value, user, between)) {
            let copy = self.register()?;
            self.emit(Verb::Move, &copy, std::slice::from_ref(&partial.value))?;
            (partial.value, partial.origin) = (copy, None);
        }
        Some(())
    }
}

fn balance(draft: &mut Draft, root: usize) -> Option<()> {
    let (context, graph) = (draft.context, draft.context.graph);
    let operands = |index| graph.arguments(Node::Instruction(index)).iter().filter(|it| it.via == Via::Data).take(2);
    let (mut steps, mut pending) = (Vec::new(), vec![root]);
    while let Some(index) = pending.pop() {
        pending.extend(operands(index).filter(|edge| nests(graph, edge)).filter_map(|edge| edge.from.instruction()));
        steps.push(index);
    }
    steps.sort_unstable();
    let leaves = |index| operands(index).filter(|edge| !nests(graph, edge));
    let is_late = |edge: &&Edge| {
        edge.from.instruction().is_some_and(|from| graph.is_critical(from) && graph.is_critical(edge.user))
    };
    let late_edge = steps.iter().flat_map(|&index| leaves(index)).find(is_late);
    (steps.len() + usize::from(late_edge.is_some()) >= 3).then_some(())?;
    for &index in &steps {
        (!draft.is_edited(index) && !graph.sets_live_flags(index) && graph.instruction(index).is_pure())
            .then_some(())?;
        if index != root {
            draft.discard(index)?;
        }
        draft.remove(index);
    }

    let operation = graph.operation(root).filter(|it| it.verb.is_associative() && it.shape.bits >= 32)?;
    let mut builder = Builder { draft, operation, during: steps[0]..root, spare: Vec::new(), lines: Vec::new() };
    let (mut stack, mut late): (Vec<Partial>, _) = (Vec::new(), None);
    for (number, &index) in steps.iter().enumerate() {
        let (destination, _) = context.operands(index)?;
        for edge in leaves(index) {
            let leaf = Partial { value: context.phrase(index)?.arg(edge.operand?)?, depth: 0, origin: Some(index) };
            if late_edge == Some(edge) {
                late = Some(leaf)
            } else {
                stack.push(leaf)
            }
            while index != root && matches!(&stack[..], [.., a, b] if a.depth == b.depth) {
                let joined = builder.join(stack.pop()?, stack.pop()?, None)?;
                stack.push(joined);
            }
        }
        if let Some(&next) = steps.get(number + 1) {
            stack.iter_mut().chain(&mut late).try_for_each(|partial| builder.secure(partial, index..next))?;
        } else {
            stack.splice(0..0, late.take());
            while stack.len() > 1 {
                let to = (stack.len() == 2).then(|| destination.clone());
                let joined = builder.join(stack.pop()?, stack.pop()?, to)?;
                stack.push(joined);
            }
        }
        builder.draft.replace(index, std::mem::take(&mut builder.lines))?;
    }
    reordered(draft, operation.verb, operation.shape);
    let noun = [(Verb::Add, "sum"), (Verb::Mul, "product")].into_iter().find(|(verb, _)| *verb == operation.verb);
    draft.facts.push(("operation", noun.map_or("chain", |(_, noun)| noun).into()));
    draft.subject.extend(steps);
    Some(())
}
