//! The menus: what each holds, and what its items do.

use heapless::Vec;

use super::Route;
use crate::{
    app::{
        assist::ask_for_aid,
        bindings::Bindings,
        choice::Choice,
        context::Context,
        list::List,
        nav::Nav,
        page::{Event, Page, Subject},
        results::has_unfinished,
        route::{Aid, Field, Menu, Message, Purpose, Question, Start},
        start::{ask_to_start, resume},
    },
    deal::Origin,
    occasion::Occasion,
    save::Game,
};

const MAX_ITEMS: usize = 10;

pub(crate) struct MenuPage {
    pub menu: Menu,
    pub list: List,
    /// Rows may come and go while another page is open.
    left_at: Option<Item>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Item {
    Continue(Game),
    Game(Game),
    Journey,
    Today,
    Player,
    Scoreboard,
    /// Opens at this game's pages.
    Help(Game),
    Settings,
    New(Game),
    Number(Game),
    Letters(Game),
    Match,
    Replay,
    Resume,
    EndTurn,
    Found,
    Hint(Game),
    Restart,
    AutoSolve,
    Unveil,
    Reset,
    Quit,
    Choice(Choice),
}

impl Page for MenuPage {
    fn bindings(&self, cx: &Context<'_>) -> Bindings<Self> {
        let verb = if matches!(self.item(cx), Item::Choice(_)) {
            "Change"
        } else {
            "Choose"
        };
        let bindings = Bindings::new();
        match self.menu {
            Menu::Title => bindings
                .pad("Move")
                .a(verb, Self::choose)
                .y("Player", |_, _| Nav::open(Route::Players)),
            Menu::Setup(_) => bindings
                .a(verb, Self::choose)
                .y("Modes", Self::open_modes)
                .back("Back"),
            Menu::Pause(_) => bindings.a(verb, Self::choose).back("Resume"),
            _ => bindings.a(verb, Self::choose).back("Back"),
        }
    }

    fn handle(&mut self, event: Event, cx: &mut Context<'_>) -> Nav {
        match event {
            Event::Step((0, step)) => {
                if let Item::Choice(choice) = self.item(cx) {
                    choice.step(step, cx);
                }
            }
            Event::Repeat((0, _)) => {}
            Event::Hidden => self.left_at = Some(self.item(cx)),
            Event::Shown => {
                let at = self
                    .items(cx)
                    .iter()
                    .position(|&item| Some(item) == self.left_at);
                self.list.select(at.unwrap_or(0));
            }
            _ => {
                let len = self.items(cx).len();
                self.list.handle(event, || len);
            }
        }
        Nav::STAY
    }

    fn subject(&self) -> Option<Subject> {
        match self.menu {
            Menu::Pause(Game::Boggle) => Some(Subject::Round),
            Menu::Pause(Game::AcrossWords) => Some(Subject::Puzzle),
            _ => None,
        }
    }
}

impl MenuPage {
    pub fn open(_: &mut Context<'_>, menu: Menu) -> Self {
        Self {
            menu,
            list: List::default(),
            left_at: None,
        }
    }

    pub fn items(&self, cx: &Context<'_>) -> Vec<Item, MAX_ITEMS> {
        use Game::{AcrossWords, Boggle};
        use Item::{Choice as Set, Continue, Help, Hint, Letters, New, Number};
        let last_game = cx.data.last_game().unwrap_or(Boggle);
        let all: &[Item] = match self.menu {
            Menu::Title => &[
                Continue(last_game),
                Continue(last_game.other()),
                Item::Game(Boggle),
                Item::Game(AcrossWords),
                Item::Journey,
                Item::Today,
                Item::Player,
                Item::Scoreboard,
                Help(Boggle),
                Item::Settings,
            ],
            Menu::Setup(Boggle) => &[
                New(Boggle),
                Set(Choice::Size),
                Set(Choice::Clock),
                Set(Choice::Seats),
                Set(Choice::Rolls),
                Number(Boggle),
                Letters(Boggle),
                Item::Replay,
            ],
            Menu::Setup(AcrossWords) => &[
                Continue(AcrossWords),
                New(AcrossWords),
                Set(Choice::Level),
                Set(Choice::List),
                Number(AcrossWords),
                Letters(AcrossWords),
            ],
            Menu::Modes(Boggle) => &[New(Boggle), Set(Choice::Mode), Item::Match],
            Menu::Modes(AcrossWords) => &[New(AcrossWords), Set(Choice::Targets)],
            Menu::Pause(Boggle) => &[
                Item::Resume,
                Item::EndTurn,
                Item::Found,
                Hint(Boggle),
                Help(Boggle),
                Item::Settings,
                Item::Quit,
            ],
            Menu::Pause(AcrossWords) => &[
                Item::Resume,
                Hint(AcrossWords),
                Item::Restart,
                Item::AutoSolve,
                Item::Unveil,
                New(AcrossWords),
                Item::Reset,
                Help(AcrossWords),
                Item::Settings,
                Item::Quit,
            ],
            Menu::Settings | Menu::PausedSettings => &[
                Set(Choice::Language),
                Set(Choice::Controls),
                Set(Choice::Contrast),
                Set(Choice::Brightness),
                Set(Choice::Sound),
                Set(Choice::Diagonal),
            ],
        };
        all.iter()
            .copied()
            .filter(|&item| is_offered(item, self.menu, cx))
            .collect()
    }

