//! The home screen: a few cards that never change places.

use super::{menu::Menu, play, prelude::*, today};
use crate::{
    app::{list::Cards, start},
    line::Counted,
    play::{Kind, Mode, Spec, modes},
    save::InHand,
};

#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Card {
    Today,
    Journey,
    Play,
    Tower,
    Wordbook,
    More,
}

pub(crate) const CARDS: [Card; 6] = [
    Card::Today,
    Card::Journey,
    Card::Play,
    Card::Tower,
    Card::Wordbook,
    Card::More,
];

impl Card {
    /// The one that leads to a game.
    fn of(spec: &Spec) -> Self {
        match spec.mode {
            _ if spec.day().is_some() => Self::Today,
            Mode::Level(_) => Self::Journey,
            Mode::Tower(_) => Self::Tower,
            Mode::Hunt(_) => Self::Wordbook,
            _ => Self::Play,
        }
    }

    pub fn name(self) -> &'static str {
        ["Today", "Journey", "Play", "Tower", "Wordbook", "More"][self as usize]
    }

    /// The levels' letters and the sets are English.
    pub fn is_there(self, cx: &Context<'_>) -> bool {
        match self {
            Self::Journey => cx.words.pack.is_none(),
            Self::Wordbook => !cx.words.sets.is_empty(),
            _ => true,
        }
    }

    pub fn held<'c>(self, cx: &'c Context<'_>) -> Option<&'c InHand> {
        cx.held(|spec| Self::of(spec) == self)
    }

    /// Where the player stands: a figure, and a few words.
    pub fn standing(self, cx: &Context<'_>) -> [Line; 2] {
        let (progress, held) = (&cx.progress, self.held(cx));
        match self {
            Self::Today => {
                let streak = cx.likely_day().map_or(0, |day| progress.streak(day));
                let day = cx.today.map(|today| progress.calendar.day(today));
                let stars = day.map(|day| [Kind::Round, Kind::Puzzle].map(|kind| day.stars(kind)));
                let words = match stars {
                    Some([None, None]) | None => line("Secret word"),
                    Some(stars) => text!("★ {} of 6", stars.iter().flatten().sum::<u8>()),
                };
                [
                    if streak > 0 {
                        line(Counted(streak.into(), "day"))
                    } else {
                        Line::new()
                    },
                    words,
                ]
            }
            Self::Journey => match progress.journey_stars() {
                0 => [Line::new(), line("Start here")],
                stars => [text!("★ {stars}"), next_level(cx).title()],
            },
            Self::Play => [
                Line::new(),
                held.map_or_else(|| play::spec(cx), |held| held.spec)
                    .title(),
            ],
            Self::Tower => match (progress.tower_floor(), held) {
                (0, None) => [Line::new(), line("12 floors")],
                (best, None) => [text!("Best {best}"), line("A new run")],
                (0, Some(held)) => [Line::new(), text!("On floor {}", held.steps)],
                (best, Some(held)) => [text!("Best {best}"), text!("On floor {}", held.steps)],
            },
            Self::Wordbook => {
                let sets = cx
                    .words
                    .sets
                    .iter()
                    .map(|set| (cx.collected(set), set.all()));
                let (words, badges) = sets.fold((0, 0), |(words, badges), (own, all)| {
                    (words + own.count_ones(), badges + u32::from(own == all))
                });
                let badges = if badges > 0 {
                    text!("✓ {badges}")
                } else {
                    Line::new()
                };
                [
                    badges,
                    if words > 0 {
                        line(Counted(words, "word"))
                    } else {
                        line("Sets to collect")
                    },
                ]
            }
            Self::More => [Line::new(), cx.name_of(cx.player)],
        }
    }
}

/// The level in hand, or else the next.
pub(crate) fn next_level(cx: &Context<'_>) -> Spec {
    let next = || modes::Level::spec(cx.progress.journey.next()).expect("it is a level");
    Card::Journey.held(cx).map_or_else(next, |held| held.spec)
}

#[derive(Default)]
pub(crate) struct Home {
    pub cards: Cards,
    /// Until the player moves it, the cursor follows what the front end tells the app.
    is_untouched: bool,
}

impl Home {
    pub fn open(cx: &mut Context<'_>) -> Self {
        let is_new = cx.data.player(cx.player).is_none();
        let is_day_open = cx
            .today
            .is_none_or(|today| !cx.progress.calendar.day(today).is_played());
        let likely = match cx.held.first() {
            _ if is_new => Card::Journey,
            Some(held) if !is_day_open || cx.progress.calendar.days_played == 0 => {
                Card::of(&held.spec)
            }
            _ if is_day_open && cx.progress.calendar.days_played > 0 => Card::Today,
            _ => Card::Journey,
        };
        let card = if likely.is_there(cx) {
            likely
        } else {
            Card::Play
        };
        Self {
            cards: Cards::at(card as usize),
            is_untouched: true,
        }
    }

    fn card(&self) -> Card {
        CARDS[self.cards.selected]
    }

    fn choose(&mut self, cx: &mut Context<'_>) -> Nav {
        Nav::open(match self.card() {
            Card::Today => today::route(cx),
            Card::Journey => return start::play(cx, next_level(cx)),
            Card::Play => Route::Play,
            Card::Tower => {
                return start::play(cx, Spec::new(Mode::Tower(modes::Tower), cx.words.id()));
            }
            Card::Wordbook => Route::Wordbook,
            Card::More => Route::Menu(Menu::More),
        })
    }
}

impl Page for Home {
    fn bindings(&self, cx: &Context<'_>) -> Bindings<Self> {
        let verb = match self.card() {
            Card::Journey | Card::Tower => "Play",
            _ => "Open",
        };
        let bindings = Bindings::new().pad("Move").a(verb, Self::choose);
        match self.card() == Card::Journey || cx.is_touch() && Card::Journey.is_there(cx) {
            true => bindings.y("Map", |_, _| Nav::open(Route::Map)),
            false => bindings,
        }
    }

    fn handle(&mut self, event: Event, cx: &mut Context<'_>) -> Nav {
        match event {
            Event::Shown if self.is_untouched || !self.card().is_there(cx) => {
                *self = Self::open(cx)
            }
            Event::Step(_) | Event::Pointed(_) | Event::Hidden => self.is_untouched = false,
            _ => {}
        }
        self.cards
            .handle(event, CARDS.len(), |at| CARDS[at].is_there(cx));
        Nav::STAY
    }

    fn label(&self, row: usize, cx: &Context<'_>) -> Option<Line> {
        CARDS
            .get(row)
            .map(|card| line(if card.is_there(cx) { card.name() } else { "" }))
    }

    fn upcoming(&self, cx: &Context<'_>) -> Option<Spec> {
        match self.card() {
            Card::Today => today::upcoming(cx, cx.likely_day()?, Kind::Puzzle),
            Card::Play => play::upcoming(cx),
            _ => None,
        }
    }
}
