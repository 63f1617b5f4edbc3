//! Refuses, by name, a file in a language that we do not read.

use super::program::Program;
use super::spans::leading_label;
use crate::diagnostic::Diagnostic;
use crate::isa::{Isa, Reader, Unsupported};
use crate::units::Line;

/// How many statements are looked at.
const SAMPLE: usize = 2000;
/// One statement in this many must show a language, so that a misspelt instruction does not name one.
const RAREST: usize = 12;

/// Judges by the statements that could not be read, so it costs a sound file almost nothing.
pub fn in_program(program: &Program) -> Option<Diagnostic> {
    let mut unknown = Vec::new();
    let mut total = 0;
    for node in program.nodes.iter().filter(|node| node.data.is_none()) {
        total += 1;
        if node.problem.is_some() {
            unknown.push((node.statement.line, node.statement.text.as_str()));
        }
        if unknown.len() == SAMPLE {
            break;
        }
    }
    refusal(&unknown, total, program.isa)
}

/// For a text that failed before its instructions were read, as Go's does at `#include "textflag.h"`.
pub fn in_text(text: &str) -> Option<Diagnostic> {
    let mut reader = Reader::detect(text);
    let mut unknown = Vec::new();
    let mut total = 0;
    for (index, line) in text.lines().enumerate().take(SAMPLE) {
        let code = line.split("//").next().unwrap_or(line).trim();
        let code = leading_label(code).map_or(code, |(_, rest)| rest.trim_start());
        if !code.starts_with(char::is_alphabetic) {
            continue;
        }
        total += 1;
        if !reader.instruction(code, &|_| None).is_ok_and(|read| read.is_none_or(|read| !read.guessed)) {
            unknown.push((Line::from_index(index), code));
        }
    }
    refusal(&unknown, total, reader.isa())
}

/// The statements that show one language.
struct Vote {
    language: Unsupported,
    first_line: Line,
    count: usize,
}

/// `unknown` has the statements that could not be read, out of `total`.
fn refusal(unknown: &[(Line, &str)], total: usize, isa: Isa) -> Option<Diagnostic> {
    let mut votes: Vec<Vote> = Vec::new();
    for &(line, statement) in unknown {
        let Some(language) = Unsupported::of_statement(statement) else { continue };
        match votes.iter_mut().find(|vote| vote.language == language) {
            Some(vote) => vote.count += 1,
            None => votes.push(Vote { language, first_line: line, count: 1 }),
        }
    }
    let is_convincing = |vote: &&Vote| {
        if Isa::ALL.iter().any(|any| any.lookalikes().contains(&vote.language)) {
            return isa.lookalikes().contains(&vote.language);
        }
        // A file of ours with a mistake still has more lines that are read.
        vote.count * RAREST >= total && (vote.count > 1 || unknown.len() * 2 >= total)
    };
    let winner = votes.iter().filter(is_convincing).rev().max_by_key(|vote| vote.count)?;
    let lookalike = votes.iter().find(|vote| vote.language.is_mistaken_for(winner.language));
    let &Vote { language, first_line: line, .. } = lookalike.unwrap_or(winner);
    let advice = match language {
        Unsupported::Go | Unsupported::Armasm => "assemble it, and open the object or its GNU objdump listing",
        Unsupported::LlvmIr => "compile it with `llc`, and open the assembly",
        _ => "workbench analyses x86-64, AArch64, and 32-bit Arm with NEON",
    };
    Some(Diagnostic::error(format!("this is {}, which is not supported; {advice}", language.name())).on_line(line))
}
