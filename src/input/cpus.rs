//! Which CPU code is predicted for, and the others that it can be tried on.

use super::config::configured_cpu;
use super::{BundledCpu, ChosenModel, ModelChoice, bundled_cpus};
use crate::bench::CaseCaveat;
use crate::diagnostic::Diagnostic;
use crate::isa::Isa;
use crate::model::Model;

pub struct Candidate {
    /// A bundled CPU's `arch`, or the path of the user's model.
    pub name: String,
    pub description: String,
    pub choice: ModelChoice,
}

impl ModelChoice {
    /// The model where no code shows the instruction set: the one that the user named, else the host's.
    pub fn load_without_code(&self) -> Result<ChosenModel, Diagnostic> {
        self.load_or_default(BundledCpu::host().map_or(Isa::ALL[0], |host| host.isa))
    }

    /// The user's own model, if this names one, then every bundled CPU of `isa`.
    pub fn candidates(&self, isa: Isa) -> Vec<Candidate> {
        let own = self.file.iter().map(|file| Candidate {
            name: file.to_string_lossy().into(),
            description: "your model".into(),
            choice: self.clone(),
        });
        let bundled = bundled_cpus().into_iter().filter(|cpu| cpu.isa == isa).map(|cpu| Candidate {
            name: cpu.arch.clone(),
            description: cpu.description,
            choice: Self { arch: Some(cpu.arch), file: None },
        });
        own.chain(bundled).collect()
    }

    /// The bundled models of the other CPUs with the instruction set of `model`.
    pub fn other_models(model: &Model) -> Vec<Model> {
        let cpus = Self::default().candidates(model.isa).into_iter().filter(|cpu| cpu.name != model.cpu_name());
        cpus.filter_map(|cpu| Some(cpu.choice.load(model.isa).ok()?.model)).collect()
    }

    /// The name among the candidates of this choice, given the `arch` of the model that it loaded.
    pub fn candidate_name(&self, arch: &str) -> String {
        self.file.as_ref().map_or(arch.into(), |file| file.to_string_lossy().into())
    }
}

/// The CPU for code in `isa`, and why it is that one if `--arch` does not say.
pub(super) fn choose_cpu(arch: Option<&str>, isa: Isa) -> Result<(BundledCpu, Option<String>), Diagnostic> {
    if let Some(name) = arch {
        let cpu = BundledCpu::named_for(name, isa)?;
        let reason = name.eq_ignore_ascii_case("native").then(|| host_reason(&cpu));
        return Ok((cpu, reason));
    }
    if let Some(cpu) = configured_cpu(isa) {
        let reason = match cpu.trust.stands_in_for() {
            Some(name) => format!("nearest to {name}, set in the config file"),
            None => "set in the config file".into(),
        };
        return Ok((cpu.clone(), Some(reason)));
    }
    if let Some(host) = BundledCpu::host_for(isa) {
        let reason = host_reason(&host);
        return Ok((host, Some(reason)));
    }
    match BundledCpu::default_for(isa) {
        Some(cpu) => Ok((cpu, Some(format!("the default for {isa}")))),
        None => Err(Diagnostic::error(format!("no model is bundled for {isa}; name one with --model"))),
    }
}

fn host_reason(host: &BundledCpu) -> String {
    match host.trust.stands_in_for() {
        Some(name) => format!("nearest to this host, {name}"),
        None => "this host's CPU".into(),
    }
}

/// What to say beside the name of a model that stands in for another CPU.
pub(super) fn stand_in_note(model: &Model) -> Option<String> {
    Some(format!("nearest to {}", model.trust.as_ref()?.stands_in_for()?))
}

/// The same as a caveat.
pub fn stand_in_caveat(model: &Model) -> Option<CaseCaveat> {
    let cpu = model.trust.as_ref()?.stands_in_for()?;
    Some(CaseCaveat::StandIn { cpu: cpu.into(), arch: model.arch.clone() })
}

/// The caveat for a measurement on this host that stands beside a prediction for another CPU.
pub fn host_mismatch(model: &Model) -> Option<CaseCaveat> {
    let modelled = BundledCpu::under(model)?.arch;
    let host = BundledCpu::host().map(|host| host.cpu_name().to_owned());
    if host.as_ref() == Some(&modelled) { None } else { Some(CaseCaveat::OtherHost { host, modelled }) }
}
