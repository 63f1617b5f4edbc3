//! A rewrite in the making: edits to a loop's body, code for around it, and what they assume.

use std::ops::Range;
use std::rc::Rc;

use super::conditions::{Assumption, Refusal};
use super::graph::{Edge, Graph, Via};
use crate::isa::{Arg, Convention, Flow, Locations, Phrase, Register, RegisterFile, Shape, Verb, Writer};
use crate::kernel::Statement;
use crate::prediction::Prediction;
use crate::units::Line;

/// What a rule may look at.
pub struct Context<'a> {
    pub graph: &'a Graph<'a>,
    pub prediction: &'a Prediction,
    pub writer: Writer,
    /// Why no rewrite of the loop could be put into its file, if none could.
    pub misplaced: Option<Refusal>,
}

impl<'a> Context<'a> {
    pub fn phrase(&self, index: usize) -> Option<Phrase<'a>> {
        let Statement { text, instruction, .. } = &self.graph.body[index];
        Phrase::new(self.writer.syntax, text, instruction)
    }

    /// The destination and the sources of an operation that has only plain operands.
    pub fn operands(&self, index: usize) -> Option<(Arg, Vec<Arg>)> {
        self.operands_in(index, &self.graph.body[index])
    }

    /// The same from `edited`, which differs from that instruction only in its operands.
    pub fn operands_in(&self, index: usize, edited: &Statement) -> Option<(Arg, Vec<Arg>)> {
        let operation = self.graph.operation(index).filter(|_| !self.graph.instruction(index).is_masked())?;
        let phrase = Phrase::new(self.writer.syntax, &edited.text, &edited.instruction)?;
        let sources = operation.sources.iter().map(|&position| phrase.arg(position)).collect::<Option<_>>()?;
        Some((phrase.arg(operation.destination?)?, sources))
    }

    /// How many instructions run before control can first leave the path.
    pub fn first_branch(&self) -> usize {
        let body = self.graph.body;
        body.iter().position(|statement| statement.instruction.flow != Flow::Next).unwrap_or(body.len())
    }

    /// Only its last instruction may be a branch.
    pub fn is_straight(&self) -> bool {
        self.first_branch() + 1 >= self.graph.body.len()
    }
}

/// Any time in the loop, or around it.
pub const THROUGHOUT: Range<usize> = 0..usize::MAX;

/// An invariant divisor that is in a register when the loop starts.
#[derive(Clone, Copy)]
pub struct Divisor {
    pub register: Register,
    pub shape: Shape,
    pub signed: bool,
}

