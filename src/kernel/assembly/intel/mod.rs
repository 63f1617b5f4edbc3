//! The directives of NASM and MASM, in the words of GNU as.
//!
//! Labels, sections, data, structures, constants, repeats and names for text are translated:
//!
//! ```text
//! struc node           .pushsection .bss; .struct 0; node:
//! .val: resq 1         .val: .skip 8*(1)
//! endstruc             .set node_size, $ - node; .popsection
//! ```
//!
//! Macros are not expanded, and most conditions cannot be decided. A statement that depends on one becomes an `.unread`
//! directive, which is an error inside an analysed loop and a warning elsewhere. If it may be a jump, the loops
//! themselves are in doubt, so it becomes an `.error` that refuses the file.

mod blocks;
mod data;
mod masm;
mod names;
mod texts;

use rustc_hash::FxHashMap;

use super::dotted_directive;
use crate::isa::Assembler;
use crate::kernel::constants::Assignment;
use crate::kernel::dialect::Dialect;
use crate::kernel::directives::{self, UNREAD, UNREAD_FILE};
use crate::kernel::item::first_word;
use crate::kernel::spans::is_symbol_char;
use blocks::{Block, Macro};
use masm::Declarations;
pub use names::{find_labels, qualify_labels, unify_case};
use texts::Texts;

/// These say nothing about the instructions.
#[rustfmt::skip]
const INERT: &[&str] = &[
    "%line", "%pragma", "%use", "%warning", "%note", "%push", "%pop", "alignmode", "cpu", "warning", "sectalign",
    "static", "includelib", "option", "title", "assume", "npad", ".model", ".xmm", ".mmx", ".allocstack", ".endprolog",
    ".pushframe", ".pushreg", ".savereg", ".savexmm128", ".setframe", ".list", ".nolist", ".xlist",
];
/// MASM makes instructions of these, but control goes on to what follows them.
const MASM_STATEMENTS: &[&str] = &["invoke", ".if", ".elseif", ".else", ".endif"];
/// These make loops, or change how the rest of the file is read.
const MASM_REFUSED: &[&str] = &[".while", ".repeat", ".radix"];
/// Makes the distance between the data on its two sides unknown.
const UNKNOWN_PADDING: &str = ".balign ?";

pub enum Translated {
    Label(String),
    Directive(String),
    Instruction(String),
}

fn directive(text: impl Into<String>) -> Translated {
    Translated::Directive(text.into())
}

pub struct Translator {
    dialect: Dialect,
    texts: Texts,
    /// The repeats, conditions and macro definitions that have not ended, the outermost first.
    blocks: Vec<Block>,
    /// By their names in lower case.
    macros: FxHashMap<String, Macro>,
    /// The names, in lower case, whose meaning depends on a construct that is not followed, and that construct.
    doubtful_names: FxHashMap<String, String>,
    /// The name of NASM's `struc` that has not ended.
    open_struc: Option<String>,
    declarations: Declarations,
}

impl Translator {
    /// `None` for an assembler whose words need no translation.
    pub fn new(dialect: Dialect) -> Option<Self> {
        matches!(dialect.assembler, Assembler::Nasm | Assembler::Masm).then(|| Self {
            dialect,
            texts: Texts::new(dialect.assembler),
            blocks: Vec::new(),
            macros: FxHashMap::default(),
            doubtful_names: FxHashMap::default(),
            open_struc: None,
            declarations: Declarations::default(),
        })
    }

    fn is_masm(&self) -> bool {
        self.dialect.assembler == Assembler::Masm
    }

    /// Whether names that differ only in case are the same.
    pub fn ignores_case(&self) -> bool {
        self.texts.ignores_case
    }

    /// What to call a label that is written with a colon. `None` where nothing is assembled.
    pub fn label(&mut self, name: &str) -> Option<String> {
        if self.is_skipping() {
            return None;
        }
        Some(if name == "@@" { self.texts.next_anonymous_label() } else { name.to_owned() })
    }

    /// `statement` has no comment, and no label with a colon.
    pub fn statement(&mut self, statement: &str) -> Vec<Translated> {
        let statement = statement.strip_prefix('[').and_then(|inner| inner.strip_suffix(']')).unwrap_or(statement);
        if let Some(translated) = self.follow_blocks(statement) {
            return translated;
        }
        if let Some(translated) = self.follow_texts(statement) {
            return translated;
        }
        let Some(substituted) = self.texts.substitute(statement) else {
            return vec![self.refusal("a name that stands for so much text")];
        };
        let translated = self.translate(&substituted);
        translated.into_iter().filter_map(|part| self.without_doubt(part)).collect()
    }

