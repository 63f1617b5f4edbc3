//! Costs that are worked out once for each form, since code uses few forms many times.

use std::hash::{Hash, Hasher};
use std::sync::Arc;

use rustc_hash::FxHashMap;

use crate::isa::Instruction;
use crate::model::{Cost, Model};

pub struct Costs<'a> {
    pub model: &'a Model,
    known: FxHashMap<Form, Cost>,
}

/// Equal to any other that differs only in which registers and addresses it uses.
struct Form(Arc<Instruction>);

impl Form {
    /// All that [`Model::cost_of_form`] may look at.
    fn key(&self) -> impl Eq {
        let it = &*self.0;
        let access = (it.loads(), it.stores(), it.memory.first().map(|access| access.bytes), it.transfer);
        (
            &it.mnemonic,
            &it.spellings,
            &it.operands,
            &it.extensions,
            access,
            it.idiom,
            it.guessed,
            std::mem::discriminant(&it.flow),
        )
    }
}

impl PartialEq for Form {
    fn eq(&self, other: &Self) -> bool {
        Arc::ptr_eq(&self.0, &other.0) || self.key() == other.key()
    }
}

impl Eq for Form {}

impl Hash for Form {
    fn hash<H: Hasher>(&self, state: &mut H) {
        (&self.0.mnemonic, &self.0.operands).hash(state);
    }
}

impl<'a> Costs<'a> {
    pub fn new(model: &'a Model) -> Self {
        Self { model, known: FxHashMap::default() }
    }

    /// The same as [`Model::cost`].
    pub fn of(&mut self, instruction: &Arc<Instruction>) -> Cost {
        let cost = self.known.entry(Form(instruction.clone())).or_insert_with(|| self.model.cost_of_form(instruction));
        self.model.with_unlamination(instruction, cost.clone())
    }
}
