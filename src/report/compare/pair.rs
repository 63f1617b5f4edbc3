//! Two loops side by side.

use super::align::align;
use super::{marking, trust};
use crate::analysis::Analysis;
use crate::input::Compiler;
use crate::prediction::{Comparison, decimals_per_element};
use crate::report::LoopReport;
use crate::report::heatmap::{Cell, Layout, heading, row, used_columns};
use crate::report::levels::amount;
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

/// How each side was compiled, if that differs.
pub fn builds(compilers: [Option<&Compiler>; 2]) -> Vec<Styled> {
    let lines = compilers.map(|it| Some(([&it?.program[..], &it?.flags].concat().join(" "), &it?.version)));
    let mut rows = Vec::new();
    if lines[0] != lines[1] {
        for (name, line) in NAMES.into_iter().zip(lines) {
            let Some((command, version)) = line else { continue };
            let row = Styled::new(Tone::Strong, name).then(Tone::Plain, format!("  {command}  "));
            rows.push(row.then(Tone::Muted, format!("[{version}]")));
        }
        rows.push(Styled::default());
    }
    rows
}

fn headlines(pair: Pair) -> Vec<Styled> {
    let mut rows = Vec::new();
    for (name, report) in NAMES.into_iter().zip(pair) {
        let (trust_tone, trust) = trust(report.model);
        let (tone, mark) = marking(report.prediction);
        let place = format!("  {}  {}, ", report.source.title(report.file), report.model.arch);
        rows.push(Styled::new(Tone::Strong, name).then(Tone::Plain, place).then(trust_tone, trust));
        rows.push(
            Styled::new(tone, format!("   {}  ", report.prediction.pace(mark)))
                .then(Tone::Plain, report.prediction.cause.to_string()),
        );
        rows.extend(report.prediction.caveats.iter().map(|it| Styled::new(Tone::Warning, format!("   ! {it}"))));
        rows.push(Styled::new(Tone::Plain, "   ").join(report.levels_line()));
    }
    rows.extend(verdict(pair));
    rows
}

fn comparison(pair: Pair) -> Comparison {
    Comparison::of(pair.map(|report| report.prediction))
}

/// Which loop is faster. Without their elements, that can be said only if both do the same work.
fn verdict(pair: Pair) -> Option<Styled> {
    let comparison = comparison(pair);
    let is_per_element = comparison.cycles_per_element.is_some();
    if !comparison.is_fair {
        let text =
            "! A and B do different work in an iteration: --elements and --other-elements compare them per element";
        return Some(Styled::new(Tone::Warning, text));
    }
    let speedup = comparison.speedup()?;
    let (tone, outcome) = if (speedup - 1.0).abs() < UNCHANGED {
        (Tone::Strong, "A and B are equally fast".into())
    } else if speedup > 1.0 {
        (Tone::Better, format!("B is {speedup:.2} times as fast as A"))
    } else {
        (Tone::Worse, format!("A is {:.2} times as fast as B", 1.0 / speedup))
    };
    let unit = if is_per_element {
        "element"
    } else if pair[0].prediction.is_block() {
        "run"
    } else {
        "iteration"
    };
    let place = match comparison.levels {
        [a, b] if a == b => format!("the arrays in {a}"),
        [a, b] => format!("A's arrays in {a} and B's in {b}"),
    };
    Some(Styled::new(tone, outcome).then(Tone::Plain, format!(" per {unit}, with {place}")))
}

fn cell(tone: Tone, text: &str) -> Styled {
    Styled::new(tone, format!("{text:>8}"))
}

/// A row for a figure of which less is better. Only one that `is_judged` has its change coloured.
fn timed(name: &str, [a, b]: [f64; 2], decimals: usize, is_judged: bool) -> Vec<Styled> {
    let tone = match b - a {
        _ if !is_judged => Tone::Plain,
        ..0.0 => Tone::Better,
        _ => Tone::Worse,
    };
    let shows = (b - a).abs() >= 0.5 / 10_f64.powi(decimals as i32);
    vec![
        Styled::new(Tone::Muted, name),
        cell(Tone::Plain, &format!("{a:.decimals$}")),
        cell(Tone::Plain, &format!("{b:.decimals$}")),
        if shows { cell(tone, &format!("{:+.decimals$}", b - a)) } else { Styled::default() },
    ]
}

/// The figures per element at the compared level, and then at each level that both CPUs have.
fn per_element(pair: Pair) -> Vec<Vec<Styled>> {
    let [a, b] = pair.map(|report| report.prediction);
    let (Some(compared), Some(elements_a), Some(elements_b)) =
        (comparison(pair).cycles_per_element, a.elements(), b.elements())
    else {
        return Vec::new();
    };
    let row = |name: &str, cycles: [f64; 2]| timed(name, cycles, decimals_per_element(cycles[0].min(cycles[1])), true);
    let mut rows = vec![row("cy/element", compared)];
    for of_a in &a.memory.levels {
        if let Some(of_b) = b.memory.at(of_a.level) {
            rows.push(row(&format!("  in {}", of_a.level), [of_a.cycles.0 / elements_a, of_b.cycles.0 / elements_b]));
        }
    }
    rows
}

fn figures(pair: Pair) -> Vec<Styled> {
    // More cycles for more elements are no loss.
    let is_judged = pair[0].prediction.elements() == pair[1].prediction.elements();
    let of_core = |name, figure: fn(&Analysis) -> Cycles| {
        timed(name, pair.map(|report| figure(&report.prediction.analysis).0), 2, is_judged)
    };
    let counted = |name, count: fn(LoopReport) -> Option<f64>| {
        let counts = pair.map(count);
        let [a, b] = counts.map(|count| cell(Tone::Plain, &count.map_or("?".into(), amount)));
        let change = match counts {
            [Some(a), Some(b)] if a != b => {
                cell(Tone::Plain, &format!("{}{}", if b > a { "+" } else { "" }, amount(b - a)))
            }
            _ => Styled::default(),
        };
        vec![Styled::new(Tone::Muted, name), a, b, change]
    };
    let mut rows = vec![["", "A", "B", "B - A"].map(|text| cell(Tone::Muted, text)).to_vec()];
    rows.extend(per_element(pair));
    rows.push(timed(pair[0].prediction.unit(), comparison(pair).cycles.map(|cycles| cycles.0), 2, is_judged));
    let latencies = pair[0].prediction.latency().zip(pair[1].prediction.latency());
    rows.extend(latencies.map(|(a, b)| timed("latency", [a.0, b.0], 2, true)));
    rows.push(of_core("ports", |analysis| analysis.bounds.ports));
    rows.push(of_core("front end", |analysis| analysis.bounds.front_end));
    if latencies.is_none() {
        rows.push(of_core("chain", |analysis| analysis.bounds.dependency));
    }
    rows.extend([
        of_core("critical path", |analysis| analysis.critical_path),
        counted("instructions", |report| Some(report.source.body.len() as f64)),
        counted("elements", |report| report.prediction.elements()),
        counted("flops", |report| Some(report.prediction.footprint.work.flops)),
        counted("bytes loaded", |report| Some(report.prediction.footprint.work.bytes_loaded as f64)),
        counted("bytes stored", |report| Some(report.prediction.footprint.work.bytes_stored as f64)),
    ]);
    columns(rows)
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
