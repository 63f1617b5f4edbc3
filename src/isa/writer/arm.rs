//! Operations as AArch64 and 32-bit Arm instructions.

use super::{Arg, Syntax, Writer};
use crate::isa::Verb::{self, *};
use crate::isa::operation::arm::{A32, A32_VECTOR, A64_FLOAT, A64_INTEGER};
use crate::isa::operation::stem_of;
use crate::isa::{Address, Convention, Indexing, Instruction, Isa, Operand, Register, RegisterFile, Shape};

const BYTES: Shape = Shape::vector(128, 8, false);

fn letter(bits: u16) -> Option<char> {
    "bhsdq".chars().nth((bits / 8).checked_ilog2()? as usize)
}

fn number(register: Register) -> Option<u8> {
    Some(Convention::of(Isa::AArch64).whole(register)?.number)
}

pub fn aarch64_operand(register: Register, shape: Shape) -> Option<String> {
    let (number, element) = (number(register)?, shape.element.max(8));
    Some(match register.file {
        RegisterFile::General if number == 31 => "sp".into(),
        RegisterFile::General => Syntax::AArch64.name(register, shape.bits)?,
        _ if shape.scalable => format!("z{number}.{}", letter(element)?),
        _ if shape.is_scalar() => format!("{}{number}", letter(element)?),
        _ => format!("v{number}.{}{}", shape.bits / element, letter(element)?),
    })
}

/// How many 32-bit lanes lie before `register`.
fn arm_lane(register: Register) -> Option<u8> {
    Some(register.first.0 - Convention::of(Isa::Arm).bank(RegisterFile::Vector)?.layout.0.0)
}

pub fn arm_vector_name(register: Register, bits: u16) -> Option<String> {
    let (lane, span) = (arm_lane(register)?, (bits / 32).max(1) as u8);
    (lane % span == 0 && lane / span < 32).then_some(format!("{}{}", letter(bits.max(32))?, lane / span))
}

/// The memory operand of `instruction` moved by `bytes`, if the result can be encoded.
pub fn displaced(isa: Isa, instruction: &Instruction, bytes: i64) -> Option<String> {
    let (access, name) = (instruction.memory.first()?, instruction.mnemonic.as_str());
    let Some(Operand::Memory(operand)) = instruction.operands.last() else { return None };
    let (Address { base: Some(base), index: None, symbol: None, displacement, .. }, Indexing::None) =
        (&access.address, operand.indexing)
    else {
        return None;
    };
    let (offset, size) = (displacement.checked_add(bytes)?, i64::from(access.bytes.max(1)));
    let is_scalable =
        instruction.operands.iter().any(|it| matches!(it, Operand::Register(it) if it.class.is_scalable()));
    let within = |unit: i64, range: std::ops::Range<i64>| offset % unit == 0 && range.contains(&(offset / unit));
    let fits = match (isa, name.get(2..).unwrap_or_default()) {
        _ if is_scalable => false,
        (Isa::AArch64, "p" | "np") => within((size / 2).max(1), -64..64),
        (Isa::AArch64, "r" | "rb" | "rh" | "rsb" | "rsh" | "rsw") => within(size, 0..4096) || within(1, -256..256),
        (Isa::AArch64, rest) => rest.starts_with("ur") && within(1, -256..256),
        (_, "r" | "rb" | "rh" | "rsb" | "rsh") => within(1, -255..256),
        (_, "rd") => within(4, -63..64),
        _ => matches!(name, "vldr" | "vstr") && within(4, -255..256),
    };
    fits.then(|| if offset == 0 { format!("[{}]", base.name) } else { format!("[{}, #{offset}]", base.name) })
}

