//! Searches for the best unroll factor of each packing kernel, and ranks the kernels by their predicted speed.

use rayon::prelude::*;

use super::{Analysed, Variant};
use crate::analysis::Options;
use crate::model::Model;

/// More unrolling must gain this share to be preferred.
const WORTH_MORE_CODE: f64 = 0.02;

pub struct Sweep {
    /// The model that made the predictions.
    pub arch: String,
    /// The unroll factors that were tried, from the least.
    pub unrolls: Vec<u8>,
    /// The fastest comes first.
    pub functions: Vec<Unrollings>,
}

/// One function at each unroll factor.
pub struct Unrollings {
    pub tried: Vec<Analysed>,
    best: usize,
}

impl Sweep {
    /// `unrolls` must not be empty.
    pub fn new(variants: &[Variant], unrolls: &[u8], model: &Model, options: Options) -> anyhow::Result<Self> {
        let searches = variants.par_iter().map(|&variant| Unrollings::new(variant, unrolls, model, options));
        let mut functions = searches.collect::<anyhow::Result<Vec<_>>>()?;
        functions.sort_by(|a, b| b.best().bytes_per_cycle.total_cmp(&a.best().bytes_per_cycle));
        Ok(Self { arch: model.arch.clone(), unrolls: unrolls.to_vec(), functions })
    }

    /// Every function at every unroll factor.
    pub fn fastest_first(&self) -> Vec<&Analysed> {
        let mut all: Vec<&Analysed> = self.functions.iter().flat_map(|function| &function.tried).collect();
        all.sort_by(|a, b| b.bytes_per_cycle.total_cmp(&a.bytes_per_cycle));
        all
    }
}

impl Unrollings {
    fn new(variant: Variant, unrolls: &[u8], model: &Model, options: Options) -> anyhow::Result<Self> {
        let mut tried = Vec::new();
        for &unroll in unrolls {
            tried.push(Variant { unroll, ..variant }.analyse(model, options)?);
        }
        let fastest = tried.iter().map(|it| it.bytes_per_cycle).fold(0.0, f64::max);
        let best = tried.iter().position(|it| it.bytes_per_cycle >= fastest * (1.0 - WORTH_MORE_CODE)).unwrap_or(0);
        Ok(Self { tried, best })
    }

    /// The least unrolled of those that are about as fast as any.
    pub fn best(&self) -> &Analysed {
        &self.tried[self.best]
    }
}
