//! Colours YAML, and quoted lines of C, C++, Fortran or Rust, with syntect's grammars and the theme's roles.
//!
//! Grammars are slow to load, and each of their expressions is compiled when it is first needed. So a thread loads them
//! and warms up that of YAML, and text is plain until then. After that, YAML is parsed as it is drawn, since a line that
//! is being typed must not flicker. The other languages are never quite warm, so their lines go to the thread, and stay
//! plain until their turn. All parsed lines share one cache.

mod fortran;

use std::collections::VecDeque;
use std::ops::Range;
use std::path::Path;
use std::sync::mpsc::{self, Sender};
use std::sync::{Arc, Mutex, OnceLock};
use std::thread;

use ratatui::text::Line;
use syntect::easy::ScopeRangeIterator;
use syntect::parsing::{ParseState, Scope, ScopeStack, SyntaxSet};

use super::text::{coloured, expand_tabs};
use super::theme::{Role, Theme};
use crate::input::Language;

const YAML: &str = "yaml";
/// The expressions of YAML's grammar backtrack, so a longer line stays plain.
const LONGEST_YAML_LINE: usize = 4096;
/// Several times what a frame can show.
const REMEMBERED_LINES: usize = 1024;

// The first scope of a table that encloses a piece of text gives its role.
const YAML_SCOPES: &[(&str, Role)] = &[
    ("comment", Role::Comment),
    ("entity.name.tag", Role::YamlKey),
    ("constant", Role::Number),
    ("string", Role::String),
    ("punctuation", Role::Punctuation),
    ("variable", Role::Label),
];
const CODE_SCOPES: &[(&str, Role)] = &[
    ("comment", Role::Comment),
    ("string", Role::String),
    ("constant", Role::Number),
    ("keyword.operator", Role::Punctuation),
    ("keyword", Role::Directive),
    ("storage", Role::Directive),
    ("variable.function", Role::Label),
];

/// Where a grammar stands between two lines.
type State = (ParseState, ScopeStack);

/// All that the colours of a line depend on.
#[derive(Clone, PartialEq)]
struct SourceLine {
    text: String,
    extension: String,
    /// `None` at the start of a text.
    before: Option<State>,
}

#[derive(Clone, Default)]
struct Parsed {
    roles: Vec<(Range<usize>, Role)>,
    after: Option<State>,
}

struct Grammars {
    bundled: SyntaxSet,
    fortran: SyntaxSet,
}

impl Grammars {
    fn load() -> Self {
        let grammars = Self { bundled: SyntaxSet::load_defaults_newlines(), fortran: fortran::grammar() };
        let mut before = None;
        for text in ["- name: [a, 'b'] # c", "  d: {e: 1.5, f: [[1, \"g\"]]}", "  h: i", "- {j: k|l}"] {
            before = grammars.parse(&SourceLine { text: text.into(), extension: YAML.into(), before }).after;
        }
        grammars
    }

    fn parse(&self, line: &SourceLine) -> Parsed {
        let is_fortran = matches!(Language::of(Path::new(&format!("k.{}", line.extension))), Some(Language::Fortran));
        let (grammars, extension) =
            if is_fortran { (&self.fortran, fortran::EXTENSION) } else { (&self.bundled, line.extension.as_str()) };
        let start = || Some((ParseState::new(grammars.find_syntax_by_extension(extension)?), ScopeStack::new()));
        let Some((mut parser, mut stack)) = line.before.clone().or_else(start) else { return Parsed::default() };
        let table = if extension == YAML { YAML_SCOPES } else { CODE_SCOPES };
        let scopes: Vec<_> = table.iter().map(|&(name, role)| (Scope::new(name).unwrap_or_default(), role)).collect();

        let terminated = format!("{}\n", line.text);
        let changes = parser.parse_line(&terminated, grammars).unwrap_or_default();
        let mut roles = Vec::new();
        for (range, change) in ScopeRangeIterator::new(&changes, &terminated) {
            let _ = stack.apply(change);
            let is_open = |scope: Scope| stack.as_slice().iter().any(|open| scope.is_prefix_of(*open));
            if let Some(&(_, role)) = scopes.iter().find(|(scope, _)| is_open(*scope)) {
                roles.push((range.start..range.end.min(line.text.len()), role));
            }
        }
        Parsed { roles, after: Some((parser, stack)) }
    }
}

/// What the screen and the thread share.
#[derive(Default)]
struct Cache {
    grammars: OnceLock<Grammars>,
    /// The most recently used last. Parsing a screenful takes milliseconds, and a keystroke changes one line of it.
    lines: Mutex<VecDeque<(SourceLine, Parsed)>>,
}

impl Cache {
    /// What is known of `line`. If nothing is, that becomes what `make` gives.
    fn get(&self, line: SourceLine, make: impl FnOnce(&SourceLine) -> Parsed) -> Parsed {
        let Ok(mut lines) = self.lines.lock() else { return Parsed::default() };
        let known = lines.iter().rposition(|(known, _)| *known == line).and_then(|index| lines.remove(index));
        let parsed = known.map_or_else(|| make(&line), |(_, parsed)| parsed);
        lines.push_back((line, parsed.clone()));
        if lines.len() > REMEMBERED_LINES {
            lines.pop_front();
        }
        parsed
    }

