//! Proves that a schedule has the original's dataflow. It uses nothing of the scheduler, and reads only the new text.
//!
//! Both versions are run on symbols. Each result is a term that names the operation and the terms of its inputs, so it
//! does not depend on which registers were used, or when. A pointer is a term plus a number, so `[x0, #16]` before a
//! step of 64 is the same address as `[x0, #-48]` after it. The term of an access also names every earlier store that
//! may have touched its bytes, so it changes if the access passes such a store:
//!
//! ```text
//! str q0, [x0]          s = str(v0, x0, {})
//! ldr q1, [x0, #16]         ldr(x0 + 16, {})
//! ldr q2, [x1]              ldr(x1, {s})
//! ```
//!
//! The versions agree if they make the same terms, each as often, and leave the same ones in the registers that matter.
//! A value lives for at most one pass of the kernel, and an access passes only those of iterations that are under way
//! with its own. So once the kernel has run more often than there are stages, further passes bring nothing new.

use rustc_hash::FxHashMap;

use crate::isa::{
    Arg, Asm, Editor, Increment, Indexing, Instruction, Isa, Lanes, Location, Locations, Operand, Place, Register,
    RegisterFile, element_bits,
};
use crate::kernel::Statement;
use crate::units::Name;

/// That `prologue`, n passes of `kernel` and `epilogue` do what n + `extra_iterations` passes of `original` do.
pub struct Claim<'a> {
    pub isa: Isa,
    pub original: &'a [Statement],
    pub prologue: &'a [Statement],
    pub kernel: &'a [Statement],
    pub epilogue: &'a [Statement],
    pub extra_iterations: usize,
    /// The instructions of the kernel that only count its passes. They must not disturb the others, nor those them.
    pub closing: &'a [Statement],
    /// The registers that may end with other values.
    pub scratch: Locations,
    /// The accesses that are known not to meet.
    pub apart: &'a [Overtaking],
}

/// The access of instruction `first` runs before that of `second` from `lag` iterations earlier. Both are indices into
/// the original.
#[derive(Clone, Copy, PartialEq)]
pub struct Overtaking {
    pub first: usize,
    pub second: usize,
    pub lag: i32,
}

/// A term and a number that is added to it.
type Symbol = (usize, i64);

/// What an address is made of apart from a number: terms with their factors, and a name.
type Base = (Vec<(usize, i64)>, Option<Name>);

/// Numbers the terms, so that equal ones get the same number in both versions.
#[derive(Default)]
struct Terms {
    operations: FxHashMap<String, usize>,
    terms: FxHashMap<(usize, Vec<Symbol>), usize>,
    bases: FxHashMap<Base, usize>,
    /// The lanes that are known of a vector which was put together from them, each with the term that it holds.
    lanes: FxHashMap<usize, Vec<(u16, u8, usize)>>,
    /// The instructions and iterations of the original that make an access with this base, offset and operation.
    accessors: FxHashMap<(usize, i64, usize), Vec<(usize, i32)>>,
}

/// The operations that are no instruction's.
const INITIAL: usize = usize::MAX;
const RESULT: usize = usize::MAX - 1;
const FROM_LANES: usize = usize::MAX - 2;

impl Terms {
    fn term(&mut self, operation: usize, inputs: Vec<Symbol>) -> usize {
        let next = self.terms.len();
        *self.terms.entry((operation, inputs)).or_insert(next)
    }
}

/// An instruction, with what does not depend on its registers.
struct Step<'a> {
    instruction: &'a Instruction,
    operation: usize,
    /// The bits and the number of the lane, if it only replaces one lane of a register.
    lane: Option<(u16, u8)>,
    is_closing: bool,
}

#[derive(Clone, Copy)]
struct Touch {
    base: usize,
    offset: i64,
    /// `None` if it is not known.
    bytes: Option<i64>,
    operation: usize,
    term: usize,
}

struct Machine<'a> {
    claim: &'a Claim<'a>,
    registers: Vec<Symbol>,
    stores: Vec<Touch>,
    /// The terms of the instructions that have run, and apart from them those of the closing ones.
    done: Vec<usize>,
    closings: Vec<usize>,
    /// The term of an instruction that binds the next ones, and how many of those are still to come.
    binding: Symbol,
}

