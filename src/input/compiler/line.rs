//! Finds the compiler and its arguments in a line from a build log.
//!
//! ```text
//! [3/9] cd build && LANG=C ccache gcc -O2 @more.rsp -c ../dot.c -o dot.o && mv dot.Tpo dot.Po
//! ```
//!
//! gives the directory `build`, the variable `LANG`, the program `gcc`, and the arguments from `-O2` to `dot.o`, with
//! the words of `more.rsp` in its place. No shell reads the line, and its other commands are not run.

use std::path::{Path, PathBuf};

use super::Language;
use crate::diagnostic::Diagnostic;
use crate::input::text::read_text;
use crate::kernel::file_name;

/// Programs that run the compiler named after them, and keep caches, objects or dependency files of their own.
const LAUNCHERS: [&str; 12] = [
    "ccache",
    "sccache",
    "buildcache",
    "distcc",
    "icecc",
    "depcomp",
    "env",
    "time",
    "libtool",
    "glibtool",
    "slibtool",
    "doltcompile",
];
/// What prompts, `set -x`, libtool and cargo print before a command.
const LABELS: [&str; 6] = ["$", "+", "libtool:", "compile:", "link:", "Running"];
const SEPARATORS: [&str; 4] = ["&&", "||", ";", "|"];
/// The extensions of the inputs that are not sources that we compile.
const INPUT_EXTENSIONS: [&str; 15] =
    ["s", "asm", "cu", "cppm", "o", "obj", "lo", "a", "la", "so", "dylib", "lib", "rlib", "ld", "lds"];
/// Response files may name one another in a cycle.
const MAX_RESPONSE_FILES: usize = 64;

#[derive(Clone, Debug, Default)]
pub struct BuildLine {
    /// Where the compiler runs; empty for the working directory.
    pub directory: PathBuf,
    pub environment: Vec<(String, String)>,
    /// One word or several, as in `zig cc`; none if the line has only flags.
    pub program: Vec<String>,
    pub arguments: Vec<String>,
}

impl BuildLine {
    /// From `--compiler` or a variable such as `CC`.
    pub fn from_text(text: &str) -> Result<Self, Diagnostic> {
        if Path::new(text).is_file() {
            return Ok(Self { program: vec![text.into()], ..Self::default() });
        }
        let words = split(text).ok_or_else(|| Diagnostic::error(format!("a quote is left open in `{text}`")))?;
        Ok(Self::from_words(&words))
    }

    /// From the words after `--`, where a whole line in quotes is one word.
    pub fn from_flags(flags: &[String]) -> Self {
        if let [line] = flags
            && let Some(words) = split(line)
            && words.iter().skip(1).any(|word| word.starts_with('-'))
        {
            return Self::from_words(&words);
        }
        Self::from_words(flags)
    }

    fn from_words(words: &[String]) -> Self {
        let mut line = Self::default();
        let commands = commands(words);
        let compiles = |command: &Vec<String>| {
            command.iter().any(|word| word.starts_with('-'))
                && command.iter().any(|word| Language::of(Path::new(word)).is_some())
        };
        let chosen = commands.iter().position(compiles).unwrap_or(commands.len().saturating_sub(1));
        for command in &commands[..chosen] {
            if let [.., cd, directory] = &command[..]
                && cd == "cd"
            {
                line.directory.push(directory);
            }
        }
        let words = line.take_prefixes(commands.get(chosen).map_or(&[], Vec::as_slice));
        let length = words.iter().take_while(|word| is_program_word(word)).count();
        line.program = words[..length].to_vec();
        line.arguments = words[length..].to_vec();
        line
    }

