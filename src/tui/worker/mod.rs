//! Loads and analyses on a thread of its own. A request states all that the screen wants, so a newer one can simply
//! replace one that is waiting.
//!
//! A request is answered in stages, the most urgent first: the loop on screen, the index of forms if the search is open,
//! the pages of the open view, and last the figures of the file's other loops. A newer request cuts the slow stages short.
//! Little is done twice. After an edit of the model, for example, the kernel's revision is the same, so the file is not
//! read and its rows are reused; the edits differ, so there is a new model, and all that is keyed by it is made again.

mod advising;
mod compiling;
mod messages;
mod stream;
mod summarising;
mod view_context;

use std::borrow::Cow;
use std::path::PathBuf;
use std::sync::Arc;
use std::sync::mpsc::{Receiver, Sender};
use std::time::{Duration, Instant, SystemTime};

use self::advising::Advising;
use self::compiling::Compiling;
pub use self::messages::{Analysed, FileId, Forms, LoopRef, Reply, Request, RequestId, Snapshot};
pub use self::stream::{Listing, start as start_for_stream};
pub use self::summarising::{Basis, Summaries};
pub use self::view_context::ViewContext;
use super::Event;
use super::app::Message;
use super::cache::{Memo, Shared};
use super::catalogue::{Catalogue, locate};
use super::follow::follow_loop;
use super::keymap::List;
use super::rows::SourceRows;
use super::views::advice;
use crate::advice::Rule;
use crate::analysis::Options;
use crate::dataflow::LiveRegisters;
use crate::dataflow::live_registers;
use crate::diagnostic::{Diagnostic, Severity};
use crate::input::{ChosenModel, KernelSource, ModelChoice, Rebuilds, Unsaved, load_rules};
use crate::isa::Isa;
use crate::kernel::{Kernel, Selection};
use crate::model::{FormIndex, Model};
use crate::prediction::Links;
use crate::prediction::{ListingRow, Prediction, machine_code_listing};

/// How often the screen hears of the loops found in a large binary, and of their figures.
const PROGRESS_INTERVAL: Duration = Duration::from_millis(250);

/// The last good version of something on disk, and why the newest is not it.
struct Loaded<T> {
    revision: Option<u64>,
    good: Option<Shared<T>>,
    error: Option<Diagnostic>,
}

impl<T> Default for Loaded<T> {
    fn default() -> Self {
        Self { revision: None, good: None, error: None }
    }
}

impl<T> Loaded<T> {
    fn with(good: T) -> Self {
        Self { good: Some(Shared::new(good)), ..Self::default() }
    }

