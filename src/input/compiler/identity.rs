//! Which compiler a file gets, and the flags by which that compiler is asked for each tweak.

use std::path::Path;

use super::{Candidates, Job, Language, Toolchain};
use crate::advice::flags::{Tweak, TweakKind};
use crate::model::Model;

/// Compilers of one family take the same flags.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Family {
    Gcc,
    Clang,
    Flang,
    Rustc,
    /// It is offered only the flags that all C and Fortran compilers share.
    Other,
}

#[derive(Clone, Debug)]
pub struct Compiler {
    /// One word or several, as in `zig cc`.
    pub program: Vec<String>,
    /// The first line that `--version` prints.
    pub version: String,
    /// Those that decide the code, with the level that was chosen for the user.
    pub flags: Vec<String>,
    family: Family,
}

impl Toolchain {
    /// The compiler that `path` gets. `None` if it needs none, or none can be run.
    pub fn identify(&self, path: &Path) -> Option<Compiler> {
        let language = Language::of(path).filter(|&language| language != Language::Assembly)?;
        let Candidates { lines, is_named, .. } = self.candidates(language, path, &mut Vec::new()).ok()?;
        for line in lines {
            let job = Job { language, line, is_named, path, text: "", scratch: Path::new("") };
            let Ok(output) = job.compiler().arg("--version").output() else { continue };
            let printed = String::from_utf8_lossy(&output.stdout);
            let version = printed.lines().find(|line| !line.trim().is_empty()).unwrap_or_default().to_owned();
            let family = match language {
                Language::Rust => Family::Rustc,
                _ if printed.contains("Free Software Foundation") => Family::Gcc,
                _ if version.contains("flang") => Family::Flang,
                _ if version.contains("clang") => Family::Clang,
                _ => Family::Other,
            };
            let mut flags = job.line.arguments.clone();
            flags.extend(job.default_optimisation().map(String::from));
            return Some(Compiler { program: job.line.program, version, flags, family });
        }
        None
    }
}

impl Compiler {
    /// The flags that make it say why it did not vectorise a loop.
    pub fn remark_flags(&self) -> Vec<String> {
        words(match self.family {
            Family::Gcc => "-fopt-info-vec-missed-internals",
            Family::Clang => "-Rpass-missed=loop-vectorize -Rpass-analysis=loop-vectorize -fno-caret-diagnostics",
            Family::Flang => "-Rpass-missed=loop-vectorize -Rpass-analysis=loop-vectorize",
            Family::Rustc => "-Cremark=loop-vectorize",
            Family::Other => "",
        })
    }

