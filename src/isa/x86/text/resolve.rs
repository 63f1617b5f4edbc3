//! Chooses the encoding that an assembler would choose for a statement.
//!
//! iced-x86 can say exactly what an instruction reads and writes, but it has no parser. So we do an assembler's work,
//! which is much like a compiler's resolution of an overloaded call. For `addq $1, (%rdi)`:
//!
//! 1. `mnemonics` offers the *readings* of the written name, likeliest first. No instruction is called `addq`, so the
//!    reading that counts is `add` with an operand size of 8 bytes.
//! 2. `shorthand` adds the operands that may be left out, as the 1 of `shl %eax`. Here there are none.
//! 3. `signatures` lists the encodings of `add`, each with its *parameters*. Those stay whose parameters accept the
//!    arguments, a memory operand and an immediate: `r/m8, imm8`, `r/m32, imm8`, `r/m64, imm8`, `r/m64, imm32` and so on.
//! 4. [`Attempt::check`] drops those that contradict the stated size, cannot hold the immediate, or lack a feature that the
//!    statement uses, such as a mask. That leaves `r/m64, imm8` and `r/m64, imm32`.
//! 5. The least [`Attempt::penalty`] wins, and among equals the shortest code. The 1 fits a byte, so `encode` gives
//!    `48 83 07 01`.
//!
//! Arguments are in Intel's order whatever the syntax. If no signature fits, the error describes the one that came
//! nearest. The tests in `tests/oracles.rs` compare the choice with real assemblers'.

use iced_x86::{Code, CpuidFeature, EncodingKind, Instruction, Mnemonic, Register, RoundingControl};
use smallvec::SmallVec;

use super::encode::{EncodeError, build, encode};
use super::mnemonics::{Reading, find_reading};
use super::parameters::{Parameter, immediate_fits};
use super::prefixes::{Direction, Encoding};
use super::signatures::{Signature, signatures};
use super::statement::{Argument, Decorations, Memory, Statement, register};
use super::{Syntax, shorthand};
use crate::isa::x86::describe::Symbols;
use crate::isa::x86::registers;
use crate::isa::{ReadError, Target};

pub struct Resolved {
    pub instruction: Instruction,
    pub symbols: Symbols,
    pub code: SmallVec<[u8; 16]>,
}

/// Why a form does not fit. Later causes are nearer misses, and the nearest one is reported.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
enum Mismatch {
    Count,
    Operands,
    Size,
    Range(i64),
    Needs(&'static str),
    Cannot(&'static str),
    Encoder(EncodeError),
}

/// Gives `None` for a mnemonic that iced-x86 lacks.
pub fn resolve(statement: &Statement) -> Result<Option<Resolved>, ReadError> {
    let mut nearest = None;
    let resolved = find_reading(&statement.mnemonic, statement.syntax, |reading| {
        let name = shorthand::true_name(&reading.name, statement);
        let forms = signatures(name)?;
        let expanded = shorthand::expand(name, reading, &statement.arguments);
        let arguments = expanded.as_deref().unwrap_or(&statement.arguments);
        let attempt = Attempt { statement, reading, arguments };
        match attempt.best(&forms) {
            Ok(resolved) => Some(resolved),
            Err(mismatch) => {
                nearest = nearest.take().max(Some(mismatch));
                None
            }
        }
    });
    match nearest {
        Some(mismatch) if resolved.is_none() => Err(statement.error(explain(statement, mismatch))),
        _ => Ok(resolved),
    }
}

/// One reading of a statement, to be matched against its signatures.
struct Attempt<'a> {
    statement: &'a Statement<'a>,
    reading: &'a Reading,
    arguments: &'a [Argument],
}

impl Attempt<'_> {
    fn best(&self, forms: &[Signature]) -> Result<Resolved, Mismatch> {
        let mut nearest = Mismatch::Operands;
        let mut fitting = SmallVec::<[_; 8]>::new();
        if !forms.iter().any(|form| form.parameters.len() == self.arguments.len()) {
            return Err(Mismatch::Count);
        }
        for form in forms.iter().filter(|form| self.accepts_all(form)) {
            match self.check(form) {
                Ok(()) => fitting.push((self.penalty(form), form)),
                Err(mismatch) => nearest = nearest.max(mismatch),
            }
        }
        if self.is_ambiguous(fitting.iter().map(|&(_, form)| form)) {
            return Err(Mismatch::Needs(match self.statement.syntax {
                Syntax::Intel => "the size of its memory operand, such as `dword ptr`",
                _ => "the size of its memory operand as a suffix: `x`, `y` or `z`",
            }));
        }
        fitting.sort_by_key(|&(penalty, _)| penalty);
        let mut best: Option<(u32, Resolved)> = None;
        for (penalty, form) in fitting {
            if best.as_ref().is_some_and(|(least, _)| *least < penalty) {
                break;
            }
            let (instruction, symbols) = build(form, self.arguments, self.statement);
            match encode(&instruction, &symbols, &self.statement.prefixes) {
                Ok(code) if best.as_ref().is_some_and(|(_, best)| best.code.len() <= code.len()) => {}
                Ok(code) => best = Some((penalty, Resolved { instruction, symbols, code })),
                Err(cause) => nearest = Mismatch::Encoder(cause),
            }
        }
        best.map(|(_, resolved)| resolved).ok_or(nearest)
    }

