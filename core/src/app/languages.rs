//! The words that games are played with: the app's own, or a pack's.

use super::{App, context::Context, nav::Nav};
use crate::{
    dictionary::{Definitions, Pack},
    play::Lexicon,
    sets::Sets,
};

impl<'a> Context<'a> {
    /// The packs that are languages.
    pub fn languages(&self) -> impl Iterator<Item = &'a Pack<'a>> + Clone + use<'a> {
        self.packs.iter().filter(|pack| pack.sets().is_none())
    }

    /// The pack with that id or that language.
    fn pack(&self, name: u32) -> Option<Pack<'a>> {
        let is_named = |pack: &Pack<'_>| pack.id() == name || Lexicon::language_of(pack) == name;
        self.languages().copied().find(is_named)
    }

    /// Plays on with that pack, or with none for 0. False if it is absent.
    fn switch_to(&mut self, name: u32) -> bool {
        self.words = match self.pack(name) {
            Some(pack) => Lexicon::of_pack(pack),
            None if name == 0 => self.own_words,
            None => return false,
        };
        (self.search, self.prepared) = (None, None);
        self.refresh();
        true
    }

    /// The same, for later sittings too.
    pub fn choose_pack(&mut self, name: u32) -> bool {
        if name == self.words.id() || name == self.words.language() {
            return true;
        }
        let is_there = self.switch_to(name);
        if is_there {
            self.keep_language();
        }
        is_there
    }

    fn keep_language(&mut self) {
        let language = self.words.language();
        self.change_settings(|settings| settings.pack = language);
    }
}

impl<'a> App<'a> {
    /// Lets the player see what words mean. A program that never calls this links no definitions.
    pub fn set_definitions(&mut self, definitions: Definitions<'a>) {
        self.cx.own_words.definitions = definitions;
        if self.cx.words.pack.is_none() {
            self.cx.words.definitions = definitions;
        }
        self.mark_changed();
    }

    /// Gives the Wordbook its sets, and the days their secrets and themes. Call it before offering packs.
    pub fn set_sets(&mut self, sets: Sets<'a>) {
        self.cx.own_words.sets = sets;
        self.cx
            .data
            .collect_old_words(self.cx.player, &self.cx.own_words);
        self.change_words(self.cx.words.id());
    }

    /// Adds a user's sets to the Wordbook, and tells how many there was room for.
    pub fn offer_sets(&mut self, text: &'a str) -> usize {
        let count = self.cx.own_words.sets.add_all(text);
        self.change_words(self.cx.words.id());
        count
    }

    /// Lists these packs in Settings, in place of any others, or in the Wordbook if they are sets. If
    /// one is the player's saved choice, the app changes to it and goes back to its home screen.
    pub fn offer_packs(&mut self, packs: &'a [Pack<'a>]) {
        self.cx.packs = packs;
        for pack in packs {
            match pack.sets() {
                Some(text) => _ = self.offer_sets(text),
                None => self.cx.data.adopt(pack),
            }
        }
        let wanted = [self.cx.words.language(), self.cx.data.settings().pack];
        let present = wanted.iter().find(|&&name| self.cx.pack(name).is_some());
        self.change_words(*present.unwrap_or(&0));
    }

    /// Changes to that one of the offered packs, if there is one. The saved choice stays as it is.
    pub fn use_pack(&mut self, index: usize) {
        if let Some(pack) = self.cx.packs.get(index) {
            self.change_words(if pack.sets().is_some() { 0 } else { pack.id() });
        }
    }

    /// As [`use_pack`](Self::use_pack), and it becomes the saved choice.
    pub fn choose_pack(&mut self, index: usize) {
        self.use_pack(index);
        self.cx.keep_language();
    }

    /// Changes to the app's own words, which become the saved choice.
    pub fn choose_own_words(&mut self) {
        self.change_words(0);
        self.cx.change_settings(|settings| settings.pack = 0);
    }

    /// Whether the player's saved choice is a pack that has not been offered.
    pub fn awaits_pack(&self) -> bool {
        let wanted = self.cx.data.settings().pack;
        wanted != 0 && self.cx.pack(wanted).is_none()
    }

    /// The words in use.
    pub fn words(&self) -> &Lexicon<'a> {
        &self.cx.words
    }

    fn change_words(&mut self, name: u32) {
        self.cx.finish_study();
        let before = self.cx.words.id();
        self.cx.switch_to(name);
        if self.cx.words.id() != before {
            self.go(|_, _| Nav::HOME);
        }
        self.show_again();
    }
}
