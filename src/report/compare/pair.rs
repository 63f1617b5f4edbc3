//! Two loops side by side.

use super::align::align;
use super::{marked_cycles, trust};
use crate::analysis::Analysis;
use crate::kernel::Loop;
use crate::report::LoopReport;
use crate::report::heatmap::{Cell, Layout, heading, row, used_columns};
use crate::report::styled::{Styled, Tone, columns};
use crate::units::Cycles;

const NAMES: [&str; 2] = ["A", "B"];
/// As many as fit in 80 columns.
const PORTS_PER_ROW: usize = 10;
/// A longer instruction pushes only its own neighbour aside.
const WIDEST_LEFT: usize = 64;
/// Changes below this do not show in two decimals.
const UNCHANGED: f64 = 0.005;

type Pair<'a> = [LoopReport<'a>; 2];

pub fn side_by_side(pair: Pair) -> Vec<Styled> {
    [headlines(pair), figures(pair), ports(pair), instructions(pair)].join(&Styled::default())
}

fn headlines(pair: Pair) -> Vec<Styled> {
    let mut rows = Vec::new();
    for (name, report) in NAMES.into_iter().zip(pair) {
        let (trust_tone, trust) = trust(report.model);
        let (tone, cycles) = marked_cycles(report.prediction);
        let place = format!("  {}  {}, ", report.source.title(report.file), report.model.arch);
        rows.push(Styled::new(Tone::Strong, name).then(Tone::Plain, place).then(trust_tone, trust));
        rows.push(
            Styled::new(tone, format!("   {cycles} cy/it  ")).then(Tone::Plain, report.prediction.cause.to_string()),
        );
        rows.extend(report.prediction.caveats.iter().map(|it| Styled::new(Tone::Warning, format!("   ! {it}"))));
    }
    if bytes_moved(pair[0].source) != bytes_moved(pair[1].source) {
        rows.push(Styled::new(Tone::Warning, "! A and B move different amounts of data: compare them per element"));
    }
    rows
}

/// The bytes that an iteration loads and stores, which show how much work it does; `None` if some size is not fixed.
fn bytes_moved(source: &Loop) -> [Option<usize>; 2] {
    let accesses = || source.body.iter().flat_map(|statement| &statement.instruction.memory);
    let size = |bytes: u16| (bytes > 0).then_some(usize::from(bytes));
    [
        accesses().filter(|access| access.loads).map(|access| size(access.bytes)).sum(),
        accesses().filter(|access| access.stores).map(|access| size(access.bytes)).sum(),
    ]
}

fn figures(pair: Pair) -> Vec<Styled> {
    let cell = |tone, text: String| Styled::new(tone, format!("{text:>8}"));
    let title = |text: &str| Styled::new(Tone::Muted, text);
    let timed = |name, figure: fn(&Analysis) -> Cycles| {
        let [a, b] = pair.map(|report| figure(&report.prediction.analysis));
        let change = match (b - a).0 {
            change if change.abs() < UNCHANGED => Styled::default(),
            change => cell(if change < 0.0 { Tone::Better } else { Tone::Worse }, format!("{change:+.2}")),
        };
        vec![title(name), cell(Tone::Plain, format!("{a:.2}")), cell(Tone::Plain, format!("{b:.2}")), change]
    };
    let counted = |name, count: &dyn Fn(LoopReport) -> Option<usize>| {
        let counts = pair.map(count);
        let [a, b] = counts.map(|count| cell(Tone::Plain, count.map_or("?".into(), |count| count.to_string())));
        let change = counts[0].zip(counts[1]).map(|(a, b)| b as i64 - a as i64).filter(|&change| change != 0);
        vec![title(name), a, b, change.map(|change| cell(Tone::Plain, format!("{change:+}"))).unwrap_or_default()]
    };
    columns(vec![
        ["", "A", "B", "B - A"].map(|text| cell(Tone::Muted, text.into())).to_vec(),
        timed("cy/it", |analysis| analysis.cycles),
        timed("ports", |analysis| analysis.bounds.ports),
        timed("front end", |analysis| analysis.bounds.front_end),
        timed("chain", |analysis| analysis.bounds.dependency),
        timed("critical path", |analysis| analysis.critical_path),
        counted("instructions", &|report| Some(report.source.body.len())),
        counted("bytes loaded", &|report| bytes_moved(report.source)[0]),
        counted("bytes stored", &|report| bytes_moved(report.source)[1]),
    ])
}

/// Ports line up by name only on one CPU; two CPUs get a table each.
fn ports(pair: Pair) -> Vec<Styled> {
    let sides = [(NAMES[0], pair[0]), (NAMES[1], pair[1])];
    let together = if pair[0].model.ports == pair[1].model.ports { 2 } else { 1 };
    let mut rows = Vec::new();
    for sides in sides.chunks(together) {
        let totals: Vec<&[Cycles]> =
            sides.iter().map(|(_, report)| &*report.prediction.analysis.port_pressure).collect();
        let used = used_columns(sides[0].1.model, &totals, Layout::Comparison);
        for ports in used.chunks(PORTS_PER_ROW) {
            let mut table = vec![heading("port", ports)];
            for (side, report) in sides {
                let analysis = &report.prediction.analysis;
                let tone = |cell: Cell| {
                    if cell.is_idle() {
                        Tone::Muted
                    } else if (analysis.bounds.ports - cell.cycles).0 < UNCHANGED {
                        Tone::Strong
                    } else {
                        Tone::Plain
                    }
                };
                table.push(row(Styled::new(Tone::Strong, side), ports, &analysis.port_pressure, tone));
            }
            rows.extend(columns(table));
        }
    }
    rows
}

fn instructions(pair: Pair) -> Vec<Styled> {
    let text = |side: usize, index: Option<usize>| Some(&pair[side].source.body[index?].text);
    let cell = |side: usize, index: Option<usize>, tone| {
        let Some(index) = index else { return Styled::default() };
        let statement = &pair[side].source.body[index];
        let prediction = pair[side].prediction;
        let latency = prediction.analysis.instructions[index].latency.rounded();
        Styled::new(Tone::Muted, format!("{:5} {latency:4}", statement.line))
            .then(Tone::Warning, if prediction.costs[index].guess.is_some() { "~ " } else { "  " })
            .then(tone, &statement.text)
    };
    let [a, b] = NAMES.map(|name| Styled::new(Tone::Muted, " line  lat  ").then(Tone::Strong, name));
    let mut rows = vec![(a, "  ", b)];
    rows.extend(align(pair.map(|report| report.source)).into_iter().map(|[a, b]| {
        let (mark, tone) = match (text(0, a), text(1, b)) {
            (a, b) if a == b => ("  ", Tone::Plain),
            (_, None) => ("< ", Tone::Strong),
            (None, _) => ("> ", Tone::Strong),
            _ => ("| ", Tone::Strong),
        };
        (cell(0, a, tone), mark, cell(1, b, tone))
    }));
    let column = rows.iter().map(|(left, ..)| left.width()).max().unwrap_or(0).min(WIDEST_LEFT) + 2;
    let join =
        |(left, mark, right): (Styled, &str, Styled)| left.at(column, Styled::new(Tone::Warning, mark)).join(right);
    rows.into_iter().map(join).collect()
}