    /// Follows `statement` if it gives a name a text, or takes it away.
    fn follow_texts(&mut self, statement: &str) -> Option<Vec<Translated>> {
        let definition = texts::Definition::parse(statement, self.dialect)?;
        let name = definition.name;
        if self.is_repeating() {
            return Some(vec![self.refusal(&format!("this definition of `{name}`"))]);
        }
        let is_followed = self.texts.define(&definition);
        match self.open_doubt() {
            Some(cause) => self.doubt(name, cause),
            None if is_followed => {
                self.doubtful_names.remove(&name.to_ascii_lowercase());
            }
            None => self.doubt(name, format!("the definition of `{name}`")),
        }
        Some(Vec::new())
    }

    fn doubt(&mut self, name: &str, cause: String) {
        self.texts.remove(name);
        self.doubtful_names.insert(name.to_ascii_lowercase(), cause);
    }

    /// The construct that makes the meaning of `text` unknown here, if there is one.
    fn doubt_about(&self, text: &str) -> Option<String> {
        if self.doubtful_names.is_empty() {
            return self.open_doubt();
        }
        self.open_doubt()
            .or_else(|| names_in(text).find_map(|name| self.doubtful_names.get(&name.to_ascii_lowercase())).cloned())
    }

    /// What is left of `part` once everything that depends on an unknown condition or name is taken out.
    fn without_doubt(&mut self, part: Translated) -> Option<Translated> {
        let text = match &part {
            Translated::Label(_) => return Some(part),
            Translated::Instruction(text) => {
                return Some(match self.doubt_about(text) {
                    Some(cause) if is_jump(text) && self.open_doubt().is_some() => self.refusal(&cause),
                    Some(cause) => self.unread(&cause, text),
                    None => part,
                });
            }
            Translated::Directive(text) => text,
        };
        let (name, arguments) = directives::split_name(text);
        if let Some(assignment) = Assignment::parse(name, arguments) {
            if let Some(cause) = self.doubt_about(assignment.value) {
                self.doubt(assignment.name, cause);
                return None;
            }
            self.doubtful_names.remove(&assignment.name.to_ascii_lowercase());
            return Some(part);
        }
        let Some(cause) = self.doubt_about(arguments) else { return Some(part) };
        match name {
            ".error" | ".pushsection" | ".popsection" | ".globl" | UNREAD | UNREAD_FILE => Some(part),
            ".rept" if self.open_doubt().is_none() => Some(self.refusal(&cause)),
            ".struct" => Some(directive(".struct ?")),
            _ if directives::is_data(name) => Some(directive(data::UNKNOWN_SIZE)),
            _ => Some(directive(UNKNOWN_PADDING)),
        }
    }

    fn translate(&mut self, statement: &str) -> Vec<Translated> {
        let (written, rest) = first_word(statement);
        let word = written.to_ascii_lowercase();
        if let Some(translated) = self.invocation(&word, statement) {
            return vec![translated];
        }
        if self.is_masm()
            && let Some(translated) = self.masm_statement(statement)
        {
            return translated;
        }
        if let Some(data) = data::translate(&word, rest, self.dialect.assembler) {
            return vec![directive(data)];
        }
        let translated = match word.as_str() {
            "" => return Vec::new(),
            _ if INERT.contains(&word.as_str()) => return Vec::new(),
            "times" => return self.times(rest),
            "struc" => return self.open_struc(rest),
            "endstruc" => return self.close_struc(),
            "%rep" | "rept" | "repeat" => {
                self.blocks.push(Block::Repeat);
                directive(format!(".rept {rest}"))
            }
            "%endrep" | "endm" => {
                self.blocks.pop_if(|block| matches!(block, Block::Repeat));
                directive(".endr")
            }
            "%assign" => {
                let (name, value) = first_word(rest);
                directive(format!(".set {name}, {value}"))
            }
            "%error" | "%fatal" if self.open_doubt().is_some() => return Vec::new(),
            // Microsoft's compiler includes it for `npad`.
            "include" if rest == "listing.inc" => return Vec::new(),
            "%include" | "include" => directive(format!("{UNREAD_FILE} {}", rest.trim_matches(['"', '\'', '<', '>']))),
            "absolute" => directive(format!(".struct {rest}")),
            "istruc" | "at" | "iend" => directive(UNKNOWN_PADDING),
            "even" => directive(".even"),
            "common" => directive(format!(".comm {rest}")),
            "section" | "segment" => directive(format!(".section {}", first_word(rest).0)),
            "use16" | "use32" | "use64" => directive(format!(".bits {}", &word[3..])),
            _ if word.starts_with('%') => self.refusal(&format!("`{written}`")),
            _ if self.is_masm() && MASM_REFUSED.contains(&word.as_str()) => self.refusal(&format!("`{written}`")),
            _ if self.is_masm() && MASM_STATEMENTS.contains(&word.as_str()) => {
                self.unread(&format!("`{written}`"), statement)
            }
            _ => return self.named_statement(statement),
        };
        vec![translated]
    }

