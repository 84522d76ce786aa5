//! A phone's window.

use std::{collections::BTreeSet, string::String};

use super::robot::{Robot, SPEC_BOARD};
use crate::{
    app::{App, Button, Pad},
    view::{Renderer, window::Window},
};

/// The page is loaded again, and must read as it did.
#[track_caller]
fn reload(robot: &mut Robot) -> &mut Robot {
    let (before, bookmark) = (robot.read().reading(), robot.app.bookmark());
    let (depth, save) = (robot.app.depth(), robot.app.save_data().to_file());
    robot
        .power_cycle()
        .on_day("2027-03-03")
        .app
        .go_to(&bookmark);
    assert_eq!(robot.read().reading(), before);
    assert_eq!(robot.app.depth(), depth);
    assert!(
        robot.app.save_data().to_file() == save,
        "nothing is dealt or counted"
    );
    robot
}

#[test]
fn a_bookmark_leads_to_the_same_screen() {
    let mut robot = Robot::new();
    robot.on_day("2027-03-03").play_as("Ada");
    for way in [
        "Play",
        "Wordbook",
        "Today",
        "Today/Calendar",
        "Today/Yesterday",
        "More/Settings",
        "More/Credits",
        "More/How to play",
        "More/Records/Ada",
        "More/Players/New player",
        "More/Games in hand",
    ] {
        reload(robot.choose(way));
        (0..3).for_each(|_| robot.app.back());
    }
    reload(robot.choose("Wordbook").select("Birds").taps("y"));
    reload(
        robot
            .open("game=boggle&deal=1")
            .say("shape")
            .taps("x")
            .choose("Words")
            .taps("a"),
    )
    .is_on("Meaning");
}

#[test]
fn so_it_does_to_the_result_of_any_game_which_counts_once() {
    let mut robot = Robot::new();
    robot.on_day("2027-03-03");
    for link in [
        "game=boggle&deal=1&minutes=3",
        "game=boggle&day=2027-03-03",
        "game=boggle&mode=match&deal=1",
        "game=tower&deal=1",
    ] {
        let word = robot.open(link).everyday_words().pop().unwrap();
        reload(robot.say(&word).end()).is_on("Summary");
    }
    reload(robot.open("game=acrosswords&deal=1").solve()).is_on("Summary");
    reload(robot.choose("Words")).is_on("Words");
}

#[test]
fn a_bookmark_of_a_game_that_has_gone_leads_home() {
    let bookmark = Robot::on_board(SPEC_BOARD).taps("x").app.bookmark();
    let mut robot = Robot::new();
    robot.app.go_to(&bookmark);
    robot.is_on("Home");
}

#[test]
fn a_long_list_scrolls_by_any_distance_and_shows_every_word() {
    let window = Window::new((390, 784).into(), true, false);
    let look = |renderer: &mut Renderer, app: &mut App<'_>, units| {
        renderer.scroll_by(app, units);
        while app.is_busy() {
            app.work();
        }
        renderer.lay_out(&window, app);
        renderer.controls()
    };
    let mut robot = Robot::on_board("serspatglinesers");
    let bonus = robot
        .words_on_board()
        .into_iter()
        .filter(|(_, is_everyday)| !is_everyday);
    let bonus: BTreeSet<_> = bonus.map(|(word, _)| word).collect();
    robot.end().choose("Words").tap(Button::Y);
    let (renderer, app) = (&mut Renderer::new(), &mut robot.app);
    let mut seen = BTreeSet::new();
    for step in 0..bonus.len() as i32 / 2 {
        let controls = look(renderer, app, if step == 0 { 0 } else { 101 });
        seen.extend(
            controls
                .lines()
                .filter_map(|row| row.rsplit('\t').next())
                .map(String::from),
        );
        let (room, far) = (renderer.scroll_room(), std::format!("\t{} ", 101 * step));
        assert!(room.contains(&far) || room.ends_with(" 0\n"), "{room}");
    }
    assert!(bonus.len() > 300 && seen == bonus);
}

#[test]
fn anyones_result_is_progress() {
    let mut robot = Robot::on("game=boggle&deal=1");
    assert!(!robot.app.save_data().has_progress());
    robot
        .say("shape")
        .end()
        .taps("b")
        .play_as("Ada")
        .play_as("Bo");
    assert_eq!(robot.progress().games(), 0);
    assert!(robot.app.save_data().has_progress());
}

#[test]
fn undo_keeps_its_place_under_a_finger() {
    let mut robot = Robot::on("game=acrosswords&deal=1");
    robot.app.set_pad(Pad::Touch);
    let (window, mut renderer) = (Window::new((390, 780).into(), true, false), Renderer::new());
    let mut actions = |robot: &mut Robot| {
        renderer.lay_out(&window, &robot.app);
        renderer.actions(&robot.app)
    };
    assert_eq!(
        actions(robot.types("a1")),
        "5\tUndo\n7\tHint (-★)\n6\tMenu\n"
    );
    assert_eq!(actions(robot.taps("b")), "5\tUndo\n7\tRedo\n6\tMenu\n");
}
