//! Registers that only move by constant steps, and the addresses that are made of them.
//!
//! An access can pass such a step if its displacement makes up for it, and two accesses by the same registers are a
//! known distance apart. Unlike an `Induction`, a pointer may take several steps in an iteration.
//!
//! ```text
//! str q0, [x0], #64        becomes       ldr q1, [x0, #16]
//! ldr q1, [x0, #-48]                     str q0, [x0], #64
//! ```

use super::block::Block;
use crate::isa::{Address, Increment, Instruction, Isa, Location, Locations, Place, Register, RegisterFile};

/// A larger step is no walk through an array, and its multiples might overflow.
const LONGEST_STEP: u64 = 1 << 24;

pub struct Pointer {
    pub location: Location,
    /// The instructions that move it, in order, each with its step.
    pub steps: Vec<(usize, i64)>,
}

impl Pointer {
    /// How many of an iteration's steps come before this instruction.
    pub fn steps_before(&self, index: usize) -> i32 {
        self.steps.partition_point(|&(update, _)| update < index) as i32
    }

    /// The instruction that makes the step with this number, and its iteration. The first iteration starts with step 0.
    pub fn step(&self, number: i32) -> (usize, i32) {
        let count = self.steps.len() as i32;
        (self.steps[number.rem_euclid(count) as usize].0, number.div_euclid(count))
    }

    /// How far it has moved after so many steps.
    pub fn offset_after(&self, steps: i32) -> i64 {
        let count = self.steps.len() as i32;
        let sum = |count: i32| self.steps[..count as usize].iter().map(|&(_, step)| step).sum::<i64>();
        sum(count) * i64::from(steps.div_euclid(count)) + sum(steps.rem_euclid(count))
    }

    /// How far it has moved when the original order reaches instruction `index` of `iteration`.
    pub fn offset_at(&self, index: usize, iteration: i32) -> i64 {
        self.offset_after(self.steps_before(index) + iteration * self.steps.len() as i32)
    }

    /// By how many bytes `address` moves when the pointer moves by one.
    pub fn weight(&self, address: &Address) -> i64 {
        address.weight_of(self.location)
    }
}

/// An access that can pass steps of a pointer.
#[derive(Clone, Copy)]
pub struct Slide {
    pub pointer: usize,
    /// The fewest and the most steps that may come before it.
    pub least: i32,
    pub most: i32,
}

pub struct Pointers {
    pub all: Vec<Pointer>,
    /// By instruction.
    pub slides: Vec<Option<Slide>>,
    /// The registers that change in any other way.
    irregular: Locations,
}

impl Pointers {
    pub fn of(block: &Block) -> Self {
        let mut all: Vec<Pointer> = Vec::new();
        let mut irregular = Locations::NONE;
        for (index, instruction) in block.instructions() {
            for register in instruction.written_registers() {
                let Some(step) = step_of(block.isa, instruction, register) else {
                    irregular |= register.into();
                    continue;
                };
                match all.iter_mut().find(|pointer| pointer.location == register.first) {
                    Some(pointer) => pointer.steps.push((index, step)),
                    None => all.push(Pointer { location: register.first, steps: vec![(index, step)] }),
                }
            }
        }
        all.retain(|pointer| !irregular.meets(pointer.location));
        let mut pointers = Self { all, slides: Vec::new(), irregular };
        pointers.slides = (0..block.len()).map(|index| pointers.slide(block, index)).collect();
        pointers
    }

    /// Whether instruction `index` need not wait for any one step of the pointer in `location`.
    pub fn slides_along(&self, index: usize, location: Location) -> bool {
        self.slides[index].is_some_and(|slide| self.all[slide.pointer].location == location)
    }

    /// The address of the instruction's access, if it is made of pointers and invariants.
    fn regular_address<'a>(&self, block: &Block<'a>, index: usize) -> Option<&'a Address> {
        let instruction = block.instruction(index);
        let address = &instruction.memory.first()?.address;
        let mut registers = address.base.into_iter().chain(address.index);
        let is_regular = registers.all(|it| !self.irregular.meets(it) && is_pointer_wide(block.isa, it));
        (is_regular && !instruction.scalable).then_some(address)
    }

    fn slide(&self, block: &Block, index: usize) -> Option<Slide> {
        let instruction = block.instruction(index);
        let address = self.regular_address(block, index)?;
        let editor = block.editors[index].as_ref()?;
        let number = self.all.iter().position(|pointer| pointer.weight(address) != 0)?;
        let pointer = &self.all[number];
        let is_data = instruction.reads.iter().any(|read| read.register.first == pointer.location);
        if is_data || !instruction.write_backs.is_empty() || instruction.outputs().meets(pointer.location) {
            return None;
        }
        let own = pointer.steps_before(index);
        let is_encodable = |steps: &i32| {
            let bytes = pointer.weight(address) * (pointer.offset_after(own) - pointer.offset_after(*steps));
            editor.clone().displace(bytes).is_ok()
        };
        let farthest = block.most_stages * pointer.steps.len() as i32;
        let least = (own - farthest..own).rev().take_while(is_encodable).last().unwrap_or(own);
        let most = (own + 1..=own + farthest).take_while(is_encodable).last().unwrap_or(own);
        Some(Slide { pointer: number, least, most })
    }

    /// Whether both accesses move regularly, at a distance that only the running program knows.
    pub fn are_unrelated(&self, block: &Block, a: usize, b: usize) -> bool {
        match (self.regular_address(block, a), self.regular_address(block, b)) {
            (Some(first), Some(second)) => !Address::has_same_base(first, second),
            _ => false,
        }
    }

    /// Whether the access of instruction `a` surely shares no byte with that of `b` so many iterations later.
    pub fn are_apart(&self, block: &Block, a: usize, b: usize, iterations: i32) -> bool {
        let (Some(first), Some(second)) = (self.regular_address(block, a), self.regular_address(block, b)) else {
            return false;
        };
        if !Address::has_same_base(first, second) {
            return false;
        }
        let mut distance = i128::from(second.displacement) - i128::from(first.displacement);
        for pointer in &self.all {
            distance +=
                i128::from(pointer.weight(first) * (pointer.offset_at(b, iterations) - pointer.offset_at(a, 0)));
        }
        let bytes = |index: usize| i128::from(block.instruction(index).memory[0].bytes);
        // Addresses wrap round, so a huge distance may be none.
        distance.abs() < 1 << 31 && (distance >= bytes(a) || distance <= -bytes(b))
    }
}

fn is_pointer_wide(isa: Isa, register: Register) -> bool {
    let bits = isa.register_named(register.name).map(|(_, bits)| bits);
    register.file == RegisterFile::General && bits == Some(isa.pointer().bits)
}

/// The number that the instruction always adds to the whole of `register`, if that is all it does to it.
/// Unlike the step that `dataflow` finds to predict by, it holds when the register overflows.
fn step_of(isa: Isa, instruction: &Instruction, register: Register) -> Option<i64> {
    if !is_pointer_wide(isa, register) || instruction.is_masked() || instruction.scalable {
        return None;
    }
    let step = match (&instruction.write_backs[..], &instruction.linear) {
        ([write_back], _) if write_back.base == register => match write_back.step {
            Increment::Bytes(step) => step,
            Increment::Register(_) | Increment::Scaled(..) => return None,
        },
        ([], Some(linear)) if linear.symbol.is_none() => {
            let own = Place::Register(register);
            (linear.target == own && linear.terms[..] == [(own, 1)]).then_some(linear.constant)?
        }
        _ => return None,
    };
    (step.unsigned_abs() < LONGEST_STEP).then_some(step)
}