impl Claim<'_> {
    pub fn holds(&self) -> bool {
        let mut terms = Terms::default();
        let mut read = |code| self.steps(code, &mut terms);
        let (Some(original), Some(prologue), Some(mut kernel), Some(epilogue), Some(mut closing)) =
            (read(self.original), read(self.prologue), read(self.kernel), read(self.epilogue), read(self.closing))
        else {
            return false;
        };
        if !self.apart.is_empty() {
            self.note_accessors(&original, &mut terms);
        }
        for (step, statement) in kernel.iter_mut().zip(self.kernel) {
            step.is_closing = self.closing.iter().any(|closing| closing.text == statement.text);
        }
        for step in &mut closing {
            step.is_closing = true;
        }
        let flow = |code: &[Statement]| code.last().map(|last| last.instruction.flow.clone());
        let old_end = flow(self.closing).or(flow(self.original));
        flow(self.kernel) == old_end
            && (1..=self.extra_iterations + 2).all(|passes| {
                let [mut old, mut new, mut counter] = [(); 3].map(|()| Machine::new(self, &mut terms));
                old.run(&original, passes + self.extra_iterations, &mut terms);
                new.run(&prologue, 1, &mut terms);
                new.run(&kernel, passes, &mut terms);
                new.run(&epilogue, 1, &mut terms);
                counter.run(&closing, passes, &mut terms);
                old.done.sort_unstable();
                new.done.sort_unstable();
                let is_kept =
                    |at: usize| self.scratch.meets(Location(at as u8)) || old.registers[at] == new.registers[at];
                old.done == new.done && counter.closings == new.closings && (0..old.registers.len()).all(is_kept)
            })
    }

    fn note_accessors(&self, original: &[Step], terms: &mut Terms) {
        let mut machine = Machine::new(self, terms);
        let mut accessors: FxHashMap<_, Vec<_>> = FxHashMap::default();
        for iteration in 0..2 * (self.extra_iterations as i32 + 1) {
            for (index, step) in original.iter().enumerate() {
                for touch in machine.touches(step, terms) {
                    accessors.entry((touch.base, touch.offset, touch.operation)).or_default().push((index, iteration));
                }
                machine.execute(step, terms);
            }
        }
        terms.accessors = accessors;
    }

    fn steps<'c>(&self, code: &'c [Statement], terms: &mut Terms) -> Option<Vec<Step<'c>>> {
        let mut steps = Vec::new();
        for Statement { text, instruction, .. } in code {
            let asm = match Editor::new(self.isa, text, instruction) {
                Ok(editor) => editor.finish(),
                Err(_) => Asm::parse(instruction.syntax(self.isa), text).ok()?,
            };
            let mut lane = None;
            if let (Some(Arg::Vector(vector)), [write]) = (asm.operands.first(), &instruction.writes[..])
                && let (Lanes::One(number), Some(element), None) = (vector.lanes, vector.element, vector.count)
                && write.operand == Some(0)
            {
                lane = Some((element_bits(element)?, number));
            }
            let next = terms.operations.len();
            let operation = *terms.operations.entry(without_registers(asm, instruction)).or_insert(next);
            steps.push(Step { instruction, operation, lane, is_closing: false });
        }
        Some(steps)
    }
}

/// All that the instruction says, but for the numbers of its registers and the displacement of its access.
fn without_registers(mut asm: Asm, instruction: &Instruction) -> String {
    for operand in &mut asm.operands {
        let is_address = operand.is_memory() && instruction.memory.is_empty();
        for register in operand.registers_mut() {
            // Only the name tells the width of a register in an address that is computed and not accessed.
            let name = if is_address { &register.name[..1] } else { "" };
            *register = Register { name, first: Location(0), ..*register };
        }
        if let Arg::Memory(memory) = operand
            && memory.indexing == Indexing::None
            && !instruction.memory.is_empty()
        {
            memory.offset = 0;
        }
    }
    let shapes: Vec<&Operand> = instruction.operands.iter().filter(|it| matches!(it, Operand::Register(_))).collect();
    format!("{} {:?} {shapes:?} {:?} {:?}", asm.mnemonic, asm.operands, asm.mask, asm.rounding)
}

impl<'a> Machine<'a> {
    fn new(claim: &'a Claim<'a>, terms: &mut Terms) -> Self {
        let registers = (0..128).map(|location| (terms.term(INITIAL, vec![(location, 0)]), 0)).collect();
        Self { claim, registers, stores: Vec::new(), done: Vec::new(), closings: Vec::new(), binding: (0, 0) }
    }

    fn run(&mut self, code: &[Step], times: usize, terms: &mut Terms) {
        for _ in 0..times {
            for step in code {
                self.execute(step, terms);
            }
        }
    }

    fn contents(&self, register: Register) -> &[Symbol] {
        &self.registers[usize::from(register.first.0)..][..usize::from(register.span)]
    }

    fn is_whole_pointer(&self, register: Register) -> bool {
        let isa = self.claim.isa;
        register.file == RegisterFile::General && isa.resized(register, isa.pointer().bits) == Some(register)
    }

