//! Undoes what web pages, word processors and old editors do to code.

use std::borrow::Cow;

/// `text` with a line feed for each carriage return that ends a line alone.
pub fn with_line_feeds(text: String) -> String {
    let mut returns = memchr::memchr_iter(b'\r', text.as_bytes());
    if returns.all(|at| text[at + 1..].starts_with('\n')) {
        return text;
    }
    text.split("\r\n").map(|piece| piece.replace('\r', "\n")).collect::<Vec<_>>().join("\r\n")
}

/// `text` with plain spaces, dashes and quotes. Strings are data, and stay as they are.
pub fn plain(text: &str) -> Cow<'_, str> {
    if text.is_ascii() {
        return text.into();
    }
    let mut result = String::with_capacity(text.len());
    let mut in_string = false;
    let mut escaped = false;
    for character in text.chars() {
        if character == '\n' {
            in_string = false;
        } else if character == '"' && !escaped {
            in_string = !in_string;
        }
        escaped = character == '\\' && !escaped;
        result.extend(if in_string { Some(character) } else { typed(character) });
    }
    result.into()
}

/// The same for the C preprocessor's output, in which GCC spells a dash `\U00002013`.
pub fn plain_preprocessed(output: &str) -> Cow<'_, str> {
    let mut pieces = output.split("\\U0000");
    let start = pieces.next().unwrap_or_default();
    if start.len() == output.len() {
        return plain(output);
    }
    let mut text = start.to_owned();
    for piece in pieces {
        let code = piece.get(..4).and_then(|digits| u32::from_str_radix(digits, 16).ok());
        match code.and_then(char::from_u32).filter(|character| !character.is_ascii()) {
            Some(character) => text += &format!("{character}{}", &piece[4..]),
            None => text += &format!("\\U0000{piece}"),
        }
    }
    plain(&text).into_owned().into()
}

/// What the author typed, or `None` for an invisible character.
fn typed(character: char) -> Option<char> {
    match character {
        _ if character.is_ascii() => Some(character),
        '\u{ad}' | '\u{200b}'..='\u{200f}' | '\u{202a}'..='\u{202e}' | '\u{2060}'..='\u{2069}' | '\u{feff}' => None,
        '\u{2010}'..='\u{2015}' | '\u{2212}' | '\u{fe63}' => Some('-'),
        '‘' | '’' => Some('\''),
        '“' | '”' | '„' => Some('"'),
        // The full-width forms of ASCII, which East Asian keyboards type.
        '\u{ff01}'..='\u{ff5e}' => char::from_u32(character as u32 - 0xfee0),
        _ if character.is_whitespace() => Some(' '),
        _ => Some(character),
    }
}

#[cfg(test)]
mod tests {
    #[test]
    fn code_is_restored_and_strings_are_kept() {
        for (saved, typed) in [
            ("a\rb\r\rc\r", "a\nb\n\nc\n"),
            ("a\r\nb\rc\r\n", "a\r\nb\nc\r\n"),
            ("mov\u{a0}–8(%r\u{200b}di)，−1 ‘a’", "mov -8(%rdi),-1 'a'"),
            (".ascii \"é\\\"–\" # –\n–", ".ascii \"é\\\"–\" # -\n-"),
        ] {
            assert_eq!(super::plain(&super::with_line_feeds(saved.into())), typed);
        }
    }
}
