//! Chooses the port pressure that best explains a form's times, alone and against rivals.

use super::throughput::Timed;
use crate::generate::probes::CLOSING_SLOTS;
use crate::model::port_throughput;
use crate::units::{Cycles, PortSet, PortUse, PortUses};

/// No core beats a bound, so a time below this share of it refutes the ports. The rest is the timing's error.
const FASTEST: f64 = 0.95;
/// Schedulers fall short of the best port balance by up to this factor: where all work has the same choice of ports,
const SLOWEST: f64 = 1.15;
/// and where one form could make way for another but has to learn so.
const SLOWEST_OVERLAPPING: f64 = 1.35;
/// How much worse than a slow run a refuted bound counts.
const REFUTED: f64 = 4.0;
/// The misfit that ports must save, and at least half of it, to replace the model's, where those give the right throughput.
const CONVINCING: f64 = 0.4;
/// The misfit that a further piece of work must save.
const SIMPLER: f64 = 0.15;

/// One timed loop, with all that bounds it besides the form's ports.
#[derive(Debug)]
pub struct Trial {
    copies: f64,
    others: PortUses,
    /// What dispatch and chains allow.
    floor: Cycles,
    measured: Cycles,
}

impl Trial {
    pub fn new(timed: &Timed, slots: u16, width: f64, between_turns: Cycles) -> Self {
        let (stream, copies) = (&timed.stream, timed.stream.probe.copies);
        let rival_slots = timed.rival.as_ref().map_or(0, |rival| usize::from(rival.slots) * stream.rivals);
        let dispatch = (copies * usize::from(slots) + rival_slots + stream.fillers + CLOSING_SLOTS) as f64 / width;
        let chains = between_turns * (copies / stream.turns) as f64;
        let others = timed.rival.as_ref().map(|rival| scaled(&rival.execute, stream.rivals as f64)).unwrap_or_default();
        Self { copies: copies as f64, others, floor: Cycles(dispatch).max(chains), measured: timed.cycles }
    }

    /// With this work done by each copy whatever its other ports are.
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
    let (wanted, given) = (alone.throughput(), port_throughput(listed).0);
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
fn layouts(sets: &[PortSet], throughput: f64) -> Vec<PortUses> {
    let work = |ports, cycles| PortUse { cycles: Cycles(cycles), ports };
    // Only the renamer is fast enough to need no port.
    let mut layouts = Vec::from_iter((throughput < 0.25).then(PortUses::new));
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

/// `listed` itself unless the trials speak clearly against it. `None` if nothing gives the throughput.
/// The sets to choose from are those of `listed`, of the rivals, and `unrivalled`.
pub fn best_ports(
    listed: &PortUses,
    unrivalled: &[PortSet],
    slots: u16,
    alone: &Trial,
    mixes: &[Trial],
) -> Option<PortUses> {
    let misfit = |ports: &[PortUse]| mixes.iter().map(|mix| mix.misfit(ports)).sum::<f64>();
    let kept = alone.agrees(listed).then(|| ((misfit(listed) - CONVINCING).min(misfit(listed) / 2.0), listed.clone()));
    if kept.as_ref().is_some_and(|&(misfit, _)| misfit <= 0.0) {
        return Some(listed.clone());
    }
    let mut sets: Vec<PortSet> = Vec::new();
    let known = listed.iter().chain(mixes.iter().flat_map(|mix| &mix.others)).map(|work| work.ports);
    for set in known.chain(unrivalled.iter().copied()) {
        sets.extend((!sets.contains(&set)).then_some(set));
    }
    let rivalled = mixes.iter().flat_map(|mix| &mix.others).fold(PortSet::default(), |all, it| all.union(it.ports));
    let singles: Vec<_> =
        rivalled.iter().map(|port| PortSet::from_iter([port])).filter(|it| !sets.contains(it)).collect();
    sets.extend(singles);
    // Without rivals, nothing would choose between the sets.
    let others = if mixes.is_empty() && !listed.is_empty() { Vec::new() } else { layouts(&sets, alone.throughput()) };
    // Each piece of work takes a slot, which keeps a second piece from explaining away a scheduler's poor choices.
    let others = others.into_iter().filter(|ports| ports.len() <= slots.into() && alone.agrees(ports));
    let others = others.map(|ports| (misfit(&ports) + SIMPLER * ports.len().saturating_sub(1) as f64, ports));
    let rescaled = scaled_to_fit(listed, alone).filter(|_| kept.is_none()).map(|ports| {
        let is_whole = ports.iter().all(|work| work.cycles.0.fract() == 0.0);
        (misfit(&ports) + if is_whole { 0.0 } else { 2.0 * SIMPLER }, ports)
    });
    // Of those that timing cannot tell apart, the first is the likeliest, and the same in every round.
    let scored: Vec<_> = kept.into_iter().chain(rescaled).chain(others).collect();
    let least = scored.iter().map(|&(score, _)| score).reduce(f64::min)?;
    scored.into_iter().find(|&(score, _)| score < least + SIMPLER / 2.0).map(|(_, ports)| ports)
}
