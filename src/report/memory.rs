//! A loop against the memory hierarchy, as plots and a table: its cycles by the size of its arrays, and its roofline.

use super::LoopReport;
use super::levels::{per_element, size};
use super::plot::{Axis, Curve, Label, Mark, Plot, Point};
use super::styled::{Styled, Tone, columns};
use crate::analysis::{LevelFigure, MemoryAnalysis, Transfer};
use crate::prediction::roofline::{NoRoofline, Roof, Roofline};
use crate::prediction::{ChosenBy, Prediction};
use crate::units::{Cycles, Level};

/// The axis of sizes starts at this share of the first cache, and ends at this multiple of the last.
const FIRST_SHARE: f64 = 0.25;
const LAST_MULTIPLE: f64 = 16.0;
/// Between the ends of the caches, the curve has a step only where a stencil's rows outgrow one.
const CURVE_SAMPLES: u32 = 200;

/// The roofline reaches at least this factor below the peak, so that the roofs show in a loop that is near it.
const LEAST_RANGE_OF_RATES: f64 = 8.0;

const MEASURED: char = '●';
const MISTRUSTED: char = '○';
const CHOSEN_SIZE: char = '▲';

/// A figure that was timed on the host.
pub struct MeasuredSize {
    pub bytes: u64,
    /// The level, if the size was chosen to lie well inside it.
    pub stands_for: Option<Level>,
    pub cycles: Cycles,
    pub is_trusted: bool,
}

pub struct MemoryReport<'a> {
    pub report: LoopReport<'a>,
    measured: &'a [MeasuredSize],
    roofline: Result<Roofline, NoRoofline>,
}

impl<'a> MemoryReport<'a> {
    pub fn new(report: LoopReport<'a>, measured: &'a [MeasuredSize]) -> Self {
        Self { report, measured, roofline: Roofline::of(report.prediction, report.model) }
    }

    /// What an iteration does, and what cannot be told of the loop.
    pub fn summary(&self) -> Styled {
        let prediction = self.report.prediction;
        let mut text = self.report.work_line();
        if let Some(why) = prediction.why_no_elements() {
            text += &format!("; no elements, as {why}");
        }
        if prediction.placement.chosen_by == ChosenBy::Code || prediction.memory.capacities.is_empty() {
            text += &format!("; in {}, as {}", prediction.placement.level, self.report.why_this_level());
        }
        Styled::new(Tone::Plain, text)
    }

