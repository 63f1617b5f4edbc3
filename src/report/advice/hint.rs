//! A piece of advice in terms of C, C++, Fortran or Rust.
//!
//! The hints of a plan's steps do not simply add up. `omp simd` vectorises a reduction, but gcc then gathers it in one
//! vector, whatever `simdlen` says. An array of partial results gives both the vectors and the accumulators, with every
//! compiler, so it is an alternative to the directive and not an addition.

use std::fmt::{self, Display, Formatter};

use crate::advice::{Hint, SourceChange};
use crate::isa::Opcode;
use crate::kernel::Language;

impl Display for Hint {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        let language = self.language;
        let is_vectorised = self.changes.iter().any(|change| matches!(change, SourceChange::Vectorise { .. }));
        let is_split = self.changes.iter().any(|change| matches!(change, SourceChange::PartialResults { .. }));
        let mut parts = Vec::new();
        for change in &self.changes {
            match change {
                SourceChange::LocalVariable => parts.push(local_variable(language, is_vectorised || is_split)),
                SourceChange::LocalPredecessor => {
                    parts.push("carry the last element in a local variable, instead of reading it back".into());
                }
                SourceChange::Vectorise { .. } if is_split && language == Language::Rust => {}
                SourceChange::Vectorise { lanes, reductions, stores } => {
                    parts.push(vectorise(language, *lanes, reductions, *stores));
                }
                SourceChange::PartialResults { count, reductions } => {
                    let partial = partial_results(language, *count, reductions[0]);
                    if is_vectorised && language != Language::Rust {
                        parts.push(format!(
                            "since gcc then keeps only one vector of partial results, for the whole gain {partial}"
                        ));
                    } else {
                        parts.push(partial);
                    }
                }
                // A loop takes only one directive, and the others unroll it too.
                SourceChange::Unroll(_) if is_vectorised || is_split => {}
                SourceChange::Unroll(count) => parts.push(unroll(language, *count)),
                SourceChange::Stated(text) => parts.push(text.clone()),
            }
        }
        f.write_str(&parts.join("; "))
    }
}

/// `restrict` does as much, but a reduction can only be declared or split for a variable.
fn local_variable(language: Language, is_reduced: bool) -> String {
    let local = "keep the value in a local variable, and store it once after the loop";
    match language {
        Language::C if !is_reduced => format!("{local}, or declare its pointer `restrict`"),
        Language::Cpp if !is_reduced => format!("{local}, or declare its pointer `__restrict`"),
        _ => local.into(),
    }
}

fn vectorise(language: Language, lanes: usize, reductions: &[Opcode], stores: bool) -> String {
    if language == Language::Rust {
        return match reductions.first() {
            Some(&opcode) => partial_results(language, lanes, opcode),
            None => format!("walk the slices with `zip`, or with `chunks_exact({lanes})`, instead of by index"),
        };
    }
    let mut directive = String::from(if language == Language::Fortran { "!$omp simd" } else { "#pragma omp simd" });
    for &opcode in reductions {
        directive += &format!(" reduction({}:{})", reduction_operator(language, opcode), result_name(opcode));
    }
    let proviso = match language {
        _ if !stores => "",
        Language::C => ", if the arrays do not overlap (as `restrict` would say)",
        Language::Cpp => ", if the arrays do not overlap (as `__restrict` would say)",
        _ => ", if the arrays do not overlap",
    };
    format!("put `{directive}` before the loop and compile with `-fopenmp-simd`{proviso}")
}

fn partial_results(language: Language, count: usize, opcode: Opcode) -> String {
    let inner_loop = match language {
        Language::Rust => format!("an inner loop over each of `chunks_exact({count})`"),
        _ => format!("an inner loop of {count} under `{}`", unroll_directive(language, count)),
    };
    format!(
        "keep {count} partial {}s in a local array, with {inner_loop}, and combine them afterwards",
        result_name(opcode)
    )
}

fn unroll(language: Language, count: usize) -> String {
    match language {
        Language::Rust => format!("walk the slices with `chunks_exact({count})`"),
        _ => format!("put `{}` before the loop", unroll_directive(language, count)),
    }
}

/// clang takes gcc's pragma too.
fn unroll_directive(language: Language, count: usize) -> String {
    if language == Language::Fortran { format!("!GCC$ unroll {count}") } else { format!("#pragma GCC unroll {count}") }
}

fn result_name(opcode: Opcode) -> &'static str {
    match opcode {
        Opcode::Add => "sum",
        Opcode::Mul => "product",
        _ => "result",
    }
}

/// As OpenMP spells it.
fn reduction_operator(language: Language, opcode: Opcode) -> &'static str {
    let (in_c, in_fortran) = match opcode {
        Opcode::Mul => ("*", "*"),
        Opcode::And => ("&", "iand"),
        Opcode::Or => ("|", "ior"),
        Opcode::Xor => ("^", "ieor"),
        Opcode::Min | Opcode::UnsignedMin | Opcode::MinNumber => ("min", "min"),
        Opcode::Max | Opcode::UnsignedMax | Opcode::MaxNumber => ("max", "max"),
        _ => ("+", "+"),
    };
    if language == Language::Fortran { in_fortran } else { in_c }
}
