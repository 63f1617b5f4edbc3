//! One loop on many CPUs, a row for each.

use super::{marked_cycles, trust};
use crate::analysis::Options;
use crate::kernel::Loop;
use crate::model::Model;
use crate::prediction::ranking::{Outcome, Standing, rank};
use crate::report::styled::{Styled, Tone, columns};
use crate::report::{abridged, name_lines};
use crate::units::{Cycles, InstructionId};

const DESCRIPTION_COLUMN: usize = 2;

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

    /// The column titles, then a row for each standing. `described` adds the CPUs' full names.
    pub fn table(&self, described: bool) -> Vec<Styled> {
        let titles = ["   #", "arch", "CPU", "  cy/it", " ratio", "figures", "bound by"];
        let mut rows = vec![titles.map(|title| Styled::new(Tone::Muted, title)).to_vec()];
        rows.extend(self.standings.iter().map(|standing| self.cells(standing)));
        if !described {
            for row in &mut rows {
                row.remove(DESCRIPTION_COLUMN);
            }
        }
        columns(rows)
    }

    fn cells(&self, standing: &Standing) -> Vec<Styled> {
        let (name, model) = self.cpus[standing.cpu];
        let (mark, tone) = if self.current == Some(standing.cpu) { ('>', Tone::Strong) } else { (' ', Tone::Plain) };
        let place = match standing.outcome {
            Outcome::Runs { rank, .. } => rank.to_string(),
            Outcome::Lacks(_) => "-".into(),
        };
        let mut cells = vec![
            Styled::new(tone, format!("{mark}{place:>3}")),
            Styled::new(tone, name),
            Styled::new(Tone::Muted, &model.description),
        ];
        match &standing.outcome {
            Outcome::Lacks(statements) => cells.push(Styled::new(Tone::Muted, self.refusal(statements))),
            Outcome::Runs { rank, prediction } => {
                let best = self.standings[0].prediction().map(|best| best.analysis.cycles);
                let ratio = best.filter(|&best| best > Cycles::ZERO).map(|best| prediction.analysis.cycles.0 / best.0);
                let (cycles_tone, cycles) = marked_cycles(prediction);
                let (trust_tone, trust) = trust(model);
                cells.extend([
                    Styled::new(cycles_tone, format!("{cycles:>7}")),
                    Styled::new(
                        if *rank == 1 { Tone::Better } else { Tone::Plain },
                        ratio.map(|ratio| format!("{ratio:5.2}x")).unwrap_or_default(),
                    ),
                    Styled::new(trust_tone, trust),
                    Styled::new(Tone::Plain, prediction.cause.bound_by()),
                ]);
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
        for caveat in running().flat_map(|(_, caveats)| caveats) {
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
