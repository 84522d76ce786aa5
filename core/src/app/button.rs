//! The buttons, and what a pointer can stand in for.

/// Rows down, and columns to the right.
pub(crate) type Step = (i8, i8);

/// The d-pad and the four buttons.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
pub enum Button {
    /// Up on the d-pad.
    Up,
    /// Down on the d-pad.
    Down,
    /// Left on the d-pad.
    Left,
    /// Right on the d-pad.
    Right,
    /// Chooses.
    A,
    /// Goes back.
    B,
    /// Opens the pause menu.
    X,
    /// Does what the legend says.
    Y,
}

impl Button {
    /// All eight, in the order above.
    pub const ALL: [Self; 8] = [
        Self::Up,
        Self::Down,
        Self::Left,
        Self::Right,
        Self::A,
        Self::B,
        Self::X,
        Self::Y,
    ];

    /// The rows down and the columns to the right that a direction goes.
    pub(crate) const fn step(self) -> Option<Step> {
        match self {
            Self::Up => Some((-1, 0)),
            Self::Down => Some((1, 0)),
            Self::Left => Some((0, -1)),
            Self::Right => Some((0, 1)),
            _ => None,
        }
    }

    pub(super) const fn bit(self) -> u8 {
        1 << self as u8
    }
}

/// `index` moved by `step` round a ring of `len`.
pub(super) fn wrapped(index: usize, step: i8, len: usize) -> usize {
    (index as isize + isize::from(step))
        .checked_rem_euclid(len as isize)
        .unwrap_or(0) as usize
}

/// The buttons that a device has.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
#[non_exhaustive]
pub enum Pad {
    /// A d-pad, A, B, X and Y.
    #[default]
    EightButtons,
    /// A d-pad, A and B. Holding B opens a game's menu, and elsewhere does what Y would.
    SixButtons,
    /// None: the legend is a row of buttons for a finger, and no text speaks of any others.
    Touch,
}

/// What a mouse or a finger is on.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Target {
    /// An entry of the legend.
    Button(Button),
    /// A row or a key. Pointing selects it, and then presses the button if there is one.
    Row(u16, Option<Button>),
    /// A scroll bar, above its thumb (-1) or below it (1).
    Page(i8),
    Tile {
        row: u8,
        column: u8,
    },
}
