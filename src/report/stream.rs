//! What is wrong with a stream of bytecode.

use std::path::Path;

use super::abridged;
use crate::bytecode::Faults;
use crate::diagnostic::Diagnostic;

/// No more jump targets than this are named.
const MOST_TARGETS: usize = 8;

pub fn diagnostics(path: &Path, faults: &Faults) -> Vec<Diagnostic> {
    let mut diagnostics = Vec::new();
    if !faults.stray_targets.is_empty() {
        let targets = abridged(faults.stray_targets.iter().map(|offset| format!(":{offset}")), MOST_TARGETS);
        diagnostics.push(Diagnostic::warning(format!("no instruction starts at {targets}")));
    }
    if let Some(error) = &faults.error {
        diagnostics.push(Diagnostic::error(error.to_string()));
    }
    diagnostics.into_iter().map(|diagnostic| diagnostic.in_file(path.to_string_lossy())).collect()
}
