//! A player who presses buttons as a script does, and reads the screen.

use std::{boxed::Box, string::String, vec::Vec};

use crate::{
    across::{Puzzle, Rotation, Solver},
    app::{
        App, Button, Cue,
        choice::Choice,
        pages::Route,
        pages::{boggle::Boggle, menu::Item},
        stack::AnyPage,
    },
    boggle::{self, Cell, Round},
    dictionary::{Definitions, Dictionary},
    embedded_graphics::prelude::Size,
    profile::Profile,
    save::{Game, SaveData},
    scoreboard::Player,
    view::{Layout, Renderer},
};

/// The Boggle spec's board.
pub const SPEC_BOARD: &str = "fewostaljhivacrm";
/// The AcrossWords spec's board, which `d2 e2 c3` solves.
pub const SPEC_PUZZLE: &str = "eushtnewblivokko";

pub struct Robot {
    pub app: App<'static>,
    pub renderer: Box<Renderer>,
    pub layout: Layout,
}

impl Robot {
    /// A first power-on.
    pub fn newcomer() -> Self {
        Self::with(Dictionary::builtin(), Box::default())
    }

    /// Someone who has had both lessons.
    pub fn new() -> Self {
        let mut robot = Self::newcomer();
        robot.app.cx.change_settings(|settings| {
            (settings.boggle_taught, settings.across_taught) = (true, true)
        });
        robot
    }

    pub fn with(dictionary: Dictionary<'static>, data: Box<SaveData>) -> Self {
        let mut app = App::new(dictionary, Box::leak(data), 1);
        app.set_definitions(Definitions::full());
        Self {
            app,
            renderer: Box::default(),
            layout: Layout::DEFAULT,
        }
    }

    /// In a round of Boggle on these letters.
    pub fn on_board(letters: &str) -> Self {
        let mut robot = Self::new();
        robot.set_up(Game::Boggle);
        if letters.len() == 25 {
            robot.set(Item::Choice(Choice::Size), "5×5");
        }
        robot.choose(Item::Letters(Game::Boggle)).key_in(letters);
        robot
    }

    /// In a puzzle of AcrossWords on these letters.
    pub fn on_puzzle(letters: &str) -> Self {
        let mut robot = Self::new();
        robot
            .set_up(Game::AcrossWords)
            .choose(Item::Letters(Game::AcrossWords))
            .key_in(letters);
        robot
    }

    /// Switches off and on: all that is left is what the app gave out to be saved.
    pub fn power_cycle(&mut self, records: &mut std::collections::BTreeMap<u16, Vec<u8>>) {
        let mut store = |key, bytes: &[u8]| {
            records.insert(key, bytes.to_vec());
            Ok::<_, ()>(())
        };
        while self.app.cx.data.save_next(&mut store).unwrap() {}
        let mut data = Box::<SaveData>::default();
        data.load(|loader| {
            records
                .iter()
                .for_each(|(&key, bytes)| loader.accept(key, bytes))
        });
        *self = Self::with(self.app.cx.languages.dictionary, data);
    }

    pub fn wait(&mut self, millis: u32) -> &mut Self {
        self.app.tick(millis);
        while self.app.is_busy() {
            self.app.work();
        }
        self.check_screen()
    }

    pub fn tap(&mut self, button: Button) -> &mut Self {
        self.app.press(button);
        self.wait(50).app.release(button);
        self.wait(100)
    }

    /// Taps buttons by name: `"down a"`.
    pub fn taps(&mut self, names: &str) -> &mut Self {
        for name in names.split(' ') {
            let is_named = |button: &Button| std::format!("{button:?}").eq_ignore_ascii_case(name);
            self.tap(Button::ALL.into_iter().find(is_named).unwrap());
        }
        self
    }

    /// Presses two buttons `gap_ms` apart, then lets both go.
    pub fn chord(&mut self, first: Button, second: Button, gap_ms: u32) -> &mut Self {
        self.app.press(first);
        self.wait(gap_ms).tap(second).app.release(first);
        self
    }

    pub fn types(&mut self, text: &str) -> &mut Self {
        for character in text.chars() {
            self.app.type_char(character);
            self.wait(100);
        }
        self
    }

    #[track_caller]
    pub fn check_screen(&mut self) -> &mut Self {
        self.renderer.look(&self.layout, &self.app);
        let faults = self.renderer.faults();
        assert!(
            faults.is_empty(),
            "{faults:?} at {:?} on
{}",
            self.layout,
            self.renderer.text()
        );
        self
    }

    pub fn screen(&self) -> Route {
        self.app.stack.top().0
    }

    fn page(&self) -> &AnyPage {
        &self.app.stack.top().1
    }