    fn memory(&self) -> Option<&Memory> {
        self.arguments.iter().find_map(|argument| match argument {
            Argument::Memory(memory) => Some(memory),
            _ => None,
        })
    }

    /// Checks all that the kinds of the arguments leave open.
    fn check(&self, form: &Signature) -> Result<(), Mismatch> {
        let wide =
            |parameter: &Parameter| matches!(parameter, Parameter::Absolute | Parameter::Immediate { stored: 64, .. });
        // 0x90 is a no-op, where `xchg eax, eax` clears the upper half.
        let is_false_nop = form.code == Code::Xchg_r32_EAX && self.arguments[0].is(Register::EAX);
        if self.reading.absolute && !form.parameters.iter().any(wide)
            || self.reading.far && !is_far(form.code)
            || is_false_nop
        {
            return Err(Mismatch::Operands);
        }
        let has_size = self.memory().is_some_and(|memory| memory.bytes.is_some());
        if !self.sizes_agree(form) || is_far(form.code) && !self.reading.far && !has_size {
            return Err(Mismatch::Size);
        }
        for (parameter, argument) in form.parameters.iter().zip(self.arguments) {
            if let (&Parameter::Immediate { stored, used, .. }, Argument::Immediate(value)) = (parameter, argument)
                && value.symbol.is_none()
                && !immediate_fits(value.number, stored, used)
            {
                return Err(Mismatch::Range(value.number));
            }
        }
        self.check_features(form)
    }

    fn accepts_all(&self, form: &Signature) -> bool {
        form.parameters.len() == self.arguments.len()
            && form
                .parameters
                .iter()
                .zip(self.arguments)
                .all(|(&parameter, argument)| self.accepts(parameter, argument))
    }

    fn accepts(&self, parameter: Parameter, argument: &Argument) -> bool {
        match (parameter, argument) {
            (
                Parameter::Register(first, last) | Parameter::RegisterOrMemory(first, last),
                Argument::Register(register),
            ) => (first..=last).contains(register),
            (Parameter::Memory | Parameter::RegisterOrMemory(..), Argument::Memory(memory)) => {
                !memory.index.is_vector_register()
            }
            (Parameter::Absolute, Argument::Memory(memory)) => {
                (memory.base, memory.index) == (Register::None, Register::None)
            }
            (Parameter::Gather(bytes), Argument::Memory(memory)) => memory.index.size() == bytes,
            (Parameter::Pointer(pointer, ..), Argument::Memory(memory)) => memory.base.full_register() == pointer,
            (Parameter::Immediate { .. }, Argument::Immediate(_)) => true,
            (Parameter::One, Argument::Immediate(value)) => value.number == 1 && value.symbol.is_none(),
            (Parameter::Branch(bytes), _) => match argument.target(self.statement.syntax) {
                Some(Target::Relative(distance)) => bytes > 1 || (-126..=129).contains(&distance),
                target => target.is_some(),
            },
            _ => false,
        }
    }

