//! How many bytes an instruction may take, judging from its text.

use smallvec::{SmallVec, smallvec};

/// The length of a jump whose distance fits a signed byte.
const SHORT_JUMP: u64 = 2;

#[derive(Debug)]
pub enum Length {
    OneOf(SmallVec<[u64; 6]>),
    /// No-ops with an operand, which are there to align what follows the last of them.
    Padding(SmallVec<[u64; 6]>),
    /// Short if the target is in reach. The target is an offset in the same function, if it is known.
    Jump {
        long: u64,
        target: Option<u64>,
    },
}

impl Length {
    /// The lengths that are possible if the instruction starts at this offset in its function.
    pub fn at(&self, start: u64) -> SmallVec<[u64; 6]> {
        match *self {
            Self::OneOf(ref lengths) | Self::Padding(ref lengths) => lengths.clone(),
            Self::Jump { long, target: None } => smallvec![SHORT_JUMP, long],
            Self::Jump { long, target: Some(target) } => {
                let distance = target.wrapping_sub(start + SHORT_JUMP) as i64;
                // A forward jump moves its own target, and one that is not linked points at its own end.
                let may_be_long = !(-128..112).contains(&distance) || target == start + long;
                let short = (-128..128).contains(&distance).then_some(SHORT_JUMP);
                short.into_iter().chain(may_be_long.then_some(long)).collect()
            }
        }
    }
}
