//! 32-bit Arm in disassemblers' listings.

use smallvec::smallvec;

use super::Arm;
use crate::isa::{Length, Listings, Reader};

impl Listings for Arm {
    fn assembles_rows(&self) -> bool {
        false
    }

    fn row_length(&self, _: &str, _: Option<u64>, _: bool, _: &Reader) -> Length {
        Length::OneOf(smallvec![2, 4])
    }

    fn longest_row(&self, _: &str, _: &str, _: &Reader) -> u64 {
        4
    }

    fn has_literal_pools(&self) -> bool {
        true
    }

    fn literal_bytes(&self, row: &str) -> Option<u64> {
        let (mnemonic, operands) = row.split_once([' ', '\t'])?;
        let is_load = mnemonic.starts_with("ldr") || mnemonic.starts_with("vldr");
        if !is_load || !operands.contains("[pc") {
            return None;
        }
        let is_double = mnemonic.starts_with("ldrd") || operands.trim_ascii_start().starts_with('d');
        Some(if is_double { 8 } else { 4 })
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
