//! The cases of a file: one for each of its loops.

use std::cell::LazyCell;
use std::path::Path;

use super::output::Output;
use super::script::Entry;
use super::settings::Settings;
use crate::bench::{CaseCaveat, Check, Predicted, Skip, Verdict, obstacles_beside_path, zip};
use crate::diagnostic::Diagnostic;
use crate::generate::zip::Variant;
use crate::host::{self, Effort, Failure, FailureCause};
use crate::input::{ModelChoice, Opened, host_mismatch, stand_in_caveat};
use crate::isa::Isa;
use crate::kernel::{Functions, Kernel, Loop};
use crate::model::Model;
use crate::prediction::Prediction;
use crate::report::bench::CaseReport;

#[derive(Default)]
pub struct LoopCases {
    models: Vec<(ModelChoice, Isa, Result<Model, Diagnostic>)>,
}

impl LoopCases {
    pub fn run(&mut self, entry: &Entry, output: &mut Output) -> anyhow::Result<()> {
        let settings = &*entry.settings;
        let file = entry.path.to_string_lossy();
        let wanted = settings.args.nth.map(usize::from);
        let named = |source: Option<&Loop>| CaseReport {
            file: file.clone().into(),
            label: source.map(|source| source.name().to_owned()),
            function: source.and_then(|source| source.function.clone()),
            ..CaseReport::default()
        };
        let kernel = match open(entry, wanted) {
            Ok(kernel) => kernel,
            Err(_) if !is_kept(settings, &named(None)) => return Ok(()),
            Err(errors) => {
                for error in &errors {
                    output.complain(&error.or_in_file(&file));
                }
                let cause = errors.iter().find(|error| error.is_error()).cloned();
                let cause = cause.unwrap_or_else(|| Diagnostic::error("there is no loop")).or_in_file(&file);
                return output.report(CaseReport { verdict: Verdict::failed(cause), ..named(None) }, entry, wanted);
            }
        };
        let is_chosen = |&(nth, source): &(usize, &Loop)| {
            wanted.is_none_or(|wanted| wanted == nth) && is_kept(settings, &named(Some(source)))
        };
        let chosen: Vec<_> = (1..).zip(&kernel.loops).filter(is_chosen).collect();
        if !chosen.is_empty() {
            for diagnostic in &kernel.diagnostics {
                output.complain(&diagnostic.or_in_file(&file));
            }
        }
        output.expect(chosen.len());
        let errors = Errors::of_kernel(&kernel);
        let functions = LazyCell::new(|| kernel.functions());
        for (nth, source) in chosen {
            let mut case = named(Some(source));
            output.begin(&case.name());
            let model = self.model(&settings.model, kernel.isa, output);
            let skipped = skip(settings, source, kernel.isa, model.ok());
            let model = model
                .map_err(Diagnostic::clone)
                .and_then(|model| settings.args.loops.check_level(model).map(|()| model));
            match (skipped, model) {
                (Some(reason), _) => case.verdict = Verdict::skipped(reason),
                (None, Ok(model)) => {
                    judge(&mut case, settings, source, model, output);
                    let errors = errors.of(source).map(|error| Check::BadInput(error.or_in_file(&file)));
                    case.verdict.checks.splice(0..0, errors);
                    if let Some(variant) = packing_variant(settings, source) {
                        check_output(&mut case.verdict, kernel.isa, variant, &functions);
                    }
                }
                (None, Err(error)) => {
                    output.complain(&error);
                    case.verdict = Verdict::failed(error);
                }
            }
            output.report(case, entry, (kernel.loops.len() > 1).then_some(nth))?;
        }
        Ok(())
    }

    fn model(&mut self, choice: &ModelChoice, isa: Isa, output: &Output) -> Result<&Model, &Diagnostic> {
        let known = self.models.iter().position(|(known, known_isa, _)| (known, *known_isa) == (choice, isa));
        let index = known.unwrap_or_else(|| {
            let model = choice.load(isa).map(|chosen| chosen.model);
            for warning in model.iter().flat_map(Model::warnings) {
                output.complain(&warning);
            }
            self.models.push((choice.clone(), isa, model));
            self.models.len() - 1
        });
        self.models[index].2.as_ref()
    }
}

