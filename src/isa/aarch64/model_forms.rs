//! What machine models need to know about AArch64's forms.

use smallvec::SmallVec;

use super::forms::ENCODING;
use super::{AArch64, read};
use crate::isa::arm_common;
use crate::isa::instruction_set::Alias;
use crate::isa::{FormSource, Forms, Instruction, Isa, Peak, Sampler};
use crate::units::Name;

impl Forms for AArch64 {
    fn lists_destination_last(&self) -> bool {
        false
    }

    fn known_forms(&self) -> Vec<Instruction> {
        plain_transfers()
    }

    fn knows_every_form(&self) -> bool {
        false
    }

    fn forms_of(&self, _: &str) -> &'static [Instruction] {
        &[]
    }

    fn family(&self, mnemonic: &str) -> Option<Name> {
        if mnemonic.starts_with("ldur") || mnemonic.starts_with("stur") {
            return Some(mnemonic.replacen('u', "", 1).into());
        }
        mnemonic.split_once('.').map(|(stem, _)| stem.into())
    }

    fn aliases(&self, written: &str) -> Vec<Alias> {
        super::aliases::meanings(written)
    }

    fn extensions_of_form(&self, form: &Instruction) -> SmallVec<[&'static str; 2]> {
        super::extensions::of_form(form)
    }

    fn sampler(&self) -> &'static Sampler {
        &Sampler {
            isa: Isa::AArch64,
            triple: "aarch64",
            bare_triple: "aarch64",
            usual_options: &[("crc", &["aes", "sha2"]), ("sve2", &["sha3", "sm4", "sve-aes", "sve-sha3", "sve-sm4"])],
            forms: FormSource::Encoded(&ENCODING),
        }
    }

    fn is_major_extension(&self, name: &str) -> bool {
        matches!(name, "sve" | "sve2")
    }

    fn peak_code(&self, peak: Peak) -> Vec<String> {
        // `incb` shows that the code is for any vector length, and so fills the vectors.
        match peak {
            Peak::Loads => {
                ["ldr q0, [x0]", "ldp q0, q1, [x0]", "ld1d {z0.d}, p0/z, [x0]\nincb x1"].map(String::from).into()
            }
            Peak::Stores => {
                ["str q0, [x0]", "stp q0, q1, [x0]", "st1d {z0.d}, p0, [x0]\nincb x1"].map(String::from).into()
            }
            Peak::Flops { bits } => {
                let (lanes, size) = match bits {
                    ..=16 => (8, 'h'),
                    17..=32 => (4, 's'),
                    _ => (2, 'd'),
                };
                vec![
                    format!("fmla v0.{lanes}{size}, v1.{lanes}{size}, v2.{lanes}{size}"),
                    format!("fmla z0.{size}, p0/m, z1.{size}, z2.{size}\nincb x1"),
                ]
            }
        }
    }

    fn waits_for_system(&self, instruction: &Instruction) -> bool {
        arm_common::waits_for_system(instruction)
    }
}

/// The plain loads and stores, of one register and of a pair.
fn plain_transfers() -> Vec<Instruction> {
    let single = ["w", "x", "b", "h", "s", "d", "q"].map(|class| format!("r {class}1"));
    let narrow = ["rb w1", "rh w1", "rsb w1", "rsb x1", "rsh w1", "rsh x1", "rsw x1"].map(String::from);
    let pairs = ["w", "x", "s", "d", "q"].map(|class| format!("p {class}1, {class}2"));
    let mut forms = Vec::new();
    for rest in single.iter().chain(&narrow).chain(&pairs) {
        for stem in ["ld", "st", "ldu", "stu"] {
            forms.extend(read(&format!("{stem}{rest}, [x0]"), &|_| None).ok());
        }
    }
    forms.retain(|form| !form.guessed);
    forms
}
