//! Where we are, the headline, the bounds, and what to hold against them.

use ratatui::layout::Rect;
use ratatui::text::Line;

use crate::analysis::{Analysis, Bottleneck};
use crate::tui::app::App;
use crate::tui::keymap::{Command, Mode};
use crate::tui::text::{bar, counted, expand_tabs, fit, wrap};
use crate::tui::theme::{Role, Theme};
use crate::tui::worker::{LoopRef, Snapshot};

/// Changes below this do not show in two decimals.
const UNCHANGED: f64 = 0.005;
/// What the three bounds take without their bars.
const BOUND_LABELS_WIDTH: usize = 50;

pub fn lines(app: &App, theme: &Theme, screen: Rect) -> Vec<Line<'static>> {
    let width = usize::from(screen.width.saturating_sub(2));
    let marked = |role, mark: &str, text: &str| wrap(&theme.span(role, format!("{mark} {text}")).into(), width, 2);
    // The editor shows its own error below, so that its text stays put.
    let edit_error = app.edit_error().filter(|_| app.editor.open.is_none());
    let errors =
        app.errors.iter().chain(edit_error).chain(&app.rules_error).chain(&app.theme.error).flat_map(|error| {
            let excerpt = error.excerpt.iter().map(|line| theme.span(Role::Text, expand_tabs(line)).into());
            marked(Role::Error, "✗", &error.to_string()).into_iter().chain(excerpt)
        });
    let Some(snapshot) = &app.snapshot else {
        let waiting = if app.errors.is_empty() { "Analysing…" } else { "Waiting for the file to change." };
        let name = theme.span(Role::Strong, &app.files[app.file()].name).into();
        let waiting = (!app.shows_stream()).then(|| theme.span(Role::Muted, waiting).into());
        let lines = std::iter::once(name).chain(errors).chain(waiting);
        return lines.take(screen.height.into()).collect();
    };
    let mut lines = vec![place(app, theme, snapshot, width)];
    lines.extend(wrap(&headline(app, theme, snapshot), width, 2).into_iter().take(2));
    lines.push(bounds(theme, &snapshot.prediction.analysis, width));

    let mut caveats = app.measurement_caveats();
    caveats.extend(snapshot.prediction.caveats.iter().map(ToString::to_string));
    let caveats = caveats.iter().flat_map(|caveat| marked(Role::Warning, "!", caveat));
    let of_the_file = snapshot.source.kernel.diagnostics.iter().filter(|diagnostic| diagnostic.line.is_none());
    let of_the_file = of_the_file.flat_map(|diagnostic| marked(Role::Muted, "!", &diagnostic.message));
    let mut notes: Vec<Line> = errors.chain(caveats).chain(of_the_file).collect();
    let key = Mode::Panes.key_for(Command::Notes);
    let room =
        usize::from(screen.height / 12).max(1) + app.errors.iter().map(|error| 1 + error.excerpt.len()).sum::<usize>();
    if notes.len() > room {
        notes.truncate(room);
        let more = theme.span(Role::Muted, format!(" ({key}: more)"));
        let mut last = notes.pop().unwrap_or_default();
        if last.width() + more.width() > width {
            last = fit(&last, 0, width.saturating_sub(more.width()));
        }
        notes.push(last + more);
    }
    lines.extend(notes);
    lines
}

/// The file, the loop and the CPU. A long path and a long function give way to the rest.
fn place(app: &App, theme: &Theme, snapshot: &Snapshot, width: usize) -> Line<'static> {
    let (source, model) = (snapshot.source.get(), &snapshot.model);
    let mut right = Line::default();
    let diagnostics = snapshot.source.kernel.diagnostics.len() + snapshot.model_warnings.len();
    if diagnostics > 0 {
        let key = Mode::Panes.key_for(Command::Notes);
        right.push_span(theme.span(Role::Warning, format!("  {} ({key})", counted(diagnostics, "diagnostic"))));
    }
    right.push_span(theme.span(Role::Strong, format!("  {}", model.arch)));
    right.extend(app.has_edits().then(|| theme.span(Role::Warning, " edited")));
    let about = match &snapshot.chosen.reason {
        Some(reason) if width >= 120 => format!(" {} ({reason})", model.description),
        Some(reason) => format!(" ({reason})"),
        None if width >= 100 => format!(" {}", model.description),
        None => String::new(),
    };
    right.push_span(theme.span(Role::Muted, about));
    right.extend(model.trust.as_ref().map(|trust| {
        theme.span(if trust.is_second_hand() { Role::Warning } else { Role::Muted }, format!(", {trust}"))
    }));

    let name: Vec<char> = app.files[snapshot.file].name.chars().collect();
    let cut = name.len().saturating_sub((width / 4).max(12));
    let name: String = (cut > 0).then_some(&'…').into_iter().chain(&name[cut..]).collect();
    let mut left = Line::from(theme.span(Role::Strong, name));
    if app.files.len() > 1 {
        left.push_span(theme.span(Role::Muted, format!(" ({}/{})", snapshot.file + 1, app.files.len())));
    }
    left.extend([
        theme.span(Role::Label, format!("  {}", source.label)),
        theme.span(Role::Muted, ordinal(app, &snapshot.source)),
    ]);
    let room = width.saturating_sub(right.width()).max(left.width());
    left.extend(source.function.iter().map(|function| theme.span(Role::Text, format!("  {function}"))));
    let mut line = fit(&left, 0, room);
    line.extend(right);
    line
}

