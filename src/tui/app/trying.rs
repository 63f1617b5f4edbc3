//! Running each piece of advice for the loop on screen against the original.

use std::sync::Arc;

use super::{App, CommandError, JobResult};
use crate::advice::Advice;
use crate::analysis::Data;
use crate::host::{self, Trial};
use crate::tui::views::advice;
use crate::tui::worker::{LoopRef, Snapshot};

pub struct Tried {
    source: LoopRef,
    data: Data,
    trials: Vec<(Advice, Option<Trial>)>,
}

impl Tried {
    /// The trial of each piece of advice on screen. One outlives a change of model, if the advice has the same code.
    pub fn trials_for(&self, shown: &Snapshot) -> Vec<Option<Trial>> {
        if self.source != shown.source || self.data != shown.prediction.placement.data() {
            return Vec::new();
        }
        let trial = |advice| self.trials.iter().find(|(tried, _)| is_same_change(tried, advice))?.1.clone();
        shown.advice().advice.iter().map(trial).collect()
    }
}

fn is_same_change(a: &Advice, b: &Advice) -> bool {
    let code = |advice: &Advice| {
        let rewrite = advice.rewrite.as_ref()?;
        let statements = rewrite.before.iter().chain(&rewrite.source.body).chain(&rewrite.after);
        let guard = rewrite.guard.iter().map(ToString::to_string);
        Some((guard.chain(statements.map(|it| it.text.clone())).collect::<Vec<_>>(), rewrite.assumes.clone()))
    };
    a.rule == b.rule && a.flags == b.flags && code(a) == code(b)
}

impl App {
    pub fn shows_advice(&self) -> bool {
        self.view().is_some_and(|open| *open.view == advice::VIEW)
    }

    pub(super) fn try_advice(&mut self) -> Result<(), CommandError> {
        let shown = self.live.kept_snapshot().ok_or(CommandError::NoLoopToMeasure)?;
        self.jobs.add("running both versions", move || {
            let (source, advice) = (shown.source.clone(), &shown.advice().advice);
            let trials = host::try_advice(source.get(), &shown.prediction, source.kernel.isa, advice);
            let trials = advice.iter().cloned().zip(trials).collect();
            JobResult::Tried(Arc::new(Tried { source, data: shown.prediction.placement.data(), trials }))
        });
        Ok(())
    }

    pub(super) fn finish_trying(&mut self, tried: Arc<Tried>) {
        if tried.trials.iter().all(|(_, trial)| trial.is_none()) {
            self.shell.say("There is no new loop to run.");
        }
        self.measurements.tried = Some(tried);
        if self.shows_advice() {
            self.live.ask_again();
        }
    }
}
