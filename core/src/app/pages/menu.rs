//! The menus, and what each holds.

use heapless::Vec;

use super::{play, prelude::*, today};
use crate::{
    app::{Pad, choice::Choice, item::Item},
    date::Date,
    play::{Mode, Share},
    players::PlayerId,
};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Menu {
    More,
    Settings,
    /// Those of the way that is selected.
    Options,
    Pause,
    /// The games of that day, or else of whichever day it is.
    Day(Option<Date>),
    /// Asks whether it is still that day.
    Still(Date),
    Player(PlayerId),
}

pub(crate) type Items = Vec<Item, 12>;

pub(crate) struct MenuPage {
    pub menu: Menu,
    pub items: Items,
    pub list: List,
}

/// Those of `items` that are on offer.
pub(super) fn offered(items: &[(Item, bool)]) -> Items {
    let on_offer = items.iter().filter(|(_, is_offered)| *is_offered);
    on_offer.map(|&(item, _)| item).collect()
}

impl Menu {
    pub fn date(self, cx: &Context<'_>) -> Option<Date> {
        let Self::Day(date) = self else { return None };
        date.or(cx.likely_day())
    }

    fn items(self, cx: &Context<'_>) -> Items {
        use Item::*;
        let is_played = |date| cx.progress.calendar.day(date).is_played();
        match self {
            Self::More => [Players, Records, InHand, Help, Settings, Credits].into(),
            Self::Settings => {
                use self::Choice::*;
                let (has_packs, has_buttons) =
                    (cx.languages().next().is_some(), cx.pad != Pad::Touch);
                offered(&[
                    (Choice(Language), has_packs && !cx.is_in_game),
                    (Choice(Sound), true),
                    (Choice(Motion), true),
                    (Choice(Contrast), true),
                    (Choice(Brightness), has_buttons),
                    (Choice(Controls), has_buttons),
                    (Choice(Diagonal), has_buttons),
                ])
            }
            Self::Options => {
                let (options, mut items) = (play::way(cx).options, Items::from([New]));
                items.extend(options.iter().copied().map(Choice));
                items.extend(options.contains(&self::Choice::BestOf).then_some(AddSeat));
                items.extend([Number, Letters]);
                items
            }
            Self::Pause => {
                let (game, puzzle, kind) = (cx.game(), cx.game().puzzle(), cx.kind());
                let (is_puzzle, is_tower) = (kind == Kind::Puzzle, kind == Kind::Tower);
                let is_veiled = puzzle.words().is_some() && game.targets().is_none();
                let has_buttons = cx.pad != Pad::Touch;
                offered(&[
                    // A finger has Resume in the legend, and would have to scroll for the last row.
                    (if has_buttons { Resume } else { Leave }, true),
                    (Redo, is_puzzle && puzzle.can_redo()),
                    (Hint, !is_tower),
                    (if is_tower { Charms } else { Words }, true),
                    (Restart, is_puzzle),
                    (End, true),
                    (Unveil, is_puzzle && is_veiled),
                    (Solve, is_puzzle),
                    (Reset, is_puzzle && !game.spec().is_fixed()),
                    (Map, matches!(game.spec().mode, Mode::Level(_))),
                    (Help, true),
                    (Settings, true),
                    (Leave, has_buttons),
                ])
            }
            Self::Day(_) => {
                let date = self.date(cx).unwrap_or(today::FIRST_DAY);
                let is_past = cx.likely_day().is_some_and(|today| date < today);
                offered(&[
                    (Daily(date, Kind::Round), true),
                    (Daily(date, Kind::Puzzle), true),
                    (Share(Some(date)), is_played(date)),
                    (Answers(if is_past { date } else { date.plus(-1) }), true),
                    (Calendar(date), true),
                    (SetDate, !cx.has_clock),
                ])
            }
            // Sittings are not days, so tomorrow is not offered until today has been played.
            Self::Still(date) if !is_played(date) => [Still(date), SetDate].into(),
            Self::Still(date) => [Still(date), NewDay(date.plus(1)), SetDate].into(),
            Self::Player(id) => [PlayAs(id), Rename(id), Remove(id)].into(),
        }
    }

    /// The heading, and a remark beside it.
    pub fn heading(self, cx: &Context<'_>) -> [Line; 2] {
        let name = match self {
            Self::More => line("More"),
            Self::Settings => line("Settings"),
            Self::Options => play::spec(cx).title(),
            Self::Pause => return [line("Paused"), cx.game().spec().title()],
            Self::Day(_) => {
                let date = self.date(cx).unwrap_or(today::FIRST_DAY);
                text!("{:.3} {}", date.weekday_name(), date.brief())
            }
            Self::Still(date) => text!("Still {}?", date.weekday_name()),
            Self::Player(id) => cx.name_of(id),
        };
        [name, Line::new()]
    }
}

impl MenuPage {
    pub fn open(cx: &mut Context<'_>, menu: Menu) -> Self {
        let items = menu.items(cx);
        let next = items.iter().position(
            |&item| matches!(item, Item::Daily(date, kind) if today::is_open(cx, date, kind)),
        );
        let in_hand = cx.held.iter().find_map(|held| {
            let own = Item::Daily(held.spec.day()?, held.spec.kind());
            items.iter().position(|&item| item == own)
        });
        let done = items.iter().position(|item| matches!(item, Item::Share(_)));
        Self {
            menu,
            list: List::at(in_hand.or(next).or(done).unwrap_or(0)),
            items,
        }
    }

    pub fn item(&self) -> Item {
        self.items[self.list.selected(self.items.len())]
    }

    pub fn share(&self, cx: &Context<'_>) -> Option<Share> {
        today::share(cx, self.menu.date(cx)?)
    }
}

impl Page for MenuPage {
    fn bindings(&self, _: &Context<'_>) -> Bindings<Self> {
        let verb = match self.item() {
            Item::Choice(_) => "Change",
            Item::Daily(..) | Item::New => "Play",
            _ => "Choose",
        };
        let bindings = Bindings::<Self>::new().a(verb, |page, cx| page.item().choose(cx));
        bindings.back(if self.menu == Menu::Pause {
            "Resume"
        } else {
            "Back"
        })
    }

    fn handle(&mut self, event: Event, cx: &mut Context<'_>) -> Nav {
        match (event, self.item()) {
            (Event::Step((0, step)), Item::Choice(choice)) => choice.step(step, cx),
            (Event::Repeat((0, _)), _) => {}
            // Rows may have come and gone.
            (Event::Shown, item) => {
                self.items = self.menu.items(cx);
                match self.items.iter().position(|&other| other == item) {
                    Some(at) => self.list.select(at),
                    None => *self = Self::open(cx, self.menu),
                }
            }
            _ => self.list.handle(event, || self.items.len()),
        }
        Nav::STAY
    }

    fn label(&self, row: usize, cx: &Context<'_>) -> Option<Line> {
        Some(self.items.get(row)?.label(cx))
    }

    fn needs_game(&self) -> bool {
        self.menu == Menu::Pause
    }

    fn upcoming(&self, cx: &Context<'_>) -> Option<Spec> {
        match self.item() {
            Item::Daily(date, kind) => today::upcoming(cx, date, kind),
            Item::New => Some(play::spec(cx)),
            _ => None,
        }
    }
}