    fn refresh(&mut self, revision: u64, load: impl FnOnce() -> Result<T, Diagnostic>, same: fn(&T, &T) -> bool) {
        if self.revision.replace(revision) == Some(revision) {
            return;
        }
        self.error = None;
        match load() {
            Ok(new) if self.good.as_ref().is_some_and(|old| same(old, &new)) => {}
            Ok(new) => self.good = Some(Shared::new(new)),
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
        self.checked(self.piped.clone().map_or_else(|| self.source.load_noting(used), Ok)?)
    }

    /// The function of this name, or else the loop.
    fn load_named(&self, name: &str, used: &mut Vec<PathBuf>) -> Result<Kernel, Diagnostic> {
        let mut load = |function: Option<String>, label: Option<String>| {
            let selection = Selection { lines: None, function, label, ..self.source.selection.clone() };
            self.checked(match &self.piped {
                Some(kernel) => Kernel::parse(kernel.text.clone(), &selection),
                None => KernelSource { selection, ..self.source.clone() }.load_noting(used)?,
            })
        };
        load(Some(name.into()), None).or_else(|error| load(None, Some(name.into())).or(Err(error)))
    }

    fn checked(&self, kernel: Kernel) -> Result<Kernel, Diagnostic> {
        if kernel.loops.is_empty() {
            let error = kernel.diagnostics.iter().find(|diagnostic| diagnostic.severity == Severity::Error);
            return Err(error.unwrap_or(&Diagnostic::error("there is no loop")).or_in_file(&self.name()));
        }
        Ok(kernel)
    }
}

/// A model with edits, and what it was made from.
struct Edited {
    chosen: Shared<ChosenModel>,
    edits: Vec<Unsaved>,
    model: Shared<Model>,
    error: Option<Diagnostic>,
}

/// An open file, with what has been worked out for it.
struct FileState {
    input: Input,
    kernel: Loaded<Kernel>,
    /// What was chosen by this name.
    detour: Memo<String, Loaded<Kernel>>,
    function_names: Memo<Shared<Kernel>, Arc<Vec<String>>>,
    /// The rows and the machine code do not depend on the model, so an edit of it need not wait for them.
    listings: Memo<(LoopRef, bool), Listings>,
    advising: Memo<AdviceKey, Arc<Advising>>,
    compiling: Memo<AdviceKey, Option<Arc<Compiling>>>,
    rebuilds: Option<Arc<Rebuilds>>,
}

type Listings = (Arc<SourceRows>, Arc<Vec<ListingRow>>, Arc<Vec<LiveRegisters>>);
/// The loop, the model, the options and the user's rules.
type AdviceKey = (LoopRef, Shared<Model>, Options, Option<Shared<Vec<Rule>>>);

pub struct Worker {
    files: Vec<FileState>,
    default_choice: ModelChoice,
    models: Vec<(ModelChoice, Isa, Loaded<ChosenModel>)>,
    edited: Option<Edited>,
    forms: Memo<Shared<Model>, Arc<Forms>>,
    /// The figures of a kernel's first loops, as far as they have been worked out.
    summaries: Memo<(Shared<Kernel>, Basis), Summaries>,
    catalogue: Option<Catalogue>,
    rule_files: Vec<PathBuf>,
    /// The user's, then the built-in ones; nothing if the user has none.
    rules: Loaded<Vec<Rule>>,
    adviser: Sender<Arc<Snapshot>>,
    compiler: Sender<Arc<Snapshot>>,
    events: Sender<Event<Message>>,
}

pub fn have_same_text(a: &Model, b: &Model) -> bool {
    a.files().iter().map(|file| &file.text).eq(b.files().iter().map(|file| &file.text))
}

impl Worker {
    pub(super) fn new(
        inputs: Vec<Input>,
        default_choice: ModelChoice,
        rule_files: Vec<PathBuf>,
        events: Sender<Event<Message>>,
    ) -> Self {
        let state = |input| FileState {
            input,
            kernel: Loaded::default(),
            detour: Memo::default(),
            function_names: Memo::default(),
            listings: Memo::default(),
            advising: Memo::default(),
            compiling: Memo::default(),
            rebuilds: None,
        };
        Self {
            files: inputs.into_iter().map(state).collect(),
            default_choice,
            models: Vec::new(),
            edited: None,
            forms: Memo::default(),
            summaries: Memo::default(),
            catalogue: None,
            rule_files,
            rules: Loaded::default(),
            adviser: advising::start(events.clone()),
            compiler: compiling::start(events.clone()),
            events,
        }
    }

    /// Serves the newest request, again and again, until the screen has gone.
    pub fn run(mut self, inbox: &Receiver<Request>) {
        let mut waiting = None;
        while let Some(request) = waiting.or_else(|| inbox.recv().ok()) {
            let newest = inbox.try_iter().last().unwrap_or(request);
            waiting = self.serve(&newest, inbox);
        }
    }

