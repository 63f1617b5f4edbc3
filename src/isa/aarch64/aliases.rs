//! Gives each encoding one spelling, so that text and objects read alike and a model needs one entry for it.
//!
//! Many AArch64 mnemonics are *aliases*: other names for an instruction with particular operands. People, compilers and
//! disassemblers choose among them differently. Each statement is rewritten to the *canonical* one, mostly that which
//! disassemblers prefer:
//!
//! ```text
//! subs xzr, x0, #-1     as written
//! adds xzr, x0, #1      a negative immediate is encoded with the opposite operation    (OPPOSITES)
//! cmn  x0, #1           an alias leaves out the zero register                          (WITHOUT_ZERO)
//! ```
//!
//! [`Statement::canonicalize`] applies the rules once each, in an order in which one prepares for the next. A rule that
//! only exchanges names is a row in a table here. One that looks at the operands is an arm in `general` or `vector`, and
//! `bitfields` has the shifts and extractions.
//!
//! [`spellings`] goes the other way, to the names under which another tool's model may list the instruction.
//!
//! `derive/oracle/aarch64.rs` checks that the spellings of several disassemblers read alike, for every form.

use compact_str::format_compact;
use smallvec::SmallVec;

use super::registers::{Named, ZERO};
use super::roles::{Role, Trait};
use super::statement::Argument::{self, Condition, Immediate, Keyword, Memory, Register, Shift};
use super::statement::{SVE_CONDITIONS, Statement, immediate, is_all};
use super::{access, bitfields};
use crate::isa::arm_common::syntax::{CONDITIONS, Constant};
use crate::isa::instruction_set::Alias;
use crate::isa::{self, Indexing, Masking};
use crate::isa::{Lane, Operand, RegisterFile};
use crate::units::Name;

/// The alias that leaves out the zero register at this position.
#[rustfmt::skip]
const WITHOUT_ZERO: [(&str, usize, &str); 15] = [
    ("subs", 0, "cmp"), ("adds", 0, "cmn"), ("ands", 0, "tst"), ("sub", 1, "neg"), ("subs", 1, "negs"),
    ("sbc", 1, "ngc"), ("sbcs", 1, "ngcs"), ("orn", 1, "mvn"), ("madd", 3, "mul"), ("msub", 3, "mneg"),
    ("smaddl", 3, "smull"), ("umaddl", 3, "umull"), ("smsubl", 3, "smnegl"), ("umsubl", 3, "umnegl"),
    ("subps", 0, "cmpp"),
];

/// Other names for the same operands.
#[rustfmt::skip]
const RENAMED: [(&str, &str); 11] = [
    ("lslv", "lsl"), ("lsrv", "lsr"), ("asrv", "asr"), ("rorv", "ror"), ("ins", "mov"), ("cpy", "mov"), ("dupm", "mov"),
    ("fdup", "fmov"), ("fcpy", "fmov"), ("movz", "mov"), ("clearbhb", "clrbhb"),
];

/// Comparisons of two vectors that are encoded as their mirror image.
#[rustfmt::skip]
const MIRRORED: [(&str, &str); 12] = [
    ("cmle", "cmge"), ("cmlt", "cmgt"), ("cmlo", "cmhi"), ("cmls", "cmhs"), ("fcmle", "fcmge"), ("fcmlt", "fcmgt"),
    ("facle", "facge"), ("faclt", "facgt"), ("cmple", "cmpge"), ("cmplt", "cmpgt"), ("cmplo", "cmphi"), ("cmpls", "cmphs"),
];

/// Pairs that stand for each other with the immediate negated.
const OPPOSITES: [(&str, &str); 4] = [("add", "sub"), ("adds", "subs"), ("cmp", "cmn"), ("ccmp", "ccmn")];
/// What these stand for with the immediate inverted.
const INVERTED: [(&str, &str); 5] = [("bic", "and"), ("bics", "ands"), ("orn", "orr"), ("eon", "eor"), ("movn", "mov")];

