//! Runs instructions on linear sums of unknowns instead of numbers.
//!
//! Each register starts as an unknown of its own, an atom. Copies, additions and multiples give sums of atoms, memory
//! remembers the sums that are stored in it, and any other result is a new atom:
//!
//! ```text
//! lea  8(%rdi), %rsi       rsi = rdi + 8
//! push %rsi                [rsp - 8] = rdi + 8
//! shr  $3, %rdx            rdx = a, a new atom
//! pop  %rax                rax = rdi + 8
//! lea  (%rax,%rdx,4), %rcx rcx = rdi + 4a + 8
//! ```
//!
//! Two addresses with the same terms are a known distance apart. Overflow and extension are ignored, as address
//! arithmetic does not rely on them. What an instruction computes comes from [`Instruction::linear`] and
//! [`Instruction::parts`], so nothing here knows an ISA.
//!
//! When two new atoms are the same depends on the question asked, so the user names them: see [`Unknowns`].

use smallvec::SmallVec;

use super::linear_sum::{Atom, LinearSum};
use super::memory::{Contents, Memory};
use crate::isa::{Address, Flow, Increment, Instruction, Isa, Linear, Location, Place, Register, RegisterFile};
use crate::units::Name;

/// Longer sums are data, not addresses.
const MAX_TERMS: usize = 12;

/// An instruction, and its index in the code that is run.
#[derive(Clone, Copy)]
pub struct Site<'a> {
    pub index: usize,
    pub instruction: &'a Instruction,
}

/// Names the values that the interpreter cannot compute.
pub trait Unknowns {
    /// Whether the values of such registers matter.
    fn follows(&self, file: RegisterFile) -> bool;

    fn symbol(&mut self, name: &Name) -> LinearSum;

    /// What a load finds where nothing has been stored.
    fn loaded(&mut self, site: Site, address: &LinearSum) -> LinearSum;

    /// The result with this number of an operation that is not linear.
    fn computed(&mut self, site: Site, inputs: &[LinearSum], result: usize) -> LinearSum;

    /// A value of which nothing is known, such as what a call leaves in a scratch register.
    fn arbitrary(&mut self, site: Site) -> LinearSum {
        self.computed(site, &[], 0)
    }

    /// The product of two unknowns as a sum. Without one, it is [`computed`](Self::computed).
    fn product(&mut self, _a: &LinearSum, _b: &LinearSum) -> Option<LinearSum> {
        None
    }

    /// What a vector of indices adds to the address of a gather or a scatter.
    fn lanes(&mut self, _site: Site, indices: LinearSum) -> LinearSum {
        indices
    }
}

#[derive(Clone, Debug)]
pub struct Machine {
    /// The value in each location. Locations past the end are not followed.
    pub(super) registers: Vec<LinearSum>,
    pub(super) memory: Memory,
    /// Tells what a call preserves. Without it, a call is taken to preserve all.
    isa: Option<Isa>,
}

/// One memory access of an instruction that has been fetched.
pub struct Accessed {
    pub address: LinearSum,
    /// What it loads, unless it is loaded in [parts](Instruction::parts).
    pub loaded: Option<LinearSum>,
    /// It loads bytes that the code has not touched before.
    pub is_fresh: bool,
}

/// What an instruction has read from memory, before it writes anything.
pub struct Fetched {
    /// One for each of [`Instruction::memory`].
    pub accesses: SmallVec<[Accessed; 1]>,
}

impl Fetched {
    /// What [`Place::Memory`] stands for as a source.
    fn source(&self) -> Option<&LinearSum> {
        self.accesses.iter().find_map(|access| access.loaded.as_ref())
    }
}

/// A result that is held back until the instruction has read all its inputs.
enum Write {
    Register(Register, LinearSum),
    Memory { address: LinearSum, bytes: i64, value: LinearSum },
}

impl Machine {
    /// Each of the first `locations` holds an atom of its own, and memory is untouched.
    pub fn new(isa: Option<Isa>, locations: u8) -> Self {
        let registers = (0..locations).map(|location| LinearSum::of(Atom::Register(Location(location)))).collect();
        Self { registers, memory: Memory::default(), isa }
    }

    /// Gives each location its own atom again, plus the number in `offsets`, and returns what they held. Memory stays.
    pub fn restart(&mut self, offsets: impl Fn(Location) -> i64) -> Vec<LinearSum> {
        let start = |location| LinearSum::of(Atom::Register(location)).plus(1, &LinearSum::number(offsets(location)));
        let fresh = (0..self.registers.len() as u8).map(Location).map(start).collect();
        std::mem::replace(&mut self.registers, fresh)
    }

