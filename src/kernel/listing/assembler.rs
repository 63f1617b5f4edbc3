//! The listing of GNU as (`-al`) repeats its source after a line number, an address and bytes:
//!
//! ```text
//!   42 0019 69C09301      imull $16777619, %eax, %eax
//!   42      0001
//! ```
//!
//! So it is read as that source, with its labels, macros and syntax.

use crate::kernel::item::first_word;

/// The least room that a line number, an address and bytes take.
const COLUMNS: usize = 14;
/// By default, as cuts lines of source at this length.
const CUT_AT: usize = 99;

/// The source in a row, and whether it has bytes.
fn split(line: &str) -> Option<(&str, bool)> {
    let (columns, source) = line.split_once('\t').unwrap_or((line, ""));
    let (number, code) = columns.trim_start().split_once(' ')?;
    let is_code = code.bytes().all(|byte| byte.is_ascii_hexdigit() || b" ?".contains(&byte));
    (number.parse::<u32>().is_ok() && is_code).then_some((source, !code.trim().is_empty()))
}

fn is_page_heading(line: &str) -> bool {
    let line = line.trim_start_matches('\x0c');
    ["GAS LISTING ", "AARCH64 GAS ", "ARM GAS "].iter().any(|start| line.starts_with(start))
}

/// `   6:dot.c **** sum += a[i];` quotes what was compiled, and `****  Warning:…` is a message.
fn is_remark(line: &str) -> bool {
    line.split_once("****").is_some_and(|(before, _)| !before.contains('\t'))
}

/// The source that `text` lists, line for line; `None` if it is no such listing.
pub fn source(text: &str) -> Option<String> {
    let first = text.lines().find(|line| !line.trim().is_empty())?;
    let has_columns = first.find('\t').is_some_and(|tab| tab >= COLUMNS && first.as_bytes()[4] == b' ');
    let starts_with_row = has_columns && first.as_bytes()[3].is_ascii_digit() && split(first).is_some();
    if !is_page_heading(first) && !starts_with_row {
        return None;
    }
    let mut result = String::with_capacity(text.len());
    let mut in_symbols = false;
    for line in text.lines() {
        in_symbols |= line.ends_with("DEFINED SYMBOLS");
        if !in_symbols && !is_page_heading(line) && !is_remark(line) {
            result += split(line).map_or(line, |(source, has_bytes)| statement(source, has_bytes));
        }
        result.push('\n');
    }
    Some(result)
}

fn statement(source: &str, has_bytes: bool) -> &str {
    let (first, _) = first_word(source.trim_start());
    let has_comment = source.contains("# ") || source.contains("//") || source.contains('@');
    if first.starts_with('>') || first == ".include" {
        // The macro is expanded again, and the lines of the included file follow.
        ""
    } else if first == ".nolist" {
        ".error \"the listing leaves out what follows; open the source or the object\""
    } else if has_bytes && source.len() >= CUT_AT && !first.starts_with('.') && !has_comment && source.contains(',') {
        ".error \"as has cut this line short; open the source or the object\""
    } else {
        source
    }
}
