//! Fuzzy search over the forms of a model.
//!
//! Only names are matched. A name's entries are read when it is first among the hits, so a search reads few of them.

use std::cmp::Reverse;
use std::sync::OnceLock;

use fuzzy_matcher::FuzzyMatcher;
use fuzzy_matcher::skim::SkimMatcherV2;

use crate::isa::Flow;
use crate::isa::{Instruction, KnownForms, Reader};
use crate::model::{FormSummary, Model};
use crate::units::Name;

pub struct FormIndex {
    pub model: Model,
    /// In order, and listed when they are first needed.
    mnemonics: OnceLock<Vec<Mnemonic>>,
}

struct Mnemonic {
    name: Name,
    forms: OnceLock<Vec<FormSummary>>,
}

/// What was typed: a mnemonic, then words that must each be part of an operand of its own.
struct Query<'a> {
    words: Vec<&'a str>,
    loads: bool,
    stores: bool,
}

impl<'a> Query<'a> {
    fn new(text: &'a str) -> Self {
        let mut words: Vec<&str> = words(text).collect();
        let (loads, stores) = (words.contains(&"load"), words.contains(&"store"));
        words.retain(|word| !matches!(*word, "load" | "store"));
        Self { words, loads, stores }
    }

    fn accepts(&self, form: &FormSummary, operands: &[&str]) -> bool {
        let example = &form.example;
        (!self.loads || example.loads()) && (!self.stores || example.stores()) && has_operands(form, operands)
    }

    /// Those of `forms` that have the operands. The order in which they were typed comes first, then its reverse,
    /// and in each the forms on registers.
    fn among(&self, forms: &[FormSummary]) -> Vec<FormSummary> {
        let operands = &self.words[1..];
        let reversed: Vec<&str> = operands.iter().rev().copied().collect();
        let mut hits: Vec<FormSummary> = forms.iter().filter(|form| self.accepts(form, operands)).cloned().collect();
        hits.sort_by_key(|form| {
            (
                !has_operands_in_order(form, operands),
                !has_operands_in_order(form, &reversed),
                !form.example.memory.is_empty(),
            )
        });
        hits
    }
}

impl FormIndex {
    pub fn new(model: &Model) -> Self {
        Self { model: model.clone(), mnemonics: OnceLock::new() }
    }

    fn mnemonics(&self) -> &[Mnemonic] {
        self.mnemonics.get_or_init(|| {
            let mut names: Vec<&str> = self.model.layers.iter().flat_map(|layer| layer.names()).collect();
            if !self.model.isa.knows_every_form() {
                names.extend(KnownForms::shared(self.model.isa).all.iter().map(|form| form.mnemonic.as_str()));
            }
            names.sort_unstable();
            names.dedup();
            names.into_iter().map(|name| Mnemonic { name: name.into(), forms: OnceLock::new() }).collect()
        })
    }

