//! Spelling a word on a board, with a d-pad, a keyboard or a finger.

use super::{
    button::{Step, Target, wrapped},
    context::Context,
    motion::Motion,
    page::Event,
    signals::Cue,
    typing::folded,
};
use crate::{
    boggle::{Board, Cell, Path},
    dictionary::Alphabet,
    play::Spelling,
    settings::Controls,
};

/// Every tile of the larger board, with a Qu among them.
const MAX_TYPED: usize = 26;

fn spelling(text: &str) -> Spelling {
    text.try_into()
        .expect("no path spells more, and typing stops sooner")
}

#[derive(Default)]
pub(crate) struct Tracer {
    pub cursor: Cell,
    pub path: Path,
    /// The next step goes 45° clockwise of the direction pressed.
    pub is_turned: bool,
    /// While there are typed letters, the path only illustrates them.
    typed: Spelling,
    last_entered: Path,
    chord: Option<Chord>,
    /// While A is down from the word's first tile.
    is_held: bool,
    drag: Option<Drag>,
}

/// A pointer that is down on the board.
#[derive(Clone, Copy)]
enum Drag {
    /// It has not left its first tile. On a word's last tile, a second tap enters the word.
    Tap {
        enters_word: bool,
    },
    Stroke,
}

/// What the player means by an input.
#[derive(PartialEq)]
pub(crate) enum Intent {
    Nothing,
    /// The word has changed, or the cursor has moved.
    Moved,
    Enter,
    /// A was let go at the word's end. That enters only a word that scores, so that a slow thumb loses nothing.
    Offer,
}

/// A step that a second direction may still bend into a diagonal.
#[derive(Clone, Copy)]
struct Chord {
    step: Step,
    pressed_at: u32,
    was_taken: bool,
}

fn cell(row: u8, column: u8) -> Cell {
    Cell::new(row, column).expect("it is on the board")
}

/// `step` turned 45° clockwise.
pub(crate) fn turned((down, right): Step) -> Step {
    (down + right, right - down)
}

impl Tracer {
    /// Takes every event that has to do with spelling.
    pub fn handle(&mut self, event: Event, board: &Board, cx: &mut Context<'_>) -> Intent {
        let (settings, before) = (cx.data.settings(), self.path);
        match event {
            Event::Step(step) if self.is_empty() || settings.controls == Controls::Tap => {
                self.roam(board, step)
            }
            Event::Step(step) => self.extend(board, step, cx.now, settings.diagonal.millis()),
            Event::LetGo if core::mem::take(&mut self.is_held) && self.path.cells().len() > 1 => {
                return Intent::Offer;
            }
            Event::Typed(' ' | ',' | ';') if self.is_empty() => return Intent::Nothing,
            Event::Typed(' ' | ',' | ';') => return Intent::Enter,
            Event::Typed(character) => {
                self.type_char(board, character, cx.words.dictionary.alphabet())
            }
            Event::Pointed(Target::Tile { row, column }) => self.point_at(cell(row, column)),
            Event::Dragged(Target::Tile { row, column }) if self.drag.is_some() => {
                self.drag_over(cell(row, column))
            }
            Event::Lifted => {
                return match self.drag.take() {
                    Some(Drag::Tap { enters_word: true }) => Intent::Enter,
                    Some(Drag::Stroke) if self.path.cells().len() > 1 => Intent::Enter,
                    _ => Intent::Nothing,
                };
            }
            Event::Hidden => {
                (self.drag, self.is_held) = (None, false);
                return Intent::Nothing;
            }
            _ => return Intent::Nothing,
        }
        let is_no_shorter = self.path.cells().len() >= before.cells().len().max(1);
        if self.path != before && is_no_shorter && !self.is_typed() {
            self.pop(cx);
        }
        Intent::Moved
    }

    fn pop(&self, cx: &mut Context<'_>) {
        cx.cue(Cue::Step);
        cx.show(Motion::Pop(self.cursor));
    }

    /// What A does short of the word's end. False if the cursor's tile does not touch it.
    pub fn add_tile(&mut self, cx: &mut Context<'_>) -> bool {
        self.is_held = self.is_empty();
        self.add(self.cursor).then(|| self.pop(cx)).is_some()
    }

    /// Taps spell a word tile by tile.
    fn point_at(&mut self, cell: Cell) {
        let enters_word = matches!(self.path.cells(), [_, .., end] if *end == cell);
        if !enters_word && !self.add(cell) {
            self.clear();
            self.add(cell);
        }
        self.drag = Some(Drag::Tap { enters_word });
    }

    fn drag_over(&mut self, cell: Cell) {
        if cell == self.cursor {
            return;
        }
        // A stroke is a word of its own, whatever stray taps came before it.
        if let Some(Drag::Tap { .. }) = self.drag.replace(Drag::Stroke) {
            self.clear();
            self.add(self.cursor);
        }
        match self.path.cells() {
            [.., before, _] if *before == cell => self.take_back_tile(),
            _ => _ = self.add(cell),
        }
    }

