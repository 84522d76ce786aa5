//! Lines of text, and the names that several pages give to the same things.

use core::fmt::{self, Display, Write};

use crate::{
    across::Level,
    app::{context::Context, matches::player},
    boggle::{Clock, Rolls, Seat, Size, Strength},
    deal::Origin,
    dictionary::ListSize,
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

pub(super) fn stars(earned: u8) -> &'static str {
    ["☆☆☆", "★☆☆", "★★☆", "★★★"][usize::from(earned.min(3))]
}

/// `number` counts from 0.
pub(super) fn seat_name(seat: Seat, number: u8, scoreboard: &Scoreboard) -> Line {
    match (seat, player(seat, scoreboard)) {
        (_, Some(id)) => line(scoreboard.slot(id).name().as_str()),
        (Seat::Computer(Strength::Easy), _) => line("Easy CPU"),
        (Seat::Computer(Strength::Fair), _) => line("Fair CPU"),
        (Seat::Computer(Strength::Tough), _) => line("Tough CPU"),
        _ => line(format_args!("Player {}", number + 1)),
    }
}

/// Who has that seat of the round in hand.
pub(super) fn name_in_round(number: u8, cx: &Context<'_>) -> Line {
    seat_name(
        cx.round().terms.lineup[usize::from(number)],
        number,
        cx.data.scoreboard(),
    )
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

/// A deal's number, or what stands in for it.
pub(super) struct Deal(pub Origin);

impl Display for Deal {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.0.number() {
            Some(number) => write!(f, "#{number}"),
            None => f.write_str("Entered"),
        }
    }
}

pub(super) struct Capitals<'a>(pub &'a str);

impl Display for Capitals<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0
            .chars()
            .try_for_each(|letter| f.write_char(letter.to_ascii_uppercase()))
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