    fn forms<'a>(&self, mnemonic: &'a Mnemonic) -> &'a [FormSummary] {
        mnemonic.forms.get_or_init(|| self.model.forms_named(&mnemonic.name))
    }

    /// The best `limit` hits: those of [`Self::exact`], then of mnemonics that start with the first word, then of those
    /// that contain it, then of those that have its letters in order.
    pub fn search(&self, text: &str, limit: usize) -> Vec<FormSummary> {
        let mut hits = self.exact(text);
        let text = text.to_lowercase();
        let query = Query::new(&text);

        if let Some(&wanted) = query.words.first() {
            let matcher = SkimMatcherV2::default().respect_case();
            let mut ranked = Vec::new();
            for (index, Mnemonic { name, .. }) in self.mnemonics().iter().enumerate() {
                let (closeness, score) = match name.find(wanted) {
                    Some(position) => (position.min(1), Some(0)),
                    // An alias is no slip of the pen, so nothing that merely resembles it is meant.
                    None if !hits.is_empty() || !has_letters_in_order(name, wanted) => continue,
                    None => (2, matcher.fuzzy_match(name, wanted)),
                };
                ranked.extend(score.map(|score| (closeness, Reverse(score), name.len(), index)));
            }
            ranked.sort_unstable();
            let exact = hits.len();
            for (.., index) in ranked {
                if hits.len() >= limit {
                    break;
                }
                let mut more = query.among(self.forms(&self.mnemonics()[index]));
                more.retain(|form| hits[..exact].iter().all(|known| known.form != form.form));
                hits.append(&mut more);
            }
        }

        if hits.is_empty() {
            // The query may name only operands, or only a load or a store. It then means the plain ones.
            let is_wanted = |form: &&FormSummary| {
                query.accepts(form, &query.words) && (form.example.transfer || !query.loads && !query.stores)
            };
            let all = self.mnemonics().iter().flat_map(|mnemonic| self.forms(mnemonic));
            hits.extend(all.filter(is_wanted).take(limit).cloned());
        }
        hits.truncate(limit);
        hits
    }

    /// The form of the instruction that `text` spells out, or else those of its very mnemonic or of what that is an
    /// alias for.
    pub fn exact(&self, text: &str) -> Vec<FormSummary> {
        let text = text.to_lowercase();
        let query = Query::new(&text);
        let Some(&wanted) = query.words.first() else { return Vec::new() };
        if let Some(instruction) = self.read(&text) {
            return self.model.summary_of(&instruction, None).into_iter().collect();
        }
        let mut hits = query.among(&self.model.forms_named(wanted));
        for alias in self.model.isa.aliases(wanted) {
            let mut forms = self.model.forms_named(&alias.mnemonic);
            forms.retain(|form| (alias.fits)(&form.example.operands));
            hits.extend(query.among(&forms));
        }
        hits
    }

    /// `None` unless `text` is an instruction that names a real register or a local label. Any other word would pass for a symbol.
    fn read(&self, text: &str) -> Option<Instruction> {
        let isa = self.model.isa;
        let names = text.split(|c: char| !c.is_ascii_alphanumeric()).skip(1);
        let is_operand_word = |word: &str| ["r8", "mem", "imm", "gpr", "reg", "load", "store"].contains(&word);
        let has_label = words(text)
            .skip(1)
            .any(|word| word.starts_with('.') || starts_with_digit(word) && word.ends_with(['b', 'f']));
        let has_register = names.filter_map(|name| isa.register_named(name)).next().is_some();
        if words(text).any(is_operand_word) || !has_register && !has_label {
            return None;
        }
        let mut reader = Reader::new(isa);
        reader.choose_syntax_for(text);
        reader
            .instruction(text, &|_| None)
            .ok()?
            .filter(|instruction| !instruction.guessed && (has_register || instruction.flow != Flow::Next))
    }
}

fn words(text: &str) -> impl Iterator<Item = &str> {
    text.split([' ', ',', '\t']).filter(|word| !word.is_empty())
}

/// This spares the matcher most names.
fn has_letters_in_order(name: &str, wanted: &str) -> bool {
    let mut letters = name.chars();
    wanted.chars().all(|letter| letters.any(|own| own == letter))
}

fn is_part_of(word: &str, operand: &str) -> bool {
    let sized = |letter| operand.split('|').any(|shape| shape.strip_prefix(letter).is_some_and(starts_with_digit));
    operand.contains(word) || (word == "mem" && sized('m')) || (matches!(word, "gpr" | "reg") && sized('r'))
}

fn starts_with_digit(text: &str) -> bool {
    text.starts_with(|c: char| c.is_ascii_digit())
}

fn has_operands(form: &FormSummary, wanted: &[&str]) -> bool {
    wanted.iter().all(|word| {
        let needed = wanted.iter().filter(|other| *other == word).count();
        words(&form.form).skip(1).filter(|operand| is_part_of(word, operand)).nth(needed - 1).is_some()
    })
}

fn has_operands_in_order(form: &FormSummary, wanted: &[&str]) -> bool {
    let mut operands = words(&form.form).skip(1);
    wanted.iter().all(|word| operands.any(|operand| is_part_of(word, operand)))
}
