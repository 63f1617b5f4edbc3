//! The directives of NASM and MASM, in the words of GNU as.
//!
//! Labels, sections, data, constants, repeats and names for text are followed. The rest of their macro languages would
//! change which instructions are assembled, so it becomes an `.error` that names it.

use rustc_hash::{FxHashMap, FxHashSet};

use crate::isa::Assembler;
use crate::kernel::item::{Item, Kind, first_word};
use crate::kernel::spans::is_symbol_char;

/// A name may stand for other names, so a short line could grow without end.
const MAX_SUBSTITUTIONS: usize = 256;
const MAX_SUBSTITUTED_BYTES: usize = 16_384;

#[rustfmt::skip]
const DATA: &[(&str, &str)] = &[
    ("db", ".byte"), ("dw", ".short"), ("dd", ".long"), ("dq", ".quad"), ("dt", ".tfloat"), ("do", ".octa"),
    ("dy", ".octa"), ("dz", ".octa"), ("resb", ".skip"), ("resw", ".skip"), ("resd", ".skip"), ("resq", ".skip"),
    ("reso", ".skip"), ("resy", ".skip"), ("resz", ".skip"), ("incbin", ".incbin"),
];
#[rustfmt::skip]
const MASM_DATA: &[(&str, &str)] = &[
    ("byte", ".byte"), ("word", ".short"), ("dword", ".long"), ("qword", ".quad"), ("real4", ".float"),
    ("real8", ".double"), ("xmmword", ".octa"), ("ymmword", ".octa"),
];
/// These say nothing about the instructions.
#[rustfmt::skip]
const INERT: &[&str] = &[
    "%line", "%pragma", "%use", "alignmode", "cpu", "warning", "sectalign", "common", "static", "istruc", "iend", "at",
    "extrn", "externdef", "includelib", "option", "title", "assume", "npad", "even", ".model", ".xmm", ".mmx",
    ".allocstack", ".endprolog", ".pushframe", ".pushreg", ".savereg", ".savexmm128", ".setframe",
];
#[rustfmt::skip]
const MASM_MACRO_LANGUAGE: &[&str] = &[
    "if", "ife", "ifb", "ifnb", "ifdef", "ifndef", "ifidn", "ifidni", "ifdif", "ifdifi", "for", "forc", "irp", "irpc",
    "while", "invoke", "include", "comment", "local", ".if", ".while", ".repeat", ".radix",
];

pub enum Translated {
    Label(String),
    Directive(String),
    Instruction(String),
}

pub struct Translator {
    assembler: Assembler,
    /// What `%define` and `TEXTEQU` gave.
    texts: FxHashMap<String, String>,
    open_repeats: usize,
    /// How many of MASM's `@@` labels there have been.
    anonymous_labels: usize,
}

impl Translator {
    /// `None` for an assembler whose words need no translation.
    pub fn new(assembler: Assembler) -> Option<Self> {
        let translator = Self { assembler, texts: FxHashMap::default(), open_repeats: 0, anonymous_labels: 0 };
        matches!(assembler, Assembler::Nasm | Assembler::Masm).then_some(translator)
    }

    /// A name of its own for `@@`.
    pub fn label(&mut self, name: &str) -> String {
        if name != "@@" {
            return name.to_owned();
        }
        self.anonymous_labels += 1;
        format!("$@{}", self.anonymous_labels)
    }

    /// `statement` has no comment, and no label with a colon.
    pub fn statement(&mut self, statement: &str) -> Vec<Translated> {
        let statement = statement.strip_prefix('[').and_then(|inner| inner.strip_suffix(']')).unwrap_or(statement);
        if let Some((name, text)) = text_definition(statement) {
            if self.open_repeats > 0 || !name.chars().all(is_name_char) {
                return vec![self.refusal(&format!("this definition of `{name}`"))];
            }
            // `%xdefine` takes the meanings that names have now.
            let is_early = statement.starts_with("%x");
            let text = if is_early { self.substitute(text) } else { None }.unwrap_or_else(|| text.to_owned());
            self.texts.insert(name.to_owned(), text);
            return Vec::new();
        }
        if let ("%undef", name) = first_word(statement) {
            self.texts.remove(name);
            return Vec::new();
        }
        match self.substitute(statement) {
            Some(substituted) => self.translate(&substituted),
            None => vec![self.refusal("a name that stands for so much text")],
        }
    }

