//! The macros that an instruction came through, and the names that they give its loop.
//!
//! ```text
//! 1  .macro sum step
//! 2  1:  ldr d1, [x0], #\step
//!        ...
//! 8  rows: sum 8
//! ```
//!
//! The `ldr` is written on line 2, and comes through the invocation on line 8. Its loop is called `rows.1(8)`.

use std::sync::Arc;

use rustc_hash::FxHashMap;

use super::symbols::{abbreviate, is_local};
use super::{LineRanges, Statement};
use crate::isa::Isa;
use crate::units::Line;

/// A loop's name has no more of its macros' arguments than this, and none that is longer.
const MOST_ARGUMENTS: usize = 4;
const LONGEST_ARGUMENT: usize = 24;

/// One use of a macro.
#[derive(Debug, PartialEq, Eq)]
pub struct Invocation {
    /// Where it is written in the kernel's file.
    pub line: Line,
    pub arguments: Box<str>,
    /// The invocation whose body it stands in.
    pub outer: Option<Arc<Invocation>>,
}

impl Invocation {
    /// This one, and then those around it.
    pub fn outwards(&self) -> impl Iterator<Item = &Self> {
        std::iter::successors(Some(self), |inner| inner.outer.as_deref())
    }
}

/// Those of `instructions` that `lines` choose, each given with its line and its invocation. Lines in a macro's body
/// give a group for each use of the macro, unless lines outside all macros choose something too.
pub fn on_lines<'a, T>(
    lines: &LineRanges,
    instructions: impl Iterator<Item = (T, Line, Option<&'a Invocation>)>,
) -> Vec<Vec<T>> {
    let mut groups: Vec<(*const Invocation, Vec<T>)> = Vec::new();
    for (instruction, line, invocation) in instructions {
        // This is the invocation whose body has the outermost chosen line. It is null for the file itself.
        let mut scope = lines.contains(line).then(|| invocation.map_or(std::ptr::null(), std::ptr::from_ref));
        for around in invocation.into_iter().flat_map(Invocation::outwards) {
            if lines.contains(around.line) {
                scope = Some(around.outer.as_ref().map_or(std::ptr::null(), Arc::as_ptr));
            }
        }
        let Some(scope) = scope else { continue };
        match groups.iter_mut().rfind(|(known, _)| *known == scope) {
            Some((_, group)) => group.push(instruction),
            None => groups.push((scope, vec![instruction])),
        }
    }
    if groups.iter().any(|(scope, _)| scope.is_null()) {
        groups.retain(|(scope, _)| scope.is_null());
    }
    groups.into_iter().map(|(_, group)| group).collect()
}

/// What a loop's name is made from.
pub struct Head<'a> {
    pub label: &'a str,
    pub function: Option<&'a str>,
    pub first: &'a Statement,
    pub last: &'a Statement,
}

/// The innermost macro that holds a whole loop, and the line of that on which the loop starts.
pub fn home<'a>(first: &'a Statement, last: &Statement) -> (Option<&'a Invocation>, Line) {
    let holds_last =
        |around: &Invocation| last.invocation.iter().flat_map(|it| it.outwards()).any(|it| std::ptr::eq(it, around));
    let mut line = first.line;
    for around in first.invocation.iter().flat_map(|inner| inner.outwards()) {
        if holds_last(around) {
            return (Some(around), line);
        }
        line = around.line;
    }
    (None, line)
}

/// A distinct name for each loop that a macro made with a local label, which alone says nothing.
pub fn loop_names(isa: Isa, heads: &[Head]) -> Vec<Option<String>> {
    let mut names: Vec<Option<String>> = heads.iter().map(|head| name(isa, head)).collect();
    let mut counts: FxHashMap<String, usize> = FxHashMap::default();
    for name in names.iter().flatten() {
        *counts.entry(name.clone()).or_default() += 1;
    }
    let mut seen: FxHashMap<String, usize> = FxHashMap::default();
    for (name, head) in names.iter_mut().zip(heads) {
        let Some(name) = name else { continue };
        if counts[name.as_str()] > 1 {
            *name += &format!("@{}", home(head.first, head.last).1);
            let copies = seen.entry(name.clone()).or_default();
            *copies += 1;
            if *copies > 1 {
                *name += &format!("#{copies}");
            }
        }
    }
    names
}

fn name(isa: Isa, Head { label, function, first, last }: &Head) -> Option<String> {
    if !is_local(label, false) {
        return None;
    }
    let invocation = home(first, last).0?;
    let mut arguments: Vec<&str> = Vec::new();
    for around in invocation.outwards() {
        for word in around.arguments.split([',', ' ', '\t']) {
            // Registers are the same in most uses of a macro, and say little about its work.
            let register = word.trim_start_matches('%').split('.').next().unwrap_or_default();
            let says_little = word.is_empty() || isa.lexical().looks_like_register(register);
            if !says_little && word.len() <= LONGEST_ARGUMENT && !arguments.contains(&word) {
                arguments.push(word);
            }
        }
    }
    arguments.truncate(MOST_ARGUMENTS);

    // NASM spells a macro's own label as `..@12.loop`.
    let label = label.strip_prefix("..@").and_then(|rest| rest.split_once('.')).map_or(*label, |(_, own)| own);
    let mut name = function.map(|function| abbreviate(function) + ".").unwrap_or_default();
    name += label.trim_start_matches('.');
    if !arguments.is_empty() {
        name += &format!("({})", arguments.join(","));
    }
    Some(name)
}
