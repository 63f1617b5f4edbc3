//! What concerns the compiler: advice on flags, its reasons for not vectorising, and spills.

use std::sync::Arc;

use serde::Serialize;

use super::AdviceReport;
use crate::advice::flags::{RULE, Recompiled, TweakKind};
use crate::advice::{Advice, Advised};
use crate::dataflow::Spills;
use crate::input::{Findings, Language};
use crate::kernel::Loop;
use crate::prediction::{Lines, lines_of};
use crate::report::json::{Figure, bottleneck_key};
use crate::report::levels::{amount, per_element};
use crate::report::styled::{Styled, Tone};
use crate::report::{LoopReport, counted, heatmap};
use crate::units::Line;

#[derive(Serialize)]
pub struct CompilerJson<'a> {
    #[serde(skip_serializing_if = "Vec::is_empty")]
    not_vectorised: Vec<RemarkJson<'a>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    spills: Option<SpillsJson>,
}

#[derive(Serialize)]
struct RemarkJson<'a> {
    file: &'a str,
    line: Line,
    message: &'a str,
}

#[derive(Serialize)]
struct SpillsJson {
    slots: usize,
    stores: Lines,
    reloads: Lines,
}

#[derive(Serialize)]
pub struct RecompiledJson<'a> {
    label: &'a str,
    function: Option<&'a str>,
    cycles: Figure,
    elements: Option<f64>,
    bottleneck: &'static str,
    guessed: bool,
    has_fallback: bool,
    permits: Vec<PermitJson<'a>>,
    body: Vec<&'a str>,
}

#[derive(Serialize)]
struct PermitJson<'a> {
    kind: &'static str,
    flags: &'a [String],
    message: &'static str,
}

impl<'a> RecompiledJson<'a> {
    pub fn of(recompiled: &'a Recompiled) -> Self {
        let Recompiled { source, prediction, .. } = recompiled;
        let mut permits = Vec::new();
        for tweak in &recompiled.tweaks {
            let (kind, message) = permission(tweak.kind);
            permits.push(PermitJson { kind, flags: &tweak.flags, message });
        }
        Self {
            label: source.name(),
            function: source.function.as_deref(),
            cycles: Figure(prediction.cycles()),
            elements: prediction.elements(),
            bottleneck: bottleneck_key(prediction.analysis.bottleneck, prediction.figure().limit),
            guessed: prediction.guesses() > 0,
            has_fallback: recompiled.has_fallback,
            permits,
            body: super::texts(&source.body),
        }
    }
}

/// A tweak's `kind` in the JSON, and what its flags permit.
fn permission(kind: TweakKind) -> (&'static str, &'static str) {
    match kind {
        TweakKind::Level => ("level", "permits larger code, with more inlining and vectorising"),
        TweakKind::Cpu => (
            "cpu",
            "permits instructions that older CPUs lack; in C and Fortran, fused multiply-adds change the rounding",
        ),
        TweakKind::Reassociate => (
            "reassociate",
            "permits regrouping sums and products, which changes the rounding, the sign of zero and traps",
        ),
        TweakKind::FlushDenormals => {
            ("flush_denormals", "permits vectors that take denormals for zero, regrouping and reciprocals")
        }
        TweakKind::FiniteMath => {
            ("finite_math", "permits ignoring NaNs, infinities and the sign of zero, even in isnan")
        }
        TweakKind::Reciprocal => ("reciprocal", "permits multiplying by a reciprocal, which changes the rounding"),
        TweakKind::NoErrno => ("no_errno", "permits mathematical functions not to set errno"),
        TweakKind::Unroll => ("unroll", "permits larger code, with several iterations in one"),
        TweakKind::SplitSums => (
            "split_sums",
            "permits a second accumulator, regrouping and reciprocals; when linking, it takes denormals for zero",
        ),
        TweakKind::WideVectors => ("wide_vectors", "permits the widest vectors, which lower the clock of some CPUs"),
        TweakKind::FixedVectorLength => ("vector_length", "permits code that is right only at this length of vector"),
    }
}

/// Ranks what compiling again has found among the other advice.
pub fn add_findings(advised: &mut Advised, source: &Loop, findings: Findings) {
    for recompiled in findings.recompiled {
        let flags = recompiled.flags();
        advised.advice.push(Advice {
            rule: RULE.into(),
            steps: vec![RULE.into()],
            instructions: (0..source.body.len()).collect(),
            title: recompiled.tweaks.iter().map(|tweak| tweak.flags[0].as_str()).collect::<Vec<_>>().join(" "),
            message: format!("compile with {}", flags.join(" ")),
            hint: Some(hint(&recompiled, findings.language)),
            flags,
            cycles_after: recompiled.cycles,
            recompiled: Some(Arc::new(recompiled)),
            ..Advice::default()
        });
    }
    advised.advice.sort_by_key(|advice| advice.cycles_after.ticks());
    advised.not_vectorised = findings.remarks.into_iter().map(|remark| (remark.position, remark.text)).collect();
}

