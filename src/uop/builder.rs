//! Renames registers to slots while micro-ops are added, and closes the loop.

use super::program::{Input, MicroOp, Slot};
use crate::dataflow::{Renamer, Storage, Value};
use crate::isa::{Register, RegisterFile, StackEffect};
use crate::units::{Cycles, Name};

/// Until the loop is closed, the first [`Storage::COUNT`] slots stand for what each place holds when an iteration
/// starts.
pub struct Builder {
    pub ops: Vec<MicroOp>,
    names: Vec<Name>,
    /// Slots to leave out of the program unless something reads them.
    incidental: Vec<bool>,
    renamer: Renamer<Slot>,
}

impl Builder {
    pub fn new() -> Self {
        Self {
            ops: Vec::new(),
            names: vec![Name::default(); Storage::COUNT],
            incidental: vec![false; Storage::COUNT],
            renamer: Renamer::new(),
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
        self.renamer.write(register, slot);
    }

    /// Starts an instruction that has this effect on the register stack.
    pub fn move_stack(&mut self, effect: Option<&StackEffect>) {
        self.renamer.move_stack(effect);
    }

    pub fn read(&mut self, register: Register, latency: Cycles, inputs: &mut impl Extend<Input>) {
        for value in self.renamer.read(register) {
            let slot = match value {
                Value::Written(slot) => slot,
                Value::Incoming(Storage(place)) => {
                    self.names[place] = Name::const_new(register.name);
                    Slot(place as u32)
                }
            };
            inputs.extend([Input { slot, distance: 0, latency }]);
        }
    }

    /// The micro-ops, and the name of each slot.
    pub fn finish(mut self) -> (Vec<MicroOp>, Vec<Name>) {
        self.close_loop();
        self.drop_unread_flags();
        let names = self.renumber();
        for op in &mut self.ops {
            round_to_ticks(op);
        }
        (self.ops, names)
    }

    /// Feeds each place's last value to the next iteration. A value that is read twice becomes one input.
    fn close_loop(&mut self) {
        for op in &mut self.ops {
            for mut input in std::mem::take(&mut op.inputs) {
                if input.slot.index() < Storage::COUNT
                    && let Some((slot, distance)) = self.renamer.carried(Storage(input.slot.index()))
                {
                    input = Input { slot, distance, ..input };
                }
                match op.inputs.iter_mut().find(|seen| seen.slot == input.slot && seen.distance == input.distance) {
                    Some(seen) => seen.latency = seen.latency.max(input.latency),
                    None => op.inputs.push(input),
                }
            }
        }
    }

    fn drop_unread_flags(&mut self) {
        for input in self.ops.iter().flat_map(|op| &op.inputs) {
            self.incidental[input.slot.index()] = false;
        }
        for op in &mut self.ops {
            op.outputs.retain(|output| !self.incidental[output.slot.index()]);
        }
    }

    /// Numbers the slots in order of appearance, and returns their names.
    fn renumber(&mut self) -> Vec<Name> {
        let mut numbers = vec![None; self.names.len()];
        let mut names = Vec::new();
        for op in &mut self.ops {
            let inputs = op.inputs.iter_mut().map(|input| &mut input.slot);
            for slot in inputs.chain(op.outputs.iter_mut().map(|output| &mut output.slot)) {
                *slot = *numbers[slot.index()].get_or_insert_with(|| {
                    names.push(std::mem::take(&mut self.names[slot.index()]));
                    Slot(names.len() as u32 - 1)
                });
            }
        }
        names
    }
}

/// Makes every time a whole number of ticks, and drops the port uses that this leaves without work.
fn round_to_ticks(op: &mut MicroOp) {
    op.latency = op.latency.rounded();
    for input in &mut op.inputs {
        input.latency = input.latency.rounded();
    }
    for output in &mut op.outputs {
        output.delay = output.delay.rounded();
    }
    for used in &mut op.ports {
        used.cycles = used.cycles.rounded();
    }
    op.ports.retain(|used| used.cycles > Cycles::ZERO && !used.ports.is_empty());
}
