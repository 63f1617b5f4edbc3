//! The x86 instructions for generated code.

mod division;
mod vectors;

use std::ops::Range;

use super::X86;
use super::operation::GENERAL;
use crate::isa::operation::stem_of;
use crate::isa::{
    Address, Arg, Asm, Division, DivisionCode, Idiom, Inexpressible, Instruction, Memory, Opcode, Operand, Printing,
    Register, RegisterFile, Relation, Selection, Selector, Shape, Syntax, args,
};

impl Selection for X86 {
    fn select(
        &self,
        selector: Selector,
        opcode: Opcode,
        shape: Shape,
        to: &Arg,
        sources: &[Arg],
    ) -> Result<Vec<Asm>, Inexpressible> {
        if shape.file == RegisterFile::General {
            general(selector, opcode, shape, to, sources)
        } else {
            vectors::select(selector, opcode, shape, to, sources)
        }
    }

    fn shaped(&self, syntax: Syntax, operand: &Arg, shape: Shape) -> Result<Arg, Inexpressible> {
        match operand {
            Arg::Register(register) => Ok(sized(*register, shape.bits)?.into()),
            Arg::Memory(memory) if syntax == Syntax::Intel => {
                Ok(Memory { bytes: Some(shape.bits / 8), ..memory.clone() }.into())
            }
            _ => Ok(operand.clone()),
        }
    }

    fn can_address(&self, _: &Instruction, memory: &Memory) -> bool {
        i32::try_from(memory.offset).is_ok()
    }

    fn pointer(&self) -> Shape {
        Shape::general(64)
    }

    /// Only instructions on 512 bits are sure to reach AVX-512's upper registers.
    fn further_registers(&self, shape: Shape) -> Range<u8> {
        if shape.bits == 512 { 16..32 } else { 0..0 }
    }

    fn branch_mnemonic(&self, relation: Relation) -> String {
        let mnemonic = match relation {
            Relation::Equal => "je",
            Relation::NotEqual => "jne",
            Relation::Less { signed: true } => "jl",
            Relation::LessOrEqual { signed: true } => "jle",
            Relation::Greater { signed: true } => "jg",
            Relation::GreaterOrEqual { signed: true } => "jge",
            Relation::Less { signed: false } => "jb",
            Relation::LessOrEqual { signed: false } => "jbe",
            Relation::Greater { signed: false } => "ja",
            Relation::GreaterOrEqual { signed: false } => "jae",
        };
        mnemonic.into()
    }

