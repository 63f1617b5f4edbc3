//! What is true of a loop on any CPU: which values it computes, where its accesses go, and which depend on which.
//!
//! | Question | Module | Asked by |
//! |---|---|---|
//! | Which write does a read of a register see? | `def_use` | lowering, advice, the harness |
//! | Which registers may still be read? | `liveness` | advice, `invariants` |
//! | Which registers move by a fixed step? | `inductions` | advice |
//! | How are the loop's inputs related? | `entry`, `invariants` | `dependencies`, the measuring harness |
//! | Which stores does a load read, and how is it aligned? | `dependencies` | lowering, advice |
//! | How do values evolve in the loops around it? | `nest`, `loop_forest` | `footprint` |
//! | What work does it do, and on which arrays? | `footprint` | lowering, for the levels of memory |
//! | Does it overwrite an element that every iteration reads? | `in_place` | advice on flags |
//! | Which values does it keep on the stack? | `spills` | the report of advice |
//!
//! All but the first two and the last rest on one `interpreter`. It runs instructions on linear sums of unknowns (`linear_sum`) instead of
//! numbers, and leaves the naming of the unknowns to its user:
//!
//! - `inductions` runs a single instruction.
//! - `invariants` runs the `blocks` that lead to a loop, to learn how registers and stack slots are related there
//!   (with `state` and `merge`). `entry` restates that in terms of the loop's own inputs.
//! - `dependencies` runs a few iterations from that entry (with `fingerprints` and `streams`).
//! - The measuring harness runs them to choose real values for the inputs.
//!
//! `register_stack` gives x87's registers names that do not move with its pushes and pops, and `vector_length` gives
//! SVE's accesses their sizes.

mod basis;
mod blocks;
mod def_use;
mod dependencies;
mod entry;
mod fingerprints;
mod footprint;
mod in_place;
mod inductions;
mod interpreter;
mod invariants;
mod linear_sum;
mod liveness;
mod loop_forest;
mod memory;
mod merge;
mod nest;
mod pressure;
mod register_stack;
mod spills;
mod state;
mod streams;
#[cfg(test)]
mod tests;
mod vector_length;

pub use def_use::{DefUse, Renamer, Storage, Value};
pub use dependencies::{AccessId, MemoryEdge, MemoryTrace, Overlap, trace_memory};
pub use entry::Entry;
#[cfg(test)]
pub use footprint::Stencil;
pub use footprint::{Array, ArrayAccess, Footprint, Uncounted, Walk, Work};
pub use in_place::may_overwrite_fixed_input;
pub use inductions::{Induction, Inductions};
pub use interpreter::{Machine, Site, Unknowns};
pub use linear_sum::{Atom, LinearSum, Terms};
pub use liveness::{Effect, LiveAround, exposed_reads, reads_of, visible_results};
pub use pressure::{LiveRegisters, live_registers};
pub use spills::Spills;
pub use streams::Stream;
