//! Playing with packs.

use std::{boxed::Box, format};

use super::robot::Robot;
use crate::{
    dictionary::{Pack, Packer},
    view::every_layout,
};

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
        .choose("More/Settings")
        .set("Words", "Español")
        .taps("b b");
    assert!(!robot.app.select("Journey") && !robot.app.select("Wordbook"));
    robot
        .options("Boggle")
        .choose("Enter a board")
        .sees("|V|Ñ|X|")
        .types("niño añoz casa mesa")
        .taps("a");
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
            .choose("Words")
            .sees("niño")
            .taps("b b");
        robot.end().choose("Words").sees("años").sees("caña");
    }
}

#[test]
fn a_game_waits_for_its_pack_and_brings_it_back() {
    let mut robot = on_spanish_board();
    assert!(robot.types("niño ").power_cycle().app.awaits_pack());
    robot
        .choose("More/Games in hand")
        .taps("a")
        .sees("Needs its pack")
        .power_cycle();
    robot.app.offer_packs(spanish());
    assert_eq!(robot.choose("Play/Boggle").reads("N I Ñ O").score(), 1);
    robot.taps("x").choose("Settings").does_not_see("Words");
}

#[test]
fn results_in_different_languages_do_not_mix() {
    let mut robot = on_spanish_board();
    robot
        .types("niño niña casa ")
        .end()
        .taps("b")
        .choose("More/Records")
        .reads("> Guest 3 1 3");
    robot
        .open("game=boggle&deal=1")
        .enter("shape")
        .end()
        .taps("b")
        .choose("More/Records")
        .reads("> Guest 2 1 2");
}

#[test]
fn a_link_names_its_pack() {
    let (mut robot, mut friend) = (Robot::new(), Robot::new());
    robot.app.offer_packs(spanish());
    robot.app.use_pack(0);
    let link = format!("{}", robot.choose("Play/Boggle").game().spec());
    friend
        .open(&link)
        .sees("Needs its pack")
        .app
        .offer_packs(spanish());
    assert_eq!(friend.open(&link).is_on("Boggle").board(), robot.board());
}
