//! The user's own editor.

use std::env;
use std::ffi::OsString;
use std::path::{Path, PathBuf};
use std::process::Command;

use crate::units::Line;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Place {
    pub path: PathBuf,
    pub line: Line,
}

/// How an editor is told the line.
#[derive(Clone, Copy)]
enum LineSyntax {
    /// `+12 FILE`, as vi, Emacs, nano and most others take it.
    Plus,
    /// `FILE:12`, after this option if there is one.
    Suffix(Option<&'static str>),
    /// This option, then `12 FILE`.
    Option(&'static str),
}

const EDITORS: [(&str, LineSyntax); 4] = [
    ("code code-insiders code-oss code-server codium vscodium cursor windsurf", LineSyntax::Suffix(Some("--goto"))),
    ("hx helix subl sublime_text zed zeditor atom pulsar lapce", LineSyntax::Suffix(None)),
    ("kate kwrite idea clion pycharm rustrover goland mousepad", LineSyntax::Option("--line")),
    ("mate rmate", LineSyntax::Option("-l")),
];

/// The editor's name may follow a wrapper such as `env`, and have a folder and an ending.
fn line_syntax(command: &str) -> LineSyntax {
    for word in shlex::split(command).unwrap_or_default() {
        let name = Path::new(&word).file_stem().unwrap_or_default().to_ascii_lowercase();
        if let Some(&(_, syntax)) = EDITORS.iter().find(|(names, _)| names.split(' ').any(|known| name == known)) {
            return syntax;
        }
    }
    LineSyntax::Plus
}

impl Place {
    /// As with git, the variable is a shell command. The file is an argument, which no shell reads.
    pub fn editor_command(&self) -> Command {
        let set = |name| env::var(name).ok().filter(|editor| !editor.trim().is_empty());
        let editor = set("VISUAL").or_else(|| set("EDITOR")).unwrap_or("vi".into());
        let mut command = Command::new("sh");
        command.args(["-c", &format!("{editor} \"$@\""), "sh"]).args(self.arguments_for(&editor));
        command
    }

    fn arguments_for(&self, editor: &str) -> Vec<OsString> {
        let mut file = Path::new(".").join(&self.path).into_os_string();
        match line_syntax(editor) {
            LineSyntax::Plus => vec![format!("+{}", self.line).into(), file],
            LineSyntax::Option(option) => vec![option.into(), self.line.to_string().into(), file],
            LineSyntax::Suffix(option) => {
                file.push(format!(":{}", self.line));
                option.map(OsString::from).into_iter().chain([file]).collect()
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_editor_gets_the_line_in_its_own_way() {
        let place = Place { path: "k.s".into(), line: Line(12) };
        for (editor, expected) in [
            ("vim", "+12 ./k.s"),
            ("emacsclient -t", "+12 ./k.s"),
            ("code --wait", "--goto ./k.s:12"),
            ("env A=1 '/opt/my tools/subl' -w", "./k.s:12"),
            ("hx", "./k.s:12"),
            ("/opt/clion/bin/clion.sh", "--line 12 ./k.s"),
        ] {
            assert_eq!(place.arguments_for(editor).join(" ".as_ref()), expected, "{editor}");
        }
    }
}
