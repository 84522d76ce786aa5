//! What a page draws with: the layout's measures, and text that fits the area it is given.

use core::ops::Range;

use embedded_graphics::pixelcolor::Rgb565;

use super::{
    area::Area,
    font::Font,
    layout::{Fit, Layout, Style},
    palette::Palette,
    scene::{Scene, Voice},
};
use crate::{
    dictionary::Alphabet,
    line::{Line, line, text},
};

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Align {
    Left,
    Centre,
    Right,
}

pub(super) struct Ui<'a> {
    pub scene: &'a mut Scene,
    pub palette: &'static Palette,
    /// All but the legend.
    pub page: Area,
    /// The top row of the page, short of the battery mark.
    pub header: Area,
    /// The page below the header.
    pub body: Area,
    pub small_font: Font,
    pub body_font: Font,
    pub heading_font: Font,
    /// Capitals and digits only.
    pub tile_font: Font,
    /// See [`Style`] for these four.
    pub line: i16,
    pub row: i16,
    pub gap: i16,
    pub is_monochrome: bool,
    /// Words and tiles come in its codes.
    pub alphabet: Alphabet,
    /// Whether it is a window that is played by a finger or a mouse, with no cursor.
    pub is_touch: bool,
    fit: Fit,
}

impl<'a> Ui<'a> {
    /// Also gives the legend's area.
    pub fn new(scene: &'a mut Scene, layout: &Layout, palette: &'static Palette) -> (Self, Area) {
        let Style { line, row, gap, .. } = *layout.style;
        let (mut page, mut right) = (layout.screen(), layout.battery().left - gap);
        scene.clear(page);
        let legend = page.take_bottom(line + gap.min(2) / 2);
        // A window's front end has the legend, and its device the battery mark.
        if cfg!(feature = "std") && layout.fit.finger > 0 {
            (page, right) = (layout.screen().inset(0, gap), page.right - 2 * gap);
        }
        let mut body = page;
        let header = body.take_top(row).between(2 * gap - 1, right);
        let faces = layout.style.faces;
        let [small_font, body_font, heading_font, tile_font] = faces.each_ref().map(Font);
        let ui = Self {
            scene,
            palette,
            page,
            header,
            body,
            small_font,
            body_font,
            heading_font,
            tile_font,
            line,
            row,
            gap,
            is_monochrome: layout.style.is_monochrome,
            alphabet: Alphabet::ENGLISH,
            is_touch: false,
            fit: layout.fit,
        };
        (ui, legend)
    }

    /// Always false on a chip, so that what depends on it takes no flash.
    #[inline(always)]
    pub fn is_window(&self) -> bool {
        cfg!(feature = "std") && self.fit.finger > 0
    }

    /// `side`, or in a window enough for a finger.
    #[inline(always)]
    pub fn tappable(&self, side: i16) -> i16 {
        match self.is_window() {
            true => side.max(self.fit.finger),
            false => side,
        }
    }

    /// Whether the buttons go by the names of a keyboard's keys.
    #[inline(always)]
    pub fn has_keys(&self) -> bool {
        self.is_window() && self.fit.has_keys
    }

    /// In a window, cuts off what follows outside `area`, and tells how far down that has scrolled.
    #[inline(always)]
    pub fn begin_scroll(&mut self, _area: Area) -> Option<i32> {
        #[cfg(feature = "std")]
        if self.is_window() {
            (self.scene.scroll.area, self.scene.clip) = (_area, _area);
            return Some(self.scene.scroll.top);
        }
        None
    }

    /// Ends that, with the height of it all, and the part to bring into view: a list's row, or not.
    #[inline(always)]
    pub fn end_scroll(&mut self, _height: i32, _wanted: Range<i32>, _is_row: bool) {
        #[cfg(feature = "std")]
        if self.is_window() {
            self.scene.clip = self.page.inset(0, -self.gap);
            let scroll = &mut self.scene.scroll;
            scroll.follow(_height, _wanted);
            scroll.has_rows = _is_row;
            let (area, top) = (scroll.area, scroll.top as usize);
            let shown = top..top + area.height().max(0) as usize;
            super::widgets::list::scroll_bar(self, area, shown, _height as usize);
        }
    }

    /// Whether the page is so low that a board needs all of its height.
    pub fn is_wide(&self) -> bool {
        2 * self.page.width() >= 3 * self.page.height()
    }

    /// Whether the page is so high that whatever goes with a board can lie under it.
    pub fn is_tall(&self) -> bool {
        3 * self.page.height() >= 4 * self.page.width()
    }

    /// Takes a line for a note off the foot of the body, and writes the first of `choices` that fits.
    pub fn foot(&mut self, colour: Rgb565, choices: &[&str]) {
        let foot = self.body.take_bottom(self.line + self.gap);
        self.small(foot, Align::Centre, colour, self.fitting(foot, choices));
    }

    /// Small text that may be left out: the first of `choices` that fits, if any does.
    pub fn optional(&mut self, area: Area, align: Align, colour: Rgb565, choices: &[&str]) -> Area {
        let text = choices.iter().find(|choice| self.fits(area, choice));
        self.small(area, align, colour, text.unwrap_or(&""))
    }

    /// A word in capitals, or in small letters if only those fit.
    pub fn word(&self, area: Area, word: &str) -> Line {
        Some(self.capitals(word))
            .filter(|capitals| self.fits(area, capitals))
            .unwrap_or(self.letters(word))
    }

    /// A word's codes as its letters.
    pub fn letters(&self, word: &str) -> Line {
        line(self.alphabet.show(word))
    }

    pub fn capitals(&self, word: &str) -> Line {
        let mut codes = line(word);
        codes.make_ascii_uppercase();
        self.letters(&codes)
    }

