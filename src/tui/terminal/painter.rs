//! Turns the frame that the terminal shows into the next one, in few bytes.
//!
//! A terminal writes at its cursor, in its current colours and modifiers, which we call the pen. Naming a true colour
//! takes up to 19 bytes and moving the cursor about 5, so it pays to move often and to change the pen seldom. A frame is
//! painted in three steps:
//!
//! 1. The terminal scrolls the rows that have only moved, which [`Grid::best_scroll`] finds. When the Source pane moves
//!    on by one line, nearly every cell differs, but after one scroll only about two rows do.
//! 2. The cells that still differ are sorted into layers, one for each pen and one for the blanks of each background.
//! 3. Each layer is painted in runs. A run goes on across a short gap if the gap's cells are painted later anyway, or
//!    are left as they are by being written again.
//!
//! For example, let an empty row become `add r1, r2`, with the registers in red and the rest in white. From left to
//! right that would take four pens. In layers it takes two (`_` is a space that is written to bridge a gap):
//!
//! ```text
//! layer    cursor to    writes     the row then shows
//! white    column 0     add___,    add   ,
//! red      column 4     r1         add r1,
//!          column 8     r2         add r1, r2
//! ```
//!
//! The white run crosses the place of `r1`, which is still to be painted. The red run may not cross the finished comma.
//!
//! The test feeds the bytes for random frames to a terminal emulator, and compares what it shows with each frame.

use std::fmt::Write;

use ratatui::buffer::Buffer;
use ratatui::layout::Position;
use ratatui::style::{Color, Modifier};

use super::grid::{Glyph, Grid, Pen, Scroll};

/// Terminals that know these show the frame only when it is whole.
const BEGIN_FRAME: &str = "\x1b[?2026h";
const END_FRAME: &str = "\x1b[?2026l";
const HIDE_CURSOR: &str = "\x1b[?25l";
const SHOW_CURSOR: &str = "\x1b[?25h";

// The final letters of the control sequences that take a count.
const CURSOR_DOWN: char = 'B';
const CURSOR_RIGHT: char = 'C';
const CURSOR_LEFT: char = 'D';
const CURSOR_TO_ROW: char = 'H';
const INSERT_LINES: char = 'L';
const DELETE_LINES: char = 'M';
const ERASE_CELLS: char = 'X';

// The first of the codes that select a colour.
const FOREGROUND: u8 = 30;
const BACKGROUND: u8 = 40;

/// Up to this many cells, writing spaces is no longer than a control sequence.
const SHORT_RUN: usize = 4;
/// Each row of panes may need a scroll of its own, and one is to spare.
const MOST_SCROLLS: usize = 3;

const MODIFIERS: [(Modifier, u8); 9] = [
    (Modifier::BOLD, 1),
    (Modifier::DIM, 2),
    (Modifier::ITALIC, 3),
    (Modifier::UNDERLINED, 4),
    (Modifier::SLOW_BLINK, 5),
    (Modifier::RAPID_BLINK, 6),
    (Modifier::REVERSED, 7),
    (Modifier::HIDDEN, 8),
    (Modifier::CROSSED_OUT, 9),
];

/// The changed cells that can be painted without a change of pen.
struct Layer {
    background: Color,
    /// The layer of blanks has no pen.
    pen: Option<Pen>,
    /// Indices into the grid, in rising order.
    cells: Vec<usize>,
}

impl Layer {
    /// Sorts the `pending` cells into layers, in the order in which they are to be painted: for each background its
    /// blanks, and then its letters pen by pen.
    fn all_of(wanted: &Grid, pending: &[bool]) -> Vec<Self> {
        let mut layers: Vec<Self> = Vec::new();
        for (index, glyph) in wanted.glyphs.iter().enumerate() {
            if !pending[index] {
                continue;
            }
            let (background, pen) = match *glyph {
                Glyph::Blank(background) => (background, None),
                Glyph::Narrow(pen, _) | Glyph::Wide(pen, _) => (pen.bg, Some(pen)),
                Glyph::Covered | Glyph::Unknown => continue,
            };
            match layers.iter_mut().find(|layer| layer.background == background && layer.pen == pen) {
                Some(layer) => layer.cells.push(index),
                None => layers.push(Self { background, pen, cells: vec![index] }),
            }
        }
        let backgrounds: Vec<Color> = layers.iter().map(|layer| layer.background).collect();
        layers.sort_by_key(|layer| {
            let first_use = backgrounds.iter().position(|&background| background == layer.background);
            // Plain pens come first, since adding a modifier is cheaper than taking one away.
            (first_use, layer.pen.map(|pen| pen.modifier.bits()))
        });
        layers
    }

