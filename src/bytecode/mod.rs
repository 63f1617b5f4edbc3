//! A loop and a model, lowered to a program of micro-ops over value slots; its encoding and its listing.

mod alignment;
mod builder;
mod constant;
mod encoding;
mod fetch;
mod listing;
mod lower;
mod printer;
mod program;
mod stream;
mod table;
#[cfg(test)]
mod tests;

pub use listing::{Faults, ListingRow, Stream, StreamRow, machine_code_listing, micro_op_listing};
pub use lower::lower;
pub use printer::Names;
pub use program::*;
pub use table::{BUNDLED_TABLES, Opcode, OpcodeTable};
