//! What is special about the line under the cursor, and the keys.

use ratatui::layout::Rect;
use ratatui::text::Line;

use super::source::{diagnostic, limits, severity_role};
use super::{Canvas, row};
use crate::tui::app::Target;
use crate::tui::keymap::{Command, Mode, view_commands};
use crate::tui::rows::RowKind;
use crate::tui::theme::Role;
use crate::tui::views::advice;
use crate::units::InstructionId;

pub const HEIGHT: u16 = 2;
/// Between two hints.
const GAP: usize = 2;
const ADVICE: Command = Command::Show(&advice::VIEW);

pub fn draw(canvas: &mut Canvas, area: Rect) {
    let status =
        canvas.app.notice.map_or_else(|| status(canvas), |notice| Some(canvas.span(Role::Warning, notice).into()));
    canvas.line(row(area, 0), &status.unwrap_or_default());
    let mut bar = row(area, 1);
    let best = best_advice(canvas).map(|line| (ADVICE, line));
    let room = usize::from(area.width).saturating_sub(best.as_ref().map_or(0, |(_, line)| line.width() + GAP));
    let keys = keys(canvas, room, best.is_some()).into_iter().map(|command| (command, hint(canvas, command)));
    for (command, hint) in best.into_iter().chain(keys).collect::<Vec<_>>() {
        let place = Rect { width: bar.width.min((hint.width() + GAP) as u16), ..bar };
        canvas.line(place, &hint);
        canvas.targets.push((place, Target::Key(command)));
        (bar.x, bar.width) = (place.right(), bar.width - place.width);
    }
    if let Some((Mode::Prompt, query)) = canvas.app.query.as_ref().map(|query| (canvas.app.mode(), query)) {
        let role = if query.error.is_some() { Role::Warning } else { Role::Text };
        canvas.line(bar, &canvas.span(role, query.summary()).into());
    }
}

fn best_advice(canvas: &Canvas) -> Option<Line<'static>> {
    let snapshot = canvas.app.snapshot.as_ref().filter(|_| canvas.app.mode() == Mode::Panes)?;
    let (best, cycles) = (snapshot.advice_so_far()?.advice.first()?, snapshot.prediction.analysis.cycles);
    let (role, gain) = match best.rewrite {
        Some(_) => (Role::Better, format!(": {cycles:.2} → {:.2} cy/it", best.cycles_after)),
        None => (Role::Warning, String::new()),
    };
    let key = canvas.span(Role::Key, Mode::Panes.key_for(ADVICE));
    Some(Line::from(vec![key, canvas.span(role, format!(" {:.32}{gain}", best.title))]))
}

/// What the editor has to say, most urgent first.
fn editor_status(canvas: &Canvas) -> Option<Line<'static>> {
    let editor = &canvas.app.editor;
    let error = || {
        let error = canvas.app.edit_error().filter(|_| editor.open.is_some())?;
        Some(canvas.span(Role::Error, format!("✗ {error}")))
    };
    let unprotected = || {
        let cause = editor.journal.as_ref().filter(|_| canvas.app.has_edits())?.failure()?;
        Some(canvas.span(Role::Warning, format!("Save soon: no recovery copy can be written ({cause}).")))
    };
    let message = editor.message.as_ref().map(|message| canvas.span(Role::Warning, message));
    message.or_else(error).or_else(unprotected).map(Line::from)
}

