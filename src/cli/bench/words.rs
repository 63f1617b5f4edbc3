//! The words of a command line or a batch file, parsed one option at a time, because their order matters.

use std::ffi::OsString;
use std::path::PathBuf;

use clap::{CommandFactory, FromArgMatches, Parser};

use super::BenchArgs;
use super::settings::looks_like_option;
use crate::cli::{ModelArgs, misplaced_option};
use crate::diagnostic::Diagnostic;
use crate::units::Line;

#[derive(Parser)]
#[command(no_binary_name = true, disable_help_flag = true)]
pub struct Options {
    #[command(flatten)]
    pub bench: BenchArgs,
    #[command(flatten)]
    pub model: ModelArgs,
}

/// With its line, if it is in a file.
pub type Word = (Option<Line>, OsString);

/// A file, or an option with its value.
#[derive(Clone)]
pub struct Argument {
    pub line: Option<Line>,
    pub words: Vec<OsString>,
}

impl Argument {
    pub fn file(&self) -> Option<PathBuf> {
        self.words.first().filter(|word| !looks_like_option(word)).map(PathBuf::from)
    }

    pub fn is(&self, option: &str) -> bool {
        self.words.first().is_some_and(|word| word.to_string_lossy().split('=').next() == Some(option))
    }
}

/// As in a shell, a comment starts at a word's start.
pub fn words_of(text: &str) -> impl Iterator<Item = Word> {
    text.lines().enumerate().flat_map(|(index, line)| {
        let words = line.split_whitespace().take_while(|word| !word.starts_with('#'));
        words.map(move |word| (Some(Line::from_index(index)), word.into()))
    })
}

pub struct Grammar(clap::Command);

impl Grammar {
    pub fn new() -> Self {
        let mut command = Options::command();
        command.build();
        Self(command)
    }

    /// Compiler flags run from `--` to the end of their line, and are moved to its start.
    pub fn arguments(&self, words: impl Iterator<Item = Word>) -> Vec<Argument> {
        let (mut words, mut arguments) = (words.peekable(), Vec::<Argument>::new());
        while let Some((line, first)) = words.next() {
            let (mut place, mut argument) = (arguments.len(), Argument { line, words: vec![first] });
            if argument.is("--") {
                argument.words.extend(std::iter::from_fn(|| words.next_if(|next| next.0 == line)).map(|next| next.1));
                let before = |other: &Argument| other.line != line || other.is("--reset");
                place = arguments.iter().rposition(before).map_or(0, |index| index + 1);
            } else if self.takes_next_word(&argument.words[0].to_string_lossy()) {
                argument.words.extend(words.next().map(|next| next.1));
            }
            arguments.insert(place, argument);
        }
        arguments
    }

    fn takes_next_word(&self, word: &str) -> bool {
        let Some(name) = word.strip_prefix("--") else { return false };
        let option = self.0.get_arguments().find(|option| option.get_long() == Some(name));
        option.and_then(clap::Arg::get_num_args).is_some_and(|count| count.min_values() > 0)
    }

    pub fn parse(&mut self, argument: &Argument) -> Result<Options, Diagnostic> {
        if argument.is("--")
            && let Some(message) = misplaced_option(argument.words.iter().map(|word| word.to_string_lossy().into()))
        {
            return Err(Diagnostic::error(message));
        }
        let matches = self.0.try_get_matches_from_mut(&argument.words);
        matches.and_then(|matches| Options::from_arg_matches(&matches)).map_err(|error| {
            let text = error.to_string();
            let cause = text.lines().next().unwrap_or_default().trim_start_matches("error: ");
            let similar = error.get(clap::error::ContextKind::SuggestedArg).map(|it| format!("; did you mean {it}?"));
            Diagnostic::error(format!("{cause}{}", similar.unwrap_or_default()))
        })
    }
}
