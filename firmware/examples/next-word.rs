//! Reads a save area from standard input, and prints as JSON a word that would score in the game
//! that was played last, with its cells. The emulator plays boards that were dealt by chance with it.

use std::io::{self, Read};

use pocketwords_core::{
    boggle::{Path, Solver},
    play::{Game, Kind, Lexicon},
    save::SaveData,
};
use pocketwords_firmware::store::FlashStore;

#[allow(dead_code)]
#[path = "../tests/store/flash.rs"]
mod flash;

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let mut area = Vec::new();
    io::stdin().read_to_end(&mut area)?;
    let flash = flash::Flash::holding(area);
    let mut data = Box::new(SaveData::new());
    FlashStore::new(flash.clone(), flash.area()).load(&mut data)?;

    let last = data.in_hand().max_by_key(|held| held.played);
    let is_resumed = last.is_some_and(|held| data.resume(held.id));
    let next = data.game().filter(|_| is_resumed).and_then(next_word);
    let (word, path) = next.unwrap_or_default();
    let cells = path.cells().iter().map(|cell| [cell.row(), cell.column()]);
    println!(
        r#"{{"word": "{word}", "path": {:?}}}"#,
        Vec::from_iter(cells)
    );
    Ok(())
}

/// A hidden word if there is one, and otherwise the longest.
fn next_word(game: &Game) -> Option<(String, Path)> {
    let words = Lexicon::builtin();
    let is_tower = game.spec().kind() == Kind::Tower;
    let board = match is_tower {
        true => game.run().board(),
        false => game.round().board(),
    };
    if let Some(word) = game.hidden().find(|word| game.check(&words, word).is_ok()) {
        return Some((word.into(), board.trace(word)?));
    }
    let paths = Solver::new(words.dictionary, &board).filter_map(|found| {
        let path = board.trace(found.word())?;
        let scores = match is_tower {
            true => game.run().check(words.dictionary, &path).is_ok(),
            false => game.check(&words, found.word()).is_ok(),
        };
        scores.then(|| (found.word().to_string(), path))
    });
    paths.max_by_key(|(_, path)| path.cells().len())
}
