//! Which extensions LLVM gives a CPU: those of the forms that its assembler accepts for that CPU.

use std::collections::BTreeSet;

use anyhow::Result;

use super::llvm::{Llvm, command};
use crate::isa::{FormSource, Sample, Sampler};

#[cfg(test)]
mod tests;

/// Where the ISA lists its forms, `samples` holds only those that `cpu` has. Otherwise it holds those of every CPU.
pub fn of_cpu(llvm: &Llvm, sampler: &Sampler, cpu: &str, samples: &[Sample]) -> Result<BTreeSet<&'static str>> {
    let accepted = match sampler.forms {
        FormSource::Listed { .. } => vec![true; samples.len()],
        FormSource::Encoded(_) => accepted(llvm, sampler, cpu, &[], samples)?,
    };
    let mut extensions = BTreeSet::new();
    for (sample, is_accepted) in samples.iter().zip(accepted) {
        if is_accepted {
            extensions.extend(sample.instruction.extensions.iter().copied());
        }
    }
    for &(sign, options) in sampler.usual_options {
        if extensions.contains(sign) {
            extensions.extend(options);
        }
    }
    Ok(extensions)
}

/// Whether `cpu` runs each sample, with the extensions `added` to LLVM's own choice.
fn accepted(llvm: &Llvm, sampler: &Sampler, cpu: &str, added: &[&str], samples: &[Sample]) -> Result<Vec<bool>> {
    let mut features: Vec<String> = added.iter().map(|name| format!("+{name}")).collect();
    let mut accepted = assembles(llvm, sampler, cpu, &features, samples)?;
    let is_matrix = |sample: &Sample| sample.instruction.extensions.iter().any(|name| name.starts_with("sme"));
    // LLVM takes `smstart` and `smstop`, which have no operand of SME's, on any CPU.
    let is_evidence = |sample: &Sample| is_matrix(sample) && !sample.instruction.mnemonic.starts_with("smst");
    let has_sme = samples.iter().zip(&accepted).any(|(sample, &is_accepted)| is_accepted && is_evidence(sample));
    // SME brings most of SVE with it, but only in streaming mode.
    features.push("-sme".into());
    let without_sme = if has_sme { assembles(llvm, sampler, cpu, &features, samples)? } else { accepted.clone() };
    for (index, sample) in samples.iter().enumerate() {
        accepted[index] &= if is_matrix(sample) { has_sme } else { without_sme[index] };
    }
    Ok(accepted)
}

fn assembles(llvm: &Llvm, sampler: &Sampler, cpu: &str, features: &[String], samples: &[Sample]) -> Result<Vec<bool>> {
    let triple = format!("-triple={}", sampler.bare_triple);
    let options = [triple, format!("-mcpu={cpu}"), format!("-mattr={}", features.join(","))];
    assembles_with(llvm, &options.each_ref().map(String::as_str), samples)
}

/// Whether llvm-mc takes each sample.
fn assembles_with(llvm: &Llvm, options: &[&str], samples: &[Sample]) -> Result<Vec<bool>> {
    // The nop is what gets refused after a prefix such as `movprfx`.
    let source: String = samples.iter().flat_map(|sample| [&sample.text, "\nnop\n"]).collect();
    let output = command(&llvm.assembler(), options, &source)?;
    let mut accepted = vec![true; samples.len()];
    for message in String::from_utf8_lossy(&output.stderr).lines().filter(|line| line.contains(": error: ")) {
        let line = message.split(':').nth(1).and_then(|number| number.parse::<usize>().ok());
        if let Some(line) = line.filter(|line| line % 2 == 1) {
            accepted[line / 2] = false;
        }
    }
    Ok(accepted)
}
