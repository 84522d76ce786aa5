//! The menus, and what each holds.

use heapless::Vec;

use super::{play, prelude::*, today};
use crate::{
    app::{Pad, choice::Choice, item::Item, list::List},
    date::Date,
    play::{Kind, Mode, Share, Spec},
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
    items
        .iter()
        .filter(|(_, is_offered)| *is_offered)
        .map(|&(item, _)| item)
        .collect()
}

impl Menu {
    pub fn date(self, cx: &Context<'_>) -> Option<Date> {
        if let Self::Day(date) = self {
            date.or(cx.likely_day())
        } else {
            None
        }
    }

    fn items(self, cx: &Context<'_>) -> Items {
        use Item::*;
        let has_buttons = cx.pad != Pad::Touch;
        match self {
            Self::More => [Players, Records, InHand, Help, Settings, Credits].into(),
            Self::Settings => offered(&[
                (
                    Choice(self::Choice::Language),
                    cx.languages().next().is_some() && !cx.is_in_game,
                ),
                (Choice(self::Choice::Sound), true),
                (Choice(self::Choice::Motion), true),
                (Choice(self::Choice::Contrast), true),
                (Choice(self::Choice::Brightness), has_buttons),
                (Choice(self::Choice::Controls), has_buttons),
                (Choice(self::Choice::Diagonal), has_buttons),
            ]),
            Self::Options => {
                let options = play::way(cx).options;
                let add_seat = options.contains(&self::Choice::BestOf).then_some(AddSeat);
                [New]
                    .into_iter()
                    .chain(options.iter().copied().map(Choice))
                    .chain(add_seat)
                    .chain([Number, Letters])
                    .collect()
            }
            Self::Pause => {
                let (game, kind) = (cx.game(), cx.game().spec().kind());
                let (is_puzzle, puzzle) = (kind == Kind::Puzzle, game.puzzle());
                offered(&[
                    (Resume, true),
                    (Redo, is_puzzle && puzzle.can_redo()),
                    (Hint, kind != Kind::Tower),
                    (if kind == Kind::Tower { Charms } else { Words }, true),
                    (Restart, is_puzzle),
                    (End, true),
                    (
                        Unveil,
                        is_puzzle && puzzle.words().is_some() && game.targets().is_none(),
                    ),
                    (Solve, is_puzzle),
                    (
                        if matches!(game.spec().mode, Mode::Level(_)) {
                            Map
                        } else {
                            Reset
                        },
                        is_puzzle && game.day().is_none()
                            || matches!(game.spec().mode, Mode::Level(_)),
                    ),
                    (Help, true),
                    (Settings, true),
                    (Leave, true),
                ])
            }
            Self::Day(_) => {
                let date = self.date(cx).unwrap_or(today::FIRST_DAY);
                let is_past = cx.likely_day().is_some_and(|today| date < today);
                offered(&[
                    (Daily(date, Kind::Round), true),
                    (Daily(date, Kind::Puzzle), true),
                    (
                        Share(Some(date)),
                        cx.progress.calendar.day(date).is_played(),
                    ),
                    (Answers(if is_past { date } else { date.plus(-1) }), true),
                    (Calendar(date), true),
                    (SetDate, !cx.has_clock),
                ])
            }
            // Sittings are not days, so tomorrow is not offered until today has been played.
            Self::Still(date) => offered(&[
                (Still(date), true),
                (
                    NewDay(date.plus(1)),
                    cx.progress.calendar.day(date).is_played(),
                ),
                (SetDate, true),
            ]),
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
            Self::Day(_) => self
                .date(cx)
                .map(|date| text!("{:.3} {}", date.weekday_name(), date.brief()))
                .unwrap_or_default(),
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
            items.iter().position(|&item| {
                Some(item)
                    == held
                        .spec
                        .day()
                        .map(|day| Item::Daily(day, held.spec.kind()))
            })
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
            (Event::Shown, item) => match self.menu.items(cx) {
                items if items.contains(&item) => {
                    self.list
                        .select(items.iter().take_while(|&&other| other != item).count());
                    self.items = items;
                }
                _ => *self = Self::open(cx, self.menu),
            },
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
