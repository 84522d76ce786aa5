//! The home screen: a few cards that never change places.

use super::{play, prelude::*, today};
use crate::{
    app::list::Cards,
    line::Counted,
    play::{Mode, modes},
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
        let (count, figure, words) = match self {
            Self::Today => {
                let streak = cx.likely_day().map_or(0, |day| progress.streak(day)).into();
                let day = cx.today.map(|today| progress.calendar.day(today));
                let stars = day.map(|day| [Kind::Round, Kind::Puzzle].map(|kind| day.stars(kind)));
                let words = match stars {
                    Some([None, None]) | None => line("Secret word"),
                    Some(stars) => text!("★ {} of 6", stars.iter().flatten().sum::<u8>()),
                };
                (streak, line(Counted(streak, "day")), words)
            }
            Self::Journey => match progress.journey_stars() {
                0 => (0, Line::new(), line("Start here")),
                stars => (stars, text!("★ {stars}"), next_level(cx).title()),
            },
            Self::Play => {
                let spec = held.map_or_else(|| play::spec(cx), |held| held.spec);
                (0, Line::new(), spec.title())
            }
            Self::Tower => {
                let best = progress.tower_floor();
                let words = match held {
                    Some(held) => text!("On floor {}", held.steps),
                    None => line(if best == 0 { "12 floors" } else { "A new run" }),
                };
                (best, text!("Best {best}"), words)
            }
            Self::Wordbook => {
                let (mut words, mut badges) = (0, 0);
                for set in cx.words.sets.iter() {
                    let collected = cx.collected(set);
                    words += collected.count_ones();
                    badges += u32::from(collected == set.all());
                }
                let words = match words {
                    0 => line("Sets to collect"),
                    _ => line(Counted(words, "word")),
                };
                (badges, text!("✓ {badges}"), words)
            }
            Self::More => (0, Line::new(), cx.name_of(cx.player)),
        };
        [if count > 0 { figure } else { Line::new() }, words]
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
        let calendar = &cx.progress.calendar;
        let is_day_open = cx.today.is_none_or(|day| !calendar.day(day).is_played());
        let likely = match cx.held.first() {
            _ if is_day_open && calendar.days_played > 0 => Card::Today,
            Some(held) => Card::of(&held.spec),
            None => Card::Journey,
        };
        let card = Some(likely).filter(|card| card.is_there(cx));
        Self {
            cards: Cards::at(card.unwrap_or(Card::Play) as usize),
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
        let card = CARDS.get(row)?;
        Some(line(if card.is_there(cx) { card.name() } else { "" }))
    }

    fn upcoming(&self, cx: &Context<'_>) -> Option<Spec> {
        match self.card() {
            Card::Today => today::upcoming(cx, cx.likely_day()?, Kind::Puzzle),
            Card::Play => play::upcoming(play::way(cx), cx),
            _ => None,
        }
    }
}
