//! The x86-64 back end.
//!
//! The loop's bytes are copied as they are, so that it has the lengths and the alignment that the user's has. Only two
//! things change. Absolute and thread-local addresses are moved into the arena, and a branch inside the loop becomes
//! one that leads to the next instruction of the assumed path whichever way it goes.

mod assembler;
mod block;
mod branches;
mod decode;
mod link;
mod setup;
mod versions;

use iced_x86::{ConditionCode, MemorySize, Mnemonic};

use super::Harness;
use super::annotated::Annotated;
use super::environment::Environment;
use super::inputs::{Inputs, Role};
use super::sized;
use super::trace::Trace;
use crate::dataflow::{Atom, Entry, LinearSum};
use crate::host::{self, Doubt, Failure, FailureCause, Note};
use crate::isa::{Register, args, x86_register};
use crate::kernel::Loop;
use crate::units::{Line, Name};
use assembler::Assembler;
pub use block::build_block;
use decode::Decoded;
pub use link::link;
use setup::Usage;
pub use versions::compare;

const LOOP_ALIGNMENT: usize = 64;
/// A block is repeated to about this length: our branch is then under 1% of it, and it fits any micro-op cache.
const REPEATED_INSTRUCTIONS: usize = 512;
/// Repeating stops short of leaving fewer trips than this.
const WANTED_TRIPS: u64 = 32;
/// A counter in memory takes up to 8 cycles a trip, which is hidden behind this many instructions.
const HIDES_COUNTER_IN_MEMORY: usize = 64;

// The legacy prefixes.
const FS: u8 = 0x64;
const GS: u8 = 0x65;
const DS: u8 = 0x3e;
const OTHER_PREFIXES: [u8; 9] = [0x26, 0x2e, 0x36, DS, 0x66, 0x67, 0xf0, 0xf2, 0xf3];

pub fn build(found: &Loop, bytes: Option<u64>) -> Result<Harness, Failure> {
    let (body, mut annotated): (Vec<_>, Vec<_>) = found.body.iter().map(decode::decode).collect::<Result<_, _>>()?;
    let size = bytes.map(|bytes| (bytes, sized::Identities::of(found)));
    if let Some((_, identities)) = &size {
        identities.split_symbols(&mut annotated);
    }
    let trace = Trace::of(&annotated, movable(Entry::of(found).essentials(&found.body), &annotated));
    let usage = Usage::of(&body);
    let tests = branches::exit_tests(&body, &annotated);
    let pattern = data_pattern(&body);
    let mut beyond_l1 = None;
    if let Some((bytes, identities)) = size {
        let registers = usage.general().map(|register| register.first).collect();
        let request = sized::Request { bytes, registers, identities, annotated: &annotated, tests: &tests, pattern };
        beyond_l1 = sized::environment(&request, &trace)?;
    }
    let environment = match beyond_l1 {
        Some(environment) => environment,
        None => Environment::new(&annotated, &trace, &tests, pattern)?,
    };
    let writer = Writer {
        body: &body,
        annotated: &annotated,
        usage,
        environment,
        out: Assembler::default(),
        made: Harness::default(),
    };
    Ok(writer.write()?)
}

/// In a linked program, the address of a static array is just a number. Gives a symbol to each such pointer, so that it
/// moves into the arena with the loop's own absolute addresses.
fn movable(mut entry: Entry, annotated: &[Annotated]) -> Entry {
    if entry.is_empty() {
        return entry;
    }
    let unrelated = Trace::of(annotated, Entry::default());
    let roles = Inputs::choose(&unrelated).roles;
    for (location, value) in &mut entry.registers {
        let is_pointer = |atom: Atom| matches!(roles.get(&atom), Some(Role::Pointer(_)));
        let has_base = value.atoms().any(|atom| matches!(atom, Atom::Symbol(_)) || is_pointer(atom));
        if is_pointer(Atom::Register(*location)) && !has_base && value.constant >= decode::LOWEST_STATIC {
            let symbol = entry.symbols.intern(&decode::neighbourhood(value.constant));
            *value = value.clone().plus(1, &LinearSum::of(symbol));
        }
    }
    entry
}

/// What `isa` calls a register of the decoder's.
fn register(decoded: iced_x86::Register) -> Register {
    x86_register(decoded).expect("only the instruction pointer has no counterpart")
}

