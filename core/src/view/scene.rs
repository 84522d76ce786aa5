//! A screen as a list of shapes, back to front. Two of them tell what has to be drawn again.

use embedded_graphics::pixelcolor::Rgb565;
use heapless::{String, Vec};

use super::{area::Area, font::Font, ui::Align};
use crate::app::Target;

/// A window shows more at once than any handheld.
const ROOM: usize = if cfg!(feature = "std") { 4 } else { 1 };
/// A 25-tile word takes the most: six shapes a tile, and the frame round them.
const MAX_SHAPES: usize = 176 * ROOM;
const MAX_TEXT_BYTES: usize = 768 * ROOM;
/// The name editor has the most: forty keys and a legend.
const MAX_TARGETS: usize = 46 * ROOM;

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Figure {
    Panel {
        radius: u8,
    },
    /// A band from one corner of the frame to the opposite one.
    Slant {
        falls: bool,
        half_width: u8,
    },
    /// A row of squares as high as the frame, one for each bit that is set, the lowest first.
    Dots(u32),
    /// The frame's bottom left corner is where the baseline starts.
    Text {
        font: Font,
        start: u16,
        len: u8,
    },
}

#[derive(Clone, Copy)]
pub(super) struct Shape {
    /// Nothing is drawn outside it.
    pub bounds: Area,
    pub frame: Area,
    pub figure: Figure,
    pub colour: Rgb565,
    pub block: u8,
    pub voice: Voice,
    /// Where less than the whole screen was open to it.
    #[cfg(feature = "std")]
    pub clip: Option<Area>,
    /// A window's front end sets text in its own type, whose widths may differ.
    #[cfg(feature = "std")]
    pub room: Option<(Area, Align)>,
}

/// How a shape's text is read out.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Voice {
    Plain,
    /// In the selected row of a list.
    Selected,
    /// Badges and arrows, which lie over other things on purpose.
    Silent,
}

impl Voice {
    pub const fn of(is_selected: bool) -> Self {
        if is_selected {
            Self::Selected
        } else {
            Self::Plain
        }
    }
}

pub(super) struct Scene {
    shapes: Vec<Shape, MAX_SHAPES>,
    text: String<MAX_TEXT_BYTES>,
    targets: Vec<(Area, Target), MAX_TARGETS>,
    /// Shapes added from now on are cut off outside it.
    pub clip: Area,
    /// For shapes added from now on.
    pub voice: Voice,
    block: u8,
    #[cfg(feature = "std")]
    screen: Area,
    /// The middle of the cursor's ring.
    #[cfg(feature = "std")]
    pub cursor: Option<(i16, i16)>,
    #[cfg(feature = "std")]
    pub scroll: super::window::Scroll,
    #[cfg(test)]
    pub faults: std::vec::Vec<std::string::String>,
}

impl Scene {
    pub const fn new() -> Self {
        Self {
            shapes: Vec::new(),
            text: String::new(),
            targets: Vec::new(),
            clip: Area::NONE,
            voice: Voice::Plain,
            block: 0,
            #[cfg(feature = "std")]
            screen: Area::NONE,
            #[cfg(feature = "std")]
            cursor: None,
            #[cfg(feature = "std")]
            scroll: super::window::Scroll::NONE,
            #[cfg(test)]
            faults: std::vec::Vec::new(),
        }
    }

    pub fn clear(&mut self, screen: Area) {
        self.shapes.clear();
        self.text.clear();
        self.targets.clear();
        #[cfg(test)]
        self.faults.clear();
        (self.clip, self.voice, self.block) = (screen, Voice::Plain, 0);
        #[cfg(feature = "std")]
        {
            (self.screen, self.cursor) = (screen, None);
        }
    }

