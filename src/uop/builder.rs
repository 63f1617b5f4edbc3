//! Renames registers to values while micro-ops are added, and closes the loop.

use super::program::{Carrier, Input, MicroOp, ValueId};
use crate::dataflow::{Renamer, Storage, Value};
use crate::isa::{Register, RegisterFile, StackEffect};
use crate::units::Cycles;

/// Until the loop is closed, the first [`Storage::COUNT`] values stand for what each place holds when an iteration
/// starts.
pub struct Builder {
    pub ops: Vec<MicroOp>,
    carriers: Vec<Carrier>,
    /// Values to leave out of the program unless something reads them.
    incidental: Vec<bool>,
    renamer: Renamer<ValueId>,
}

impl Builder {
    pub fn new() -> Self {
        Self {
            ops: Vec::new(),
            carriers: vec![Carrier::Internal; Storage::COUNT],
            incidental: vec![false; Storage::COUNT],
            renamer: Renamer::new(),
        }
    }

    pub fn new_value(&mut self, carrier: Carrier) -> ValueId {
        self.carriers.push(carrier);
        self.incidental.push(false);
        ValueId::new(self.carriers.len() - 1)
    }

    /// A new value of `register`, which readers see once it is [`assign`](Self::assign)ed.
    pub fn result(&mut self, register: Register) -> ValueId {
        let value = self.new_value(Carrier::Register(register.name));
        self.incidental[value.index()] = register.file == RegisterFile::Flags;
        value
    }

    pub fn assign(&mut self, register: Register, value: ValueId) {
        self.renamer.write(register, value);
    }

    /// Starts an instruction that has this effect on the register stack.
    pub fn move_stack(&mut self, effect: Option<&StackEffect>) {
        self.renamer.move_stack(effect);
    }

    pub fn read(&mut self, register: Register, latency: Cycles, inputs: &mut impl Extend<Input>) {
        for source in self.renamer.read(register) {
            let value = match source {
                Value::Written(value) => value,
                Value::Incoming(Storage(place)) => {
                    self.carriers[place] = Carrier::Register(register.name);
                    ValueId::new(place)
                }
            };
            inputs.extend([Input { value, distance: 0, latency }]);
        }
    }

    /// The micro-ops, and the carrier of each value. Only code that `repeats` feeds its results back to itself.
    pub fn finish(mut self, repeats: bool) -> (Vec<MicroOp>, Vec<Carrier>) {
        self.close_loop(repeats);
        self.drop_unread_flags();
        let carriers = self.renumber();
        for op in &mut self.ops {
            round_to_ticks(op);
        }
        (self.ops, carriers)
    }

    /// Feeds each place's last value to the next iteration. A value that is read twice becomes one input.
    fn close_loop(&mut self, repeats: bool) {
        for op in &mut self.ops {
            for mut input in std::mem::take(&mut op.inputs) {
                if repeats
                    && input.value.index() < Storage::COUNT
                    && let Some((value, distance)) = self.renamer.carried(Storage(input.value.index()))
                {
                    input = Input { value, distance, ..input };
                }
                match op.inputs.iter_mut().find(|seen| seen.value == input.value && seen.distance == input.distance) {
                    Some(seen) => seen.latency = seen.latency.max(input.latency),
                    None => op.inputs.push(input),
                }
            }
        }
    }

    fn drop_unread_flags(&mut self) {
        for input in self.ops.iter().flat_map(|op| &op.inputs) {
            self.incidental[input.value.index()] = false;
        }
        for op in &mut self.ops {
            op.outputs.retain(|output| !self.incidental[output.value.index()]);
        }
    }

    /// Numbers the values in order of appearance, and returns their carriers.
    fn renumber(&mut self) -> Vec<Carrier> {
        let mut numbers = vec![None; self.carriers.len()];
        let mut carriers = Vec::new();
        for op in &mut self.ops {
            let inputs = op.inputs.iter_mut().map(|input| &mut input.value);
            for value in inputs.chain(op.outputs.iter_mut().map(|output| &mut output.value)) {
                *value = *numbers[value.index()].get_or_insert_with(|| {
                    carriers.push(self.carriers[*value]);
                    ValueId::new(carriers.len() - 1)
                });
            }
        }
        carriers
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
