//! The model files that are being edited: their text, their way to the disk, and their recovery copies.

mod buffer;
mod document;
mod external;
mod journal;

pub use self::buffer::{Buffer, Direction, Motion, Revision};
pub use self::document::{Document, SaveError};
pub use self::external::Place;
pub use self::journal::{Journal, LeftOver};
