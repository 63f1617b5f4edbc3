//! The loop as micro-ops, or as machine code.

use ratatui::layout::Rect;

use super::{Canvas, row};
use crate::prediction::ListingRow;
use crate::tui::app::{App, Pane, Target};
use crate::tui::text::{fit, scrolled, styled_listing};
use crate::tui::theme::Role;
use crate::tui::worker::Snapshot;

/// The cursor marks only the offsets: a band across an instruction's rows would send them all twice for each move.
const MARK_WIDTH: u16 = 7;

pub fn draw(canvas: &mut Canvas, app: &App, snapshot: &Snapshot, area: Rect) {
    let (listing, name) = if app.panes.machine_code {
        (&*snapshot.machine_code, "machine code")
    } else {
        (&snapshot.micro_ops, "micro-ops, each @cycle and port")
    };
    let inner = canvas.pane(app, area, Pane::Bytecode, canvas.span(Role::Muted, name));
    let (width, height) = (usize::from(inner.width), usize::from(inner.height));

    let under_cursor = |row: &ListingRow| Some(row.instruction.index()) == app.panes.statement();
    let current = listing.iter().position(under_cursor).zip(listing.iter().rposition(under_cursor));
    let top = app.panes.scroll.listing_top.get();
    let top = scrolled(top, current.map_or(top..top, |(first, last)| first..last + 1), height, listing.len());
    let longest = listing.iter().map(|row| row.text.len()).max().unwrap_or(0);
    let left = app.panes.scroll.listing_left.get().min(longest.saturating_sub(width));
    app.panes.scroll.listing_top.set(top);
    app.panes.scroll.listing_left.set(left);

    for (index, listed) in listing.iter().skip(top).take(height).enumerate() {
        let line = canvas.theme.line(&styled_listing(&listed.text, &listed.tokens));
        canvas.line(row(inner, index), &fit(&line, left, width));
        canvas.targets.push((row(inner, index), Target::Statement(listed.instruction.index())));
        if under_cursor(listed) && !listed.is_location {
            canvas.highlight(Rect { width: inner.width.min(MARK_WIDTH), ..row(inner, index) });
        }
    }
    canvas.more(area, ['↑', '↓'], top..top + height, listing.len());
}
