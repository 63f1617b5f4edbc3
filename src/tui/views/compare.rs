//! The loop on every CPU of its ISA, and beside the next file's loop.

use super::{Page, PageRow, View};
use crate::diagnostic::Diagnostic;
use crate::report::LoopReport;
use crate::report::compare::{Ranking, side_by_side};
use crate::report::styled::{Styled, Tone};
use crate::tui::app::Choice;
use crate::tui::worker::{FileId, ViewContext};

pub const VIEW: View = View {
    title: "Compare",
    command: "show-compare",
    label: "compare",
    description: "Compare CPUs, or two files",
    pages,
};

fn pages(context: &mut ViewContext) -> Vec<Page> {
    let pair = (context.file_names().len() > 1).then(|| pair(context));
    pair.into_iter().chain([cpus(context)]).collect()
}

fn warning(text: impl std::fmt::Display) -> PageRow {
    Styled::new(Tone::Warning, format!("! {text}")).into()
}

fn cpus(context: &mut ViewContext) -> Page {
    let shown = context.shown;
    let loaded = context.cpus();
    let cpus: Vec<_> = loaded.iter().map(|(candidate, model)| (candidate.name.as_str(), model)).collect();
    let name = context.cpu_name();
    let current = cpus.iter().position(|&(own, _)| own == name);
    let ranking = Ranking::new(shown.source.get(), &cpus, current, context.options());
    let mut table = ranking.table(false).into_iter().map(PageRow::from);
    let heading = table.next().into_iter().map(|titles| titles.text).collect();
    let rows = table.zip(&ranking.standings).map(|(row, standing)| {
        let (candidate, model) = &loaded[standing.cpu];
        let mut remark = Styled::new(Tone::Strong, &model.description);
        if let Some(prediction) = standing.prediction() {
            let bounds = prediction.analysis.bounds;
            let (name, cycles) = if prediction.is_block() {
                ("critical path", prediction.analysis.critical_path)
            } else {
                ("chain", bounds.dependency)
            };
            let figures =
                format!("   ports {:.2}   front end {:.2}   {name} {cycles:.2}", bounds.ports, bounds.front_end);
            remark = remark.then(Tone::Plain, figures);
        }
        let choice = Some(Choice::Cpu(model.isa, candidate.choice.clone()));
        PageRow { key: Some(candidate.name.clone()), remark, choice, ..row }
    });
    Page {
        name: "CPUs".into(),
        heading,
        rows: rows.chain(ranking.caveats().into_iter().map(warning)).collect(),
        start: ranking.standings.iter().position(|standing| Some(standing.cpu) == current).unwrap_or(0),
        ..Page::default()
    }
}

/// The files keep the command line's order, so that A and B do not swap when the other one is shown.
fn pair(context: &mut ViewContext) -> Page {
    let shown = context.shown;
    let names = context.file_names();
    let (other, errors) = context.analyse(FileId((shown.file.0 + 1) % names.len()));
    let stale = if other.is_some() { "stale: " } else { "" };
    let mut rows: Vec<_> = errors.iter().map(|error: &Diagnostic| warning(format!("{stale}{error}"))).collect();
    if let Some(other) = other.as_deref() {
        let mut both = [shown, other];
        both.sort_by_key(|snapshot| snapshot.file);
        let reports = both.map(|snapshot| LoopReport {
            file: &names[snapshot.file.0],
            source: snapshot.source.get(),
            model: &snapshot.model,
            prediction: &snapshot.prediction,
        });
        rows.extend(side_by_side(reports).into_iter().map(PageRow::from));
    }
    Page { name: "files".into(), rows, ..Page::default() }
}
