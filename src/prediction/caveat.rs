//! What a predicted figure assumes or leaves out.

use super::{Lines, lines_of, missing_extensions};
use crate::analysis::{Analysis, FrontEndLimit};
use crate::isa::{Flow, Instruction};
use crate::kernel::{AssumedPath, Loop};
use crate::model::{Cost, Model};
use crate::units::{InstructionId, Name};
use crate::uop::Program;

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
    Path(AssumedPath),
    /// The model does not say how wide the front end is.
    NoFrontEnd,
}

impl Caveat {
    /// Whether the figure may be off by any amount, so that no limit can be judged by it. The other caveats state the
    /// conditions under which the figure holds.
    pub fn voids_figure(&self) -> bool {
        match self {
            Self::CannotRun { .. } | Self::Guess(_) | Self::Call(_) | Self::System(_) | Self::UnsizedStore(_) => true,
            Self::SplitAccess(_) | Self::Path(_) | Self::NoFrontEnd => false,
        }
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
    note(&|id| matches!(instruction(id).flow, Flow::Call(_)), &Caveat::Call);
    note(&|id| model.isa.waits_for_system(instruction(id)), &Caveat::System);
    note(&|id| has_unsized_store(instruction(id)), &Caveat::UnsizedStore);
    note(&|id| program.misaligned.binary_search(&id).is_ok(), &Caveat::SplitAccess);
    if let Some(path) = &source.assumed_path {
        caveats.push(Caveat::Path(path.clone()));
    }
    if analysis.front_end == FrontEndLimit::Unknown {
        caveats.push(Caveat::NoFrontEnd);
    }
    caveats
}

fn has_unsized_store(instruction: &Instruction) -> bool {
    instruction.memory.iter().any(|access| access.stores && access.bytes == 0)
}
