//! The screen's cells as the eye tells them apart, and the search for rows that have only moved.

use std::hash::BuildHasher;
use std::ops::Range;

use compact_str::CompactString;
use ratatui::buffer::{Buffer, CellWidth};
use ratatui::style::{Color, Modifier};
use rustc_hash::FxBuildHasher;

/// Styles that show even on a space.
const SHOWN_ON_SPACE: Modifier = Modifier::REVERSED.union(Modifier::UNDERLINED).union(Modifier::CROSSED_OUT);
const LONGEST_SCROLL: isize = 12;
/// Rough prices in bytes, which only decide whether to scroll.
const SCROLL_PRICE: isize = 30;
const LEAST_WORTH_A_SEARCH: isize = 6 * SCROLL_PRICE;
/// For moving to a run of letters. Each of them costs one more.
const RUN_PRICE: isize = 5;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Pen {
    pub bg: Color,
    pub fg: Color,
    pub modifier: Modifier,
}

impl Pen {
    pub fn leaves_spaces_blank(self) -> bool {
        !self.modifier.intersects(SHOWN_ON_SPACE)
    }
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
pub enum Glyph {
    /// Equal to nothing that is ever wanted.
    #[default]
    Unknown,
    /// Only its background shows.
    Blank(Color),
    Narrow(Pen, CompactString),
    Wide(Pen, CompactString),
    /// The right half of a wide glyph.
    Covered,
}

#[derive(Default)]
pub struct Grid {
    pub width: usize,
    pub glyphs: Vec<Glyph>,
}

/// The contents of `rows` move up by `by` rows, or down if that is negative.
pub struct Scroll {
    pub rows: Range<usize>,
    pub by: isize,
}

impl Grid {
    pub fn of(buffer: &Buffer) -> Self {
        let width = usize::from(buffer.area.width);
        let mut glyphs = Vec::with_capacity(buffer.content.len());
        for (index, cell) in buffer.content.iter().enumerate() {
            let pen = Pen { bg: cell.bg, fg: cell.fg, modifier: cell.modifier };
            glyphs.push(match cell.symbol() {
                _ if matches!(glyphs.last(), Some(Glyph::Wide(..))) => Glyph::Covered,
                " " if pen.leaves_spaces_blank() => Glyph::Blank(pen.bg),
                symbol if cell.cell_width() == 1 => Glyph::Narrow(pen, symbol.into()),
                symbol if cell.cell_width() == 2 && (index + 1) % width != 0 => Glyph::Wide(pen, symbol.into()),
                _ => Glyph::Blank(pen.bg),
            });
        }
        Self { width, glyphs }
    }

    pub fn scroll(&mut self, Scroll { rows, by }: &Scroll) {
        let band = &mut self.glyphs[rows.start * self.width..rows.end * self.width];
        let (count, length) = (by.unsigned_abs() * self.width, band.len());
        if *by > 0 {
            band[..count].fill(Glyph::Unknown);
            band.rotate_left(count);
        } else {
            band[length - count..].fill(Glyph::Unknown);
            band.rotate_right(count);
        }
    }

    /// The scroll that leaves the least to paint on the way to `wanted`, if any is worth its bytes.
    ///
    /// For each distance, a row gains what it costs to paint in place, less what it costs after the move. The best band
    /// is then the run of rows with the largest sum (Kadane's algorithm), less the rows that the scroll leaves empty.
    pub fn best_scroll(&self, wanted: &Self) -> Option<Scroll> {
        let width = self.width.max(1);
        let differs = |(old, new): (&[Glyph], &[Glyph])| old != new;
        let pairs = || self.glyphs.chunks(width).zip(wanted.glyphs.chunks(width));
        let changed = pairs().position(differs)?..pairs().rposition(differs)? + 1;
        let cells = changed.start * width..changed.end * width;
        let (old, new) = (&self.glyphs[cells.clone()], &wanted.glyphs[cells]);
        // Blanks are nearly free, as a run of them is erased at once.
        let letters = |row: usize| (0..width).filter(move |x| !matches!(new[row * width + x], Glyph::Blank(_)));
        let letters: Vec<Vec<usize>> = (0..changed.len()).map(|row| letters(row).collect()).collect();
        let height = changed.len();
        let repaint =
            |row: usize| price_of(letters[row].iter().filter(|&x| new[row * width + x] != old[row * width + x]));
        let in_place: Vec<isize> = (0..height).map(repaint).collect();
        if in_place.iter().sum::<isize>() < LEAST_WORTH_A_SEARCH {
            return None;
        }
        let [old, new] = [old, new].map(|all| all.iter().map(|it| FxBuildHasher.hash_one(it)).collect::<Vec<_>>());
        let price = |row: usize, from: usize| {
            price_of(letters[row].iter().filter(|&x| new[row * width + x] != old[from * width + x]))
        };
        let loss_if_exposed: Vec<isize> =
            (0..height).map(|row| price_of(letters[row].iter()) - in_place[row]).collect();

        let mut best = (SCROLL_PRICE, None);
        for by in (-LONGEST_SCROLL..=LONGEST_SCROLL).filter(|&by| by != 0) {
            let distance = by.unsigned_abs();
            // Rows are counted against the direction of the scroll, so that the exposed ones always come last.
            let row = |step: usize| if by > 0 { step } else { height - 1 - step };
            let (mut first, mut gain) = (0, 0);
            for step in 0..height.saturating_sub(distance) {
                if gain <= 0 {
                    first = step;
                    gain = 0;
                }
                gain += in_place[row(step)] - price(row(step), row(step + distance));
                let net = gain - (step + 1..=step + distance).map(|step| loss_if_exposed[row(step)]).sum::<isize>();
                if net > best.0 {
                    let (a, b) = (changed.start + row(first), changed.start + row(step + distance));
                    best = (net, Some(Scroll { rows: a.min(b)..a.max(b) + 1, by }));
                }
            }
        }
        best.1
    }
}

/// About how many bytes it takes to paint the letters in these columns of a row.
fn price_of<'a>(columns: impl Iterator<Item = &'a usize>) -> isize {
    let mut price = 0;
    let mut cursor = None;
    for &column in columns {
        price += if cursor == Some(column) { 1 } else { 1 + RUN_PRICE };
        cursor = Some(column + 1);
    }
    price
}