    pub fn why_no_roofline(&self) -> Option<&'static str> {
        Some(match self.roofline.as_ref().err()? {
            NoRoofline::NoFloatingPoint => "The loop has no floating-point arithmetic, so it has no roofline.",
            NoRoofline::NoAccess => "The loop works in registers alone, so it has no roofline.",
            NoRoofline::UnknownPeak => {
                "There is no roofline, since the model lacks the instructions that set the peak."
            }
        })
    }

    /// The slope of a level's roof, and where the model's figures for the level come from.
    pub fn about_level(&self, level: Level) -> String {
        let mut facts = Vec::new();
        facts.extend(self.roof(level).map(|roof| format!("roof: {} bytes a cycle", significant(roof.bandwidth))));
        facts.extend(self.report.model.core.memory_levels.iter().map(|levels| levels.source_of(level).to_owned()));
        facts.retain(|fact| !fact.is_empty());
        facts.join("; ")
    }

    fn roof(&self, level: Level) -> Option<&Roof> {
        self.roofline.as_ref().ok()?.roofs.iter().find(|roof| roof.level == level)
    }

    /// The column titles, and a row for each level. Columns without any figure are left out.
    pub fn level_table(&self) -> Vec<Styled> {
        let titles = [
            "level",
            "up to",
            self.report.prediction.unit(),
            "measured",
            "cy/el",
            "bytes",
            "flop/byte",
            "flop/cy",
            "bound by",
        ];
        let figures = &self.report.prediction.memory.levels;
        let cells: Vec<_> = figures.iter().map(|figure| self.level_cells(figure)).collect();
        let used: Vec<usize> = (0..titles.len()).filter(|&at| cells.iter().any(|row| !row[at].is_empty())).collect();
        let mut rows = vec![used.iter().map(|&at| Styled::new(Tone::Muted, titles[at])).collect()];
        for (row, figure) in cells.iter().zip(figures) {
            let tone = self.tone_of(figure.level, Tone::Plain);
            rows.push(used.iter().map(|&at| Styled::new(tone, &row[at])).collect());
        }
        columns(rows)
    }

    fn level_cells(&self, figure: &LevelFigure) -> [String; 9] {
        let prediction = self.report.prediction;
        let capacity = prediction.memory.capacities.iter().find(|(level, _)| *level == figure.level);
        let measured = self.measured.iter().find(|measured| measured.stands_for == Some(figure.level));
        let roof = self.roof(figure.level);
        [
            Some(figure.level.to_string()),
            capacity.map(|&(_, bytes)| size(bytes)),
            Some(format!("{:.2}", figure.cycles)),
            measured.map(|it| format!("{:.2}{}", it.cycles, if it.is_trusted { "" } else { "?" })),
            prediction.elements().map(|elements| per_element(figure.cycles.0 / elements)),
            Some(format!("{:.0}", figure.bytes_read + figure.bytes_written)),
            roof.map(|roof| significant(roof.intensity)),
            roof.map(|roof| significant(roof.rate)),
            Some(name_limit(figure)),
        ]
        .map(Option::unwrap_or_default)
    }

    /// The level that the headline is for stands out, and the others have the `usual` tone.
    fn tone_of(&self, level: Level, usual: Tone) -> Tone {
        if level == self.report.prediction.placement.level { Tone::Limit } else { usual }
    }

    /// Cycles against the size of all arrays. `None` if the model has no caches, or the loop no arrays.
    pub fn size_plot(&self) -> Option<Plot> {
        let prediction = self.report.prediction;
        let capacities = &prediction.memory.capacities;
        let (&(_, first), &(_, last)) = capacities.first().zip(capacities.last())?;
        if prediction.footprint.arrays.is_empty() {
            return None;
        }
        // A model may describe its caches and not its memory.
        let beyond = if prediction.memory.at(Level::Memory).is_some() { LAST_MULTIPLE } else { 1.0 };
        let (mut least, mut most) = ((first as f64 * FIRST_SHARE).max(1.0), last as f64 * beyond);
        for bytes in self.measured.iter().map(|measured| measured.bytes).chain(prediction.placement.bytes) {
            (least, most) = (least.min(bytes as f64), most.max(bytes as f64));
        }
        let x = Axis::logarithmic(least, most, |bytes| size(bytes as u64));
        let predicted = cycles_by_size(prediction, &x);

        let mut title = Styled::new(Tone::Strong, "cy/it by size of arrays").then(Tone::Bar, "  ─ predicted");
        let mut marks = Vec::new();
        if let Some(bytes) = prediction.placement.bytes {
            marks.push(Mark { at: (bytes as f64, prediction.cycles().0), symbol: CHOSEN_SIZE, tone: Tone::Limit });
        }
        for measured in self.measured {
            let (symbol, tone) =
                if measured.is_trusted { (MEASURED, Tone::Better) } else { (MISTRUSTED, Tone::Warning) };
            marks.push(Mark { at: (measured.bytes as f64, measured.cycles.0), symbol, tone });
        }
        let chosen = prediction.placement.bytes.map(size).unwrap_or_default();
        for (symbol, meaning) in [(CHOSEN_SIZE, chosen.as_str()), (MEASURED, "measured"), (MISTRUSTED, "mistrusted")] {
            if let Some(mark) = marks.iter().find(|mark| mark.symbol == symbol) {
                title = title.then(mark.tone, format!("  {symbol} {meaning}"));
            }
        }

        // The top is kept free for the names of the levels.
        let highest =
            predicted.iter().chain(marks.iter().map(|mark| &mark.at)).map(|point| point.1).fold(0.0, f64::max);
        let y = Axis::linear(highest * 1.1);
        let mut labels = Vec::new();
        let mut start = x.low;
        for figure in &prediction.memory.levels {
            let capacity = capacities.iter().find(|(level, _)| *level == figure.level);
            let end = capacity.map_or(x.high, |&(_, bytes)| bytes as f64);
            let text = Styled::new(self.tone_of(figure.level, Tone::Muted), figure.level.name());
            labels.push(Label { at: ((start * end).sqrt(), y.high), text });
            start = end;
        }
        let boundaries = capacities.iter().map(|&(_, bytes)| bytes as f64).collect();
        let curves = vec![Curve { tone: Tone::Bar, points: predicted }];
        Some(Plot { title, x, y, boundaries, curves, labels, marks })
    }

    /// A roof for each level, and on or below it the loop with its arrays in that level.
    pub fn roofline_plot(&self) -> Option<Plot> {
        let Roofline { float_bits, peak, roofs } = self.roofline.as_ref().ok()?;
        let ridge = |roof: &Roof| peak / roof.bandwidth;
        let (mut least, mut most, mut slowest, mut fastest) = (f64::MAX, 0.0f64, *peak, *peak);
        for roof in roofs {
            least = least.min(roof.intensity).min(ridge(roof));
            most = most.max(roof.intensity).max(ridge(roof));
            slowest = slowest.min(roof.rate);
            fastest = fastest.max(roof.rate);
        }
        let x = Axis::logarithmic(least / 2.0, most * 2.0, name_power);
        let y = Axis::logarithmic((slowest / 1.5).min(peak / LEAST_RANGE_OF_RATES), fastest * 1.5, name_power);

        let peak_text = format!("peak {} (f{float_bits})", significant(*peak));
        let mut labels = vec![Label { at: (x.high, y.high), text: Styled::new(Tone::Muted, peak_text) }];
        let (mut curves, mut marks) = (Vec::new(), Vec::new());
        let mut title = Styled::new(Tone::Strong, "flop/cy by flop/byte").then(Tone::Muted, "  the loop in");
        for roof in roofs {
            let tone = self.tone_of(roof.level, Tone::Bar);
            // The roof comes into the plot at the left, or at the bottom.
            let start = x.low.max(y.low / roof.bandwidth);
            curves.push(Curve {
                tone,
                points: vec![(start, start * roof.bandwidth), (ridge(roof), *peak), (x.high, *peak)],
            });
            labels.push(Label { at: (ridge(roof), *peak), text: Styled::new(tone, roof.level.name()) });

            let symbol = symbol_of(roof.level);
            let tone = self.tone_of(roof.level, Tone::Strong);
            marks.push(Mark { at: (roof.intensity, roof.rate), symbol, tone });
            title = title.then(tone, format!(" {symbol}")).then(Tone::Muted, format!("={}", roof.level));
        }
        curves.sort_by_key(|curve| curve.tone == Tone::Limit);
        marks.sort_by_key(|mark| mark.tone == Tone::Limit);
        (!roofs.is_empty()).then_some(Plot { title, x, y, boundaries: Vec::new(), curves, labels, marks })
    }
}

