//! The scoreboard, which the window and any other `boggle` may be changing too.

use std::cmp::Reverse;
use std::path::Path;

use pocketwords_core::dictionary::Pack;
use pocketwords_core::save::SaveData;
use pocketwords_core::scoreboard::{Name, Player, Scoreboard, ScoreboardError};
use unicode_width::UnicodeWidthStr;

use super::names;
use crate::console::{Console, Ink};
use crate::program::{Result, Stop, counted, quoted, require_saved, warn};
use crate::save_file::SaveFile;

/// Takes a finished round when the input ends before a name.
const GUEST: &str = "Guest";

pub struct Players {
    file: SaveFile,
    data: Box<SaveData>,
    /// Each pack has its own bests.
    pack: Option<Pack<'static>>,
    /// The names as last listed. A rank means what the player saw, whatever has changed since.
    listed: Vec<Name>,
}

impl Players {
    pub fn open(path: Option<&Path>, pack: Option<Pack<'static>>) -> Result<Self> {
        let (mut file, mut data) = (SaveFile::choose(path)?, Box::new(SaveData::new()));
        file.load(&mut data);
        Ok(Self {
            file,
            data,
            pack,
            listed: Vec::new(),
        })
    }

    /// Tries once more to save anything that could not be saved before.
    pub fn close(mut self) -> Result {
        self.sync();
        require_saved(&self.file)
    }

    fn pack_id(&self) -> u32 {
        self.pack.map_or(0, |pack| pack.id())
    }

    fn sync(&mut self) {
        self.file.save(&mut self.data);
        self.file.take_warnings().into_iter().for_each(warn);
    }

    /// Changes the scoreboard as it is on disk now. No prompt may wait in here: the file is locked.
    fn change<T>(&mut self, change: impl FnOnce(&mut Scoreboard) -> T) -> T {
        let outcome = self
            .file
            .update(&mut self.data, |data| change(data.scoreboard_mut()));
        self.file.take_warnings().into_iter().for_each(warn);
        outcome
    }

    pub fn show(&mut self, console: &Console) -> Result {
        self.sync();
        let scoreboard = self.data.scoreboard();
        let mut players: Vec<Player> = (scoreboard.ranked())
            .filter_map(|(id, _)| scoreboard.get_with_pack(id, self.pack_id()))
            .collect();
        players.sort_by_key(|player| Reverse((player.best(), player.total())));
        self.listed = players.iter().map(|player| *player.name()).collect();
        let heading = match self.pack {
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
    pub fn record(&mut self, console: &mut Console, score: u32) -> Result {
        let (points, pack) = (counted(score, "point"), self.pack_id());
        loop {
            let given = ask_name(console, "Your name:", false)?;
            let name = given.unwrap_or_else(|| GUEST.parse().expect("it is a name"));
            loop {
                let recorded = self.change(|scoreboard| {
                    let id = scoreboard.add(name).ok()?;
                    scoreboard
                        .record_score_with_pack(id, score, pack)
                        .map(|player| *player.name())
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
        let Some(old) = self.ask_player(console, "rename")? else {
            return Ok(());
        };
        let prompt = format!("New name for {old} (Enter to go back):");
        while let Some(new) = ask_name(console, &prompt, true)? {
            let renamed = self.change(|scoreboard| {
                let id = scoreboard.find(&old).ok_or(ScoreboardError::NoSuchPlayer)?;
                scoreboard.rename(id, new)
            });
            match renamed {
                Ok(()) => break,
                Err(error) => console.object(format_args!("Sorry, {error}."))?,
            }
        }
        Ok(())
    }

    /// Whether a player was chosen, and is now gone.
    pub fn remove(&mut self, console: &mut Console) -> Result<bool> {
        let Some(name) = self.ask_player(console, "remove")? else {
            return Ok(false);
        };
        let answer = console.ask(format_args!(
            "Remove {name} and all their scores for good? (y/N):"
        ))?;
        let is_sure = answer.is_some_and(|answer| matches!(&*answer.to_lowercase(), "y" | "yes"));
        if is_sure {
            self.change(|scoreboard| scoreboard.find(&name).and_then(|id| scoreboard.remove(id)));
        }
        Ok(is_sure)
    }

    /// A rank serves for a name that this keyboard cannot type.
    fn ask_player(&self, console: &mut Console, verb: &str) -> Result<Option<Name>> {
        let prompt = format!("Name or rank of the player to {verb} (Enter to go back):");
        while let Some(answer) = console.ask(&prompt)?.filter(|answer| !answer.is_empty()) {
            let by_name = names::parse(&answer).ok().and_then(|name| {
                let scoreboard = self.data.scoreboard();
                Some(scoreboard.get(scoreboard.find(&name)?)?.name())
            });
            let by_rank = || {
                self.listed
                    .get(answer.parse::<usize>().ok()?.checked_sub(1)?)
            };
            match by_name.or_else(by_rank) {
                Some(&name) => return Ok(Some(name)),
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

fn table(players: &[Player]) -> String {
    const HEADING: &str = "Player";
    let widths = players.iter().map(|player| player.name().as_str().width());
    let width = widths.fold(HEADING.len(), usize::max);
    let mut table = format!("  #  {HEADING:width$}   Best  Games    Total\n");
    for (rank, player) in (1..).zip(players) {
        let name = player.name().as_str();
        // `format!` pads by characters, and some take two columns or none.
        let padding = " ".repeat(width - name.width());
        let (best, games, total) = (player.best(), player.games(), player.total());
        table += &format!("{rank:3}  {name}{padding} {best:6} {games:6} {total:8}\n");
    }
    table
}
