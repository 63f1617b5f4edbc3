//! The caveats of a prediction, in words.

use std::fmt::{self, Display, Formatter};

use crate::prediction::{Caveat, name_line_list};

impl Display for Caveat {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        match self {
            Self::CannotRun { arch, extensions, lines } => {
                write!(f, "{arch} cannot run this loop: it lacks {} ({})", extensions.join(", "), name_line_list(lines))
            }
            Self::Guess(lines) => write!(f, "rests on a guess for {}", name_line_list(lines)),
            Self::Call(lines) => write!(f, "leaves out the function called on {}", name_line_list(lines)),
            Self::System(lines) => write!(f, "leaves out the system call or wait on {}", name_line_list(lines)),
            Self::UnsizedStore(lines) => write!(f, "leaves out how much is written on {}", name_line_list(lines)),
            Self::SplitAccess(lines) => {
                write!(f, "assumes aligned base addresses, so accesses are split on {}", name_line_list(lines))
            }
            Self::Path(path) => write!(f, "assumes {path}"),
            Self::NoFrontEnd => f.write_str("the model has no dispatch_width, so no front-end bound"),
        }
    }
}

/// In JSON, a caveat is its sentence.
impl serde::Serialize for Caveat {
    fn serialize<S: serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_str(self)
    }
}
