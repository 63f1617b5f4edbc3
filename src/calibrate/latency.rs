//! A form's latencies, from chains through each of its inputs and results.
//!
//! A model has one `latency`, and lists the inputs and the results that differ from it. So a chain is timed from each
//! input to the main result, and from one input to each other result. If `vfmadd231pd` takes 4 cycles from its factors
//! and 2 from its addend, which is operand 2, the keys are `latency: 4` and `operand_latency: {2: 2}`.
//!
//! Where the result is in another register file than the input, the chain needs moves to close it. Their time is
//! measured apart, and subtracted.

use super::timer::whole;
use super::{Calibrator, Change, Findings, Gap, Unmeasured, change, may_be_data};
use crate::generate::probes::{self, CrossFileMove, Form, FormOperand};
use crate::isa::RegisterFile;
use crate::model::{Cost, Endpoint, latencies_value};
use crate::units::Cycles;

/// Times that differ by a smaller factor are not told apart.
const DISTINCT: f64 = 1.15;

pub struct Timing {
    pub changes: Vec<Change>,
    /// The least time between two copies that write the same register.
    pub between_turns: Cycles,
}

type Latencies = Vec<(Endpoint, Cycles)>;

fn latency_at(list: &[(Endpoint, Cycles)], operand: &FormOperand) -> Option<Cycles> {
    list.iter().find(|(endpoint, _)| *endpoint == operand.endpoint).map(|&(_, cycles)| cycles)
}

/// What the model says of the path from `input` to `result`.
fn listed(cost: &Cost, input: &FormOperand, result: &FormOperand) -> Cycles {
    let delay = latency_at(&cost.result_latency, result).map_or(Cycles::ZERO, |latency| latency - cost.latency);
    latency_at(&cost.operand_latency, input).unwrap_or(cost.latency) + delay
}

/// The keys for measured latencies. `inputs` has those to the main result. `results` has those from one input, whose
/// latency to the main result is `reference`.
fn corrections(cost: &Cost, mut inputs: Latencies, results: Latencies, reference: Cycles) -> Vec<Change> {
    let latency = inputs.iter().map(|&(_, cycles)| cycles).fold(Cycles::ZERO, Cycles::max);
    inputs.retain(|&(_, cycles)| cycles != latency);
    let mut other_results = Latencies::new();
    for (endpoint, cycles) in results {
        let from_slowest_input = (cycles - reference + latency).max(Cycles::ZERO);
        if from_slowest_input != latency {
            // In an entry with a memory operand, a result's latency includes the load.
            other_results.push((endpoint, from_slowest_input + cost.load_latency));
        }
    }
    let mut changes = vec![change("latency", cost.load_latency + cost.latency, cost.load_latency + latency)];
    for (key, old, new) in
        [("operand_latency", &cost.operand_latency, inputs), ("result_latency", &cost.result_latency, other_results)]
    {
        if !old.is_empty() || !new.is_empty() {
            changes.push(change(key, latencies_value(old), latencies_value(&new)));
        }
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
    ) -> Result<Timing, Unmeasured> {
        let mut timing = Timing { changes: Vec::new(), between_turns: Cycles::ZERO };
        let Some(main) = form.results.iter().find(|it| it.is_free()).or(form.results.first()) else {
            return Ok(timing);
        };
        // The data of a store leaves through memory, where no chain of ours follows it.
        let timed_inputs = if form.instruction.stores() { &[][..] } else { &form.inputs };
        let mut differs = false;
        let mut inputs = Latencies::new();
        for input in timed_inputs {
            let listed = listed(cost, input, main);
            let measured = self.path(form, [input, main], listed, throughput, findings)?;
            if let Some(latency) = measured {
                differs |= latency != listed;
                inputs.push((input.endpoint.clone(), latency));
            }
            if input.is_at(main) && input.is_free() {
                timing.between_turns = measured.unwrap_or(cost.latency);
            }
        }

        // A chain from an input that is also a result would run through both results, so another input is preferred.
        let known = timed_inputs.iter().filter_map(|input| Some((input, latency_at(&inputs, input)?)));
        let reference = known.min_by_key(|&(input, _)| form.writes(input));
        let mut results = Latencies::new();
        if let Some((input, _)) = reference {
            for result in form.results.iter().filter(|&result| result != main) {
                let listed = listed(cost, input, result);
                if let Some(latency) = self.path(form, [input, result], listed, throughput, findings)? {
                    differs |= latency != listed;
                    results.push((result.endpoint.clone(), latency));
                }
            }
        }

        let slowest = inputs.iter().map(|&(_, cycles)| cycles).reduce(Cycles::max).unwrap_or(cost.latency);
        if differs && let Some((_, reference)) = reference {
            timing.changes = corrections(cost, inputs, results, reference);
        } else if cost.guess.is_some() && !timed_inputs.is_empty() && findings.gaps.is_empty() {
            // The guess was right. Writing it down makes it a guess no more.
            let latency = cost.load_latency + cost.latency;
            timing.changes.push(change("latency", latency, latency));
        }

        // A false dependency shows only if a chain would be clearly slower than independent copies.
        if form.overwrites() && slowest.0 > 1.5 * throughput.0 && !form.instruction.transfer {
            let waits = self.timer.per_copy(&probes::same_destination(form)?)?.0 * DISTINCT > slowest.0;
            if waits {
                timing.between_turns = slowest;
            }
            if waits != cost.false_dependency {
                timing.changes.push(change("false_dependency", !waits, waits));
            }
        }
        Ok(timing)
    }

    /// The latency from one input to one result. If the chain shows none, the result is `None` and a gap is added.
    fn path(
        &mut self,
        form: &Form,
        [input, result]: [&FormOperand; 2],
        listed: Cycles,
        throughput: Cycles,
        findings: &mut Findings,
    ) -> Result<Option<Cycles>, Unmeasured> {
        let (probe, moves) = probes::chain(form, input, result)?;
        let step = self.timer.per_copy(&probe)?;
        let mut crossings = Cycles::ZERO;
        for crossing in moves {
            crossings += self.cross_file_latency(crossing, findings)?;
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
            findings.gaps.push(Gap::ChainTooFast {
                from: input.endpoint.clone(),
                to: result.endpoint.clone(),
                measured,
            });
            return Ok(None);
        }
        Ok(Some(latency))
    }

    /// Only the way there and back can be timed. The model's split of it stands if its sum is right.
    fn cross_file_latency(&mut self, crossing: CrossFileMove, findings: &mut Findings) -> Result<Cycles, Unmeasured> {
        let (probe, pair) = probes::round_trip(crossing)?;
        let measured = self.timer.per_copy(&probe)?;
        let mut latencies = pair.each_ref().map(|instruction| self.model.cost(instruction).latency);
        if (measured - latencies[0] - latencies[1]).0.abs() > 0.5 {
            let total = Cycles(measured.0.round());
            let outward = Cycles((total.0 / 2.0).floor());
            let split = [outward, total - outward];
            for way in 0..2 {
                if latencies[way] != split[way] {
                    findings.correct(Some(&pair[way]), vec![change("latency", latencies[way], split[way])]);
                }
            }
            latencies = split;
        }
        Ok(if crossing.to_general { latencies[1] } else { latencies[0] })
    }
}
