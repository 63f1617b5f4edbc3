//! Text that can be written back byte for byte. A byte that is no UTF-8 is held as a private-use character.
//!
//! The Latin-1 `é`, byte 0xe9, is read as the stand-in U+F7E9, shown as `é`, and saved as 0xe9 again. If a file really
//! holds U+F7E9, each of its three bytes gets a stand-in, so that the two cases stay apart.

use std::path::Path;

use encoding_rs::{Encoding, UTF_8, UTF_16LE};

use super::text::{decode, read_at_most};
use crate::diagnostic::Diagnostic;

/// The size of the largest model file that is read.
const MAX_BYTES: u64 = 64 << 20;
/// A byte's stand-in is this code point plus the byte, which is at least 0x80.
const FIRST_STAND_IN: u32 = 0xf700;

/// The byte that `character` stands in for, if it is a stand-in.
fn byte_of(character: char) -> Option<u8> {
    let offset = u32::from(character).checked_sub(FIRST_STAND_IN)?;
    let byte = u8::try_from(offset).ok()?;
    if byte.is_ascii() { None } else { Some(byte) }
}

/// A byte's stand-in as the Latin-1 character that it most likely is.
pub fn shown_byte(character: char) -> char {
    byte_of(character).map_or(character, char::from)
}

pub fn read_exactly(path: &Path) -> Result<String, Diagnostic> {
    read_at_most(path, |_| MAX_BYTES).map(|bytes| decode_exactly(&bytes))
}

pub fn decode_exactly(bytes: &[u8]) -> String {
    let (encoding, mark_length) = Encoding::for_bom(bytes).unwrap_or((UTF_8, 0));
    if encoding != UTF_8 {
        return decode(bytes);
    }
    let stand_in = |&byte: &u8| char::from_u32(FIRST_STAND_IN + u32::from(byte));
    let mut text = String::with_capacity(bytes.len());
    for chunk in bytes[mark_length..].utf8_chunks() {
        if chunk.valid().is_ascii() {
            text.push_str(chunk.valid());
        } else {
            for character in chunk.valid().chars() {
                match byte_of(character) {
                    Some(_) => text.extend(character.to_string().as_bytes().iter().filter_map(stand_in)),
                    None => text.push(character),
                }
            }
        }
        text.extend(chunk.invalid().iter().filter_map(stand_in));
    }
    text
}

/// The bytes of `text`, with the encoding and byte order mark of the file that now holds `old`.
pub fn encode_like(text: &str, old: &[u8]) -> Vec<u8> {
    let (encoding, mark_length) = Encoding::for_bom(old).unwrap_or((UTF_8, 0));
    let mut bytes = old[..mark_length].to_vec();
    if encoding == UTF_8 {
        for character in text.chars() {
            match byte_of(character) {
                Some(byte) => bytes.push(byte),
                None => bytes.extend_from_slice(character.encode_utf8(&mut [0; 4]).as_bytes()),
            }
        }
    } else {
        for unit in text.encode_utf16() {
            bytes.extend(if encoding == UTF_16LE { unit.to_le_bytes() } else { unit.to_be_bytes() });
        }
    }
    bytes
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn any_bytes_come_back() {
        let pieces: [&[u8]; 7] =
            [b"a", b"\r\n", b"\xe9", b"\xef\xbb\xbf", b"\xef", "é".as_bytes(), "\u{f7e9}".as_bytes()];
        let mut random = fastrand::Rng::with_seed(1);
        let mixed = (0..500).map(|_| (0..6).flat_map(|_| pieces[random.usize(..pieces.len())]).copied().collect());
        for bytes in mixed.chain([b"\xff\xfea\0".to_vec(), b"\xfe\xff\0a".to_vec()]) {
            assert_eq!(encode_like(&decode_exactly(&bytes), &bytes), bytes);
        }
    }
}
