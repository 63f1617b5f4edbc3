//! The names that a text defines, and whether some lines mean the same in every build.
//!
//! A rewrite is written with all macros expanded, so it holds only the case that was read. That is right unless a build
//! can choose another case:
//!
//! ```text
//! .ifndef SIZE            `--defsym SIZE=8` changes SIZE,
//! SIZE = 4
//! .endif
//! .macro next p           and so `next`,
//! addq $2*SIZE, \p
//! .endm
//! next %rdi               and so this line.
//! ```
//!
//! The search starts with the loop's lines, and follows each word to the lines that define it. It fails at a name that a
//! flag defines, and at a test for such names, `.ifdef` or `#if`, unless the same branch of it holds the whole loop. An
//! `.if` is as certain as the words in its condition.

use std::collections::BTreeMap;
use std::ops::RangeInclusive;

use rustc_hash::FxHashSet;

use crate::isa::Isa;
use crate::kernel::{Token, tokens};
use crate::units::Name;

/// Indices of lines.
type Span = RangeInclusive<usize>;

/// What defines names for a file, besides its own text.
#[derive(Default)]
pub struct Outside {
    /// The text of each file that it includes.
    pub files: Vec<String>,
    /// The names that flags such as `-D` define.
    pub names: Vec<Name>,
}

/// The names that new code must not use by accident.
#[derive(Clone, Debug, Default)]
pub struct MacroNames {
    pub of_preprocessor: Vec<Name>,
    /// In lower case.
    pub of_assembler: Vec<Name>,
}

/// From an `.if` to its `.endif`.
struct Condition {
    /// The lines that open, continue and end it.
    borders: Vec<usize>,
    /// It asks about names that the file need not define.
    is_open: bool,
}

pub struct Definitions<'t> {
    isa: Isa,
    lines: Vec<&'t str>,
    flagged: &'t [Name],
    /// By their names in lower case.
    defined: BTreeMap<String, Vec<Span>>,
    conditions: Vec<Condition>,
    /// The lines after which a macro's definition or a repeat goes on.
    blocks: Vec<std::ops::Range<usize>>,
    pub macro_names: MacroNames,
}

impl<'t> Definitions<'t> {
    pub fn of(isa: Isa, text: &'t str, outside: &'t Outside) -> Self {
        let included = outside.files.iter().flat_map(|file| file.lines());
        let mut all = Self {
            isa,
            lines: text.lines().chain(included).collect(),
            flagged: &outside.names,
            defined: BTreeMap::new(),
            conditions: Vec::new(),
            blocks: Vec::new(),
            macro_names: MacroNames { of_preprocessor: outside.names.clone(), of_assembler: Vec::new() },
        };
        let mut open = Open::default();
        for index in 0..all.lines.len() {
            let line = all.lines[index].trim();
            if let Some(directive) = line.strip_prefix('#') {
                all.follow_preprocessor(index, directive, &mut open);
            } else {
                for statement in line.split(';') {
                    all.follow_assembler(index, statement[leading_labels(statement)..].trim(), &mut open);
                }
            }
        }
        all
    }

    fn follow_preprocessor(&mut self, index: usize, directive: &str, open: &mut Open) {
        let mut words = words(directive);
        let (word, name) = (words.next().unwrap_or_default(), words.next().unwrap_or_default());
        match word {
            "define" | "undef" if !name.is_empty() => {
                let continued = self.lines[index..].iter().take_while(|line| line.trim_end().ends_with('\\')).count();
                self.define(name, index..=(index + continued).min(self.lines.len() - 1));
                self.macro_names.of_preprocessor.push(name.into());
            }
            "if" | "ifdef" | "ifndef" => {
                let next = self.lines.get(index + 1).copied().unwrap_or_default();
                let is_include_guard = word == "ifndef" && next.split_whitespace().eq(["#define", name]);
                open.of_preprocessor.push(Condition { borders: vec![index], is_open: !is_include_guard });
            }
            // A comment may start with `# if` too, and then nothing ends it.
            "else" | "elif" | "elifdef" | "elifndef" => continue_condition(&mut open.of_preprocessor, index),
            "endif" => self.end_condition(&mut open.of_preprocessor, index),
            _ => {}
        }
    }

    fn follow_assembler(&mut self, index: usize, statement: &str, open: &mut Open) {
        let (first, rest) = statement.split_once(char::is_whitespace).unwrap_or((statement, ""));
        let name = words(rest).next().unwrap_or_default();
        if !first.starts_with('.') {
            let is_alias = [".req", ".dn", ".qn"].iter().any(|directive| rest.trim_start().starts_with(directive));
            let is_assignment = first.contains('=') || rest.trim_start().starts_with('=');
            if is_alias || is_assignment {
                self.define(words(first).next().unwrap_or_default(), index..=index);
            }
            return;
        }
        match Name::from(first).to_ascii_lowercase().as_str() {
            ".set" | ".equ" | ".equiv" | ".eqv" => self.define(name, index..=index),
            ".macro" => open.blocks.push((index, Some(name.into()))),
            ".rept" | ".rep" | ".irp" | ".irpc" | ".irep" | ".irepc" => open.blocks.push((index, None)),
            ".endm" | ".endmacro" | ".endr" => {
                let Some((start, name)) = open.blocks.pop() else { return };
                self.blocks.push(start..index);
                if let Some(name) = name {
                    self.define(&name, start..=index);
                    self.macro_names.of_assembler.push(name.to_ascii_lowercase());
                }
            }
            ".else" | ".elsec" | ".elseif" => continue_condition(&mut open.of_assembler, index),
            ".endif" | ".endc" => self.end_condition(&mut open.of_assembler, index),
            directive if directive.starts_with(".if") => {
                open.of_assembler.push(Condition { borders: vec![index], is_open: directive.ends_with("def") });
            }
            _ if rest.trim_start().starts_with('=') => self.define(words(first).next().unwrap_or(first), index..=index),
            _ => {}
        }
    }

