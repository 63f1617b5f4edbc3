//! Basic induction variables: the counters and pointers that one instruction moves by a fixed step.
//!
//! ```text
//! 0  addq  $8, %rdi                   rdi steps by 8
//! 1  movsd 16(%rdi,%rcx,4), %xmm0     stride 8 + 4 × 2 = 16; first address 24(%rdi,%rcx,4)
//! 2  leaq  2(%rcx), %rcx              rcx steps by 2
//! ```
//!
//! The interpreter says what each instruction makes of its register, so any spelling of the step is found. A step that
//! is spread over several instructions, or that grows with the length of vectors, is left out: a rewrite could not
//! change it in one place, for every CPU. `dependencies` still follows such addresses.

use std::ops::RangeBounds;

use super::interpreter::{Machine, Site, Unknowns};
use super::linear_sum::{Atom, LinearSum};
use crate::isa::{Address, Instruction, Locations, Register, RegisterFile};
use crate::kernel::Statement;
use crate::units::Name;

/// Anything that moves further is a hash or a random number, and multiples of its step might overflow.
const MAX_STEP: u64 = 1 << 24;
/// No ISA has more, and they have the first locations.
const GENERAL_REGISTERS: u8 = 32;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Induction {
    pub register: Register,
    /// The index of the only instruction that writes it.
    pub update: usize,
    pub step: i64,
}

impl Induction {
    /// By how many bytes `address` moves when the register moves by one.
    pub fn weight(&self, address: &Address) -> i64 {
        address.weight_of(self.register.first)
    }
}

/// All the induction variables of a loop, in the order of their updates.
#[derive(Clone, Debug, Default)]
pub struct Inductions {
    all: Vec<Induction>,
    /// The registers that the loop changes in any other way.
    irregular: Locations,
}

impl Inductions {
    pub fn of(body: &[Statement]) -> Self {
        let mut written = Locations::NONE;
        let mut written_again = Locations::NONE;
        for statement in body {
            let outputs = statement.instruction.outputs();
            written_again |= written & outputs;
            written |= outputs;
        }

        let mut inductions = Self { all: Vec::new(), irregular: written };
        for (update, Statement { instruction, .. }) in body.iter().enumerate() {
            // A string instruction moves two pointers, and no rewrite can change its step.
            if instruction.write_backs.len() > 1 || instruction.scalable && instruction.linear.is_some() {
                continue;
            }
            for register in instruction.written_registers() {
                if register.file == RegisterFile::General
                    && !written_again.meets(register)
                    && let Some(step) = step_of(instruction, register)
                    && (1..MAX_STEP).contains(&step.unsigned_abs())
                {
                    inductions.all.push(Induction { register, update, step });
                    inductions.irregular = inductions.irregular - register.into();
                }
            }
        }
        inductions
    }

    pub fn iter(&self) -> impl Iterator<Item = Induction> + Clone {
        self.all.iter().copied()
    }

    /// How far the updates among these instructions of the body move `address`, in bytes.
    pub fn movement(&self, address: &Address, instructions: impl RangeBounds<usize>) -> i64 {
        let mut bytes: i64 = 0;
        for induction in self.iter().filter(|induction| instructions.contains(&induction.update)) {
            bytes = bytes.saturating_add(induction.weight(address).saturating_mul(induction.step));
        }
        bytes
    }

    /// How far `address` moves in each iteration; `None` unless it is made of inductions and invariants.
    pub fn stride(&self, address: &Address) -> Option<i64> {
        let registers: Locations = address.base.into_iter().chain(address.index).collect();
        if registers.meets(self.irregular) {
            return None;
        }
        Some(self.movement(address, ..))
    }

    /// Where an address of instruction `user` points in the first iteration, in terms of the registers before the
    /// loop. It holds if the address has a [`stride`](Self::stride).
    pub fn first_address(&self, address: &Address, user: usize) -> Address {
        let displacement = address.displacement.saturating_add(self.movement(address, ..user));
        Address { displacement, ..address.clone() }
    }
}

/// The number that an instruction adds to a general register, if that is all it does to it.
fn step_of(instruction: &Instruction, register: Register) -> Option<i64> {
    if !instruction.inputs().meets(register) {
        return None;
    }
    let site = Site { index: 0, instruction };
    let mut machine = Machine::new(None, GENERAL_REGISTERS);
    let before = machine.register(register, site, &mut Unrelated);
    machine.run(site, &mut Unrelated);
    machine.register(register, site, &mut Unrelated).minus(&before).as_number()
}

/// Makes every unknown a value that differs from the register in question. Nothing else about it matters.
struct Unrelated;

impl Unknowns for Unrelated {
    fn follows(&self, file: RegisterFile) -> bool {
        file == RegisterFile::General
    }

    fn symbol(&mut self, _: &Name) -> LinearSum {
        LinearSum::of(Atom::Symbol(0))
    }

    fn loaded(&mut self, _: Site, _: &LinearSum) -> LinearSum {
        LinearSum::of(Atom::Loaded(0))
    }

    fn computed(&mut self, _: Site, _: &[LinearSum], _: usize) -> LinearSum {
        LinearSum::of(Atom::Opaque(0))
    }
}
