//! A rewrite in the making: edits to a loop's body, code for around it, and what they assume.
//!
//! The new body is a row of slots, one for each instruction of each copy of the old body. A slot holds the old
//! instruction until something else is put there, which may be several instructions or none. So an index of the graph
//! stays valid through any edit: in a loop of 5 instructions unrolled twice, instruction 3 is in the slots 3 and 8.

use std::ops::Range;
use std::rc::Rc;

use super::conditions::{Assumption, Fact, GiveUp};
use super::context::Context;
use super::graph::{Edge, Via};
use super::guard::Condition;
use crate::isa::{Arg, Asm, Editor, Inexpressible, Locations, Opcode, Pool, Register, RegisterFile, Shape, Unreadable};
use crate::kernel::Statement;
use crate::units::Line;

/// Any time in the loop, or around it.
pub const THROUGHOUT: Range<usize> = 0..usize::MAX;

/// A draft's instructions, each with what the reader makes of it.
pub struct Code {
    pub guard: Vec<Statement>,
    pub before: Vec<Statement>,
    /// Its lines count from 1.
    pub body: Vec<Statement>,
    pub after: Vec<Statement>,
}

impl Code {
    pub fn all(&self) -> impl Iterator<Item = &Statement> {
        self.guard.iter().chain(&self.before).chain(&self.body).chain(&self.after)
    }
}

#[derive(Clone)]
pub struct Draft<'a> {
    pub context: &'a Context<'a>,
    /// What replaces the instruction in each slot, if anything does.
    slots: Vec<Option<Rc<[Statement]>>>,
    /// See `guard/`. It is empty if there is none.
    pub guard: Vec<Asm>,
    pub before: Vec<Asm>,
    pub after: Vec<Asm>,
    /// How many of the old iterations a new one does.
    pub iterations: usize,
    /// The instructions that the advice is about.
    pub subject: Vec<usize>,
    pub assumes: Vec<Assumption>,
    pub changes_rounding: bool,
    /// The reasons for `assumes`. A guard drops an assumption if it tests all the conditions behind it.
    pub conditions: Vec<Condition>,
    /// How many of the old iterations `before` and `after` do between them.
    pub extra_iterations: usize,
    /// The order of the body was chosen for the cycles in which its instructions issue.
    pub is_scheduled: bool,
    /// `after` clears the upper lanes of every vector register.
    pub clears_upper_lanes: bool,
    /// The values for the placeholders of the rule's message.
    pub facts: Vec<Fact>,
    /// Registers that end the loop with another value than they did.
    pub discarded: Vec<Register>,
    /// Registers that other code needs, which `before` saves and `after` restores.
    pub restored: Locations,
    /// Registers that the loop did not use, each with the slots between which it is now needed.
    pub borrowed: Vec<(Register, Range<usize>)>,
    /// Invariant instructions that `before` computes, each with the register that it leaves the value in.
    pub hoisted: Vec<(usize, Register)>,
}

impl<'a> Draft<'a> {
    pub fn new(context: &'a Context<'a>) -> Self {
        Self::with_copies(context, 1)
    }

    pub fn with_copies(context: &'a Context<'a>, copies: usize) -> Self {
        Self {
            context,
            slots: vec![None; copies * context.graph.body.len()],
            guard: Vec::new(),
            before: Vec::new(),
            after: Vec::new(),
            iterations: copies,
            subject: Vec::new(),
            assumes: Vec::new(),
            changes_rounding: false,
            conditions: Vec::new(),
            extra_iterations: 0,
            is_scheduled: false,
            clears_upper_lanes: false,
            facts: Vec::new(),
            discarded: Vec::new(),
            restored: Locations::NONE,
            borrowed: Vec::new(),
            hoisted: Vec::new(),
        }
    }

    /// Keeps the changes that `change` makes only if it succeeds.
    pub fn attempt<T>(&mut self, change: impl FnOnce(&mut Self) -> Result<T, GiveUp>) -> Result<T, GiveUp> {
        let mut changed = self.clone();
        let result = change(&mut changed)?;
        *self = changed;
        Ok(result)
    }

    /// The index in the old body of the instruction that `slot` started with.
    fn index_of(&self, slot: usize) -> usize {
        slot % self.context.graph.body.len()
    }

    pub fn at(&self, slot: usize) -> &[Statement] {
        match &self.slots[slot] {
            Some(statements) => statements,
            None => std::slice::from_ref(&self.context.graph.body[self.index_of(slot)]),
        }
    }

    pub fn is_edited(&self, slot: usize) -> bool {
        self.slots[slot].is_some()
    }

    /// The graph describes the old instruction, so most rewrites must leave alone what another has changed.
    pub fn expect_unedited(&self, slot: usize) -> Result<(), GiveUp> {
        if self.is_edited(slot) { Err(GiveUp::AlreadyEdited) } else { Ok(()) }
    }