    /// Whether a run of this layer may write over a cell that is to show `glyph` in the end.
    fn may_cross(&self, glyph: &Glyph, is_pending: bool) -> bool {
        match glyph {
            Glyph::Blank(background) => {
                is_pending || (*background == self.background && self.pen.is_none_or(Pen::leaves_spaces_blank))
            }
            Glyph::Narrow(pen, _) => is_pending || self.pen == Some(*pen),
            Glyph::Wide(..) | Glyph::Covered | Glyph::Unknown => false,
        }
    }
}

/// Keeps track of what the terminal shows. A new painter assumes nothing about that.
#[derive(Default)]
pub struct Painter {
    /// Whether erased cells take the pen's background.
    erases_in_colour: bool,
    shown: Grid,
    caret: Option<Position>,
    pen: Option<Pen>,
    /// The cursor's column and row, where they are certain.
    cursor: Option<(usize, usize)>,
    output: String,
}

impl Painter {
    pub fn new(erases_in_colour: bool) -> Self {
        Self { erases_in_colour, ..Self::default() }
    }

    /// What to send so that the terminal shows `frame`; nothing if it already does.
    pub fn paint(&mut self, frame: &Buffer, caret: Option<Position>) -> String {
        let wanted = Grid::of(frame);
        let is_resized = self.shown.width != wanted.width || self.shown.glyphs.len() != wanted.glyphs.len();
        if !is_resized && self.shown.glyphs == wanted.glyphs && self.caret == caret {
            return String::new();
        }
        self.output.push_str(BEGIN_FRAME);
        if is_resized || self.caret.is_some() {
            self.output.push_str(HIDE_CURSOR);
        }
        if is_resized {
            self.shown = Grid { glyphs: vec![Glyph::Unknown; wanted.glyphs.len()], ..wanted };
            self.cursor = None;
        } else {
            for _ in 0..MOST_SCROLLS {
                let Some(scroll) = self.shown.best_scroll(&wanted) else { break };
                self.scroll(&scroll);
            }
        }
        self.paint_changes(&wanted);
        if let Some(caret) = caret {
            self.move_to(caret.x.into(), caret.y.into());
            self.output.push_str(SHOW_CURSOR);
        }
        self.shown = wanted;
        self.caret = caret;
        std::mem::take(&mut self.output) + END_FRAME
    }

    /// Limits scrolling to the rows, deletes or inserts lines at their top, and lifts the limit again.
    fn scroll(&mut self, scroll: &Scroll) {
        // The terminal counts rows from 1, and includes the last.
        let top = scroll.rows.start + 1;
        let bottom = scroll.rows.end;
        let verb = if scroll.by > 0 { DELETE_LINES } else { INSERT_LINES };
        let _ = write!(self.output, "\x1b[{top};{bottom}r\x1b[{top}H\x1b[{}{verb}\x1b[r", scroll.by.abs());
        self.shown.scroll(scroll);
        self.cursor = None;
    }

    fn paint_changes(&mut self, wanted: &Grid) {
        let mut pending: Vec<bool> =
            wanted.glyphs.iter().zip(&self.shown.glyphs).map(|(new, old)| new != old).collect();
        for layer in Layer::all_of(wanted, &pending) {
            self.paint_layer(&layer, wanted, &pending);
            for index in layer.cells {
                pending[index] = false;
            }
        }
    }

    fn paint_layer(&mut self, layer: &Layer, wanted: &Grid, pending: &[bool]) {
        // Erasing costs the same however many cells it covers.
        let is_erased = layer.pen.is_none() && self.can_erase_to(layer.background);
        let longest_gap = if is_erased { wanted.width } else { SHORT_RUN };
        let in_one_run = |&left: &usize, &right: &usize| {
            let mut gap = left + 1..right;
            left / wanted.width == right / wanted.width
                && gap.len() <= longest_gap
                && gap.all(|index| layer.may_cross(&wanted.glyphs[index], pending[index]))
        };
        for run in layer.cells.chunk_by(in_one_run) {
            let (first, last) = (run[0], run[run.len() - 1]);
            self.move_to(first % wanted.width, first / wanted.width);
            match layer.pen {
                Some(pen) => self.write(pen, &wanted.glyphs[first..=last]),
                None => self.erase(layer.background, last + 1 - first),
            }
        }
    }

