//! Where new code can go in a loop whose own text must stay as it is.
//!
//! Such a loop has one way round it and one branch that can leave it. The seam is the place where that branch has just
//! decided to go on. Any number of whole iterations can be made there, wherever the loop is entered:
//!
//! ```text
//!       jmp  .L2                .L1:  cmpq ...
//! .L3:  <- the seam                   jge  .L4
//!       ...body...                    <- the seam
//! .L2:  cmpq ...                      ...body...
//!       jl   .L3                      jmp  .L1
//! ```

use crate::isa::{Flow, Target};
use crate::kernel::cfg::path::Path;
use crate::kernel::cfg::{Cfg, NodeId};
use crate::kernel::program::Program;
use crate::units::Line;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Seam {
    /// The index in the loop's body of the branch that can leave it.
    pub branch: usize,
    pub branch_node: NodeId,
    /// The instruction after the seam.
    pub head_node: NodeId,
    /// If so the seam follows the branch. If not it follows the branch's label.
    pub leaves_when_taken: bool,
    /// The line of that branch or label.
    pub line: Line,
    /// How many bytes of the line come before the seam; `None` for all.
    pub column: Option<usize>,
    /// The label's line has no earlier instruction.
    pub(super) starts_line: bool,
    /// The line of the branch has no later instruction.
    pub(super) branch_ends_line: bool,
    /// A directive between the label and its instruction.
    pub(super) awkward_line: Option<Line>,
}

impl Seam {
    /// The same for the loop as read from the seam, which has `length` instructions.
    pub fn at_end(self, length: usize) -> Self {
        Self { branch: length - 1, leaves_when_taken: false, ..self }
    }

    pub(super) fn of(program: &Program, cfg: &Cfg, path: &Path) -> Option<Self> {
        let nodes: Vec<NodeId> = path.nodes().collect();
        let after = |index: usize| nodes[(index + 1) % nodes.len()];
        let mut branches = Vec::new();
        for (index, &node) in nodes.iter().enumerate() {
            match program.nodes[node].flow() {
                _ if !cfg.successors(node).contains(&after(index)) => return None,
                Flow::Next | Flow::Jump(Target::Label(_)) => {}
                Flow::Branch(Target::Label(label)) => branches.push((index, label)),
                _ => return None,
            }
        }
        let [(branch, name)] = branches[..] else { return None };
        let (node, head) = (nodes[branch], after(branch));
        let leaves = cfg.successors(node).iter().filter(|to| nodes.contains(to)).count() == 1;
        if !leaves {
            return None;
        }

        let line = |node: NodeId| program.nodes[node].statement.outer_line();
        let mut seam = Self {
            branch,
            branch_node: node,
            head_node: head,
            leaves_when_taken: head == node.following(),
            line: line(node),
            column: None,
            starts_line: false,
            branch_ends_line: node.following() == NodeId::new(program.nodes.len())
                || line(node.following()) > line(node),
            awkward_line: None,
        };
        if !seam.leaves_when_taken {
            let is_numeric = name.starts_with(|letter: char| letter.is_ascii_digit());
            let name = if is_numeric { name.trim_end_matches(['b', 'f']) } else { name.trim_matches('"') };
            let later = &program.labels[program.labels.partition_point(|label| label.node < head)..];
            let label =
                later.iter().take_while(|label| label.node == head).filter(|label| label.name == name).last()?;
            seam.line = label.line?;
            seam.starts_line = head.preceding().is_none_or(|before| line(before) < seam.line);
            seam.awkward_line = program.notes.awkward_line(seam.line, line(head));
        }
        Some(seam)
    }
}