    pub fn register(&self, register: Register, site: Site, unknowns: &mut impl Unknowns) -> LinearSum {
        match self.registers.get(usize::from(register.first.0)) {
            Some(value) => value.clone(),
            None => unknowns.arbitrary(site),
        }
    }

    pub fn place(&self, place: Place, fetched: &Fetched, site: Site, unknowns: &mut impl Unknowns) -> LinearSum {
        match place {
            Place::Register(register) => self.register(register, site, unknowns),
            Place::Memory => fetched.source().cloned().unwrap_or_else(|| unknowns.arbitrary(site)),
        }
    }

    pub fn address(&self, address: &Address, site: Site, unknowns: &mut impl Unknowns) -> LinearSum {
        let mut sum = address.base.map(|base| self.register(base, site, unknowns)).unwrap_or_default();
        if let Some(symbol) = &address.symbol {
            sum = sum.plus(1, &unknowns.symbol(symbol));
        }
        if let Some(index) = address.index {
            let mut value = self.register(index, site, unknowns);
            if index.file == RegisterFile::Vector && (address.base.is_some() || address.symbol.is_some()) {
                value = unknowns.lanes(site, value);
            }
            sum = sum.plus(address.scale, &value);
        }
        sum.offset(address.displacement)
    }

    pub fn run(&mut self, site: Site, unknowns: &mut impl Unknowns) {
        if let (Flow::Call(_), Some(isa)) = (&site.instruction.flow, self.isa) {
            return self.call(isa, site, unknowns);
        }
        let fetched = self.fetch(site, unknowns);
        self.execute(site, &fetched, unknowns);
    }

    /// The callee pops what the call pushes, and may change all that the calling convention lets it.
    pub(super) fn call(&mut self, isa: Isa, site: Site, unknowns: &mut impl Unknowns) {
        let kept = isa.kept_by_calls();
        for (location, value) in (0..).map(Location).zip(&mut self.registers) {
            if !kept.meets(location) {
                *value = unknowns.arbitrary(site);
            }
        }
    }

    /// The first half of [`Self::run`]: computes the addresses, and loads.
    pub fn fetch(&mut self, site: Site, unknowns: &mut impl Unknowns) -> Fetched {
        let mut accesses = SmallVec::new();
        for access in &site.instruction.memory {
            let address = self.address(&access.address, site, unknowns);
            let mut accessed = Accessed { address, loaded: None, is_fresh: false };
            let in_parts = site.instruction.parts.iter().any(|part| part.window.is_some());
            if access.loads && access.bytes > 0 && !in_parts {
                let (value, is_fresh) = self.load(&accessed.address, access.bytes.into(), site, unknowns);
                accessed.loaded = Some(value);
                accessed.is_fresh = is_fresh;
            }
            accesses.push(accessed);
        }
        Fetched { accesses }
    }

    /// The value, and whether some of its bytes may not have been touched before.
    fn load(&mut self, address: &LinearSum, bytes: i64, site: Site, unknowns: &mut impl Unknowns) -> (LinearSum, bool) {
        match self.memory.read(address, bytes) {
            Contents::Value(value) => (value, false),
            Contents::Untouched => {
                let value = unknowns.loaded(site, address);
                self.memory.write(address.clone(), bytes, value.clone());
                (value, true)
            }
            Contents::Pieces(mut inputs) => {
                // The bytes around the known pieces are an input too.
                inputs.push(unknowns.loaded(site, address));
                (unknowns.computed(site, &inputs, 0), true)
            }
        }
    }

    /// The second half of [`Self::run`]: computes, and writes the results. Returns the first of them.
    pub fn execute(&mut self, site: Site, fetched: &Fetched, unknowns: &mut impl Unknowns) -> Option<LinearSum> {
        let mut writes = self.linear_results(site, fetched, unknowns);
        self.add_opaque_results(site, fetched, unknowns, &mut writes);
        let first = writes.first().map(|(Write::Register(_, value) | Write::Memory { value, .. })| value.clone());
        for write_back in &site.instruction.write_backs {
            let base = self.register(write_back.base, site, unknowns);
            let advanced = match write_back.step {
                Increment::Bytes(bytes) => base.offset(bytes),
                Increment::Register(step) => base.plus(1, &self.register(step, site, unknowns)),
                Increment::Scaled(step, factor) => base.plus(factor, &self.register(step, site, unknowns)),
            };
            self.set(write_back.base, advanced);
        }
        for write in writes {
            match write {
                Write::Register(register, value) => self.set(register, value),
                Write::Memory { address, bytes, value } => self.memory.write(address, bytes, value),
            }
        }
        first
    }

