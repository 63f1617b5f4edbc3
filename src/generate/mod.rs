//! Programs that we write ourselves: the packing kernels of `workbench gen`, and the probes that calibration times.
//!
//! Both are built from `isa`'s instruction values, with registers from its pool.

mod function;
pub mod probes;
pub mod zip;
