//! Fills a form with operands, and turns the result into machine code.

use std::cell::RefCell;
use std::fmt;

use iced_x86::{Code, CodeSize, Encoder, EncodingKind, Instruction, Mnemonic, OpKind, Register};
use smallvec::SmallVec;

use super::parameters::Parameter;
use super::prefixes::Prefixes;
use super::signatures::Signature;
use super::statement::{Argument, Memory, Statement};
use crate::isa::Target;
use crate::isa::x86::describe::Symbols;

const MAX_LENGTH: usize = 15;

/// `arguments` must fit the form's parameters.
pub fn build(form: &Signature, arguments: &[Argument], statement: &Statement) -> (Instruction, Symbols) {
    let Statement { prefixes, decorations, .. } = statement;
    let mut instruction = Instruction::default();
    let mut symbols = Symbols::default();
    instruction.set_code_size(CodeSize::Code64);
    instruction.set_segment_prefix(prefixes.segment);
    instruction.set_code(form.code);
    instruction.set_has_lock_prefix(prefixes.lock);
    let rep_is_opcode = matches!(form.code.mnemonic(), Mnemonic::Tzcnt | Mnemonic::Lzcnt | Mnemonic::Pause);
    instruction.set_has_rep_prefix(prefixes.rep && !rep_is_opcode);
    instruction.set_has_repne_prefix(prefixes.repne);
    instruction.set_op_mask(decorations.mask);
    instruction.set_zeroing_masking(decorations.zeroing);
    instruction.set_is_broadcast(decorations.broadcast);
    instruction.set_rounding_control(decorations.rounding);
    instruction.set_suppress_all_exceptions(decorations.suppress_exceptions);

    let mut follows_immediate = false;
    for (position, (&parameter, argument)) in (0..).zip(form.parameters.iter().zip(arguments)) {
        match (parameter, argument) {
            (Parameter::Branch(_), _) => {
                instruction.set_op_kind(position, OpKind::NearBranch64);
                symbols.target = argument.target(statement.syntax);
                if let Some(Target::Relative(distance)) = symbols.target {
                    instruction.set_near_branch64(distance as u64);
                }
            }
            (_, Argument::Register(register)) => instruction.set_op_register(position, *register),
            (_, Argument::Immediate(value)) => {
                let kind = match parameter {
                    _ if follows_immediate => OpKind::Immediate8_2nd,
                    Parameter::Immediate { kind, .. } => kind,
                    _ => OpKind::Immediate8,
                };
                instruction.set_op_kind(position, kind);
                instruction.set_immediate_i64(position, value.number);
                symbols.immediate = symbols.immediate.or_else(|| value.symbol.clone());
                follows_immediate = true;
            }
            (Parameter::Pointer(pointer, wide, narrow), Argument::Memory(memory)) => {
                instruction.set_op_kind(position, if memory.base == pointer { wide } else { narrow });
                if pointer == Register::RBX {
                    instruction.set_memory_base(memory.base);
                    instruction.set_memory_index(Register::AL);
                }
                if wide != OpKind::MemoryESRDI {
                    set_segment(&mut instruction, memory);
                }
            }
            (_, Argument::Memory(memory)) => {
                instruction.set_op_kind(position, OpKind::Memory);
                set_address(&mut instruction, memory, prefixes);
                symbols.displacement = memory.displacement.symbol.clone();
            }
        }
    }
    (instruction, symbols)
}

/// Assemblers leave out a segment prefix that names the default.
fn set_segment(instruction: &mut Instruction, memory: &Memory) {
    let on_stack = matches!(memory.base.full_register(), Register::RSP | Register::RBP);
    if ![Register::None, if on_stack { Register::SS } else { Register::DS }].contains(&memory.segment) {
        instruction.set_segment_prefix(memory.segment);
    }
}

pub fn set_address(instruction: &mut Instruction, memory: &Memory, prefixes: &Prefixes) {
    let narrow = memory.base.size() == 4 || memory.index.is_gpr32();
    let mut number = memory.displacement.number;
    // Hash functions add their unsigned constants with a `lea` that keeps 32 bits.
    if (narrow || instruction.code() == Code::Lea_r32_m)
        && let Ok(unsigned) = u32::try_from(number)
    {
        number = (unsigned as i32).into();
    }
    let full = !memory.base.is_gpr() || memory.displacement.symbol.is_some() || prefixes.displacement == 4;
    set_segment(instruction, memory);
    instruction.set_memory_base(memory.base);
    instruction.set_memory_index(memory.index);
    instruction.set_memory_index_scale(memory.scale.into());
    instruction.set_memory_displacement64(number as u64);
    // iced-x86 takes the address size for a full displacement, and widens one byte if that is too few.
    instruction.set_memory_displ_size(match (full, narrow) {
        (true, true) => 4,
        (true, false) => 8,
        (false, _) => u32::from(number != 0 || prefixes.displacement == 1),
    });
}

