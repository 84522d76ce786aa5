//! What the renderer sends.

use std::{vec, vec::Vec};

use super::{
    monkey::Monkey,
    robot::{Robot, SPEC_BOARD},
};
use crate::{
    app::{Battery, Button},
    embedded_graphics::{pixelcolor::Rgb565, prelude::*},
    view::{BATTERY_AREA, Renderer, SCREEN},
};

/// Panics at a pixel that is off the screen, or is sent twice in one drawing.
struct Panel {
    pixels: Vec<Rgb565>,
    sent: Vec<bool>,
    is_broken: bool,
}

impl Panel {
    fn new() -> Self {
        Self {
            pixels: vec![Rgb565::MAGENTA; 240 * 240],
            sent: vec![false; 240 * 240],
            is_broken: false,
        }
    }

    /// Returns how many pixels it took.
    fn show(&mut self, robot: &Robot, renderer: &mut Renderer) -> usize {
        self.sent.fill(false);
        let drew = renderer.draw(&robot.app, self).unwrap();
        let sent = self.sent.iter().filter(|&&sent| sent).count();
        assert_eq!(drew, sent > 0);
        sent
    }

    fn afresh(robot: &Robot) -> Self {
        let mut panel = Self::new();
        assert_eq!(panel.show(robot, &mut Renderer::new()), 240 * 240);
        panel
    }
}

impl OriginDimensions for Panel {
    fn size(&self) -> Size {
        SCREEN
    }
}

impl DrawTarget for Panel {
    type Color = Rgb565;
    type Error = ();

    fn draw_iter<I: IntoIterator<Item = Pixel<Rgb565>>>(&mut self, pixels: I) -> Result<(), ()> {
        if self.is_broken {
            return Err(());
        }
        for Pixel(point, colour) in pixels {
            assert!((0..240).contains(&point.x) && (0..240).contains(&point.y));
            let at = (point.y * 240 + point.x) as usize;
            assert!(
                !core::mem::replace(&mut self.sent[at], true),
                "{point} was sent twice"
            );
            self.pixels[at] = colour;
        }
        Ok(())
    }
}

#[test]
fn drawing_only_the_changes_gives_the_whole_picture() {
    let (mut robot, mut monkey) = (Robot::newcomer(), Monkey::new(5));
    let (mut panel, mut renderer) = (Panel::new(), Renderer::new());
    for step in 0..4000 {
        match step % 5 {
            0 | 1 => monkey.press(&mut robot.app),
            2 => robot.app.tick(13),
            3 => robot.app.work(),
            _ => monkey.meddle(&mut robot.app, &renderer),
        }
        panel.show(&robot, &mut renderer);
        if step % 3 == 0 {
            assert!(
                panel.pixels == Panel::afresh(&robot).pixels,
                "step {step}, {:?}",
                robot.screen()
            );
        }
    }
}

#[test]
fn a_cursor_step_sends_little_and_standing_still_nothing() {
    let mut robot = Robot::on_board(SPEC_BOARD);
    let (mut panel, mut renderer) = (Panel::new(), Renderer::new());
    panel.show(&robot, &mut renderer);
    assert!((1..=2 * 56 * 52).contains(&panel.show(robot.tap(Button::Right), &mut renderer)));
    assert_eq!(panel.show(robot.wait(60_000), &mut renderer), 0);
}

#[test]
fn the_title_does_not_move() {
    let mut robot = Robot::newcomer();
    assert_eq!(robot.app.wake_in(), None);
    assert!(Panel::afresh(&robot).pixels == Panel::afresh(robot.wait(100_000)).pixels);
}

#[test]
fn the_battery_mark_keeps_to_its_corner_and_shows_each_state() {
    let mut robot = Robot::on_board(SPEC_BOARD);
    let mut pictures = vec![Panel::afresh(&robot).pixels];
    for battery in [
        Battery::new(10, false),
        Battery::new(60, false),
        Battery::new(60, true),
        Battery::new(255, false),
    ] {
        robot.app.set_battery(Some(battery));
        let picture = Panel::afresh(&robot).pixels;
        let is_in_corner =
            |at: usize| BATTERY_AREA.contains(Point::new(at as i32 % 240, at as i32 / 240));
        assert!((0..240 * 240).all(|at| is_in_corner(at) || picture[at] == pictures[0][at]));
        assert!(!pictures.contains(&picture));
        pictures.push(picture);
    }
}

#[test]
fn after_a_display_error_everything_is_sent_again() {
    let mut robot = Robot::new();
    let (mut panel, mut renderer) = (Panel::new(), Renderer::new());
    panel.show(&robot, &mut renderer);
    panel.is_broken = true;
    assert_eq!(
        renderer.draw(&robot.tap(Button::Down).app, &mut panel),
        Err(())
    );
    panel.is_broken = false;
    assert_eq!(panel.show(&robot, &mut renderer), 240 * 240);
}
