//! `--top` and `--summary`, which `analyze` and `advise` share.

use std::num::NonZeroUsize;

use rayon::prelude::*;

use crate::analysis::Options;
use crate::diagnostic::Diagnostic;
use crate::kernel::{Binary, Kernel, Loop};
use crate::model::Model;
use crate::prediction::Prediction;

/// So many loops of a large binary are decoded at a time.
const LOOPS_PER_BATCH: usize = 1024;

#[derive(clap::Args, Clone, Copy, Default)]
pub struct OverviewArgs {
    /// Only the N hottest loops; without a profile, those with the most cycles per iteration
    #[arg(long, value_name = "N")]
    pub top: Option<NonZeroUsize>,
    /// Print one row for each loop: its source line, share, cycles, best gain and cause
    #[arg(long)]
    pub summary: bool,
}

/// Leaves `kernel` with its `count` hottest loops. With a `binary`, they are chosen among all of that.
pub fn keep(kernel: &mut Kernel, binary: Option<&Binary>, count: usize, model: &Model, options: Options) {
    if kernel.hottest().is_some() {
        // Where percentages count within each function, perf has put the functions in order.
        if kernel.loops[0].share.is_none() {
            for of_function in kernel.loops.chunk_by_mut(|a, b| a.function == b.function) {
                of_function.sort_by(|a, b| b.heat().total_cmp(&a.heat()));
            }
        }
        return kernel.loops.truncate(count);
    }
    let mut kept = Vec::new();
    let mut seen = 0;
    let mut add = |loops: Vec<Loop>| {
        seen += loops.len();
        let weigh =
            |found: Loop| ((found.is_lesser_copy(), -Prediction::new(&found, model, options).cycles().0), found);
        kept.par_extend(loops.into_par_iter().map(weigh));
        kept.sort_by(|(a, _), (b, _)| a.0.cmp(&b.0).then(a.1.total_cmp(&b.1)));
        kept.truncate(count);
    };
    match binary {
        Some(binary) => {
            let mut sites = binary.sites(0..binary.searches());
            while !sites.is_empty() {
                let batch: Vec<_> = sites.drain(..sites.len().min(LOOPS_PER_BATCH)).collect();
                add(batch.par_iter().map(|site| binary.decode(site)).collect());
            }
        }
        None => add(std::mem::take(&mut kernel.loops)),
    }
    kernel.loops = kept.into_iter().map(|(_, found)| found).collect();
    if seen > count {
        let message = "no profile says which loops are hot, so these are the ones with the most cycles per iteration";
        kernel.diagnostics.push(Diagnostic::warning(message));
    }
}
