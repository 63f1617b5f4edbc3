//! Looks for the order that issues fastest, among those for which the registers suffice.
//!
//! List scheduling gives a start: it always takes the instruction that can issue soonest, among the next few of the
//! original. Simulated annealing then moves one instruction at a time, as far as its precedence allows. A move across
//! the end of the loop changes the instruction's stage, and that is all there is to software pipelining here.
//!
//! The random numbers are seeded and the effort is a count of moves, so a loop always gets the same schedule.

use std::cmp::Reverse;

use super::allocation::{Load, Pressure, allocate};
use super::order::Order;
use super::precedence::Precedence;
use super::values::Values;
use crate::analysis::Estimator;

const SEED: u64 = 1;
/// How far list scheduling looks ahead. Looking further fills more gaps, and takes more registers.
const WINDOWS: [usize; 7] = [4, 8, 12, 16, 24, 40, 80];
/// The farthest that one move takes an instruction. Most are much shorter.
const LONGEST_MOVE: i32 = 48;
/// In cycles. At the temperature t, a move that loses c cycles is kept with the probability exp(-c / t).
const FIRST_TEMPERATURE: f64 = 0.22;
const LAST_TEMPERATURE: f64 = 0.08;
/// What it costs to keep a value for one more instruction, in cycles. This keeps registers free for moves that gain.
const LIFETIME_COST: f64 = 0.004;
/// The same for one more stage, which lengthens the prologue and the epilogue.
const STAGE_COST: f64 = 0.2;
/// After an order could not be allocated, this many moves pass before the next try.
const ALLOCATION_PAUSE: usize = 300;

/// What an order must respect. The instructions of the block come first, and then those that only close the new loop.
pub struct Problem<'a> {
    pub values: &'a Values,
    pub precedence: &'a Precedence,
    pub most_stages: i32,
    /// By instruction: nothing may come between it and the one before.
    pub is_bound: Vec<bool>,
    /// The last instruction stays last.
    pub ends_with_branch: bool,
    /// Pairs that stand in this order in the new loop, whatever their stages.
    pub in_sequence: Vec<(usize, usize)>,
    /// No order takes fewer cycles.
    pub lower_bound: f64,
}

#[derive(Clone)]
pub struct Schedule {
    pub order: Order,
    /// By group of values.
    pub shifts: Vec<i32>,
    /// The estimate for an iteration.
    pub cycles: f64,
}

struct Search<'a> {
    problem: &'a Problem<'a>,
    estimator: &'a mut Estimator,
    pressure: Pressure,
    random: fastrand::Rng,
    best: Schedule,
}

/// The best schedule after at most `moves` moves. It is the original if none is better.
pub fn search(problem: &Problem, estimator: &mut Estimator, moves: usize) -> Schedule {
    let order = Order::new((0..problem.is_bound.len()).collect());
    let best =
        Schedule { cycles: estimator.pace(&order.sequence), order, shifts: vec![0; problem.values.groups.len()] };
    let (pressure, random) = (Pressure::new(problem.values), fastrand::Rng::with_seed(SEED));
    let mut search = Search { problem, estimator, pressure, random, best };
    search.start_from_lists();
    search.anneal(moves);
    search.best
}

impl Problem<'_> {
    fn block_len(&self) -> usize {
        self.precedence.earlier.len()
    }

    fn is_movable(&self, instruction: usize) -> bool {
        let is_followed = self.is_bound.get(instruction + 1).copied().unwrap_or(self.ends_with_branch);
        !self.is_bound[instruction] && !is_followed
    }

    /// For each instruction, those that must come before it if iterations do not overlap.
    fn predecessors(&self) -> Vec<Vec<usize>> {
        let length = self.is_bound.len();
        let mut all = vec![Vec::new(); length];
        for (own, links) in all.iter_mut().zip(&self.precedence.earlier) {
            own.extend(links.iter().filter(|link| link.distance == 0).map(|link| link.other));
        }
        for &(first, second) in &self.in_sequence {
            all[second].push(first);
        }
        if self.ends_with_branch {
            all[length - 1] = (0..length - 1).collect();
        }
        // The first of several that are bound together waits for all that the others need.
        for instruction in (1..length).rev().filter(|&instruction| self.is_bound[instruction]) {
            let needed: Vec<usize> = all[instruction].iter().copied().filter(|&it| it < instruction - 1).collect();
            all[instruction - 1].extend(needed);
            all[instruction].push(instruction - 1);
        }
        all
    }
}

