//! What is special about the line under the cursor, and the keys.

use ratatui::layout::Rect;
use ratatui::text::Line;

use super::source::{PRODUCER_MARK, USER_MARK, diagnostic, limits, severity_role};
use super::{Canvas, row};
use crate::report::abridged;
use crate::tui::app::{App, Dialog, Mode, Pager, Pane, Target};
use crate::tui::keymap::{
    Command, FieldCommand, GeneralCommand, KeyContext, List, LoopCommand, ModelCommand, Movement, PageCommand,
    PaneCommand, ShellCommand, TextCommand, view_commands,
};
use crate::tui::rows::RowKind;
use crate::tui::theme::Role;
use crate::tui::views::advice;
use crate::units::InstructionId;

pub const HEIGHT: u16 = 2;
/// Between two hints.
const GAP: usize = 2;
/// No more of an instruction's producers or users are named.
const MOST_LINKS: usize = 4;
const ADVICE: Command = Command::Show(&advice::VIEW);

pub fn draw(canvas: &mut Canvas, app: &App, area: Rect) {
    let status = editor_status(canvas, app).or_else(|| status(canvas, app));
    let best = best_advice(canvas, app);
    let pages = app.view().map(|open| &open.pages);
    let prediction = app.live.snapshot().map(|snapshot| &snapshot.prediction);
    let has_arrays = prediction.is_some_and(|prediction| !prediction.footprint.arrays.is_empty());
    let has_levels = prediction.is_some_and(|prediction| prediction.memory.levels.len() > 1);
    let has_elements = prediction.is_some_and(|prediction| prediction.elements().is_some());
    let applies = |command| match command {
        Command::Open(List::Files) => app.live.files().len() > 1,
        Command::Model(ModelCommand::DropEdits | ModelCommand::Save) => app.live.has_edits(),
        Command::Loop(LoopCommand::NextLevel) => has_arrays && has_levels,
        Command::Loop(LoopCommand::SetElements) => has_arrays && !has_elements,
        Command::Loop(LoopCommand::Measure) if app.shows_advice() => true,
        Command::Loop(LoopCommand::Measure | LoopCommand::SetSize) if pages.is_some() => app.shows_memory(),
        Command::Loop(LoopCommand::WriteRewrite) => app.rewrites().is_in_view(),
        _ => true,
    };
    let rest = draw_lines(canvas, status, best, pages, &pressing(canvas, app), applies, area);
    if canvas.context == KeyContext::Prompt
        && let Some(query) = &app.panes.query
    {
        let role = if query.error.is_some() { Role::Warning } else { Role::Text };
        canvas.line(rest, &canvas.span(role, query.summary()).into());
    }
}

pub fn draw_for_stream(canvas: &mut Canvas, pages: &Pager, area: Rect) {
    let status = pages.row().map(|row| canvas.theme.line(&row.remark));
    draw_lines(canvas, status, None, Some(pages), &[], |_| true, area);
}

