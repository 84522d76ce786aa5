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
    app::{App, stack::AnyPage},
    save::Game,
};

/// Fills `scene` with the app's screen, and returns the colour behind it.
pub(super) fn compose(app: &App<'_>, scene: &mut Scene) -> Rgb565 {
    let cx = &app.cx;
    let palette = if cx.data.settings().high_contrast {
        &palette::HIGH_CONTRAST
    } else {
        &palette::STANDARD
    };
    scene.clear();
    let mut painter = Painter { cx, scene, palette };
    match &app.stack.top().1 {
        _ if app.stack.missing(cx).is_some() => {
            painter.dialog("Gone", "Another program removed it.")
        }
        AnyPage::Menu(page) => painter.menu(page),
        AnyPage::Question(page) => painter.question(page),
        AnyPage::More(page) => painter.dialog("More", page.labels[page.list.selected(2)]),
        AnyPage::Help(page) => painter.help(page.topic),
        AnyPage::Lesson(page) => painter.lesson(page.game),
        AnyPage::Editor(page) => painter.editor(page),
        AnyPage::Scores(page) => painter.scores(page),
        AnyPage::Card(page) => {
            painter.card(page.player, usize::from(page.side == Game::AcrossWords))
        }
        AnyPage::Picker(page) => painter.picker(page.game, &page.list),
        AnyPage::Records(page) => painter.records(page.player, page.was_chosen),
        AnyPage::Dealing(page) if page.game == Game::Boggle => painter.shaking(),
        AnyPage::Dealing(_) => painter.scrambling(),
        AnyPage::Handover(_) => painter.handover(cx.round()),
        AnyPage::Boggle(page) => painter.boggle(page, cx.round()),
        AnyPage::Found(page) => painter.found(&page.list, cx.round()),
        AnyPage::Summary(_) => painter.summary(cx.round()),
        AnyPage::Review(page) => painter.review(page, cx.round()),
        AnyPage::Across(page) => painter.across(page, cx.puzzle()),
        AnyPage::Thinking(page) => painter.thinking(&page.tray, cx.puzzle()),
        AnyPage::Playback(page) => painter.playback(page, cx.puzzle()),
        AnyPage::Unveiled(_) => painter.unveiled(cx.puzzle()),
        AnyPage::Solved(page) => painter.win(&page.tray, cx.puzzle()),
    }
    painter.legend(app.stack.legend(cx).entries());
    if let Some((notice, _)) = app.notice {
        painter.notice(notice);
    }
    if let Some(battery) = app.battery {
        painter.battery(battery);
    }
    palette.background
}
