//! Shares work out over the ports: evenly, or so that the busiest port is as idle as it can be.
//!
//! A micro-op may run on any of a set of ports. Over many iterations its work can be split among them in any
//! proportion, and the load of the busiest port then bounds the loop.
//!
//! # Method
//!
//! The optimum comes from Fujishige's decomposition. Work flows from each *demand* (all the work that may use one set of
//! ports) to its ports, and each port takes at most the mean load. If a maximum flow places all the work, the ports are
//! equally loaded and nothing can be better. If not, the minimum cut separates the ports that must carry more than the
//! mean from the rest, and each part is solved alone. The result also minimises the second busiest port, and so on, so
//! the totals are unique.
//!
//! # An example
//!
//! ```text
//! demand            cycles   ports     even split       optimal
//! multiplications        3   A         A 3              A 3
//! additions              3   A, B, C   A 1, B 1, C 1    B 1.5, C 1.5
//! ```
//!
//! The mean load is 2. A flow that gives each port at most 2 leaves a cycle of multiplication unplaced, and from there
//! only A can be reached. So A is overloaded, and gets the multiplications alone. The additions are left with B and C,
//! where the mean of 1.5 can be met. The bound is 3 cycles, where the even split says 4.

use std::collections::{BTreeMap, VecDeque};

use crate::units::{Cycles, Port, PortSet, PortUse};

/// For each set of ports, the fraction of its work that each member does.
pub struct Shares(BTreeMap<PortSet, Vec<(Port, f64)>>);

impl Shares {
    pub fn even<'a>(uses: impl Iterator<Item = &'a PortUse>) -> Self {
        let even = |ports: PortSet| ports.iter().map(|port| (port, 1.0 / ports.len() as f64)).collect();
        Self(demands(uses).iter().map(|demand| (demand.asked, even(demand.asked))).collect())
    }

    pub fn optimal<'a>(uses: impl Iterator<Item = &'a PortUse>) -> Self {
        let mut shares = BTreeMap::new();
        let mut parts = vec![demands(uses)];
        while let Some(part) = parts.pop() {
            let network = Network::with_maximum_flow(&part);
            let overloaded = network.overloaded();
            if overloaded.is_empty() {
                for (index, demand) in part.iter().enumerate() {
                    shares.insert(demand.asked, network.shares(index));
                }
                continue;
            }
            // Work that has a choice keeps away from the overloaded ports.
            let (confined, mut others): (Vec<Demand>, Vec<Demand>) =
                part.iter().partition(|demand| demand.allowed.is_subset_of(overloaded));
            for demand in &mut others {
                demand.allowed = demand.allowed.without(overloaded);
            }
            parts.extend([confined, others]);
        }
        Self(shares)
    }

    /// Adds `used` to `pressure`, which is indexed by port.
    pub fn add(&self, used: &PortUse, pressure: &mut [Cycles]) {
        for &(port, share) in self.0.get(&used.ports).into_iter().flatten() {
            pressure[port.index()] += used.cycles * share;
        }
    }
}

/// All the work that asks for one set of ports.
#[derive(Clone, Copy)]
struct Demand {
    asked: PortSet,
    /// What is left of `asked` once busier ports are taken away.
    allowed: PortSet,
    /// In thousandths of a cycle.
    work: i64,
}

fn demands<'a>(uses: impl Iterator<Item = &'a PortUse>) -> Vec<Demand> {
    let mut totals = BTreeMap::new();
    for used in uses {
        *totals.entry(used.ports).or_insert(0) += i64::from(used.cycles.ticks());
    }
    totals.into_iter().map(|(asked, work)| Demand { asked, allowed: asked, work }).collect()
}

/// The flow network. It has demands on one side, and on the other groups of ports that no demand tells apart, so that
/// such ports get equal shares. All amounts are multiplied by the number of ports, which makes the mean load whole.
struct Network<'a> {
    demands: &'a [Demand],
    groups: Vec<PortSet>,
    /// By demand, then group.
    flow: Vec<Vec<i64>>,
    /// By demand, the work that does not flow yet.
    unplaced: Vec<i64>,
    /// By group, what it can still take before it reaches the mean.
    room: Vec<i64>,
}

/// One move of an augmenting path: a demand sends more work to a group.
#[derive(Clone, Copy)]
struct Move {
    demand: usize,
    /// The group from which the demand takes that work back. Without one, it is unplaced work.
    from: Option<usize>,
    to: usize,
}

/// The result of a search for an augmenting path.
struct Search {
    /// By group, the move that reached it.
    reached_by: Vec<Option<Move>>,
    /// The first group that was reached and has room.
    end: Option<usize>,
}

impl<'a> Network<'a> {
    fn with_maximum_flow(demands: &'a [Demand]) -> Self {
        let all = demands.iter().fold(PortSet::default(), |all, demand| all.union(demand.allowed));
        let mut groups = vec![all];
        for demand in demands {
            let halves = |group: &PortSet| [group.without(demand.allowed), group.intersection(demand.allowed)];
            groups = groups.iter().flat_map(halves).filter(|group| !group.is_empty()).collect();
        }
        let total: i64 = demands.iter().map(|demand| demand.work).sum();
        let mut network = Self {
            demands,
            flow: vec![vec![0; groups.len()]; demands.len()],
            unplaced: demands.iter().map(|demand| demand.work * all.len() as i64).collect(),
            room: groups.iter().map(|group| total * group.len() as i64).collect(),
            groups,
        };
        while let Search { reached_by, end: Some(end) } = network.search() {
            network.augment(&reached_by, end);
        }
        network
    }

