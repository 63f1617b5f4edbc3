//! What the screen asks of the worker, and what it gets back.

use std::collections::HashMap;
use std::num::NonZeroU32;
use std::sync::Arc;

use super::advising::Advising;
use super::compiling::Compiling;
use crate::advice::Advised;
use crate::analysis::Issue;
use crate::analysis::Options;
use crate::dataflow::LiveRegisters;
use crate::diagnostic::Diagnostic;
use crate::generate::zip::Variant;
use crate::input::{ChosenModel, ModelChoice, Unsaved};
use crate::isa::Isa;
use crate::kernel::{Kernel, Loop};
use crate::model::{FormIndex, Model};
use crate::prediction::Links;
use crate::prediction::{ListingRow, Prediction};
use crate::report::LoopReport;
use crate::report::overview::LoopSummary;
use crate::tui::app::Measurements;
use crate::tui::cache::Shared;
use crate::tui::catalogue::{Catalogue, Jump, SitePosition};
use crate::tui::keymap::List;
use crate::tui::rows::SourceRows;
use crate::tui::views::{Page, View};

/// An index into the files of the command line.
#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct FileId(pub usize);

/// Tells a request from all earlier ones.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct RequestId(pub(super) u64);

impl RequestId {
    pub fn advance(&mut self) {
        self.0 += 1;
    }
}

/// A loop of one version of a file.
#[derive(Clone, PartialEq)]
pub struct LoopRef {
    pub kernel: Shared<Kernel>,
    pub index: usize,
}

impl LoopRef {
    pub fn get(&self) -> &Loop {
        &self.kernel.loops[self.index]
    }

    /// Its place in a binary.
    pub fn position(&self) -> Option<SitePosition> {
        Some((self.kernel.part.as_ref()?.search, self.index))
    }
}

#[derive(Clone, Default)]
pub struct Request {
    pub id: RequestId,
    pub file: FileId,
    /// For each file, the loop to show; by default the hottest.
    pub loops: HashMap<FileId, LoopRef>,
    /// For each file, the name of a function or a loop to show that is not among the command line's.
    pub names: HashMap<FileId, String>,
    /// For each binary, where to go from there.
    pub jumps: HashMap<FileId, Jump>,
    /// For each file, a count that goes up when it must be read again.
    pub kernel_revisions: HashMap<FileId, u64>,
    pub model_revision: u64,
    /// The CPUs that were picked in place of the command line's.
    pub cpus: HashMap<Isa, ModelChoice>,
    pub edits: Vec<Unsaved>,
    /// The command line's, with the level or the size that was chosen since.
    pub options: Options,
    /// For each file, the elements per iteration that were typed for its loop.
    pub elements: HashMap<FileId, NonZeroU32>,
    /// What the Memory view plots beside the prediction.
    pub measurements: Measurements,
    /// The open list. That of the forms parses the whole model, and that of the loops analyses them all.
    pub list: Option<List>,
    /// Show x86 code in the syntax that it is not written in.
    pub other_syntax: bool,
    /// The full-screen view whose pages to build.
    pub view: Option<&'static View>,
    /// What the Generator view shows.
    pub variant: Variant,
}

impl Request {
    /// The options for the loop that is shown of `file`.
    pub fn options_for(&self, file: FileId) -> Options {
        Options { elements: self.elements.get(&file).copied().or(self.options.elements), ..self.options }
    }
}

/// All that the panes show of one loop on one model.
pub struct Snapshot {
    pub file: FileId,
    pub source: LoopRef,
    /// The loops that the command line chose, or of a binary its first part.
    pub listed: Shared<Kernel>,
    /// `source` is not among those, but was chosen by its name.
    pub is_detour: bool,
    /// The model as it is on disk.
    pub chosen: Shared<ChosenModel>,
    /// The same with the unsaved edits.
    pub model: Shared<Model>,
    /// Why `model` has only earlier edits.
    pub edit_error: Option<Diagnostic>,
    pub options: Options,
    pub prediction: Prediction,
    pub rows: Arc<SourceRows>,
    /// `None` for a loop that is too long to simulate.
    pub issue: Option<Issue>,
    pub live: Arc<Vec<LiveRegisters>>,
    pub links: Links,
    pub micro_ops: Vec<ListingRow>,
    pub machine_code: Arc<Vec<ListingRow>>,
    pub model_warnings: Vec<Diagnostic>,
    pub(super) advising: Arc<Advising>,
    /// `None` for a file that is not compiled.
    pub(super) compiling: Option<Arc<Compiling>>,
    /// The advice with a schedule or with the compiler's, if that was there when the snapshot was made. So a snapshot's
    /// advice never changes its order.
    pub(super) late_advice: Option<Arc<Advised>>,
    pub(super) has_compiled_advice: bool,
}

impl Snapshot {
    /// For the parts of a report that do not name the file.
    pub fn report(&self) -> LoopReport<'_> {
        LoopReport { file: "", source: self.source.get(), model: &self.model, prediction: &self.prediction }
    }
}

pub struct Forms {
    pub model: Shared<Model>,
    pub index: FormIndex,
    /// Those of the other CPUs with the same instruction set.
    pub others: Arc<[FormIndex]>,
}

/// With an error, the snapshot rests on the last version that could be loaded.
pub struct Analysed {
    pub snapshot: Option<Arc<Snapshot>>,
    pub kernel_error: Option<Diagnostic>,
    pub model_error: Option<Diagnostic>,
    pub rules_error: Option<Diagnostic>,
}

pub enum Reply {
    Analysed(Box<Analysed>),
    Forms(Arc<Forms>),
    Pages(Vec<Page>),
    /// The figures of the file's first loops; the last such reply has them all.
    Summaries(Vec<Arc<LoopSummary>>),
    /// The names of all the file's functions.
    Functions(Arc<Vec<String>>),
    /// The same for a binary, whose loops are still being found.
    Catalogue(Catalogue),
}
