//! Where we are, the headline, the levels, the bounds, and what to hold against them.

use ratatui::layout::Rect;
use ratatui::text::Line;
use unicode_width::UnicodeWidthStr;

use crate::analysis::Bottleneck;
use crate::diagnostic::Diagnostic;
use crate::input::Accuracy;
use crate::kernel::labelled;
use crate::prediction::Prediction;
use crate::report::change::change;
use crate::report::levels::{per_element, size};
use crate::report::percentage;
use crate::report::styled::{Styled, Tone};
use crate::tui::app::{App, Mode, StreamViewer};
use crate::tui::keymap::{Command, KeyContext, List};
use crate::tui::text::{bar, counted, expand_tabs, fit, wrap};
use crate::tui::theme::{Role, Theme};
use crate::tui::worker::{LoopRef, Snapshot};
use crate::units::{Cycles, Level};

/// From this width on, the headline spells its units out.
const WIDE: usize = 110;
/// The place, the headline and the figures. The header has a spare row for each so many rows of the screen, and one
/// more on a narrow screen.
const LEAST_ROWS: usize = 3;
const ROWS_PER_SPARE: u16 = 18;
const NARROW: usize = 72;
/// The bars of the bounds.
const SHORTEST_BAR: usize = 4;
const LONGEST_BAR: usize = 20;
/// The characters of a path that always show.
const LEAST_PATH_WIDTH: usize = 12;

/// `text` after `mark`, wrapped to `width`.
fn marked(theme: &Theme, width: usize, role: Role, mark: &str, text: &str) -> Vec<Line<'static>> {
    wrap(&theme.span(role, format!("{mark} {text}")).into(), width, 2)
}

fn error_lines<'a>(theme: &Theme, width: usize, errors: impl Iterator<Item = &'a Diagnostic>) -> Vec<Line<'static>> {
    let mut lines = Vec::new();
    for error in errors {
        lines.extend(marked(theme, width, Role::Error, "✗", &error.to_string()));
        lines.extend(error.excerpt.iter().map(|line| theme.span(Role::Text, expand_tabs(line)).into()));
    }
    lines
}

fn notes_key(app: &App) -> String {
    app.shell.keymap.key_for(KeyContext::Panes, Command::Open(List::Notes))
}

pub fn stream_lines(viewer: &StreamViewer, theme: &Theme, screen: Rect) -> Vec<Line<'static>> {
    let width = usize::from(screen.width.saturating_sub(2));
    let mut lines = vec![theme.span(Role::Strong, &viewer.title).into()];
    lines.extend(error_lines(theme, width, viewer.errors.iter().chain(&viewer.shell.theme.error)));
    lines.truncate(screen.height.into());
    lines
}

/// Why the newest version of a file is not the one on screen. They take at most half of `area`.
pub fn errors(app: &App, theme: &Theme, area: Rect) -> Vec<Line<'static>> {
    let width = usize::from(area.width.saturating_sub(2));
    // The editor shows its own error below, so that its text stays put.
    let edit_error = if matches!(app.mode(), Mode::Text(_)) { None } else { app.live.edit_error() };
    let errors = app.live.errors.iter().chain(edit_error).chain(&app.live.rules_error).chain(&app.shell.theme.error);
    let room = if app.live.snapshot().is_some() { area.height / 2 } else { area.height };
    shortened(app, theme, error_lines(theme, width, errors), room.into(), width)
}

/// With a loop on screen, their number depends only on the screen's height, so that the panes stay where they are.
pub fn lines(app: &App, theme: &Theme, screen: Rect) -> Vec<Line<'static>> {
    let width = usize::from(screen.width.saturating_sub(2));
    let Some(snapshot) = app.live.snapshot() else {
        let waiting = if app.live.errors.is_empty() { "Analysing…" } else { "Waiting for the file to change." };
        let mut lines = vec![theme.span(Role::Strong, &app.live.shown_file().name).into()];
        lines.extend(errors(app, theme, screen));
        lines.push(theme.span(Role::Muted, waiting).into());
        lines.truncate(screen.height.into());
        return lines;
    };

    let mut caveats = app.measurements.caveats(snapshot);
    caveats.extend(snapshot.prediction.caveats.iter().map(ToString::to_string));
    let mut notes: Vec<Line> =
        caveats.iter().flat_map(|caveat| marked(theme, width, Role::Warning, "!", caveat)).collect();
    for diagnostic in snapshot.source.kernel.diagnostics.iter().filter(|diagnostic| diagnostic.line.is_none()) {
        notes.extend(marked(theme, width, Role::Muted, "!", &diagnostic.message));
    }

    // The spare rows go to the first note, then to the rest of the figures and of the headline, then to other notes.
    let height = LEAST_ROWS + usize::from(screen.height / ROWS_PER_SPARE).max(1) + usize::from(width < NARROW);
    let mut spare = height - LEAST_ROWS - usize::from(!notes.is_empty());
    let mut figures = figures(theme, &snapshot.prediction, width);
    figures.truncate(1 + spare);
    spare -= figures.len() - 1;
    let headline = headline(app, theme, snapshot, width);

    let mut lines = vec![place(app, theme, snapshot, width)];
    if spare > 0 {
        let mut rows = wrap(&headline, width, 2).into_iter();
        lines.extend(rows.next());
        // The second row gets all the rest, and so ends in an ellipsis if that is too much.
        lines.extend(rows.reduce(|mut rest, row| {
            rest.extend(row.spans.into_iter().skip(1));
            rest
        }));
    } else {
        lines.push(headline);
    }
    lines.extend(figures);
    lines.extend(shortened(app, theme, notes, height - lines.len(), width));
    lines.resize(height, Line::default());
    lines
}

