//! A player who presses buttons as a script does, and reads the screen.

use std::{boxed::Box, format, string::String, vec::Vec};

use crate::{
    across::{Effort, Rotation},
    app::{App, Button, Cue, context::READING_MS, stack::AnyPage, tracer::Tracer},
    boggle::{self, Cell},
    dictionary::{Definitions, Dictionary},
    embedded_graphics::prelude::Size,
    play::{Game, Kind},
    players::Progress,
    save::SaveData,
    sets::Sets,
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

    /// Someone who needs no coaching.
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
        app.set_sets(Sets::builtin());
        Self {
            app,
            renderer: Box::default(),
            layout: Layout::DEFAULT,
        }
    }

    pub fn on(link: &str) -> Self {
        let mut robot = Self::new();
        robot.open(link);
        robot
    }

    pub fn on_board(letters: &str) -> Self {
        Self::on(&format!("game=boggle&board={letters}"))
    }

    pub fn on_puzzle(letters: &str) -> Self {
        Self::on(&format!("game=acrosswords&board={letters}"))
    }

    pub fn at_size(mut self, width: u32, height: u32) -> Self {
        self.layout = Layout::fitting(Size::new(width, height)).unwrap();
        self
    }

    #[track_caller]
    pub fn open(&mut self, link: &str) -> &mut Self {
        self.app.open(link.parse().unwrap());
        self.wait(0).read()
    }

    pub fn on_day(&mut self, date: &str) -> &mut Self {
        self.app.set_today(date.parse().unwrap());
        self.read()
    }

    /// Switches off and on: all that is left is what the save holds.
    pub fn power_cycle(&mut self) -> &mut Self {
        let mut data = Box::<SaveData>::default();
        data.load_file(&self.app.save_data().to_file());
        let (layout, pad) = (self.layout, self.app.cx.pad);
        *self = Self {
            layout,
            ..Self::with(self.app.cx.own_words.dictionary, data)
        };
        self.app.set_pad(pad);
        self
    }

    pub fn wait(&mut self, millis: u32) -> &mut Self {
        self.app.tick(millis);
        while self.app.is_busy() {
            self.app.work();
        }
        self.check_screen()
    }

    /// Takes in a new screen, as a person does before they press again.
    pub fn read(&mut self) -> &mut Self {
        self.app.end_motion();
        while !self.app.is_settled() {
            self.wait(READING_MS).app.end_motion();
        }
        self
    }

    /// A tap that does not wait for what it brings.
    pub fn jab(&mut self, button: Button) -> &mut Self {
        self.app.press(button);
        self.wait(50).app.release(button);
        self.wait(100)
    }

    pub fn tap(&mut self, button: Button) -> &mut Self {
        self.jab(button).read()
    }

    /// Taps buttons by name: `"down a"`.
    pub fn taps(&mut self, names: &str) -> &mut Self {
        for name in names.split(' ') {
            let is_named = |button: &Button| format!("{button:?}").eq_ignore_ascii_case(name);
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

    /// Holds a button until it has acted for that.
    pub fn hold(&mut self, button: Button) -> &mut Self {
        self.app.press(button);
        self.wait(500).app.release(button);
        self.wait(100).read()
    }

    pub fn types(&mut self, text: &str) -> &mut Self {
        for character in text.chars() {
            self.app.type_char(character);
            self.wait(10);
        }
        self.read()
    }

    #[track_caller]
    pub fn select(&mut self, label: &str) -> &mut Self {
        assert!(self.app.select(label), "no {label:?} in {}", self.text());
        self
    }

    /// Chooses each row or card in turn: `"More/Settings"`.
    #[track_caller]
    pub fn choose(&mut self, labels: &str) -> &mut Self {
        for label in labels.split('/') {
            self.select(label).tap(Button::A);
        }
        self
    }

    /// Steps a setting until it reads `value`.
    #[track_caller]
    pub fn set(&mut self, label: &str, value: &str) -> &mut Self {
        self.select(label);
        // The selected value stands between arrows.
        let shown = format!("|{value}|\u{e006}|");
        for _ in 0..9 {
            if !self.text().contains(&shown) {
                self.tap(Button::Right);
            }
        }
        self.sees(&shown)
    }

    /// From a game to its settings and back.
    #[track_caller]
    pub fn pause_to_set(&mut self, label: &str, value: &str) -> &mut Self {
        self.taps("x")
            .choose("Settings")
            .set(label, value)
            .taps("b b")
    }

    /// From the home screen to the options of a way to play.
    #[track_caller]
    pub fn options(&mut self, way: &str) -> &mut Self {
        self.choose("Play").select(way).taps("y")
    }

    #[track_caller]
    pub fn leave(&mut self) -> &mut Self {
        self.taps("x").choose("Leave")
    }

    #[track_caller]
    pub fn end(&mut self) -> &mut Self {
        let is_round = self.game().spec().kind() == Kind::Round;
        self.taps("x")
            .choose(if is_round { "End" } else { "Give up" })
            .taps("a")
    }

    /// From the home screen, adds a player or finds them, and makes them the one who is playing.
    pub fn play_as(&mut self, name: &str) -> &mut Self {
        self.choose("More/Players/New player").types(name).taps("a")
    }

    #[track_caller]
    pub fn check_screen(&mut self) -> &mut Self {
        self.renderer.look(&self.layout, &self.app);
        let (faults, size) = (self.renderer.faults(&self.layout), self.layout.size());
        assert!(
            faults.is_empty(),
            "{faults:?} at {size} on\n{}",
            self.renderer.text()
        );
        self
    }

    pub fn page(&self) -> &'static str {
        self.app.stack.top().name()
    }

    #[track_caller]
    pub fn is_on(&mut self, page: &str) -> &mut Self {
        assert_eq!(self.page(), page, "{}", self.reading());
        self
    }

    /// The screen's pieces of text, each between bars.
    pub fn text(&mut self) -> String {
        self.check_screen()
            .renderer
            .pieces()
            .fold(String::from("|"), |text, line| text + line + "|")
    }

    /// As a script's `text` step gives it.
    pub fn reading(&mut self) -> String {
        format!("{}", self.check_screen().renderer.text())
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

    pub fn cues(&mut self) -> Vec<Cue> {
        core::iter::from_fn(|| self.app.take_cue()).collect()
    }

    /// Enters `text` on the grid of keys, and finishes with Y.
    pub fn key_in(&mut self, text: &str) -> &mut Self {
        let editor = |robot: &Self| match robot.app.stack.top() {
            AnyPage::Editor(editor) => (editor.keys(), editor.selected),
            page => panic!("{} has no keys", page.name()),
        };
        let (keys, columns) = editor(self).0;
        for character in text.replace(' ', "␣").chars() {
            let key = keys
                .chars()
                .position(|key| key.eq_ignore_ascii_case(&character))
                .unwrap();
            while editor(self).1 / columns != key / columns {
                self.tap(Button::Down);
            }
            while editor(self).1 != key {
                self.tap(Button::Right);
            }
            self.tap(Button::A);
        }
        self.tap(Button::Y)
    }

    pub fn game(&self) -> &Game {
        self.app.cx.game()
    }

    pub fn score(&self) -> u32 {
        self.game().round().score()
    }

    /// That of whoever is playing.
    pub fn progress(&self) -> Progress {
        let cx = &self.app.cx;
        cx.data.progress(cx.player, cx.words.language())
    }

    #[track_caller]
    pub fn progress_of(&self, name: &str) -> Progress {
        let cx = &self.app.cx;
        let id = cx.data.find(Some(&name.parse().unwrap())).unwrap();
        cx.data.progress(id, cx.words.language())
    }

    #[track_caller]
    pub fn tracer(&self) -> &Tracer {
        match self.app.stack.top() {
            AnyPage::Boggle(page) => &page.tracer,
            AnyPage::Tower(page) => &page.tracer,
            page => panic!("on {}", page.name()),
        }
    }

    pub fn board(&self) -> boggle::Board {
        match self.game().spec().kind() {
            Kind::Tower => self.game().run().board(),
            _ => self.game().round().board(),
        }
    }

    #[track_caller]
    pub fn roam_to(&mut self, cell: Cell) -> &mut Self {
        assert!(self.tracer().is_empty());
        while self.tracer().cursor.row() != cell.row() {
            self.tap(Button::Down);
        }
        while self.tracer().cursor != cell {
            self.tap(Button::Right);
        }
        self
    }

    /// Steps along `cells` from the first, on which the word has been begun.
    pub fn follow(&mut self, cells: &[Cell]) -> &mut Self {
        for pair in cells.windows(2) {
            let way = |from: u8, to: u8, less, more| {
                (from != to).then_some(if to < from { less } else { more })
            };
            let vertical = way(pair[0].row(), pair[1].row(), Button::Up, Button::Down);
            let level = way(
                pair[0].column(),
                pair[1].column(),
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

    /// Traces `word` and leaves it unentered.
    #[track_caller]
    pub fn trace(&mut self, word: &str) -> &mut Self {
        let path = self.board().trace(word).unwrap();
        self.roam_to(path.cells()[0])
            .tap(Button::A)
            .follow(path.cells())
    }

    #[track_caller]
    pub fn enter(&mut self, words: &str) -> &mut Self {
        for word in words.split(' ') {
            self.trace(word).tap(Button::A);
        }
        self
    }

    /// Types a word and enters it, which is quicker than to trace it.
    pub fn say(&mut self, word: &str) -> &mut Self {
        word.chars().for_each(|letter| self.app.type_char(letter));
        self.tap(Button::A)
    }

    /// The board's words that the game may list, with whether each is an everyday word.
    pub fn words_on_board(&self) -> Vec<(String, bool)> {
        let board = self.board();
        let found = boggle::Solver::new(self.app.cx.words.dictionary, &board);
        let listable = found.filter(|found| {
            !found.entry().is_blocked() && found.word().len() >= self.game().min_letters()
        });
        listable
            .map(|found| (String::from(found.word()), found.entry().is_everyday()))
            .collect()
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

    pub fn hidden(&self) -> Vec<String> {
        self.game().hidden().map(String::from).collect()
    }

    pub fn rows(&self) -> String {
        format!("{}", self.game().puzzle().board())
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
            while matches!(self.app.stack.top(), AnyPage::Across(page) if place(page.grip.cursor) != line.index())
            {
                self.tap(across);
            }
            self.app.press(Button::A);
            for _ in 0..rotation.distance() {
                // A line may pass a win on its way.
                if self.page() == "Across" {
                    self.tap(along);
                }
            }
            self.app.release(Button::A);
            self.read();
        }
        self
    }

    pub fn solution(&self) -> Option<String> {
        let way = self
            .game()
            .wayfinder(&self.app.cx.words, Effort::Quick)
            .finish();
        way.ok().map(|way| format!("{way}"))
    }

    pub fn solve(&mut self) -> &mut Self {
        let moves = self.solution().unwrap();
        self.types(&moves)
    }
}
