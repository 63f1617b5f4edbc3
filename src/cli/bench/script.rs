//! Follows the command line and its batch files to a list of files, each with its settings. Nothing runs until all of
//! it has been read, so a slip in the last line costs no waiting.

use std::ffi::OsString;
use std::path::{Path, PathBuf};
use std::rc::Rc;

use super::demands::{Demand, Demands};
use super::settings::Settings;
use super::words::{Argument, Grammar, Options, words_of};
use crate::diagnostic::Diagnostic;
use crate::input::folder_of;
use crate::input::{BundledCpu, read_text};

const MOST_DEPTH: usize = 100;
/// Counted each time that they are read: a few small files that include each other twice multiply quickly.
const MOST_WORDS: usize = 1_000_000;
const MOST_BATCHES: usize = 10_000;

pub struct Entry {
    pub path: PathBuf,
    pub settings: Rc<Settings>,
}

#[derive(Default)]
pub struct Script {
    pub entries: Vec<Entry>,
    pub json: bool,
    pub demands: Demands,
    /// Set if a batch file's last options, other than demands, have no case after them.
    pub idle_option: Option<Diagnostic>,
}

impl Script {
    /// `words` are the program's, without its name. An error without a file is one of usage.
    pub fn read(words: impl Iterator<Item = OsString>) -> Result<Self, Diagnostic> {
        let mut reader = Reader::new();
        let mut arguments = reader.grammar.arguments(words.map(|word| (None, word)));
        let is_file = |argument: &Argument| argument.file().is_some();
        if let Some(subcommand) = arguments.iter().position(is_file) {
            arguments.remove(subcommand);
        }
        // `bench k.s --mode C` means what it does in every other subcommand.
        let is_batch = |argument: &Argument| argument.is("--batch");
        let last_case = arguments.iter().rposition(is_file).or_else(|| arguments.iter().rposition(is_batch));
        let trailing = arguments[last_case.unwrap_or(0)..].iter();
        for argument in trailing {
            if !is_file(argument) && !is_batch(argument) && !argument.is("--reset") {
                reader.follow(argument, &Rc::default())?;
            }
        }
        let start = reader.settings.clone();
        for argument in &arguments {
            reader.follow(argument, &start)?;
        }
        Ok(reader.script)
    }

    /// Whether any file has a limit to keep.
    pub fn is_gate(&self) -> bool {
        self.entries.iter().any(|entry| entry.settings.args.has_limit())
    }
}

struct Reader {
    grammar: Grammar,
    script: Script,
    settings: Rc<Settings>,
    /// No case has come since `--model`, which then wins over `--arch` as it does elsewhere.
    model_is_new: bool,
    /// The batch files being read, outermost first: as found, and without links.
    open: Vec<(PathBuf, PathBuf)>,
    /// The folders of all batch files so far, oldest first.
    folders: Vec<PathBuf>,
    words: usize,
    batches: usize,
}

impl Reader {
    fn new() -> Self {
        Self {
            grammar: Grammar::new(),
            script: Script::default(),
            settings: Rc::default(),
            model_is_new: false,
            open: Vec::new(),
            folders: Vec::new(),
            words: 0,
            batches: 0,
        }
    }

    /// `start` is what `--reset` goes back to.
    fn follow(&mut self, argument: &Argument, start: &Rc<Settings>) -> Result<(), Diagnostic> {
        if let Some(name) = argument.file() {
            return self.add(&name).map_err(|error| self.place(error, argument));
        }
        let Options { bench, model } = self.grammar.parse(argument).map_err(|error| self.place(error, argument))?;
        if let Some(name) = bench.batch.first() {
            return self.include(name, argument);
        }
        if bench.json {
            self.script.json = true;
        } else if bench.reset {
            self.settings = start.clone();
        } else {
            let model_file = model.model.map(|name| self.find_input(&name));
            let is_demand = self.note_demand(argument);
            let settings = Rc::make_mut(&mut self.settings);
            settings.update(bench.case);
            if model_file.is_some() {
                settings.model.file = model_file;
                self.model_is_new = true;
            } else if model.arch.is_some() {
                settings.model.arch = model.arch;
                if !self.model_is_new {
                    settings.model.file = None;
                }
            }
            if !self.open.is_empty() && !is_demand {
                let warning = Diagnostic::warning("no case follows this option, so it has no effect");
                self.script.idle_option = Some(self.place(warning, argument));
            }
        }
        Ok(())
    }

