//! AArch64 in disassemblers' listings.

use smallvec::smallvec;

use super::AArch64;
use crate::isa::{Length, Listings, Reader};

impl Listings for AArch64 {
    fn assembles_rows(&self) -> bool {
        false
    }

    fn row_length(&self, _: &str, _: Option<u64>, _: bool, _: &Reader) -> Length {
        Length::OneOf(smallvec![4])
    }

    fn longest_row(&self, _: &str, _: &str, _: &Reader) -> u64 {
        4
    }

    fn has_literal_pools(&self) -> bool {
        true
    }

    fn literal_bytes(&self, _: &str) -> Option<u64> {
        None
    }

    fn is_undecoded_row(&self, _: &str) -> bool {
        false
    }

    fn names_memory_operands(&self) -> bool {
        false
    }

    fn memory_at_symbol(&self, _: &str, _: &str) -> Option<String> {
        None
    }
}
