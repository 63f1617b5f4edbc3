//! One loop on many CPUs, a row for each.

use super::{marking, trust_at_level};
use crate::analysis::{Data, Options};
use crate::kernel::Loop;
use crate::model::Model;
use crate::prediction::ranking::{Outcome, Standing, rank};
use crate::prediction::{Caveat, Prediction};
use crate::report::levels::per_element;
use crate::report::styled::{Styled, Tone, columns};
use crate::report::{abridged, name_lines};
use crate::units::{InstructionId, Level};

/// The columns that a table may leave out.
#[derive(Clone, Copy)]
struct Shown {
    description: bool,
    per_element: bool,
    level: bool,
}

pub struct Ranking<'a> {
    pub source: &'a Loop,
    /// The models, each with the name to show.
    pub cpus: &'a [(&'a str, &'a Model)],
    /// The CPU that the user chose or is on.
    pub current: Option<usize>,
    pub standings: Vec<Standing>,
}

impl<'a> Ranking<'a> {
    pub fn new(source: &'a Loop, cpus: &'a [(&'a str, &'a Model)], current: Option<usize>, options: Options) -> Self {
        let models: Vec<&Model> = cpus.iter().map(|&(_, model)| model).collect();
        Self { source, cpus, current, standings: rank(source, &models, options) }
    }

    fn predictions(&self) -> impl Iterator<Item = &Prediction> {
        self.standings.iter().filter_map(Standing::prediction)
    }

    /// The column titles, then a row for each standing. `described` adds the CPUs' full names.
    pub fn table(&self, described: bool) -> Vec<Styled> {
        let shown = Shown {
            description: described,
            per_element: self.predictions().any(|prediction| prediction.elements().is_some()),
            level: self.predictions().any(|prediction| prediction.placement.level > Level::L1),
        };
        let titles = [
            ("   #", true),
            ("arch", true),
            ("CPU", shown.description),
            (if self.source.is_block { " cy/run" } else { "  cy/it" }, true),
            ("latency", self.source.is_block),
            ("cy/element", shown.per_element),
            (" ratio", true),
            ("data", shown.level),
            ("figures", true),
            ("bound by", true),
        ];
        let titles = titles.into_iter().filter(|&(_, is_shown)| is_shown);
        let mut rows = vec![titles.map(|(title, _)| Styled::new(Tone::Muted, title)).collect()];
        rows.extend(self.standings.iter().map(|standing| self.cells(standing, shown)));
        columns(rows)
    }

    fn cells(&self, standing: &Standing, shown: Shown) -> Vec<Styled> {
        let (name, model) = self.cpus[standing.cpu];
        let (mark, tone) = if self.current == Some(standing.cpu) { ('>', Tone::Strong) } else { (' ', Tone::Plain) };
        let place = match standing.outcome {
            Outcome::Runs { rank, .. } => rank.to_string(),
            Outcome::Lacks(_) | Outcome::LacksLevel(_) => "-".into(),
        };
        let mut cells = vec![Styled::new(tone, format!("{mark}{place:>3}")), Styled::new(tone, name)];
        if shown.description {
            cells.push(Styled::new(Tone::Muted, &model.description));
        }
        match &standing.outcome {
            Outcome::Lacks(statements) => cells.push(Styled::new(Tone::Muted, self.refusal(statements))),
            Outcome::LacksLevel(caveat) => cells.push(Styled::new(Tone::Muted, missing_level(caveat))),
            Outcome::Runs { rank, ratio, prediction } => {
                let (tone, mark) = marking(prediction);
                cells.push(Styled::new(tone, format!("{:>7}", format!("{mark}{:.2}", prediction.cycles()))));
                if let Some(latency) = prediction.latency() {
                    cells.push(Styled::new(tone, format!("{:>7}", format!("{mark}{latency:.2}"))));
                }
                if shown.per_element {
                    let cycles = prediction.cycles_per_element().map_or("?".into(), per_element);
                    cells.push(Styled::new(tone, format!("{:>10}", format!("{mark}{cycles}"))));
                }
                let ratio = ratio.map(|ratio| format!("{ratio:5.2}x")).unwrap_or_default();
                cells.push(Styled::new(if *rank == 1 { Tone::Better } else { Tone::Plain }, ratio));
                if shown.level {
                    cells.push(Styled::new(Tone::Plain, prediction.placement.level.name()));
                }
                let (trust_tone, trust) = trust_at_level(model, prediction);
                cells.extend([Styled::new(trust_tone, trust), Styled::new(Tone::Plain, prediction.cause.bound_by())]);
            }
        }
        cells
    }

    /// For example, `cannot run it: lacks vfmadd231pd as on line 11`.
    pub fn refusal(&self, statements: &[InstructionId]) -> String {
        let body = &self.source.body;
        let mut mnemonics: Vec<_> = statements.iter().map(|&id| &body[id].instruction.mnemonic).collect();
        mnemonics.sort_unstable();
        mnemonics.dedup();
        format!("cannot run it: lacks {} as on {}", abridged(mnemonics.iter(), 3), name_lines(body, statements))
    }

    /// Each caveat once, with the CPUs that it holds for unless that is all of them.
    pub fn caveats(&self) -> Vec<String> {
        let running = || self.standings.iter().filter_map(|it| Some((self.cpus[it.cpu].0, &it.prediction()?.caveats)));
        let mut notes = Vec::new();
        let mut works = self.predictions().map(|prediction| prediction.footprint.work);
        if let Some(first) = works.next()
            && first.elements.is_none()
            && works.any(|other| other != first)
        {
            notes.push("an iteration does more with longer vectors, so the ranks are for equal flops or bytes".into());
        }
        for caveat in running().flat_map(|(_, caveats)| caveats) {
            // The table's column `figures` says this.
            if matches!(caveat, Caveat::UnmeasuredLevel { .. }) {
                continue;
            }
            let names: Vec<&str> = running().filter(|(_, own)| own.contains(caveat)).map(|(name, _)| name).collect();
            let note = if names.len() == running().count() {
                caveat.to_string()
            } else {
                format!("{}: {caveat}", names.join(", "))
            };
            if !notes.contains(&note) {
                notes.push(note);
            }
        }
        notes
    }
}

fn missing_level(caveat: &Caveat) -> String {
    match caveat {
        Caveat::NoSuchLevel { wanted: Data::Level(level), levels, .. } if !levels.is_empty() => {
            format!("has no {level}; --data SIZE ranks every CPU")
        }
        _ => "its model has no level that holds the arrays".into(),
    }
}
