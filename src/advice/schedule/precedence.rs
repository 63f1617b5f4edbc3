//! Which instructions must run before which, if the values of each group get registers of their own.

use std::collections::BTreeMap;

use super::block::Block;
use super::pointers::Pointers;
use super::values::{Value, Values};

/// The other end of an edge. The later instruction belongs to the iteration `distance` after that of the earlier.
#[derive(Clone, Copy)]
pub struct Link {
    pub other: usize,
    pub distance: i32,
}

/// Both lists are by instruction.
pub struct Precedence {
    pub earlier: Vec<Vec<Link>>,
    pub later: Vec<Vec<Link>>,
}

impl Precedence {
    pub fn of(block: &Block, pointers: &Pointers, values: &Values) -> Self {
        let mut precedence = Self { earlier: vec![Vec::new(); block.len()], later: vec![Vec::new(); block.len()] };
        let mut sharing: BTreeMap<_, Vec<&Value>> = BTreeMap::new();
        for value in &values.all {
            let group = (!values.is_pinned(value)).then_some(value.group);
            sharing.entry((group, value.location)).or_default().push(value);
        }
        for values in sharing.values() {
            precedence.add_register(values);
        }
        for (index, slide) in pointers.slides.iter().enumerate() {
            let Some(slide) = slide else { continue };
            let (update, iteration) = pointers.all[slide.pointer].step(slide.least - 1);
            precedence.add(update, index, -iteration);
            let (update, iteration) = pointers.all[slide.pointer].step(slide.most);
            precedence.add(index, update, iteration);
        }
        precedence.add_memory(block, pointers);
        precedence
    }

    fn add(&mut self, from: usize, to: usize, distance: i32) {
        let is_implied = self.later[from].iter().any(|link| link.other == to && link.distance <= distance);
        if from != to && !is_implied {
            self.later[from].push(Link { other: to, distance });
            self.earlier[to].push(Link { other: from, distance });
        }
    }

    /// `values` take turns in one register. Dead ones, as most flags are, may change places among themselves.
    fn add_register(&mut self, values: &[&Value]) {
        for (turn, value) in values.iter().enumerate() {
            for &(reader, distance) in &value.readers {
                self.add(value.writer, reader, distance);
            }
            for next_turn in turn + 1..=turn + values.len() {
                let next = values[next_turn % values.len()];
                let iterations = (next_turn / values.len()) as i32;
                for &(reader, distance) in &value.readers {
                    self.add(reader, next.writer, iterations - distance);
                }
                if !value.is_dead() || !next.is_dead() {
                    self.add(value.writer, next.writer, iterations);
                }
                if !next.is_dead() {
                    break;
                }
            }
        }
    }

    fn add_memory(&mut self, block: &Block, pointers: &Pointers) {
        let accesses = accesses(block);
        for &a in &accesses {
            for &b in &accesses {
                if a == b || !block.is_observed && !block.instruction(a).stores() && !block.instruction(b).stores() {
                    continue;
                }
                // Iterations that are never under way together keep their order anyway.
                let mut distances = i32::from(b < a)..block.most_stages;
                let is_tested = block.tested_apart.contains(&(a.min(b), a.max(b)));
                let may_meet =
                    |&distance: &i32| block.is_observed || !is_tested && !pointers.are_apart(block, a, b, distance);
                if let Some(distance) = distances.find(may_meet) {
                    self.add(a, b, distance);
                }
            }
        }
    }
}

/// The instructions that load or store.
pub fn accesses(block: &Block) -> Vec<usize> {
    let accessing = block.instructions().filter(|(_, it)| !it.memory.is_empty() && !block.isa.is_prefetch(it));
    accessing.map(|(index, _)| index).collect()
}