    /// Compares the form with the mnemonic's suffix and with `dword ptr`.
    fn sizes_agree(&self, form: &Signature) -> bool {
        let Reading { operand_bytes, source_bytes, .. } = *self.reading;
        if operand_bytes.is_some_and(|stated| form.suffix_bytes().is_some_and(|bytes| bytes != stated)) {
            return false;
        }
        if let Some(stated) = source_bytes {
            let register = form.parameters.iter().find_map(|parameter| match parameter {
                Parameter::RegisterOrMemory(first, _) => Some(first.size() as u16),
                _ => None,
            });
            if register.unwrap_or(form.memory_bytes) != stated && form.memory_bytes != 0 {
                return false;
            }
        }
        let Some(stated) = self.memory().and_then(|memory| memory.bytes) else { return true };
        // Where the size chooses nothing, assemblers and disassemblers disagree on it.
        let is_free = |parameter: &Parameter| match parameter {
            Parameter::Gather(_) => true,
            Parameter::Memory => !self.reading.name.starts_with('f') && !is_far(form.code),
            _ => false,
        };
        if self.statement.decorations.broadcast {
            stated == form.broadcast_bytes || stated == form.memory_bytes
        } else {
            stated == form.memory_bytes || form.parameters.iter().any(is_free)
        }
    }

    /// Checks that the form has what the prefixes and the AVX-512 decorations ask for.
    fn check_features(&self, form: &Signature) -> Result<(), Mismatch> {
        let Statement { prefixes, decorations, .. } = self.statement;
        let refuse = |condition: bool, what| if condition { Err(Mismatch::Cannot(what)) } else { Ok(()) };
        let encoding = form.code.encoding();
        let in_memory = self.memory().is_some();
        refuse(prefixes.lock && !(form.lockable && in_memory), "`lock`")?;
        refuse(prefixes.no_flags, "`{nf}`: APX is not supported")?;
        refuse(prefixes.encoding == Some(Encoding::Vex) && encoding != EncodingKind::VEX, "`{vex}`")?;
        refuse(prefixes.encoding == Some(Encoding::Evex) && encoding != EncodingKind::EVEX, "`{evex}`")?;
        let is_high = |register: Register| register.is_vector_register() && register.number() >= 16;
        let has_high_register = self.arguments.iter().any(|argument| match argument {
            Argument::Register(register) | Argument::Memory(Memory { index: register, .. }) => is_high(*register),
            Argument::Immediate(_) => false,
        });
        refuse(has_high_register && encoding != EncodingKind::EVEX, "vector registers above 15")?;
        let unmasked = decorations.mask == Register::None;
        if unmasked
            && form.maskable
            && form.parameters.iter().any(|parameter| matches!(parameter, Parameter::Gather(_)))
        {
            return Err(Mismatch::Needs("a mask"));
        }
        if *decorations == Decorations::default() {
            return Ok(());
        }
        if unmasked && decorations.zeroing {
            return Err(Mismatch::Needs("a mask for `{z}`"));
        }
        refuse(!unmasked && !form.maskable, "a mask")?;
        refuse(decorations.zeroing && matches!(self.arguments, [Argument::Memory(_), ..]), "`{z}`")?;
        refuse(decorations.rounding != RoundingControl::None && (in_memory || !form.rounds), "a rounding mode")?;
        refuse(decorations.suppress_exceptions && (in_memory || !form.suppresses_exceptions), "`{sae}`")?;
        refuse(decorations.broadcast && (!in_memory || form.broadcast_bytes == 0), "a broadcast")?;
        let wrong_lanes = |lanes: u16| lanes.checked_mul(form.broadcast_bytes) != Some(form.memory_bytes);
        refuse(decorations.lanes.is_some_and(wrong_lanes), "a broadcast to that many elements")
    }

