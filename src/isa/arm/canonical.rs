//! Rewrites the spellings of one encoding into one statement, with every operand written out.
//!
//! A model then needs one entry for it, and text reads as its machine code does:
//!
//! ```text
//! add r0, #-4             sub r0, r0, #4          the short form is completed, and the immediate made positive
//! mov r0, r1, lsl #2      lsl r0, r1, #2
//! push {r4}               str r4, [sp, #-4]!      first `stmdb sp!, {r4}`, then a list of one becomes a plain store
//! ldr r0, =1              mov r0, #1              the constant needs no literal pool
//! ```
//!
//! [`Statement::complete`] runs first, and then the one function for the instruction's [`Kind`].

use super::mnemonic::Mnemonic;
use super::registers::{Bank, PC, Reg, SP};
use super::syntax::{Amount, Argument, Arguments, Memory, Shift};
use super::table::{Kind, Types};
use crate::isa::Indexing;
use crate::isa::Lanes;
use crate::isa::arm_common::syntax::Constant;

pub struct Statement {
    pub mnemonic: Mnemonic,
    pub arguments: Arguments,
}

type Inversion = fn(i64) -> i64;

/// Pairs that an assembler exchanges to fit an immediate, and what that does to it. We take the one that is positive.
const OPPOSITES: [([&str; 2], Inversion); 6] = [
    (["add", "sub"], i64::wrapping_neg),
    (["cmp", "cmn"], i64::wrapping_neg),
    (["mov", "mvn"], |value| !value),
    (["and", "bic"], |value| !value),
    (["orr", "orn"], |value| !value),
    (["adc", "sbc"], |value| !value),
];

/// Comparisons of two registers that exist only with their sources exchanged.
const MIRRORED: [(&str, &str); 4] = [("vcle", "vcge"), ("vclt", "vcgt"), ("vacle", "vacge"), ("vaclt", "vacgt")];

/// In divided syntax, these set the flags in Thumb code without saying so.
const NARROW_FLAG_SETTERS: [&str; 16] =
    ["add", "sub", "rsb", "adc", "sbc", "and", "orr", "eor", "bic", "mov", "mvn", "lsl", "lsr", "asr", "ror", "mul"];

impl Statement {
    pub fn canonical(mnemonic: Mnemonic, arguments: Arguments) -> Self {
        let mut statement = Self { mnemonic, arguments };
        statement.complete();
        match statement.mnemonic.entry.family.kind {
            Kind::Multiple { loads, down, before } => statement.multiple(loads, down, before),
            Kind::Load(_) | Kind::Store(_) | Kind::Preload => statement.single(),
            Kind::Structure { .. } => statement.structure(),
            Kind::Compute if statement.mnemonic.name().starts_with('v') => statement.vector(),
            Kind::Compute => statement.integer(),
            _ => {}
        }
        if statement.mnemonic.name() == "vmov" {
            statement.vector_move();
        }
        statement.mnemonic.reduce_types(statement.mnemonic.entry.family.types);
        statement
    }

    pub fn register(&self, position: usize) -> Option<Reg> {
        match self.arguments.get(position)? {
            Argument::Register(register) => Some(*register),
            _ => None,
        }
    }

    pub fn shift(&self) -> Option<Shift> {
        match self.arguments.last()? {
            Argument::Shift(shift) => Some(*shift),
            _ => None,
        }
    }

    /// How many operands there are besides a shift.
    pub fn count(&self) -> usize {
        self.arguments.len() - usize::from(self.shift().is_some())
    }

    /// The value of the last operand.
    pub fn immediate(&self) -> Option<i64> {
        match self.arguments.last()? {
            Argument::Constant(constant) => constant.known(),
            _ => None,
        }
    }

    pub fn writes_pc(&self) -> bool {
        let names_pc = match self.arguments.first() {
            Some(Argument::Register(register)) => *register == PC,
            Some(Argument::List(list, _)) => list.contains(&PC),
            _ => false,
        };
        // As the destination of `vmrs`, it is the old name of the flags.
        names_pc && self.mnemonic.entry.family.roles.starts_with('w') && self.mnemonic.name() != "vmrs"
    }

    pub fn set_flags_as_divided_thumb(&mut self) {
        let is_low = |argument: &Argument| !matches!(argument, Argument::Register(register) if register.number > 7);
        self.mnemonic.sets_flags |= self.mnemonic.condition.is_none()
            && self.mnemonic.entry.written != "cpy"
            && NARROW_FLAG_SETTERS.contains(&self.mnemonic.name())
            && self.arguments.iter().all(is_low);
    }

