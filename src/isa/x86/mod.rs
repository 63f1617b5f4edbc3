//! x86-64. Text is resolved to an iced-x86 instruction, which gives exact effects and the machine code.

mod describe;
mod extensions;
mod forms;
mod registers;
mod text;

pub use describe::{Symbols, describe, flow};
pub use forms::{all_samples, forms_of, samples};

pub use text::{TextReader, register_named};
