//! How a loop is set in its file: what a rewrite must know before it can take the loop's place.
//!
//! [`Borders`] says whether the loop's text can be replaced. [`Continuation`] holds the code that may run after it,
//! over which `dataflow` finds the registers that are still needed.

mod continuation;
mod definitions;
mod notes;
mod reach;
mod routines;
mod seam;
mod text;

use std::sync::Arc;

use rustc_hash::FxHashSet;

pub use self::continuation::{Continuation, FileFlow};
pub use self::definitions::{MacroNames, Outside, words};
pub use self::notes::Notes;
use self::reach::{ShortReference, room_at, short_references};
use self::routines::Routines;
pub use self::seam::Seam;
pub use self::text::{TextFault, check_text, instruction_start};
use super::Language;
use super::cfg::path::Path;
use super::cfg::{Cfg, NodeId};
use super::program::Program;
use super::symbols::is_debug_label;
use crate::isa::{Flow, Locations};
use crate::units::Line;

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Borders {
    /// Its instructions follow each other in the file, and control enters at the first and leaves at the last.
    pub is_plain: bool,
    /// It is plain, and each instruction stands alone on its line as it was read. So its lines can be replaced.
    pub is_written_out: bool,
    /// Where new code can go if they cannot.
    pub seam: Option<Seam>,
    /// It is from a disassembler or a profiler, whose text no assembler takes.
    pub is_listed: bool,
    /// The file chooses Intel's syntax or Arm's unified one with a directive.
    pub declares_syntax: bool,
    /// The function is for x86's 32-bit mode.
    pub is_narrow: bool,
    /// Local labels start with `L` instead of `.L`.
    pub mach_o: bool,
    /// A line inside it with a directive, or with a label that is neither for a debugger nor for a jump.
    pub awkward_line: Option<Line>,
    /// How many instructions it may gain before something no longer reaches across it; `None` for any number.
    pub room: Option<usize>,
    /// Why the file's lines cannot stand for what was read from them.
    pub text_fault: Option<TextFault>,
    /// The registers that the compiler was told to keep for other code.
    pub reserved: Locations,
    /// What the file says that it was compiled from.
    pub language: Option<Language>,
}

/// What is found once for a whole file, and serves all its loops.
pub struct Survey<'p> {
    program: &'p Program<'p>,
    cfg: &'p Cfg,
    routines: Routines<'p>,
    short_references: Vec<ShortReference>,
    flow: Arc<FileFlow>,
}

impl<'p> Survey<'p> {
    pub fn new(program: &'p Program<'p>, cfg: &'p Cfg) -> Self {
        let routines = Routines::new(program, cfg);
        let short_references = short_references(program, cfg, &routines);
        let flow = Arc::new(FileFlow::new(program, cfg, &routines));
        Self { program, cfg, routines, short_references, flow }
    }

    pub fn borders(&self, path: &Path, is_block: bool) -> Borders {
        let program = self.program;
        let first = path.first();
        let is_plain = self.is_straight(path) && (is_block || self.cfg.successors(path.last()).contains(&first));
        let seam = if is_block { None } else { Seam::of(program, self.cfg, path) };
        let head = seam.map_or(first, |seam| seam.head_node);
        Borders {
            is_plain,
            seam,
            is_listed: program.nodes[first].listed.is_some(),
            declares_syntax: program.notes.declares_syntax,
            is_narrow: self.routines.all[self.routines.index_of(first)].is_narrow,
            mach_o: program.mach_o,
            language: program.notes.language,
            awkward_line: self.awkward_line(path, is_plain),
            room: room_at(&self.short_references, head),
            ..Borders::default()
        }
    }

    pub fn continuation(&self, path: &Path) -> Continuation {
        let inside: FxHashSet<NodeId> = path.nodes().collect();
        let successors = path.nodes().flat_map(|node| self.cfg.successors(node));
        let exits = successors.copied().filter(|to| !inside.contains(to)).collect();
        let function = self.routines.all[self.routines.index_of(path.first())].nodes.clone();
        Continuation { file: self.flow.clone(), function, first: path.first(), last: path.last(), exits }
    }

    fn is_straight(&self, path: &Path) -> bool {
        let only_leads_on = |node: NodeId| {
            *self.program.nodes[node].flow() == Flow::Next && self.cfg.predecessors(node.following()) == [node]
        };
        path.nodes().eq(NodeId::within(path.first()..path.last().following()))
            && NodeId::within(path.first()..path.last()).all(only_leads_on)
    }

    fn awkward_line(&self, path: &Path, is_plain: bool) -> Option<Line> {
        let first = path.nodes().fold(path.first(), NodeId::min);
        let last = path.nodes().fold(path.last(), NodeId::max);
        let Program { labels, nodes, notes, .. } = self.program;
        let line = |node: NodeId| nodes[node].statement.outer_line();
        let later = &labels[labels.partition_point(|label| label.node <= first)..];
        let label = later.iter().take_while(|label| label.node <= last).find(|label| !is_debug_label(&label.name));
        let awkward = notes.awkward_line(line(first), line(last));
        if is_plain { awkward.or(label.map(|label| line(label.node))) } else { awkward }
    }
}
