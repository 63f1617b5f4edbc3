//! The keymap, and what the marks mean.

use std::cell::Cell;

use ratatui::layout::{Constraint, Layout, Rect};
use ratatui::text::Line;

use super::{Canvas, ports, source};
use crate::tui::keymap::Section;
use crate::tui::theme::Role;

const KEYS_WIDTH: usize = 19;
const COLUMN_WIDTH: u16 = 52;

const MARKS: [(Role, &str, &str); 6] = [
    (Role::Limit, source::LIMITING_MARK, "On the limiting chain or path"),
    (Role::Chain, source::CHAIN_MARK, "On another loop-carried chain"),
    (Role::Warning, source::GUESS_MARK, "Its figures are a guess"),
    (Role::Error, source::DIAGNOSTIC_MARK, "Has a diagnostic"),
    (Role::Limit, ports::BOTTLENECK_MARK, "A port that limits the loop"),
    (Role::Strong, "bold latency", "On the critical path"),
];

pub fn draw(canvas: &mut Canvas, first_row: &Cell<usize>, area: Rect) {
    let entry = |role, keys: &str, meaning: &str| {
        Line::from(vec![canvas.span(role, format!("{keys:KEYS_WIDTH$} ")), canvas.span(Role::Text, meaning)])
    };
    let mut lines = Vec::new();
    for section in Section::LISTED {
        lines.push(canvas.span(Role::Title, section.heading()).into());
        for binding in canvas.shell.keymap.section(section) {
            lines.push(entry(Role::Key, &binding.spelt_keys(), binding.command.description()));
        }
        lines.push(Line::default());
    }
    lines.push(canvas.span(Role::Title, "Marks").into());
    lines.extend(MARKS.map(|(role, mark, meaning)| entry(role, mark, meaning)));

    let first_section = canvas.shell.keymap.section(Section::Panes).len() + 2;
    let two = area.width >= 2 * COLUMN_WIDTH + 4;
    let (left, right) = lines.split_at(if two { first_section } else { lines.len() });
    let length = left.len().max(right.len());
    let size = (area.width.min(2 * COLUMN_WIDTH + 4), length as u16 + 2);
    let (outer, inner) = canvas.popup(area.centered_vertically(Constraint::Length(size.1)), size, "Keys", "".into());
    let top = first_row.get().min(length.saturating_sub(inner.height.into()));
    first_row.set(top);
    let areas: [Rect; 2] = Layout::horizontal([Constraint::Length(COLUMN_WIDTH), Constraint::Fill(1)]).areas(inner);
    for (area, column) in areas.into_iter().zip([left, right]) {
        canvas.lines(area, column.get(top..).unwrap_or_default());
    }
    canvas.more(outer, ['↑', '↓'], top..top + usize::from(inner.height), length);
}
