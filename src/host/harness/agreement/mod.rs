//! Whether a loop and its whole replacement leave the same results, when both start from the same made-up data.
//!
//! The harness's usual steps find the loop's pointers and the input that sets its trip count. The back end then writes
//! two functions. Each loads every register from the arena's first page, runs one version, and stores every register
//! back, so that the arena holds the whole state both before and after a run:
//!
//! ```text
//! original:     load all;                                 old loop; store all
//! replacement:  load all; guard; before; new loop; after; old loop; store all
//! ```
//!
//! `data` fills the arena in several ways, and each is run for trip counts on both sides of the multiples of the new
//! loop's length. `results` compares the two arenas afterwards.
//!
//! One difference settles the matter, but sameness proves little unless the run could have shown a difference. So a run
//! counts only if the guard let the new loop run, and if the original left a result that is neither infinite nor
//! saturated. Without such a run the verdict is [`Verdict::Unchecked`].

mod data;
mod results;

use std::time::Duration;

use super::environment::Environment;
use super::walks::Walk;
use super::{CODE_ADDRESS, DATA_ADDRESS, x86};
use crate::advice::{Assumption, Rewrite};
use crate::dataflow::{Inductions, LiveAround, exposed_reads};
use crate::host::arena::Placed;
use crate::host::sandbox::{self, Limits};
use crate::host::{Failure, FailureCause, cpu, entry};
use crate::isa::{Instruction, Isa, Locations, Register};
use crate::kernel::Loop;
use data::Start;
use results::Comparison;

const HANG: Duration = Duration::from_secs(1);
/// The longest run has at least this many trips.
const MANY_TRIPS: u64 = 67;

