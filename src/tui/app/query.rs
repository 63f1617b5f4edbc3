//! A pattern that is typed on the query line, and the instructions that it matches.

use crate::advice::{Hit, Pattern, parse_pattern, query};
use crate::tui::worker::Snapshot;

pub struct Query {
    pub text: String,
    /// The last one that could be read, so that marks do not flicker while a word is half typed.
    pattern: Option<Pattern>,
    pub hits: Vec<Hit>,
    /// What is wrong with `text`, in words for the footer.
    pub error: Option<String>,
}

impl Query {
    /// If `text` cannot be read, the pattern of the `earlier` query stays in force.
    pub fn new(text: String, earlier: Option<Self>) -> Self {
        let mut parsed = parse_pattern(&text);
        // A word that is no pattern is taken for a part of a mnemonic.
        if parsed.is_err() && text.trim().chars().all(|letter| letter.is_alphanumeric() || letter == '.') {
            parsed = parse_pattern(&format!("name_contains({text})"));
        }
        match parsed {
            Ok(parsed) => Self { text, pattern: Some(parsed.pattern), hits: Vec::new(), error: None },
            Err(error) => {
                let pattern = earlier.and_then(|earlier| earlier.pattern);
                Self { text, pattern, hits: Vec::new(), error: Some(error.message) }
            }
        }
    }

    pub fn run(&mut self, shown: &Snapshot) {
        self.hits.clear();
        let Some(pattern) = &self.pattern else { return };
        match query(pattern, &shown.model, shown.source.get(), &shown.prediction.analysis) {
            Ok(hits) => self.hits = hits,
            Err(error) => self.error = Some(error.to_string()),
        }
    }

    pub fn summary(&self) -> String {
        match (&self.error, self.hits.len()) {
            (Some(error), _) => error.clone(),
            (None, 1) => "1 match".into(),
            (None, count) => format!("{count} matches"),
        }
    }

    /// What to show beside an instruction that matched, or that holds a binding.
    pub fn label(&self, index: usize) -> Option<String> {
        let bindings = self.hits.iter().flat_map(|hit| &hit.bindings).filter(|(_, at, _)| *at == index);
        let mut names: Vec<String> = bindings.map(|(name, ..)| format!("@{name}")).collect();
        names.sort_unstable();
        names.dedup();
        if self.hits.iter().any(|hit| hit.instruction == index) {
            names.push("match".into());
        }
        (!names.is_empty()).then(|| names.join(" "))
    }
}
