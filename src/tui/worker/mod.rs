//! Loads and analyses on a thread of its own. A request states all that the screen wants, so a newer one can simply
//! replace one that is waiting.

mod advising;
mod stream;
mod workshop;

use std::collections::HashMap;
use std::path::PathBuf;
use std::sync::Arc;
use std::sync::mpsc::{self, Receiver, Sender};
use std::thread;
use std::time::{Duration, Instant, SystemTime};

use self::advising::Advising;
pub use self::stream::start as start_for_stream;
pub use self::workshop::Workshop;
use super::Event;
use super::catalogue::{Catalogue, Jump, locate};
use super::follow::follow_loop;
use super::rows::SourceRows;
use super::views::{Page, View};
use crate::advice::Rule;
use crate::analysis::{Bottleneck, Options};
use crate::diagnostic::{Diagnostic, Severity};
use crate::generate::zip::Variant;
use crate::input::{ChosenModel, KernelSource, ModelChoice, Unsaved, load_rules};
use crate::isa::Isa;
use crate::kernel::{Kernel, Loop};
use crate::model::{FormIndex, Model};
use crate::prediction::{ListingRow, Prediction, machine_code_listing};
use crate::units::Cycles;

/// How often the screen hears of the loops found in a large binary.
const PROGRESS_INTERVAL: Duration = Duration::from_millis(250);

/// A loop of one version of a file.
#[derive(Clone)]
pub struct LoopRef {
    pub kernel: Arc<Kernel>,
    pub index: usize,
}

impl LoopRef {
    pub fn get(&self) -> &Loop {
        &self.kernel.loops[self.index]
    }

    /// Its place in a binary.
    pub fn position(&self) -> Option<(usize, usize)> {
        Some((self.kernel.part.as_ref()?.search, self.index))
    }
}

#[derive(Clone, Default)]
pub struct Request {
    pub id: u64,
    pub file: usize,
    /// For each file, the loop to show; by default the hottest.
    pub loops: HashMap<usize, LoopRef>,
    /// For each binary, where to go from there.
    pub jumps: HashMap<usize, Jump>,
    /// For each file, a count that goes up when it must be read again.
    pub kernel_revisions: HashMap<usize, u64>,
    pub model_revision: u64,
    /// The CPUs that were picked in place of the command line's.
    pub cpus: HashMap<Isa, ModelChoice>,
    pub edits: Vec<Unsaved>,
    /// Whether to index the model's forms for searching, which parses all of it.
    pub forms: bool,
    /// The full-screen view whose pages to build.
    pub view: Option<&'static View>,
    /// What the Generator view shows.
    pub variant: Variant,
}

/// All that the panes show of one loop on one model.
pub struct Snapshot {
    pub file: usize,
    pub source: LoopRef,
    /// The model as it is on disk.
    pub chosen: Arc<ChosenModel>,
    /// The same with the unsaved edits.
    pub model: Arc<Model>,
    /// Why `model` has only earlier edits.
    pub edit_error: Option<Diagnostic>,
    pub prediction: Prediction,
    pub rows: Arc<SourceRows>,
    pub micro_ops: Vec<ListingRow>,
    pub machine_code: Arc<Vec<ListingRow>>,
    pub model_warnings: Vec<Diagnostic>,
    advising: Arc<Advising>,
}

#[derive(Clone, Copy)]
pub struct LoopSummary {
    pub cycles: Cycles,
    pub bottleneck: Bottleneck,
    pub guessed: bool,
}

impl LoopSummary {
    pub fn new(source: &Loop, model: &Model, options: Options) -> Self {
        Self::of(&Prediction::new(source, model, options))
    }

    fn of(prediction: &Prediction) -> Self {
        let (cycles, bottleneck) = (prediction.analysis.cycles, prediction.analysis.bottleneck);
        Self { cycles, bottleneck, guessed: prediction.guesses() > 0 }
    }
}

pub struct Forms {
    pub model: Arc<Model>,
    pub index: FormIndex,
}

