//! One front door to each ISA's assembly syntax.

mod assembler;
mod unsupported;

pub use assembler::Assembler;
pub use unsupported::Unsupported;

use super::{Instruction, Isa, Lexical, Mode, aarch64, arm, detect, expression, x86};

/// Looks up a symbol that `.set`, `.equ` or `=` gave a number.
pub type Constants<'a> = &'a dyn Fn(&str) -> Option<i64>;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct ReadError {
    /// Bytes from the start of the statement.
    pub offset: usize,
    pub message: String,
}

impl ReadError {
    pub(super) fn new(offset: usize, message: impl Into<String>) -> Self {
        Self { offset, message: message.into() }
    }
}

/// Reads the statements of one file in order, keeping what directives and prefixes leave behind.
#[derive(Clone, Debug, PartialEq)]
pub struct Reader {
    language: Language,
    assembler: Assembler,
}

#[derive(Clone, Debug, PartialEq)]
enum Language {
    X86(x86::TextReader),
    AArch64,
    Arm(arm::TextReader),
}

impl Reader {
    /// Chooses the ISA and syntax that `text` is written in.
    pub fn detect(text: &str) -> Self {
        match detect::isa_of(text) {
            Isa::X86 => Self { language: Language::X86(x86::TextReader::detect(text)), assembler: Assembler::Unknown },
            isa => Self::new(isa),
        }
    }

    /// For a source file, which may also show its assembler.
    pub fn detect_source(text: &str) -> Self {
        let reader = Self::detect(text);
        let assembler =
            if reader.isa() == Isa::X86 { Assembler::detect(text) } else { Assembler::detect_for_arm(text) };
        reader.for_assembler(assembler)
    }

    /// For `isa` in its usual syntax.
    pub fn new(isa: Isa) -> Self {
        let language = match isa {
            Isa::X86 => Language::X86(x86::TextReader::detect("")),
            Isa::AArch64 => Language::AArch64,
            Isa::Arm => Language::Arm(arm::TextReader::default()),
        };
        Self { language, assembler: Assembler::Unknown }
    }

    /// Reads numbers, sizes and names as `assembler` does.
    pub fn for_assembler(mut self, assembler: Assembler) -> Self {
        self.assembler = assembler;
        if let Language::X86(reader) = &mut self.language {
            reader.set_assembler(assembler);
        }
        self
    }

    /// For a statement that is read out of order: takes the syntax that it shows.
    pub fn choose_syntax_for(&mut self, statement: &str) {
        if let Language::X86(reader) = &mut self.language {
            reader.choose_syntax_for(statement);
        }
    }

    pub fn assembler(&self) -> Assembler {
        self.assembler
    }

    pub fn lexical(&self) -> &'static Lexical {
        if self.assembler == Assembler::Nasm { &super::lexical::NASM } else { self.isa().lexical() }
    }

    /// Whether the assembler only checks `statement`. Code that is shared with Thumb has an `it` that A32 does without.
    pub fn assembles_to_nothing(&self, statement: &str) -> bool {
        if self.assembler != Assembler::Gnu || self.mode() != Mode::A32 {
            return false;
        }
        let mnemonic = statement[..expression::word_length(statement)].to_ascii_lowercase();
        mnemonic
            .strip_prefix("it")
            .is_some_and(|rest| rest.len() <= 3 && rest.bytes().all(|byte| b"te".contains(&byte)))
    }

    /// How the bytes of data are to be read, if they run here.
    pub fn mode(&self) -> Mode {
        match &self.language {
            Language::X86(_) => Mode::X86,
            Language::AArch64 => Mode::A64,
            Language::Arm(reader) if reader.is_thumb() => Mode::Thumb,
            Language::Arm(_) => Mode::A32,
        }
    }

    pub fn isa(&self) -> Isa {
        match self.language {
            Language::X86(_) => Isa::X86,
            Language::AArch64 => Isa::AArch64,
            Language::Arm(_) => Isa::Arm,
        }
    }

    /// Takes note of a directive such as `.intel_syntax`; `name` is lower-case and has its dot.
    pub fn directive(&mut self, name: &str, arguments: &str) {
        match &mut self.language {
            Language::X86(reader) => reader.directive(name, arguments),
            Language::AArch64 => {}
            Language::Arm(reader) => reader.directive(name, arguments),
        }
    }

    /// Reads one statement that has no label and no comment. A lone prefix gives `None` and applies to the next.
    /// An unknown mnemonic with readable operands gives a `guessed` instruction.
    pub fn instruction(&mut self, statement: &str, constants: Constants) -> Result<Option<Instruction>, ReadError> {
        match &mut self.language {
            Language::X86(reader) => reader.instruction(statement, constants),
            Language::AArch64 => aarch64::read(statement, constants).map(Some),
            Language::Arm(reader) => reader.instruction(statement, constants).map(Some),
        }
    }
}

/// The value of a GNU as expression, if it has no unknown symbol.
pub fn evaluate(expression: &str, constants: Constants) -> Option<i64> {
    evaluate_as(Assembler::Gnu, expression, constants)
}

/// The value that `assembler` gives an expression, if it has no unknown symbol.
pub fn evaluate_as(assembler: Assembler, expression: &str, constants: Constants) -> Option<i64> {
    let value = match assembler {
        Assembler::Gnu => expression::parse(expression, constants, &mut expression::Plain),
        _ => expression::parse(expression, constants, &mut expression::Intel(assembler)),
    };
    value.ok()?.known()
}
