//! Instruction selection: from an opcode, a shape and operands to the instructions of one ISA.
//!
//! `select(Add, double, xmm2, [xmm0, xmm1])` gives `vaddsd %xmm1, %xmm0, %xmm2` in a loop that uses AVX. SSE has only two
//! operands, so there it gives `movapd %xmm0, %xmm2` and `addsd %xmm1, %xmm2`.

use std::ops::Range;

use super::{Arg, Asm, Division, DivisionCode, Memory, Relation, Syntax, Unreadable};
use crate::isa::{Address, Instruction, Isa, Opcode, Register, Shape};

/// Why an instruction cannot be written, or edited as asked.
#[derive(Clone, Debug, PartialEq)]
pub enum Inexpressible {
    /// The ISA has no instruction for the opcode on such operands.
    NoInstruction(Opcode),
    /// The register has no name at that width.
    NoSuchRegister,
    /// The sequence needs one more spare register.
    NeedsRegister,
    Immediate(i64),
    Address,
    /// The destination would be written before a source that shares its register is read.
    OverwritesSource,
    Prefixed,
    /// The text leaves out an operand that the edit is about.
    ImplicitOperand,
    /// The operand is a list or a lane, or has a mask or a side effect.
    SpecialOperand,
    /// The register is implicit, one of a list, or a part of another.
    FixedRegister(Register),
    Unreadable(Unreadable),
}

impl From<Unreadable> for Inexpressible {
    fn from(unreadable: Unreadable) -> Self {
        Self::Unreadable(unreadable)
    }
}

/// The instructions that an ISA offers to generated code. Most are asked for through a [`Selector`].
pub trait Selection {
    /// `sources` has as many operands as `opcode` takes.
    fn select(
        &self,
        selector: Selector,
        opcode: Opcode,
        shape: Shape,
        to: &Arg,
        sources: &[Arg],
    ) -> Result<Vec<Asm>, Inexpressible>;

    /// A plain operand as an instruction on `shape` names it: `eax` for `rax`, `v0.4s` for `v0`.
    fn shaped(&self, syntax: Syntax, operand: &Arg, shape: Shape) -> Result<Arg, Inexpressible>;

    /// Whether `instruction` can be encoded with `memory` in place of an operand that differs only in its offset.
    fn can_address(&self, instruction: &Instruction, memory: &Memory) -> bool;

    /// The shape of an address.
    fn pointer(&self) -> Shape;

    /// The numbers of the scratch registers that only instructions on `shape` can reach.
    fn further_registers(&self, shape: Shape) -> Range<u8>;

    /// The conditional branch on the flags, as [`Instruction::mnemonic`] spells it.
    fn branch_mnemonic(&self, relation: Relation) -> String;

    fn jump_mnemonic(&self) -> &'static str;

    /// Makes a subtraction from [`Self::select`] set the flags as a comparison does.
    fn set_flags(&self, subtraction: &mut Asm);

    /// The widths of vectors of such elements, narrowest first.
    fn vector_widths(&self, element: Shape) -> &'static [u16];

    /// Whether vector instructions give the results of scalar ones. 32-bit NEON takes tiny numbers for zero.
    fn vectors_round_as_scalars(&self) -> bool;

    /// Whether a vector access can have any address that a scalar one can. If not, it needs [`Self::stream`].
    fn vectors_address_as_scalars(&self) -> bool;

    /// The code that sets `pointer` to `address`, and the operand that accesses `bytes` there and steps past them.
    fn stream(&self, pointer: Register, address: &Address, bytes: u16) -> Result<(Vec<Asm>, Memory), Inexpressible>;

    /// Sets `pointer` to the address of a symbol, which `memory` names without a register.
    fn address_of(&self, _syntax: Syntax, _pointer: Register, _memory: &Memory) -> Result<Asm, Inexpressible> {
        Err(Inexpressible::Address)
    }

    /// A product of 32-bit lanes in two spare registers, for code whose oldest CPUs have no one instruction for it.
    fn product_by_halves(
        &self,
        _selector: Selector,
        _to: &Arg,
        _factors: [&Arg; 2],
        _spare: [Register; 2],
    ) -> Result<Vec<Asm>, Inexpressible> {
        Err(Inexpressible::NoInstruction(Opcode::Mul))
    }

    /// Puts the upper half of the low `shape.bits` of `from` into the low lanes of `to`.
    fn upper_half(&self, selector: Selector, shape: Shape, to: Register, from: Register) -> Result<Asm, Inexpressible>;

    /// What keeps vectors of `bits` from slowing the code that follows, if anything must.
    fn leave_vectors(&self, syntax: Syntax, bits: u16) -> Option<Asm>;

