//! What a file's directives say about whether a loop in it can be replaced.

use std::path::Path;

use crate::isa::Producer;
use crate::kernel::Language;
use crate::kernel::item::{Item, Kind, first_word};
use crate::units::Line;

/// Directives that mean the same wherever the instructions around them go.
const HARMLESS: [&str; 7] = [".loc", ".file", ".cv_loc", ".cv_file", ".p2align", ".align", ".balign"];

#[derive(Default)]
pub struct Notes {
    pub producer: Producer,
    pub language: Option<Language>,
    pub has_vector_functions: bool,
    /// The file chooses Intel's syntax or Arm's unified one, as new code needs it to.
    pub declares_syntax: bool,
    /// The file gives a name a value, as `.equ` does.
    pub has_assignments: bool,
    /// In order, the lines that hold a directive which matters.
    awkward: Vec<Line>,
}

impl Notes {
    pub fn of(items: &[Item]) -> Self {
        let mut notes = Self::default();
        for Item { line, kind } in items {
            if let Kind::Directive(text) = kind {
                notes.directive(*line, text);
            }
        }
        // A repeat goes over its lines several times.
        notes.awkward.sort_unstable();
        notes
    }

    fn directive(&mut self, line: Line, text: &str) {
        let (name, arguments) = first_word(text);
        // Without a number, `.file` names what was compiled. rustc puts the name of a crate there.
        if name == ".file" && arguments.starts_with('"') {
            self.language = Language::of(Path::new(arguments.trim_matches('"')));
        } else if name == ".ident" && arguments.starts_with("\"rustc ") {
            self.language = Some(Language::Rust);
        }
        match name {
            _ if HARMLESS.contains(&name) => return,
            ".set" | ".equ" | ".equiv" | ".eqv" if !arguments.ends_with(['.', '$']) => {
                // Compilers name places and functions in this way, and their files should not be slower to read.
                self.has_assignments |= !arguments.contains(". + ") && !arguments.starts_with("_Z");
                return;
            }
            ".ident" if arguments.contains("GCC") => self.producer = Producer::Gcc,
            ".ident" | ".addrsig" | ".subsections_via_symbols" => self.producer = Producer::Llvm,
            ".variant_pcs" => self.has_vector_functions = true,
            ".intel_syntax" => self.declares_syntax = arguments == "noprefix",
            ".syntax" => self.declares_syntax |= arguments == "unified",
            _ => {}
        }
        self.awkward.push(line);
    }

    /// The first line from `first` to `last` with a directive that new code would have to repeat.
    pub fn awkward_line(&self, first: Line, last: Line) -> Option<Line> {
        let next = self.awkward.get(self.awkward.partition_point(|&line| line < first));
        next.copied().filter(|&line| line <= last)
    }
}