/// As many of `lines` as there is `room` for. If some are left out, the last says which key shows them.
fn shortened(app: &App, theme: &Theme, mut lines: Vec<Line<'static>>, room: usize, width: usize) -> Vec<Line<'static>> {
    if lines.len() <= room {
        return lines;
    }
    lines.truncate(room);
    if let Some(mut last) = lines.pop() {
        let more = theme.span(Role::Muted, format!(" ({}: more)", notes_key(app)));
        if last.width() + more.width() > width {
            last = fit(&last, 0, width.saturating_sub(more.width()));
        }
        lines.push(last + more);
    }
    lines
}

/// The last `count` characters of `text`, after an ellipsis if there are more.
fn last_characters(text: &str, count: usize) -> String {
    let cut = text.chars().count().saturating_sub(count);
    let end: String = text.chars().skip(cut).collect();
    if cut > 0 { format!("…{end}") } else { end }
}

/// The file, the loop and the CPU. A long path and a long function give way to the rest.
fn place(app: &App, theme: &Theme, snapshot: &Snapshot, width: usize) -> Line<'static> {
    let source = snapshot.source.get();
    let model = &snapshot.model;
    let mut right = Line::default();
    let diagnostics = snapshot.source.kernel.diagnostics.len() + snapshot.model_warnings.len();
    if diagnostics > 0 {
        let key = notes_key(app);
        right.push_span(theme.span(Role::Warning, format!("  {} ({key})", counted(diagnostics, "diagnostic"))));
    }
    right.push_span(theme.span(Role::Strong, format!("  {}", model.arch)));
    if app.live.has_edits() {
        right.push_span(theme.span(Role::Warning, " edited"));
    }

    let mut position = Line::default();
    if app.live.files().len() > 1 {
        position.push_span(theme.span(Role::Muted, format!(" ({}/{})", snapshot.file.0 + 1, app.live.files().len())));
    }
    position.extend([
        theme.span(Role::Label, format!("  {}", last_characters(&labelled(source.name(), source.role), width / 4))),
        theme.span(Role::Muted, if snapshot.is_detour { String::new() } else { ordinal(app, &snapshot.source) }),
    ]);
    position.extend(source.share.map(|share| theme.span(Role::Strong, format!(" {}", percentage(share)))));

    let path = &app.live.files()[snapshot.file.0].name;
    let path_width = path.chars().count().min((width / 4).max(LEAST_PATH_WIDTH));
    let function_width = source.function.as_ref().map_or(0, |name| (2 + name.chars().count()).min(width / 6));
    let shared = width.saturating_sub(position.width() + right.width());
    let room = Room {
        spare: shared.saturating_sub(path_width + function_width),
        most: shared.saturating_sub(path_width.min(LEAST_PATH_WIDTH + 1)),
    };
    right.extend(about_model(theme, snapshot, width, room));
    // The ellipsis takes a column too.
    let for_path = width.saturating_sub(position.width() + right.width() + function_width + 1);
    let name = last_characters(path, path_width.min(for_path.max(LEAST_PATH_WIDTH)));
    let mut left = Line::from(theme.span(Role::Strong, name));
    left.extend(position);
    let room = width.saturating_sub(right.width()).max(left.width().min(width / 3 * 2));
    left.extend(source.function.iter().map(|function| theme.span(Role::Text, format!("  {function}"))));
    let mut line = fit(&left, 0, room);
    line.extend(right);
    line
}

