//! Draws the state, one file for each part of the screen.
//!
//! ```text
//! header: file, loop and CPU; the headline; the bounds; caveats
//! ┌ Source ───────────┐┌ Ports ────────┐
//! └───────────────────┘└───────────────┘
//! ┌ Model ────────────┐┌ Bytecode ─────┐    a small screen shows one of these, or only the focused pane
//! └───────────────────┘└───────────────┘
//! errors, if there are any, in place of the panes' last rows
//! footer: the line under the cursor; the keys
//! ```

mod bytecode;
mod dialog;
mod editor;
mod figures;
mod footer;
mod header;
mod help;
mod model;
mod picker;
mod plot;
mod ports;
mod source;
mod view;

use std::ops::Range;

use ratatui::buffer::Buffer;
use ratatui::layout::{Constraint, Layout, Margin, Position, Rect};
use ratatui::style::Color;
use ratatui::text::{Line, Span};
use ratatui::widgets::{Block, BorderType, Clear, Widget};

use super::app::{App, Dialog, Mode, Pane, Shell, StreamViewer, Target, Targets, Viewer};
use super::field::Field;
use super::highlight::Highlighter;
use super::keymap::{Command, KeyContext, PaneCommand};
use super::text::{fit, is_plain_within, scrolled};
use super::theme::{Role, Theme};
use super::worker::Snapshot;

/// The least width for Source beside Ports, and for Model beside Bytecode.
const TWO_UPPER_PANES: u16 = 72;
const TWO_LOWER_PANES: u16 = 110;
/// The least height of the body for two rows of panes.
const TWO_ROWS: u16 = 15;
/// Beside its rows, an upper pane has two borders, a heading and a total.
const UPPER_CHROME: u16 = 4;
/// Rows that the list of chains and the port gauges get if there is room.
const SUMMARY_ROWS: u16 = 6;
const CONTEXT_ROWS: usize = 2;
/// A long loop gets this many rows before the lower panes get any, and those need this height to be of use.
const LEAST_SOURCE_ROWS: u16 = 13;
const LEAST_LOWER_HEIGHT: u16 = 5;

/// What every part draws with.
pub struct Canvas<'a> {
    buffer: &'a mut Buffer,
    theme: &'a Theme,
    highlighter: &'a Highlighter,
    shell: &'a Shell,
    /// What has the keyboard.
    context: KeyContext,
    /// Long lists of names in a model's entries are shown whole.
    unfolded: bool,
    /// The lower panes have room in this frame.
    shows_model: bool,
    caret: Option<Position>,
    targets: Targets,
}

/// Draws a whole frame, and records in `viewer` what can be clicked. Returns where the text caret is, if anywhere.
pub fn draw(
    buffer: &mut Buffer,
    viewer: &mut impl Viewer,
    theme: &Theme,
    highlighter: &Highlighter,
) -> Option<Position> {
    buffer.set_style(buffer.area, theme.background());
    let context = viewer.key_context();
    let mut canvas = Canvas {
        buffer,
        theme,
        highlighter,
        shell: viewer.shell(),
        context,
        unfolded: false,
        shows_model: false,
        caret: None,
        targets: Vec::new(),
    };
    viewer.draw(&mut canvas);
    let Canvas { caret, targets, .. } = canvas;
    viewer.shell_mut().targets = targets;
    theme.finish(buffer);
    caret
}

pub fn draw_app(canvas: &mut Canvas, app: &App) {
    canvas.unfolded = app.panes.unfolded;
    let header = header::lines(app, canvas.theme, canvas.buffer.area);
    let [whole, footer] = draw_header(canvas, &header);
    let errors = if app.live.snapshot().is_some() { header::errors(app, canvas.theme, whole) } else { Vec::new() };
    let [body, below] = Layout::vertical([Constraint::Fill(1), Constraint::Length(errors.len() as u16)]).areas(whole);
    canvas.lines(below.inner(Margin::new(1, 0)), &errors);
    match (app.live.snapshot(), app.view()) {
        (Some(_), Some(open)) => {
            view::draw(canvas, open.view.title, &open.pages, open.pages.is_outdated(app.live.request_id()), body);
        }
        (Some(snapshot), None) => draw_panes(canvas, app, snapshot, whole, body),
        (None, _) => {}
    }
    footer::draw(canvas, app, footer.inner(Margin::new(1, 0)));
    draw_dialog(canvas, whole, footer);
}

pub fn draw_stream(canvas: &mut Canvas, viewer: &StreamViewer) {
    let header = header::stream_lines(viewer, canvas.theme, canvas.buffer.area);
    let [body, footer] = draw_header(canvas, &header);
    view::draw(canvas, "Bytecode", &viewer.pages, viewer.is_outdated(), body);
    footer::draw_for_stream(canvas, &viewer.pages, footer.inner(Margin::new(1, 0)));
    draw_dialog(canvas, body, footer);
}

/// Returns the room for the body and for the footer.
fn draw_header(canvas: &mut Canvas, header: &[Line]) -> [Rect; 2] {
    let heights = [Constraint::Length(header.len() as u16), Constraint::Fill(1), Constraint::Length(footer::HEIGHT)];
    let [top, body, footer] = Layout::vertical(heights).areas(canvas.buffer.area);
    canvas.lines(top.inner(Margin::new(1, 0)), header);
    [body, footer]
}

