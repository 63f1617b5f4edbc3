//! The numbers that `.set` and its like give to names.

use std::cell::Cell;

use rustc_hash::FxHashMap;

use crate::isa::{Assembler, evaluate_as};
use crate::units::Name;

/// How many formulas one use of a name may lead through. Names can be defined by each other.
const MAX_FORMULAS: usize = 64;
const MAX_FORMULA_BYTES: usize = 256;

#[derive(Clone)]
enum Value {
    Number(i64),
    /// Worked out at each use: that of `.eqv`, or one with names that had no value yet.
    Formula(Name),
}

/// A directive that gives a name a value.
#[derive(Clone, Copy)]
pub struct Assignment<'a> {
    pub name: &'a str,
    pub value: &'a str,
    is_formula: bool,
}

impl<'a> Assignment<'a> {
    pub fn parse(directive: &str, arguments: &'a str) -> Option<Self> {
        let known = [".set", ".equ", ".equiv", ".eqv", ".thumb_set"];
        let directive = known.into_iter().find(|name| name.eq_ignore_ascii_case(directive))?;
        let (name, value) = arguments.split_once(',')?;
        Some(Self { name: name.trim(), value: value.trim(), is_formula: directive == ".eqv" })
    }
}

#[derive(Clone)]
pub struct Constants {
    assembler: Assembler,
    values: FxHashMap<Name, Value>,
}

impl Constants {
    pub fn new(assembler: Assembler) -> Self {
        Self { assembler, values: FxHashMap::default() }
    }

    pub fn has(&self, name: &str) -> bool {
        self.values.contains_key(name)
    }

    pub fn assign(&mut self, Assignment { name, value, is_formula }: Assignment) {
        let number = if is_formula { None } else { self.evaluate(value) };
        self.values.insert(name.into(), number.map_or_else(|| Value::Formula(value.into()), Value::Number));
    }

    pub fn get(&self, name: &str) -> Option<i64> {
        self.get_within(name, &Cell::new(MAX_FORMULAS))
    }

    pub fn evaluate(&self, expression: &str) -> Option<i64> {
        evaluate_as(self.assembler, expression.trim(), &|name| self.get(name))
    }

    fn get_within(&self, name: &str, formulas_left: &Cell<usize>) -> Option<i64> {
        match self.values.get(name)? {
            Value::Number(number) => Some(*number),
            Value::Formula(formula) if formula.len() <= MAX_FORMULA_BYTES => {
                formulas_left.set(formulas_left.get().checked_sub(1)?);
                evaluate_as(self.assembler, formula, &|name| self.get_within(name, formulas_left))
            }
            Value::Formula(_) => None,
        }
    }
}