    /// Each statement of the new body with its slot.
    pub fn statements(&self) -> impl Iterator<Item = (usize, &Statement)> {
        (0..self.slots.len()).flat_map(|slot| self.at(slot).iter().map(move |statement| (slot, statement)))
    }

    pub fn is_guarded(&self) -> bool {
        !self.guard.is_empty()
    }

    /// The slot in which the last copy of the body starts.
    pub fn last_copy(&self) -> usize {
        self.slots.len() - self.context.graph.body.len()
    }

    pub fn code(&self) -> Result<Code, Unreadable> {
        let mut body = Vec::new();
        for (index, (_, statement)) in self.statements().enumerate() {
            let line = Line::from_index(index);
            body.push(Statement {
                line,
                heat: None,
                source: None,
                origin: None,
                invocation: None,
                addresses: None,
                ..statement.clone()
            });
        }
        Ok(Code {
            guard: self.describe(0, self.guard.clone())?,
            before: self.describe(0, self.before.clone())?,
            body,
            after: self.describe(0, self.after.clone())?,
        })
    }

    /// `code` as statements that stand where `slot` does.
    fn describe(&self, slot: usize, code: Vec<Asm>) -> Result<Vec<Statement>, Unreadable> {
        let original = &self.context.graph.body[self.index_of(slot)];
        let mut statements = Vec::new();
        for mut asm in code {
            self.context.spell_address(&mut asm);
            let instruction = asm.describe()?.into();
            statements.push(Statement { text: asm.to_string(), instruction, ..original.clone() });
        }
        Ok(statements)
    }

    pub fn put(&mut self, slot: usize, statements: Vec<Statement>) {
        self.slots[slot] = Some(statements.into());
    }

    pub fn replace(&mut self, slot: usize, code: Vec<Asm>) -> Result<(), GiveUp> {
        self.put(slot, self.describe(slot, code)?);
        Ok(())
    }

    pub fn remove(&mut self, slot: usize) {
        self.put(slot, Vec::new());
    }

    pub fn prepend(&mut self, slot: usize, code: Vec<Asm>) -> Result<(), GiveUp> {
        let mut statements = self.describe(slot, code)?;
        statements.extend_from_slice(self.at(slot));
        self.put(slot, statements);
        Ok(())
    }

