//! What saving costs the flash and the player, counted in erases, writes and bytes read.

use pocketwords_core::app::Button::{A, Left};
use pocketwords_core::boggle::Clock;
use pocketwords_core::save::SaveData;
use pocketwords_firmware::store::AREA_BYTES;

use crate::Device;
use crate::flash::{Flash, SECTOR};
use crate::history::{RICH_4X4, Step, deal, fullest, long_name, playable_words, rotations};
use crate::player::{LEVEL_1, Player};

const RATED_CYCLES: f64 = 100_000.0;

/// The real area with the most in it, since every lap has to move all of that.
fn fullest_device() -> (Flash, Device) {
    let flash = Flash::erased(AREA_BYTES as usize / SECTOR);
    let mut device = Device::boot(&flash);
    for step in fullest() {
        step.apply(&mut device.data);
    }
    device.save().unwrap();
    device.tidy().unwrap();
    (flash, device)
}

/// Three minutes of Boggle against the clock, at a word every three seconds.
fn brisk_round() -> Vec<Step> {
    let board = RICH_4X4.parse().unwrap();
    let mut steps = vec![Step::StartRound(board, Clock::ThreeMinutes, 1)];
    for &word in &playable_words(board)[..60] {
        steps.extend([Step::Submit(word), Step::Wait(3_000)]);
    }
    steps.extend([Step::CountSeat(Some(long_name(7))), Step::DiscardRound]);
    steps
}

/// Three minutes of AcrossWords, at a move every second.
fn brisk_puzzle() -> Vec<Step> {
    let mut steps = vec![Step::StartPuzzle(deal(1))];
    steps.extend(rotations(180));
    steps.push(Step::CountPuzzle(long_name(7)));
    steps
}

/// Plays a game, which must need no erase, and then has a quiet moment.
fn play(flash: &Flash, device: &mut Device, game: &[Step]) {
    let erases = flash.total_erases();
    for step in game {
        step.apply(&mut device.data);
        device.save().unwrap();
    }
    assert_eq!(flash.total_erases(), erases, "an erase fell in mid-game");
    device.tidy().unwrap();
}

/// Three minutes of the journey's first level over and over, each win of which rewrites a profile.
fn play_levels(flash: &Flash, device: &mut Device) {
    let erases = flash.total_erases();
    device.data.discard_round();
    let mut save = |data: &mut SaveData| while device.store.save_next(data).unwrap() {};
    let mut player = Player::new(&mut device.data, &mut save);
    player.choose("Journey");
    for _ in 0..180 / 15 {
        player.tap(&[Left, A]).types(LEVEL_1).wait(1000).tap(&[A]);
    }
    assert!(player.screen().contains("★ 3"), "{}", player.screen());
    assert_eq!(flash.total_erases(), erases, "an erase fell in mid-game");
    device.tidy().unwrap();
}

fn assert_lasts_twenty_years(title: &str, play_three_minutes: impl Fn(&Flash, &mut Device)) {
    const DAYS: u32 = 7;
    let (flash, _) = fullest_device();
    for _ in 0..DAYS {
        let mut device = Device::boot(&flash);
        for _ in 0..120 / 3 {
            play_three_minutes(&flash, &mut device);
        }
        assert_eq!(Device::boot(&flash).state(), device.state());
    }
    let most_worn = *flash.chip().erases.iter().max().unwrap();
    let years = RATED_CYCLES / (f64::from(most_worn) / f64::from(DAYS)) / 365.25;
    println!(
        "{title}: {most_worn} erases of the most worn sector in {DAYS} days: {years:.0} years"
    );
    assert!(most_worn > 0 && years > 20.0);
}

#[test]
fn two_hours_a_day_leave_the_flash_more_than_twenty_years() {
    for (title, game) in [("Boggle", brisk_round()), ("AcrossWords", brisk_puzzle())] {
        assert_lasts_twenty_years(title, |flash, device| play(flash, device, &game));
    }
    assert_lasts_twenty_years("Journey", play_levels);
}

#[test]
fn each_call_does_at_most_one_erase_or_one_records_work() {
    let (flash, mut device) = fullest_device();
    for step in brisk_puzzle().iter().cycle().take(4000) {
        step.apply(&mut device.data);
        while device.data.has_changes() {
            flash.chip().bytes_read = 0;
            let operations = flash.chip().operations;
            let erases = flash.total_erases();
            assert_eq!(device.store.save_next(&mut device.data), Ok(true));
            let erased = (flash.total_erases() - erases) as usize;
            assert!(erased <= 1);
            assert_eq!(flash.chip().operations - operations, 1 + erased);
            assert!(flash.chip().bytes_read <= SECTOR + 16);
        }
    }
    assert!(flash.chip().erases.iter().all(|&erases| erases > 0));
}

#[test]
fn power_on_reads_the_fullest_area_less_than_twice_over() {
    let (flash, mut device) = fullest_device();
    for _ in 0..20_000 {
        Step::ToggleSound.apply(&mut device.data);
        device.save().unwrap();
    }
    flash.chip().bytes_read = 0;
    let restarted = Device::boot(&flash);
    assert!(flash.chip().bytes_read < 2 * AREA_BYTES as usize);
    assert_eq!(restarted.state(), device.state());
    assert_eq!(restarted.data.scoreboard().len(), 256);
}