/// The prediction all along an axis of sizes.
fn cycles_by_size(prediction: &Prediction, axis: &Axis) -> Vec<Point> {
    let mut sizes = Vec::new();
    for sample in 0..=CURVE_SAMPLES {
        let fraction = f64::from(sample) / f64::from(CURVE_SAMPLES);
        sizes.push((axis.low * (axis.high / axis.low).powf(fraction)) as u64);
    }
    for &(_, capacity) in &prediction.memory.capacities {
        sizes.extend([capacity, capacity.saturating_add(1)]);
    }
    sizes.sort_unstable();
    let mut points = Vec::new();
    for bytes in sizes {
        // Only a stencil's figures depend on the size within a level.
        let cycles = if prediction.footprint.stencils.is_empty() {
            prediction.memory.at_size(bytes).cycles
        } else {
            MemoryAnalysis::of(&prediction.program, &prediction.analysis, Some(bytes)).at_size(bytes).cycles
        };
        points.push((bytes as f64, cycles.0));
    }
    points
}

fn name_limit(figure: &LevelFigure) -> String {
    let (what, level) = match figure.limit {
        Transfer::Core => return "the core".into(),
        Transfer::Bandwidth(level) => ("bandwidth", level),
        Transfer::Latency(level) | Transfer::Chain(level) => ("latency", level),
    };
    if level == figure.level { what.into() } else { format!("{level} {what}") }
}

fn symbol_of(level: Level) -> char {
    match level {
        Level::L1 => '1',
        Level::L2 => '2',
        Level::L3 => '3',
        Level::Memory => 'M',
    }
}

/// `16`, or `1/16`.
fn name_power(value: f64) -> String {
    if value < 1.0 { format!("1/{}", 1.0 / value) } else { value.to_string() }
}

/// `32`, `2.67` or `0.0625`.
fn significant(value: f64) -> String {
    let scale = 10f64.powf(2.0 - value.log10().floor());
    ((value * scale).round() / scale).to_string()
}
