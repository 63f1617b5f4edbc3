//! The readers' extensions and the cores' lists, against LLVM.

use std::collections::BTreeMap;

use rayon::prelude::*;

use super::super::llvm::read;
use super::*;
use crate::cpus::Core;
use crate::input::{BundledCpu, ModelChoice};
use crate::isa::{COMPLETE_LIST, Encoding, Isa, all_x86_samples};
use crate::model::Model;

/// Options of a core that LLVM often leaves off.
fn options(isa: Isa) -> &'static [&'static str] {
    match isa {
        Isa::Arm => &["aes", "sha2", "neon", "fullfp16", "fp16fml"],
        _ => &["aes", "sha2", "sha3", "sm4", "sve-aes", "sve-sha3", "sve-sm4"],
    }
}

/// Hints, and instructions that control the system. Which of them a CPU has is beyond the readers.
const SYSTEM: &str = "mrs msr vmrs vmsr dcps3 dsb esb psb tsb smc hlt hvc sevl pldw";

fn sampler(isa: Isa) -> &'static Sampler {
    isa.sampler()
}

fn llvm() -> Llvm {
    Llvm::find(None, None).unwrap()
}

fn llvm_names(isa: Isa) -> Vec<String> {
    let triple = format!("-triple={}", sampler(isa).triple);
    let help = command(&llvm().assembler(), &[&triple, "-mcpu=help"], "").unwrap().stderr;
    let help = String::from_utf8(help).unwrap();
    let cpus = help.lines().take_while(|line| !line.starts_with("Available features"));
    cpus.filter_map(|line| Some(line.strip_prefix("  ")?.split(' ').next()?.to_owned())).collect()
}

fn model(name: &str, isa: Isa) -> Model {
    ModelChoice { arch: Some(name.into()), file: None }.load(isa).unwrap().model
}

fn lists(model: &Model, extension: &str) -> bool {
    model.core.extensions.iter().flatten().any(|listed| listed == extension)
}

fn encoding(isa: Isa) -> &'static Encoding {
    let FormSource::Encoded(encoding) = sampler(isa).forms else { panic!("{isa} has no words to enumerate") };
    encoding
}

/// For one name of each core that `is_compared`, our verdict on each form must be the assembler's.
fn compare_forms(isa: Isa, encoding: &Encoding, is_compared: fn(&Model) -> bool) {
    let mut samples = read(llvm().enumerate(encoding).unwrap());
    // LLVM disassembles a few words to text that it does not assemble.
    let mut is_valid = assembles_with(&llvm(), encoding.options, &samples).unwrap().into_iter();
    samples.retain(|_| is_valid.next().unwrap());
    samples.retain(|sample| !SYSTEM.split(' ').any(|name| sample.instruction.mnemonic == name));
    assert!(samples.len() > 3000, "{}", samples.len());

    let known = llvm_names(isa);
    let names: Vec<String> = Core::all(isa).into_iter().filter_map(|core| core.names.into_iter().next()).collect();
    let compare = |name: &String| {
        let model = model(name, isa);
        if !is_compared(&model) {
            return Vec::new();
        }
        let options: Vec<&str> = options(isa).iter().copied().filter(|option| lists(&model, option)).collect();
        let accepted = accepted(&llvm(), sampler(isa), name, &options, &samples).unwrap();
        for listed in model.core.extensions.iter().flatten().filter(|&name| name != COMPLETE_LIST) {
            let is_needed = samples.iter().any(|sample| sample.instruction.extensions.contains(&listed.as_str()));
            assert!(is_needed, "no form puts {listed} to the test");
        }
        let differs = |&(sample, is_accepted): &(&Sample, bool)| {
            // The reader does not tell the later parts of SME apart.
            if lists(&model, "sme") && sample.instruction.extensions.contains(&"sme2") {
                return false;
            }
            model.missing_extensions(&sample.instruction).next().is_none() != is_accepted
        };
        let fault = |(sample, is_accepted): (&Sample, bool)| {
            (format!("{} {:?}, accepted: {is_accepted}", sample.text, sample.instruction.extensions), name.clone())
        };
        samples.iter().zip(accepted).filter(differs).map(fault).collect()
    };
    let mut faults: BTreeMap<String, Vec<String>> = BTreeMap::new();
    let compared: Vec<_> = names.par_iter().filter(|name| known.contains(name)).flat_map(compare).collect();
    for (form, name) in compared {
        faults.entry(form).or_default().push(name);
    }
    let lines: Vec<String> = faults.iter().map(|(form, on)| format!("{form} on {} of {}", on[0], on.len())).collect();
    assert!(lines.is_empty(), "{}\n{} forms", lines.join("\n"), lines.len());
}