    /// What is added from now on is read out after all that went before, even beside it.
    pub fn begin_block(&mut self) {
        self.block += 1;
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
                (Figure::Text { font, .. }, Figure::Text { font: its, .. }) => {
                    font == its && self.text_of(shape) == other.text_of(theirs)
                }
                (figure, their_figure) => figure == their_figure,
            }
    }

    pub fn targets(&self) -> &[(Area, Target)] {
        &self.targets
    }

    /// Without those that have scrolled partly out of view.
    #[cfg(feature = "std")]
    pub fn whole_targets(&self) -> impl Iterator<Item = (Area, Target)> {
        let (targets, view) = (self.targets.iter(), self.scroll.area);
        let tallest = targets
            .clone()
            .filter(|(area, _)| view.contains(area.middle()));
        let tallest = tallest.map(|(area, _)| area.height()).max();
        targets.copied().filter(move |(area, _)| {
            !view.contains(area.middle()) || Some(area.height()) == tallest
        })
    }

    /// Lets a pointer reach `target` in `area`.
    pub fn target(&mut self, area: Area, target: Target) {
        let area = area.overlap(self.clip);
        let is_added = area.is_empty() || self.targets.push((area, target)).is_ok();
        self.note_room(is_added);
    }

    fn add(&mut self, bounds: Area, frame: Area, figure: Figure, colour: Rgb565) {
        let bounds = bounds.overlap(self.clip);
        if !bounds.is_empty() {
            self.push(bounds, frame, figure, colour);
        }
    }

    fn push(&mut self, bounds: Area, frame: Area, figure: Figure, colour: Rgb565) {
        let Self { block, voice, .. } = *self;
        let shape = Shape {
            bounds,
            frame,
            figure,
            colour,
            block,
            voice,
            #[cfg(feature = "std")]
            clip: Some(self.clip).filter(|&clip| clip != self.screen),
            #[cfg(feature = "std")]
            room: None,
        };
        let is_added = self.shapes.push(shape).is_ok();
        self.note_room(is_added);
    }

    /// A filled rectangle with round corners.
    pub fn panel(&mut self, area: Area, radius: i16, colour: Rgb565) {
        let radius = radius.min(area.width() / 2).min(area.height() / 2) as u8;
        self.add(area, area, Figure::Panel { radius }, colour);
    }

    pub fn dots(&mut self, area: Area, bits: u32, colour: Rgb565) {
        self.add(area, area, Figure::Dots(bits), colour);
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

    /// Text from `x` along `baseline`.
    pub fn run(
        &mut self,
        (x, baseline): (i16, i16),
        font: Font,
        colour: Rgb565,
        text: &str,
        _room: Option<(Area, Align)>,
    ) {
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
        #[cfg(test)]
        if self.voice != Voice::Silent
            && self.clip != self.scroll.area
            && !ink.is_empty()
            && ink.overlap(self.clip) != ink
        {
            self.faults.push(std::format!("{text:?} is cropped"));
        }
        if let Some(figure) = self.store(font, text) {
            let _at = self.shapes.len();
            self.add(ink, Area::new(x, baseline, 0, 0), figure, colour);
            #[cfg(feature = "std")]
            self.shapes[_at..]
                .iter_mut()
                .for_each(|shape| shape.room = _room);
        }
    }

    /// Words that are read out and not drawn, for what is shown without any.
    pub fn caption(&mut self, (x, y): (i16, i16), font: Font, text: &str) {
        if let Some(figure) = self.store(font, text) {
            let start = Area::new(x, y + font.cap_height() / 2, 0, 0);
            self.push(Area::NONE, start, figure, Rgb565::new(0, 0, 0));
        }
    }

    fn store(&mut self, font: Font, text: &str) -> Option<Figure> {
        let (start, len) = (self.text.len() as u16, text.len() as u8);
        let is_stored = self.text.push_str(text).is_ok();
        self.note_room(is_stored);
        is_stored.then_some(Figure::Text { font, start, len })
    }

    /// Whether a chip's would hold it.
    #[cfg(test)]
    pub fn fits_chip(&self) -> bool {
        let used = [self.shapes.len(), self.text.len(), self.targets.len()];
        let mut pairs = used.iter().zip([MAX_SHAPES, MAX_TEXT_BYTES, MAX_TARGETS]);
        pairs.all(|(used, most)| used * ROOM <= most)
    }

    /// A full scene goes without the rest, which is better than a restart. The tests rule it out.
    fn note_room(&mut self, _had_room: bool) {
        #[cfg(test)]
        if !_had_room {
            self.faults.push("the scene is full".into());
        }
    }
}
