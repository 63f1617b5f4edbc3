//! A drop-in as the whole file that it belongs in.

use super::Rewrite;
use super::conditions::Refusal;
use super::guard::REMAINDER;
use crate::isa::Asm;
use crate::kernel::{Kernel, Loop, Statement, Token, instruction_start, is_marker, tokens};

/// The kernel's text with `rewrite` for the loop `old`, under `notes` as comments.
///
/// The new code goes where the first instruction stood, so that all jumps to the loop reach it. Labels and directives
/// stay, since debug information refers to them. The old instructions stay too if there is a guard.
pub fn rewritten_file(
    kernel: &Kernel,
    old: &Loop,
    rewrite: &Rewrite,
    notes: &[String],
) -> Result<String, Vec<Refusal>> {
    if !rewrite.is_drop_in() {
        return Err(rewrite.refusals.clone());
    }
    let lines: Vec<&str> = kernel.text.lines().collect();
    let (first, last) = (old.body[0].line.index(), old.body[old.body.len() - 1].line.index());

    let has_code = |index: usize| tokens(kernel.isa, lines[index]).iter().any(|(_, token)| *token == Token::Mnemonic);
    let begin = (0..first).rev().take_while(|&index| !has_code(index)).find(|&index| is_marker(lines[index], true));
    let end =
        (last + 1..lines.len()).take_while(|&index| !has_code(index)).find(|&index| is_marker(lines[index], false));
    // Markers move to the new loop, but only as a pair.
    let markers = begin.zip(end);

    let [fast, remainder] = ["fast", REMAINDER].map(|name| fresh_label(kernel, old, name));
    let mut text = String::new();
    for (index, line) in lines.iter().enumerate() {
        let Ok(at) = old.body.binary_search_by_key(&index, |statement| statement.line.index()) else {
            if !markers.is_some_and(|(begin, end)| index == begin || index == end) {
                text += &format!("{line}\n");
            }
            continue;
        };
        let start = instruction_start(kernel.isa, &old.body[at], line);
        let (labels, instruction) = line.split_at(start.ok_or_else(|| vec![Refusal::Macro(old.body[at].line)])?);
        if !labels.trim().is_empty() {
            text += &format!("{}\n", labels.trim_end());
        }
        if index == first {
            for note in notes {
                text += &format!("\t{} {}\n", kernel.isa.lexical().comments[0], note.replace(char::is_control, " "));
            }
            text += &new_code(rewrite, &fast, &remainder, markers.map(|(begin, end)| [lines[begin], lines[end]]))?;
        }
        if rewrite.guard.is_empty() {
            continue;
        }
        if index == last {
            text += &format!("\t{}\n", retargeted(rewrite, &old.body[at], &remainder)?);
        } else {
            text += &format!("\t{instruction}\n");
        }
    }
    Ok(text)
}

/// A local label that the file does not have yet.
fn fresh_label(kernel: &Kernel, old: &Loop, name: &str) -> String {
    let prefix = if old.borders.is_some_and(|borders| borders.mach_o) { "L" } else { ".L" };
    let mut label = format!("{prefix}{name}{}", old.body[0].line);
    while kernel.text.contains(&label) {
        label.push('_');
    }
    label
}

/// A loop's closing branch, to `label` instead.
fn retargeted(rewrite: &Rewrite, branch: &Statement, label: &str) -> Result<Asm, Vec<Refusal>> {
    let mut asm = Asm::parse(rewrite.syntax, &branch.text).map_err(|_| vec![Refusal::ControlFlow])?;
    asm.retarget(label);
    Ok(asm)
}

/// The lines from the guard to the label of the remainder. `markers` go round the new loop.
fn new_code(
    rewrite: &Rewrite,
    fast: &str,
    remainder: &str,
    markers: Option<[&str; 2]>,
) -> Result<String, Vec<Refusal>> {
    let indented = |statement: &Statement| format!("\t{}", statement.text);
    let mut lines = Vec::new();
    for mut asm in rewrite.guard.iter().cloned() {
        if asm.label() == Some(REMAINDER) {
            asm.retarget(remainder);
        }
        lines.push(format!("\t{asm}"));
    }
    lines.extend(rewrite.before.iter().map(indented));
    lines.push("\t.p2align 4".into());
    lines.extend(markers.map(|[begin, _]| begin.to_owned()));
    lines.push(format!("{fast}:"));
    if let Some((branch, rest)) = rewrite.source.body.split_last() {
        lines.extend(rest.iter().map(indented));
        lines.push(format!("\t{}", retargeted(rewrite, branch, fast)?));
    }
    lines.extend(markers.map(|[_, end]| end.to_owned()));
    lines.extend(rewrite.after.iter().map(indented));
    if !rewrite.guard.is_empty() {
        lines.push(format!("{remainder}:"));
    }
    Ok(lines.join("\n") + "\n")
}
