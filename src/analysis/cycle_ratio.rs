//! The slowest cycle of a graph: the one with the most latency for each iteration that it spans.
//!
//! Each edge has a latency, and a distance that says how many iterations old its value is. A cycle takes its total
//! latency to advance by its total distance, so the loop cannot be faster than the largest ratio of the two. Compilers
//! know this figure as the recurrence-constrained minimum initiation interval.
//!
//! # Method
//!
//! A graph can have exponentially many cycles, so they are not listed. A cycle beats the ratio r exactly when it is
//! positive under the weights `latency - r × distance`, and Bellman-Ford finds a positive cycle if there is one. Each
//! cycle found raises r to its own ratio, until none is positive. Bisecting in between keeps the number of rounds
//! polynomial however many cycles there are. Ratios are compared by cross-multiplying, so all is exact.
//!
//! # An example
//!
//! ```text
//! edge     latency  distance   weight at r = 3   weight at r = 4
//! a -> a         3         1                 0                -1
//! a -> b         5         0                 5                 5
//! b -> a         3         2                -3                -5
//! ```
//!
//! Say the first cycle found is `a -> a`, with the ratio 3. Under the weights for r = 3, the cycle `a -> b -> a` sums to
//! 2, so it is slower: its ratio is 8 / 2. Under the weights for r = 4 no cycle is positive, so 4 is the answer.

/// `from` and `to` number the nodes of the graph from 0.
#[derive(Clone, Copy, Debug)]
pub struct Edge {
    pub from: usize,
    pub to: usize,
    pub latency: i64,
    pub distance: i64,
}

#[derive(Clone, Debug)]
pub struct Cycle {
    /// Indices of its edges, in the order that values flow.
    pub edges: Vec<usize>,
    pub latency: i64,
    pub distance: i64,
}

impl Cycle {
    fn is_slower_than(&self, other: &Self) -> bool {
        i128::from(self.latency) * i128::from(other.distance) > i128::from(other.latency) * i128::from(self.distance)
    }
}

/// Every cycle must have a positive distance. It is quickest if edges of distance 0 come in topological order.
pub fn slowest_cycle(nodes: usize, edges: &[Edge]) -> Option<Cycle> {
    // No ratio is above the ceiling or below its negative, so the first search accepts any cycle.
    let mut ceiling: i64 = edges.iter().map(|edge| edge.latency.abs()).sum();
    let mut best = cycle_above(nodes, edges, -ceiling - 1, 1)?;
    while let Some(better) = cycle_above(nodes, edges, best.latency, best.distance) {
        best = better;
        let floor = best.latency.div_euclid(best.distance) + 1;
        if floor < ceiling {
            let middle = floor.midpoint(ceiling);
            match cycle_above(nodes, edges, middle, 1) {
                Some(better) => best = better,
                None => ceiling = middle,
            }
        }
    }
    Some(best)
}

/// A cycle whose ratio exceeds `latency / distance`, found by Bellman-Ford's search for longest paths.
fn cycle_above(nodes: usize, edges: &[Edge], latency: i64, distance: i64) -> Option<Cycle> {
    // The weights are multiplied by `distance`, which keeps them whole.
    let weight =
        |edge: &Edge| i128::from(edge.latency) * i128::from(distance) - i128::from(latency) * i128::from(edge.distance);
    let mut longest = vec![0; nodes];
    let mut last_edge = vec![None; nodes];
    loop {
        let mut changed = false;
        for (index, edge) in edges.iter().enumerate() {
            let length = longest[edge.from] + weight(edge);
            if length > longest[edge.to] {
                longest[edge.to] = length;
                last_edge[edge.to] = Some(index);
                changed = true;
            }
        }
        if !changed {
            return None;
        }
        if let Some(cycle) = slowest_among_last_edges(edges, &last_edge) {
            return Some(cycle);
        }
    }
}

/// `last_edge` gives for each node the edge that last lengthened its path. Any cycle among those edges is positive.
fn slowest_among_last_edges(edges: &[Edge], last_edge: &[Option<usize>]) -> Option<Cycle> {
    // Walks backwards from each node in turn. A walk that meets itself has found a cycle.
    let mut visited_from = vec![None; last_edge.len()];
    let mut slowest: Option<Cycle> = None;
    for start in 0..last_edge.len() {
        let mut next = Some(start);
        while let Some(node) = next
            && visited_from[node].is_none()
        {
            visited_from[node] = Some(start);
            next = last_edge[node].map(|edge| edges[edge].from);
        }
        if let Some(node) = next
            && visited_from[node] == Some(start)
        {
            let cycle = cycle_through(node, edges, last_edge);
            if slowest.as_ref().is_none_or(|other| cycle.is_slower_than(other)) {
                slowest = Some(cycle);
            }
        }
    }
    slowest
}

fn cycle_through(start: usize, edges: &[Edge], last_edge: &[Option<usize>]) -> Cycle {
    let mut cycle = Cycle { edges: Vec::new(), latency: 0, distance: 0 };
    let mut node = start;
    while let Some(index) = last_edge[node] {
        cycle.edges.push(index);
        cycle.latency += edges[index].latency;
        cycle.distance += edges[index].distance;
        node = edges[index].from;
        if node == start {
            break;
        }
    }
    cycle.edges.reverse();
    cycle
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Lists every simple cycle through `path[0]` and returns the largest ratio.
    fn ratio_by_listing(edges: &[Edge], path: &mut Vec<usize>, latency: i64, distance: i64) -> Option<f64> {
        let last = *path.last().unwrap();
        let ratios = edges.iter().filter(|edge| edge.from == last).filter_map(|edge| {
            let latency = latency + edge.latency;
            let distance = distance + edge.distance;
            if edge.to == path[0] {
                return Some(latency as f64 / distance as f64);
            }
            if path.contains(&edge.to) {
                return None;
            }
            path.push(edge.to);
            let ratio = ratio_by_listing(edges, path, latency, distance);
            path.pop();
            ratio
        });
        ratios.reduce(f64::max)
    }

    #[test]
    fn agrees_with_listing_every_cycle() {
        let mut random = fastrand::Rng::with_seed(4);
        for _ in 0..1000 {
            let nodes = random.usize(1..8);
            let edges: Vec<_> = (0..random.usize(..16))
                .map(|_| {
                    let from = random.usize(..nodes);
                    let to = random.usize(..nodes);
                    let distance = if from < to && random.bool() { 0 } else { random.i64(1..4) };
                    Edge { from, to, latency: 500 * random.i64(0..20), distance }
                })
                .collect();
            let expected =
                (0..nodes).filter_map(|start| ratio_by_listing(&edges, &mut vec![start], 0, 0)).reduce(f64::max);
            let found = slowest_cycle(nodes, &edges);
            assert_eq!(found.as_ref().map(|cycle| cycle.latency as f64 / cycle.distance as f64), expected, "{edges:?}");
            if let Some(Cycle { edges: members, .. }) = found {
                let next = members.iter().cycle().skip(1);
                assert!(members.iter().zip(next).all(|(&edge, &next)| edges[edge].to == edges[next].from));
            }
        }
    }
}