pub enum Reply {
    /// With an error, the snapshot rests on the last version that could be loaded.
    Analysed {
        snapshot: Option<Arc<Snapshot>>,
        kernel_error: Option<Diagnostic>,
        model_error: Option<Diagnostic>,
        rules_error: Option<Box<Diagnostic>>,
    },
    Forms(Arc<Forms>),
    Pages(Vec<Page>),
    /// Those of a raw stream, with what is wrong with it.
    Listed(Vec<Page>, Vec<Diagnostic>),
    /// The figures of the file's first loops; the last such reply has them all.
    Summaries(Vec<LoopSummary>),
    /// The same for a binary, whose loops are still being found.
    Catalogue(Catalogue),
}

/// The last good version of something on disk, and why the newest is not it.
struct Loaded<T> {
    revision: Option<u64>,
    good: Option<Arc<T>>,
    error: Option<Diagnostic>,
}

impl<T> Default for Loaded<T> {
    fn default() -> Self {
        Self { revision: None, good: None, error: None }
    }
}

impl<T> Loaded<T> {
    fn with(good: T) -> Self {
        Self { good: Some(Arc::new(good)), ..Self::default() }
    }

    fn refresh(&mut self, revision: u64, load: impl FnOnce() -> Result<T, Diagnostic>, same: fn(&T, &T) -> bool) {
        if self.revision.replace(revision) == Some(revision) {
            return;
        }
        self.error = None;
        match load() {
            Ok(new) if self.good.as_ref().is_some_and(|old| same(old, &new)) => {}
            Ok(new) => self.good = Some(Arc::new(new)),
            Err(error) => self.error = Some(error),
        }
    }
}

/// A file to analyse.
pub struct Input {
    pub source: KernelSource,
    /// The contents of what can be read only once, such as a pipe.
    pub piped: Option<Kernel>,
}

impl Input {
    pub fn name(&self) -> String {
        self.source.watched().map_or("<stdin>".into(), |path| path.to_string_lossy().into_owned())
    }

    fn load(&self, used: &mut Vec<PathBuf>) -> Result<Kernel, Diagnostic> {
        let kernel = self.piped.clone().map_or_else(|| self.source.load_noting(used), Ok)?;
        if kernel.loops.is_empty() {
            let error = kernel.diagnostics.iter().find(|diagnostic| diagnostic.severity == Severity::Error);
            return Err(error.unwrap_or(&Diagnostic::error("there is no loop")).or_in_file(&self.name()));
        }
        Ok(kernel)
    }
}

/// A model with edits, and what it was made from.
struct Edited {
    chosen: Arc<ChosenModel>,
    edits: Vec<Unsaved>,
    model: Arc<Model>,
    error: Option<Diagnostic>,
}

struct Worker {
    inputs: Vec<(Input, Loaded<Kernel>)>,
    default_choice: ModelChoice,
    options: Options,
    models: Vec<(ModelChoice, Isa, Loaded<ChosenModel>)>,
    edited: Option<Edited>,
    forms: Option<Arc<Forms>>,
    /// The loops summarised so far, with the snapshot whose kernel and model they hold for.
    summaries: Option<(Arc<Snapshot>, Vec<LoopSummary>)>,
    catalogue: Option<Catalogue>,
    rule_files: Vec<PathBuf>,
    /// The user's, then the built-in ones; nothing if the user has none.
    rules: Loaded<Vec<Rule>>,
    /// The latest snapshot that was sent for advice.
    advised: Option<Arc<Snapshot>>,
    adviser: Sender<Arc<Snapshot>>,
    events: Sender<Event>,
}

pub fn start(
    inputs: Vec<Input>,
    choice: ModelChoice,
    options: Options,
    rule_files: Vec<PathBuf>,
    events: Sender<Event>,
) -> Sender<Request> {
    let (requests, inbox) = mpsc::channel();
    let inputs = inputs.into_iter().map(|input| (input, Loaded::default())).collect();
    let mut worker = Worker {
        inputs,
        default_choice: choice,
        options,
        models: Vec::new(),
        edited: None,
        forms: None,
        summaries: None,
        catalogue: None,
        rule_files,
        rules: Loaded::default(),
        advised: None,
        adviser: advising::start(events.clone()),
        events,
    };
    thread::spawn(move || {
        let mut waiting = None;
        while let Some(request) = waiting.or_else(|| inbox.recv().ok()) {
            waiting = worker.serve(&inbox.try_iter().last().unwrap_or(request), &inbox);
        }
    });
    requests
}