    fn set(&mut self, register: Register, value: LinearSum) {
        for location in register.locations() {
            if let Some(held) = self.registers.get_mut(usize::from(location.0)) {
                held.clone_from(&value);
            }
        }
    }

    fn linear_results(&mut self, site: Site, fetched: &Fetched, unknowns: &mut impl Unknowns) -> SmallVec<[Write; 2]> {
        let instruction = site.instruction;
        let whole = instruction.linear.iter().map(|linear| (linear, None, None));
        let parts = instruction.parts.iter().map(|part| (&part.linear, part.times, part.window));
        let mut writes = SmallVec::new();
        for (linear, times, window) in whole.chain(parts) {
            let mut source = fetched.source().cloned();
            if let (Some(window), Some(access)) = (window, fetched.accesses.first())
                && instruction.loads()
            {
                let address = access.address.clone().offset(window.offset.into());
                source = Some(self.load(&address, window.bytes.into(), site, unknowns).0);
            }
            let Some(mut value) = self.sum(linear, times, source, site, unknowns) else { continue };
            if value.terms.len() > MAX_TERMS {
                value = unknowns.computed(site, &[value], 0);
            }
            match linear.target {
                Place::Register(register) => writes.push(Write::Register(register, value)),
                Place::Memory => {
                    let Some(stored) = instruction.memory.iter().position(|access| access.stores) else { continue };
                    let (offset, bytes) =
                        window.map_or((0, instruction.memory[stored].bytes), |it| (it.offset, it.bytes));
                    let address = fetched.accesses[stored].address.clone().offset(offset.into());
                    writes.push(Write::Memory { address, bytes: bytes.into(), value });
                }
            }
        }
        writes
    }

    /// `None` for a product that is not linear.
    fn sum(
        &self,
        linear: &Linear,
        times: Option<Register>,
        loaded: Option<LinearSum>,
        site: Site,
        unknowns: &mut impl Unknowns,
    ) -> Option<LinearSum> {
        let mut sum = linear.symbol.as_ref().map(|name| unknowns.symbol(name)).unwrap_or_default();
        for (position, &(place, factor)) in linear.terms.iter().enumerate() {
            let mut term = match place {
                Place::Register(register) => self.register(register, site, unknowns),
                Place::Memory => loaded.clone()?,
            };
            if position == 0
                && let Some(times) = times
            {
                let other = self.register(times, site, unknowns);
                term = match (term.as_number(), other.as_number()) {
                    (Some(number), _) => LinearSum::default().plus(number, &other),
                    (_, Some(number)) => LinearSum::default().plus(number, &term),
                    (None, None) => unknowns.product(&term, &other)?,
                };
            }
            sum = sum.plus(factor, &term);
        }
        Some(sum.offset(linear.constant))
    }

    /// Gives a new atom to all that the instruction writes and `writes` does not cover.
    fn add_opaque_results(
        &self,
        site: Site,
        fetched: &Fetched,
        unknowns: &mut impl Unknowns,
        writes: &mut SmallVec<[Write; 2]>,
    ) {
        let instruction = site.instruction;
        let is_covered = |register: Register| {
            writes.iter().any(|write| matches!(write, Write::Register(known, _) if known.first == register.first))
        };
        let written = instruction.writes.iter().map(|write| write.register);
        let registers: SmallVec<[Register; 4]> =
            written.filter(|&register| unknowns.follows(register.file) && !is_covered(register)).collect();
        let stores = instruction.stores() && !writes.iter().any(|write| matches!(write, Write::Memory { .. }));
        if registers.is_empty() && !stores {
            return;
        }

        let mut inputs = SmallVec::<[LinearSum; 4]>::new();
        for read in &instruction.reads {
            if unknowns.follows(read.register.file) {
                inputs.push(self.register(read.register, site, unknowns));
            }
        }
        inputs.extend(fetched.source().cloned());
        for (result, &register) in registers.iter().enumerate() {
            writes.push(Write::Register(register, unknowns.computed(site, &inputs, result)));
        }
        for (access, accessed) in instruction.memory.iter().zip(&fetched.accesses) {
            if stores && access.stores && access.bytes > 0 {
                let value = unknowns.computed(site, &inputs, registers.len());
                writes.push(Write::Memory { address: accessed.address.clone(), bytes: access.bytes.into(), value });
            }
        }
    }
}
