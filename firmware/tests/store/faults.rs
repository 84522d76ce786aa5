//! Flash that is foreign, failing, too small, or shared with a newer version.

use crc::{CRC_32_ISO_HDLC, Crc};
use pocketwords_core::play::Kind;
use pocketwords_core::rand_core::Rng;
use pocketwords_core::save::SaveData;
use pocketwords_firmware::store::{FlashStore, StoreError};

use crate::Device;
use crate::flash::{Flash, SECTOR, below, seeded};
use crate::history::{RICH_4X4, Step, deal, long_name, name, script};

const SECTORS: usize = 8;

fn play(device: &mut Device, steps: &[Step]) {
    for step in steps {
        step.apply(&mut device.data);
        device.save().unwrap();
    }
}

/// An item as `docs/internals/save-format.md` describes it.
fn item(key: u16, version: u8, payload: &[u8]) -> Vec<u8> {
    let body = [&key.to_le_bytes()[..], &[version], payload].concat();
    let sum = Crc::<u32>::new(&CRC_32_ISO_HDLC).checksum(&body);
    let len = payload.len() as u16 + 5;
    let frame = [key, len, !key, !len].map(u16::to_le_bytes);
    let mut item = [frame.as_flattened(), &body[2..], &sum.to_le_bytes()].concat();
    item.resize(item.len().next_multiple_of(8), 0xFF);
    item
}

/// A flash whose first sector holds these items.
fn flash_with(items: &[&[u8]]) -> Flash {
    let mut memory = [b"Pocketwd\0\0\0\0\xFF\xFF\xFF\xFF", &items.concat()[..]].concat();
    memory.resize(SECTORS * SECTOR, 0xFF);
    Flash::holding(memory)
}

#[test]
fn flash_laid_out_as_documented_loads() {
    let older = item(1, 2, &[0, 0, 2, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 1]);
    let later = item(1, 2, &[0, 0, 5, 1, 0, 0, 0, 0, 0, 0, 0, 0, 0, 1]);
    let settings = Device::boot(&flash_with(&[&older, &later])).data.settings();
    assert_eq!((settings.brightness.level(), settings.muted), (5, true));
}

#[test]
fn another_firmwares_leftovers_count_as_empty() {
    let mut noise = vec![0; SECTORS * SECTOR];
    seeded(1).fill_bytes(&mut noise);
    let mut patchy = noise.clone();
    patchy
        .chunks_mut(1500)
        .step_by(2)
        .for_each(|gap| gap.fill(0xFF));
    let text = b"Pocketwd littlefs print('hi')\n".repeat(2000)[..noise.len()].to_vec();
    for leftovers in [vec![0; noise.len()], noise, patchy, text] {
        let flash = Flash::holding(leftovers);
        let mut device = Device::boot(&flash);
        assert_eq!(device.state(), SaveData::new().to_file());
        play(&mut device, &script());
        assert_eq!(Device::boot(&flash).state(), device.state());
    }
}

#[test]
fn a_newer_versions_records_outlast_many_laps_untouched() {
    let settings = item(1, 3, b"settings from the future");
    let player = item(0x100, 3, b"a player from the future");
    let unknown = item(1000, 3, &[7; 1147]);
    let flash = flash_with(&[&settings, &player, &unknown]);
    let boot = || {
        let mut store = FlashStore::new(flash.clone(), flash.area());
        let mut data = Box::<SaveData>::default();
        let report = store.load(&mut data).unwrap();
        assert!(report.has_newer_records() && !report.is_damaged());
        Device { store, data }
    };
    let mut device = boot();
    play(&mut device, &script());
    assert!(flash.chip().erases[0] >= 2);
    assert_eq!(boot().state(), device.state());
    for kept in [settings, player, unknown] {
        assert!(
            flash
                .chip()
                .memory
                .windows(kept.len())
                .any(|bytes| bytes == kept)
        );
    }
}

#[test]
fn a_record_that_makes_no_sense_is_reported_once() {
    let flash = flash_with(&[&item(0x105, 2, b"nonsense")]);
    let mut store = FlashStore::new(flash.clone(), flash.area());
    let mut data = Box::<SaveData>::default();
    assert!(store.load(&mut data).unwrap().is_damaged());
    Device { store, data }.save().unwrap();
    assert_eq!(Device::boot(&flash).data.players().count(), 0);
}

#[test]
fn failed_writes_are_reported_and_play_goes_on() {
    let flash = Flash::erased(SECTORS);
    let mut device = Device::boot(&flash);
    let rng = &mut seeded(2);
    let mut failures = 0;
    for step in script() {
        step.apply(&mut device.data);
        flash.cut_after(below(rng, 4));
        if device.save().is_err() {
            assert!(device.data.has_changes());
            failures += 1;
        } else {
            assert_eq!(Device::boot(&flash).state(), device.state());
        }
    }
    assert!(failures > 100);
}