    pub fn is_empty(&self) -> bool {
        self.typed.is_empty() && self.path.cells().is_empty()
    }

    /// Whether A would enter the word, rather than add the cursor's tile to it.
    pub fn is_at_word_end(&self) -> bool {
        !self.is_empty()
            && self
                .path
                .cells()
                .last()
                .is_none_or(|&end| end == self.cursor)
    }

    pub fn is_typed(&self) -> bool {
        !self.typed.is_empty()
    }

    pub fn can_recall(&self) -> bool {
        !self.last_entered.cells().is_empty()
    }

    pub fn word(&self, board: &Board) -> Spelling {
        match self.typed.is_empty() {
            true => spelling(&board.spell(&self.path)),
            false => self.typed.clone(),
        }
    }

    /// The unused tile one `step` from the cursor.
    pub fn free_neighbour(&self, board: &Board, (down, right): Step) -> Option<Cell> {
        let cell = Cell::new(
            self.cursor.row().checked_add_signed(down)?,
            self.cursor.column().checked_add_signed(right)?,
        )?;
        (board.tile(cell).is_some() && !self.path.cells().contains(&cell)).then_some(cell)
    }

    /// Moves the cursor alone, wrapping at the edges.
    fn roam(&mut self, board: &Board, (down, right): Step) {
        let along = |index: u8, step| wrapped(index.into(), step, board.size().side().into()) as u8;
        let (row, column) = (self.cursor.row(), self.cursor.column());
        self.cursor = cell(along(row, down), along(column, right));
    }

    /// Adds the neighbour that a direction pressed at `now` leads to.
    /// Two directions within `chord_ms` are one diagonal step.
    fn extend(&mut self, board: &Board, mut step: Step, now: u32, chord_ms: u32) {
        if self.path.cells().is_empty() {
            return;
        }
        let is_across = |first: Step| (first.0 == 0) != (step.0 == 0);
        let first = self.chord.take().filter(|chord| {
            now.wrapping_sub(chord.pressed_at) <= chord_ms && is_across(chord.step)
        });
        let is_plain = first.is_none() && !self.is_turned;
        if let Some(first) = first {
            if first.was_taken {
                self.take_back_tile();
            }
            step = (first.step.0 + step.0, first.step.1 + step.1);
        } else if core::mem::take(&mut self.is_turned) {
            step = turned(step);
        }
        let was_taken = self
            .free_neighbour(board, step)
            .is_some_and(|cell| self.add(cell));
        self.chord = is_plain.then_some(Chord {
            step,
            pressed_at: now,
            was_taken,
        });
    }

    /// Adds `cell` if it touches the word's end, and tells whether it did.
    fn add(&mut self, cell: Cell) -> bool {
        let is_added = self.path.push(cell).is_ok();
        if is_added {
            self.typed.clear();
            self.follow_path();
        }
        is_added
    }

    /// What is no letter stays in the word as a mark, or `it's` would be taken for ITS.
    fn type_char(&mut self, board: &Board, character: char, alphabet: Alphabet) {
        let mut word = self.word(board);
        for code in folded(character, alphabet).take(MAX_TYPED.saturating_sub(word.len())) {
            word.push(code).expect("it is ASCII, and there is room");
        }
        self.typed = word;
        self.light_typed(board);
    }

    /// Takes back the last tile, or the last letter if it was typed.
    pub fn take_back(&mut self, board: &Board) {
        match self.typed.pop() {
            Some(_) => self.light_typed(board),
            None => self.take_back_tile(),
        }
    }

    fn take_back_tile(&mut self) {
        self.path.pop();
        self.follow_path();
    }

    fn light_typed(&mut self, board: &Board) {
        let mut word = self.typed.clone();
        // Light the Qu tile as soon as its first letter is typed.
        if word.ends_with('q') {
            word.push('u').expect("typing leaves room");
        }
        self.path = board.trace(&word).unwrap_or_default();
        self.follow_path();
    }

    /// Brings back the path last entered, to add an ending to it.
    pub fn recall(&mut self) {
        self.path = self.last_entered;
        self.follow_path();
    }

    /// Hands over the word and starts afresh.
    pub fn enter(&mut self, board: &Board) -> Spelling {
        let word = self.word(board);
        if self.path.cells().len() > 1 {
            self.last_entered = self.path;
        }
        self.clear();
        word
    }

    pub fn clear(&mut self) {
        self.typed.clear();
        self.path = Path::new();
        self.follow_path();
    }

    fn follow_path(&mut self) {
        self.cursor = self.path.cells().last().copied().unwrap_or(self.cursor);
        self.is_turned = false;
        self.chord = None;
    }
}
