//! Power cuts in the journey, the day's deals, profiles, packs and options.
//!
//! Here one press may write several records. So what a cut leaves need not be the state before or
//! after that press, but it must come to the same as one of them once its games are played out.

use std::collections::{BTreeSet, HashSet};

use pocketwords_core::app::Button::{A, B, Down, Right, X, Y};
use pocketwords_core::boggle::Round;
use pocketwords_core::save::SaveData;

use crate::Device;
use crate::flash::{Flash, Operation, SECTOR, seeded};
use crate::history::{self, Step};
use crate::player::{LEVEL_1, Player};
use crate::power_cuts::tears;

const SECTORS: usize = 6;

/// Each starts from the title screen, as after a power-on.
const SITTINGS: [fn(&mut Player<'_>); 12] = [
    |guest| _ = guest.choose("Journey").tap(&[A]).types(LEVEL_1).wait(1000),
    |player| _ = player.tap(&[Y]).types("Ada").tap(&[A]),
    |ada| _ = ada.choose("Journey").tap(&[A]).finish_game().tap(&[A]),
    |ada| _ = ada.choose("Settings").choose("Diagonal").tap(&[B]),
    |ada| _ = ada.choose("Today").tap(&[A, A]).finish_game().tap(&[A]),
    |ada| {
        _ = ada
            .choose("Today")
            .tap(&[A, Down, A])
            .finish_game()
            .tap(&[A])
    },
    |player| _ = player.tap(&[Y]).types("Bo").tap(&[A]),
    |bo| {
        _ = bo
            .choose("AcrossWords")
            .tap(&[A, X])
            .choose("Hint")
            .wait(1000)
    },
    |bo| _ = bo.choose("Settings").choose("Words"),
    |bo| {
        bo.choose("Boggle").tap(&[Y]).choose("Enter a board");
        bo.types("niño añoz casa mesa")
            .tap(&[A])
            .types("niño casa ");
        bo.finish_game().tap(&[A]);
    },
    |bo| _ = bo.choose("Settings").choose("Words"),
    |bo| {
        _ = bo
            .choose("Boggle")
            .tap(&[Y, Y, Down, Right])
            .choose("New round")
    },
];

/// Flash on which both games' lessons have been seen, and whose log has begun to wrap.
fn taught() -> Flash {
    let flash = Flash::erased(SECTORS);
    let mut device = Device::boot(&flash);
    Step::SkipLessons.apply(&mut device.data);
    while flash.total_erases() == 0 {
        Step::ToggleSound.apply(&mut device.data);
        device.save().unwrap();
    }
    flash
}

/// What each press that saves anything does to the flash.
fn presses(flash: &Flash) -> Vec<Vec<Operation>> {
    let Device {
        mut store,
        mut data,
    } = Device::boot(flash);
    let mut presses = Vec::new();
    let mut save = |data: &mut SaveData| {
        flash.chip().journal = Some(Vec::new());
        while store.save_next(data).unwrap() {}
        presses.extend(
            flash
                .chip()
                .journal
                .take()
                .filter(|journal| !journal.is_empty()),
        );
    };
    for sitting in SITTINGS {
        sitting(&mut Player::new(&mut data, &mut save));
    }
    presses
}

/// Everything that is kept for good, once the games in hand are finished and everyone has been
/// chosen once more.
fn played_out(mut data: Box<SaveData>) -> String {
    for _ in 0..2 {
        if data.last_game().is_none() {
            break;
        }
        // A level's star is stored just before the word that earned it, which is then entered again.
        let is_level = |round: &Round| !round.is_over() && round.board().trace("bus").is_some();
        let words = if data.round().is_some_and(is_level) {
            LEVEL_1
        } else {
            ""
        };
        Player::new(&mut data, &mut |_| {})
            .choose("Continue")
            .types(words)
            .finish_game()
            .tap(&[A]);
    }
    assert_eq!(data.last_game(), None);
    data.discard_round();
    for name in ["Ada", "Bo"] {
        Step::Choose(history::name(name)).apply(&mut data);
    }
    data.choose_player(None).unwrap();

    // It does not matter which slot a profile has, or how often a player was chosen.
    let state = format!("{data:?}").replace("], round: None", ", Profile");
    let fields = Vec::from_iter(
        state
            .split(", ")
            .filter(|field| !field.starts_with("chosen: ")),
    );
    let state = fields.join(", ").replace("[Profile", ", Profile");
    format!("{:?}", BTreeSet::from_iter(state.split(", Profile")))
}

/// What a cut in one press may come to, given the flash before and after it.
fn outcomes(before: &[u8], after: &[u8]) -> Vec<String> {
    let load = |memory: &[u8]| Device::boot(&Flash::holding(memory.to_vec())).data;
    let mut states = vec![load(before), load(after)];
    // A day's deal is marked as tried just before it is stored, so it may be as if it was given up.
    if states[0].last_game().is_none() {
        let mut given_up = load(after);
        given_up.discard_round();
        given_up.discard_puzzle();
        states.push(given_up);
    }
    states.into_iter().map(played_out).collect()
}

fn cut_the_power(stride: usize) {
    let flash = taught();
    let mut memory = flash.chip().memory.clone();
    let rng = &mut seeded(1);
    let (mut bytes, mut cuts) = (0, 0);
    for (press, operations) in presses(&flash).iter().enumerate() {
        let mut after = memory.clone();
        operations
            .iter()
            .for_each(|operation| operation.complete(&mut after));
        let outcomes = outcomes(&memory, &after);
        let mut seen = HashSet::new();
        for operation in operations {
            for (byte, tear) in tears(operation, &mut bytes, stride) {
                let flash = Flash::holding(memory.clone());
                operation.tear(&mut flash.chip().memory, byte, tear, rng);
                let context =
                    || format!("{tear:?} at byte {byte} in press {press}, of {operation:?}");
                let mut device = Device::boot(&flash);
                if seen.insert(device.state()) {
                    let outcome = played_out(device.data.clone());
                    let (before, after) = (&outcomes[0], &outcomes[1]);
                    assert!(
                        outcomes.contains(&outcome),
                        "{}\nbefore: {before}\nafter: {after}\ncut: {outcome}",
                        context()
                    );
                }
                Step::ToggleSound.apply(&mut device.data);
                device.save().unwrap();
                assert_eq!(
                    Device::boot(&flash).state(),
                    device.state(),
                    "{}",
                    context()
                );
                cuts += 1;
            }
            operation.complete(&mut memory);
        }
    }
    println!(
        "{cuts} cuts in {bytes} bytes of {} sittings",
        SITTINGS.len()
    );
}

#[test]
fn the_sittings_write_every_record_that_release_1_lacks() {
    let flash = taught();
    let operations = presses(&flash).into_iter().flatten();
    let keys = BTreeSet::from_iter(operations.filter_map(|operation| match operation {
        Operation::Write(at, item) if at % SECTOR > 0 => {
            Some(u16::from_le_bytes([item[0], item[1]]))
        }
        _ => None,
    }));
    assert!(
        keys.is_superset(&[4, 5, 6, 7, 0x300, 0x301].into()),
        "{keys:?}"
    );
    assert!(flash.total_erases() > 1, "the log goes on wrapping");
}

#[test]
fn a_cut_at_a_sample_of_bytes_loses_nothing() {
    cut_the_power(101);
}

#[test]
#[ignore = "takes a minute"]
fn a_cut_at_every_byte_loses_nothing() {
    cut_the_power(1);
}