/// A kernel that has a loop, and the `wanted` one.
fn open(entry: &Entry, wanted: Option<usize>) -> Result<Kernel, Vec<Diagnostic>> {
    let mut source = entry.settings.args.loops.source(&entry.path, &entry.settings.model);
    source.selection.with_bypassed = true;
    source.selection.with_functions = true;
    let kernel = source.open(&mut Vec::new()).map(Opened::whole).map_err(|error| vec![error])?;
    match (kernel.loops.len(), wanted) {
        (0, _) => Err(kernel.diagnostics),
        (last, Some(nth)) if nth > last => {
            Err(vec![Diagnostic::error(format!("--nth {nth} is past the last loop, which is number {last}"))])
        }
        _ => Ok(kernel),
    }
}

/// The errors of a kernel that has loops all the same.
struct Errors<'a> {
    /// Those on a line of some loop, which fail that loop alone.
    in_loops: Vec<&'a Diagnostic>,
    /// The others, such as `.error` or a loop past the size limit, which fail every case of the file.
    of_file: Vec<&'a Diagnostic>,
}

impl<'a> Errors<'a> {
    fn of_kernel(kernel: &'a Kernel) -> Self {
        let errors = kernel.diagnostics.iter().filter(|diagnostic| diagnostic.is_error());
        let (in_loops, of_file) = errors.partition(|error| kernel.loops.iter().any(|source| lies_in(error, source)));
        Self { in_loops, of_file }
    }

    fn of(&self, source: &'a Loop) -> impl Iterator<Item = &'a Diagnostic> {
        self.in_loops.iter().filter(|error| lies_in(error, source)).chain(&self.of_file).copied()
    }
}

fn lies_in(error: &Diagnostic, source: &Loop) -> bool {
    error.file.is_none()
        && source.body.iter().chain(&source.bypassed).any(|statement| Some(statement.line) == error.line)
}

fn is_kept(settings: &Settings, case: &CaseReport) -> bool {
    settings.args.pattern.as_ref().is_none_or(|pattern| {
        let name = case.name();
        pattern.keeps([&name, &case.file].into_iter().chain(&case.label).chain(&case.function).map(String::as_str))
    })
}

fn skip(settings: &Settings, source: &Loop, isa: Isa, model: Option<&Model>) -> Option<Skip> {
    let extensions = source.body.iter().flat_map(|statement| statement.instruction.extensions.iter().copied());
    let own_model = settings.model.file.as_deref().and_then(Path::file_stem).and_then(|stem| stem.to_str());
    let models = [model.map(|model| model.arch.as_str()), settings.model.arch.as_deref(), own_model];
    let names = models.into_iter().flatten().chain([isa.name()]);
    settings.args.skip_impl.as_ref()?.skips(names.chain(extensions.map(|name| name as &str)))
}

fn judge(case: &mut CaseReport, settings: &Settings, source: &Loop, model: &Model, output: &Output) {
    let prediction = Prediction::new(source, model, settings.args.loops.options());
    let predicted = Predicted {
        cycles: prediction.cycles(),
        latency: prediction.latency(),
        cycles_per_element: prediction.cycles_per_element(),
        level: prediction.placement.level,
        caveats: &prediction.caveats,
        beside_path: obstacles_beside_path(source, model, settings.args.loops.function.is_some()),
    };
    let mut progress = |share: f64| {
        output.begin(&format!("{} with --data {}: {:.0}%", case.name(), prediction.placement.data(), 100.0 * share));
        true
    };
    let measure =
        || host::measure_as_predicted(source, model.isa, prediction.placement, Effort::THOROUGH, &mut progress);
    case.verdict = settings.request().judge(&predicted, measure);
    case.arch = Some(model.arch.clone());
    case.predicted = Some(prediction.cycles());
    case.latency = prediction.latency();
    case.cycles_per_element = prediction.cycles_per_element();
    case.placement = Some(prediction.placement);
    case.caveats = prediction.caveats.into_iter().map(CaseCaveat::Prediction).collect();
    case.caveats.extend(stand_in_caveat(model));
    if case.verdict.measurement.is_some() {
        case.caveats.extend(host_mismatch(model));
    }
}

/// A function with the name of a packing kernel promises that kernel's output.
fn packing_variant(settings: &Settings, source: &Loop) -> Option<Variant> {
    if !settings.request().mode.checks() {
        return None;
    }
    Variant::named(source.function.as_deref()?)
}

fn check_output(verdict: &mut Verdict, isa: Isa, variant: Variant, functions: &Functions) {
    let unreadable = Failure::from(FailureCause::NoAssembly);
    match functions.get(variant.name().as_str()).ok_or(unreadable).and_then(|code| zip::check(isa, variant, code)) {
        Ok(checks) => verdict.checks.extend(checks),
        Err(failure) => verdict.fail(failure),
    }
}
