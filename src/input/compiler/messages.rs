//! The errors in what a compiler printed.

use crate::diagnostic::Diagnostic;
use crate::units::Line;

const MAX_ERRORS: usize = 20;
/// The quoted line, and the one that points into it.
const EXCERPT_LINES: usize = 2;

/// Understands GCC's and Clang's `file:1:2: error: cause`, gfortran's position before the cause, and rustc's after it.
pub fn errors(printed: &str) -> Vec<Diagnostic> {
    let mut errors: Vec<Diagnostic> = Vec::new();
    // gfortran's position and excerpt, until their cause comes.
    let mut waiting: Option<Diagnostic> = None;
    let mut in_error = false;
    for text in printed.lines() {
        let current = if in_error { errors.last_mut() } else { None };
        if let Some((margin, quoted)) = text.split_once(" |").filter(|(margin, _)| is_margin(margin)) {
            let Some(error) = waiting.as_mut().or(current) else { continue };
            // An excerpt starts with a numbered line.
            let is_wanted = match error.excerpt.len() {
                0 => !margin.trim().is_empty(),
                length => length < EXCERPT_LINES && !quoted.is_empty(),
            };
            if is_wanted {
                error.excerpt.push(text.to_owned());
            }
        } else if let Some(place) = text.trim_start().strip_prefix("--> ") {
            if let Some(error) = current
                && error.line.is_none()
                && let Some((place, _)) = position(place)
            {
                *error = Diagnostic { message: std::mem::take(&mut error.message), ..place };
            }
        } else if let Some((place, "")) = position(text) {
            waiting = Some(place);
        } else if !text.trim().is_empty() {
            // Any message ends the wait, even one that has a position of its own.
            let waiting_place = waiting.take();
            let (place, rest) = match position(text) {
                Some((place, rest)) => (Some(place), rest),
                None => (waiting_place, text),
            };
            in_error = false;
            if let Some(message) = cause(rest)
                && !message.starts_with("aborting due to")
            {
                let place = place.unwrap_or_else(|| Diagnostic::error(""));
                errors.push(Diagnostic { message: message.into(), ..place });
                in_error = true;
            }
        }
    }
    errors.truncate(MAX_ERRORS);
    errors
}

fn is_margin(text: &str) -> bool {
    text.trim().bytes().all(|byte| byte.is_ascii_digit())
}

/// What follows `error: `, `error[E0425]: ` or `cc1: fatal error: `.
fn cause(text: &str) -> Option<&str> {
    let is_error = |label: &str| {
        let label = label.split('[').next().unwrap_or(label).to_ascii_lowercase();
        matches!(label.as_str(), "error" | "fatal error" | "internal compiler error")
    };
    let (first, rest) = text.split_once(": ")?;
    if is_error(first) {
        return Some(rest);
    }
    // The first part may have been the program's name.
    let (second, rest) = rest.split_once(": ")?;
    if is_error(second) { Some(rest) } else { None }
}

/// The `file:line:column` that `text` starts with, whose column is optional, and the rest.
fn position(text: &str) -> Option<(Diagnostic, &str)> {
    fn number(text: &str) -> Option<(u32, &str)> {
        let (digits, rest) = text.split_once(':').unwrap_or((text, ""));
        // gfortran may give a range of columns.
        Some((digits.split('-').next()?.parse().ok().filter(|&number| number > 0)?, rest))
    }
    let head = text.split(": ").next()?;
    let (file, (line, rest)) =
        head.match_indices(':').find_map(|(at, _)| Some((&text[..at], number(&text[at + 1..])?)))?;
    let (column, rest) = number(rest).map_or((None, rest), |(column, rest)| (Some(column), rest));
    if file.starts_with("In file included") || file.starts_with(' ') {
        return None;
    }
    let place = Diagnostic { column, ..Diagnostic::error("").in_file(file).on_line(Line(line)) };
    Some((place, rest.trim_start()))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[track_caller]
    fn check(printed: &str, expected: &str, excerpt: &[&str]) {
        let errors = errors(printed);
        assert_eq!(errors.iter().map(Diagnostic::to_string).collect::<Vec<_>>(), [expected]);
        assert_eq!(errors[0].excerpt, excerpt);
    }

    #[test]
    fn each_compilers_layout_is_understood() {
        check(
            "In file included from a.c:1:\nb c.h:1:2: warning: w\n  1 | w\nb c.h:3:9: error: no `x`: y\n  3 | x;\n    | ^\n\
             b c.h:2:1: note: n\n  2 | n\n",
            "b c.h:3:9: error: no `x`: y",
            &["  3 | x;", "    | ^"],
        );
        check(
            "a.f90:1:1:\n\n 1 | w\nWarning: w\na.f90:3:7:\n\n 3 | x =\n   |   1\nError: Bad at (1)\n",
            "a.f90:3:7: error: Bad at (1)",
            &[" 3 | x =", "   |   1"],
        );
        check(
            "error[E0425]: no `y`\n --> a.rs:2:5\n  |\n2 | y\n  | ^ here\n\nerror: aborting due to 1 previous error\n",
            "a.rs:2:5: error: no `y`",
            &["2 | y", "  | ^ here"],
        );
        check("cc1: error: bad value 'x' for '-march='\n", "error: bad value 'x' for '-march='", &[]);
    }
}