/// A conditional select, and its aliases for equal sources and for two zeros.
const SELECTS: [(&str, &str, &str); 3] = [("csinc", "cinc", "cset"), ("csinv", "cinv", "csetm"), ("csneg", "cneg", "")];

/// The names of `hint` with these numbers.
#[rustfmt::skip]
const HINTS: [(i64, &str); 31] = [
    (0, "nop"), (1, "yield"), (2, "wfe"), (3, "wfi"), (4, "sev"), (5, "sevl"), (7, "xpaclri"), (8, "pacia1716"),
    (10, "pacib1716"), (12, "autia1716"), (14, "autib1716"), (16, "esb"), (20, "csdb"), (24, "paciaz"), (25, "paciasp"),
    (26, "pacibz"), (27, "pacibsp"), (28, "autiaz"), (29, "autiasp"), (30, "autibz"), (31, "autibsp"), (32, "bti"),
    (34, "bti"), (36, "bti"), (38, "bti"), (6, "dgh"), (17, "psb"), (18, "tsb"), (19, "gcsb"), (22, "clrbhb"),
    (40, "chkfeat"),
];

fn find<T: Copy>(table: &[(&str, T)], mnemonic: &str) -> Option<T> {
    table.iter().find(|(name, _)| *name == mnemonic).map(|&(_, value)| value)
}

/// The canonical forms that a `written` mnemonic may stand for, where they have another name.
pub fn meanings(written: &str) -> Vec<Alias> {
    fn lane(operand: Option<&Operand>) -> bool {
        matches!(operand, Some(Operand::Register(register)) if register.lane == Lane::One)
    }
    fn general(operand: Option<&Operand>) -> bool {
        matches!(operand, Some(Operand::Register(register)) if register.class.file() == RegisterFile::General)
    }
    let fits: fn(&[Operand]) -> bool = match written {
        "ins" => |operands| lane(operands.first()),
        "umov" => |operands| general(operands.first()) && lane(operands.last()),
        "dup" => |operands| !general(operands.first()) && !lane(operands.first()) && lane(operands.last()),
        "movz" | "movn" => {
            |operands| general(operands.first()) && matches!(operands.last(), Some(Operand::Immediate(_)))
        }
        _ => {
            let others = [("not", "mvn"), ("b.cs", "b.hs"), ("b.cc", "b.lo")];
            let name = find(&RENAMED, written).or(find(&MIRRORED, written)).or(find(&others, written));
            return name.into_iter().map(Alias::for_all_of).collect();
        }
    };
    vec![Alias { mnemonic: "mov".into(), fits }]
}

/// The names under which a foreign model may list a canonical statement.
pub fn spellings(statement: &Statement) -> SmallVec<[Name; 2]> {
    let mnemonic = statement.mnemonic.as_str();
    if let Some(condition) = mnemonic.strip_prefix("b.") {
        let carry = find(&[("hs", "cs"), ("lo", "cc")], condition);
        let names = [Some(condition), carry].into_iter().flatten();
        let sve = SVE_CONDITIONS.iter().filter(|(_, plain)| *plain == condition).map(|&(sve, _)| sve);
        let dotted = carry.into_iter().chain(sve).map(|name| format_compact!("b.{name}"));
        return names.map(|name| format_compact!("b{name}")).chain(dotted).chain(["b".into()]).collect();
    }
    let other = match (mnemonic, &statement.arguments[..]) {
        ("mov", [Register(to), ..]) if to.lane.is_some() => Some("ins"),
        ("mov", [Register(to), Register(from)]) if to.is_general() && from.lane.is_some() => Some("umov"),
        ("mov", [Register(to), Immediate(_)]) if to.is_general() => Some("movz"),
        ("mov", [Register(to), Register(from)]) if to.class == from.class && from.lane.is_none() => None,
        ("mov", [_, _]) => Some("dup"),
        ("mvn", _) => Some("not"),
        _ => RENAMED[..4].iter().find(|(_, alias)| *alias == mnemonic).map(|&(name, _)| name),
    };
    let scaled = ["ldur", "stur"].iter().any(|stem| mnemonic.starts_with(stem)).then(|| mnemonic.replacen('u', "", 1));
    other.map(Name::from).into_iter().chain(scaled.map(Name::from)).collect()
}