fn status(canvas: &Canvas) -> Option<Line<'static>> {
    if let Some(line) = editor_status(canvas) {
        return Some(line);
    }
    if let Some(open) = &canvas.app.view {
        return Some(canvas.theme.line(&open.row()?.remark));
    }
    let (snapshot, row) = (canvas.app.snapshot.as_ref()?, canvas.app.rows().get(canvas.app.cursor)?);
    let (prediction, analysis) = (&snapshot.prediction, &snapshot.prediction.analysis);
    let mut facts: Vec<(Role, String)> = Vec::new();
    facts.extend(diagnostic(snapshot, row).map(|found| (severity_role(found), found.message.clone())));
    match row.kind {
        RowKind::Statement(index) => {
            let bound = canvas.app.query.iter().flat_map(|query| &query.hits).filter(|hit| hit.instruction == index);
            facts.extend(
                bound.flat_map(|hit| &hit.bindings).map(|(name, _, what)| (Role::Match, format!("{name} = {what}"))),
            );
            if facts.is_empty() {
                facts
                    .extend(prediction.costs[index].guess.iter().map(|why| (Role::Warning, format!("guessed: {why}"))));
            }
            let id = InstructionId::new(index);
            if let Some(chain) = analysis.chains.iter().find(|chain| chain.instructions.contains(&id)) {
                let limiting = limits(analysis, chain) && chain.slowest.contains(&id);
                let (role, which) = if limiting { (Role::Limit, "the limiting") } else { (Role::Chain, "a") };
                let through = chain.through.join(", ");
                facts.push((role, format!("on {which} chain of {:.2} cycles through {through}", chain.cycles)));
            }
            facts.extend(prediction.treatment(id).map(|how| (Role::Text, how.name().into())));
            facts.extend(
                analysis.instructions[index].on_critical_path.then(|| (Role::Text, "on the critical path".into())),
            );
            let statement = &snapshot.source.get().body[index];
            let positions = statement.origin.iter().chain(statement.source.iter().map(|source| &source.position));
            facts.extend(positions.map(|position| (Role::Muted, format!("from {position}"))));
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
    let (key, label) = (canvas.app.mode().key_for(command), format!(" {}", command.label()));
    Line::from(vec![canvas.span(Role::Key, key), canvas.span(Role::Muted, label)])
}

/// As many of the commands as fit, most useful first, and always the way out.
fn keys(canvas: &Canvas, width: usize, has_advice: bool) -> Vec<Command> {
    use Command::*;
    let (app, mode) = (canvas.app, canvas.app.mode());
    let (offered, always): (&[Command], &[Command]) = match mode {
        Mode::Panes => (
            &[
                Save,
                Search,
                EditLatency,
                PickCpu,
                PickLoop,
                Palette,
                EditModel,
                PickFile,
                NextPane,
                Measure,
                DropEdits,
                Zoom,
                ToggleListing,
                ToggleFolding,
                NextInChain,
                Query,
                Notes,
                Copy,
                ToggleMouse,
            ],
            &[Help, Quit],
        ),
        Mode::View => (&[WriteRewrite, Choose, NextPage, PickCpu, PickLoop, PickFile], &[Back, Help, Quit]),
        Mode::Stream => (&[Choose, NextPage, Copy, Reload, Palette], &[Help, Quit]),
        Mode::Picker => (&[Down, Up, Choose], &[Back]),
        Mode::Edit => (&[Keep, OtherField], &[Revert]),
        Mode::Text => (&[Save, Undo, Find, Search, Redo, OpenExternally], &[Help, Back]),
        Mode::Ports => (&[TogglePort, Left, Right, Undo, Save], &[Back]),
        Mode::Prompt => (&[Accept], &[Back]),
        Mode::Question => (&[], &[Back]),
        Mode::Help => (&[Down, Up], &[Back]),
    };
    let applies = |command: &&Command| match command {
        PickFile => app.files.len() > 1,
        DropEdits | Save => app.has_edits(),
        Choose if mode == Mode::View => app.view.as_ref().and_then(|open| open.row()?.choice.as_ref()).is_some(),
        Choose if mode == Mode::Stream => app.view.as_ref().and_then(|open| open.row()?.leads_to).is_some(),
        WriteRewrite => app.advice_in_view().is_some() || app.generated().is_some(),
        NextPage => app.view.as_ref().is_some_and(|open| open.pages.len() > 1),
        _ => true,
    };
    let has_key = |command: &&Command| !mode.key_for(**command).is_empty();
    let always = always.iter().filter(has_key);
    let (first, rest) = offered.split_at(offered.iter().position(|it| *it == NextPane).unwrap_or(offered.len()));
    let views: Vec<Command> =
        view_commands().filter(|&it| mode == Mode::Panes && !(has_advice && it == ADVICE)).collect();
    let mut used: usize = always.clone().map(|&command| hint(canvas, command).width() + GAP).sum();
    let fits = |command: &&Command| {
        used += hint(canvas, **command).width() + GAP;
        used <= width + GAP
    };
    first
        .iter()
        .chain(&views)
        .chain(rest)
        .filter(applies)
        .filter(has_key)
        .take_while(fits)
        .chain(always)
        .copied()
        .collect()
}
