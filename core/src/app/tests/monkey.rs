//! Random presses.

use std::collections::HashSet;

use rand_core::SeedableRng;
use rand_xorshift::XorShiftRng;

use super::robot::Robot;
use crate::{
    app::{App, Button, Notice, pages::Route, pages::menu::Item, route::Menu},
    deal::below,
    embedded_graphics::prelude::Point,
    view::{Pointer, Renderer},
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
            105..160 => renderer.point(app, Pointer::Down(point)),
            160..250 => renderer.point(app, Pointer::Drag(point)),
            250..290 => renderer.point(app, Pointer::Up),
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
    robot.app.suspend();
    for _ in 0..60 {
        robot.app.tick(2000);
        let button = match robot.screen() {
            Route::Menu(Menu::Title) => return,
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

#[test]
fn a_million_presses_never_panic_or_lead_to_a_dead_end() {
    let mut seen = HashSet::new();
    for seed in 0..20 {
        let (mut robot, mut monkey) = (Robot::newcomer(), Monkey::new(seed));
        for press in 0..50_000 {
            monkey.press(&mut robot.app);
            seen.insert(robot.screen().name());
            // Chance alone wins no puzzle, and the screens after a win need their share.
            if press % 100 == 0 && robot.screen() == Route::Across && robot.puzzle().moves() == 0 {
                for rotation in robot
                    .shortest_solution()
                    .unwrap_or_default()
                    .split_whitespace()
                {
                    rotation.chars().for_each(|key| robot.app.type_char(key));
                }
            }
            if press % 16 == 0 {
                robot.renderer.look(&robot.app);
                assert_eq!(robot.renderer.collisions(), [], "on {:?}", robot.screen());
            }
            if press % 400 == 399 {
                find_the_way_out(&mut robot);
            }
        }
    }
    assert_eq!(
        seen.len(),
        Route::NAMES.len() - 1,
        "the monkey saw every kind of screen"
    );
}

#[test]
fn typing_pointing_and_other_programs_cannot_upset_it_either() {
    let (mut robot, mut monkey) = (Robot::newcomer(), Monkey::new(99));
    for press in 0..60_000 {
        monkey.press(&mut robot.app);
        robot.renderer.look(&robot.app);
        monkey.meddle(&mut robot.app, &robot.renderer);
        if press % 400 == 399 {
            find_the_way_out(&mut robot);
        }
    }
}
