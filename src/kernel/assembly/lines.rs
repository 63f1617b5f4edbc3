//! The lines that an assembler sees, where those are not the lines of the file.

use std::borrow::Cow;

use crate::isa::Assembler;
use crate::kernel::item::first_word;

/// Each line with its index. One that is continued takes in those that continue it, and MASM's `COMMENT` blocks are
/// left out.
pub fn logical_lines(text: &str, assembler: Assembler) -> impl Iterator<Item = (usize, Cow<'_, str>)> {
    let mut lines = text.lines().enumerate();
    std::iter::from_fn(move || {
        let (index, mut last) = lines.next()?;
        if assembler == Assembler::Masm
            && let Some((delimiter, rest)) = comment_block(last)
        {
            if !rest.contains(delimiter) {
                lines.find(|(_, line)| line.contains(delimiter));
            }
            return Some((index, "".into()));
        }
        let mut joined = String::new();
        while let Some(start) = continued(last, assembler) {
            joined += start;
            last = lines.next().map_or("", |(_, line)| line);
        }
        Some((index, if joined.is_empty() { last.into() } else { (joined + last).into() }))
    })
}

/// The part of `line` to which the next is joined, if it is.
fn continued(line: &str, assembler: Assembler) -> Option<&str> {
    match assembler {
        // NASM joins lines before it looks for comments.
        Assembler::Nasm => line.strip_suffix('\\'),
        Assembler::Masm if !line.contains(['"', '\'']) => {
            let code = line.split(';').next()?.trim_end();
            if code.ends_with(',') { Some(code) } else { code.strip_suffix('\\') }
        }
        _ => None,
    }
}

/// For `COMMENT ! text`, the character that ends the block, and the text.
fn comment_block(line: &str) -> Option<(char, &str)> {
    let (word, rest) = first_word(line.trim_start());
    let delimiter = rest.chars().next()?;
    word.eq_ignore_ascii_case("comment").then(|| (delimiter, &rest[delimiter.len_utf8()..]))
}
