//! How registers and lists of them are written.

use smallvec::SmallVec;

use super::registers::Named;
use crate::isa::ReadError;
use crate::isa::arm_common::syntax::Piece;
use crate::units::Name;

const MAX_LIST: usize = 4;

pub fn expect_end(rest: Piece) -> Result<(), ReadError> {
    if rest.text.is_empty() { Ok(()) } else { Err(rest.error(format!("unexpected `{}`", rest.text))) }
}

/// Whether it names SME's storage, which we do not follow.
pub fn is_matrix(piece: Piece) -> bool {
    let word = piece.strip_prefix('{').unwrap_or(piece).word().0.text;
    let name = Name::from(word.split('.').next().unwrap_or(word)).to_ascii_lowercase();
    matches!(name.trim_end_matches(['h', 'v']).trim_end_matches(|c: char| c.is_ascii_digit()), "za" | "zt")
        || piece.text == "{}"
}

/// One register with its arrangement; `None` if `word` names no register.
pub fn named(word: Piece) -> Result<Option<Named>, ReadError> {
    let Some((name, arrangement)) = word.text.split_once('.') else { return Ok(Named::parse(word.text)) };
    let arranged = |named: Named| {
        named.arranged(arrangement).ok_or_else(|| word.error(format!("`{name}` has no arrangement `{arrangement}`")))
    };
    Named::parse(name).map(arranged).transpose()
}

/// Reads what stands inside the braces of a list: `v0.4s, v1.4s` or `v0.4s - v1.4s`.
pub fn list(inside: Piece) -> Result<Named, ReadError> {
    let mut members = SmallVec::<[Named; MAX_LIST]>::new();
    let member = |word: Piece| {
        let vector = named(word)?.filter(|named| matches!(named.class, 'v' | 'z' | 'p'));
        vector.ok_or_else(|| word.error("expected a vector register"))
    };
    let mut size = 32;
    for part in inside.split_commas()? {
        let (word, rest) = part.word();
        let first = member(word)?;
        let last = rest.strip_prefix('-').map_or_else(|| expect_end(rest).map(|()| first), member)?;
        size = if first.class == 'p' { 16 } else { 32 };
        let numbers = (0..=(last.number + size - first.number) % size).map(|nth| (first.number + nth) % size);
        members.extend(numbers.map(|number| Named { number, ..first }));
        if members.len() > MAX_LIST {
            return Err(part.error(format!("a list holds at most {MAX_LIST} registers")));
        }
    }
    let first = *members.first().ok_or_else(|| inside.error("expected a vector register"))?;
    let stride = members.get(1).map_or(1, |second| (second.number + size - first.number) % size);
    let expected = (0..).map(|nth| Named { number: (first.number + nth * stride) % size, ..first });
    if !members.iter().copied().eq(expected.take(members.len())) || stride != 1 && first.class != 'z' {
        return Err(inside.error("the registers of a list must be consecutive and alike"));
    }
    Ok(Named { count: members.len() as u8, stride, ..first })
}
