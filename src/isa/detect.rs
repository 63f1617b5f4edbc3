//! Tells from its text which instruction set a file is for.
//!
//! Each line may vote for one ISA, mostly by the registers that it names. Names are shared: `r9` is x86's and 32-bit
//! Arm's, and `d0` belongs to both Arm ISAs. So each ISA weighs each word in its statement, through
//! [`super::Notation::evidence`].

use super::Isa;

/// One ISA must be this many lines ahead for the rest of the file to be left unread.
const DECISIVE_LEAD: usize = 32;
/// How many lines are looked at, not counting directives.
const MOST_LINES: usize = 50_000;
/// Only the start of a line is looked at.
const MAX_LINE_BYTES: usize = 200;

/// What a word says for an ISA.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Evidence {
    None,
    /// The word is a register of the ISA, unless it is a symbol in another's code.
    Likely,
    /// The word decides its line.
    Certain,
}

/// A word among the operands of a statement. All is in lower case.
pub struct OperandWord<'a> {
    pub text: &'a str,
    pub mnemonic: &'a str,
    pub statement: &'a str,
}

impl OperandWord<'_> {
    /// Whether the statement has no other operand. The word is then often a symbol, as in `call x1`.
    pub fn stands_alone(&self) -> bool {
        !self.statement.contains([',', '{']) && !self.statement.contains(".req")
    }

    /// Whether more than one ISA has a register of this name.
    pub fn is_shared(&self) -> bool {
        Isa::ALL.iter().filter(|isa| isa.lexical().looks_like_register(self.text)).count() > 1
    }
}

/// The lines that detection looks at. Any amount of data may come before the code.
pub fn telling_lines(text: &str) -> impl Iterator<Item = &str> {
    let mut others = 0;
    text.lines().take_while(move |line| {
        others += usize::from(!line.trim_ascii_start().starts_with('.'));
        others <= MOST_LINES
    })
}

/// The ISA that most lines show; the first of [`Isa::ALL`] if none does.
pub fn isa_of(text: &str) -> Isa {
    let mut votes = Isa::ALL.map(|isa| (isa, 0));
    for evident in telling_lines(text).filter_map(evident_isa) {
        for (isa, count) in &mut votes {
            *count += usize::from(*isa == evident);
        }
        votes.sort_by_key(|&(_, count)| std::cmp::Reverse(count));
        if votes[0].1 >= votes[1].1 + DECISIVE_LEAD {
            break;
        }
    }
    votes[0].0
}

fn evident_isa(line: &str) -> Option<Isa> {
    let line = line.trim_ascii();
    let mut code = &line[..line.floor_char_boundary(MAX_LINE_BYTES)];
    // Most lines that show nothing are data and debug directives, so they are passed over first.
    let first = code.split_ascii_whitespace().next()?;
    if first.starts_with('.') && !first.contains(':') {
        let owns = |isa: &Isa| isa.lexical().own_directives.iter().any(|name| name.eq_ignore_ascii_case(first));
        return Isa::ALL.into_iter().find(owns);
    }
    if code.starts_with(['#', '*', '@']) {
        return None;
    }
    for opener in ["//", "/*", "# ", "@ ", ";", "\"", "<"] {
        code = code.split(opener).next()?;
    }
    let code = code.to_ascii_lowercase();
    let is_word_char = |c: char| c.is_alphanumeric() || "%_.$@\\".contains(c);
    let statement = code.rsplit_once(":\t").or(code.split_once(": ")).map_or(&code[..], |(_, statement)| statement);
    let mut words = statement.split(|c| !is_word_char(c)).filter(|word| !word.is_empty());
    let mnemonic = words.next()?;
    let mut likely = None;
    for text in words {
        let word = OperandWord { text, mnemonic, statement };
        for isa in Isa::ALL {
            match isa.evidence(&word) {
                Evidence::Certain => return Some(isa),
                Evidence::Likely => likely = likely.or(Some(isa)),
                Evidence::None => {}
            }
        }
    }
    let owns_mnemonic = |isa: &Isa| isa.lexical().own_mnemonic_starts.iter().any(|start| mnemonic.starts_with(start));
    likely.or_else(|| Isa::ALL.into_iter().find(owns_mnemonic))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_isa_is_told_from_a_line_or_two() {
        #[rustfmt::skip]
        let cases: [(Isa, &[&str]); 3] = [
            (Isa::X86, &[
                "", "addq %rax, %rbx", "mov eax, [x1]", "add r8, r9", "call x1\nret", "imul r8, r9, 3", "andn r8, r9, r10",
                "movl x1(%rip), %eax # x0, x1", "inc rax", "// add x0, x1, x2\nvaddpd ymm0, ymm1, ymm2", "add r8d, 1",
            ]),
            (Isa::AArch64, &[
                "ADD X0, X1, #1", "fmla.4s v0, v1, v2", "fadd d0, d1, d2", ".L3: ld1w {z0.s}, p0/z, [x0]", "b.ne 1b",
                "  4c:\t8b020020 \tadd\tx0, x1, x2", "count .req x3", "stp fp, lr, [sp, #-16]!\nmov w0, wzr",
            ]),
            (Isa::Arm, &[
                "add r0, r1, r2", "vadd.f32 q0, q1, q2", ".syntax unified\nbx lr", "push {r8, lr}", "subs r9, r9, #1",
                "mul r8, r9, r10", "vmul.f64 d0, d1, d2 @ x0, x1", "ldr ip, [sp]",
            ]),
        ];
        for (isa, texts) in cases {
            for text in texts {
                assert_eq!(isa_of(text), isa, "{text}");
            }
        }
    }
}
