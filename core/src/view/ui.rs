//! What a page draws with: the layout's measures, and text that fits the area it is given.

use embedded_graphics::pixelcolor::Rgb565;

use super::{
    area::Area,
    font::Font,
    layout::{Layout, Style},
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
    #[cfg(feature = "std")]
    window: Option<super::window::Fit>,
}

impl<'a> Ui<'a> {
    /// Also gives the legend's area.
    pub fn new(scene: &'a mut Scene, layout: &Layout, palette: &'static Palette) -> (Self, Area) {
        let Style {
            faces,
            line,
            row,
            gap,
            is_monochrome,
        } = *layout.style;
        let mut page = layout.screen();
        scene.clear(page);
        let legend = page.take_bottom(line + gap.min(2) / 2);
        // A window's front end has the legend.
        #[cfg(feature = "std")]
        if layout.window.is_some() {
            page = layout.screen().inset(0, gap);
        }
        let mut body = page;
        let header = body
            .take_top(row)
            .between(2 * gap - 1, layout.battery().left - gap);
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
            is_monochrome,
            alphabet: Alphabet::ENGLISH,
            #[cfg(feature = "std")]
            window: layout.window,
        };
        (ui, legend)
    }

    /// The least height of anything to tap, which is nothing but in a window.
    #[inline(always)]
    pub fn finger(&self) -> i16 {
        #[cfg(feature = "std")]
        if let Some(window) = self.window {
            return window.finger;
        }
        0
    }

    /// Always false on a chip, so that what depends on it takes no flash.
    #[inline(always)]
    pub fn is_window(&self) -> bool {
        self.finger() > 0
    }

    /// `height`, or in a window enough for a finger.
    #[inline(always)]
    pub fn tappable(&self, height: i16) -> i16 {
        match self.is_window() {
            true => height.max(self.finger()),
            false => height,
        }
    }

    /// Whether the buttons go by the names of a keyboard's keys.
    #[inline(always)]
    pub fn has_keys(&self) -> bool {
        #[cfg(feature = "std")]
        if let Some(window) = self.window {
            return window.manner.has_keys;
        }
        false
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
            let margin = if has_tall_letter {
                font.cap_height() / 2
            } else {
                0
            };
            let fits = width <= area.width() && font.cap_height() + margin.max(3) <= area.height();
            if fits && text.chars().all(|c| font.find(c).is_some()) {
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
        self.scene.run((left, baseline), font, colour, text);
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
            let head = self
                .small_font
                .wrap(rest, line.width())
                .next()
                .filter(|_| area.height() >= self.line)
                .unwrap_or(rest);
            self.name(line, Align::Centre, self.small_font, colour, head);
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
                self.label(
                    area,
                    Align::Centre,
                    font,
                    colour,
                    text.or(choices.last()).unwrap_or(&""),
                );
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
        self.scene
            .run((x, baseline), font, colour, icon.encode_utf8(&mut [0; 4]));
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
