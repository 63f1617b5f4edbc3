//! Which branch may end the loop, and on what condition.

use iced_x86::{ConditionCode, Mnemonic};

use super::decode::Decoded;
use crate::dataflow::DefUse;
use crate::host::harness::annotated::{Annotated, ExitTest};
use crate::isa::RegisterFile;

/// The closing branch if there is one, and otherwise those that the path does not take.
pub fn exit_tests(body: &[Decoded], annotated: &[Annotated]) -> Vec<ExitTest> {
    let branches = match body.last() {
        Some(last) if last.is_conditional() && last.taken => vec![body.len() - 1],
        Some(last) if last.is_jump() => (0..body.len()).filter(|&at| !body[at].taken).collect(),
        _ => return Vec::new(),
    };
    let def_use = DefUse::of(annotated.iter().map(|it| &it.instruction));
    let mut tests = Vec::new();
    for branch in branches {
        if body[branch].iced.is_jcc_short_or_near()
            && let Some(comparison) = flag_setter(&def_use, &annotated[branch], branch)
        {
            tests.extend(test(body, branch, comparison));
        }
    }
    tests
}

/// The earlier instruction of the same iteration that sets all the flags that a branch reads, if there is one.
fn flag_setter(def_use: &DefUse, annotated: &Annotated, branch: usize) -> Option<usize> {
    let mut setter = None;
    for read in annotated.instruction.reads.iter().filter(|read| read.register.file == RegisterFile::Flags) {
        let definition = def_use.definition(branch, read.register.first)?;
        if definition.carried || setter.is_some_and(|other| other != definition.instruction) {
            return None;
        }
        setter = Some(definition.instruction);
    }
    setter
}

fn test(body: &[Decoded], branch: usize, comparison: usize) -> Option<ExitTest> {
    use ConditionCode as When;
    let Decoded { iced, taken, .. } = &body[branch];
    let setter = &body[comparison].iced;
    // Each array says whether the branch jumps when the left side is less, equal and greater.
    const LESS: [bool; 3] = [true, false, false];
    const EQUAL: [bool; 3] = [false, true, false];
    const GREATER: [bool; 3] = [false, false, true];
    let not = |orders: [bool; 3]| orders.map(|holds| !holds);
    // An addition carries exactly when subtracting the negated addend does not borrow.
    let adds = setter.mnemonic() == Mnemonic::Add;
    let (jumps, signed) = match iced.condition_code() {
        When::e => (EQUAL, true),
        When::ne => (not(EQUAL), true),
        When::l | When::s => (LESS, true),
        When::ge | When::ns => (not(LESS), true),
        When::g => (GREATER, true),
        When::le => (not(GREATER), true),
        When::b => (if adds { not(LESS) } else { LESS }, false),
        When::ae => (if adds { LESS } else { not(LESS) }, false),
        When::a if !adds => (GREATER, false),
        When::be if !adds => (not(GREATER), false),
        _ => return None,
    };
    Some(ExitTest { branch, comparison, stays: if *taken { jumps } else { not(jumps) }, signed })
}

/// How many instructions at the end do nothing but close the loop, and so give way to our own counter.
pub fn closing_length(body: &[Decoded]) -> usize {
    let only_compares = |decoded: &Decoded| {
        matches!(decoded.iced.mnemonic(), Mnemonic::Cmp | Mnemonic::Test) && !decoded.has_memory_operand()
    };
    match body {
        [.., comparison, last] if last.taken && last.is_conditional() && only_compares(comparison) => 2,
        [.., last] if last.taken && last.is_jump() => 1,
        _ => 0,
    }
}
