//! A form's dispatch slots and ports, from streams of independent copies.

use super::candidates::{Trial, best_ports, scaled_to_fit};
use super::{Calibrator, Findings, Miss, change, may_be_data};
use crate::analysis::Options;
use crate::generate::probes::{self, CLOSING_SLOTS, Company, Form, Stream};
use crate::model::{Change, Cost, port_throughput};
use crate::prediction::Prediction;
use crate::units::{Cycles, PortSet, PortUses};

/// A slower form needs so many no-ops around it that the timing's error hides its own slots.
const SLOTS_UP_TO: Cycles = Cycles(2.1);
/// A slower form is microcode or waits for a divider, and a mix says little about its ports.
const RIVALS_UP_TO: Cycles = Cycles(4.5);
/// The ports can be told without this many of the mixes.
const MOST_UNSETTLED: usize = 2;
/// A prediction within this share of the measured time is right.
const CLOSE: f64 = 0.05;

pub struct Timed {
    pub stream: Stream,
    pub rival: Option<Cost>,
    /// Of one iteration.
    pub cycles: Cycles,
}

impl Timed {
    pub fn per_copy(&self) -> Cycles {
        self.cycles / self.stream.probe.copies as f64
    }
}

impl Calibrator<'_> {
    pub(super) fn alone(&mut self, form: &Form) -> Result<Timed, Miss> {
        self.timed(form, Company::None)
    }

    fn timed(&mut self, form: &Form, company: Company) -> Result<Timed, Miss> {
        let stream = probes::stream(form, company)?;
        let rival =
            if let Company::Rival(rival, _) = company { Some(self.model.cost(&rival.instruction)) } else { None };
        Ok(Timed { cycles: self.timer.iteration(&stream.probe)?, stream, rival })
    }

    /// Whether the whole model, with the limits that it has besides ports, gives the measured time.
    pub(super) fn predicts(&self, timed: &Timed) -> Result<bool, Miss> {
        let predicted =
            Prediction::new(&timed.stream.probe.as_loop()?, &self.model, Options::default()).analysis.cycles;
        Ok((predicted.0 / timed.cycles.0 - 1.0).abs() <= CLOSE)
    }

    pub(super) fn throughput(
        &mut self,
        form: &Form,
        cost: &Cost,
        alone: &Timed,
        between_turns: Cycles,
        findings: &mut Findings,
    ) -> Result<Vec<Change>, Miss> {
        let width = self.measured_width()?;
        let slots = self.slots(form, cost, alone.per_copy(), width)?;
        let trial = |timed: &Timed| Trial::new(timed, slots, width, between_turns);
        let listed = cost.ports();
        let ports = if may_be_data(form, alone.per_copy(), port_throughput(&listed)) {
            Some(listed.clone())
        } else if form.instruction.memory.is_empty() {
            let mixes: Vec<Trial> = self.mixes(form, alone.per_copy(), width)?.iter().map(trial).collect();
            best_ports(&listed, &self.crossing_ports(form), slots, &trial(alone), &mixes)
        } else if trial(alone).agrees_with_access(&listed) || self.predicts(alone)? {
            Some(listed.clone())
        } else {
            let accesses: PortUses = cost.load.iter().chain(&cost.store).copied().collect();
            let operation = scaled_to_fit(&cost.execute, &trial(alone).besides(&accesses));
            operation
                .map(|work| accesses.into_iter().chain(work).collect())
                .or_else(|| scaled_to_fit(&listed, &trial(alone)))
        };
        let mut changes = Vec::new();
        match ports {
            Some(ports) if ports != listed || cost.guess.is_some() => {
                let [old, new] = [&listed, &ports].map(|ports| self.model.ports_as_yaml(ports));
                changes.push(change("port_pressure", old, new));
            }
            Some(_) => {}
            None => findings.gaps.push(format!("no ports explain a throughput of {:.2}", alone.per_copy())),
        }
        changes.extend((slots != cost.slots).then(|| change("slots", cost.slots, slots)));
        Ok(changes)
    }

    /// For a form that leaves its register file, the ports of a plain move that does. No rival runs on those.
    fn crossing_ports(&self, form: &Form) -> Vec<PortSet> {
        let costs = probes::crossings(form).map(|crossing| self.model.cost(&crossing));
        costs.flat_map(|cost| cost.execute).map(|work| work.ports).collect()
    }

    /// With enough no-ops around it, a form costs only the slots that it takes from them.
    fn slots(&mut self, form: &Form, cost: &Cost, throughput: Cycles, width: f64) -> Result<u16, Miss> {
        let most = (1.05 * throughput.0 * width).max(1.0) as u16;
        if throughput > SLOTS_UP_TO {
            return Ok(cost.slots.min(most));
        }
        let padded = self.timed(form, Company::Fillers((1.5 * throughput.0 * width).ceil() as usize + 1))?;
        let others = (padded.stream.fillers + CLOSING_SLOTS) as f64;
        let slots = (padded.cycles.0 * width - others) / padded.stream.probe.copies as f64;
        // The taken branch leaves a few slots empty, so the count errs upwards.
        let counted = (slots + 0.25).floor();
        let is_clear = counted >= 1.0 && slots - counted < 0.4 && counted <= most.into();
        Ok(if is_clear { counted as u16 } else { cost.slots.min(most) })
    }

    /// The form against each rival whose throughput the model has right, in shares that take equally long.
    fn mixes(&mut self, form: &Form, throughput: Cycles, width: f64) -> Result<Vec<Timed>, Miss> {
        let rivals = self.rivals.entry(form.class()).or_insert_with(|| probes::rivals(form.class()).into()).clone();
        let (mut mixes, mut unsettled) = (Vec::new(), 0);
        // What the model has wrong about the form, it may have wrong about its namesakes.
        let is_useful =
            |rival: &&Form| throughput <= RIVALS_UP_TO && rival.instruction.mnemonic != form.instruction.mnemonic;
        for rival in rivals.iter().filter(is_useful) {
            let cost = self.model.cost(&rival.instruction);
            let alone = match self.alone(rival) {
                Err(Miss::Unfit(_)) => continue,
                alone => alone?,
            };
            let is_known = Trial::new(&alone, cost.slots, width, Cycles::ZERO).agrees(&cost.execute);
            if is_known && cost.guess.is_none() && cost.slots == 1 {
                // In quarters, so that the timing's error does not make another probe.
                let share = (4.0 * throughput.0 / alone.per_copy().0).round().max(1.0) / 4.0;
                match self.timed(form, Company::Rival(rival, share)) {
                    // Some mixes have two speeds, by how the scheduler happens to fall into step.
                    Err(Miss::Disturbed(_)) if unsettled < MOST_UNSETTLED => unsettled += 1,
                    mix => mixes.push(mix?),
                }
            }
        }
        Ok(mixes)
    }
}