impl Search<'_> {
    fn start_from_lists(&mut self) {
        let length = self.problem.is_bound.len();
        let predecessors = self.problem.predecessors();
        // The cycles from each instruction to the end of the longest path after it.
        let mut heights = vec![0; length];
        for user in (0..length).rev() {
            for &(producer, wait) in self.estimator.waits(user).iter().filter(|&&(producer, _)| producer < user) {
                heights[producer] = heights[producer].max(heights[user] + wait);
            }
        }
        let mut orders = Vec::new();
        for window in WINDOWS.into_iter().filter(|&window| window < 2 * length) {
            for urgencies in [&vec![0; length], &heights] {
                let order = self.list(&predecessors, window, urgencies);
                orders.push((self.estimator.pace(&order.sequence), order));
            }
        }
        orders.sort_by(|a, b| a.0.total_cmp(&b.0));
        for (cycles, order) in orders {
            if cycles < self.best.cycles && self.pressure.of(self.problem.values, &order).excess == 0 {
                self.keep_if_allocated(&order, cycles);
            }
        }
    }

    fn list(&mut self, predecessors: &[Vec<usize>], window: usize, urgencies: &[i32]) -> Order {
        let mut waiting: Vec<usize> = (0..predecessors.len()).collect();
        let mut is_placed = vec![false; waiting.len()];
        let mut sequence: Vec<usize> = Vec::new();
        self.estimator.restart();
        while let Some(&oldest) = waiting.first() {
            let ready = waiting.iter().take(window).filter(|&&it| predecessors[it].iter().all(|&it| is_placed[it]));
            let rank = |&it: &usize| {
                (self.estimator.earliest(it), !self.estimator.is_hard_to_pair(it), Reverse(urgencies[it]))
            };
            let bound =
                sequence.last().map(|last| last + 1).filter(|&next| self.problem.is_bound.get(next) == Some(&true));
            let next = bound.or_else(|| ready.copied().min_by_key(rank)).unwrap_or(oldest);
            self.estimator.issue(next);
            waiting.retain(|&other| other != next);
            is_placed[next] = true;
            sequence.push(next);
        }
        Order::new(sequence)
    }

    fn keep_if_allocated(&mut self, order: &Order, cycles: f64) -> bool {
        let Some(shifts) = allocate(self.problem.values, order, &mut self.random) else { return false };
        self.best = Schedule { order: order.clone(), shifts, cycles };
        true
    }

    fn anneal(&mut self, moves: usize) {
        let (problem, values) = (self.problem, self.problem.values);
        let mut order = self.best.order.clone();
        let (mut cycles, mut stages) = (self.best.cycles, 1);
        let mut load = self.pressure.of(values, &order);
        let mut next_allocation = 0;
        let side_cost = |load: Load, stages: i32| {
            f64::from(load.excess) + LIFETIME_COST * load.lifetimes as f64 + STAGE_COST * f64::from(stages)
        };
        for step in 0..moves {
            if self.best.cycles <= problem.lower_bound {
                return;
            }
            let instruction = self.random.u32(..order.len() as u32) as usize;
            let Some((position, stage)) = self.destination(&order, instruction) else { continue };
            let (old_position, old_stage) = (order.position(instruction), order.stages[instruction]);
            order.put(instruction, position, stage);

            let progress = step as f64 / moves as f64;
            let temperature = FIRST_TEMPERATURE + (LAST_TEMPERATURE - FIRST_TEMPERATURE) * progress;
            let allowance = -temperature * self.random.f64().ln();
            let new_stages = if stage == old_stage { stages } else { order.stage_span(problem.block_len()).1 };
            let is_in_sequence = problem.in_sequence.iter().all(|&(a, b)| order.position(a) < order.position(b));
            let mut is_kept = false;
            if new_stages <= problem.most_stages && is_in_sequence {
                let new_cycles = self.estimator.pace(&order.sequence);
                if new_cycles - cycles <= allowance {
                    let new_load = self.pressure.of(values, &order);
                    is_kept =
                        new_cycles + side_cost(new_load, new_stages) <= cycles + side_cost(load, stages) + allowance;
                    if is_kept {
                        (cycles, stages, load) = (new_cycles, new_stages, new_load);
                    }
                }
            }
            if !is_kept {
                order.put(instruction, old_position, old_stage);
                continue;
            }
            let has_fewer_stages = || stages < self.best.order.stage_span(problem.block_len()).1;
            let is_better = cycles < self.best.cycles || cycles == self.best.cycles && has_fewer_stages();
            if is_better && load.excess == 0 && step >= next_allocation && !self.keep_if_allocated(&order, cycles) {
                self.pressure.tighten(values, &order);
                load = self.pressure.of(values, &order);
                next_allocation = step + ALLOCATION_PAUSE;
            }
        }
    }

    /// A random position and stage to which the instruction's precedence lets it move.
    fn destination(&mut self, order: &Order, instruction: usize) -> Option<(usize, i32)> {
        let problem = self.problem;
        if !problem.is_movable(instruction) {
            return None;
        }
        let (length, now) = (order.len(), order.time(instruction, 0));
        let reach = self.random.i32(1..=LONGEST_MOVE).min(length - 1);
        let (mut first, mut last) = (now - reach, now + reach);
        if problem.most_stages == 1 {
            (first, last) = (first.max(0), last.min(length - 1));
        }
        if instruction < problem.block_len() {
            for link in &problem.precedence.earlier[instruction] {
                first = first.max(order.time(link.other, -link.distance) + 1);
            }
            for link in &problem.precedence.later[instruction] {
                last = last.min(order.time(link.other, link.distance) - 1);
            }
        }
        if first >= last {
            return None;
        }
        // It passes the instruction at `passed`, and comes to stand before the one at `gap`.
        let passed = self.random.i32(first..last);
        let gap = if passed < now { passed } else { passed + 2 };
        if gap == length && !problem.ends_with_branch {
            return Some((length as usize - 1, 0));
        }
        let (stage, gap) = (gap.div_euclid(length), gap.rem_euclid(length) as usize);
        if problem.is_bound[order.sequence[gap]] || problem.most_stages == 1 && stage != 0 {
            return None;
        }
        Some((if gap > order.position(instruction) { gap - 1 } else { gap }, stage))
    }
}
