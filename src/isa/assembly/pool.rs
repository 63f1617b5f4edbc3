//! Hands out registers to generated code, and remembers which of them a function must restore.

use std::fmt;

use crate::isa::{Isa, Locations, Register, RegisterFile, Shape};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum PoolError {
    Exhausted(RegisterFile),
    /// It is in use, or generated code may not touch it.
    Unavailable(Register),
    /// The argument at this position is passed on the stack.
    OnStack(usize),
}

impl fmt::Display for PoolError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match *self {
            Self::Exhausted(file) => {
                write!(f, "it needs more {} registers than there are", format!("{file:?}").to_ascii_lowercase())
            }
            Self::Unavailable(register) => write!(f, "register {} is not free", register.name),
            Self::OnStack(position) => write!(f, "argument {position} is passed in no register"),
        }
    }
}

impl std::error::Error for PoolError {}

/// Registers that cost no saving are handed out before those that a function must restore.
#[derive(Clone, Debug)]
pub struct Pool {
    isa: Isa,
    /// Compilers take scratch registers from the first on, so code that stands among theirs starts with the last.
    starts_with_last: bool,
    busy: Locations,
    taken: Vec<Register>,
}

impl Pool {
    /// For a function of our own, which has every register that the calling convention gives it.
    pub fn for_function(isa: Isa) -> Self {
        Self { isa, starts_with_last: false, busy: Locations::NONE, taken: Vec::new() }
    }

    /// For code within another's function, which needs the registers in `busy`.
    pub fn around(isa: Isa, busy: Locations) -> Self {
        Self { isa, starts_with_last: true, busy, taken: Vec::new() }
    }

    /// The shape of a whole register, as the calling convention counts them.
    fn whole(&self, file: RegisterFile) -> Shape {
        match file {
            RegisterFile::Vector => Shape::vector(128, 0, false),
            _ => Shape { file, ..Shape::general(64) },
        }
    }

    /// The free registers that can hold `shape`, in the order that they are handed out.
    pub fn free(&self, shape: Shape) -> Vec<Register> {
        let Some(bank) = self.isa.convention().bank(shape.file) else { return Vec::new() };
        let mut numbers = bank.scratch.to_vec();
        if self.starts_with_last {
            numbers.reverse();
        }
        numbers.extend(self.isa.further_registers(shape));
        numbers.extend(bank.preserved);

        let mut free = Vec::new();
        for number in numbers {
            let Some(whole) = self.isa.numbered(shape.file, number, self.whole(shape.file).bits) else { continue };
            // A `q` register of 32-bit Arm holds several narrower ones.
            let span = (shape.bits / 32).clamp(1, whole.span.into());
            for first in whole.locations().step_by(span.into()) {
                free.extend(self.isa.resized(Register { first, ..whole }, shape.bits));
            }
        }
        free.retain(|&register| !self.busy.meets(register));
        free
    }

    /// How many whole registers of `file` are left.
    pub fn available(&self, file: RegisterFile) -> usize {
        self.free(self.whole(file)).len()
    }

    /// Takes a whole register: `rax`, `xmm0`, `x0`, `v0`, `r0` or `q0`.
    pub fn take(&mut self, file: RegisterFile) -> Result<Register, PoolError> {
        self.take_where(self.whole(file), |_| true)
    }

    /// Takes the first register for `shape` that `suits`.
    pub fn take_where(&mut self, shape: Shape, suits: impl Fn(Register) -> bool) -> Result<Register, PoolError> {
        let first = self.free(shape).into_iter().find(|&register| suits(register));
        let register = first.ok_or(PoolError::Exhausted(shape.file))?;
        self.busy |= register.into();
        self.taken.push(register);
        Ok(register)
    }

    pub fn take_many(&mut self, file: RegisterFile, count: usize) -> Result<Vec<Register>, PoolError> {
        (0..count).map(|_| self.take(file)).collect()
    }

    /// Takes the whole register that `register` is a part of.
    pub fn claim(&mut self, register: Register) -> Result<Register, PoolError> {
        let whole = self.take_where(self.whole(register.file), |free| Locations::from(free).meets(register));
        whole.map_err(|_| PoolError::Unavailable(register))
    }

    /// Takes the register in which the integer argument at `position` arrives.
    pub fn argument(&mut self, position: usize) -> Result<Register, PoolError> {
        let number = self.isa.convention().arguments.get(position);
        let register = number.and_then(|&number| self.isa.numbered(RegisterFile::General, number, 64));
        self.claim(register.ok_or(PoolError::OnStack(position))?)
    }

    pub fn taken(&self) -> &[Register] {
        &self.taken
    }

    /// The whole callee-saved registers that were handed out.
    pub fn to_preserve(&self) -> Vec<Register> {
        let is_preserved = |register: &Register| {
            let bank = self.isa.convention().bank(register.file);
            bank.is_some_and(|bank| bank.preserved.contains(&self.isa.number_of(*register)))
        };
        self.taken.iter().copied().filter(is_preserved).collect()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn scratch_registers_go_first_and_running_out_is_an_error() {
        for (isa, scratch, all) in [(Isa::X86, 9, 15), (Isa::AArch64, 18, 28), (Isa::Arm, 5, 13)] {
            let mut pool = Pool::for_function(isa);
            let argument = pool.argument(0).unwrap();
            assert_eq!(pool.claim(argument), Err(PoolError::Unavailable(argument)));
            assert!(!pool.take_many(RegisterFile::General, scratch - 1).unwrap().contains(&argument));
            assert_eq!(pool.to_preserve(), []);
            let rest = pool.take_many(RegisterFile::General, all - scratch).unwrap();
            assert_eq!(pool.to_preserve(), rest);
            assert_eq!(pool.take(RegisterFile::General), Err(PoolError::Exhausted(RegisterFile::General)));
        }
    }

    #[test]
    fn a_register_is_busy_if_any_part_of_it_is() {
        let (busy, _) = Isa::Arm.register_named("d31").unwrap();
        let pool = Pool::around(Isa::Arm, busy.into());
        assert_eq!(pool.free(Shape::vector(128, 32, true))[0].name, "q14");
        assert_eq!(pool.free(Shape::vector(64, 64, true))[0].name, "d30");
        assert_eq!(pool.free(Shape::vector(32, 32, true))[0].name, "s12");
    }
}
