//! Chooses the port pressure that best explains a form's times, alone and against blockers.
//!
//! Any candidate for the form's ports gives a lower bound on the time of each stream. Say that a form takes 1 cycle
//! alone, and 2 when each copy is followed by a blocker of port 5. Then:
//!
//! ```text
//! candidate           alone    with the blocker
//! 1 cycle on 0 or 1   0.5      1                   twice too fast alone, so it is ruled out
//! 1 cycle on 0        1        1                   fits alone, but has a large misfit in the mix
//! 1 cycle on 5        1        2                   no misfit
//! ```
//!
//! A time below a bound refutes the candidate. A time above it is weaker evidence, as schedulers are not perfect. So
//! the misfit weighs the first more, and forgives a little of the second.

use super::throughput::Timed;
use crate::generate::probes::CLOSING_SLOTS;
use crate::model::port_throughput;
use crate::units::{Cycles, PortSet, PortUse, PortUses};

/// No core beats a bound, so a time below this share of it refutes the ports. The rest is the timing's error.
const FASTEST: f64 = 0.95;
/// Schedulers fall short of the best port balance by up to this factor, where all work has the same choice of ports.
const SLOWEST: f64 = 1.15;
/// They fall short by more where the choices overlap, so that one form would have to make way for another.
const SLOWEST_OVERLAPPING: f64 = 1.35;
/// How much worse than a slow run a refuted bound counts.
const REFUTED: f64 = 4.0;
/// Where the model's ports give the right throughput, others must save this much misfit, and half of it, to win.
const CONVINCING: f64 = 0.4;
/// The misfit that a further piece of work must save.
const SIMPLER: f64 = 0.15;

/// One timed loop, with all that bounds it besides the form's ports.
#[derive(Debug)]
pub struct Trial {
    copies: f64,
    /// The work in one iteration that is not the form's own.
    others: PortUses,
    /// The least time that dispatch and dependency chains allow.
    floor: Cycles,
    measured: Cycles,
}

impl Trial {
    pub fn new(timed: &Timed, slots: u16, width: f64, between_turns: Cycles) -> Self {
        let stream = &timed.stream;
        let copies = stream.probe.copies;
        let blocker_slots = timed.blocker.as_ref().map_or(0, |blocker| usize::from(blocker.slots) * stream.blockers);
        let dispatch = (copies * usize::from(slots) + blocker_slots + stream.fillers + CLOSING_SLOTS) as f64 / width;
        let chains = between_turns * (copies / stream.turns) as f64;
        let others =
            timed.blocker.as_ref().map(|blocker| scaled(&blocker.execute, stream.blockers as f64)).unwrap_or_default();
        Self { copies: copies as f64, others, floor: Cycles(dispatch).max(chains), measured: timed.cycles }
    }

    /// Adds work that each copy does whatever its other ports are.
    pub fn besides(mut self, work: &[PortUse]) -> Self {
        self.others.extend(scaled(work, self.copies));
        self
    }

    /// The measured time over the least that `ports` allow.
    fn ratio(&self, ports: &[PortUse]) -> f64 {
        let mut work = scaled(ports, self.copies);
        work.extend_from_slice(&self.others);
        self.measured.0 / port_throughput(&work).max(self.floor).0
    }

    pub fn agrees(&self, ports: &[PortUse]) -> bool {
        (FASTEST..=SLOWEST).contains(&self.ratio(ports))
    }

    /// Accesses also meet limits that are no ports, such as cache banks, so they get more leeway.
    pub fn agrees_with_access(&self, ports: &[PortUse]) -> bool {
        (FASTEST..=SLOWEST_OVERLAPPING).contains(&self.ratio(ports))
    }

    /// How far the measured time lies outside the range that `ports` make plausible.
    fn misfit(&self, ports: &[PortUse]) -> f64 {
        let ratio = self.ratio(ports);
        let overlaps =
            |own: &PortUse| self.others.iter().any(|it| it.ports != own.ports && it.ports.0 & own.ports.0 != 0);
        let slowest = if ports.iter().any(overlaps) { SLOWEST_OVERLAPPING } else { SLOWEST };
        REFUTED * (FASTEST - ratio).max(0.0) + (ratio - slowest).max(0.0)
    }

    /// The time of one copy, as the simplest fraction that is near.
    fn throughput(&self) -> f64 {
        let measured = self.measured.0 / self.copies;
        let fractions = (1..=12).map(f64::from).map(|ports| (measured / 1.02 * ports).round() / ports);
        fractions.into_iter().find(|fraction| (0.97..1.08).contains(&(measured / fraction))).unwrap_or(measured)
    }
}

fn scaled(ports: &[PortUse], factor: f64) -> PortUses {
    ports.iter().map(|work| PortUse { cycles: work.cycles * factor, ..*work }).collect()
}