    /// Skips labels and launchers, notes the variables that are set, and returns the words from the compiler's name on.
    fn take_prefixes<'a>(&mut self, mut words: &'a [String]) -> &'a [String] {
        while let [first, rest @ ..] = words {
            let is_progress = first.starts_with('[') || first.ends_with(']');
            if LABELS.contains(&first.as_str()) || is_progress {
                words = rest;
            } else if let Some((name, value)) = assignment(first) {
                self.environment.push((name.into(), value.into()));
                words = rest;
            } else if file_name(first) == "cmake" && rest.first().is_some_and(|next| next == "-E") {
                words = &rest[1..];
            } else if file_name(first).ends_with("libtool") {
                words = after_libtool_options(rest);
            } else if rest.first().is_some_and(|next| runs_next(first, next)) {
                words = rest;
            } else {
                break;
            }
        }
        words
    }

    /// Appends `flags` to this line. If both name a program, this line's is used.
    pub fn followed_by(mut self, flags: Self) -> Self {
        if self.program.is_empty() {
            self.program = flags.program;
        }
        self.directory.extend(&flags.directory);
        self.environment.extend(flags.environment);
        self.arguments.extend(flags.arguments);
        self
    }

    /// The directories of `-I` and `-Wa,-I`.
    pub fn include_directories(&self) -> Vec<PathBuf> {
        let mut words = self.arguments.iter().flat_map(|flag| match flag.strip_prefix("-Wa,") {
            Some(list) => list.split(',').collect(),
            None => vec![flag.as_str()],
        });
        let mut directories = Vec::new();
        while let Some(word) = words.next() {
            let directory = if word == "-I" { words.next() } else { word.strip_prefix("-I") };
            if let Some(directory) = directory {
                directories.push(self.directory.join(directory));
            }
        }
        directories
    }

    /// Puts the words of each `@file` in its place, and adds the file to `read`.
    pub fn expand_response_files(&mut self, language: Language, read: &mut Vec<PathBuf>) -> Result<(), Diagnostic> {
        let mut at = 0;
        let mut files = 0;
        while at < self.arguments.len() {
            // Apple's linker flags take paths such as `@rpath/libm.dylib`.
            let is_value = at > 0 && super::flags::takes_value(&self.arguments[at - 1], language);
            let name = match self.arguments[at].strip_prefix('@') {
                Some(name) if !is_value => name,
                _ => {
                    at += 1;
                    continue;
                }
            };
            let path = self.directory.join(name);
            let fail = |cause: &str| Diagnostic::error(format!("the response file {}: {cause}", path.display()));
            files += 1;
            if files > MAX_RESPONSE_FILES {
                return Err(fail(&format!("there are more than the limit of {MAX_RESPONSE_FILES} such files")));
            }
            read.push(path.clone());
            let text = read_text(&path).map_err(|error| fail(&error.message))?.replace("\r\n", "\n");
            let words = match language {
                Language::Rust => text.lines().filter(|line| !line.is_empty()).map(String::from).collect(),
                _ => shlex::split(&text).ok_or_else(|| fail("a quote is left open"))?,
            };
            self.arguments.splice(at..=at, words);
        }
        Ok(())
    }
}

/// Whether a word that is no flag's value names a file to compile or to link.
pub fn is_input(word: &str) -> bool {
    let path = Path::new(word);
    let is_other = path.extension().is_some_and(|extension| INPUT_EXTENSIONS.iter().any(|known| extension == *known));
    !word.starts_with('-') && (Language::of(path).is_some() || is_other || file_name(word).contains(".so."))
}

/// Whether a word that is no flag's value names source code or assembly.
pub fn is_source(word: &str) -> bool {
    !word.starts_with('-') && (Language::of(Path::new(word)).is_some() || word.ends_with(".s"))
}

fn is_program_word(word: &str) -> bool {
    !word.starts_with(['-', '@']) && !is_input(word)
}

/// Splits `text` into words as a shell would, or gives `None` if a quote is left open. A command in backquotes is
/// dropped, unless it is the whole line, as Cargo prints it.
pub fn split(text: &str) -> Option<Vec<String>> {
    let text = text.trim();
    let from_cargo = text.trim_start_matches("Running").trim_start().strip_prefix('`');
    if let Some(line) = from_cargo.and_then(|line| line.strip_suffix('`')) {
        return shlex::split(line);
    }
    let outside_backquotes: String = text.split('`').step_by(2).collect();
    shlex::split(&outside_backquotes.replace("\\\r\n", " ").replace("\\\n", " "))
}

