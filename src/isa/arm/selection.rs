//! The 32-bit Arm instructions for generated code. They are all in both A32 and Thumb-2.

use std::ops::Range;

use super::Arm;
use super::operation::{GENERAL, VECTOR};
use super::registers::{FIRST_VECTOR_LOCATION, LR, SP};
use crate::isa::arm_common::selection::{self as shared, LoadStore, has_offset_within};
use crate::isa::operation::stem_of;
use crate::isa::{
    Address, Arg, Asm, Division, DivisionCode, Inexpressible, Instruction, Memory, Opcode, Printing, Register,
    RegisterFile, Relation, Selection, Selector, Shape, Syntax, Vector, args,
};

impl Selection for Arm {
    fn select(
        &self,
        selector: Selector,
        opcode: Opcode,
        shape: Shape,
        to: &Arg,
        sources: &[Arg],
    ) -> Result<Vec<Asm>, Inexpressible> {
        let is_vfp = shape.file == RegisterFile::Vector && (shape.bits == 32 || shape.float && shape.is_scalar());
        if opcode == Opcode::Zero && is_vfp {
            // Only NEON has an immediate zero, so this is 1 − 1.
            let mut code = selector.select(Opcode::One, shape, to, &[])?;
            code.extend(selector.select(Opcode::Sub, shape, to, &args![to, to])?);
            return Ok(code);
        }
        shared::select(self, selector, opcode, shape, to, sources)
    }

    fn shaped(&self, _: Syntax, operand: &Arg, shape: Shape) -> Result<Arg, Inexpressible> {
        shaped(operand, shape)
    }

    fn can_address(&self, instruction: &Instruction, memory: &Memory) -> bool {
        match instruction.mnemonic.get(2..).unwrap_or_default() {
            "r" | "rb" | "rh" | "rsb" | "rsh" => has_offset_within(memory, 1, -255..256),
            "rd" => has_offset_within(memory, 4, -63..64),
            _ => matches!(instruction.mnemonic.as_str(), "vldr" | "vstr") && has_offset_within(memory, 4, -255..256),
        }
    }

    fn pointer(&self) -> Shape {
        Shape::general(32)
    }

    fn further_registers(&self, _: Shape) -> Range<u8> {
        0..0
    }

    fn branch_mnemonic(&self, relation: Relation) -> String {
        format!("b{}", shared::condition(relation))
    }

    fn jump_mnemonic(&self) -> &'static str {
        "b"
    }

    fn set_flags(&self, subtraction: &mut Asm) {
        subtraction.mnemonic = "subs".into();
    }

    fn vector_widths(&self, element: Shape) -> &'static [u16] {
        if element.bits == 64 { &[] } else { &[128] }
    }

    fn vectors_round_as_scalars(&self) -> bool {
        false
    }

    fn vectors_address_as_scalars(&self) -> bool {
        false
    }

    fn stream(&self, pointer: Register, address: &Address, _: u16) -> Result<(Vec<Asm>, Memory), Inexpressible> {
        Ok((shared::point_at(Syntax::Arm, pointer, address)?, Memory::at(pointer).write_back()))
    }

    fn upper_half(&self, selector: Selector, shape: Shape, to: Register, from: Register) -> Result<Asm, Inexpressible> {
        shared::upper_half(selector.syntax, "vext.8", shape.bits, to, from)
    }

    fn leave_vectors(&self, _: Syntax, _: u16) -> Option<Asm> {
        None
    }

    /// A dividend has no upper half.
    fn only_extends_dividend(&self, _: &Instruction, _: bool, _: u16) -> bool {
        false
    }

    /// The reciprocal would need a division of 64 bits.
    fn divide_by_reciprocal(&self, _: Syntax, _: &Division) -> Result<DivisionCode, Inexpressible> {
        Err(Inexpressible::NoInstruction(Opcode::Div))
    }

    fn save_and_restore(&self, register: Register) -> [Asm; 2] {
        let mnemonics = if register.file == RegisterFile::Vector { ["vpush", "vpop"] } else { ["push", "pop"] };
        mnemonics.map(|mnemonic| asm(mnemonic, args![Vector::list([register])]))
    }

    fn load_argument(&self, to: Register, nth: usize, saved: &[Register]) -> Asm {
        let words: usize = saved.iter().map(|register| usize::from(register.span)).sum();
        asm("ldr", args![to, Memory::at(SP.register()).offset(4 * (words + nth) as i64)])
    }

    fn function_return(&self) -> Asm {
        asm("bx", args![LR.register()])
    }
}

