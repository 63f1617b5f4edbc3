//! A form's latencies, from chains through each of its inputs and results.

use super::timer::whole;
use super::{Calibrator, Findings, Miss, change, may_be_data};
use crate::generate::probes::{self, Bridge, End, Form};
use crate::isa::RegisterFile;
use crate::model::{Change, Cost, Endpoint, latencies_as_yaml};
use crate::units::Cycles;

/// Times that differ by a smaller factor are not told apart.
const DISTINCT: f64 = 1.15;

pub struct Timing {
    pub changes: Vec<Change>,
    /// The least time between two copies that write the same register.
    pub between_turns: Cycles,
}

type Exceptions = Vec<(Endpoint, Cycles)>;

fn exception(list: &[(Endpoint, Cycles)], end: &End) -> Option<Cycles> {
    list.iter().find(|(endpoint, _)| *endpoint == end.endpoint).map(|&(_, cycles)| cycles)
}

/// What the model says of one path.
fn listed(cost: &Cost, input: &End, result: &End) -> Cycles {
    let delay = exception(&cost.result_latency, result).map_or(Cycles::ZERO, |latency| latency - cost.latency);
    exception(&cost.operand_latency, input).unwrap_or(cost.latency) + delay
}

/// The keys that give these latencies from each input to the first result, and from `first` to each other result.
fn corrections(cost: &Cost, mut inputs: Exceptions, mut results: Exceptions, first: Cycles) -> Vec<Change> {
    let latency = inputs.iter().map(|&(_, cycles)| cycles).fold(Cycles::ZERO, Cycles::max);
    results.iter_mut().for_each(|(_, cycles)| *cycles = (*cycles - first + latency).max(Cycles::ZERO));
    let mut changes = vec![change("latency", cost.load_latency + cost.latency, cost.load_latency + latency)];
    for (key, old, new) in [
        ("operand_latency", &cost.operand_latency, &mut inputs),
        ("result_latency", &cost.result_latency, &mut results),
    ] {
        new.retain(|&(_, cycles)| cycles != latency);
        // In an entry with a memory operand, a result's latency includes the load.
        let load = if key == "result_latency" { cost.load_latency } else { Cycles::ZERO };
        new.iter_mut().for_each(|(_, cycles)| *cycles += load);
        changes.extend(
            (!old.is_empty() || !new.is_empty()).then(|| change(key, latencies_as_yaml(old), latencies_as_yaml(new))),
        );
    }
    changes
}

impl Calibrator<'_> {
    /// `throughput` is the time of one of many independent copies.
    pub(super) fn latencies(
        &mut self,
        form: &Form,
        cost: &Cost,
        throughput: Cycles,
        findings: &mut Findings,
    ) -> Result<Timing, Miss> {
        let mut timing = Timing { changes: Vec::new(), between_turns: Cycles::ZERO };
        let Some(main) = form.results.iter().find(|it| it.is_free()).or(form.results.first()) else {
            return Ok(timing);
        };
        let mut differs = false;
        let mut path = |this: &mut Self, input: &End, result: &End| -> Result<Option<Cycles>, Miss> {
            let listed = listed(cost, input, result);
            let measured = this.path(form, [input, result], listed, throughput, findings)?;
            differs |= measured.is_some_and(|measured| measured != listed);
            Ok(measured)
        };
        let (mut inputs, mut results) = (Exceptions::new(), Exceptions::new());
        // The data of a store leaves through memory, where no chain of ours follows it.
        let timed: Vec<&End> = form.inputs.iter().filter(|_| !form.instruction.stores()).collect();
        for input in &timed {
            let latency = path(self, input, main)?;
            inputs.extend(latency.map(|latency| (input.endpoint.clone(), latency)));
            if input.is_at(main) && input.is_free() {
                timing.between_turns = latency.unwrap_or(cost.latency);
            }
        }
        // A chain from an input that is also a result would run through both results.
        let known = timed.iter().filter_map(|&input| Some((input, exception(&inputs, input)?)));
        let first = known.min_by_key(|&(input, _)| form.writes(input));
        if let Some((input, _)) = first {
            for result in form.results.iter().filter(|&result| result != main) {
                results.extend(path(self, input, result)?.map(|latency| (result.endpoint.clone(), latency)));
            }
        }
        let slowest = inputs.iter().map(|&(_, cycles)| cycles).reduce(Cycles::max).unwrap_or(cost.latency);
        if let Some((_, first)) = first.filter(|_| differs) {
            timing.changes = corrections(cost, inputs, results, first);
        } else if cost.guess.is_some() && !timed.is_empty() && findings.gaps.is_empty() {
            let latency = cost.load_latency + cost.latency;
            timing.changes.push(change("latency", latency, latency));
        }
        if form.overwrites() && slowest.0 > 1.5 * throughput.0 && !form.instruction.transfer {
            let waits = self.timer.per_copy(&probes::same_destination(form)?)?.0 * DISTINCT > slowest.0;
            timing.between_turns = if waits { slowest } else { timing.between_turns };
            timing.changes.extend((waits != cost.false_dependency).then(|| change("false_dependency", !waits, waits)));
        }
        Ok(timing)
    }

    /// `None`, with a gap, if the chain shows no latency.
    fn path(
        &mut self,
        form: &Form,
        [input, result]: [&End; 2],
        listed: Cycles,
        throughput: Cycles,
        findings: &mut Findings,
    ) -> Result<Option<Cycles>, Miss> {
        let (probe, bridges) = probes::chain(form, input, result)?;
        let step = self.timer.per_copy(&probe)?;
        let mut crossings = Cycles::ZERO;
        for bridge in bridges {
            crossings += self.bridge(bridge, findings)?;
        }
        // A chain that is no slower than independent copies only shows that the latency is no more.
        let is_hidden = step.0 < DISTINCT * throughput.0 && (listed + crossings).0 < DISTINCT * step.0;
        if is_hidden || may_be_data(form, step - crossings, listed) {
            return Ok(Some(listed));
        }
        let least = Cycles(if input.file == result.file || result.file == RegisterFile::Flags { 1.0 } else { 0.0 });
        let measured = step - crossings;
        // Some chains alternate between two latencies, and the model's figure may be either.
        let latency = match whole(step) {
            Some(step) => step - crossings,
            None if (measured - listed).0.abs() < 0.75 => return Ok(Some(listed)),
            None => Cycles((2.0 * measured.0).round() / 2.0),
        };
        if latency < least && latency != listed {
            let (from, to) = (&input.endpoint, &result.endpoint);
            findings.gaps.push(format!("a chain from operand {from} to {to} takes only {measured:.2} cycles"));
            return Ok(None);
        }
        Ok(Some(latency))
    }

    /// Only the way there and back can be timed. The model's split of it stands if its sum is right.
    fn bridge(&mut self, bridge: Bridge, findings: &mut Findings) -> Result<Cycles, Miss> {
        let (probe, pair) = probes::round_trip(bridge)?;
        let measured = self.timer.per_copy(&probe)?;
        let mut latencies = pair.each_ref().map(|instruction| self.model.cost(instruction).latency);
        if (measured - latencies[0] - latencies[1]).0.abs() > 0.5 {
            let outward = Cycles((measured.0.round() / 2.0).floor());
            for ((instruction, old), new) in
                pair.iter().zip(&mut latencies).zip([outward, Cycles(measured.0.round()) - outward])
            {
                findings.correct(
                    Some(instruction),
                    (*old != new).then(|| change("latency", *old, new)).into_iter().collect(),
                );
                *old = new;
            }
        }
        Ok(latencies[usize::from(bridge.homeward)])
    }
}
