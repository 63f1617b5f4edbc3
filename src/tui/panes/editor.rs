//! The Model pane as a text editor. Only the lines in view are looked at.

use std::ops::Range;

use ratatui::layout::{Constraint, Layout, Position, Rect};
use ratatui::text::Line;
use ratatui::widgets::Widget;

use super::{CONTEXT_ROWS, Canvas};
use crate::input::shown_byte;
use crate::tui::app::{App, Pane, Target, TextEditor};
use crate::tui::keymap::KeyContext;
use crate::tui::text::{expand_tabs, fit, scrolled};
use crate::tui::theme::Role;

pub fn draw(canvas: &mut Canvas, app: &App, editor: &TextEditor, area: Rect) {
    let theme = canvas.theme;
    let document = &app.documents[editor.document];
    let buffer = &document.buffer;
    let (text, caret, selection) = (buffer.text(), buffer.caret(), buffer.selection());
    let (caret_row, caret_line) = (buffer.row_of(caret), buffer.line_at(caret));
    let state = match (document.diverged, document.is_modified()) {
        (true, _) => " (unsaved; changed on disk)",
        (false, true) => " (unsaved)",
        (false, false) => "",
    };
    let role = if state.is_empty() { Role::Muted } else { Role::Warning };
    let inner = canvas.pane(app, area, Pane::Model, theme.span(role, format!("editing {}{state}", document.title())));
    let height = usize::from(inner.height);
    let context = CONTEXT_ROWS.min(height.saturating_sub(1) / 2);
    let below = text[caret..].matches('\n').take(height).count();
    let top = editor.top.get().unwrap_or(caret_row.saturating_sub(height / 2));
    let top = scrolled(top, caret_row.saturating_sub(context)..caret_row + context + 1, height, caret_row + below + 1);
    editor.top.set(Some(top));
    editor.lines_shown.set(height);

    let mut lines: Vec<Range<usize>> = Vec::new();
    for row in top..(top + height).min(caret_row + below + 1) {
        let start = match lines.last() {
            Some(above) => buffer.line_start(above.start, 1),
            None => buffer.line_start(caret, row as isize - caret_row as isize),
        };
        lines.push(buffer.line_at(start));
    }
    let plain = |range: Range<usize>| text[range].chars().map(shown_byte).collect::<String>();
    let shown = |range: Range<usize>| theme.span(Role::Text, expand_tabs(&plain(range))).content;
    let digits = (top + height).to_string().len().max(3);
    let [gutter, page] = Layout::horizontal([Constraint::Length(digits as u16 + 2), Constraint::Fill(1)]).areas(inner);
    let width = usize::from(page.width);
    // Sideways by half pages, so that typing at the edge seldom repaints everything.
    let (before, step) = (shown(caret_line.start..caret), (width / 2).max(1));
    let overflow = (Line::raw(&*before).width() + 2).saturating_sub(width);
    let skip = overflow.next_multiple_of(step).min(before.chars().count());

    let error = app.live.edit_error().filter(|error| error.file.as_deref() == Some(document.name()));
    let visible: String = lines.iter().map(|line| plain(line.clone()) + "\n").collect();
    let coloured = canvas.highlighter.yaml(theme, &visible).chain(std::iter::repeat(Line::default()));
    for (((row, line), coloured), (number, place)) in
        (top..).zip(lines).zip(coloured).zip(gutter.rows().zip(page.rows()))
    {
        let fault = error.filter(|error| error.line.is_some_and(|line| line.index() == row));
        let (role, mark) = match fault {
            Some(_) => (Role::Error, '✗'),
            None => (if row == caret_row { Role::Strong } else { Role::Muted }, ' '),
        };
        canvas.line(number, &theme.span(role, format!("{:digits$}{mark}", row + 1)).into());
        fit(&coloured, skip, width).render(place, canvas.buffer);

        // From each character to the end of the row, so that a later one covers the rest.
        let offsets = text[line.clone()].char_indices().map(|(at, _)| line.start + at).chain([line.end]);
        let (mut characters, mut x) = (0, 0);
        for (column, at) in (1..).zip(offsets).take_while(|&(column, _)| (column as usize) <= skip + width) {
            let glyph = match text[at..line.end].chars().next() {
                Some('\t') => shown(line.start..at + 1).chars().skip(characters).collect::<String>().into(),
                Some(character) => shown(at..at + character.len_utf8()),
                None => " ".into(),
            };
            characters += glyph.chars().count();
            if characters <= skip || x >= width {
                continue;
            }
            let rest = Rect { x: place.x + x as u16, width: (width - x) as u16, ..place };
            let cell = Rect { width: rest.width.min(Line::raw(&*glyph).width() as u16), ..rest };
            x += usize::from(cell.width);
            canvas.targets.push((rest, Target::Offset(at)));
            if selection.contains(&at) {
                canvas.buffer.set_style(cell, theme.style(Role::SelectedField));
            } else if fault.is_some_and(|error| error.column == Some(column)) {
                canvas.buffer.set_style(cell, theme.style(Role::Error).reversed());
            }
            if at == caret && canvas.context == KeyContext::Text {
                canvas.caret = Some(Position::new(cell.x, cell.y));
            }
        }
    }
}