    #[track_caller]
    pub fn boggle(&self) -> &Boggle {
        let AnyPage::Boggle(page) = self.page() else {
            panic!("on {:?}", self.screen())
        };
        page
    }

    /// The selected row or key.
    #[track_caller]
    pub fn selected(&self) -> usize {
        match self.page() {
            AnyPage::Menu(page) => page.list.selected(usize::MAX),
            AnyPage::Scores(page) => page.list.selected(usize::MAX),
            AnyPage::Editor(page) => page.selected,
            _ => panic!("nothing is selected on {:?}", self.screen()),
        }
    }

    /// The selected item, in a menu.
    pub fn item(&self) -> Option<Item> {
        match self.page() {
            AnyPage::Menu(page) => Some(page.item(&self.app.cx)),
            _ => None,
        }
    }

    /// The screen's lines, each between bars.
    pub fn text(&mut self) -> String {
        self.check_screen();
        self.renderer
            .pieces()
            .fold(String::from("|"), |text, line| text + line + "|")
    }

    #[track_caller]
    pub fn sees(&mut self, wanted: &str) -> &mut Self {
        let text = self.text();
        // A sentence may be broken over lines.
        let is_there = text.contains(wanted) || text.replace('|', " ").contains(wanted);
        assert!(is_there, "no {wanted:?} in {text}");
        self
    }

    #[track_caller]
    pub fn does_not_see(&mut self, unwanted: &str) -> &mut Self {
        let text = self.text();
        assert!(!text.contains(unwanted), "{unwanted:?} in {text}");
        self
    }

    #[track_caller]
    pub fn sees_all_of_it(&mut self) -> &mut Self {
        let is_shortened = |piece: &&str| piece.ends_with('…') && *piece != "B…";
        assert_eq!(
            self.check_screen().renderer.pieces().find(is_shortened),
            None
        );
        self
    }

    /// As a script's `text` step gives it.
    pub fn reading(&mut self) -> String {
        std::format!("{}", self.check_screen().renderer.text())
    }

    /// Whether the screen has this whole line.
    #[track_caller]
    pub fn reads(&mut self, wanted: &str) -> &mut Self {
        let reading = self.reading();
        assert!(
            reading.lines().any(|line| line == wanted),
            "no {wanted:?} in\n{reading}"
        );
        self
    }

    pub fn at_size(mut self, width: u32, height: u32) -> Self {
        self.layout = Layout::fitting(Size::new(width, height)).unwrap();
        self
    }

    /// Holds a button until it has acted for that.
    pub fn hold(&mut self, button: Button) -> &mut Self {
        self.app.press(button);
        self.wait(500).app.release(button);
        self.wait(100)
    }

    pub fn cues(&mut self) -> Vec<Cue> {
        core::iter::from_fn(|| self.app.take_cue()).collect()
    }

    #[track_caller]
    fn go_down_to(&mut self, item: Item) -> &mut Self {
        let AnyPage::Menu(menu) = self.page() else {
            panic!("{:?} is no menu", self.screen())
        };
        assert!(menu.items(&self.app.cx).contains(&item), "{item:?}");
        while self.item() != Some(item) {
            self.tap(Button::Down).sees_all_of_it();
        }
        self
    }

    #[track_caller]
    pub fn choose(&mut self, item: Item) -> &mut Self {
        self.go_down_to(item).tap(Button::A)
    }

    /// Steps a setting until it reads `value`.
    #[track_caller]
    pub fn set(&mut self, item: Item, value: &str) -> &mut Self {
        self.go_down_to(item);
        // The selected value stands between arrows.
        let shown = std::format!("|{value}|\u{e006}|");
        for _ in 0..5 {
            if !self.text().contains(&shown) {
                self.tap(Button::Right);
            }
        }
        self.sees(&shown)
    }

    /// From a game to its settings and back.
    #[track_caller]
    pub fn pause_to_set(&mut self, choice: Choice, value: &str) -> &mut Self {
        self.taps("x")
            .choose(Item::Settings)
            .set(Item::Choice(choice), value)
            .taps("b b")
    }

    /// From the title to a game's options.
    pub fn set_up(&mut self, game: Game) -> &mut Self {
        self.choose(Item::Game(game));
        if game == Game::Boggle {
            self.tap(Button::Y)
        } else {
            self
        }
    }

    /// From the title to a game's modes.
    pub fn modes(&mut self, game: Game) -> &mut Self {
        self.set_up(game).tap(Button::Y)
    }

