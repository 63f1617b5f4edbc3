//! Measures the form under the cursor, and makes the corrections an unsaved edit.

use super::App;
use super::editing::Outcome;
use crate::calibrate::{Calibrator, Findings, Host, Journal, Miss, Plan};
use crate::generate::probes::form_name;
use crate::host::check_isa;
use crate::model::Model;

fn measure(model: Model, plan: &Plan) -> Result<Findings, Miss> {
    let (mut cpu, mut all) = (Host, Findings::default());
    let mut calibrator = Calibrator::new(model, &mut cpu, Journal::default());
    for subject in plan.subjects() {
        match calibrator.calibrate(subject) {
            Ok(findings) => {
                all.corrections.extend(findings.corrections);
                all.gaps.extend(findings.gaps);
            }
            Err(miss) if all.corrections.is_empty() => return Err(miss),
            Err(miss) => all.gaps.push(format!("{}: {miss}", subject.name())),
        }
    }
    Ok(all)
}

impl App {
    pub(super) fn calibrate(&mut self) -> Outcome<()> {
        let (instruction, model) = (self.instruction()?, self.edited_model()?);
        let (name, mut plan) = (form_name(&instruction), Plan::default());
        let refusal = |reason: &dyn std::fmt::Display| format!("Cannot calibrate {name}: {reason}.");
        check_isa(model.isa).map_err(|failure| refusal(&failure))?;
        plan.add_form(&instruction, model.isa);
        plan.left_out.first().map_or(Ok(()), |(_, reason)| Err(refusal(reason)))?;
        let arch = model.arch.clone();
        let finish = move |app: &mut App, measured| {
            let outcome = app.adopt_measured(&name, &arch, measured);
            app.report(outcome.map(|()| None));
        };
        self.jobs.add(format!("calibrating {}", instruction.mnemonic), move || measure(model, &plan), finish);
        Ok(())
    }

    /// The corrections go on top of whatever was edited meanwhile.
    fn adopt_measured(&mut self, name: &str, arch: &str, measured: Result<Findings, Miss>) -> Outcome<()> {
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
        let said: Vec<_> = corrections.iter().map(|correction| correction.describe()).chain(gaps).collect();
        self.editor.message = Some(format!("On this host, {}", said.join("; ")));
        Ok(())
    }
}
