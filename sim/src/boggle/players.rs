//! The scoreboard, which the window and any other `boggle` may be changing too.

use std::path::Path;

use pocketwords_core::play::Lexicon;
use pocketwords_core::players::{Name, PlayerId, Progress};
use pocketwords_core::save::SaveData;
use unicode_width::UnicodeWidthStr;

use super::names;
use super::tally::Tally;
use crate::console::{Console, Ink};
use crate::program::{Result, Stop, counted, quoted, warn};
use crate::save_file::SaveFile;

/// Takes a finished round when the input ends before a name.
const GUEST: &str = "Guest";

pub struct Players {
    file: SaveFile,
    data: Box<SaveData>,
    /// Each language has its own scores.
    words: Lexicon<'static>,
    /// The players as last listed. A rank means what the player saw, whatever has changed since.
    listed: Vec<(PlayerId, Name)>,
}

impl Players {
    pub fn open(path: Option<&Path>, words: Lexicon<'static>) -> Result<Self> {
        let (mut file, mut data) = (SaveFile::choose(path)?, Box::new(SaveData::new()));
        file.load(&mut data);
        Ok(Self {
            file,
            data,
            words,
            listed: Vec::new(),
        })
    }

    /// Tries once more to save anything that could not be saved before.
    pub fn close(mut self) -> Result {
        self.change(|_, _| ());
        self.file.require_saved()
    }

    /// Changes the save as it is on disk now. No prompt may wait in here: the file is locked.
    fn change<T>(&mut self, change: impl FnOnce(&mut SaveData, &Lexicon<'_>) -> T) -> T {
        let outcome = self.file.update(&mut self.data, |data| {
            self.words.pack.iter().for_each(|pack| data.adopt(pack));
            change(data, &self.words)
        });
        for (_, text) in self.file.take_warnings() {
            warn(text);
        }
        outcome
    }

    pub fn show(&mut self, console: &Console) -> Result {
        self.change(|_, _| ());
        let (data, language) = (&self.data, self.words.language());
        let ranking = data.ranking(language, |own| (own.best(), own.total()));
        let named = |id| Some((id, data.player(id)?.name?));
        self.listed = ranking.into_iter().filter_map(named).collect();
        let with_progress = |&(id, name)| (name, data.progress(id, language));
        let players = Vec::from_iter(self.listed.iter().map(with_progress));
        let heading = match self.words.pack {
            Some(pack) => format!("{} Scoreboard", pack.name()),
            None => "Scoreboard".into(),
        };
        console.say(format_args!("\n{}", console.paint(Ink::Bold, heading)))?;
        if players.is_empty() {
            return console.say("Nobody has played yet.\n");
        }
        console.say(table(&players))?;
        console.say("To change a player, type rename or remove.")
    }

    /// Keeps asking until the score has a player to go to.
    pub fn record(&mut self, console: &mut Console, tally: &Tally) -> Result {
        let points = counted(tally.score(), "point");
        loop {
            let given = ask_name(console, "Your name:", false)?;
            let name = given.unwrap_or_else(|| GUEST.parse().expect("it is a name"));
            loop {
                let recorded = self.change(|data, words| {
                    let id = data.add_player(Some(name)).ok()?;
                    data.record(tally.game.outcome().given_to(id, tally.score()));
                    for word in tally.words() {
                        data.note_word(id, words, word, tally.game.spec());
                    }
                    data.player(id)?.name
                });
                if let Some(name) = recorded {
                    let unsaved = if self.file.is_saved() {
                        ""
                    } else {
                        ", but not saved"
                    };
                    return console.say(format_args!("Recorded {points} for {name}{unsaved}."));
                }
                if given.is_none() {
                    return Err(Stop::trouble(format_args!(
                        "the scoreboard is full: a score of {points} was not recorded"
                    )));
                }
                self.show(console)?;
                console.object(
                    "The scoreboard is full. Remove a player, or go back and give a listed name.",
                )?;
                if !self.remove(console)? {
                    break;
                }
            }
        }
    }

    pub fn rename(&mut self, console: &mut Console) -> Result {
        let Some((id, old)) = self.ask_player(console, "rename")? else {
            return Ok(());
        };
        let prompt = format!("New name for {old} (Enter to go back):");
        while let Some(new) = ask_name(console, &prompt, true)? {
            let renamed = self.change(|data, _| data.rename(id, new));
            match renamed {
                Ok(()) => break,
                Err(error) => console.object(format_args!("Sorry, {error}."))?,
            }
        }
        Ok(())
    }

    /// Whether a player was chosen, and is now gone.
    pub fn remove(&mut self, console: &mut Console) -> Result<bool> {
        let Some((id, name)) = self.ask_player(console, "remove")? else {
            return Ok(false);
        };
        let answer = console.ask(format_args!(
            "Remove {name} and all their scores for good? (y/N):"
        ))?;
        let is_sure = answer.is_some_and(|answer| matches!(&*answer.to_lowercase(), "y" | "yes"));
        if is_sure {
            self.change(|data, _| data.remove_player(id));
        }
        Ok(is_sure)
    }

    /// A rank serves for a name that this keyboard cannot type.
    fn ask_player(&self, console: &mut Console, verb: &str) -> Result<Option<(PlayerId, Name)>> {
        let prompt = format!("Name or rank of the player to {verb} (Enter to go back):");
        while let Some(answer) = console.ask(&prompt)?.filter(|answer| !answer.is_empty()) {
            let by_name = names::parse(&answer).ok().and_then(|name| {
                let id = self.data.find(Some(&name))?;
                self.listed.iter().find(|(listed, _)| *listed == id)
            });
            let place = answer.parse::<usize>().unwrap_or(0).wrapping_sub(1);
            match by_name.or(self.listed.get(place)) {
                Some(&player) => return Ok(Some(player)),
                None => console.object(format_args!("There is no player {}.", quoted(&answer)))?,
            }
        }
        Ok(None)
    }
}

/// `None` at the end of input, or for an empty line if the player `may_go_back`.
fn ask_name(console: &mut Console, prompt: &str, may_go_back: bool) -> Result<Option<Name>> {
    while let Some(answer) = console.ask(prompt)? {
        match names::parse(&answer) {
            Ok(name) => return Ok(Some(name)),
            Err(_) if may_go_back && answer.is_empty() => break,
            Err(error) => console.object(format_args!("Sorry, {error}."))?,
        }
    }
    Ok(None)
}

fn table(players: &[(Name, Progress)]) -> String {
    const HEADING: &str = "Player";
    let widths = players.iter().map(|(name, _)| name.as_str().width());
    let width = widths.fold(HEADING.len(), usize::max);
    let mut table = format!("  #  {HEADING:width$}   Best  Games    Total\n");
    for (rank, (name, player)) in (1..).zip(players) {
        let name = name.as_str();
        // `format!` pads by characters, and some take two columns or none.
        let padding = " ".repeat(width - name.width());
        let (best, games, total) = (player.best(), player.games(), player.total());
        table += &format!("{rank:3}  {name}{padding} {best:6} {games:6} {total:8}\n");
    }
    table
}
