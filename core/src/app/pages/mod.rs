//! Every page, and the route that opens it. `docs/internals/architecture.md` has the recipe for another.

pub(crate) mod across;
pub(crate) mod boggle;
pub(crate) mod calendar;
pub(crate) mod charms;
pub(crate) mod dealing;
pub(crate) mod editor;
pub(crate) mod handover;
pub(crate) mod help;
pub(crate) mod home;
pub(crate) mod in_hand;
pub(crate) mod map;
pub(crate) mod menu;
pub(crate) mod play;
pub(crate) mod players;
pub(crate) mod question;
pub(crate) mod summary;
pub(crate) mod today;
pub(crate) mod tower;
pub(crate) mod wordbook;
pub(crate) mod words;

use self::{editor::Field, help::Topic, menu::Menu, players::Purpose, question::Question};
use super::listing::Selection;
use crate::{date::Date, dictionary::Word, play::Spec, players::PlayerId};

/// Hands the table to another macro. A route's arguments go to its page's `open`.
macro_rules! page_table {
    ($then:ident) => {
        $then! {
            Home => home::Home,
            Play => play::Play,
            Map => map::Map,
            Wordbook => wordbook::Wordbook,
            Set(at: usize) => wordbook::SetPage,
            Calendar(date: Date, asks_today: bool) => calendar::Calendar,
            Answers(date: Date) => today::Answers,

            Menu(menu: Menu) => menu::MenuPage,
            Question(question: Question) => question::QuestionPage,
            Editor(field: Field) => editor::Editor,
            Players(purpose: Purpose) => players::Players,
            Card(player: PlayerId) => players::Card,
            InHand(waiting: Option<Spec>) => in_hand::GamesInHand,
            Help(topic: Topic) => help::Help,
            Credits => help::Credits,

            Dealing(spec: Spec) => dealing::Dealing,
            Handover => handover::Handover,
            Boggle => boggle::Boggle,
            Across => across::Across,
            Tower => tower::Tower,
            Charms => charms::Charms,
            HeldCharms => charms::HeldCharms,
            Summary => summary::Summary,
            Share(day: Option<Date>) => summary::SharePage,
            Words(selection: Selection) => words::Words,
            Meaning(word: Word) => words::Meaning,
        }
    };
}
pub(crate) use page_table;

macro_rules! define_routes {
    ($($route:ident $(($($name:ident: $type:ty),*))? => $module:ident::$page:ident,)*) => {
        /// Names a page, so that pages need not know how another is made.
        #[derive(Clone, Copy, Debug, PartialEq, Eq)]
        pub(crate) enum Route {
            $($route $(($($type),*))?,)*
        }
    };
}
page_table!(define_routes);

/// What every page's file needs.
mod prelude {
    pub(super) use super::{Route, menu::Menu, question::Question};
    pub(super) use crate::{
        app::{
            Cue,
            bindings::Bindings,
            button::Target,
            context::Context,
            list::{List, Pager},
            nav::{Message, Nav},
            page::{Event, Page},
            start,
        },
        line::{Line, line, text},
        play::{Kind, Spec},
    };
}
