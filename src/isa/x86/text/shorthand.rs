//! Operands that assemblers let one leave out, add or swap, brought to the list that iced-x86 expects.

use iced_x86::Register::{self, AL, AX, CL, DX, EAX, RAX, RBX, RDI, RSI, ST0, ST1, XMM0};
use smallvec::smallvec;

use super::Syntax;
use super::mnemonics::Reading;
use super::statement::{Argument, Arguments, Memory, Statement};

/// The mnemonic that the bytes will mean, where it is not the one written.
pub fn true_name<'a>(name: &'a str, statement: &Statement) -> &'a str {
    let arguments = &statement.arguments[..];
    match name {
        // Compilers write `rep bsf` for a `tzcnt` that older processors can run too.
        "bsf" if statement.prefixes.rep => "tzcnt",
        "bsr" if statement.prefixes.rep => "lzcnt",
        "nop" if statement.prefixes.rep && arguments.is_empty() => "pause",
        _ if name.starts_with('f') => x87_name(name, arguments, statement.syntax),
        _ => name,
    }
}

fn x87_name<'a>(name: &'a str, arguments: &[Argument], syntax: Syntax) -> &'a str {
    const POPPING: [&str; 6] = ["faddp", "fmulp", "fsubp", "fsubrp", "fdivp", "fdivrp"];
    let popping = POPPING.into_iter().find(|popping| popping.strip_suffix('p') == Some(name));
    // Without operands, `fadd` means `faddp`.
    let name = if arguments.is_empty() { popping.unwrap_or(name) } else { name };
    // AT&T syntax swaps the plain and the reversed operation when the destination is not the top of the stack.
    let writes_below_top = matches!(arguments, [destination, _] if !destination.is(ST0));
    match name {
        _ if syntax == Syntax::Intel => name,
        "fsubp" => "fsubrp",
        "fsubrp" => "fsubp",
        "fdivp" => "fdivrp",
        "fdivrp" => "fdivp",
        "fsub" if writes_below_top => "fsubr",
        "fsubr" if writes_below_top => "fsub",
        "fdiv" if writes_below_top => "fdivr",
        "fdivr" if writes_below_top => "fdiv",
        _ => name,
    }
}

/// The full operand list, if `written` is not that already.
pub fn expand(name: &str, reading: &Reading, written: &[Argument]) -> Option<Arguments> {
    let followed_by = |last: Argument| written.iter().cloned().chain([last]).collect();
    let registers = |list: &[Register]| list.iter().copied().map(Argument::Register).collect();
    if let Some(immediate) = reading.immediate {
        return Some(followed_by(Argument::immediate(immediate.into())));
    }
    Some(match (name, written) {
        ("shl" | "shr" | "sar" | "rol" | "ror" | "rcl" | "rcr", [_]) => followed_by(Argument::immediate(1)),
        ("shld" | "shrd", [_, _]) => followed_by(Argument::Register(CL)),
        ("imul", [product, factor @ Argument::Immediate(_)]) => {
            smallvec![product.clone(), product.clone(), factor.clone()]
        }
        ("div" | "idiv", [Argument::Register(AL | AX | EAX | RAX), divisor]) => smallvec![divisor.clone()],
        ("blendvps" | "blendvpd" | "pblendvb" | "sha256rnds2", [_, _, last]) if last.is(XMM0) => written[..2].into(),
        ("test" | "xchg", [register @ Argument::Register(_), memory @ Argument::Memory(_)]) => {
            smallvec![memory.clone(), register.clone()]
        }
        ("xchg", [accumulator @ Argument::Register(AX | EAX | RAX), other]) => {
            smallvec![other.clone(), accumulator.clone()]
        }
        (
            "monitor" | "monitorx" | "mwait" | "mwaitx" | "clzero" | "vmrun" | "vmload" | "vmsave" | "invlpga"
            | "skinit",
            [Argument::Register(_), ..],
        ) => smallvec![],
        ("maskmovq" | "maskmovdqu" | "vmaskmovdqu", [data, mask]) => smallvec![at(RDI), data.clone(), mask.clone()],
        ("lar" | "lsl", [Argument::Register(result), Argument::Register(selector)])
            if result.is_gpr() && selector.is_gpr16() =>
        {
            registers(&[*result, result.base() + selector.number() as u32])
        }
        ("xlatb", []) => smallvec![at(RBX)],
        ("in", [port]) => smallvec![accumulator(reading.operand_bytes?), port.clone()],
        ("out", [port]) => smallvec![port.clone(), accumulator(reading.operand_bytes?)],
        ("fnstsw" | "fstsw", []) => registers(&[AX]),
        ("faddp" | "fmulp" | "fsubp" | "fsubrp" | "fdivp" | "fdivrp", _) => match written {
            [] => registers(&[ST1, ST0]),
            [Argument::Register(other)] | [Argument::Register(ST0), Argument::Register(other)] => {
                registers(&[*other, ST0])
            }
            _ => return None,
        },
        ("fxch" | "fcom" | "fcomp" | "fucom" | "fucomp" | "fcomi" | "fcomip" | "fucomi" | "fucomip", []) => {
            registers(&[ST0, ST1])
        }
        ("fld" | "fst" | "fstp" | "ffree" | "ffreep", _) => return None,
        (_, [Argument::Register(other)]) if other.is_st() => registers(&[ST0, *other]),
        (_, [] | [Argument::Memory(_)]) => return string_operands(name, written.first()),
        _ => return None,
    })
}

fn string_operands(name: &str, memory: Option<&Argument>) -> Option<Arguments> {
    let (stem, size) = name.split_at_checked(name.len().checked_sub(1)?)?;
    let data = accumulator(1 << "bwdq".find(size)?);
    let written_or = |pointer| memory.cloned().unwrap_or_else(|| at(pointer));
    Some(match (stem, memory) {
        ("stos", _) => smallvec![written_or(RDI), data],
        ("lods", _) => smallvec![data, written_or(RSI)],
        ("scas", _) => smallvec![data, written_or(RDI)],
        ("movs", None) => smallvec![at(RDI), at(RSI)],
        ("cmps", None) => smallvec![at(RSI), at(RDI)],
        ("ins", None) => smallvec![at(RDI), Argument::Register(DX)],
        ("outs", None) => smallvec![Argument::Register(DX), at(RSI)],
        _ => return None,
    })
}

fn accumulator(bytes: u16) -> Argument {
    Argument::Register([AL, AX, EAX, RAX][bytes.ilog2() as usize])
}

fn at(base: Register) -> Argument {
    Argument::Memory(Memory { base, scale: 1, ..Memory::default() })
}
