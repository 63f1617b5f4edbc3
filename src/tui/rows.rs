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

use super::text::expand_tabs;
use crate::isa::Reader;
use crate::kernel::{Kernel, Loop, Statement, Token, tokens};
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
    /// A long run of instructions that are not part of the analysed path.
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
    pub fn new(kernel: &Kernel, source: &Loop, other_syntax: bool) -> Self {
        let unfolded = classify(kernel, source);
        let mut rows = Self { folded: fold(kernel, source, &unfolded), unfolded };
        if other_syntax {
            respell(kernel, source, &mut rows.folded);
            respell(kernel, source, &mut rows.unfolded);
        }
        rows
    }
}

fn respell(kernel: &Kernel, source: &Loop, rows: &mut [Row]) {
    let texts = || source.body.iter().map(|statement| statement.text.as_str());
    let Some(syntax) = kernel.isa.other_syntax(&mut texts()) else { return };
    let mut reader = Reader::detect(&texts().collect::<Vec<_>>().join("\n"));
    for row in rows {
        let respelt = match row.kind {
            RowKind::Statement(index) => {
                let Statement { text, with_numbers, instruction, .. } = &source.body[index];
                kernel.isa.respelt(syntax, with_numbers.as_deref().unwrap_or(text), instruction)
            }
            RowKind::OffPath => {
                let text = tidy(kernel, source, row);
                let instruction = reader.instruction(text.trim(), &|_| None).ok().flatten();
                instruction.and_then(|instruction| kernel.isa.respelt(syntax, text.trim(), &instruction))
            }
            _ => None,
        };
        if let Some(text) = respelt {
            let indent = row.text.len() - row.text.trim_start().len();
            row.text = format!("{:1$}{2}", "", indent.saturating_sub(1), in_columns(text.split_whitespace().collect()));
        }
    }
}

fn fold(kernel: &Kernel, source: &Loop, unfolded: &[Row]) -> Vec<Row> {
    let kept: Vec<&Row> = unfolded.iter().filter(|row| row.kind != RowKind::Noise).collect();
    let may_fold = |row: &Row| matches!(row.kind, RowKind::OffPath | RowKind::Label);
    let mut folded = Vec::new();
    let mut invocation_line = None;
    for mut run in kept.chunk_by(|a, b| may_fold(a) && may_fold(b)) {
        let skipped = run.iter().filter(|row| row.kind == RowKind::OffPath).count();
        if skipped > LONGEST_DETOUR
            && let Some(last_skipped) = run.iter().rposition(|row| row.kind == RowKind::OffPath)
        {
            folded.push(Row { line: run[0].line, kind: RowKind::Fold, text: format!(" … {skipped} instructions") });
            // The labels at the end of the run stay, since the path goes on there.
            run = &run[last_skipped + 1..];
        }
        for &row in run {
            if row.kind == RowKind::Invocation {
                invocation_line = Some(row.line);
            }
            let is_expanded =
                row.statement().is_some_and(|index| invocation_line == Some(source.body[index].outer_line()));
            let indent = if is_expanded { "  " } else { "" };
            folded.push(Row { text: format!("{indent}{}", tidy(kernel, source, row)), ..*row });
        }
    }
    folded
}

fn defined_label(line: &str) -> Option<&str> {
    let (name, _) = line.trim_start().split_once(':')?;
    if name.contains(char::is_whitespace) { None } else { Some(name) }
}

/// Whether `line` has an instruction. The name in `n = 4` or `sum .req x0` only looks like a mnemonic.
fn has_instruction(kernel: &Kernel, line: &str) -> bool {
    tokens(kernel.isa, line).iter().any(|(range, token)| {
        let rest = line[range.end..].trim_start();
        *token == Token::Mnemonic && !rest.starts_with('=') && !rest.starts_with(".req")
    })
}

/// Whether `line` only stands for its `statements`, as a macro's name does, rather than spelling them out.
fn is_invocation(source: &Loop, statements: &[usize], line: &str) -> bool {
    let words: HashSet<&str> = line.split(|c: char| c.is_whitespace() || ";:/".contains(c)).collect();
    let without_spaces: String = line.split_whitespace().collect();
    let is_spelled_out = |statement: &Statement| {
        if statement.origin.is_none() {
            return statement.text.split(' ').any(|word| words.contains(word));
        }
        let has_same_mnemonic = statement.text.split(' ').next() == line.split_whitespace().next();
        (statements.len() == 1 && has_same_mnemonic) || without_spaces.contains(&statement.text.replace(' ', ""))
    };
    !statements.iter().all(|&index| is_spelled_out(&source.body[index]))
}

/// The indices of the loop's statements, by the index of the line at which they are shown.
///
/// That is a statement's own line, except that the later rounds of a `.rept` follow the end of its first round, so that
/// the rows stay in the order in which they run.
fn statements_by_line(source: &Loop) -> BTreeMap<usize, Vec<usize>> {
    let mut statements: BTreeMap<usize, Vec<usize>> = BTreeMap::new();
    let mut reached = 0;
    for (index, statement) in source.body.iter().enumerate() {
        let mut shown_at = statement.outer_line().index();
        if statement.origin.is_some() {
            shown_at = shown_at.max(reached);
        }
        statements.entry(shown_at).or_default().push(index);
        reached = if statement.taken { 0 } else { shown_at };
    }
    statements
}