#[test]
fn saving_resumes_after_a_long_spell_of_write_protection() {
    let steps = script();
    for start in [20, 150, 300] {
        let flash = Flash::erased(SECTORS);
        let mut device = Device::boot(&flash);
        play(&mut device, &steps[..start]);
        let saved = device.state();

        flash.chip().is_protected = true;
        for step in &steps[start..] {
            step.apply(&mut device.data);
            for _ in 0..5 {
                assert_eq!(device.save(), Err(StoreError::NotWritten));
            }
        }
        assert_eq!(Device::boot(&flash).state(), saved);

        flash.chip().is_protected = false;
        device.save().unwrap();
        assert_eq!(Device::boot(&flash).state(), device.state());
    }
}

#[test]
fn nothing_is_written_over_saves_that_could_not_be_read() {
    let flash = Flash::erased(SECTORS);
    let mut device = Device::boot(&flash);
    play(&mut device, &[Step::Add(name("Ada"))]);
    let saved = device.state();

    flash.chip().is_unreadable = true;
    assert_eq!(device.store.load(&mut device.data), Err(StoreError::Flash));
    flash.chip().is_unreadable = false;
    Step::Add(name("Bo")).apply(&mut device.data);
    assert_eq!(device.save(), Err(StoreError::NotLoaded));
    assert!(!device.store.needs_tidying());
    assert_eq!(Device::boot(&flash).state(), saved);
}

#[test]
fn a_flipped_bit_costs_only_its_own_record() {
    let flash = Flash::erased(SECTORS);
    play(
        &mut Device::boot(&flash),
        &["Ada", "Bo", "Cy"].map(|n| Step::Add(name(n))),
    );
    let memory = flash.chip().memory.clone();
    let first_item = 16..memory.windows(3).position(|bytes| bytes == b"Ada").unwrap();
    for at in first_item {
        let flash = Flash::holding(memory.clone());
        flash.chip().memory[at] ^= 1 << (at % 8);
        let data = Device::boot(&flash).data;
        let names = data.players().map(|player| player.name.unwrap());
        assert_eq!(Vec::from_iter(names), ["Bo", "Cy"].map(name));
    }
}

#[test]
fn an_area_that_is_too_small_says_so_and_stops_erasing() {
    let flash = Flash::erased(6);
    let mut device = Device::boot(&flash);
    let dealt = deal(RICH_4X4);
    let saved = (0..256).take_while(|&number| {
        let steps = [
            Step::Add(long_name(number)),
            Step::Start(long_name(number), dealt.clone()),
            Step::EndTurn(Kind::Round),
        ];
        steps.iter().for_each(|step| step.apply(&mut device.data));
        device.save().is_ok()
    });
    let saved = saved.count();
    let erases = flash.total_erases();
    assert_eq!(device.save(), Err(StoreError::Full));
    assert!(!device.store.needs_tidying());
    assert_eq!(flash.total_erases(), erases);
    assert!(saved > 100);
    // The last player may have been written, and not the deletion that follows.
    assert!((saved..=saved + 1).contains(&Device::boot(&flash).data.players().count()));
}

#[test]
fn a_flipped_bit_in_a_sector_header_costs_nothing() {
    let flash = Flash::erased(SECTORS);
    let mut device = Device::boot(&flash);
    play(&mut device, &script());
    let memory = flash.chip().memory.clone();
    for at in (0..memory.len()).filter(|at| at % SECTOR < 16) {
        let flash = Flash::holding(memory.clone());
        flash.chip().memory[at] ^= 1 << (at % 8);
        let mut restarted = Device::boot(&flash);
        play(&mut restarted, &vec![Step::ToggleSound; 400]);
        restarted.tidy().unwrap();
        assert_eq!(Device::boot(&flash).state(), device.state(), "byte {at}");
    }
}

#[test]
fn a_last_write_that_reads_differently_each_time_is_made_firm_or_absent() {
    let mut times_found = 0;
    for seed in 0..100 {
        let flash = Flash::erased(SECTORS);
        let mut device = Device::boot(&flash);
        play(
            &mut device,
            &[Step::Add(name("Ada")), Step::Add(name("Bo"))],
        );
        device.tidy().unwrap();
        play(&mut device, &[Step::Rename(name("Ada"), name("Adele"))]);
        let at = flash
            .chip()
            .memory
            .windows(5)
            .position(|bytes| bytes == b"Adele");
        flash.chip().marginal = Some((at.unwrap(), seeded(seed)));

        let mut device = Device::boot(&flash);
        assert_eq!(device.data.players().count(), 2);
        if device.data.find(Some(&name("Adele"))).is_some() {
            Step::ToggleSound.apply(&mut device.data);
            if device.save().is_ok() {
                times_found += 1;
                assert!((0..8).all(|_| Device::boot(&flash).state() == device.state()));
            }
        }
    }
    assert!((20..80).contains(&times_found), "{times_found}");
}
