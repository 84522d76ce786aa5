//! Sliding a board's rows and columns, with a d-pad or a finger.

use super::{
    button::{Step, Target, wrapped},
    motion::Shift,
    page::Event,
};

/// A finger has to go this far, in 256ths of a tile, to choose between a row and a column.
const SLACK: i32 = 48;

#[derive(Default)]
pub(crate) struct Grip {
    /// Row and column.
    pub cursor: (u8, u8),
    state: State,
}

#[derive(Clone, Copy, Default, PartialEq, Eq)]
enum State {
    #[default]
    Free,
    /// A is down. Letting go before any shift latches.
    Held {
        has_shifted: bool,
    },
    Latched,
    /// The line that follows the pointer, once it has set off.
    Pointer(Option<Shift>),
}

/// A line is to turn by `tiles`, and is shown from `shift` until it settles.
pub(crate) struct Turn {
    pub tiles: i8,
    pub shift: Shift,
}

impl Turn {
    pub fn new(is_row: bool, index: u8, tiles: i8) -> Self {
        let offset = -256 * i32::from(tiles);
        let shift = Shift {
            is_row,
            index,
            offset,
        };
        Self { tiles, shift }
    }
}

impl Grip {
    pub fn is_gripping(&self) -> bool {
        self.state != State::Free
    }

    pub fn is_pointer(&self) -> bool {
        matches!(self.state, State::Pointer(_))
    }

    /// The line that a finger is pulling.
    pub fn pull(&self) -> Option<Shift> {
        match self.state {
            State::Pointer(shift) => shift,
            _ => None,
        }
    }

    pub fn grab(&mut self) {
        self.state = State::Held { has_shifted: false };
    }

    pub fn latch(&mut self) {
        self.state = State::Latched;
    }

    pub fn let_go(&mut self) {
        self.state = State::Free;
    }

    /// Takes every event that has to do with sliding, on a board of that side.
    pub fn handle(&mut self, event: Event, side: u8) -> Option<Turn> {
        let (row, column) = self.cursor;
        match (event, self.state) {
            (Event::Step(step), State::Free) => self.step(step, side),
            (Event::Step(step @ (down, right)), State::Held { .. } | State::Latched) => {
                self.step(step, side);
                if let State::Held { has_shifted } = &mut self.state {
                    *has_shifted = true;
                }
                let index = if down == 0 { row } else { column };
                return Some(Turn::new(down == 0, index, down + right));
            }
            (Event::LetGo, State::Held { has_shifted: false }) => self.latch(),
            (Event::LetGo, State::Held { .. }) | (Event::Hidden | Event::Suspend, _) => {
                self.let_go()
            }
            (Event::Pointed(Target::Tile { row, column }), _) => {
                (self.cursor, self.state) = ((row, column), State::Pointer(None))
            }
            // One pull moves one line, however it drifts.
            (Event::Pulled(down, right), State::Pointer(shift))
                if shift.is_some() || down.abs().max(right.abs()) >= SLACK =>
            {
                let is_row = shift.map_or(right.abs() > down.abs(), |shift| shift.is_row);
                let (index, offset) = if is_row { (row, right) } else { (column, down) };
                let reach = 256 * i32::from(side);
                self.state = State::Pointer(Some(Shift {
                    is_row,
                    index,
                    offset: offset.clamp(-reach, reach),
                }));
            }
            (Event::Lifted, State::Pointer(shift)) => {
                self.let_go();
                let mut shift = shift?;
                let tiles = (shift.offset + 128).div_euclid(256) as i8;
                self.step(if shift.is_row { (0, tiles) } else { (tiles, 0) }, side);
                shift.offset -= 256 * i32::from(tiles);
                return Some(Turn { tiles, shift });
            }
            _ => {}
        }
        None
    }

    fn step(&mut self, (down, right): Step, side: u8) {
        let along = |index: u8, step| wrapped(index.into(), step, side.into()) as u8;
        self.cursor = (along(self.cursor.0, down), along(self.cursor.1, right));
    }
}
