//! The dependency graph in Graphviz's language: a node for each instruction, a cluster for each loop.

use std::collections::BTreeMap;
use std::fmt::{self, Display, Formatter};

use super::{LoopReport, printable};
use crate::prediction::Prediction;
use crate::units::{Cycles, InstructionId};

/// The whole file, from the clusters of its loops.
pub fn graph(clusters: &str) -> String {
    format!(
        "digraph workbench {{\n  node [shape=box, fontname=monospace];\n  edge [fontname=monospace];\n{clusters}}}\n"
    )
}

pub struct Cluster<'a> {
    pub report: LoopReport<'a>,
    /// Different for each cluster of a graph: the file's number and the loop's.
    pub id: (usize, usize),
}

impl Display for Cluster<'_> {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        let LoopReport { file, source, prediction, .. } = self.report;
        let Prediction { program, analysis, .. } = prediction;
        let id = format!("{}_{}", self.id.0, self.id.1);
        let mut heading = format!("{file} {}: {:.2} {}", source.name(), prediction.cycles(), prediction.unit());
        heading.extend(prediction.latency().map(|latency| format!(", latency {latency:.2}")));
        let mut title = vec![heading, prediction.cause.to_string()];
        title.extend(prediction.caveats.iter().map(ToString::to_string));
        writeln!(f, "  subgraph cluster_{id} {{\n    label={};", quoted(&title))?;

        let slowest = analysis.chains.first().map_or(&[][..], |chain| &chain.slowest);
        for (index, (statement, figures)) in source.body.iter().zip(&analysis.instructions).enumerate() {
            let guess = if prediction.costs[index].guess.is_some() { " (guess)" } else { "" };
            let label = [format!("{}: {}", statement.line, statement.text), format!("{} cy{guess}", figures.latency)];
            let is_slowest = slowest.binary_search(&InstructionId::new(index)).is_ok();
            let fill = if is_slowest { ", style=filled, fillcolor=salmon" } else { "" };
            let outline = if figures.on_critical_path { ", penwidth=2.5" } else { "" };
            writeln!(f, "    n{id}_{index} [label={}{fill}{outline}];", quoted(&label))?;
        }

        // Of the edges between the micro-ops of two instructions, the slowest is drawn for each register and distance.
        let mut edges = BTreeMap::new();
        for edge in program.dependencies() {
            let from = program.ops[edge.from].instruction.index();
            let to = program.ops[edge.to].instruction.index();
            if from != to || edge.distance > 0 {
                let name = program.carriers[edge.value].name().unwrap_or_default();
                let latency = edges.entry((from, to, edge.distance, name)).or_insert(Cycles::ZERO);
                *latency = latency.max(edge.latency);
            }
        }
        for ((from, to, distance, name), latency) in edges {
            let (back, style) = match distance {
                0 => (String::new(), ""),
                _ => (format!(", {distance} it. back"), ", style=dashed, constraint=false"),
            };
            let label = quoted(&[format!(" {name} +{latency}{back}")]);
            writeln!(f, "    n{id}_{from} -> n{id}_{to} [label={label}{style}];")?;
        }
        writeln!(f, "  }}")
    }
}

/// Graphviz reads backslash escapes and HTML entities even inside quotes.
fn quoted(lines: &[String]) -> String {
    let escaped = |line: &String| printable(line).replace('\\', "\\\\").replace('"', "\\\"").replace('&', "&amp;");
    format!("\"{}\"", lines.iter().map(escaped).collect::<Vec<_>>().join("\\n"))
}
