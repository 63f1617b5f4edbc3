//! Hand-written code often gives its symbols no size, and then a global label inside a loop looks like the start of
//! another function. Each half alone has no loop, so the loop would be lost.

use super::image::{Role, Section};
use crate::isa::{Code, Flow, Isa, Sweep, Target};

/// Makes a plain label of each function symbol without a size that code runs into and later jumps back across.
pub fn join_loops(section: &mut Section, isa: Isa, whole: &[u8]) {
    let code = Code { bytes: &whole[section.code.clone()], address: section.addresses.start };
    if code.bytes.is_empty() {
        return;
    }
    let mut starts: Vec<_> = section.symbols.iter().filter(|symbol| symbol.role != Role::Label).collect();
    starts.dedup_by_key(|symbol| symbol.address);
    let is_unsized = |index: usize| starts.get(index).is_some_and(|it| it.role == Role::Function && it.size == 0);

    // The start of the functions that run, one into the next, as far as the present one.
    let mut run_start = None;
    let mut crossed = Vec::new();
    for (index, symbol) in starts.iter().enumerate() {
        if !is_unsized(index) || run_start.is_none() && !is_unsized(index + 1) {
            run_start = None;
            continue;
        }
        let end = starts.get(index + 1).map_or(section.addresses.end, |next| next.address);
        let rest = code.at(symbol.address);
        let piece = Code { bytes: &rest[..rest.len().min((end - symbol.address) as usize)], address: symbol.address };
        let outlines = Sweep::new(piece, &[(0, symbol.mode.unwrap_or_else(|| isa.guess_mode(piece)))]).outlines;
        let earlier = run_start.unwrap_or(symbol.address)..symbol.address;
        for outline in &outlines {
            let (Flow::Jump(Target::Address(stored)) | Flow::Branch(Target::Address(stored))) = outline.flow else {
                continue;
            };
            let target = match section.relocation_in(outline.extent.address..outline.extent.end()) {
                Some(relocation) => starts[..index].iter().rfind(|it| it.name == relocation.name).map(|it| it.address),
                None => Some(stored),
            };
            if let Some(target) = target.filter(|target| earlier.contains(target)) {
                crossed.push(target + 1..symbol.address + 1);
            }
        }
        let last = outlines.iter().rfind(|outline| !outline.padding);
        let runs_on = last.is_none_or(|last| matches!(last.flow, Flow::Next | Flow::Branch(_)));
        run_start = runs_on.then_some(earlier.start);
    }
    for addresses in crossed {
        let first = section.symbols.partition_point(|symbol| symbol.address < addresses.start);
        for symbol in section.symbols[first..].iter_mut().take_while(|symbol| symbol.address < addresses.end) {
            symbol.role = Role::Label;
        }
    }
}