/// Draws the status, unless there is a notice, and the hints for the commands that apply. Returns the room after them.
fn draw_lines(
    canvas: &mut Canvas,
    status: Option<Line>,
    advice: Option<Line<'static>>,
    pages: Option<&Pager>,
    pressing: &[Command],
    applies: impl Fn(Command) -> bool,
    area: Rect,
) -> Rect {
    let notice = canvas.shell.notice.as_ref().map(|notice| canvas.span(Role::Warning, notice).into());
    canvas.line(row(area, 0), &notice.or(status).unwrap_or_default());

    let row_has_target = pages.and_then(Pager::row).is_some_and(|row| row.choice.is_some() || row.leads_to.is_some());
    let is_useful = |command| match command {
        Command::Show(_) if command == ADVICE => advice.is_none(),
        Command::General(GeneralCommand::Choose) => canvas.context == KeyContext::Picker || row_has_target,
        Command::General(GeneralCommand::Sort) => {
            matches!(&canvas.shell.dialog, Some(Dialog::List(open)) if open.list == List::Loops)
        }
        Command::Page(_) => pages.is_some_and(|pages| pages.all.len() > 1),
        _ => applies(command),
    };
    let room = usize::from(area.width).saturating_sub(advice.as_ref().map_or(0, |line| line.width() + GAP));
    let commands = hinted(canvas, room, pressing, is_useful);
    let mut hints: Vec<_> = advice.into_iter().map(|line| (ADVICE, line)).collect();
    hints.extend(commands.into_iter().map(|command| (command, hint(canvas, command))));
    let mut bar = row(area, 1);
    for (command, hint) in hints {
        let place = Rect { width: bar.width.min((hint.width() + GAP) as u16), ..bar };
        canvas.line(place, &hint);
        canvas.targets.push((place, Target::Key(command)));
        bar = Rect { x: place.right(), width: bar.width - place.width, ..bar };
    }
    bar
}

/// The commands that the focused pane and the loop on screen call for, which come before all others in the key bar.
fn pressing(canvas: &Canvas, app: &App) -> Vec<Command> {
    let (KeyContext::Panes, Some(snapshot)) = (canvas.context, app.live.snapshot()) else { return Vec::new() };
    let mut commands = vec![Command::Model(ModelCommand::Save)];
    if app.live.has_edits() {
        commands.push(Command::Model(ModelCommand::Undo));
    }
    match app.panes.focus {
        Pane::Source => {}
        Pane::Ports => commands.push(Command::Model(ModelCommand::PickPorts)),
        Pane::Model => commands
            .extend([ModelCommand::EditLatency, ModelCommand::EditPorts, ModelCommand::EditModel].map(Command::Model)),
        Pane::Bytecode => commands.push(Command::Pane(PaneCommand::ToggleListing)),
    }
    if snapshot.listed.loops.len() > 1 || snapshot.listed.part.is_some() {
        commands.push(Command::Open(List::Loops));
    }
    if app.panes.statement().is_some_and(|index| snapshot.prediction.costs[index].guess.is_some()) {
        commands.push(Command::Model(ModelCommand::EditModel));
    }
    if !canvas.shows_model || app.panes.focus != Pane::Source {
        commands.push(Command::Pane(PaneCommand::NextPane));
    }
    commands
}

fn best_advice(canvas: &Canvas, app: &App) -> Option<Line<'static>> {
    if canvas.context != KeyContext::Panes {
        return None;
    }
    let snapshot = app.live.snapshot()?;
    let best = snapshot.advice_so_far()?.advice.first()?;
    let cycles = snapshot.prediction.cycles();
    let (role, gain) = if best.has_new_loop() {
        (Role::Better, format!(": {cycles:.2} → {:.2} cy/it", best.cycles_after))
    } else {
        (Role::Warning, String::new())
    };
    let key = canvas.span(Role::Key, canvas.key_for(KeyContext::Panes, ADVICE));
    // On a narrow screen, a long title would crowd out the other keys.
    let is_long = best.title.len() > usize::from(canvas.buffer.area.width) / 5;
    let title = if is_long { ADVICE.label() } else { best.title.as_str() };
    Some(Line::from(vec![key, canvas.span(role, format!(" {title}{gain}"))]))
}

/// What the editor has to say, most urgent first.
fn editor_status(canvas: &Canvas, app: &App) -> Option<Line<'static>> {
    if let (Mode::Text(_), Some(error)) = (app.mode(), app.live.edit_error()) {
        return Some(canvas.span(Role::Error, format!("✗ {error}")).into());
    }
    let cause = app.documents.journal_failure()?;
    let warning = format!("Save soon: no recovery copy can be written ({cause}).");
    if app.live.has_edits() { Some(canvas.span(Role::Warning, warning).into()) } else { None }
}

