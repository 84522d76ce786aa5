//! A keyboard and a touch panel.

use embedded_graphics::prelude::Point;
use pocketwords_core::{app::Button::A, view::Pointer};

use crate::{device::Device, flash::Flash};

fn fresh() -> Device {
    Device::on(&Flash::erased(16))
}

/// Touches a card of the home screen.
fn touch(device: &mut Device) {
    device.handheld.point(Pointer::Down(Point::new(60, 120)));
    device.handheld.point(Pointer::Up);
    device.run(400);
}

#[test]
fn a_touch_works_the_screen_but_only_wakes_a_dark_one() {
    let mut device = fresh();
    let home = device.picture();
    device.run(181_000);
    assert_eq!(device.world.borrow().backlight, 0);
    touch(&mut device);
    assert!(device.world.borrow().backlight > 0);
    assert!(device.picture() == home);
    touch(&mut device);
    assert!(device.picture() != home);
}

#[test]
fn a_typed_letter_reaches_the_round() {
    let mut device = fresh();
    device.tap(&[A]);
    let game = device.app().save_data().game().unwrap();
    let board = game.round().board().to_string();
    let letter = board.chars().find(char::is_ascii_alphabetic).unwrap();
    let below_the_clock = |device: &Device| device.picture().split_off(240 * 24);
    let before = below_the_clock(&device);
    device.handheld.type_char(letter);
    device.run(1);
    assert!(below_the_clock(&device) != before);
}

#[test]
fn a_step_does_not_wait_while_input_does() {
    let mut device = fresh();
    device.world.borrow_mut().has_input = true;
    let before = device.sampler.now_ms();
    let Ok(()) = device.handheld.step();
    assert_eq!(device.sampler.now_ms(), before);
}
