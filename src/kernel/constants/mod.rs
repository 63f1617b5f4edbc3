//! The values of names: the numbers that `.set` and its like give, and the places of labels.
//!
//! As in an assembler, a value is a number of bytes past a base, whose own address only the linker knows:
//!
//! ```text
//! a:  .quad 0      # a + 0
//! b:  .quad 0      # a + 8
//! SIZE = . - a     # 16, with no base
//! ```
//!
//! An expression is evaluated with every base at zero, and again with each base moved. If the result stays, it is a
//! plain number. If it moves as far as one base did, it is relative to that base. Anything else has no known value.

mod layout;

use std::cell::{Cell, RefCell};

use rustc_hash::FxHashMap;
use smallvec::SmallVec;

use crate::isa::{Assembler, evaluate_as};
use crate::units::Name;
pub use layout::{FirstPass, Layout};

/// How many formulas one use of a name may lead through. Names can be defined by each other.
const MAX_FORMULAS: usize = 64;
const MAX_FORMULA_BYTES: usize = 256;
/// Each base costs another evaluation of the expression.
const MAX_BASES: usize = 8;
/// How far a base is moved. It has both high and low bits, so that masks and shifts of an address change too.
const TRIAL_DISTANCE: i64 = 0x1_5555_5557;

/// `base + offset`.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Relocatable {
    /// `None` for a plain number.
    pub base: Option<Name>,
    pub offset: i64,
}

impl Relocatable {
    pub fn absolute(number: i64) -> Self {
        Self { base: None, offset: number }
    }

    pub fn number(&self) -> Option<i64> {
        self.base.is_none().then_some(self.offset)
    }
}

#[derive(Clone)]
enum Value {
    Known(Relocatable),
    /// Worked out at each use: that of `.eqv`, or one with names that had no value yet. `here` is the value of its `.`.
    Formula {
        text: Name,
        here: Option<Relocatable>,
    },
    /// A label that is defined more than once, as NASM's local labels are.
    Ambiguous,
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

/// The state of one evaluation.
struct Search {
    formulas_left: Cell<usize>,
    /// A name that the file does not define counts as a base of its own.
    takes_externals: bool,
}

impl Search {
    fn new(takes_externals: bool) -> Self {
        Self { formulas_left: Cell::new(MAX_FORMULAS), takes_externals }
    }
}

#[derive(Clone)]
pub struct Constants {
    assembler: Assembler,
    values: FxHashMap<Name, Value>,
    /// The first value of each name that has been given another since.
    first_values: FxHashMap<Name, Value>,
}

impl Constants {
    pub fn new(assembler: Assembler) -> Self {
        Self { assembler, values: FxHashMap::default(), first_values: FxHashMap::default() }
    }

    pub fn is_empty(&self) -> bool {
        self.values.is_empty()
    }

    pub fn has(&self, name: &str) -> bool {
        self.values.contains_key(name)
    }

    /// `here` is the value of the location counter, if it is known.
    pub fn assign(&mut self, assignment: Assignment, here: Option<Relocatable>) {
        let Assignment { name, value: text, is_formula } = assignment;
        let value = match self.resolve(text, here.as_ref()) {
            Some(known) if !is_formula => Value::Known(known),
            _ => Value::Formula { text: text.into(), here },
        };
        if let Some(earlier) = self.values.insert(name.into(), value) {
            self.first_values.entry(name.into()).or_insert(earlier);
        }
    }

    pub fn define_label(&mut self, name: &str, place: Relocatable) {
        let value = if self.has(name) { Value::Ambiguous } else { Value::Known(place) };
        self.values.insert(name.into(), value);
    }

    /// Goes back to the start of the file, where a name that is not yet set has the first value that it will be given.
    pub fn rewind(&mut self) {
        self.values.extend(self.first_values.drain());
    }

    /// The value of `name`, if it is a plain number.
    pub fn get(&self, name: &str) -> Option<i64> {
        self.value(name)?.number()
    }

    pub fn value(&self, name: &str) -> Option<Relocatable> {
        self.value_in(name, &Search::new(false))
    }

    /// Whether `name` is a label, or stands for a place near one.
    pub fn is_address(&self, name: &str) -> bool {
        matches!(self.values.get(name), Some(Value::Ambiguous))
            || self.value(name).is_some_and(|value| value.base.is_some())
    }

    /// The value of `expression`, if it is a plain number.
    pub fn evaluate(&self, expression: &str) -> Option<i64> {
        self.resolve(expression, None)?.number()
    }

    pub fn resolve(&self, expression: &str, here: Option<&Relocatable>) -> Option<Relocatable> {
        self.resolve_in(expression, here, &Search::new(false))
    }

    /// The value once the whole file is known, when a name without a definition must be another file's label.
    pub fn resolve_finally(&self, expression: &str) -> Option<Relocatable> {
        self.resolve_in(expression, None, &Search::new(true))
    }

    fn value_in(&self, name: &str, search: &Search) -> Option<Relocatable> {
        match self.values.get(name) {
            Some(Value::Known(known)) => Some(known.clone()),
            Some(Value::Formula { text, here }) if text.len() <= MAX_FORMULA_BYTES => {
                search.formulas_left.set(search.formulas_left.get().checked_sub(1)?);
                self.resolve_in(text, here.as_ref(), search)
            }
            None if search.takes_externals => Some(Relocatable { base: Some(name.into()), offset: 0 }),
            _ => None,
        }
    }

    fn resolve_in(&self, expression: &str, here: Option<&Relocatable>, search: &Search) -> Option<Relocatable> {
        let expression = expression.trim();
        // The value of each name in the expression, from left to right.
        let operands = RefCell::new(SmallVec::<[Relocatable; 4]>::new());
        let offset = evaluate_as(self.assembler, expression, &|name| {
            let value = if matches!(name, "." | "$") { here.cloned() } else { self.value_in(name, search) }?;
            let offset = value.offset;
            operands.borrow_mut().push(value);
            Some(offset)
        })?;
        let operands = operands.into_inner();
        let mut bases: SmallVec<[&Name; 4]> = operands.iter().filter_map(|operand| operand.base.as_ref()).collect();
        bases.sort();
        bases.dedup();
        // The distance between two bases is unknown, and one trial cannot show that a comparison or a mask ignores it.
        let is_sum = !expression.contains(['=', '<', '>', '!', '&', '|', '^', '%', '/']);
        if bases.len() > MAX_BASES || bases.len() > 1 && !is_sum {
            return None;
        }

        let mut result = Relocatable::absolute(offset);
        for base in bases {
            let next = Cell::new(0);
            let moved = evaluate_as(self.assembler, expression, &|_| {
                let operand = operands.get(next.replace(next.get() + 1))?;
                let distance = if operand.base.as_ref() == Some(base) { TRIAL_DISTANCE } else { 0 };
                Some(operand.offset.wrapping_add(distance))
            })?;
            match moved.wrapping_sub(offset) {
                0 => {}
                TRIAL_DISTANCE if result.base.is_none() => result.base = Some(base.clone()),
                _ => return None,
            }
        }
        Some(result)
    }
}
