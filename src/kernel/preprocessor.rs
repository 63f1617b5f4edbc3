//! Finds the C preprocessor's directives in assembly, where `#` may also start a comment.

use super::item::first_word;
use super::listing;
use crate::units::Line;

/// The first line that is surely for the preprocessor. `# if the carry is set` and `# define the sum` are comments.
pub fn first_directive(text: &str) -> Option<Line> {
    let mut first_condition = None;
    let mut found = None;
    for (index, line) in text.lines().enumerate() {
        let Some(directive) = line.trim_ascii_start().strip_prefix('#') else { continue };
        let is_joined = !directive.starts_with([' ', '\t']);
        let directive = directive.trim_ascii();
        let (word, rest) =
            directive.split_at(directive.find(|c: char| !c.is_ascii_alphabetic()).unwrap_or(directive.len()));
        let rest = rest.trim_ascii_start();
        let name = first_word(rest).0;
        let is_macro_name = name.contains(|c: char| c.is_ascii_uppercase()) && !name.contains(char::is_lowercase);
        match word {
            "if" | "ifdef" | "ifndef" => first_condition = first_condition.or(Some(index)),
            "endif" => found = first_condition,
            "define" if is_joined || is_macro_name => found = first_condition.or(Some(index)),
            "include" if rest.starts_with(['"', '<']) => found = first_condition.or(Some(index)),
            _ => {}
        }
        if found.is_some() {
            break;
        }
    }
    let line = Line::from_index(found?);
    // A listing may quote the source that it was compiled from.
    matches!(listing::scan(text), Ok(None)).then_some(line)
}
