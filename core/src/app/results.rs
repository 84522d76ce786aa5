//! Finished games, and putting a name to them.

use heapless::Vec;

use super::{
    context::Context,
    matches::next_terms,
    nav::Nav,
    pages::Route,
    progress::{credit_puzzle, credit_round},
    route::{Field, Message, Question},
};
use crate::{
    across::{Level, Puzzle},
    boggle::{Finders, Round},
    deal::Origin,
    occasion::Occasion,
    save::Game,
    scoreboard::{LevelRecord, Player, PlayerId, Scoreboard},
};

/// A game that is over stays unfinished until its result has a name, and a match until it is
/// decided.
pub(crate) fn has_unfinished(cx: &Context<'_>, game: Game) -> bool {
    match game {
        Game::Boggle => cx.data.round().is_some_and(|round| {
            round.counted_seats() < round.seats() || next_terms(round).is_some()
        }),
        Game::AcrossWords => cx.data.puzzle().is_some(),
    }
}

pub(crate) fn has_waiting_result(cx: &Context<'_>, game: Game) -> bool {
    match game {
        Game::Boggle => cx
            .data
            .round()
            .is_some_and(|round| round.is_over() && round.counted_seats() < round.seats()),
        Game::AcrossWords => cx.data.puzzle().is_some_and(|puzzle| {
            puzzle.terms.outset.pack == cx.pack && puzzle.board().is_accepted(&cx.dictionary)
        }),
    }
}

/// Whether a win would go into a player's records.
pub(crate) fn is_on_record(puzzle: &Puzzle) -> bool {
    !puzzle.is_assisted()
        && (puzzle.origin() != Origin::Entered || puzzle.terms.outset.occasion != Occasion::Free)
}

/// The words of the player whose turn it is, newest first.
pub(crate) fn own_words(round: &Round) -> impl Iterator<Item = &str> {
    let words = round.words().rev();
    words
        .filter(|(_, finders)| finders.contains(round.seat()))
        .map(|(word, _)| word)
}

pub(crate) fn shared_words(round: &Round) -> impl Iterator<Item = (&str, Finders)> {
    round.words().filter(|(_, finders)| finders.count() > 1)
}

/// The three figures of a player's row on a game's scoreboard.
pub(crate) fn figures(player: &Player, game: Game) -> [u64; 3] {
    let each = |figure: fn(LevelRecord) -> u32| {
        Level::ALL
            .iter()
            .map(move |&level| u64::from(figure(player.record(level))))
    };
    match game {
        Game::Boggle => [player.best().into(), player.games().into(), player.total()],
        Game::AcrossWords => [
            each(LevelRecord::solved).sum(),
            each(LevelRecord::at_par).sum(),
            each(LevelRecord::streak).max().unwrap_or(0),
        ],
    }
}

/// The players, best first at `game`.
pub(crate) fn ranking(cx: &Context<'_>, game: Game) -> Vec<PlayerId, { Scoreboard::CAPACITY }> {
    let mut ranking = Vec::new();
    for (id, _) in cx.data.scoreboard().ranked() {
        let place = if game == Game::Boggle && cx.pack == 0 {
            ranking.len()
        } else {
            let own = figures(&cx.player(id), game);
            ranking.partition_point(|&other| figures(&cx.player(other), game) >= own)
        };
        ranking.insert(place, id).expect("it has room for them all");
    }
    ranking
}

/// Whether `player` already has another seat's result from this round.
pub(crate) fn is_seated(cx: &Context<'_>, game: Game, player: PlayerId) -> bool {
    game == Game::Boggle && cx.data.has_counted_round(player)
}

/// The seat whose result is next to be named, if several played.
pub(crate) fn waiting_seat(cx: &Context<'_>, game: Game) -> Option<usize> {
    let round = cx
        .data
        .round()
        .filter(|round| game == Game::Boggle && round.seats() > 1)?;
    Some(round.counted_seats().min(round.seats() - 1).into())
}

/// Whose the waiting result most likely is. Friends keep their seats from round to round.
pub(super) fn likely_player(cx: &Context<'_>, game: Game) -> Option<PlayerId> {
    let scoreboard = cx.data.scoreboard();
    let last = waiting_seat(cx, game).map_or(cx.data.last_player(), |seat| cx.seating[seat]);
    let mut players = last
        .into_iter()
        .chain(scoreboard.ranked().map(|(id, _)| id));
    players.find(|&id| scoreboard.get(id).is_some() && !is_seated(cx, game, id))
}

/// After `nav`, asks whose result this is.
pub(super) fn ask_for_name(nav: Nav, cx: &Context<'_>, game: Game) -> Nav {
    let nav = nav.then(Route::Picker(game));
    match likely_player(cx, game) {
        Some(_) => nav,
        None => nav.then(new_name(cx, game)),
    }
}

pub(super) fn new_name(cx: &Context<'_>, game: Game) -> Route {
    match cx.data.scoreboard().is_full() {
        true => Route::Question(Question::ScoreboardFull(game)),
        false => Route::Editor(Field::NewPlayer(game)),
    }
}

/// Gives the waiting result to `player`, or to nobody, and moves on. A guest who names themselves
/// for a game of their own is not asked again.
pub(super) fn count_result(cx: &mut Context<'_>, game: Game, player: Option<PlayerId>) -> Nav {
    let is_newcomer = player.is_some_and(|id| cx.data.scoreboard().slot(id).recency == 0);
    let is_guests =
        player.is_some() && waiting_seat(cx, game).is_none() && cx.data.chosen_player().is_none();
    let has_no_room = is_guests && cx.data.choose_player(player).is_err();
    match count_and_move_on(cx, game, player) {
        nav if has_no_room && is_newcomer => nav.then(Route::Question(Question::NoRoom)),
        nav => nav,
    }
}

fn count_and_move_on(cx: &mut Context<'_>, game: Game, player: Option<PlayerId>) -> Nav {
    let owner = player.map(|id| cx.data.scoreboard().seat_of(id));
    match (game, owner) {
        (Game::Boggle, Some(owner)) if has_waiting_result(cx, game) => {
            credit_round(cx, cx.round().counted_seats(), owner)
        }
        (Game::AcrossWords, Some(owner)) if has_waiting_result(cx, game) => {
            credit_puzzle(cx, owner)
        }
        _ => {}
    }
    let mut lobby = Nav::root(Route::lobby(game));
    match (game, player) {
        (Game::Boggle, _) => {
            if let Some(seat) = waiting_seat(cx, game) {
                cx.seating[seat] = player;
            }
            cx.data.count_seat(player);
            if has_unfinished(cx, game) {
                return ask_for_name(Nav::root(Route::Summary), cx, game);
            }
            lobby.message = player.map(Message::Select);
            lobby
        }
        (Game::AcrossWords, Some(player)) => {
            let was_chosen = cx
                .data
                .puzzle()
                .is_some_and(|puzzle| !puzzle.origin().is_dealt());
            cx.data.count_puzzle(player);
            lobby.then(Route::Records(player, was_chosen))
        }
        (Game::AcrossWords, None) => {
            cx.data.discard_puzzle();
            lobby
        }
    }
}
