//! The plain report of one loop.

use std::fmt::{self, Display, Formatter};

use super::heatmap::{Column, Layout, used_columns};
use super::{LoopReport, name_lines, percentage, printable};
use crate::model::Guess;
use crate::units::{Cycles, InstructionId};

/// More chains than this are counted rather than listed; the JSON has them all.
const MOST_CHAINS: usize = 8;

pub struct TextReport<'a> {
    pub report: LoopReport<'a>,
    /// This loop's number from 1, and how many the file has.
    pub position: (usize, usize),
    /// How the model was chosen, if the user did not name one.
    pub reason: Option<&'a str>,
}

impl Display for TextReport<'_> {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        self.headline(f)?;
        writeln!(f)?;
        self.table(f)?;
        self.chains(f)?;
        self.streams(f)
    }
}

impl TextReport<'_> {
    pub fn headline(&self, f: &mut impl fmt::Write) -> fmt::Result {
        let LoopReport { file, source, model, prediction } = self.report;
        let mut title = source.title(file);
        if let (number, total @ 2..) = self.position {
            title += &format!(" ({number}/{total})");
        }
        title += &format!("  {}", super::overview::about_model(model, self.reason));
        writeln!(f, "{}, {}", printable(&title), self.report.accuracy())?;
        if let Some(share) = source.share {
            let place = source.position().map(|position| format!(", at {position}")).unwrap_or_default();
            writeln!(f, "{} of all samples{}", percentage(share), printable(&place))?;
        }

        let analysis = &prediction.analysis;
        writeln!(f, "{}  {}", prediction.pace(""), printable(&prediction.cause.to_string()))?;
        for caveat in &prediction.caveats {
            writeln!(f, "  ! {}", printable(&caveat.to_string()))?;
        }
        if prediction.is_block() {
            writeln!(
                f,
                "a block with its data in L1: cy/run is for independent runs back to back, latency for one run alone"
            )?;
        } else {
            writeln!(f, "{}", self.report.levels_line())?;
        }
        writeln!(f, "{}", self.report.work_line())?;
        if let Some(note) = self.report.elements_note() {
            writeln!(f, "  {note}")?;
        }
        let bounds = analysis.bounds;
        write!(f, "ports {:.2}   front end {:.2}", bounds.ports, bounds.front_end)?;
        if !prediction.is_block() {
            write!(f, "   chain {:.2}", bounds.dependency)?;
        }
        writeln!(f, "   critical path {:.2}", analysis.critical_path)
    }

    fn table(&self, f: &mut Formatter<'_>) -> fmt::Result {
        let LoopReport { source, model, prediction, .. } = self.report;
        let analysis = &prediction.analysis;
        let columns = used_columns(model, &[&analysis.port_pressure], Layout::Report);
        let number_width =
            source.body.iter().map(|statement| statement.line.0.ilog10() as usize + 1).fold(5, usize::max);

        write!(f, "{:>number_width$} ", "line")?;
        for column in &columns {
            write!(f, " {:>1$}", column.name, column.width)?;
        }
        writeln!(f, "   lat")?;
        let marks = self.chain_marks();
        for (index, (statement, figures)) in source.body.iter().zip(&analysis.instructions).enumerate() {
            let before = index.checked_sub(1).and_then(|before| source.body[before].source.as_ref());
            if let Some(quoted) =
                statement.source.as_ref().filter(|quoted| before.is_none_or(|it| !it.is_same_line(quoted)))
            {
                let indent = number_width + columns.iter().map(|column| column.width + 1).sum::<usize>() + 9;
                let quote = format!("{}  {}", quoted.own().brief(), quoted.text.as_deref().unwrap_or_default());
                writeln!(f, "{:indent$}{}", "", printable(quote.replace('\t', " ").trim_end()))?;
            }
            write!(f, "{:number_width$} ", statement.line)?;
            write_cells(f, &columns, &figures.port_pressure)?;
            let critical = if figures.on_critical_path { '*' } else { ' ' };
            write!(f, " {:5}{critical} {} {}", figures.latency.rounded(), marks[index], printable(&statement.text))?;
            match (&prediction.costs[index].guess, prediction.treatment(InstructionId::new(index))) {
                (Some(refusal @ Guess::CannotRun { .. }), _) => {
                    writeln!(f, "  [{}]", printable(&refusal.to_string()))?;
                }
                (Some(guess), _) => writeln!(f, "  [guess: {}]", printable(&guess.to_string()))?,
                (None, Some(treatment)) => writeln!(f, "  [{treatment}]")?,
                (None, None) => writeln!(f)?,
            }
        }
        write!(f, "{:>number_width$} ", "total")?;
        write_cells(f, &columns, &analysis.port_pressure)?;
        writeln!(f, " {:5}* critical path", analysis.critical_path.rounded())
    }

    fn streams(&self, f: &mut Formatter<'_>) -> fmt::Result {
        let rows = self.report.streams();
        if !rows.is_empty() {
            writeln!(f, "\nstreams, in each iteration")?;
        }
        for row in rows {
            writeln!(f, "  {row}")?;
        }
        for sentence in self.report.row_reuse() {
            writeln!(f, "  {}", printable(&sentence))?;
        }
        let LoopReport { source, prediction, .. } = self.report;
        for assumption in prediction.assumptions_beyond_l1(source) {
            if !prediction.caveats.contains(&assumption) {
                writeln!(f, "  beyond L1, the prediction {assumption}")?;
            }
        }
        Ok(())
    }

    /// For each instruction, the letter of its chain: a capital on the chain's slowest cycle.
    fn chain_marks(&self) -> Vec<char> {
        let mut marks = vec![' '; self.report.source.body.len()];
        let letters = ('a'..).take(MOST_CHAINS).chain(std::iter::repeat('+'));
        for (chain, letter) in self.report.prediction.analysis.chains.iter().zip(letters) {
            for id in &chain.instructions {
                marks[id.index()] = letter;
            }
            for id in &chain.slowest {
                marks[id.index()] = letter.to_ascii_uppercase();
            }
        }
        marks
    }

    fn chains(&self, f: &mut Formatter<'_>) -> fmt::Result {
        let body = &self.report.source.body;
        let chains = &self.report.prediction.analysis.chains;
        if !chains.is_empty() {
            writeln!(f, "\nloop-carried chains (a capital marks the slowest cycle of each)")?;
        }
        for (chain, mark) in chains.iter().take(MOST_CHAINS).zip('A'..) {
            let lines = name_lines(body, &chain.instructions);
            write!(f, "  {mark} {:6.2} cy/it  through {}, {lines}", chain.cycles, chain.through.join(", "))?;
            match chain.iterations {
                1 => writeln!(f)?,
                iterations => writeln!(f, ", over {iterations} iterations")?,
            }
        }
        match chains.len().saturating_sub(MOST_CHAINS) {
            0 => Ok(()),
            more => writeln!(f, "  + {more} more, none slower"),
        }
    }
}

fn write_cells(f: &mut Formatter<'_>, columns: &[Column], pressure: &[Cycles]) -> fmt::Result {
    for column in columns {
        f.write_str(" ")?;
        column.cell(pressure).fmt(f)?;
    }
    Ok(())
}
