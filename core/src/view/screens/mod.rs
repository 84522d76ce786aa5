//! What each screen looks like.

mod across;
mod boggle;
mod editor;
mod help;
mod menu;
mod players;
mod question;
mod review;
mod round;
mod words;

use embedded_graphics::pixelcolor::Rgb565;

use super::{painter::Painter, palette, scene::Scene};
use crate::{
    app::{App, screen::Screen},
    save::Game,
};

/// Fills `scene` with the app's screen, and returns the colour behind it.
pub(super) fn compose(app: &App<'_>, scene: &mut Scene) -> Rgb565 {
    let palette = if app.data.settings().high_contrast {
        &palette::HIGH_CONTRAST
    } else {
        &palette::STANDARD
    };
    scene.clear();
    let mut painter = Painter {
        app,
        scene,
        palette,
    };
    match (app.stack.top(), app.data.round(), app.data.puzzle()) {
        (Screen::Menu(menu), ..) => painter.menu(menu),
        (Screen::Question(question), ..) => painter.question(question),
        (Screen::Help, ..) => painter.help(),
        (Screen::Lesson(game), ..) => painter.lesson(game),
        (Screen::Editor, ..) => painter.editor(),
        (Screen::Scores(purpose), ..) => painter.scores(purpose),
        (Screen::Card(player), ..) => painter.card(player),
        (Screen::Picker(game), ..) => painter.picker(game),
        (Screen::Records { player, was_chosen }, ..) => painter.records(player, was_chosen),
        (Screen::Dealing(Game::Boggle), ..) => painter.shaking(),
        (Screen::Dealing(Game::AcrossWords), ..) => painter.scrambling(),
        (Screen::Handover, Some(round), _) => painter.handover(round),
        (Screen::Boggle, Some(round), _) => painter.boggle(round),
        (Screen::Found, Some(round), _) => painter.found(round),
        (Screen::Summary, Some(round), _) => painter.summary(round),
        (Screen::Review, Some(round), _) => painter.review(round),
        (Screen::Across, _, Some(puzzle)) => painter.across(puzzle),
        (Screen::Thinking, _, Some(puzzle)) => painter.thinking(puzzle),
        (Screen::Playback, _, Some(puzzle)) => painter.playback(puzzle),
        (Screen::Unveiled, _, Some(puzzle)) => painter.unveiled(puzzle),
        _ => painter.gone("This game is no longer in hand."),
    }
    if let Some((notice, _)) = app.notice {
        painter.notice(notice);
    }
    if let Some(battery) = app.battery {
        painter.battery(battery);
    }
    palette.background
}
