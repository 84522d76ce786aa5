//! Spelling a word on the Boggle board, with a d-pad or a keyboard.

use super::{
    button::{Step, wrapped},
    typing::folded,
};
use heapless::String;

use crate::{
    boggle::{Board, Cell, Path},
    dictionary::Alphabet,
};

/// Every tile of the larger board, with a Qu among them.
const MAX_TYPED: usize = 26;

/// A word as it was entered, in ASCII. It has room for a board of nothing but Qu.
pub(crate) type Spelling = String<50, u8>;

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
}

/// A step that a second direction may still bend into a diagonal.
#[derive(Clone, Copy)]
struct Chord {
    step: Step,
    pressed_at: u32,
    was_taken: bool,
}

/// `step` turned 45° clockwise.
pub(crate) fn turned((down, right): Step) -> Step {
    (down + right, right - down)
}

impl Tracer {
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
    pub fn roam(&mut self, board: &Board, (down, right): Step) {
        let along = |index: u8, step| wrapped(index.into(), step, board.size().side().into()) as u8;
        self.cursor = Cell::new(
            along(self.cursor.row(), down),
            along(self.cursor.column(), right),
        )
        .expect("it wrapped within the board");
    }

    /// Adds the neighbour that a direction pressed at `now` leads to, and tells whether it could.
    /// Two directions within `chord_ms` are one diagonal step.
    pub fn extend(&mut self, board: &Board, mut step: Step, now: u32, chord_ms: u32) -> bool {
        if self.path.cells().is_empty() {
            return false;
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
        was_taken
    }

    /// Adds `cell` if it touches the word's end, and tells whether it did.
    pub fn add(&mut self, cell: Cell) -> bool {
        let is_added = self.path.push(cell).is_ok();
        if is_added {
            self.typed.clear();
            self.follow_path();
        }
        is_added
    }

    /// What is no letter stays in the word as a mark, or `it's` would be taken for ITS.
    pub fn type_char(&mut self, board: &Board, character: char, alphabet: Alphabet) {
        let mut word = self.word(board);
        for character in folded(character, alphabet) {
            if word.len() < MAX_TYPED {
                word.push(character)
                    .expect("it is ASCII, and there is room");
            }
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
