//! The caveats of a prediction, in words.

use std::fmt::{self, Display, Formatter};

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
            Self::SplitAccess(lines) => {
                write!(f, "assumes aligned base addresses, so accesses are split on {lines}")
            }
            Self::Path(path) => write!(f, "assumes {path}"),
            Self::NoFrontEnd => f.write_str("the model has no dispatch_width, so no front-end bound"),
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
            Self::Path(_) => "path",
            Self::NoFrontEnd => "no_front_end",
        }
    }
}

/// In JSON, a caveat is its sentence.
impl serde::Serialize for Caveat {
    fn serialize<S: serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_str(self)
    }
}
