//! What a word is worth, and the choices made before a round.

/// What a word of so many letters is worth. Qu counts as two letters.
///
/// ```
/// assert_eq!(pocketwords_core::boggle::points("quiet".len()), 2);
/// ```
pub const fn points(letters: usize) -> u32 {
    match letters {
        0..=2 => 0,
        3 | 4 => 1,
        5 => 2,
        6 => 3,
        7 => 5,
        _ => 11,
    }
}

/// How big the board is.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
#[non_exhaustive]
pub enum Size {
    /// 4×4.
    #[default]
    Four,
    /// 5×5.
    Five,
}

impl Size {
    /// Every size, smallest first.
    pub const ALL: &'static [Self] = &[Self::Four, Self::Five];

    /// What a menu calls it.
    pub const fn name(self) -> &'static str {
        ["4×4", "5×5"][self as usize]
    }

    /// The tiles along one edge.
    pub const fn side(self) -> u8 {
        match self {
            Self::Four => 4,
            Self::Five => 5,
        }
    }

    /// The letters in the shortest word that a round accepts.
    pub const fn min_letters(self) -> usize {
        match self {
            Self::Four => 3,
            Self::Five => 4,
        }
    }

    pub(crate) const fn tiles(self) -> usize {
        (self.side() * self.side()) as usize
    }
}

/// How long each player's turn lasts.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
#[non_exhaustive]
pub enum Clock {
    /// Until the player ends it.
    #[default]
    Untimed,
    /// One minute.
    OneMinute,
    /// Three minutes.
    ThreeMinutes,
    /// Five minutes.
    FiveMinutes,
}

impl Clock {
    /// Every clock, in menu order.
    pub const ALL: &'static [Self] = &[
        Self::Untimed,
        Self::OneMinute,
        Self::ThreeMinutes,
        Self::FiveMinutes,
    ];

    /// What a menu calls it.
    pub const fn name(self) -> &'static str {
        ["Untimed", "1 min", "3 min", "5 min"][self as usize]
    }

    /// The length of a turn in milliseconds, if it has one.
    pub const fn millis(self) -> Option<u32> {
        match self {
            Self::Untimed => None,
            Self::OneMinute => Some(60_000),
            Self::ThreeMinutes => Some(180_000),
            Self::FiveMinutes => Some(300_000),
        }
    }
}

/// Which rolls of the dice are played.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
#[non_exhaustive]
pub enum Rolls {
    /// A board with few common words is rolled again.
    #[default]
    Fair,
    /// The first roll stands.
    Any,
}

impl Rolls {
    /// Both choices, in menu order.
    pub const ALL: &'static [Self] = &[Self::Fair, Self::Any];
}
