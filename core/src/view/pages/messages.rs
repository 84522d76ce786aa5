//! The pages that are a card with a few words on it.

use super::{prelude::*, stage::Stage, summary::seat_name};
use crate::{
    app::pages::{
        dealing::Dealing,
        handover::Handover,
        question::{Question, QuestionPage},
    },
    play::Kind,
    view::widgets::{
        dialog::dialog,
        tile::{hollow, tile},
    },
};

impl Draw for QuestionPage {
    fn draw(&self, ui: &mut Ui<'_>, cx: &Context<'_>) {
        let [title, _, detail] = self.wording(cx);
        let subject = match self.0 {
            Question::Remove(id) => cx.name_of(id),
            Question::PutAway(id, _) => cx
                .data
                .held(id)
                .map(|held| held.spec.title())
                .unwrap_or_default(),
            _ => Line::new(),
        };
        dialog(ui, ui.page, title, &subject, detail);
    }
}

impl Draw for Handover {
    fn draw(&self, ui: &mut Ui<'_>, cx: &Context<'_>) {
        let name = seat_name(cx.game().round().seat(), cx);
        let Some(seconds) = self.seconds_left() else {
            return dialog(
                ui,
                ui.page,
                "Your turn",
                &name,
                "A word that two of you find counts for neither.",
            );
        };
        ui.name(
            ui.header,
            Centre,
            ui.body_font,
            ui.palette.accent,
            &text!("Ready, {name}"),
        );
        tile(
            ui,
            ui.body.centred(2 * ui.row, 2 * ui.row),
            ui.palette.accent_tile,
            &line(seconds),
        );
    }
}

impl Draw for Dealing {
    fn draw(&self, ui: &mut Ui<'_>, _: &Context<'_>) {
        let Stage { word, grid, .. } = Stage::new(ui, self.0.size().side(), 0);
        let words = if self.0.kind() == Kind::Puzzle {
            "Scrambling…"
        } else {
            "Shaking the dice…"
        };
        ui.message(word, ui.small_font, ui.palette.dim, &[words]);
        grid.places()
            .for_each(|(row, column)| hollow(ui, grid.at(row, column)));
    }
}