    pub fn item(&self, cx: &Context<'_>) -> Item {
        let items = self.items(cx);
        items[self.list.selected(items.len())]
    }

    fn open_modes(&mut self, _: &mut Context<'_>) -> Nav {
        match self.menu {
            Menu::Setup(game) => Nav::open(Route::Menu(Menu::Modes(game))),
            _ => Nav::STAY,
        }
    }

    fn choose(&mut self, cx: &mut Context<'_>) -> Nav {
        match self.item(cx) {
            Item::Continue(game) => resume(cx, game),
            Item::Game(game) => Nav::open(Route::lobby(game)),
            Item::Journey => Nav::open(Route::Journey(None)),
            Item::Today => Nav::open(match cx.today {
                Some(date) => Route::Today(date),
                None => Route::Calendar(cx.data.likely_date(), true),
            }),
            Item::Player => Nav::open(Route::Players),
            Item::Scoreboard => Nav::open(Route::Scores(Purpose::Browse(Game::Boggle))),
            Item::Help(game) => Nav::open(Route::Help(game)),
            Item::Settings if self.menu == Menu::Title => Nav::open(Route::Menu(Menu::Settings)),
            Item::Settings => Nav::open(Route::Menu(Menu::PausedSettings)),
            Item::New(game) => ask_to_start(cx, Start::Deal(game, None)),
            Item::Number(game) => Nav::open(Route::Editor(Field::Number(game))),
            Item::Letters(game) => Nav::open(Route::Editor(Field::Letters(game))),
            Item::Reset => Nav::open(Route::Editor(Field::Reset)),
            Item::Replay => {
                let origin = cx
                    .round()
                    .origin()
                    .number()
                    .map_or(Origin::Entered, Origin::Chosen);
                ask_to_start(
                    cx,
                    Start::Round(cx.round().board(), origin, cx.round().terms.is_clear),
                )
            }
            Item::Resume => Nav::BACK,
            Item::EndTurn => Nav::open(Route::Question(Question::EndTurn)),
            Item::Match => Nav::open(Route::Lineup),
            Item::Found if cx.round().terms.is_clear => Nav::open(Route::Checklist),
            Item::Found => Nav::open(Route::Found),
            Item::Hint(_) => Nav::BACK.with(Message::Hint { is_agreed: false }),
            Item::AutoSolve => ask_for_aid(cx.puzzle(), Aid::Solve),
            Item::Unveil => ask_for_aid(cx.puzzle(), Aid::Unveil),
            Item::Restart => Nav::open(Route::Question(Question::Restart)),
            Item::Quit => Nav::HOME,
            Item::Choice(choice) => {
                choice.step(1, cx);
                Nav::STAY
            }
        }
    }
}

fn is_offered(item: Item, menu: Menu, cx: &Context<'_>) -> bool {
    match item {
        Item::Continue(game) => has_unfinished(cx, game),
        // The levels' letters are English.
        Item::Journey => cx.pack == 0,
        Item::New(game) if menu == Menu::Pause(game) => cx.occasion(game) == Occasion::Free,
        Item::Choice(Choice::Language) => menu == Menu::Settings && !cx.languages.packs.is_empty(),
        Item::Reset => cx.occasion(Game::AcrossWords) == Occasion::Free,
        Item::Replay => cx.pack_of(Game::Boggle) == Some(cx.pack),
        Item::Unveil => cx.puzzle().words().is_some(),
        _ => true,
    }
}
