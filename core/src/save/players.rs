//! The players that a save holds, and their progress.

use core::cmp::Reverse;

use heapless::Vec;

use super::games::RESERVE;
use super::record::Record;
use super::schema::{Entry, is_codes};
use super::table::Row;
use super::{NoRoom, SaveData};
use crate::dictionary::Pack;
use crate::play::{Lexicon, Spec, Spelling};
use crate::players::{MAX_PLAYERS, Name, Player, PlayerError, PlayerId, Progress};
use crate::sets::Set;

/// The first field of a player, and of their progress, is their id.
fn owner_of(row: Row<'_>) -> PlayerId {
    row.reader().get().unwrap_or_default()
}

/// Whose game an entry holds, if it holds one.
pub(super) fn holder(row: Row<'_>) -> Option<PlayerId> {
    Some(row.read::<Entry>()?.held?.owner)
}

/// Names are slow to read, so this looks only at whether a player has one.
fn is_guest(row: Row<'_>) -> bool {
    matches!(row.reader().get(), Some((PlayerId(_), false)))
}

impl SaveData {
    /// Everyone, in no order. The guest is among them once they have played.
    pub fn players(&self) -> impl Iterator<Item = Player> + Clone {
        self.table.all().map(|(_, player)| player)
    }

    fn player_row(&self, id: PlayerId) -> Option<Row<'_>> {
        self.table
            .rows_of::<Player>()
            .find(|&row| owner_of(row) == id)
    }

    /// The player, unless they have been removed.
    pub fn player(&self, id: PlayerId) -> Option<Player> {
        self.player_row(id)?.read()
    }

    /// The player whose name [matches](Name::matches), or for `None` the guest. An old save may have
    /// several, and then the closest spelling decides.
    pub fn find(&self, name: Option<&Name>) -> Option<PlayerId> {
        let Some(name) = name else {
            let guests = self.table.rows_of::<Player>().filter(|&row| is_guest(row));
            return guests.map(owner_of).min();
        };
        let distance = |player: Player| {
            let own = player.name.filter(|own| own.matches(name))?;
            Some((own.distance(name), player.id))
        };
        self.players().filter_map(distance).min().map(|(_, id)| id)
    }

    /// Whether a player must be removed before another name can be added.
    pub fn is_full(&self) -> bool {
        let named = self.table.rows_of::<Player>().filter(|&row| !is_guest(row));
        named.count() >= MAX_PLAYERS || self.table.room() < 2 * RESERVE
    }

    /// Adds a player, or for `None` the guest, unless they are there already.
    ///
    /// # Errors
    /// [`PlayerError::Full`].
    pub fn add_player(&mut self, name: Option<Name>) -> Result<PlayerId, PlayerError> {
        match (self.find(name.as_ref()), self.table.free_key(Player::KEYS)) {
            (Some(known), _) => Ok(known),
            (_, Ok(key)) if name.is_none() || !self.is_full() => {
                let id = PlayerId(self.next_serial());
                self.put_player(key, id, name).map(|()| id)
            }
            _ => Err(PlayerError::Full),
        }
    }

    pub(super) fn put_player(
        &mut self,
        key: u16,
        id: PlayerId,
        name: Option<Name>,
    ) -> Result<(), PlayerError> {
        self.table
            .put(key, &Player { id, name })
            .or(Err(PlayerError::Full))
    }

    /// Changes a player's name, or gives the guest one.
    ///
    /// # Errors
    /// If another player has the name, this one has been removed, or there is no room.
    pub fn rename(&mut self, id: PlayerId, name: Name) -> Result<(), PlayerError> {
        let key = self.player_row(id).ok_or(PlayerError::NoSuchPlayer)?.key;
        match self.find(Some(&name)) {
            Some(holder) if holder != id => Err(PlayerError::NameTaken),
            _ if self.find(None) == Some(id) && self.is_full() => Err(PlayerError::Full),
            _ => self.put_player(key, id, Some(name)),
        }
    }

    /// Removes a player for good, with their progress and their games.
    pub fn remove_player(&mut self, id: PlayerId) {
        self.table
            .retain(&mut |row| !row.is::<Player>() || owner_of(row) != id);
        self.drop_orphans();
        self.put_head();
    }

    /// Drops what belongs to nobody, so that no later player can come by it.
    pub(super) fn drop_orphans(&mut self) {
        let mut ids: Vec<_, { MAX_PLAYERS + 1 }> =
            self.table.rows_of::<Player>().map(owner_of).collect();
        crate::sort::sort(&mut ids);
        let is_there = |id| ids.binary_search(&id).is_ok();
        self.table.retain(&mut |row| match row {
            _ if row.is::<Progress>() => is_there(owner_of(row)),
            _ if row.is::<Entry>() => holder(row).is_none_or(is_there),
            _ => true,
        });
        if self.game_key != 0 && !self.table.has(self.game_key) {
            self.close_game();
        }
        self.drop_loose_chunks();
    }

    fn progress_row(&self, id: PlayerId, language: u32) -> Option<Row<'_>> {
        let mut rows = self.table.rows_of::<Progress>();
        rows.find(|&row| owner_of(row) == id && row.reader().get() == Some((id, language)))
    }

    /// What a player has done in a [language](Lexicon::language), which may be nothing.
    pub fn progress(&self, id: PlayerId, language: u32) -> Progress {
        let own = self.progress_row(id, language).and_then(Row::read);
        own.unwrap_or_else(|| Progress::new(id, language))
    }

    /// Whether anyone has a result that they would miss if the save were lost.
    pub fn has_progress(&self) -> bool {
        self.table.all::<Progress>().any(|(_, own)| {
            let results = own.games() | own.solved() | own.journey_stars() | own.tower_floor();
            results > 0 || own.calendar.days_played > 0
        })
    }

    /// Keeps the change if it says so, unless the player has been removed.
    #[inline(never)]
    pub(super) fn change_progress(
        &mut self,
        id: PlayerId,
        language: u32,
        change: &mut dyn FnMut(&mut Progress) -> bool,
    ) {
        let mut progress = self.progress(id, language);
        if self.player_row(id).is_some() && change(&mut progress) {
            self.put_progress(&progress);
        }
    }

    pub(super) fn put_progress(&mut self, progress: &Progress) {
        let own = self.progress_row(progress.owner, progress.language);
        match own.map_or_else(|| self.table.free_key(Progress::KEYS), |row| Ok(row.key)) {
            Ok(key) => self.put(key, progress),
            Err(NoRoom) => self.lacked_room = true,
        }
    }

    /// Gives a player the bests of another copy of their progress.
    pub(super) fn take_bests(&mut self, id: PlayerId, language: u32, other: &Progress) {
        self.change_progress(id, language, &mut |progress| {
            progress.take_bests(other);
            true
        });
    }

    /// Everyone, by `rank` of their progress in a language, highest first, and then oldest first.
    /// `rank` is shown only the scores of rounds and puzzles, which are quick to read.
    pub fn ranking(
        &self,
        language: u32,
        rank: fn(&Progress) -> (u32, u64),
    ) -> Vec<PlayerId, { MAX_PLAYERS + 1 }> {
        // A total past 32 bits only breaks a tie.
        let players = self.table.rows_of::<Player>().map(owner_of);
        let mut places: Vec<_, { MAX_PLAYERS + 1 }> =
            players.map(|id| (Reverse([0_u32; 2]), id)).collect();
        let mut progress = Progress::new(PlayerId::default(), language);
        for row in self.table.rows_of::<Progress>() {
            if progress.read_scores(&mut row.reader()).is_none() || progress.language != language {
                continue;
            }
            let (first, second) = rank(&progress);
            if let Some(place) = places.iter_mut().find(|(_, id)| *id == progress.owner) {
                place.0 = Reverse([first, second.try_into().unwrap_or(u32::MAX)]);
            }
        }
        crate::sort::sort(&mut places);
        places.iter().map(|&(_, id)| id).collect()
    }

    /// Moves what an old save keeps under the pack's id to the pack's language.
    pub fn adopt(&mut self, pack: &Pack<'_>) {
        let (id, language) = (pack.id(), Lexicon::language_of(pack));
        let next = |data: &Self| {
            let mut rows = data.table.rows_of::<Progress>();
            let row = rows.find(|&row| row.reader().get() == Some((owner_of(row), id)))?;
            Some((row.key, row.read::<Progress>()?)).filter(|_| id != language)
        };
        while let Some((key, old)) = next(self) {
            if self.progress_row(old.owner, language).is_some() {
                self.take_bests(old.owner, language, &old);
                self.table.remove(key);
            } else if self.table.put(key, &Progress { language, ..old }).is_err() {
                return;
            }
        }
    }

    /// A bit for each word of the set that a player has collected.
    pub fn collected(&self, id: PlayerId, set: Set<'_>) -> u32 {
        let (book, place) = set.place();
        self.progress(id, book).wordbook[place] & set.all()
    }

    /// Puts a word in a player's Wordbook, and gives a set that had been missing it.
    pub(crate) fn collect<'s>(
        &mut self,
        id: PlayerId,
        words: &Lexicon<'s>,
        word: &str,
    ) -> Option<Set<'s>> {
        let mut gained = None;
        for (set, bit) in words.sets.holding(word) {
            let (book, place) = set.place();
            self.change_progress(id, book, &mut |progress| {
                let is_new = progress.wordbook[place] & bit == 0;
                progress.wordbook[place] |= bit;
                gained = gained.or(is_new.then_some(set));
                is_new
            });
        }
        gained
    }

    /// Collects the words that a player's records name, which may be older than the sets.
    pub fn collect_old_words(&mut self, id: PlayerId, words: &Lexicon<'_>) {
        let own = self.progress(id, words.language());
        for word in [own.longest_word, own.best_word] {
            (!word.is_empty()).then(|| self.collect(id, words, &word));
        }
    }

    /// Takes note of a word that a player has made in that game, and gives a set that had been missing it.
    pub fn note_word<'s>(
        &mut self,
        id: PlayerId,
        words: &Lexicon<'s>,
        word: &str,
        game: &Spec,
    ) -> Option<Set<'s>> {
        let mut word = Spelling::try_from(word).ok()?;
        word.make_ascii_lowercase();
        let word = Some(word.as_str()).filter(|word| is_codes(word))?;
        if !game.is_entered() && !words.dictionary.is_blocked(word) {
            self.change_progress(id, words.language(), &mut |progress| {
                progress.offer_word(word);
                true
            });
        }
        self.collect(id, words, word)
    }
}
