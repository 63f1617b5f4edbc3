//! The AArch64 instructions for generated code.

use std::ops::Range;

use super::AArch64;
use super::operation::{FLOAT, INTEGER};
use super::registers::{Named, STACK};
use crate::isa::arm_common::selection::{self as shared, LoadStore, has_offset_within};
use crate::isa::operation::stem_of;
use crate::isa::{
    Address, Arg, Asm, Division, DivisionCode, Inexpressible, Instruction, Memory, Opcode, Operand, Printing, Register,
    RegisterFile, Relation, Selection, Selector, Shape, Syntax, Vector, args, element_bits,
};

impl Selection for AArch64 {
    fn select(
        &self,
        selector: Selector,
        opcode: Opcode,
        shape: Shape,
        to: &Arg,
        sources: &[Arg],
    ) -> Result<Vec<Asm>, Inexpressible> {
        shared::select(self, selector, opcode, shape, to, sources)
    }

    fn shaped(&self, _: Syntax, operand: &Arg, shape: Shape) -> Result<Arg, Inexpressible> {
        shaped(operand, shape)
    }

    fn can_address(&self, instruction: &Instruction, memory: &Memory) -> bool {
        let Some(access) = instruction.memory.first() else { return false };
        let size = i64::from(access.bytes.max(1));
        let is_scalable = |operand: &Operand| matches!(operand, Operand::Register(it) if it.class.is_scalable());
        // The assembler turns `ldr` into `ldur` for an offset that is small but not a multiple of the size.
        let is_unscaled = has_offset_within(memory, 1, -256..256);
        match instruction.mnemonic.get(2..).unwrap_or_default() {
            _ if instruction.operands.iter().any(is_scalable) => false,
            "p" | "np" => has_offset_within(memory, (size / 2).max(1), -64..64),
            "r" | "rb" | "rh" | "rsb" | "rsh" | "rsw" => has_offset_within(memory, size, 0..4096) || is_unscaled,
            rest => rest.starts_with("ur") && is_unscaled,
        }
    }

    fn pointer(&self) -> Shape {
        Shape::general(64)
    }

    fn further_registers(&self, _: Shape) -> Range<u8> {
        0..0
    }

    fn branch_mnemonic(&self, relation: Relation) -> String {
        format!("b.{}", shared::condition(relation))
    }

    fn jump_mnemonic(&self) -> &'static str {
        "b"
    }

    fn set_flags(&self, subtraction: &mut Asm) {
        subtraction.mnemonic = "subs".into();
    }

    fn vector_widths(&self, _: Shape) -> &'static [u16] {
        &[128]
    }

    fn vectors_round_as_scalars(&self) -> bool {
        true
    }

    fn vectors_address_as_scalars(&self) -> bool {
        false
    }

    fn stream(&self, pointer: Register, address: &Address, bytes: u16) -> Result<(Vec<Asm>, Memory), Inexpressible> {
        let code = shared::point_at(Syntax::AArch64, pointer, address)?;
        Ok((code, Memory::at(in_class('x', pointer)?).post_increment(bytes.into())))
    }

    fn upper_half(&self, selector: Selector, shape: Shape, to: Register, from: Register) -> Result<Asm, Inexpressible> {
        shared::upper_half(selector.syntax, "ext", shape.bits, to, from)
    }

    fn leave_vectors(&self, _: Syntax, _: u16) -> Option<Asm> {
        None
    }

    /// A dividend has no upper half.
    fn only_extends_dividend(&self, _: &Instruction, _: bool, _: u16) -> bool {
        false
    }

    fn divide_by_reciprocal(&self, _: Syntax, division: &Division) -> Result<DivisionCode, Inexpressible> {
        by_reciprocal(division)
    }

    fn save_and_restore(&self, register: Register) -> [Asm; 2] {
        // Only the low half of a vector register is preserved.
        let saved = self.resized(register, 64).unwrap_or(register);
        [
            asm("str", args![saved, on_stack().offset(-16).write_back()]),
            asm("ldr", args![saved, on_stack().post_increment(16)]),
        ]
    }

    fn load_argument(&self, to: Register, nth: usize, saved: &[Register]) -> Asm {
        asm("ldr", args![to, on_stack().offset((16 * saved.len() + 8 * nth) as i64)])
    }

    fn function_return(&self) -> Asm {
        asm("ret", Vec::new())
    }
}

impl LoadStore for AArch64 {
    fn takes_immediate(&self, value: i64) -> bool {
        (0..4096).contains(&value)
    }

    fn accumulates_in_place(&self, shape: Shape) -> bool {
        shape.file == RegisterFile::Vector && !shape.is_scalar()
    }

    fn access(&self, stem: &str, shape: Shape, register: &Arg, memory: &Arg) -> Result<Asm, Inexpressible> {
        let whole = shaped(register, Shape { element: shape.bits, ..shape })?;
        Ok(asm(&format!("{stem}r"), args![whole, memory]))
    }

