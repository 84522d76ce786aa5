//! Starting a game, and going back to one.

use super::{
    context::Context,
    matches::{count_seats, seats},
    nav::Nav,
    pages::Route,
    results::{has_unfinished, has_waiting_result, own_words, shared_words},
    route::{Question, Start},
};
use crate::{
    across::{Deal, Puzzle},
    boggle::{Board, Clock, Seat, Seats, Terms},
    deal::Origin,
    save::Game,
};

/// Asks first if a game with something in it would be lost.
pub(super) fn ask_to_start(cx: &mut Context<'_>, how: Start) -> Nav {
    let is_begun = match how.game() {
        Game::Boggle => cx
            .data
            .round()
            .is_some_and(|round| round.words().next().is_some()),
        Game::AcrossWords => {
            let has_moves = |puzzle: &Puzzle| puzzle.moves() > 0 || puzzle.can_redo();
            cx.data.puzzle().is_some_and(has_moves) || cx.data.streak_is_at_stake()
        }
    };
    if is_begun && has_unfinished(cx, how.game()) {
        Nav::open(Route::Question(Question::Replace(how)))
    } else {
        start(cx, how)
    }
}

pub(super) fn start(cx: &mut Context<'_>, how: Start) -> Nav {
    let settings = cx.data.settings();
    match how {
        Start::Deal(..) | Start::Match(..) => return Nav::root(Route::Dealing(how)),
        Start::Round(board, origin, is_clear) => {
            let seats = if is_clear { Seats::ONE } else { settings.seats };
            return start_round(
                cx,
                board,
                origin,
                Terms {
                    is_clear,
                    ..Terms::PLAIN
                },
                seats,
            );
        }
        Start::Puzzle(board) => {
            put_puzzle_away(cx);
            cx.data.start_entered_puzzle(board, settings.list);
        }
        Start::Reset(board) => {
            cx.data.end_streak();
            if let Some(puzzle) = cx.data.puzzle_mut() {
                puzzle.reset(board);
            }
        }
    }
    resume(cx, how.game())
}

pub(super) fn deal(game: Game) -> Nav {
    Nav::root(Route::Dealing(Start::Deal(game, None)))
}

pub(super) fn start_round(
    cx: &mut Context<'_>,
    board: Board,
    origin: Origin,
    terms: Terms,
    seats: Seats,
) -> Nav {
    let clock = if terms.is_clear {
        Clock::Untimed
    } else {
        cx.data.settings().clock
    };
    cx.data.start_round(board, origin, clock, seats);
    cx.round_mut().terms = terms;
    resume(cx, Game::Boggle)
}

pub(super) fn start_puzzle(cx: &mut Context<'_>, deal: Deal) -> Nav {
    put_puzzle_away(cx);
    cx.data.start_puzzle(deal);
    resume(cx, Game::AcrossWords)
}

/// A win that is merely left unrecorded ends no streak.
fn put_puzzle_away(cx: &mut Context<'_>) {
    if !has_waiting_result(cx, Game::AcrossWords) {
        cx.data.abandon_puzzle();
    }
}

/// Shows the game in hand, after the controls if this is the first.
pub(super) fn resume(cx: &mut Context<'_>, game: Game) -> Nav {
    match game {
        Game::Boggle => show_round(cx),
        Game::AcrossWords if cx.data.settings().across_taught => show_puzzle(cx),
        Game::AcrossWords => show_puzzle(cx).then(Route::Lesson(game)),
    }
}

/// Opens the page that the round in hand has reached.
pub(super) fn show_round(cx: &mut Context<'_>) -> Nav {
    let is_uncounted = cx
        .data
        .round()
        .is_some_and(|round| round.counted_seats() == 0);
    count_seats(cx.data);
    let Some(round) = cx.data.round() else {
        return Nav::HOME;
    };
    cx.searches.tally = None;
    cx.searches.count_words(round);
    let people = seats(round)
        .iter()
        .filter(|seat| !matches!(seat, Seat::Computer(_)))
        .count();
    let route = match (round.is_over(), seats(round)[usize::from(round.seat())]) {
        (true, _) if is_uncounted && shared_words(round).next().is_some() => Route::Strikes,
        (true, _) => Route::Summary,
        (false, Seat::Computer(strength)) => return Nav::root(Route::Rival(strength)),
        (false, _) if people > 1 && own_words(round).next().is_none() => Route::Handover,
        (false, _) => Route::Boggle,
    };
    match cx.data.settings().boggle_taught || round.is_over() {
        true => Nav::root(route),
        false => Nav::root(route).then(Route::Lesson(Game::Boggle)),
    }
}

pub(super) fn show_puzzle(cx: &mut Context<'_>) -> Nav {
    let Some(puzzle) = cx.data.puzzle() else {
        return Nav::HOME;
    };
    if puzzle.par().is_none() {
        cx.searches.find_par(puzzle);
    }
    Nav::root(match has_waiting_result(cx, Game::AcrossWords) {
        true => Route::Solved(None),
        false => Route::Across,
    })
}