    /// A blank for each letter of a word that is not to be seen.
    pub fn blanks(word: &str) -> Line {
        let marks = word.chars().flat_map(|_| [' ', '_']);
        marks.skip(1).take(39).collect()
    }

    /// The roundness of a row or a card.
    pub fn radius(&self) -> i16 {
        self.row / 4
    }

    pub fn small(&mut self, area: Area, align: Align, colour: Rgb565, text: &str) -> Area {
        self.label(area, align, self.small_font, colour, text)
    }

    pub fn body(&mut self, area: Area, align: Align, colour: Rgb565, text: &str) -> Area {
        self.label(area, align, self.body_font, colour, text)
    }

    /// A name or a figure, large and in the middle.
    pub fn title(&mut self, area: Area, colour: Rgb565, text: &str) {
        self.name(area, Align::Centre, self.heading_font, colour, text);
    }

    /// Small text that is not the game's own.
    pub fn small_name(&mut self, area: Area, align: Align, colour: Rgb565, text: &str) -> Area {
        self.name(area, align, self.small_font, colour, text)
    }

    pub fn fits(&self, area: Area, text: &str) -> bool {
        self.small_font.width(text) <= area.width()
    }

    /// The first of `choices` that fits `area`, or else the last.
    pub fn fitting<'t>(&self, area: Area, choices: &[&'t str]) -> &'t str {
        let fitting = choices.iter().find(|choice| self.fits(area, choice));
        fitting.or(choices.last()).unwrap_or(&"")
    }

    /// A line of the game's own text, which the tests make sure is never cut short.
    pub fn label(
        &mut self,
        area: Area,
        align: Align,
        font: Font,
        colour: Rgb565,
        text: &str,
    ) -> Area {
        #[cfg(test)]
        if !self.fits(area, text) && !text.is_empty() {
            self.scene.faults.push(std::format!("{text:?} is cut"));
        }
        self.name(area, align, font, colour, text)
    }

    /// A line of any length, in `font` or the largest font below it that fits. What even the
    /// smallest cannot fit ends in an ellipsis. Returns the part of `area` that it takes.
    pub fn name(
        &mut self,
        area: Area,
        align: Align,
        mut font: Font,
        colour: Rgb565,
        text: &str,
    ) -> Area {
        let mut width = font.width(text);
        let has_tall_letter = text.contains(|c| matches!(c, 'À'..='Ö' | 'Ù'..='Ý'));
        while let Some(smaller) = font.smaller() {
            let margin = font.cap_height() / 2 * i16::from(has_tall_letter);
            let fits = width <= area.width() && font.cap_height() + margin.max(3) <= area.height();
            // A window's front end has every script at every size.
            if fits && (self.is_window() || text.chars().all(|c| font.find(c).is_some())) {
                break;
            }
            font = smaller;
            width = font.width(text);
        }
        let ellipsis = font.width("…");
        if width > area.width() && area.width() >= ellipsis {
            let head = font.head(text, area.width() - ellipsis);
            return self.name(area, align, font, colour, &text!("{head}…"));
        }
        let left = match align {
            Align::Left => area.left,
            Align::Centre => area.left + (area.width() - width + 1) / 2,
            Align::Right => area.right - width,
        };
        let baseline = area.top + (area.height() + font.cap_height()) / 2;
        let room = Some((area, align));
        self.scene.run((left, baseline), font, colour, text, room);
        area.between(left, left + width)
    }

    /// The height of `text` as a paragraph in `area`.
    pub fn height_of(&self, area: Area, text: &str) -> i16 {
        self.small_font.wrap(text, area.width()).count() as i16 * self.line
    }

    /// Small text from the top of `area` downwards.
    pub fn paragraph(&mut self, mut area: Area, align: Align, colour: Rgb565, text: &str) {
        for line in self.small_font.wrap(text, area.width()) {
            self.small(area.take_top(self.line), align, colour, line);
        }
    }

    /// Someone else's text, centred, as far as `area` has lines for it.
    pub fn excerpt(&mut self, mut area: Area, colour: Rgb565, text: &str) {
        let mut rest = text;
        while area.height() >= self.line && !rest.is_empty() {
            let line = area.take_top(self.line);
            let head = self.small_font.wrap(rest, line.width()).next();
            let head = head.filter(|_| area.height() >= self.line).unwrap_or(rest);
            self.small_name(line, Align::Centre, colour, head);
            rest = rest[head.len()..].trim_ascii_start();
        }
    }

    /// The first of `choices` that `area` has room for, in its middle: on one line in up to
    /// `font` if it can be, and else on several.
    pub fn message(&mut self, area: Area, font: Font, colour: Rgb565, choices: &[&str]) {
        let fits = |choice: &&&str| self.height_of(area, choice) <= area.height();
        match choices.iter().find(fits) {
            Some(text) if !self.fits(area, text) => {
                let lines = area.centred(area.width(), self.height_of(area, text));
                self.paragraph(lines, Align::Centre, colour, text);
            }
            text => {
                let text = text.or(choices.last()).unwrap_or(&"");
                self.label(area, Align::Centre, font, colour, text);
            }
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
        let mut bytes = [0; 4];
        let text = icon.encode_utf8(&mut bytes);
        self.scene.run((x, baseline), font, colour, text, None);
    }

    /// An icon that is not read out.
    pub fn ornament(&mut self, middle: (i16, i16), font: Font, colour: Rgb565, icon: char) {
        self.in_voice(Voice::Silent, |ui| ui.icon(middle, font, colour, icon));
    }

    pub fn in_voice(&mut self, voice: Voice, draw: impl FnOnce(&mut Self)) {
        let usual = core::mem::replace(&mut self.scene.voice, voice);
        draw(self);
        self.scene.voice = usual;
    }
}
