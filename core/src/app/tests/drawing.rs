//! What the renderer sends.

use std::{vec, vec::Vec};

use super::{
    monkey::Monkey,
    robot::{Robot, SPEC_BOARD},
};
use crate::{
    app::{Battery, Button, Notice},
    embedded_graphics::{pixelcolor::Rgb565, prelude::*, primitives::Rectangle},
    view::{Layout, Renderer, SCREEN, every_layout},
};

/// Panics at a pixel that is off the screen, or is sent twice in one drawing.
struct Panel {
    size: Size,
    pixels: Vec<Rgb565>,
    sent: Vec<bool>,
    is_broken: bool,
}

impl Panel {
    fn new(size: Size) -> Self {
        let len = (size.width * size.height) as usize;
        Self {
            size,
            pixels: vec![Rgb565::MAGENTA; len],
            sent: vec![false; len],
            is_broken: false,
        }
    }

    /// Returns how many pixels it took.
    fn show(&mut self, robot: &Robot, renderer: &mut Renderer) -> usize {
        self.sent.fill(false);
        let drew = renderer.draw_with(&robot.layout, &robot.app, self).unwrap();
        let sent = self.sent.iter().filter(|&&sent| sent).count();
        assert_eq!(drew, sent > 0);
        sent
    }

    fn afresh(robot: &Robot) -> Self {
        let mut panel = Self::new(robot.layout.size());
        assert_eq!(panel.show(robot, &mut Renderer::new()), panel.pixels.len());
        panel
    }
}

impl OriginDimensions for Panel {
    fn size(&self) -> Size {
        self.size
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
            assert!(self.bounding_box().contains(point));
            let at = (point.y * self.size.width as i32 + point.x) as usize;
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
    let between = Layout::fitting(Size::new(251, 163)).unwrap();
    for (layout, seed) in every_layout().into_iter().chain([between]).zip(5..) {
        follow_a_monkey(layout, seed);
    }
}

fn follow_a_monkey(layout: Layout, seed: u64) {
    let (mut robot, mut monkey) = (Robot::newcomer(), Monkey::new(seed));
    robot.layout = layout;
    let (mut panel, mut renderer) = (Panel::new(layout.size()), Renderer::new());
    for step in 0..if layout.size() == SCREEN { 4000 } else { 1000 } {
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
    let (mut panel, mut renderer) = (Panel::new(SCREEN), Renderer::new());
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
    assert_eq!(
        Layout::DEFAULT.battery_area(),
        Rectangle::new(Point::new(228, 2), Size::new(10, 18))
    );
    every_layout().into_iter().for_each(show_batteries);
}

fn show_batteries(layout: Layout) {
    let mut robot = Robot::on_board(SPEC_BOARD);
    robot.layout = layout;
    let width = layout.size().width as i32;
    let mut pictures = vec![Panel::afresh(&robot).pixels];
    for battery in [
        Battery::new(10, false),
        Battery::new(60, false),
        Battery::new(60, true),
        Battery::new(255, false),
    ] {
        robot.app.set_battery(Some(battery));
        let picture = Panel::afresh(&robot).pixels;
        let is_in_corner = |at: usize| {
            layout
                .battery_area()
                .contains(Point::new(at as i32 % width, at as i32 / width))
        };
        assert!((0..picture.len()).all(|at| is_in_corner(at) || picture[at] == pictures[0][at]));
        assert!(!pictures.contains(&picture));
        pictures.push(picture);
    }
}

#[test]
fn after_a_display_error_everything_is_sent_again() {
    let mut robot = Robot::new();
    let (mut panel, mut renderer) = (Panel::new(SCREEN), Renderer::new());
    panel.show(&robot, &mut renderer);
    panel.is_broken = true;
    assert_eq!(
        renderer.draw(&robot.tap(Button::Down).app, &mut panel),
        Err(())
    );
    panel.is_broken = false;
    assert_eq!(panel.show(&robot, &mut renderer), 240 * 240);
}

#[test]
fn the_smallest_layout_is_black_and_white() {
    let mut robot = Robot::on_board(SPEC_BOARD).at_size(128, 64);
    let pixels = Panel::afresh(robot.trace("chair")).pixels;
    assert!(
        pixels
            .iter()
            .all(|pixel| [Rgb565::BLACK, Rgb565::WHITE].contains(pixel))
    );
}

#[test]
fn a_size_in_between_gets_the_best_layout_in_its_middle() {
    let exact = Panel::afresh(&Robot::new().at_size(160, 128)).pixels;
    let roomy = Panel::afresh(&Robot::new().at_size(176, 220)).pixels;
    let middle = roomy
        .chunks(176)
        .skip(46)
        .take(128)
        .flat_map(|row| &row[8..168]);
    assert!(middle.eq(&exact));
}

#[test]
fn plain_draw_fits_a_small_display_and_says_when_it_cannot() {
    let (robot, mut renderer) = (Robot::new(), Renderer::new());
    for (size, wanted) in [((128, 64), "> Boggle"), ((96, 48), "Display too small")] {
        renderer.invalidate();
        let mut panel = Panel::new(size.into());
        assert_eq!(renderer.draw(&robot.app, &mut panel), Ok(true));
        assert!(std::format!("{}", renderer.text()).contains(wanted));
        assert!(panel.sent.iter().all(|&sent| sent));
    }
    let error = Layout::fitting(Size::new(96, 48)).unwrap_err();
    assert_eq!(
        std::format!("{error}"),
        "a display of 96x48 is too small: the game needs 128x64"
    );
}

#[test]
fn a_notice_leaves_all_but_the_legend_in_view() {
    let mut robot = Robot::new();
    let before = Panel::afresh(&robot).pixels;
    robot.app.notify(Notice::SaveDamaged);
    let after = Panel::afresh(robot.reads("Part of the save was damaged.")).pixels;
    assert!(before[..240 * 220] == after[..240 * 220]);
}

#[test]
fn a_screen_reads_row_by_row_at_every_size() {
    for layout in every_layout() {
        let mut robot = Robot::on_board(SPEC_BOARD);
        robot.layout = layout;
        let reading = robot.reading();
        assert!(
            reading.contains("\nF E W O\nS T A L\nJ H I V\nA C R M\n"),
            "{reading}"
        );
        assert!(reading.ends_with("\nA Start Y Hint X Menu\n"), "{reading}");
        robot.taps("x down").reads("Resume").reads("> End round");
    }
}
