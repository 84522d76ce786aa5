//! A result as one line, to paste to a friend.

use core::fmt;

use crate::across::Puzzle;
use crate::boggle::{Clock, Round, Solver, points, stars};
use crate::daily::Plan;
use crate::date::Date;
use crate::deal::DealNumber;
use crate::dictionary::Dictionary;
use crate::save::Game;

/// A result in one line that gives no word away, such as
/// `Pocketwords Boggle 2026-12-26 ★★☆ 27 of 45 points`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Share {
    pub(crate) game: Game,
    pub(crate) title: Title,
    pub(crate) stars: u8,
    pub(crate) figures: Figures,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Title {
    Day(Date),
    #[cfg_attr(not(feature = "app"), expect(dead_code))]
    Deal(DealNumber),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Figures {
    /// Scored, what the everyday words were worth, and the clock that the stars go by.
    Points(u32, u32, Clock),
    /// Made, and par.
    Moves(u32, Option<u8>),
    Unsolved,
    /// Only the stars are still known.
    #[cfg_attr(not(feature = "app"), expect(dead_code))]
    Forgotten,
}

impl Share {
    /// For a round on that day's board. It solves the board.
    pub fn of_round(dictionary: Dictionary<'_>, date: Date, round: &Round) -> Self {
        let (mut counts, mut total) = ([0_u16; 6], 0);
        for found in Solver::new(dictionary, &round.board()) {
            let letters = found.word().len();
            if found.entry().is_everyday() && letters >= round.min_letters() {
                let count = &mut counts[letters.min(8) - 3];
                (*count, total) = (count.saturating_add(1), total + points(letters));
            }
        }
        let (size, percent) = (round.board().size(), Plan::of(date).star_percent);
        let goals = stars::goals(counts, size, round.clock(), percent);
        Self {
            game: Game::Boggle,
            title: Title::Day(date),
            stars: stars::earned(goals, round.score(), round.is_hinted()),
            figures: Figures::Points(round.score(), total, round.clock()),
        }
    }

    /// For that day's puzzle, solved or not.
    pub fn of_puzzle(dictionary: Dictionary<'_>, date: Date, puzzle: &Puzzle) -> Self {
        Self::for_puzzle(dictionary, Title::Day(date), puzzle)
    }

    pub(crate) fn for_puzzle(dictionary: Dictionary<'_>, title: Title, puzzle: &Puzzle) -> Self {
        let (stars, figures) =
            match puzzle.board().is_accepted(&dictionary) && !puzzle.is_assisted() {
                true => (puzzle.stars(), Figures::Moves(puzzle.moves(), puzzle.par())),
                false => (0, Figures::Unsolved),
            };
        Self {
            game: Game::AcrossWords,
            title,
            stars,
            figures,
        }
    }
}

impl fmt::Display for Share {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Pocketwords {} ", self.game.name())?;
        match self.title {
            Title::Day(date) => write!(f, "{date} ")?,
            Title::Deal(number) => write!(f, "#{number} ")?,
        }
        f.write_str(stars::shown(self.stars))?;
        match self.figures {
            // A day's board has three minutes on the handheld, so friends would assume them.
            Figures::Points(score, total, Clock::Untimed)
                if matches!(self.title, Title::Day(_)) =>
            {
                write!(f, " {score} of {total} points, untimed")
            }
            Figures::Points(score, total, _) => write!(f, " {score} of {total} points"),
            Figures::Forgotten => Ok(()),
            Figures::Moves(moves, Some(par)) => write!(f, " solved in {moves}, par {par}"),
            Figures::Moves(moves, None) => write!(f, " solved in {moves}"),
            Figures::Unsolved => f.write_str(" unsolved"),
        }
    }
}
