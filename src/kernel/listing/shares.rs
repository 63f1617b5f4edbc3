//! Each loop's share of the samples in what `perf annotate` printed.
//!
//! perf's percentages count within each function, unless it was asked for global ones. Its heading for a function has
//! the number of samples by which to weigh them:
//!
//! ```text
//!  Percent |  Source code & Disassembly of hot for cycles (1433 samples, percent: local period)
//! ```

use super::layout::is_heading;
use crate::kernel::Loop;
use crate::units::Line;

/// Gives `loops` their shares and puts the hottest first, if `text` says enough for that.
pub fn weigh(text: &str, loops: &mut [Loop]) {
    if loops.iter().all(|found| found.heat() == 0.0) {
        return;
    }
    let mut is_global = false;
    let mut headings: Vec<(Line, f64)> = Vec::new();
    for (index, line) in text.lines().enumerate() {
        is_global |= line.contains("percent: global");
        if let Some((before, _)) = line.split_once(" samples, percent:")
            && let Some(Ok(samples)) = before.rsplit('(').next().map(str::parse::<f64>)
            && is_heading(line)
        {
            headings.push((Line::from_index(index), samples));
        }
    }
    let total: f64 = headings.iter().map(|(_, samples)| samples).sum();
    // One function alone may be any part of the run.
    if !is_global && (headings.len() < 2 || total == 0.0) {
        return;
    }
    for found in loops.iter_mut() {
        let before = &headings[..headings.partition_point(|(line, _)| *line < found.body[0].line)];
        let weight = if is_global { 1.0 } else { before.last().map_or(0.0, |(_, samples)| samples / total) };
        found.share = Some(weight * f64::from(found.heat()) / 100.0);
    }
    loops.sort_by(|a, b| b.share.unwrap_or(0.0).total_cmp(&a.share.unwrap_or(0.0)));
}