impl Worker {
    /// Answers with the shown loop first. Returns a newer request if one interrupts the rest.
    fn serve(&mut self, request: &Request, inbox: &Receiver<Request>) -> Option<Request> {
        let snapshot = self.analyse(request)?;
        if request.forms {
            let current = self.forms.take().filter(|forms| Arc::ptr_eq(&forms.model, &snapshot.model));
            let index = || Arc::new(Forms { index: FormIndex::new(&snapshot.model), model: snapshot.model.clone() });
            let forms = self.forms.insert(current.unwrap_or_else(index)).clone();
            self.reply(request, Reply::Forms(forms));
        }
        if let Some(view) = request.view {
            if let Ok(newer) = inbox.try_recv() {
                return Some(newer);
            }
            let pages = (view.pages)(&mut Workshop { worker: self, request, shown: &snapshot });
            self.reply(request, Reply::Pages(pages));
        }
        match &snapshot.source.kernel.part {
            Some(part) => {
                let catalogue = Catalogue::resume(self.catalogue.take(), &part.binary, &snapshot.model);
                self.complete(request, catalogue, inbox)
            }
            None => self.summarise(request, snapshot, inbox),
        }
    }

    fn complete(&mut self, request: &Request, mut catalogue: Catalogue, inbox: &Receiver<Request>) -> Option<Request> {
        let (mut newer, mut due) = (None, Instant::now());
        while newer.is_none() && catalogue.advance(self.options) {
            if Instant::now() >= due {
                self.reply(request, Reply::Catalogue(catalogue.clone()));
                due = Instant::now() + PROGRESS_INTERVAL;
            }
            newer = inbox.try_recv().ok();
        }
        self.reply(request, Reply::Catalogue(catalogue.clone()));
        self.catalogue = Some(catalogue);
        newer
    }

    fn reply(&self, request: &Request, reply: Reply) {
        let _ = self.events.send(Event::Reply(request.id, reply));
    }

    fn analyse(&mut self, request: &Request) -> Option<Arc<Snapshot>> {
        if !self.rule_files.is_empty() {
            self.rules.refresh(request.model_revision, || load_rules(&self.rule_files), |_, _| false);
        }
        let (snapshot, kernel_error, model_error) = self.analyse_file(request, request.file);
        let (snapshot, rules_error) = (snapshot.map(Arc::new), self.rules.error.clone().map(Box::new));
        self.reply(request, Reply::Analysed { snapshot: snapshot.clone(), kernel_error, model_error, rules_error });
        self.advised.clone_from(&snapshot);
        snapshot.iter().for_each(|snapshot| drop(self.adviser.send(snapshot.clone())));
        snapshot
    }

    /// With the errors of the kernel and of the model.
    fn analyse_file(
        &mut self,
        request: &Request,
        file: usize,
    ) -> (Option<Snapshot>, Option<Diagnostic>, Option<Diagnostic>) {
        let (input, loaded) = &mut self.inputs[file];
        let revision = request.kernel_revisions.get(&file).copied().unwrap_or_default();
        let (mut used, since) = (Vec::new(), SystemTime::now());
        loaded.refresh(revision, || input.load(&mut used), Kernel::is_same_as);
        if !used.is_empty() {
            let _ = self.events.send(Event::Uses(file, used, since));
        }
        let (kernel, kernel_error) = (loaded.good.clone(), loaded.error.clone());
        let (chosen, model_error) = kernel
            .as_ref()
            .map_or((None, None), |kernel| self.load_model(request, &self.choice(request, kernel.isa), kernel.isa));
        let snapshot = kernel.zip(chosen).map(|(kernel, chosen)| self.snapshot(request, file, kernel, chosen));
        (snapshot, kernel_error, model_error)
    }

    fn choice(&self, request: &Request, isa: Isa) -> ModelChoice {
        request.cpus.get(&isa).unwrap_or(&self.default_choice).clone()
    }

