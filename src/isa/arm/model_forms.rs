//! What machine models need to know about 32-bit Arm's forms.

use smallvec::SmallVec;

use super::Arm;
use super::forms::ENCODING;
use crate::isa::arm_common::{self, syntax};
use crate::isa::instruction_set::Alias;
use crate::isa::{FormSource, Forms, Instruction, Isa, Peak, Sampler};
use crate::units::Name;

impl Forms for Arm {
    fn lists_destination_last(&self) -> bool {
        false
    }

    fn known_forms(&self) -> Vec<Instruction> {
        Vec::new()
    }

    fn knows_every_form(&self) -> bool {
        false
    }

    fn forms_of(&self, _: &str) -> &'static [Instruction] {
        &[]
    }

    fn family(&self, mnemonic: &str) -> Option<Name> {
        if mnemonic.strip_prefix('b').and_then(syntax::condition).is_some() {
            return Some("b".into());
        }
        mnemonic.split_once('.').map(|(stem, _)| stem.into())
    }

    fn aliases(&self, written: &str) -> Vec<Alias> {
        let names: &[&str] = match written {
            "push" => &["stmdb"],
            "pop" | "ldmia" | "ldmfd" => &["ldm"],
            "stmia" | "stmea" => &["stm"],
            "stmfd" => &["stmdb"],
            "vpush" => &["vstmdb"],
            "vpop" | "vldmia" => &["vldm"],
            "vstmia" => &["vstm"],
            "neg" => &["rsb"],
            _ => &[],
        };
        names.iter().map(|name| Alias::for_all_of(name)).collect()
    }

    fn extensions_of_form(&self, form: &Instruction) -> SmallVec<[&'static str; 2]> {
        super::extensions::needed(&form.mnemonic, form)
    }

    fn sampler(&self) -> &'static Sampler {
        &Sampler {
            isa: Isa::Arm,
            triple: "armv8a",
            bare_triple: "arm",
            usual_options: &[("crc", &["aes", "sha2"]), ("vfp3", &["neon"])],
            forms: FormSource::Encoded(&ENCODING),
        }
    }

    fn is_major_extension(&self, _: &str) -> bool {
        false
    }

    fn peak_code(&self, peak: Peak) -> Vec<String> {
        match peak {
            Peak::Loads => {
                ["vld1.64 {d0-d3}, [r0:256]", "vld1.64 {d0-d1}, [r0:128]", "vldr d0, [r0]"].map(String::from).into()
            }
            Peak::Stores => {
                ["vst1.64 {d0-d3}, [r0:256]", "vst1.64 {d0-d1}, [r0:128]", "vstr d0, [r0]"].map(String::from).into()
            }
            Peak::Flops { bits } => {
                // Neon has no double precision.
                let register = if bits > 32 { 'd' } else { 'q' };
                let with = |mnemonic: &str, result: u8| {
                    format!("{mnemonic}.f{bits} {register}{result}, {register}2, {register}3")
                };
                vec![with("vfma", 0), with("vmla", 0), format!("{}\n{}", with("vmul", 0), with("vadd", 1))]
            }
        }
    }

    fn waits_for_system(&self, instruction: &Instruction) -> bool {
        arm_common::waits_for_system(instruction)
    }
}
