//! The ways into a game, and the games that wait.

use std::{format, vec::Vec};

use super::robot::{Robot, SPEC_BOARD};
use crate::{app::Button, boggle::Clock, save::MAX_IN_HAND};

#[test]
fn the_best_games_are_at_most_two_presses_from_their_cards() {
    Robot::newcomer().taps("a").sees("Level 1");
    Robot::new()
        .on_day("2027-03-01")
        .select("Today")
        .taps("a a")
        .is_on("Boggle");
    Robot::new().select("Tower").taps("a").is_on("Tower");
    Robot::new().select("Wordbook").taps("a a").is_on("Boggle");
    let mut robot = Robot::new();
    robot.select("Play").taps("a a");
    assert_eq!(robot.game().round().clock(), Clock::ThreeMinutes);
    robot
        .end()
        .taps("b")
        .choose("Play/Targets")
        .end()
        .power_cycle();
    assert_eq!(
        robot.select("Play").taps("a a").game().spec().title(),
        "Targets"
    );
}

#[test]
fn any_way_is_two_steps_from_any_other() {
    let ways: Vec<_> = Robot::new().choose("Play").app.labels().collect();
    for from in &ways {
        let mut seen = std::collections::BTreeSet::new();
        for steps in ["up", "down", "right", "up right", "down right"] {
            let mut robot = Robot::new();
            seen.insert(
                robot
                    .choose("Play")
                    .select(from)
                    .taps(steps)
                    .taps("y")
                    .app
                    .save_data()
                    .settings()
                    .way,
            );
        }
        assert_eq!(seen.len(), ways.len() - 1);
    }
}

#[test]
fn a_starts_the_next_game_at_once_after_any_summary() {
    for link in [
        "game=boggle&size=5",
        "game=boggle&mode=clear",
        "game=acrosswords&level=hard",
        "game=journey&level=2",
        "game=boggle&day=2027-03-01",
        "game=boggle&set=Birds",
        "game=tower",
    ] {
        let mut robot = Robot::on(link);
        robot.end().is_on("Summary");
        // It has been dealt ahead, and the device may sleep.
        assert_eq!(
            (robot.app.is_busy(), robot.app.wake_in()),
            (false, None),
            "{link}"
        );
        robot.app.press(Button::A);
        assert!(
            ["Boggle", "Across", "Tower"].contains(&robot.page()),
            "{link}"
        );
    }
}

#[test]
fn games_do_not_push_each_other_out() {
    let links = [
        "game=boggle&deal=1",
        "game=acrosswords&deal=7",
        "game=journey&level=1",
        "game=boggle&day=2027-03-01",
        "game=acrosswords&day=2027-03-01",
        "game=boggle&set=Birds&deal=1",
        "game=tower&deal=1",
    ];
    let mut robot = Robot::new();
    let state = |robot: &Robot| {
        let game = robot.game();
        let board = match robot.page() {
            "Across" => robot.rows(),
            _ => format!("{}", robot.board()),
        };
        (*game.spec(), game.state.clone(), board, robot.score())
    };
    let games = links.map(|link| {
        match robot.on_day("2027-03-01").open(link).page() {
            "Across" => robot.types("a1e1"),
            _ => {
                let word = robot.everyday_words().pop().unwrap();
                robot.say(&word)
            }
        };
        state(&robot)
    });
    for (link, game) in links.iter().zip(games) {
        assert_eq!(state(robot.power_cycle().open(link)), game);
    }
}

#[test]
fn when_room_runs_out_the_player_is_asked_which_to_end() {
    let mut robot = Robot::new();
    for deal in 0..MAX_IN_HAND {
        robot
            .open(&format!("game=acrosswords&level=easy&deal={deal}"))
            .types("a1");
    }
    robot
        .open(&format!("game=boggle&board={SPEC_BOARD}"))
        .is_on("InHand")
        .taps("a")
        .sees("End that game?")
        .taps("b");
    assert_eq!(robot.app.save_data().in_hand().count(), MAX_IN_HAND);
    robot.taps("a a").reads("F E W O");
}

#[test]
fn only_a_long_forgotten_daily_makes_way_unasked() {
    for (day, page) in [("2027-02-15", "InHand"), ("2027-02-14", "Boggle")] {
        let mut robot = Robot::new();
        robot.on_day("2027-03-01");
        robot
            .open(&format!("game=acrosswords&day={day}"))
            .types("a1e1");
        for deal in 1..MAX_IN_HAND {
            robot
                .open(&format!("game=acrosswords&level=easy&deal={deal}"))
                .types("a1e1");
        }
        robot.open("game=boggle&deal=1").is_on(page);
    }
}

#[test]
fn a_game_belongs_to_whoever_began_it() {
    let mut robot = Robot::new();
    robot
        .play_as("Ada")
        .open(&format!("game=boggle&board={SPEC_BOARD}"))
        .enter("chair")
        .leave();
    assert_eq!(robot.play_as("Bo").choose("Play/Boggle").score(), 0);
    robot
        .leave()
        .choose("More/Games in hand")
        .taps("down a")
        .sees("Change player?")
        .taps("a")
        .sees("|Score|2|")
        .end();
    assert_eq!(
        ["Ada", "Bo"].map(|name| robot.progress_of(name).total()),
        [2, 0]
    );
}

#[test]
fn a_game_that_ends_in_another_window_says_so() {
    let mut robot = Robot::on_board(SPEC_BOARD);
    robot.enter("few").app.with_save_data(|data| {
        let id = data.in_hand().next().unwrap().id;
        data.put_away(id);
    });
    robot
        .read()
        .sees("Played elsewhere")
        .taps("a")
        .is_on("Home");
}

#[test]
fn every_page_of_help_and_the_credits_fit() {
    for layout in crate::view::every_layout() {
        for page in ["How to play", "Credits"] {
            let mut robot = Robot::new();
            robot.layout = layout;
            robot.choose("More").choose(page);
            for _ in 0..40 {
                robot.sees_all_of_it().taps("down");
            }
        }
    }
}
