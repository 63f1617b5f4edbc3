//! The rows that the Source and Ports panes share: a loop's lines, with and without the compiler's noise.
//!
//! [`classify`] gives each line from the loop's label to its last instruction a [`RowKind`]. A line that holds several
//! statements, or calls a macro, gets a row for each, since the Ports pane needs one for each instruction. Folding then
//! drops the noise, tidies the rest into columns, and makes one row of a long stretch off the analysed path:
//!
//! ```text
//! unfolded                     kind           folded
//! .L3:                         Label          .L3:
//!     .loc 1 4 9               Noise
//!     addq $1, %rax            Statement(0)    addq    $1, %rax
//!     jne .L3                  Statement(1)    jne     .L3
//! ```

use std::collections::{BTreeMap, HashSet};
use std::ops::Range;

use super::text::expand_tabs;
use crate::kernel::{Kernel, Loop, Token, tokens};
use crate::units::Line;

/// A longer run of instructions outside the analysed path is folded into one row.
const LONGEST_DETOUR: usize = 8;
const MNEMONIC_WIDTH: usize = 7;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum RowKind {
    /// An index into the loop's body.
    Statement(usize),
    /// The line that the statements below were expanded from.
    Invocation,
    /// The source line that this statement, and those up to the next quote, were compiled from.
    Quote(usize),
    /// An instruction that is not part of the analysed path.
    OffPath,
    /// Stands for many of those.
    Fold,
    /// A label that is jumped to.
    Label,
    /// A line that is no instruction but has a diagnostic.
    Faulty,
    /// Directives, comments, blank lines and debug labels.
    Noise,
}

#[derive(Clone, Debug)]
pub struct Row {
    pub line: Line,
    pub kind: RowKind,
    pub text: String,
}

impl Row {
    pub fn statement(&self) -> Option<usize> {
        match self.kind {
            RowKind::Statement(index) => Some(index),
            _ => None,
        }
    }
}

pub struct SourceRows {
    /// What matters, tidied into columns.
    pub folded: Vec<Row>,
    /// Every line as it was written.
    pub unfolded: Vec<Row>,
}

impl SourceRows {
    pub fn new(kernel: &Kernel, source: &Loop) -> Self {
        let unfolded = classify(kernel, source);
        let kept: Vec<&Row> = unfolded.iter().filter(|row| row.kind != RowKind::Noise).collect();
        let outside = |row: &Row| matches!(row.kind, RowKind::OffPath | RowKind::Label);
        let (mut folded, mut invocation) = (Vec::new(), None);
        for mut run in kept.chunk_by(|a, b| outside(a) && outside(b)) {
            let skipped = run.iter().filter(|row| row.kind == RowKind::OffPath).count();
            if skipped > LONGEST_DETOUR {
                let text = format!(" … {skipped} instructions");
                folded.push(Row { line: run[0].line, kind: RowKind::Fold, text });
                run = &run[run.iter().rposition(|row| row.kind == RowKind::OffPath).map_or(0, |last| last + 1)..];
            }
            for &row in run {
                invocation = if row.kind == RowKind::Invocation { Some(row.line) } else { invocation };
                let indent = if invocation == Some(row.line) && row.statement().is_some() { "  " } else { "" };
                folded.push(Row { text: format!("{indent}{}", tidy(kernel, source, row)), ..*row });
            }
        }
        Self { folded, unfolded }
    }
}

fn defined_label(line: &str) -> Option<&str> {
    Some(line.trim_start().split_once(':')?.0).filter(|name| !name.contains(char::is_whitespace))
}

/// Whether `line` only stands for its statements, as a macro's name does.
fn is_expanded(source: &Loop, statements: &[usize], line: &str) -> bool {
    let words: HashSet<&str> = line.split(|c: char| c.is_whitespace() || ";:/".contains(c)).collect();
    let written: String = line.split_whitespace().collect();
    statements.iter().map(|&index| &source.body[index]).any(|statement| match &statement.origin {
        Some(_) if statements.len() == 1 && statement.text.split(' ').next() == line.split_whitespace().next() => false,
        Some(_) => !written.contains(&statement.text.replace(' ', "")),
        None => !statement.text.split(' ').any(|word| words.contains(word)),
    })
}