    /// Adds the operands that a spelling leaves out.
    fn complete(&mut self) {
        let named = |text: &str| Argument::Constant(Constant { number: 0, symbol: Some(text.into()) });
        let zero = Argument::Constant(Constant::default());
        match self.mnemonic.entry.written {
            "push" | "pop" | "vpush" | "vpop" => {
                self.arguments.insert(0, Argument::Memory(Memory::at(SP, Constant::default(), Indexing::Pre)));
            }
            "neg" | "fcmpzs" | "fcmpzd" | "fcmpezs" | "fcmpezd" => self.arguments.push(zero),
            "fmstat" => self.arguments.extend([named("apsr_nzcv"), named("fpscr")]),
            "fcpyd" | "fconstd" => self.mnemonic.types = "f64".into(),
            _ => {}
        }
        if self.shift().is_some_and(|shift| shift.amount == Amount::Bits(0)) {
            self.arguments.pop();
        }
        let family = self.mnemonic.entry.family;
        // `#4, 2` is 4 rotated right by 2.
        if family.suffix.is_some()
            && let [.., Argument::Constant(value), Argument::Constant(rotation)] = &mut self.arguments[..]
        {
            value.number = i64::from((value.number as u32).rotate_right(rotation.number as u32) as i32);
            self.arguments.pop();
        }
        if family.shortens && self.count() + 1 == family.roles.len() && self.count() > 0 {
            self.arguments.insert(0, self.arguments[0].clone());
        }
    }

    fn integer(&mut self) {
        match (self.mnemonic.name(), self.shift(), self.immediate()) {
            ("mov", Some(Shift { name, amount }), _) => {
                self.mnemonic.rename(name);
                self.arguments.pop();
                self.arguments.extend((name != "rrx").then(|| match amount {
                    Amount::Bits(bits) => Argument::number(bits.into()),
                    Amount::Register(register) => Argument::Register(register),
                }));
            }
            ("lsl" | "lsr" | "asr" | "ror", _, Some(0)) => {
                self.mnemonic.rename("mov");
                self.arguments.pop();
            }
            ("add" | "sub", _, Some(_)) if self.register(1) == Some(PC) && !self.mnemonic.sets_flags => {
                self.mnemonic.rename("adr");
                self.arguments.remove(1);
            }
            (name, _, Some(value @ ..0)) => {
                let Some((pair, invert)) = OPPOSITES.iter().find(|(pair, _)| pair.contains(&name)) else { return };
                self.mnemonic.rename(pair[usize::from(pair[0] == name)]);
                self.arguments.pop();
                self.arguments.push(Argument::number(invert(value)));
            }
            _ => {}
        }
        let moves_to_itself = self.register(0).is_some_and(|to| to != PC && self.register(1) == Some(to));
        // What assemblers emit for `nop` on cores that have none.
        if self.mnemonic.name() == "mov" && moves_to_itself && !self.mnemonic.sets_flags {
            self.mnemonic.rename("nop");
            self.arguments.clear();
        }
    }

    fn single(&mut self) {
        let roles = self.mnemonic.entry.family.roles.len();
        if matches!(self.mnemonic.entry.family.kind, Kind::Load(8) | Kind::Store(8))
            && self.count() + 1 == roles
            && let Some(second) = self.register(roles - 3).and_then(|first| first.after(1))
        {
            self.arguments.insert(roles - 2, Argument::Register(second));
        }
        let address = match self.arguments.last() {
            Some(Argument::Literal(value)) if self.mnemonic.name() == "ldr" && value.known().is_some_and(fits_move) => {
                let value = Argument::Constant(value.clone());
                self.arguments.pop();
                self.arguments.push(value);
                self.mnemonic.rename("mov");
                return self.integer();
            }
            Some(Argument::Literal(value)) => {
                let pool = format!("={}+{}", value.symbol.as_deref().unwrap_or_default(), value.number);
                Constant { number: 0, symbol: Some(pool.into()) }
            }
            Some(Argument::Constant(label)) => label.clone(),
            _ => return,
        };
        self.arguments.pop();
        self.arguments.push(Argument::Memory(Memory::at(PC, address, Indexing::None)));
    }

