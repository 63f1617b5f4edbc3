//! Reads kernels and models from files, for the screen and the subcommands alike.

mod accuracy;
mod bundled;
mod cache;
mod compiler;
mod config;
mod cpus;
mod exact_text;
mod kernel;
mod model;
mod overlay;
mod profile;
mod rebuilds;
mod rules;
mod samples;
mod settings;
mod source_lines;
mod stream;
mod text;
mod write;

pub use accuracy::{Accuracy, LoopKind, Score, Unchecked};
pub use bundled::*;
pub use cache::cache_folder;
pub use compiler::{Compiler, Language, Toolchain};
pub use config::Config;
pub use cpus::*;
pub use exact_text::{decode_exactly, encode_like, read_exactly, shown_byte};
pub use kernel::*;
pub use model::*;
pub use overlay::{Overlay, OverlayRequest};
pub use rebuilds::{Findings, Rebuilds};
pub use rules::load_rules;
pub use samples::Sample;
pub use settings::{Entries, SettingsFile};
pub use stream::StreamSource;
pub use text::read_text;
pub use write::{Content, Output, WriteError, WriteRefusal, folder_of, in_home, is_same_file, is_stream};
