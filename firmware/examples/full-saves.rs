//! Writes to standard output the save area that is slowest to load, for the emulator to boot
//! from: 256 players with all the profiles and bests in packs that there is room for, every word of
//! the richest board, a long puzzle, and a log that has wrapped.

use std::io::{self, Write};

use pocketwords_core::{
    across::{Line, Rotation},
    boggle::{Clock, Seats, Solver},
    deal::Origin,
    dictionary::{Dictionary, ListSize},
    save::SaveData,
};
use pocketwords_firmware::store::{AREA_BYTES, FlashStore};

#[allow(dead_code)]
#[path = "../tests/store/flash.rs"]
mod flash;

const PROFILES: u32 = 10;

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let flash = flash::Flash::erased(AREA_BYTES as usize / flash::SECTOR);
    let mut store = FlashStore::new(flash.clone(), flash.area());
    let mut data = Box::new(SaveData::new());
    store.load(&mut data)?;
    let mut save =
        |data: &mut SaveData| while store.save_next(data).expect("the flash is sound") {};

    let mut settings = data.settings();
    settings.boggle_taught = true;
    data.set_settings(settings);

    for number in 0..256 {
        let name = format!("Player with a long name {number}").parse()?;
        let player = data.scoreboard_mut().add(name)?;
        data.scoreboard_mut()
            .record_score(player, number * 37 % 256);
        data.scoreboard_mut()
            .record_score_with_pack(player, number, 1);
        if number < PROFILES {
            data.choose_player(Some(player))?;
        }
        save(&mut data);
    }
    // The guest has one too.
    let chosen = data.chosen_player();
    data.choose_player(None)?;
    data.choose_player(chosen)?;

    data.start_entered_puzzle("eush tnew bliv okko".parse()?, ListSize::Small);
    for line in Line::ALL.into_iter().cycle().step_by(3).take(1100) {
        let puzzle = data.puzzle_mut().expect("it was just started");
        puzzle.rotate(Rotation::new(line, 1).expect("1 is a distance"));
        save(&mut data);
    }

    let (dictionary, board) = (Dictionary::builtin(), "rsclsdeiaegntrpiaesolmidc".parse()?);
    data.start_round(board, Origin::Entered, Clock::Untimed, Seats::default());
    for found in Solver::new(dictionary, &board) {
        let round = data.round_mut().expect("it was just started");
        // Words of three letters are refused on this size.
        if round.submit(&dictionary, found.word()).is_ok() {
            save(&mut data);
        }
    }

    io::stdout().write_all(&flash.chip().memory)?;
    Ok(())
}
