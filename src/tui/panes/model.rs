//! The figures of the form under the cursor, and the entries that they come from.

use ratatui::layout::{Constraint, Layout, Margin, Rect};
use ratatui::text::Line;

use super::{Canvas, row};
use crate::isa::Instruction;
use crate::model::{Cost, EntryId, FormSummary, Model};
use crate::tui::app::{App, Figure, Mode, Pane, QuickEdit};
use crate::tui::keymap::{Command, KeyContext, ModelCommand};
use crate::tui::text::{counted, number, wrap};
use crate::tui::theme::{Role, Theme};
use crate::tui::worker::Snapshot;
use crate::units::InstructionId;

const LABEL_WIDTH: usize = 9;
/// An entry may be as long as its file; more of it than this is not laid out.
const LONGEST_ENTRY: usize = 200;
const LONGEST_NAME_LIST: usize = 56;

pub fn draw(canvas: &mut Canvas, app: &App, snapshot: &Snapshot, area: Rect) {
    let theme = canvas.theme;
    if let Mode::Text(editor) = app.mode() {
        return super::editor::draw(canvas, app, editor, area);
    }
    let files = snapshot.chosen.model.files();
    let own = files.iter().filter(|file| !file.bundled).map(|file| file.name.as_str());
    let base = files.iter().any(|file| file.bundled).then_some(snapshot.model.arch.as_str());
    let names: Vec<&str> = base.into_iter().chain(own).chain(app.live.has_edits().then_some("unsaved edits")).collect();
    let detail = theme.span(if app.live.has_edits() { Role::Warning } else { Role::Muted }, names.join(" + "));
    let mut inner = canvas.pane(app, area, Pane::Model, detail).inner(Margin::new(1, 0));
    let width = usize::from(inner.width);

    let mut lines = Vec::new();
    if let Mode::QuickEdit(edit) = app.mode() {
        inner = draw_edit(canvas, edit, inner);
    }
    if let Some((model, form)) = &app.panes.pinned {
        lines.push(labelled(theme, "form", Role::Strong, &form.form));
        if model.arch != snapshot.model.arch {
            let words = format!("{}, since {} has no figures for it", model.arch, snapshot.model.cpu_name());
            lines.push(labelled(theme, "CPU", Role::Warning, &words));
        }
        lines.push(labelled(theme, "ports", Role::Text, &model.describe_ports(&form.ports)));
        lines = lines.iter().flat_map(|line| wrap(line, width, LABEL_WIDTH)).collect();
        lines.extend(sources(canvas, model, form, width));
    } else if let Some(index) = app.panes.statement() {
        let model = &snapshot.model;
        let cost = &snapshot.prediction.costs[index];
        let mnemonic = &snapshot.source.get().body[index].instruction.mnemonic;
        if !app.is_editing() {
            lines.extend(figures(theme, snapshot, index, cost).iter().flat_map(|line| wrap(line, width, LABEL_WIDTH)));
        }
        let key = canvas.key_for(KeyContext::Panes, Command::Model(ModelCommand::EditModel));
        let remark = match (&cost.guess, cost.entries.is_empty()) {
            (Some(_), _) => Some(format!("# not in the model; {key} creates an entry from this guess")),
            (None, true) if !cost.load.is_empty() || !cost.store.is_empty() => {
                lines.extend(access_keys(canvas, model, &snapshot.source.get().body[index].instruction, width));
                let figure = if cost.load.is_empty() { ModelCommand::EditPorts } else { ModelCommand::EditLatency };
                let quick = canvas.key_for(KeyContext::Panes, Command::Model(figure));
                Some(format!("# {key} edits these keys; {quick} changes only this form"))
            }
            (None, true) => Some(format!("# set by the keys at the top of the model; {key} creates an entry")),
            (None, false) => None,
        };
        lines.extend(remark.iter().flat_map(|remark| wrap(&theme.span(Role::Comment, remark).into(), width, 2)));
        for (position, &id) in cost.entries.iter().enumerate() {
            let relation = match position {
                0 if cost.guess.is_some() => "guessed from ",
                0 => "",
                _ => "on top of ",
            };
            lines.extend((inner.height > 8).then(Line::default));
            lines.extend(entry(canvas, model, id, mnemonic, relation, width));
        }
    } else {
        lines.push(theme.span(Role::Muted, "This line is not part of the analysis.").into());
    }
    let height = usize::from(inner.height);
    let top = app.panes.scroll.model_top.get().min(lines.len().saturating_sub(height));
    app.panes.scroll.model_top.set(top);
    canvas.lines(inner, &lines[top..]);
    canvas.more(area, ['↑', '↓'], top..top + height, lines.len());
}

fn labelled(theme: &Theme, label: &str, role: Role, text: &str) -> Line<'static> {
    Line::from(vec![theme.span(Role::Muted, format!("{label:LABEL_WIDTH$}")), theme.span(role, text)])
}

