use embedded_graphics::{pixelcolor::Rgb888, prelude::*};
use pocketwords_core::app::Button::{self, *};

use crate::{
    device::{Device, Event},
    flash::{Flash, SECTOR},
};

const SECTORS: usize = 16;
const TO_SETTINGS: [Button; 5] = [Up, A, Up, Up, A];
const TO_PUZZLE: [Button; 5] = [Down, Left, A, Up, A];
/// Sets a clock of five minutes on the way.
const TO_TIMED_ROUND: [Button; 8] = [Down, Left, A, Y, Down, Right, Up, A];

fn fresh() -> Device {
    Device::on(&Flash::erased(SECTORS))
}

fn after(buttons: &[Button]) -> Device {
    let mut device = fresh();
    device.tap(buttons);
    device.take_events();
    device
}

fn moves(device: &Device) -> u32 {
    device.app().save_data().game().unwrap().puzzle().moves()
}

#[test]
fn the_backlight_comes_on_after_the_first_whole_frame() {
    assert_eq!(
        fresh().world.borrow().events,
        [(Event::Wake, 0), (Event::Backlight(700), 240 * 240)]
    );
}

#[test]
fn only_what_changed_is_drawn() {
    let mut device = fresh();
    let drawn = |device: &Device| device.world.borrow().pixels_drawn - 240 * 240;
    device.run(5000);
    assert_eq!(drawn(&device), 0);
    device.tap(&[Down]);
    assert!(
        (1..240 * 240 / 3).contains(&drawn(&device)),
        "{}",
        drawn(&device)
    );
}

#[test]
fn taps_shorter_than_a_frame_all_count_in_their_order() {
    let buttons = [Down, Right, Down, Left, B, A, Up];
    let mut hurried = after(&TO_SETTINGS);
    hurried.tap_every(32, 30, &buttons);
    assert!(hurried.picture() == after(&[&TO_SETTINGS[..], &buttons].concat()).picture());
    assert!(hurried.app().save_data().settings().high_contrast);
}

#[test]
fn a_dimmed_screen_brightens_and_takes_the_press() {
    let mut device = after(&[Down]);
    device.run(58_000);
    assert_eq!(device.take_events(), []);
    device.run(2_500);
    device.tap(&[Down]);
    assert_eq!(device.take_events(), [175, 700].map(Event::Backlight));
    assert!(device.picture() == after(&[Down, Down]).picture());
}

#[test]
fn the_press_that_wakes_it_does_nothing_else_however_long_it_is_held() {
    let mut device = after(&[Down]);
    let before = device.picture();
    device.run(178_000);
    assert_eq!(device.take_events(), [Event::Backlight(175)]);
    device.run(2_500);
    assert_eq!(device.take_events(), [Event::Backlight(0), Event::Sleep]);

    device.tap_every(2000, 1900, &[Down]);
    assert_eq!(device.take_events(), [Event::Wake, Event::Backlight(700)]);
    assert!(device.picture() == before);
    device.tap(&[Down]);
    assert!(device.picture() == after(&[Down, Down]).picture());
}

#[test]
fn a_round_is_timed_by_the_sampler() {
    let mut device = after(&TO_TIMED_ROUND);
    let left = |device: &Device| {
        let game = device.app().save_data().game().unwrap();
        game.round().remaining_ms().unwrap()
    };
    let before = left(&device);
    device.run(10_000);
    assert!((9_000..11_000).contains(&(before - left(&device))));
}

#[test]
fn a_move_is_there_at_the_next_power_on() {
    let flash = Flash::erased(SECTORS);
    let mut device = Device::on(&flash);
    device.tap(&TO_PUZZLE);
    device.tap(&[A, Right]);
    let mut device = Device::on(&flash);
    device.tap(&[A, A]);
    assert_eq!(moves(&device), 1);
}

#[test]
fn erases_wait_for_a_pause_with_nothing_in_hand() {
    let flash = Flash::holding(vec![0x55; SECTORS * SECTOR]);
    let mut device = Device::on(&flash);
    device.tap(&[Down, Left, A, Up, A, A]);
    let needed_to_save = flash.total_erases();
    device.run(5000);
    assert_eq!(flash.total_erases(), needed_to_save, "a tile is held");
    device.tap(&[A]);
    device.run(2000);
    assert!(flash.total_erases() > needed_to_save);
}

#[test]
fn a_failing_flash_is_reported_rested_and_tried_again() {
    let flash = Flash::erased(SECTORS);
    let (mut device, mut sound) = (Device::on(&flash), fresh());
    flash.chip().is_protected = true;
    for device in [&mut device, &mut sound] {
        device.tap(&TO_SETTINGS);
        device.tap(&[A]);
    }
    assert!(device.picture() != sound.picture(), "a notice is up");
    device.run(20_000);
    assert!(flash.chip().operations < 30);

    flash.chip().is_protected = false;
    device.run(6000);
    assert!(Device::on(&flash).app().save_data().settings().muted);
}

#[test]
fn a_flash_that_cannot_be_read_is_reported() {
    let flash = Flash::erased(SECTORS);
    flash.chip().is_unreadable = true;
    assert!(Device::on(&flash).picture() != fresh().picture());
}

#[test]
fn a_cue_sounds_and_lights_and_then_stops() {
    let mut device = after(&TO_PUZZLE);
    device.tap(&[B]);
    device.run(500);
    let events = device.take_events();
    assert_eq!(
        events[..2],
        [Event::Tone(Some(784)), Event::Led(Rgb888::new(64, 0, 0))]
    );
    assert_eq!(
        events[events.len() - 2..],
        [Event::Tone(None), Event::Led(Rgb888::BLACK)]
    );
}

#[test]
fn deep_sleep_comes_only_once_the_paused_round_is_saved() {
    let flash = Flash::erased(SECTORS);
    let mut device = Device::on(&flash);
    device.tap(&TO_TIMED_ROUND);
    device.run(179_000);
    assert_eq!(device.world.borrow().deep_sleeps, 0);
    for _ in 0..100 {
        let Ok(()) = device.handheld.step();
        let world = device.world.borrow();
        let is_ready = world.backlight == 0 && !device.app().save_data().has_changes();
        assert!(world.deep_sleeps == 0 || is_ready);
    }
    assert!(device.world.borrow().deep_sleeps > 0);
}
