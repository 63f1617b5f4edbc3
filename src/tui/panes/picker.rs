//! The open picker: a query, a table, and more about the selected row.

use ratatui::layout::{Constraint, Layout, Rect};
use ratatui::text::{Line, Span};

use super::{Canvas, model, row};
use crate::model::FormSummary;
use crate::report::forms::figures_on;
use crate::tui::app::{Choice, OpenList, Target};
use crate::tui::keymap::List;
use crate::tui::picker::Picker;
use crate::tui::text::{coloured, fit, scrolled, wrap};
use crate::tui::theme::Role;
use crate::tui::worker::Forms;

const WIDEST: u16 = 124;
const TALLEST: u16 = 44;
/// From this width on, a form's entry stands beside its figures on other CPUs.
const TWO_COLUMNS: u16 = 100;
const PREVIEW_ROWS: u16 = 6;
const GAP: &str = "  ";

pub fn draw(canvas: &mut Canvas, open: &OpenList, area: Rect) {
    let list = open.list;
    let picker = &open.picker;
    let (size, preview_rows) = match list {
        List::Forms | List::Notes if area.height < 16 => ((WIDEST, area.height), 0),
        List::Forms => ((WIDEST, TALLEST), area.height.min(TALLEST) * 11 / 20),
        List::Notes => ((WIDEST, 32), PREVIEW_ROWS),
        List::Loops | List::Files => ((WIDEST, picker.items.len().clamp(6, 28) as u16 + 4), 0),
        List::Cpus | List::Themes | List::Commands => ((72, picker.items.len().clamp(6, 28) as u16 + 4), 0),
    };
    // The list of themes sits at the bottom, so that the source and the heatmap above it show the theme.
    let gap = if list == List::Themes { area.height.saturating_sub(size.1) } else { 0 };
    let area = Rect { y: area.y + gap, height: area.height - gap, ..area };
    let (outer, inner) = canvas.popup(area, size, list.title(), canvas.span(Role::Muted, &open.extent));
    let heights = [Constraint::Length(1), Constraint::Length(1), Constraint::Fill(1), Constraint::Length(preview_rows)];
    let [prompt, heading, table, preview] = Layout::vertical(heights).areas(inner);
    let [mark, query] = Layout::horizontal([Constraint::Length(2), Constraint::Fill(1)]).areas(prompt);
    canvas.line(mark, &canvas.span(Role::Key, ">").into());
    canvas.field(query, &picker.query, true);
    if picker.items.is_empty() {
        let why = if open.loading {
            "Reading the model…"
        } else if picker.query.text.is_empty() {
            "There are none."
        } else {
            "Nothing matches."
        };
        return canvas.line(heading, &canvas.span(Role::Muted, why).into());
    }

    let height = usize::from(table.height);
    let count = picker.items.len();
    let top = scrolled(open.top.get(), picker.selected..picker.selected + 1, height, count);
    open.top.set(top);
    let widths = column_widths(picker, table.width.into());
    let titles = picker.columns.iter().map(|column| canvas.span(Role::Muted, column.title).into());
    canvas.line(heading, &table_row(picker, &widths, titles));
    for (index, item) in picker.items.iter().enumerate().skip(top).take(height) {
        let cells = item.cells.iter().zip(picker.columns).map(|(cell, column)| {
            if !column.matched {
                return canvas.span(if column.numeric { Role::Number } else { Role::Muted }, cell).into();
            }
            let matched = picker.matched(cell);
            let hits = cell.char_indices().enumerate().filter(|(position, _)| matched.contains(position));
            coloured(canvas.theme, cell, hits.map(|(_, (at, letter))| (at..at + letter.len_utf8(), Role::Match)))
        });
        let line = table_row(picker, &widths, cells);
        canvas.line(row(table, index - top), &line);
        canvas.targets.push((row(table, index - top), Target::Item(index)));
        if index == picker.selected {
            canvas.highlight(row(table, index - top));
        }
    }
    canvas.more(outer, ['↑', '↓'], top..top + height, count);

    draw_preview(canvas, open, preview);
}

