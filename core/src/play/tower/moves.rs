//! What a player does on a floor: words and slides.

use super::tiles::{self, COUNT, FRESH, LETTER, SIDE, SLID, place};
use super::{Phase, Run, deal};
use crate::boggle::{Cell, Path};
use crate::dictionary::Dictionary;

const MIN_LETTERS: usize = 3;

/// What a word did.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Fall {
    /// What it scored.
    pub points: u32,
    /// Whether it cleared the floor, or lost it.
    pub is_last: bool,
    rows: [u8; COUNT],
}

impl Fall {
    /// How many rows the tile that is now in `cell` fell. A new one starts above the board.
    pub fn rows(&self, cell: Cell) -> u8 {
        self.rows[place(cell)]
    }
}

impl Run {
    /// Whether [`play`](Self::play) would take a path.
    ///
    /// # Errors
    /// The reason, for the player, in at most 16 characters.
    pub fn check(&self, dictionary: Dictionary<'_>, path: &Path) -> Result<(), &'static str> {
        self.check_phase()?;
        let word = self.board().spell(path);
        if tiles::has_stone(&self.tiles, path) {
            Err("Stone in the way")
        } else if word.len() < MIN_LETTERS {
            Err("Too short")
        } else if dictionary.lookup(&word).is_none() {
            Err("Not a word")
        } else {
            Ok(())
        }
    }

    /// Scores a word. Its tiles go, those above fall, and new ones drop in. If no new ones would
    /// leave a board that is fit to play on, a whole new board drops in.
    ///
    /// # Errors
    /// As for [`check`](Self::check). A refused word changes nothing.
    pub fn play(&mut self, dictionary: Dictionary<'_>, path: &Path) -> Result<Fall, &'static str> {
        self.check(dictionary, path)?;
        let (word, points) = (self.board().spell(path), self.worth(path).points());
        if points > self.best_points && word.len() <= COUNT && !dictionary.is_blocked(&word) {
            (self.best_word, self.best_points) = ([0; COUNT], points);
            self.best_word[..word.len()].copy_from_slice(word.as_bytes());
        }
        self.score = self.score.saturating_add(points);
        self.total = self.total.saturating_add(points);
        self.words_left -= 1;
        self.words_played = self.words_played.saturating_add(1);
        if self.score >= self.target() {
            self.phase = Phase::Choosing as u8;
        } else if self.words_left == 0 {
            self.phase = Phase::Over as u8;
        }

        let ending = path.cells().last().map(|&cell| self.tiles[place(cell)]);
        self.endings = [ending.unwrap_or(0) & LETTER, self.endings[0]];
        self.lengths = [word.len() as u8, self.lengths[0]];
        self.last_tiles = self.tiles;
        (self.slide_count, self.slide_lines, self.slide_turns) = Default::default();

        let mut rows = tiles::fall(&mut self.tiles, path);
        let mut rng = self.rng(self.words_played);
        if !deal::refill(dictionary, &mut self.tiles, &mut rng) {
            self.roll(dictionary);
            rows = [SIDE as u8; COUNT];
        }
        for (place, rows) in rows.iter_mut().enumerate() {
            if self.tiles[place] & FRESH != 0 && usize::from(*rows) * SIDE <= place {
                *rows = SIDE as u8;
            }
        }
        let is_last = self.phase() != Phase::Playing;
        Ok(Fall {
            points,
            is_last,
            rows,
        })
    }

    /// Turns a cell's row right, or its column down, by any amount. Turns of one line, one after
    /// another, are one slide, and none if they cancel.
    ///
    /// # Errors
    /// The reason, for the player, in at most 16 characters: there is no slide left, or the board
    /// would have too few words or show a blocked one. A refused slide changes nothing.
    pub fn slide(
        &mut self,
        dictionary: Dictionary<'_>,
        cell: Cell,
        is_row: bool,
        by: i8,
    ) -> Result<(), &'static str> {
        self.check_phase()?;
        let line = match is_row {
            true => cell.row(),
            false => SIDE as u8 + cell.column(),
        };
        // A multiple of five that keeps the sum positive.
        let mut by = (i32::from(by) + 130) as usize;
        let mut run = *self;
        let last = usize::from(run.slide_count).wrapping_sub(1);
        if run.slide_lines.get(last) == Some(&line) {
            by += usize::from(run.slide_turns[last]);
            run.undo();
        }
        let by = (by % SIDE) as u8;
        if by != 0 {
            run.slides_left = run.slides_left.checked_sub(1).ok_or("No slides left")?;
            let next = usize::from(run.slide_count);
            (run.slide_lines[next], run.slide_turns[next]) = (line, by);
            run.slide_count += 1;
            tiles::turn(&mut run.tiles, line, by, SLID);
            deal::check(dictionary, &run.tiles)?;
        }
        *self = run;
        Ok(())
    }

    /// Whether a slide has been made since the last word.
    pub fn can_undo(&self) -> bool {
        self.phase() == Phase::Playing && self.slide_count > 0
    }

    /// Takes back the last slide since the last word. False if there is none.
    pub fn undo(&mut self) -> bool {
        if !self.can_undo() {
            return false;
        }
        // Which tiles stay marked depends on the earlier slides, so all are unmade and those remade.
        let last = usize::from(self.slide_count) - 1;
        for slide in (0..=last).rev() {
            let back = SIDE as u8 - self.slide_turns[slide];
            tiles::turn(&mut self.tiles, self.slide_lines[slide], back, 0);
        }
        for slide in 0..last {
            let (line, by) = (self.slide_lines[slide], self.slide_turns[slide]);
            tiles::turn(&mut self.tiles, line, by, SLID);
        }
        (self.slide_lines[last], self.slide_turns[last]) = (0, 0);
        self.slide_count -= 1;
        self.slides_left += 1;
        true
    }

    fn check_phase(&self) -> Result<(), &'static str> {
        match self.phase() {
            Phase::Playing => Ok(()),
            _ => Err("Floor is over"),
        }
    }
}
