//! What the pickers offer, and what choosing does.

use std::sync::Arc;

use super::{App, Effect, Overlay};
use crate::analysis::Bottleneck;
use crate::diagnostic::Diagnostic;
use crate::input::{Candidate, ModelChoice, Sample};
use crate::isa::Isa;
use crate::kernel::Loop;
use crate::model::{FormSummary, Model};
use crate::tui::catalogue::{Catalogue, Jump};
use crate::tui::keymap::{Command, Key, Mode};
use crate::tui::picker::{Column, Item, Picker};
use crate::tui::text::number;
use crate::tui::worker::{LoopRef, LoopSummary, Snapshot};
use crate::units::Line;

const MOST_HITS: usize = 200;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum List {
    Loops,
    Cpus,
    Files,
    Themes,
    Forms,
    Notes,
    Commands,
}

#[derive(Clone)]
pub enum Choice {
    Loop(LoopRef),
    /// The position of a loop in a binary.
    Site((usize, usize)),
    Cpu(Isa, ModelChoice),
    File(usize),
    Theme(String),
    Command(Command),
    Form(Arc<Model>, FormSummary),
    /// Its full text, and the line of the kernel that it is about.
    Note(String, Option<Line>),
    /// An index into the loop's body.
    Statement(usize),
}

const fn words(title: &'static str) -> Column {
    Column { title, numeric: false, matched: true }
}

const fn remark(title: &'static str) -> Column {
    Column { title, numeric: false, matched: false }
}

const fn figure(title: &'static str) -> Column {
    Column { title, numeric: true, matched: false }
}

impl List {
    pub fn title(self) -> &'static str {
        match self {
            Self::Loops => "Loops",
            Self::Cpus => "CPUs",
            Self::Themes => "Themes",
            Self::Files => "Files",
            Self::Forms => "Instruction forms",
            Self::Notes => "Notes",
            Self::Commands => "Commands",
        }
    }

    /// Whether more about the selected row is shown below the list.
    pub fn has_preview(self) -> bool {
        matches!(self, Self::Forms | Self::Notes)
    }

    fn columns(self) -> &'static [Column] {
        match self {
            Self::Loops => {
                const {
                    &[
                        words("loop"),
                        figure("line"),
                        figure("instr"),
                        figure("cy/it"),
                        remark("bound by"),
                        figure("perf"),
                        words("function"),
                    ]
                }
            }
            Self::Cpus => const { &[words("arch"), words("description")] },
            Self::Themes => const { &[words("theme"), remark("description")] },
            Self::Files => const { &[words("file"), words("about")] },
            Self::Forms => const { &[words("form"), figure("latency"), figure("throughput"), remark("ports")] },
            Self::Commands => const { &[remark("keys"), words("command")] },
            Self::Notes => const { &[words("note")] },
        }
    }
}

fn loop_cells(
    label: &str,
    (line, instructions): (Line, usize),
    summary: Option<&LoopSummary>,
    heat: f32,
    function: Option<&str>,
) -> Vec<String> {
    let bound = summary.map_or("", |summary| match summary.bottleneck {
        Bottleneck::Ports => "ports",
        Bottleneck::Dependency => "chain",
        Bottleneck::FrontEnd => "front end",
    });
    vec![
        label.into(),
        line.to_string(),
        instructions.to_string(),
        summary.map_or("…".into(), |it| format!("{}{:.2}", if it.guessed { "~" } else { "" }, it.cycles)),
        bound.into(),
        if heat > 0.0 { format!("{heat:.1}%") } else { String::new() },
        function.unwrap_or_default().into(),
    ]
}

impl App {
    pub(super) fn open(&mut self, list: List) {
        let current = match (list, &self.snapshot) {
            (List::Themes, _) => self.theme.list(),
            (List::Files, _) => self.request.file,
            (List::Loops, Some(snapshot)) => {
                let among_sites = |catalogue: &Catalogue| {
                    let shown = catalogue.index_of(&snapshot.source)?;
                    Some(shown - catalogue.matching("", &snapshot.source).first()?)
                };
                self.catalogue.as_ref().and_then(among_sites).unwrap_or(snapshot.source.index)
            }
            (List::Cpus, Some(snapshot)) => {
                let picked = self.request.cpus.get(&snapshot.model.isa).unwrap_or(&self.choice);
                let name = picked.candidate_name(&snapshot.model.arch);
                self.cpus(snapshot).iter().position(|item| item.cells[0] == name).unwrap_or(0)
            }
            _ => 0,
        };
        if list == List::Forms {
            self.amend().forms = true;
        }
        self.overlay = Some(Overlay::Picker(list, Picker::new(list.columns(), current)));
        (self.list_outdated, self.scroll.list_top) = (true, 0);
    }

