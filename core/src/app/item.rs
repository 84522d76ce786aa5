//! The rows of the menus and the buttons of a summary: what each says, and what it does.

use super::{
    choice::Choice,
    context::Context,
    listing::Selection,
    nav::{Message, Nav},
    pages::{
        Route, editor::Field, help::Topic, menu::Menu, play, players::Purpose, question::Question,
        summary, today,
    },
    start,
};
use crate::{
    date::Date,
    line::{Line, line, text},
    play::Kind,
    players::PlayerId,
};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Item {
    Choice(Choice),

    Players,
    Records,
    InHand,
    Help,
    Settings,
    Credits,

    /// These are for the way that the Play screen has selected.
    New,
    Number,
    Letters,
    AddSeat,

    Resume,
    Hint,
    Words,
    Charms,
    Redo,
    Restart,
    Unveil,
    Solve,
    Reset,
    End,
    Map,
    Leave,

    Next,
    Name,
    /// A day's card, or else the game's.
    Share(Option<Date>),

    Daily(Date, Kind),
    Answers(Date),
    Calendar(Date),
    /// A device with no clock is told that it is that day, which is the last one or the next.
    Still(Date),
    NewDay(Date),
    SetDate,

    PlayAs(PlayerId),
    Rename(PlayerId),
    Remove(PlayerId),
}

impl Item {
    pub fn label(self, cx: &Context<'_>) -> Line {
        line(match self {
            Self::Choice(choice) => return choice.name(),
            Self::Players => "Players",
            Self::Records => "Records",
            Self::InHand => "Games in hand",
            Self::Help => "How to play",
            Self::Settings => "Settings",
            Self::Credits => "Credits",
            Self::New => "New game",
            Self::Number => "Enter a deal number",
            Self::Letters => "Enter a board",
            Self::AddSeat => "Add a player",
            Self::Resume => "Resume",
            Self::Hint => "Hint",
            Self::Words => "Words",
            Self::Charms => "Charms",
            Self::Redo => "Redo",
            Self::Restart => "Restart",
            Self::Unveil => "Unveil the words",
            Self::Solve => "Auto-solve",
            Self::Reset => "Reset to my letters",
            Self::End if cx.kind() != Kind::Round => "Give up",
            Self::End if cx.game().round().seats() > 1 => "End my turn",
            Self::End => "End round",
            Self::Map => "Map",
            Self::Leave => "Leave for now",
            Self::Next => "Next",
            Self::Name => "Name",
            Self::Share(_) => "Share",
            Self::Daily(_, Kind::Round) => "Boggle",
            Self::Daily(..) => "AcrossWords",
            Self::Answers(date) if cx.today == Some(date.plus(1)) => "Yesterday's answers",
            Self::Answers(_) => "Answers",
            Self::Calendar(_) => "Calendar",
            Self::Still(_) => "Yes",
            Self::NewDay(date) => return text!("No, {}", date.weekday_name()),
            Self::SetDate => "Another day",
            Self::PlayAs(_) => "Play as them",
            Self::Rename(_) => "Rename",
            Self::Remove(_) => "Remove",
        })
    }

    /// What stands at the right of its row.
    pub fn value(self, cx: &Context<'_>) -> Line {
        match self {
            Self::Choice(choice) => choice.value(cx),
            Self::Players => cx.name_of(cx.player),
            Self::Daily(date, kind) => today::standing(cx, date, kind),
            Self::Still(date) | Self::NewDay(date) => date.brief(),
            _ => Line::new(),
        }
    }

    /// One line about it, for when it is selected.
    pub fn note(self, cx: &Context<'_>) -> Line {
        line(match self {
            Self::Choice(choice) => return choice.note(cx),
            Self::Daily(date, kind) => today::note(cx, date, kind),
            Self::Next => return text!("Next: {}", summary::next(cx).title()),
            Self::New if !play::can_start(cx) => "It takes two, one human",
            Self::New => "One in hand stays there",
            Self::Players => "Who is playing",
            Self::InHand => "All that are unfinished",
            Self::Number => "Race a friend on one deal",
            Self::Letters => "Letter by letter",
            Self::AddSeat => "By name, to keep scores",
            Self::Hint if cx.kind() == Kind::Puzzle => "The next move, for a star",
            Self::Hint => "A missed word's start",
            Self::Words => "And what they mean",
            Self::Restart => "Back to the first board",
            Self::Unveil => "The four that were dealt",
            Self::Solve => "Watch it, move by move",
            Self::Reset => "16 letters of your own",
            Self::End => "See how you did",
            Self::Leave => "The game will wait",
            Self::Name => "Who are you, Guest?",
            Self::Share(_) => "It gives no word away",
            Self::Calendar(_) => "Play a day that you missed",
            _ => "",
        })
    }

    pub fn choose(self, cx: &mut Context<'_>) -> Nav {
        Nav::open(match self {
            Self::Choice(choice) => {
                choice.step(1, cx);
                return Nav::STAY;
            }
            Self::Players => Route::Players(Purpose::Choose),
            Self::Records => Route::Players(Purpose::Scores(Kind::Round)),
            Self::InHand => Route::InHand(None),
            Self::Help => Route::Help(Topic::first_for(cx)),
            Self::Settings => Route::Menu(Menu::Settings),
            Self::Credits => Route::Credits,
            Self::New => return play::deal(cx),
            Self::Number => Route::Editor(Field::Number),
            Self::Letters => Route::Editor(Field::Letters),
            Self::AddSeat => Route::Editor(Field::Seat),
            Self::Resume => return Nav::BACK,
            Self::Hint => return Nav::BACK.with(Message::Hint(cx.kind() == Kind::Puzzle)),
            Self::Words if cx.game().is_over() => Route::Words(Selection::Everyday),
            Self::Words if cx.game().is_to_clear() => Route::Words(Selection::Alphabetical),
            Self::Words => Route::Words(Selection::Found),
            Self::Charms => Route::HeldCharms,
            Self::Redo => return Nav::BACK.with(Message::Redo),
            Self::Restart => Route::Question(Question::Restart),
            Self::Unveil => Route::Question(Question::Unveil),
            Self::Solve => Route::Question(Question::Solve),
            Self::Reset => Route::Editor(Field::Reset),
            Self::End => Route::Question(Question::End),
            Self::Map => return Nav::root(Route::Map),
            Self::Leave => return Nav::HOME,
            Self::Next => return summary::play_next(cx),
            Self::Name => Route::Editor(Field::Rename(cx.player)),
            Self::Share(day) => Route::Share(day),
            // The handheld has slept or been off since the date was given.
            Self::Daily(..) if cx.today.is_none() => return Nav::root(today::route(cx)),
            Self::Daily(date, kind) => return start::play(cx, today::spec(cx, date, kind)),
            Self::Answers(date) => Route::Answers(date),
            Self::Calendar(date) => Route::Calendar(date, false),
            Self::Still(date) | Self::NewDay(date) => return today::confirm(cx, date),
            Self::SetDate => Route::Calendar(cx.likely_day().unwrap_or(today::FIRST_DAY), true),
            Self::PlayAs(id) => {
                cx.choose_player(id);
                return Nav::HOME;
            }
            Self::Rename(id) => Route::Editor(Field::Rename(id)),
            Self::Remove(id) => Route::Question(Question::Remove(id)),
        })
    }
}
