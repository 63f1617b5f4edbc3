//! Which model a host or a CPU's name gets.
