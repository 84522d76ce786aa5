//! Links to deals.

use std::string::ToString;

use super::robot::Robot;
use crate::{
    app::{
        Link,
        choice::Choice,
        pages::{Route, menu::Item},
    },
    save::Game,
};

fn opened(query: &str) -> Robot {
    let mut robot = Robot::new();
    robot.app.set_today("2027-01-04".parse().unwrap());
    robot.app.open(&query.parse().unwrap());
    robot.wait(0);
    robot
}

#[test]
fn a_result_links_to_the_deal_that_it_came_from_and_the_settings_stay() {
    for query in [
        "game=boggle&deal=4711&size=5&minutes=1",
        "game=boggle&deal=4711&mode=clear",
        "game=boggle&day=2026-02-28",
        "game=acrosswords&deal=4711&level=easy&list=medium",
        "game=acrosswords&day=2027-01-04",
    ] {
        let mut robot = opened(query);
        assert_eq!((robot.app.link(), robot.app.share()), (None, None));
        match robot.screen() {
            Route::Boggle => robot.end_turn(),
            _ => robot.solve(),
        };
        assert_eq!(robot.app.link().unwrap().to_string(), query);
        assert_eq!(
            robot.app.save_data().settings(),
            Robot::new().app.save_data().settings()
        );
    }
    opened("?game=AcrossWords&day=today").sees("4 Jan");
}

#[test]
fn a_link_gives_the_same_board_whatever_the_rolls() {
    let mut robot = Robot::new();
    robot
        .set_up(Game::Boggle)
        .set(Item::Choice(Choice::Rolls), "Any")
        .choose(Item::New(Game::Boggle));
    let mut thin_boards = 0;
    for _ in 0..12 {
        let query = robot.end_turn().app.link().unwrap().to_string();
        assert_eq!(opened(&query).round().board(), robot.round().board());
        thin_boards += usize::from(query.ends_with("rolls=any"));
        robot.taps("b").choose(Item::Game(Game::Boggle)).taps("a y");
    }
    assert!(thin_boards > 0);
}

#[test]
fn a_link_asks_before_it_replaces_a_game() {
    let mut robot = opened("game=boggle&deal=1");
    robot
        .enter("shape")
        .app
        .open(&"game=boggle&deal=2".parse().unwrap());
    robot.sees("Start again?").taps("b a").sees("#1");
}

#[test]
fn a_bad_link_says_what_is_wrong() {
    for (query, message) in [
        (
            "deal=1",
            "the link's game must be one of boggle, acrosswords",
        ),
        (
            "game=boggle",
            "the link's deal or day must be given, but not both",
        ),
        (
            "game=boggle&deal=-1",
            "the link's deal must be a whole number from 0 to 4294967295",
        ),
        (
            "game=boggle&deal=1&size=<b>",
            "the link's size must be one of 4, 5",
        ),
        (
            "game=boggle&day=2027-02-29",
            "the link's day must be a real date as YYYY-MM-DD, or today",
        ),
    ] {
        assert_eq!(query.parse::<Link>().unwrap_err().to_string(), message);
    }
}
