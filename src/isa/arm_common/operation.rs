//! Finds the operands of an operation, which both ISAs write destination first.

use smallvec::SmallVec;

use crate::isa::Opcode::{self, *};
use crate::isa::{Instruction, Lane, Operand, Operation, RegisterClass, RegisterFile, RegisterOperand, Shape};

#[rustfmt::skip]
pub const SYNCHRONISING: &[&str] = &[
    "dmb", "dsb", "isb", "wfe", "yield", "lda", "ldx", "ldrex", "stl", "stx", "strex", "cas", "swp", "ldset", "ldclr",
    "ldeor", "stadd", "stset",
];

const LOADS: [&str; 5] = ["ldr", "ldur", "vldr", "vldm", "vldmia"];
const STORES: [&str; 5] = ["str", "stur", "vstr", "vstm", "vstmia"];

/// They add to their destination, or with four operands to the last. On 32-bit Arm, the number is how many times wider
/// than the data type its elements are.
#[rustfmt::skip]
pub const ACCUMULATING: &[(&str, u16)] = &[
    ("sdot", 1), ("udot", 1), ("usdot", 1), ("sudot", 1), ("bfdot", 1), ("smmla", 1), ("ummla", 1), ("smlal", 1),
    ("umlal", 1), ("smlsl", 1), ("umlsl", 1), ("sadalp", 1), ("uadalp", 1), ("saba", 1), ("uaba", 1), ("sabal", 1),
    ("uabal", 1), ("ssra", 1), ("usra", 1), ("fmlal", 1), ("smaddl", 1), ("umaddl", 1), ("vmlal", 2), ("vmlsl", 2),
    ("vpadal", 2), ("vaba", 1), ("vabal", 2), ("vsra", 1), ("vsdot", 4), ("vudot", 4),
];

/// They add their widened second source to the first.
pub const WIDENING: [&str; 6] = ["saddw", "uaddw", "ssubw", "usubw", "vaddw", "vsubw"];

/// The first operand, if it is one register and not a single lane.
pub fn first_register(instruction: &Instruction) -> Option<&RegisterOperand> {
    match instruction.operands.first()? {
        Operand::Register(register) if register.followers == 0 && register.lane != Lane::One => Some(register),
        _ => None,
    }
}

/// `opcode` is what the ISA's tables have for `name`. Loads, stores and accumulations are found here.
pub fn with_operands(
    instruction: &Instruction,
    name: &str,
    opcode: Option<Opcode>,
    mut shape: Shape,
) -> Option<Operation> {
    let operands = &instruction.operands;
    let is_data = |position: &u8| match &operands[usize::from(*position)] {
        Operand::Register(register) => register.class != RegisterClass::P,
        Operand::Shift(_) => false,
        _ => true,
    };
    let mut sources: SmallVec<[u8; 3]> = (1..operands.len() as u8).filter(is_data).collect();
    let is_shifted = operands.iter().any(|operand| matches!(operand, Operand::Shift(_)));
    let crosses_files = || {
        instruction
            .reads
            .iter()
            .any(|read| (read.register.file == RegisterFile::General) != (shape.file == RegisterFile::General))
    };
    let moves_all = instruction.transfer && instruction.memory.first().is_some_and(|it| it.bytes * 8 == shape.bits);
    let mut destination = Some(0);
    let opcode = match opcode {
        None if moves_all && LOADS.contains(&name) => Move,
        None if moves_all && STORES.contains(&name) => {
            destination = Some(1);
            sources = smallvec::smallvec![0];
            Move
        }
        None if WIDENING.contains(&name) => {
            sources.reverse();
            Accumulate
        }
        None if ACCUMULATING.iter().any(|(known, _)| *known == name) => Accumulate,
        None => return None,
        // `add x0, x1, x2, lsl #3` adds a function of `x2` to `x1`, and the addend comes last.
        Some(Add | Sub) if is_shifted => {
            sources.reverse();
            Accumulate
        }
        Some(Compare) => {
            destination = None;
            sources.insert(0, 0);
            Compare
        }
        Some(_) if is_shifted => return None,
        Some(Move) if crosses_files() => {
            shape = Shape::vector(shape.bits, shape.bits, false);
            Transfer
        }
        Some(opcode) => opcode,
    };
    let accumulates = opcode.is_fused() || ACCUMULATING.iter().any(|(known, _)| *known == name);
    if accumulates && sources.len() < 3 {
        sources.push(0);
    }
    let by_register = opcode.is_shift() && !matches!(operands.last(), Some(Operand::Immediate(_)));
    (!by_register).then_some(Operation { opcode, shape, destination, sources })
}