#[test]
#[ignore = "needs LLVM 22"]
fn aarch64_cores_run_what_llvm_assembles_for_them() {
    // Random words miss the instructions that have few operands or none.
    let rare = "axflag; xaflag; sb; wfet x0; setf8 w0; rmif x0, #1, #2; fjcvtzs w0, d1; ldlar x0, [x1]; stllr x0, [x1]
        pacia x0, x1; paciza x0; xpaci x0; ctz x0, x1; irg x0, x1; ldapr x0, [x1], #8; frint32x s0, s1; bfcvt h0, s1
        sm4e v0.4s, v1.4s; sha512su0 v0.2d, v1.2d; aesmc z0.b, z0.b; sm4e z0.s, z0.s, z1.s; rdsvl x0, #1";
    let usual = encoding(Isa::AArch64);
    let seeds = format!("{}{rare}", usual.seeds).leak();
    compare_forms(Isa::AArch64, &Encoding { seeds, ..*usual }, |_| true);
}

#[test]
#[ignore = "needs LLVM 22"]
fn arm_cores_run_what_llvm_assembles_for_them() {
    let options = &["-triple=armv8.6a", "-mattr=+aes,+sha2,+fullfp16,+fp16fml,+dotprod,+bf16,+i8mm"];
    // The cores without NEON lack parts of the base too, which the reader does not tell apart.
    compare_forms(Isa::Arm, &Encoding { options, ..*encoding(Isa::Arm) }, |model| lists(model, "neon"));
}

#[test]
#[ignore = "needs LLVM 22"]
fn x86_cores_have_the_extensions_that_clang_gives_them() {
    let llvm = llvm();
    let samples = all_x86_samples();
    let told_apart: BTreeSet<&str> = samples.iter().flat_map(|it| it.instruction.extensions.iter().copied()).collect();
    // LLVM has dropped these, and leaves AES off where the cheapest chips lack it.
    let unknown_to_llvm = ["3dnow", "aes", "avx5124fmaps", "avx5124vnniw", "avx512er", "avx512pf"];
    let mut compared = 0;
    let mut faults = Vec::new();
    for name in llvm_names(Isa::X86) {
        // The others are for 32-bit code, or only for dispatching functions.
        let Ok(features) = llvm.features(sampler(Isa::X86), &format!("-march={name}")) else { continue };
        let model = model(&name, Isa::X86);
        compared += 1;
        for extension in &told_apart {
            let ours = lists(&model, extension);
            let theirs = features.iter().any(|feature| feature == extension);
            if ours != theirs && (theirs || !unknown_to_llvm.contains(extension)) {
                faults.push(format!("{name} has {extension}: we say {ours}"));
            }
        }
    }
    assert!(compared > 60 && faults.is_empty(), "{compared} compared: {faults:#?}");
}

#[test]
#[ignore = "needs LLVM 22"]
fn every_cpu_of_llvm_has_a_model_or_a_stand_in() {
    for isa in Isa::ALL {
        let mut names = llvm_names(isa);
        assert!(names.len() > 90, "{isa}");
        names.retain(|name| !BundledCpu::named_for(name, isa).is_ok_and(|cpu| cpu.isa == isa));
        assert_eq!(names, [""; 0], "{isa}");
    }
}