    pub(super) fn close(&mut self) {
        (self.overlay, self.request.forms) = (None, false);
    }

    /// The worker has yet to deliver the items of `list`.
    pub fn is_loading(&self, list: List) -> bool {
        list == List::Forms && self.forms.is_none() && self.snapshot.is_some()
    }

    /// Brings the open picker up to date with its query and the worker's replies.
    pub fn refresh_list(&mut self) {
        let outdated = std::mem::take(&mut self.list_outdated);
        let Some(Overlay::Picker(list, mut picker)) =
            self.overlay.take_if(|overlay| outdated && matches!(overlay, Overlay::Picker(..)))
        else {
            return;
        };
        match (list, &self.snapshot) {
            (List::Forms, _) => picker.show(self.hits(&picker.query.text)),
            (List::Themes, _) => picker.show_matching(self.themes()),
            (List::Notes, _) => picker.show_matching(self.notes()),
            (List::Commands, _) => picker.show_matching(self.commands()),
            (List::Files, _) => {
                let item = |index: usize| {
                    let name = self.files[index].name.clone();
                    let about = Sample::at(name.as_ref()).map_or("", Sample::summary);
                    Item { cells: vec![name, about.into()], value: Choice::File(index) }
                };
                picker.show_matching((0..self.files.len()).map(item).collect());
            }
            (List::Loops, Some(snapshot)) if snapshot.source.kernel.part.is_some() => {
                picker.show(self.sites(snapshot, &picker.query.text));
            }
            (List::Loops, Some(snapshot)) => picker.show_matching(self.loops(snapshot)),
            (List::Cpus, Some(snapshot)) => picker.show_matching(self.cpus(snapshot)),
            (List::Loops | List::Cpus, None) => picker.show(Vec::new()),
        }
        self.overlay = Some(Overlay::Picker(list, picker));
    }

    pub(super) fn choose(&mut self) -> Option<Effect> {
        self.refresh_list();
        let Some(Overlay::Picker(_, picker)) = &self.overlay else { return None };
        let choice = picker.chosen()?.clone();
        self.close();
        self.apply(choice)
    }

    pub(super) fn apply(&mut self, choice: Choice) -> Option<Effect> {
        match choice {
            Choice::Command(command) => return self.run(command),
            Choice::Loop(wanted) => self.go_to_loop(wanted),
            Choice::Site(from) => self.jump(Jump { from, steps: 0 }),
            Choice::Cpu(isa, choice) => drop(self.amend().cpus.insert(isa, choice)),
            Choice::Theme(name) => {
                self.theme.chosen = name;
                self.notice = Some("To start with this theme, set `theme:` in ~/.config/workbench/config.yml.");
            }
            Choice::File(file) => (self.amend().file, self.leaving_loop) = (file, true),
            Choice::Form(model, form) => {
                (self.pinned, self.scroll.model_top) = (Some((model, form)), 0);
                if self.editor.open.is_some() {
                    return self.run(Command::EditModel);
                }
            }
            Choice::Statement(index) => {
                if let Some(row) = self.rows().iter().position(|row| row.statement() == Some(index)) {
                    self.place_cursor(row);
                }
            }
            Choice::Note(_, line) => {
                if let Some(row) = self.rows().iter().position(|row| Some(row.line) == line) {
                    self.place_cursor(row);
                }
            }
        }
        None
    }

    /// The palette: what the keys can do where it was opened, with plain movement last.
    fn commands(&self) -> Vec<Item<Choice>> {
        use Command::*;
        let mode = match self.view {
            Some(_) if self.shows_stream() => Mode::Stream,
            Some(_) => Mode::View,
            None => Mode::Panes,
        };
        let mut bindings = mode.reachable();
        bindings.retain(|(command, _)| *command != Palette);
        bindings
            .sort_by_key(|(command, _)| matches!(command, Down | Up | PageDown | PageUp | First | Last | Left | Right));
        let item = |(command, keys): (Command, Vec<Key>)| {
            let keys: Vec<String> = keys.iter().map(Key::to_string).collect();
            Item { cells: vec![keys.join(" "), command.description().into()], value: Choice::Command(command) }
        };
        bindings.into_iter().map(item).collect()
    }