/// The columns that the words about the model may take.
struct Room {
    /// Beside the path and the function.
    spare: usize,
    /// If those give way.
    most: usize,
}

/// What follows the model's name: how it was chosen, where its figures come from, and its measured error.
///
/// The parts shrink or go until they fit in `room`. The error always stays, and so does a warning that the figures are
/// another core's.
fn about_model(theme: &Theme, snapshot: &Snapshot, width: usize, room: Room) -> Line<'static> {
    let model = &snapshot.model;
    let reason = snapshot.chosen.reason.as_ref().map(|reason| format!(" ({reason})")).unwrap_or_default();
    let least_width = if reason.is_empty() { 100 } else { 120 };
    let described = if width >= least_width { format!(" {}{reason}", model.description) } else { reason.clone() };
    let second_hand = model.trust.as_ref().filter(|trust| trust.is_second_hand());
    let trust_role = if second_hand.is_some() { Role::Warning } else { Role::Muted };
    let trust = model.trust.as_ref().map(|trust| format!(", {trust}")).unwrap_or_default();
    let warning = if second_hand.is_some() { trust.as_str() } else { "" };
    let brief_warning = second_hand.map(|trust| format!(", {}", trust.brief())).unwrap_or_default();
    let accuracy = Accuracy::of(model);
    // Each level has an error of its own.
    let errors = if snapshot.prediction.placement.level == Level::L1 {
        [accuracy.to_string(), accuracy.brief()]
    } else {
        [snapshot.report().accuracy(), snapshot.report().brief_accuracy()]
    };
    let [error, brief_error] = errors.map(|error| format!(", {error}"));
    let versions = [
        (described.as_str(), trust.as_str(), &error, room.spare),
        (&reason, warning, &error, room.spare),
        (&reason, warning, &brief_error, room.most),
        ("", warning, &brief_error, room.spare),
        ("", &brief_warning, &brief_error, room.most),
    ];
    let mut line = Line::default();
    for (about, trust, error, room) in versions {
        let spans = [theme.span(Role::Muted, about), theme.span(trust_role, trust), theme.span(Role::Muted, error)];
        line = Line::from(spans.to_vec());
        if line.width() <= room {
            break;
        }
    }
    line
}

/// Which of the file's loops this is.
fn ordinal(app: &App, source: &LoopRef) -> String {
    if source.kernel.part.is_none() {
        return format!(" ({}/{})", source.index + 1, source.kernel.loops.len());
    }
    let Some(catalogue) = &app.live.catalogue else { return String::new() };
    let number = catalogue.index_of(source).map_or("…".into(), |index| (index + 1).to_string());
    format!(" ({number}/{})", catalogue.count())
}

fn headline(app: &App, theme: &Theme, snapshot: &Snapshot, width: usize) -> Line<'static> {
    let prediction = &snapshot.prediction;
    let role = if app.is_stale() { Role::StaleHeadline } else { Role::Headline };
    let mut line = Line::from(theme.span(role, format!(" {:.2} {} ", prediction.cycles(), prediction.unit())));
    line.extend(prediction.latency().map(|latency| theme.span(role, format!(" latency {latency:.2} "))));
    if app.is_stale() {
        line.push_span(theme.span(Role::Error, " stale"));
    }
    let unit = if width >= WIDE { "cy/element" } else { "cy/el" };
    if let Some(cycles) = prediction.cycles_per_element() {
        line.push_span(theme.span(Role::Strong, format!(" {} {unit}", per_element(cycles))));
        if let Some(given) = prediction.elements()
            && Some(given) != prediction.footprint.work.elements
        {
            line.push_span(theme.span(Role::Muted, format!(" ({given} given)")));
        }
    } else if !prediction.is_block() {
        line.push_span(theme.span(Role::Muted, format!(" ? {unit}")));
    }
    if !app.is_stale()
        && let Some(before) = &app.live.baseline
    {
        line.extend(theme.line(&Styled::new(Tone::Plain, " ").join(change(&before.prediction, prediction))));
    }
    line.extend(prediction.placement.bytes.map(|bytes| theme.span(Role::Text, format!(" at {}", size(bytes)))));
    if !prediction.missing_extensions().is_empty() {
        line.push_span(theme.span(Role::Error, " cannot run on this CPU"));
    } else if prediction.guesses() > 0 {
        line.push_span(theme.span(Role::Warning, format!(" {} guessed", counted(prediction.guesses(), "form"))));
    }
    if let Some((measurement, other_level)) = app.measurements.beside_headline(snapshot) {
        let (role, mark) = if measurement.is_trusted() { (Role::Strong, "") } else { (Role::Warning, "?") };
        let mut text = format!("  measured {:.2}{mark} {}", measurement.cycles.median, prediction.unit());
        text.extend(measurement.latency.map(|latency| format!(", latency {:.2}{mark}", latency.median)));
        text.extend(other_level.map(|level| format!(" in {level}")));
        line.push_span(theme.span(role, text));
    }
    line.extend(app.jobs.current().map(|title| theme.span(Role::Muted, format!(" {title}…"))));
    let gap = "  ";
    // The cause gives up its details if that saves a row for the code.
    let room = width.saturating_sub(line.width() + gap.len());
    let (full, brief) = (prediction.cause.to_string(), prediction.cause.briefly());
    let cause = if full.width() > room && brief.width() <= room { brief } else { full };
    line + theme.span(Role::Text, format!("{gap}{cause}"))
}