    fn can_erase_to(&self, background: Color) -> bool {
        self.erases_in_colour || background == Color::Reset
    }

    fn erase(&mut self, background: Color, count: usize) {
        let usable = self.pen.filter(|pen| pen.leaves_spaces_blank()).unwrap_or_default();
        self.set_pen(Pen { bg: background, ..usable });
        if count > SHORT_RUN && self.can_erase_to(background) {
            self.command(count, ERASE_CELLS);
        } else {
            self.output.extend(std::iter::repeat_n(' ', count));
            self.advance(count);
        }
    }

    /// Writes those of `glyphs` that are in `pen`, and spaces for the rest.
    fn write(&mut self, pen: Pen, glyphs: &[Glyph]) {
        self.set_pen(pen);
        for glyph in glyphs {
            self.output.push_str(match glyph {
                Glyph::Narrow(own, symbol) | Glyph::Wide(own, symbol) if *own == pen => symbol,
                _ => " ",
            });
        }
        self.advance(glyphs.len());
        // A wide glyph ends its run, and terminals disagree about its width.
        if matches!(glyphs.last(), Some(Glyph::Wide(..))) {
            self.cursor = None;
        }
    }

    /// Notes that writing has moved the cursor. Terminals disagree about where it is after the last column.
    fn advance(&mut self, cells: usize) {
        self.cursor = match self.cursor {
            Some((x, y)) if x + cells < self.shown.width => Some((x + cells, y)),
            _ => None,
        };
    }

    fn move_to(&mut self, x: usize, y: usize) {
        match self.cursor {
            Some(cursor) if cursor == (x, y) => {}
            Some((column, row)) if row == y && column < x => self.command(x - column, CURSOR_RIGHT),
            Some((column, row)) if row == y => self.command(column - x, CURSOR_LEFT),
            Some((column, row)) if column == x && row < y => self.command(y - row, CURSOR_DOWN),
            _ if x == 0 => self.command(y + 1, CURSOR_TO_ROW),
            _ => {
                let _ = write!(self.output, "\x1b[{};{}H", y + 1, x + 1);
            }
        }
        self.cursor = Some((x, y));
    }

    /// Sends a control sequence. A count of 1 is the default, and is left out.
    fn command(&mut self, count: usize, verb: char) {
        let _ = if count == 1 { write!(self.output, "\x1b[{verb}") } else { write!(self.output, "\x1b[{count}{verb}") };
    }

    /// Sends only the codes in which `pen` differs from the terminal's.
    fn set_pen(&mut self, pen: Pen) {
        const RESET: &str = "0";
        const NORMAL_WEIGHT: &str = "22";
        let mut codes: Vec<String> = Vec::new();
        let weight = Modifier::BOLD | Modifier::DIM;
        // First take away the modifiers that the new pen lacks.
        let old = match self.pen {
            Some(old) if pen.modifier.contains(old.modifier) => old,
            Some(old) if pen.modifier.contains(old.modifier - weight) => {
                codes.push(NORMAL_WEIGHT.into());
                Pen { modifier: old.modifier - weight, ..old }
            }
            _ => {
                codes.push(RESET.into());
                Pen::default()
            }
        };
        for (modifier, code) in MODIFIERS {
            if pen.modifier.contains(modifier) && !old.modifier.contains(modifier) {
                codes.push(code.to_string());
            }
        }
        if pen.fg != old.fg {
            codes.push(colour_code(pen.fg, FOREGROUND));
        }
        if pen.bg != old.bg {
            codes.push(colour_code(pen.bg, BACKGROUND));
        }
        if !codes.is_empty() {
            let _ = write!(self.output, "\x1b[{}m", codes.join(";"));
        }
        self.pen = Some(pen);
    }
}