thread_local! {
    static ENCODER: RefCell<Encoder> = RefCell::new(Encoder::new(64));
}

/// The machine code, with zeros for what the linker fills in, or why there is none.
pub fn encode(
    instruction: &Instruction,
    symbols: &Symbols,
    prefixes: &Prefixes,
) -> Result<SmallVec<[u8; 16]>, EncodeError> {
    let displacement = instruction.memory_displacement64() as i64;
    let mut placed = *instruction;
    // iced-x86 wants an absolute target, so the offset that was written is put in afterwards.
    let relative = instruction.memory_base().is_ip();
    if relative {
        i32::try_from(displacement).map_err(|_| EncodeError::Displacement)?;
        placed.set_memory_displacement64(0);
    }
    let (mut code, offsets) = ENCODER.with_borrow_mut(|encoder| {
        encoder.set_prevent_vex2(prefixes.three_byte_vex);
        let outcome = encoder.encode(&placed, 0).map(|_| encoder.get_constant_offsets());
        let mut buffer = encoder.take_buffer();
        let code = SmallVec::<[u8; 16]>::from_slice(&buffer);
        buffer.clear();
        encoder.set_buffer(buffer);
        outcome.map(|offsets| (code, offsets)).map_err(|error| EncodeError::from_iced(&error.to_string()))
    })?;

    let field = &mut code[offsets.displacement_offset()..][..offsets.displacement_size()];
    if symbols.displacement.is_some() {
        field.fill(0);
    } else if relative {
        field.copy_from_slice(&displacement.to_le_bytes()[..field.len()]);
    }
    if symbols.immediate.is_some() {
        code[offsets.immediate_offset()..][..offsets.immediate_size()].fill(0);
    }
    if let Some(Target::Label(_) | Target::Address(_)) = symbols.target {
        let short = instruction.is_jcc_short() || instruction.is_jmp_short() || code.len() < 5;
        let distance_start = code.len().saturating_sub(if short { 1 } else { 4 });
        code[distance_start..].fill(0);
    }

    if prefixes.rex != 0 && instruction.encoding() == EncodingKind::Legacy {
        let is_prefix = |byte: &&u8| matches!(byte, 0x26 | 0x2e | 0x36 | 0x3e | 0x64..=0x67 | 0xf0 | 0xf2 | 0xf3);
        let opcode = code.iter().take_while(is_prefix).count();
        match code.get_mut(opcode) {
            Some(rex @ 0x40..=0x4f) => *rex |= prefixes.rex,
            _ => code.insert(opcode, prefixes.rex),
        }
    }
    code.insert_from_slice(0, &prefixes.padding);
    if code.len() > MAX_LENGTH {
        return Err(EncodeError::TooLong);
    }
    Ok(code)
}

/// Why a form that fits its arguments has no machine code.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum EncodeError {
    /// A refusal in iced-x86's own words.
    Other(String),
    HighByteWithRex,
    TooLong,
    Displacement,
}

impl EncodeError {
    /// iced-x86 gives its errors only as text.
    fn from_iced(text: &str) -> Self {
        if text.contains("Displacement must fit") {
            return Self::Displacement;
        }
        if text.contains("AH, CH") {
            return Self::HighByteWithRex;
        }
        match text.split_once(": ") {
            // iced-x86 numbers the operands in its own order, so the number would mislead.
            Some((place, rest)) if place.starts_with("Operand") => Self::Other(rest.into()),
            _ => Self::Other(text.into()),
        }
    }
}

impl fmt::Display for EncodeError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Other(text) => f.write_str(text),
            Self::HighByteWithRex => f.write_str("ah, bh, ch and dh cannot be used with a REX prefix"),
            Self::TooLong => write!(f, "it is longer than {MAX_LENGTH} bytes"),
            Self::Displacement => f.write_str("the displacement exceeds 32 bits"),
        }
    }
}
