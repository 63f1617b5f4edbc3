//! What every kind of input is reduced to before its instructions are read.

use std::borrow::Cow;
use std::sync::Arc;

pub use super::listing::Listed;
use super::{Invocation, Position};
use crate::diagnostic::Diagnostic;
use crate::isa::Reader;
use crate::units::Line;

pub const MAX_ITEMS: usize = 5_000_000;

pub fn too_many() -> Diagnostic {
    Diagnostic::error(format!("the file has more than the limit of {MAX_ITEMS} lines, labels and statements"))
}

pub struct Source<'a> {
    pub items: Vec<Item<'a>>,
    pub reader: Reader,
    /// Symbols carry a leading underscore, and local labels start with `L`.
    pub mach_o: bool,
}

pub struct Item<'a> {
    pub line: Line,
    pub kind: Kind<'a>,
}

pub enum Kind<'a> {
    Label(Cow<'a, str>),
    /// A listing's heading for a function.
    Function(&'a str),
    /// In a listing, the start of code whose addresses are unrelated to those before.
    AddressSpace,
    /// Its name, with any dot, then its arguments. `a = 1` is given as `.set a, 1`.
    Directive(Cow<'a, str>),
    Instruction(Written<'a>),
    /// Without the characters that open it.
    Comment(Cow<'a, str>),
    /// It holds for the items that follow.
    Origin(Box<Origin>),
    /// Found while expanding.
    Problem(Box<Diagnostic>),
}

/// Where an item was written, if it comes from a macro, a repeat or another file.
#[derive(Clone, Default, PartialEq)]
pub struct Origin {
    pub position: Option<Position>,
    /// The innermost line of the kernel's own file that it came through.
    pub line: Option<Line>,
    pub invocation: Option<Arc<Invocation>>,
}

pub struct Written<'a> {
    /// Without label and comment.
    pub text: Cow<'a, str>,
    /// Where `text` starts, in characters from 1.
    pub column: u32,
    pub listed: Option<Box<Listed<'a>>>,
}

/// The first word of `text`, and the rest without leading space.
pub fn first_word(text: &str) -> (&str, &str) {
    let (word, rest) = text.split_once(|c: char| c.is_ascii_whitespace()).unwrap_or((text, ""));
    (word, rest.trim_start())
}

/// The column at which the last `tail_bytes` of `line` start.
pub fn column_of_tail(line: &str, tail_bytes: usize) -> u32 {
    line[..line.len() - tail_bytes].chars().count() as u32 + 1
}