/// The same ports, with the cycles of the busiest changed to give the measured throughput.
pub fn scaled_to_fit(listed: &[PortUse], alone: &Trial) -> Option<PortUses> {
    let wanted = alone.throughput();
    let given = port_throughput(listed).0;
    let fit = |work: &PortUse| {
        let own = work.cycles.0 / work.ports.len() as f64;
        let is_limit = own >= given.min(wanted) - 1e-9;
        let cycles = if is_limit { Cycles(wanted * work.ports.len() as f64) } else { work.cycles };
        PortUse { cycles: cycles.rounded(), ..*work }
    };
    let evenly = scaled(listed, wanted / given).into_iter().map(|it| PortUse { cycles: it.cycles.rounded(), ..it });
    [listed.iter().map(fit).collect(), evenly.collect::<PortUses>()]
        .into_iter()
        .find(|it| !it.is_empty() && alone.agrees(it))
}

/// Up to two pieces of work, on sets of ports that the model already knows.
fn candidates(sets: &[PortSet], throughput: f64) -> Vec<PortUses> {
    let work = |ports, cycles| PortUse { cycles: Cycles(cycles), ports };
    let mut layouts = Vec::new();
    // Only the renamer is fast enough to need no port.
    if throughput < 0.25 {
        layouts.push(PortUses::new());
    }
    for &first in sets {
        let filling = (throughput * first.len() as f64).round().max(1.0);
        layouts.push(PortUses::from_slice(&[work(first, filling)]));
        for &second in sets.iter().filter(|&&second| second != first) {
            for (a, b) in [(filling, 1.0), (filling, 2.0), (1.0, 1.0), (2.0, 1.0)] {
                layouts.push(PortUses::from_slice(&[work(first, a), work(second, b)]));
            }
        }
    }
    layouts
}

/// The sets of ports to choose from: those that the model lists for the form, those of the blockers, those in
/// `unblocked`, and each of the blockers' ports alone.
fn known_sets(listed: &PortUses, unblocked: &[PortSet], mixes: &[Trial]) -> Vec<PortSet> {
    let blocked: Vec<PortSet> = mixes.iter().flat_map(|mix| &mix.others).map(|work| work.ports).collect();
    let all_blocked = blocked.iter().fold(PortSet::default(), |all, &set| all.union(set));
    let singles = all_blocked.iter().map(|port| PortSet::from_iter([port]));
    let mut sets = Vec::new();
    for set in listed.iter().map(|work| work.ports).chain(blocked).chain(unblocked.iter().copied()).chain(singles) {
        if !sets.contains(&set) {
            sets.push(set);
        }
    }
    sets
}

/// `listed` itself unless the trials speak clearly against it. `None` if nothing gives the throughput.
/// `unblocked` has sets of ports that the form may use and no blocker does.
pub fn best_ports(
    listed: &PortUses,
    unblocked: &[PortSet],
    slots: u16,
    alone: &Trial,
    mixes: &[Trial],
) -> Option<PortUses> {
    let misfit = |ports: &[PortUse]| mixes.iter().map(|mix| mix.misfit(ports)).sum::<f64>();
    // Each candidate has a score, of which the lowest is best. The likelier candidates come first.
    let mut scored: Vec<(f64, PortUses)> = Vec::new();
    if alone.agrees(listed) {
        let score = (misfit(listed) - CONVINCING).min(misfit(listed) / 2.0);
        if score <= 0.0 {
            return Some(listed.clone());
        }
        scored.push((score, listed.clone()));
    } else if let Some(rescaled) = scaled_to_fit(listed, alone) {
        let is_whole = rescaled.iter().all(|work| work.cycles.0.fract() == 0.0);
        let penalty = if is_whole { 0.0 } else { 2.0 * SIMPLER };
        scored.push((misfit(&rescaled) + penalty, rescaled));
    }
    // Without blockers, nothing would choose between other sets of ports.
    if !mixes.is_empty() || listed.is_empty() {
        for ports in candidates(&known_sets(listed, unblocked, mixes), alone.throughput()) {
            // Each piece of work takes a slot, which keeps a second piece from explaining away a poor schedule.
            if ports.len() <= slots.into() && alone.agrees(&ports) {
                let penalty = SIMPLER * ports.len().saturating_sub(1) as f64;
                scored.push((misfit(&ports) + penalty, ports));
            }
        }
    }
    // Among those that timing cannot tell apart the first wins, so that every round gives the same answer.
    let least = scored.iter().map(|&(score, _)| score).reduce(f64::min)?;
    scored.into_iter().find(|&(score, _)| score < least + SIMPLER / 2.0).map(|(_, ports)| ports)
}