    fn execute(&mut self, step: &Step, terms: &mut Terms) {
        let instruction = step.instruction;
        let mut inputs = Vec::new();
        for read in instruction.reads.iter().filter(|read| !(read.merge && step.lane.is_some())) {
            inputs.extend_from_slice(self.contents(read.register));
        }
        if !instruction.write_backs.is_empty() {
            for register in instruction.address_registers() {
                inputs.extend_from_slice(self.contents(register));
            }
        }
        if self.binding.1 > 0 {
            inputs.push(self.binding);
            self.binding.1 -= 1;
        }
        let mut touches = self.touches(step, terms);
        for touch in &touches {
            inputs.push((touch.base, touch.offset));
            if !self.claim.isa.is_prefetch(instruction) {
                let earlier = self.stores.iter().filter(|store| self.may_meet(store, touch, terms));
                let mut earlier: Vec<Symbol> = earlier.map(|store| (store.term, 0)).collect();
                earlier.sort_unstable();
                inputs.extend(earlier);
            }
        }
        let term = terms.term(step.operation, inputs);
        if step.is_closing { &mut self.closings } else { &mut self.done }.push(term);
        if instruction.stores() {
            self.stores.extend(touches.drain(..).map(|touch| Touch { term, ..touch }));
        }
        let bound = self.claim.isa.binds_next(instruction);
        if bound > 0 {
            self.binding = (term, bound as i64);
        }

        let mut results = Vec::new();
        for (nth, register) in instruction.written_registers().enumerate() {
            for (part, Location(location)) in register.locations().enumerate() {
                let own = terms.term(RESULT, vec![(term, 0), (nth, part as i64)]);
                let result = match (self.added_to(instruction, register), step.lane) {
                    (Some(sum), _) => sum,
                    (None, Some(lane)) if nth == 0 => (with_lane(self.contents(register)[0], lane, own, terms), 0),
                    _ => (own, 0),
                };
                results.push((usize::from(location), result));
            }
        }
        for (location, result) in results {
            self.registers[location] = result;
        }
    }

    /// What the instruction leaves in `register`, if that is a pointer plus a number.
    fn added_to(&self, instruction: &Instruction, register: Register) -> Option<Symbol> {
        if instruction.is_masked() || instruction.scalable || !self.is_whole_pointer(register) {
            return None;
        }
        let plus =
            |from: Register, number: i64| (self.contents(from)[0].0, self.contents(from)[0].1.wrapping_add(number));
        if let Some(write_back) = instruction.write_backs.iter().find(|write_back| write_back.base == register) {
            return if let Increment::Bytes(bytes) = write_back.step { Some(plus(register, bytes)) } else { None };
        }
        let linear = instruction.linear.as_ref().filter(|it| it.target == Place::Register(register))?;
        match linear.terms[..] {
            [(Place::Register(from), 1)] if linear.symbol.is_none() && self.is_whole_pointer(from) => {
                Some(plus(from, linear.constant))
            }
            _ => None,
        }
    }

    fn touches(&self, step: &Step, terms: &mut Terms) -> Vec<Touch> {
        let mut touches = Vec::new();
        for access in &step.instruction.memory {
            let address = &access.address;
            let (mut parts, mut offset) = (Vec::new(), address.displacement);
            let mut is_exact = !step.instruction.scalable && access.bytes > 0;
            for (register, factor) in [(address.base, 1), (address.index, address.scale)] {
                let Some(register) = register else { continue };
                if self.is_whole_pointer(register) {
                    let (term, number) = self.contents(register)[0];
                    parts.push((term, factor));
                    offset = offset.wrapping_add(number.wrapping_mul(factor));
                } else {
                    parts.push((terms.term(RESULT, self.contents(register).into()), factor));
                    is_exact = false;
                }
            }
            let next = terms.bases.len();
            let base = *terms.bases.entry((parts, address.symbol.clone())).or_insert(next);
            let bytes = is_exact.then_some(access.bytes.into());
            touches.push(Touch { base, offset, bytes, operation: step.operation, term: 0 });
        }
        touches
    }

    fn may_meet(&self, a: &Touch, b: &Touch, terms: &Terms) -> bool {
        if a.base == b.base {
            let (Some(a_bytes), Some(b_bytes)) = (a.bytes, b.bytes) else { return true };
            let distance = b.offset.wrapping_sub(a.offset);
            return -b_bytes < distance && distance < a_bytes;
        }
        if self.claim.apart.is_empty() {
            return true;
        }
        let accessors = |touch: &Touch| terms.accessors.get(&(touch.base, touch.offset, touch.operation));
        let (Some(of_a), Some(of_b)) = (accessors(a), accessors(b)) else { return true };
        let is_known = |first, second, lag| self.claim.apart.contains(&Overtaking { first, second, lag });
        for &(a, a_iteration) in of_a {
            for &(b, b_iteration) in of_b {
                if is_known(a, b, a_iteration - b_iteration) || is_known(b, a, b_iteration - a_iteration) {
                    return false;
                }
            }
        }
        true
    }
}

/// The vector `old` with `new` in one lane. Once every lane has been replaced, nothing of `old` is left in the term.
fn with_lane(old: Symbol, (bits, number): (u16, u8), new: usize, terms: &mut Terms) -> usize {
    let mut lanes = terms.lanes.get(&old.0).cloned().unwrap_or_default();
    let bits_of = |bits: u16, number: u8| bits * u16::from(number)..bits * (u16::from(number) + 1);
    let own = bits_of(bits, number);
    lanes.retain(|&(bits, number, _)| bits_of(bits, number).end <= own.start || own.end <= bits_of(bits, number).start);
    lanes.push((bits, number, new));
    lanes.sort_unstable();
    let mut inputs: Vec<Symbol> = lanes.iter().map(|&(.., term)| (term, 0)).collect();
    if lanes.iter().map(|&(bits, ..)| bits).sum::<u16>() < 128 {
        inputs.push(old);
    }
    let term = terms.term(FROM_LANES, inputs);
    terms.lanes.insert(term, lanes);
    term
}
