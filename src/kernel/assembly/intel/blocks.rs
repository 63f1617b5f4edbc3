//! Conditions and macro definitions: the lines that are not assembled where they stand, or that may not be.

use super::texts::Definition;
use super::{Translated, Translator, is_jump};
use crate::isa::evaluate_as;
use crate::kernel::directives::split_name;
use crate::kernel::item::first_word;

/// A file that nests deeper than this is refused, since each statement looks through the open blocks.
const MAX_DEPTH: usize = 100;

#[rustfmt::skip]
const MASM_CONDITIONS: &[&str] =
    &["if", "ife", "ifb", "ifnb", "ifdef", "ifndef", "ifidn", "ifidni", "ifdif", "ifdifi", "if1", "if2"];
/// Repeats whose count we do not work out.
const MASM_LOOPS: &[&str] = &["for", "forc", "irp", "irpc", "while"];

pub enum Block {
    /// `%rep` or `REPT`, which the expander repeats.
    Repeat,
    Condition(Branch),
    /// One of [`MASM_LOOPS`], as a message names it.
    Loop(String),
    /// The definition of a macro. `depth` counts the blocks in its body that end as it does.
    Macro {
        name: String,
        effects: Macro,
        depth: usize,
    },
}

/// Whether the current branch of a condition is assembled.
pub enum Branch {
    Taken,
    /// No, and a later one may be.
    NotYet,
    /// No, and no later one is.
    Past,
    /// It depends on this construct.
    Unknown(String),
}

/// What invoking a macro may do, besides adding instructions.
#[derive(Clone, Default)]
pub struct Macro {
    /// It has a jump, or defines a name that it is given.
    changes_other_code: bool,
    defined_names: Vec<String>,
}

impl Translator {
    /// Whether the statements here are surely not assembled.
    pub(super) fn is_skipping(&self) -> bool {
        matches!(self.blocks.last(), Some(Block::Macro { .. } | Block::Condition(Branch::NotYet | Branch::Past)))
    }

    pub(super) fn is_repeating(&self) -> bool {
        self.blocks.iter().any(|block| matches!(block, Block::Repeat))
    }

    /// The construct that decides whether the statements here are assembled, if we cannot.
    pub(super) fn open_doubt(&self) -> Option<String> {
        self.blocks.iter().find_map(|block| match block {
            Block::Condition(Branch::Unknown(cause)) | Block::Loop(cause) => Some(cause.clone()),
            _ => None,
        })
    }

    /// An error if the file ends in a block, which has then swallowed the rest of it.
    pub fn unended_block(&self) -> Option<String> {
        let what = match self.blocks.last()? {
            Block::Repeat => return None,
            Block::Condition(_) => "a condition",
            Block::Loop(_) => "a repeat",
            Block::Macro { .. } => "a macro",
        };
        Some(format!(".error \"the file ends inside {what}\""))
    }

    /// What `statement` stands for, if it opens, continues or ends a block, or is skipped by one.
    pub(super) fn follow_blocks(&mut self, statement: &str) -> Option<Vec<Translated>> {
        let (written, arguments) = first_word(statement);
        let word = written.to_ascii_lowercase();
        if matches!(self.blocks.last(), Some(Block::Macro { .. })) {
            self.follow_macro_body(&word, statement);
        } else if self.blocks.len() > MAX_DEPTH {
            return Some(vec![self.refusal(&format!("nesting deeper than {MAX_DEPTH}"))]);
        } else if self.follow_condition(&word, arguments) || self.is_skipping() {
            // Nothing of it is assembled.
        } else if let Some(name) = self.defined_macro(&word, statement) {
            self.blocks.push(Block::Macro { name, effects: Macro::default(), depth: 0 });
        } else if self.is_masm() && MASM_LOOPS.contains(&word.as_str()) {
            self.blocks.push(Block::Loop(format!("`{written}`")));
        } else if word == "endm" && matches!(self.blocks.last(), Some(Block::Loop(_))) {
            self.blocks.pop();
        } else {
            return None;
        }
        Some(Vec::new())
    }

    /// Follows `word` if it opens, continues or ends a condition, and says whether it does.
    fn follow_condition(&mut self, word: &str, arguments: &str) -> bool {
        let Some(keyword) = (if self.is_masm() { Some(word) } else { word.strip_prefix('%') }) else { return false };
        let opens = if self.is_masm() { MASM_CONDITIONS.contains(&keyword) } else { keyword.starts_with("if") };
        if opens {
            let branch = if self.is_skipping() { Branch::Past } else { self.decide(word, keyword, arguments) };
            self.blocks.push(Block::Condition(branch));
            return true;
        }
        let test = keyword.strip_prefix("else").or(keyword.strip_prefix("el"));
        let continues = keyword == "else" || test.is_some_and(|test| test.starts_with("if"));
        if keyword != "endif" && !continues {
            return false;
        }
        let Some(Block::Condition(earlier)) = self.blocks.pop_if(|block| matches!(block, Block::Condition(_))) else {
            return false;
        };
        if let Some(test) = test {
            let branch = match earlier {
                Branch::NotYet if test.is_empty() => Branch::Taken,
                Branch::NotYet => self.decide(word, test, arguments),
                Branch::Taken | Branch::Past => Branch::Past,
                unknown @ Branch::Unknown(_) => unknown,
            };
            self.blocks.push(Block::Condition(branch));
        }
        true
    }

