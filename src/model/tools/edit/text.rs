//! Changes to YAML as text, which leave comments and layout alone.

use crate::yaml::FORMS_KEY;
use std::ops::Range;

/// What `old` has in place of what `new` has, between their common start and end.
pub fn changed_range(old: &str, new: &str) -> (Range<usize>, Range<usize>) {
    const BLOCK: usize = 1024;
    let (a, b) = (old.as_bytes(), new.as_bytes());
    let mut start = a.chunks_exact(BLOCK).zip(b.chunks_exact(BLOCK)).take_while(|(a, b)| a == b).count() * BLOCK;
    start += a[start..].iter().zip(&b[start..]).take_while(|(a, b)| a == b).count();
    let start = old.floor_char_boundary(start);
    let (a, b) = (&a[start..], &b[start..]);
    let blocks = a.rchunks_exact(BLOCK).zip(b.rchunks_exact(BLOCK)).take_while(|(a, b)| a == b).count() * BLOCK;
    let rest = a.iter().rev().skip(blocks).zip(b.iter().rev().skip(blocks)).take_while(|(a, b)| a == b).count();
    let end = old.ceil_char_boundary(old.len() - blocks - rest);
    (start..end, start..end + new.len() - old.len())
}

/// The line ending that `text` uses.
pub fn newline(text: &str) -> &'static str {
    if text.find('\n').is_some_and(|at| text[..at].ends_with('\r')) { "\r\n" } else { "\n" }
}

/// `text` with spaces for its comments and letters for what it quotes, so that all punctuation left is structure.
fn skeleton(text: &str) -> Vec<u8> {
    let mut bytes = text.as_bytes().to_vec();
    let (mut closer, mut previous, mut escaped) = (None, b' ', false);
    for byte in &mut bytes {
        let this = *byte;
        match closer {
            Some(b'\n') if this == b'\n' => closer = None,
            Some(b'\n') => *byte = b' ',
            Some(quote) => {
                closer = closer.filter(|_| escaped || this != quote);
                (escaped, *byte) = (!escaped && quote == b'"' && this == b'\\', b'x');
            }
            None if this == b'#' && previous.is_ascii_whitespace() => (closer, *byte) = (Some(b'\n'), b' '),
            None if matches!(this, b'"' | b'\'') && !previous.is_ascii_alphanumeric() => closer = Some(this),
            None => {}
        }
        previous = this;
    }
    bytes
}

/// The outermost map of a text, which may be an item of a list.
struct Map {
    /// Where each key starts, and its value.
    pairs: Vec<(usize, Range<usize>)>,
    /// The column of the keys; `None` for a map in braces.
    column: Option<usize>,
}

impl Map {
    fn scan(text: &str) -> Self {
        let bytes = skeleton(text);
        let skip = |from: usize, set: &[u8]| from + bytes[from..].iter().take_while(|it| set.contains(it)).count();
        let mut first = skip(0, b" \t\r\n-");
        if bytes.get(first) == Some(&b'&') {
            first = skip(first + bytes[first..].iter().take_while(|it| !it.is_ascii_whitespace()).count(), b" \r\n");
        }
        let column_of = |at: usize| bytes[..at].iter().rev().take_while(|&&byte| byte != b'\n').count();
        let column = (bytes.get(first) != Some(&b'{')).then(|| column_of(first));
        let first = first + usize::from(column.is_none());
        let (mut items, mut start, mut depth, mut end) = (Vec::new(), first, 0, bytes.len());
        for (at, &byte) in bytes.iter().enumerate().skip(first) {
            let starts_key = || {
                let next = skip(at + 1, b" ");
                Some(next - at - 1) == column && bytes.get(next).is_some_and(|it| !b"-\r\n".contains(it))
            };
            match byte {
                b'[' | b'{' => depth += 1,
                b'}' if depth == 0 && column.is_none() => {
                    end = at;
                    break;
                }
                b']' | b'}' => depth -= 1,
                b',' if depth == 0 && column.is_none() => items.push(std::mem::replace(&mut start, at + 1)..at),
                b'\n' if depth == 0 && starts_key() => items.push(std::mem::replace(&mut start, at + 1)..at),
                _ => {}
            }
        }
        items.push(start..end);
        let pair = |item: Range<usize>| {
            let colon = item.start + bytes[item.clone()].iter().position(|&byte| byte == b':')?;
            let end = item.start + bytes[item.clone()].trim_ascii_end().len();
            Some((skip(item.start, b" \t\r\n"), colon + 1..end))
        };
        Self { pairs: items.into_iter().filter_map(pair).collect(), column }
    }

    /// From after the colon to the end of the value.
    fn value(&self, text: &str, key: &str) -> Option<Range<usize>> {
        let is_key = |(start, value): &&(usize, Range<usize>)| {
            text[*start..value.start - 1].trim_matches([' ', '"', '\'']) == key
        };
        self.pairs.iter().find(is_key).map(|(_, value)| value.clone())
    }
}