/// The simple commands of a line, without their redirections.
fn commands(words: &[String]) -> Vec<Vec<String>> {
    let mut commands = Vec::new();
    let mut command = Vec::new();
    let mut words = words.iter();
    while let Some(word) = words.next() {
        let after_descriptor = word.trim_start_matches(['1', '2', '&']);
        if SEPARATORS.contains(&word.as_str()) {
            commands.push(std::mem::take(&mut command));
        } else if after_descriptor.starts_with('>') {
            if after_descriptor.ends_with('>') {
                words.next();
            }
        } else if !word.starts_with('-')
            && let Some(last) = word.strip_suffix(';')
        {
            command.push(last.to_owned());
            commands.push(std::mem::take(&mut command));
        } else {
            command.push(word.clone());
        }
    }
    commands.push(command);
    commands.retain(|command| !command.is_empty());
    commands
}

fn assignment(word: &str) -> Option<(&str, &str)> {
    let is_name =
        |name: &str| !name.is_empty() && name.bytes().all(|byte| byte.is_ascii_alphanumeric() || byte == b'_');
    word.split_once('=').filter(|(name, _)| is_name(name))
}

/// Whether `first` is a launcher, or the shell that runs one.
fn runs_next(first: &str, next: &str) -> bool {
    let is_launcher = |word| LAUNCHERS.contains(&file_name(word));
    let is_shell = ["sh", "bash", "dash"].contains(&file_name(first));
    (is_launcher(first) && !next.starts_with('-')) || (is_shell && is_launcher(next))
}

fn after_libtool_options(mut words: &[String]) -> &[String] {
    loop {
        words = match words {
            [option, _, rest @ ..] if option == "--mode" || option == "--tag" => rest,
            [option, rest @ ..] if option.starts_with("--") || option == "compile" => rest,
            _ => return words,
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_compiler_is_found_in_each_tools_line() {
        for (text, directory, program, arguments) in [
            ("cmake -E env A=1 gcc -c k.c", "", "gcc", "-c k.c"),
            ("zig cc", "", "zig cc", ""),
            ("sh wrapper.sh -O2", "", "sh wrapper.sh", "-O2"),
            ("'/opt/my tools/cc' k.c", "", "/opt/my tools/cc", "k.c"),
            ("[ 50%] cd b && /usr/bin/ccache cc -c ../k.c", "b", "cc", "-c ../k.c"),
            ("libtool: compile:  gcc -c k.c -o k.o >/dev/null 2>&1", "", "gcc", "-c k.c -o k.o"),
            ("/bin/bash ../libtool  --tag=CC --mode compile ccache gcc -c k.c", "", "gcc", "-c k.c"),
            (
                "depbase=`echo k.o | sed 's|x||'`;\\\ngcc -c -o k.o k.c &&\\\nmv -f k.Tpo k.Po",
                "",
                "gcc",
                "-c -o k.o k.c",
            ),
            ("gcc -c `test -f 'k.c' || echo './'`k.c", "", "gcc", "-c k.c"),
            ("gcc -c -o k.o k.c   ; ./tools/objtool/objtool --orc k.o", "", "gcc", "-c -o k.o k.c"),
            ("   Running `CARGO_PKG_NAME=k rustc src/lib.rs --cfg 'a=\"b\"'`", "", "rustc", "src/lib.rs --cfg a=\"b\""),
        ] {
            let line = BuildLine::from_text(text).unwrap();
            let found = (line.directory.to_str().unwrap(), line.program.join(" "), line.arguments.join(" "));
            assert_eq!(found, (directory, program.into(), arguments.into()), "{text}");
        }
    }

    #[test]
    fn one_flag_with_a_space_is_not_taken_for_a_line() {
        assert_eq!(BuildLine::from_flags(&["-DT=long double".into()]).arguments, ["-DT=long double"]);
        assert_eq!(BuildLine::from_flags(&["-O3 -g".into()]).arguments, ["-O3", "-g"]);
    }
}
