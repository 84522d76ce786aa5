//! Lines of text, and the names that several pages give to the same things.

use core::fmt::{self, Display, Write};

pub(super) use crate::boggle::stars::shown as stars;
use crate::{
    across::Level,
    app::{
        context::Context,
        matches::seats,
        owner::{owner, owning_player},
    },
    boggle::{Clock, Rolls, Seat, Size, Strength},
    date::Date,
    deal::Origin,
    dictionary::ListSize,
    journey::{self, Goal},
    occasion::Occasion,
    save::Game,
    scoreboard::Scoreboard,
};

/// No line that fits a screen is longer.
pub(super) type Line = heapless::String<80>;

/// Formats a line of text, as far as it could ever fit the screen.
pub(super) fn line(text: impl Display) -> Line {
    struct Filling(Line);
    impl Write for Filling {
        fn write_str(&mut self, text: &str) -> fmt::Result {
            text.chars()
                .try_for_each(|c| self.0.push(c))
                .map_err(|_| fmt::Error)
        }
    }
    let mut filling = Filling(Line::new());
    // An error only means that the rest would be off the screen.
    write!(filling, "{text}").ok();
    filling.0
}

/// Like `format!`, for one line on the screen.
macro_rules! text {
    ($($arguments:tt)*) => {
        $crate::view::words::line(format_args!($($arguments)*)).as_str()
    };
}
pub(super) use text;

/// `number` counts from 0.
pub(super) fn seat_name(seat: Seat, number: u8, scoreboard: &Scoreboard) -> Line {
    match (seat, scoreboard.player_in(seat)) {
        (_, Some(id)) => line(scoreboard.slot(id).name().as_str()),
        (Seat::Computer(strength), _) => line(computer(strength)),
        _ => line(format_args!("Player {}", number + 1)),
    }
}

const fn computer(strength: Strength) -> &'static str {
    match strength {
        Strength::Easy => "Easy CPU",
        Strength::Fair => "Fair CPU",
        Strength::Tough => "Tough CPU",
    }
}

/// Whose the game in hand is, if it is another's than the chosen player's.
pub(super) fn other_owner<'c>(game: Game, cx: &'c Context<'_>) -> Option<&'c str> {
    let name =
        owning_player(cx, game).map_or("Guest", |id| cx.data.scoreboard().slot(id).name().as_str());
    (owner(cx, game) != cx.data.chosen_seat()).then_some(name)
}

/// Who has that seat of the round in hand.
pub(super) fn name_in_round(number: u8, cx: &Context<'_>) -> Line {
    let (round, seat) = (cx.round(), cx.round().terms.lineup[usize::from(number)]);
    match seats(round)
        .iter()
        .filter(|&&seat| seat == Seat::Guest)
        .count()
    {
        1 if seat == Seat::Guest && round.seats() > 1 => line("Guest"),
        _ => seat_name(seat, number, cx.data.scoreboard()),
    }
}

pub(super) const fn rolls(rolls: Rolls) -> &'static str {
    match rolls {
        Rolls::Fair => "Fair",
        Rolls::Any => "Any",
    }
}

pub(super) const fn size(size: Size) -> &'static str {
    match size {
        Size::Four => "4×4",
        Size::Five => "5×5",
    }
}

pub(super) const fn clock(clock: Clock) -> &'static str {
    match clock {
        Clock::Untimed => "Untimed",
        Clock::OneMinute => "1 min",
        Clock::ThreeMinutes => "3 min",
        Clock::FiveMinutes => "5 min",
    }
}

pub(super) const fn level(level: Level) -> &'static str {
    match level {
        Level::Easy => "Easy",
        Level::Classic => "Classic",
        Level::Hard => "Hard",
        Level::Expert => "Expert",
    }
}

pub(super) const fn list(list: ListSize) -> &'static str {
    match list {
        ListSize::Small => "Small",
        ListSize::Medium => "Medium",
        ListSize::Large => "Large",
    }
}

/// What a game is called: by its level, its day or its deal's number.
pub(super) fn deal(origin: Origin, occasion: Occasion) -> Line {
    match (occasion, origin.number()) {
        (Occasion::Level(number), _) => line(format_args!("Level {}", number + 1)),
        (Occasion::Day { date, .. }, _) => day(date),
        (Occasion::Free, Some(number)) => line(format_args!("#{number}")),
        (Occasion::Free, None) => line("Entered"),
    }
}

pub(super) const WEEKDAYS: [&str; 7] = ["Mon", "Tue", "Wed", "Thu", "Fri", "Sat", "Sun"];

pub(super) fn month(date: Date) -> &'static str {
    &"JanFebMarAprMayJunJulAugSepOctNovDec"[3 * usize::from(date.month() - 1)..][..3]
}

pub(super) fn day(date: Date) -> Line {
    line(format_args!("{} {}", date.day(), month(date)))
}

/// What a level asks for, in full and for where there is less room.
pub(super) fn goal(level: &journey::Level) -> [Line; 2] {
    let (goal, time) = match level {
        journey::Level::Puzzle(level) => {
            let aim = line(format_args!("Solve in {}", level.par()));
            return [line(format_args!("{aim}: {}", level.theme)), aim];
        }
        journey::Level::Board(level) => (level.goal, level.clock),
    };
    let aim = match goal {
        Goal::Words(count) => line(format_args!("Find {count} words")),
        Goal::LongWords(count, letters) => {
            line(format_args!("{count} words of {letters}+ letters"))
        }
        Goal::From(count, letter) => line(format_args!(
            "{count} words from the {}",
            letter.to_ascii_uppercase()
        )),
        Goal::Longest(letters, clue) => line(format_args!("Find the {letters}-letter {clue}")),
        Goal::Points(points) => line(format_args!("Score {points}")),
        Goal::Clear => return ["Clear the board: 4+ letters", "Every word of 4+"].map(line),
        Goal::Beat(strength) => line(format_args!("Beat the {}", computer(strength))),
    };
    match time {
        Clock::Untimed => [aim.clone(), line(aim.trim_start_matches("Find the "))],
        _ => [line(format_args!("{aim} in {}", clock(time))), aim],
    }
}

pub(super) fn percent(part: u32, whole: u32) -> u32 {
    part.saturating_mul(100).checked_div(whole).unwrap_or(0)
}

/// A count with its noun: "1 move", "2 moves".
pub(super) struct Counted(pub u32, pub &'static str);

impl Display for Counted {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(
            f,
            "{} {}{}",
            self.0,
            self.1,
            if self.0 == 1 { "" } else { "s" }
        )
    }
}

/// A figure for a narrow column: as it is below `self.1`, and from there on in thousands,
/// millions and so on.
pub(super) struct Brief(pub u64, pub u64);

impl Display for Brief {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self(mut figure, limit) = *self;
        let mut unit = 0;
        while figure >= if unit == 0 { limit } else { 1000 } {
            figure /= 1000;
            unit += 1;
        }
        write!(
            f,
            "{}{}",
            figure as u32,
            ["", "k", "M", "G", "T", "P", "E"][unit]
        )
    }
}

#[cfg(test)]
mod tests {
    use std::string::ToString;

    use super::*;

    #[test]
    fn large_figures_shrink_to_three_digits_and_a_unit() {
        let brief = |figure| Brief(figure, 100_000).to_string();
        assert_eq!(
            [99_999, 100_000, 12_345_678, u64::MAX].map(brief),
            ["99999", "100k", "12M", "18E"]
        );
    }
}