impl Statement {
    pub fn canonicalize(&mut self) {
        self.fold_shift();
        if let Some(name) = find(&RENAMED, &self.mnemonic) {
            self.mnemonic = name.into();
        }
        if let Some(&Register(first)) = self.arguments.first()
            && first.is_general()
        {
            self.general(first);
        }
        self.vector();
        self.repeating_mask();
        self.unscaled_access();
        self.default_options();
    }

    pub(super) fn rewrite<const N: usize>(&mut self, mnemonic: &str, arguments: [Argument; N]) {
        *self = Self { mnemonic: mnemonic.into(), arguments: arguments.into_iter().collect() };
    }

    /// Removes the argument at `position`, and takes the name of the alias that implies it.
    fn without(&mut self, position: usize, mnemonic: &str) {
        self.arguments.remove(position);
        self.mnemonic = mnemonic.into();
    }

    fn is_zero(&self, position: usize) -> bool {
        matches!(self.arguments.get(position), Some(Register(named)) if named.is_zero())
    }

    /// Applies a shift to its immediate, and drops one that does nothing.
    fn fold_shift(&mut self) {
        let on_stack = self.arguments.iter().any(|argument| matches!(argument, Register(named) if named.is_stack()));
        let is_wide = matches!(self.arguments.first(), Some(Register(Named { class: 'x', .. })));
        match &mut self.arguments[..] {
            [.., Immediate(value), Shift("lsl", amount)] => {
                value.number <<= *amount;
                self.arguments.pop();
            }
            // Beside the stack pointer, the extension to the register's own size is written as a shift.
            [.., Register(_), Shift(kind, _)] if on_stack && *kind == if is_wide { "uxtx" } else { "uxtw" } => {
                *kind = "lsl";
            }
            [.., Register(extended), Shift(kind, _)] if kind.contains("xt") && !kind.ends_with('x') => {
                *extended = extended.as_class('w');
            }
            _ => {}
        }
        if self.arguments.last() == Some(&Shift("lsl", 0)) {
            self.arguments.pop();
        }
    }

    /// Rewrites instructions whose first operand is a general register.
    fn general(&mut self, first: Named) {
        self.signed_immediate(first);
        for (name, position, alias) in WITHOUT_ZERO {
            if self.mnemonic == name && self.is_zero(position) {
                self.without(position, alias);
            }
        }
        if let Some(&(_, equal, zeros)) =
            SELECTS.iter().find(|(name, equal, _)| [*name, *equal].contains(&&*self.mnemonic))
        {
            if let [_, Register(a), Register(b), Condition(condition)] = &mut self.arguments[..]
                && let Some(position) = CONDITIONS[..14].iter().position(|known| known == condition)
                && a == b
            {
                *condition = CONDITIONS[position ^ 1];
                self.without(2, equal);
            }
            if self.mnemonic == equal && self.is_zero(1) && !zeros.is_empty() {
                self.without(1, zeros);
            }
        }
        match (self.mnemonic.as_str(), &self.arguments[1..]) {
            ("orr", [Register(zero), _]) if zero.is_zero() => self.without(1, "mov"),
            ("negs", _) if first.is_zero() => {
                self.mnemonic = "cmp".into();
            }
            ("add", [Register(from), zero]) if *zero == immediate(0) && (first.is_stack() || from.is_stack()) => {
                self.without(2, "mov");
            }
            ("extr", [high, low, _]) if high == low => self.without(2, "ror"),
            ("rev64", [_]) => self.mnemonic = "rev".into(),
            ("umov", [Register(from)]) if from.bits >= 32 => self.mnemonic = "mov".into(),
            ("uxtw", &[Register(from)]) => {
                self.rewrite("mov", [first, from].map(|named| Register(named.as_class('w'))));
            }
            ("uxtb" | "uxth", [_]) => self.arguments[0] = Register(first.as_class('w')),
            ("ret", []) if first.number == 30 => self.without(0, "ret"),
            ("tbz" | "tbnz", [Immediate(bit), _]) if bit.number < 32 => {
                self.arguments[0] = Register(first.as_class('w'));
            }
            (atomic, [Register(result), Memory(_)]) if result.is_zero() && atomic.starts_with("ld") => {
                let store = format_compact!("st{}", &atomic[2..]);
                if Role::of(&store).is_some_and(|role| role.has(Trait::Loads)) {
                    self.without(1, &store);
                }
            }
            _ => bitfields::canonicalize(self, first),
        }
    }