impl LoadStore for Arm {
    /// Eight bits, shifted left by an even amount.
    fn takes_immediate(&self, value: i64) -> bool {
        value >= 0 && (0..12).any(|pairs| value & !(0xff << (2 * pairs)) == 0)
    }

    fn accumulates_in_place(&self, shape: Shape) -> bool {
        shape.file == RegisterFile::Vector
    }

    fn access(&self, stem: &str, shape: Shape, register: &Arg, memory: &Arg) -> Result<Asm, Inexpressible> {
        let register = shaped(register, shape)?;
        Ok(match (shape.file, shape.bits) {
            (RegisterFile::Vector, 128) => {
                asm(&format!("v{stem}1.32"), args![Vector::list(register.register()), memory])
            }
            (RegisterFile::Vector, _) => asm(&format!("v{stem}r"), args![register, memory]),
            _ => asm(&format!("{stem}r"), args![register, memory]),
        })
    }

    fn compute(&self, opcode: Opcode, shape: Shape, to: &Arg, sources: &[Arg]) -> Result<Asm, Inexpressible> {
        let uniform = |mnemonic: &str| shared::uniform(Syntax::Arm, mnemonic, shape, to, sources);
        match (opcode, sources) {
            _ if shape.file == RegisterFile::General => uniform(stem_of(GENERAL, opcode)?),
            (Opcode::Zero, _) => Ok(asm("vmov.i32", args![shaped(to, shape)?, 0])),
            (Opcode::One, _) => {
                let one = if shape.float { Arg::Float(1.0) } else { Arg::Immediate(1) };
                Ok(asm(&format!("vmov.{}", data_type(opcode, shape)), args![shaped(to, shape)?, one]))
            }
            (Opcode::Transfer, [from]) => Ok(asm("vmov.32", args![first_word(to)?, first_word(from)?])),
            (Opcode::Broadcast, [from]) if shape.element == 32 => {
                Ok(asm("vdup.32", args![shaped(to, shape)?, first_word(from)?]))
            }
            (Opcode::Move, _) if !shape.is_scalar() => uniform("vmov"),
            _ if opcode.is_bitwise() => uniform(stem_of(VECTOR, opcode)?),
            _ => uniform(&format!("{}.{}", arithmetic(opcode, shape)?, data_type(opcode, shape))),
        }
    }
}

/// The mnemonic for arithmetic in vector registers, without its data type.
fn arithmetic(opcode: Opcode, shape: Shape) -> Result<&'static str, Inexpressible> {
    let missing = Err(Inexpressible::NoInstruction(opcode));
    match opcode {
        Opcode::Broadcast => missing,
        Opcode::Div | Opcode::Sqrt | Opcode::Fms if !(shape.is_scalar() && shape.float) => missing,
        Opcode::Min | Opcode::Max if shape.is_scalar() => missing,
        Opcode::Fma if !shape.float => Ok("vmla"),
        Opcode::Fnma if !shape.float => Ok("vmls"),
        // The data type has the sign.
        Opcode::UnsignedMin => Ok("vmin"),
        Opcode::UnsignedMax => Ok("vmax"),
        Opcode::ShiftRight => Ok("vshr"),
        _ => stem_of(VECTOR, opcode),
    }
}

/// The `f32` of `vadd.f32`.
fn data_type(opcode: Opcode, shape: Shape) -> String {
    let kind = match opcode {
        _ if shape.float => 'f',
        Opcode::Min | Opcode::Max | Opcode::SignedShiftRight => 's',
        Opcode::UnsignedMin | Opcode::UnsignedMax | Opcode::ShiftRight => 'u',
        _ => 'i',
    };
    format!("{kind}{}", shape.element)
}

fn asm(mnemonic: &str, operands: Vec<Arg>) -> Asm {
    Asm::new(Syntax::Arm, mnemonic, operands)
}

fn shaped(operand: &Arg, shape: Shape) -> Result<Arg, Inexpressible> {
    let &Arg::Register(register) = operand else { return Ok(operand.clone()) };
    Arm.resized(register, shape.bits).map(Arg::Register).ok_or(Inexpressible::NoSuchRegister)
}

/// A general register, or the first 32 bits of a vector register as the lane of a `d` register.
fn first_word(operand: &Arg) -> Result<Arg, Inexpressible> {
    let register = operand.register().ok_or(Inexpressible::SpecialOperand)?;
    if register.file != RegisterFile::Vector {
        return Ok(register.into());
    }
    let word = register.first.0 - FIRST_VECTOR_LOCATION;
    let double = Arm.numbered(RegisterFile::Vector, word / 2, 64).ok_or(Inexpressible::NoSuchRegister)?;
    Ok(Vector::of(double).lane(word % 2).into())
}
