//! What users do with a model besides predicting: check, search, compare, dump, edit and import.

pub(super) mod check;
pub(super) mod diff;
pub(super) mod dump;
pub(super) mod edit;
pub(super) mod flatten;
pub(super) mod forms;
pub(super) mod import;
pub(super) mod search;
pub(super) mod unmatched;
pub(super) mod warnings;
