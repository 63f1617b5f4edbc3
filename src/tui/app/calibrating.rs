//! Measures the form under the cursor, and makes the corrections an unsaved edit.

use std::fmt::{self, Display, Formatter};

use super::{CommandError, Documents, LiveAnalysis, PaneState};
use crate::calibrate::{Calibrator, Correction, Host, Journal, Unmeasured, Worklist};
use crate::generate::probes::{Unprobeable, form_name};
use crate::host::{Failure, check_isa};
use crate::isa::Instruction;
use crate::model::Model;

pub enum CalibrationFailure {
    Host(Failure),
    Unprobeable(Unprobeable),
    Unmeasured(Unmeasured),
}

impl Display for CalibrationFailure {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        match self {
            Self::Host(cause) => cause.fmt(f),
            Self::Unprobeable(cause) => cause.fmt(f),
            Self::Unmeasured(cause) => cause.fmt(f),
        }
    }
}

/// What the experiments on one form found between them.
#[derive(Default)]
struct Findings {
    corrections: Vec<Correction>,
    /// What was left out and why, in words.
    gaps: Vec<String>,
}

pub struct Calibrated {
    form: String,
    /// The CPU that was on screen when the job was asked for.
    arch: String,
    result: Result<Findings, Unmeasured>,
}

/// The job that calibrates the form of `instruction`, if this host can.
pub(super) fn prepare(
    instruction: &Instruction,
    model: Model,
) -> Result<impl FnOnce() -> Calibrated + use<>, CommandError> {
    let form = form_name(instruction);
    if let Err(failure) = check_isa(model.isa) {
        return Err(CommandError::CannotCalibrate { form, cause: CalibrationFailure::Host(failure) });
    }
    let mut worklist = Worklist::default();
    worklist.add_form(instruction, model.isa);
    if let Some((_, reason)) = worklist.left_out.pop() {
        return Err(CommandError::CannotCalibrate { form, cause: CalibrationFailure::Unprobeable(reason) });
    }
    Ok(move || Calibrated { form, arch: model.arch.to_string(), result: measure(model, &worklist) })
}

fn measure(model: Model, worklist: &Worklist) -> Result<Findings, Unmeasured> {
    let mut cpu = Host;
    let mut all = Findings::default();
    let mut calibrator = Calibrator::new(model, &mut cpu, Journal::default());
    for experiment in worklist.experiments() {
        match calibrator.calibrate(experiment) {
            Ok(findings) => {
                all.corrections.extend(findings.corrections);
                all.gaps.extend(findings.gaps.iter().map(ToString::to_string));
            }
            Err(cause) if all.corrections.is_empty() => return Err(cause),
            Err(cause) => all.gaps.push(format!("{experiment}: {cause}")),
        }
    }
    Ok(all)
}

impl Calibrated {
    /// Puts the corrections on top of whatever was edited meanwhile, and returns the notice that lists them.
    pub(super) fn adopt(
        self,
        documents: &mut Documents,
        live: &mut LiveAnalysis,
        panes: &mut PaneState,
    ) -> Result<String, CommandError> {
        let form = self.form;
        let Findings { corrections, gaps } = match self.result {
            Ok(findings) => findings,
            Err(cause) => {
                return Err(CommandError::CannotCalibrate { form, cause: CalibrationFailure::Unmeasured(cause) });
            }
        };
        let mut model = live.edited_model()?;
        if model.arch != self.arch {
            return Err(CommandError::CpuChanged { form });
        }
        if corrections.is_empty() && gaps.is_empty() {
            return Ok(format!("This host agrees with the model on {form}."));
        }
        if !corrections.is_empty() {
            for correction in &corrections {
                model = correction.apply(&model).map_err(CommandError::InvalidEdit)?;
            }
            documents.adopt(&model, live);
            panes.pinned = None;
        }
        let mut said: Vec<String> = corrections.iter().map(ToString::to_string).collect();
        said.extend(gaps.iter().map(|gap| format!("left out: {gap}")));
        Ok(format!("On this host, {}", said.join("; ")))
    }
}
