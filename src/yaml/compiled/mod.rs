//! A bundled file in a form that needs no parsing.
//!
//! The models and the tables of CPUs are long lists, of which one run needs a few items. The build script parses each
//! file once ([`compile`]), and the program finds an item by a binary search and unpacks only that ([`Compiled`]).
//! The form is plain bytes without pointers, so the loader has nothing to relocate, and pages that are not read cost
//! nothing. It is a table of five sections. For
//!
//! ```text
//! isa: x86
//! instruction_forms:
//! - {name: [sub, add], latency: 1}
//! - {name: add, latency: 5}
//! ```
//!
//! with an index on `name`, they hold:
//!
//! | Section | Content |
//! |---|---|
//! | header | `{isa: x86}`, packed |
//! | items | a table of the two items, packed |
//! | spans | the first byte, the end and the line of each item in the text |
//! | words | a table of `add` and `sub`, sorted |
//! | listings | a table with the numbers of each word's items: 0 and 1 for `add`, 0 for `sub` |
//!
//! The build script includes this folder, so it uses nothing else of the crate but `split`.

// Only the build script and the tests write the form.
#[cfg_attr(not(test), allow(dead_code))]
pub mod compile;
mod layout;

use std::cmp::Ordering;
use std::fmt;

use serde_yaml::Value;

use self::layout::{Section, Table, numbers, unpack};
use super::split::Span;

#[derive(Clone, Copy)]
pub struct Compiled(Table);

impl Compiled {
    /// `bytes` must come from [`compile::compile`].
    pub const fn new(bytes: &'static [u8]) -> Self {
        Self(Table(bytes))
    }

    fn section(self, section: Section) -> &'static [u8] {
        self.0.row(section as usize)
    }

    fn table(self, section: Section) -> Table {
        Table(self.section(section))
    }

    /// The map of the file's top-level keys, without the list.
    pub fn header(self) -> Value {
        unpack(&mut self.section(Section::Header))
    }

    pub fn item_count(self) -> u32 {
        self.table(Section::Items).len() as u32
    }

    pub fn item(self, number: u32) -> Value {
        unpack(&mut self.table(Section::Items).row(number as usize))
    }

    /// Where each item stands in the text. A file that is nothing but a list has no spans.
    pub fn spans(self) -> impl Iterator<Item = Span> {
        let (numbers, _) = self.section(Section::Spans).as_chunks();
        numbers.as_chunks().0.iter().map(|span: &[_; 3]| {
            let [start, end, lines_before] = span.map(|number| u32::from_le_bytes(number) as usize);
            Span { bytes: start..end, lines_before }
        })
    }

    /// All the words of the index, sorted.
    pub fn words(self) -> impl Iterator<Item = &'static str> {
        let words = self.table(Section::Words);
        (0..words.len()).map(move |row| str::from_utf8(words.row(row)).unwrap_or_default())
    }

    /// The numbers of the items that have `word` under one of the indexed keys, in the order of the file.
    pub fn listing(self, word: &str) -> impl Iterator<Item = u32> + use<> {
        let words = self.table(Section::Words);
        let mut rows = 0..words.len();
        while !rows.is_empty() {
            let middle = rows.start.midpoint(rows.end);
            match words.row(middle).cmp(word.as_bytes()) {
                Ordering::Less => rows.start = middle + 1,
                Ordering::Greater => rows.end = middle,
                Ordering::Equal => return numbers(self.table(Section::Listings).row(middle)),
            }
        }
        numbers(&[])
    }
}

impl fmt::Debug for Compiled {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "Compiled({} items)", self.item_count())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_compiled_file_has_the_values_of_its_text() {
        let long = "x".repeat(300);
        let text =
            format!("a: [~, true, false, -1, 200, 0.5, 1.0, é, '', {long}]\nlist:\n- {{n: [z, b, z], 0: 1}}\n- n: b\n");
        let compiled = Compiled::new(compile::compile(&text, Some("list"), &["n"]).unwrap().leak());
        let whole = crate::yaml::parse(&text).unwrap();
        assert_eq!(compiled.header(), crate::yaml::map([("a", whole["a"].clone())]));
        assert_eq!(&[compiled.item(0), compiled.item(1)], crate::yaml::items(&whole["list"]));
        assert_eq!(compiled.words().collect::<Vec<_>>(), ["b", "z"]);
        let listings = ["a", "b", "c", "z"].map(|word| compiled.listing(word).collect::<Vec<_>>());
        assert_eq!(listings, [vec![], vec![0, 1], vec![], vec![0]]);
        let last = compiled.spans().last().unwrap();
        assert_eq!((&text[last.bytes], last.lines_before), ("- n: b\n", 3));
    }
}
