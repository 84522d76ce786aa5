//! A screen as a list of shapes, back to front. Two of them tell what has to be drawn again.

use core::fmt::{Display, Write};

use embedded_graphics::pixelcolor::Rgb565;
use heapless::{String, Vec};

use super::{area::Area, font::Font};
use crate::app::Target;

/// A 25-tile word takes the most: six shapes a tile, and the frame round them.
const MAX_SHAPES: usize = 200;
const MAX_TEXT_BYTES: usize = 640;
/// The name editor has the most: forty keys and a legend.
const MAX_TARGETS: usize = 44;
/// No line that fits the screen is longer.
pub(super) type Line = String<80>;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Figure {
    Panel {
        radius: u8,
    },
    /// A band from one corner of the frame to the opposite one.
    Slant {
        falls: bool,
        half_width: u8,
    },
    /// The frame's bottom left corner is where the baseline starts.
    Text {
        font: Font,
        start: u16,
        len: u8,
    },
}

#[derive(Clone, Copy, Debug)]
pub(super) struct Shape {
    /// Nothing is drawn outside it.
    pub bounds: Area,
    pub frame: Area,
    pub figure: Figure,
    pub colour: Rgb565,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Align {
    Left,
    Centre,
    Right,
}

pub(super) struct Scene {
    shapes: Vec<Shape, MAX_SHAPES>,
    text: String<MAX_TEXT_BYTES>,
    targets: Vec<(Area, Target), MAX_TARGETS>,
    /// Shapes added from now on are cut off outside it.
    pub clip: Area,
    /// The lines that had to be cut short.
    #[cfg(test)]
    pub shortened: std::vec::Vec<Line>,
}

impl Scene {
    pub const fn new() -> Self {
        Self {
            shapes: Vec::new(),
            text: String::new(),
            targets: Vec::new(),
            clip: Area::new(0, 0, 0, 0),
            #[cfg(test)]
            shortened: std::vec::Vec::new(),
        }
    }

    pub fn clear(&mut self) {
        self.shapes.clear();
        self.text.clear();
        self.targets.clear();
        #[cfg(test)]
        self.shortened.clear();
        self.clip = Area::SCREEN;
    }

    pub fn shapes(&self) -> &[Shape] {
        &self.shapes
    }

    pub fn text_of(&self, shape: &Shape) -> &str {
        match shape.figure {
            Figure::Text { start, len, .. } => &self.text[start.into()..][..len.into()],
            _ => "",
        }
    }

    /// Whether `shape` looks just as `theirs` does in `other`.
    #[inline]
    pub fn matches(&self, shape: &Shape, other: &Self, theirs: &Shape) -> bool {
        shape.frame == theirs.frame
            && shape.bounds == theirs.bounds
            && shape.colour == theirs.colour
            && match (shape.figure, theirs.figure) {
                (
                    Figure::Text { font, .. },
                    Figure::Text {
                        font: their_font, ..
                    },
                ) => font == their_font && self.text_of(shape) == other.text_of(theirs),
                (figure, their_figure) => figure == their_figure,
            }
    }

    pub fn targets(&self) -> &[(Area, Target)] {
        &self.targets
    }

    /// Lets a pointer reach `target` in `area`.
    pub fn target(&mut self, area: Area, target: Target) {
        let added = self.targets.push((area, target));
        debug_assert!(added.is_ok(), "MAX_TARGETS is too small");
    }

    fn add(&mut self, bounds: Area, frame: Area, figure: Figure, colour: Rgb565) {
        let bounds = bounds.overlap(self.clip);
        if !bounds.is_empty() {
            let added = self.shapes.push(Shape {
                bounds,
                frame,
                figure,
                colour,
            });
            debug_assert!(added.is_ok(), "MAX_SHAPES is too small");
        }
    }

    /// A filled rectangle with round corners.
    pub fn panel(&mut self, area: Area, radius: i16, colour: Rgb565) {
        let radius = radius.min(area.width() / 2).min(area.height() / 2) as u8;
        self.add(area, area, Figure::Panel { radius }, colour);
    }

    pub fn disc(&mut self, middle: (i16, i16), diameter: i16, colour: Rgb565) {
        self.panel(Area::around(middle, diameter), diameter / 2, colour);
    }

    /// A stroke that runs level, upright or at 45°. Its ends are for discs to cover.
    pub fn stroke(&mut self, from: (i16, i16), to: (i16, i16), width: i16, colour: Rgb565) {
        let span = Area {
            left: from.0.min(to.0),
            top: from.1.min(to.1),
            right: from.0.max(to.0),
            bottom: from.1.max(to.1),
        };
        if span.width() == 0 {
            self.panel(span.inset(-width / 2, 0), 0, colour);
        } else if span.height() == 0 {
            self.panel(span.inset(0, -width / 2), 0, colour);
        } else {
            let falls = (from.0 < to.0) == (from.1 < to.1);
            // A row cuts a slanting stroke √2 times as wide as it is.
            let half_width = (width * 181 / 256) as u8;
            self.add(span, span, Figure::Slant { falls, half_width }, colour);
        }
    }

