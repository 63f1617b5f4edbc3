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
/// The price of moving the cursor to a run of letters. Each letter then costs one byte.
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
    /// The terminal may show anything here. No frame has such a cell, so it is always painted.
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
        let count = by.unsigned_abs() * self.width;
        let length = band.len();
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
    /// is the run of rows with the largest sum of gains (Kadane's algorithm), less the loss on the rows that the scroll
    /// exposes, which must be painted whole.
    pub fn best_scroll(&self, wanted: &Self) -> Option<Scroll> {
        let width = self.width.max(1);
        let differs = |(old, new): (&[Glyph], &[Glyph])| old != new;
        let row_pairs = || self.glyphs.chunks(width).zip(wanted.glyphs.chunks(width));
        let top = row_pairs().position(differs)?;
        let bottom = row_pairs().rposition(differs)?;

        // From here on, rows are counted from the first that has changed.
        let height = bottom + 1 - top;
        let old = &self.glyphs[top * width..(bottom + 1) * width];
        let new = &wanted.glyphs[top * width..(bottom + 1) * width];
        let letters: Vec<Vec<usize>> = new.chunks(width).map(columns_with_letters).collect();
        let mut price_in_place = Vec::new();
        let mut loss_if_exposed = Vec::new();
        for (row, columns) in letters.iter().enumerate() {
            let price = price_of(columns.iter().filter(|&x| new[row * width + x] != old[row * width + x]));
            price_in_place.push(price);
            loss_if_exposed.push(price_of(columns.iter()) - price);
        }
        if price_in_place.iter().sum::<isize>() < LEAST_WORTH_A_SEARCH {
            return None;
        }

        // Each cell is compared once for each distance, and hashes are quicker to compare than glyphs.
        let old_hashes = hashes(old);
        let new_hashes = hashes(new);
        let price_after_move = |row: usize, from: usize| {
            price_of(letters[row].iter().filter(|&x| new_hashes[row * width + x] != old_hashes[from * width + x]))
        };
        let mut best = None;
        let mut best_gain = SCROLL_PRICE;
        for by in (-LONGEST_SCROLL..=LONGEST_SCROLL).filter(|&by| by != 0) {
            let distance = by.unsigned_abs();
            // Steps go against the direction of the scroll, so that the exposed rows always come last.
            let row_at = |step: usize| if by > 0 { step } else { height - 1 - step };
            let mut first_step = 0;
            let mut gain = 0;
            for step in 0..height.saturating_sub(distance) {
                if gain <= 0 {
                    first_step = step;
                    gain = 0;
                }
                gain += price_in_place[row_at(step)] - price_after_move(row_at(step), row_at(step + distance));
                let loss: isize = (step + 1..=step + distance).map(|exposed| loss_if_exposed[row_at(exposed)]).sum();
                if gain - loss > best_gain {
                    let one_end = top + row_at(first_step);
                    let other_end = top + row_at(step + distance);
                    best = Some(Scroll { rows: one_end.min(other_end)..one_end.max(other_end) + 1, by });
                    best_gain = gain - loss;
                }
            }
        }
        best
    }
}

/// Only letters are priced. Blanks are nearly free, as a run of them is erased at once.
fn columns_with_letters(row: &[Glyph]) -> Vec<usize> {
    (0..row.len()).filter(|&x| !matches!(row[x], Glyph::Blank(_))).collect()
}

fn hashes(glyphs: &[Glyph]) -> Vec<u64> {
    glyphs.iter().map(|glyph| FxBuildHasher.hash_one(glyph)).collect()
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
