//! A loop's work, its figure for each level of the memory hierarchy, and its streams, in words and as rows.

pub(super) mod json;

use bytesize::ByteSize;

use super::styled::{Styled, Tone, columns};
use super::{LoopReport, abridged};
use crate::analysis::memory::RowReuse;
use crate::dataflow::{Array, Uncounted, Walk};
use crate::prediction::{ChosenBy, Lines, Prediction, decimals_per_element, lines_of_array};
use crate::units::{Cycles, Level};

/// More streams than this are counted rather than listed; the JSON has them all.
const MOST_STREAMS: usize = 16;

/// `4.00`, `0.125` or `0.0312`.
pub fn per_element(cycles: f64) -> String {
    format!("{cycles:.0$}", decimals_per_element(cycles))
}

/// `915.5 MiB`
pub fn size(bytes: u64) -> String {
    ByteSize(bytes).display().iec().to_string().replace(".0 ", " ")
}

/// `4`, or `0.125`: a count that need not be whole.
pub(super) fn amount(value: f64) -> String {
    ((value * 1000.0).round() / 1000.0).to_string()
}

fn amount_of(value: f64, noun: &str) -> String {
    format!("{} {noun}{}", amount(value), if value == 1.0 { "" } else { "s" })
}

impl Prediction {
    /// The unit of [`Self::cycles`].
    pub fn unit(&self) -> &'static str {
        if self.is_block() { "cy/run" } else { "cy/it" }
    }

    /// `, latency 9.00 -> 6.00` for a block, and nothing for a loop.
    pub fn latency_change(&self, after: Option<Cycles>) -> String {
        self.latency().zip(after).map(|(old, new)| format!(", latency {old:.2} -> {new:.2}")).unwrap_or_default()
    }

    /// What the code is called in a sentence.
    pub fn noun(&self) -> &'static str {
        if self.is_block() { "block" } else { "loop" }
    }

    /// `4.00 cy/it  0.500 cy/element` or `2.00 cy/run  latency 6.00`, with `mark` before each figure.
    pub(super) fn pace(&self, mark: &str) -> String {
        let mut pace = format!("{mark}{:.2} {}", self.cycles(), self.unit());
        pace.extend(self.latency().map(|latency| format!("  latency {mark}{latency:.2}")));
        if let Some(cycles) = self.cycles_per_element() {
            pace += &format!("  {mark}{} cy/element", per_element(cycles));
        }
        pace
    }

    /// Why the elements of an iteration cannot be told, if they are not known.
    pub fn why_no_elements(&self) -> Option<&'static str> {
        if self.elements().is_some() || self.is_block() {
            return None;
        }
        Some(match self.footprint.uncounted {
            Some(Uncounted::NoArray) => "it walks no array",
            Some(Uncounted::UnknownElementSize) => "nothing shows their size",
            _ => "no array advances steadily",
        })
    }
}