    /// Whether `extension`, which gives a division the upper half of its dividend, adds nothing to the lower half.
    fn only_extends_dividend(&self, extension: &Instruction, signed: bool, bits: u16) -> bool;

    fn divide_by_reciprocal(&self, syntax: Syntax, division: &Division) -> Result<DivisionCode, Inexpressible>;

    /// The instructions that push a whole callee-saved register, and pop it again.
    fn save_and_restore(&self, register: Register) -> [Asm; 2];

    /// Loads the `nth` argument that is passed on the stack, once the registers in `saved` have been pushed.
    fn load_argument(&self, to: Register, nth: usize, saved: &[Register]) -> Asm;

    fn function_return(&self) -> Asm;
}

/// Selects instructions in the style of the code that they will stand in.
#[derive(Clone, Copy, Debug)]
pub struct Selector {
    pub syntax: Syntax,
    /// x86 vector instructions take their VEX form.
    pub(in crate::isa) vex: bool,
}

impl Selector {
    /// In the style of `code`.
    pub fn like<'a>(syntax: Syntax, mut code: impl Iterator<Item = &'a Instruction>) -> Self {
        Self { syntax, vex: code.any(|instruction| instruction.mnemonic.starts_with('v')) }
    }

    /// For vectors of any width and alignment.
    pub fn for_vectors(self) -> Self {
        Self { vex: true, ..self }
    }

    /// Whether it selects SSE, where a vector in memory must be aligned unless it is only moved, and where the oldest
    /// CPUs need [`Selection::product_by_halves`].
    pub fn is_sse(self) -> bool {
        !self.vex && self.isa() == Isa::X86
    }

    fn isa(self) -> Isa {
        self.syntax.isa()
    }

    /// `to = opcode(sources)`. A copy of a register to itself takes no instruction.
    pub fn select(self, opcode: Opcode, shape: Shape, to: &Arg, sources: &[Arg]) -> Result<Vec<Asm>, Inexpressible> {
        if sources.len() != opcode.arity() {
            return Err(Inexpressible::NoInstruction(opcode));
        }
        if opcode == Opcode::Move && sources[0].is(to) {
            return Ok(Vec::new());
        }
        self.isa().select(self, opcode, shape, to, sources)
    }

    pub fn copy(self, shape: Shape, to: impl Into<Arg>, from: impl Into<Arg>) -> Result<Vec<Asm>, Inexpressible> {
        self.select(Opcode::Move, shape, &to.into(), &[from.into()])
    }

    /// A plain operand as an instruction on `shape` names it.
    pub fn shaped(self, operand: impl Into<Arg>, shape: Shape) -> Result<Arg, Inexpressible> {
        self.isa().shaped(self.syntax, &operand.into(), shape)
    }

    /// One instruction whose operands all have `shape`.
    pub(in crate::isa) fn uniform(
        self,
        mnemonic: &str,
        shape: Shape,
        operands: Vec<Arg>,
    ) -> Result<Asm, Inexpressible> {
        let operands = operands.into_iter().map(|operand| self.shaped(operand, shape));
        Ok(Asm::new(self.syntax, mnemonic, operands.collect::<Result<_, _>>()?))
    }

    /// Adds `amount`, which may be negative, to `register`.
    pub fn add_number(self, shape: Shape, register: Register, amount: i64) -> Result<Vec<Asm>, Inexpressible> {
        let opcode = if amount < 0 { Opcode::Sub } else { Opcode::Add };
        let size = amount.checked_abs().ok_or(Inexpressible::Immediate(amount))?;
        self.select(opcode, shape, &register.into(), &super::args![register, size])
    }

    pub fn branch(self, relation: Relation, label: &str) -> Asm {
        Asm::new(self.syntax, self.isa().branch_mnemonic(relation), vec![Arg::Label(label.into())])
    }

    pub fn jump(self, label: &str) -> Asm {
        Asm::new(self.syntax, self.isa().jump_mnemonic(), vec![Arg::Label(label.into())])
    }

    /// Compares a register with a small number.
    pub fn compare(self, shape: Shape, register: Register, value: i64) -> Result<Asm, Inexpressible> {
        self.uniform("cmp", shape, super::args![register, value])
    }

    /// `to = a - b`, which sets the flags as a comparison of `a` with `b` does.
    pub fn subtract_and_compare(self, shape: Shape, to: Register, a: &Arg, b: &Arg) -> Result<Vec<Asm>, Inexpressible> {
        let mut code = Vec::new();
        let mut a = a.clone();
        if a.register().is_none() {
            code = self.copy(shape, to, a)?;
            a = to.into();
        }
        code.extend(self.select(Opcode::Sub, shape, &to.into(), &[a, b.clone()])?);
        if let Some(subtraction) = code.last_mut() {
            self.isa().set_flags(subtraction);
        }
        Ok(code)
    }
}