    /// Searches breadth first from the demands with unplaced work, up to the first group with room.
    fn search(&self) -> Search {
        let mut reached_by = vec![None; self.groups.len()];
        let mut is_queued: Vec<bool> = self.unplaced.iter().map(|&left| left > 0).collect();
        let starts = (0..self.demands.len()).filter(|&demand| is_queued[demand]);
        let mut queue: VecDeque<_> = starts.map(|demand| (demand, None)).collect();
        while let Some((demand, from)) = queue.pop_front() {
            for (group, ports) in self.groups.iter().enumerate() {
                if reached_by[group].is_some() || !ports.is_subset_of(self.demands[demand].allowed) {
                    continue;
                }
                reached_by[group] = Some(Move { demand, from, to: group });
                if self.room[group] > 0 {
                    return Search { reached_by, end: Some(group) };
                }
                // The group is full, but any demand that uses it might move elsewhere.
                for (other, flow) in self.flow.iter().enumerate() {
                    if flow[group] > 0 && !is_queued[other] {
                        is_queued[other] = true;
                        queue.push_back((other, Some(group)));
                    }
                }
            }
        }
        Search { reached_by, end: None }
    }

    /// Sends as much work as fits along the path that leads to the group `end`.
    fn augment(&mut self, reached_by: &[Option<Move>], end: usize) {
        let path = || std::iter::successors(reached_by[end], |later| reached_by[later.from?]);
        let mut amount = self.room[end];
        for step in path() {
            amount = amount.min(*self.source(step));
        }
        self.room[end] -= amount;
        for step in path() {
            self.flow[step.demand][step.to] += amount;
            *self.source(step) -= amount;
        }
    }

    /// The work from which a move takes.
    fn source(&mut self, step: Move) -> &mut i64 {
        match step.from {
            Some(group) => &mut self.flow[step.demand][group],
            None => &mut self.unplaced[step.demand],
        }
    }

    /// The ports that must carry more than the mean: those that unplaced work can still reach.
    fn overloaded(&self) -> PortSet {
        let moves = self.search().reached_by.into_iter().flatten();
        moves.fold(PortSet::default(), |all, step| all.union(self.groups[step.to]))
    }

    fn shares(&self, demand: usize) -> Vec<(Port, f64)> {
        let total: i64 = self.flow[demand].iter().sum();
        let mut shares = Vec::new();
        for (group, &flow) in self.groups.iter().zip(&self.flow[demand]) {
            if flow > 0 {
                let share = flow as f64 / total as f64 / group.len() as f64;
                shares.extend(group.iter().map(|port| (port, share)));
            }
        }
        shares
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const PORTS: usize = 7;

    /// No assignment beats the work that is confined to a set of ports, spread over that set; the best one meets it.
    fn bound_by_trying_every_set(uses: &[PortUse]) -> f64 {
        let confined = |set: PortSet| {
            uses.iter().filter(|used| used.ports.is_subset_of(set)).map(|used| used.cycles.0).sum::<f64>()
        };
        (1..1 << PORTS).map(PortSet).map(|set| confined(set) / set.len() as f64).fold(0.0, f64::max)
    }

    #[test]
    fn the_assignment_is_valid_and_optimal() {
        let mut random = fastrand::Rng::with_seed(3);
        for _ in 0..500 {
            let uses: Vec<_> = (0..random.usize(1..10))
                .map(|_| PortUse {
                    cycles: Cycles(f64::from(random.u8(1..12)) / 2.0),
                    ports: PortSet(random.u64(..1 << PORTS) & random.u64(..) | 1 << random.usize(..PORTS)),
                })
                .collect();
            let shares = Shares::optimal(uses.iter());
            let mut totals = [Cycles::ZERO; PORTS];
            for used in &uses {
                shares.add(used, &mut totals);
            }
            let busiest = totals.iter().fold(0.0, |most, total| total.0.max(most));
            assert!((busiest - bound_by_trying_every_set(&uses)).abs() < 1e-9, "{uses:?}");

            for used in &uses {
                let idlest = used.ports.iter().map(|port| totals[port.index()].0).fold(f64::MAX, f64::min);
                let own = &shares.0[&used.ports];
                assert!((own.iter().map(|(_, share)| share).sum::<f64>() - 1.0).abs() < 1e-9);
                assert!(
                    own.iter().all(|(port, _)| used.ports.contains(*port) && totals[port.index()].0 < idlest + 1e-9)
                );
            }
        }
    }

    #[test]
    fn the_even_split_ignores_other_work() {
        let uses = [0b01, 0b11].map(|ports| PortUse { cycles: Cycles::ONE, ports: PortSet(ports) });
        let shares = Shares::even(uses.iter());
        let mut totals = [Cycles::ZERO; 2];
        for used in &uses {
            shares.add(used, &mut totals);
        }
        assert_eq!(totals, [Cycles(1.5), Cycles(0.5)]);
    }
}
