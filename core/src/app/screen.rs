//! The screens, and the way from one to another.

use heapless::Vec;

use super::{App, Button, input::wrapped, menu::Menu, players::Purpose, question::Question};
use crate::{save::Game, scoreboard::PlayerId};

/// The deepest way is title, summary, picker, scoreboard, card, question.
const MAX_DEPTH: usize = 6;
pub(crate) const HELP_PAGES: usize = 5;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Screen {
    Menu(Menu),
    Question(Question),
    Help,
    /// The controls, before a first game.
    Lesson(Game),
    Editor,
    Scores(Purpose),
    Card(PlayerId),
    /// Asks whose result this is.
    Picker(Game),
    /// A player's AcrossWords figures, after a win.
    Records {
        player: PlayerId,
        was_chosen: bool,
    },
    Dealing(Game),
    /// Hides the board between two players' turns.
    Handover,
    Boggle,
    /// The words found so far.
    Found,
    Summary,
    Review,
    Across,
    /// The solver is at work.
    Thinking,
    /// A solution plays itself.
    Playback,
    Unveiled,
}

impl Screen {
    /// Whether a held direction repeats here.
    pub(super) fn is_list(self) -> bool {
        matches!(
            self,
            Self::Menu(_)
                | Self::Editor
                | Self::Scores(_)
                | Self::Picker(_)
                | Self::Found
                | Self::Review
        )
    }
}

/// The open screens with the title at the bottom, each with its selected row, key or page.
pub(crate) struct Stack(Vec<(Screen, u16), MAX_DEPTH>);

impl Stack {
    pub(super) fn new() -> Self {
        Self(Vec::from_array([(Screen::Menu(Menu::Title), 0)]))
    }

    pub fn top(&self) -> Screen {
        self.0[self.0.len() - 1].0
    }

    pub fn selected(&self) -> usize {
        self.0[self.0.len() - 1].1.into()
    }

    /// The selection in a list that may have shrunk.
    pub fn selected_of(&self, len: usize) -> usize {
        self.selected().min(len.saturating_sub(1))
    }

    pub(super) fn select(&mut self, index: usize) {
        let top = self.0.len() - 1;
        self.0[top].1 = index as u16;
    }

    /// Swaps the top screen, and keeps its selection.
    pub(super) fn replace(&mut self, screen: Screen) {
        let top = self.0.len() - 1;
        self.0[top].0 = screen;
    }

    /// Up and down go round a list; left and right turn its pages.
    pub(super) fn steer(&mut self, (down, right): (i8, i8), len: usize, page: usize) {
        let paged = self
            .selected_of(len)
            .saturating_add_signed(isize::from(right) * page as isize);
        self.select(wrapped(paged.min(len.saturating_sub(1)), down, len));
    }
}

impl App<'_> {
    pub(super) fn open(&mut self, screen: Screen) {
        self.leave_screen();
        self.stack
            .0
            .push((screen, 0))
            .expect("no way leads deeper than MAX_DEPTH");
    }

    pub(super) fn close(&mut self) {
        self.leave_screen();
        if self.stack.0.len() > 1 {
            self.stack.0.pop();
        }
    }

    pub(super) fn go_to_title(&mut self) {
        self.leave_screen();
        self.stack = Stack::new();
    }

    /// Opens `screen` straight over the title.
    pub(super) fn go_to(&mut self, screen: Screen) {
        self.go_to_title();
        self.open(screen);
    }

    /// The screen from which `game` starts.
    pub(super) fn lobby(game: Game) -> Screen {
        match game {
            Game::Boggle => Screen::Scores(Purpose::Play),
            Game::AcrossWords => Screen::Menu(Menu::Setup(game)),
        }
    }

    fn leave_screen(&mut self) {
        self.held.long_press = None;
        self.held.pointer = None;
        self.visit = self.visit.wrapping_add(1);
        self.across.let_go();
        self.touch();
    }

    pub(super) fn press_in_help(&mut self, button: Button) {
        let page = self.stack.selected();
        match button.step() {
            Some((down, right)) => self.stack.select(wrapped(page, down + right, HELP_PAGES)),
            None if button == Button::A && page + 1 < HELP_PAGES => self.stack.select(page + 1),
            None if button == Button::Y => {}
            None => self.close(),
        }
    }

    pub(super) fn press_in_lesson(&mut self, game: Game, button: Button) {
        if matches!(button, Button::A | Button::B | Button::X) {
            self.change_settings(|settings| match game {
                Game::Boggle => settings.boggle_taught = true,
                Game::AcrossWords => settings.across_taught = true,
            });
            self.close();
        }
    }
}