    /// One character with the middle of its ink at `middle`.
    pub fn icon(&mut self, middle: (i16, i16), font: Font, colour: Rgb565, icon: char) {
        let glyph = font.glyph(icon);
        let x = middle.0 - i16::from(glyph.left) - i16::from(glyph.width / 2);
        let baseline = if icon.is_ascii_alphanumeric() {
            // Round letters overshoot, and must still stand in line with the others.
            middle.1 + font.cap_height() / 2
        } else {
            middle.1 - i16::from(glyph.top) - i16::from(glyph.height / 2)
        };
        self.run(x, baseline, font, colour, icon.encode_utf8(&mut [0; 4]));
    }

    /// A line of text in `area`, in `font` or the largest font below it that fits. What even the
    /// smallest cannot fit ends in an ellipsis. Returns the part of `area` that it takes.
    pub fn label(
        &mut self,
        area: Area,
        align: Align,
        mut font: Font,
        colour: Rgb565,
        text: &str,
    ) -> Area {
        let mut width = font.width(text);
        while let Some(smaller) = font.smaller() {
            if width <= area.width() && text.chars().all(|c| font.find(c).is_some()) {
                break;
            }
            font = smaller;
            width = font.width(text);
        }
        let mut short;
        let mut text = text;
        if width > area.width() {
            #[cfg(test)]
            self.shortened.push(line(text));
            short = line(text);
            while font.width(&short) + font.width("…") > area.width() && short.pop().is_some() {}
            short = line(format_args!("{short}…"));
            text = &short;
            width = font.width(text);
        }
        let left = match align {
            Align::Left => area.left,
            Align::Centre => area.left + (area.width() - width) / 2,
            Align::Right => area.right - width,
        };
        let baseline = area.top + (area.height() + font.cap_height()) / 2;
        self.run(left, baseline, font, colour, text);
        area.between(left, left + width)
    }

    /// Small text from the row `first` downwards. Returns the row after it.
    pub fn paragraph(&mut self, first: Area, align: Align, colour: Rgb565, text: &str) -> Area {
        Font::Small
            .wrap(text, first.width())
            .fold(first, |row, line| {
                self.label(row, align, Font::Small, colour, line);
                row.row(1)
            })
    }

    fn run(&mut self, x: i16, baseline: i16, font: Font, colour: Rgb565, text: &str) {
        let mut ink = Area::new(x, baseline, 0, 0);
        let mut pen = x;
        for glyph in text.chars().map(|character| font.glyph(character)) {
            let (left, top) = (pen + i16::from(glyph.left), baseline + i16::from(glyph.top));
            ink.left = ink.left.min(left);
            ink.top = ink.top.min(top);
            ink.right = ink.right.max(left + i16::from(glyph.width));
            ink.bottom = ink.bottom.max(top + i16::from(glyph.height));
            pen += i16::from(glyph.advance);
        }
        let figure = Figure::Text {
            font,
            start: self.text.len() as u16,
            len: text.len() as u8,
        };
        let stored = self.text.push_str(text).is_ok();
        debug_assert!(stored, "MAX_TEXT_BYTES is too small");
        if stored {
            self.add(ink, Area::new(x, baseline, 0, 0), figure, colour);
        }
    }
}

#[cfg(test)]
impl Scene {
    pub fn collisions(&self) -> std::vec::Vec<(&str, &str)> {
        // Single characters are badges and arrows, which lie over tiles on purpose.
        let is_line =
            |shape: &&Shape| self.text_of(shape).chars().count() > 1 && self.text_of(shape) != "Qu";
        let lines: std::vec::Vec<_> = self.shapes.iter().filter(is_line).collect();
        let mut collisions = std::vec::Vec::new();
        for (at, shape) in lines.iter().enumerate() {
            if let Figure::Text { font, .. } = shape.figure
                && (shape.frame.left < 0
                    || shape.frame.left + font.width(self.text_of(shape)) > Area::SCREEN.right)
            {
                collisions.push((self.text_of(shape), "the edge"));
            }
            let hits = lines[..at]
                .iter()
                .filter(|other| !other.bounds.overlap(shape.bounds).is_empty());
            collisions.extend(hits.map(|other| (self.text_of(shape), self.text_of(other))));
        }
        collisions
    }
}

/// Formats a line of text, as far as it could ever fit the screen.
pub(super) fn line(text: impl Display) -> Line {
    struct Filling(Line);
    impl Write for Filling {
        fn write_str(&mut self, text: &str) -> core::fmt::Result {
            text.chars()
                .try_for_each(|c| self.0.push(c))
                .map_err(|_| core::fmt::Error)
        }
    }
    let mut filling = Filling(Line::new());
    // An error only means that the rest would be off the screen.
    write!(filling, "{text}").ok();
    filling.0
}

/// Like `format!`, for one line on the screen.
macro_rules! text {
    ($($arguments:tt)*) => {
        &$crate::view::scene::line(format_args!($($arguments)*))
    };
}
pub(super) use text;
