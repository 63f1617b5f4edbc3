//! The screen's side of the analysis: what the worker is asked for, and the last good answer.
//!
//! A change only amends the request, which is sent once for a whole batch of keys. Each amendment gives it a new id, by
//! which replies to earlier ones are known.

use std::collections::HashSet;
use std::num::NonZeroU32;
use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::sync::mpsc::Sender;

use super::{CommandError, Measurements, cycle};
use crate::analysis::{Data, Options};
use crate::diagnostic::Diagnostic;
use crate::generate::zip::Variant;
use crate::input::{Candidate, ModelChoice, Unsaved};
use crate::isa::Isa;
use crate::model::Model;
use crate::report::overview::LoopSummary;
use crate::tui::catalogue::{Catalogue, Jump, SitePosition};
use crate::tui::keymap::List;
use crate::tui::views::View;
use crate::tui::worker::{Analysed, FileId, Forms, LoopRef, Reply, Request, RequestId, Snapshot};
use crate::units::Level;

pub struct OpenFile {
    pub name: String,
    /// `None` for what cannot change, such as a pipe.
    pub watched: Option<PathBuf>,
    /// Every header and included file that it has used.
    pub uses: HashSet<PathBuf>,
}

/// How the snapshot that is now on screen relates to the one before.
pub enum Arrival {
    /// Nothing could be analysed. The last snapshot stays, unless it is of another file.
    Nothing,
    /// The user has gone to another loop, or this is the first.
    OtherLoop,
    SameLoop {
        kernel_changed: bool,
        cpu_changed: bool,
    },
}

pub struct LiveAnalysis {
    files: Vec<OpenFile>,
    /// The CPU that the command line asked for.
    default_cpu: ModelChoice,
    worker: Sender<Request>,
    request: Request,
    /// The request has changed since it was last sent.
    amended: bool,
    /// Another loop was asked for, so the next snapshot has nothing to do with this one.
    leaving_loop: bool,
    has_reply: bool,
    snapshot: Option<Arc<Snapshot>>,
    /// Why the snapshot is not of the files as they are now.
    pub errors: Vec<Diagnostic>,
    /// Why the advice follows an earlier version of the rules.
    pub rules_error: Option<Diagnostic>,
    /// The figures of the first loops of the text on screen.
    pub summaries: Vec<Arc<LoopSummary>>,
    /// Those of the file on screen, once the Overview has asked for them.
    pub function_names: Option<Arc<Vec<String>>>,
    /// The loops of the binary on screen.
    pub catalogue: Option<Catalogue>,
    pub forms: Option<Arc<Forms>>,
    /// What the headline compares with: what was shown before the last edit, reload or change of CPU.
    pub baseline: Option<Arc<Snapshot>>,
    /// While this is set, edits take it as their baseline.
    held_baseline: Option<Arc<Snapshot>>,
}

impl LiveAnalysis {
    pub fn new(files: Vec<OpenFile>, default_cpu: ModelChoice, options: Options, worker: Sender<Request>) -> Self {
        Self {
            files,
            default_cpu,
            worker,
            request: Request { options, ..Request::default() },
            amended: true,
            leaving_loop: false,
            has_reply: false,
            snapshot: None,
            errors: Vec::new(),
            rules_error: None,
            summaries: Vec::new(),
            function_names: None,
            catalogue: None,
            forms: None,
            baseline: None,
            held_baseline: None,
        }
    }

    // What is on screen.

    pub fn snapshot(&self) -> Option<&Snapshot> {
        self.snapshot.as_deref()
    }

    /// The same, to be kept as a baseline.
    pub fn kept_snapshot(&self) -> Option<Arc<Snapshot>> {
        self.snapshot.clone()
    }

    pub fn files(&self) -> &[OpenFile] {
        &self.files
    }

    pub fn shown_file(&self) -> &OpenFile {
        &self.files[self.snapshot().map_or(self.request.file, |snapshot| snapshot.file).0]
    }

    /// The paths of the open kernels, which nothing may overwrite.
    pub fn kernel_paths(&self) -> Vec<PathBuf> {
        self.files.iter().filter_map(|file| file.watched.clone()).collect()
    }

    /// The model on screen as it is on disk.
    pub fn saved_model(&self) -> Option<&Model> {
        Some(&self.snapshot()?.chosen.model)
    }

    /// The model with every edit so far, which the snapshot may not have yet.
    pub fn edited_model(&self) -> Result<Model, CommandError> {
        let snapshot = self.snapshot().ok_or(CommandError::NoModel)?;
        snapshot.chosen.edited(&self.request.edits, &snapshot.model).map_err(CommandError::BrokenEdit)
    }

    pub fn has_edits(&self) -> bool {
        self.saved_model().is_some_and(|model| self.request.edits.iter().any(|edit| edit.applies_to(model)))
    }

    pub fn edit_error(&self) -> Option<&Diagnostic> {
        self.snapshot()?.edit_error.as_ref()
    }

