//! Which write each read of a register sees, in a loop that repeats for ever.
//!
//! One pass over the body keeps the latest write to each location, as a CPU's renamer does. A read that finds none
//! sees what the location held when the iteration began. When the pass is over, that is known too: it is the last
//! write of the body, one iteration earlier, or else a value from before the loop.
//!
//! ```text
//!                                during the pass            afterwards
//! 0  vmulsd (%rdi), %xmm2, %xmm1  rdi, xmm2: incoming        rdi from 2, carried; xmm2 is invariant
//! 1  vaddsd %xmm1, %xmm0, %xmm0   xmm1 from 0; xmm0 incoming xmm0 from 1, carried
//! 2  addq   $8, %rdi              rdi: incoming              rdi from 2, carried
//! ```
//!
//! [`Renamer`] is that pass, and leaves it to its user what a write is: lowering names the results of micro-ops.
//! [`DefUse`] is its result for whole instructions.

use std::cmp::Reverse;

use smallvec::SmallVec;

use super::register_stack::{RegisterStack, Renamed};
use crate::isa::{Instruction, Location, Register, StackEffect};

/// The registers of a register stack are numbered after all locations.
const FIRST_STACKED: usize = 128;

/// A place that holds a value: a [`Location`], or one register of a register stack.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Storage(pub usize);

impl Storage {
    pub const COUNT: usize = FIRST_STACKED + RegisterStack::DEPTH;
}

/// What a read finds.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Value<W> {
    /// An earlier write of the same iteration.
    Written(W),
    /// What this place held when the iteration began. [`Renamer::carried`] says where that comes from.
    Incoming(Storage),
}

/// Follows one iteration in program order. `W` stands for a write.
pub struct Renamer<W> {
    latest: [Value<W>; Storage::COUNT],
    stack: RegisterStack,
    /// The register that stands for the whole stack, and those in it that the current instruction means by it.
    stacked: Option<(Register, Renamed)>,
}

impl<W: Copy> Renamer<W> {
    pub fn new() -> Self {
        let latest = std::array::from_fn(|place| Value::Incoming(Storage(place)));
        Self { latest, stack: RegisterStack::new(), stacked: None }
    }

    /// Starts an instruction that has this effect on the register stack. If this is never called, the whole stack
    /// counts as one register.
    pub fn move_stack(&mut self, effect: Option<&StackEffect>) {
        self.stacked = effect.map(|effect| (effect.stack, self.stack.apply(effect)));
    }

    /// One value for each part of the register.
    pub fn read(&self, register: Register) -> impl Iterator<Item = Value<W>> {
        self.places(register, |renamed| &renamed.reads).into_iter().map(|place| self.latest[place])
    }

    pub fn write(&mut self, register: Register, write: W) {
        for place in self.places(register, |renamed| &renamed.writes) {
            self.latest[place] = Value::Written(write);
        }
    }

    fn places(&self, register: Register, used: fn(&Renamed) -> &[u8]) -> SmallVec<[usize; 4]> {
        match &self.stacked {
            Some((stack, renamed)) if *stack == register => {
                used(renamed).iter().map(|&number| FIRST_STACKED + usize::from(number)).collect()
            }
            _ => register.locations().map(|Location(location)| location.into()).collect(),
        }
    }

    /// Once the whole body has been followed: the write that an incoming value comes from, and how many iterations
    /// ago. `None` for a value from before the loop.
    pub fn carried(&self, mut incoming: Storage) -> Option<(W, u16)> {
        // A stack may hand a value from register to register for several iterations.
        for distance in 1..=RegisterStack::DEPTH as u16 {
            let place = match incoming.0.checked_sub(FIRST_STACKED) {
                Some(depth) => FIRST_STACKED + usize::from(self.stack.order()[depth]),
                None => incoming.0,
            };
            match self.latest[place] {
                Value::Written(write) => return Some((write, distance)),
                Value::Incoming(earlier) if earlier == incoming => return None,
                Value::Incoming(earlier) => incoming = earlier,
            }
        }
        None
    }
}

/// An instruction whose result is read.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Definition {
    /// Its index in the loop's body.
    pub instruction: usize,
    /// It ran in the iteration before the one that reads it.
    pub carried: bool,
}

/// The definitions that reach each instruction of a loop. A register stack counts as one register here, because
/// moving or removing one push changes what every later instruction means.
pub struct DefUse {
    /// For each instruction, the locations that it reads and the loop writes.
    reaching: Vec<SmallVec<[(Location, Definition); 4]>>,
}

impl DefUse {
    pub fn of<'a>(body: impl IntoIterator<Item = &'a Instruction>) -> Self {
        let mut renamer = Renamer::new();
        let mut reaching = Vec::new();
        let mut incoming = Vec::new();
        for (index, instruction) in body.into_iter().enumerate() {
            let mut found = SmallVec::new();
            for register in instruction.reads.iter().map(|read| read.register).chain(instruction.address_registers()) {
                for (location, value) in register.locations().zip(renamer.read(register)) {
                    match value {
                        Value::Written(instruction) => {
                            found.push((location, Definition { instruction, carried: false }));
                        }
                        Value::Incoming(place) => incoming.push((index, location, place)),
                    }
                }
            }
            reaching.push(found);
            for register in instruction.written_registers() {
                renamer.write(register, index);
            }
        }
        for (user, location, place) in incoming {
            if let Some((instruction, _)) = renamer.carried(place) {
                reaching[user].push((location, Definition { instruction, carried: true }));
            }
        }
        Self { reaching }
    }

    /// For code that runs once, in which nothing reaches back to its start.
    pub fn once(mut self) -> Self {
        for found in &mut self.reaching {
            found.retain(|(_, definition)| !definition.carried);
        }
        self
    }

    /// The definition of a location that instruction `user` reads; `None` if the loop never writes it.
    pub fn definition(&self, user: usize, location: Location) -> Option<Definition> {
        self.reaching[user].iter().find(|(read, _)| *read == location).map(|&(_, definition)| definition)
    }

    /// The definitions of a register that instruction `user` reads, the latest first. There are several if it was
    /// written in parts, and none if it is invariant.
    pub fn definitions(&self, user: usize, register: Register) -> SmallVec<[Definition; 1]> {
        let mut found: SmallVec<[Definition; 1]> =
            register.locations().filter_map(|location| self.definition(user, location)).collect();
        found.sort_unstable_by_key(|definition| (definition.carried, Reverse(definition.instruction)));
        found.dedup();
        found
    }
}
