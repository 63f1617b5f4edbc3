//! Element types, and the constants that a stream holds inline.

use std::fmt;

/// Elements past this many are printed as `...`.
const MOST_PRINTED: usize = 1024;
/// The name and the size in bytes of each type, in the order of their codes.
const TYPES: [(&str, usize); 7] = [("i8", 1), ("i16", 2), ("i32", 4), ("i64", 8), ("f16", 2), ("f32", 4), ("f64", 8)];
const OPAQUE: u8 = 0xff;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Type(u8);

impl Type {
    pub fn new(code: u8) -> Option<Self> {
        (usize::from(code) < TYPES.len() || code == OPAQUE).then_some(Self(code))
    }

    #[cfg(test)]
    pub fn code(self) -> u8 {
        self.0
    }

    pub fn name(self) -> &'static str {
        TYPES.get(usize::from(self.0)).map_or("opaque", |it| it.0)
    }

    /// The opaque type has no size.
    pub fn bytes(self) -> Option<usize> {
        TYPES.get(usize::from(self.0)).map(|it| it.1)
    }
}

#[derive(Clone, Debug, PartialEq)]
pub struct Constant<'a> {
    pub element: Type,
    pub shape: Vec<i32>,
    /// One stored element stands for all.
    pub is_splat: bool,
    pub stored: &'a [u8],
}

impl fmt::Display for Constant<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} buffer_view<", if self.is_splat { "splat" } else { "dense" })?;
        for dimension in &self.shape {
            write!(f, "{dimension}x")?;
        }
        write!(f, "{}>{{", self.element.name())?;
        let elements = self.stored.chunks(self.element.bytes().unwrap_or(1));
        let more = if elements.len() > MOST_PRINTED { "..." } else { "" };
        for (index, bytes) in elements.take(MOST_PRINTED).enumerate() {
            let bits = bytes.iter().rev().fold(0, |bits, &byte| bits << 8 | u64::from(byte));
            f.write_str(if index == 0 { "" } else { "," })?;
            f.write_str(&match self.element.name() {
                "f16" => float(half::f16::from_bits(bits as u16).to_f32()),
                "f32" => float(f32::from_bits(bits as u32)),
                "f64" => float(f64::from_bits(bits)),
                _ => bits.to_string(),
            })?;
        }
        write!(f, "{more}}}")
    }
}

/// The shortest digits that read back as the same number, with an exponent if it is very large or small.
fn float(value: impl fmt::Debug) -> String {
    format!("{value:?}").trim_end_matches(".0").into()
}