/// Numbers just above 1 with a full mantissa, so that long products stay finite and no divider can finish early.
fn data_pattern(body: &[Decoded]) -> u64 {
    let element = |decoded: &Decoded| decoded.iced.op_code().memory_size().element_type();
    let uses = |wanted| body.iter().filter(|decoded| element(decoded) == wanted).count();
    let single = u64::from(1.000_001_f32.to_bits());
    let patterns = [
        (MemorySize::Float16, 0x3c01_3c01_3c01_3c01),
        (MemorySize::Float32, single << 32 | single),
        // Its lower half is an ordinary `f32` too.
        (MemorySize::Float64, 1f64.to_bits() | single),
    ];
    patterns.into_iter().max_by_key(|&(size, _)| uses(size)).map_or(0, |(_, pattern)| pattern)
}

/// Appends an instruction that is no jump, with its addresses pointed into the arena.
fn copy_relocated(out: &mut Assembler, inputs: &Inputs, decoded: &Decoded, Annotated { instruction, .. }: &Annotated) {
    let Decoded { iced, offsets, .. } = decoded;
    let start = out.code.len();
    out.code.extend(&instruction.code);
    let resolve = |symbol: &Option<Name>, constant: i64| {
        Some(inputs.value(inputs.trace.symbol(symbol.as_ref()?)?).wrapping_add(constant))
    };
    let linear = instruction.linear.as_ref().and_then(|linear| resolve(&linear.symbol, linear.constant));
    let accessed = instruction.memory.first().map(|access| &access.address);
    let (address, immediate) = match iced.mnemonic() {
        Mnemonic::Lea => (linear, None),
        _ => (accessed.and_then(|address| resolve(&address.symbol, address.displacement)), linear),
    };
    if let Some(address) = address {
        let origin = if iced.is_ip_rel_memory_operand() { out.address() as i64 } else { 0 };
        let field = start + offsets.displacement_offset();
        out.patch(field, offsets.displacement_size(), address.wrapping_sub(origin));
    }
    if let Some(value) = immediate {
        out.patch(start + offsets.immediate_offset(), offsets.immediate_size(), value);
    }
    // Thread-local data is in the arena too, so `fs` and `gs` become `ds`.
    for byte in &mut out.code[start..] {
        match *byte {
            FS | GS => *byte = DS,
            other if OTHER_PREFIXES.contains(&other) => {}
            _ => break,
        }
    }
}

/// Writes the harness's code into `out`, and gathers the rest of the result in `made`.
struct Writer<'a> {
    body: &'a [Decoded],
    annotated: &'a [Annotated],
    usage: Usage,
    environment: Environment<'a>,
    out: Assembler,
    made: Harness,
}

