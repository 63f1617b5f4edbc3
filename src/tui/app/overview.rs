//! The rows of the Overview: every loop of the file, and then its functions that have none.

use std::collections::HashSet;

use super::{Choice, LiveAnalysis, OpenList};
use crate::kernel::abbreviate;
use crate::report::overview::{COLUMNS, LoopSummary, loop_name};
use crate::report::percentage;
use crate::tui::picker::{Item, Query};
use crate::tui::worker::{LoopRef, Snapshot};

/// The list offers no more loops than this at once, and no more functions.
const MOST_OFFERED: usize = 1000;

/// What is known of a loop before the worker has analysed it.
struct Listed<'a> {
    label: &'a str,
    function: Option<&'a str>,
    share: Option<f64>,
    summary: Option<&'a LoopSummary>,
}

impl Listed<'_> {
    fn cells(&self) -> Vec<String> {
        let waiting = || {
            let share = self.share.map(percentage).unwrap_or_default();
            row(share, loop_name(self.label, self.function), "…", "")
        };
        self.summary.map_or_else(waiting, LoopSummary::cells)
    }

    fn score(&self, query: &Query) -> Option<i64> {
        let place = self.summary.and_then(LoopSummary::position).map(|position| position.brief());
        query.score(|word| {
            // Nearly any word is scattered somewhere over a full C++ name, so there it must stand as typed.
            let is_in = |text: Option<&str>| text.is_some_and(|text| text.contains(word));
            let exact = (is_in(self.function) || is_in(place.as_deref())).then(|| query.of(word, word)).flatten();
            query.of(self.label, word).max(exact)
        })
    }
}

fn row(share: String, name: String, cycles: &str, remark: &str) -> Vec<String> {
    let mut cells = vec![share, String::new(), name, cycles.into()];
    cells.resize(COLUMNS.len() - 1, String::new());
    cells.push(remark.into());
    cells
}

fn listed<'a>(live: &'a LiveAnalysis, snapshot: &'a Snapshot) -> Vec<Listed<'a>> {
    let mut all = Vec::new();
    if snapshot.listed.part.is_none() {
        for (index, source) in snapshot.listed.loops.iter().enumerate() {
            let summary = live.summaries.get(index).map(|summary| &**summary);
            all.push(Listed {
                label: source.name(),
                function: source.function.as_deref(),
                share: source.share,
                summary,
            });
        }
    } else if let Some(catalogue) = &live.catalogue {
        for (index, site) in catalogue.sites.iter().enumerate() {
            let summary = catalogue.summary(index, snapshot);
            all.push(Listed { label: &site.label, function: site.function.as_deref(), share: site.share, summary });
        }
    }
    all
}

/// The index among the file's loops of the one on screen.
fn shown_index(live: &LiveAnalysis, snapshot: &Snapshot) -> Option<usize> {
    if snapshot.is_detour {
        return None;
    }
    live.catalogue.as_ref().map_or(Some(snapshot.source.index), |catalogue| catalogue.index_of(&snapshot.source))
}

/// Without a query or an order, a long list starts this far into the loops, so as to have the one on screen.
fn first_offered(shown: Option<usize>) -> usize {
    shown.unwrap_or(0).saturating_sub(MOST_OFFERED / 2)
}

pub fn current_row(live: &LiveAnalysis) -> Option<usize> {
    let shown = shown_index(live, live.snapshot()?);
    Some(shown? - first_offered(shown))
}

/// After a name that finds nothing, those that may have been meant.
pub fn fill_with_nearest(open: &mut OpenList, live: &LiveAnalysis) {
    let item =
        |name: &String| Item { cells: row(String::new(), name.clone(), "", ""), value: Choice::Name(name.clone()) };
    open.extent = "the nearest names".into();
    open.picker.show_matching(live.nearest_names().iter().map(item).collect());
}

pub fn fill(open: &mut OpenList, live: &LiveAnalysis, snapshot: &Snapshot) {
    let all = listed(live, snapshot);
    let query = Query::new(&open.picker.query.text);
    let is_searched = !open.picker.query.text.trim().is_empty();
    let mut scored: Vec<(i64, usize)> = Vec::new();
    for (index, found) in all.iter().enumerate() {
        scored.extend(found.score(&query).map(|score| (score, index)));
    }
    scored.sort_by(|&(a_score, a), &(b_score, b)| {
        open.order.compare(all[a].summary, all[b].summary).then(b_score.cmp(&a_score))
    });
    let matching = scored.len();
    let is_in_order = !is_searched && open.order.column().is_none();
    let skipped = if is_in_order { first_offered(shown_index(live, snapshot)) } else { 0 };

    let mut items = Vec::new();
    for (_, index) in scored.into_iter().skip(skipped).take(MOST_OFFERED) {
        let value = match &live.catalogue {
            Some(catalogue) => Choice::Site(catalogue.sites[index].position),
            None => Choice::Loop(LoopRef { kernel: snapshot.listed.clone(), index }),
        };
        items.push(Item { cells: all[index].cells(), value });
    }
    let with_loops: HashSet<&str> = all.iter().filter_map(|found| found.function).collect();
    let words: Vec<&str> = open.picker.query.text.split_whitespace().collect();
    let others = live.function_names.iter().flat_map(|names| names.iter());
    let others =
        others.filter(|name| words.iter().all(|word| name.contains(word)) && !with_loops.contains(name.as_str()));
    for name in others.take(MOST_OFFERED) {
        let cells = row(String::new(), loop_name(&abbreviate(name), None), "", "another function");
        items.push(Item { cells, value: Choice::Name(name.clone()) });
    }

    let total = live.catalogue.as_ref().map_or_else(|| all.len().to_string(), |catalogue| catalogue.count());
    open.extent = format!("{matching} of {total}");
    open.extent.extend(open.order.column().map(|column| format!(", by {column}")));
    open.picker.show(items);
}