    /// Puts the option in force as a demand, if it is one.
    fn note_demand(&mut self, argument: &Argument) -> bool {
        let file = self.current_file();
        let in_force = &mut Rc::make_mut(&mut self.settings).demands;
        let slot = if argument.is("--max-cycles") {
            &mut in_force.max_cycles
        } else if argument.is("--max-cycles-per-element") {
            &mut in_force.max_cycles_per_element
        } else if argument.is("--tolerance") {
            &mut in_force.tolerance
        } else if argument.is("--match") {
            &mut in_force.pattern
        } else {
            return false;
        };
        *slot = Some(self.script.demands.add(Demand { file, line: argument.line, words: argument.words.clone() }));
        true
    }

    fn add(&mut self, name: &Path) -> Result<(), Diagnostic> {
        let model = &self.settings.model;
        let is_checked = self.script.entries.last().is_some_and(|last| last.settings.model == *model);
        if !is_checked
            && model.file.is_none()
            && let Some(arch) = &model.arch
        {
            BundledCpu::named(arch)?;
        }
        self.script.entries.push(Entry { path: self.find_input(name), settings: self.settings.clone() });
        self.model_is_new = false;
        self.script.idle_option = None;
        Ok(())
    }

    fn include(&mut self, name: &Path, argument: &Argument) -> Result<(), Diagnostic> {
        let refuse = |reader: &Self, message: String| {
            Err(reader.place(Diagnostic::error(message), argument).or_in_file(&name.to_string_lossy()))
        };
        let Some(path) = self.find(name) else {
            return refuse(self, format!("cannot find the batch file {}", name.display()));
        };
        let real = path.canonicalize().unwrap_or_else(|_| path.clone());
        if let Some(first) = self.open.iter().position(|(_, open)| *open == real) {
            let chain = self.open[first..].iter().map(|(open, _)| open).chain([&path]);
            let chain: Vec<_> = chain.map(|path| path.to_string_lossy()).collect();
            return refuse(self, format!("the batch files form a cycle: {}", chain.join(" -> ")));
        }
        let text = read_text(&path)?;
        if text.contains('\0') {
            return refuse(self, format!("{} is no text file", path.display()));
        }
        self.words += words_of(&text).take(MOST_WORDS + 1).count();
        self.batches += 1;
        let limits = [
            (self.open.len() + 1, MOST_DEPTH, "levels"),
            (self.words, MOST_WORDS, "words"),
            (self.batches, MOST_BATCHES, "inclusions"),
        ];
        if let Some((_, limit, what)) = limits.into_iter().find(|(count, limit, _)| count > limit) {
            return refuse(self, format!("the batch files pass the limit of {limit} {what}"));
        }
        if !self.folders.iter().any(|folder| folder == folder_of(&path)) {
            self.folders.push(folder_of(&path).into());
        }
        self.open.push((path, real));
        let start = self.settings.clone();
        for argument in self.grammar.arguments(words_of(&text)) {
            self.follow(&argument, &start)?;
        }
        self.open.pop();
        Ok(())
    }

    /// Looks beside the including file, then beside earlier batch files, then in the working directory.
    fn find(&self, name: &Path) -> Option<PathBuf> {
        if name == Path::new("-") {
            return Some(name.into());
        }
        let own = self.open.last().map_or(Path::new(""), |(path, _)| folder_of(path));
        let folders = [own].into_iter().chain(self.folders.iter().map(PathBuf::as_path)).chain([Path::new("")]);
        folders.map(|folder| folder.join(name)).find(|path| path.exists() && !path.is_dir())
    }

    /// A kernel or a model. One that is missing fails its own cases only.
    fn find_input(&self, name: &Path) -> PathBuf {
        match self.open.last() {
            Some((batch, _)) => self.find(name).unwrap_or_else(|| folder_of(batch).join(name)),
            None => name.into(),
        }
    }

    fn place(&self, diagnostic: Diagnostic, argument: &Argument) -> Diagnostic {
        Diagnostic { file: self.current_file(), line: argument.line, ..diagnostic }
    }

    /// The batch file being read; `None` on the command line.
    fn current_file(&self) -> Option<String> {
        self.open.last().map(|(path, _)| path.to_string_lossy().into_owned())
    }
}
