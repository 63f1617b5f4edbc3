//! One decoder and one printer for any bytecode that an opcode table describes.
//!
//! An instruction is an opcode byte and its operands, and the table gives each opcode's mnemonic and the encodings of
//! its operands (`table`). `stream` decodes bytes by such a table, `printer` makes a line of each instruction, and
//! `listing` adds labels and locations. A loop's micro-ops are listed in the same way: `encoding` turns them into
//! bytes, for which there is a built-in table.

mod constant;
mod encoding;
mod listing;
mod printer;
mod stream;
mod table;
#[cfg(test)]
mod tests;

pub use listing::{Faults, ListingRow, Stream, StreamRow, machine_code_listing, micro_op_listing};
pub use printer::{ListingToken, ListingTokens, Names};
pub use table::{BUNDLED_TABLES, Opcode, OpcodeTable};
