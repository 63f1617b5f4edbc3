//! Sets of register state.

use std::ops::{BitAnd, BitOr, BitOrAssign, Sub};

use super::{Access, Increment, Instruction, Location, Register};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Locations(u128);

impl Locations {
    pub const NONE: Self = Self(0);

    pub fn is_empty(self) -> bool {
        self.0 == 0
    }

    pub fn meets(self, other: impl Into<Self>) -> bool {
        !(self & other.into()).is_empty()
    }
}

impl From<Register> for Locations {
    fn from(register: Register) -> Self {
        Self(((1 << register.span) - 1) << register.first.0)
    }
}

impl From<Location> for Locations {
    fn from(location: Location) -> Self {
        Self(1 << location.0)
    }
}

impl<T: Into<Self>> FromIterator<T> for Locations {
    fn from_iter<I: IntoIterator<Item = T>>(parts: I) -> Self {
        parts.into_iter().fold(Self::NONE, |all, part| all | part.into())
    }
}

impl BitOr for Locations {
    type Output = Self;
    fn bitor(self, other: Self) -> Self {
        Self(self.0 | other.0)
    }
}

impl BitOrAssign for Locations {
    fn bitor_assign(&mut self, other: Self) {
        self.0 |= other.0;
    }
}

impl BitAnd for Locations {
    type Output = Self;
    fn bitand(self, other: Self) -> Self {
        Self(self.0 & other.0)
    }
}

impl Sub for Locations {
    type Output = Self;
    fn sub(self, other: Self) -> Self {
        Self(self.0 & !other.0)
    }
}

impl Instruction {
    /// Those that its addresses are made of, and those that advance them.
    pub fn address_registers(&self) -> impl Iterator<Item = Register> {
        let steps = self.write_backs.iter().filter_map(|write_back| match write_back.step {
            Increment::Register(step) | Increment::Scaled(step, _) => Some(step),
            Increment::Bytes(_) => None,
        });
        self.memory.iter().flat_map(|access| access.address.base.into_iter().chain(access.address.index)).chain(steps)
    }

    pub fn written_registers(&self) -> impl Iterator<Item = Register> {
        self.writes.iter().map(|write| write.register).chain(self.write_backs.iter().map(|write_back| write_back.base))
    }

    /// All that it reads, except to keep a part of its destination.
    pub fn inputs(&self) -> Locations {
        self.reads.iter().filter(|read| !read.merge).map(|read| read.register).chain(self.address_registers()).collect()
    }

    pub fn outputs(&self) -> Locations {
        self.written_registers().collect()
    }

    /// The outputs of which a part keeps its old value.
    pub fn merged(&self) -> Locations {
        self.reads.iter().filter(|read| read.merge).map(|read: &Access| read.register).collect()
    }

    pub fn touched(&self) -> Locations {
        self.inputs() | self.outputs()
    }
}