fn draw_dialog(canvas: &mut Canvas, body: Rect, footer: Rect) {
    let screen = canvas.buffer.area;
    let above_keys = Rect { height: screen.height.saturating_sub(1), ..screen };
    match &canvas.shell.dialog {
        Some(Dialog::Help { top }) => help::draw(canvas, top, above_keys),
        Some(Dialog::List(open)) => picker::draw(canvas, open, body.union(footer).intersection(above_keys)),
        Some(Dialog::Question(question)) => dialog::question(canvas, question, above_keys),
        Some(Dialog::Prompt(prompt, field)) => dialog::prompt(canvas, prompt, field, footer.inner(Margin::new(1, 0))),
        None => {}
    }
}

/// The room for the upper panes and for the lower ones, of which `wanted` must be shown.
fn rows_of_panes(app: &App, wanted: Pane, body: Rect) -> [Option<Rect>; 2] {
    let is_below = matches!(wanted, Pane::Model | Pane::Bytecode);
    if body.height < TWO_ROWS || app.panes.zoomed {
        return if is_below { [None, Some(body)] } else { [Some(body), None] };
    }
    let rows = u16::try_from(app.panes.rows().len()).unwrap_or(u16::MAX).saturating_add(UPPER_CHROME);
    let most = if is_below || app.panes.machine_code {
        body.height / 2
    } else {
        (body.height - body.height / 4).max(LEAST_SOURCE_ROWS + UPPER_CHROME)
    };
    let height = rows.saturating_add(SUMMARY_ROWS).min(body.height / 2).max(rows).min(most);
    if body.height.saturating_sub(height) < LEAST_LOWER_HEIGHT {
        return [Some(body), None];
    }
    Layout::vertical([Constraint::Length(height), Constraint::Fill(1)]).areas(body).map(Some)
}

/// The panes are laid out in `body`, and cut to `visible`, so that an error moves none of them.
fn draw_panes(canvas: &mut Canvas, app: &App, snapshot: &Snapshot, body: Rect, visible: Rect) {
    let wanted = if app.is_editing() || app.panes.pinned.is_some() { Pane::Model } else { app.panes.focus };
    let cut = |area: Option<Rect>| area.map(|area| area.intersection(visible)).filter(|area| area.height > 1);
    let [upper, lower] = rows_of_panes(app, wanted, body).map(cut);
    canvas.shows_model = lower.is_some();

    let split =
        |area: Rect, right| Layout::horizontal([Constraint::Fill(1), Constraint::Length(right)]).areas::<2>(area);
    if let Some(area) = upper {
        let rows = rows_in_view(canvas, app, area);
        let strips: Targets = area.rows().skip(2).zip(rows.clone().map(Target::Row)).collect();
        if area.width >= TWO_UPPER_PANES && !app.panes.zoomed {
            let for_ports = ports::width(
                snapshot,
                if wanted == Pane::Ports { area.width - source::LEAST_WIDTH } else { area.width / 2 },
            );
            let mut width = area.width - source::width(app, area, for_ports);
            if matches!(app.mode(), Mode::Ports(_)) {
                width = width.max(area.width / 2);
            } else if wanted == Pane::Ports {
                width = width.max(for_ports).min(area.width - source::LEAST_WIDTH);
            }
            let [left, right] = split(area, width);
            source::draw(canvas, app, snapshot, rows.clone(), left);
            ports::draw(canvas, app, snapshot, rows, right);
        } else if wanted == Pane::Ports {
            ports::draw(canvas, app, snapshot, rows, area);
        } else {
            source::draw(canvas, app, snapshot, rows, area);
        }
        canvas.targets.extend(strips);
    }
    match lower {
        Some(area) if area.width >= TWO_LOWER_PANES && !app.panes.zoomed && !matches!(app.mode(), Mode::Text(_)) => {
            let [left, right] = split(area, area.width / 2);
            model::draw(canvas, app, snapshot, left);
            bytecode::draw(canvas, app, snapshot, right);
        }
        Some(area) if wanted == Pane::Bytecode || app.panes.machine_code && wanted != Pane::Model => {
            bytecode::draw(canvas, app, snapshot, area);
        }
        Some(area) => model::draw(canvas, app, snapshot, area),
        None => {}
    }
}

/// Source and Ports show the same rows, which is what lines them up.
fn rows_in_view(canvas: &Canvas, app: &App, area: Rect) -> Range<usize> {
    let cursor = app.panes.cursor();
    let total = app.panes.rows().len();
    let height = usize::from(area.height.saturating_sub(UPPER_CHROME));
    let context = CONTEXT_ROWS.min(height.saturating_sub(1) / 2);
    let top = scrolled(
        app.panes.scroll.source_top.get(),
        cursor.saturating_sub(context)..cursor + context + 1,
        height,
        total,
    );
    app.panes.scroll.source_top.set(top);
    canvas.shell.rows_shown.set(height);
    top..(top + height).min(total)
}

