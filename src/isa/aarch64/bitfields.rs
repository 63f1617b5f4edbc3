//! The many names of `ubfm`, `sbfm` and `bfm`: each goes back to the encoding's fields, then to the preferred name.

use super::registers::{Named, ZERO};
use super::statement::Argument::{Immediate, Register};
use super::statement::{Statement, immediate};

#[derive(Clone, Copy, PartialEq)]
enum Fill {
    Zeros,
    Sign,
    Kept,
}

pub fn canonicalize(statement: &mut Statement, to: Named) {
    if statement.mnemonic == "bfc" {
        statement.arguments.insert(1, Register(Named::new(to.class, ZERO)));
        statement.mnemonic = "bfi".into();
    }
    let size = i64::from(to.bits);
    let Some((fill, from, rotation, top)) = fields(statement, size) else { return };
    let target = Register(to);
    let source = Register(from.as_class(to.class));
    let named = |zeros, sign, kept| match fill {
        Fill::Zeros => zeros,
        Fill::Sign => sign,
        Fill::Kept => kept,
    };
    let extension = match (fill, rotation, top) {
        (Fill::Zeros, 0, 7) if size == 32 => Some("uxtb"),
        (Fill::Zeros, 0, 15) if size == 32 => Some("uxth"),
        (Fill::Sign, 0, 7) => Some("sxtb"),
        (Fill::Sign, 0, 15) => Some("sxth"),
        (Fill::Sign, 0, 31) if size == 64 => Some("sxtw"),
        _ => None,
    };
    if let Some(name) = extension {
        statement.rewrite(name, [target, Register(from.as_class('w'))]);
    } else if fill != Fill::Kept && top == size - 1 {
        statement.rewrite(named("lsr", "asr", ""), [target, source, immediate(rotation)]);
    } else if fill == Fill::Zeros && top + 1 == rotation {
        statement.rewrite("lsl", [target, source, immediate(size - rotation)]);
    } else if top < rotation {
        let arguments = [target, source, immediate(size - rotation), immediate(top + 1)];
        statement.rewrite(named("ubfiz", "sbfiz", "bfi"), arguments);
    } else {
        let arguments = [target, source, immediate(rotation), immediate(top - rotation + 1)];
        statement.rewrite(named("ubfx", "sbfx", "bfxil"), arguments);
    }
}

/// The fill, the source, and the fields that Arm calls `immr` and `imms`.
fn fields(statement: &Statement, size: i64) -> Option<(Fill, Named, i64, i64)> {
    let [_, Register(from), rest @ ..] = &statement.arguments[..] else { return None };
    let number = |position| match rest.get(position)? {
        Immediate(value) => value.known().filter(|number| (0..=size).contains(number)),
        _ => None,
    };
    let (rotation, top) = match (statement.mnemonic.as_str(), rest.len()) {
        ("ubfm" | "sbfm" | "bfm", 2) => (number(0)?, number(1)?),
        ("ubfx" | "sbfx" | "bfxil", 2) => (number(0)?, number(0)? + number(1)? - 1),
        ("ubfiz" | "sbfiz" | "bfi", 2) => ((size - number(0)?) % size, number(1)? - 1),
        ("lsl", 1) => ((size - number(0)?) % size, size - 1 - number(0)?),
        _ => return None,
    };
    let fill = match statement.mnemonic.bytes().next()? {
        b's' => Fill::Sign,
        b'b' => Fill::Kept,
        _ => Fill::Zeros,
    };
    from.is_general().then_some((fill, *from, rotation, top))
}