    fn jump_mnemonic(&self) -> &'static str {
        "jmp"
    }

    /// Every `sub` sets them.
    fn set_flags(&self, _: &mut Asm) {}

    fn vector_widths(&self, _: Shape) -> &'static [u16] {
        &[128, 256, 512]
    }

    fn vectors_round_as_scalars(&self) -> bool {
        true
    }

    fn vectors_address_as_scalars(&self) -> bool {
        true
    }

    /// No access steps its own pointer.
    fn stream(&self, _: Register, _: &Address, _: u16) -> Result<(Vec<Asm>, Memory), Inexpressible> {
        Err(Inexpressible::Address)
    }

    fn address_of(&self, syntax: Syntax, pointer: Register, memory: &Memory) -> Result<Asm, Inexpressible> {
        // `lea` leaves out the base of a segment, and the linker may rewrite an access that has a relocation.
        if memory.segment.is_some() || memory.symbol.as_ref().is_none_or(|symbol| symbol.contains('@')) {
            return Err(Inexpressible::Address);
        }
        Ok(Asm::new(syntax, "lea", args![sized(pointer, 64)?, memory.clone()]))
    }

    fn product_by_halves(
        &self,
        selector: Selector,
        to: &Arg,
        factors: [&Arg; 2],
        spare: [Register; 2],
    ) -> Result<Vec<Asm>, Inexpressible> {
        vectors::product_by_halves(selector, to, factors, spare)
    }

    fn upper_half(&self, selector: Selector, shape: Shape, to: Register, from: Register) -> Result<Asm, Inexpressible> {
        let shuffle = if selector.vex { "vpshufd" } else { "pshufd" };
        let (mnemonic, choice) = match shape.bits {
            512 => ("vextractf64x4", 1),
            256 if shape.float => ("vextractf128", 1),
            256 => ("vextracti128", 1),
            128 => (shuffle, 0x4e),
            64 => (shuffle, 0x55),
            _ => return Err(Inexpressible::NoInstruction(Opcode::Move)),
        };
        Ok(Asm::new(selector.syntax, mnemonic, args![sized(to, shape.bits / 2)?, sized(from, shape.bits)?, choice]))
    }

    fn leave_vectors(&self, syntax: Syntax, bits: u16) -> Option<Asm> {
        (bits > 128).then(|| Asm::new(syntax, "vzeroupper", Vec::new()))
    }

    fn only_extends_dividend(&self, extension: &Instruction, signed: bool, bits: u16) -> bool {
        if signed {
            extension.mnemonic == "cdq" && bits == 32
        } else if extension.mnemonic == "mov" {
            extension.operands[0] == Operand::Immediate(Some(0)) && extension.merged().is_empty()
        } else {
            extension.idiom == Some(Idiom::Zero)
        }
    }

    fn divide_by_reciprocal(&self, syntax: Syntax, division: &Division) -> Result<DivisionCode, Inexpressible> {
        division::by_reciprocal(syntax, division)
    }

    fn save_and_restore(&self, register: Register) -> [Asm; 2] {
        ["push", "pop"].map(|mnemonic| Asm::new(Syntax::Att, mnemonic, args![register]))
    }

    fn load_argument(&self, to: Register, nth: usize, saved: &[Register]) -> Asm {
        // The return address lies between the saved registers and the arguments.
        let offset = 8 * (saved.len() + 1 + nth) as i64;
        let memory = Memory { base: self.numbered(RegisterFile::General, 4, 64), offset, ..Memory::default() };
        Asm::new(Syntax::Att, "mov", args![to, memory])
    }

    fn function_return(&self) -> Asm {
        Asm::new(Syntax::Att, "ret", Vec::new())
    }
}

fn sized(register: Register, bits: u16) -> Result<Register, Inexpressible> {
    X86.resized(register, bits).ok_or(Inexpressible::NoSuchRegister)
}

fn general(
    selector: Selector,
    opcode: Opcode,
    shape: Shape,
    to: &Arg,
    sources: &[Arg],
) -> Result<Vec<Asm>, Inexpressible> {
    if matches!(opcode, Opcode::Zero | Opcode::One) {
        // `xor` would change the flags.
        return selector.copy(Shape::general(32), to, i64::from(opcode == Opcode::One));
    }
    let suffix = match shape.bits {
        _ if selector.syntax == Syntax::Intel => "",
        8 => "b",
        16 => "w",
        32 => "l",
        _ => "q",
    };
    let mnemonic = format!("{}{suffix}", stem_of(GENERAL, opcode)?);
    match (opcode, sources) {
        (Opcode::Compare, _) => Err(Inexpressible::NoInstruction(opcode)),
        (Opcode::Move, [from]) => Ok(vec![selector.uniform(&mnemonic, shape, args![to, from])?]),
        (Opcode::Mul, [a, b @ Arg::Immediate(_)]) => Ok(vec![selector.uniform(&mnemonic, shape, args![to, a, b])?]),
        _ => two_operand(selector, opcode, &mnemonic, shape, to, sources),
    }
}

/// For an instruction whose destination is also its first source, which is copied there if it is elsewhere.
fn two_operand(
    selector: Selector,
    opcode: Opcode,
    mnemonic: &str,
    shape: Shape,
    to: &Arg,
    sources: &[Arg],
) -> Result<Vec<Asm>, Inexpressible> {
    let [a, b] = sources else { return Err(Inexpressible::NoInstruction(opcode)) };
    let (mut a, mut b) = (a, b);
    let needs_destination = |source: &Arg| to.register().is_some_and(|to| source.mentions(to));
    if !a.is(to) && needs_destination(b) {
        // The copy would spoil the second source, so that must come first. A float minimum prefers its second.
        let commutes = opcode.is_associative() && !(opcode.selects() && shape.float);
        if !commutes || needs_destination(a) && !b.is(to) {
            return Err(Inexpressible::OverwritesSource);
        }
        std::mem::swap(&mut a, &mut b);
    }
    let mut code = selector.copy(shape, to, a)?;
    code.push(selector.uniform(mnemonic, shape, args![to, b])?);
    Ok(code)
}