    fn loops(&self, snapshot: &Snapshot) -> Vec<Item<Choice>> {
        let kernel = &snapshot.source.kernel;
        let item = |(index, source): (usize, &Loop)| {
            let size = (source.body[0].line, source.body.len());
            let cells =
                loop_cells(&source.label, size, self.summaries.get(index), source.heat(), source.function.as_deref());
            Item { cells, value: Choice::Loop(LoopRef { kernel: kernel.clone(), index }) }
        };
        kernel.loops.iter().enumerate().map(item).collect()
    }

    fn sites(&self, snapshot: &Snapshot, query: &str) -> Vec<Item<Choice>> {
        let Some(catalogue) = &self.catalogue else { return Vec::new() };
        let item = |index: usize| {
            let (site, summary) = (&catalogue.sites[index], catalogue.summary(index, &snapshot.model));
            let size = (site.line(), site.instructions());
            let cells = loop_cells(&site.label, size, summary, 0.0, site.function.as_deref());
            Item { cells, value: Choice::Site(site.position) }
        };
        catalogue.matching(query, &snapshot.source).into_iter().map(item).collect()
    }

    fn cpus(&self, snapshot: &Snapshot) -> Vec<Item<Choice>> {
        let isa = snapshot.model.isa;
        let item = |it: Candidate| Item { cells: vec![it.name, it.description], value: Choice::Cpu(isa, it.choice) };
        self.choice.candidates(isa).into_iter().map(item).collect()
    }

    fn themes(&self) -> Vec<Item<Choice>> {
        let listed = self.theme.listed.iter().cloned();
        listed.map(|it| Item { cells: vec![it.name.clone(), it.description], value: Choice::Theme(it.name) }).collect()
    }

    /// The theme under the picker's cursor.
    pub fn previewed_theme(&self) -> Option<String> {
        let Some(Overlay::Picker(_, picker)) = &self.overlay else { return None };
        let Choice::Theme(name) = picker.chosen()? else { return None };
        Some(name.clone())
    }

    fn hits(&self, query: &str) -> Vec<Item<Choice>> {
        let Some(forms) = &self.forms else { return Vec::new() };
        let item = |form: &FormSummary| Item {
            cells: vec![
                form.form.clone(),
                form.latency.map_or("-".into(), |latency| number(latency.0)),
                format!("{:.2}", form.throughput),
                forms.model.describe_ports(&form.ports),
            ],
            value: Choice::Form(forms.model.clone(), form.clone()),
        };
        forms.index.search(query, MOST_HITS).into_iter().map(item).collect()
    }

    /// All that the header only has room to count.
    fn notes(&self) -> Vec<Item<Choice>> {
        let note = |text: String, line| Item { cells: vec![text.clone()], value: Choice::Note(text, line) };
        let elsewhere = |diagnostic: &Diagnostic| note(diagnostic.to_string(), None);
        let mut notes: Vec<_> =
            self.errors.iter().chain(self.edit_error()).chain(&self.theme.error).map(elsewhere).collect();
        if let Some(snapshot) = &self.snapshot {
            notes.extend(self.measurement_notes().into_iter().map(|text| note(text, None)));
            notes.extend(snapshot.prediction.caveats.iter().map(|caveat| note(caveat.to_string(), None)));
            for (statement, cost) in snapshot.source.get().body.iter().zip(&snapshot.prediction.costs) {
                let line = statement.line;
                notes.extend(cost.guess.iter().map(|guess| note(format!("line {line}: guessed: {guess}"), Some(line))));
            }
            let name = &self.files[snapshot.file].name;
            let diagnostics = snapshot.source.kernel.diagnostics.iter();
            notes.extend(diagnostics.map(|diagnostic| note(diagnostic.or_in_file(name).to_string(), diagnostic.line)));
            notes.extend(snapshot.model_warnings.iter().map(elsewhere));
        }
        notes
    }
}
