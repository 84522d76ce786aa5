//! What saving costs the flash and the player, counted in erases, writes and bytes read.

use std::sync::LazyLock;

use pocketwords_core::play::Kind;
use pocketwords_core::save::CHIP_CAPACITY;
use pocketwords_firmware::store::AREA_BYTES;

use crate::Device;
use crate::flash::{Flash, SECTOR};
use crate::history::{RICH_4X4, Step, fullest, game, long_name, wander};

const RATED_CYCLES: f64 = 100_000.0;

/// The real area with the most in it, since every lap has to move all of that.
fn fullest_device() -> (Flash, Device) {
    static MEMORY: LazyLock<Vec<u8>> = LazyLock::new(|| {
        let flash = Flash::erased(AREA_BYTES as usize / SECTOR);
        let mut device = Device::boot(&flash);
        fullest()
            .iter()
            .for_each(|step| step.apply(&mut device.data));
        assert!(device.data.used() < CHIP_CAPACITY, "{}", device.data.used());
        device.save().unwrap();
        device.tidy().unwrap();
        flash.chip().memory.clone()
    });
    let flash = Flash::holding(MEMORY.clone());
    let device = Device::boot(&flash);
    (flash, device)
}

/// Three minutes of Boggle at a word every three seconds. The clock is saved every five, for which
/// a word stands in, since that rewrites the same record.
fn brisk_round() -> Vec<Step> {
    let mut steps = game(long_name(7), &format!("{RICH_4X4}&minutes=3"));
    steps.splice(1 + 180 / 3 + 180 / 5.., [Step::EndTurn(Kind::Round)]);
    steps
}

/// Three minutes of AcrossWords, at a move every second.
fn brisk_puzzle() -> Vec<Step> {
    [wander(long_name(7), 180), vec![Step::EndTurn(Kind::Puzzle)]].concat()
}

/// Three minutes of the journey's first level over and over, each star of which rewrites a player's progress.
fn brisk_levels() -> Vec<Step> {
    let mut level = game(long_name(7), "game=journey&level=1");
    level.splice(
        1..,
        ["cat", "bus", "sub"].map(|word| Step::Submit(word.parse().unwrap())),
    );
    vec![level; 180 / 15].concat()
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

fn assert_lasts_twenty_years(title: &str, game: &[Step]) {
    const DAYS: u32 = 7;
    let (flash, _) = fullest_device();
    for _ in 0..DAYS {
        let mut device = Device::boot(&flash);
        for _ in 0..120 / 3 {
            play(&flash, &mut device, game);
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
    for (title, game) in [
        ("Boggle", brisk_round()),
        ("Journey", brisk_levels()),
        ("AcrossWords", brisk_puzzle()),
    ] {
        assert_lasts_twenty_years(title, &game);
    }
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
    assert_eq!(restarted.data.players().count(), 256 + 1);
}
