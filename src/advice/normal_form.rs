//! A loop in the form that rewrites expect: numbers for its constants, no jumps, and its one branch at the end.
//!
//! A loop with its test at the top is read from its [`Seam`](crate::kernel::Seam), where the new code will go:
//!
//! ```text
//! .L1:  cmpq %rsi, %rax                addq $8, %rax
//!       jge  .L4           becomes     cmpq %rsi, %rax
//!       addq $STEP, %rax               jl   .L1
//!       jmp  .L1
//! ```

use std::borrow::Cow;

use super::{Advised, Outcome, Rewrite};
use crate::isa::{Asm, Flow, Isa, Relation, Selector};
use crate::kernel::{Loop, Seam, Statement};

pub struct NormalForm {
    pub source: Loop,
    /// For each of its instructions, the index in the loop as it was.
    old_indices: Vec<usize>,
}

impl NormalForm {
    /// `None` if the loop has that form already, or cannot be given it.
    pub fn of(isa: Isa, old: &Loop) -> Option<Self> {
        let has_constants = old.body.iter().any(|statement| statement.with_numbers.is_some());
        let mut normal = match rotated(isa, old) {
            Some(rotated) => rotated,
            None if has_constants => Self { source: old.clone(), old_indices: (0..old.body.len()).collect() },
            None => return None,
        };
        for statement in &mut normal.source.body {
            if let Some(text) = statement.with_numbers.take() {
                statement.text = text.into();
            }
        }
        Some(normal)
    }

    /// Makes advice for this form point at the instructions of the loop as it was.
    pub fn restated(&self, mut advised: Advised) -> Advised {
        let mut lists: Vec<&mut Vec<usize>> = advised.advice.iter_mut().map(|it| &mut it.instructions).collect();
        for (_, outcome) in &mut advised.outcomes {
            if let Outcome::Takes { subject, .. } = outcome {
                lists.push(subject);
            }
        }
        for indices in lists {
            *indices = indices.iter().map(|&index| self.old_indices[index]).collect();
            indices.sort_unstable();
        }
        advised
    }
}

impl Rewrite {
    /// The loop `old` in the form that its rewrites replace.
    pub fn original(isa: Isa, old: &Loop) -> Cow<'_, Loop> {
        NormalForm::of(isa, old).map_or(Cow::Borrowed(old), |normal| Cow::Owned(normal.source))
    }
}

/// Whether the loop runs straight from its seam to its branch.
pub fn starts_at_seam(source: &Loop) -> bool {
    let Some(seam) = source.borders.and_then(|borders| borders.seam) else { return false };
    let jumps = source.body.iter().any(|statement| matches!(statement.instruction.flow, Flow::Jump(_)));
    seam.branch + 1 == source.body.len() && !seam.leaves_when_taken && !jumps
}

fn rotated(isa: Isa, old: &Loop) -> Option<NormalForm> {
    let seam = old.borders?.seam?;
    if starts_at_seam(old) {
        return None;
    }
    // On 32-bit Arm, an `it` would have to change with the branch that it governs.
    let is_governed = |jump: usize| (0..jump).any(|index| index + old.body[index].instruction.governed() >= jump);
    if (0..old.body.len()).any(|index| old.body[index].instruction.flow != Flow::Next && is_governed(index)) {
        return None;
    }
    let order = (seam.branch + 1..old.body.len()).chain(0..=seam.branch);
    let old_indices: Vec<usize> =
        order.filter(|&index| !matches!(old.body[index].instruction.flow, Flow::Jump(_))).collect();
    let mut source = old.clone();
    source.body = old_indices.iter().map(|&index| old.body[index].clone()).collect();
    if seam.leaves_when_taken {
        let branch = source.body.last_mut()?;
        *branch = inverted(isa, branch, &old.label)?;
    }
    if seam.branch + 1 < old.body.len() {
        source.approach = old.approach.followed_by(&old.body[..seam.branch]);
    }
    source.assumed_path = None;
    source.borders.as_mut()?.seam = Some(Seam::at_end(seam, old_indices.len()));
    let continuation = source.continuation.as_mut()?;
    (continuation.first, continuation.last) = (seam.head_node, seam.branch_node);
    Some(NormalForm { source, old_indices })
}

/// A branch to `top` that is taken whenever `branch` is not.
fn inverted(isa: Isa, branch: &Statement, top: &str) -> Option<Statement> {
    let relation = Relation::of_branch(isa, &branch.instruction)?;
    let selector = Selector::like(branch.instruction.syntax(isa), std::iter::empty());
    let is_name = top.starts_with(|letter: char| !letter.is_ascii_digit()) && !top.contains([' ', ':']);
    let asm: Asm = selector.branch(relation.negated(), if is_name { top } else { ".Ltop" });
    Some(Statement { text: asm.to_string(), instruction: asm.describe().ok()?.into(), taken: true, ..branch.clone() })
}
