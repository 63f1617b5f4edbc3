//! The addresses of a loop, exactly, in terms of what a guard can read before it.
//!
//! One iteration is run on sums of the registers' values at its start:
//!
//! ```text
//! movslq %ecx, %rax               rax = rcx, if rcx is small
//! movzbl (%rsi,%rax), %edx        reads 1 byte at rsi + rcx; rdx is 0 to 255
//! incl   (%rdi,%rdx,4)            touches some of the 1024 bytes at rdi
//! incl   %ecx                     rcx = rcx + 1, if that is small: its stride is 1
//! ```
//!
//! `dataflow` follows addresses without regard to overflow, which is enough to predict by. Here each 32-bit value comes
//! with the proviso that it is *small*, from 0 to 2³¹ − 1, where cutting and extending it changes nothing.

use crate::advice::context::Context;
use crate::dataflow::LinearSum;
use crate::isa::{Address, Increment, Isa, Location, Memory, Operand, Place, Register, RegisterFile};

use super::origin::Origin;

/// Greater factors and numbers belong to hashes, not to addresses. Sums of products of these cannot overflow.
const MAX_FACTOR: u64 = 1 << 28;

/// A value of the size of a pointer that can be read before the loop.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Atom {
    Register(Register),
    /// The address of a symbol, by the index of the first instruction that names it.
    Symbol(usize),
    /// What the instruction with this index reads at a fixed address.
    Loaded(usize),
}

/// Modulo the size of the address space.
pub type Sum = LinearSum<Atom>;

impl Sum {
    /// A general register's whole value at the start of an iteration.
    pub fn of_register(isa: Isa, register: Register) -> Option<Self> {
        // The stack pointer has no number.
        let is_stack = register.first == isa.stack_pointer();
        let whole = if is_stack { register } else { isa.resized(register, isa.pointer().bits)? };
        (register.file == RegisterFile::General).then(|| Self::of(Atom::Register(whole)))
    }

    fn is_modest(&self) -> bool {
        self.constant.unsigned_abs() < MAX_FACTOR && self.terms.iter().all(|(_, it)| it.unsigned_abs() < MAX_FACTOR)
    }
}

/// The operand that stands for the symbol in an instruction's address, with nothing added to it.
pub fn symbol_of(context: &Context, index: usize) -> Option<Memory> {
    context.graph.instruction(index).memory.iter().find(|access| access.address.symbol.is_some())?;
    let written = context.editor(index).ok()?.asm().memory()?.without_size();
    Some(Memory { base: None, index: None, shift: None, offset: 0, ..written })
}

/// Some number from `least` to `least + spread`, provided that each of `small` is small.
#[derive(Clone, Debug, Default)]
pub struct Value {
    pub least: Sum,
    pub spread: i64,
    pub small: Vec<Sum>,
}

impl Value {
    fn exactly(least: Sum) -> Self {
        Self { least, ..Self::default() }
    }

    fn plus(mut self, other: Self, factor: i64) -> Option<Self> {
        if factor.unsigned_abs() >= MAX_FACTOR {
            return None;
        }
        let spread = other.spread * factor;
        self.least = self.least.plus(factor, &other.least).offset(spread.min(0));
        self.spread += spread.abs();
        for sum in other.small {
            self.require_small(sum);
        }
        (self.least.is_modest() && self.spread.unsigned_abs() < MAX_FACTOR).then_some(self)
    }

    /// The same after it has passed through 32 bits.
    fn narrowed(mut self) -> Self {
        self.require_small(self.least.clone());
        self.require_small(self.least.clone().offset(self.spread));
        self
    }

    fn require_small(&mut self, sum: Sum) {
        if !self.small.contains(&sum) {
            self.small.push(sum);
        }
    }
}

pub struct Values<'a> {
    context: &'a Context<'a>,
    /// The [`symbol_of`] each instruction.
    symbols: Vec<Option<Memory>>,
    /// What the registers that have been written hold, where that is known.
    written: Vec<(Location, Option<Value>)>,
    /// For each access of each instruction, the bytes that it may touch: `spread` reaches the last of them.
    touched: Vec<Vec<Option<Value>>>,
}

impl<'a> Values<'a> {
    /// The loop must have one path.
    pub fn of(context: &'a Context<'a>) -> Self {
        let symbols = (0..context.graph.body.len()).map(|index| symbol_of(context, index)).collect();
        let mut values = Self { context, symbols, written: Vec::new(), touched: Vec::new() };
        for index in 0..context.graph.body.len() {
            values.run(index);
        }
        values
    }

    /// The bytes that each access of an instruction may touch.
    pub fn touched(&self, index: usize) -> Option<Vec<Value>> {
        self.touched[index].iter().cloned().collect()
    }

    /// How much `sum` grows in each iteration, if that is always the same.
    pub fn stride(&self, sum: &Sum) -> Option<Value> {
        let mut stride = Value::default();
        for (atom, factor) in &sum.terms {
            let Some(end) = self.at_end(atom) else { continue };
            let step = end.clone()?.plus(Value::exactly(Sum::of(*atom)), -1)?;
            if step.spread != 0 || step.least.terms.iter().any(|(atom, _)| self.at_end(atom).is_some()) {
                return None;
            }
            stride = stride.plus(step, *factor)?;
        }
        Some(stride)
    }

