//! Listings and binaries, against the assembly that they came from.
