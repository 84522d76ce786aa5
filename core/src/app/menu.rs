//! The menus: what each holds, and what its items do.

use heapless::Vec;

use super::{
    App, Button, Cue, assist::Aim, editor::Field, input::wrapped, players::Purpose,
    question::Question, screen::Screen, start::Start,
};
use crate::{
    across::Level,
    boggle::{Clock, Rolls, Seats, Size},
    dictionary::ListSize,
    save::Game,
    settings::{Brightness, Controls, Settings},
};

const MAX_ITEMS: usize = 10;
pub(crate) const BRIGHTEST: u8 = 5;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Menu {
    Title,
    Setup(Game),
    Pause(Game),
    Settings,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Item {
    Continue(Game),
    Game(Game),
    Scoreboard,
    /// Opens at this game's pages.
    Help(Game),
    Settings,
    New(Game),
    Number(Game),
    Letters(Game),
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

/// A setting that left and right step through.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Choice {
    Size,
    Clock,
    Rolls,
    Seats,
    Level,
    List,
    Controls,
    Contrast,
    Brightness,
    Sound,
}

impl Choice {
    fn step(self, settings: &mut Settings, step: i8) {
        fn cycle<T: Copy + PartialEq>(value: &mut T, values: &[T], step: i8) {
            let at = values.iter().position(|other| other == value).unwrap_or(0);
            *value = values[wrapped(at, step, values.len())];
        }
        let counted = |number: u8, highest: u8| {
            wrapped(usize::from(number - 1), step, highest.into()) as u8 + 1
        };
        match self {
            Self::Size => cycle(&mut settings.size, Size::ALL, step),
            Self::Clock => cycle(&mut settings.clock, Clock::ALL, step),
            Self::Rolls => cycle(&mut settings.rolls, Rolls::ALL, step),
            Self::Level => cycle(&mut settings.level, Level::ALL, step),
            Self::List => cycle(&mut settings.list, &ListSize::ALL, step),
            Self::Controls => cycle(&mut settings.controls, Controls::ALL, step),
            Self::Contrast => settings.high_contrast ^= true,
            Self::Sound => settings.muted ^= true,
            Self::Seats => {
                let count = counted(settings.seats.get(), Seats::MAX.get());
                settings.seats = Seats::new(count).unwrap_or_default();
            }
            Self::Brightness => {
                let level = counted(settings.brightness.level(), BRIGHTEST);
                settings.brightness = Brightness::new(level).unwrap_or_default();
            }
        }
    }
}

impl App<'_> {
    pub(crate) fn items(&self, menu: Menu) -> Vec<Item, MAX_ITEMS> {
        use Game::{AcrossWords, Boggle};
        use Item::{Choice as Set, Continue, Help, Hint, Letters, New, Number};
        let last_game = self.data.last_game().unwrap_or(Boggle);
        let all: &[Item] = match menu {
            Menu::Title => &[
                Continue(last_game),
                Item::Game(Boggle),
                Item::Game(AcrossWords),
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
            Menu::Settings => &[
                Set(Choice::Controls),
                Set(Choice::Contrast),
                Set(Choice::Brightness),
                Set(Choice::Sound),
            ],
        };
        all.iter()
            .copied()
            .filter(|&item| self.offers(item))
            .collect()
    }

    fn offers(&self, item: Item) -> bool {
        match item {
            Item::Continue(game) => self.has_unfinished(game),
            Item::Replay => self.data.round().is_some(),
            Item::Unveil => self
                .data
                .puzzle()
                .is_some_and(|puzzle| puzzle.words().is_some()),
            _ => true,
        }
    }

    pub(super) fn press_in_menu(&mut self, menu: Menu, button: Button) {
        let items = self.items(menu);
        let item = items[self.stack.selected_of(items.len())];
        match (button, button.step(), item) {
            (_, Some((0, step)), Item::Choice(choice)) => self.step_choice(choice, step),
            (_, Some(step), _) => self.stack.steer(step, items.len(), 0),
            (Button::A, ..) => self.choose(item),
            (Button::B | Button::X, ..) if menu != Menu::Title => self.close(),
            _ => {}
        }
    }

    fn step_choice(&mut self, choice: Choice, step: i8) {
        self.held.long_press = None;
        self.change_settings(|settings| choice.step(settings, step));
        if choice == Choice::Sound {
            self.cue(Cue::Accepted);
        }
    }

    pub(super) fn choose(&mut self, item: Item) {
        match item {
            Item::Continue(game) => self.resume(game),
            Item::Game(game) => self.open(Self::lobby(game)),
            Item::Scoreboard => self.open(Screen::Scores(Purpose::Browse(Game::Boggle))),
            Item::Help(game) => {
                self.open(Screen::Help);
                self.stack.select(if game == Game::Boggle { 0 } else { 2 });
            }
            Item::Settings => self.open(Screen::Menu(Menu::Settings)),
            Item::New(game) => self.ask_to_start(Start::Deal(game, None)),
            Item::Number(game) => self.edit(Field::Number(game)),
            Item::Letters(game) => self.edit(Field::Letters(game)),
            Item::Reset => self.edit(Field::Reset),
            Item::Replay => self.replay_round(),
            Item::Resume => self.close(),
            Item::EndTurn => self.ask(Question::EndTurn),
            Item::Found => self.open(Screen::Found),
            Item::Hint(Game::Boggle) => self.ask_for_word_hint(),
            Item::Hint(Game::AcrossWords) => self.ask_for_help(Aim::Hint),
            Item::AutoSolve => self.ask(Question::Assist(Aim::Solve)),
            Item::Unveil => self.ask_for_help(Aim::Unveil),
            Item::Restart => self.ask(Question::Restart),
            Item::Quit => self.go_to_title(),
            Item::Choice(choice) => self.step_choice(choice, 1),
        }
    }

    pub(super) fn pause(&mut self, game: Game) {
        if game == Game::Boggle
            && let Some(round) = self.data.round_mut()
        {
            round.save_clock();
        }
        self.open(Screen::Menu(Menu::Pause(game)));
    }
}