    fn cpu_option(&self, model: &Model) -> &'static str {
        if self.family == Family::Rustc { "-Ctarget-cpu=" } else { model.isa.compiler_options().cpu }
    }

    /// The flag that names a CPU. A `name` that is a whole flag, such as an architecture's, is one for C compilers.
    pub fn cpu_flag(&self, name: &str, model: &Model) -> String {
        if name.starts_with('-') { name.to_owned() } else { format!("{}{name}", self.cpu_option(model)) }
    }

    /// Whether the user has asked for this CPU already, or for that of the machine.
    pub fn targets(&self, cpu_flag: &str, model: &Model) -> bool {
        self.last(self.cpu_option(model)).is_some_and(|own| own == cpu_flag || own.ends_with("=native"))
    }

    fn last(&self, start: &str) -> Option<&str> {
        self.flags.iter().map(String::as_str).rfind(|flag| flag.starts_with(start))
    }

    /// What can be tried that the user's flags do not ask for yet. `cpu_flag` is one that the compiler accepts.
    pub fn tweaks(&self, model: &Model, cpu_flag: Option<String>) -> Vec<Tweak> {
        use TweakKind::*;
        let is_rust = self.family == Family::Rustc;
        let level = self.last(if is_rust { "-Copt-level" } else { "-O" }).unwrap_or_default();
        let mut table: Vec<(TweakKind, String, &[TweakKind])> = Vec::new();
        if level != "-Ofast" && !(is_rust && self.last("-O").is_some()) {
            table.push((Level, if is_rust { "-Copt-level=3" } else { "-O3" }.into(), &[]));
        }
        table.extend(cpu_flag.map(|flag| (Cpu, flag, &[][..])));
        let is_fast_math = level == "-Ofast" || self.last("-ffast-math").is_some();
        if !is_fast_math {
            table.extend(self.arithmetic(model).into_iter().map(|(kind, flags)| (kind, flags.into(), &[][..])));
        }
        // LLVM unrolls unasked.
        if matches!(self.family, Family::Gcc | Family::Other) {
            table.push((Unroll, "-funroll-loops".into(), &[]));
        }
        if self.family == Family::Gcc {
            // It splits a chain of fused multiply-adds only with this wider flag.
            let unsafe_math = if is_fast_math { "" } else { "-funsafe-math-optimizations" };
            table.push((SplitSums, format!("{unsafe_math} -fvariable-expansion-in-unroller"), &[Unroll]));
        }
        let names_a_cpu = self.last(self.cpu_option(model)).or(self.last("-march=")).is_some();
        let for_vectors: &[TweakKind] = if names_a_cpu { &[] } else { &[Cpu] };
        table.extend(self.vector_width(model).map(|(kind, flag)| (kind, flag, for_vectors)));

        let mut tweaks: Vec<Tweak> = Vec::new();
        for (kind, flags, needs) in table {
            let mut flags = words(&flags);
            // Of several levels or CPUs the last counts, so one that stands earlier is not in effect.
            flags.retain(|flag| if kind == Level { flag != level } else { kind == Cpu || !self.flags.contains(flag) });
            let is_offered = |need: &TweakKind| tweaks.iter().any(|tweak| tweak.kind == *need);
            let needs = needs.iter().copied().filter(is_offered).collect();
            if !flags.is_empty() {
                tweaks.push(Tweak { kind, flags, needs });
            }
        }
        tweaks
    }

    /// The narrowest flags for each liberty with floating-point numbers. Stable Rust has none.
    fn arithmetic(&self, model: &Model) -> Vec<(TweakKind, &'static str)> {
        let reassociate = match self.family {
            Family::Gcc => "-fassociative-math -fno-signed-zeros -fno-trapping-math",
            Family::Clang | Family::Flang => "-fassociative-math -fno-signed-zeros",
            Family::Rustc | Family::Other => return Vec::new(),
        };
        let mut flags = vec![(TweakKind::Reassociate, reassociate), (TweakKind::Reciprocal, "-freciprocal-math")];
        if model.isa.compiler_options().vectors_flush_denormals {
            flags.push((TweakKind::FlushDenormals, "-funsafe-math-optimizations"));
        }
        if self.family != Family::Flang {
            flags.push((TweakKind::FiniteMath, "-ffinite-math-only -fno-signed-zeros"));
            flags.push((TweakKind::NoErrno, "-fno-math-errno"));
        }
        flags
    }

    fn vector_width(&self, model: &Model) -> Option<(TweakKind, String)> {
        let options = model.isa.compiler_options();
        let wide = options.wide_vectors.as_ref();
        let wide = wide.filter(|wide| model.core.extensions.iter().flatten().any(|name| name == wide.extension));
        match self.family {
            Family::Other => None,
            Family::Rustc => Some((TweakKind::WideVectors, wide?.rustc.into())),
            _ => match options.vector_length.zip(model.core.vector_bits) {
                Some((option, bits)) => Some((TweakKind::FixedVectorLength, format!("{option}{bits}"))),
                None => Some((TweakKind::WideVectors, wide?.cc.into())),
            },
        }
    }
}

fn words(text: &str) -> Vec<String> {
    text.split_whitespace().map(String::from).collect()
}
