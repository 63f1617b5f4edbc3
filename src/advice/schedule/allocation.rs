//! Gives each group of values its registers, for one order of the instructions.
//!
//! Lifetimes are arcs on the circle of the loop, and colouring such arcs is hard in general. The groups with the least
//! choice go first, and each takes the first registers that are free for its whole life, its own if it can. One that
//! finds none evicts the groups that have been evicted least, which then look again.

use std::collections::VecDeque;

use super::order::Order;
use super::values::{LOCATIONS, Values};
use crate::isa::{Location, RegisterFile};

/// It gives up after this many placements for each group.
const MOST_TRIES: usize = 12;
const NOBODY: usize = usize::MAX;
/// The files whose registers are renamed.
const FILES: [RegisterFile; 2] = [RegisterFile::General, RegisterFile::Vector];

/// The shift of each group, or `None` if the registers do not suffice.
pub fn allocate(values: &Values, order: &Order, random: &mut fastrand::Rng) -> Option<Vec<i32>> {
    let length = order.sequence.len();
    // The table has a row for each location, and a cell for the time after each instruction.
    let mut owners = vec![NOBODY; usize::from(LOCATIONS) * length];
    let mut cells: Vec<Vec<usize>> = vec![Vec::new(); values.groups.len()];
    for value in values.all.iter().filter(|value| values.usable.meets(value.location)) {
        let (row, start) = (usize::from(value.location.0) * length, order.position(value.writer));
        cells[value.group].extend((start..start + order.lifetime(value)).map(|time| row + time % length));
    }
    let cells_at = |group: usize, shift: i32| {
        cells[group].iter().map(move |cell| cell.wrapping_add_signed(shift as isize * length as isize))
    };

    let mut waiting: Vec<usize> = (0..values.groups.len()).collect();
    waiting.sort_by_key(|&group| (values.groups[group].shifts.len(), cells[group].first().map(|cell| cell % length)));
    let mut waiting = VecDeque::from(waiting);
    let mut shifts = vec![0; values.groups.len()];
    let mut evictions = vec![0; values.groups.len()];
    for _ in 0..=MOST_TRIES * values.groups.len() {
        let Some(group) = waiting.pop_front() else { return Some(shifts) };
        let mut best: Option<(usize, i32, Vec<usize>)> = None;
        for &shift in &values.groups[group].shifts {
            let mut rivals: Vec<usize> =
                cells_at(group, shift).map(|cell| owners[cell]).filter(|&it| it != NOBODY).collect();
            rivals.dedup();
            if rivals.is_empty() {
                best = Some((0, shift, rivals));
                break;
            }
            let price = rivals.iter().map(|&rival| 4 * (1 + evictions[rival])).sum::<usize>() + random.u8(..4) as usize;
            let can_move = rivals.iter().all(|&rival| values.groups[rival].shifts.len() > 1);
            if can_move && best.as_ref().is_none_or(|(lowest, ..)| price < *lowest) {
                best = Some((price, shift, rivals));
            }
        }
        let (_, shift, mut rivals) = best?;
        rivals.sort_unstable();
        rivals.dedup();
        for rival in rivals {
            for cell in cells_at(rival, shifts[rival]) {
                owners[cell] = NOBODY;
            }
            evictions[rival] += 1;
            waiting.push_front(rival);
        }
        for cell in cells_at(group, shift) {
            owners[cell] = group;
        }
        shifts[group] = shift;
    }
    None
}

/// Counts the values that are alive at once, which is much quicker than to allocate them.
pub struct Pressure {
    /// For each of [`FILES`], the values that compete for its locations, and how many of those may be in use.
    files: Vec<(Vec<usize>, i32)>,
    changes: Vec<i32>,
}

#[derive(Clone, Copy)]
pub struct Load {
    /// The locations that are lacking, summed over the instructions.
    pub excess: i32,
    pub lifetimes: usize,
}

impl Pressure {
    pub fn new(values: &Values) -> Self {
        let mut files = Vec::new();
        for file in FILES {
            let mut competing = Vec::new();
            let mut reachable = [false; LOCATIONS as usize];
            for (number, value) in values.all.iter().enumerate() {
                if value.file == file && values.usable.meets(value.location) {
                    competing.push(number);
                    for &shift in &values.groups[value.group].shifts {
                        let Location(own) = value.location;
                        reachable[usize::from(own).wrapping_add_signed(shift as isize)] = true;
                    }
                }
            }
            files.push((competing, reachable.iter().filter(|&&it| it).count() as i32));
        }
        files.retain(|(competing, _)| !competing.is_empty());
        Self { files, changes: Vec::new() }
    }

    pub fn of(&mut self, values: &Values, order: &Order) -> Load {
        let mut load = Load { excess: 0, lifetimes: 0 };
        for file in 0..self.files.len() {
            load.lifetimes += self.count(file, values, order);
            let limit = self.files[file].1;
            load.excess += self.changes.iter().map(|alive| (alive - limit).max(0)).sum::<i32>();
        }
        load
    }

    /// After an order could not be allocated, allows one location less in the file that it fills best.
    pub fn tighten(&mut self, values: &Values, order: &Order) {
        let mut room = Vec::new();
        for file in 0..self.files.len() {
            self.count(file, values, order);
            room.push(self.files[file].1 - self.changes.iter().max().unwrap_or(&0));
        }
        if let Some(fullest) = (0..room.len()).min_by_key(|&file| room[file]).filter(|&file| room[file] >= 0) {
            self.files[fullest].1 -= 1;
        }
    }

    /// Leaves in `changes` how many values are alive after each instruction, and returns the sum of their lifetimes.
    fn count(&mut self, file: usize, values: &Values, order: &Order) -> usize {
        let length = order.sequence.len();
        self.changes.clear();
        self.changes.resize(length, 0);
        let (mut alive, mut lifetimes) = (0, 0);
        for &number in &self.files[file].0 {
            let value = &values.all[number];
            let (start, lifetime) = (order.position(value.writer), order.lifetime(value));
            lifetimes += lifetime;
            self.changes[start] += 1;
            if start + lifetime < length {
                self.changes[start + lifetime] -= 1;
            } else {
                alive += 1;
                self.changes[start + lifetime - length] -= 1;
            }
        }
        for change in &mut self.changes {
            alive += *change;
            *change = alive;
        }
        lifetimes
    }
}