    /// Only AT&T syntax has a default size for `inc (%rax)`, and neither has one for a vector.
    fn is_ambiguous<'a>(&self, fitting: impl Iterator<Item = &'a Signature> + Clone) -> bool {
        let fit = |sizes: [u16; 2]| sizes.iter().all(|&bytes| fitting.clone().any(|form| form.memory_bytes == bytes));
        self.memory().is_some_and(|memory| memory.bytes.is_none())
            && (fit([16, 32]) || self.statement.syntax == Syntax::Intel && fit([1, 2]))
    }

    /// Ranks the forms that fit. Each drawback is one bit, so it outweighs all those that are listed after it.
    fn penalty(&self, form: &Signature) -> u32 {
        use CpuidFeature::{AVX_IFMA, AVX_NE_CONVERT, AVX_VNNI};
        let prefixes = &self.statement.prefixes;
        let pairs = || form.parameters.iter().zip(self.arguments);
        let has = |wanted: fn(&Parameter) -> bool| form.parameters.iter().any(wanted);
        let in_memory = self.memory().is_some();
        let drawbacks =
            [
                // A bare name after `jmp` is where to go, not where the address is kept.
                !has(|parameter| matches!(parameter, Parameter::Branch(_)))
                    && self.memory().is_some_and(|memory| memory.bare),
                is_far(form.code),
                has(|parameter| *parameter == Parameter::Absolute),
                // The VEX forms of these came after the EVEX ones, and have to be asked for.
                matches!(form.code.cpuid_features(), [AVX_VNNI | AVX_IFMA | AVX_NE_CONVERT]),
                form.code.encoding() == EncodingKind::EVEX,
                prefixes.direction.is_some_and(|direction| form.destination_in_rm != (direction == Direction::Store)),
                prefixes.displacement == 4 && has(|parameter| *parameter == Parameter::Branch(1)),
                // With no size stated, the default is neither 16 nor 8 bits.
                form.bytes == 2,
                in_memory
                    && form.memory_bytes == 1
                    && form.parameters.iter().all(|parameter| !matches!(parameter, Parameter::Register(..))),
                in_memory
                    && matches!(form.code.mnemonic(), Mnemonic::Movq | Mnemonic::Vmovq)
                    && has(|parameter| parameter.integer_bytes().is_some()),
                // A symbol needs room for any address, while a number takes the narrowest field that holds it.
                pairs().any(|pair| match pair {
                    (Parameter::Immediate { stored, used, .. }, Argument::Immediate(value)) => {
                        if value.symbol.is_some() { *stored == 8 && *used > 8 } else { *stored > 8 }
                    }
                    _ => false,
                }),
            ];
        drawbacks.into_iter().fold(0, |rank, drawback| rank << 1 | u32::from(drawback))
    }
}

fn is_far(code: Code) -> bool {
    code.is_jmp_far_indirect() || code.is_call_far_indirect()
}

fn explain(statement: &Statement, mismatch: Mismatch) -> String {
    let mnemonic = &statement.mnemonic;
    let mut operands: Vec<String> = statement.arguments.iter().map(operand_word).collect();
    if statement.syntax != Syntax::Intel {
        operands.reverse();
    }
    let count = operands.len();
    let operands = operands.join(", ");
    match mismatch {
        _ if statement.syntax == Syntax::Att && statement.arguments.iter().any(is_bare_register) => {
            "the file is in AT&T syntax, where a register needs `%`".into()
        }
        Mismatch::Count if count == 0 => format!("`{mnemonic}` needs operands"),
        Mismatch::Count => {
            format!("`{mnemonic}` has no form with {count} operand{}", if count == 1 { "" } else { "s" })
        }
        Mismatch::Operands => format!("`{mnemonic}` has no form that takes {operands}"),
        Mismatch::Size => format!("the operand sizes do not match `{mnemonic}`: {operands}"),
        Mismatch::Range(number) => format!("{number} is out of range for `{mnemonic} {operands}`"),
        Mismatch::Needs(what) => format!("`{mnemonic}` needs {what}"),
        Mismatch::Cannot(what) => format!("`{mnemonic} {operands}` cannot take {what}"),
        Mismatch::Encoder(cause) => format!("`{mnemonic} {operands}` cannot be encoded: {cause}"),
    }
}

fn is_bare_register(argument: &Argument) -> bool {
    matches!(argument, Argument::Memory(memory) if memory.displacement.symbol.as_deref().and_then(register).is_some())
}

fn operand_word(argument: &Argument) -> String {
    match argument {
        Argument::Register(register) if register.is_gpr() => format!("r{}", register.size() * 8),
        Argument::Register(register) => registers::class(*register).unwrap_or_default().name().into(),
        Argument::Immediate(_) => "imm".into(),
        Argument::Memory(memory) => memory.bytes.map_or("mem".into(), |bytes| format!("m{}", bytes * 8)),
    }
}
