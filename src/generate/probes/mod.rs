//! Loops whose time shows one figure of a form: a latency, its throughput, or the ports that it shares with another.

mod chains;
mod form;
mod streams;
mod x86;

use rustc_hash::{FxHashMap, FxHashSet};

pub use self::chains::{CrossFileMove, chain, cross_file_moves, pointer_chase, round_trip, same_destination};
pub use self::form::{Form, FormOperand, form_name};
pub use self::streams::{Interleaved, Stream, fillers, stream};
pub use self::x86::{CLASSES, ISA};
use super::{Emitter, PoolError};
use crate::isa::{Convention, Reg};
use crate::isa::{Flow, Instruction, Isa, RegisterFile};
use crate::kernel::{Loop, Statement};
use crate::units::Line;

/// The decrement and the branch that close every probe, which fuse.
pub const CLOSING_SLOTS: usize = 1;

/// Why a form has no probes.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Unprobeable {
    ForeignIsa(Isa),
    Branch,
    /// It is a no-op, or an idiom whose result does not depend on its inputs.
    Idiom,
    Unencodable,
    /// It does more than compute, or belongs to x87 or MMX.
    NotComputation,
    /// It accesses memory in another way than through one plain operand.
    UnusualAccess,
    /// It names a register that is not a general, a vector or a mask register.
    UnusualOperand,
    /// It uses such a register without naming it.
    SpecialRegister,
    NoResult,
    Registers(PoolError),
}

impl From<PoolError> for Unprobeable {
    fn from(error: PoolError) -> Self {
        Self::Registers(error)
    }
}

pub struct Probe {
    /// A whole function, whose argument is the number of iterations.
    pub text: String,
    body: Vec<String>,
    /// How often the form under test stands in the loop.
    pub copies: usize,
}

impl Probe {
    pub fn as_loop(&self) -> Result<Loop, Unprobeable> {
        let mut known: FxHashMap<&str, Instruction> = FxHashMap::default();
        let mut body = Vec::new();
        for (index, text) in self.body.iter().enumerate() {
            if !known.contains_key(text.as_str()) {
                known.insert(text, form::read(text)?);
            }
            let instruction = known[text.as_str()].clone();
            let (line, taken) = (Line::from_index(index), instruction.flow != Flow::Next);
            body.push(Statement { taken, ..Statement::new(line, text.clone(), instruction.into()) });
        }
        Ok(Loop { label: ".Lprobe_loop".into(), body, ..Loop::default() })
    }
}

/// A probe being written.
struct ProbeBuilder {
    emitter: Emitter,
    counter: Reg,
    label: String,
}

impl ProbeBuilder {
    /// With the registers that `forms` need or cannot use set aside.
    fn new(forms: &[&Form]) -> Result<Self, PoolError> {
        let mut emitter = Emitter::new(Convention::of(ISA), "probe");
        let counter = emitter.pool.argument(0)?;
        let computes_address =
            |form: &&&Form| form.inputs.iter().any(|it| it.endpoint == crate::model::Endpoint::Index);
        let odd = forms.iter().find(computes_address).into_iter().flat_map(|_| &x86::ODD_BASES);
        for &register in forms.iter().flat_map(|form| &form.fixed).chain(odd) {
            emitter.pool.claim(register)?;
        }
        let label = emitter.label("loop");
        Ok(Self { emitter, counter, label })
    }

    fn general(&mut self) -> Result<Reg, PoolError> {
        self.emitter.pool.take(RegisterFile::General)
    }

    /// For each hole of `form`, the registers that its copies take in turn: `turns` if it is written, else one.
    fn rings(&mut self, form: &Form, turns: usize) -> Result<Rings, PoolError> {
        let rings = form.template.holes().enumerate().map(|(hole, file)| {
            let written = form.results.iter().any(|result| result.place == form::Place::Hole(hole));
            self.emitter.pool.take_many(file, if written { turns } else { 1 })
        });
        rings.collect::<Result<_, _>>().map(Rings)
    }

    /// Cuts the chains through the flags and the fixed registers that `form` both reads and writes, except `kept`.
    /// Returns how many instructions that took.
    fn cut_chains(&mut self, form: &Form, kept: Option<&FormOperand>, scratch: Reg) -> usize {
        let carried = form.inputs.iter().filter(|&input| form.writes(input) && Some(input) != kept);
        let registers = carried.filter_map(|input| match input.place {
            form::Place::Hole(_) => None,
            form::Place::Fixed(register) => Some(register),
            form::Place::Flag(_) => Some(scratch),
        });
        registers.map(|register| self.emitter.emit(x86::zero(register, form.template.is_vex()))).count()
    }

    fn finish(mut self, copies: usize) -> Probe {
        x86::close_loop(self.counter, &self.label).into_iter().for_each(|line| self.emitter.emit(line));
        let body = self.emitter.instructions().map(String::from).collect();
        Probe { text: self.emitter.finish(), body, copies }
    }
}

struct Rings(Vec<Vec<Reg>>);

impl Rings {
    fn at(&self, turn: usize) -> Vec<Reg> {
        self.0.iter().map(|ring| ring[turn % ring.len()]).collect()
    }
}

/// Simple forms on registers of `class`, which between them tell a core's ports apart.
pub fn blockers(class: &str) -> Vec<Form> {
    x86::blockers(class).iter().filter_map(|text| Form::parse(text).ok()).collect()
}

/// A plain load, a plain store and a move of `class`.
pub fn transfers(class: &str) -> Result<[Form; 3], Unprobeable> {
    let [load, store, copy] = x86::transfers(class);
    Ok([Form::parse(&load)?, Form::parse(&store)?, Form::parse(&copy)?])
}

/// Every form that has probes, and whose instruction `is_wanted`.
pub fn all_forms(is_wanted: impl Fn(&Instruction) -> bool) -> Vec<Form> {
    let mut seen = FxHashSet::default();
    let instructions = x86::samples(&is_wanted).filter_map(|text| form::read(&text).ok());
    let instructions = instructions.filter(|it| is_wanted(it) && seen.insert(form_name(it)));
    instructions.filter_map(|it| Form::new(&it, ISA).ok()).collect()
}
