//! What a predicted figure assumes or leaves out.

use super::placement::lacks_level;
use super::{Lines, Prediction, instructions_of, lines_of, missing_extensions};
use crate::analysis::memory::Assumption;
use crate::analysis::{Analysis, Data, FrontEndLimit, Options};
use crate::isa::{Flow, Instruction};
use crate::kernel::{AssumedPath, Loop, Statement};
use crate::model::{Cost, LevelTrust, Model};
use crate::units::{InstructionId, Level, Name};
use crate::uop::Program;

/// Arrays up to this size are in L1 on nearly any CPU.
const USUAL_L1_BYTES: u64 = 32 << 10;

/// Something to hold against a prediction. It is shown wherever the figure is.
#[derive(Clone, Debug, PartialEq)]
pub enum Caveat {
    /// The CPU lacks extensions that the instructions on these lines need.
    CannotRun { arch: Name, extensions: Vec<&'static str>, lines: Lines },
    /// The costs or the effects of the instructions on these lines are guessed.
    Guess(Lines),
    /// The time of the functions that these lines call is left out.
    Call(Lines),
    /// These lines enter the operating system or wait for an event, and that time is left out.
    System(Lines),
    /// These lines write an amount that only the data decides, as `rep stosb` does.
    UnsizedStore(Lines),
    /// The accesses on these lines cross cache lines if their base addresses are aligned.
    SplitAccess(Lines),
    /// The loop has branches inside, and the figure is for this path.
    /// With the branches that it decides.
    Path(AssumedPath, Lines),
    /// The function is too large to follow, so the loop's pointers are taken to be unrelated.
    UnreadApproach,
    /// The model does not say how wide the front end is.
    NoFrontEnd,
    /// The model has no figure for the data that was asked for. It has the `levels` listed.
    NoSuchLevel { arch: Name, wanted: Data, levels: Vec<Level> },
    /// Data beyond L1 was asked for, and a block has no figure for that.
    BlockInL1,
    /// The code shows arrays of so many bytes, and the model describes no level that holds them.
    UnmodelledSize(u64),
    /// The accesses on these lines go where data says, and are taken to land on another cache line each time.
    Scattered(Lines),
    /// The accesses on these lines have masked indices, and are taken to hit L1.
    SmallTable(Lines),
    /// The accesses on these lines step by a register, which is taken to hold a page or more.
    UnknownStride(Lines),
    /// The accesses on these lines move on unevenly, and are taken to do so in every iteration.
    UnevenStride(Lines),
    /// The code does not show the length of a stencil's rows, so its grid is taken to be square.
    SquareGrid,
    /// The stores on these lines go to memory wherever the arrays are, and the figure for L1 leaves that out.
    NonTemporal(Lines),
    /// The model's figures for the chosen level were not measured with this program's loops.
    UnmeasuredLevel { level: Level, trust: LevelTrust },
    /// The user gave another number of elements than the code shows, and that of the code counts.
    UnusedElements { given: u32, shown: f64 },
}

impl Caveat {
    /// Whether the figure may be off by any amount, so that no limit can be judged by it. The other caveats state the
    /// conditions under which the figure holds.
    pub fn voids_figure(&self) -> bool {
        match self {
            Self::CannotRun { .. } | Self::Guess(_) | Self::Call(_) | Self::System(_) | Self::UnsizedStore(_) => true,
            Self::NoSuchLevel { .. } | Self::BlockInL1 | Self::UnmodelledSize(_) => true,
            Self::SplitAccess(_)
            | Self::Path(..)
            | Self::UnreadApproach
            | Self::NoFrontEnd
            | Self::Scattered(_)
            | Self::SmallTable(_)
            | Self::UnknownStride(_)
            | Self::UnevenStride(_)
            | Self::SquareGrid
            | Self::NonTemporal(_)
            | Self::UnmeasuredLevel { .. }
            | Self::UnusedElements { .. } => false,
        }
    }