/// Where the value of `key` stands in the map `text`.
pub fn value_range(text: &str, key: &str) -> Option<Range<usize>> {
    let value = Map::scan(text).value(text, key)?;
    Some(value.end - text[value.clone()].trim_start_matches([' ', '\t']).len()..value.end)
}

pub fn key_position(text: &str, key: &str) -> Option<usize> {
    value_range(text, key).map(|value| value.start)
}

fn line_end(text: &str, at: usize) -> usize {
    text[at..].find(['\r', '\n']).map_or(text.len(), |length| at + length)
}

/// The map `text` with `key` set to `value`.
pub fn with_key(text: &str, key: &str, value: &str, newline: &str) -> String {
    let map = Map::scan(text);
    let last = map.pairs.last().map_or(text.len(), |(_, value)| value.end);
    let (range, new) = match (value_range(text, key), map.column) {
        (Some(old), _) if text[..old.start].ends_with(':') => (old, format!(" {value}")),
        (Some(old), _) => (old, value.to_owned()),
        (None, None) => (last..last, format!(", {key}: {value}")),
        (None, Some(column)) => {
            let at = line_end(text, last);
            (at..at, format!("{newline}{:column$}{key}: {value}", ""))
        }
    };
    [&text[..range.start], &new, &text[range.end..]].concat()
}

/// The model `text` with one more entry, of these `key: value` pairs. `last` is the last entry of its block list.
pub fn with_entry(text: &str, last: Option<Range<usize>>, pairs: &[String]) -> String {
    let newline = newline(text);
    let block = |indent: &str| format!("{newline}{indent}- {}", pairs.join(&format!("{newline}{indent}  ")));
    let insert = |at: usize, new: String| [&text[..at], &new, &text[at..]].concat();
    if let Some(last) = last {
        let entry = &text[last.clone()];
        let end = line_end(text, last.start + skeleton(entry).trim_ascii_end().len());
        return insert(end, block(&entry[..entry.len() - entry.trim_start_matches(' ').len()]));
    }
    let flow = format!("{{{}}}", pairs.join(", "));
    let map = Map::scan(text);
    let Some(list) = value_range(text, FORMS_KEY) else {
        if map.column.is_none() {
            return with_key(text, FORMS_KEY, &format!("[{flow}]"), newline);
        }
        let last = map.pairs.last().map_or(text.len(), |(_, value)| value.end);
        return insert(line_end(text, last), format!("{newline}{FORMS_KEY}:{}", block("")));
    };
    let inside = skeleton(&text[list.clone()]);
    match inside.iter().position(|&byte| byte == b'[') {
        Some(open) if inside.contains(&b'{') => insert(list.start + open + 1, format!("{flow}, ")),
        _ if list.is_empty() && map.column.is_some() => insert(line_end(text, list.end), block("")),
        _ => with_key(text, FORMS_KEY, &format!("[{flow}]"), newline),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn setting_a_key_touches_only_its_value() {
        let cases = [
            ("- name: a\n  latency: 1.0  # why: 2\n  uops: 1\n", "- name: a\n  latency: 7  # why: 2\n  uops: 1\n"),
            (
                "- {name: 'a, latency: 1', x: {latency: 2}} # c",
                "- {name: 'a, latency: 1', x: {latency: 2}, latency: 7} # c",
            ),
            ("- {latency: 1 , name: a}", "- {latency: 7 , name: a}"),
            ("  - latency:\r\n    - 1\r\n    name: a\r\n", "  - latency: 7\r\n    name: a\r\n"),
            (
                "- name: a\r\n  x:\r\n  - latency: 1 # é\r\n",
                "- name: a\r\n  x:\r\n  - latency: 1 # é\r\n  latency: 7\r\n",
            ),
        ];
        for (before, after) in cases {
            assert_eq!(with_key(before, "latency", "7", newline(before)), after);
        }
    }

    #[test]
    fn an_entry_can_be_added_in_any_layout() {
        let cases = [
            ("extends: a # c", "extends: a # c\ninstruction_forms:\n- name: b\n  latency: 1"),
            ("instruction_forms: # c\nisa: x\n", "instruction_forms: # c\n- name: b\n  latency: 1\nisa: x\n"),
            ("instruction_forms: []\n", "instruction_forms: [{name: b, latency: 1}]\n"),
            ("instruction_forms: [{name: a}]\n", "instruction_forms: [{name: b, latency: 1}, {name: a}]\n"),
            ("{extends: a}", "{extends: a, instruction_forms: [{name: b, latency: 1}]}"),
        ];
        for (before, after) in cases {
            assert_eq!(with_entry(before, None, &["name: b".into(), "latency: 1".into()]), after);
        }
    }
}
