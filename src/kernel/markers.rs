//! Regions between OSACA's and llvm-mca's comments, or IACA's byte markers.

use std::ops::Range;

use rustc_hash::FxHashSet;

use super::cfg::NodeId;
use super::item::first_word;
use super::program::{Node, Program};
use crate::diagnostic::Diagnostic;
use crate::isa::{ByteMarker, evaluate};
use crate::units::{Line, Name};

/// Each tool's words for begin and end.
type Family = [&'static str; 2];
const COMMENT_FAMILIES: [Family; 2] = [["OSACA-BEGIN", "OSACA-END"], ["LLVM-MCA-BEGIN", "LLVM-MCA-END"]];
const IACA: Family = ["the IACA start marker", "IACA end marker"];

#[derive(Clone)]
pub struct Marker {
    family: Family,
    begins: bool,
    name: Name,
    line: Line,
    /// The nodes that it is made of: none for a comment.
    nodes: Range<usize>,
}

pub struct Region {
    pub name: Name,
    nodes: Range<usize>,
    pub line: Line,
}

impl Region {
    pub fn nodes(&self) -> impl Iterator<Item = NodeId> {
        self.nodes.clone().map(NodeId::new)
    }
}

#[derive(Default)]
pub struct Marked {
    pub regions: Vec<Region>,
    /// The nodes that byte markers are made of.
    pub marker_nodes: FxHashSet<NodeId>,
    pub warnings: Vec<Diagnostic>,
}

impl Marker {
    pub fn in_comment(comment: &str, line: Line, position: usize) -> Option<Self> {
        let (word, name) = first_word(comment);
        COMMENT_FAMILIES.into_iter().find_map(|family| {
            let begins = family.iter().position(|known| known.eq_ignore_ascii_case(word))? == 0;
            Some(Self { family, begins, name: name.into(), line, nodes: position..position })
        })
    }

    /// Follows its node, after others have been added or removed.
    pub fn renumber(&mut self, new_index: &[usize]) {
        self.nodes = new_index[self.nodes.start]..new_index[self.nodes.end];
    }

    fn in_bytes(nodes: &[Node], start: usize, form: &ByteMarker) -> Option<Self> {
        let (mnemonic, operands) = first_word(&nodes[start].statement.text);
        mnemonic.get(..3).filter(|start| start.eq_ignore_ascii_case("mov"))?;
        let (first, second) = operands.split_once(',')?;
        let [first, second] = [first, second].map(|operand| operand.trim().trim_start_matches(['%', '$', '#']));
        let (_, value) = [(first, second), (second, first)]
            .into_iter()
            .find(|(register, _)| register.eq_ignore_ascii_case(form.register))?;
        let begins = evaluate(value, &|_| None).filter(|value| matches!(value, 111 | 222))? == 111;

        let mut missing = form.bytes;
        let mut end = start + 1;
        while !missing.is_empty() {
            let node = nodes.get(end)?;
            end += 1;
            if form.disassembled.is_some_and(|text| node.statement.text.ends_with(text)) {
                break;
            }
            let bytes = node.data.as_deref().or(node.listed.as_ref().map(|listed| &listed.bytes[..]));
            missing = missing.strip_prefix(bytes.filter(|bytes| !bytes.is_empty())?)?;
        }
        Some(Self { family: IACA, begins, name: Name::default(), line: nodes[start].statement.line, nodes: start..end })
    }
}

/// What follows `LLVM-MCA-LATENCY`, if the comment starts with that. The latency holds up to the next such comment.
pub fn latency_in_comment(comment: &str) -> Option<&str> {
    let (word, argument) = first_word(comment);
    word.eq_ignore_ascii_case("LLVM-MCA-LATENCY").then_some(argument)
}

pub fn regions(program: &Program) -> Marked {
    let mut markers = program.markers.clone();
    if let Some(form) = &program.isa.lexical().byte_marker {
        markers.extend((0..program.nodes.len()).filter_map(|start| Marker::in_bytes(&program.nodes, start, form)));
    }
    let mut marked = Marked::default();
    let mut open: Vec<Marker> = Vec::new();
    let region = |begin: Marker, end| Region { name: begin.name, nodes: begin.nodes.end..end, line: begin.line };
    for marker in markers {
        marked.marker_nodes.extend(marker.nodes.clone().map(NodeId::new));
        if marker.begins {
            open.push(marker);
            continue;
        }
        let latest = |same_name: bool| {
            open.iter().rposition(|begin| begin.family == marker.family && (!same_name || begin.name == marker.name))
        };
        // OSACA's regions have no names, so what follows its end marker is only a remark.
        let ends_any = marker.name.is_empty() || marker.family == COMMENT_FAMILIES[0];
        let begin = if ends_any { latest(true).or_else(|| latest(false)) } else { latest(true) };
        match begin {
            Some(index) => marked.regions.push(region(open.remove(index), marker.nodes.start)),
            None => {
                let message =
                    format!("{} ends no open region", format!("{} {}", marker.family[1], marker.name).trim_end());
                marked.warnings.push(Diagnostic::warning(message).on_line(marker.line));
            }
        }
    }
    for begin in open {
        let message = format!("{} has no {}: the region runs to the end of the file", begin.family[0], begin.family[1]);
        marked.warnings.push(Diagnostic::warning(message).on_line(begin.line));
        marked.regions.push(region(begin, program.nodes.len()));
    }
    marked.regions.sort_by_key(|region| region.line);
    marked
}

/// Whether `line` has a comment that begins a region, or one that ends it.
pub fn is_marker(line: &str, begins: bool) -> bool {
    COMMENT_FAMILIES.iter().any(|family| line.to_ascii_uppercase().contains(family[usize::from(!begins)]))
}