/// Where the flags go, and how to give the boldest of them to this loop alone.
fn hint(recompiled: &Recompiled, language: Option<Language>) -> String {
    let variable = match language {
        Some(Language::Rust) => "RUSTFLAGS",
        Some(Language::Fortran) => "FFLAGS",
        Some(Language::Cpp) => "CXXFLAGS",
        _ => "CFLAGS",
    };
    let mut hint = format!("add the flags to {variable}");
    let has = |kind| recompiled.tweaks.iter().any(|tweak| tweak.kind == kind);
    let is_fortran = language == Some(Language::Fortran);
    if has(TweakKind::Reassociate) || has(TweakKind::SplitSums) {
        let directive = if is_fortran { "!$omp" } else { "#pragma omp" };
        hint += &format!("; to regroup one sum only, use `{directive} simd reduction(+:sum)` with -fopenmp-simd");
    } else if has(TweakKind::Unroll) {
        let directive = if is_fortran { "!GCC$" } else { "#pragma GCC" };
        hint += &format!("; to unroll this loop only, put `{directive} unroll 8` before it");
    }
    hint
}

impl<'a> AdviceReport<'a> {
    /// The gain per element, what limits the new loop, and what each flag permits.
    pub fn flag_conditions(&self, recompiled: &Recompiled) -> Vec<Styled> {
        let (old, new) = (self.report.prediction, &recompiled.prediction);
        let elements = amount(new.elements().unwrap_or(1.0));
        let then = format!("then {} ({:.2} for {elements} elements)", new.cause.without_lines(), new.cycles());
        let mut rows = vec![Styled::new(Tone::Muted, then)];
        if let Some(elements) = old.elements() {
            let [before, after] = [old.cycles(), recompiled.cycles].map(|cycles| per_element(cycles.0 / elements));
            let level = old.placement.level;
            rows.push(Styled::new(Tone::Muted, format!("{before} -> {after} cy/element, with the arrays in {level}")));
        }
        for tweak in &recompiled.tweaks {
            let tone = if tweak.kind.relaxes_arithmetic() { Tone::Warning } else { Tone::Muted };
            rows.push(Styled::new(tone, format!("{} {}", tweak.flags.join(" "), permission(tweak.kind).1)));
        }
        if recompiled.has_fallback {
            rows.push(Styled::new(Tone::Muted, "where the arrays overlap, a slower copy of the loop runs instead"));
        }
        if new.guesses() > 0 {
            rows.push(Styled::new(Tone::Warning, "! the figure rests on a guess"));
        }
        rows
    }

    /// The instructions of the new loop, with their pressure on each port.
    pub fn recompiled_heatmap(&self, recompiled: &Recompiled) -> Vec<Styled> {
        let report = LoopReport { source: &recompiled.source, prediction: &recompiled.prediction, ..self.report };
        let total = recompiled.prediction.analysis.port_pressure.to_vec();
        heatmap::table(report, "ports of the new loop", &[("total", total)])
    }

    fn spills(&self) -> Option<Spills> {
        Spills::of(self.report.source, self.report.model.isa)
    }

    /// A sentence for each of the compiler's reasons, and one for the spills.
    pub fn compiler_notes(&self) -> Vec<String> {
        let mut notes = Vec::new();
        for (position, reason) in &self.advised.not_vectorised {
            notes.push(format!("not vectorised, says the compiler at {position}: {reason}"));
        }
        if let Some(Spills { stores, reloads, slots }) = self.spills() {
            let mut accesses = Vec::new();
            for (noun, instructions) in [("store", stores), ("reload", reloads)] {
                if !instructions.is_empty() {
                    let lines = lines_of(&self.report.source.body, &instructions);
                    accesses.push(format!("{} ({lines})", counted(instructions.len(), noun)));
                }
            }
            notes.push(format!("spills to {}: {}", counted(slots, "stack slot"), accesses.join(" and ")));
        }
        notes
    }

    pub(super) fn compiler_json(&self) -> CompilerJson<'a> {
        let lines = |instructions: &[usize]| lines_of(&self.report.source.body, instructions);
        let mut not_vectorised = Vec::new();
        for (position, message) in &self.advised.not_vectorised {
            not_vectorised.push(RemarkJson { file: &position.file, line: position.line, message });
        }
        let spills = self.spills();
        let spills =
            spills.map(|it| SpillsJson { slots: it.slots, stores: lines(&it.stores), reloads: lines(&it.reloads) });
        CompilerJson { not_vectorised, spills }
    }
}
