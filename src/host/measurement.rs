//! What a measurement is asked for, and what comes of it.

use std::time::Duration;

use super::{FailureCause, WorkingSet};
use crate::units::{Cycles, Level, Line};

/// How hard to try.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Effort {
    /// Sampling stops once this many samples are clean.
    pub samples: usize,
    /// How long to keep retrying on a busy host. The result is then given with a doubt.
    pub time_limit: Duration,
}

impl Effort {
    /// This suits thousands of probes.
    pub const QUICK: Self = Self { samples: 9, time_limit: Duration::from_millis(250) };
    /// This suits a figure that is shown to the user.
    pub const THOROUGH: Self = Self { samples: 300, time_limit: Duration::from_secs(3) };
}

/// A quantity over the samples that count.
#[derive(Clone, Copy, Debug, Default, PartialEq, serde::Serialize)]
pub struct Spread<T> {
    pub min: T,
    pub median: T,
    pub avg: T,
    pub max: T,
}

impl<T> Spread<T> {
    pub fn map<U>(self, convert: impl Fn(T) -> U) -> Spread<U> {
        Spread { min: convert(self.min), median: convert(self.median), avg: convert(self.avg), max: convert(self.max) }
    }
}

/// The time of one iteration.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Measurement {
    pub cycles: Spread<Cycles>,
    /// For a block, the time of one run alone. `cycles` is then for independent runs back to back.
    pub latency: Option<Spread<Cycles>>,
    pub nanoseconds: Spread<f64>,
    /// How many samples nothing disturbed.
    pub clean: usize,
    pub taken: usize,
    /// Why the figures may be wrong. Any makes the case MISTRUSTED.
    pub doubts: Vec<Doubt>,
    pub notes: Vec<Note>,
    /// `None` if the data was in L1.
    pub working_set: Option<WorkingSet>,
}

impl Measurement {
    pub fn is_trusted(&self) -> bool {
        self.doubts.is_empty()
    }

    /// Whether it can be compared with a prediction for arrays in `level`, whose place it was asked for.
    pub fn holds_for(&self, level: Level) -> bool {
        level == Level::L1 || self.working_set.is_some() || self.notes.contains(&Note::NoArrays)
    }

    /// The level of this host that the data was in.
    pub fn level(&self) -> Level {
        self.working_set.map_or(Level::L1, |set| set.level)
    }
}

/// A reason why a measured figure may be wrong. A list of lines is never empty.
#[derive(Clone, Debug, PartialEq)]
pub enum Doubt {
    /// Too few samples were undisturbed.
    FewCleanSamples { clean: usize, taken: usize, cause: Disturbance },
    /// The clean samples have no one value. A tenth lie below `low`, and a tenth above `high`.
    Scattered { low: Cycles, high: Cycles },
    /// The speed differs from one child process to the next, and too few of them reached the best.
    UnsteadySpeed,
    /// Loads cannot pass earlier stores on this host, as they can on the same CPU elsewhere.
    StoreBypassDisabled,
    /// The iterations that fit in the L1 cache end before the pipeline has filled.
    TooFewIterations(u64),
    /// Even this many iterations, the fewest that can be timed, do not fit in the L1 cache.
    ExceedsL1(u64),
    /// A pass through the arrays has only this many iterations, and ends soon after the pipeline has filled.
    ShortPasses(u64),
    /// The arrays fit in L3, but the time is nearly that of memory.
    Evicted,
    /// No register was free for our counter, and the loop is too short to hide a counter in memory.
    CounterInMemory,
    /// Each run of a block was followed by this many instructions of ours, which may be what limited it.
    AddedInstructions(usize),
    /// The loads on these lines read what the block's run before stored.
    CarriedInMemory(Vec<Line>),
    /// The branches on these lines were made to follow the assumed path.
    ForcedBranch(Vec<Line>),
    /// The addresses on these lines depend on our data, so they may hit where the user's would miss.
    DataDependentAddress(Vec<Line>),
    /// The divisions or square roots on these lines may finish earlier or later on other data.
    Division(Vec<Line>),
    /// The gathers or scatters on these lines use our indices.
    Gather(Vec<Line>),
    /// The `rep` instructions on these lines use our count.
    RepeatedString(Vec<Line>),
    /// x87 instructions are slow on some values.
    X87,
}

/// Why samples were not clean.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Disturbance {
    /// The time limit came before enough samples were even taken.
    OutOfTime,
    SiblingThread,
    /// Interrupts, or changes of frequency.
    UnsteadyClock,
}

/// A way in which the run differs from the loop as written. It casts no doubt on the figure.
#[derive(Clone, Debug, PartialEq)]
pub enum Note {
    /// The figures are of the fastest child processes. The slowest took longer by this share.
    SlowerAtTimes(f64),
    /// Inputs were given the relations that the code before the loop sets up.
    RelatedInputs,
    /// Strides that are inputs of the loop were set to this many bytes.
    ChosenStrides(i64),
    /// Pointers that the loop loads from memory were made to point into the L1 cache.
    LoadedPointers,
    /// The rows of a stencil were put this many bytes apart.
    ChosenRows(i64),
    /// Each pass went down the next column of a matrix.
    ColumnWalk { rows: u64, columns: u64 },
    /// The indices or pointers that the loop reads from an array were a random permutation.
    RandomIndices,
    /// The links that the loop follows formed one random cycle.
    RandomCycle,
    /// A size was asked for, but the loop walks no array.
    NoArrays,
    /// The code shows large arrays, but the loop could be run only in L1, for this reason.
    OnlyInL1(FailureCause),
    /// The system gives no huge pages.
    SmallPages,
    /// No input sets the trip count, so our own counter replaces the exit test that starts on this line.
    ExitReplaced(Line),
    /// A block ran in a loop of ours, with this many instructions to set its inputs again.
    BlockRuns { added: usize },
    /// Each run of a block had its own copy of the data that it updates in place.
    FreshCopies,
    /// A block without a branch was written out this many times, and closed with our own counter.
    BlockClosed { copies: usize },
}
