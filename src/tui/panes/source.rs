//! The loop's lines, with its chains and whatever is special about each instruction.

use std::ops::Range;

use ratatui::layout::Rect;
use ratatui::text::{Line, Span};

use super::{Canvas, row};
use crate::analysis::{Bottleneck, Chain};
use crate::diagnostic::{Diagnostic, Severity};
use crate::kernel::{SourceLine, Token, tokens};
use crate::prediction::Prediction;
use crate::report::name_lines;
use crate::tui::app::{App, Pane};
use crate::tui::rows::{Row, RowKind};
use crate::tui::text::{coloured, counted, fit};
use crate::tui::theme::Role;
use crate::tui::worker::Snapshot;
use crate::units::InstructionId;

pub const LEAST_WIDTH: u16 = 30;
/// Borders, line number, marks and figures, in a narrow pane and in a wide one.
const GUTTERS: [usize; 2] = [21, 33];
pub const PRODUCER_MARK: &str = "←";
pub const USER_MARK: &str = "→";
const BOTH_MARK: &str = "↔";

pub const LIMITING_MARK: &str = "●";
pub const CHAIN_MARK: &str = "↻";
pub const GUESS_MARK: &str = "?";
pub const DIAGNOSTIC_MARK: &str = "!";

/// The width that the pane takes beside Ports, which needs `for_ports` to show all its columns.
pub fn width(app: &App, area: Rect, for_ports: u16) -> u16 {
    let instructions = app.panes.rows().iter().filter(|row| row.statement().is_some());
    let longest = instructions.map(|row| row.text.len()).max().unwrap_or(0);
    let is_wide = area.width >= 120;
    let share = if is_wide { area.width / 2 } else { area.width / 10 * 7 };
    let most = share.max(area.width.saturating_sub(for_ports));
    let least = share.min(area.width.saturating_sub(for_ports)).max(area.width / 5 * 2);
    (longest + GUTTERS[usize::from(is_wide)]).clamp(least.into(), most.into()) as u16
}

pub fn draw(canvas: &mut Canvas, app: &App, snapshot: &Snapshot, shown: Range<usize>, area: Rect) {
    let body = &snapshot.source.get().body;
    let rows = app.panes.rows();
    let analysis = &snapshot.prediction.analysis;
    let folded = snapshot.rows.unfolded.len() - rows.len();
    let folded = if folded > 0 { format!(", {} folded", counted(folded, "line")) } else { String::new() };
    let inner =
        canvas.pane(app, area, Pane::Source, canvas.span(Role::Muted, counted(body.len(), "instruction") + &folded));
    canvas.more(area, ['↑', '↓'], shown.clone(), rows.len());

    let digits = rows.iter().map(|row| row.line).max().map_or(0, |last| last.to_string().len()) + 1;
    let figures = super::figures::Figures::new(snapshot, inner.width.into());
    let heading = figures.heading();
    let cursor = app.panes.statement().map(InstructionId::new);
    let producers = cursor.map(|id| snapshot.links.producers(id)).unwrap_or_default();
    let users = cursor.map(|id| snapshot.links.users(id)).unwrap_or_default();
    let text_width = usize::from(inner.width).saturating_sub(digits + 3 + heading.len());
    let longest = rows.iter().map(|row| row.text.len()).max().unwrap_or(0);
    let left = app.panes.scroll.source_left.get().min(longest.saturating_sub(text_width));
    app.panes.scroll.source_left.set(left);
    let mut lines = vec![Line::from(canvas.span(Role::Muted, format!("{heading:>0$}", usize::from(inner.width))))];

    for row in &rows[shown.clone()] {
        if let RowKind::Quote(index) = row.kind {
            if let Some(source) = &body[index].source {
                lines.push(quote(canvas, source, &row.text, left, inner.width.into()));
            }
            continue;
        }
        let found = app.panes.query.as_ref().zip(row.statement()).and_then(|(query, index)| query.label(index));
        let number_role = if found.is_some() { Role::Match } else { Role::Muted };
        let mut line = Line::from(canvas.span(number_role, format!("{:>digits$}", row.line)));
        let is_among =
            |ids: &[InstructionId]| row.statement().is_some_and(|index| ids.contains(&InstructionId::new(index)));
        let link = match (is_among(&producers), is_among(&users)) {
            _ if row.statement() == app.panes.statement() => " ",
            (true, true) => BOTH_MARK,
            (true, false) => PRODUCER_MARK,
            (false, true) => USER_MARK,
            (false, false) => " ",
        };
        line.push_span(canvas.span(Role::Key, link));
        line.extend(marks(canvas, snapshot, row));
        let text = highlighted(canvas, snapshot, row);
        // A tag is left out rather than hide code, since the footer shows it too.
        let mut tag =
            tag(canvas, snapshot, row).filter(|tag| text.width().saturating_sub(left) + tag.width() <= text_width);
        // The label from a query takes the tag's place, and may cover up to half of the code.
        if let Some(label) = found {
            let label = canvas.span(Role::Match, format!(" {label:.0$}", (text_width / 2).saturating_sub(1)));
            if label.width() <= text_width {
                tag = Some(label);
            }
        }
        line.extend(fit(&text, left, text_width - tag.as_ref().map_or(0, Span::width)));
        line.extend(tag);
        if let Some(index) = row.statement() {
            line.extend(figures.row(canvas, index));
        }
        lines.push(line);
    }
    lines.push(figures.totals(canvas, app.panes.statement(), inner.width.into()));
    let spare = usize::from(inner.height).saturating_sub(lines.len());
    lines.extend(analysis.chains.iter().take(spare).map(|chain| describe(canvas, snapshot, chain, digits)));
    canvas.lines(inner, &lines);
    if shown.contains(&app.panes.cursor()) {
        canvas.highlight(row(inner, 1 + app.panes.cursor() - shown.start));
    }
}

