//! Whose a game in hand is.

use super::{context::Context, results::has_unfinished};
use crate::{
    boggle::Seat,
    occasion::{Occasion, Outset},
    save::Game,
    scoreboard::PlayerId,
};

/// Whose the game in hand is: whoever began it. A guest's goes to the chosen player, unless it
/// belongs with a guest's profile that is still there.
pub(crate) fn owner(cx: &Context<'_>, game: Game) -> Seat {
    let Outset {
        starter, occasion, ..
    } = cx.outset(game).unwrap_or(Outset::PLAIN);
    let is_unclaimed = occasion == Occasion::Free || cx.data.profile_of(Seat::Guest).is_none();
    match cx.data.scoreboard().player_in(starter) {
        Some(_) => starter,
        None if starter == Seat::Guest && is_unclaimed => cx.data.chosen_seat(),
        None => Seat::Guest,
    }
}

pub(crate) fn owning_player(cx: &Context<'_>, game: Game) -> Option<PlayerId> {
    cx.data.scoreboard().player_in(owner(cx, game))
}

/// Whether the result needs no name to be asked for.
pub(super) fn is_owner_known(cx: &Context<'_>, game: Game) -> bool {
    owning_player(cx, game).is_some() || cx.occasion(game) != Occasion::Free
}

/// Whether the chosen player has an unfinished game of that kind.
pub(super) fn is_own_game(cx: &Context<'_>, game: Game) -> bool {
    has_unfinished(cx, game) && owner(cx, game) == cx.data.chosen_seat()
}
