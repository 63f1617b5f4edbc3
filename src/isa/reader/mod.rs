//! One front door to each ISA's assembly syntax.

pub(super) mod assembler;
mod unsupported;

use std::any::Any;
use std::fmt::Debug;

pub use assembler::Assembler;
pub use unsupported::Unsupported;

use super::{Instruction, Isa, Lexical, Mode, Syntax, detect, expression};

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

/// One ISA's side of a [`Reader`], whose methods of the same names say what these do.
pub trait Parser: ParserState {
    fn set_assembler(&mut self, assembler: Assembler);
    fn choose_syntax_for(&mut self, statement: &str);
    fn lexical(&self) -> &'static Lexical;
    fn mode(&self) -> Mode;
    fn assembles_to_nothing(&self, statement: &str) -> bool;
    fn directive(&mut self, name: &str, arguments: &str);
    fn instruction(&mut self, statement: &str, constants: Constants) -> Result<Option<Instruction>, ReadError>;
}

/// `Clone` and `PartialEq` for a boxed [`Parser`]. A parser gets it by deriving those.
pub trait ParserState: Any + Debug + Send + Sync {
    fn boxed_copy(&self) -> Box<dyn Parser>;
    fn equals(&self, other: &dyn Any) -> bool;
}

impl<T: Parser + Clone + PartialEq + Any + Debug + Send + Sync> ParserState for T {
    fn boxed_copy(&self) -> Box<dyn Parser> {
        Box::new(self.clone())
    }

    fn equals(&self, other: &dyn Any) -> bool {
        other.downcast_ref() == Some(self)
    }
}

/// Reads the statements of one file in order, keeping what directives and prefixes leave behind.
#[derive(Debug)]
pub struct Reader {
    isa: Isa,
    assembler: Assembler,
    parser: Box<dyn Parser>,
}

impl Clone for Reader {
    fn clone(&self) -> Self {
        Self { parser: self.parser.boxed_copy(), ..*self }
    }
}

/// Equal readers read any statement alike.
impl PartialEq for Reader {
    fn eq(&self, other: &Self) -> bool {
        self.assembler == other.assembler && self.parser.equals(&*other.parser)
    }
}

impl Reader {
    /// A reader for `isa` in its usual syntax.
    pub fn new(isa: Isa) -> Self {
        Self { isa, assembler: Assembler::Unknown, parser: isa.parser("") }
    }

    pub fn for_syntax(syntax: Syntax) -> Self {
        let mut reader = Self::new(syntax.isa());
        if let Some((name, arguments)) = syntax.directive() {
            reader.directive(name, arguments);
        }
        reader
    }

    /// Chooses the ISA and syntax that `text` is written in.
    pub fn detect(text: &str) -> Self {
        let isa = detect::isa_of(text);
        Self { isa, assembler: Assembler::Unknown, parser: isa.parser(text) }
    }

    /// Chooses the assembler too, which a source file may show.
    pub fn detect_source(text: &str) -> Self {
        let reader = Self::detect(text);
        let assembler = reader.isa.assembler_of(text);
        reader.for_assembler(assembler)
    }

    /// Reads numbers, sizes and names as `assembler` does.
    pub fn for_assembler(mut self, assembler: Assembler) -> Self {
        self.assembler = assembler;
        self.parser.set_assembler(assembler);
        self
    }

    /// Takes the syntax that `statement` shows, for one that is read out of order.
    pub fn choose_syntax_for(&mut self, statement: &str) {
        self.parser.choose_syntax_for(statement);
    }

    pub fn isa(&self) -> Isa {
        self.isa
    }

    pub fn assembler(&self) -> Assembler {
        self.assembler
    }

    pub fn lexical(&self) -> &'static Lexical {
        self.parser.lexical()
    }

    /// Whether the assembler only checks `statement`, and makes no code of it.
    pub fn assembles_to_nothing(&self, statement: &str) -> bool {
        self.parser.assembles_to_nothing(statement)
    }

    /// How the bytes of data are to be read, if they run here.
    pub fn mode(&self) -> Mode {
        self.parser.mode()
    }

    /// Takes note of a directive such as `.intel_syntax`; `name` is lower-case and has its dot.
    pub fn directive(&mut self, name: &str, arguments: &str) {
        self.parser.directive(name, arguments);
    }

    /// Reads one statement that has no label and no comment. A lone prefix gives `None` and applies to the next.
    /// An unknown mnemonic with readable operands gives a `guessed` instruction.
    pub fn instruction(&mut self, statement: &str, constants: Constants) -> Result<Option<Instruction>, ReadError> {
        self.parser.instruction(statement, constants)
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