/// What is special about the row under the cursor.
fn status(canvas: &Canvas, app: &App) -> Option<Line<'static>> {
    if let Some(open) = app.view() {
        return Some(canvas.theme.line(&open.pages.row()?.remark));
    }
    let snapshot = app.live.snapshot()?;
    let row = app.panes.row()?;
    let prediction = &snapshot.prediction;
    let analysis = &snapshot.prediction.analysis;
    let mut facts: Vec<(Role, String)> = Vec::new();

    facts.extend(diagnostic(snapshot, row).map(|found| (severity_role(found), found.message.clone())));
    match row.kind {
        RowKind::Statement(index) => {
            if let Some(query) = &app.panes.query {
                for hit in query.hits.iter().filter(|hit| hit.instruction == index) {
                    for (name, _, value) in &hit.bindings {
                        facts.push((Role::Match, format!("{name} = {value}")));
                    }
                }
            }
            if facts.is_empty()
                && let Some(why) = &prediction.costs[index].guess
            {
                facts.push((Role::Warning, format!("guessed: {why}")));
            }
            let id = InstructionId::new(index);
            if let Some(chain) = analysis.chains.iter().find(|chain| chain.instructions.contains(&id)) {
                let limiting = limits(prediction, chain) && chain.slowest.contains(&id);
                let (role, which) = if limiting { (Role::Limit, "the limiting") } else { (Role::Chain, "a") };
                let through = chain.through.join(", ");
                facts.push((role, format!("on {which} chain of {:.2} cycles through {through}", chain.cycles)));
            }
            facts.extend(prediction.treatment(id).map(|how| (Role::Text, how.name().into())));
            if analysis.instructions[index].on_critical_path {
                facts.push((Role::Text, "on the critical path".into()));
            }
            let body = &snapshot.source.get().body;
            let links = [
                (PRODUCER_MARK, "reads", snapshot.links.producers(id)),
                (USER_MARK, "feeds", snapshot.links.users(id)),
            ];
            for (mark, verb, others) in links.iter().filter(|(.., others)| !others.is_empty()) {
                let lines = others
                    .iter()
                    .map(|&other| if other == id { "itself".into() } else { body[other].line.to_string() });
                facts.push((Role::Key, format!("{mark} {verb} {}", abridged(lines, MOST_LINKS))));
            }
            let statement = &body[index];
            let file = &app.live.shown_file().name;
            let elsewhere =
                statement.origin.iter().filter(|origin| origin.line != statement.line || *origin.file != **file);
            let positions = elsewhere.chain(statement.source.iter().map(|source| &source.position));
            facts.extend(positions.map(|position| (Role::Muted, format!("from {position}"))));
            for invocation in statement.invocation.iter().flat_map(|inner| inner.outwards()) {
                if invocation.line != statement.line {
                    facts.push((Role::Muted, format!("invoked on line {}", invocation.line)));
                }
            }
        }
        RowKind::OffPath | RowKind::Fold => facts.push((Role::Text, "off the assumed path, so not counted".into())),
        RowKind::Label | RowKind::Invocation | RowKind::Quote(_) | RowKind::Faulty | RowKind::Noise => {}
    }
    let mut line = Line::from(canvas.span(Role::Muted, format!("line {}", row.line)));
    for (index, (role, fact)) in facts.into_iter().enumerate() {
        line.extend([canvas.span(Role::Muted, if index == 0 { ": " } else { "; " }), canvas.span(role, fact)]);
    }
    Some(line)
}

fn hint(canvas: &Canvas, command: Command) -> Line<'static> {
    let key = canvas.key_for(canvas.context, command);
    let label = format!(" {}", command.label());
    Line::from(vec![canvas.span(Role::Key, key), canvas.span(Role::Muted, label)])
}

