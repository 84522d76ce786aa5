//! Whatever may be too long for its area: a list of rows, or a sheet of lines.

use core::ops::Range;

use embedded_graphics::pixelcolor::Rgb565;

use crate::{
    app::{
        Button, Target,
        list::{List, Pager},
    },
    view::{
        area::Area,
        font,
        scene::Voice,
        ui::{Align, Ui},
    },
};

/// One row of a list, with its ground drawn.
#[derive(Clone, Copy)]
pub struct Row {
    pub index: usize,
    /// Where its text goes.
    pub area: Area,
    pub is_selected: bool,
    pub main: Rgb565,
    pub lesser: Rgb565,
}

pub struct Rows {
    /// The scroll bar takes the right edge.
    pub area: Area,
    pub height: i16,
    pub len: usize,
    /// Whether a click presses A as well as selecting.
    pub is_chosen_by_click: bool,
}

impl Rows {
    /// As in a menu.
    pub fn choices(ui: &Ui<'_>, area: Area, len: usize) -> Self {
        Self {
            area,
            height: ui.tappable(ui.row),
            len,
            is_chosen_by_click: true,
        }
    }

    /// A line of small text each.
    pub fn lines(ui: &Ui<'_>, area: Area, len: usize) -> Self {
        Self {
            area,
            height: ui.tappable(ui.line.max(ui.small_font.cap_height() + 3)),
            len,
            is_chosen_by_click: false,
        }
    }

    pub fn in_view(&self, list: &List) -> Range<usize> {
        list.rows.set((self.area.height() / self.height) as usize);
        list.in_view(self.len)
    }

    pub fn draw(self, ui: &mut Ui<'_>, list: &List, draw_row: &mut dyn FnMut(&mut Ui<'_>, Row)) {
        #[cfg(feature = "std")]
        list.set_scrolls(ui.is_window());
        let shown = self.in_view(list);
        let mut rest = ground(ui, self.area);
        for index in shown.clone() {
            let ground = rest.take_top(self.height);
            let is_selected = index == list.selected(self.len);
            let button = self.is_chosen_by_click.then_some(Button::A);
            ui.scene.target(ground, Target::Row(index as u16, button));
            let (mut voice, mut main, mut lesser) = (Voice::Plain, ui.palette.text, ui.palette.dim);
            if is_selected {
                ui.scene.panel(ground, ui.radius(), ui.palette.accent);
                (voice, main, lesser) = (Voice::Selected, ui.palette.ink, ui.palette.ink);
            } else if ui.is_window() {
                let rule = ground.inset(ui.gap, 0).take_bottom(1);
                ui.scene.panel(rule, 0, ui.palette.surface);
            }
            let area = ground.inset(ui.gap + 1, 0);
            ui.in_voice(voice, |ui| {
                draw_row(
                    ui,
                    Row {
                        index,
                        area,
                        is_selected,
                        main,
                        lesser,
                    },
                )
            });
        }
        scroll_bar(
            ui,
            Area {
                bottom: rest.top,
                ..self.area
            },
            shown,
            self.len,
        );
    }
}

/// A value that left and right change, at the right of `area`.
pub fn stepped_value(ui: &mut Ui<'_>, row: Row, mut area: Area, value: &str) {
    let arrow = i16::from(ui.body_font.glyph(font::arrow(0, 1)).advance) + 1;
    let after = area.take_right(arrow);
    area.take_left(arrow);
    let value = ui.name(area, Align::Right, ui.small_font, row.lesser, value);
    let before = value.between(value.left - arrow, value.left - 1);
    for (area, way) in [(before, -1), (after, 1)]
        .into_iter()
        .filter(|_| row.is_selected)
    {
        ui.ornament(area.middle(), ui.body_font, row.main, font::arrow(0, way));
        ui.scene.target(
            area.inset(-ui.gap, 0),
            Target::Button(if way < 0 { Button::Left } else { Button::Right }),
        );
    }
}

fn bar_width(ui: &Ui<'_>) -> i16 {
    (ui.gap * 3 / 4).max(2)
}

/// The part of `area` that is clear of its left edge and of a scroll bar.
pub fn ground(ui: &Ui<'_>, area: Area) -> Area {
    area.between(
        area.left + ui.gap - 1,
        area.right - bar_width(ui) - ui.gap / 2 - 1,
    )
}

/// Where the text of a list in `area` goes, for whatever must line up with it.
pub fn text_area(ui: &Ui<'_>, area: Area) -> Area {
    ground(ui, area).inset(ui.gap + 1, 0)
}

