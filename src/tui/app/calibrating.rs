//! Measures the form under the cursor, and makes the corrections an unsaved edit.

use super::App;
use super::editing::Outcome;
use crate::calibrate::{Calibrator, Correction, Host, Journal, Unmeasured, Worklist};
use crate::generate::probes::form_name;
use crate::host::check_isa;
use crate::model::Model;

/// What the experiments on one form found between them.
#[derive(Default)]
struct Findings {
    corrections: Vec<Correction>,
    /// What was left out and why, in words.
    gaps: Vec<String>,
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

impl App {
    pub(super) fn calibrate(&mut self) -> Outcome<()> {
        let (instruction, model) = (self.instruction()?, self.edited_model()?);
        let (name, mut worklist) = (form_name(&instruction), Worklist::default());
        let refusal = |reason: &dyn std::fmt::Display| format!("Cannot calibrate {name}: {reason}.");
        check_isa(model.isa).map_err(|failure| refusal(&failure))?;
        worklist.add_form(&instruction, model.isa);
        worklist.left_out.first().map_or(Ok(()), |(_, reason)| Err(refusal(reason)))?;
        let arch = model.arch.clone();
        let finish = move |app: &mut App, measured| {
            let outcome = app.adopt_measured(&name, &arch, measured);
            app.report(outcome.map(|()| None));
        };
        self.jobs.add(format!("calibrating {}", instruction.mnemonic), move || measure(model, &worklist), finish);
        Ok(())
    }

    /// The corrections go on top of whatever was edited meanwhile.
    fn adopt_measured(&mut self, name: &str, arch: &str, measured: Result<Findings, Unmeasured>) -> Outcome<()> {
        let Findings { corrections, gaps } = measured.map_err(|miss| format!("Cannot calibrate {name}: {miss}."))?;
        let model = self.edited_model()?;
        if model.arch != arch {
            return Err(format!("Dropped the figures for {name}, since the CPU on screen has changed."));
        }
        if corrections.is_empty() && gaps.is_empty() {
            self.editor.message = Some(format!("This host agrees with the model on {name}."));
            return Ok(());
        }
        if !corrections.is_empty() {
            let corrected = corrections.iter().try_fold(model, |model, correction| correction.apply(&model));
            self.adopt(&corrected.map_err(|error| error.message)?);
            self.pinned = None;
        }
        let gaps = gaps.into_iter().map(|gap| format!("left out: {gap}"));
        let said: Vec<_> = corrections.iter().map(|correction| correction.to_string()).chain(gaps).collect();
        self.editor.message = Some(format!("On this host, {}", said.join("; ")));
        Ok(())
    }
}
