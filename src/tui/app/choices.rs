//! What the pickers offer while a loop is on screen.

use super::list::{commands, note, themes};
use super::{App, Choice, LiveAnalysis, OpenList, Viewer, overview};
use crate::input::{Candidate, Sample};
use crate::model::{FormSummary, Model};
use crate::report::forms::{Elsewhere, figures};
use crate::tui::cache::Shared;
use crate::tui::keymap::List;
use crate::tui::picker::Item;
use crate::tui::worker::{FileId, Forms, Snapshot};

const MOST_HITS: usize = 200;
const MOST_ELSEWHERE: usize = 40;

/// The row of `list` that stands for the file, the loop or the CPU on screen.
pub fn current_row(list: List, live: &LiveAnalysis) -> Option<usize> {
    match list {
        List::Files => Some(live.wanted_file().0),
        List::Loops => overview::current_row(live),
        List::Cpus => {
            let model = &live.snapshot()?.model;
            let name = live.cpu_for(model.isa).candidate_name(&model.arch);
            live.cpu_candidates(model.isa).iter().position(|candidate| candidate.name == name)
        }
        List::Themes | List::Forms | List::Notes | List::Commands => None,
    }
}

/// Gives `open` the items that match its query.
pub fn fill(open: &mut OpenList, app: &App) {
    let live = &app.live;
    let picker = &mut open.picker;
    match (open.list, live.snapshot()) {
        (List::Themes, _) => picker.show_matching(themes(&app.shell)),
        (List::Commands, _) => picker.show_matching(commands(&app.shell, app.context_below_dialog())),
        (List::Notes, _) => picker.show_matching(notes(app)),
        (List::Files, _) => picker.show_matching(files(live)),
        (List::Forms, snapshot) => {
            open.loading = live.forms.is_none() && snapshot.is_some();
            open.forms.clone_from(&live.forms);
            picker.show(live.forms.as_ref().map(|forms| hits(forms, &picker.query.text)).unwrap_or_default());
        }
        (List::Loops, Some(snapshot)) => overview::fill(open, live, snapshot),
        (List::Loops, None) => overview::fill_with_nearest(open, live),
        (List::Cpus, Some(snapshot)) => picker.show_matching(cpus(live, snapshot)),
        (List::Cpus, None) => picker.show(Vec::new()),
    }
    open.outdated = false;
}

fn files(live: &LiveAnalysis) -> Vec<Item<Choice>> {
    let mut items = Vec::new();
    for (index, file) in live.files().iter().enumerate() {
        let about = Sample::at(file.name.as_ref()).map_or("", Sample::summary);
        items.push(Item { cells: vec![file.name.clone(), about.into()], value: Choice::File(FileId(index)) });
    }
    items
}

fn cpus(live: &LiveAnalysis, snapshot: &Snapshot) -> Vec<Item<Choice>> {
    let isa = snapshot.model.isa;
    let item = |cpu: Candidate| Item { cells: vec![cpu.name, cpu.description], value: Choice::Cpu(isa, cpu.choice) };
    live.cpu_candidates(isa).into_iter().map(item).collect()
}

fn hits(forms: &Forms, query: &str) -> Vec<Item<Choice>> {
    let item = |model: &Shared<Model>, form: FormSummary, figures: [String; 5]| Item {
        cells: [form.form.clone()].into_iter().chain(figures).collect(),
        value: Choice::Form(model.clone(), form),
    };
    let mut items = Vec::new();
    for form in forms.index.search(query, MOST_HITS) {
        let figures = figures(&forms.model, &form);
        items.push(item(&forms.model, form, figures));
    }
    // The forms that this CPU lacks follow those of their mnemonic, and come before those that only resemble it.
    let elsewhere = Elsewhere::find(query, &forms.model, !items.is_empty(), &forms.others, MOST_ELSEWHERE);
    let place = forms.index.exact(query).len().min(items.len());
    let lacking =
        |it: Elsewhere| item(&Shared::new(forms.others[it.found_on].model.clone()), it.form.clone(), it.cells());
    items.splice(place..place, elsewhere.into_iter().map(lacking));
    items
}

/// All that the header only has room to count.
fn notes(app: &App) -> Vec<Item<Choice>> {
    let errors = app.live.errors.iter().chain(app.live.edit_error()).chain(&app.shell.theme.error);
    let mut notes: Vec<_> = errors.map(|error| note(error, None)).collect();
    let Some(snapshot) = app.live.snapshot() else { return notes };
    notes.extend(app.measurements.notes(snapshot).iter().map(|text| note(text, None)));
    notes.extend(snapshot.prediction.caveats.iter().map(|caveat| note(caveat, None)));
    for (statement, cost) in snapshot.source.get().body.iter().zip(&snapshot.prediction.costs) {
        if let Some(guess) = &cost.guess {
            notes.push(note(format!("line {}: guessed: {guess}", statement.line), Some(statement.line)));
        }
    }
    let name = &app.live.shown_file().name;
    for diagnostic in &snapshot.source.kernel.diagnostics {
        notes.push(note(diagnostic.or_in_file(name), diagnostic.line));
    }
    notes.extend(snapshot.model_warnings.iter().map(|warning| note(warning, None)));
    notes
}