fn classify(kernel: &Kernel, source: &Loop) -> Vec<Row> {
    let statements = statements_by_line(source);
    let (Some(&first), Some(&last)) = (statements.keys().next(), statements.keys().next_back()) else {
        return Vec::new();
    };
    let lines: Vec<&str> = kernel.text.lines().take(last + 1).collect();
    let text_at = |index: usize| lines.get(index).copied().unwrap_or_default();
    let is_code = |index: usize| has_instruction(kernel, text_at(index));

    // The rows start at the loop's label, unless other code stands between that and the first statement.
    let mut preamble = (0..first).rev().take_while(|&index| !is_code(index));
    let start = preamble.find(|&index| defined_label(text_at(index)) == Some(&source.label)).unwrap_or(first);

    let on_path: HashSet<usize> = source.body.iter().map(|statement| statement.outer_line().index()).collect();
    let code: HashSet<usize> = (start..=last).filter(|&index| on_path.contains(&index) || is_code(index)).collect();
    let faulty: HashSet<Line> = kernel.diagnostics.iter().filter_map(|diagnostic| diagnostic.line).collect();
    let mut mentioned: HashSet<&str> =
        code.iter().flat_map(|&index| text_at(index).split([' ', '\t', ',', ';'])).collect();
    mentioned.insert(&source.label);
    // Jumps name a numeric label such as `1:` by `1b` or `1f`, so it counts without being mentioned.
    let is_jump_target = |label: &str| mentioned.contains(label) || label.parse::<u32>().is_ok();

    let mut rows = Vec::new();
    let mut last_quoted = None;
    for index in start..=last {
        if let Some(shown_here) = statements.get(&index) {
            for of_one_line in shown_here.chunk_by(|&a, &b| source.body[a].outer_line() == source.body[b].outer_line())
            {
                let statement = &source.body[of_one_line[0]];
                if let Some(quote) = &statement.source
                    && last_quoted != Some(quote.own())
                {
                    let text = quote.text.as_deref().unwrap_or_default().replace('\t', " ");
                    rows.push(Row { line: statement.line, kind: RowKind::Quote(of_one_line[0]), text });
                    last_quoted = Some(quote.own());
                }
                rows.extend(statement_rows(kernel, source, of_one_line, text_at(statement.outer_line().index())));
            }
            continue;
        }
        if on_path.contains(&index) {
            // This line's statements are shown further down.
            continue;
        }
        let line = Line::from_index(index);
        let kind = if code.contains(&index) {
            RowKind::OffPath
        } else if faulty.contains(&line) {
            RowKind::Faulty
        } else if defined_label(text_at(index)).is_some_and(is_jump_target) {
            RowKind::Label
        } else {
            RowKind::Noise
        };
        rows.push(Row { line, kind, text: expand_tabs(text_at(index)) });
    }
    rows
}

/// The rows for the `statements` that come from one line, whose text is `written`.
fn statement_rows(kernel: &Kernel, source: &Loop, statements: &[usize], written: &str) -> Vec<Row> {
    let first = &source.body[statements[0]];
    let row = |kind, text: &str| {
        let line = if let RowKind::Statement(index) = kind { source.body[index].line } else { first.outer_line() };
        Row { line, kind, text: expand_tabs(text) }
    };
    // NASM's macros respell nearly every instruction, and unfolding shows it as it is written.
    if kernel.is_assembled && statements.len() == 1 && first.origin.is_none() {
        return vec![row(RowKind::Statement(statements[0]), written)];
    }
    let mut rows = Vec::new();
    let mut indent = "\t";
    if is_invocation(source, statements, written) {
        rows.push(row(RowKind::Invocation, written));
        indent = "\t  ";
    } else if statements.len() == 1 && first.origin.is_none() {
        return vec![row(RowKind::Statement(statements[0]), written)];
    }
    for &index in statements {
        rows.push(row(RowKind::Statement(index), &format!("{indent}{}", source.body[index].text)));
    }
    rows
}

/// The text of `row` with its mnemonic and its operands in columns. Only a statement keeps its comment as written.
fn tidy(kernel: &Kernel, source: &Loop, row: &Row) -> String {
    let tokens = tokens(kernel.isa, &row.text);
    let code = match row.kind {
        RowKind::Statement(index) => &source.body[index].text,
        RowKind::Quote(_) => return row.text.clone(),
        RowKind::Invocation if defined_label(&row.text).is_some() => return row.text.trim().to_owned(),
        RowKind::Label => return format!("{}:", defined_label(&row.text).unwrap_or_default()),
        _ => match tokens.iter().find(|(_, token)| *token == Token::Mnemonic) {
            Some((mnemonic, _)) => &row.text[mnemonic.start..],
            None => &row.text[..],
        },
    };
    let mut words: Vec<&str> = code.split_whitespace().collect();
    if row.statement().is_some()
        && let Some((comment, Token::Comment)) = tokens.last()
    {
        words.push(&row.text[comment.clone()]);
    }
    in_columns(words)
}

fn in_columns(words: Vec<&str>) -> String {
    let Some((mnemonic, operands)) = words.split_first() else { return String::new() };
    format!(" {mnemonic:MNEMONIC_WIDTH$} {}", operands.join(" ")).trim_end().to_owned()
}