    /// The figures are of an earlier version of a file or of the edits.
    pub fn is_stale(&self) -> bool {
        !self.errors.is_empty() || self.edit_error().is_some()
    }

    // What is asked for.

    pub fn request_id(&self) -> RequestId {
        self.request.id
    }

    pub fn wanted_file(&self) -> FileId {
        self.request.file
    }

    pub fn variant(&self) -> Variant {
        self.request.variant
    }

    /// Those for the loop that is wanted.
    pub fn options(&self) -> Options {
        self.request.options_for(self.request.file)
    }

    pub fn cpu_for(&self, isa: Isa) -> &ModelChoice {
        self.request.cpus.get(&isa).unwrap_or(&self.default_cpu)
    }

    pub fn cpu_candidates(&self, isa: Isa) -> Vec<Candidate> {
        self.default_cpu.candidates(isa)
    }

    fn amend(&mut self) -> &mut Request {
        self.amended = true;
        self.request.id.advance();
        &mut self.request
    }

    /// Makes a request due although nothing has changed here, for a view or a picker that has just opened.
    pub fn ask_again(&mut self) {
        self.amend();
    }

    /// Sends the request if it has changed, and says whether it did. It also asks for what an open `list` needs, and
    /// for the pages of an open `view`.
    pub fn send_request(
        &mut self,
        list: Option<List>,
        view: Option<&'static View>,
        measurements: &Measurements,
    ) -> bool {
        if !std::mem::take(&mut self.amended) {
            return false;
        }
        self.worker.send(Request { list, view, measurements: measurements.clone(), ..self.request.clone() }).is_ok()
    }

    pub fn note_uses(&mut self, file: FileId, paths: Vec<PathBuf>) {
        self.files[file.0].uses.extend(paths);
    }

    /// A watched file that no kernel uses belongs to the model or to the rules.
    pub fn file_changed(&mut self, path: &Path) {
        let uses_it = |file: &OpenFile| file.watched.as_deref() == Some(path) || file.uses.contains(path);
        let kernels: Vec<usize> = (0..self.files.len()).filter(|&index| uses_it(&self.files[index])).collect();
        if kernels.is_empty() {
            self.reload_model();
        }
        for index in kernels {
            self.reload_kernel(FileId(index));
        }
    }

    pub fn reload(&mut self) {
        self.reload_model();
        self.reload_kernel(self.request.file);
    }

    pub fn reload_model(&mut self) {
        self.amend().model_revision += 1;
    }

    fn reload_kernel(&mut self, file: FileId) {
        *self.amend().kernel_revisions.entry(file).or_default() += 1;
    }

    pub fn go_to_file(&mut self, file: FileId) {
        self.leaving_loop = true;
        self.amend().file = file;
    }

    pub fn go_to_loop(&mut self, wanted: LoopRef) {
        self.leaving_loop = true;
        let request = self.amend();
        request.elements.remove(&request.file);
        request.loops.insert(request.file, wanted);
    }

    /// Goes to a loop of the Overview.
    pub fn go_to_listed(&mut self, wanted: LoopRef) {
        self.request.names.remove(&self.request.file);
        self.go_to_loop(wanted);
    }

    pub fn go_to_site(&mut self, from: SitePosition) {
        if let Some(listed) = self.snapshot().filter(|shown| shown.is_detour).map(|shown| shown.listed.clone()) {
            self.go_to_listed(LoopRef { kernel: listed, index: 0 });
        }
        self.jump(Jump { from, steps: 0 });
    }

    /// Goes to the function or the loop of this name, whatever the command line chose.
    pub fn go_to_name(&mut self, name: String) {
        self.leaving_loop = true;
        let request = self.amend();
        request.elements.remove(&request.file);
        request.loops.remove(&request.file);
        request.names.insert(request.file, name);
    }

    pub fn toggle_syntax(&mut self) -> Result<(), CommandError> {
        let isa = self.snapshot().ok_or(CommandError::NoModel)?.model.isa;
        isa.other_syntax(&mut std::iter::empty()).ok_or(CommandError::OneSyntax)?;
        self.amend().other_syntax ^= true;
        Ok(())
    }

    /// The names that the error offers in place of one that finds nothing.
    pub fn nearest_names(&self) -> &[String] {
        self.errors.first().map_or(&[], |error| &error.nearest)
    }

    fn jump(&mut self, jump: Jump) {
        self.leaving_loop = true;
        let request = self.amend();
        request.elements.remove(&request.file);
        request.jumps.insert(request.file, jump);
    }

