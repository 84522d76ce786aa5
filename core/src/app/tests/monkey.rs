//! Random presses.

use std::{collections::BTreeSet, format};

use rand_core::SeedableRng;
use rand_xorshift::XorShiftRng;

use super::robot::Robot;
use crate::{
    app::{App, Button, Notice, Pad, stack::AnyPage},
    deal::below,
    embedded_graphics::prelude::{Point, Size},
    play::{Outcome, SeatResult},
    view::{Layout, Pointer, Renderer, every_layout, window::Window},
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
        // A more often than B, or the deep screens would seldom be seen.
        let button = [Up, Down, Down, Left, Right, A, A, A, B, X, Y][self.below(11) as usize];
        app.release(button);
        app.press(button);
        app.tick([0, 20, 50, 50, 150, 450, 700, 5000][self.below(8) as usize]);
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
            260..288 => renderer.point(app, Pointer::Up),
            288..290 => app.back(),
            290..294 => app.suspend(),
            294 => app.set_today(crate::date::Date::new(2027, 3, 1 + self.below(4) as u8).unwrap()),
            295 => app.notify(Notice::SaveFailed),
            296 => app.with_save_data(|data| _ = data.load_file(&data.to_file())),
            297..299 => app.with_save_data(|data| {
                let newest = data.in_hand().max_by_key(|held| held.played);
                newest.into_iter().for_each(|held| data.put_away(held.id));
            }),
            _ => app.with_save_data(|data| {
                let first = data.players().next();
                first
                    .into_iter()
                    .for_each(|player| data.remove_player(player.id));
            }),
        }
    }
}

/// Does what the legends say leads out, and must reach the home screen.
fn find_the_way_out(robot: &mut Robot) {
    let start = robot.page();
    let pad = core::mem::replace(&mut robot.app.cx.pad, Pad::EightButtons);
    robot.app.suspend();
    for _ in 0..60 {
        robot.app.tick(2000);
        let button = match robot.page() {
            "Home" => return robot.app.set_pad(pad),
            "Menu" if robot.app.select("Leave for now") => Button::A,
            "Boggle" | "Across" | "Tower" => Button::X,
            _ => Button::B,
        };
        robot.app.press(button);
        robot.app.release(button);
    }
    panic!("no way out of {start}");
}

/// Chance alone wins no puzzle and outlasts no clock, and the pages after those need their share.
fn give_luck(robot: &mut Robot) {
    let say = |robot: &mut Robot, text: &str| {
        text.chars()
            .chain([' '])
            .for_each(|key| robot.app.type_char(key))
    };
    match robot.page() {
        "Across"
            if robot.game().puzzle().moves() == 0
                && matches!(robot.game().puzzle().par(), Some(..4)) =>
        {
            let moves = robot.solution().unwrap_or_default();
            say(robot, &moves);
        }
        "Boggle" => {
            let words = robot.words_on_board().into_iter().map(|(word, _)| word);
            for word in words.step_by(3).take(40).chain(robot.hidden()) {
                if robot.page() == "Boggle" {
                    say(robot, &word);
                }
            }
            robot.app.tick(70_000);
        }
        "Tower" => {
            let longest = robot.everyday_words().swap_remove(0);
            say(robot, &longest);
        }
        _ => {}
    }
}

/// The first two are as long as a name can be, and have played without end.
pub fn add_players(robot: &mut Robot, count: u32) {
    robot.app.with_save_data(|data| {
        for number in 0..count {
            let name = ["W".repeat(32), "Ŵ".repeat(16)]
                .into_iter()
                .nth(number as usize);
            let name = name.unwrap_or(format!("P{number}")).parse().unwrap();
            let (player, score) = (data.add_player(Some(name)).unwrap(), 9999 / (number + 1));
            let results = [SeatResult {
                player,
                score,
                stars: 1,
            }]
            .into();
            let outcome = Outcome {
                results,
                is_scored: true,
                ..Outcome::default()
            };
            (0..if number < 2 { 1234 } else { 1 }).for_each(|_| data.record(outcome.clone()));
        }
    });
}

#[test]
fn random_presses_find_every_page_whole_at_every_size_and_no_dead_end() {
    let (mut faults, layouts) = (BTreeSet::new(), every_layout());
    // What a page's buttons leave of a small phone, upright and sideways, and of a large one.
    let phones = [(320, 508), (480, 320), (390, 784)]
        .map(|room| Window::new(room.into(), true, false).layout);
    let mut unseen: BTreeSet<_> = AnyPage::NAMES.iter().copied().collect();
    // Eight runs at least, and more while a page is still to be found.
    for run in 0..60 {
        if run >= 8 && unseen.is_empty() {
            break;
        }
        let (mut robot, mut monkey) = (Robot::newcomer(), Monkey::new(run));
        robot.app.set_pad(
            [
                Pad::EightButtons,
                Pad::SixButtons,
                Pad::EightButtons,
                Pad::Touch,
                Pad::EightButtons,
            ][run as usize % 5],
        );
        add_players(&mut robot, [0, 3, 9, 256][run as usize % 4]);
        let mut last = None;
        for press in 0..36_000 {
            monkey.press(&mut robot.app);
            if press % 100 == 0 {
                give_luck(&mut robot);
            }
            let page = robot.page();
            if last.replace(page) != last || press % 8 == 0 {
                let (pad, phone) = (robot.app.cx.pad, &phones[press % 3]);
                for (layout, pad) in [(phone, Pad::Touch)]
                    .into_iter()
                    .chain(layouts.iter().zip([pad; 7]))
                {
                    robot.app.cx.pad = pad;
                    robot.renderer.look(layout, &robot.app);
                    let place = |fault| format!("{}, {page}: {fault}", layout.size());
                    faults.extend(robot.renderer.faults(layout).into_iter().map(place));
                }
                unseen.remove(page);
            }
            if press % 200 == 199 {
                find_the_way_out(&mut robot);
                robot.app.select(
                    [
                        "Today", "Journey", "Play", "Play", "Tower", "Wordbook", "More",
                    ][monkey.below(7) as usize],
                );
            }
        }
    }
    faults.extend(unseen.iter().map(|page| format!("{page}: not seen")));
    assert!(faults.is_empty(), "{faults:#?}");
}

#[test]
fn typing_pointing_and_other_programs_cannot_upset_it_either() {
    for (seed, layout) in (0..).zip([
        Layout::DEFAULT,
        Layout::fitting(Size::new(128, 64)).unwrap(),
    ]) {
        let (mut robot, mut monkey) = (Robot::newcomer(), Monkey::new(seed));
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
