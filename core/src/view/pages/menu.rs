//! The menus, and the list of games in hand.

use super::{days, prelude::*};
use crate::{
    app::{
        item::Item,
        pages::{in_hand::GamesInHand, menu::MenuPage},
    },
    play::Kind,
    view::widgets::list::stepped_value,
};

impl Draw for MenuPage {
    fn draw(&self, ui: &mut Ui<'_>, cx: &Context<'_>) {
        let ([name, remark], date) = (self.menu.heading(cx), self.menu.date(cx));
        heading(ui, &name, &date.map_or(remark, |_| days::streak(ui, cx)));
        ui.foot(ui.palette.dim, &[&self.item().note(cx)]);
        if let Some(date) = date {
            days::week(ui, date, self.items.len(), cx);
        }
        Rows::choices(ui, ui.body, self.items.len()).draw(ui, &self.list, &mut |ui, row| {
            let item = self.items[row.index];
            let name = ui.body(row.area, Align::Left, row.main, &item.label(cx));
            let (rest, value) = (
                row.area.between(name.right + ui.gap, row.area.right),
                item.value(cx),
            );
            match item {
                Item::Choice(_) => stepped_value(ui, row, rest, &value),
                _ => _ = ui.name(rest, Align::Right, ui.small_font, row.lesser, &value),
            }
        });
    }
}

impl Draw for GamesInHand {
    fn draw(&self, ui: &mut Ui<'_>, cx: &Context<'_>) {
        heading(
            ui,
            if self.waiting.is_some() {
                "No room. End one?"
            } else {
                "Games in hand"
            },
            "",
        );
        let note = self
            .selected(cx)
            .map_or(line("None"), |held| match held.spec.kind() {
                Kind::Round => line(Counted(held.steps, "word")),
                Kind::Puzzle => line(Counted(held.steps, "move")),
                Kind::Tower => text!("Floor {}", held.steps),
            });
        ui.foot(ui.palette.dim, &[&note]);
        Rows::choices(ui, ui.body, cx.games.len()).draw(ui, &self.list, &mut |ui, row| {
            let Some(held) = Self::game(row.index, cx) else {
                return;
            };
            let name = ui.name(
                row.area,
                Align::Left,
                ui.small_font,
                row.main,
                &held.spec.title(),
            );
            let rest = row.area.between(name.right + ui.gap, row.area.right);
            if ui.fits(rest, "W…") {
                ui.name(
                    rest,
                    Align::Right,
                    ui.small_font,
                    row.lesser,
                    &cx.name_of(held.owner),
                );
            }
        });
    }
}