    fn replace(&self, line: &SourceLine, parsed: Parsed) {
        if let Ok(mut lines) = self.lines.lock()
            && let Some((_, old)) = lines.iter_mut().rfind(|(known, _)| known == line)
        {
            *old = parsed;
        }
    }
}

/// The default one leaves all text plain.
#[derive(Default)]
pub struct Highlighter {
    cache: Arc<Cache>,
    /// Where lines of code go to be parsed.
    parser: Option<Sender<SourceLine>>,
}

impl Highlighter {
    /// Its thread calls `redraw` whenever there is more colour to show.
    pub fn start(redraw: impl Fn() + Send + 'static) -> Self {
        let (parser, inbox) = mpsc::channel();
        let highlighter = Self { cache: Arc::default(), parser: Some(parser) };
        let cache = highlighter.cache.clone();
        thread::spawn(move || {
            let grammars = cache.grammars.get_or_init(Grammars::load);
            redraw();
            for line in inbox {
                cache.replace(&line, grammars.parse(&line));
                redraw();
            }
        });
        highlighter
    }

    /// One line of the source `file`.
    pub fn code(&self, theme: &Theme, file: &str, text: &str) -> Line<'static> {
        let Some(parser) = &self.parser else { return coloured(theme, text, []) };
        // The C++ library's headers have no extension.
        let extension = Path::new(file).extension().map_or("cpp".into(), |extension| extension.to_string_lossy());
        let line = SourceLine { text: text.into(), extension: extension.into(), before: None };
        let parsed = self.cache.get(line, |line| {
            let _ = parser.send(line.clone());
            Parsed::default()
        });
        coloured(theme, text, parsed.roles)
    }

    /// Highlights lazily, line by line, so that a caller pays only for what it shows.
    pub fn yaml<'a>(&'a self, theme: &'a Theme, yaml: &'a str) -> impl Iterator<Item = Line<'static>> + 'a {
        let grammars = self.cache.grammars.get();
        let mut state = None;
        yaml.trim_end().lines().map(move |line| {
            let text = expand_tabs(line);
            let mut roles = Vec::new();
            if let Some(grammars) = grammars
                && text.len() <= LONGEST_YAML_LINE
            {
                let line = SourceLine { text: text.clone(), extension: YAML.into(), before: state.take() };
                let parsed = self.cache.get(line, |line| grammars.parse(line));
                state = parsed.after;
                roles = parsed.roles;
            }
            coloured(theme, &text, roles)
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn loaded() -> Highlighter {
        let highlighter = Highlighter::default();
        highlighter.cache.grammars.get_or_init(Grammars::load);
        highlighter
    }

    #[test]
    fn c_and_fortran_have_roles() {
        let grammars = Grammars::load();
        let roles = |extension: &str, text: &str| {
            grammars.parse(&SourceLine { text: text.into(), extension: extension.into(), before: None }).roles
        };
        let found = roles("c", "for (i = 0;;)");
        assert!(found.contains(&(0..3, Role::Directive)) && found.contains(&(9..10, Role::Number)), "{found:?}");
        let found = roles("F90", "DO i2 = 1, n ! if");
        let wanted = [(0..2, Role::Directive), (8..9, Role::Number), (13..17, Role::Comment)];
        assert!(wanted.iter().all(|role| found.contains(role)), "{found:?}");
    }

    #[test]
    fn a_line_of_code_is_plain_until_the_thread_has_parsed_it() {
        let (sender, redraws) = mpsc::channel();
        let highlighter = Highlighter::start(move || _ = sender.send(()));
        let theme = Theme::dark();
        let plain = highlighter.code(&theme, "k.c", "return 1;");
        assert_eq!(plain, coloured(&theme, "return 1;", []));
        // One is for the grammars, and one for the line.
        assert_eq!(redraws.iter().take(2).count(), 2);
        assert_ne!(highlighter.code(&theme, "k.c", "return 1;"), plain);
    }

    #[test]
    fn a_remembered_line_still_depends_on_those_above() {
        let highlighter = loaded();
        let theme = Theme::dark();
        let last = |yaml| highlighter.yaml(&theme, yaml).last().unwrap();
        let plain = last("a: b\nc: 1");
        let quoted = last("a: 'b\nc: 1");
        assert_ne!(plain, quoted);
        assert_eq!(plain, last("a: b\nc: 1"));
    }

    #[test]
    fn keys_and_numbers_get_their_roles() {
        let theme = Theme::dark();
        let line = loaded().yaml(&theme, "- {name: add, latency: 7}").next().unwrap();
        // The grammar may cut a word in pieces; wrapping joins those of one style.
        let line = crate::tui::text::wrap(&line, 80, 0).remove(0);
        let style = |text: &str| line.iter().find(|span| span.content == text).unwrap().style;
        assert_eq!(line.to_string(), "- {name: add, latency: 7}");
        assert_eq!([style("latency"), style("7")], [theme.style(Role::YamlKey), theme.style(Role::Number)]);
    }
}