/// A draft's instructions, read back from its text.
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
    /// One for each instruction of each copy of the body: what replaces it, if anything does.
    slots: Vec<Option<Rc<[Statement]>>>,
    /// See `guard.rs`. Empty if there is none.
    pub guard: Vec<String>,
    pub before: Vec<String>,
    pub after: Vec<String>,
    /// How many of the old iterations a new one does.
    pub iterations: usize,
    /// The instructions that the advice is about.
    pub subject: Vec<usize>,
    pub assumes: Vec<Assumption>,
    pub changes_rounding: bool,
    /// The divisors that a guard can test, each with the least for which the draft is right.
    pub divisors: Vec<(Divisor, i64)>,
    /// There is another, which is not in a register before the loop.
    pub has_hidden_divisor: bool,
    /// `after` clears the upper lanes of every vector register.
    pub clears_upper_lanes: bool,
    /// Values for the placeholders of the rule's message.
    pub facts: Vec<(&'static str, String)>,
    /// Registers that end the loop with another value than they did.
    pub discarded: Vec<Register>,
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
            divisors: Vec::new(),
            has_hidden_divisor: false,
            clears_upper_lanes: false,
            facts: Vec::new(),
            discarded: Vec::new(),
            borrowed: Vec::new(),
            hoisted: Vec::new(),
        }
    }

    /// Keeps the changes that `change` makes only if it succeeds.
    pub fn attempt<T>(&mut self, change: impl FnOnce(&mut Self) -> Option<T>) -> Option<T> {
        let mut changed = self.clone();
        change(&mut changed).inspect(|_| *self = changed)
    }

    fn original(&self, slot: usize) -> &'a Statement {
        &self.context.graph.body[slot % self.context.graph.body.len()]
    }

    pub fn at(&self, slot: usize) -> &[Statement] {
        self.slots[slot].as_deref().unwrap_or(std::slice::from_ref(self.original(slot)))
    }

    pub fn is_edited(&self, slot: usize) -> bool {
        self.slots[slot].is_some()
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

    /// Fails if a line is no instruction.
    pub fn code(&self) -> Result<Code, String> {
        let mut body = Vec::new();
        for (index, (_, statement)) in self.statements().enumerate() {
            body.push(Statement {
                line: Line::from_index(index),
                heat: None,
                source: None,
                origin: None,
                ..statement.clone()
            });
        }
        let read = |lines: &Vec<String>| self.read(0, lines.clone());
        Ok(Code { guard: read(&self.guard)?, before: read(&self.before)?, body, after: read(&self.after)? })
    }

    /// `lines` as statements for `slot`, or why one is no instruction.
    pub fn read(&self, slot: usize, lines: Vec<String>) -> Result<Vec<Statement>, String> {
        let statement = |text: String| {
            let instruction = self.context.writer.syntax.read(&text).map_err(|cause| format!("`{text}`: {cause}"))?;
            Ok(Statement { text, instruction: instruction.into(), ..self.original(slot).clone() })
        };
        lines.into_iter().map(statement).collect()
    }

    pub fn put(&mut self, slot: usize, statements: Vec<Statement>) {
        self.slots[slot] = Some(statements.into());
    }

    pub fn replace(&mut self, slot: usize, lines: Vec<String>) -> Option<()> {
        self.put(slot, self.read(slot, lines).ok()?);
        Some(())
    }

    pub fn remove(&mut self, slot: usize) {
        self.put(slot, Vec::new());
    }

    pub fn prepend(&mut self, slot: usize, lines: Vec<String>) -> Option<()> {
        self.put(slot, [&self.read(slot, lines).ok()?, self.at(slot)].concat());
        Some(())
    }

    /// Changes the operands of the one instruction in `slot`, which must stay the same operation.
    pub fn edit(&mut self, slot: usize, change: impl FnOnce(&mut Phrase) -> Option<()>) -> Option<()> {
        let [old] = self.at(slot) else { return None };
        let mut phrase = Phrase::new(self.context.writer.syntax, &old.text, &old.instruction)?;
        change(&mut phrase)?;
        let new = self.read(slot, vec![phrase.to_string()]).ok()?;
        // An offset may turn AArch64's `ldr` into `ldur`.
        let names = [&old.instruction, &new[0].instruction].map(|it| it.mnemonic.replacen("ur", "r", 1));
        (names[0] == names[1]).then(|| self.put(slot, new))
    }

    /// Puts `register` for the operand at `position`.
    pub fn substitute(&mut self, slot: usize, position: u8, register: Register, shape: Shape) -> Option<()> {
        let text = self.context.writer.operand(&register.into(), shape)?;
        self.edit(slot, |phrase| phrase.set(position, text))
    }

    pub fn write(&self, verb: Verb, shape: Shape, to: impl Into<Arg>, sources: &[Arg]) -> Option<Vec<String>> {
        self.context.writer.write(verb, shape, &to.into(), sources)
    }

    /// Makes the user on `edge` read `register` instead.
    pub fn redirect(&mut self, edge: &Edge, register: Register) -> Option<()> {
        let (user, operand, from) = (self.context.graph.instruction(edge.user), edge.operand?, edge.register?);
        let is_written = match edge.via {
            Via::Address => !user.write_backs.is_empty(),
            _ => user.writes.iter().any(|write| write.operand == Some(operand)),
        };
        self.edit(edge.user, |phrase| phrase.rename(operand, from, register).filter(|()| !is_written))
    }

    /// A register that the loop does not use.
    pub fn borrow(&mut self, shape: Shape, during: Range<usize>) -> Option<Register> {
        self.borrow_where(shape, during, |_| true)
    }

    /// One that is surely free if there is one, else one that is likely to be, which the rewrite then assumes.
    pub fn borrow_where(
        &mut self,
        shape: Shape,
        during: Range<usize>,
        suits: impl Fn(Register) -> bool,
    ) -> Option<Register> {
        let graph = self.context.graph;
        let likely_needed = graph.read_after() | Convention::of(graph.isa).returned();
        self.borrow_free(shape, during.clone(), |it| suits(it) && graph.isa.extension_for(it).is_none())
            .or_else(|| self.borrow_free(shape, during.clone(), &suits))
            .or_else(|| self.borrow_outside(likely_needed, shape, during, &suits))
    }

    /// One that nothing can need.
    pub fn borrow_free(
        &mut self,
        shape: Shape,
        during: Range<usize>,
        suits: impl Fn(Register) -> bool,
    ) -> Option<Register> {
        self.borrow_outside(self.context.graph.needed_after(), shape, during, suits)
    }

    fn borrow_outside(
        &mut self,
        needed: Locations,
        shape: Shape,
        during: Range<usize>,
        suits: impl Fn(Register) -> bool,
    ) -> Option<Register> {
        let graph = self.context.graph;
        let overlaps = |other: &Range<usize>| other.start <= during.end && during.start <= other.end;
        let mut busy = needed | graph.isa.fixed_registers();
        busy |= graph.body.iter().map(|statement| statement.instruction.touched()).collect();
        busy |= self.borrowed.iter().filter(|(_, other)| overlaps(other)).map(|(register, _)| *register).collect();
        let mut all = self.context.writer.syntax.registers_for(shape).into_iter();
        let free = all.find(|&register| !busy.meets(register) && suits(register))?;
        self.borrowed.push((free, during));
        Some(free)
    }

    /// Notes that the results of an instruction no longer reach their registers. `None` if something needs them there.
    pub fn discard(&mut self, index: usize) -> Option<()> {
        let graph = self.context.graph;
        let results = graph.instruction(index).writes.iter().map(|write| write.register);
        results.filter(|it| it.file != RegisterFile::Flags).try_for_each(|register| self.discard_one(index, register))
    }

    pub fn discard_one(&mut self, index: usize, register: Register) -> Option<()> {
        let graph = self.context.graph;
        let escapes = graph.escaping(index).meets(register);
        self.discarded.extend(escapes.then_some(register));
        let is_needed = graph.diverging(index).meets(register) || escapes && graph.read_after().meets(register);
        (!is_needed).then_some(())
    }

    /// Whether operand `arg` of instruction `user` means the same after the instructions in `between`.
    pub fn keeps(&self, arg: &Arg, user: usize, between: impl Iterator<Item = usize>) -> bool {
        let needed: Locations = match arg {
            Arg::Register(register) => (*register).into(),
            Arg::Memory(_) => self.context.graph.instruction(user).address_registers().collect(),
            Arg::Immediate(_) => return true,
        };
        let mut instructions = between.flat_map(|slot| self.at(slot)).map(|statement| &statement.instruction);
        !instructions.any(|it| it.outputs().meets(needed) || arg.is_memory() && it.stores())
    }

    pub fn assume(&mut self, assumption: Assumption) {
        if !self.assumes.contains(&assumption) {
            self.assumes.push(assumption);
        }
    }
}
