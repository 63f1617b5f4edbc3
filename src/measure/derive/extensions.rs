//! Which extensions LLVM gives a CPU: those of the forms that its assembler accepts for that CPU.

use std::collections::BTreeSet;

use anyhow::Result;

use super::llvm::{Llvm, command};
use crate::isa::{FormSource, Sample, Sampler};

#[cfg(test)]
mod tests;

/// LLVM leaves off what a chip's maker may omit. A core with the first extension nearly always has the others.
const USUAL_OPTIONS: [(&str, &[&str]); 4] = [
    ("pclmul", &["aes"]),
    ("crc", &["aes", "sha2"]),
    ("sve2", &["sha3", "sm4", "sve-aes", "sve-sha3", "sve-sm4"]),
    ("vfp3", &["neon"]),
];

/// For x86, `samples` holds only the forms that `cpu` has. For the other ISAs it holds those of every CPU.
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
    for (sign, options) in USUAL_OPTIONS {
        if extensions.contains(sign) {
            extensions.extend(options);
        }
    }
    Ok(extensions)
}

/// Whether llvm-mc assembles each sample for `cpu`, with the extensions `added` to LLVM's own choice.
fn accepted(llvm: &Llvm, sampler: &Sampler, cpu: &str, added: &[&str], samples: &[Sample]) -> Result<Vec<bool>> {
    // The nop is what gets refused after a prefix such as `movprfx`.
    let source: String = samples.iter().flat_map(|sample| [&sample.text, "\nnop\n"]).collect();
    // SME brings most of SVE with it, but only in streaming mode.
    let features: String = added.iter().map(|name| format!("+{name},")).collect();
    let options =
        [format!("-triple={}", sampler.bare_triple), format!("-mcpu={cpu}"), format!("-mattr={features}-sme")];
    let output = command(&llvm.assembler(), &options.each_ref().map(String::as_str), &source)?;
    let mut accepted = vec![true; samples.len()];
    for message in String::from_utf8_lossy(&output.stderr).lines().filter(|line| line.contains(": error: ")) {
        let line = message.split(':').nth(1).and_then(|number| number.parse::<usize>().ok());
        if let Some(line) = line.filter(|line| line % 2 == 1) {
            accepted[line / 2] = false;
        }
    }
    Ok(accepted)
}
