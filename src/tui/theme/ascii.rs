//! ASCII mode: one plain character in place of each other one, so that nothing moves.

use ratatui::buffer::Buffer;
use ratatui::text::Span;

/// Whether the locale promises UTF-8. `variable` reads the environment.
pub fn locale_is_utf8(variable: impl Fn(&str) -> String) -> bool {
    let locale = ["LC_ALL", "LC_CTYPE", "LANG"].map(variable).into_iter().find(|locale| !locale.is_empty());
    locale.is_some_and(|locale| locale.to_ascii_lowercase().replace('-', "").contains("utf8"))
}

pub fn transliterate(frame: &mut Buffer) {
    for index in 0..frame.content.len() {
        let symbol = frame.content[index].symbol();
        if symbol.is_ascii() {
            continue;
        }
        let Some(first) = symbol.chars().next() else { continue };
        let width = Span::raw(symbol).width();
        // The cell that a wide character covers has no colours of its own.
        let plain = frame.content[index].set_char(stand_in(first)).clone();
        for cell in frame.content.iter_mut().skip(index).take(width) {
            *cell = plain.clone();
        }
    }
}

pub fn stand_in(symbol: char) -> char {
    match symbol {
        _ if symbol.is_ascii() => symbol,
        '─' | '┄' | '┈' | '╌' | '╴' | '╶' | '╸' | '–' | '—' | '−' => '-',
        '━' | '═' | '▃' | '▄' | '▅' | '≡' => '=',
        '│' | '┃' | '║' | '┆' | '┊' | '╎' | '▏' | '▎' | '▍' | '▌' | '▐' | '▕' => '|',
        '\u{2500}'..='\u{257f}' | '±' | '✓' | '✔' => '+',
        '▁' | '▂' => '_',
        '·' | '░' | '⋅' => '.',
        '▒' | '⋮' => ':',
        '\u{2580}'..='\u{259f}' | '■' => '#',
        '↑' | '▲' | '△' | '▴' => '^',
        '↓' | '▼' | '▽' | '▾' => 'v',
        '←' | '◀' | '◂' | '‹' | '«' | '≤' => '<',
        '→' | '▶' | '▸' | '›' | '»' | '≥' | '↳' | '⇒' => '>',
        '●' | '•' | '◆' | '★' => '*',
        '↻' | '○' | '◇' | '□' => 'o',
        '✗' | '×' => 'x',
        '↔' => '=',
        '…' | '≈' => '~',
        'Σ' => '=',
        'Δ' => 'd',
        'µ' | 'μ' => 'u',
        '²' => '2',
        '³' => '3',
        '‘' | '’' => '\'',
        '“' | '”' => '"',
        '\u{a0}' => ' ',
        '\u{2800}'..='\u{28ff}' => stroke_of_braille(symbol as u8),
        _ => '?',
    }
}

/// The character that lies most like the part of a plotted line that has these braille `dots`.
fn stroke_of_braille(dots: u8) -> char {
    const ROWS: [u8; 4] = [0x09, 0x12, 0x24, 0xc0];
    const COLUMNS: [u8; 2] = [0x47, 0xb8];
    if COLUMNS.iter().any(|column| (dots & column).count_ones() >= 3) {
        return '|';
    }
    match ROWS.map(|row| dots & row != 0) {
        [false, false, false, false] => ' ',
        [true, _, false, false] => '\'',
        [false, false, false, true] => '_',
        [false, false, true, true] => '.',
        _ => '-',
    }
}