    fn compute(&self, opcode: Opcode, shape: Shape, to: &Arg, sources: &[Arg]) -> Result<Asm, Inexpressible> {
        let uniform = |mnemonic: &str, shape| shared::uniform(Syntax::AArch64, mnemonic, shape, to, sources);
        let bytes = Shape { bits: shape.bits.max(64), element: if shape.scalable { 64 } else { 8 }, ..shape };
        let element = Shape { bits: shape.element, scalable: false, ..shape };
        match (opcode, sources) {
            _ if shape.file == RegisterFile::General => uniform(stem_of(INTEGER, opcode)?, shape),
            (Opcode::Zero, _) if shape.scalable => Ok(asm("mov", args![shaped(to, shape)?, 0])),
            (Opcode::Zero, _) => Ok(asm("movi", args![shaped(to, Shape::vector(128, 64, false))?, 0])),
            (Opcode::One, _) if shape.float => Ok(asm("fmov", args![shaped(to, shape)?, Arg::Float(1.0)])),
            (Opcode::Transfer, _) => uniform("fmov", element),
            (Opcode::Broadcast, &[Arg::Register(from)]) if from.file == RegisterFile::Vector => {
                let from = in_class(if shape.scalable { 'z' } else { 'v' }, from)?;
                Ok(asm("dup", args![shaped(to, shape)?, Vector::of(from).element(letter(shape.element)?).lane(0)]))
            }
            (Opcode::Broadcast, [from]) => Ok(asm("dup", args![shaped(to, shape)?, shaped(from, element)?])),
            (Opcode::Move, _) if shape.is_scalar() => uniform("fmov", shape),
            (Opcode::Move, _) => uniform("mov", bytes),
            _ if opcode.is_bitwise() => uniform(stem_of(INTEGER, opcode)?, bytes),
            _ => uniform(arithmetic(opcode, shape)?, shape),
        }
    }
}

/// The mnemonic for arithmetic in vector registers.
fn arithmetic(opcode: Opcode, shape: Shape) -> Result<&'static str, Inexpressible> {
    let is_vector = !shape.is_scalar();
    let exists = match opcode {
        Opcode::Add | Opcode::Sub => true,
        Opcode::Mul if shape.float => true,
        // The other SVE operations need a predicate.
        _ if shape.scalable => false,
        Opcode::Div | Opcode::UnsignedDiv => shape.float,
        Opcode::Fms => !is_vector,
        _ if opcode == Opcode::Mul || opcode.is_fused() || opcode.selects() => shape.float || shape.element != 64,
        _ => true,
    };
    let table = if shape.float { FLOAT } else { INTEGER };
    let mut names = table.iter().filter(|(_, known)| *known == opcode).map(|&(name, _)| name);
    // Where the table has two names, the second is for vectors.
    let name = if is_vector && (opcode.is_fused() || opcode.is_shift()) { names.nth(1) } else { names.next() };
    match name {
        Some(name) if exists => Ok(name),
        _ => Err(Inexpressible::NoInstruction(opcode)),
    }
}

fn asm(mnemonic: &str, operands: Vec<Arg>) -> Asm {
    Asm::new(Syntax::AArch64, mnemonic, operands)
}

fn on_stack() -> Memory {
    Memory { base: Named::new('x', STACK).register(), ..Memory::default() }
}

/// The letter for an element of `bits`.
fn letter(bits: u16) -> Result<char, Inexpressible> {
    "bhsdq".chars().find(|&letter| element_bits(letter) == Some(bits)).ok_or(Inexpressible::NoSuchRegister)
}

fn in_class(class: char, register: Register) -> Result<Register, Inexpressible> {
    Named::new(class, AArch64.number_of(register)).register().ok_or(Inexpressible::NoSuchRegister)
}

fn shaped(operand: &Arg, shape: Shape) -> Result<Arg, Inexpressible> {
    let &Arg::Register(register) = operand else { return Ok(operand.clone()) };
    let element = shape.element.max(8);
    Ok(match register.file {
        RegisterFile::General => in_class(if shape.bits == 64 { 'x' } else { 'w' }, register)?.into(),
        RegisterFile::Vector if shape.scalable => Vector::of(in_class('z', register)?).element(letter(element)?).into(),
        RegisterFile::Vector if shape.is_scalar() => in_class(letter(element)?, register)?.into(),
        RegisterFile::Vector => {
            Vector::of(in_class('v', register)?).arranged(shape.bits / element, letter(element)?).into()
        }
        RegisterFile::Mask | RegisterFile::Flags | RegisterFile::Other => return Err(Inexpressible::NoSuchRegister),
    })
}

/// `isa/assembly/division.rs` has the arithmetic.
fn by_reciprocal(division: &Division) -> Result<DivisionCode, Inexpressible> {
    let (Some(dividend), Some(quotient), 32) = (division.dividend, division.quotient, division.bits) else {
        return Err(Inexpressible::NoInstruction(Opcode::Div));
    };
    let x = |register| in_class('x', register);
    let w = |register| in_class('w', register);
    let (reciprocal, temporary) = (x(division.reciprocal)?, x(division.temporary)?);
    let mut before = vec![
        asm("mov", args![w(reciprocal)?, w(division.divisor)?]),
        asm("mov", args![temporary, if division.signed { 1 << 62 } else { -1 }]),
        asm("udiv", args![reciprocal, temporary, reciprocal]),
    ];
    let body = if division.signed {
        let sign = w(division.extra.ok_or(Inexpressible::NeedsRegister)?)?;
        before.push(asm("add", args![reciprocal, reciprocal, 1]));
        vec![
            asm("sbfiz", args![temporary, x(dividend)?, 2, 32]),
            asm("lsr", args![sign, w(dividend)?, 31]),
            asm("smulh", args![temporary, temporary, reciprocal]),
            asm("add", args![w(quotient)?, w(temporary)?, sign]),
        ]
    } else {
        vec![
            asm("mov", args![w(temporary)?, w(dividend)?]),
            asm("add", args![temporary, temporary, 1]),
            asm("umulh", args![x(quotient)?, temporary, reciprocal]),
        ]
    };
    Ok(DivisionCode { before, body, least_divisor: 1 })
}
