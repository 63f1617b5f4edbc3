//! Finds the `for` of a loop that gcc has outlined for OpenMP.
//!
//! gcc writes the counting and the test of such a loop itself, and gives them no line. They inherit that of whatever
//! came last in the body, which may be in an inlined function. So the `for` is looked for in the source instead, below
//! the nearest `omp for` or `omp do` above the body.

use super::{Disk, Position, Statement};
use crate::units::Line;

pub fn is_outlined(function: &str) -> bool {
    function.contains("._omp_fn.")
}

/// For a loop of an outlined function. `own` is the line that its instructions suggest. `outermost` gives the line, in
/// that function itself, through which a statement of the body came. `None` if the loop is nested in the parallel loop.
pub fn parallel_header(
    body: &[&Statement],
    own: &Position,
    outermost: impl Fn(usize) -> Option<Position>,
    disk: &dyn Disk,
) -> Option<Position> {
    let last = body.iter().rposition(|it| it.source.as_ref().is_some_and(|source| source.own() == own))?;
    let source = body[last].source.as_ref()?;
    let outer = outermost(last)?;
    let (_, above) = disk.lines_up_to(own);
    if source.caller.is_some() || above.get(own.line.index()).is_some_and(|line| starts_loop(line)) {
        let from_same_call = (0..body.len()).filter(|&index| outermost(index).as_ref() == Some(&outer)).count();
        if outer.line == source.position.line || 10 * from_same_call >= 9 * body.len() {
            return None;
        }
    }

    let (file, lines) = disk.lines_up_to(&outer);
    let in_function = lines.iter().enumerate().rev().take_while(|(_, line)| !line.starts_with('}'));
    let (directive, _) = in_function.into_iter().find(|(_, line)| shares_out_loop(line))?;
    let header = (directive + 1..lines.len()).find(|&index| starts_loop(&lines[index]))?;
    Some(Position { file, line: Line::from_index(header) })
}

fn words(line: &str) -> impl Iterator<Item = String> {
    line.split(|c: char| !c.is_alphanumeric() && c != '_').filter(|word| !word.is_empty()).map(str::to_lowercase)
}

fn starts_loop(line: &str) -> bool {
    words(line).next().is_some_and(|word| ["for", "while", "do"].contains(&word.as_str()))
}

fn shares_out_loop(line: &str) -> bool {
    let words: Vec<String> = words(line).collect();
    let has = |wanted: &str| words.iter().any(|word| word == wanted);
    line.trim_start().starts_with(['#', '!']) && has("omp") && (has("for") || has("do")) && !has("end")
}
