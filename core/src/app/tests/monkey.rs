//! Random presses.

use std::{collections::BTreeSet, format};

use rand_core::SeedableRng;
use rand_xorshift::XorShiftRng;

use super::robot::Robot;
use crate::{
    app::{App, Button, Notice, Pad, pages::Route, pages::menu::Item, route::Menu},
    deal::below,
    embedded_graphics::prelude::{Point, Size},
    view::{Layout, Pointer, Renderer, every_layout},
};

pub struct Monkey(XorShiftRng);

impl Monkey {
    pub fn new(seed: u64) -> Self {
        Self(XorShiftRng::seed_from_u64(seed))
    }

    fn below(&mut self, bound: u32) -> u32 {
        below(&mut self.0, bound)
    }

    /// One press, perhaps held, and a little time.
    pub fn press(&mut self, app: &mut App<'_>) {
        use Button::*;
        // A twice as often as B, or the deep screens would seldom be seen.
        let button = [Up, Down, Down, Left, Right, A, A, A, B, X, Y][self.below(11) as usize];
        app.release(button);
        app.press(button);
        app.tick([0, 20, 50, 50, 150, 150, 700, 5000][self.below(8) as usize]);
        if self.below(8) > 0 {
            app.release(button);
        }
        for _ in 0..self.below(6) {
            app.work();
        }
    }

    /// Anything else that a front end may do.
    pub fn meddle(&mut self, app: &mut App<'_>, renderer: &Renderer) {
        let point = Point::new(self.below(260) as i32 - 10, self.below(260) as i32 - 10);
        match self.below(300) {
            0..100 => app.type_char(b"abcdeeiostqu 123"[self.below(16) as usize].into()),
            100..105 => app.type_char(char::from_u32(self.below(0x3000)).unwrap()),
            105..125 => renderer.point(app, Pointer::Touch(point)),
            125..160 => renderer.point(app, Pointer::Down(point)),
            160..250 => renderer.point(app, Pointer::Drag(point)),
            250..260 => renderer.point(app, Pointer::Scroll(self.below(7) as i32 - 3)),
            260..290 => renderer.point(app, Pointer::Up),
            290..296 => app.suspend(),
            296 => app.notify(Notice::SaveFailed),
            297 => app.save_data_mut().discard_round(),
            298 => app.save_data_mut().discard_puzzle(),
            _ => {
                let scoreboard = app.save_data_mut().scoreboard_mut();
                let leader = scoreboard.ranked().next().map(|(id, _)| id);
                leader.and_then(|id| scoreboard.remove(id));
            }
        }
    }
}

/// Does what the legends say leads out, and must reach the title.
fn find_the_way_out(robot: &mut Robot) {
    let start = robot.screen();
    let pad = core::mem::replace(&mut robot.app.cx.pad, Pad::EightButtons);
    robot.app.suspend();
    for _ in 0..60 {
        robot.app.tick(2000);
        let button = match robot.screen() {
            Route::Menu(Menu::Title) => return robot.app.set_pad(pad),
            _ if robot.item() == Some(Item::Quit) => Button::A,
            Route::Menu(Menu::Pause(_)) => Button::Up,
            Route::Boggle | Route::Across => Button::X,
            _ => Button::B,
        };
        robot.app.press(button);
        robot.app.release(button);
    }
    panic!("no way out of {start:?}");
}

/// Chance alone wins no puzzle and outlasts no clock, and the pages after those need their share.
fn give_luck(robot: &mut Robot) {
    match robot.screen() {
        Route::Across if robot.puzzle().moves() == 0 => {
            robot.app.tick(1000);
            let moves = robot.shortest_solution().unwrap_or_default();
            moves.chars().for_each(|key| robot.app.type_char(key));
        }
        Route::Boggle => {
            for (word, _) in robot.words_on_board().iter().step_by(3).take(40) {
                word.chars()
                    .chain([' '])
                    .for_each(|key| robot.app.type_char(key));
            }
            robot.app.tick(70_000);
        }
        _ => {}
    }
}

/// The first two are as long as a name can be, and have played without end.
fn add_players(robot: &mut Robot, count: u32) {
    let scoreboard = robot.app.save_data_mut().scoreboard_mut();
    for number in 0..count {
        let name = ["W".repeat(32), "Ŵ".repeat(16)]
            .into_iter()
            .nth(number as usize);
        let id = scoreboard
            .add(name.unwrap_or(format!("P{number}")).parse().unwrap())
            .unwrap();
        let games = if number < 2 { 12_345 } else { 1 };
        for _ in 0..games {
            scoreboard.record_score(id, 9999 / (number + 1));
        }
    }
}

#[test]
fn a_million_presses_find_every_page_whole_at_every_size_and_no_dead_end() {
    let mut faults = BTreeSet::new();
    for (size, layout) in (0..).zip(every_layout()) {
        let mut unseen: BTreeSet<_> = Route::NAMES.iter().copied().collect();
        // Four runs at least, and more while a page is still to be found.
        for run in 0..60 {
            if run >= 4 && unseen.is_empty() {
                break;
            }
            let (mut robot, mut monkey) = (Robot::newcomer(), Monkey::new(100 * size + run));
            robot.app.set_pad(if run % 4 == 1 {
                Pad::SixButtons
            } else {
                Pad::EightButtons
            });
            add_players(&mut robot, [0, 3, 9, 256][run as usize % 4]);
            let mut last = None;
            for press in 0..36_000 {
                monkey.press(&mut robot.app);
                if press % 100 == 0 {
                    give_luck(&mut robot);
                }
                if last.replace(robot.screen()) != last || press % 8 == 0 {
                    robot.renderer.look(&layout, &robot.app);
                    let page = robot.screen().name();
                    let place = |fault| format!("{}, {page}: {fault}", layout.size());
                    faults.extend(robot.renderer.faults().into_iter().map(place));
                    unseen.remove(page);
                }
                if press % 400 == 399 {
                    find_the_way_out(&mut robot);
                }
            }
        }
        faults.extend(
            unseen
                .iter()
                .map(|page| format!("{}, {page}: not seen", layout.size())),
        );
    }
    assert!(faults.is_empty(), "{faults:#?}");
}

#[test]
fn typing_pointing_and_other_programs_cannot_upset_it_either() {
    for layout in [
        Layout::DEFAULT,
        Layout::fitting(Size::new(128, 64)).unwrap(),
    ] {
        let (mut robot, mut monkey) = (Robot::newcomer(), Monkey::new(99));
        robot.layout = layout;
        for press in 0..40_000 {
            monkey.press(&mut robot.app);
            robot.check_screen();
            monkey.meddle(&mut robot.app, &robot.renderer);
            if press % 400 == 399 {
                find_the_way_out(&mut robot);
            }
        }
    }
}
