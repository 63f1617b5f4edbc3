//! The labels and names that GNU as would not find. NASM needs no colon after a label and lets a local one be named
//! from anywhere, and MASM ignores case.

use std::collections::hash_map::Entry;

use rustc_hash::{FxHashMap, FxHashSet};

use super::{is_jump, names_in, pieces};
use crate::kernel::constants::Assignment;
use crate::kernel::directives::{is_data, split_name};
use crate::kernel::item::{Item, Kind};
use crate::units::Line;

/// Makes a label of each word that stands alone on a line of NASM, if a jump names it.
pub fn find_labels(items: &mut [Item]) {
    let mut targets = FxHashSet::default();
    for item in items.iter() {
        if let Kind::Instruction(written) = &item.kind
            && is_jump(&written.text)
        {
            targets.extend(written.text.split_whitespace().skip(1).last().map(str::to_owned));
        }
    }
    for item in items {
        if let Kind::Instruction(written) = &item.kind
            && targets.contains(&*written.text)
        {
            item.kind = Kind::Label(written.text.clone());
        }
    }
}

/// Lets jumps and tables reach the local label `.next` of the function `f` as NASM's `f.next`. They are made to name it
/// `..f.next`, which is local too, and so starts no function.
pub fn qualify_labels(items: &mut Vec<Item>) {
    // The index of each local label of an instruction, by its full name.
    let mut locals = FxHashMap::default();
    let mut scope = "";
    let mut waiting = Vec::new();
    for (index, item) in items.iter().enumerate() {
        match &item.kind {
            Kind::Label(name) if name.starts_with('.') => waiting.push((format!("{scope}{name}"), index)),
            Kind::Label(name) => scope = name,
            Kind::Instruction(_) => locals.extend(waiting.drain(..)),
            Kind::Directive(text) if is_data(split_name(text).0) || text == ".popsection" => waiting.clear(),
            _ => {}
        }
    }

    let mut named = FxHashMap::default();
    for item in items.iter_mut() {
        let text = match &mut item.kind {
            Kind::Instruction(written) if is_jump(&written.text) => &mut written.text,
            Kind::Directive(text) if is_data(split_name(text).0) => text,
            _ => continue,
        };
        let mut renamed = String::new();
        for (name, after) in pieces(text) {
            if let Some(&index) = locals.get(name) {
                renamed += "..";
                named.insert(index, format!("..{name}"));
            }
            renamed.extend([name, after]);
        }
        *text = renamed.into();
    }

    for (index, item) in std::mem::take(items).into_iter().enumerate() {
        let line = item.line;
        items.push(item);
        items.extend(named.remove(&index).map(|name| Item { line, kind: Kind::Label(name.into()) }));
    }
}

/// Makes each other spelling of a name stand for the one that defines it.
pub fn unify_case(items: &mut Vec<Item>) {
    // By their names in lower case.
    let mut definitions: FxHashMap<String, (String, Line)> = FxHashMap::default();
    let mut defined_spellings = FxHashSet::default();
    for item in items.iter_mut() {
        let (name, value) = match &item.kind {
            Kind::Label(name) => (&**name, None),
            Kind::Directive(text) => match split_name(text) {
                (".extern", name) => (name, None),
                (directive, arguments) => match Assignment::parse(directive, arguments) {
                    Some(assignment) => (assignment.name, Some(assignment.value)),
                    None => continue,
                },
            },
            _ => continue,
        };
        match (definitions.entry(name.to_ascii_lowercase()), value) {
            // Microsoft's compiler ends the name of a variable with `$`, and keeps `n$` apart from `N$`.
            (Entry::Occupied(first), Some(value)) if !name.contains('$') => {
                item.kind = Kind::Directive(format!(".set {}, {value}", first.get().0).into());
            }
            (entry, _) => {
                entry.or_insert((name.to_owned(), item.line));
                defined_spellings.insert(name.to_owned());
            }
        }
    }

    let mut aliases = Vec::new();
    for item in items.iter() {
        let operands = match &item.kind {
            Kind::Instruction(written) => split_name(&written.text).1,
            Kind::Directive(text) => split_name(text).1,
            _ => continue,
        };
        for spelling in names_in(operands) {
            if let Some((name, line)) = definitions.get(&spelling.to_ascii_lowercase())
                && defined_spellings.insert(spelling.to_owned())
            {
                aliases.push(Item { line: *line, kind: Kind::Directive(format!(".eqv {spelling}, {name}").into()) });
            }
        }
    }
    // These go first, since nothing after `END` is read.
    items.splice(..0, aliases);
}
