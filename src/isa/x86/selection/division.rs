//! Multiplication by a reciprocal in place of `div`, which divides `rax` and leaves the remainder in `rdx`.
//!
//! `isa/assembly/division.rs` has the arithmetic. The code before the loop keeps `rax` in the temporary register.

use super::sized;
use crate::isa::x86::X86;
use crate::isa::{Asm, Division, DivisionCode, Inexpressible, Opcode, Printing, Register, RegisterFile, Syntax, args};

/// A register at 64 and at 32 bits.
fn widths(register: Register) -> Result<(Register, Register), Inexpressible> {
    Ok((sized(register, 64)?, sized(register, 32)?))
}

fn numbered(number: u8) -> Result<(Register, Register), Inexpressible> {
    widths(X86.numbered(RegisterFile::General, number, 64).ok_or(Inexpressible::NoSuchRegister)?)
}

pub fn by_reciprocal(syntax: Syntax, division: &Division) -> Result<DivisionCode, Inexpressible> {
    match (division.signed, division.bits) {
        (_, 32) => narrow(syntax, division),
        (false, 64) => unsigned_64(syntax, division),
        _ => Err(Inexpressible::NoInstruction(Opcode::Div)),
    }
}

/// For 32 bits, whose reciprocal fits one register with bits to spare.
fn narrow(syntax: Syntax, division: &Division) -> Result<DivisionCode, Inexpressible> {
    let asm = |mnemonic: &str, operands| Asm::new(syntax, mnemonic, operands);
    let (rax, eax) = numbered(0)?;
    let (_, edx) = numbered(2)?;
    let (_, divisor32) = widths(division.divisor)?;
    let (reciprocal, reciprocal32) = widths(division.reciprocal)?;
    let (kept, kept32) = widths(division.temporary)?;
    let mut before = vec![asm("mov", args![kept, rax]), asm("mov", args![reciprocal32, divisor32])];
    let mut body = vec![asm("mov", args![kept32, eax])];
    if division.signed {
        before.extend([
            asm("mov", args![eax, 1]),
            asm("shl", args![rax, 62]),
            asm("xor", args![edx, edx]),
            asm("div", args![reciprocal]),
            asm("add", args![rax, 1]),
        ]);
        body.extend([
            asm("cdqe", args![]),
            asm("shl", args![rax, 2]),
            asm("imul", args![reciprocal]),
            asm("mov", args![eax, kept32]),
            asm("shr", args![eax, 31]),
            asm("add", args![eax, edx]),
        ]);
        if division.needs_remainder {
            body.push(asm("mov", args![edx, eax]));
        }
    } else {
        before.extend([asm("mov", args![rax, -1]), asm("xor", args![edx, edx]), asm("div", args![reciprocal])]);
        body.extend([
            asm("mov", args![eax, kept32]),
            asm("add", args![rax, 1]),
            asm("mul", args![reciprocal]),
            asm("mov", args![eax, edx]),
        ]);
    }
    before.extend([asm("mov", args![reciprocal, rax]), asm("mov", args![rax, kept])]);
    if division.needs_remainder {
        body.extend(remainder(syntax, edx, divisor32, kept32));
    }
    Ok(DivisionCode { before, body, least_divisor: 1 })
}

/// The last shift is a second multiplication, since a shift by a register needs either `rcx` or BMI2.
fn unsigned_64(syntax: Syntax, division: &Division) -> Result<DivisionCode, Inexpressible> {
    let asm = |mnemonic: &str, operands| Asm::new(syntax, mnemonic, operands);
    let (rax, eax) = numbered(0)?;
    let (rdx, edx) = numbered(2)?;
    let divisor = sized(division.divisor, 64)?;
    let reciprocal = sized(division.reciprocal, 64)?;
    let kept = sized(division.temporary, 64)?;
    let shift = sized(division.extra.ok_or(Inexpressible::NeedsRegister)?, 64)?;
    let before = vec![
        asm("mov", args![kept, rax]),
        asm("mov", args![reciprocal, rdx]),
        asm("mov", args![shift, divisor]),
        asm("sub", args![shift, 1]),
        asm("bsr", args![shift, shift]),
        asm("xor", args![edx, edx]),
        asm("bts", args![rdx, shift]),
        asm("add", args![rdx, rdx]),
        asm("sub", args![rdx, divisor]),
        asm("xor", args![eax, eax]),
        asm("div", args![divisor]),
        asm("add", args![rax, 1]),
        asm("neg", args![shift]),
        asm("xor", args![edx, edx]),
        asm("bts", args![rdx, shift]),
        asm("mov", args![shift, rdx]),
        asm("mov", args![rdx, reciprocal]),
        asm("mov", args![reciprocal, rax]),
        asm("mov", args![rax, kept]),
    ];
    let mut body = vec![
        asm("mov", args![kept, rax]),
        asm("mul", args![reciprocal]),
        asm("mov", args![rax, kept]),
        asm("sub", args![rax, rdx]),
        asm("shr", args![rax, 1]),
        asm("add", args![rax, rdx]),
        asm("mul", args![shift]),
        asm("mov", args![rax, rdx]),
    ];
    if division.needs_remainder {
        body.extend(remainder(syntax, rdx, divisor, kept));
    }
    Ok(DivisionCode { before, body, least_divisor: 3 })
}

/// Turns the quotient in `result` into the remainder. It spoils `dividend`.
fn remainder(syntax: Syntax, result: Register, divisor: Register, dividend: Register) -> [Asm; 3] {
    [
        Asm::new(syntax, "imul", args![result, divisor]),
        Asm::new(syntax, "sub", args![dividend, result]),
        Asm::new(syntax, "mov", args![result, dividend]),
    ]
}
