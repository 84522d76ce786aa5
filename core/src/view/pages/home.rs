//! The home screen, and the ways to play.

use super::prelude::*;
use crate::{
    app::{
        choice::Choice,
        pages::{
            home::{CARDS, Home},
            play::{self, Play},
        },
        ways::{WAYS, Way},
    },
    view::widgets::{
        cards::{Card, card},
        tile::tile,
    },
};

impl Draw for Home {
    fn draw(&self, ui: &mut Ui<'_>, cx: &Context<'_>) {
        // A low page's cards have room for their names alone.
        match CARDS[self.cards.selected].standing(cx) {
            [figure, words] if ui.is_wide() && !figure.is_empty() => heading(ui, &words, &figure),
            _ => logo(ui),
        }
        let area = ui.body.inset(ui.gap / 2, 0);
        for (at, own) in CARDS
            .into_iter()
            .enumerate()
            .filter(|(_, card)| card.is_there(cx))
        {
            let [figure, words] = own.standing(cx);
            card(
                ui,
                area,
                &self.cards,
                (at, CARDS.len()),
                Card {
                    name: own.name(),
                    words: &words,
                    figure: &figure,
                },
            );
        }
    }
}

fn logo(ui: &mut Ui<'_>) {
    const NAME: &str = "POCKETWORDS";
    if ui.is_tall() {
        ui.header = ui.header.moved(0, ui.row / 2);
        ui.body.take_top(ui.row);
    }
    let room = match ui.is_window() {
        true => ui.page.width() - 4 * ui.line,
        false => ui.header.right,
    };
    let pitch = (room / NAME.len() as i16).min(ui.header.height());
    let width = pitch * NAME.len() as i16;
    let left = ((ui.page.width() - width) / 2).min(ui.header.right - width);
    let first = Area::new(
        left,
        ui.header.top + (ui.header.height() - pitch) / 2,
        pitch,
        pitch,
    );
    for at in 0..NAME.len() {
        let colours = if at < "POCKET".len() || ui.is_monochrome {
            ui.palette.tile
        } else {
            ui.palette.accent_tile
        };
        let area = first.column(at);
        tile(
            ui,
            Area {
                right: area.right - 1,
                top: area.top + 1,
                ..area
            },
            colours,
            &NAME[at..=at],
        );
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
    shown.fold(Line::new(), |so_far, choice| match so_far.is_empty() {
        true => choice.value(cx),
        false => text!("{so_far} · {}", choice.value(cx)),
    })
}

impl Draw for Play {
    fn draw(&self, ui: &mut Ui<'_>, cx: &Context<'_>) {
        heading(ui, "Play", "");
        if !ui.is_monochrome {
            ui.foot(ui.palette.dim, &[WAYS[self.0.selected].blurb]);
        }
        let area = ui.body.inset(ui.gap / 2, 0);
        for (at, way) in WAYS.iter().enumerate() {
            let (name, options) = (play::spec_of(way, cx).title(), options_of(way, cx));
            let room = area.between(0, area.width() / 2 - 3 * ui.gap);
            let words = match play::held(way, cx) {
                Some(_) => "In hand",
                None => ui.fitting(room, &[&options, options.split(" · ").next().unwrap_or("")]),
            };
            card(
                ui,
                area,
                &self.0,
                (at, WAYS.len()),
                Card {
                    name: &name,
                    words,
                    figure: "",
                },
            );
            // A finger cannot select a card without taking it, so its options come first.
            if ui.is_window() && play::held(way, cx).is_none() {
                ui.scene.row_presses(Button::Y);
            }
        }
    }
}