    /// Answers with the shown loop first. Returns a newer request if one interrupts the rest.
    pub fn serve(&mut self, request: &Request, inbox: &Receiver<Request>) -> Option<Request> {
        let snapshot = self.analyse(request)?;
        if request.list == Some(List::Loops) {
            let names = &mut self.files[request.file.0].function_names;
            let names = names.get(snapshot.listed.clone(), || Arc::new(snapshot.listed.function_names())).clone();
            self.reply(request, Reply::Functions(names));
        }
        if request.list == Some(List::Forms) {
            let others = || ModelChoice::other_models(&snapshot.model).iter().map(FormIndex::new).collect();
            let index = || {
                Arc::new(Forms {
                    index: FormIndex::new(&snapshot.model),
                    others: others(),
                    model: snapshot.model.clone(),
                })
            };
            let forms = self.forms.get(snapshot.model.clone(), index).clone();
            self.reply(request, Reply::Forms(forms));
        }
        if let Some(view) = request.view {
            if let Ok(newer) = inbox.try_recv() {
                return Some(newer);
            }
            if *view == advice::VIEW && snapshot.awaits_compiler() {
                let _ = self.compiler.send(snapshot.clone());
            }
            let pages = (view.pages)(&mut ViewContext { worker: self, request, shown: &snapshot });
            self.reply(request, Reply::Pages(pages));
        }
        let basis = Basis { model: snapshot.model.clone(), options: request.options, rules: self.rules.good.clone() };
        let with_figures = request.list == Some(List::Loops);
        let send = |reply| drop(self.events.send(Event::Message(Message::Reply(request.id, reply))));
        if let Some(part) = &snapshot.listed.part {
            let catalogue = Catalogue::resume(self.catalogue.take(), &part.binary, basis);
            let report = |catalogue: &Catalogue| send(Reply::Catalogue(catalogue.clone()));
            return complete(self.catalogue.insert(catalogue), |it| it.advance(with_figures), report, inbox);
        }
        if !with_figures {
            return None;
        }
        let loops = &snapshot.listed.loops;
        let summaries = self.summaries.get((snapshot.listed.clone(), basis.clone()), || Summaries::new(basis));
        let advance = |summaries: &mut Summaries| summaries.advance(loops.len(), |index| Cow::Borrowed(&loops[index]));
        complete(summaries, advance, |summaries| send(Reply::Summaries(summaries.done.clone())), inbox)
    }

    fn reply(&self, request: &Request, reply: Reply) {
        let _ = self.events.send(Event::Message(Message::Reply(request.id, reply)));
    }

    fn analyse(&mut self, request: &Request) -> Option<Arc<Snapshot>> {
        if !self.rule_files.is_empty() {
            self.rules.refresh(request.model_revision, || load_rules(&self.rule_files), |_, _| false);
        }
        let analysed = self.analyse_file(request, request.file);
        let snapshot = analysed.snapshot.clone();
        self.reply(request, Reply::Analysed(Box::new(analysed)));
        if let Some(snapshot) = &snapshot {
            let _ = self.adviser.send(snapshot.clone());
        }
        snapshot
    }

    fn analyse_file(&mut self, request: &Request, file: FileId) -> Analysed {
        let FileState { input, kernel, detour, rebuilds, compiling, .. } = &mut self.files[file.0];
        let revision = request.kernel_revisions.get(&file).copied().unwrap_or_default();
        let since = SystemTime::now();
        let mut used = Vec::new();
        // An edit may change other builds and not this one.
        if kernel.revision != Some(revision) {
            *rebuilds = Rebuilds::of(&input.source).map(Arc::new);
            *compiling = Memo::default();
        }
        kernel.refresh(revision, || input.load(&mut used), Kernel::is_same_as);
        let mut shown = &*kernel;
        if let Some(name) = request.names.get(&file) {
            let named = detour.get(name.clone(), Loaded::default);
            named.refresh(revision, || input.load_named(name, &mut used), Kernel::is_same_as);
            shown = named;
        }
        if !used.is_empty() {
            let _ = self.events.send(Event::Message(Message::Uses(file, used.clone())));
            let _ = self.events.send(Event::FilesRead(used, since));
        }
        let rules_error = self.rules.error.clone();
        let mut analysed =
            Analysed { snapshot: None, kernel_error: shown.error.clone(), model_error: None, rules_error };
        let listed = kernel.good.clone();
        let Some(kernel) = shown.good.clone() else { return analysed };
        let (chosen, model_error) = self.load_model(request, &self.choice(request, kernel.isa), kernel.isa);
        analysed.model_error = model_error;
        analysed.snapshot = chosen.map(|chosen| Arc::new(self.snapshot(request, file, kernel, listed, chosen)));
        analysed
    }

    fn choice(&self, request: &Request, isa: Isa) -> ModelChoice {
        request.cpus.get(&isa).unwrap_or(&self.default_choice).clone()
    }

    fn load_model(
        &mut self,
        request: &Request,
        choice: &ModelChoice,
        isa: Isa,
    ) -> (Option<Shared<ChosenModel>>, Option<Diagnostic>) {
        let known = self.models.iter().position(|(known, known_isa, _)| (known, *known_isa) == (choice, isa));
        let index = known.unwrap_or_else(|| {
            self.models.push((choice.clone(), isa, Loaded::default()));
            self.models.len() - 1
        });
        let loaded = &mut self.models[index].2;
        let mut tried = Vec::new();
        let since = SystemTime::now();
        loaded.refresh(
            request.model_revision,
            || choice.load_noting(isa, &mut tried),
            |old, new| have_same_text(&old.model, &new.model),
        );
        if !tried.is_empty() {
            let _ = self.events.send(Event::FilesRead(tried, since));
        }
        (loaded.good.clone(), loaded.error.clone())
    }

