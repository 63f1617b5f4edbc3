//! A serial sum as a balanced tree, with the operand that comes last joined last.
//!
//! `(((s + a) + b) + c) + d`, where `s` is on the slowest chain, becomes `((a + b) + (c + d)) + s`. The additions of the
//! old sum are its steps, and their other operands are its leaves.
//!
//! Each leaf is taken at its old step, since only there is it sure to be in its register. Partial results of equal depth
//! are joined at once, as the digits of a binary counter carry.

use std::ops::Range;

use super::reductions::note_reordering;
use super::{Attempts, at_each};
use crate::advice::conditions::{Fact, GiveUp};
use crate::advice::context::Context;
use crate::advice::draft::Draft;
use crate::advice::graph::{Edge, Graph, Node, Via};
use crate::isa::{Arg, Asm, Inexpressible, Operation, Register};

pub fn drafts<'a>(context: &'a Context<'a>, matched: &[usize]) -> Attempts<'a> {
    let graph = context.graph;
    if let Err(reason) = context.expect_straight() {
        return vec![Err(reason)];
    }
    let is_root = |&index: &usize| !graph.only_use(index).is_some_and(|edge| nests(graph, edge));
    let roots: Vec<usize> = matched.iter().copied().filter(is_root).collect();
    vec![at_each(context, &roots, balance)]
}

/// Whether `edge` joins two steps of one sum.
fn nests(graph: &Graph, edge: &Edge) -> bool {
    let Node::Instruction(inner) = edge.from else { return false };
    let (Some(first), Some(second)) = (graph.operation(inner), graph.operation(edge.user)) else { return false };
    let are_alike = first.opcode == second.opcode && first.shape == second.shape;
    let are_pure = graph.instruction(inner).is_pure() && graph.instruction(edge.user).is_pure();
    are_alike && are_pure && !edge.carried && !edge.is_flags() && graph.only_use(inner) == Some(edge)
}

fn operands<'g>(graph: &'g Graph, step: usize) -> impl Iterator<Item = &'g Edge> {
    graph.arguments(Node::Instruction(step)).iter().filter(|edge| edge.via == Via::Data).take(2)
}

fn leaves<'g>(graph: &'g Graph, step: usize) -> Vec<&'g Edge> {
    operands(graph, step).filter(|edge| !nests(graph, edge)).collect()
}

/// The steps of the sum that ends at `root`, in the order that they run.
fn steps(graph: &Graph, root: usize) -> Vec<usize> {
    let mut steps = Vec::new();
    let mut pending = vec![root];
    while let Some(step) = pending.pop() {
        let inner = operands(graph, step).filter(|edge| nests(graph, edge));
        pending.extend(inner.filter_map(|edge| edge.from.instruction()));
        steps.push(step);
    }
    steps.sort_unstable();
    steps
}

