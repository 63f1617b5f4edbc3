//! Chooses among a binary's loops by the source that they came from.

use rustc_hash::FxHashMap;

use super::Binary;
use super::function::View;
use super::search::{Goal, Search};
use crate::diagnostic::Diagnostic;
use crate::kernel::Loop;
use crate::kernel::position::is_library;
use crate::kernel::select::{Candidate, WantedLine};

/// The loops of the functions that have code from a file that `is_wanted`, each with a search that finds it alone.
fn loops_near(binary: &Binary, is_wanted: impl Fn(&str) -> bool) -> Vec<(Search, Loop)> {
    let mut found = Vec::new();
    for function in 0..binary.functions.len() {
        let view = View::new(binary, function);
        let addresses = &view.function.addresses;
        let mentions = view.with_debug_info(|info| Some(info.mentions(view.function.section, addresses, &is_wanted)));
        if mentions == Some(true) || view.image.written.is_some() {
            let search = Search::new(function, Goal::Innermost);
            found.extend(search.run(binary, 0).iter().map(|site| (search.narrowed_to(site), binary.decode(site))));
        }
    }
    found
}

/// What `--loop FILE:LINE` means.
pub fn from_line(binary: &Binary, line: &WantedLine) -> Result<Vec<Search>, Diagnostic> {
    let loops = loops_near(binary, |file| line.is_in(file));
    let bodies: Vec<_> =
        loops.iter().map(|(_, it)| Candidate { body: it.body.iter().collect(), head: it.position() }).collect();
    let own_file = binary.images[0].written.as_ref().map(|written| written.file.as_str());
    Ok(line.choose(&bodies, own_file)?.into_iter().map(|index| loops[index].0.clone()).collect())
}

/// The loops of a package's own code.
pub fn own_loops(binary: &Binary) -> Vec<Search> {
    let mut loops = loops_near(binary, |file| !is_library(file));
    loops.retain(|(_, found)| found.position().is_some_and(|position| !is_library(&position.file)));
    loops.into_iter().map(|(search, _)| search).collect()
}

/// Drops the searches of a function that an earlier file has under the same name.
pub fn drop_copies(binary: &Binary, searches: &mut Vec<Search>) {
    let mut first_files = FxHashMap::default();
    searches.retain(|search| {
        let view = View::new(binary, search.function);
        *first_files.entry(view.demangled()).or_insert(view.image.file) == view.image.file
    });
}
