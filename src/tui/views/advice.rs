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

/// A page for each rewrite, in the order of the advice, then one for the remarks of rules that have none.
fn pages(context: &mut ViewContext) -> Vec<Page> {
    let advised = context.shown.advice();
    let tried = context.measurements().tried.as_ref();
    let trials = tried.map(|tried| tried.trials_for(context.shown)).unwrap_or_default();
    let report = AdviceReport { report: context.report(), advised, trials: &trials };
    let waiting = report.waiting().map(|sentence| Styled::new(Tone::Warning, sentence));
    let page = |advice: &Advice| {
        let rewrite = advice.rewrite.as_ref()?;
        let diff = report
            .diff(rewrite)
            .into_iter()
            .map(|(row, index)| PageRow { choice: index.map(Choice::Statement), ..row.into() });
        let heatmap = [Styled::default()].into_iter().chain(report.heatmap(rewrite)).map(PageRow::from);
        Some(Page {
            name: format!("{} {:.2}", advice.title, advice.cycles_after),
            notes: [report.headline(advice)].into_iter().chain(report.trial(advice)).chain(waiting.clone()).collect(),
            rows: [report.details(advice), report.conditions(rewrite)]
                .concat()
                .into_iter()
                .map(PageRow::from)
                .chain(diff)
                .chain(heatmap)
                .collect(),
            ..Page::default()
        })
    };
    let mut pages: Vec<Page> = advised.advice.iter().filter_map(page).collect();
    let remark = |advice: &Advice| PageRow {
        choice: Some(Choice::Statement(advice.instructions[0])),
        ..report.headline(advice).into()
    };
    let problems = advised.problems.iter().map(|problem| Styled::new(Tone::Warning, format!("! {problem}")).into());
    let rows: Vec<PageRow> =
        advised.advice.iter().filter(|it| it.rewrite.is_none()).map(remark).chain(problems).collect();
    let notes: Vec<_> = report.why_no_rewrite().into_iter().map(|reason| Styled::new(Tone::Plain, reason)).collect();
    if !rows.is_empty() || !notes.is_empty() {
        pages.push(Page { name: if rows.is_empty() { "" } else { "remarks" }.into(), notes, rows, ..Page::default() });
    }
    pages
}
