//! The caches and the memory behind a core (docs/pipeline.md).

use bytesize::ByteSize;
use serde::Deserialize;

use crate::units::{Cycles, Level};

/// Real caches are neither fully associative nor strictly LRU, so they lose lines before they are full.
pub const USABLE_SHARE: f64 = 0.75;

/// The key `memory_levels`. A model without it has only L1.
#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct MemoryLevels {
    /// The bytes in a cache line.
    #[serde(default = "Figure::of::<64>")]
    pub line: Figure,
    #[serde(default)]
    pub source: String,
    #[serde(default)]
    pub trust: LevelTrust,
    /// How far transfers hide behind the loop's loads and stores.
    #[serde(default = "Share::whole")]
    pub overlap: Share,
    /// The lines that can be on their way to L1 at once.
    #[serde(default = "Figure::of::<12>")]
    pub misses: Figure,
    /// By how many lines, in effect, the transfers can run ahead of the core.
    #[serde(default = "Figure::of::<4>")]
    pub lead: Figure,
    /// How many iterations ahead a prefetcher follows a large, steady stride.
    pub stride_lead: Option<Figure>,
    /// The fewest cycles that an iteration takes while misses disturb the choice of ports.
    pub shortest_iteration: Option<Figure>,
    #[serde(rename = "L1")]
    pub l1: FirstLevel,
    #[serde(rename = "L2")]
    pub l2: Option<OuterCache>,
    #[serde(rename = "L3")]
    pub l3: Option<OuterCache>,
    pub memory: Option<OuterLevel>,
}

/// The speed of L1 is that of the load and store ports.
#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct FirstLevel {
    pub size: ByteSize,
    pub source: Option<String>,
    pub trust: Option<LevelTrust>,
}

/// A level beyond L1. Bandwidths are in bytes a core cycle, for one core, and all the way to or from L1.
#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct OuterLevel {
    /// What one core can use of it. Memory needs none.
    pub size: Option<ByteSize>,
    /// From load to use, in cycles.
    pub latency: Figure,
    /// The bandwidth of a loop that reads two arrays.
    pub read: Figure,
    /// The bandwidth of a loop that reads one array, if that is less.
    pub one_stream: Option<Figure>,
    /// The bandwidth at which dirty lines return, in addition to the time of the reads. Without it they are free.
    pub write: Option<Figure>,
    /// The bandwidth of non-temporal stores, if it is not `read`.
    pub non_temporal: Option<Figure>,
    /// It holds only what the level above evicts, clean or dirty.
    #[serde(default)]
    pub victim: bool,
    /// Whether a line is read even if stores will fill all of it.
    #[serde(default = "yes")]
    pub allocate: bool,
    /// What the TLB adds to the latency of an access to another page, with small pages and arrays of this level's size.
    pub page_walk: Option<Figure>,
    /// The cycles that each line takes longer if all fall into one set of L1.
    pub same_set: Option<Figure>,
    /// These replace the keys of [`MemoryLevels`] for this level.
    pub overlap: Option<Share>,
    pub misses: Option<Figure>,
    pub lead: Option<Figure>,
    pub source: Option<String>,
    pub trust: Option<LevelTrust>,
}

fn yes() -> bool {
    true
}

/// An outer level that has a size.
#[derive(Clone, Debug, Deserialize)]
#[serde(try_from = "OuterLevel")]
pub struct OuterCache(OuterLevel);

impl TryFrom<OuterLevel> for OuterCache {
    type Error = &'static str;

    fn try_from(level: OuterLevel) -> Result<Self, Self::Error> {
        if level.size.is_none_or(|size| size.0 == 0) {
            return Err("a cache needs a `size`, such as 512 KiB");
        }
        Ok(Self(level))
    }
}

/// Where the figures of a level come from, best first.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum LevelTrust {
    /// Timed with this program's own loops.
    Measured,
    /// From the maker's documents, or from timings by others.
    Published,
    /// Carried over from a similar CPU, or guessed.
    #[default]
    Estimated,
}

/// A number that can be divided by.
#[derive(Clone, Copy, Debug, PartialEq, Deserialize)]
#[serde(try_from = "f64")]
pub struct Figure(pub f64);

impl Figure {
    fn of<const VALUE: u16>() -> Self {
        Self(VALUE.into())
    }
}