/// The commands that are worth a hint in `context`, most useful first, and then the ways out, which always get one.
fn candidates(context: KeyContext) -> (Vec<Command>, Vec<Command>) {
    use Command::{Field, General, Loop, Model, Move, Open, Page, Pane, Shell, Text};
    use GeneralCommand::{Accept, Back, Choose, Copy, Quit, Reload};
    use ModelCommand::{DropEdits, EditLatency, EditModel, OpenExternally, Redo, Save, TogglePort, Undo};
    use Movement::{Down, Left, Right, Up};
    use PaneCommand::{NextInChain, NextPane, ToggleFolding, ToggleListing, Zoom};
    let help = Shell(ShellCommand::Help);
    let back = General(Back);
    let quit = General(Quit);
    let next_page = Page(PageCommand::NextPage);
    match context {
        KeyContext::Panes => {
            let mut offered = vec![Model(Save), Loop(LoopCommand::NextLevel), Loop(LoopCommand::SetElements)];
            offered.extend([Open(List::Forms), Model(EditLatency), Open(List::Cpus), Open(List::Loops)]);
            offered.extend([Open(List::Commands), Model(EditModel), Open(List::Files)]);
            offered.extend(view_commands());
            offered.extend([Pane(NextPane), Loop(LoopCommand::Measure), Model(DropEdits), Pane(Zoom)]);
            offered.extend([Pane(ToggleListing), Pane(ToggleFolding), Pane(NextInChain), Loop(LoopCommand::Query)]);
            offered.extend([Open(List::Notes), General(Copy), Shell(ShellCommand::ToggleMouse)]);
            (offered, vec![help, quit])
        }
        KeyContext::View => {
            let mut offered = vec![Loop(LoopCommand::WriteRewrite), General(Choose), next_page];
            offered.extend([LoopCommand::Measure, LoopCommand::NextLevel, LoopCommand::SetSize].map(Loop));
            offered.extend([List::Cpus, List::Loops, List::Files].map(Open));
            (offered, vec![back, help, quit])
        }
        KeyContext::Stream => {
            (vec![General(Choose), next_page, General(Copy), General(Reload), Open(List::Commands)], vec![help, quit])
        }
        KeyContext::Picker => (vec![General(Choose), General(GeneralCommand::Sort), Move(Down), Move(Up)], vec![back]),
        KeyContext::QuickEdit => {
            (vec![Field(FieldCommand::Keep), Field(FieldCommand::OtherField)], vec![Field(FieldCommand::Revert)])
        }
        KeyContext::Text => (
            vec![
                Model(Save),
                Model(Undo),
                Text(TextCommand::Find),
                Open(List::Forms),
                Model(Redo),
                Model(OpenExternally),
            ],
            vec![help, back],
        ),
        KeyContext::Ports => (vec![Model(TogglePort), Move(Left), Move(Right), Model(Undo), Model(Save)], vec![back]),
        KeyContext::Prompt => (vec![General(Accept)], vec![back]),
        KeyContext::Question => (Vec::new(), vec![back]),
        KeyContext::Help => (vec![Move(Down), Move(Up)], vec![back]),
    }
}

/// As many of the useful commands as fit in `width`, and the ways out.
fn hinted(canvas: &Canvas, width: usize, pressing: &[Command], is_useful: impl Fn(Command) -> bool) -> Vec<Command> {
    let (offered, mut ways_out) = candidates(canvas.context);
    let has_key = |command: Command| !canvas.key_for(canvas.context, command).is_empty();
    ways_out.retain(|&command| has_key(command));
    let mut used: usize = ways_out.iter().map(|&command| hint(canvas, command).width() + GAP).sum();
    let mut commands = Vec::new();
    for &command in pressing.iter().chain(&offered) {
        if !is_useful(command) || !has_key(command) || commands.contains(&command) {
            continue;
        }
        used += hint(canvas, command).width() + GAP;
        if used > width + GAP {
            break;
        }
        commands.push(command);
    }
    commands.extend(ways_out);
    commands
}
