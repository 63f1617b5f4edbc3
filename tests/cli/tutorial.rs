//! Follows docs/tutorial.md: saves its files, runs its commands, and looks for the output that it quotes.
#![cfg(all(target_arch = "x86_64", target_os = "linux"))]

use std::fs;
use std::path::Path;

use crate::support::{Run, repository, run_in, tool};

/// What the page writes for text that it leaves out.
const GAP: &str = "...";

/// A fenced block of the page.
struct Block<'a> {
    language: &'a str,
    text: &'a str,
    /// The prose between the block before and this one.
    introduction: &'a str,
}

fn blocks(page: &str) -> Vec<Block<'_>> {
    let parts: Vec<&str> = page.split("```").collect();
    let mut blocks = Vec::new();
    for pair in parts.chunks_exact(2) {
        let (language, text) = pair[1].split_once('\n').unwrap();
        blocks.push(Block { language, text, introduction: pair[0] });
    }
    blocks
}

/// Whether `printed` is the line that the page quotes, whatever the widths of its columns.
fn is_quoted(quote: &str, printed: &str) -> bool {
    let (quote, printed) = (quote.replace(' ', ""), printed.replace(' ', ""));
    let pieces: Vec<&str> = quote.split(GAP).collect();
    let [first, middle @ .., last] = &pieces[..] else { return quote == printed };
    let Some(mut rest) = printed.strip_prefix(first) else { return false };
    for piece in middle {
        let Some((_, after)) = rest.split_once(piece) else { return false };
        rest = after;
    }
    rest.ends_with(last)
}

/// Returns the last run of workbench. Without a terminal, a command for the screen prints a report instead.
fn run_commands(folder: &Path, commands: &str) -> Option<Run> {
    let mut last = None;
    for command in commands.lines() {
        if let Some(arguments) = command.strip_prefix("workbench ") {
            last = Some(run_in(folder, arguments));
        } else {
            // `-N` keeps perf from copying the program into the home folder of whoever runs the tests.
            tool(folder, &command.replace("perf record", "perf record -N"));
        }
    }
    last
}

/// Returns how many blocks of output it checked.
fn follow(with_perf: bool) -> usize {
    let page = fs::read_to_string(repository("docs/tutorial.md")).unwrap();
    let folder = tempfile::tempdir().unwrap();
    let mut blocks = blocks(&page).into_iter().peekable();
    let mut checked = 0;
    while let Some(block) = blocks.next() {
        if block.language == "c" {
            let (_, rest) = block.introduction.rsplit_once("this as `").expect("a file without a name");
            fs::write(folder.path().join(rest.split('`').next().unwrap()), block.text).unwrap();
            continue;
        }
        assert_eq!(block.language, "sh", "no command prints this:\n{}", block.text);
        let quotes = blocks.next_if(|next| next.language == "text").map_or("", |output| output.text);
        if block.text.contains("perf") && !with_perf {
            continue;
        }
        let Some(run) = run_commands(folder.path(), block.text) else {
            assert_eq!(quotes, "", "only workbench's output can be checked");
            continue;
        };
        let context = format!("{}{}{}", block.text, run.stdout, run.stderr);
        assert_eq!(run.status, i32::from(quotes.contains("FAILED")), "{context}");
        let mut printed = run.stdout.lines();
        for quote in quotes.lines() {
            assert!(printed.any(|line| is_quoted(quote, line)), "the page quotes `{quote}` for\n{context}");
        }
        checked += usize::from(!quotes.is_empty());
    }
    checked
}

#[test]
fn the_tutorial_can_be_followed_with_only_a_c_compiler() {
    assert_eq!(follow(false), 7);
}

#[test]
#[ignore = "needs perf, and leave to sample"]
fn the_tutorial_can_be_followed_from_its_profile() {
    assert_eq!(follow(true), 8);
}

#[test]
fn a_quote_matches_only_a_whole_line_with_its_pieces_in_order() {
    assert!(is_quoted("a ... c ...", "a  b c d") && is_quoted("a b", "a   b"));
    assert!(!is_quoted("a b", "a b c") && !is_quoted("b ...", "a b") && !is_quoted("... c ... b ...", "a b c"));
}
