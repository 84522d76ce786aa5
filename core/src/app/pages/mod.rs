//! Every page, and the route that opens it. `docs/internals/architecture.md` has the recipe for another.

pub(crate) mod across;
pub(crate) mod boggle;
pub(crate) mod calendar;
pub(crate) mod card;
pub(crate) mod checklist;
pub(crate) mod count_in;
pub(crate) mod dealing;
pub(crate) mod editor;
pub(crate) mod found;
pub(crate) mod handover;
pub(crate) mod help;
pub(crate) mod journey;
pub(crate) mod lesson;
pub(crate) mod lineup;
pub(crate) mod meaning;
pub(crate) mod menu;
pub(crate) mod more;
pub(crate) mod picker;
pub(crate) mod playback;
pub(crate) mod players;
pub(crate) mod question;
pub(crate) mod records;
pub(crate) mod review;
pub(crate) mod rival;
pub(crate) mod scores;
pub(crate) mod solved;
pub(crate) mod strikes;
pub(crate) mod summary;
pub(crate) mod thinking;
pub(crate) mod time_up;
pub(crate) mod today;
pub(crate) mod unveiled;

use super::route::{Field, Menu, Purpose, Question, Side, Start};
use crate::{
    across::{Rotation, Way},
    boggle::Strength,
    date::Date,
    dictionary::Word,
    occasion::Occasion,
    save::Game,
    scoreboard::PlayerId,
};

/// Hands the table to another macro. A route's arguments go to its page's `open`.
macro_rules! page_table {
    ($then:ident) => {
        $then! {
            Menu(menu: Menu) => menu::MenuPage,
            Question(question: Question) => question::QuestionPage,
            More(labels: [&'static str; 2]) => more::More,
            Help(game: Game) => help::Help,
            Lesson(game: Game) => lesson::Lesson,
            Meaning(word: Word) => meaning::Meaning,
            Editor(field: Field) => editor::Editor,
            Dealing(how: Start) => dealing::Dealing,

            Journey(last_level: Option<u8>) => journey::Journey,
            Today(date: Date) => today::Today,
            Calendar(date: Date, asks_today: bool) => calendar::Calendar,

            Scores(purpose: Purpose) => scores::Scores,
            Players => players::Players,
            Card(player: PlayerId, side: Side) => card::Card,
            Picker(game: Game) => picker::Picker,
            Records(player: PlayerId, was_chosen: bool) => records::Records,

            Lineup => lineup::Lineup,
            Rival(strength: Strength) => rival::Rival,
            Handover => handover::Handover,
            CountIn => count_in::CountIn,
            Boggle => boggle::Boggle,
            TimeUp(last_points: Option<u32>) => time_up::TimeUp,
            Found => found::Found,
            Checklist => checklist::Checklist,
            Strikes => strikes::Strikes,
            Summary => summary::Summary,
            Review => review::Review,

            Across => across::Across,
            Thinking(plays_way: bool) => thinking::Thinking,
            Playback(way: Way) => playback::Playback,
            Unveiled => unveiled::Unveiled,
            Solved(last_move: Option<Rotation>) => solved::Solved,
        }
    };
}
pub(crate) use page_table;

macro_rules! define_routes {
    ($($route:ident $(($($name:ident: $type:ty),*))? => $module:ident::$page:ident,)*) => {
        /// Names a page, so that pages need not know each other.
        #[derive(Clone, Copy, Debug, PartialEq, Eq)]
        pub(crate) enum Route {
            $($route $(($($type),*))?,)*
        }

        #[cfg(test)]
        impl Route {
            pub const NAMES: &[&str] = &[$(stringify!($route)),*];

            pub fn name(self) -> &'static str {
                match self {
                    $(Self::$route { .. } => stringify!($route),)*
                }
            }
        }
    };
}
page_table!(define_routes);

impl Route {
    pub const TITLE: Self = Self::Menu(Menu::Title);

    /// The page to come back to after a game.
    pub const fn after(game: Game, occasion: Occasion) -> Self {
        match occasion {
            Occasion::Free => Self::lobby(game),
            Occasion::Level(number) => Self::Journey(Some(number)),
            Occasion::Day { date, .. } => Self::Today(date),
        }
    }

    /// The page from which `game` starts.
    pub const fn lobby(game: Game) -> Self {
        match game {
            Game::Boggle => Self::Scores(Purpose::Play),
            Game::AcrossWords => Self::Menu(Menu::Setup(game)),
        }
    }
}
