//! A loop and its replacement as two functions, each of which loads every register from the arena and stores it back.

use iced_x86::{ConditionCode, Register as Iced};
use rustc_hash::FxHashMap;

use super::assembler::Assembler;
use super::block::without_exit;
use super::decode::{Decoded, decode};
use super::setup::{CALLEE_SAVED, Usage, own};
use super::{branches, copy_relocated, movable, register};
use crate::advice::{Assumption, Rewrite};
use crate::dataflow::Entry;
use crate::host::harness::agreement::{Float, Saved, Terms, Unchecked, Verdict, Versions, judge};
use crate::host::harness::annotated::Annotated;
use crate::host::harness::environment::Environment;
use crate::host::harness::inputs::Inputs;
use crate::host::harness::trace::Trace;
use crate::host::{FailureCause, has_extension};
use crate::isa::{Asm, Instruction, Location, RegisterFile, Syntax, args};
use crate::kernel::{Loop, Statement};

// Offsets in the part of the arena that is ours. The caller's registers come first.
const ENTERED: usize = 64;
const FLAGS: usize = 72;
const GENERAL: usize = 128;
const MASKS: usize = 256;
const VECTORS: usize = 512;

/// Each stores one flag.
const FLAG_READERS: [&str; 4] = ["setb", "sete", "sets", "seto"];
/// The stems of the floating-point instructions that compute, and do not just move bits.
const ARITHMETIC: [&str; 16] = [
    "add", "sub", "mul", "div", "sqrt", "min", "max", "fm", "fnm", "hadd", "hsub", "dp", "rcp", "rsqrt", "round", "rnd",
];

pub fn compare(source: &Loop, rewrite: &Rewrite, terms: &Terms) -> Result<Verdict, Unchecked> {
    let statements = if source.is_block { without_exit(&source.body) } else { &source.body };
    let (body, annotated): (Vec<_>, Vec<_>) = statements.iter().map(decode).collect::<Result<_, _>>()?;
    let has_mmx = body.iter().any(|Decoded { iced, .. }| (0..iced.op_count()).any(|at| iced.op_register(at).is_mm()));
    let usage = Usage::of(&body);
    if has_mmx || usage.has_x87 {
        return Err(Unchecked::OtherRegisters);
    }
    if body.iter().filter(|decoded| decoded.is_conditional()).count() > usize::from(!source.is_block) {
        return Err(Unchecked::Branches);
    }
    let (trace, tests) = if source.is_block {
        (Trace::of_block(&annotated, &[]), Vec::new())
    } else {
        let entry = movable(Entry::of(source).essentials(&source.body), &annotated);
        (Trace::of(&annotated, entry), branches::exit_tests(&body, &annotated))
    };
    let environment = Environment::lasting(Some(terms.most_trips()), &annotated, &trace, &tests, 0)?;
    if environment.exit.is_none() && !source.is_block {
        return Err(Unchecked::TripCount);
    }

    let (floats, in_registers) = float_types(&annotated);
    let mut moves = moves();
    for (saved, _) in &mut moves {
        saved.float = in_registers.get(&saved.register.first).copied();
    }
    let mut original = Function::begin(&environment.inputs, &moves)?;
    original.run(source)?;
    let mut replacement = Function::begin(&environment.inputs, &moves)?;
    replacement.replace(source, rewrite)?;
    let (original, replacement) = (original.end()?, replacement.end()?);
    let mut registers: Vec<Saved> = moves.into_iter().map(|(saved, _)| saved).collect();
    if rewrite.assumes.iter().any(|assumption| matches!(assumption, Assumption::Extensions(_))) {
        // A program for CPUs without the wider registers keeps nothing in their upper lanes.
        let widest = usage.widest_vector().max(if usage.has_avx { 32 } else { 16 });
        for saved in &mut registers {
            saved.bytes = saved.bytes.min(widest);
        }
    }
    if !rewrite.assumes.contains(&Assumption::FlagsNotNeeded) {
        registers.extend(flags());
    }
    let stack_pointer = register(Iced::RSP);
    judge(&Versions { original, replacement, registers, stack_pointer, entered: ENTERED, floats }, &environment, terms)
}

/// All of this host's registers at their full width, each with the instruction that loads and stores it.
fn moves() -> Vec<(Saved, &'static str)> {
    let mut files = vec![(Iced::RAX, 16, GENERAL, "mov")];
    if has_extension("avx512bw") {
        files.extend([(Iced::ZMM0, 32, VECTORS, "vmovups"), (Iced::K0, 8, MASKS, "kmovq")]);
    } else if has_extension("avx") {
        files.push((Iced::YMM0, 16, VECTORS, "vmovups"));
    } else {
        files.push((Iced::XMM0, 16, VECTORS, "movups"));
    }
    let mut moves = Vec::new();
    for (first, count, start, mnemonic) in files {
        for number in 0..count {
            let (offset, bytes) = (start + number as usize * first.size(), first.size());
            moves.push((Saved { register: register(first + number as u32), offset, bytes, float: None }, mnemonic));
        }
    }
    moves
}

fn flags() -> Vec<Saved> {
    let mut flags = Vec::new();
    for (offset, mnemonic) in (FLAGS..).zip(FLAG_READERS) {
        let reader = Asm::new(Syntax::Intel, mnemonic, args![own(offset as i64, 1)]).describe();
        if let Some(read) = reader.ok().and_then(|reader| reader.reads.first().copied()) {
            flags.push(Saved { register: read.register, offset, bytes: 1, float: None });
        }
    }
    flags
}