    /// Assemblers encode `add #-1` as `sub #1`, and `bic #1` as `and #-2`.
    fn signed_immediate(&mut self, first: Named) {
        let position = if self.mnemonic.starts_with("ccm") { 1 } else { self.arguments.len() - 1 };
        let Some(Immediate(Constant { number, symbol: None })) = self.arguments.get_mut(position) else { return };
        if let Some(plain) = find(&INVERTED, &self.mnemonic) {
            *number = !*number;
            self.mnemonic = plain.into();
        }
        if first.class == 'w' {
            *number = (*number as i32).into();
        }
        let mut opposites = OPPOSITES.into_iter().flat_map(|(a, b)| [(a, b), (b, a)]);
        if let Some((_, opposite)) = opposites.find(|(name, _)| *number < 0 && *name == self.mnemonic) {
            *number = number.wrapping_neg();
            self.mnemonic = opposite.into();
        }
    }

    /// Rewrites instructions whose first operand is a vector, scalar or predicate register.
    fn vector(&mut self) {
        if let Some(mirror) = find(&MIRRORED, &self.mnemonic)
            && let [.., Register(a), Register(b)] = &mut self.arguments[..]
            && a.element == b.element
        {
            std::mem::swap(a, b);
            self.mnemonic = mirror.into();
        }
        let Some(&Register(to)) = self.arguments.first() else { return };
        if to.is_general() {
            return;
        }
        let flags = if self.mnemonic.ends_with('s') { "s" } else { "" };
        let is_zero = |argument: &Argument| *argument == immediate(0);
        match (self.mnemonic.as_str(), &self.arguments[1..]) {
            ("not", [_]) => self.mnemonic = "mvn".into(),
            ("dup", [_]) if to.class != 'v' => self.mnemonic = "mov".into(),
            ("orr", [Register(a), Register(b)]) if a == b => self.without(2, "mov"),
            ("sshll" | "ushll" | "sshll2" | "ushll2", [_, amount]) if is_zero(amount) => {
                self.without(2, &self.mnemonic.replace("shll", "xtl"));
            }
            ("fmov", [.., value]) if to.class == 'z' && is_zero(value) => self.mnemonic = "mov".into(),
            ("fmov", [value]) if to.class != 'v' && is_zero(value) => {
                self.arguments[1] = Register(Named::new(if to.class == 'd' { 'x' } else { 'w' }, ZERO));
            }
            ("bic" | "orn" | "eon", [_, Immediate(value)]) if to.class == 'z' => {
                let plain = find(&INVERTED, &self.mnemonic).unwrap_or_default();
                self.arguments[2] = immediate(!value.number);
                self.mnemonic = plain.into();
            }
            ("sel", &[Register(governing), _, Register(kept)]) if kept == to => {
                self.arguments[1] = Register(Named { masking: Masking::Merging, ..governing });
                self.without(3, "mov");
            }
            (name, &[Register(governing), Register(a), Register(b)]) if to.class == 'p' => match name {
                "and" | "ands" if a == b => self.without(3, &format_compact!("mov{flags}")),
                "eor" | "eors" if b.number == governing.number => self.without(3, &format_compact!("not{flags}")),
                "orr" | "orrs" if a == b && a.number == governing.number => {
                    self.rewrite(&format_compact!("mov{flags}"), [Register(to), Register(a)]);
                }
                _ => {}
            },
            _ => {}
        }
        if let ("mov", [Register(to), Register(from)]) = (self.mnemonic.as_str(), &mut self.arguments[..]) {
            match (to.class, to.lane, from.lane, from.element) {
                ('v', None, None, Some(_)) => {
                    to.element = Some('b');
                    from.element = Some('b');
                }
                ('z', _, Some(0), Some(element)) => *from = from.as_class(element),
                _ => {}
            }
        }
    }