    /// A statement that starts with the name that it defines, or else an instruction.
    fn named_statement(&mut self, statement: &str) -> Vec<Translated> {
        let (name, rest) = first_word(statement);
        let (word, arguments) = first_word(rest);
        let word = word.to_ascii_lowercase();
        // NASM needs no colon after a label.
        let is_label = !self.is_masm()
            && (name.starts_with('.') && word != "equ"
                || word == "times"
                || !arguments.is_empty() && data::unit(&word, Assembler::Nasm).is_some());
        if is_label {
            let mut translated = vec![Translated::Label(name.to_owned())];
            translated.extend(self.translate(rest));
            return translated;
        }
        vec![match dotted_directive(statement, self.dialect) {
            Some(text) => directive(text),
            None if statement.starts_with('.') => directive(statement),
            None => Translated::Instruction(self.declarations.plain_operands(statement)),
        }]
    }

    /// `struc node`, or `struc node, 16` for offsets that start there.
    fn open_struc(&mut self, arguments: &str) -> Vec<Translated> {
        let (name, start) = arguments.split_once(',').unwrap_or((arguments, "0"));
        let name = name.trim().to_owned();
        self.open_struc = Some(name.clone());
        vec![directive(".pushsection .bss"), directive(format!(".struct {start}")), Translated::Label(name)]
    }

    fn close_struc(&mut self) -> Vec<Translated> {
        let Some(name) = self.open_struc.take() else { return Vec::new() };
        vec![directive(format!(".set {name}_size, $ - {name}")), directive(".popsection")]
    }

    /// `times 4 add rax, rbx`. The count ends at the first word that no operator joins to it.
    fn times(&mut self, arguments: &str) -> Vec<Translated> {
        let ends_operand = |c: char| is_name_char(c) || c == ')';
        let mut ends = arguments.match_indices([' ', '\t']).map(|(at, _)| arguments.split_at(at));
        let split = ends.find(|(count, rest)| {
            count.ends_with(ends_operand) && rest.trim_start().starts_with(|c: char| c.is_alphabetic() || c == '{')
        });
        let Some((count, repeated)) = split.filter(|(_, rest)| !rest.contains("times")) else {
            return vec![self.refusal("this `times`")];
        };
        // A count with `$` pads up to an address.
        if count.contains('$') {
            let is_one_byte = matches!(repeated.trim(), "nop" | "db 0");
            if !is_one_byte {
                return vec![directive(data::UNKNOWN_SIZE)];
            }
            return vec![directive(data::alignment(count).unwrap_or_else(|| format!(".skip {count}")))];
        }
        let mut translated = vec![directive(format!(".rept {count}"))];
        translated.extend(self.translate(repeated.trim_start()));
        translated.push(directive(".endr"));
        translated
    }

    /// Refuses the file because of `construct`.
    fn refusal(&self, construct: &str) -> Translated {
        directive(format!(".error \"{}\"", self.not_supported(construct)))
    }

    /// Leaves `statement` unread because of `construct`.
    fn unread(&self, construct: &str, statement: &str) -> Translated {
        directive(format!("{UNREAD} \"{}\" {statement}", self.not_supported(construct)))
    }

    fn not_supported(&self, construct: &str) -> String {
        let assembler = if self.is_masm() { "MASM" } else { "NASM" };
        let construct = construct.replace(['"', '\\'], "");
        format!("{construct} of {assembler}'s macro language is not supported; {}", remedy(self.dialect.assembler))
    }
}

/// How to get text in which the assembler has done what we do not.
pub fn remedy(assembler: Assembler) -> &'static str {
    match assembler {
        Assembler::Masm => "open a listing of the object from objdump",
        _ => "save the text as a file, which nasm then assembles",
    }
}

fn is_name_char(c: char) -> bool {
    is_symbol_char(c) || matches!(c, '@' | '?')
}

fn names_in(text: &str) -> impl Iterator<Item = &str> {
    text.split(|c| !is_name_char(c)).filter(|word| word.starts_with(|c: char| !c.is_ascii_digit()))
}

/// Splits `text` into pieces that are each a name, which may be empty, and the character after it.
fn pieces(text: &str) -> impl Iterator<Item = (&str, &str)> {
    let pieces = text.split_inclusive(|c| !is_name_char(c));
    pieces.map(|piece| piece.split_at(piece.find(|c| !is_name_char(c)).unwrap_or(piece.len())))
}

fn is_jump(instruction: &str) -> bool {
    let mnemonic = first_word(instruction).0.to_ascii_lowercase();
    mnemonic.starts_with('j') || mnemonic.starts_with("loop")
}