    /// [`Self::NoSuchLevel`], if the model has no figure for `wanted`.
    pub fn of_missing_level(model: &Model, wanted: Data) -> Option<Self> {
        let levels = model.core.memory_levels.as_ref();
        if !lacks_level(levels, wanted) {
            return None;
        }
        let levels = levels.map(|levels| levels.levels().collect()).unwrap_or_default();
        Some(Self::NoSuchLevel { arch: model.cpu_name().into(), wanted, levels })
    }
}

/// The caveats of one loop, the most serious first.
pub(super) fn caveats(
    source: &Loop,
    costs: &[Cost],
    program: &Program,
    analysis: &Analysis,
    model: &Model,
) -> Vec<Caveat> {
    let mut caveats = Vec::new();
    let mut note = |applies: &dyn Fn(InstructionId) -> bool, caveat: &dyn Fn(Lines) -> Caveat| {
        let instructions: Vec<_> = InstructionId::all(source.body.len()).filter(|&id| applies(id)).collect();
        if !instructions.is_empty() {
            caveats.push(caveat(lines_of(&source.body, &instructions)));
        }
    };
    let instruction = |id: InstructionId| &*source.body[id].instruction;
    note(&|id| !costs[id].missing.is_empty(), &|lines| Caveat::CannotRun {
        arch: model.cpu_name().into(),
        extensions: missing_extensions(costs),
        lines,
    });
    note(&|id| costs[id].guess.is_some() && costs[id].missing.is_empty(), &Caveat::Guess);
    // A block that ends with a jump goes on in another function.
    let is_tail_call = |id: InstructionId| {
        source.is_block && id.index() + 1 == source.body.len() && matches!(instruction(id).flow, Flow::Jump(_))
    };
    note(&|id| matches!(instruction(id).flow, Flow::Call(_)) || is_tail_call(id), &Caveat::Call);
    note(&|id| model.isa.waits_for_system(instruction(id)), &Caveat::System);
    note(&|id| has_unsized_store(instruction(id)), &Caveat::UnsizedStore);
    note(&|id| program.misaligned.binary_search(&id).is_ok(), &Caveat::SplitAccess);
    if let Some(path) = &source.assumed_path {
        let inner = &source.body[..source.body.len() - 1];
        let branches = inner.iter().filter(|statement| matches!(statement.instruction.flow, Flow::Branch(_)));
        caveats.push(Caveat::Path(path.clone(), Lines::of(branches)));
    }
    if source.approach.routine.as_ref().is_some_and(|(routine, _)| routine.is_too_large) {
        caveats.push(Caveat::UnreadApproach);
    }
    if analysis.front_end == FrontEndLimit::Unknown {
        caveats.push(Caveat::NoFrontEnd);
    }
    caveats
}

/// The caveats that come from where the arrays are, and from the count of elements.
pub(super) fn of_data(body: &[Statement], prediction: &Prediction, model: &Model, options: Options) -> Vec<Caveat> {
    let mut caveats = Vec::new();
    let (footprint, level) = (&prediction.footprint, prediction.placement.level);
    let levels = model.core.memory_levels.as_ref();
    let shown_bytes = footprint.bytes.unwrap_or(footprint.least_bytes);
    if let Some(data) = options.data {
        caveats.extend(Caveat::of_missing_level(model, data));
    } else if shown_bytes > USUAL_L1_BYTES && lacks_level(levels, Data::Size(shown_bytes)) {
        caveats.push(Caveat::UnmodelledSize(shown_bytes));
    }
    if let Some(levels) = levels
        && level > Level::L1
        && !footprint.arrays.is_empty()
    {
        caveats.extend(assumptions(body, prediction));
        let trust = levels.trust_of(level);
        if trust != LevelTrust::Measured {
            caveats.push(Caveat::UnmeasuredLevel { level, trust });
        }
    }
    let accesses = footprint.arrays.iter().flat_map(|array| &array.accesses);
    let bypassing = accesses.filter(|access| access.stores && access.non_temporal);
    let bypassing: Vec<_> = bypassing.map(|access| InstructionId::new(access.instruction)).collect();
    if level == Level::L1 && !bypassing.is_empty() {
        caveats.push(Caveat::NonTemporal(lines_of(body, &bypassing)));
    }
    if let (Some(given), Some(shown)) = (options.elements, prediction.elements())
        && f64::from(given.get()) != shown
    {
        caveats.push(Caveat::UnusedElements { given: given.get(), shown });
    }
    caveats
}

/// One caveat for each kind of assumption, with the lines of all the arrays that it is made for.
pub(super) fn assumptions(body: &[Statement], prediction: &Prediction) -> Vec<Caveat> {
    let (mut scattered, mut unknown, mut uneven) = (Vec::new(), Vec::new(), Vec::new());
    let mut is_square = false;
    let mut masked = Vec::new();
    for &assumption in &prediction.memory.assumptions {
        let (instructions, array) = match assumption {
            Assumption::Scattered(array) => (&mut scattered, array),
            Assumption::SmallTable(array) => (&mut masked, array),
            Assumption::LargeStride(array) => (&mut unknown, array),
            Assumption::LongestStep(array) => (&mut uneven, array),
            Assumption::SquareGrid(_) => {
                is_square = true;
                continue;
            }
        };
        instructions.extend(instructions_of(&prediction.footprint.arrays[array]));
    }
    let mut caveats = Vec::new();
    let mut note = |instructions: &[InstructionId], caveat: fn(Lines) -> Caveat| {
        if !instructions.is_empty() {
            caveats.push(caveat(lines_of(body, instructions)));
        }
    };
    note(&scattered, Caveat::Scattered);
    note(&masked, Caveat::SmallTable);
    note(&unknown, Caveat::UnknownStride);
    note(&uneven, Caveat::UnevenStride);
    if is_square {
        caveats.push(Caveat::SquareGrid);
    }
    caveats
}

fn has_unsized_store(instruction: &Instruction) -> bool {
    instruction.memory.iter().any(|access| access.stores && access.bytes == 0)
}