fn draw_preview(canvas: &mut Canvas, open: &OpenList, preview: Rect) {
    let width = usize::from(preview.width);
    let [rule, area] = Layout::vertical([Constraint::Length(1), Constraint::Fill(1)]).areas(preview);
    canvas.line(rule, &canvas.span(Role::Border, "─".repeat(width)).into());
    match (open.picker.chosen(), &open.forms) {
        (Some(Choice::Form(from, form)), Some(forms)) => {
            let is_wide = area.width >= TWO_COLUMNS;
            let mut lines = on_each_cpu(canvas, forms, form, area.height.into());
            if is_wide {
                let [left, right] =
                    Layout::horizontal([Constraint::Fill(3), Constraint::Fill(2)]).spacing(2).areas(area);
                canvas.lines(left, &lines);
                canvas.lines(right, &model::sources(canvas, from, form, right.width.into()));
            } else {
                lines.extend(model::sources(canvas, from, form, width));
                canvas.lines(area, &lines);
            }
        }
        (Some(Choice::Note(text, _)), _) => canvas.lines(area, &wrap(&canvas.span(Role::Text, text).into(), width, 0)),
        _ => {}
    }
}

/// A row for each CPU. If there is no `room` for that, CPUs with equal figures share a row, without their ports.
fn on_each_cpu(canvas: &Canvas, forms: &Forms, form: &FormSummary, room: usize) -> Vec<Line<'static>> {
    let is_grouped = forms.others.len() + 2 > room;
    let mut rows: Vec<([String; 3], String, String)> = Vec::new();
    for model in [&*forms.model].into_iter().chain(forms.others.iter().map(|other| &other.model)) {
        let [latency, throughput, slots, _, ports] = figures_on(model, form);
        let figures = [latency, throughput, slots];
        match rows.iter_mut().find(|(known, ..)| is_grouped && *known == figures) {
            Some((_, cpus, _)) => *cpus += &format!(" {}", model.cpu_name()),
            None => rows.push((figures, model.cpu_name().into(), if is_grouped { String::new() } else { ports })),
        }
    }
    let heading = (["latency", "throughput", "uops"].map(String::from), "CPU".into(), String::new());
    let mut lines = Vec::new();
    for (index, ([latency, throughput, slots], cpus, ports)) in [heading].into_iter().chain(rows).enumerate() {
        let role = match index {
            0 => Role::Muted,
            1 => Role::Strong,
            _ => Role::Text,
        };
        let figures = canvas.span(role, format!("{latency:>7}  {throughput:>10}  {slots:>4}  {cpus:8}  "));
        lines.push(Line::from(vec![figures, canvas.span(Role::Muted, ports)]));
    }
    lines
}

/// Sets `cells` in their columns, with numbers aligned to the right.
fn table_row(picker: &Picker<Choice>, widths: &[usize], cells: impl Iterator<Item = Line<'static>>) -> Line<'static> {
    let mut line = Line::default();
    for ((cell, column), &width) in cells.zip(picker.columns).zip(widths) {
        if width == 0 {
            continue;
        }
        if !line.spans.is_empty() {
            line.push_span(GAP);
        }
        let indent = if column.numeric { width.saturating_sub(cell.width()) } else { 0 };
        line.push_span(" ".repeat(indent));
        line.extend(fit(&cell, 0, width - indent));
    }
    line
}

/// Empty columns get no room, and the last one gets what the others leave.
fn column_widths(picker: &Picker<Choice>, total: usize) -> Vec<usize> {
    let mut widths = Vec::new();
    let mut room = total;
    for (index, column) in picker.columns.iter().enumerate() {
        let widest = picker.items.iter().map(|item| Span::raw(&item.cells[index]).width()).max().unwrap_or(0);
        let most = if index + 1 == picker.columns.len() { room } else { room.min(total * 2 / 5) };
        let width = if widest == 0 { 0 } else { widest.max(column.title.len()).min(most) };
        if width > 0 {
            room = room.saturating_sub(width + GAP.len());
        }
        widths.push(width);
    }
    widths
}