    /// `None` unless the atom is a register that has been written.
    fn at_end(&self, atom: &Atom) -> Option<&Option<Value>> {
        let Atom::Register(register) = atom else { return None };
        self.written.iter().find(|(location, _)| *location == register.first).map(|(_, value)| value)
    }

    fn is_narrow(&self, register: Register) -> bool {
        let isa = self.context.graph.isa;
        isa.pointer().bits > 32 && isa.resized(register, 32) == Some(register)
    }

    fn read(&self, register: Register) -> Option<Value> {
        let start = Sum::of_register(self.context.graph.isa, register)?;
        if !self.is_narrow(register) && start.terms[0].0 != Atom::Register(register) {
            return None;
        }
        let value = match self.at_end(&start.terms[0].0) {
            Some(value) => value.clone()?,
            None => Value::exactly(start),
        };
        Some(if self.is_narrow(register) { value.narrowed() } else { value })
    }

    fn run(&mut self, index: usize) {
        let graph = self.context.graph;
        let instruction = graph.instruction(index);
        let mut touched = Vec::new();
        for access in &instruction.memory {
            let address = if access.bytes > 0 { self.address(index, &access.address) } else { None };
            touched.push(address.map(|it| Value { spread: it.spread + i64::from(access.bytes) - 1, ..it }));
        }
        self.touched.push(touched);

        let mut results = Vec::new();
        for register in instruction.written_registers().filter(|it| it.file == RegisterFile::General) {
            let is_known = !instruction.is_masked() && !instruction.scalable;
            results.push((register.first, if is_known { self.result(index, register) } else { None }));
        }
        for (location, value) in results {
            self.written.retain(|(known, _)| *known != location);
            self.written.push((location, value));
        }
    }

    fn address(&self, index: usize, address: &Address) -> Option<Value> {
        let instruction = self.context.graph.instruction(index);
        // A 32-bit address wraps as a whole.
        let is_narrow = address.base.or(address.index).is_some_and(|register| self.is_narrow(register));
        if is_narrow || instruction.scalable || instruction.reaches_past_its_address() {
            return None;
        }
        let mut value = Value::default().plus(Value::exactly(Sum::number(address.displacement)), 1)?;
        if address.symbol.is_some() {
            let symbol = self.symbols[index].as_ref()?;
            let first = self.symbols.iter().position(|it| it.as_ref() == Some(symbol))?;
            value = value.plus(Value::exactly(Sum::of(Atom::Symbol(first))), 1)?;
        }
        for (register, factor) in [(address.base, 1), (address.index, address.scale)] {
            if let Some(register) = register {
                value = value.plus(self.read(register)?, factor)?;
            }
        }
        Some(value)
    }

    /// What an instruction leaves in one of the registers that it writes.
    fn result(&self, index: usize, register: Register) -> Option<Value> {
        let graph = self.context.graph;
        let instruction = graph.instruction(index);
        if let Some(write_back) = instruction.write_backs.iter().find(|it| it.base.first == register.first) {
            let (step, factor) = match write_back.step {
                // The direction of a string instruction depends on a flag.
                _ if !write_back.stack && instruction.is_string_operation() => return None,
                Increment::Bytes(bytes) => (Value::exactly(Sum::number(1)), bytes),
                Increment::Register(step) => (self.read(step)?, 1),
                Increment::Scaled(step, factor) => (self.read(step)?, factor),
            };
            return self.read(write_back.base)?.plus(step, factor);
        }
        if let Some(greatest) = instruction.greatest_result(graph.isa) {
            return (greatest.unsigned_abs() < MAX_FACTOR).then(|| Value { spread: greatest, ..Value::default() });
        }

        let linear = instruction.linear.as_ref().filter(|linear| linear.symbol.is_none())?;
        let Place::Register(target) = linear.target else { return None };
        // What the linker fills in is only sketched in `linear`.
        let is_linked = instruction.operands.iter().any(|it| matches!(it, Operand::Label | Operand::Immediate(None)));
        if target.first != register.first || is_linked {
            return None;
        }
        let mut value = Value::default().plus(Value::exactly(Sum::number(1)), linear.constant)?;
        for &(place, factor) in &linear.terms {
            let term = match place {
                Place::Register(source) if instruction.extends_a_field() => self.read(source)?.narrowed(),
                Place::Register(source) => self.read(source)?,
                Place::Memory => self.loaded(index)?,
            };
            value = value.plus(term, factor)?;
        }
        Some(if self.is_narrow(target) { value.narrowed() } else { value })
    }

    fn loaded(&self, index: usize) -> Option<Value> {
        let origin = Origin::in_memory(self.context, index).ok()?;
        let is_whole = origin.operand.memory().is_some() && origin.bits == self.context.graph.isa.pointer().bits;
        is_whole.then(|| Value::exactly(Sum::of(Atom::Loaded(index))))
    }
}
