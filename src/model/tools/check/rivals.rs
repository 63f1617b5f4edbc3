//! Finds the entries that others of the same file leave nothing to say.

use std::cmp::Reverse;
use std::collections::BTreeSet;

use rustc_hash::{FxHashMap, FxHashSet};

use crate::model::cost::lookup;
use crate::model::load::layer::Layer;
use crate::model::schema::entry::Entry;
use crate::model::schema::pattern::Shape;
use crate::model::tools::flatten::Form;
use crate::model::tools::forms::form_text;
use crate::units::{Line, Name};

type Listed<'a> = (u32, &'a Entry);

/// A file's entries, sorted so that each is held against few others however many share its name.
pub struct Rivals<'a> {
    layer: &'a Layer,
    /// By name, and by the value of an immediate that they insist on. Of entries that would rank alike, only the first
    /// is here.
    groups: FxHashMap<(Name, Option<i64>), Vec<Listed<'a>>>,
}

fn value_of(shape: &Shape) -> Option<i64> {
    if let Shape::Immediate(value) = shape { *value } else { None }
}

impl<'a> Rivals<'a> {
    pub fn in_file(layer: &'a Layer) -> Self {
        let mut groups: FxHashMap<_, Vec<Listed>> = FxHashMap::default();
        let mut seen = FxHashSet::default();
        for (index, entry) in layer.entries() {
            let shapes = entry.operands.as_ref().map(|patterns| Vec::from_iter(patterns.iter().map(|it| &it.0[..])));
            let value = shapes.iter().flatten().filter(|it| it.len() == 1).find_map(|only| value_of(&only[0]));
            for name in &entry.names {
                if seen.insert((name, shapes.clone(), entry.osaca, entry.given_keys(), entry.names.len() == 1)) {
                    groups.entry((name.clone(), value)).or_default().push((index, entry));
                }
            }
        }
        Self { layer, groups }
    }

    /// The entries that may cover `form`.
    fn candidates(&self, name: &str, form: &Form) -> impl Iterator<Item = Listed<'a>> {
        let mut values: BTreeSet<Option<i64>> = form.shapes().iter().map(value_of).collect();
        values.insert(None);
        values.into_iter().filter_map(|value| self.groups.get(&(name.into(), value))).flatten().copied()
    }

    /// The names under which other entries of the same file always win.
    pub fn dead_names(&self, index: u32, entry: &Entry, is_base: bool) -> Vec<String> {
        let layer = self.layer;
        let Some(forms) = Form::all_of(entry) else { return Vec::new() };
        let mut faults = Vec::new();
        for (position, name) in entry.names.iter().enumerate() {
            if entry.names[..position].contains(name) {
                faults.push(format!("duplicate name: `{name}` is listed twice"));
                continue;
            }
            let winners: Option<Vec<_>> =
                forms.iter().map(|form| self.winners(name, form, (index, entry), is_base)).collect();
            let Some(winners) = winners.map(|winners| winners.concat()) else { continue };
            let lines: BTreeSet<Line> = winners.iter().map(|&(index, _)| layer.text(index).0).collect();
            let places = lines.iter().map(Line::to_string).collect::<Vec<_>>().join(", ");
            let places = format!("line{} {places}", if lines.len() == 1 { "" } else { "s" });
            let form = form_text(name, entry.operands.as_deref().unwrap_or_default());
            faults.push(if winners.iter().all(|(_, winner)| winner.operands == entry.operands) {
                format!("duplicate form: `{form}` is also on {places}, which wins")
            } else {
                format!("shadowed form: `{form}` never applies, because of {places}")
            });
        }
        faults
    }

    /// The entries that leave `own` nothing to say about `form`, if there are such.
    fn winners(&self, name: &str, form: &Form, own: Listed, is_base: bool) -> Option<Vec<Listed<'a>>> {
        let operands = form.examples();
        let rank = |(index, entry): Listed| {
            let fit = lookup::fit(entry, &operands)?;
            Some((entry.has_memory_operand(), entry.operands.is_some(), fit, entry.names.len() == 1, Reverse(index)))
        };
        let own_rank = Some(rank(own)?);
        let mut better: Vec<_> = self
            .candidates(name, form)
            .filter(|&other| form.is_covered_by(other.1) && rank(other) > own_rank)
            .collect();
        if is_base {
            better = better.into_iter().max_by_key(|&other| rank(other)).into_iter().collect();
        }
        // In a correction, an entry still gives the keys that better ones omit.
        let left = better.iter().fold(own.1.given_keys(), |left, (_, other)| left & !other.given_keys());
        (!better.is_empty() && (is_base || left == 0)).then_some(better)
    }
}