    fn define(&mut self, name: &str, lines: Span) {
        self.defined.entry(name.to_ascii_lowercase()).or_default().push(lines);
    }

    fn end_condition(&mut self, open: &mut Vec<Condition>, index: usize) {
        continue_condition(open, index);
        self.conditions.extend(open.pop());
    }

    /// Whether what is put after this line would be in a macro's definition or in a repeat.
    pub fn is_in_block_after(&self, line: usize) -> bool {
        self.blocks.iter().any(|block| block.contains(&line))
    }

    /// The first of a loop's lines that may mean something else in another build.
    pub fn first_uncertain(&self, lines: &Span) -> Option<usize> {
        if self.defined.is_empty() && self.conditions.is_empty() && self.flagged.is_empty() {
            return None;
        }
        let mut seen = FxHashSet::default();
        lines.clone().find(|&line| !self.is_certain(line, lines, &mut seen))
    }

    /// `seen` holds the lines that need no second look.
    fn is_certain(&self, start: usize, own: &Span, seen: &mut FxHashSet<usize>) -> bool {
        let mut waiting = vec![start];
        let mut used: Vec<String> = Vec::new();
        let mut pastes = false;
        while let Some(index) = waiting.pop() {
            if seen.insert(index) {
                for condition in self.conditions.iter().filter(|condition| condition.decides(index, own)) {
                    if condition.is_open {
                        return false;
                    }
                    waiting.extend(&condition.borders);
                }
                let code = self.code(index);
                pastes |= code.contains("\\()") || code.contains("##");
                for word in words(code) {
                    if self.flagged.iter().any(|name| name == word) {
                        return false;
                    }
                    let word = word.to_ascii_lowercase();
                    waiting.extend(self.defined.get(&word).into_iter().flatten().cloned().flatten());
                    used.push(word);
                }
            }
            // A name that is pasted together stands nowhere whole, but it starts with a word that does.
            if waiting.is_empty() && pastes {
                for word in used.drain(..) {
                    let longer = self.defined.range(word.clone()..).take_while(|(name, _)| name.starts_with(&word));
                    waiting.extend(longer.flat_map(|(_, spans)| spans).cloned().flatten());
                }
            }
        }
        true
    }

    /// A line without the comment at its end.
    fn code(&self, index: usize) -> &'t str {
        let line = self.lines[index].trim();
        let line = line.strip_prefix('#').filter(|rest| rest.trim_start().starts_with("define")).unwrap_or(line);
        match tokens(self.isa, line).last() {
            // Some people put a space before the `;` that separates statements.
            Some((range, Token::Comment)) if !line[range.clone()].starts_with(';') => &line[..range.start],
            _ => line,
        }
    }
}

/// What has started and not yet ended.
#[derive(Default)]
struct Open {
    of_preprocessor: Vec<Condition>,
    of_assembler: Vec<Condition>,
    /// The first line of each, and a macro's name.
    blocks: Vec<(usize, Option<Name>)>,
}

fn continue_condition(open: &mut [Condition], index: usize) {
    if let Some(condition) = open.last_mut() {
        condition.borders.push(index);
    }
}

impl Condition {
    /// Whether it decides if `line` is assembled, in the builds that have the loop on the lines `own`.
    fn decides(&self, line: usize, own: &Span) -> bool {
        let holds = |pair: &[usize], line: usize| (pair[0]..=pair[1]).contains(&line);
        let mut branches = self.borders.windows(2);
        let holds_loop = branches.clone().any(|pair| pair[0] < *own.start() && *own.end() < pair[1]);
        !holds_loop && branches.any(|pair| holds(pair, line))
    }
}

/// The names in some code. A dot separates them, as it does for the preprocessor.
pub fn words(code: &str) -> impl Iterator<Item = &str> {
    let all = code.split(|letter: char| !letter.is_alphanumeric() && letter != '_');
    all.filter(|word| word.starts_with(|letter: char| !letter.is_ascii_digit()))
}

/// The length of the labels that start a line. One may be a call of the preprocessor's, as `L(top):` is.
pub fn leading_labels(line: &str) -> usize {
    let mut end = 0;
    while let Some((label, _)) = line[end..].split_once(':') {
        let name = label.trim();
        if name.is_empty() || !name.chars().all(|letter| letter.is_alphanumeric() || "_.$()".contains(letter)) {
            break;
        }
        end += label.len() + 1;
    }
    end
}
