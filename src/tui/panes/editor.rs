//! The Model pane as a text editor. Only the lines in view are looked at.

use std::ops::Range;

use ratatui::layout::{Constraint, Layout, Position, Rect};
use ratatui::text::Line;
use ratatui::widgets::Widget;

use super::{CONTEXT_ROWS, Canvas};
use crate::input::shown_byte;
use crate::tui::app::{App, Pane, Target, TextEditor};
use crate::tui::editor::Buffer;
use crate::tui::keymap::KeyContext;
use crate::tui::text::{expand_tabs, fit, scrolled};
use crate::tui::theme::{Role, Theme};

pub fn draw(canvas: &mut Canvas, app: &App, editor: &TextEditor, area: Rect) {
    let theme = canvas.theme;
    let document = &app.documents[editor.document];
    let buffer = &document.buffer;
    let state = if document.diverged {
        " (unsaved; changed on disk)"
    } else if document.is_modified() {
        " (unsaved)"
    } else {
        ""
    };
    let role = if state.is_empty() { Role::Muted } else { Role::Warning };
    let inner = canvas.pane(app, area, Pane::Model, theme.span(role, format!("editing {}{state}", document.title())));
    let height = usize::from(inner.height);
    let caret_row = buffer.row_of(buffer.caret());
    let (top, lines) = scroll_to_caret(editor, buffer, caret_row, height);

    let digits = (top + height).to_string().len().max(3);
    let [gutter, page] = Layout::horizontal([Constraint::Length(digits as u16 + 2), Constraint::Fill(1)]).areas(inner);
    let width = usize::from(page.width);
    let skip = columns_scrolled_out(theme, buffer, width);

    let error = app.live.edit_error().filter(|error| error.file.as_deref() == Some(document.name()));
    let visible: String = lines.iter().map(|line| with_bytes_shown(&buffer.text()[line.clone()]) + "\n").collect();
    let mut coloured = canvas.highlighter.yaml(theme, &visible);
    let places = gutter.rows().zip(page.rows());
    for (offset, (line, (number_place, text_place))) in lines.into_iter().zip(places).enumerate() {
        let row = top + offset;
        let fault = error.filter(|error| error.line.is_some_and(|line| line.index() == row));
        let (role, mark) = match fault {
            Some(_) => (Role::Error, '✗'),
            None if row == caret_row => (Role::Strong, ' '),
            None => (Role::Muted, ' '),
        };
        canvas.line(number_place, &theme.span(role, format!("{:digits$}{mark}", row + 1)).into());
        fit(&coloured.next().unwrap_or_default(), skip, width).render(text_place, canvas.buffer);
        mark_characters(canvas, buffer, line, skip, fault.and_then(|error| error.column), text_place);
    }
}

/// Scrolls so that the caret is in view. Returns the first row in view, and the range of each line from there on.
fn scroll_to_caret(
    editor: &TextEditor,
    buffer: &Buffer,
    caret_row: usize,
    height: usize,
) -> (usize, Vec<Range<usize>>) {
    let caret = buffer.caret();
    let context = CONTEXT_ROWS.min(height.saturating_sub(1) / 2);
    // Rows more than a page below the caret cannot come into view, so they are not counted.
    let row_count = caret_row + 1 + buffer.text()[caret..].matches('\n').take(height).count();
    let old_top = editor.top.get().unwrap_or(caret_row.saturating_sub(height / 2));
    let top = scrolled(old_top, caret_row.saturating_sub(context)..caret_row + context + 1, height, row_count);
    editor.top.set(Some(top));
    editor.lines_shown.set(height);

    let mut lines: Vec<Range<usize>> = Vec::new();
    for row in top..(top + height).min(row_count) {
        let start = match lines.last() {
            Some(above) => buffer.line_start(above.start, 1),
            None => buffer.line_start(caret, row as isize - caret_row as isize),
        };
        lines.push(buffer.line_at(start));
    }
    (top, lines)
}

/// The text scrolls sideways by half pages, so that typing at the edge seldom repaints everything.
fn columns_scrolled_out(theme: &Theme, buffer: &Buffer, width: usize) -> usize {
    let caret = buffer.caret();
    let before_caret = as_drawn(theme, &buffer.text()[buffer.line_at(caret).start..caret]);
    let overflow = (Line::raw(&before_caret).width() + 2).saturating_sub(width);
    overflow.next_multiple_of((width / 2).max(1)).min(before_caret.chars().count())
}

fn with_bytes_shown(text: &str) -> String {
    text.chars().map(shown_byte).collect()
}

/// `text` as it reaches the screen, with its tabs expanded and its control characters made printable.
fn as_drawn(theme: &Theme, text: &str) -> String {
    theme.span(Role::Text, expand_tabs(&with_bytes_shown(text))).content.into_owned()
}

/// Marks the selection, the error and the caret on a `line` that is drawn at `place` without its first `skip`
/// characters, and notes where a click on each character leads.
fn mark_characters(
    canvas: &mut Canvas,
    buffer: &Buffer,
    line: Range<usize>,
    skip: usize,
    error_column: Option<u32>,
    place: Rect,
) {
    let theme = canvas.theme;
    let text = buffer.text();
    let width = usize::from(place.width);
    let offsets = text[line.clone()].char_indices().map(|(at, _)| line.start + at).chain([line.end]);
    let mut characters = 0;
    let mut x = 0;
    for (column, at) in (1..).zip(offsets).take(skip + width) {
        let glyph = match text[at..line.end].chars().next() {
            // A tab's width depends on what comes before it.
            Some('\t') => as_drawn(theme, &text[line.start..=at]).chars().skip(characters).collect(),
            Some(character) => as_drawn(theme, &text[at..at + character.len_utf8()]),
            None => " ".to_owned(),
        };
        characters += glyph.chars().count();
        if characters <= skip || x >= width {
            continue;
        }
        let rest = Rect { x: place.x + x as u16, width: (width - x) as u16, ..place };
        let cell = Rect { width: rest.width.min(Line::raw(&glyph).width() as u16), ..rest };
        x += usize::from(cell.width);
        // Each target reaches to the end of the row and later ones cover it, so a click past the text hits its end.
        canvas.targets.push((rest, Target::Offset(at)));
        if buffer.selection().contains(&at) {
            canvas.buffer.set_style(cell, theme.style(Role::SelectedField));
        } else if error_column == Some(column) {
            canvas.buffer.set_style(cell, theme.style(Role::Error).reversed());
        }
        if at == buffer.caret() && canvas.context == KeyContext::Text {
            canvas.caret = Some(Position::new(cell.x, cell.y));
        }
    }
}