    fn translate(&mut self, statement: &str) -> Vec<Translated> {
        let directive = |text: String| vec![Translated::Directive(text)];
        let (written, rest) = first_word(statement);
        let word = written.to_ascii_lowercase();
        let is_masm = self.assembler == Assembler::Masm;
        if let Some(data) = self.data_directive(&word) {
            return directive(format!("{data} {rest}"));
        }
        match word.as_str() {
            "" => Vec::new(),
            _ if INERT.contains(&word.as_str()) => Vec::new(),
            "%rep" | "rept" | "repeat" => {
                self.open_repeats += 1;
                directive(format!(".rept {rest}"))
            }
            "%endrep" | "endm" => {
                self.open_repeats = self.open_repeats.saturating_sub(1);
                directive(".endr".into())
            }
            "%assign" => {
                let (name, value) = first_word(rest);
                directive(format!(".set {name}, {value}"))
            }
            "times" => self.times(rest),
            "public" => directive(format!(".globl {rest}")),
            "struc" => directive(".pushsection .bss".into()),
            "endstruc" => directive(".popsection".into()),
            "absolute" | ".data?" => directive(".bss".into()),
            ".code" => directive(".text".into()),
            ".data" | ".const" if is_masm => directive(word),
            "use16" | "use32" | "use64" => directive(format!(".bits {}", &word[3..])),
            ".386" | ".486" | ".586" | ".686" | ".686p" => directive(".bits 32".into()),
            "end" if is_masm => directive(".end".into()),
            // Microsoft's compiler includes it for `npad`.
            "include" if rest == "listing.inc" => Vec::new(),
            _ if word.starts_with('%') || is_masm && MASM_MACRO_LANGUAGE.contains(&word.as_str()) => {
                vec![self.refusal(&format!("`{written}`"))]
            }
            _ => self.definition(statement).unwrap_or_else(|| vec![Translated::Instruction(statement.to_owned())]),
        }
    }

    /// A statement that starts with the name that it defines.
    fn definition(&mut self, statement: &str) -> Option<Vec<Translated>> {
        let is_masm = self.assembler == Assembler::Masm;
        // Compiler Explorer demangles the name, which may then have spaces.
        let demangled = ["PROC", "ENDP"].iter().find_map(|word| Some((statement.strip_suffix(word)?, *word)));
        let (name, rest) = match demangled {
            Some((name, word)) if name.ends_with([' ', '\t']) => (name.trim_end(), word),
            _ => first_word(statement),
        };
        let (word, arguments) = first_word(rest);
        let word = word.to_ascii_lowercase();
        let label = Translated::Label(name.to_owned());
        let is_instruction = !is_masm && word != "db" && name.eq_ignore_ascii_case("jmp")
            || is_masm && first_word(arguments).0.to_ascii_lowercase().starts_with("ptr")
            || is_masm && arguments.starts_with('[');
        if let Some(data) = self.data_directive(&word).filter(|_| !is_instruction && !arguments.is_empty()) {
            return Some(vec![label, Translated::Directive(format!("{data} {arguments}"))]);
        }
        Some(match word.as_str() {
            "proc" if is_masm && arguments.to_ascii_lowercase().split_whitespace().any(|word| word == "uses") => {
                vec![self.refusal("`USES`")]
            }
            "proc" if is_masm => vec![Translated::Directive(format!(".globl {name}")), label],
            "label" if is_masm => vec![label],
            "endp" | "ends" | "proto" if is_masm => Vec::new(),
            "segment" | "struct" if is_masm => {
                let section = if name.to_ascii_lowercase().contains("text") { ".text" } else { name };
                vec![Translated::Directive(format!(".section {section}"))]
            }
            "macro" if is_masm => vec![self.refusal("`MACRO`")],
            "equ" | "=" => return None,
            // NASM needs no colon after a label.
            _ if !is_masm && name.starts_with('.') || word == "times" => {
                std::iter::once(label).chain(self.translate(rest)).collect()
            }
            _ => return None,
        })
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
            return vec![Translated::Directive(format!(".skip {count}"))];
        }
        let mut translated = vec![Translated::Directive(format!(".rept {count}"))];
        translated.extend(self.translate(repeated.trim_start()));
        translated.push(Translated::Directive(".endr".into()));
        translated
    }

    fn data_directive(&self, word: &str) -> Option<&'static str> {
        let typed = if self.assembler == Assembler::Masm { MASM_DATA } else { &[] };
        DATA.iter().chain(typed).find(|(name, _)| *name == word).map(|&(_, directive)| directive)
    }

    /// Replaces each name that stands for text, and MASM's `@B` and `@F`. `None` if that goes past a limit.
    fn substitute(&self, statement: &str) -> Option<String> {
        let mut result = String::with_capacity(statement.len());
        self.substitute_into(statement, &mut Vec::new(), &mut 0, &mut result)?;
        Some(result)
    }

    /// The names in `open` are being replaced already, and stand for themselves.
    fn substitute_into<'t>(
        &'t self,
        text: &'t str,
        open: &mut Vec<&'t str>,
        count: &mut usize,
        result: &mut String,
    ) -> Option<()> {
        for piece in text.split_inclusive(|c| !is_name_char(c)) {
            let (name, rest) = piece.split_at(piece.find(|c| !is_name_char(c)).unwrap_or(piece.len()));
            if let Some(replacement) = self.texts.get(name).filter(|_| !open.contains(&name)) {
                *count += 1;
                if *count > MAX_SUBSTITUTIONS || result.len() > MAX_SUBSTITUTED_BYTES {
                    return None;
                }
                open.push(name);
                self.substitute_into(replacement, open, count, result)?;
                open.pop();
            } else if name.eq_ignore_ascii_case("@b") {
                *result += &format!("$@{}", self.anonymous_labels);
            } else if name.eq_ignore_ascii_case("@f") {
                *result += &format!("$@{}", self.anonymous_labels + 1);
            } else {
                *result += name;
            }
            *result += rest;
        }
        Some(())
    }

    fn refusal(&self, what: &str) -> Translated {
        let (assembler, advice) = match self.assembler {
            Assembler::Masm => ("MASM", "open a listing of the object from objdump"),
            _ => ("NASM", "open the output of `nasm -E`, or the object"),
        };
        let what = what.replace(['"', '\\'], "");
        Translated::Directive(format!(".error \"{what} of {assembler}'s macro language is not supported; {advice}\""))
    }
}