pub fn write(writer: Writer, verb: Verb, shape: Shape, to: &Arg, sources: &[Arg]) -> Option<Vec<String>> {
    let is_64 = writer.syntax == Syntax::AArch64;
    match (verb, sources) {
        (Move, [from]) if from.is_memory() != to.is_memory() => {
            return access(writer, shape, to, from).map(|it| vec![it]);
        }
        (Broadcast, [Arg::Memory(_)]) => {
            let element = Shape { bits: shape.element, ..shape };
            let first = writer.write(Move, element, to, sources)?;
            return Some([first, writer.write(Broadcast, shape, to, std::slice::from_ref(to))?].concat());
        }
        _ if sources.iter().chain([to]).any(Arg::is_memory) => return None,
        (Zero | One, _) if shape.file == RegisterFile::General => {
            return write(writer, Move, shape, to, &[Arg::Immediate((verb == One).into())]);
        }
        (_, [.., Arg::Immediate(value)]) if !takes(is_64, verb, shape, *value) => return None,
        // Only NEON has an immediate zero.
        (Zero, _) if !is_64 && (shape.bits == 32 || shape.float && shape.is_scalar()) => {
            return Some(
                [writer.write(One, shape, to, &[])?, writer.write(Sub, shape, to, &[to.clone(), to.clone()])?].concat(),
            );
        }
        (Compare, _) => return None,
        _ => {}
    }
    // These keep their addend in the destination.
    let in_place = verb.is_fused() && shape.file == RegisterFile::Vector && !(is_64 && shape.is_scalar());
    let (mut lines, sources) = match sources {
        [a, b, c] if in_place && !c.is(to) && (a.is(to) || b.is(to)) => return None,
        [_, _, c] if in_place => (writer.write(Move, shape, to, std::slice::from_ref(c))?, &sources[..2]),
        _ => (Vec::new(), sources),
    };
    lines.push(if is_64 { aarch64(writer, verb, shape, to, sources) } else { arm(writer, verb, shape, to, sources) }?);
    Some(lines)
}

/// Whether the immediate can surely be encoded.
fn takes(is_64: bool, verb: Verb, shape: Shape, value: i64) -> bool {
    let is_small = match is_64 {
        true => (0..4096).contains(&value),
        false => (0..12).any(|pairs| value >= 0 && value & !(0xff << (2 * pairs)) == 0),
    };
    verb.is_shift() || shape.file == RegisterFile::General && is_small && matches!(verb, Move | Add | Sub)
}

fn access(writer: Writer, shape: Shape, to: &Arg, from: &Arg) -> Option<String> {
    let (register, Arg::Memory(address)) = (if from.is_memory() { (to, from) } else { (from, to) }) else {
        return None;
    };
    let stem = if from.is_memory() { "ld" } else { "st" };
    let name = writer.operand(register, Shape { element: shape.bits, ..shape }).filter(|_| !shape.scalable)?;
    Some(match (shape.file, shape.bits) {
        (RegisterFile::Vector, 128) if writer.syntax == Syntax::Arm => format!("v{stem}1.32 {{{name}}}, {address}"),
        (RegisterFile::Vector, _) if writer.syntax == Syntax::Arm => format!("v{stem}r {name}, {address}"),
        (RegisterFile::General, ..32) => return None,
        _ => format!("{stem}r {name}, {address}"),
    })
}

fn line(writer: Writer, mnemonic: &str, shape: Shape, to: &Arg, sources: &[Arg]) -> Option<String> {
    writer.line(mnemonic, &[to].into_iter().chain(sources).map(|arg| (arg, shape)).collect::<Vec<_>>())
}

fn aarch64(writer: Writer, verb: Verb, shape: Shape, to: &Arg, sources: &[Arg]) -> Option<String> {
    let is_vector = shape.file == RegisterFile::Vector && !shape.is_scalar();
    let bytes = Shape { bits: shape.bits.max(64), element: if shape.scalable { 64 } else { 8 }, ..shape };
    let element = Shape { bits: shape.element, scalable: false, ..shape };
    let target = writer.operand(to, shape)?;
    let mnemonic = match (verb, sources) {
        _ if shape.file == RegisterFile::General => stem_of(A64_INTEGER, verb)?,
        (Zero, _) if shape.scalable => return Some(format!("mov {target}, #0")),
        (Zero, _) => return Some(format!("movi {}, #0", writer.operand(to, Shape::vector(128, 64, false))?)),
        (One, _) if shape.float => return Some(format!("fmov {target}, #1.0")),
        (Transfer, _) => return line(writer, "fmov", element, to, sources),
        (Broadcast, [Arg::Register(from)]) if from.file == RegisterFile::Vector => {
            let bank = if shape.scalable { 'z' } else { 'v' };
            return Some(format!("dup {target}, {bank}{}.{}[0]", number(*from)?, letter(shape.element)?));
        }
        (Broadcast, [from]) => return writer.line("dup", &[(to, shape), (from, element)]),
        (Move, _) if !is_vector => "fmov",
        (Move, _) => return line(writer, "mov", bytes, to, sources),
        _ if verb.is_bitwise() => return line(writer, stem_of(A64_INTEGER, verb)?, bytes, to, sources),
        // Most SVE operations need a predicate.
        _ if shape.scalable && !(matches!(verb, Add | Sub) || verb == Mul && shape.float) => return None,
        (Mul | Min | Max | UnsignedMin | UnsignedMax | Fma | Fnma, _) if !shape.float && shape.element == 64 => {
            return None;
        }
        (Div | UnsignedDiv, _) if !shape.float => return None,
        (Fms, _) if is_vector => return None,
        // Where a table has two names, the second is for vectors.
        _ => {
            let table = if shape.float { A64_FLOAT } else { A64_INTEGER };
            let names = table.iter().filter(|(_, known)| *known == verb).map(|&(name, _)| name);
            names.take(1 + usize::from(is_vector && (verb.is_fused() || verb.is_shift()))).last()?
        }
    };
    line(writer, mnemonic, shape, to, sources)
}

