//! How one file writes comments and separates statements.
//!
//! The instruction set decides what `#`, `@` and `//` mean. `;` is the hard one: GNU as separates statements with it,
//! and the others start a comment. Where the file shows its assembler, that decides. Otherwise what follows each `;`
//! does, and since `; loop again` is both prose and an instruction, the file is judged as a whole.

use super::assembly;
use super::expand::needs_expansion;
use super::item::{Item, Kind, Source, Written};
use crate::diagnostic::Diagnostic;
use crate::isa::{Assembler, Flow, Lexical, Operand, Reader, Target};
use crate::units::Line;

/// How many lines with a `;` decide what it means.
const SEMICOLON_SAMPLE: usize = 200;

/// What only code for Apple's systems has at the start of a line.
const MACH_O_STARTS: [&str; 4] = [".subsections_via_symbols", ".build_version", ".macosx_version_min", "; %bb."];

#[derive(Clone, Copy)]
pub struct Dialect {
    pub lexical: &'static Lexical,
    pub assembler: Assembler,
    pub semicolon_comments: bool,
    /// `.align 3` asks for a multiple of 8, not of 3.
    pub aligns_by_exponent: bool,
}

impl Dialect {
    /// What shows without reading any statement.
    pub fn new(reader: &Reader, mach_o: bool) -> Self {
        let lexical = reader.lexical();
        let assembler = reader.assembler();
        let is_apple = mach_o && lexical.apple_semicolon_comments;
        let semicolon_comments = is_apple || !matches!(assembler, Assembler::Gnu | Assembler::Unknown);
        Self { lexical, assembler, semicolon_comments, aligns_by_exponent: mach_o || lexical.aligns_by_exponent }
    }

    /// For the body of a macro, which has lost its comments and whose directives are spelled as in GNU as.
    pub fn of_bodies(self) -> Self {
        Self { assembler: Assembler::Gnu, semicolon_comments: false, ..self }
    }
}

/// Chooses the dialect of `text`, and splits it into items.
pub fn scan(text: &str, reader: Reader) -> Source<'_> {
    let mach_o = is_mach_o(text);
    let dialect = Dialect::new(&reader, mach_o);
    let mut scanned = assembly::scan(text, dialect);
    let mut doubt = None;
    // The invocations of macros would pass for prose, and only GNU as and its like have these macros.
    if !scanned.after_semicolon.is_empty() && !scanned.items.iter().any(needs_expansion) {
        let sample = scanned.after_semicolon.iter().take(SEMICOLON_SAMPLE);
        let tails: Vec<_> = sample.map(|&index| Tail::of(&scanned.items, index, &reader)).collect();
        let verdict = judge(&tails, &reader);
        doubt = verdict.doubt;
        if verdict.starts_comments {
            scanned = assembly::scan(text, Dialect { semicolon_comments: true, ..dialect });
        }
    }
    if dialect.assembler == Assembler::Debugger {
        doubt = Some(Diagnostic::warning("some numbers are hexadecimal without `0x` or `h`, so all are read as such"));
    }
    let mut items = scanned.items;
    items.extend(doubt.map(|doubt| Item { line: Line(1), kind: Kind::Problem(Box::new(doubt)) }));
    Source { items, reader, mach_o }
}

fn is_mach_o(text: &str) -> bool {
    // This gives what stands before the first `sign` on its line.
    let before = |sign: &str| text.find(sign).map(|at| text[..at].rsplit('\n').next().unwrap_or("").trim());
    before("__TEXT,").is_some_and(|start| start.ends_with("section"))
        || MACH_O_STARTS.iter().any(|sign| before(sign) == Some(""))
}