/// Finds the targets of jumps that GNU as would not: NASM needs no colon after a label, and MASM ignores its case.
pub fn find_labels(items: &mut Vec<Item>, assembler: Assembler) {
    let mut targets = FxHashSet::default();
    for item in items.iter() {
        if let Kind::Instruction(written) = &item.kind
            && let (mnemonic, operand) = first_word(&written.text)
            && (mnemonic.starts_with(['j', 'J']) || mnemonic.to_ascii_lowercase().starts_with("loop"))
        {
            targets.extend(operand.split_whitespace().last().map(str::to_owned));
        }
    }
    let mut labels = FxHashMap::default();
    for item in items.iter_mut() {
        match &item.kind {
            Kind::Instruction(written) if assembler == Assembler::Nasm && targets.contains(&*written.text) => {
                item.kind = Kind::Label(written.text.clone());
            }
            Kind::Label(name) if assembler == Assembler::Masm => {
                targets.remove(&**name);
                labels.insert(name.to_ascii_lowercase(), (name.to_string(), item.line));
            }
            _ => {}
        }
    }
    let other_spelling = |target: String| {
        let (label, line) = labels.get(&target.to_ascii_lowercase())?;
        Some(Item { line: *line, kind: Kind::Directive(format!(".set {target}, {label}").into()) })
    };
    // These go first, since nothing after `END` is read.
    items.splice(..0, targets.into_iter().filter_map(other_spelling));
}

fn is_name_char(c: char) -> bool {
    is_symbol_char(c) || matches!(c, '@' | '?')
}

/// `%define name text`, `name TEXTEQU <text>`, or an `EQU` whose value is an address in brackets.
fn text_definition(statement: &str) -> Option<(&str, &str)> {
    let (first, rest) = first_word(statement);
    let (second, text) = first_word(rest);
    if matches!(first, "%define" | "%xdefine") {
        return Some((second, text));
    }
    let is_equate = second.eq_ignore_ascii_case("equ") || second.eq_ignore_ascii_case("textequ");
    let enclosed = text.strip_prefix('<').and_then(|text| text.strip_suffix('>'));
    let text = enclosed.or(text.contains('[').then_some(text))?;
    is_equate.then_some((first, text))
}