pub fn scroll_bar(ui: &mut Ui<'_>, mut area: Area, shown: Range<usize>, len: usize) {
    if shown.len() >= len {
        return;
    }
    let least = ui.line / 2;
    let at = |row: usize| area.top + ((area.height() - least) as usize * row / len) as i16;
    let (top, bottom) = (at(shown.start), at(shown.end) + least);
    // Wider than it looks, for a finger.
    let mut reach = area.take_right(ui.line * 2 / 3);
    ui.scene.target(
        Area {
            bottom: top,
            ..reach
        },
        Target::Page(-1),
    );
    ui.scene.target(
        Area {
            top: bottom,
            ..reach
        },
        Target::Page(1),
    );
    let track = reach.take_right(bar_width(ui)).moved(-ui.gap / 4, 0);
    ui.scene.panel(track, ui.gap / 4, ui.palette.surface);
    ui.scene.panel(
        Area {
            top,
            bottom,
            ..track
        },
        ui.gap / 4,
        ui.palette.dim,
    );
}

/// Lines from top to bottom, going on to further screens where they must.
pub struct Sheet<'p> {
    pager: &'p Pager,
    area: Area,
    rest: Area,
    page: usize,
}

impl<'p> Sheet<'p> {
    pub fn new(ui: &Ui<'_>, area: Area, pager: &'p Pager) -> Self {
        let rest = area.between(
            area.left + 2 * ui.gap - 1,
            ground(ui, area).right - ui.gap / 2,
        );
        Self {
            pager,
            area,
            rest,
            page: 0,
        }
    }

    /// An area as wide as the lines are.
    pub fn width(&self) -> Area {
        self.rest
    }

    /// The next line, if it is on the screen that is shown.
    pub fn take(&mut self, height: i16) -> Option<Area> {
        self.keep_together(height);
        Some(self.rest.take_top(height)).filter(|_| self.page == self.pager.page())
    }

    /// Goes on to the next screen unless this one has that much room left.
    pub fn keep_together(&mut self, height: i16) {
        if self.rest.height() < height && self.rest.top > self.area.top {
            self.page += 1;
            self.rest.top = self.area.top;
        }
    }

    pub fn skip(&mut self, height: i16) {
        self.rest.top += height;
    }

    /// A paragraph, `indent` from the left. Returns the margin of its first line, if that is shown.
    pub fn paragraph(&mut self, ui: &mut Ui<'_>, indent: i16, text: &str) -> Option<Area> {
        let mut margin = None;
        for (number, words) in ui
            .small_font
            .wrap(text, self.rest.width() - indent)
            .enumerate()
        {
            if let Some(mut line) = self.take(ui.line) {
                let left = line.take_left(indent);
                margin = margin.or((number == 0).then_some(left));
                ui.small(line, Align::Left, ui.palette.text, words);
            }
        }
        margin
    }

    /// A line in the middle, in up to the heading's font.
    pub fn title(&mut self, ui: &mut Ui<'_>, colour: Rgb565, text: &str) {
        if let Some(area) = self.take(ui.row + ui.gap) {
            ui.name(area, Align::Centre, ui.heading_font, colour, text);
        }
    }

    /// A caption and a word, if there is one.
    pub fn word(&mut self, ui: &mut Ui<'_>, caption: &str, word: &str) {
        if !word.is_empty() {
            self.figure(ui, caption, &ui.word(self.rest, word));
        }
    }

    /// A caption at the left and a figure at the right, on a line of its own if need be.
    pub fn figure(&mut self, ui: &mut Ui<'_>, caption: &str, figure: &str) {
        let height = ui.line + ui.gap / 2;
        let beside = self.rest.width() - ui.small_font.width(caption) - 2 * ui.gap;
        let lines = if ui.small_font.width(figure) <= beside {
            1
        } else {
            2
        };
        if let Some(mut area) = self.take(lines * height) {
            ui.small(
                Area {
                    bottom: area.top + height,
                    ..area
                },
                Align::Left,
                ui.palette.dim,
                caption,
            );
            ui.name(
                area.take_bottom(height),
                Align::Right,
                ui.small_font,
                ui.palette.text,
                figure,
            );
        }
    }

    pub fn finish(self, ui: &mut Ui<'_>) {
        self.pager.pages.set(self.page + 1);
        let shown = self.pager.page();
        scroll_bar(ui, self.area, shown..shown + 1, self.page + 1);
    }
}
