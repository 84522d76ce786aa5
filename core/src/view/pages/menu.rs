//! The menus, and the list of games in hand.

use super::{days, prelude::*};
use crate::{
    app::{
        item::Item,
        pages::{in_hand::GamesInHand, menu::MenuPage},
    },
    play::Kind,
    view::{scene::Voice, widgets::list::stepped_value},
};

impl Draw for MenuPage {
    fn draw(&self, ui: &mut Ui<'_>, cx: &Context<'_>) {
        let ([name, remark], date) = (self.menu.heading(cx), self.menu.date(cx));
        heading(ui, &name, &date.map_or(remark, |_| days::streak(ui, cx)));
        let mut height = ui.row;
        // A finger selects nothing, so in a window each row has its own note.
        match ui.is_window() {
            true => height = 2 * ui.line + 2 * ui.gap,
            false => ui.foot(ui.palette.dim, &[&self.item().note(cx)]),
        }
        if let Some(date) = date {
            days::week(ui, date, self.items.len().min(5) as i16 * height, cx);
        }
        let mut rows = Rows {
            height,
            ..Rows::choices(ui, ui.body, self.items.len())
        };
        rows.shows_selection |= matches!(self.item(), Item::New | Item::Daily(..) | Item::Share(_));
        rows.draw(ui, &self.list, &mut |ui, row| {
            let (item, mut area) = (self.items[row.index], row.area);
            let note = Some(item)
                .filter(|_| ui.is_window())
                .map(|item| item.note(cx));
            let note = note.filter(|note| !note.is_empty()).map(|note| {
                area = area.inset(0, ui.gap);
                (area.take_bottom(area.height() / 2 - 2), note)
            });
            let name = ui.body(area, Left, row.main, &item.label(cx));
            let (rest, value) = (
                area.between(name.right + ui.gap, area.right),
                item.value(cx),
            );
            match item {
                Item::Choice(_) => stepped_value(ui, row, rest, &value),
                _ => _ = ui.small_name(rest, Right, row.lesser, &value),
            }
            if let Some((area, note)) = note {
                ui.in_voice(Voice::Plain, |ui| {
                    _ = ui.small(area, Left, row.lesser, &note)
                });
            }
        });
    }
}

impl Draw for GamesInHand {
    fn draw(&self, ui: &mut Ui<'_>, cx: &Context<'_>) {
        let name = self
            .waiting
            .map_or("Games in hand", |_| "No room. End one?");
        heading(ui, name, "");
        let note = self.selected(cx).map(|held| match held.spec.kind() {
            Kind::Round => line(Counted(held.steps, "word")),
            Kind::Puzzle => line(Counted(held.steps, "move")),
            Kind::Tower => text!("Floor {}", held.steps),
        });
        if !ui.is_touch || note.is_none() {
            ui.foot(ui.palette.dim, &[note.as_deref().unwrap_or("None")]);
        }
        Rows::choices(ui, ui.body, cx.games.len()).draw(ui, &self.list, &mut |ui, mut row| {
            let Some(held) = Self::game(row.index, cx) else {
                return;
            };
            if self.waiting.is_none() {
                row.take_button(ui, "End it");
            }
            // The number tells games of one kind apart, where there is room for it and their owner.
            let title = held.spec.title();
            let numbered = held.spec.number.map(|number| text!("{title} #{number}"));
            let numbered = numbered.filter(|own| ui.fits(row.area, &text!("{own} Guest")));
            let name = ui.small_name(row.area, Left, row.main, &numbered.unwrap_or(title));
            let rest = row.area.between(name.right + ui.gap, row.area.right);
            if ui.fits(rest, "W…") {
                ui.small_name(rest, Right, row.lesser, &cx.name_of(held.owner));
            }
        });
    }
}
