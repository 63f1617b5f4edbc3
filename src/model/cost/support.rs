//! Whether a CPU can run an instruction, which it can unless it lacks an extension.

use crate::isa::{COMPLETE_LIST, Instruction};
use crate::model::{Model, Trust};

impl Model {
    /// The extensions that `instruction` needs and the CPU lacks. A form that the model has no entry for is a gap in
    /// the model, and not in the CPU.
    pub fn missing_extensions(&self, instruction: &Instruction) -> impl Iterator<Item = &'static str> {
        instruction.extensions.iter().copied().filter(|name| self.lacks(name))
    }

    fn lacks(&self, extension: &str) -> bool {
        let Some(list) = &self.core.extensions else { return false };
        let is_listed = |name: &str| list.iter().any(|listed| listed == name);
        !is_listed(extension) && (is_listed(COMPLETE_LIST) || self.isa.is_major_extension(extension))
    }

    /// The CPU whose extensions the model lists, which for a stand-in is not the one whose figures it has.
    pub fn cpu_name(&self) -> &str {
        self.trust.as_ref().and_then(Trust::stands_in_for).unwrap_or(&self.arch)
    }
}
