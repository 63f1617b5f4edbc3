//! Turns one frame into the next in few bytes.
//!
//! A true colour takes 19 bytes to name and a cursor move about 5, so cells are painted colour by colour rather than
//! from left to right. Before that, the terminal is told to scroll the rows that have only moved.
//!
//! When the cursor goes down past the last row of the Source pane, for example, nearly every cell of the pane differs.
//! But `Grid::best_scroll` finds that one band of rows has moved up by one. After that scroll, only the row that came
//! into view and the row that lost the cursor are left to paint. The tests feed the bytes to a terminal emulator, and
//! compare what it shows with the frame.

use std::fmt::Write;

use ratatui::buffer::Buffer;
use ratatui::layout::Position;
use ratatui::style::{Color, Modifier};

use super::grid::{Glyph, Grid, Pen, Scroll};

/// Terminals that know these show the frame only when it is whole.
const BEGIN_FRAME: &str = "\x1b[?2026h";
const END_FRAME: &str = "\x1b[?2026l";
/// Up to this many cells, writing spaces is no longer than a command.
const SHORT_RUN: usize = 4;
/// One for each row of panes, and one to spare.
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

/// Knows what the terminal shows. A new one assumes nothing.
#[derive(Default)]
pub struct Painter {
    /// Erased cells take the pen's background.
    erases_in_colour: bool,
    shown: Grid,
    caret: Option<Position>,
    pen: Option<Pen>,
    /// The cursor's column and row, where they are certain.
    at: Option<(usize, usize)>,
    output: String,
}

impl Painter {
    pub fn new(erases_in_colour: bool) -> Self {
        Self { erases_in_colour, ..Self::default() }
    }

    /// What to send so that the terminal shows `frame`; nothing if it already does.
    pub fn paint(&mut self, frame: &Buffer, caret: Option<Position>) -> String {
        let wanted = Grid::of(frame);
        let fresh = (self.shown.width, self.shown.glyphs.len()) != (wanted.width, wanted.glyphs.len());
        if !fresh && self.shown.glyphs == wanted.glyphs && self.caret == caret {
            return String::new();
        }
        self.output.push_str(BEGIN_FRAME);
        if fresh || self.caret.is_some() {
            self.output.push_str("\x1b[?25l");
        }
        if fresh {
            self.shown = Grid { glyphs: vec![Glyph::Unknown; wanted.glyphs.len()], ..wanted };
            self.at = None;
        } else {
            for _ in 0..MOST_SCROLLS {
                let Some(scroll) = self.shown.best_scroll(&wanted) else { break };
                self.scroll(&scroll);
            }
        }
        self.paint_changes(&wanted);
        if let Some(caret) = caret {
            self.move_to(caret.x.into(), caret.y.into());
            self.output.push_str("\x1b[?25h");
        }
        self.shown = wanted;
        self.caret = caret;
        std::mem::take(&mut self.output) + END_FRAME
    }

    fn scroll(&mut self, scroll: &Scroll) {
        let (top, bottom, verb) = (scroll.rows.start + 1, scroll.rows.end, if scroll.by > 0 { 'M' } else { 'L' });
        let _ = write!(self.output, "\x1b[{top};{bottom}r\x1b[{top}H\x1b[{}{verb}\x1b[r", scroll.by.abs());
        self.shown.scroll(scroll);
        self.at = None;
    }

    /// For each background: its blanks, then its letters pen by pen. A cell that is still to be painted may be
    /// written over on the way.
    fn paint_changes(&mut self, wanted: &Grid) {
        let mut pending: Vec<bool> =
            wanted.glyphs.iter().zip(&self.shown.glyphs).map(|(new, old)| new != old).collect();
        let mut layers: Vec<(Color, Option<Pen>, Vec<usize>)> = Vec::new();
        for (index, glyph) in wanted.glyphs.iter().enumerate().filter(|(index, _)| pending[*index]) {
            let key = match *glyph {
                Glyph::Blank(bg) => (bg, None),
                Glyph::Narrow(pen, _) | Glyph::Wide(pen, _) => (pen.bg, Some(pen)),
                Glyph::Covered | Glyph::Unknown => continue,
            };
            match layers.iter_mut().find(|(bg, pen, _)| (*bg, *pen) == key) {
                Some((.., cells)) => cells.push(index),
                None => layers.push((key.0, key.1, vec![index])),
            }
        }
        let backgrounds: Vec<Color> = layers.iter().map(|(bg, ..)| *bg).collect();
        // Adding a modifier is cheaper than taking one away.
        layers.sort_by_key(|(bg, pen, _)| {
            (backgrounds.iter().position(|first| first == bg), pen.map(|pen| pen.modifier.bits()))
        });
        for (bg, pen, cells) in layers {
            let may_blank = |pending: &[bool], index: usize| match wanted.glyphs[index] {
                Glyph::Blank(own) => pending[index] || own == bg && pen.is_none_or(Pen::leaves_spaces_blank),
                Glyph::Narrow(..) => pending[index],
                Glyph::Wide(..) | Glyph::Covered | Glyph::Unknown => false,
            };
            let longest_gap = if pen.is_none() && self.erases(bg) { wanted.width } else { SHORT_RUN };
            let is_own = |index: usize| matches!(&wanted.glyphs[index], Glyph::Narrow(own, _) if Some(*own) == pen);
            let joined = |&a: &usize, &b: &usize| {
                a / wanted.width == b / wanted.width
                    && b - a <= longest_gap + 1
                    && (a + 1..b).all(|between| is_own(between) || may_blank(&pending, between))
            };
            for run in cells.chunk_by(joined) {
                let (first, last) = (run[0], run[run.len() - 1]);
                self.move_to(first % wanted.width, first / wanted.width);
                match pen {
                    Some(pen) => self.write(pen, &wanted.glyphs[first..=last]),
                    None => self.erase(bg, last + 1 - first),
                }
            }
            for index in cells {
                pending[index] = false;
            }
        }
    }

