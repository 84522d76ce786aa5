//! Starting a game, and going back to one.

use super::{
    context::Context,
    matches::seats,
    nav::Nav,
    owner::{is_own_game, is_owner_known},
    pages::Route,
    progress::{count_known_puzzle, is_first_try, note_start},
    results::{has_unfinished, has_waiting_result, own_words, shared_words},
    route::{Question, Start},
};
use crate::{
    across::{Deal, Puzzle},
    boggle::{Board, Clock, Seat, Seats, Terms},
    deal::Origin,
    journey::{Goal, Level},
    occasion::Occasion,
    save::Game,
};

/// Goes back to a level or a day's deal that is in hand. Asks first if a game with something in it
/// would be lost.
pub(super) fn ask_to_start(cx: &mut Context<'_>, how: Start) -> Nav {
    let (game, occasion) = (how.game(), cx.occasion(how.game()));
    if game == Game::AcrossWords && has_waiting_result(cx, game) && is_owner_known(cx, game) {
        count_known_puzzle(cx);
    }
    if !has_unfinished(cx, game) {
        return start(cx, how);
    }
    let is_in_hand = match (how, occasion) {
        (Start::Level(wanted), Occasion::Level(number)) => wanted == number,
        (Start::Day(_, wanted), Occasion::Day { date, .. }) => wanted == date,
        _ => false,
    };
    if is_in_hand && cx.pack_of(game) == Some(cx.pack) && is_own_game(cx, game) {
        return resume(cx, game);
    }
    let is_begun = match game {
        Game::Boggle => cx
            .data
            .round()
            .is_some_and(|round| round.words().next().is_some()),
        Game::AcrossWords => {
            let has_moves = |puzzle: &Puzzle| puzzle.moves() > 0 || puzzle.can_redo();
            cx.data.puzzle().is_some_and(has_moves) || cx.data.streak_is_at_stake()
        }
    };
    if is_begun || is_first_try(cx, game) {
        Nav::open(Route::Question(Question::Replace(how)))
    } else {
        start(cx, how)
    }
}

pub(super) fn start(cx: &mut Context<'_>, how: Start) -> Nav {
    let settings = cx.data.settings();
    match how {
        Start::Deal(..) | Start::Match(..) | Start::Linked(..) | Start::Day(..) => {
            return Nav::root(Route::Dealing(how));
        }
        Start::Level(number) => return start_level(cx, number),
        Start::Round(board, origin, is_clear) => {
            let terms = Terms {
                is_clear,
                ..Terms::PLAIN
            };
            return start_round(
                cx,
                board,
                origin,
                terms,
                settings.clock,
                settings.seats,
                Occasion::Free,
            );
        }
        Start::Puzzle(board) => {
            put_puzzle_away(cx);
            cx.data.start_entered_puzzle(board, settings.list);
            cx.puzzle_mut().terms.outset = cx.new_outset(Occasion::Free);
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

fn start_level(cx: &mut Context<'_>, number: u8) -> Nav {
    let occasion = Occasion::Level(number);
    let level = match Level::get(number) {
        Level::Board(level) => level,
        Level::Puzzle(level) if level.deal().words().is_accepted(&cx.dictionary) => {
            return start_puzzle(cx, level.deal(), occasion);
        }
        Level::Puzzle(_) => return cannot_win(occasion),
    };
    let mut terms = Terms {
        is_clear: level.goal == Goal::Clear,
        ..Terms::PLAIN
    };
    let mut seats = Seats::ONE;
    if let Goal::Beat(strength) = level.goal {
        terms.lineup[..2].copy_from_slice(&[Seat::Computer(strength), cx.data.chosen_seat()]);
        (terms.best_of, seats) = (1, Seats::new(2).expect("two can play"));
    }
    let board = level
        .letters
        .parse()
        .expect("a level's letters make a board");
    start_round(
        cx,
        board,
        Origin::Entered,
        terms,
        level.clock,
        seats,
        occasion,
    )
}

/// Says that the word lists lack what a level needs.
pub(super) fn cannot_win(level: Occasion) -> Nav {
    Nav::root(Route::after(Game::Boggle, level)).then(Route::Question(Question::CannotWin))
}

pub(super) fn start_round(
    cx: &mut Context<'_>,
    board: Board,
    origin: Origin,
    terms: Terms,
    clock: Clock,
    seats: Seats,
    occasion: Occasion,
) -> Nav {
    match terms.is_clear {
        true => cx
            .data
            .start_round(board, origin, Clock::Untimed, Seats::ONE),
        false => cx.data.start_round(board, origin, clock, seats),
    }
    cx.round_mut().terms = Terms {
        outset: cx.new_outset(occasion),
        ..terms
    };
    note_start(cx, Game::Boggle);
    resume(cx, Game::Boggle)
}

pub(super) fn start_puzzle(cx: &mut Context<'_>, deal: Deal, occasion: Occasion) -> Nav {
    put_puzzle_away(cx);
    cx.data.start_puzzle(deal);
    cx.puzzle_mut().terms.outset = cx.new_outset(occasion);
    note_start(cx, Game::AcrossWords);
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
    if let Err(absent) = cx.choose_pack(cx.pack_of(game).unwrap_or(cx.pack)) {
        return Nav::open(absent);
    }
    match game {
        Game::Boggle => show_round(cx),
        Game::AcrossWords if cx.data.settings().across_taught => show_puzzle(cx),
        Game::AcrossWords => show_puzzle(cx).then(Route::Lesson(game)),
    }
}

/// Opens the page that the round in hand has reached.
pub(super) fn show_round(cx: &mut Context<'_>) -> Nav {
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
        (true, _)
            if round.counted_seats() == 0
                && round.terms.outset.occasion == Occasion::Free
                && shared_words(round).next().is_some() =>
        {
            Route::Strikes
        }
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
