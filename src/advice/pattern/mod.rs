//! Patterns over the dataflow graph, as composable functions. The vocabulary is that of MIGraphX's matchers.
//!
//! A pattern is tried at one place and hands each place that it can yield to a continuation, until one accepts. So a
//! later failure makes an earlier choice try its next alternative, and whatever that choice bound is taken back.
//!
//! For example, `add & any_arg(0, 1)(mul@m & used_once)` at the addition of `a×b + c×d`:
//!
//! 1. `add` holds, and hands the same place on.
//! 2. `any_arg` steps up to `a×b`, where `mul` holds and `m` is bound.
//! 3. If that product has another user, `used_once` fails. The binding is dropped, and `any_arg` goes on to `c×d`.

mod attributes;
mod logic;
mod parse;
mod predicates;
mod walks;

use std::sync::Arc;

pub use self::attributes::Attribute;
pub use self::logic::*;
pub use self::parse::{Parsed, parse};
pub use self::predicates::*;
pub use self::walks::*;
use super::graph::{Edge, Graph, Node};
use crate::units::Name;

/// How many patterns one attempt may try before it gives up.
pub const MAX_STEPS: usize = 100_000;

/// A node, and how a pattern came to it.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Spot {
    pub node: Node,
    /// The last step, up or down.
    pub edge: Option<Edge>,
    /// Some step since the start was loop-carried.
    pub crossed: bool,
}

impl Spot {
    pub fn at(index: usize) -> Self {
        Self { node: Node::Instruction(index), edge: None, crossed: false }
    }

    fn step(self, edge: Edge, node: Node) -> Self {
        Self { node, edge: Some(edge), crossed: self.crossed || edge.carried }
    }

    fn up(self, edge: &Edge) -> Self {
        self.step(*edge, edge.from)
    }

    /// The edge on which it is an argument, if that is how it was reached.
    pub fn as_argument(self) -> Option<Edge> {
        self.edge.filter(|edge| edge.from == self.node)
    }

    /// The instruction that it is, or is written in.
    pub fn statement(self) -> Option<usize> {
        self.node.instruction().or(self.edge.map(|edge| edge.user))
    }
}

#[derive(Clone, Debug, PartialEq)]
pub struct Match {
    /// Where the pattern was tried.
    pub start: usize,
    pub yielded: Spot,
    pub bindings: Vec<(Name, Spot)>,
}

impl Match {
    pub fn get(&self, name: &str) -> Option<Spot> {
        latest(&self.bindings, name)
    }
}

fn latest(bindings: &[(Name, Spot)], name: &str) -> Option<Spot> {
    bindings.iter().rfind(|(bound, _)| bound == name).map(|&(_, spot)| spot)
}

/// One pattern tried at one place.
pub struct Attempt {
    pub depth: usize,
    pub pattern: Name,
    pub spot: Spot,
    pub matched: bool,
}

pub struct Search<'a> {
    graph: &'a Graph<'a>,
    bindings: Vec<(Name, Spot)>,
    steps: usize,
    depth: usize,
    trace: Option<&'a mut Vec<Attempt>>,
}

/// What follows a pattern. It says whether the whole has matched.
type Next<'n> = &'n mut dyn FnMut(&mut Search, Spot) -> bool;
type Matcher = dyn Fn(&mut Search, Spot, Next) -> bool + Send + Sync;

#[derive(Clone)]
pub struct Pattern {
    /// Its name in a trace. A pattern that only joins others has none.
    label: Name,
    matcher: Arc<Matcher>,
}

/// The attempt took more than [`MAX_STEPS`].
#[derive(Debug, PartialEq)]
pub struct TooHard;

impl Pattern {
    fn new(label: impl Into<Name>, matcher: impl Fn(&mut Search, Spot, Next) -> bool + Send + Sync + 'static) -> Self {
        Self { label: label.into(), matcher: Arc::new(matcher) }
    }

    /// Yields the place itself if `holds`.
    fn test(label: impl Into<Name>, holds: impl Fn(&mut Search, Spot) -> bool + Send + Sync + 'static) -> Self {
        Self::new(label, move |search, spot, next| holds(search, spot) && next(search, spot))
    }

    fn run(&self, search: &mut Search, spot: Spot, next: Next) -> bool {
        search.steps += 1;
        if search.steps > MAX_STEPS {
            return false;
        }
        let bound = search.bindings.len();
        let depth = search.depth;
        let mut entry = None;
        if !self.label.is_empty()
            && let Some(trace) = &mut search.trace
        {
            entry = Some(trace.len());
            trace.push(Attempt { depth, pattern: self.label.clone(), spot, matched: false });
        }
        let inner = depth + usize::from(entry.is_some());
        search.depth = inner;
        let matched = (self.matcher)(search, spot, &mut |search, yielded| {
            if let (Some(trace), Some(entry)) = (&mut search.trace, entry) {
                trace[entry].matched = true;
            }
            // What follows is not a part of this pattern.
            search.depth = depth;
            let accepted = next(search, yielded);
            search.depth = inner;
            accepted
        });
        search.depth = depth;
        if !matched {
            search.bindings.truncate(bound);
        }
        matched
    }

    /// The first way in which it matches, whose bindings stay.
    fn first(&self, search: &mut Search, spot: Spot) -> Option<Spot> {
        let mut found = None;
        self.run(search, spot, &mut |_, yielded| {
            found = Some(yielded);
            true
        });
        found
    }

    pub fn match_at(
        &self,
        graph: &Graph,
        index: usize,
        trace: Option<&mut Vec<Attempt>>,
    ) -> Result<Option<Match>, TooHard> {
        let mut search = Search { graph, bindings: Vec::new(), steps: 0, depth: 0, trace };
        let yielded = self.first(&mut search, Spot::at(index));
        if search.steps > MAX_STEPS {
            return Err(TooHard);
        }
        Ok(yielded.map(|yielded| Match { start: index, yielded, bindings: search.bindings }))
    }

    /// Yields what this yields, if all `conditions` hold there.
    pub fn with(self, conditions: Vec<Self>) -> Self {
        Self::new("", move |search, spot, next| {
            self.run(search, spot, &mut |search, yielded| {
                in_turn(search, &conditions, &|_| yielded, &mut |search| next(search, yielded))
            })
        })
    }

    /// Records what this yields.
    pub fn bind(self, name: &str) -> Self {
        let name = Name::from(name);
        Self::new("", move |search, spot, next| {
            self.run(search, spot, &mut |search, yielded| {
                let bound = search.bindings.len();
                search.bindings.push((name.clone(), yielded));
                let accepted = next(search, yielded);
                if !accepted {
                    search.bindings.truncate(bound);
                }
                accepted
            })
        })
    }
}

/// Matches each of `patterns` at the place for its index.
fn in_turn(
    search: &mut Search,
    patterns: &[Pattern],
    place: &dyn Fn(usize) -> Spot,
    done: &mut dyn FnMut(&mut Search) -> bool,
) -> bool {
    let Some((first, rest)) = patterns.split_first() else { return done(search) };
    first.run(search, place(0), &mut |search, _| in_turn(search, rest, &|index| place(index + 1), done))
}

/// Yields what was bound to `name`.
pub fn var(name: &str) -> Pattern {
    let name = Name::from(name);
    Pattern::new(format!("var({name})"), move |search, _, next| {
        latest(&search.bindings, &name).is_some_and(|spot| next(search, spot))
    })
}