fn balance(draft: &mut Draft, root: usize) -> Result<(), GiveUp> {
    let (context, graph) = (draft.context, draft.context.graph);
    let operation = context.operation(root)?;
    if !operation.opcode.is_associative() || operation.shape.bits < 32 || !graph.instruction(root).is_pure() {
        return Err(GiveUp::Unsuitable);
    }
    let steps = steps(graph, root);
    let is_late = |edge: &&Edge| {
        edge.from.instruction().is_some_and(|from| graph.is_critical(from) && graph.is_critical(edge.user))
    };
    let late_edge = steps.iter().flat_map(|&step| leaves(graph, step)).find(is_late);
    if steps.len() + usize::from(late_edge.is_some()) < 3 {
        return Err(GiveUp::Pointless);
    }
    for &step in &steps {
        draft.expect_unedited(step)?;
        context.expect_dead_flags(step)?;
        if step != root {
            draft.discard(step)?;
        }
        draft.remove(step);
    }

    let mut tree = Tree { draft, operation, during: steps[0]..root, spare: Vec::new(), code: Vec::new() };
    let mut stack: Vec<Partial> = Vec::new();
    let mut late = None;
    for (number, &step) in steps.iter().enumerate() {
        let (destination, _) = context.operands(step)?;
        for edge in leaves(graph, step) {
            let value = context.editor(step)?.plain(edge.operand.ok_or(Inexpressible::ImplicitOperand)?)?;
            let leaf = Partial { value, depth: 0, origin: Some(step) };
            if late_edge == Some(edge) {
                late = Some(leaf);
            } else {
                stack.push(leaf);
            }
            while step != root && matches!(&stack[..], [.., a, b] if a.depth == b.depth) {
                tree.join_top(&mut stack, None)?;
            }
        }
        if let Some(&next) = steps.get(number + 1) {
            for partial in stack.iter_mut().chain(&mut late) {
                tree.secure(partial, step..next)?;
            }
        } else {
            if let Some(late) = late.take() {
                stack.insert(0, late);
            }
            while stack.len() > 2 {
                tree.join_top(&mut stack, None)?;
            }
            tree.join_top(&mut stack, Some(destination))?;
        }
        tree.draft.replace(step, std::mem::take(&mut tree.code))?;
    }
    note_reordering(draft, operation.opcode, operation.shape);
    draft.facts.push(Fact::Operation(operation.opcode));
    draft.subject.extend(steps);
    Ok(())
}

/// A leaf, or the sum of several.
struct Partial {
    value: Arg,
    depth: u32,
    /// The step that had it as an operand, while it is not in a borrowed register.
    origin: Option<usize>,
}

struct Tree<'d, 'a> {
    draft: &'d mut Draft<'a>,
    operation: &'a Operation,
    /// The slots for which registers are borrowed.
    during: Range<usize>,
    /// Borrowed registers whose partial results have been joined.
    spare: Vec<Register>,
    /// The instructions for the current step.
    code: Vec<Asm>,
}

impl Tree<'_, '_> {
    fn register(&mut self) -> Result<Arg, GiveUp> {
        match self.spare.pop() {
            Some(register) => Ok(register.into()),
            None => Ok(self.draft.borrow(self.operation.shape, self.during.clone())?.into()),
        }
    }

    /// Joins the two partial results on top of `stack`, in `to` if that is given.
    fn join_top(&mut self, stack: &mut Vec<Partial>, to: Option<Arg>) -> Result<(), GiveUp> {
        let (Some(a), Some(b)) = (stack.pop(), stack.pop()) else { return Err(GiveUp::Unsuitable) };
        let depth = a.depth.max(b.depth) + 1;
        // Borrowed registers come first, then other registers, memory and numbers.
        let mut both = [a, b];
        both.sort_by_key(|it| (it.origin.is_some(), it.value.register().is_none(), !it.value.is_memory()));
        let mut borrowed = both.iter().filter(|it| it.origin.is_none()).map(|it| it.value.clone());
        let to = match to.or_else(|| borrowed.next()) {
            Some(to) => to,
            None => self.register()?,
        };
        self.spare.extend(borrowed.filter_map(|value| value.register()));
        // On x86 the first source supplies the upper lanes, which the destination then keeps.
        if both[1].value.is(&to) {
            both.swap(0, 1);
        }
        let sources = both.map(|partial| partial.value);
        self.code.extend(self.draft.select(self.operation.opcode, self.operation.shape, &to, &sources)?);
        stack.push(Partial { value: to, depth, origin: None });
        Ok(())
    }

    /// Copies a leaf that would not last through the slots in `between`.
    fn secure(&mut self, partial: &mut Partial, between: Range<usize>) -> Result<(), GiveUp> {
        if partial.origin.is_some_and(|user| !self.draft.keeps(&partial.value, user, between)) {
            let copy = self.register()?;
            self.code.extend(self.draft.copy(self.operation.shape, &copy, &partial.value)?);
            partial.value = copy;
            partial.origin = None;
        }
        Ok(())
    }
}
