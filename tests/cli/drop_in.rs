//! Written rewrites, run in place of their originals.
