//! YAML, for models, themes, rules and tables. No other module names the parser.
//!
//! People write these files by hand and keep comments in them, and one model can have ten megabytes. So a text is seen
//! in more ways than one:
//!
//! | Question | Answer | File |
//! |---|---|---|
//! | What does it say? | A [`Value`], or any type that serde can fill | `read`, `values` |
//! | Where does it say that? | A tree of [`Node`]s, each with its bytes, line and column | `positions` |
//! | Can a long list be read in pieces? | A [`Split`], found by indentation without parsing | `split` |
//! | How does it read with one key changed? | The same text, with only those bytes replaced | `splice` |
//! | How is a value written? | On one line, or as a block | `write` |
//! | And if the file is bundled? | A [`Compiled`] form, which the build script makes | `compiled` |
//!
//! Values and positions come from the same parser, libyaml, so they cannot disagree about a text. Values have no
//! positions of their own, since few are ever asked for: whoever has an error to place or a key to change asks then.

mod compiled;
mod events;
mod positions;
mod read;
mod splice;
mod split;
mod values;
mod write;

pub use compiled::Compiled;
pub use positions::{Node, Position};
pub use read::{deserialize, parse, parse_piece, parse_with_positions};
pub use serde_yaml::{Mapping, Value, from_value};
pub use splice::{changed_range, newline, value_range, with_comment, with_item, with_key};
pub use split::{Span, Split, has_anchor};
pub use values::{Invalid, count, cycles, given, items, name, shown};
pub use write::{Style, list, map, number};
