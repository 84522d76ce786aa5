//! Playing with packs.

use std::{boxed::Box, collections::BTreeMap, string::ToString};

use super::robot::Robot;
use crate::{
    app::{
        choice::Choice,
        pages::{Route, menu::Item},
    },
    dictionary::{Pack, Packer},
    save::Game,
    view::every_layout,
};

const BOARD: &str = "niño añoz casa mesa";

fn spanish() -> &'static [Pack<'static>] {
    let list = "niño niña año años casa mesa caña leña baño".as_bytes();
    let packer = Packer::parse("list", list, "es".parse().unwrap()).unwrap();
    let file = Box::leak(Box::new(packer.named("Español").pack()));
    Box::leak(Box::new([Pack::from_bytes(file.as_bytes()).unwrap()]))
}

fn on_spanish_board() -> Robot {
    let mut robot = Robot::new();
    robot.app.offer_packs(spanish());
    robot
        .choose(Item::Settings)
        .set(Item::Choice(Choice::Language), "Español")
        .taps("b");
    robot
        .does_not_see("Journey")
        .reads("> Settings Español")
        .set_up(Game::Boggle)
        .choose(Item::Letters(Game::Boggle));
    robot.sees("|V|Ñ|X|").types(BOARD).taps("a");
    robot
}

#[test]
fn a_packs_own_letters_are_typed_and_shown_at_every_size() {
    for layout in every_layout() {
        let mut robot = on_spanish_board();
        robot.layout = layout;
        robot
            .reads("N I Ñ O")
            .types("Niñ")
            .sees("NIÑ")
            .types("o ")
            .sees("NIÑO +1");
        robot
            .types("w")
            .sees("?")
            .taps("b x")
            .choose(Item::Found)
            .sees("niño")
            .taps("b b");
        robot.end_turn().taps("y").sees("AÑOS").sees("caña");
    }
}

#[test]
fn a_game_waits_for_its_pack_and_brings_it_back() {
    let (mut robot, records) = (on_spanish_board(), &mut BTreeMap::new());
    robot.types("niño ").power_cycle(records);
    assert!(robot.app.awaits_pack());
    robot
        .taps("a")
        .sees("It waits")
        .taps("a")
        .set_up(Game::AcrossWords)
        .taps("a");
    robot.power_cycle(records);

    robot.app.offer_packs(spanish());
    robot.choose(Item::Continue(Game::Boggle)).reads("N I Ñ O");
    assert_eq!(robot.round().score(), 1);
    robot
        .taps("x")
        .choose(Item::Settings)
        .does_not_see("Words")
        .taps("b")
        .choose(Item::Quit);
    robot
        .choose(Item::Continue(Game::AcrossWords))
        .solve()
        .sees("★★★")
        .power_cycle(records);
    assert!(!robot.app.awaits_pack());
}

#[test]
fn bests_in_different_languages_do_not_mix() {
    let (mut robot, records) = (on_spanish_board(), &mut BTreeMap::new());
    robot
        .types("niño niña casa ")
        .end_turn()
        .taps("a")
        .key_in("Ada")
        .reads("> Ada 3 1 3");
    robot.power_cycle(records);
    robot.app.open(&"game=boggle&deal=1".parse().unwrap());
    robot
        .wait(0)
        .enter("shape")
        .end_turn()
        .taps("a")
        .reads("> Ada 2 2 5");
    robot.app.offer_packs(spanish());
    robot
        .choose(Item::Scoreboard)
        .sees("Español")
        .reads("> Ada 3 2 5");
}

#[test]
fn a_link_names_its_pack() {
    let mut robot = Robot::new();
    robot.app.offer_packs(spanish());
    robot.app.use_pack(0);
    let link = robot.taps("a a").end_turn().app.link().unwrap();
    assert!(link.to_string().contains("&pack="));

    let mut friend = Robot::new();
    friend.app.open(&link);
    friend.sees("Needs its pack").app.offer_packs(spanish());
    friend.app.open(&link);
    assert_eq!(friend.wait(0).screen(), Route::Boggle);
    assert_eq!(friend.round().board(), robot.round().board());
}
