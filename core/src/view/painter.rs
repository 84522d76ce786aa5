//! The parts that many screens share.

use core::ops::Range;

use embedded_graphics::pixelcolor::Rgb565;

use super::{
    area::Area,
    font::{self, Font},
    palette::Palette,
    scene::{Align, Scene},
};
use crate::app::{Battery, Notice, Target, bindings::Key, context::Context, list::List};

pub(super) const BATTERY: Area = Area::new(228, 2, 10, 18);
/// The top line, short of the battery mark.
pub(super) const HEADER: Area = Area::new(6, 2, 218, 20);
/// A line of small text.
pub(super) const LINE_HEIGHT: i16 = 18;
/// A line of explanation above the legend.
pub(super) const NOTE: Area = Area::new(2, 199, 236, 20);
const LEGEND: Area = Area::new(0, 221, 240, 19);
const CHIP: i16 = 16;

pub(super) struct Painter<'a> {
    pub cx: &'a Context<'a>,
    pub scene: &'a mut Scene,
    pub palette: &'static Palette,
}

impl Painter<'_> {
    pub fn small(&mut self, area: Area, align: Align, colour: Rgb565, text: &str) -> Area {
        self.scene.label(area, align, Font::Small, colour, text)
    }

    pub fn body(&mut self, area: Area, align: Align, colour: Rgb565, text: &str) -> Area {
        self.scene.label(area, align, Font::Body, colour, text)
    }

    /// A screen's name, with a remark at the right.
    pub fn heading(&mut self, name: &str, remark: &str) {
        let line = HEADER.moved(0, 1).between(10, HEADER.right);
        let remark = self.small(line.moved(0, 1), Align::Right, self.palette.dim, remark);
        self.body(
            line.between(line.left, remark.left - 4),
            Align::Left,
            self.palette.accent,
            name,
        );
    }

    pub fn chip(&mut self, middle: (i16, i16), key: Key) {
        let letter = match key {
            Key::A => 'A',
            Key::B | Key::HoldB => 'B',
            Key::X => 'X',
            Key::Y => 'Y',
            Key::Pad => {
                return self
                    .scene
                    .icon(middle, Font::Body, self.palette.dim, font::DPAD);
            }
        };
        let colour = if key == Key::A {
            self.palette.accent
        } else {
            self.palette.dim
        };
        self.scene.panel(Area::around(middle, CHIP), 6, colour);
        self.scene
            .icon(middle, Font::Small, self.palette.ink, letter);
    }

    /// What the buttons do now. An entry with no words is left out.
    pub fn legend(&mut self, entries: &[(Key, &str)]) {
        let shown = || entries.iter().filter(|(_, words)| !words.is_empty());
        let width = |words| CHIP + 2 + Font::Small.width(words);
        let room = LEGEND.width() - shown().map(|(_, words)| width(words)).sum::<i16>();
        let gaps = shown().count() as i16 - 1;
        let gap = (room / (gaps + 2)).min(18);
        let mut left = (room - gaps * gap) / 2;
        self.scene.panel(LEGEND, 0, self.palette.surface);
        for &(key, words) in shown() {
            let entry = LEGEND.between(left, left + width(words));
            self.chip((left + CHIP / 2, LEGEND.middle().1), key);
            self.small(
                entry.between(left + CHIP + 2, entry.right).overlap(LEGEND),
                Align::Left,
                self.palette.text,
                words,
            );
            if let Some(button) = key.button() {
                self.scene.target(entry, Target::Button(button));
            }
            left = entry.right + gap;
        }
    }

    /// The rows of a list that are in view, with a scroll bar if there are more. The list turns
    /// by whole pages, so that most steps redraw only two rows.
    pub fn page(&mut self, first_row: Area, rows: usize, len: usize, list: &List) -> Range<usize> {
        list.rows.set(rows);
        let shown = list.in_view(len);
        self.scroll_bar(first_row, rows, shown.clone(), len);
        shown
    }

    pub fn scroll_bar(&mut self, first_row: Area, rows: usize, shown: Range<usize>, len: usize) {
        const LEAST_THUMB: usize = 8;
        if shown.len() < len {
            let height = first_row.height() as usize * rows;
            let at = |row: usize| first_row.top + ((height - LEAST_THUMB) * row / len) as i16;
            let track = Area::new(236, first_row.top, 3, height as i16);
            self.scene.panel(track, 1, self.palette.surface);
            self.scene.panel(
                Area {
                    top: at(shown.start),
                    bottom: at(shown.end) + LEAST_THUMB as i16,
                    ..track
                },
                1,
                self.palette.dim,
            );
        }
    }

    /// The ground of a list's row. Returns the colours for its main and its lesser text.
    pub fn row(&mut self, area: Area, target: Target, is_selected: bool) -> (Rgb565, Rgb565) {
        self.scene.target(area, target);
        if is_selected {
            self.scene.panel(area, 6, self.palette.accent);
            (self.palette.ink, self.palette.ink)
        } else {
            (self.palette.text, self.palette.dim)
        }
    }

    /// A bar filled to `percent`.
    pub fn gauge(&mut self, area: Area, percent: u32, colour: Rgb565) {
        let filled = (area.width() as u32 * percent.min(100) / 100) as i16;
        self.scene.panel(area, 4, self.palette.surface);
        self.scene
            .panel(area.between(area.left, area.left + filled), 4, colour);
    }

    /// Dots that tell which of `pages` this is.
    pub fn page_dots(&mut self, page: usize, pages: usize) {
        self.scene.icon(
            (HEADER.right - 4 - 11 * (pages as i16 + 1), 14),
            Font::Small,
            self.palette.dim,
            font::arrow(0, -1),
        );
        self.scene.icon(
            (HEADER.right - 4, 14),
            Font::Small,
            self.palette.dim,
            font::arrow(0, 1),
        );
        for dot in 0..pages {
            let middle = (HEADER.right - 4 - 11 * (pages - dot) as i16, 14);
            let (size, colour) = if dot == page {
                (8, self.palette.accent)
            } else {
                (4, self.palette.dim)
            };
            self.scene.disc(middle, size, colour);
        }
    }

    pub fn battery(&mut self, battery: Battery) {
        const LOW_PERCENT: u8 = 15;
        let is_low = battery.percent <= LOW_PERCENT && !battery.is_charging;
        let outline = if is_low {
            self.palette.bad
        } else {
            self.palette.dim
        };
        let case = Area {
            top: BATTERY.top + 2,
            ..BATTERY
        };
        let cell = case.inset(2, 2);
        let level = (i16::from(battery.percent) * cell.height() + 50) / 100;
        self.scene
            .panel(Area::new(BATTERY.left + 3, BATTERY.top, 4, 2), 0, outline);
        self.scene.panel(case, 2, outline);
        self.scene
            .panel(case.inset(1, 1), 1, self.palette.background);
        if battery.is_charging {
            self.scene.panel(
                Area {
                    top: cell.bottom - level,
                    ..cell
                },
                0,
                self.palette.good_tile.edge,
            );
            self.scene.panel(
                Area::around(cell.middle(), 6).inset(2, 0),
                0,
                self.palette.text,
            );
            self.scene.panel(
                Area::around(cell.middle(), 6).inset(0, 2),
                0,
                self.palette.text,
            );
        } else {
            self.scene.panel(
                Area {
                    top: cell.bottom - level,
                    ..cell
                },
                0,
                outline,
            );
        }
    }

    pub fn notice(&mut self, notice: Notice) {
        let words = match notice {
            Notice::SaveFailed => "Could not save. Play goes on.",
            Notice::SaveDamaged => "Part of the save was damaged.",
            Notice::SaveFromNewerVersion => "Save is from a newer version.",
        };
        let banner = Area::new(0, 0, BATTERY.left - 1, 22);
        self.scene.panel(banner, 4, self.palette.bad);
        self.small(banner, Align::Centre, self.palette.ink, words);
    }
}