    /// Gives the same handle for as long as nothing changes, by which later steps know that their results still hold.
    fn with_edits(&mut self, chosen: &Shared<ChosenModel>, edits: &[Unsaved]) -> (Shared<Model>, Option<Diagnostic>) {
        let old = self.edited.take().filter(|old| old.chosen == *chosen);
        let edited = self.edited.insert(match old {
            Some(old) if old.edits == edits => old,
            _ => {
                let recent = old.map_or_else(|| Shared::new(chosen.model.clone()), |old| old.model);
                let (model, error) = match chosen.edited(edits, &recent) {
                    Ok(model) => (Shared::new(model), None),
                    Err(error) => (recent, Some(error)),
                };
                Edited { chosen: chosen.clone(), edits: edits.to_vec(), model, error }
            }
        });
        (edited.model.clone(), edited.error.clone())
    }

    fn snapshot(
        &mut self,
        request: &Request,
        file: FileId,
        kernel: Shared<Kernel>,
        listed: Option<Shared<Kernel>>,
        chosen: Shared<ChosenModel>,
    ) -> Snapshot {
        let listed = listed.unwrap_or_else(|| kernel.clone());
        let is_detour = listed != kernel;
        let (model, edit_error) = self.with_edits(&chosen, &request.edits);
        let wanted = request.loops.get(&file);
        let source = locate(&kernel, wanted, request.jumps.get(&file).copied()).unwrap_or_else(|| {
            let index = match wanted {
                Some(wanted) if wanted.kernel == kernel => wanted.index,
                Some(wanted) => follow_loop(&wanted.kernel.loops, wanted.index, &kernel.loops),
                None => kernel.foremost(),
            };
            LoopRef { kernel, index }
        });
        let options = request.options_for(file);
        let prediction = Prediction::new(source.get(), &model, options);
        let state = &mut self.files[file.0];
        let name = state.input.source.assembly_name();
        let rows = || SourceRows::new(&source.kernel, source.get(), request.other_syntax);
        let live = || live_registers(source.get(), source.kernel.isa);
        let list = || (rows().into(), machine_code_listing(source.get()).into(), live().into());
        let issue = prediction.issue();
        let (rows, machine_code, live) = state.listings.get((source.clone(), request.other_syntax), list).clone();
        let rules = &self.rules.good;
        let advise = || Arc::new(Advising::new(rules.clone()));
        let key = (source.clone(), model.clone(), options, rules.clone());
        let advising = state.advising.get(key.clone(), advise).clone();
        // If the file could not be loaded again, it is no longer what the loop was compiled from.
        let rebuilds = if state.kernel.error.is_none() { state.rebuilds.clone() } else { None };
        let compiling = state.compiling.get(key, || Some(Arc::new(Compiling::new(rebuilds?)))).clone();
        let compiled_advice = compiling.as_ref().and_then(|compiling| compiling.result());
        Snapshot {
            file,
            rows,
            micro_ops: prediction.micro_op_listing(&name, source.get(), issue.as_ref()),
            issue,
            live,
            links: Links::of(&prediction.program),
            machine_code,
            model_warnings: model.warnings(),
            has_compiled_advice: compiled_advice.is_some(),
            late_advice: compiled_advice.or_else(|| advising.with_schedule()),
            advising,
            compiling,
            source,
            listed,
            is_detour,
            chosen,
            model,
            edit_error,
            options,
            prediction,
        }
    }
}

/// Advances `work` until it is done or a newer request comes, which it returns. It reports now and then, and at the end.
fn complete<T>(
    work: &mut T,
    advance: impl Fn(&mut T) -> bool,
    report: impl Fn(&T),
    inbox: &Receiver<Request>,
) -> Option<Request> {
    let mut newer = None;
    let mut due = Instant::now();
    while newer.is_none() && advance(work) {
        if Instant::now() >= due {
            report(work);
            due = Instant::now() + PROGRESS_INTERVAL;
        }
        newer = inbox.try_recv().ok();
    }
    report(work);
    newer
}