    /// SVE encodes a bit mask with the smallest element that repeats to give it.
    fn repeating_mask(&mut self) {
        let ("and" | "orr" | "eor" | "mov", [registers @ .., Immediate(Constant { number, symbol: None })]) =
            (self.mnemonic.as_str(), &mut self.arguments[..])
        else {
            return;
        };
        let is_vector = |argument: &Argument| matches!(argument, Register(Named { class: 'z', .. }));
        let Some(&Register(Named { element: Some(written), .. })) = registers.first() else { return };
        let Some(size) = isa::element_bits(written).filter(|&size| size <= 64) else { return };
        let low = |bits: u16| u64::MAX >> (64 - bits);
        let mask = *number as u64 & low(size);
        // Zeros and ones are no masks: `mov` has them as small numbers.
        if !registers.iter().all(is_vector) || mask == 0 || mask == low(size) {
            return;
        }
        let repeats = |bits: u16| bits < size && mask >> bits == mask & low(size - bits);
        let element = "bhs".chars().find(|&element| isa::element_bits(element).is_some_and(repeats));
        for argument in registers {
            if let Register(named) = argument {
                named.element = element.or(named.element);
            }
        }
    }

    /// An offset that is negative or no multiple of the size needs the unscaled encoding.
    fn unscaled_access(&mut self) {
        let [first, Memory(memory)] = &self.arguments[..] else { return };
        let (Some(offset), Indexing::None) = (memory.offset.known(), memory.indexing) else { return };
        let bytes = match first {
            Register(Named { class: 'z' | 'p', .. }) => return,
            Register(_) => access::bytes(self, Role::default()).max(1),
            _ => 8,
        };
        let scaled = ["ldr", "str", "prfm"].iter().any(|stem| self.mnemonic.starts_with(stem));
        if scaled && (offset < 0 || offset % i64::from(bytes) != 0) && !self.mnemonic.starts_with("ldra") {
            self.mnemonic.insert(if self.mnemonic == "prfm" { 3 } else { 2 }, 'u');
        }
    }

    /// Drops what may be left out, and names what may be given as a number.
    fn default_options(&mut self) {
        if let [.., Keyword(isa::Keyword::Option, _), multiplier] = &self.arguments[..]
            && *multiplier == immediate(1)
            && Role::of(&self.mnemonic).is_some_and(|role| role.has(Trait::Pattern))
        {
            self.arguments.pop();
        }
        match (self.mnemonic.as_str(), &self.arguments[..]) {
            (_, [.., Keyword(isa::Keyword::Option, pattern)]) if is_all(pattern) => {
                self.arguments.pop();
            }
            ("hint", [Immediate(hint)]) => {
                if let Some((_, name)) = HINTS.iter().find(|&&(number, _)| Some(number) == hint.known()) {
                    self.without(0, name);
                }
            }
            ("bti" | "isb" | "clrex" | "psb" | "tsb" | "gcsb" | "chkfeat", _) => self.arguments.clear(),
            ("dmb" | "dsb", [Immediate(_)]) => self.arguments[0] = Keyword(isa::Keyword::Option, Name::default()),
            _ => {}
        }
    }
}
