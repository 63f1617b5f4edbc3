//! The options that are in force for a case, and the words that set them again.

use std::ffi::{OsStr, OsString};
use std::num::NonZeroUsize;
use std::path::{Path, PathBuf};

use super::demands::InForce;
use crate::bench::{Mode, Pattern, Request, SkipList};
use crate::cli::LoopArgs;
use crate::input::ModelChoice;
use crate::units::Cycles;

#[derive(Clone, Default, clap::Args)]
pub struct CaseArgs {
    /// P measures each loop; C only checks the limits and the output of zip kernels; CP does both [default: P]
    #[arg(long, value_name = "C|P|CP")]
    mode: Option<Mode>,
    /// Fail if the prediction is above this many cycles per iteration, or cannot be trusted
    #[arg(long, value_name = "N", value_parser = limit)]
    max_cycles: Option<f64>,
    /// The same per element, which still holds after unrolling and catches lost vectorisation
    #[arg(long, value_name = "N", value_parser = limit)]
    max_cycles_per_element: Option<f64>,
    /// Fail if the prediction is further than this from the measurement, or either cannot be trusted
    #[arg(long, value_name = "PERCENT", value_parser = |text: &str| limit(text.strip_suffix('%').unwrap_or(text)))]
    tolerance: Option<f64>,
    /// Do not fail on a loop that this host cannot run
    #[arg(long, value_name = "BOOL", num_args = 0..=1, require_equals = true, default_missing_value = "true")]
    allow_unimpl: Option<bool>,
    /// Keep only the cases whose file, label, function or FILE:LABEL matches
    #[arg(long = "match", value_name = "REGEX")]
    pub pattern: Option<Pattern>,
    /// Skip the cases whose ISA, extensions or model have one of these words in their name
    #[arg(long, value_name = "A:B")]
    pub skip_impl: Option<SkipList>,
    /// Keep only a file's Nth loop, from 1
    #[arg(long, value_name = "N")]
    pub nth: Option<NonZeroUsize>,
    #[command(flatten)]
    pub(super) loops: LoopArgs,
}

impl CaseArgs {
    pub fn has_limit(&self) -> bool {
        self.max_cycles.is_some() || self.max_cycles_per_element.is_some() || self.tolerance.is_some()
    }
}

fn limit(text: &str) -> Result<f64, &'static str> {
    text.parse().ok().filter(|value: &f64| value.is_finite() && *value >= 0.0).ok_or("give a number that is 0 or more")
}

#[derive(Clone, Default)]
pub struct Settings {
    pub args: CaseArgs,
    pub model: ModelChoice,
    pub demands: InForce,
}

impl Settings {
    /// Takes what `new` sets, and keeps the rest.
    pub fn update(&mut self, new: CaseArgs) {
        fn replace<T>(old: &mut Option<T>, new: Option<T>) {
            *old = new.or(old.take());
        }
        let CaseArgs {
            mode,
            max_cycles,
            max_cycles_per_element,
            tolerance,
            allow_unimpl,
            pattern,
            skip_impl,
            nth,
            loops,
        } = new;
        let LoopArgs {
            lines,
            label,
            function,
            data,
            elements,
            fixed,
            compiler,
            no_project_flags,
            flags,
            is_for_advice: _,
        } = loops;
        let old = &mut self.args;
        replace(&mut old.mode, mode);
        replace(&mut old.max_cycles, max_cycles);
        replace(&mut old.max_cycles_per_element, max_cycles_per_element);
        replace(&mut old.tolerance, tolerance);
        replace(&mut old.allow_unimpl, allow_unimpl);
        replace(&mut old.pattern, pattern);
        replace(&mut old.skip_impl, skip_impl);
        replace(&mut old.nth, nth);
        replace(&mut old.loops.compiler, compiler);
        replace(&mut old.loops.data, data);
        replace(&mut old.loops.elements, elements);
        old.loops.fixed |= fixed;
        old.loops.no_project_flags |= no_project_flags;
        if lines.is_some() || label.is_some() || function.is_some() {
            old.loops.lines = lines;
            old.loops.label = label;
            old.loops.function = function;
        }
        if !flags.is_empty() {
            old.loops.flags = flags;
        }
    }

    pub fn request(&self) -> Request {
        let CaseArgs { mode, max_cycles, max_cycles_per_element, tolerance, .. } = self.args;
        Request {
            mode: mode.unwrap_or_default(),
            max_cycles: max_cycles.map(Cycles),
            max_cycles_per_element,
            tolerance,
        }
    }

    pub fn allows_unimplemented(&self) -> bool {
        self.args.allow_unimpl == Some(true)
    }

    /// The arguments that run the `nth` loop of `file` under these settings.
    pub fn words(&self, file: &Path, nth: Option<usize>) -> Vec<OsString> {
        fn text(value: Option<impl ToString>) -> Option<OsString> {
            value.map(|value| value.to_string().into())
        }
        let (args, loops) = (&self.args, &self.args.loops);
        let options = [
            ("--mode", text(args.mode)),
            ("--max-cycles", text(args.max_cycles)),
            ("--max-cycles-per-element", text(args.max_cycles_per_element)),
            ("--tolerance", text(args.tolerance)),
            ("--data", text(loops.data)),
            ("--elements", text(loops.elements)),
            ("--skip-impl", text(args.skip_impl.as_ref().map(SkipList::as_str))),
            ("--arch", text(self.model.arch.as_ref())),
            ("--model", self.model.file.clone().map(PathBuf::into_os_string)),
            ("--compiler", text(loops.compiler.as_ref())),
            ("--lines", text(loops.lines.as_ref())),
            ("--loop", text(loops.label.as_ref())),
            ("--function", text(loops.function.as_ref())),
            ("--nth", text(nth)),
        ];
        let mut words: Vec<OsString> = Vec::new();
        for (name, value) in options {
            match value {
                Some(value) if looks_like_option(&value) => {
                    words.push([name.into(), value].join(OsStr::new("=")));
                }
                Some(value) => words.extend([name.into(), value]),
                None => {}
            }
        }
        words.extend(self.allows_unimplemented().then(|| "--allow-unimpl".into()));
        words.extend(loops.fixed.then(|| "--fixed".into()));
        words.extend(loops.no_project_flags.then(|| "--no-project-flags".into()));
        words.push(if looks_like_option(file.as_os_str()) { Path::new(".").join(file).into() } else { file.into() });
        words.extend((!loops.flags.is_empty()).then(|| "--".into()));
        words.extend(loops.flags.iter().map(OsString::from));
        words
    }
}

pub fn looks_like_option(word: &OsStr) -> bool {
    matches!(word.as_encoded_bytes(), [b'-', _, ..])
}
