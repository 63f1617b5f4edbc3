//! The query line, and writing an advised or generated kernel.

use std::path::{Path, PathBuf};

use super::editing::Outcome;
use super::{App, Choice, Prompt};
use crate::advice::{Advice, Hit, Pattern, parse_pattern, query};
use crate::generate::zip::{self, Variant};
use crate::input::{Content, Output};
use crate::isa::Isa;
use crate::report::advice::{advised_file, assumptions, not_a_drop_in};
use crate::tui::views::advice::VIEW;
use crate::tui::views::generator;

#[derive(Default)]
pub struct Query {
    pub text: String,
    /// The last one that could be read, so that marks do not flicker while a word is half typed.
    pattern: Option<Pattern>,
    pub hits: Vec<Hit>,
    pub error: Option<String>,
}

impl Query {
    pub fn summary(&self) -> String {
        self.error.clone().unwrap_or_else(|| {
            format!("{} {}", self.hits.len(), if self.hits.len() == 1 { "match" } else { "matches" })
        })
    }

    /// What to show beside an instruction that matched, or that holds a binding.
    pub fn label(&self, index: usize) -> Option<String> {
        let bindings = self.hits.iter().flat_map(|hit| &hit.bindings).filter(|(_, at, _)| *at == index);
        let mut names: Vec<String> = bindings.map(|(name, ..)| format!("@{name}")).collect();
        names.sort_unstable();
        names.dedup();
        names.extend(self.hits.iter().any(|hit| hit.instruction == index).then(|| "match".into()));
        (!names.is_empty()).then(|| names.join(" "))
    }
}

impl App {
    pub(super) fn set_query(&mut self, text: String) {
        let last = self.query.take().and_then(|query| query.pattern);
        if text.trim().is_empty() {
            return;
        }
        // A word that is no pattern is taken for a part of a mnemonic.
        let is_word = text.trim().chars().all(|letter| letter.is_alphanumeric() || letter == '.');
        let parsed = parse_pattern(&text).or_else(|error| match is_word {
            true => parse_pattern(&format!("name_contains({text})")),
            false => Err(error),
        });
        let (pattern, error) = match parsed {
            Ok(parsed) => (Some(parsed.pattern), None),
            Err(error) => (last, Some(error.message)),
        };
        self.query = Some(Query { text, pattern, hits: Vec::new(), error });
        self.run_query();
        let hits = || self.query.iter().flat_map(|query| &query.hits).map(|hit| hit.instruction);
        if let Some(first) = hits().next().filter(|_| !hits().any(|hit| Some(hit) == self.statement())) {
            self.apply(Choice::Statement(first));
        }
    }

    pub(super) fn run_query(&mut self) {
        let Some((asked, shown)) = self.query.as_mut().zip(self.snapshot.as_ref()) else { return };
        let run = |pattern| query(pattern, &shown.model, shown.source.get(), &shown.prediction.analysis);
        asked.hits = asked.pattern.as_ref().map_or(Ok(Vec::new()), run).unwrap_or_else(|error| {
            asked.error = Some(error.to_string());
            Vec::new()
        });
    }

    /// The rewrite on the open page of the Advice view.
    pub fn advice_in_view(&self) -> Option<&Advice> {
        self.rewrites().nth(self.view.as_ref().filter(|open| *open.view == VIEW && !open.outdated)?.page)
    }

    fn rewrites(&self) -> impl Iterator<Item = &Advice> {
        let advised = self.snapshot.as_ref().and_then(|shown| shown.advice_so_far());
        advised.into_iter().flat_map(|advised| &advised.advice).filter(|advice| advice.rewrite.is_some())
    }

    /// That on the open page, else the best drop-in, else the best, which is then refused with its reasons.
    fn advice_to_write(&self) -> Option<&Advice> {
        let best_drop_in = || self.rewrites().find(|advice| advice.is_drop_in());
        self.advice_in_view().or_else(best_drop_in).or_else(|| self.rewrites().next())
    }

    /// What the Generator view shows, if it is open.
    pub fn generated(&self) -> Option<(Isa, Variant)> {
        let shown =
            self.snapshot.as_ref().filter(|_| self.view.as_ref().is_some_and(|it| *it.view == generator::VIEW))?;
        Some((shown.model.isa, self.request.variant))
    }

    pub(super) fn offer_rewrite(&mut self) {
        if let Some(Ok(text)) = self.generated().map(|(isa, variant)| zip::assembly(isa, &[variant])) {
            return self.prompt(Prompt::Rewritten(text));
        }
        let chosen = self.snapshot.as_ref().zip(self.advice_to_write());
        match chosen.and_then(|(shown, advice)| advised_file(&shown.source.kernel, shown.source.get(), advice)) {
            Some(Ok(text)) => self.prompt(Prompt::Rewritten(text)),
            Some(Err(refusals)) => self.editor.message = Some(format!("This is {}.", not_a_drop_in(&refusals))),
            None => self.notice = Some("There is no rewrite to write."),
        }
    }

    pub(super) fn name_for_rewrite(&self) -> String {
        if let Some((_, variant)) = self.generated() {
            return format!("{}.s", variant.name());
        }
        let path = self.files[self.file()].watched.as_deref().unwrap_or(Path::new("kernel"));
        let rule = self.advice_to_write().map_or("advised", |advice| &advice.rule);
        format!("{}-{rule}.s", path.with_extension("").display())
    }

    pub(super) fn write_rewritten(&mut self, text: &str, path: &str) -> Outcome {
        let advice = self.advice_to_write().filter(|_| self.generated().is_none());
        let content = if advice.is_some() { Content::Rewrite } else { Content::Generated };
        let inputs: Vec<PathBuf> = self.files.iter().filter_map(|file| file.watched.clone()).collect();
        // A bare `-` would be standard output.
        let output = Output { path: &Path::new(".").join(path), content, force: false, inputs: &inputs };
        output.write(text.as_bytes()).map_err(|error| format!("Cannot write {path}: {}.", error.cause))?;

        let mut message = format!("Wrote {path}.");
        for assumption in advice.into_iter().flat_map(assumptions) {
            message += &format!(" It {assumption}.");
        }
        let best = self.rewrites().next().filter(|best| !best.is_drop_in());
        if let Some(best) = best.filter(|_| advice.is_some() && self.advice_in_view().is_none()) {
            message += &format!(" Better advice, {}, is not a drop-in.", best.rule);
        }
        self.editor.message = Some(message);
        Ok(None)
    }
}
