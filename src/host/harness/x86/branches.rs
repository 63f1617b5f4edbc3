//! Which branch may end the loop, and on what condition.

use iced_x86::{ConditionCode, Mnemonic};

use super::decode::Decoded;
use crate::host::harness::step::Test;

/// The closing branch if there is one, and otherwise those that the path does not take.
pub fn exit_tests(body: &[Decoded]) -> Vec<Test> {
    match body.last() {
        Some(last) if last.is_conditional() && last.taken => test(body, body.len() - 1).into_iter().collect(),
        Some(last) if last.is_jump() => {
            (0..body.len()).filter(|&at| !body[at].taken).filter_map(|at| test(body, at)).collect()
        }
        _ => Vec::new(),
    }
}

fn test(body: &[Decoded], branch: usize) -> Option<Test> {
    use ConditionCode as When;
    let Decoded { iced, taken, .. } = &body[branch];
    let flags = iced.rflags_read();
    let comparison = body[..branch].iter().rposition(|earlier| earlier.iced.rflags_modified() & flags != 0)?;
    let setter = &body[comparison].iced;
    if !iced.is_jcc_short_or_near() || setter.rflags_modified() & flags != flags {
        return None;
    }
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
    Some(Test { branch, comparison, stays: if *taken { jumps } else { not(jumps) }, signed })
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
