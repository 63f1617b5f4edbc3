//! The instructions to schedule, and what the code around them allows. Nothing here or below needs them to be a loop's.

use crate::isa::{Asm, Editor, Instruction, Isa, Locations};
use crate::kernel::Statement;

pub struct Block<'a> {
    pub isa: Isa,
    /// In their original order.
    pub statements: &'a [Statement],
    /// `None` for an instruction whose operands cannot be changed.
    pub editors: Vec<Option<Editor<'a>>>,
    /// The registers that must hold at the end what the original order leaves in them.
    pub live_out: Locations,
    /// The registers that it does not use and may overwrite.
    pub spare: Locations,
    /// How many iterations may be under way at once. With 1, instructions stay within their own.
    pub most_stages: i32,
    /// Another thread may be watching, so all accesses keep their order.
    pub is_observed: bool,
    /// Pairs of instructions whose accesses a test at run time shows to be apart, the lower index first.
    pub tested_apart: Vec<(usize, usize)>,
}

impl<'a> Block<'a> {
    /// A block that must leave every register as it was, and whose accesses keep their order.
    pub fn new(isa: Isa, statements: &'a [Statement]) -> Self {
        Self {
            isa,
            statements,
            editors: statements.iter().map(|it| Editor::new(isa, &it.text, &it.instruction).ok()).collect(),
            live_out: statements.iter().map(|statement| statement.instruction.outputs()).collect(),
            spare: Locations::NONE,
            most_stages: 1,
            is_observed: true,
            tested_apart: Vec::new(),
        }
    }

    pub fn len(&self) -> usize {
        self.statements.len()
    }

    pub fn instruction(&self, index: usize) -> &'a Instruction {
        &self.statements[index].instruction
    }

    pub fn instructions(&self) -> impl Iterator<Item = (usize, &'a Instruction)> + use<'a> {
        self.statements.iter().map(|statement| &*statement.instruction).enumerate()
    }

    pub fn asm(&self, index: usize) -> Option<&Asm> {
        self.editors[index].as_ref().map(Editor::asm)
    }

    pub fn is_pipelined(&self) -> bool {
        self.most_stages > 1
    }

    /// For each instruction, whether it must directly follow the one before, as in an `it` block.
    pub fn bound_to_previous(&self) -> Vec<bool> {
        let mut bound = vec![false; self.len()];
        for (index, instruction) in self.instructions() {
            let end = (index + 1 + self.isa.binds_next(instruction)).min(self.len());
            bound[index + 1..end].fill(true);
        }
        bound
    }
}