    /// Goes to the next loop of the file, or with -1 to the one before.
    pub fn step_loop(&mut self, direction: isize) -> Result<(), CommandError> {
        let file = self.request.file;
        let current = self.request.loops.get(&file).cloned().ok_or(CommandError::NoOtherLoop)?;
        if let Some(from) = current.position() {
            // Only the worker knows the loops of a binary, so steps add up until it has answered.
            let pending = self.request.jumps.get(&file).copied().unwrap_or(Jump { from, steps: 0 });
            self.jump(Jump { steps: pending.steps + direction, ..pending });
            return Ok(());
        }
        let count = current.kernel.loops.len();
        if count < 2 {
            return Err(CommandError::NoOtherLoop);
        }
        self.go_to_loop(LoopRef { index: cycle(current.index, direction, count), ..current });
        Ok(())
    }

    pub fn set_cpu(&mut self, isa: Isa, choice: ModelChoice) {
        self.amend().cpus.insert(isa, choice);
    }

    /// Goes over to an overlay that has just been saved, and lists it among the CPUs.
    pub fn use_overlay(&mut self, isa: Isa, path: &Path) {
        self.default_cpu.file.get_or_insert(path.into());
        self.set_cpu(isa, ModelChoice { arch: None, file: Some(path.into()) });
    }

    /// With `None`, the code chooses the level.
    pub fn set_data(&mut self, data: Option<Data>) {
        self.amend().options.data = data;
    }

    /// Puts the arrays in the CPU's next level, or after the last one in L1.
    pub fn next_level(&mut self) -> Result<(), CommandError> {
        let prediction = &self.snapshot().ok_or(CommandError::NoModel)?.prediction;
        let levels: Vec<Level> = prediction.memory.levels.iter().map(|figure| figure.level).collect();
        if levels.len() < 2 {
            return Err(CommandError::NoOtherLevel);
        }
        // The snapshot may not have caught up with the last press of the key.
        let current = match self.request.options.data {
            Some(Data::Level(level)) if levels.contains(&level) => level,
            _ => prediction.placement.level,
        };
        let next = levels.into_iter().find(|&level| level > current).unwrap_or(Level::L1);
        self.set_data(Some(Data::Level(next)));
        Ok(())
    }

    /// They hold until another loop of the file is chosen. `None` takes back those of `--elements` too.
    pub fn set_elements(&mut self, elements: Option<NonZeroU32>) {
        let request = self.amend();
        if let Some(elements) = elements {
            request.elements.insert(request.file, elements);
        } else {
            request.elements.remove(&request.file);
            request.options.elements = None;
        }
    }

    pub fn set_variant(&mut self, variant: Variant) {
        self.amend().variant = variant;
    }

    pub fn set_edits(&mut self, edits: Vec<Unsaved>) {
        self.amend().edits = edits;
        self.baseline = self.held_baseline.clone().or_else(|| self.snapshot.clone());
    }

    /// In the text editor, the headline compares with the figure from when it opened, and not with the last keystroke.
    pub fn hold_baseline(&mut self, hold: bool) {
        self.held_baseline = if hold { self.snapshot.clone() } else { None };
    }

    // What has been answered.

    pub fn has_reply(&self) -> bool {
        self.has_reply
    }

    /// A model that cannot be loaded at the start is an error on the command line, with nothing to show instead.
    pub fn check_first_reply(&mut self, reply: &Reply) -> Result<(), Diagnostic> {
        let is_first = !std::mem::replace(&mut self.has_reply, true);
        if is_first
            && let Reply::Analysed(analysed) = reply
            && let Some(error) = &analysed.model_error
        {
            return Err(error.clone());
        }
        Ok(())
    }

    pub fn accept(&mut self, analysed: Analysed) -> Arrival {
        self.rules_error = analysed.rules_error;
        self.errors = analysed.kernel_error.into_iter().chain(analysed.model_error).collect();
        let Some(new) = analysed.snapshot else {
            self.snapshot.take_if(|old| old.file != self.request.file);
            return Arrival::Nothing;
        };
        self.request.loops.insert(new.file, new.source.clone());
        self.request.jumps.remove(&new.file);
        self.catalogue.take_if(|catalogue| !catalogue.is_of(&new.listed));
        self.forms.take_if(|forms| forms.model != new.model);
        let old = self.snapshot.replace(new.clone());
        let has_same_figures =
            |old: &Arc<Snapshot>| old.listed == new.listed && old.model == new.model && old.options == new.options;
        if !old.as_ref().is_some_and(has_same_figures) {
            self.summaries.clear();
        }
        if old.as_ref().is_none_or(|old| old.listed != new.listed) {
            self.function_names = None;
        }
        let leaving = std::mem::take(&mut self.leaving_loop);
        match old {
            Some(old) if !leaving => {
                let kernel_changed = old.source.kernel != new.source.kernel;
                let cpu_changed = old.chosen != new.chosen;
                if kernel_changed || cpu_changed {
                    self.baseline = Some(old);
                }
                // Figures for two levels do not compare.
                self.baseline.take_if(|baseline| baseline.options.data != new.options.data);
                Arrival::SameLoop { kernel_changed, cpu_changed }
            }
            Some(_) | None => {
                self.baseline = None;
                Arrival::OtherLoop
            }
        }
    }
}
