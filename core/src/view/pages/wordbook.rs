//! The Wordbook's sets, and the words of one.

use super::prelude::*;
use crate::{
    app::pages::wordbook::{SetPage, Wordbook},
    play::modes::Hunt,
    sets::Set,
    view::widgets::{
        counts::{gauge, percent},
        list::Row,
    },
};

impl Draw for Wordbook {
    fn draw(&self, ui: &mut Ui<'_>, cx: &Context<'_>) {
        let sets = &cx.words.sets;
        let sum = |bits: &dyn Fn(Set<'_>) -> u32| {
            sets.iter().map(|set| bits(set).count_ones()).sum::<u32>()
        };
        let (own, all) = (sum(&|set| cx.collected(set)), sum(&|set| set.all()));
        heading(ui, "Wordbook", &text!("{own} of {all}"));
        Rows::choices(ui, ui.body, sets.len()).draw(ui, &self.0, &mut |ui, mut row| {
            let Some(set) = sets.get(row.index) else {
                return;
            };
            let [own, all] = [cx.collected(set), set.all()].map(u32::count_ones);
            if ui.is_window() {
                let mark = if own == all { "★" } else { "Words" };
                row.take_button(ui, &text!("{mark} {own}/{all}"));
            } else {
                take_progress(ui, &mut row, own, all);
            }
            ui.name(row.area, Left, ui.body_font, row.main, set.name());
        });
    }
}

/// A count, and a gauge if there is room, off a row's right end.
fn take_progress(ui: &mut Ui<'_>, row: &mut Row, own: u32, all: u32) {
    let count = row.area.take_right(ui.small_font.width("88/88") + ui.gap);
    match (own == all, row.is_selected) {
        (true, true) => ui.body(count, Right, row.main, "★"),
        (true, false) => ui.body(count, Right, ui.palette.accent, "★"),
        (false, _) => ui.small(count, Right, row.lesser, &text!("{own}/{all}")),
    };
    if row.area.width() >= 8 * ui.line {
        let bar = row.area.take_right(row.area.width() / 4);
        let bar = bar.centred(bar.width() - ui.gap, ui.gap.max(3));
        gauge(ui, bar, percent(own, all), ui.palette.good);
    }
}

impl Draw for SetPage {
    fn draw(&self, ui: &mut Ui<'_>, cx: &Context<'_>) {
        let Some(set) = self.set(cx) else { return };
        let (own, len) = (cx.collected(set), self.len(cx));
        let remark = match own == set.all() {
            true => line("★ Complete"),
            false => text!("{} of {len}", own.count_ones()),
        };
        heading(ui, set.name(), &remark);
        let foot = ui.body.take_bottom(2 * ui.line + ui.gap);
        let mut words = set.words().enumerate();
        Rows::lines(ui, ui.body, len).draw(ui, &self.list, &mut |ui, row| {
            let (_, (word, _)) = words.find(|(at, _)| *at == row.index).unwrap_or_default();
            let (shown, remark) = match own >> row.index & 1 {
                1 => (ui.letters(word), line("✓")),
                _ => (Ui::blanks(word), line(word.len())),
            };
            let remark = ui.small(row.area, Right, row.lesser, &remark);
            let area = row.area.between(row.area.left, remark.left);
            ui.small_name(area, Left, row.main, &shown);
        });
        if let Some((word, clue)) = set.words().nth(self.list.selected(len)) {
            let clue = Hunt::clue_or_meaning(word, clue, &cx.words);
            ui.excerpt(foot.inset(ui.gap, ui.gap / 2), ui.palette.accent, &clue);
        }
    }
}
