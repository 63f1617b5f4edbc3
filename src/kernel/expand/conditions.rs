//! `.if` and its family.

use super::{Expander, code, split_name};
use crate::diagnostic::Diagnostic;
use crate::kernel::directives;
use crate::kernel::item::Kind;
use crate::units::{Line, Name};

/// An `.if` that has not ended.
pub struct Condition {
    pub line: Line,
    holds: bool,
    /// No later branch can hold.
    settled: bool,
}

impl Expander<'_, '_> {
    pub(super) fn is_active(&self) -> bool {
        self.conditions.last().is_none_or(|condition| condition.holds)
    }

    /// Follows `name` if it opens, continues or ends a condition, and says whether it does.
    pub(super) fn condition(&mut self, name: &str, arguments: &str) -> Result<bool, Diagnostic> {
        let name = match name {
            ".elsec" => ".else",
            ".endc" => ".endif",
            other => other,
        };
        let open = match name {
            ".elseif" | ".else" | ".endif" => {
                self.conditions.pop().ok_or_else(|| self.error(format!("`{name}` has no `.if` before it")))?
            }
            _ if name.starts_with(".if") && !self.macros.contains_key(name) => {
                Condition { line: self.line, holds: false, settled: !self.is_active() }
            }
            _ => return Ok(false),
        };
        if name == ".endif" {
            return Ok(true);
        }
        let holds = match name {
            _ if open.settled => Some(false),
            ".else" => Some(true),
            _ => self.symbols.test(name, arguments),
        };
        if holds.is_none() && !self.only_asserts() {
            return Err(self.error(format!(
                "`{name} {arguments}` has no known value; give its symbols values with `-- --defsym NAME=1`, \
                 or assemble the file and open the object"
            )));
        }
        let settled = open.settled || holds != Some(false);
        self.conditions.push(Condition { holds: holds == Some(true), settled, ..open });
        Ok(true)
    }

    /// Whether the rest of this condition only checks or aligns, so that any branch gives the same instructions.
    /// Such a condition often tests the distance between labels, which only the assembler knows.
    fn only_asserts(&self) -> bool {
        let Some(frame) = self.frames.last() else { return false };
        for piece in frame.pieces.as_slice() {
            if matches!(piece.item.kind, Kind::Comment(_)) {
                continue;
            }
            let name = Name::from(split_name(code(&piece.item).unwrap_or_default()).0).to_ascii_lowercase();
            match name.as_str() {
                ".endif" | ".endc" => return true,
                ".else" | ".elsec" | ".elseif" | ".error" | ".err" | ".abort" | ".fail" | ".warning" | ".print" => {}
                name if name.contains("align") && directives::is_inert(name) => {}
                _ => return false,
            }
        }
        false
    }
}
