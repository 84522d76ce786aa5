//! The home screen, and the ways to play.

use super::prelude::*;
use crate::{
    app::{
        choice::Choice,
        pages::{
            home::{CARDS, Card, Home},
            play::{self, Play},
        },
        ways::{WAYS, Way},
    },
    view::widgets::{cards::card, tile::tile},
};

impl Draw for Home {
    fn draw(&self, ui: &mut Ui<'_>, cx: &Context<'_>) {
        // A low page's cards have room for their names alone.
        match CARDS[self.cards.selected].standing(cx) {
            [figure, words] if ui.is_wide() && !ui.is_window() && !figure.is_empty() => {
                heading(ui, &words, &figure)
            }
            _ => logo(ui),
        }
        for (at, own) in CARDS.into_iter().enumerate() {
            if own.is_there(cx) {
                let [figure, words] = own.standing(cx);
                let button = if own == Card::Journey { "Map" } else { "" };
                card(
                    ui,
                    &self.cards,
                    (at, CARDS.len()),
                    [own.name(), &words, &figure, button],
                );
            }
        }
    }
}

fn logo(ui: &mut Ui<'_>) {
    const NAME: &str = "POCKETWORDS";
    if ui.is_window() && ui.is_wide() {
        ui.body.take_top(ui.gap);
    } else if ui.is_tall() {
        ui.header = ui.header.moved(0, ui.row / 2);
        ui.body.take_top(ui.row);
    }
    let room = ui.header.right - ui.tappable(0);
    let pitch = (room / NAME.len() as i16).min(ui.header.height());
    let width = pitch * NAME.len() as i16;
    let left = ((ui.page.width() - width) / 2).min(ui.header.right - width);
    let top = ui.header.top + (ui.header.height() - pitch) / 2;
    for at in 0..NAME.len() {
        let is_accent = at >= "POCKET".len() && !ui.is_monochrome;
        let colours = if is_accent {
            ui.palette.accent_tile
        } else {
            ui.palette.tile
        };
        let area = Area::new(left + at as i16 * pitch, top + 1, pitch - 1, pitch - 1);
        tile(ui, area, colours, &NAME[at..=at]);
    }
}

/// A way's first options, as they stand.
pub(super) fn options_of(way: &Way, cx: &Context<'_>) -> Line {
    let shown = way.options.iter().filter(|choice| {
        !matches!(
            choice,
            Choice::Seat(0 | 2 | 3) | Choice::BestOf | Choice::Board
        )
    });
    let told = shown.map(|choice| match choice {
        Choice::Rolls => text!("{} rolls", choice.value(cx)),
        Choice::List => text!("{} list", choice.value(cx)),
        _ => choice.value(cx),
    });
    told.reduce(|so_far, next| text!("{so_far} · {next}"))
        .unwrap_or_default()
}

impl Draw for Play {
    fn draw(&self, ui: &mut Ui<'_>, cx: &Context<'_>) {
        heading(ui, "Play", "");
        if !ui.is_monochrome && !ui.is_window() {
            ui.foot(ui.palette.dim, &[WAYS[self.0.selected].blurb]);
        }
        let room = ui
            .body
            .between(0, (ui.body.width() - ui.gap / 2 * 2) / 2 - 3 * ui.gap);
        for (at, way) in WAYS.iter().enumerate() {
            let (name, options) = (play::spec_of(way, cx).title(), options_of(way, cx));
            let state = match play::held(way, cx) {
                Some(_) => "In hand",
                None => ui.fitting(room, &[&options, options.split(" · ").next().unwrap_or("")]),
            };
            let blurb = if ui.is_window() { way.blurb } else { state };
            let state = if ui.is_window() { state } else { "" };
            card(
                ui,
                &self.0,
                (at, WAYS.len()),
                [&name, blurb, state, "Options"],
            );
        }
    }
}
