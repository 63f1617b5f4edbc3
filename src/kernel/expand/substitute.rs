//! Puts values in the place of a body's parameters.

use super::arguments::Values;
use crate::kernel::spans::is_symbol_char;

#[derive(Default)]
pub struct Bindings {
    pub values: Values,
    /// Apple's `$0` to `$9`, for a macro that declares no parameter.
    pub numbered: Option<Vec<String>>,
    /// The value of `\@`, which counts invocations. A `.rept` has none, and leaves that and `\()` to the bodies inside it.
    pub serial: Option<usize>,
    /// The value of `\+`, which counts the uses of this body.
    pub round: usize,
    /// Under `.altmacro`, a parameter needs no backslash.
    pub bare: bool,
}

impl Bindings {
    /// `text` with values for its parameters, or `None` if the result is longer than `most` bytes.
    pub fn apply(&self, mut text: &str, most: usize) -> Option<String> {
        let mut result = String::with_capacity(text.len());
        let starts = |c| c == '\\' || c == '$' && self.numbered.is_some() || self.bare && (c == '&' || is_name_char(c));
        while let Some(at) = text.find(starts) {
            result += &text[..at];
            text = self.replace_first(&text[at..], &mut result);
            if result.len() > most {
                return None;
            }
        }
        Some(result + text).filter(|result| result.len() <= most)
    }

    /// Adds the value of the parameter that `text` starts with to `result`, and returns the text after it.
    fn replace_first<'t>(&self, text: &'t str, result: &mut String) -> &'t str {
        let (value, length) = match (text.as_bytes(), self.serial, &self.numbered) {
            ([b'\\', b'@', ..], Some(serial), _) => (serial.to_string(), 2),
            ([b'\\', b'+', ..], ..) => (self.round.to_string(), 2),
            ([b'\\', b'(', b')', ..], Some(_), _) => (String::new(), 3),
            ([b'$', b'$', ..], _, Some(_)) => ("$".into(), 2),
            ([b'$', b'n', ..], _, Some(all)) => (all.len().to_string(), 2),
            ([b'$', digit @ b'0'..=b'9', ..], _, Some(all)) => {
                (all.get(usize::from(digit - b'0')).cloned().unwrap_or_default(), 2)
            }
            _ => return self.replace_name(text, result),
        };
        *result += &value;
        &text[length..]
    }

    fn replace_name<'t>(&self, text: &'t str, result: &mut String) -> &'t str {
        let sigil = usize::from(text.starts_with(['\\', '&', '$']));
        let end = text[sigil..].find(|c| !is_name_char(c)).map_or(text.len(), |length| sigil + length);
        let rest = &text[end..];
        match self.values.get(&text[sigil..end]) {
            Some(value) if !text.starts_with('$') || self.bare => {
                if text.starts_with('$') {
                    result.push('$');
                }
                *result += value;
                rest.strip_prefix('&').filter(|after| self.bare && !after.starts_with('&')).unwrap_or(rest)
            }
            // The parameter of an inner body keeps the `\()` that ends it.
            _ => {
                let end = end + if text.starts_with('\\') && rest.starts_with("\\()") { 3 } else { 0 };
                *result += &text[..end];
                &text[end..]
            }
        }
    }
}

fn is_name_char(c: char) -> bool {
    is_symbol_char(c) && c != '$'
}
