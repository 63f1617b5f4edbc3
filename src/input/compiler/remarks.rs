//! Reads a compiler's reasons for not vectorising its loops.
//!
//! LLVM gives its reasons and then names the loop. GCC names the loop and then gives one reason:
//!
//! ```text
//! k.c:5:17: remark: loop not vectorized: cannot prove it is safe to reorder floating-point operations
//! k.c:4:9: remark: loop not vectorized
//!
//! k.c:4:27: missed: couldn't vectorize loop
//! k.c:5:21: missed: not vectorized: no vectype for stmt: _6 = *_5;
//! ```
//!
//! GCC tries several sizes of vector, and that reason is the last attempt's. It is usually this one, which says only
//! that the last size was too small for an element. So in its place we take what ended the attempt before.

use crate::kernel::file_name;
use crate::kernel::{Loop, Position};
use crate::units::Line;

const GCC_FAILED: &str = "couldn't vectorize loop";
const GCC_NO_VECTOR_TYPE: &str = "no vectype for stmt";
/// These only say in which stage an attempt ended.
const GCC_SUMMARIES: [&str; 5] =
    ["bad ", "Loop costings", "unexpected pattern", "can't determine", "Unknown misalignment"];
const LLVM_FAILED: &str = "loop not vectorized";

/// What a compiler said of one source loop. Files are named without their directories.
#[derive(Debug, PartialEq)]
pub struct MissedLoop {
    position: Position,
    reasons: Vec<Remark>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Remark {
    pub position: Position,
    /// In the compiler's words.
    pub text: String,
}

pub fn missed_loops(printed: &str) -> Vec<MissedLoop> {
    let remarks: Vec<Remark> = printed.lines().filter_map(remark).collect();
    let mut missed = Vec::new();
    let mut start = 0;
    for (index, Remark { position, text }) in remarks.iter().enumerate() {
        let before = &remarks[start..index];
        let reasons: Vec<&Remark> = if text == GCC_FAILED {
            remarks.get(index + 1).map(|last| gcc_reason(position, before, last)).into_iter().collect()
        } else if text.starts_with(LLVM_FAILED) && !text.contains(": ") {
            before.iter().filter(|it| !it.text.contains("interleaving")).collect()
        } else if text.contains("vectorization is not beneficial") {
            vec![&remarks[index]]
        } else {
            continue;
        };
        start = index + 1;
        let mut reasons: Vec<Remark> = reasons.into_iter().map(without_preamble).collect();
        reasons.dedup_by(|a, b| a.text == b.text);
        missed.push(MissedLoop { position: position.clone(), reasons });
    }
    missed
}

fn gcc_reason<'a>(place: &Position, before: &'a [Remark], last: &'a Remark) -> &'a Remark {
    if !last.text.contains(GCC_NO_VECTOR_TYPE) {
        return last;
    }
    let is_reason = |it: &&Remark| {
        !it.text.contains(GCC_NO_VECTOR_TYPE) && !GCC_SUMMARIES.iter().any(|start| it.text.starts_with(start))
    };
    // Between the loops come remarks on straight code.
    let is_of_loop = |it: &&Remark| [place, &last.position].contains(&&it.position) || it.text.contains("dependence");
    before.iter().filter(is_of_loop).rfind(is_reason).unwrap_or(last)
}

fn without_preamble(remark: &Remark) -> Remark {
    let text =
        remark.text.trim_start_matches("loop ").trim_start_matches("not vectorized").trim_start_matches([':', ',']);
    Remark { position: remark.position.clone(), text: text.trim().trim_end_matches(['.', ';']).to_owned() }
}

fn remark(line: &str) -> Option<Remark> {
    let markers = [": missed: ", ": remark: ", " loop-vectorize (analysis): ", " loop-vectorize (missed): "];
    let (place, text) = markers.iter().find_map(|marker| line.split_once(marker))?;
    let mut parts = place.trim_start_matches("note: ").rsplitn(3, ':').skip(1);
    let line = Line(parts.next()?.parse().ok()?);
    let text = text.split(" [-Rpass").next()?.trim().to_owned();
    Some(Remark { position: Position { file: file_name(parts.next()?).into(), line }, text })
}

/// The reasons that the compiler gave for `source`. A line of a library may be in many loops, so a remark that could be
/// about another loop counts only if no other remark says otherwise.
pub fn reasons_for(source: &Loop, missed: &[MissedLoop]) -> Vec<Remark> {
    let has = |wanted: &Position| {
        let mut positions = source.body.iter().filter_map(|it| Some(&it.source.as_ref()?.position));
        positions.any(|it| it.line == wanted.line && file_name(&it.file) == &*wanted.file)
    };
    let mut fitting: Vec<&MissedLoop> =
        missed.iter().filter(|it| has(&it.position) && !it.reasons.is_empty()).collect();
    let is_close = |it: &&MissedLoop| it.reasons.iter().any(|reason| has(&reason.position));
    if fitting.iter().any(is_close) {
        fitting.retain(is_close);
    }
    // An outer loop on the same line fails for its inner loop.
    let is_of_outer_loop = |it: &&MissedLoop| {
        let signs = ["control flow in loop", "nested loops", "inner-loop", "inner loop", "outer-loop", "outer loop"];
        !source.forks() && signs.iter().any(|sign| it.reasons[0].text.contains(sign))
    };
    if !fitting.iter().all(is_of_outer_loop) {
        fitting.retain(|it| !is_of_outer_loop(it));
    }
    // GCC numbers its temporaries anew in each inlined copy.
    let gist = |it: &MissedLoop| it.reasons[0].text.replace(char::is_numeric, "");
    match &fitting[..] {
        [first, rest @ ..] if rest.iter().all(|other| gist(other) == gist(first)) => first.reasons.clone(),
        _ => Vec::new(),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn summary(printed: &str) -> Vec<String> {
        let of_loop = |it: &MissedLoop| format!("{} {} {}", it.position, it.reasons[0].position, it.reasons[0].text);
        missed_loops(printed).iter().map(of_loop).collect()
    }

    #[test]
    fn gccs_last_attempt_does_not_hide_the_reason() {
        let printed = "src/k.c:4:27: missed:   would need a runtime alias check\n\
            src/k.c:4:27: missed:  Loop costings not worthwhile.\n\
            src/k.c:4:27: missed:   not vectorized: no vectype for stmt: _6 = *_5;\n scalar_type: float\n\
            src/k.c:4:27: missed:  bad data references.\n\
            src/k.c:4:27: missed: couldn't vectorize loop\n\
            src/k.c:5:21: missed: not vectorized: no vectype for stmt: _6 = *_5;\n\
            src/k.c:9:3: missed: couldn't vectorize loop\n\
            src/k.c:10:3: missed: not vectorized: control flow in loop.\n";
        assert_eq!(
            summary(printed),
            ["k.c:4 k.c:4 would need a runtime alias check", "k.c:9 k.c:10 control flow in loop"]
        );
    }

    #[test]
    fn llvms_reasons_come_before_their_loop() {
        let printed = "k.c:5:17: remark: loop not vectorized: cannot reorder [-Rpass-analysis=loop-vectorize]\n\
            k.c:4:9: remark: loop not vectorized [-Rpass-missed=loop-vectorize]\n\
            note: /a b/k.rs:4:5 loop-vectorize (analysis): loop not vectorized: call instruction\n\n\
            note: /rustc/zip.rs:306:12 loop-vectorize (missed): loop not vectorized\n";
        assert_eq!(summary(printed), ["k.c:4 k.c:5 cannot reorder", "zip.rs:306 k.rs:4 call instruction"]);
    }
}
