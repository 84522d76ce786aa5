//! The words that games are played with: the app's own, or a pack's.

use super::{App, context::Context, nav::Nav, pages::Route, route::Question};
use crate::{
    dictionary::{Definitions, Dictionary, Pack},
    save::Game,
    scoreboard::{Player, PlayerId},
};

pub(crate) struct Languages<'a> {
    pub dictionary: Dictionary<'a>,
    pub definitions: Definitions<'a>,
    pub packs: &'a [Pack<'a>],
}

impl<'a> Languages<'a> {
    pub fn pack(&self, id: u32) -> Option<&'a Pack<'a>> {
        self.packs.iter().find(|pack| pack.id() == id)
    }
}

impl Context<'_> {
    /// Plays on with the pack of that id, or with none for 0. False if it is absent.
    pub fn switch_to(&mut self, id: u32) -> bool {
        let own = &self.languages;
        (self.dictionary, self.definitions) = match own.pack(id) {
            Some(pack) => (pack.dictionary(), pack.definitions()),
            None if id == 0 => (own.dictionary, own.definitions),
            None => return false,
        };
        if core::mem::replace(&mut self.pack, id) != id {
            self.searches.use_words(self.dictionary);
        }
        true
    }

    /// The same, for later sittings too. Otherwise gives the page that says so.
    pub fn choose_pack(&mut self, id: u32) -> Result<(), Route> {
        if id != self.pack {
            if !self.switch_to(id) {
                return Err(Route::Question(Question::PackAbsent));
            }
            self.change_options(|options| options.pack = id);
        }
        Ok(())
    }

    /// That of the game in hand of that kind.
    pub fn pack_of(&self, game: Game) -> Option<u32> {
        self.outset(game).map(|outset| outset.pack)
    }

    /// With their best in the language that is in use.
    pub fn player(&self, id: PlayerId) -> Player {
        self.data
            .scoreboard()
            .get_with_pack(id, self.pack)
            .unwrap_or(Player::VACANT)
    }
}

impl<'a> App<'a> {
    /// Lists these packs in Settings, in place of any others. If one is the player's saved choice,
    /// the app changes to it and goes back to its title.
    pub fn offer_packs(&mut self, packs: &'a [Pack<'a>]) {
        self.cx.languages.packs = packs;
        let wanted = [self.cx.pack, self.cx.data.options().pack];
        let offered = wanted
            .into_iter()
            .find(|&id| self.cx.languages.pack(id).is_some());
        self.change_words(offered.unwrap_or(0));
    }

    /// Changes to that one of the offered packs, if there is one. The saved choice stays as it is.
    pub fn use_pack(&mut self, index: usize) {
        if let Some(pack) = self.cx.languages.packs.get(index) {
            self.change_words(pack.id());
        }
    }

    /// As [`use_pack`](Self::use_pack), and it becomes the saved choice.
    pub fn choose_pack(&mut self, index: usize) {
        self.use_pack(index);
        let id = self.cx.pack;
        self.cx.change_options(|options| options.pack = id);
    }

    /// Changes to the app's own words, which become the saved choice.
    pub fn choose_own_words(&mut self) {
        self.change_words(0);
        self.cx.change_options(|options| options.pack = 0);
    }

    /// The id of the pack that is in use, or 0 for the app's own words.
    pub fn pack_in_use(&self) -> u32 {
        self.cx.pack
    }

    /// Whether the player's saved choice is a pack that has not been offered.
    pub fn awaits_pack(&self) -> bool {
        let wanted = self.cx.data.options().pack;
        wanted != 0 && self.cx.languages.pack(wanted).is_none()
    }

    fn change_words(&mut self, id: u32) {
        self.mark_changed();
        self.with_stack(|stack, cx| {
            if id != cx.pack {
                stack.go(Nav::HOME, cx);
            }
            cx.switch_to(id);
        });
    }
}