/// The figures in force, once overlays are applied and a memory form is composed.
fn figures(theme: &Theme, snapshot: &Snapshot, index: usize, cost: &Cost) -> Vec<Line<'static>> {
    let mut lines: Vec<Line> =
        cost.guess.iter().map(|why| labelled(theme, "guessed", Role::Warning, &why.to_string())).collect();
    let load = if snapshot.source.get().body[index].instruction.loads() { cost.load_latency.0 } else { 0.0 };
    let mut latency =
        labelled(theme, "latency", Role::Strong, &number(if cost.latency.0 > 0.0 { cost.latency.0 } else { load }));
    if load > 0.0 {
        let total = number(load + cost.latency.0);
        let words = if cost.latency.0 > 0.0 { format!(", or {total} with the load") } else { " for the load".into() };
        latency.push_span(theme.span(Role::Text, words));
    }
    latency.push_span(theme.span(Role::Muted, format!("   {}", counted(cost.slots.into(), "dispatch slot"))));
    let treatment = snapshot.prediction.treatment(InstructionId::new(index));
    latency.extend(treatment.map(|how| theme.span(Role::Chain, format!("   here: {how}"))));
    lines.push(latency);
    let parts = [("ports", &cost.execute), ("load", &cost.load), ("store", &cost.store)];
    let used = parts.into_iter().filter(|(_, uses)| !uses.is_empty());
    lines.extend(used.map(|(label, uses)| labelled(theme, label, Role::Text, &snapshot.model.describe_ports(uses))));
    lines
}

/// The entry or the keys that give a search hit its figures.
pub fn sources(canvas: &Canvas, model: &Model, form: &FormSummary, width: usize) -> Vec<Line<'static>> {
    match form.entry {
        Some(id) => entry(canvas, model, id, &form.form, "", width),
        None => access_keys(canvas, model, &form.example, width),
    }
}

/// The top-level keys that cost a plain load or store, each under a line that says where it stands.
fn access_keys(canvas: &Canvas, model: &Model, instruction: &Instruction, width: usize) -> Vec<Line<'static>> {
    let mut lines = Vec::new();
    for key in model.access_keys(instruction) {
        lines.push(canvas.span(Role::Comment, format!("# {}:{}", model.files()[key.file].name, key.line)).into());
        lines.extend(canvas.highlighter.yaml(canvas.theme, &key.yaml).take(LONGEST_ENTRY));
    }
    lines.iter().flat_map(|line| wrap(line, width, 4)).collect()
}

/// The entry that gives `form`, under a line that says where it stands.
fn entry(canvas: &Canvas, model: &Model, id: EntryId, form: &str, relation: &str, width: usize) -> Vec<Line<'static>> {
    let entry = model.entry(id);
    let mut place = format!("# {relation}{}:{}", entry.file, entry.line);
    let folded = if canvas.unfolded { None } else { fold_names(entry.yaml, form) };
    place.extend(folded.iter().map(|(_, hidden)| format!(", {} folded", counted(*hidden, "name"))));
    let yaml =
        canvas.highlighter.yaml(canvas.theme, folded.as_ref().map_or(entry.yaml, |(yaml, _)| yaml)).take(LONGEST_ENTRY);
    std::iter::once(canvas.span(Role::Comment, place).into())
        .chain(yaml)
        .flat_map(|line| wrap(&line, width, 4))
        .collect()
}

/// Cuts a long list of names, which would push the figures out of view, down to that of `form`. Also counts the rest.
fn fold_names(yaml: &str, form: &str) -> Option<(String, usize)> {
    let (before, rest) = yaml.split_once("name: [")?;
    let (list, after) = rest.split_once(']')?;
    let names: Vec<&str> = list.split(',').map(str::trim).collect();
    let is_of_form =
        |name: &&&str| form.strip_prefix(**name).is_some_and(|rest| rest.is_empty() || rest.starts_with(' '));
    let kept = names.iter().find(is_of_form).unwrap_or(&names[0]);
    (list.len() > LONGEST_NAME_LIST).then(|| (format!("{before}name: [{kept}, …]{after}"), names.len() - 1))
}

/// Returns the room that is left below.
fn draw_edit(canvas: &mut Canvas, edit: &QuickEdit, area: Rect) -> Rect {
    for (index, figure) in Figure::ALL.into_iter().enumerate() {
        let widths = [Constraint::Length(LABEL_WIDTH as u16), Constraint::Fill(1)];
        let [name, value] = Layout::horizontal(widths).areas(row(area, index));
        let role = if figure == edit.active { Role::Key } else { Role::Muted };
        canvas.line(name, &canvas.span(role, figure.label()).into());
        canvas.field(value, edit.field(figure), figure == edit.active);
    }
    let error = edit.error.iter().map(|error| Line::from(canvas.span(Role::Error, format!("✗ {}", error.message))));
    let error: Vec<Line> = error.flat_map(|line| wrap(&line, area.width.into(), 2)).collect();
    let heights = [Constraint::Length(2), Constraint::Max(error.len() as u16), Constraint::Fill(1)];
    let [_, message, rest] = Layout::vertical(heights).areas(area);
    canvas.lines(message, &error);
    rest
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_long_list_of_names_folds_to_the_one_in_use() {
        let yaml = format!("- name: [vadd, {}\n    vaddpd]\n  latency: 3", "vsubps, ".repeat(9));
        assert_eq!(fold_names(&yaml, "vaddpd ymm, ymm"), Some(("- name: [vaddpd, …]\n  latency: 3".into(), 10)));
        assert_eq!(fold_names("- name: [add, sub]", "add"), None);
    }
}
