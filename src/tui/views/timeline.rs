//! Each micro-op's way through the core, over a few iterations.

use super::{Page, PageRow, View};
use crate::analysis::timeline::TimedOp;
use crate::report::styled::{Styled, Tone};
use crate::report::timeline::{Labels, TOO_LONG, TimelineReport};
use crate::tui::app::Choice;
use crate::tui::worker::ViewContext;

pub const VIEW: View = View {
    title: "Timeline",
    command: "show-timeline",
    label: "timeline",
    description: "Show the timeline of micro-ops",
    pages,
};

/// Leaves half of 80 columns to the chart.
const INSTRUCTION_WIDTH: usize = 20;

fn pages(context: &mut ViewContext) -> Vec<Page> {
    let Some(report) = TimelineReport::new(context.report(), context.options()) else {
        return vec![Page { notes: vec![Styled::new(Tone::Warning, TOO_LONG)], ..Page::default() }];
    };
    let Labels { titles, rows: labels } = report.labels(INSTRUCTION_WIDTH);
    let page = |name: &str, heading: Styled, rest: &dyn Fn(&TimedOp) -> PageRow| {
        let row = |(label, step): (&Styled, &TimedOp)| {
            let waits = report.waits(step);
            let rest = rest(step);
            let remark = if waits.is_empty() { "did not wait to issue".into() } else { format!("waited {waits}") };
            PageRow {
                text: label.clone().join(rest.text),
                key: Some(format!("{} {}", step.iteration, step.op.index())),
                remark: Styled::new(Tone::Plain, remark),
                choice: Some(Choice::Statement(report.instruction(step.op).index())),
                ..rest
            }
        };
        Page {
            name: name.into(),
            notes: report.warnings().iter().map(|warning| Styled::new(Tone::Warning, format!("! {warning}"))).collect(),
            heading: vec![titles.clone().join(heading)],
            rows: labels.iter().zip(&report.timeline.ops).map(row).collect(),
            frozen: titles.width(),
            ..Page::default()
        }
    };
    let bar = |step: &TimedOp| PageRow { in_sight: Some(report.execution(step)), ..report.bar(step).into() };
    let mut chart = page("chart", report.ruler(), &bar);
    chart.notes.extend(report.legend().into_iter().map(|line| Styled::new(Tone::Muted, line)));
    let waits = |step: &TimedOp| Styled::new(Tone::Plain, report.waits(step)).into();
    vec![chart, page("waits", Styled::new(Tone::Muted, "waited"), &waits)]
}