#[derive(Clone, Debug, PartialEq)]
pub enum Verdict {
    Agree(Agreement),
    Differ { trips: u64, difference: Difference },
    Unchecked(Unchecked),
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Agreement {
    /// The runs that could have shown a difference, and the most trips of any.
    pub runs: usize,
    pub most_trips: u64,
    /// The largest error of a result that was not the same in every bit, and its type.
    pub largest_error: Option<(f64, Float)>,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Difference {
    /// The bits that the original and the replacement left, and their type unless they are integers.
    Value { spot: Spot, old: u64, new: u64, float: Option<Float> },
    /// The original finished, and the replacement did not.
    Stopped(Failure),
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Spot {
    Register(Register),
    Memory,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Unchecked {
    CannotRun(Failure),
    /// We have the code of only one path round the loop.
    Branches,
    /// No input sets the trip count.
    TripCount,
    /// An address comes from data that we must keep constant.
    ComputedAddress,
    /// The loop has registers that we do not set and compare, such as x87's.
    OtherRegisters,
    /// The new code names data that the loop does not.
    OtherData,
    /// The guard always chose the original loop.
    NeverEntered,
    /// The loop left nothing that other code needs, or only infinities, NaNs and saturated bits.
    Degenerate,
    /// The new loop is the compiler's, so it keeps its values in other places.
    Recompiled,
}

impl From<Failure> for Unchecked {
    fn from(failure: Failure) -> Self {
        Self::CannotRun(failure)
    }
}

impl From<FailureCause> for Unchecked {
    fn from(cause: FailureCause) -> Self {
        Self::CannotRun(cause.into())
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Float {
    Single,
    Double,
}

impl Float {
    /// The error that a change of rounding may cause. It is relative to the result, or to 1 if that is larger, since the
    /// inputs are near 1 and a sum of them may cancel.
    pub fn tolerance(self) -> f64 {
        match self {
            Self::Single => 1e-4,
            Self::Double => 1e-12,
        }
    }

    pub fn value(self, bits: u64) -> f64 {
        match self {
            Self::Single => f32::from_bits(bits as u32).into(),
            Self::Double => f64::from_bits(bits),
        }
    }

    fn bytes(self) -> usize {
        match self {
            Self::Single => 4,
            Self::Double => 8,
        }
    }
}

/// Where the arena holds a register before and after a run.
pub struct Saved {
    pub register: Register,
    pub offset: usize,
    pub bytes: usize,
    /// The type of what the loop leaves in it, if that is floating-point.
    pub float: Option<Float>,
}

/// What a back end makes of the two versions.
pub struct Versions {
    pub original: Vec<u8>,
    pub replacement: Vec<u8>,
    pub registers: Vec<Saved>,
    pub stack_pointer: Register,
    /// The offset of a byte that the replacement sets when it reaches the new loop.
    pub entered: usize,
    /// For each instruction of the original, the type of its result if that is floating-point.
    pub floats: Vec<Option<Float>>,
}

/// What the rewrite promises, and so what is tried and compared.
pub struct Terms {
    /// In ascending order.
    trips: Vec<u64>,
    needed: Locations,
    /// Of these registers, only the lowest lane is needed.
    scalars: Locations,
    may_round: bool,
    /// The registers that only step by a constant.
    counters: Locations,
    /// The others that one iteration hands on to the next.
    carried: Locations,
}

impl Terms {
    fn of(source: &Loop, rewrite: &Rewrite, isa: Isa) -> Self {
        let round = rewrite.iterations as u64;
        let mut trips = vec![1, 2, 3, round.max(2) - 1, round, round + 1, round + 2, 2 * round, 2 * round + 1];
        trips.extend([3 * round + 2, 4 * round + 7, MANY_TRIPS]);
        let needed = match &source.continuation {
            Some(continuation) => LiveAround::of(continuation).needed_after,
            None => isa.convention().returned(),
        };
        let instructions = || source.body.iter().map(|statement| &*statement.instruction);
        let counters: Locations = Inductions::of(&source.body).iter().map(|counter| counter.register).collect();
        let read: Locations = exposed_reads(instructions()).into_iter().collect();
        let written: Locations = instructions().map(Instruction::outputs).collect();
        let carried = (read & written) - counters;
        let mut terms = Self { trips, needed, scalars: Locations::NONE, may_round: false, counters, carried };
        if source.is_block {
            terms = Self { trips: vec![1], counters: Locations::NONE, carried: Locations::NONE, ..terms };
        }
        for assumption in &rewrite.assumes {
            match assumption {
                Assumption::Rounding => terms.may_round = true,
                Assumption::TripCount(multiple) => terms.trips = [1, 2, 3, 4, 7].map(|it| it * *multiple as u64).into(),
                Assumption::Free(registers) | Assumption::NotNeeded(registers) => {
                    terms.needed = terms.needed - registers.iter().copied().collect::<Locations>();
                }
                Assumption::UpperLanesNotNeeded(registers) => {
                    terms.scalars |= registers.iter().copied().collect::<Locations>();
                }
                _ => {}
            }
        }
        terms.trips.sort_unstable();
        terms.trips.dedup();
        terms
    }

    pub fn most_trips(&self) -> u64 {
        self.trips[self.trips.len() - 1]
    }
}

/// Runs the loop `source` and all that `rewrite` puts in its place. What the rewrite assumes is made to hold.
pub fn compare(source: &Loop, rewrite: &Rewrite, isa: Isa) -> Verdict {
    // A loop with its test at the top is replaced from just after that test.
    let source = &*Rewrite::original(isa, source);
    let verdict = || {
        cpu::check_isa(isa)?;
        cpu::check_extensions(source)?;
        cpu::check_extensions(&rewrite.source).map_err(|failure| failure.cause)?;
        if source.forks() {
            return Err(Unchecked::Branches);
        }
        match isa {
            Isa::X86 => x86::compare(source, rewrite, &Terms::of(source, rewrite, isa)),
            Isa::AArch64 | Isa::Arm => Err(FailureCause::ForeignIsa(isa).into()),
        }
    };
    verdict().unwrap_or_else(Verdict::Unchecked)
}

/// Runs both versions on each kind of data, for each trip count.
pub fn judge(versions: &Versions, environment: &Environment, terms: &Terms) -> Result<Verdict, Unchecked> {
    // A block has no trip count.
    let control = environment.exit.as_ref().map(|exit| &exit.control);
    let trace = environment.inputs.trace;
    for walk in Walk::all(&environment.inputs) {
        // Indices that come from an array are varied. Other sources of an address are not.
        let is_indexed = trace.sources(walk.last().address.atoms()).into_iter().any(|atom| trace.is_streamed(atom));
        if walk.wanders && !is_indexed {
            return Err(Unchecked::ComputedAddress);
        }
    }

    let mut agreement = Agreement::default();
    let mut was_entered = false;
    for filling in data::fillings(versions, environment.data.len()) {
        for &trips in &terms.trips {
            let start = Start::new(&filling, versions, environment, control, trips);
            let old = run(&versions.original, &start.arena)?;
            let new = match run(&versions.replacement, &start.arena) {
                Ok(new) => new,
                Err(failure) if failure.is_fault_of_code() => {
                    return Ok(Verdict::Differ { trips, difference: Difference::Stopped(failure) });
                }
                Err(failure) => return Err(failure.into()),
            };
            let found = match (Comparison { versions, terms, start: &start, old: &old, new: &new }).run() {
                Ok(found) => found,
                Err(difference) => return Ok(Verdict::Differ { trips, difference }),
            };
            let is_entered = new[versions.entered] != 0;
            was_entered |= is_entered;
            if is_entered && found.has_result && !found.is_blind {
                agreement.runs += 1;
                agreement.most_trips = agreement.most_trips.max(trips);
                agreement.largest_error = results::worse(agreement.largest_error, found.largest_error);
            }
        }
    }
    if !was_entered {
        return Err(Unchecked::NeverEntered);
    }
    // One trip says nothing of what an iteration hands on to the next.
    if agreement.runs == 0 || control.is_some() && agreement.most_trips <= terms.trips[0] {
        return Err(Unchecked::Degenerate);
    }
    Ok(Verdict::Agree(agreement))
}

/// The arena after one call of `code`.
fn run(code: &[u8], arena: &[u8]) -> Result<Vec<u8>, Failure> {
    let memory = [
        Placed { address: CODE_ADDRESS, bytes: code, is_code: true, spare_bytes: 0 },
        Placed { address: DATA_ADDRESS, bytes: arena, is_code: false, spare_bytes: 0 },
    ];
    let job = |after: &mut [u8]| {
        // SAFETY: the sandbox contains whatever the code does, and has mapped the arena.
        unsafe {
            entry()(0, 0);
            after.copy_from_slice(std::slice::from_raw_parts(DATA_ADDRESS as *const u8, after.len()));
        }
    };
    // SAFETY: the job neither allocates nor locks.
    let after = unsafe { sandbox::run(Limits { core: None, cpu_time: HANG }, &memory, arena, job) };
    after.map_err(|stop| stop.explain(|_| None))
}

/// Where an address lies in the arena.
fn offset_of(address: i64) -> usize {
    address.wrapping_sub(DATA_ADDRESS as i64) as usize
}
