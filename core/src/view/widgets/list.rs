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
        ui::{Align::*, Ui},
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

impl Row {
    /// In a window, takes a button for what Y does off its right end.
    pub fn take_button(&mut self, ui: &mut Ui<'_>, label: &str) {
        if ui.is_window() {
            let area = self
                .area
                .take_right(ui.small_font.width(label) + 5 * ui.gap);
            side_button(ui, area.moved(ui.gap, 0), self.index, label);
        }
    }
}

/// Presses Y on a row or a card, since a finger cannot select one without taking it.
pub fn side_button(ui: &mut Ui<'_>, area: Area, index: usize, label: &str) {
    ui.scene
        .target(area, Target::Row(index as u16, Some(Button::Y)));
    let pill = area.centred(ui.small_font.width(label) + 4 * ui.gap, ui.line + ui.gap);
    ui.scene.panel(pill, ui.line, ui.palette.dim);
    ui.scene
        .panel(pill.inset(1, 1), ui.line, ui.palette.background);
    ui.in_voice(Voice::Silent, |ui| {
        _ = ui.small(pill, Centre, ui.palette.text, label)
    });
}

pub struct Rows {
    /// The scroll bar takes the right edge.
    pub area: Area,
    pub height: i16,
    pub len: usize,
    /// Whether a click presses A as well as selecting.
    pub is_chosen_by_click: bool,
    pub shows_selection: bool,
}

impl Rows {
    /// As in a menu, where a finger needs no cursor.
    pub fn choices(ui: &Ui<'_>, area: Area, len: usize) -> Self {
        Self {
            area,
            height: ui.row,
            len,
            is_chosen_by_click: true,
            shows_selection: !ui.is_touch,
        }
    }

    /// A line of small text each.
    pub fn lines(ui: &Ui<'_>, area: Area, len: usize) -> Self {
        let height = ui.line.max(ui.small_font.cap_height() + 3);
        Self {
            area,
            height,
            len,
            is_chosen_by_click: false,
            shows_selection: true,
        }
    }

    pub fn draw(self, ui: &mut Ui<'_>, list: &List, draw_row: &mut dyn FnMut(&mut Ui<'_>, Row)) {
        let (height, palette, selected) = (
            ui.tappable(self.height),
            ui.palette,
            list.selected(self.len),
        );
        list.rows.set((self.area.height() / height) as usize);
        let (top, pitch) = (ui.begin_scroll(self.area), i32::from(height));
        let (mut shown, mut rest) = (list.in_view(self.len), ground(ui, self.area));
        if let Some(top) = top {
            let last = (top + i32::from(rest.height()) - 1) / pitch;
            shown = (top / pitch) as usize..self.len.min(last as usize + 1);
            rest.top -= (top % pitch) as i16;
        }
        for index in shown.clone() {
            let ground = rest.take_top(height);
            let button = self.is_chosen_by_click.then_some(Button::A);
            ui.scene.target(ground, Target::Row(index as u16, button));
            let is_selected = index == selected && self.shows_selection;
            let (mut main, mut lesser) = (palette.text, palette.dim);
            if is_selected {
                ui.scene.panel(ground, ui.radius(), palette.accent);
                (main, lesser) = (palette.ink, palette.ink);
            } else if ui.is_window() {
                let rule = ground.inset(ui.gap, 0).take_bottom(1);
                ui.scene.panel(rule, 0, palette.surface);
            }
            let area = ground.inset(ui.gap + 1, 0);
            let row = Row {
                index,
                area,
                is_selected,
                main,
                lesser,
            };
            ui.in_voice(Voice::of(index == selected), |ui| draw_row(ui, row));
        }
        let wanted = selected as i32 * pitch;
        match top {
            Some(_) => ui.end_scroll(self.len as i32 * pitch, wanted..wanted + pitch, true),
            None => scroll_bar(
                ui,
                self.area.spanning(self.area.top, rest.top),
                shown,
                self.len,
            ),
        }
    }
}

/// A value that left and right change, at the right of `area`.
pub fn stepped_value(ui: &mut Ui<'_>, row: Row, mut area: Area, value: &str) {
    let arrow = ui.tappable(i16::from(ui.body_font.glyph(font::arrow(0, 1)).advance) + 1);
    let (mut align, mut reach) = (Right, -ui.gap);
    // The arrows keep their places under a finger, whatever the value.
    if ui.is_window() {
        area = area
            .take_right(area.width().min(2 * arrow + 4 * ui.line))
            .moved(ui.gap, 0);
        (align, reach) = (Centre, 0);
    }
    let after = area.take_right(arrow);
    let first = area.take_left(arrow);
    let value = ui.small_name(area, align, row.lesser, value);
    let before = match ui.is_window() {
        true => first,
        false => value.between(value.left - arrow, value.left - 1),
    };
    for (area, way, button) in [(before, -1, Button::Left), (after, 1, Button::Right)] {
        if row.is_selected || ui.is_window() {
            ui.ornament(area.middle(), ui.body_font, row.main, font::arrow(0, way));
            let area = area.inset(reach, 0).spanning(row.area.top, row.area.bottom);
            ui.scene
                .target(area, Target::Row(row.index as u16, Some(button)));
        }
    }
}

