//! The Wordbook's sets, and the words of one.

use super::prelude::*;
use crate::{
    app::pages::wordbook::{SetPage, Wordbook},
    play::modes::Hunt,
    view::widgets::counts::{gauge, percent},
};

impl Draw for Wordbook {
    fn draw(&self, ui: &mut Ui<'_>, cx: &Context<'_>) {
        let sets = &cx.words.sets;
        let (own, all) = sets.iter().fold((0, 0), |(own, all), set| {
            (
                own + cx.collected(set).count_ones(),
                all + set.all().count_ones(),
            )
        });
        heading(ui, "Wordbook", &text!("{own} of {all}"));
        Rows::choices(ui, ui.body, sets.len()).draw(ui, &self.0, &mut |ui, row| {
            let Some(set) = sets.get(row.index) else {
                return;
            };
            let (own, all, mut area) = (
                cx.collected(set).count_ones(),
                set.all().count_ones(),
                row.area,
            );
            let count = area.take_right(ui.small_font.width("88/88") + ui.gap);
            if own == all {
                ui.body(
                    count,
                    Align::Right,
                    if row.is_selected {
                        row.main
                    } else {
                        ui.palette.accent
                    },
                    "★",
                );
            } else {
                ui.small(count, Align::Right, row.lesser, &text!("{own}/{all}"));
            }
            if area.width() >= 8 * ui.line {
                let bar = area.take_right(area.width() / 4);
                gauge(
                    ui,
                    bar.centred(bar.width() - ui.gap, ui.gap.max(3)),
                    percent(own, all),
                    ui.palette.good,
                );
            }
            ui.name(area, Align::Left, ui.body_font, row.main, set.name());
        });
    }
}

impl Draw for SetPage {
    fn draw(&self, ui: &mut Ui<'_>, cx: &Context<'_>) {
        let Some(set) = self.set(cx) else { return };
        let (own, len) = (cx.collected(set), self.len(cx));
        heading(
            ui,
            set.name(),
            &if own == set.all() {
                line("★ Complete")
            } else {
                text!("{} of {len}", own.count_ones())
            },
        );
        let foot = ui
            .body
            .take_bottom(2 * ui.line + ui.gap)
            .inset(ui.gap, ui.gap / 2);
        let rows = Rows::lines(ui, ui.body, len);
        let mut words = set.words().skip(rows.in_view(&self.list).start);
        rows.draw(ui, &self.list, &mut |ui, row| {
            let (word, _) = words.next().unwrap_or_default();
            let (shown, remark) = match own >> row.index & 1 {
                1 => (ui.letters(word), line("✓")),
                _ => (
                    word.chars()
                        .flat_map(|_| ['_', ' '])
                        .take(2 * word.len().min(20))
                        .collect(),
                    line(word.len()),
                ),
            };
            let remark = ui.small(row.area, Align::Right, row.lesser, &remark);
            ui.name(
                row.area.between(row.area.left, remark.left),
                Align::Left,
                ui.small_font,
                row.main,
                shown.trim_end(),
            );
        });
        if let Some((word, clue)) = set.words().nth(self.list.selected(len)) {
            ui.excerpt(
                foot,
                ui.palette.accent,
                &Hunt::clue_or_meaning(word, clue, &cx.words),
            );
        }
    }
}
