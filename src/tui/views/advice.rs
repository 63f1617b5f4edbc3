//! What to change: a page for each piece of advice, with its diff and the new loop's heatmap.

use super::{Page, PageRow, View};
use crate::advice::Advice;
use crate::report::advice::AdviceReport;
use crate::report::styled::{Styled, Tone};
use crate::tui::app::Choice;
use crate::tui::worker::ViewContext;

pub const VIEW: View = View {
    title: "Advice",
    command: "show-advice",
    label: "advice",
    description: "Show what to change, and the gain",
    pages,
};

/// A page for each new loop, in the order of the advice, then one for the remarks of rules that have none.
fn pages(context: &mut ViewContext) -> Vec<Page> {
    let advised = context.shown.advice();
    let tried = context.measurements().tried.as_ref();
    let trials = tried.map(|tried| tried.trials_for(context.shown)).unwrap_or_default();
    let report = AdviceReport { report: context.report(), advised, trials: &trials };
    let waiting = report.waiting().map(|sentence| Styled::new(Tone::Warning, sentence));
    let mut of_loop: Vec<Styled> = report.compiler_notes().iter().map(|it| Styled::new(Tone::Warning, it)).collect();
    if context.shown.awaits_compiler() {
        of_loop.push(Styled::new(Tone::Muted, "compiling with other flags…"));
    }
    if context.shown.awaits_schedule() {
        of_loop.push(Styled::new(Tone::Muted, "looking for a better order…"));
    }
    let page = |advice: &Advice| {
        let mut rows: Vec<PageRow> = report.details(advice).into_iter().map(PageRow::from).collect();
        let heatmap = if let Some(rewrite) = &advice.rewrite {
            rows.extend(report.conditions(rewrite).into_iter().map(PageRow::from));
            for (row, index) in report.diff(rewrite) {
                rows.push(PageRow { choice: index.map(Choice::Statement), ..row.into() });
            }
            report.heatmap(rewrite)
        } else {
            report.recompiled_heatmap(advice.recompiled.as_ref()?)
        };
        rows.extend([Styled::default()].into_iter().chain(heatmap).map(PageRow::from));
        let mut notes = vec![report.headline(advice)];
        notes.extend(report.trial(advice).into_iter().chain(waiting.clone()).chain(of_loop.clone()));
        // A hint may be long, and only notes are wrapped.
        notes.extend(report.hint(advice));
        Some(Page { name: format!("{} {:.2}", advice.title, advice.cycles_after), notes, rows, ..Page::default() })
    };
    let mut pages: Vec<Page> = advised.advice.iter().filter_map(page).collect();
    let mut rows: Vec<PageRow> = Vec::new();
    for remark in advised.advice.iter().filter(|it| !it.has_new_loop()) {
        rows.push(PageRow {
            choice: Some(Choice::Statement(remark.instructions[0])),
            ..report.headline(remark).into()
        });
        rows.extend(report.hint(remark).map(PageRow::from));
    }
    rows.extend(advised.problems.iter().map(|problem| Styled::new(Tone::Warning, format!("! {problem}")).into()));
    let mut notes: Vec<_> =
        report.why_no_rewrite().into_iter().map(|reason| Styled::new(Tone::Plain, reason)).collect();
    if pages.is_empty() {
        notes.extend(of_loop);
    }
    if !rows.is_empty() || !notes.is_empty() {
        pages.push(Page { name: if rows.is_empty() { "" } else { "remarks" }.into(), notes, rows, ..Page::default() });
    }
    pages
}