fn classify(kernel: &Kernel, source: &Loop) -> Vec<Row> {
    let mut statements: BTreeMap<usize, Vec<usize>> = BTreeMap::new();
    let mut reached = 0;
    for (index, statement) in source.body.iter().enumerate() {
        // A repeat's later rounds follow its first, so that the rows stay in the order they run.
        let place = statement.line.index().max(if statement.origin.is_some() { reached } else { 0 });
        statements.entry(place).or_default().push(index);
        reached = if statement.taken { 0 } else { place };
    }
    let on_path: HashSet<usize> = source.body.iter().map(|statement| statement.line.index()).collect();
    let (Some(&first), Some(&last)) = (statements.keys().next(), statements.keys().next_back()) else {
        return Vec::new();
    };
    let lines: Vec<&str> = kernel.text.lines().take(last + 1).collect();
    let line = |index: usize| lines.get(index).copied().unwrap_or_default();
    let is_code = |index: usize| {
        let defines = |rest: &str| rest.trim_start().starts_with('=') || rest.trim_start().starts_with(".req");
        let is_mnemonic =
            |(at, token): &(Range<usize>, Token)| *token == Token::Mnemonic && !defines(&line(index)[at.end..]);
        tokens(kernel.isa, line(index)).iter().any(is_mnemonic)
    };
    let mut preamble = (0..first).rev().take_while(|&index| !is_code(index));
    let start = preamble.find(|&index| defined_label(line(index)) == Some(&source.label)).unwrap_or(first);

    let code: HashSet<usize> = (start..=last).filter(|&index| on_path.contains(&index) || is_code(index)).collect();
    let mut targets: HashSet<&str> = code.iter().flat_map(|&index| line(index).split([' ', '\t', ',', ';'])).collect();
    targets.insert(&source.label);
    let faulty: HashSet<Line> = kernel.diagnostics.iter().filter_map(|diagnostic| diagnostic.line).collect();

    let row_at = |index, kind| Row { line: Line::from_index(index), kind, text: expand_tabs(line(index)) };
    let (mut rows, mut quoted) = (Vec::new(), None);
    for index in start..=last {
        let row = |kind| row_at(index, kind);
        let is_target = |name: &str| targets.contains(name) || name.parse::<u32>().is_ok();
        match statements.get(&index).map(Vec::as_slice) {
            Some(placed) => {
                for all in placed.chunk_by(|&a, &b| source.body[a].line == source.body[b].line) {
                    let first = &source.body[all[0]];
                    let index = first.line.index();
                    let row = |kind| row_at(index, kind);
                    if first.source != quoted
                        && let Some(quote) = &first.source
                    {
                        let text = quote.text.as_deref().unwrap_or_default().replace('\t', " ");
                        rows.push(Row { text, ..row(RowKind::Quote(all[0])) });
                        quoted = first.source.clone();
                    }
                    let expanded = is_expanded(source, all, line(index));
                    rows.extend(expanded.then(|| row(RowKind::Invocation)));
                    rows.extend(all.iter().map(|&statement| {
                        let kind = RowKind::Statement(statement);
                        let text = expand_tabs(&format!(
                            "\t{}{}",
                            if expanded { "  " } else { "" },
                            source.body[statement].text
                        ));
                        if all.len() == 1 && !expanded && first.origin.is_none() {
                            row(kind)
                        } else {
                            Row { line: Line::from_index(index), kind, text }
                        }
                    }));
                }
            }
            None if on_path.contains(&index) => {}
            None if code.contains(&index) => rows.push(row(RowKind::OffPath)),
            None if faulty.contains(&Line::from_index(index)) => rows.push(row(RowKind::Faulty)),
            None if defined_label(line(index)).is_some_and(is_target) => rows.push(row(RowKind::Label)),
            None => rows.push(row(RowKind::Noise)),
        }
    }
    rows
}

fn tidy(kernel: &Kernel, source: &Loop, row: &Row) -> String {
    let tokens = tokens(kernel.isa, &row.text);
    let start_of = |wanted: Token| tokens.iter().find(|(_, token)| *token == wanted).map(|(range, _)| range.start);
    let code = match row.kind {
        RowKind::Statement(index) => &source.body[index].text,
        RowKind::Quote(_) => return row.text.clone(),
        RowKind::Invocation if defined_label(&row.text).is_some() => return row.text.trim().to_owned(),
        RowKind::Label => return format!("{}:", defined_label(&row.text).unwrap_or_default()),
        _ => &row.text[start_of(Token::Mnemonic).unwrap_or(0)..],
    };
    let comment = tokens.last().filter(|(_, token)| *token == Token::Comment && row.statement().is_some());
    let mut words = code.split_whitespace().chain(comment.map(|(range, _)| &row.text[range.clone()]));
    let mnemonic = words.next().unwrap_or_default();
    format!(" {mnemonic:MNEMONIC_WIDTH$} {}", words.collect::<Vec<_>>().join(" ")).trim_end().to_owned()
}