    fn erases(&self, bg: Color) -> bool {
        self.erases_in_colour || bg == Color::Reset
    }

    fn erase(&mut self, bg: Color, count: usize) {
        let usable = self.pen.filter(|pen| pen.leaves_spaces_blank()).unwrap_or_default();
        self.take(Pen { bg, ..usable });
        if count > SHORT_RUN && self.erases(bg) {
            self.command(count, 'X');
        } else {
            self.output.extend(std::iter::repeat_n(' ', count));
            self.advance(count);
        }
    }

    /// Writes those of `glyphs` that are in `pen`, and spaces for the rest.
    fn write(&mut self, pen: Pen, glyphs: &[Glyph]) {
        self.take(pen);
        for glyph in glyphs {
            self.output.push_str(match glyph {
                Glyph::Narrow(own, symbol) | Glyph::Wide(own, symbol) if *own == pen => symbol,
                _ => " ",
            });
        }
        self.advance(glyphs.len());
        // A wide glyph ends its run, and terminals disagree about its width.
        self.at.take_if(|_| matches!(glyphs.last(), Some(Glyph::Wide(..))));
    }

    fn advance(&mut self, cells: usize) {
        self.at = self.at.map(|(x, y)| (x + cells, y)).filter(|(x, _)| *x < self.shown.width);
    }

    fn move_to(&mut self, x: usize, y: usize) {
        match self.at.replace((x, y)) {
            Some(at) if at == (x, y) => {}
            Some((from, row)) if row == y && from < x => self.command(x - from, 'C'),
            Some((from, row)) if row == y => self.command(from - x, 'D'),
            Some((column, from)) if column == x && from < y => self.command(y - from, 'B'),
            _ if x == 0 => self.command(y + 1, 'H'),
            _ => drop(write!(self.output, "\x1b[{};{}H", y + 1, x + 1)),
        }
    }

    fn command(&mut self, count: usize, verb: char) {
        let _ = if count == 1 { write!(self.output, "\x1b[{verb}") } else { write!(self.output, "\x1b[{count}{verb}") };
    }

    fn take(&mut self, pen: Pen) {
        let mut codes: Vec<String> = Vec::new();
        let weight = Modifier::BOLD | Modifier::DIM;
        let old = match self.pen.replace(pen) {
            Some(old) if pen.modifier.contains(old.modifier) => old,
            Some(old) if pen.modifier.contains(old.modifier - weight) => {
                codes.push("22".into());
                Pen { modifier: old.modifier - weight, ..old }
            }
            _ => {
                codes.push("0".into());
                Pen::default()
            }
        };
        let added = MODIFIERS.iter().filter(|(modifier, _)| (pen.modifier - old.modifier).contains(*modifier));
        codes.extend(added.map(|(_, code)| code.to_string()));
        codes.extend((pen.fg != old.fg).then(|| colour_code(pen.fg, 30)));
        codes.extend((pen.bg != old.bg).then(|| colour_code(pen.bg, 40)));
        if !codes.is_empty() {
            let _ = write!(self.output, "\x1b[{}m", codes.join(";"));
        }
    }
}

/// `base` is 30 for the foreground and 40 for the background.
fn colour_code(colour: Color, base: u8) -> String {
    match colour {
        Color::Rgb(red, green, blue) => format!("{};2;{red};{green};{blue}", base + 8),
        Color::Indexed(index @ ..8) => (base + index).to_string(),
        Color::Indexed(index @ ..16) => (base + 52 + index).to_string(),
        Color::Indexed(index) => format!("{};5;{index}", base + 8),
        // Themes give colours by number, never by name.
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
            let (from, to) = (screen.cell(at.y, at.x).unwrap(), &mut frame[at]);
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
        let (mut random, mut scrolls) = (fastrand::Rng::with_seed(4), 0);
        for _ in 0..60 {
            let area = Rect::new(0, 0, random.u16(1..50), random.u16(1..16));
            let [rows, columns] = [area.height, area.width].map(|count| NonZeroU16::new(count).unwrap());
            let mut terminal = vt100::Parser::new(rows, columns, 0);
            let (mut painter, mut frame) = (Painter::new(random.bool()), Buffer::empty(area));
            for _ in 0..30 {
                for _ in 0..random.usize(..12) {
                    scribble(&mut frame, &mut random);
                }
                let (width, top) = (usize::from(area.width), random.usize(..usize::from(area.height)));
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
