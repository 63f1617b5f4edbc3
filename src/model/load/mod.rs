//! From the texts of model files to a `Model`.

pub(super) mod chain;
pub(super) mod layer;
pub(super) mod outline;