fn arm(writer: Writer, verb: Verb, shape: Shape, to: &Arg, sources: &[Arg]) -> Option<String> {
    let lane = |register: Register| arm_lane(register).map(|lane| format!("d{}[{}]", lane / 2, lane % 2));
    let (target, bits) = (writer.operand(to, shape), shape.element);
    let sign = match verb {
        _ if shape.float => 'f',
        Min | Max | SignedShiftRight => 's',
        UnsignedMin | UnsignedMax | ShiftRight => 'u',
        _ => 'i',
    };
    let mnemonic = match (verb, sources) {
        _ if shape.file == RegisterFile::General => stem_of(A32, verb)?.to_owned(),
        (Zero, _) => return Some(format!("vmov.i32 {}, #0", target?)),
        (One, _) => return Some(format!("vmov.{sign}{bits} {}, #1{}", target?, if shape.float { ".0" } else { "" })),
        (Transfer, [Arg::Register(from)]) if from.file == RegisterFile::Vector => {
            return Some(format!("vmov.32 {}, {}", target?, lane(*from)?));
        }
        (Transfer, [from]) => {
            return Some(format!("vmov.32 {}, {}", lane(to.register()?)?, writer.operand(from, shape)?));
        }
        (Broadcast, [Arg::Register(from)]) if bits == 32 => {
            let from = if from.file == RegisterFile::Vector { lane(*from)? } else { from.name.into() };
            return Some(format!("vdup.32 {}, {from}", target?));
        }
        (Move, _) if !shape.is_scalar() => "vmov".into(),
        _ if verb.is_bitwise() => stem_of(A32_VECTOR, verb)?.into(),
        (Broadcast, _) => return None,
        (Div | Sqrt | Fms, _) if !(shape.is_scalar() && shape.float) => return None,
        (Min | Max, _) if shape.is_scalar() => return None,
        (Fma | Fnma, _) if !shape.float => format!("vml{}.i{bits}", if verb == Fma { 'a' } else { 's' }),
        _ => {
            let signless = [(UnsignedMin, Min), (UnsignedMax, Max), (ShiftRight, SignedShiftRight)];
            let verb = signless.iter().find(|(from, _)| *from == verb).map_or(verb, |&(_, to)| to);
            format!("{}.{sign}{bits}", stem_of(A32_VECTOR, verb)?)
        }
    };
    line(writer, &mnemonic, shape, to, sources)
}

pub fn upper_half(writer: Writer, bits: u16, to: Register, from: Register) -> Option<String> {
    let mnemonic = if writer.syntax == Syntax::Arm { "vext.8" } else { "ext" };
    line(writer, mnemonic, BYTES, &to.into(), &[from.into(), from.into(), Arg::Immediate((bits / 16).into())])
}

pub fn stream(writer: Writer, pointer: Register, address: &Address, bytes: u16) -> Option<(Vec<String>, Arg)> {
    let name = writer.operand(&pointer.into(), writer.pointer())?;
    let base = address.base.filter(|_| address.symbol.is_none())?;
    let mut lines = match address.index {
        None => writer.write(Move, writer.pointer(), &pointer.into(), &[base.into()])?,
        // How a 32-bit index is extended is not on record.
        Some(index) if index.name.starts_with('w') || address.scale.count_ones() != 1 => return None,
        Some(index) => vec![format!("add {name}, {}, {}, lsl #{}", base.name, index.name, address.scale.ilog2())],
    };
    if address.displacement != 0 {
        lines.extend(writer.advance(pointer, address.displacement)?);
    }
    let operand = if writer.syntax == Syntax::Arm { format!("[{name}]!") } else { format!("[{name}], #{bytes}") };
    Some((lines, Arg::Memory(operand)))
}