    /// The one instruction that is now in `slot`.
    pub fn editor(&self, slot: usize) -> Result<Editor<'_>, GiveUp> {
        match self.slots[slot].as_deref() {
            None => self.context.editor(self.index_of(slot)),
            Some([only]) => Ok(Editor::new(self.context.graph.isa, &only.text, &only.instruction)?),
            Some(_) => Err(GiveUp::AlreadyEdited),
        }
    }

    /// Changes the operands of the one instruction in `slot`.
    pub fn edit(
        &mut self,
        slot: usize,
        change: impl FnOnce(&mut Editor) -> Result<(), Inexpressible>,
    ) -> Result<(), GiveUp> {
        let mut editor = self.editor(slot)?;
        change(&mut editor)?;
        let new = self.describe(slot, vec![editor.finish()])?;
        // Other operands can make another instruction of the same mnemonic: `orr x0, x1, x1` is a move.
        if new[0].instruction.mnemonic != self.at(slot)[0].instruction.mnemonic {
            return Err(GiveUp::BecomesAnotherInstruction);
        }
        self.put(slot, new);
        Ok(())
    }

    /// Adds `bytes` to the address that the instruction in `slot` accesses.
    pub fn displace(&mut self, slot: usize, bytes: i64) -> Result<(), GiveUp> {
        let mut editor = self.editor(slot)?;
        editor.displace(bytes)?;
        self.replace(slot, vec![editor.finish()])
    }

    /// Puts `register` for the operand at `position`.
    pub fn substitute(&mut self, slot: usize, position: u8, register: Register, shape: Shape) -> Result<(), GiveUp> {
        let operand = self.context.selector.shaped(register, shape)?;
        self.edit(slot, |editor| editor.set(position, operand))
    }

    /// Makes the user on `edge` read `register` instead.
    pub fn redirect(&mut self, edge: &Edge, register: Register) -> Result<(), GiveUp> {
        let (Some(operand), Some(from)) = (edge.operand, edge.register) else {
            return Err(Inexpressible::ImplicitOperand.into());
        };
        let user = self.context.graph.instruction(edge.user);
        let is_written = match edge.via {
            Via::Address => !user.write_backs.is_empty(),
            _ => user.writes.iter().any(|write| write.operand == Some(operand)),
        };
        if is_written {
            return Err(Inexpressible::FixedRegister(from).into());
        }
        self.edit(edge.user, |editor| editor.rename(operand, from, register))
    }

    /// The instructions for `to = opcode(sources)`, in the loop's style.
    pub fn select(
        &self,
        opcode: Opcode,
        shape: Shape,
        to: impl Into<Arg>,
        sources: &[Arg],
    ) -> Result<Vec<Asm>, GiveUp> {
        Ok(self.context.selector.select(opcode, shape, &to.into(), sources)?)
    }

    pub fn copy(&self, shape: Shape, to: impl Into<Arg>, from: impl Into<Arg>) -> Result<Vec<Asm>, GiveUp> {
        Ok(self.context.selector.copy(shape, to, from)?)
    }

    /// A register that the loop does not use, for the slots in `during`.
    pub fn borrow(&mut self, shape: Shape, during: Range<usize>) -> Result<Register, GiveUp> {
        self.borrow_where(shape, during, |_| true)
    }

    /// One that is surely free if there is one, else one that is likely to be, which the rewrite then assumes.
    pub fn borrow_where(
        &mut self,
        shape: Shape,
        during: Range<usize>,
        suits: impl Fn(Register) -> bool,
    ) -> Result<Register, GiveUp> {
        let graph = self.context.graph;
        let needs_no_extension = |register| suits(register) && graph.isa.extension_for(register).is_none();
        let likely_needed = graph.read_after() | graph.isa.convention().returned();
        self.borrow_outside(graph.needed_after(), shape, during.clone(), needs_no_extension)
            .or_else(|_| self.borrow_outside(graph.needed_after(), shape, during.clone(), &suits))
            .or_else(|_| self.borrow_outside(likely_needed, shape, during, &suits))
    }

    /// A register that nothing can need.
    pub fn borrow_free(&mut self, shape: Shape, during: Range<usize>) -> Result<Register, GiveUp> {
        self.borrow_outside(self.context.graph.needed_after(), shape, during, |_| true)
    }

    fn borrow_outside(
        &mut self,
        needed: Locations,
        shape: Shape,
        during: Range<usize>,
        suits: impl Fn(Register) -> bool,
    ) -> Result<Register, GiveUp> {
        let graph = self.context.graph;
        let mut busy = needed | graph.isa.fixed_registers();
        for statement in graph.body {
            busy |= statement.instruction.touched();
        }
        for (register, other) in &self.borrowed {
            if other.start <= during.end && during.start <= other.end {
                busy |= (*register).into();
            }
        }
        let register = Pool::around(graph.isa, busy).take_where(shape, suits).map_err(|_| GiveUp::NoFreeRegister)?;
        self.borrowed.push((register, during));
        Ok(register)
    }

    /// Notes that the results of an instruction no longer reach their registers. It fails if something needs them there.
    pub fn discard(&mut self, index: usize) -> Result<(), GiveUp> {
        for write in &self.context.graph.instruction(index).writes {
            if write.register.file != RegisterFile::Flags {
                self.discard_one(index, write.register)?;
            }
        }
        Ok(())
    }

    pub fn discard_one(&mut self, index: usize, register: Register) -> Result<(), GiveUp> {
        let graph = self.context.graph;
        let escapes = graph.escaping(index).meets(register);
        if graph.diverging(index).meets(register) || escapes && graph.read_after().meets(register) {
            return Err(GiveUp::StillNeeded(register));
        }
        if escapes {
            self.discarded.push(register);
        }
        Ok(())
    }

    /// Whether `operand` of instruction `user` means the same after the slots in `between`.
    pub fn keeps(&self, operand: &Arg, user: usize, between: Range<usize>) -> bool {
        let needed: Locations = match operand {
            Arg::Register(register) => (*register).into(),
            Arg::Memory(_) => self.context.graph.instruction(user).address_registers().collect(),
            _ => return true,
        };
        let mut instructions = between.flat_map(|slot| self.at(slot)).map(|statement| &statement.instruction);
        !instructions.any(|other| other.outputs().meets(needed) || operand.is_memory() && other.stores())
    }

    /// Notes what must hold, and no guard can test.
    pub fn assume(&mut self, assumption: Assumption) {
        self.require(Condition::Assumed(assumption));
    }

    /// Notes what must hold. It is an assumption until a guard tests it.
    pub fn require(&mut self, condition: Condition) {
        /// No guard is written for so many, and a long loop has a condition for each pair of accesses.
        const MAX_CONDITIONS: usize = 1024;
        let assumption = condition.assumption();
        let condition =
            if self.conditions.len() < MAX_CONDITIONS { condition } else { Condition::Assumed(assumption.clone()) };
        if !self.conditions.iter().rev().any(|known| *known == condition) {
            self.conditions.push(condition);
        }
        if !self.assumes.contains(&assumption) {
            self.assumes.push(assumption);
        }
    }
}
