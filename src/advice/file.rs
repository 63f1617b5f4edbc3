//! A drop-in as the whole file that it belongs in.

use std::collections::{BTreeMap, BTreeSet};

use super::Rewrite;
use super::conditions::Refusal;
use super::guard::REMAINDER;
use crate::isa::{Asm, Flow, Selector, Target};
use crate::kernel::{Borders, Kernel, Loop, Seam, Statement, Token, instruction_start, is_marker, tokens, words};

/// The kernel's text with `rewrite` for the loop `old`, under `notes` as comments.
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
    let first = old.body.iter().map(|statement| statement.outer_line().index()).min().unwrap_or(0);
    let last = old.body.iter().map(|statement| statement.outer_line().index()).max().unwrap_or(0);

    let has_code = |index: usize| tokens(kernel.isa, lines[index]).iter().any(|(_, token)| *token == Token::Mnemonic);
    let begin = (0..first).rev().take_while(|&index| !has_code(index)).find(|&index| is_marker(lines[index], true));
    let end =
        (last + 1..lines.len()).take_while(|&index| !has_code(index)).find(|&index| is_marker(lines[index], false));
    // Markers move to the new loop, but only as a pair.
    let markers = begin.zip(end);

    let [fast, remainder] = ["fast", REMAINDER].map(|name| fresh_label(kernel, old, name));
    let mut new = String::new();
    for note in notes {
        new += &format!("\t{} {}\n", kernel.isa.lexical().comments[0], note.replace(char::is_control, " "));
    }
    new += &new_code(rewrite, &fast, &remainder, markers.map(|(begin, end)| [lines[begin], lines[end]]))?;

    let mut file = File { kernel, old, rewrite, lines: &lines, changed: BTreeMap::new(), remainder };
    match old.borders {
        Some(borders) if borders.is_written_out => file.replace_loop(&new)?,
        Some(Borders { seam: Some(seam), is_plain, .. }) => file.insert_at_seam(new, seam, is_plain)?,
        _ => return Err(vec![Refusal::ControlFlow]),
    }
    let mut text = String::new();
    for (index, line) in lines.iter().enumerate() {
        if let Some(changed) = file.changed.get(&index) {
            text += changed;
        } else if !markers.is_some_and(|(begin, end)| index == begin || index == end) {
            text += &format!("{line}\n");
        }
    }
    Ok(text)
}

struct File<'a> {
    kernel: &'a Kernel,
    old: &'a Loop,
    rewrite: &'a Rewrite,
    lines: &'a [&'a str],
    /// The text that takes the place of each line that changes.
    changed: BTreeMap<usize, String>,
    remainder: String,
}

