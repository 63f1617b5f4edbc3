//! What a rewrite may look at: the old loop, its prediction, and its instructions as values.

use super::conditions::{GiveUp, Obstacle, Refusal};
use super::graph::Graph;
use crate::isa::{Arg, Asm, Editor, Flow, Inexpressible, Operation, Register, Selector, Shape, Syntax};
use crate::prediction::Prediction;

/// Longer loops are matched, but not rewritten.
const MAX_REWRITTEN: usize = 1000;

pub struct Context<'a> {
    pub graph: &'a Graph<'a>,
    pub prediction: &'a Prediction,
    /// It selects new instructions in the loop's own syntax and style.
    pub selector: Selector,
    /// Why no rewrite of the loop could be put into its file, if none could.
    pub misplaced: Option<Refusal>,
    editors: Vec<Result<Editor<'a>, Inexpressible>>,
}

impl<'a> Context<'a> {
    pub fn new(graph: &'a Graph<'a>, prediction: &'a Prediction) -> Result<Self, Obstacle> {
        let body = graph.body;
        if body.len() > MAX_REWRITTEN {
            return Err(Obstacle::TooLong(MAX_REWRITTEN));
        }
        if let Some(call) = body.iter().find(|statement| matches!(statement.instruction.flow, Flow::Call(_))) {
            return Err(Obstacle::Call(call.line));
        }
        if let Some(unknown) = body.iter().find(|statement| statement.instruction.guessed) {
            return Err(Obstacle::UnknownInstruction(unknown.line));
        }
        if !prediction.missing_extensions().is_empty() {
            return Err(Obstacle::CannotRun);
        }
        let selector = Selector::like(syntax_of(graph)?, body.iter().map(|statement| &*statement.instruction));
        let editors = body.iter().map(|it| Editor::new(graph.isa, &it.text, &it.instruction)).collect();
        Ok(Self { graph, prediction, selector, misplaced: None, editors })
    }

    /// A copy of an instruction to edit.
    pub fn editor(&self, index: usize) -> Result<Editor<'a>, GiveUp> {
        Ok(self.editors[index].clone()?)
    }

    /// Spells an address that the old loop has too as it does.
    pub fn spell_address(&self, asm: &mut Asm) {
        for editor in self.editors.iter().flatten() {
            if asm.memory().is_none() || asm.spell_address_like(editor.asm()) {
                return;
            }
        }
    }

    pub fn operation(&self, index: usize) -> Result<&'a Operation, GiveUp> {
        self.graph.operation(index).ok_or(GiveUp::Unsuitable)
    }

    pub fn shape(&self, index: usize) -> Result<Shape, GiveUp> {
        self.graph.shape(index).ok_or(GiveUp::Unsuitable)
    }

    /// An instruction's one result besides flags and an advanced address.
    pub fn result(&self, index: usize) -> Result<Register, GiveUp> {
        self.graph.result(index).ok_or(GiveUp::Unsuitable)
    }

    /// The destination and the sources of an operation that has only plain operands.
    pub fn operands(&self, index: usize) -> Result<(Arg, Vec<Arg>), GiveUp> {
        self.operands_in(index, &self.editor(index)?)
    }

    /// The same from `edited`, which differs from that instruction only in its operands.
    pub fn operands_in(&self, index: usize, edited: &Editor) -> Result<(Arg, Vec<Arg>), GiveUp> {
        let operation = self.operation(index)?;
        self.expect_unmasked(index)?;
        let destination = edited.plain(operation.destination.ok_or(Inexpressible::ImplicitOperand)?)?;
        let sources: Result<_, _> = operation.sources.iter().map(|&position| edited.plain(position)).collect();
        Ok((destination, sources?))
    }

    pub fn expect_unmasked(&self, index: usize) -> Result<(), GiveUp> {
        if self.graph.instruction(index).is_masked() { Err(GiveUp::Masked) } else { Ok(()) }
    }

    pub fn expect_dead_flags(&self, index: usize) -> Result<(), GiveUp> {
        if self.graph.sets_live_flags(index) { Err(GiveUp::FlagsNeeded) } else { Ok(()) }
    }

    /// Fails if control can leave the path before the instruction, which may be what keeps it from faulting.
    pub fn expect_always_run(&self, index: usize) -> Result<(), GiveUp> {
        if index < self.first_branch() { Ok(()) } else { Err(GiveUp::Branches) }
    }

    /// Fails if any instruction but the last is a branch.
    pub fn expect_straight(&self) -> Result<(), GiveUp> {
        if self.first_branch() + 1 >= self.graph.body.len() { Ok(()) } else { Err(GiveUp::Branches) }
    }

    /// How many instructions run before control can first leave the path.
    fn first_branch(&self) -> usize {
        let body = self.graph.body;
        body.iter().position(|statement| statement.instruction.flow != Flow::Next).unwrap_or(body.len())
    }

    /// Whether the loop writes no register of the instruction's address.
    pub fn has_fixed_address(&self, index: usize) -> bool {
        !self.graph.instruction(index).address_registers().any(|register| self.graph.written.meets(register))
    }
}

/// The one syntax in which the loop was read. Instructions that stand in it as data have none.
fn syntax_of(graph: &Graph) -> Result<Syntax, Obstacle> {
    let mut syntaxes = graph.body.iter().filter_map(|statement| statement.instruction.read_in);
    let syntax = syntaxes.next().unwrap_or(graph.isa.usual_syntax());
    if syntax == Syntax::AttBare || syntaxes.any(|other| other != syntax) {
        return Err(Obstacle::Syntax);
    }
    Ok(syntax)
}

/// The register that a plain operand is.
pub fn register_of(operand: &Arg) -> Result<Register, GiveUp> {
    operand.register().ok_or(GiveUp::Unsuitable)
}
