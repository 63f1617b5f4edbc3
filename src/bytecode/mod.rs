//! The table-driven encoding and listing, of micro-ops and of other machines.

mod constant;
mod encoding;
mod listing;
mod printer;
mod stream;
mod table;
#[cfg(test)]
mod tests;

pub use listing::{Faults, ListingRow, Stream, StreamRow, machine_code_listing, micro_op_listing};
pub use printer::Names;
pub use table::{BUNDLED_TABLES, Opcode, OpcodeTable};