impl File<'_> {
    /// The new code goes where the first instruction stood, so that all jumps to the loop reach it. Labels and
    /// directives stay, since debug information refers to them. The old instructions stay too if there is a guard.
    fn replace_loop(&mut self, new: &str) -> Result<(), Vec<Refusal>> {
        for (at, statement) in self.old.body.iter().enumerate() {
            let (mut text, instruction) = self.split_labels(statement)?;
            if at == 0 {
                text += &self.shielded(new);
            }
            if !self.rewrite.guard.is_empty() && at + 1 == self.old.body.len() {
                text += &format!("\t{}\n", retargeted(self.rewrite, statement, &self.remainder)?);
            } else if !self.rewrite.guard.is_empty() {
                text += &format!("\t{instruction}\n");
            }
            self.changed.insert(statement.outer_line().index(), text);
        }
        Ok(())
    }

    /// The old text stays whole, since it may be entered in the middle, and its macros may have side effects. Without a
    /// guard, the new code ends with a jump past it.
    fn insert_at_seam(&mut self, mut new: String, seam: Seam, is_plain: bool) -> Result<(), Vec<Refusal>> {
        let branch = &self.old.body[seam.branch];
        let branch_line = branch.outer_line().index();
        let selector = Selector::like(self.rewrite.syntax, std::iter::empty());
        if self.rewrite.guard.is_empty() {
            let done = fresh_label(self.kernel, self.old, "done");
            let exit = match &branch.instruction.flow {
                Flow::Branch(Target::Label(exit)) if seam.leaves_when_taken => exit.as_str(),
                _ => {
                    self.changed.insert(branch_line, format!("{}\n{done}:\n", self.lines[branch_line]));
                    &done
                }
            };
            new += &format!("\t{}\n", selector.jump(exit));
        } else if is_plain && let Some(line) = self.with_new_target(branch) {
            // Any other branch leads to the guard again, which is slower but as right.
            self.changed.insert(branch_line, line);
        }

        let index = seam.line.index();
        let line = self.changed.remove(&index).unwrap_or_else(|| format!("{}\n", self.lines[index]));
        let (before, after) = line.split_at(seam.column.unwrap_or(line.len()));
        let after = if after.trim().is_empty() { "" } else { after };
        self.changed.insert(index, format!("{}\n{}{after}", before.trim_end(), self.shielded(&new)));
        Ok(())
    }

    /// The line of the closing branch with the remainder as its target, if it holds only that and ends with its label.
    fn with_new_target(&self, branch: &Statement) -> Option<String> {
        let Flow::Branch(Target::Label(label)) = &branch.instruction.flow else { return None };
        let line = self.lines[branch.outer_line().index()];
        let comment = tokens(self.kernel.isa, line).into_iter().find(|(_, token)| *token == Token::Comment);
        let code = line[..comment.map_or(line.len(), |(range, _)| range.start)].trim_end();
        let start = code.strip_suffix(label.as_str()).filter(|start| start.ends_with([' ', '\t', ',']))?;
        let is_own = branch.origin.is_none() && code.split_whitespace().next() == branch.text.split(' ').next();
        (is_own && !line.contains(';')).then(|| format!("{start}{}{}\n", self.remainder, &line[code.len()..]))
    }

    /// The labels on a statement's line as a line of their own, and the rest.
    fn split_labels(&self, statement: &Statement) -> Result<(String, &str), Vec<Refusal>> {
        let line = self.lines[statement.outer_line().index()];
        let start = instruction_start(self.kernel.isa, statement, line);
        let (labels, instruction) = line.split_at(start.ok_or_else(|| vec![Refusal::Macro(statement.outer_line())])?);
        let labels = if labels.trim().is_empty() { String::new() } else { format!("{}\n", labels.trim_end()) };
        Ok((labels, instruction))
    }

    /// Hides from `code` the preprocessor's macros that would change it, as `#define b x5` would change `b.ne`.
    fn shielded(&self, code: &str) -> String {
        let macros = &self.old.macro_names.of_preprocessor;
        let used: BTreeSet<&str> = words(code).filter(|word| macros.iter().any(|name| name == word)).collect();
        let mut text = String::new();
        for name in &used {
            text += &format!("#pragma push_macro(\"{name}\")\n#undef {name}\n");
        }
        text += code;
        for name in &used {
            text += &format!("#pragma pop_macro(\"{name}\")\n");
        }
        text
    }
}

/// A local label that the file does not have yet.
fn fresh_label(kernel: &Kernel, old: &Loop, name: &str) -> String {
    let prefix = if old.borders.is_some_and(|borders| borders.mach_o) { "L" } else { ".L" };
    let mut label = format!("{prefix}{name}{}", old.body[0].outer_line());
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
    let is_loop = !rewrite.source.is_block;
    lines.extend(is_loop.then(|| "\t.p2align 4".into()));
    lines.extend(markers.map(|[begin, _]| begin.to_owned()));
    lines.extend(is_loop.then(|| format!("{fast}:")));
    if let Some((branch, rest)) = rewrite.source.body.split_last() {
        let mut body: Vec<String> = rest.iter().map(indented).collect();
        body.push(if is_loop { format!("\t{}", retargeted(rewrite, branch, fast)?) } else { indented(branch) });
        let width = body.iter().map(String::len).max().unwrap_or(0);
        for (line, cycle) in body.iter_mut().zip(&rewrite.issue_cycles) {
            *line = format!("{line:width$}  {} cycle {cycle}", rewrite.syntax.isa().lexical().comments[0]);
        }
        lines.extend(body);
    }
    lines.extend(markers.map(|[_, end]| end.to_owned()));
    lines.extend(rewrite.after.iter().map(indented));
    if !rewrite.guard.is_empty() {
        lines.push(format!("{remainder}:"));
    }
    Ok(lines.join("\n") + "\n")
}