    /// Enters `text` on the grid of keys, and finishes with Y.
    pub fn key_in(&mut self, text: &str) -> &mut Self {
        let AnyPage::Editor(editor) = self.page() else {
            panic!("{:?} has no keys", self.screen())
        };
        let (keys, columns) = editor.keys();
        for character in text.chars() {
            let key = keys
                .chars()
                .position(|key| {
                    key.eq_ignore_ascii_case(&character) || (key, character) == ('␣', ' ')
                })
                .unwrap();
            while self.selected() / columns != key / columns {
                self.tap(Button::Down);
            }
            while self.selected() != key {
                self.tap(Button::Right);
            }
            self.tap(Button::A);
        }
        self.tap(Button::Y)
    }

    pub fn round(&self) -> &Round {
        self.app.cx.data.round().unwrap()
    }

    pub fn puzzle(&self) -> &Puzzle {
        self.app.cx.data.puzzle().unwrap()
    }

    #[track_caller]
    pub fn player(&self, name: &str) -> &Player {
        let scoreboard = self.app.cx.data.scoreboard();
        scoreboard
            .get(scoreboard.find(&name.parse().unwrap()).unwrap())
            .unwrap()
    }

    pub fn roam_to(&mut self, cell: Cell) -> &mut Self {
        while self.boggle().tracer.cursor.row() != cell.row() {
            self.tap(Button::Down);
        }
        while self.boggle().tracer.cursor != cell {
            self.tap(Button::Right);
        }
        self
    }

    /// Traces `word` and leaves it unentered.
    #[track_caller]
    pub fn trace(&mut self, word: &str) -> &mut Self {
        use core::cmp::Ordering::{Equal, Greater, Less};
        let path = self.round().board().trace(word).unwrap();
        self.roam_to(path.cells()[0]).tap(Button::A);
        for pair in path.cells().windows(2) {
            let way = |order, less, more| match order {
                Less => Some(less),
                Equal => None,
                Greater => Some(more),
            };
            let vertical = way(pair[1].row().cmp(&pair[0].row()), Button::Up, Button::Down);
            let level = way(
                pair[1].column().cmp(&pair[0].column()),
                Button::Left,
                Button::Right,
            );
            match vertical.zip(level) {
                Some((first, second)) => self.chord(first, second, 20),
                None => self.tap(vertical.or(level).unwrap()),
            };
        }
        self
    }

    #[track_caller]
    pub fn enter(&mut self, words: &str) -> &mut Self {
        for word in words.split(' ') {
            self.trace(word).tap(Button::A);
        }
        self
    }

    /// From the title, adds a player or finds them, and makes them the one who is playing.
    pub fn play_as(&mut self, name: &str) -> &mut Self {
        self.taps("y").types(name).taps("a")
    }

    pub fn profile(&self) -> &Profile {
        self.app.cx.data.profile()
    }

    /// The board's everyday words, longest first.
    pub fn everyday_words(&self) -> Vec<String> {
        let words = self.words_on_board().into_iter();
        let mut words: Vec<_> = words
            .filter_map(|(word, is_everyday)| is_everyday.then_some(word))
            .collect();
        words.sort_by_key(|word| core::cmp::Reverse(word.len()));
        words
    }

    pub fn end_turn(&mut self) -> &mut Self {
        self.tap(Button::X).choose(Item::EndTurn).tap(Button::A)
    }

    /// The board's words that the game may list, with whether each is an everyday word.
    pub fn words_on_board(&self) -> Vec<(String, bool)> {
        let board = self.round().board();
        let found = boggle::Solver::new(self.app.cx.dictionary, &board);
        let listable = found.filter(|found| {
            !found.entry().is_blocked() && found.word().len() >= self.round().min_letters()
        });
        listable
            .map(|found| (String::from(found.word()), found.entry().is_everyday()))
            .collect()
    }

    /// Makes moves such as `"d2 e2"` by grabbing and dragging.
    pub fn rotate(&mut self, moves: &str) -> &mut Self {
        for rotation in moves
            .split(' ')
            .map(|text| text.parse::<Rotation>().unwrap())
        {
            let line = rotation.line();
            let (across, along) = if line.is_row() {
                (Button::Down, Button::Right)
            } else {
                (Button::Right, Button::Down)
            };
            let place = |(row, column)| if line.is_row() { row } else { column };
            while matches!(self.page(), AnyPage::Across(page) if place(page.cursor) != line.index())
            {
                self.tap(across);
            }
            self.app.press(Button::A);
            for _ in 0..rotation.distance() {
                self.tap(along);
            }
            self.app.release(Button::A);
            self.wait(500);
        }
        self
    }

    pub fn shortest_solution(&self) -> Option<String> {
        let solver = Solver::with_everyday(
            self.app.cx.dictionary,
            self.puzzle().list(),
            self.puzzle().board(),
        );
        solver.finish().map(|solution| std::format!("{solution}"))
    }

    pub fn solve(&mut self) -> &mut Self {
        let moves = self.shortest_solution().unwrap();
        self.rotate(&moves)
    }
}