fn bar_width(ui: &Ui<'_>) -> i16 {
    (ui.gap * 3 / 4).max(2)
}

/// The part of `area` that is clear of its left edge and of a scroll bar.
pub fn ground(ui: &Ui<'_>, area: Area) -> Area {
    let right = area.right - bar_width(ui) - ui.gap / 2 - 1;
    area.between(area.left + ui.gap - 1, right)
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
    if !ui.is_window() {
        ui.scene
            .target(reach.spanning(reach.top, top), Target::Page(-1));
        ui.scene
            .target(reach.spanning(bottom, reach.bottom), Target::Page(1));
    }
    let track = reach.take_right(bar_width(ui)).moved(-ui.gap / 4, 0);
    ui.scene.panel(track, ui.gap / 4, ui.palette.surface);
    ui.scene
        .panel(track.spanning(top, bottom), ui.gap / 4, ui.palette.dim);
}

/// Lines from top to bottom, going on to further screens where they must.
pub struct Sheet<'p> {
    pager: &'p Pager,
    area: Area,
    rest: Area,
    page: usize,
    /// In a window: how far it has scrolled, and the height of the lines so far.
    scroll: Option<(i32, i32)>,
}

impl<'p> Sheet<'p> {
    pub fn new(ui: &mut Ui<'_>, area: Area, pager: &'p Pager) -> Self {
        let right = ground(ui, area).right - ui.gap / 2;
        let rest = area.between(area.left + 2 * ui.gap - 1, right);
        let scroll = ui.begin_scroll(area).map(|top| (top, 0));
        Self {
            pager,
            area,
            rest,
            page: 0,
            scroll,
        }
    }

    /// An area as wide as the lines are.
    pub fn width(&self) -> Area {
        self.rest
    }

    /// The next line, if it is on the screen that is shown.
    pub fn take(&mut self, height: i16) -> Option<Area> {
        if let Some((top, so_far)) = self.scroll {
            self.skip(height);
            let down = i16::try_from(so_far - top).ok()?;
            let is_in_view = -height < down && down < self.area.height();
            return is_in_view.then(|| self.rest.moved(0, down).take_top(height));
        }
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
        match &mut self.scroll {
            Some((_, so_far)) => *so_far += i32::from(height),
            None => self.rest.top += height,
        }
    }

    /// A paragraph, `indent` from the left. Returns the margin of its first line, if that is shown.
    pub fn paragraph(&mut self, ui: &mut Ui<'_>, indent: i16, text: &str) -> Option<Area> {
        let mut margin = None;
        let lines = ui.small_font.wrap(text, self.rest.width() - indent);
        for (number, words) in lines.enumerate() {
            if let Some(mut line) = self.take(ui.line) {
                let left = line.take_left(indent);
                margin = margin.or((number == 0).then_some(left));
                ui.small(line, Left, ui.palette.text, words);
            }
        }
        margin
    }

    /// A line in the middle, in up to the heading's font.
    pub fn title(&mut self, ui: &mut Ui<'_>, colour: Rgb565, text: &str) {
        if let Some(area) = self.take(ui.row + ui.gap) {
            ui.title(area, colour, text);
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
        let height = ui.line + if ui.is_window() { ui.gap } else { ui.gap / 2 };
        let beside = self.rest.width() - ui.small_font.width(caption) - 2 * ui.gap;
        let lines = 1 + i16::from(ui.small_font.width(figure) > beside);
        if let Some(mut area) = self.take(lines * height) {
            ui.small(
                area.sized(area.width(), height),
                Left,
                ui.palette.dim,
                caption,
            );
            ui.small_name(area.take_bottom(height), Right, ui.palette.text, figure);
        }
    }

    pub fn finish(self, ui: &mut Ui<'_>) {
        if let Some((_, height)) = self.scroll.filter(|_| ui.is_window()) {
            // Keys still turn it by pages.
            let page = i32::from(self.area.height()).max(1);
            self.pager.pages.set(((height + page - 1) / page) as usize);
            let top = self.pager.page() as i32 * page;
            return ui.end_scroll(height, top..top + page, false);
        }
        self.pager.pages.set(self.page + 1);
        let shown = self.pager.page();
        scroll_bar(ui, self.area, shown..shown + 1, self.page + 1);
    }
}