/// The floating-point type of each instruction's result, and of what the loop leaves in each register.
///
/// Arithmetic says its type. A move or a shuffle does not, since compilers use `movaps` for anything, so it hands on
/// that of its source. The second pass takes types round the back edge.
fn float_types(body: &[Annotated]) -> (Vec<Option<Float>>, FxHashMap<Location, Float>) {
    let mut results = vec![None; body.len()];
    let mut registers = FxHashMap::default();
    for _ in 0..2 {
        for (result, Annotated { instruction, .. }) in results.iter_mut().zip(body) {
            *result = result_type(instruction, &registers);
            for written in instruction.written_registers().filter(|it| it.file != RegisterFile::Flags) {
                match *result {
                    Some(float) => registers.insert(written.first, float),
                    None => registers.remove(&written.first),
                };
            }
        }
    }
    (results, registers)
}

fn result_type(instruction: &Instruction, registers: &FxHashMap<Location, Float>) -> Option<Float> {
    let name = instruction.mnemonic.trim_start_matches('v');
    let named = match name.get(name.len().saturating_sub(2)..) {
        Some("ss" | "ps") => Some(Float::Single),
        Some("sd" | "pd") => Some(Float::Double),
        _ => None,
    };
    let is_scalar_load = matches!(name, "movss" | "movsd") && instruction.loads();
    if is_scalar_load || name.starts_with("cvt") || ARITHMETIC.iter().any(|stem| name.starts_with(stem)) {
        return named;
    }
    let mut sources = instruction.reads.iter().filter(|read| !read.merge);
    sources.find_map(|read| registers.get(&read.register.first).copied())
}

struct Function<'a> {
    out: Assembler,
    inputs: &'a Inputs<'a>,
    moves: &'a [(Saved, &'static str)],
}

impl<'a> Function<'a> {
    fn begin(inputs: &'a Inputs<'a>, moves: &'a [(Saved, &'static str)]) -> Result<Self, FailureCause> {
        let mut out = Assembler::default();
        for (offset, saved) in (0..).step_by(8).zip(CALLEE_SAVED) {
            out.emit("mov", args![own(offset, 8), register(saved)])?;
        }
        // This gives the flags a value.
        out.emit("xor", args![register(Iced::EAX), register(Iced::EAX)])?;
        for (saved, mnemonic) in moves {
            out.emit(mnemonic, args![saved.register, own(saved.offset as i64, saved.bytes as u16)])?;
        }
        Ok(Self { out, inputs, moves })
    }

    fn end(self) -> Result<Vec<u8>, FailureCause> {
        let Self { mut out, moves, .. } = self;
        for (saved, mnemonic) in moves {
            out.emit(mnemonic, args![own(saved.offset as i64, saved.bytes as u16), saved.register])?;
        }
        for (offset, mnemonic) in (FLAGS..).zip(FLAG_READERS) {
            out.emit(mnemonic, args![own(offset as i64, 1)])?;
        }
        for (offset, saved) in (0..).step_by(8).zip(CALLEE_SAVED) {
            out.emit("mov", args![register(saved), own(offset, 8)])?;
        }
        out.emit("ret", Vec::new())?;
        Ok(out.code)
    }

    /// The code that a written file has in place of `source`.
    fn replace(&mut self, source: &Loop, rewrite: &Rewrite) -> Result<(), Unchecked> {
        let mut guard = Vec::new();
        for asm in &rewrite.guard {
            let instruction = asm.describe().map_err(|_| FailureCause::Unencodable(asm.to_string()))?;
            guard.push(Statement::new(source.body[0].line, asm.to_string(), instruction.into()));
        }
        let mut to_remainder = self.straight(&guard)?;
        to_remainder.extend(self.straight(&rewrite.before)?);
        self.out.emit("mov", args![own(ENTERED as i64, 1), 1i64])?;
        self.run(&rewrite.source)?;
        to_remainder.extend(self.straight(&rewrite.after)?);
        self.land(to_remainder);
        if !guard.is_empty() {
            self.repeat(&source.body)?;
        }
        Ok(())
    }

    fn run(&mut self, code: &Loop) -> Result<(), Unchecked> {
        if code.is_block {
            self.straight(without_exit(&code.body))?;
            Ok(())
        } else {
            self.repeat(&code.body)
        }
    }

    /// A loop, whose last instruction goes back to its first, and whose other branches leave it.
    fn repeat(&mut self, body: &[Statement]) -> Result<(), Unchecked> {
        let (last, rest) = body.split_last().ok_or(FailureCause::EmptyLoop)?;
        let (closing, _) = decode(last)?;
        if !closing.is_jump() {
            return Err(Unchecked::TripCount);
        }
        let top = self.out.code.len();
        let exits = self.straight(rest)?;
        self.out.jump(closing.iced.condition_code(), top);
        self.land(exits);
        Ok(())
    }

    /// Returns the branches among `code`, which are still to be aimed. A jump only leads on to the next statement.
    fn straight(&mut self, code: &[Statement]) -> Result<Vec<usize>, Unchecked> {
        let mut branches = Vec::new();
        for statement in code {
            let (decoded, annotated) = decode(statement).map_err(|failure| failure.cause)?;
            let mut symbols = annotated.instruction.memory.iter().filter_map(|access| access.address.symbol.as_ref());
            if symbols.any(|symbol| self.inputs.trace.symbol(symbol).is_none()) {
                return Err(Unchecked::OtherData);
            }
            if !decoded.is_jump() {
                copy_relocated(&mut self.out, self.inputs, &decoded, &annotated);
            } else if decoded.iced.condition_code() != ConditionCode::None {
                branches.push(self.out.open_jump(decoded.iced.condition_code()));
            }
        }
        Ok(branches)
    }

    /// Aims `branches` at what comes next.
    fn land(&mut self, branches: Vec<usize>) {
        for branch in branches {
            self.out.aim(branch, self.out.code.len());
        }
    }
}