impl TryFrom<f64> for Figure {
    type Error = String;

    fn try_from(value: f64) -> Result<Self, String> {
        if !(0.01..=100_000.0).contains(&value) {
            return Err(format!("expected a number from 0.01 to 100000, not {value}"));
        }
        Ok(Self(value))
    }
}

/// A number from 0 to 1.
#[derive(Clone, Copy, Debug, Default, PartialEq, Deserialize)]
#[serde(try_from = "f64")]
pub struct Share(pub f64);

impl Share {
    fn whole() -> Self {
        Self(1.0)
    }
}

impl TryFrom<f64> for Share {
    type Error = String;

    fn try_from(value: f64) -> Result<Self, String> {
        if !(0.0..=1.0).contains(&value) {
            return Err(format!("expected a number from 0 to 1, not {value}"));
        }
        Ok(Self(value))
    }
}

impl MemoryLevels {
    pub fn line_bytes(&self) -> u64 {
        self.line.0.ceil() as u64
    }

    /// `None` for L1, and for a level that the CPU lacks.
    pub fn outer(&self, level: Level) -> Option<&OuterLevel> {
        match level {
            Level::L1 => None,
            Level::L2 => self.l2.as_ref().map(|cache| &cache.0),
            Level::L3 => self.l3.as_ref().map(|cache| &cache.0),
            Level::Memory => self.memory.as_ref(),
        }
    }

    pub fn outer_mut(&mut self, level: Level) -> Option<&mut OuterLevel> {
        match level {
            Level::L1 => None,
            Level::L2 => self.l2.as_mut().map(|cache| &mut cache.0),
            Level::L3 => self.l3.as_mut().map(|cache| &mut cache.0),
            Level::Memory => self.memory.as_mut(),
        }
    }

    /// The levels that the CPU has, L1 first.
    pub fn levels(&self) -> impl Iterator<Item = Level> {
        Level::ALL.into_iter().filter(|&level| level == Level::L1 || self.outer(level).is_some())
    }

    /// The bytes that stay in a cache or above it. `None` for memory, and for a level that the CPU lacks.
    pub fn capacity(&self, level: Level) -> Option<u64> {
        let mut held = self.l1.size.0;
        for each in self.levels().take_while(|&each| each != Level::Memory) {
            if let Some(outer) = self.outer(each) {
                let size = outer.size?.0;
                held = if outer.victim { held.saturating_add(size) } else { held.max(size) };
            }
            if each == level {
                return Some(held);
            }
        }
        None
    }

    /// The largest arrays that run at a cache's speed. The last cache is shared, and what it loses costs most, so
    /// arrays that nearly fill it are closer to the speed of memory.
    pub fn largest_arrays(&self, level: Level) -> Option<u64> {
        let capacity = self.capacity(level)?;
        let next = self.levels().find(|&each| each > level);
        let is_last = level != Level::L1 && next == Some(Level::Memory);
        Some(if is_last { (capacity as f64 * USABLE_SHARE) as u64 } else { capacity })
    }

    /// The first level at whose speed arrays of so many bytes run, or the last one.
    pub fn level_of(&self, bytes: u64) -> Level {
        let holds = |&level: &Level| self.largest_arrays(level).is_none_or(|largest| bytes <= largest);
        self.levels().find(holds).or(self.levels().last()).unwrap_or(Level::L1)
    }

    pub fn trust_of(&self, level: Level) -> LevelTrust {
        self.outer(level).map_or(self.l1.trust, |outer| outer.trust).unwrap_or(self.trust)
    }

    pub fn source_of(&self, level: Level) -> &str {
        self.outer(level).map_or(&self.l1.source, |outer| &outer.source).as_ref().unwrap_or(&self.source)
    }
}

impl OuterLevel {
    pub fn latency(&self) -> Cycles {
        Cycles(self.latency.0)
    }

    pub fn scale_bandwidth(&mut self, factor: f64) {
        self.read.0 *= factor;
        for bandwidth in [&mut self.one_stream, &mut self.write, &mut self.non_temporal].into_iter().flatten() {
            bandwidth.0 *= factor;
        }
    }

    pub fn scale_latency(&mut self, factor: f64) {
        self.latency.0 *= factor;
    }
}