/// `base` is [`FOREGROUND`] or [`BACKGROUND`]. The codes of the eight bright colours start 60 above it.
fn colour_code(colour: Color, base: u8) -> String {
    match colour {
        Color::Rgb(red, green, blue) => format!("{};2;{red};{green};{blue}", base + 8),
        Color::Indexed(index @ ..8) => (base + index).to_string(),
        Color::Indexed(index @ ..16) => (base + 60 + (index - 8)).to_string(),
        Color::Indexed(index) => format!("{};5;{index}", base + 8),
        // Themes give colours by number, never by name, so this is the terminal's default colour.
        _ => (base + 9).to_string(),
    }
}

#[cfg(test)]
mod tests {
    use std::num::NonZeroU16;

    use ratatui::layout::Rect;
    use ratatui::style::Style;

    use super::*;

    const COLOURS: [(Color, vt100::Color); 5] = [
        (Color::Reset, vt100::Color::Default),
        (Color::Indexed(3), vt100::Color::Idx(3)),
        (Color::Indexed(12), vt100::Color::Idx(12)),
        (Color::Indexed(200), vt100::Color::Idx(200)),
        (Color::Rgb(1, 2, 3), vt100::Color::Rgb(1, 2, 3)),
    ];

    fn scribble(frame: &mut Buffer, random: &mut fastrand::Rng) {
        let modifiers = [Modifier::empty(), Modifier::BOLD, Modifier::DIM, Modifier::REVERSED, Modifier::UNDERLINED];
        let [fg, bg] = [(); 2].map(|()| COLOURS[random.usize(..COLOURS.len())].0);
        let style = Style::reset().fg(fg).bg(bg).add_modifier(modifiers[random.usize(..5)]);
        let letters = [&[' '][..], &['a', 'b', ' ', '│'], &['a', '漢', '字', ' ']][random.usize(..3)];
        let text: String = (0..random.usize(..20)).map(|_| letters[random.usize(..letters.len())]).collect();
        frame.set_string(random.u16(..frame.area.width), random.u16(..frame.area.height), text, style);
    }

    /// What a terminal emulator shows, as a frame.
    fn seen(screen: &vt100::Screen, area: Rect) -> Buffer {
        let colour = |shown| COLOURS.iter().find(|(_, theirs)| *theirs == shown).unwrap().0;
        let mut frame = Buffer::empty(area);
        for at in area.positions() {
            let from = screen.cell(at.y, at.x).unwrap();
            let to = &mut frame[at];
            to.set_symbol(if from.has_contents() { from.contents() } else { " " });
            to.fg = colour(from.fgcolor());
            to.bg = colour(from.bgcolor());
            to.modifier.set(Modifier::BOLD, from.bold());
            to.modifier.set(Modifier::DIM, from.dim());
            to.modifier.set(Modifier::REVERSED, from.inverse());
            to.modifier.set(Modifier::UNDERLINED, from.underline());
        }
        frame
    }

    #[test]
    fn a_terminal_ends_up_showing_every_frame() {
        let mut random = fastrand::Rng::with_seed(4);
        let mut scrolls = 0;
        for _ in 0..60 {
            let area = Rect::new(0, 0, random.u16(1..50), random.u16(1..16));
            let [rows, columns] = [area.height, area.width].map(|count| NonZeroU16::new(count).unwrap());
            let mut terminal = vt100::Parser::new(rows, columns, 0);
            let mut painter = Painter::new(random.bool());
            let mut frame = Buffer::empty(area);
            for _ in 0..30 {
                for _ in 0..random.usize(..12) {
                    scribble(&mut frame, &mut random);
                }
                let width = usize::from(area.width);
                let top = random.usize(..usize::from(area.height));
                let band = &mut frame.content[top * width..];
                band.rotate_left(random.usize(..band.len() / width) * width);
                let caret = area.positions().nth(random.usize(..2 * frame.content.len()));
                let output = painter.paint(&frame, caret);
                scrolls += output.matches("\x1b[r").count();
                terminal.process(output.as_bytes());
                let screen = terminal.screen();
                assert_eq!(Grid::of(&seen(screen, area)).glyphs, Grid::of(&frame).glyphs, "{output:?}");
                let (y, x) = screen.cursor_position();
                assert_eq!((!screen.hide_cursor()).then_some(Position { x, y }), caret);
                assert_eq!(painter.paint(&frame, caret), "");
            }
        }
        assert!(scrolls > 100, "{scrolls}");
    }
}
