//! Lists of a game's words, and what one means.

use super::prelude::*;
use crate::{
    across::Board,
    app::listing::{Listing, MARGIN, Selection},
    dictionary::Word,
};

/// A board's words are searched for as they come into view.
pub(crate) struct Words {
    pub list: List,
    /// Where the selection goes once the words there are at hand.
    wanted: Option<usize>,
}

impl Words {
    pub fn open(cx: &mut Context<'_>, selection: Selection) -> Self {
        cx.listing = Listing::new(selection);
        if Self::is_of_board(cx) {
            cx.list_words(0);
        } else {
            // The rows that are words, and once it is over the dealt words too.
            let (game, rows) = (cx.game(), cx.game().puzzle().board().rows());
            let dealt = game.puzzle().words().filter(|_| game.is_over());
            let others = dealt.into_iter().flat_map(Board::rows);
            let others = others.filter(|word| !rows.contains(word));
            let words = cx.words.dictionary;
            let is_shown = |word: &Word| words.lookup(word).is_some() && !words.is_blocked(word);
            cx.listing = Listing::of(rows.into_iter().chain(others).filter(is_shown));
        }
        Self {
            list: List::default(),
            wanted: None,
        }
    }

    /// Whether they are words on a Boggle board.
    pub fn is_of_board(cx: &Context<'_>) -> bool {
        matches!(cx.listing.selection, Selection::Answers(_)) || cx.kind() == Kind::Round
    }

    /// Whether the player may see it.
    pub fn is_shown(word: &str, cx: &Context<'_>) -> bool {
        cx.listing.selection != Selection::Alphabetical || cx.game().has_found(word)
    }

    pub fn word<'c>(&self, cx: &'c Context<'_>) -> Option<&'c Word> {
        let word = cx.listing.get(self.list.selected(cx.listing.len()));
        word.filter(|word| Self::is_shown(word, cx))
    }

    fn switch(&mut self, cx: &mut Context<'_>) -> Nav {
        *self = match cx.listing.selection {
            Selection::Bonus => Self::open(cx, Selection::Everyday),
            _ => Self::open(cx, Selection::Bonus),
        };
        Nav::STAY
    }

    /// The screen stays as it is until the words for the next one have been found.
    fn browse(&mut self, event: Event, cx: &mut Context<'_>) {
        let len = cx.listing.len();
        let from = self.list.selected(len);
        self.list.handle(event, || len);
        let in_view = self.list.in_view(len);
        let in_view = in_view.start.saturating_sub(MARGIN)..len.min(in_view.end + MARGIN);
        if !cx.listing.holds(in_view.clone()) {
            self.wanted = Some(self.list.selected(len));
            self.list.select(from);
            cx.list_words(in_view.start);
        }
    }
}

impl Page for Words {
    fn bindings(&self, cx: &Context<'_>) -> Bindings<Self> {
        let mut bindings = Bindings::<Self>::new();
        if self.word(cx).is_some() && !cx.words.definitions.is_empty() {
            bindings = bindings.a("Meaning", |page, cx| {
                page.word(cx)
                    .map_or(Nav::STAY, |&word| Nav::open(Route::Meaning(word)))
            });
        }
        match cx.listing.selection {
            Selection::Everyday if Self::is_of_board(cx) => bindings.y("Bonus", Self::switch),
            Selection::Bonus => bindings.y("Everyday", Self::switch),
            _ => bindings,
        }
        .back("Back")
    }

    fn handle(&mut self, event: Event, cx: &mut Context<'_>) -> Nav {
        match event {
            Event::Searched => _ = self.wanted.take().map(|at| self.list.select(at)),
            // What covered the page ended its search.
            Event::Shown if !cx.listing.is_ready() => cx.list_words(0),
            Event::Shown => self.wanted = None,
            // A held direction must not restart a long search before it can finish.
            _ if self.wanted.is_some() || !cx.listing.is_ready() => {}
            _ => self.browse(event, cx),
        }
        Nav::STAY
    }
}

pub(crate) struct Meaning {
    pub word: Word,
    pub pager: Pager,
}

impl Meaning {
    pub fn open(_: &mut Context<'_>, word: Word) -> Self {
        let pager = Pager::default();
        Self { word, pager }
    }
}

impl Page for Meaning {
    fn bindings(&self, _: &Context<'_>) -> Bindings<Self> {
        Bindings::new()
            .pad(self.pager.label())
            .a("", |_, _| Nav::BACK)
            .back("Back")
    }

    fn handle(&mut self, event: Event, _: &mut Context<'_>) -> Nav {
        self.pager.handle(event);
        Nav::STAY
    }
}
