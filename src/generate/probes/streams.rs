//! Probes in which the copies of a form are independent: alone, among no-ops, or against a blocker for the ports.

use super::form::Form;
use super::{Probe, ProbeBuilder, Unprobeable, x86};
use crate::isa::Reg;

/// About this many instructions make the loop's own branch count for little, and fit every core's loop buffers.
const LENGTH: usize = 96;
const BLOCKER_TURNS: usize = 3;
/// Accesses go round this many elements, which stay within one page.
const ELEMENTS: usize = 32;

/// What stands between the copies.
#[derive(Clone, Copy)]
pub enum Interleaved<'a> {
    Nothing,
    /// This many instructions that take a dispatch slot and no port.
    Fillers(usize),
    /// On average, this many copies of another form.
    Blocker(&'a Form, f64),
}

pub struct Stream {
    pub probe: Probe,
    /// How many copies stand between two that write the same register.
    pub turns: usize,
    pub blockers: usize,
    /// Instructions that take a slot and no port.
    pub fillers: usize,
}

pub fn stream(form: &Form, interleaved: Interleaved) -> Result<Stream, Unprobeable> {
    let mut builder = ProbeBuilder::new(&[form])?;
    let scratch = builder.general()?;
    let (blocker, others) = match interleaved {
        Interleaved::Nothing => (None, 0.0),
        Interleaved::Fillers(count) => (None, count as f64),
        Interleaved::Blocker(blocker, count) => (Some((blocker, builder.rings(blocker, BLOCKER_TURNS)?)), count),
    };
    let turns = most_turns(form, &builder);
    let rings = builder.rings(form, turns)?;
    // Slots are counted from a small difference, which the loop's own branch must not blur.
    let length = if matches!(interleaved, Interleaved::Fillers(_)) { 3 * LENGTH } else { LENGTH };
    let copies = ((length as f64 / (1.0 + others) / turns as f64).round() as usize).max(1) * turns;
    let (mut fillers, mut placed) = (0, 0);
    for copy in 0..copies {
        fillers += builder.cut_chains(form, None, scratch);
        builder.emitter.emit(form.template.write(&rings.at(copy), copy % ELEMENTS));
        while placed < (others * (copy + 1) as f64).round() as usize {
            builder.emitter.emit(match &blocker {
                Some((blocker, rings)) => blocker.template.write(&rings.at(placed), 0),
                None => filler(placed, scratch),
            });
            placed += 1;
        }
    }
    let blockers = if blocker.is_some() { placed } else { 0 };
    Ok(Stream { probe: builder.finish(copies), turns, blockers, fillers: fillers + placed - blockers })
}

/// As many destinations as the pool has left after the sources.
fn most_turns(form: &Form, builder: &ProbeBuilder) -> usize {
    let free = || form.results.iter().filter(|result| result.is_free());
    let turns = free().map(|result| {
        let holes = form.template.holes().filter(|&file| file == result.file).count();
        let written = free().filter(|other| other.file == result.file).count();
        builder.emitter.pool.available(result.file).saturating_sub(holes - written) / written
    });
    turns.min().unwrap_or(1).max(1)
}

/// No-ops and zeroing idioms take turns: some cores pair no-ops, and some give an idiom a port.
fn filler(position: usize, scratch: Reg) -> String {
    if position.is_multiple_of(2) { x86::zero(scratch, false) } else { x86::NOP.into() }
}

/// A loop that only the dispatch width limits.
pub fn fillers() -> Result<Probe, Unprobeable> {
    let mut builder = ProbeBuilder::new(&[])?;
    let (scratch, copies) = (builder.general()?, 2 * LENGTH - 1);
    (0..copies).for_each(|position| builder.emitter.emit(filler(position, scratch)));
    Ok(builder.finish(copies))
}