    /// Only what the file itself settles is decided. A name that it does not define may come from the command line.
    fn decide(&self, word: &str, test: &str, arguments: &str) -> Branch {
        let value = || evaluate_as(self.dialect.assembler, &self.texts.substitute(arguments)?, &|_| None);
        let holds = match test {
            "if" => value().map(|value| value != 0),
            "ife" | "ifn" => value().map(|value| value == 0),
            "ifdef" | "ifndef" if self.texts.has(arguments) => Some(test == "ifdef"),
            _ => None,
        };
        match holds {
            Some(true) => Branch::Taken,
            Some(false) => Branch::NotYet,
            None if self.is_masm() => Branch::Unknown(format!("`{}`", word.to_ascii_uppercase())),
            None => Branch::Unknown(format!("`{word}`")),
        }
    }

    /// The name, in lower case, of the macro whose definition `statement` starts.
    fn defined_macro(&self, word: &str, statement: &str) -> Option<String> {
        let second = first_word(first_word(statement).1).0;
        if self.is_masm() {
            second.eq_ignore_ascii_case("macro").then(|| word.to_owned())
        } else {
            matches!(word, "%macro" | "%imacro" | "%rmacro" | "%irmacro").then(|| second.to_ascii_lowercase())
        }
    }

    fn follow_macro_body(&mut self, word: &str, statement: &str) {
        let Some(Block::Macro { name, mut effects, mut depth }) = self.blocks.pop() else { return };
        let ends = matches!(word, "%endmacro" | "%endm") || self.is_masm() && word == "endm";
        if ends && depth == 0 {
            // NASM tells macros of one name apart by their counts of parameters.
            self.macros.entry(name).or_default().include(&effects);
            return;
        }
        let is_masm_repeat = self.is_masm() && (MASM_LOOPS.contains(&word) || matches!(word, "rept" | "repeat"));
        if ends {
            depth -= 1;
        } else if is_masm_repeat || self.defined_macro(word, statement).is_some() {
            depth += 1;
        } else {
            self.note_effects(statement, &mut effects);
        }
        self.blocks.push(Block::Macro { name, effects, depth });
    }

    fn note_effects(&self, statement: &str, effects: &mut Macro) {
        // A label that is made of parameters, such as `%%next:`, has not been taken off.
        let (first, rest) = first_word(statement);
        let statement = if first.ends_with(':') { rest } else { statement };
        let (first, rest) = first_word(statement);
        let second = first_word(rest).0;
        let defined = if let Some(definition) = Definition::parse(statement, self.dialect) {
            Some(definition.name)
        } else if first.eq_ignore_ascii_case("%assign") {
            Some(split_name(second).0)
        } else if second == "=" || second.eq_ignore_ascii_case("equ") {
            Some(first)
        } else {
            None
        };
        match defined {
            // The macro's own names mean nothing outside it.
            Some(_) if first.starts_with("%%") || second.starts_with("%%") => {}
            Some(_) if first.starts_with('%') && second.contains('%') => effects.changes_other_code = true,
            Some(name) => effects.defined_names.push(name.to_owned()),
            None => effects.changes_other_code |= is_jump(statement),
        }
        if let Some(inner) = self.macros.get(&first.to_ascii_lowercase()) {
            effects.include(inner);
        }
    }

    /// What `statement` stands for if its first `word` names a macro.
    pub(super) fn invocation(&mut self, word: &str, statement: &str) -> Option<Translated> {
        let effects = self.macros.get(word)?.clone();
        let cause = format!("the macro `{}`", first_word(statement).0);
        for name in &effects.defined_names {
            self.doubt(name, cause.clone());
        }
        Some(if effects.changes_other_code { self.refusal(&cause) } else { self.unread(&cause, statement) })
    }
}

impl Macro {
    fn include(&mut self, other: &Self) {
        const MAX_NAMES: usize = 64;
        self.defined_names.extend(other.defined_names.iter().take(MAX_NAMES + 1).cloned());
        self.defined_names.sort();
        self.defined_names.dedup();
        self.changes_other_code |= other.changes_other_code || self.defined_names.len() > MAX_NAMES;
        self.defined_names.truncate(MAX_NAMES);
    }
}