/// A line of the source language, across the gutters so that it stands apart from the instructions.
fn quote(canvas: &Canvas, source: &SourceLine, text: &str, left: usize, width: usize) -> Line<'static> {
    let mut line = Line::from(canvas.span(Role::Muted, format!(" {}  ", source.own().brief())));
    line.extend(fit(
        &canvas.highlighter.code(canvas.theme, &source.own().file, text),
        left,
        width.saturating_sub(line.width()),
    ));
    line
}

/// Whether `chain` is what bounds the loop; several equally slow chains all do.
pub fn limits(prediction: &Prediction, chain: &Chain) -> bool {
    prediction.is_limited_by(Bottleneck::Dependency)
        && chain.cycles.ticks() == prediction.analysis.bounds.dependency.ticks()
}

/// The most severe diagnostic on the line of `row`.
pub fn diagnostic<'a>(snapshot: &'a Snapshot, row: &Row) -> Option<&'a Diagnostic> {
    let all = snapshot.source.kernel.diagnostics.iter();
    all.filter(|diagnostic| diagnostic.line == Some(row.line)).max_by_key(|diagnostic| diagnostic.severity)
}

pub fn severity_role(diagnostic: &Diagnostic) -> Role {
    if diagnostic.severity == Severity::Error { Role::Error } else { Role::Warning }
}

fn marks(canvas: &Canvas, snapshot: &Snapshot, row: &Row) -> [Span<'static>; 2] {
    let analysis = &snapshot.prediction.analysis;
    let has = |ids: &[InstructionId]| row.statement().is_some_and(|index| ids.contains(&InstructionId::new(index)));
    let is_critical = row.statement().is_some_and(|index| analysis.instructions[index].on_critical_path);
    let is_limiting = if snapshot.prediction.is_block() {
        is_critical
    } else {
        analysis.chains.iter().any(|chain| limits(&snapshot.prediction, chain) && has(&chain.slowest))
    };
    let chain = if is_limiting {
        canvas.span(Role::Limit, LIMITING_MARK)
    } else if analysis.chains.iter().any(|chain| has(&chain.instructions)) {
        canvas.span(Role::Chain, CHAIN_MARK)
    } else {
        " ".into()
    };
    let doubt = match diagnostic(snapshot, row) {
        Some(diagnostic) => canvas.span(severity_role(diagnostic), DIAGNOSTIC_MARK),
        None if is_guessed(snapshot, row) => canvas.span(Role::Warning, GUESS_MARK),
        None => " ".into(),
    };
    [chain, doubt]
}

fn is_guessed(snapshot: &Snapshot, row: &Row) -> bool {
    row.statement().is_some_and(|index| snapshot.prediction.costs[index].guess.is_some())
}

fn tag(canvas: &Canvas, snapshot: &Snapshot, row: &Row) -> Option<Span<'static>> {
    let (role, word) = match row.kind {
        _ if is_guessed(snapshot, row) => (Role::Warning, "guessed"),
        RowKind::Statement(index) => (Role::Muted, snapshot.prediction.treatment(InstructionId::new(index))?.name()),
        RowKind::OffPath | RowKind::Fold => (Role::Muted, "off path"),
        RowKind::Label | RowKind::Invocation | RowKind::Quote(_) | RowKind::Faulty | RowKind::Noise => return None,
    };
    Some(canvas.span(role, format!(" {word}")))
}

fn highlighted(canvas: &Canvas, snapshot: &Snapshot, row: &Row) -> Line<'static> {
    if matches!(row.kind, RowKind::OffPath | RowKind::Fold) {
        return canvas.span(Role::Muted, &row.text).into();
    }
    let role = |token| match token {
        Token::Mnemonic => Role::Mnemonic,
        Token::Register => Role::Register,
        Token::Number => Role::Number,
        Token::Label => Role::Label,
        Token::Directive => Role::Directive,
        Token::String => Role::String,
        Token::Comment => Role::Comment,
    };
    let tokens = tokens(snapshot.source.kernel.isa, &row.text);
    coloured(canvas.theme, &row.text, tokens.into_iter().map(|(range, token)| (range, role(token))))
}

fn describe(canvas: &Canvas, snapshot: &Snapshot, chain: &Chain, indent: usize) -> Line<'static> {
    let limiting = limits(&snapshot.prediction, chain);
    let (role, mark) = if limiting { (Role::Limit, LIMITING_MARK) } else { (Role::Chain, CHAIN_MARK) };
    let span = if chain.iterations > 1 { format!(" over {} iterations", chain.iterations) } else { String::new() };
    Line::from(vec![
        canvas.span(role, format!("{:indent$} {mark} {:.2}", "", chain.cycles)),
        canvas.span(Role::Text, format!(" through {}{span}", chain.through.join(", "))),
        canvas.span(Role::Muted, format!("  {}", name_lines(&snapshot.source.get().body, &chain.slowest))),
    ])
}