/// The row of `area` with this index; empty if there is none.
fn row(area: Rect, index: usize) -> Rect {
    area.rows().nth(index).unwrap_or_default()
}

impl Canvas<'_> {
    fn span(&self, role: Role, text: impl AsRef<str>) -> Span<'static> {
        self.theme.span(role, text)
    }

    fn line(&mut self, area: Rect, line: &Line) {
        if area.is_empty() || area.intersection(self.buffer.area) != area || !is_plain_within(line, area.width.into()) {
            return fit(line, 0, area.width.into()).render(area, self.buffer);
        }
        // The usual case, which needs no search for graphemes.
        let start = self.buffer.index_of(area.x, area.y);
        let mut cells = self.buffer.content[start..start + usize::from(area.width)].iter_mut();
        for span in line {
            for (letter, cell) in span.content.chars().zip(&mut cells) {
                cell.set_char(letter).set_style(span.style);
            }
        }
        for cell in cells {
            cell.set_char(' ');
        }
    }

    /// The first key for `command`, as hints name it.
    fn key_for(&self, context: KeyContext, command: Command) -> String {
        self.shell.keymap.key_for(context, command)
    }

    fn lines(&mut self, area: Rect, lines: &[Line]) {
        for (area, line) in area.rows().zip(lines) {
            self.line(area, line);
        }
    }

    fn highlight(&mut self, area: Rect) {
        self.buffer.set_style(area, self.theme.style(Role::Cursor));
    }

    /// Draws a border and returns the room inside.
    fn border(&mut self, area: Rect, title: &str, detail: Span, focused: bool) -> Rect {
        let (border, name) =
            if focused { (Role::FocusedBorder, Role::FocusedTitle) } else { (Role::Border, Role::Title) };
        let block = Block::bordered().border_type(BorderType::Rounded).border_style(self.theme.style(border));
        let inner = block.inner(area);
        block.render(area, self.buffer);
        let mut heading = Line::from_iter([" ".into(), self.span(name, title), " ".into()]);
        if !detail.content.is_empty() {
            heading.extend([detail, " ".into()]);
        }
        let room = row(area, 0).inner(Margin::new(1, 0));
        let room = Rect { width: room.width.min(heading.width().try_into().unwrap_or(u16::MAX)), ..room };
        self.erase(room);
        self.line(room, &heading);
        inner
    }

    fn erase(&mut self, area: Rect) {
        Clear.render(area, self.buffer);
        self.buffer.set_style(area, self.theme.background());
    }

    fn pane(&mut self, app: &App, area: Rect, pane: Pane, detail: Span) -> Rect {
        let focus = if app.is_editing() { Pane::Model } else { app.panes.focus };
        self.targets.push((area, Target::Pane(pane)));
        let zoomed = if app.panes.zoomed {
            format!(" zoomed ({})", self.key_for(KeyContext::Panes, Command::Pane(PaneCommand::Zoom)))
        } else {
            String::new()
        };
        self.border(area, &format!("{pane:?}{zoomed}"), detail, pane == focus)
    }

    /// Clears a box at the top centre of `area` and returns it with the room inside.
    fn popup(&mut self, area: Rect, (width, height): (u16, u16), title: &str, detail: Span) -> (Rect, Rect) {
        let outer = Rect { height: height.min(area.height), ..area.centered_horizontally(Constraint::Length(width)) };
        self.erase(outer);
        self.targets.push((outer, Target::Popup));
        let inner = self.border(outer, title, detail, true);
        self.buffer.set_style(outer, self.theme.style(Role::Popup));
        (outer, inner.inner(Margin::new(1, 0)))
    }

    /// Says in the lower border of `area` what is scrolled out of view.
    fn more(&mut self, area: Rect, arrows: [char; 2], shown: Range<usize>, total: usize) {
        let hidden = [shown.start, total.saturating_sub(shown.end)];
        let parts = arrows.iter().zip(hidden).filter(|(_, count)| *count > 0);
        let text: String = parts.map(|(arrow, count)| format!(" {arrow} {count} more ")).collect();
        let border = row(area, usize::from(area.height.saturating_sub(1))).inner(Margin::new(2, 0));
        // Where muted text has no colour of its own, it must not take the border's.
        let mut text = self.span(Role::Muted, text);
        text.style.fg = text.style.fg.or(self.theme.background().fg).or(Some(Color::Reset));
        Line::from(text).right_aligned().render(border, self.buffer);
    }

    /// Draws `field` scrolled to its caret, and puts the terminal's cursor there if it is `active`.
    fn field(&mut self, area: Rect, field: &Field, active: bool) {
        let column = Span::raw(&field.text[..field.caret]).width();
        let skip = if active { (column + 2).saturating_sub(area.width.into()).min(column) } else { 0 };
        let role = if active && field.selected { Role::SelectedField } else { Role::Text };
        if active {
            self.buffer.set_style(area, self.theme.style(Role::Field));
            self.caret = Some(Position::new(area.x + (column - skip) as u16, area.y)).filter(|at| area.contains(*at));
        }
        fit(&self.span(role, &field.text).into(), skip, area.width.into()).render(area, self.buffer);
    }
}
