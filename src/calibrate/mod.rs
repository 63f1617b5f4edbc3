//! Times probes, and corrects a model where they contradict it (docs/calibrate.md).

mod candidates;
mod core;
mod journal;
mod latency;
mod plan;
#[cfg(test)]
mod tests;
mod throughput;
mod timer;

use std::rc::Rc;

use rustc_hash::FxHashMap;

pub use self::journal::Journal;
pub use self::plan::{Plan, Subject};
use self::timer::Timer;
pub use self::timer::{Cpu, Host, Miss};
use crate::diagnostic::Diagnostic;
use crate::generate::probes::{CLASSES, Form, form_name};
use crate::host;
use crate::isa::Instruction;
use crate::model::{Change, Model};
use crate::units::Cycles;

/// How often a subject is measured at most, in search of rounds that agree.
const ROUNDS: u8 = 6;

/// Figures that the measurements contradict, with the old and the new value in YAML.
#[derive(Clone, Debug, PartialEq)]
pub struct Correction {
    /// `None` for the keys of the core as a whole.
    pub form: Option<Instruction>,
    pub changes: Vec<Change>,
}

impl Correction {
    pub fn apply(&self, model: &Model) -> Result<Model, Diagnostic> {
        self.changes.iter().try_fold(model.clone(), |model, Change { key, values: [_, value] }| match &self.form {
            Some(form) => model.with_figure(form, key, value),
            None => model.with_setting(key, value),
        })
    }

    /// `imul r64, r64: latency 7 -> 3`
    pub fn describe(&self) -> String {
        let changes = self.changes.iter().map(|Change { key, values: [old, new] }| match old == new {
            true => format!("{key} {new}"),
            false => format!("{key} {old} -> {new}"),
        });
        let form = self.form.as_ref().map(|form| form_name(form) + ": ");
        form.unwrap_or_default() + &changes.collect::<Vec<_>>().join("; ")
    }
}

fn change(key: &str, old: impl ToString, new: impl ToString) -> Change {
    Change { key: key.into(), values: [old.to_string(), new.to_string()] }
}

/// Whether `listed` may be right for other data than a probe's, on which a divider can finish early.
fn may_be_data(form: &Form, measured: Cycles, listed: Cycles) -> bool {
    const SLOWEST_DATA: f64 = 1.4;
    host::divides(&form.instruction.mnemonic) && (0.95..=SLOWEST_DATA).contains(&(listed.0 / measured.0))
}

/// What the probes of one subject showed. If both lists are empty, the model is right.
#[derive(Clone, Debug, Default)]
pub struct Findings {
    pub corrections: Vec<Correction>,
    /// The figures that could not be measured, and why.
    pub gaps: Vec<String>,
}

impl Findings {
    fn correct(&mut self, form: Option<&Instruction>, mut changes: Vec<Change>) {
        let is_same_form = |other: &&Correction| other.form.as_ref().map(form_name) == form.map(form_name);
        let earlier = self.corrections.iter().filter(is_same_form).flat_map(|correction| &correction.changes);
        let known: Vec<&String> = earlier.map(|change| &change.key).collect();
        changes.retain(|change| !known.contains(&&change.key));
        if !changes.is_empty() {
            self.corrections.push(Correction { form: form.cloned(), changes });
        }
    }
}

pub struct Calibrator<'a> {
    /// With the corrections so far.
    pub model: Model,
    timer: Timer<'a>,
    /// By register class.
    rivals: FxHashMap<&'static str, Rc<[Form]>>,
}

impl<'a> Calibrator<'a> {
    pub fn new(model: Model, cpu: &'a mut dyn Cpu, journal: Journal) -> Self {
        Self { model, timer: Timer::new(cpu, journal), rivals: FxHashMap::default() }
    }

    /// Measures `subject` and applies the corrections.
    pub fn calibrate(&mut self, subject: &Subject) -> Result<Findings, Miss> {
        let findings = self.confirmed(subject)?;
        for correction in &findings.corrections {
            self.model = correction.apply(&self.model).map_err(|error| Miss::Unfit(error.message))?;
        }
        Ok(findings)
    }

    /// Agreement with the model is believed at once. A correction, or a gap, must show twice.
    ///
    /// A sibling thread that waits for memory slows accesses without being noticed, so there it must show three times.
    fn confirmed(&mut self, subject: &Subject) -> Result<Findings, Miss> {
        let repeats = if subject.accesses_memory() { 2 } else { 1 };
        let mut earlier: Vec<Findings> = Vec::new();
        let mut miss = Miss::Disturbed("its measurements do not repeat".into());
        for round in 0..ROUNDS {
            self.timer.round = round;
            let findings = match self.infer(subject) {
                Ok(findings) => findings,
                Err(disturbed @ Miss::Disturbed(_)) => {
                    miss = disturbed;
                    continue;
                }
                Err(unfit) => return Err(unfit),
            };
            let agrees = findings.corrections.is_empty() && findings.gaps.is_empty();
            let same = earlier.iter().filter(|other| other.corrections == findings.corrections).count();
            if same >= repeats || (agrees && (earlier.is_empty() || subject.accesses_memory())) {
                return Ok(findings);
            }
            earlier.push(findings);
        }
        Err(miss)
    }

    fn infer(&mut self, subject: &Subject) -> Result<Findings, Miss> {
        let mut findings = Findings::default();
        match subject {
            Subject::DispatchWidth => self.dispatch_width(&mut findings)?,
            Subject::LoadLatency => self.load_latency(&mut findings)?,
            Subject::Loads(class) => self.access_throughput(class, false, &mut findings)?,
            Subject::Stores(class) => self.access_throughput(class, true, &mut findings)?,
            Subject::Moves(class) => self.move_elimination(class, &mut findings)?,
            Subject::Form(form) => self.form(form, &mut findings)?,
        }
        Ok(findings)
    }

    fn form(&mut self, form: &Form, findings: &mut Findings) -> Result<(), Miss> {
        if host::divides(&form.instruction.mnemonic) && form.class() == CLASSES[0] {
            return Err(Miss::Unfit("the time of an integer division depends on its operands".into()));
        }
        let cost = self.model.cost(&form.instruction);
        let alone = self.alone(form)?;
        let mut timing = self.latencies(form, &cost, alone.per_copy(), findings)?;
        let mut changes = std::mem::take(&mut timing.changes);
        changes.extend(self.throughput(form, &cost, &alone, timing.between_turns, findings)?);
        self.add_extensions(&cost.missing, findings);
        findings.correct(Some(&form.instruction), changes);
        Ok(())
    }
}
