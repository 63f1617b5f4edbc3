//! Renames registers to slots while micro-ops are added, and closes the loop.

use rustc_hash::FxHashMap;
use smallvec::SmallVec;

use super::program::{Input, MicroOp, Output, Slot};
use crate::dataflow::{RegisterStack, Renamed};
use crate::isa::{Location, Register, RegisterFile, StackEffect};
use crate::units::{Cycles, Name};

const LOCATIONS: usize = 256;
/// The registers of a register stack are kept from this location on, which no ISA uses.
const FIRST_STACKED: usize = LOCATIONS - RegisterStack::DEPTH;

/// The first [`LOCATIONS`] slots stand for what each location holds when an iteration starts.
pub struct Builder {
    pub ops: Vec<MicroOp>,
    names: Vec<Name>,
    /// Slots to leave out of the program unless something reads them.
    incidental: Vec<bool>,
    current: [Slot; LOCATIONS],
    stack: RegisterStack,
    /// The register that stands for the whole stack, and those in it that the current instruction means by it.
    stacked: Option<(Register, Renamed)>,
}

impl Builder {
    pub fn new() -> Self {
        Self {
            ops: Vec::new(),
            names: vec![Name::default(); LOCATIONS],
            incidental: vec![false; LOCATIONS],
            current: std::array::from_fn(|location| Slot(location as u32)),
            stack: RegisterStack::new(),
            stacked: None,
        }
    }

    pub fn slot(&mut self, name: &'static str) -> Slot {
        self.names.push(Name::const_new(name));
        self.incidental.push(false);
        Slot(self.names.len() as u32 - 1)
    }

    /// A slot for a new value of `register`, which readers see once it is [`assign`](Self::assign)ed.
    pub fn result(&mut self, register: Register) -> Slot {
        let slot = self.slot(register.name);
        self.incidental[slot.index()] = register.file == RegisterFile::Flags;
        slot
    }

    pub fn assign(&mut self, register: Register, slot: Slot) {
        for location in self.locations(register, |renamed| &renamed.writes) {
            self.current[location] = slot;
        }
    }

    /// Starts an instruction that has this effect on the register stack.
    pub fn move_stack(&mut self, effect: Option<&StackEffect>) {
        self.stacked = effect.map(|effect| (effect.stack, self.stack.apply(effect)));
    }

    fn locations(&self, register: Register, used: fn(&Renamed) -> &[u8]) -> SmallVec<[usize; 4]> {
        match &self.stacked {
            Some((stack, renamed)) if *stack == register => {
                used(renamed).iter().map(|&number| FIRST_STACKED + usize::from(number)).collect()
            }
            _ => register.locations().map(|Location(location)| location.into()).collect(),
        }
    }

    pub fn read(&mut self, register: Register, latency: Cycles, inputs: &mut impl Extend<Input>) {
        for location in self.locations(register, |renamed| &renamed.reads) {
            self.names[location] = Name::const_new(register.name);
            inputs.extend([Input { slot: self.current[location], distance: 0, latency }]);
        }
    }

    /// For the value that a location holds when an iteration starts: the result that it is, and how many iterations
    /// old. A stack may hand a value from register to register for several iterations.
    fn carried(current: &[Slot], mut slot: Slot) -> Option<(Slot, u16)> {
        for distance in 1..=RegisterStack::DEPTH as u16 {
            slot = *current.get(slot.index()).filter(|&&last| last != slot)?;
            if slot.index() >= LOCATIONS {
                return Some((slot, distance));
            }
        }
        None
    }

    /// Feeds each location's last value to the next iteration, and numbers the slots in order of appearance.
    pub fn finish(mut self) -> (Vec<MicroOp>, Vec<Name>) {
        let stacked = self.stack.order().map(|number| self.current[FIRST_STACKED + usize::from(number)]);
        self.current[FIRST_STACKED..].copy_from_slice(&stacked);
        let mut read = vec![false; self.names.len()];
        for op in &mut self.ops {
            let mut inputs = std::mem::take(&mut op.inputs);
            for input in &mut inputs {
                if let Some(carried) = Self::carried(&self.current, input.slot) {
                    (input.slot, input.distance) = carried;
                }
                read[input.slot.index()] = true;
                let latency = input.latency.rounded();
                match op.inputs.iter_mut().find(|seen| (seen.slot, seen.distance) == (input.slot, input.distance)) {
                    Some(seen) => seen.latency = seen.latency.max(latency),
                    None => op.inputs.push(Input { latency, ..*input }),
                }
            }
        }

        let mut numbers = FxHashMap::default();
        let mut names = Vec::new();
        let mut renumber = |slot: Slot| {
            *numbers.entry(slot).or_insert_with(|| {
                names.push(std::mem::take(&mut self.names[slot.index()]));
                Slot(names.len() as u32 - 1)
            })
        };
        for op in &mut self.ops {
            op.outputs.retain(|output| read[output.slot.index()] || !self.incidental[output.slot.index()]);
            op.inputs.iter_mut().for_each(|input| input.slot = renumber(input.slot));
            for output in &mut op.outputs {
                *output = Output { slot: renumber(output.slot), delay: output.delay.rounded() };
            }
            op.latency = op.latency.rounded();
            op.ports.iter_mut().for_each(|used| used.cycles = used.cycles.rounded());
            op.ports.retain(|used| used.cycles > Cycles::ZERO && !used.ports.is_empty());
        }
        (self.ops, names)
    }
}
