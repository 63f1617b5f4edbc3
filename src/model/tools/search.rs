//! Fuzzy search over the forms of a model.

use std::cmp::Reverse;
use std::ops::Range;

use fuzzy_matcher::FuzzyMatcher;
use fuzzy_matcher::skim::SkimMatcherV2;

use crate::model::{FormSummary, Model};

pub struct FormIndex {
    /// They are sorted by mnemonic, then as the model lists them.
    forms: Vec<FormSummary>,
    /// The forms of each distinct first word, which is all that is matched fuzzily.
    groups: Vec<Range<usize>>,
}

impl FormIndex {
    pub fn new(model: &Model) -> Self {
        let mut forms = model.forms();
        forms.sort_by(|a, b| first_word(a).cmp(first_word(b)));
        let lengths = forms.chunk_by(|a, b| first_word(a) == first_word(b)).map(<[_]>::len);
        let groups = lengths.scan(0, |end, length| Some(std::mem::replace(end, *end + length)..*end)).collect();
        Self { forms, groups }
    }

    /// The best `limit` hits. The first word is sought in mnemonics: exact ones come first, then those that start
    /// with it, then those that contain it. Each further word must be part of an operand of its own.
    pub fn search(&self, query: &str, limit: usize) -> Vec<&FormSummary> {
        let query = query.to_lowercase();
        let words: Vec<&str> = words(&query).collect();
        let Some((&wanted, operands)) = words.split_first() else { return self.forms.iter().take(limit).collect() };
        let matcher = SkimMatcherV2::default().respect_case();
        let rank = |group: &Range<usize>| {
            let mnemonic = first_word(&self.forms[group.start]);
            let (closeness, score) = match mnemonic.find(wanted) {
                Some(position) => (position.min(1), 0),
                None => (2, matcher.fuzzy_match(mnemonic, wanted)?),
            };
            Some((closeness, Reverse(score), mnemonic.len(), group.start, group.end))
        };
        let mut groups: Vec<_> = self.groups.iter().filter_map(rank).collect();
        groups.sort_unstable();

        let mut hits = Vec::new();
        for (.., start, end) in groups {
            let mut group: Vec<_> = self.forms[start..end].iter().filter(|form| has_operands(form, operands)).collect();
            group.sort_by_key(|form| !has_operands_in_order(form, operands));
            hits.append(&mut group);
            if hits.len() >= limit {
                break;
            }
        }
        if hits.is_empty() {
            // The query may name only operands, or the instruction after a prefix.
            hits.extend(self.forms.iter().filter(|form| has_operands(form, &words)).take(limit));
        }
        hits.truncate(limit);
        hits
    }
}

fn words(text: &str) -> impl Iterator<Item = &str> {
    text.split([' ', ',', '\t']).filter(|word| !word.is_empty())
}

fn first_word(form: &FormSummary) -> &str {
    form.form.split(' ').next().unwrap_or_default()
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