impl Writer<'_> {
    fn write(mut self) -> Result<Harness, FailureCause> {
        let exit = self.environment.exit.as_ref().map(|exit| exit.branch);
        let counter = if exit.is_none() { self.usage.free() } else { None };
        setup::prologue(&mut self.out, &mut self.environment, &self.usage, counter)?;
        self.out.align(LOOP_ALIGNMENT);
        self.made.iterations_per_trip = 1;
        match exit {
            Some(exit) => self.loop_with_own_exit(exit),
            None => self.loop_with_counter(counter)?,
        }
        self.finish()
    }

    fn finish(mut self) -> Result<Harness, FailureCause> {
        setup::epilogue(&mut self.out, &self.environment, &self.usage)?;
        self.doubt_data();
        let Self { environment, mut made, out, .. } = self;
        made.doubts.extend(environment.doubts);
        made.notes.extend(environment.notes);
        let max_trips = environment.max_iterations / made.iterations_per_trip;
        Ok(Harness { code: out.code, data: environment.data, arrays: environment.arrays, max_trips, ..made })
    }

    /// `exit` is the position of the branch that ends the loop, which may be the last instruction or an earlier one.
    fn loop_with_own_exit(&mut self, exit: usize) {
        let top = self.out.code.len();
        let last = self.body.len() - 1;
        let mut way_out = None;
        for index in 0..last {
            if index == exit {
                way_out = Some(self.out.open_jump(self.body[index].iced.condition_code()));
            } else {
                self.copy(index);
            }
        }
        self.out.jump(self.body[last].iced.condition_code(), top);
        if let Some(jump) = way_out {
            self.out.aim(jump, self.out.code.len());
        }
        self.doubt_branches(last, Some(exit));
    }

    /// Replaces the loop's closing branch with a count down to zero, in `counter` or else in memory.
    fn loop_with_counter(&mut self, counter: Option<Register>) -> Result<(), FailureCause> {
        let kept = self.body.len() - branches::closing_length(self.body);
        let is_block = kept == self.body.len();
        let mut copies = 1;
        if is_block || counter.is_none() {
            let most = (self.environment.max_iterations / WANTED_TRIPS) as usize;
            copies = (REPEATED_INSTRUCTIONS / kept.max(1)).min(most).max(1);
        }
        let top = self.out.code.len();
        for _ in 0..copies {
            for index in 0..kept {
                self.copy(index);
            }
        }
        // Unlike `sub`, `dec` leaves a chain of carries alone.
        match counter {
            Some(register) => self.out.emit("dec", args![register])?,
            None => self.out.emit("dec", args![setup::count()])?,
        }
        self.out.jump(ConditionCode::ne, top);

        self.made.iterations_per_trip = copies as u64;
        self.made.notes.push(match self.annotated.get(kept) {
            Some(described) => Note::ExitReplaced(described.line),
            None => Note::BlockClosed { copies },
        });
        if counter.is_none() && copies * kept < HIDES_COUNTER_IN_MEMORY {
            self.made.doubts.push(Doubt::CounterInMemory);
        }
        // Before a closing jump, a lone branch is the way out, and whatever the data it is not taken.
        let conditional: Vec<usize> = (0..self.body.len()).filter(|&index| self.body[index].is_conditional()).collect();
        let exit = match conditional[..] {
            [only] if !is_block => Some(only),
            _ => None,
        };
        self.doubt_branches(kept, exit);
        Ok(())
    }

    fn copy(&mut self, index: usize) {
        let decoded = &self.body[index];
        let described = &self.annotated[index];
        let start = self.out.code.len();
        if decoded.is_jump() {
            // The jump goes to the next instruction, so the path is followed whichever way it goes. It tests the
            // overflow flag, which is hardly ever set, so that it is also taken or not as the path assumes.
            let condition = match (decoded.is_conditional(), decoded.taken) {
                (false, _) => ConditionCode::None,
                (true, true) => ConditionCode::no,
                (true, false) => ConditionCode::o,
            };
            self.out.jump(condition, start + 2);
        } else {
            copy_relocated(&mut self.out, &self.environment.inputs, decoded, described);
        }
        self.made.lines.push((start..self.out.code.len(), described.line));
    }

    /// Doubts each branch before `end` that real data could send another way, except the loop's `exit`.
    fn doubt_branches(&mut self, end: usize, exit: Option<usize>) {
        let chooses = |decoded: &Decoded| decoded.is_conditional() || decoded.iced.is_jmp_near_indirect();
        let forced = (0..end).filter(|&index| Some(index) != exit && chooses(&self.body[index]));
        let lines = forced.map(|index| self.annotated[index].line).collect();
        self.doubt_lines(Doubt::ForcedBranch, lines);
    }

    /// Doubts the instructions whose time depends on the values that they are given.
    fn doubt_data(&mut self) {
        let mut divisions = Vec::new();
        let mut gathers = Vec::new();
        let mut repeated_strings = Vec::new();
        for (Decoded { iced, .. }, described) in self.body.iter().zip(self.annotated) {
            if host::divides(&described.instruction.mnemonic) {
                divisions.push(described.line);
            }
            if iced.is_vsib() {
                gathers.push(described.line);
            }
            if iced.is_string_instruction() && (iced.has_rep_prefix() || iced.has_repne_prefix()) {
                repeated_strings.push(described.line);
            }
        }
        self.doubt_lines(Doubt::Division, divisions);
        if !self.environment.notes.contains(&Note::RandomIndices) {
            self.doubt_lines(Doubt::Gather, gathers);
        }
        self.doubt_lines(Doubt::RepeatedString, repeated_strings);
        if self.usage.has_x87 {
            self.made.doubts.push(Doubt::X87);
        }
    }

    fn doubt_lines(&mut self, doubt: fn(Vec<Line>) -> Doubt, lines: Vec<Line>) {
        if !lines.is_empty() {
            self.made.doubts.push(doubt(lines));
        }
    }
}