/// What follows the first `;` of a line.
struct Tail {
    line: Line,
    /// Nothing comes before the `;`, which nobody would write to separate statements.
    is_whole_line: bool,
    reading: Reading,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Reading {
    /// An instruction with a register, an address or no operand, or a jump to a label of the file.
    Code,
    /// A label, a directive, or an instruction such as `loop again`.
    Either,
    Prose,
}

impl Tail {
    fn of(items: &[Item], index: usize, reader: &Reader) -> Self {
        let line = items[index].line;
        let is_whole_line = index == 0 || items[index - 1].line != line;
        let mut rest = items[index..].iter().take_while(|item| item.line == line).map(|item| &item.kind);
        let Some(Kind::Instruction(Written { text, .. })) = rest.find(|kind| !matches!(kind, Kind::Label(_))) else {
            return Self { line, is_whole_line, reading: Reading::Either };
        };
        let is_register = |operand: &Operand| matches!(operand, Operand::Register(_));
        let has_att_register = text.starts_with(char::is_alphabetic) && (text.contains(", %") || text.contains(",%"));
        // The syntax may be named by a directive.
        let mut reader = reader.clone();
        reader.choose_syntax_for(text);
        let reading = match reader.instruction(text, &|_| None) {
            Ok(None) => Reading::Code,
            Ok(Some(read)) if read.guessed => {
                let is_misspelt = read.operands.len() > 1 && read.operands.iter().any(is_register);
                if is_misspelt { Reading::Code } else { Reading::Prose }
            }
            Ok(Some(read)) if read.operands.is_empty() || read.operands.iter().any(is_register) => Reading::Code,
            Ok(Some(_)) if text.contains(['[', '%']) => Reading::Code,
            Ok(Some(read)) => match &read.flow {
                Flow::Jump(Target::Label(name)) | Flow::Branch(Target::Label(name)) if is_label(items, name) => {
                    Reading::Code
                }
                _ => Reading::Either,
            },
            Err(_) if has_att_register => Reading::Code,
            Err(_) => Reading::Prose,
        };
        Self { line, is_whole_line, reading }
    }
}

fn is_label(items: &[Item], name: &str) -> bool {
    name.starts_with(|c: char| c.is_ascii_digit())
        || items.iter().any(|item| matches!(&item.kind, Kind::Label(label) if label == name))
}

/// What `;` means in a file.
struct Verdict {
    starts_comments: bool,
    /// What to tell the user if that is in doubt.
    doubt: Option<Diagnostic>,
}

impl Verdict {
    const COMMENTS: Self = Self { starts_comments: true, doubt: None };
    const SEPARATES: Self = Self { starts_comments: false, doubt: None };

    fn doubted_at(self, tail: &Tail, message: &str) -> Self {
        Self { doubt: Some(Diagnostic::warning(message).on_line(tail.line)), ..self }
    }
}

/// `tails` is not empty.
fn judge(tails: &[Tail], reader: &Reader) -> Verdict {
    const READ_AS_COMMENT: &str = "what follows `;` is read as a comment; if it is code, give it a line of its own";
    const READ_AS_CODE: &str =
        "what follows `;` is read as an instruction; if the file is for NASM, start it with `bits 64`";
    const NOT_FOR_GNU: &str = "`;` is read as starting comments, though GNU as would refuse them";
    let is_gnu = reader.assembler() == Assembler::Gnu;
    // Preprocessor macros leave a `;` at the start of a line, and GNU as assembles what follows it.
    let is_comment = |tail: &&Tail| tail.reading == Reading::Prose || tail.is_whole_line && !is_gnu;
    let comments = tails.iter().filter(is_comment).count();
    let first_code = tails.iter().find(|tail| tail.reading == Reading::Code && !is_comment(tail));
    match first_code {
        None if comments == 0 && is_gnu => Verdict::SEPARATES,
        None if comments == 0 => Verdict::COMMENTS.doubted_at(&tails[0], READ_AS_COMMENT),
        None => match tails.iter().find(|tail| is_gnu && !tail.is_whole_line) {
            Some(tail) => Verdict::COMMENTS.doubted_at(tail, NOT_FOR_GNU),
            None => Verdict::COMMENTS,
        },
        Some(_) if is_gnu => Verdict::SEPARATES,
        Some(code) if comments == 0 && reader.isa().assemblers().contains(&Assembler::Nasm) => {
            Verdict::SEPARATES.doubted_at(code, READ_AS_CODE)
        }
        Some(code) if comments * 3 >= tails.len() => Verdict::COMMENTS.doubted_at(code, READ_AS_COMMENT),
        Some(_) => Verdict::SEPARATES,
    }
}