impl LoopReport<'_> {
    /// Why the headline is for its level.
    pub fn why_this_level(&self) -> String {
        let Prediction { placement, footprint, .. } = self.prediction;
        if self.prediction.is_block() {
            return "a block has no figure for another level".into();
        }
        if self.model.core.memory_levels.is_none() {
            return "the model describes no other level".into();
        }
        match (placement.chosen_by, placement.bytes) {
            (ChosenBy::User, None) => "by --data".into(),
            (ChosenBy::User, Some(bytes)) => format!("by --data, {} of arrays", size(bytes)),
            (ChosenBy::Code, Some(bytes)) => format!("the code shows {} of arrays", size(bytes)),
            (ChosenBy::Code, None) => format!("the code shows at least {} of arrays", size(footprint.least_bytes)),
            (ChosenBy::Default, _) => "assumed; --data chooses".into(),
        }
    }

    /// Cycles per iteration for each level, with brackets round the one that the headline is for.
    pub fn levels_line(&self) -> Styled {
        let mut line = Styled::new(Tone::Muted, "data in ");
        for figure in &self.prediction.memory.levels {
            let text = format!("{} {:.2}", figure.level, figure.cycles);
            if figure.level == self.prediction.placement.level {
                line = line.then(Tone::Strong, format!("[{text}]   "));
            } else {
                line = line.then(Tone::Plain, format!("{text}   "));
            }
        }
        line.then(Tone::Muted, format!("({})", self.why_this_level()))
    }

    /// What an iteration does.
    pub fn work_line(&self) -> String {
        let work = self.prediction.footprint.work;
        let flops = amount_of(work.flops, "flop");
        let rest = format!("{flops}, {} bytes loaded, {} stored", work.bytes_loaded, work.bytes_stored);
        let one = if self.prediction.is_block() { "a run" } else { "an iteration" };
        match self.prediction.elements() {
            Some(elements) => format!("{one}: {}, {rest}", amount_of(elements, "element")),
            None => format!("{one}: {rest}"),
        }
    }

    /// Says so if there is no figure per element, and how to get one.
    pub fn elements_note(&self) -> Option<String> {
        let why = self.prediction.why_no_elements()?;
        Some(format!("its elements cannot be told, as {why}; --elements N gives them"))
    }

    /// The column titles, and a row for each array. It is empty if the loop walks none.
    pub fn streams(&self) -> Vec<Styled> {
        let Prediction { footprint, memory, .. } = self.prediction;
        if footprint.arrays.is_empty() {
            return Vec::new();
        }
        let titles = ["stream", "use", "step", "cache lines", "from", "where"];
        let mut rows = vec![titles.map(|title| Styled::new(Tone::Muted, title)).to_vec()];
        for (index, array) in footprint.arrays.iter().enumerate().take(MOST_STREAMS) {
            let lines = memory.streams.get(index).map(|stream| stream.lines + stream.non_temporal_lines);
            rows.push(vec![
                Styled::new(Tone::Strong, array.name.as_deref().unwrap_or("-")),
                Styled::new(Tone::Plain, name_use(array)),
                Styled::new(Tone::Plain, name_walk(array.walk)),
                Styled::new(Tone::Plain, lines.map_or("?".into(), amount)),
                Styled::new(Tone::Plain, self.source_of(index).name()),
                Styled::new(Tone::Muted, self.lines_of_array(array).to_string()),
            ]);
        }
        let mut rows = columns(rows);
        if footprint.arrays.len() > MOST_STREAMS {
            rows.push(Styled::new(Tone::Muted, format!("+ {} more", footprint.arrays.len() - MOST_STREAMS)));
        }
        rows
    }

    /// The level that an array comes from. It is nearer than the headline's if the array is reused.
    pub(super) fn source_of(&self, array: usize) -> Level {
        self.prediction.figure().flows.get(array).map_or(Level::L1, |flow| flow.from)
    }

    pub(super) fn lines_of_array(&self, array: &Array) -> Lines {
        lines_of_array(&self.source.body, array)
    }

    /// A sentence for each stencil, with the lengths up to which its rows are reused.
    pub fn row_reuse(&self) -> Vec<String> {
        self.prediction.memory.reuse.iter().map(|reuse| self.describe_reuse(reuse)).collect()
    }

    fn describe_reuse(&self, reuse: &RowReuse) -> String {
        let footprint = &self.prediction.footprint;
        let rows = footprint.arrays.iter().filter(|array| array.row_of == Some(reuse.stencil));
        let names = abridged(rows.map(|array| array.name.as_deref().unwrap_or("-")), 5);
        let limits: Vec<_> =
            reuse.longest_rows.iter().map(|&(level, bytes)| format!("{} in {level}", size(bytes))).collect();
        let mut sentence =
            format!("the rows of a stencil ({names}) are reused up to a length of {}", limits.join(", "));
        if let Some(bytes) = reuse.row_bytes {
            sentence += &format!("; these have {}", size(bytes));
        }
        sentence
    }
}

fn name_use(array: &Array) -> &'static str {
    let loads = array.accesses.iter().any(|access| access.loads);
    let stores = array.accesses.iter().any(|access| access.stores);
    let bypasses = array.accesses.iter().any(|access| access.stores && access.non_temporal);
    match (loads, stores, bypasses) {
        (_, false, _) => "load",
        (false, true, false) => "store",
        (true, true, false) => "load, store",
        (false, true, true) => "non-temporal store",
        (true, true, true) => "load, non-temporal store",
    }
}

fn name_walk(walk: Walk) -> String {
    match walk {
        Walk::Stride(bytes) => format!("{bytes:+} bytes"),
        Walk::UnknownStride => "a register".into(),
        Walk::Uneven => "uneven".into(),
        Walk::Indexed => "indexed".into(),
        Walk::Chase => "pointer chase".into(),
    }
}