/// Which of the file's loops this is.
fn ordinal(app: &App, source: &LoopRef) -> String {
    if source.kernel.part.is_none() {
        return format!(" ({}/{})", source.index + 1, source.kernel.loops.len());
    }
    let Some(catalogue) = &app.catalogue else { return String::new() };
    let number = catalogue.index_of(source).map_or("…".into(), |index| (index + 1).to_string());
    format!(" ({number}/{})", catalogue.count())
}

fn headline(app: &App, theme: &Theme, snapshot: &Snapshot) -> Line<'static> {
    let (prediction, cycles) = (&snapshot.prediction, snapshot.prediction.analysis.cycles);
    let role = if app.is_stale() { Role::StaleHeadline } else { Role::Headline };
    let mut line = Line::from(theme.span(role, format!(" {cycles:.2} cy/it ")));
    line.extend(app.is_stale().then(|| theme.span(Role::Error, " stale")));
    line.extend(app.baseline.filter(|_| !app.is_stale()).map(|before| match (cycles - before).0 {
        change if change >= UNCHANGED => theme.span(Role::Worse, format!(" ▲ {change:+.2} (was {before:.2})")),
        change if change <= -UNCHANGED => theme.span(Role::Better, format!(" ▼ {change:+.2} (was {before:.2})")),
        _ => theme.span(Role::Muted, " (unchanged)"),
    }));
    if !prediction.missing_extensions().is_empty() {
        line.push_span(theme.span(Role::Error, " cannot run on this CPU"));
    } else if prediction.guesses() > 0 {
        line.push_span(theme.span(Role::Warning, format!(" {} guessed", counted(prediction.guesses(), "form"))));
    }
    if let Some(Ok(measurement)) = app.measurement() {
        let (role, mark) = if measurement.is_trusted() { (Role::Strong, "") } else { (Role::Warning, "?") };
        line.push_span(theme.span(role, format!(" measured {:.2}{mark}", measurement.cycles.median)));
    }
    line.extend(app.jobs.current().map(|title| theme.span(Role::Muted, format!(" {title}…"))));
    let gap = if line.spans.len() > 1 { "  " } else { " " };
    line + theme.span(Role::Text, format!("{gap}{}", prediction.cause))
}

fn bounds(theme: &Theme, analysis: &Analysis, width: usize) -> Line<'static> {
    let length = (width.saturating_sub(BOUND_LABELS_WIDTH) / 3).min(20);
    let mut line = Line::default();
    for (bound, name) in
        [(Bottleneck::Ports, "ports"), (Bottleneck::FrontEnd, "front end"), (Bottleneck::Dependency, "chain")]
    {
        let cycles = analysis.bounds.get(bound);
        let limits = analysis.bounds.largest().any(|largest| largest == bound);
        let filled = bar(cycles.0 / analysis.cycles.0.max(UNCHANGED), length);
        let track = "·".repeat(length - filled.chars().count());
        line.extend([
            theme.span(Role::Text, if line.spans.is_empty() { "" } else { "   " }),
            theme.span(if limits { Role::Limit } else { Role::Muted }, name),
            theme.span(if limits { Role::Limit } else { Role::Text }, format!(" {cycles:.2} ")),
            theme.span(if limits { Role::Limit } else { Role::Bar }, filled),
            theme.span(Role::Border, track),
        ]);
    }
    line
}
