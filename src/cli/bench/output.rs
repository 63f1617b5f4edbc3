//! Prints each case as it ends, above a progress bar, and counts the states.

use std::ffi::OsString;
use std::io::{self, Write};

use indicatif::{ProgressBar, ProgressFinish, ProgressStyle};

use super::script::{Entry, Script};
use crate::bench::Summary;
use crate::cli::complain;
use crate::diagnostic::Diagnostic;
use crate::report::bench::{CaseReport, command_line};
use crate::report::printable;

pub struct Output {
    /// As it was called, so that a repro line works where the first command did.
    program: OsString,
    json: bool,
    /// On standard error, if that is a terminal. A file counts as one case until it is opened.
    bar: ProgressBar,
    files: usize,
    pub summary: Summary,
    pub failed: bool,
}

impl Output {
    pub fn new(program: OsString, script: &Script) -> Self {
        let style = ProgressStyle::with_template("[{bar:24}] {pos}/{len} {wide_msg}");
        let style = style.unwrap_or_else(|_| ProgressStyle::default_bar()).progress_chars("=> ");
        let files = script.entries.len();
        let bar = ProgressBar::new(files as u64).with_style(style).with_finish(ProgressFinish::AndClear);
        Self { program, json: script.json, bar, files, summary: Summary::default(), failed: false }
    }

    pub fn begin_file(&self, index: usize, entry: &Entry) {
        self.bar.set_length((self.summary.cases() + self.files - index) as u64);
        self.begin(&entry.path.to_string_lossy());
    }

    /// The file that was begun has this many cases.
    pub fn expect(&self, cases: usize) {
        self.bar.inc_length(cases.saturating_sub(1) as u64);
    }

    pub fn begin(&self, name: &str) {
        self.bar.set_message(printable(name).into_owned());
        self.bar.force_draw();
    }

    pub fn complain(&self, diagnostic: &Diagnostic) {
        self.bar.suspend(|| complain(diagnostic));
    }

    /// Numbers the case, and gives it the command that runs the `nth` of its entry's cases.
    pub fn report(&mut self, mut case: CaseReport, entry: &Entry, nth: Option<usize>) -> anyhow::Result<()> {
        let command = [vec![self.program.clone(), "bench".into()], entry.settings.words(&entry.path, nth)].concat();
        case.number = self.summary.cases();
        case.repro = command_line(&command);
        let state = case.verdict.state();
        self.summary.count(state);
        self.failed |= state.is_failure(entry.settings.allows_unimplemented());
        let text = if self.json { case.json()? } else { case.to_string() };
        self.bar.inc(1);
        Ok(self.bar.suspend(|| io::stdout().write_all(text.as_bytes()))?)
    }

    /// `errors` are those of the run as a whole, and fail it.
    pub fn summarise(&mut self, errors: &[Diagnostic]) -> io::Result<()> {
        self.bar.finish_and_clear();
        for error in errors {
            complain(error);
            self.failed = true;
        }
        // Standard output has nothing but cases for a program that reads JSON.
        let out: &mut dyn Write = if self.json { &mut io::stderr() } else { &mut io::stdout() };
        writeln!(out, "{}", self.summary)
    }
}