    /// Puts the list first and the address last, as in other loads and stores.
    fn multiple(&mut self, loads: bool, down: bool, before: bool) {
        let (base, updates, registers) = match &self.arguments[..] {
            [Argument::Register(base), Argument::List(list, Lanes::Whole)] => (*base, false, list.clone()),
            [Argument::Memory(memory), Argument::List(list, Lanes::Whole)] => (memory.base, true, list.clone()),
            _ => return,
        };
        let mut memory = Memory::at(base, Constant::default(), if updates { Indexing::Post } else { Indexing::None });
        let mut data = Argument::List(registers.clone(), Lanes::Whole);
        // Assemblers make a plain load or store of a list of one.
        if let [only @ Reg { bank: Bank::Core, .. }] = registers[..] {
            self.mnemonic.rename(if loads { "ldr" } else { "str" });
            memory.offset.number = if !before && !updates {
                0
            } else if down {
                -4
            } else {
                4
            };
            memory.indexing = if before && updates { Indexing::Pre } else { memory.indexing };
            data = Argument::Register(only);
        }
        self.arguments = [data, Argument::Memory(memory)].into_iter().collect();
    }

    /// `[r0]!` adds the size after the access.
    fn structure(&mut self) {
        let only = match self.arguments.first() {
            Some(&Argument::Register(register)) if register.bank == Bank::Double => Some((register, Lanes::Whole)),
            Some(&Argument::Scalar(register, lane)) => Some((register, Lanes::One(lane))),
            _ => None,
        };
        if let Some((register, lanes)) = only {
            self.arguments[0] = Argument::List([register].into_iter().collect(), lanes);
        }
        if let Some(Argument::Memory(Memory { indexing: indexing @ Indexing::Pre, .. })) = self.arguments.last_mut() {
            *indexing = Indexing::Post;
        }
    }

    fn vector(&mut self) {
        let name = self.mnemonic.name();
        let ends_in_constant = matches!(self.arguments.last(), Some(Argument::Constant(_)));
        match name {
            "vorr" if self.register(1).is_some() && self.register(1) == self.register(2) => {
                self.mnemonic.rename("vmov");
                self.mnemonic.reduce_types(Types::Ignored);
                self.arguments.pop();
            }
            "vand" if ends_in_constant => self.mnemonic.rename("vbic"),
            "vorn" if ends_in_constant => self.mnemonic.rename("vorr"),
            "vmvn" if ends_in_constant => self.mnemonic.rename("vmov"),
            "vshl" if ends_in_constant => self.mnemonic.reduce_types(Types::Signless),
            "vshll" if self.immediate() == Some(0) => {
                self.mnemonic.rename("vmovl");
                self.arguments.pop();
            }
            "vshll" => self.mnemonic.reduce_types(Types::Signless),
            "vshr" | "vrshr" if self.immediate() == Some(0) => {
                self.mnemonic.rename("vmov");
                self.arguments.pop();
            }
            "vzip" | "vuzp" if self.mnemonic.element_bytes() == Some(4) => {
                if self.register(0).is_some_and(|register| register.bank == Bank::Double) {
                    self.mnemonic.rename("vtrn");
                }
            }
            _ => {
                if let Some((_, mirror)) = MIRRORED.iter().find(|(written, _)| *written == name)
                    && self.register(2).is_some()
                {
                    self.mnemonic.rename(mirror);
                    self.arguments.swap(1, 2);
                }
            }
        }
    }

    /// Keeps a data type only where it tells one kind of move from another.
    fn vector_move(&mut self) {
        let bytes = self.mnemonic.element_bytes();
        let is_double = self.mnemonic.types == "f64";
        match self.arguments[..] {
            [Argument::Scalar(..), _] | [_, Argument::Scalar(..)] if bytes.is_none_or(|bytes| bytes == 4) => {
                self.mnemonic.types = "32".into();
            }
            [Argument::Scalar(..), _] => self.mnemonic.reduce_types(Types::Size),
            [_, Argument::Scalar(..)] => {}
            [Argument::Register(Reg { bank, .. }), _] if self.register(1).is_none_or(|from| from.bank == bank) => {
                self.mnemonic.types = match bank {
                    Bank::Single => "f32".into(),
                    Bank::Double if is_double => "f64".into(),
                    _ => "".into(),
                };
            }
            _ => self.mnemonic.reduce_types(Types::Ignored),
        }
    }
}

/// Whether an assembler needs no literal pool for `value`: it or its complement is a rotated byte.
fn fits_move(value: i64) -> bool {
    [value as u32, !value as u32].into_iter().any(|word| (0..16).any(|half| word.rotate_left(half * 2) < 256))
}
