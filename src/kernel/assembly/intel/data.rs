//! The data directives of NASM and MASM.

use crate::isa::Assembler;
use crate::kernel::directives::split_values;

/// Data whose size is not known.
pub const UNKNOWN_SIZE: &str = ".ds";

/// What a directive stores for each of its values.
#[derive(Clone, Copy)]
pub struct Unit {
    pub bytes: usize,
    /// The word for its size before `PTR`.
    pub name: &'static str,
    /// The directive of GNU as that stores the same.
    directive: Option<&'static str>,
}

/// The letter that follows `d` or `res`, and MASM's names for the type.
#[rustfmt::skip]
const UNITS: &[(&str, &[&str], Unit)] = &[
    ("b", &["byte", "sbyte"], Unit { bytes: 1, name: "byte", directive: Some(".byte") }),
    ("w", &["word", "sword"], Unit { bytes: 2, name: "word", directive: Some(".short") }),
    ("d", &["dword", "sdword"], Unit { bytes: 4, name: "dword", directive: Some(".long") }),
    ("q", &["qword", "sqword", "mmword"], Unit { bytes: 8, name: "qword", directive: Some(".quad") }),
    ("t", &["tbyte", "real10"], Unit { bytes: 10, name: "tbyte", directive: Some(".tfloat") }),
    ("o", &["oword", "xmmword"], Unit { bytes: 16, name: "xmmword", directive: Some(".octa") }),
    ("y", &["ymmword"], Unit { bytes: 32, name: "ymmword", directive: None }),
    ("z", &["zmmword"], Unit { bytes: 64, name: "zmmword", directive: None }),
    ("d", &["real4"], Unit { bytes: 4, name: "dword", directive: Some(".float") }),
    ("q", &["real8"], Unit { bytes: 8, name: "qword", directive: Some(".double") }),
];

/// The unit of a directive such as `dq`, `resq` or MASM's `qword`, given in lower case.
pub fn unit(word: &str, assembler: Assembler) -> Option<Unit> {
    let letter = word.strip_prefix("res").or(word.strip_prefix('d'));
    let is_named =
        |own: &str, types: &[&str]| Some(own) == letter || assembler == Assembler::Masm && types.contains(&word);
    UNITS.iter().find(|(own, types, _)| is_named(own, types)).map(|&(_, _, unit)| unit)
}

/// The directive of GNU as that takes the same room as `word arguments`, if that is data.
pub fn translate(word: &str, arguments: &str, assembler: Assembler) -> Option<String> {
    if word == "incbin" {
        return Some(format!(".incbin {arguments}"));
    }
    let unit = unit(word, assembler)?;
    if word == "resb"
        && let Some(alignment) = alignment(arguments)
    {
        return Some(alignment);
    }
    if word.starts_with("res") {
        return Some(format!(".skip {}*({arguments})", unit.bytes));
    }
    Some(match unit.directive {
        Some(directive) if split_dup(arguments).is_none() => format!("{directive} {arguments}"),
        _ => reserve(&unit.bytes.to_string(), arguments, assembler),
    })
}

/// The directive that aligns as `count` bytes of padding do, if that is what `nasm -E` makes of `align` or `alignb`.
pub fn alignment(count: &str) -> Option<String> {
    let count = count.replace(' ', "");
    let (boundary, _) = count.strip_prefix("(((")?.split_once(')')?;
    (count == format!("((({boundary})-(($-$$)%({boundary})))%({boundary}))")).then(|| format!(".balign {boundary}"))
}

/// Room for a list of `values` that take `size` bytes each.
pub fn reserve(size: &str, values: &str, assembler: Assembler) -> String {
    match count(values, assembler) {
        Some(count) => format!(".skip {size}*({count})"),
        None => UNKNOWN_SIZE.to_owned(),
    }
}

/// An expression for the number of values in a list such as `1, 4 DUP (?)`.
pub fn count(values: &str, assembler: Assembler) -> Option<String> {
    const MAX_DUPS: usize = 16;
    if values.contains(['"', '\'']) || values.matches('(').count() > MAX_DUPS {
        return None;
    }
    // The commas between the fields of a structure's value are hidden as those in parentheses are.
    let values = values.replace(['<', '{'], "(").replace(['>', '}'], ")");
    let mut terms = Vec::new();
    for value in split_values(&values, assembler)? {
        terms.push(match split_dup(value) {
            Some((times, list)) => {
                format!("({times})*({})", count(list.strip_prefix('(')?.strip_suffix(')')?, assembler)?)
            }
            None => "1".to_owned(),
        });
    }
    Some(terms.join("+"))
}

/// What stands before and after the first `DUP`.
fn split_dup(text: &str) -> Option<(&str, &str)> {
    let lower = text.to_ascii_lowercase();
    let is_keyword =
        |&at: &usize| text[..at].ends_with([' ', '\t', ')']) && text[at + 3..].trim_start().starts_with('(');
    let at = lower.match_indices("dup").map(|(at, _)| at).find(is_keyword)?;
    Some((text[..at].trim_end(), text[at + 3..].trim_start()))
}
