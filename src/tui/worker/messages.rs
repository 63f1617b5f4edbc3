//! What the screen asks of the worker, and what it gets back.

use std::collections::HashMap;
use std::num::NonZeroU32;
use std::sync::Arc;

use super::advising::Advising;
use super::compiling::Compiling;
use crate::advice::Advised;
use crate::analysis::{Bottleneck, Options};
use crate::diagnostic::Diagnostic;
use crate::generate::zip::Variant;
use crate::input::{ChosenModel, ModelChoice, Unsaved};
use crate::isa::Isa;
use crate::kernel::{Kernel, Loop, Role};
use crate::model::{FormIndex, Model};
use crate::prediction::{Cause, ListingRow, Prediction};
use crate::report::LoopReport;
use crate::tui::app::Measurements;
use crate::tui::cache::Shared;
use crate::tui::catalogue::{Catalogue, Jump, SitePosition};
use crate::tui::rows::SourceRows;
use crate::tui::views::{Page, View};
use crate::units::{Cycles, Level};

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
    /// Whether to index the model's forms for searching, which parses all of it.
    pub forms: bool,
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
    /// The model as it is on disk.
    pub chosen: Shared<ChosenModel>,
    /// The same with the unsaved edits.
    pub model: Shared<Model>,
    /// Why `model` has only earlier edits.
    pub edit_error: Option<Diagnostic>,
    pub options: Options,
    pub prediction: Prediction,
    pub rows: Arc<SourceRows>,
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

#[derive(Clone, Copy)]
pub struct LoopSummary {
    pub cycles: Cycles,
    pub per_element: Option<f64>,
    pub bottleneck: Bottleneck,
    /// The level that limits the loop, if the core does not.
    pub waits_for: Option<Level>,
    pub guessed: bool,
    pub role: Option<Role>,
}

impl LoopSummary {
    pub fn new(source: &Loop, model: &Model, options: Options) -> Self {
        Self::of(source, &Prediction::new(source, model, options))
    }

    pub(super) fn of(source: &Loop, prediction: &Prediction) -> Self {
        let waits_for = if let Cause::Transfer(wait) = &prediction.cause { Some(wait.level()) } else { None };
        Self {
            cycles: prediction.cycles(),
            per_element: prediction.cycles_per_element(),
            bottleneck: prediction.analysis.bottleneck,
            waits_for,
            guessed: prediction.guesses() > 0,
            role: source.role,
        }
    }
}

pub struct Forms {
    pub model: Shared<Model>,
    pub index: FormIndex,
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
    Summaries(Vec<LoopSummary>),
    /// The same for a binary, whose loops are still being found.
    Catalogue(Catalogue),
}
