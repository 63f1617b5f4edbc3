//! The lines of `machine-models/cores/`, whose README describes the keys.

use serde::Deserialize;

use crate::isa::Isa;
use crate::yaml::{self, Compiled};

#[derive(Clone, Debug, Default, PartialEq, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Core {
    pub name: String,
    model: Option<String>,
    nearest: Option<String>,
    /// What `--arch` may call it.
    pub names: Vec<String>,
    pub(super) ids: Vec<String>,
    /// For an unknown core, the identifiers that this line covers.
    pub(super) unknown: Vec<String>,
    /// The extensions that such a core must report.
    pub(super) with: Vec<String>,
    adds: Vec<String>,
    lacks: Vec<String>,
    /// Instructions dispatched in a cycle, if more than six.
    pub width: Option<u8>,
    /// The place of its line in the file, where more powerful cores come later.
    #[serde(skip)]
    pub(super) rank: usize,
}

fn table(isa: Isa) -> Compiled {
    Compiled::new(match isa {
        Isa::X86 => include_bytes!(concat!(env!("OUT_DIR"), "/cores/x86.bin")),
        Isa::AArch64 => include_bytes!(concat!(env!("OUT_DIR"), "/cores/aarch64.bin")),
        Isa::Arm => include_bytes!(concat!(env!("OUT_DIR"), "/cores/arm.bin")),
    })
}

impl Core {
    /// The cores that have `word` among their `names`, `ids` or `unknown`, in the order of the file.
    pub(super) fn listing(isa: Isa, word: &str) -> impl Iterator<Item = Self> {
        table(isa).listing(word).filter_map(move |row| Self::in_row(isa, row))
    }

    fn in_row(isa: Isa, row: u32) -> Option<Self> {
        Some(Self { rank: row as usize, ..yaml::from_value(table(isa).item(row)).ok()? })
    }

    #[cfg(test)]
    pub fn all(isa: Isa) -> Vec<Self> {
        (0..table(isa).item_count()).map(|row| Self::in_row(isa, row).unwrap()).collect()
    }

    /// `name` is in lower case.
    pub fn named(isa: Isa, name: &str) -> Option<Self> {
        Self::listing(isa, name).find(|core| core.names.iter().any(|own| own == name))
    }

    /// The bundled model that is this core's, or else the nearest.
    pub fn arch(&self) -> &str {
        self.model.as_deref().or(self.nearest.as_deref()).unwrap_or_default()
    }

    pub fn has_own_model(&self) -> bool {
        self.model.is_some()
    }

    /// Its extensions, given those of its model.
    pub fn extensions(&self, of_model: &[String]) -> Vec<String> {
        let kept = of_model.iter().filter(|name| !self.lacks.contains(name));
        kept.chain(&self.adds).cloned().collect()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_compiled_tables_are_what_their_text_gives() {
        for isa in Isa::ALL {
            let path = format!("{}/machine-models/cores/{isa}.yml", env!("CARGO_MANIFEST_DIR"));
            let written: Vec<Core> = yaml::deserialize(&std::fs::read_to_string(path).unwrap()).unwrap();
            let ranked: Vec<Core> = written.into_iter().enumerate().map(|(rank, core)| Core { rank, ..core }).collect();
            assert_eq!(Core::all(isa), ranked);
        }
    }
}
