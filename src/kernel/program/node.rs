//! The parts of a program: its nodes, and the labels and jump tables that refer to them.

use smallvec::SmallVec;

use crate::diagnostic::Diagnostic;
use crate::isa::{Flow, Idiom, Target};
use crate::kernel::Statement;
use crate::kernel::cfg::NodeId;
use crate::kernel::item::Listed;
use crate::kernel::sections::Section;
use crate::units::{Line, Name};

/// An instruction, or data among instructions.
pub struct Node<'a> {
    pub statement: Statement,
    pub section: Section,
    pub listed: Option<Box<Listed<'a>>>,
    /// For a data directive, its bytes, or none if they are not all known.
    pub data: Option<SmallVec<[u8; 8]>>,
    /// What to tell the user if it is analysed.
    pub problem: Option<Box<Diagnostic>>,
}

pub struct Label {
    pub name: Name,
    /// The first node after it in its section.
    pub node: NodeId,
    /// A listing's heading says that a function starts here.
    pub heading: bool,
    /// `None` if it is only another name for a label.
    pub line: Option<Line>,
}

/// Data that lists labels, as the jump table of a `switch` does.
pub struct Table {
    pub name: Name,
    /// It stands just before this node.
    pub before: NodeId,
    pub entries: Vec<Name>,
}

impl Node<'_> {
    /// Whether it is surely an instruction, though perhaps not one that the tables list.
    pub fn is_recognised(&self) -> bool {
        let instruction = &self.statement.instruction;
        !instruction.guessed || !instruction.reads.is_empty() || !instruction.writes.is_empty()
    }

    /// Whether it is a no-op or data.
    pub fn is_padding(&self) -> bool {
        self.statement.instruction.idiom == Some(Idiom::Nop) || self.data.is_some()
    }

    pub fn flow(&self) -> &Flow {
        &self.statement.instruction.flow
    }

    /// Where a jump or branch goes.
    pub fn target(&self) -> Option<&Target> {
        match self.flow() {
            Flow::Jump(target) | Flow::Branch(target) => Some(target),
            _ => None,
        }
    }

    pub fn address(&self) -> Option<u64> {
        self.listed.as_ref()?.address
    }

    /// What a listing calls the target of this jump or call.
    pub fn listed_target(&self) -> Option<&str> {
        let listed = self.listed.as_ref()?;
        listed.relocation.as_ref().map(|relocation| relocation.symbol).or(listed.target)
    }
}
