//! The pages that are a card with a few words on it.

use super::Draw;
use crate::{
    app::{
        context::Context,
        matches::is_match,
        pages::{count_in::CountIn, handover::Handover, question::QuestionPage, time_up::TimeUp},
        route::Question,
    },
    save::Game,
    view::{
        ui::{Align, Ui},
        widgets::{dialog::dialog, tile::tile},
        words::{name_in_round, other_owner, text},
    },
};

impl Draw for QuestionPage {
    fn draw(&self, ui: &mut Ui<'_>, cx: &Context<'_>) {
        let wording = self.wording(cx);
        let name = match self.0 {
            Question::Remove(player, _) => cx.data.scoreboard().slot(player).name().as_str(),
            Question::ResumeRound => other_owner(Game::Boggle, cx).unwrap_or(""),
            Question::Replace(how) => other_owner(how.game(), cx).unwrap_or(""),
            _ => "",
        };
        dialog(ui, ui.page, wording.title, name, wording.detail);
    }
}

impl Draw for Handover {
    fn draw(&self, ui: &mut Ui<'_>, cx: &Context<'_>) {
        let (round, seat, seats) = (cx.round(), cx.round().seat() + 1, cx.round().seats());
        let detail = "Your turn, while the others look away. A word that two of you find counts for neither.";
        match is_match(round) {
            true => dialog(
                ui,
                ui.page,
                "Your turn",
                &name_in_round(round.seat(), cx),
                "A word that two of you find counts for neither.",
            ),
            false => dialog(ui, ui.page, text!("Player {seat} of {seats}"), "", detail),
        }
    }
}

impl Draw for CountIn {
    fn draw(&self, ui: &mut Ui<'_>, cx: &Context<'_>) {
        let name = name_in_round(cx.round().seat(), cx);
        ui.name(
            ui.header,
            Align::Centre,
            ui.body_font,
            ui.palette.accent,
            text!("Ready, {name}"),
        );
        let side = 2 * ui.row;
        tile(
            ui,
            ui.body.centred(side, side),
            ui.palette.accent_tile,
            text!("{}", self.seconds_left()),
        );
    }
}

impl Draw for TimeUp {
    fn draw(&self, ui: &mut Ui<'_>, _: &Context<'_>) {
        match self.last_points {
            Some(points) => dialog(
                ui,
                ui.page,
                "Time!",
                "",
                text!("Your last word counts: +{points}"),
            ),
            None => dialog(ui, ui.page, "Time!", "", "Hands off the buttons."),
        }
    }
}
