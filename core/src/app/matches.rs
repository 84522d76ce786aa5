//! A match: several rounds between the same named seats.

use crate::boggle::{Round, SEATS, Seat, Terms};

pub(crate) fn is_match(round: &Round) -> bool {
    round.terms.best_of > 0
}

pub(crate) fn seats(round: &Round) -> &[Seat] {
    &round.terms.lineup[..round.seats().into()]
}

/// The one with the highest figure, unless two have it.
fn leader(figures: impl Iterator<Item = u32> + Clone) -> Option<usize> {
    let best = figures.clone().max()?;
    let mut leaders = figures.enumerate().filter(|&(_, figure)| figure == best);
    leaders
        .next()
        .filter(|_| leaders.next().is_none())
        .map(|(seat, _)| seat)
}

/// The rounds that each seat has won, this finished one included.
pub(crate) fn wins(round: &Round) -> [u8; SEATS] {
    let mut wins = round.terms.wins;
    if let Some(winner) = leader((0..round.seats()).map(|seat| round.final_score(seat))) {
        wins[winner] += 1;
    }
    wins
}

/// Who is ahead after this finished round.
pub(crate) fn match_leader(round: &Round) -> Option<usize> {
    leader(
        wins(round)
            .into_iter()
            .take(round.seats().into())
            .map(u32::from),
    )
}

/// The terms of the next round, if this one is over and the match is still open.
pub(crate) fn next_terms(round: &Round) -> Option<Terms> {
    let (wins, rounds_played) = (wins(round), round.terms.rounds_played + 1);
    let rounds_left = round.terms.best_of.checked_sub(rounds_played)?;
    let can_be_caught = |&own: &u8| {
        wins.iter()
            .filter(|&&other| other + rounds_left >= own)
            .count()
            > 1
    };
    let is_open = rounds_left > 0 && wins.iter().all(can_be_caught);
    (round.is_over() && is_open).then_some(Terms {
        wins,
        rounds_played,
        ..round.terms
    })
}
