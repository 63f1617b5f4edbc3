use super::forms::{LOAD_LATENCY_SPREAD, pressure};
use super::*;
use crate::isa::FormSource;

fn llvm() -> Llvm {
    Llvm::find(None, None).unwrap()
}

/// The text of one derived model for each ISA, with the name of its CPU in LLVM.
fn bundled() -> Vec<(String, String)> {
    let path = |arch| format!("{}/machine-models/derived/{arch}.yml", env!("CARGO_MANIFEST_DIR"));
    let named = |text: String| {
        let cpu = text.split_once("scheduling model for ").unwrap().1.split_once(',').unwrap().0.to_string();
        (text, cpu)
    };
    ["spr", "v2", "a57-a32"].map(|arch| named(std::fs::read_to_string(path(arch)).unwrap())).into()
}

#[test]
#[ignore = "needs llvm-mca-22 and clang-22"]
fn loaded_costs_equal_those_of_llvm_mca() {
    let llvm = llvm();
    for (text, cpu) in bundled() {
        let model = load(text).unwrap();
        let tables = llvm.tables(&cpu, Some(model.isa)).unwrap();
        let accesses = Accesses::typical(&tables.forms);
        assert!(tables.forms.len() > 1000, "{cpu}");
        // LLVM assembles a few forms for any CPU, such as SME's `smstart`.
        let (runnable, refused): (Vec<_>, Vec<_>) =
            tables.forms.iter().partition(|form| model.cost(&form.instruction).missing.is_empty());
        assert!(refused.len() < 20, "{cpu} cannot run {} of its forms", refused.len());
        for form in runnable {
            let instruction = &form.instruction;
            let name = (&cpu, &instruction.mnemonic, &form.words);
            let cost = model.cost(instruction);
            assert_eq!(cost.guess.is_some(), form.row.latency.is_none(), "{name:?}: {:?}", cost.guess);
            let Some(listed) = form.row.latency else { continue };
            let wanted = accesses.complete_pressure(form);
            assert_eq!(pressure(&cost, &model, &tables.ports), wanted, "{name:?}");
            if instruction.memory.is_empty() {
                assert_eq!(cost.latency.0, f64::from(listed), "{name:?}");
            } else if !instruction.stores() && wanted == form.row.pressure {
                // Where LLVM's total is no more than the load takes, the operation still gets its cycle.
                let expected = f64::from(listed).max(cost.load_latency.0);
                let error = (cost.load_latency + cost.latency).0 - expected;
                assert!(error.abs() <= f64::from(LOAD_LATENCY_SPREAD), "{name:?} is off by {error}");
            }
        }
    }
}

#[test]
#[ignore = "needs llvm-mc-22"]
fn enumeration_finds_the_rare_forms_too() {
    let aarch64 = Isa::AArch64.sampler();
    let FormSource::Encoded(encoding) = aarch64.forms else { panic!("AArch64's forms are not listed") };
    let forms = llvm().enumerate(encoding).unwrap();
    let shapes: Vec<String> = forms.iter().map(|form| (encoding.shape)(&form.text)).collect();
    assert!(forms.len() > 10_000, "{}", forms.len());
    for text in ["ldr x0, [x1]", "ldr q0, [x1], #16", "cset w0, eq", "ptrue p0.d", "ld1d { z0.d }, p0/z, [x0]", "ret"] {
        assert!(shapes.contains(&(encoding.shape)(text)), "{text}");
    }
}
