//! From a profile's samples to the code that is worth a look, hottest first.
//!
//! Most time is spent in innermost loops, but not all. An outer loop may do much work of its own between short inner
//! ones, and a function that is called very often may have no loop. Each sample counts for only one of these.

use rayon::prelude::*;

use super::Binary;
use super::flow::MachineCode;
use super::function::View;
use super::search::{Goal, Search};
use crate::kernel::cfg::path::Path;
use crate::kernel::cfg::{Cfg, Code, NodeId};

/// Code outside the innermost loops is listed if it has this part of all samples.
const LEAST_SHARE: f64 = 0.01;

/// A search for each loop or block that has samples.
pub fn hot_code(binary: &Binary) -> Vec<Search> {
    let sampled = (0..binary.functions.len()).filter(|&function| !View::new(binary, function).samples().is_empty());
    let searches = sampled.collect::<Vec<_>>().into_par_iter().flat_map_iter(|function| in_function(binary, function));
    let mut ranked = by_share(binary, searches.collect());
    ranked.retain(|search| search.share > Some(0.0));
    ranked
}

fn in_function(binary: &Binary, function: usize) -> Vec<Search> {
    let view = View::new(binary, function);
    let code = MachineCode::new(view);
    let cfg = Cfg::of(&code);
    let share = |node: NodeId| f64::from(code.heat(node)) / 100.0;
    let innermost = Path::round_innermost_loops(&code, &cfg);
    if innermost.is_empty() {
        let total: f64 = view.samples().iter().map(|(_, share)| share).sum();
        let block = Search { share: Some(total), ..Search::new(function, Goal::Block(view.function.addresses.start)) };
        return Vec::from_iter((total >= LEAST_SHARE).then_some(block));
    }

    let mut is_counted = vec![false; code.node_count()];
    for node in innermost.iter().flat_map(|path| path.nodes().chain(path.bypassed.iter().copied())) {
        is_counted[node] = true;
    }
    let mut rest: Vec<NodeId> =
        NodeId::all(code.node_count()).filter(|&it| !is_counted[it] && share(it) > 0.0).collect();
    rest.sort_by(|&a, &b| share(b).total_cmp(&share(a)));
    let mut left: f64 = rest.iter().map(|&node| share(node)).sum();
    let mut searches = vec![Search::new(function, Goal::Innermost)];
    for node in rest {
        if left < LEAST_SHARE {
            break;
        }
        if is_counted[node] {
            continue;
        }
        let path = Path::through(&code, &cfg, node);
        let mut own = 0.0;
        for member in path.iter().flat_map(Path::nodes).chain([node]) {
            if !std::mem::replace(&mut is_counted[member], true) {
                own += share(member);
            }
        }
        left -= own;
        if path.is_some() && own >= LEAST_SHARE {
            searches.push(Search { share: Some(own), ..Search::new(function, Goal::Through(code.address(node))) });
        }
    }
    searches
}

/// One search for each loop that `searches` find, the hottest first.
pub fn by_share(binary: &Binary, searches: Vec<Search>) -> Vec<Search> {
    let apart = |search: &Search| {
        let sites = search.run(binary, 0).into_iter();
        sites.map(|site| Search { share: site.share, ..search.narrowed_to(&site) }).collect::<Vec<_>>()
    };
    let mut ranked: Vec<Search> = searches.par_iter().flat_map_iter(apart).collect();
    ranked.sort_by(|a, b| b.share.unwrap_or(0.0).total_cmp(&a.share.unwrap_or(0.0)));
    ranked
}
