//! Whether the lines of a file say all that was read from them, and where among them a rewrite can go.
//!
//! A loop that is written out, one instruction to a line, can be replaced. Any other keeps its text, and gets the new
//! code at its [`Seam`].

use std::sync::Arc;

use super::Seam;
use super::definitions::{Definitions, Outside, leading_labels, words};
use crate::isa::{Assembler, Flow, Isa, Reader, Target};
use crate::kernel::{Loop, Statement, Token, tokens};
use crate::units::Line;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum TextFault {
    /// The file has bytes outside comments that are not UTF-8, which writing it would lose.
    Encoding,
    /// What the line means depends on the flags of the build.
    Conditional(Line),
    /// The loop starts or ends in the middle of what this line stands for.
    InsideMacro(Line),
}

/// Fills in what [`super::Borders`] says about the text.
pub fn check_text(isa: Isa, text: &str, outside: &Outside, loops: &mut [Loop]) {
    let lines: Vec<&str> = text.lines().collect();
    let is_lossy = text.contains(char::REPLACEMENT_CHARACTER) && lines.iter().any(|line| has_lost_bytes(isa, line));
    let definitions = Definitions::of(isa, text, outside);
    let macro_names = Arc::new(definitions.macro_names.clone());
    for found in loops {
        // Other loops are refused anyway.
        let Some(borders) = found.borders.as_mut().filter(|it| (it.is_plain || it.seam.is_some()) && !it.is_listed)
        else {
            continue;
        };
        let body = &found.body;
        found.macro_names = macro_names.clone();
        borders.is_written_out = borders.is_plain && body.iter().all(|it| is_written_out(isa, it, &lines));
        borders.text_fault = None;
        let mut first = body.iter().map(Statement::outer_line).min().unwrap_or(Line(1));
        let last = body.iter().map(Statement::outer_line).max().unwrap_or(first);
        if !borders.is_written_out {
            if let Some(seam) = &mut borders.seam {
                first = first.min(seam.line);
                borders.awkward_line = borders.awkward_line.or(seam.awkward_line);
                borders.text_fault = place_seam(seam, body, &lines, &definitions).err();
            } else {
                borders.text_fault = Some(TextFault::InsideMacro(first));
            }
        }
        if is_lossy {
            borders.text_fault = Some(TextFault::Encoding);
        } else if last.index() >= lines.len() {
            borders.text_fault = Some(TextFault::Conditional(last));
        } else if borders.text_fault.is_none() {
            let uncertain = definitions.first_uncertain(&(first.index()..=last.index())).map(Line::from_index);
            let unresolved = || Some(body.iter().find(|statement| !reads_alike(isa, statement))?.outer_line());
            borders.text_fault = uncertain.or_else(unresolved).map(TextFault::Conditional);
        }
    }
}

fn has_lost_bytes(isa: Isa, line: &str) -> bool {
    line.contains(char::REPLACEMENT_CHARACTER)
        && tokens(isa, line)
            .into_iter()
            .any(|(range, token)| token != Token::Comment && line[range].contains(char::REPLACEMENT_CHARACTER))
}

/// Whether the statement stands alone on its line, as it was read.
fn is_written_out(isa: Isa, statement: &Statement, lines: &[&str]) -> bool {
    let line = lines.get(statement.outer_line().index());
    statement.origin.is_none() && line.is_some_and(|line| instruction_start(isa, statement, line).is_some())
}

/// Finds the seam's column. There must also be room for a label after the loop's branch.
fn place_seam(seam: &mut Seam, body: &[Statement], lines: &[&str], definitions: &Definitions) -> Result<(), TextFault> {
    let text = |line: Line| lines.get(line.index()).copied().ok_or(TextFault::Conditional(line));
    let can_follow = |line: Line| Ok(is_complete(text(line)?) && !definitions.is_in_block_after(line.index()));
    let branch = body[seam.branch].outer_line();
    if !seam.branch_ends_line || !can_follow(branch)? {
        return Err(TextFault::InsideMacro(branch));
    }
    let head = body[(seam.branch + 1) % body.len()].outer_line();
    if seam.leaves_when_taken || seam.line < head && can_follow(seam.line)? {
        return Ok(());
    }
    let column = leading_labels(text(seam.line)?);
    let is_in_block = seam.line.index().checked_sub(1).is_some_and(|before| definitions.is_in_block_after(before));
    // Code before a label that a macro defines would be skipped by the branch to it.
    let labels = &text(seam.line)?[..column];
    let flow = &body[seam.branch].instruction.flow;
    let is_own_label = matches!(flow, Flow::Branch(Target::Label(name)) if is_among(name, labels));
    if !is_own_label || !seam.starts_line || is_in_block {
        return Err(TextFault::InsideMacro(seam.line));
    }
    seam.column = Some(column);
    Ok(())
}

/// Whether `labels` define the `target` of a branch. `1:` defines `1b`, and `L(top):` something that ends in `top`.
fn is_among(target: &str, labels: &str) -> bool {
    labels.split(':').map(str::trim).any(|label| match label.split_once('(') {
        Some((_, argument)) => target.ends_with(argument.trim_end_matches(')')),
        None => target == label || target.strip_suffix(['b', 'f']) == Some(label),
    })
}

/// Whether nothing on the line goes on in the next: a comment, or the arguments of a macro.
fn is_complete(line: &str) -> bool {
    let code = line.split("//").next().unwrap_or(line);
    let opens_comment = code.rfind("/*") > code.rfind("*/");
    !opens_comment && !line.trim_end().ends_with('\\') && code.matches('(').count() <= code.matches(')').count()
}

/// Whether new code can have the statement's text, with numbers for its constants, and mean the same.
fn reads_alike(isa: Isa, statement: &Statement) -> bool {
    let old = &statement.instruction;
    let text = statement.with_numbers.as_deref().unwrap_or(&statement.text);
    if statement.with_numbers.is_none() && words(text).skip(1).all(|word| isa.register_named(word).is_some()) {
        return true;
    }
    let mut reader = Reader::for_syntax(old.syntax(isa)).for_assembler(Assembler::Gnu);
    match reader.instruction(text, &|_| None) {
        Ok(Some(new)) => new.operands == old.operands && new.memory == old.memory && new.linear == old.linear,
        _ => false,
    }
}

/// Where `statement` starts, if the line holds just that, besides labels and a comment at its end.
pub fn instruction_start(isa: Isa, statement: &Statement, line: &str) -> Option<usize> {
    let found = tokens(isa, line);
    let (mnemonic, Token::Mnemonic) = found.iter().find(|(_, token)| *token != Token::Label)? else { return None };
    let comment = found.iter().find(|(_, token)| *token == Token::Comment).map_or(line.len(), |(range, _)| range.start);
    let opens_a_comment = line[comment..].starts_with("/*") && !line.trim_end().ends_with("*/");
    let code = line[mnemonic.start..comment].trim_end().trim_end_matches(';');
    (!opens_a_comment && code.split_whitespace().eq(statement.text.split_whitespace())).then_some(mnemonic.start)
}
