//! Patterns that test one place, and yield it.

use super::attributes::shape;
use super::{Attribute, Pattern, Spot, latest, users};
use crate::advice::graph::{Graph, Node, Via};
use crate::isa::{Opcode, Shape};
use crate::units::Name;

/// How many moves and broadcasts a value is followed through.
const MAX_COPIES: usize = 16;

pub fn any() -> Pattern {
    Pattern::test("any", |_, _| true)
}

pub fn none() -> Pattern {
    Pattern::test("none", |_, _| false)
}

fn of_index(label: &str, holds: fn(&Graph, usize) -> bool) -> Pattern {
    Pattern::test(label, move |search, spot| spot.node.instruction().is_some_and(|index| holds(search.graph, index)))
}

fn is_spelt(graph: &Graph, spot: Spot, holds: impl Fn(&str) -> bool) -> bool {
    spot.node.instruction().is_some_and(|index| {
        let instruction = graph.instruction(index);
        let text = &graph.body[index].text;
        let written = text.split(' ').next().unwrap_or_default().to_ascii_lowercase();
        holds(&written) || instruction.spellings.iter().chain([&instruction.mnemonic]).any(|name| holds(name))
    })
}

/// The mnemonic, in any of its spellings, is one of `names`.
pub fn name(names: &[&str]) -> Pattern {
    let names: Vec<String> = names.iter().map(|name| name.to_ascii_lowercase()).collect();
    Pattern::test(format!("name({})", names.join(", ")), move |search, spot| {
        is_spelt(search.graph, spot, |spelling| names.iter().any(|name| name == spelling))
    })
}

pub fn name_contains(part: &str) -> Pattern {
    let part = part.to_ascii_lowercase();
    Pattern::test(format!("name_contains({part})"), move |search, spot| {
        is_spelt(search.graph, spot, |spelling| spelling.contains(&part))
    })
}

pub fn nargs(count: usize) -> Pattern {
    Pattern::test(format!("nargs({count})"), move |search, spot| search.graph.arguments(spot.node).len() == count)
}

/// `None` if there is no attribute of this name.
pub fn has_attribute(name: &str) -> Option<Pattern> {
    let attribute = Attribute::named(name)?;
    Some(Pattern::test(name, move |search, spot| attribute.holds(search.graph, spot)))
}

/// The same in every iteration.
pub fn is_constant() -> Pattern {
    Pattern::test("is_constant", |search, spot| {
        search.graph.is_constant(spot.node) && spot.as_argument().is_none_or(|edge| !edge.carried)
    })
}

/// An immediate, seen through moves and broadcasts.
pub fn has_value(wanted: f64, tolerance: f64) -> Pattern {
    Pattern::test(format!("has_value({wanted})"), move |search, spot| {
        value(search.graph, spot).is_some_and(|value| (value - wanted).abs() <= tolerance)
    })
}

fn value(graph: &Graph, mut spot: Spot) -> Option<f64> {
    let wanted_as = spot.edge.and_then(|edge| graph.shape(edge.user)).or(shape(graph, spot)).filter(|it| it.float);
    for _ in 0..MAX_COPIES {
        match (spot.node, spot.node.instruction().and_then(|index| graph.opcode(index))) {
            (_, Some(Opcode::Zero)) => return Some(0.0),
            (Node::Instruction(index), Some(Opcode::Move | Opcode::Transfer | Opcode::Broadcast))
                if !graph.instruction(index).loads() =>
            {
                spot = spot.up(graph.arguments(spot.node).first()?);
            }
            (Node::Immediate(bits), _) => {
                // A floating-point immediate holds the bits of an `f64`; an integer one may hold those of any float.
                let is_float = graph.shape(spot.edge?.user).is_some_and(|shape| shape.float);
                return Some(match (is_float, wanted_as.map(|shape| shape.element)) {
                    (true, _) | (_, Some(64)) => f64::from_bits(bits? as u64),
                    (_, Some(32)) => f32::from_bits(bits? as u32).into(),
                    _ => bits? as f64,
                });
            }
            _ => return None,
        }
    }
    None
}

/// It has the width and element type of what each of `others` yields from here.
pub fn same_shape(others: Vec<Pattern>) -> Pattern {
    Pattern::test("same_shape", move |search, spot| {
        let own = shape(search.graph, spot);
        others.iter().all(|other| {
            let theirs = other.first(search, spot).and_then(|yielded| shape(search.graph, yielded));
            own.zip(theirs).is_some_and(|(own, theirs)| own.is_like(theirs))
        })
    })
}

/// Immediates, addresses and flags do not count.
pub fn same_input_shapes() -> Pattern {
    Pattern::test("same_input_shapes", |search, spot| {
        let inputs = search.graph.arguments(spot.node).iter();
        let data = inputs.filter(|it| it.via == Via::Data && !it.is_flags() && !matches!(it.from, Node::Immediate(_)));
        let shapes: Option<Vec<Shape>> = data.map(|edge| search.graph.shape_on(edge)).collect();
        shapes.is_some_and(|all| !all.is_empty() && all.iter().all(|a| all.iter().all(|&b| a.is_like(b))))
    })
}

/// One instruction of the loop uses it, and no other path could.
pub fn used_once() -> Pattern {
    Pattern::test("used_once", |search, spot| {
        let diverges = spot.node.instruction().is_some_and(|index| !search.graph.diverging(index).is_empty());
        users(search.graph, spot).len() == 1 && !diverges
    })
}

/// Nothing uses its results, and nothing after the loop could.
pub fn is_unused() -> Pattern {
    of_index("is_unused", |graph, index| {
        let has_results = !graph.instruction(index).writes.is_empty();
        has_results && graph.uses(index).is_empty() && !graph.is_live_after(index)
    })
}

/// It has no side effect, and is unused or used only by dead instructions.
pub fn is_dead() -> Pattern {
    of_index("is_dead", |graph, index| graph.is_dead(index))
}

/// It lies on the slowest loop-carried chain.
pub fn critical() -> Pattern {
    of_index("critical", |graph, index| graph.is_critical(index))
}

/// The step that led here was from one iteration to another.
pub fn carried() -> Pattern {
    Pattern::test("carried", |_, spot| spot.edge.is_some_and(|edge| edge.carried))
}

/// It is what `name` was bound to.
pub fn is(name: &str) -> Pattern {
    let name = Name::from(name);
    Pattern::test(format!("is({name})"), move |search, spot| {
        latest(&search.bindings, &name).is_some_and(|bound| match (bound.node, spot.node) {
            (Node::Invariant(a), Node::Invariant(b)) => a.first == b.first,
            (a, b) => a == b,
        })
    })
}
