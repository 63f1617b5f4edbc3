//! What a file's directives say about whether a loop in it can be replaced.

use crate::isa::Producer;
use crate::kernel::item::{Item, Kind, first_word};
use crate::units::Line;

/// Directives that mean the same wherever the instructions around them go.
const HARMLESS: [&str; 7] = [".loc", ".file", ".cv_loc", ".cv_file", ".p2align", ".align", ".balign"];

#[derive(Default)]
pub struct Notes {
    pub producer: Producer,
    pub has_vector_functions: bool,
    /// The file chooses Intel's syntax or Arm's unified one, as new code needs it to.
    pub declares_syntax: bool,
    /// In order, the lines that hold a directive which matters, or several instructions.
    awkward: Vec<Line>,
}

impl Notes {
    pub fn of(items: &[Item]) -> Self {
        let mut notes = Self::default();
        let mut last_instruction = None;
        for Item { line, kind } in items {
            match kind {
                Kind::Instruction(_) if last_instruction == Some(*line) => notes.awkward.push(*line),
                Kind::Instruction(_) => last_instruction = Some(*line),
                Kind::Directive(text) => notes.directive(*line, text),
                _ => {}
            }
        }
        notes
    }

    fn directive(&mut self, line: Line, text: &str) {
        let (name, arguments) = first_word(text);
        match name {
            _ if HARMLESS.contains(&name) => return,
            ".ident" if arguments.contains("GCC") => self.producer = Producer::Gcc,
            ".ident" | ".addrsig" | ".subsections_via_symbols" => self.producer = Producer::Llvm,
            ".variant_pcs" => self.has_vector_functions = true,
            ".intel_syntax" => self.declares_syntax = arguments == "noprefix",
            ".syntax" => self.declares_syntax |= arguments == "unified",
            _ => {}
        }
        self.awkward.push(line);
    }

    /// The first line from `first` to `last` that cannot be copied or taken out as one instruction.
    pub fn awkward_line(&self, first: Line, last: Line) -> Option<Line> {
        let next = self.awkward.get(self.awkward.partition_point(|&line| line < first));
        next.copied().filter(|&line| line <= last)
    }
}