/// The levels and the bounds share a row. To fit it they give up the bars, then a digit, and only then take two rows.
fn figures(theme: &Theme, prediction: &Prediction, width: usize) -> Vec<Line<'static>> {
    let row = |wording, bar_length| {
        let mut line = levels(theme, prediction, wording);
        line.push_span(theme.span(Role::Border, if wording == Wording::Full { " │  " } else { "│ " }));
        line.extend(bounds(theme, prediction, wording, bar_length));
        line
    };
    // Each bar follows a space.
    let bar_length = (width.saturating_sub(row(Wording::Full, 0).width()) / 3).saturating_sub(1).min(LONGEST_BAR);
    let bar_length = if bar_length < SHORTEST_BAR { 0 } else { bar_length };
    for line in [row(Wording::Full, bar_length), row(Wording::Brief, 0)] {
        if line.width() <= width {
            return vec![line];
        }
    }
    vec![levels(theme, prediction, Wording::Brief), bounds(theme, prediction, Wording::Brief, 0)]
}

#[derive(Clone, Copy, PartialEq)]
enum Wording {
    Full,
    Brief,
}

impl Wording {
    /// A brief figure has three digits.
    fn cycles(self, cycles: Cycles) -> String {
        match (self, cycles.0) {
            (Self::Brief, 99.95..) => format!("{cycles:.0}"),
            (Self::Brief, 9.995..) => format!("{cycles:.1}"),
            _ => format!("{cycles:.2}"),
        }
    }
}

/// The brackets take the place of spaces, so that nothing moves when another level is chosen.
fn levels(theme: &Theme, prediction: &Prediction, wording: Wording) -> Line<'static> {
    let mut line = Line::default();
    for figure in &prediction.memory.levels {
        let name = if (figure.level, wording) == (Level::Memory, Wording::Brief) { "mem" } else { figure.level.name() };
        let cycles = wording.cycles(figure.cycles);
        if figure.level == prediction.placement.level {
            let role = if prediction.waits_for_data() { Role::Limit } else { Role::Strong };
            line.push_span(theme.span(role, format!("[{name} {cycles}]")));
        } else {
            line.extend([theme.span(Role::Muted, format!(" {name} ")), theme.span(Role::Text, format!("{cycles} "))]);
        }
    }
    line
}

fn bounds(theme: &Theme, prediction: &Prediction, wording: Wording, bar_length: usize) -> Line<'static> {
    let bounds = prediction.analysis.bounds;
    let gap = if wording == Wording::Full { "   " } else { "  " };
    let mut line = Line::default();
    for (bound, name) in
        [(Bottleneck::Ports, "ports"), (Bottleneck::FrontEnd, "front end"), (Bottleneck::Dependency, "chain")]
    {
        let (mut name, mut cycles, mut whole) = (name, bounds.get(bound), prediction.cycles());
        let limits = prediction.is_limited_by(bound);
        // A block has no chain. Its critical path is what bounds its latency.
        if let (Bottleneck::Dependency, Some(latency)) = (bound, prediction.latency()) {
            (name, cycles, whole) = ("critical path", prediction.analysis.critical_path, latency);
        }
        line.extend([
            theme.span(Role::Text, if line.spans.is_empty() { "" } else { gap }),
            theme.span(if limits { Role::Limit } else { Role::Muted }, name),
            theme.span(if limits { Role::Limit } else { Role::Text }, format!(" {}", wording.cycles(cycles))),
        ]);
        if bar_length > 0 {
            let filled = bar(cycles.0 / whole.0.max(f64::MIN_POSITIVE), bar_length);
            let track = "·".repeat(bar_length - filled.chars().count());
            line.push_span(theme.span(if limits { Role::Limit } else { Role::Bar }, format!(" {filled}")));
            line.push_span(theme.span(Role::Border, track));
        }
    }
    line
}
