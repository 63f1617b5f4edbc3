//! The caveats of a prediction, in words.

use std::fmt::{self, Display, Formatter};

use super::levels::{amount, size};
use crate::kernel::MAX_BRANCHES;
use crate::model::LevelTrust;
use crate::prediction::Caveat;

impl Display for Caveat {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        match self {
            Self::CannotRun { arch, extensions, lines } => {
                write!(f, "{arch} cannot run this loop: it lacks {} ({lines})", extensions.join(", "))
            }
            Self::Guess(lines) => write!(f, "rests on a guess for {lines}"),
            Self::Call(lines) => write!(f, "leaves out the function called on {lines}"),
            Self::System(lines) => write!(f, "leaves out the system call or wait on {lines}"),
            Self::UnsizedStore(lines) => write!(f, "leaves out how much is written on {lines}"),
            Self::UnreadApproach => write!(
                f,
                "assumes that its pointers are unrelated: the function has more than {} branches to follow",
                MAX_BRANCHES
            ),
            Self::SplitAccess(lines) => {
                write!(f, "assumes aligned base addresses, so accesses are split on {lines}")
            }
            Self::Path(path, branches) => match branches.source_lines() {
                Some(sources) => write!(f, "assumes {path} (from {sources})"),
                None => write!(f, "assumes {path}"),
            },
            Self::NoFrontEnd => f.write_str("the model has no dispatch_width, so no front-end bound"),
            Self::NoSuchLevel { arch, wanted, levels } if levels.is_empty() => {
                write!(f, "{arch} has no figure for --data {wanted}: its model has no memory_levels")
            }
            Self::NoSuchLevel { arch, wanted, levels } => {
                let levels: Vec<_> = levels.iter().map(|level| level.name()).collect();
                write!(f, "{arch} has no figure for --data {wanted}: its levels are {}", levels.join(", "))
            }
            Self::BlockInL1 => {
                f.write_str("is for data in L1 in spite of --data, since a block has no figure for another level")
            }
            Self::UnmodelledSize(bytes) => {
                write!(
                    f,
                    "leaves out the transfers of {} of arrays: the model's memory_levels do not hold them",
                    size(*bytes)
                )
            }
            Self::Scattered(lines) => write!(f, "assumes that each access on {lines} lands on a random cache line"),
            Self::SmallTable(lines) => write!(f, "assumes that the masked indices on {lines} keep their table in L1"),
            Self::UnknownStride(lines) => write!(f, "assumes that the stride on {lines} is a page or more"),
            Self::UnevenStride(lines) => write!(f, "assumes that the accesses on {lines} move on in every iteration"),
            Self::NonTemporal(lines) => write!(f, "leaves out that the non-temporal stores on {lines} go to memory"),
            Self::SquareGrid => f.write_str("assumes a square grid, since the code does not show the rows' length"),
            Self::UnmeasuredLevel { level, trust: LevelTrust::Estimated } => {
                write!(f, "rests on estimated figures for {level}")
            }
            Self::UnmeasuredLevel { level, .. } => write!(f, "rests on figures for {level} that others published"),
            Self::UnusedElements { given, shown } => {
                write!(f, "does not use --elements {given}, since the code shows {}", amount(*shown))
            }
        }
    }
}

impl Caveat {
    /// The JSON's name for it.
    pub fn kind(&self) -> &'static str {
        match self {
            Self::CannotRun { .. } => "cannot_run",
            Self::Guess(_) => "guess",
            Self::Call(_) => "call",
            Self::System(_) => "system",
            Self::UnsizedStore(_) => "unsized_store",
            Self::SplitAccess(_) => "split_access",
            Self::Path(..) => "path",
            Self::UnreadApproach => "unread_approach",
            Self::NoFrontEnd => "no_front_end",
            Self::NoSuchLevel { .. } => "no_such_level",
            Self::BlockInL1 => "block_in_l1",
            Self::UnmodelledSize(_) => "unmodelled_size",
            Self::Scattered(_) => "scattered",
            Self::SmallTable(_) => "small_table",
            Self::UnknownStride(_) => "unknown_stride",
            Self::UnevenStride(_) => "uneven_stride",
            Self::NonTemporal(_) => "non_temporal",
            Self::SquareGrid => "square_grid",
            Self::UnmeasuredLevel { .. } => "unmeasured_level",
            Self::UnusedElements { .. } => "unused_elements",
        }
    }
}

/// In JSON, a caveat is its sentence.
impl serde::Serialize for Caveat {
    fn serialize<S: serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_str(self)
    }
}
