//! What a model file can say, and how each part of it is read from YAML.

pub(super) mod core;
pub(super) mod entry;
pub(super) mod pattern;
pub(super) mod ports;
pub(super) mod spelling;
pub(super) mod struct_keys;
pub(super) mod trust;
