//! Integer division by an invariant, as a multiplication by its fixed-point reciprocal.
//!
//! With `m = ⌊(2⁶⁴ − 1) / d⌋`, the high half of `m × (x + 1)` is `x / d` for 32-bit unsigned numbers. With
//! `m = ⌊2⁶² / d⌋ + 1`, that of `m × 4x` is `x / d` for signed ones and `d > 0`, less one if `x` is negative. For 64 bits,
//! this is Granlund and Montgomery's method ("Division by invariant integers using multiplication", 1994).

use super::{Arg, Syntax, Writer};
use crate::isa::{Idiom, Instruction, Isa, Operand, Register, Shape};

pub struct Division {
    pub signed: bool,
    pub bits: u16,
    /// Holds the divisor by the time of `before`, and keeps it.
    pub divisor: Register,
    /// Both are implicit on x86.
    pub dividend: Option<Register>,
    pub quotient: Option<Register>,
    pub needs_remainder: bool,
    /// The first keeps the reciprocal. Not every recipe needs the last.
    pub spare: [Option<Register>; 3],
}

/// In Intel's order, with `q` or `d` after a name for its 64 or 32 bits.
struct Recipe {
    before: &'static str,
    quotient: &'static str,
    /// Follows `quotient` where the remainder is needed too.
    remainder: &'static str,
    /// It is right only for divisors from this one up.
    least_divisor: i64,
}

fn recipe(isa: Isa, signed: bool, bits: u16) -> Option<Recipe> {
    Some(match (isa, signed, bits) {
        (Isa::X86, false, 32) => Recipe {
            before: "mov Tq rax; mov Md Dd; mov rax -1; xor edx edx; div Mq; mov Mq rax; mov rax Tq",
            quotient: "mov Td eax; mov eax Td; add rax 1; mul Mq; mov eax edx",
            remainder: "imul edx Dd; sub Td edx; mov edx Td",
            least_divisor: 1,
        },
        (Isa::X86, true, 32) => Recipe {
            before: "mov Tq rax; mov Md Dd; mov eax 1; shl rax 62; xor edx edx; div Mq; add rax 1; mov Mq rax; mov rax Tq",
            quotient: "mov Td eax; cdqe; shl rax 2; imul Mq; mov eax Td; shr eax 31; add eax edx",
            remainder: "mov edx eax; imul edx Dd; sub Td edx; mov edx Td",
            least_divisor: 1,
        },
        (Isa::X86, false, 64) => Recipe {
            before: "mov Tq rax; mov Mq rdx; mov Uq Dq; sub Uq 1; bsr Uq Uq; mov edx 2; shlx rdx rdx Uq; sub rdx Dq; \
                     xor eax eax; div Dq; add rax 1; mov rdx Mq; mov Mq rax; mov rax Tq",
            quotient: "mov Tq rax; mul Mq; mov rax Tq; sub rax rdx; shr rax 1; add rax rdx; shrx rax rax Uq",
            remainder: "mov rdx rax; imul rdx Dq; sub Tq rdx; mov rdx Tq",
            least_divisor: 2,
        },
        (Isa::AArch64, false, 32) => Recipe {
            before: "mov Md Dd; mov Tq -1; udiv Mq Tq Mq",
            quotient: "mov Td Xd; add Tq Tq 1; umulh Qq Tq Mq",
            remainder: "",
            least_divisor: 1,
        },
        (Isa::AArch64, true, 32) => Recipe {
            before: "mov Md Dd; mov Tq 4611686018427387904; udiv Mq Tq Mq; add Mq Mq 1",
            quotient: "sbfiz Tq Xq 2 32; lsr Ud Xd 31; smulh Tq Tq Mq; add Qd Td Ud",
            remainder: "",
            least_divisor: 1,
        },
        _ => return None,
    })
}

impl Division {
    /// Whether `extension`, which gives an x86 division the upper half of its dividend, adds nothing to the lower.
    pub fn only_extends(signed: bool, bits: u16, extension: &Instruction) -> bool {
        match (signed, extension.mnemonic.as_str()) {
            (true, name) => (name, bits) == ("cdq", 32),
            (false, "mov") => extension.operands[0] == Operand::Immediate(Some(0)) && extension.merged().is_empty(),
            (false, _) => extension.idiom == Some(Idiom::Zero),
        }
    }

    /// The code for before the loop, that for the division, and the least divisor for which they are right.
    pub fn write(&self, writer: Writer) -> Option<(Vec<String>, Vec<String>, i64)> {
        let recipe = recipe(writer.syntax.isa(), self.signed, self.bits)?;
        let lines = |steps: &str| {
            steps
                .split(';')
                .filter(|step| !step.is_empty())
                .map(|step| self.line(writer, step))
                .collect::<Option<Vec<_>>>()
        };
        let remainder = lines(if self.needs_remainder { recipe.remainder } else { "" })?;
        Some((lines(recipe.before)?, [lines(recipe.quotient)?, remainder].concat(), recipe.least_divisor))
    }

    fn line(&self, writer: Writer, step: &str) -> Option<String> {
        let mut words = step.split_whitespace();
        let mnemonic = words.next()?;
        let [reciprocal, first, second] = self.spare;
        let named = [
            ("M", reciprocal),
            ("T", first),
            ("U", second),
            ("D", Some(self.divisor)),
            ("X", self.dividend),
            ("Q", self.quotient),
        ];
        let operand = |word: &str| match named.iter().find(|(letter, _)| word.starts_with(letter)) {
            Some(&(_, register)) => Some((register?.into(), Shape::general(if word.ends_with('q') { 64 } else { 32 }))),
            None => match Syntax::Intel.register(word) {
                Some((register, bits)) => Some((register.into(), Shape::general(bits))),
                None => Some((Arg::Immediate(word.parse().ok()?), Shape::general(64))),
            },
        };
        let operands: Vec<(Arg, Shape)> = words.map(operand).collect::<Option<_>>()?;
        let line = writer.line(mnemonic, &operands.iter().map(|(arg, shape)| (arg, *shape)).collect::<Vec<_>>())?;
        Some(line.trim_end().into())
    }
}
