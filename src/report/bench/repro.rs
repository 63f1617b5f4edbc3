//! Words as a command that is safe both to print and to paste into a shell.

use std::ffi::{OsStr, OsString};

use crate::report::printable;

pub fn command_line(words: &[OsString]) -> String {
    words.iter().map(|word| quote(word)).collect::<Vec<_>>().join(" ")
}

/// What a terminal should not be sent is spelled in octal, for `printf` to put back.
fn quote(word: &OsStr) -> String {
    if let Some(text) = word.to_str()
        && printable(text) == text
        && let Ok(quoted) = shlex::try_quote(text)
    {
        return quoted.into();
    }
    let mut escaped = String::new();
    for &byte in word.as_encoded_bytes() {
        if byte.is_ascii_alphanumeric() || b"/._".contains(&byte) {
            escaped.push(char::from(byte));
        } else {
            escaped += &format!("\\{byte:03o}");
        }
    }
    format!("\"$(printf '{escaped}')\"")
}

#[cfg(test)]
mod tests {
    use std::os::unix::ffi::OsStringExt;
    use std::process::Command;

    use super::*;

    #[test]
    fn a_shell_gives_every_word_back() {
        let awkward: [&[u8]; 8] =
            [b"", b"a b", b"it's \"$HOME\"", b"`x`;*~!#", b"-\x1b[2J%s\\7", b"a\nb\tc", b"caf\xe9", "漢".as_bytes()];
        let words = awkward.map(|bytes| OsString::from_vec(bytes.into()));
        let line = command_line(&words);
        assert_eq!(printable(&line), line);
        let echoed = Command::new("sh").args(["-c", &format!("printf '%s|' {line}")]).output().unwrap().stdout;
        assert_eq!(echoed, [awkward.join(&b'|'), b"|".into()].concat());
    }
}