    fn load_model(
        &mut self,
        request: &Request,
        choice: &ModelChoice,
        isa: Isa,
    ) -> (Option<Arc<ChosenModel>>, Option<Diagnostic>) {
        let known = self.models.iter().position(|(known, known_isa, _)| (known, *known_isa) == (choice, isa));
        let index = known.unwrap_or_else(|| {
            self.models.push((choice.clone(), isa, Loaded::default()));
            self.models.len() - 1
        });
        let (loaded, mut tried, since) = (&mut self.models[index].2, Vec::new(), SystemTime::now());
        loaded.refresh(
            request.model_revision,
            || choice.load_noting(isa, &mut tried),
            |old, new| {
                old.model.files().iter().map(|file| &file.text).eq(new.model.files().iter().map(|file| &file.text))
            },
        );
        if !tried.is_empty() {
            let _ = self.events.send(Event::ModelFiles(tried, since));
        }
        (loaded.good.clone(), loaded.error.clone())
    }

    /// Gives the same `Arc` for as long as nothing changes, by which later steps know that their results still hold.
    fn with_edits(&mut self, chosen: &Arc<ChosenModel>, edits: &[Unsaved]) -> (Arc<Model>, Option<Diagnostic>) {
        let old = self.edited.take().filter(|old| Arc::ptr_eq(&old.chosen, chosen));
        let edited = self.edited.insert(match old {
            Some(old) if old.edits == edits => old,
            _ => {
                let recent = old.map_or_else(|| Arc::new(chosen.model.clone()), |old| old.model);
                let (model, error) = match chosen.edited(edits, &recent) {
                    Ok(model) => (Arc::new(model), None),
                    Err(error) => (recent, Some(error)),
                };
                Edited { chosen: chosen.clone(), edits: edits.to_vec(), model, error }
            }
        });
        (edited.model.clone(), edited.error.clone())
    }

    fn snapshot(&mut self, request: &Request, file: usize, kernel: Arc<Kernel>, chosen: Arc<ChosenModel>) -> Snapshot {
        let (model, edit_error) = self.with_edits(&chosen, &request.edits);
        let wanted = request.loops.get(&file);
        let source = locate(&kernel, wanted, request.jumps.get(&file).copied()).unwrap_or_else(|| {
            let index = match wanted {
                Some(wanted) if Arc::ptr_eq(&wanted.kernel, &kernel) => wanted.index,
                Some(wanted) => follow_loop(&wanted.kernel.loops, wanted.index, &kernel.loops),
                None => kernel.hottest().unwrap_or_default(),
            };
            LoopRef { kernel, index }
        });
        let prediction = Prediction::new(source.get(), &model, self.options);
        let name = self.inputs[file].0.source.assembly_name();
        // These do not depend on the model, so an edit of it need not wait for them.
        let (rows, machine_code) = match &self.summaries {
            Some((last, _))
                if Arc::ptr_eq(&last.source.kernel, &source.kernel) && last.source.index == source.index =>
            {
                (last.rows.clone(), last.machine_code.clone())
            }
            _ => (SourceRows::new(&source.kernel, source.get()).into(), machine_code_listing(source.get()).into()),
        };
        Snapshot {
            file,
            rows,
            micro_ops: prediction.micro_op_listing(&name, source.get(), &model),
            machine_code,
            model_warnings: model.warnings(),
            advising: Advising::of(&source, &model, &self.rules.good, self.options, self.advised.as_deref()),
            source,
            chosen,
            model,
            edit_error,
            prediction,
        }
    }

    fn summarise(&mut self, request: &Request, snapshot: Arc<Snapshot>, inbox: &Receiver<Request>) -> Option<Request> {
        let still_hold = |(old, _): &(Arc<Snapshot>, _)| {
            Arc::ptr_eq(&old.source.kernel, &snapshot.source.kernel) && Arc::ptr_eq(&old.model, &snapshot.model)
        };
        let mut done = self.summaries.take().filter(still_hold).map(|(_, done)| done).unwrap_or_default();
        let mut newer = None;
        for source in &snapshot.source.kernel.loops[done.len()..] {
            newer = inbox.try_recv().ok();
            if newer.is_some() {
                break;
            }
            done.push(match done.len() == snapshot.source.index {
                true => LoopSummary::of(&snapshot.prediction),
                false => LoopSummary::new(source, &snapshot.model, self.options),
            });
            if done.len() >= 32 && done.len().is_power_of_two() {
                self.reply(request, Reply::Summaries(done.clone()));
            }
        }
        self.reply(request, Reply::Summaries(done.clone()));
        self.summaries = Some((snapshot, done));
        newer
    }
}
