//! Starting a game, and going back to one.

use super::{
    context::Context,
    nav::Nav,
    pages::{Route, question::Question},
};
use crate::{
    play::{DealingError, Kind, Seat, Spec, tower::Phase},
    save::{InHand, NoRoom},
};

/// Goes on with that game if the player has it in hand, and otherwise deals it.
pub(super) fn play(cx: &mut Context<'_>, spec: Spec) -> Nav {
    if !cx.choose_pack(spec.pack) {
        return Nav::ask(Question::PackAbsent);
    }
    let named = cx.own_games().filter(|held| spec.names(&held.spec));
    match named.max_by_key(|held| held.played) {
        Some(held) => resume(cx, held),
        None => deal(cx, spec),
    }
}

pub(super) fn resume(cx: &mut Context<'_>, held: InHand) -> Nav {
    let has_words = cx.choose_pack(held.spec.pack) || cx.choose_pack(held.language);
    if !has_words
        || held
            .spec
            .set()
            .is_some_and(|name| cx.words.sets.named(name).is_none())
    {
        return Nav::ask(Question::PackAbsent);
    }
    if !cx.data.resume(held.id) {
        // It is a match's next round, or else it cannot be read.
        if !held.spec.is_fresh() {
            cx.data.put_away(held.id);
        }
        return deal(cx, held.spec.with_pack(cx.words.id()));
    }
    cx.play(|game, words| {
        game.state.language = words.language();
        // An old save may hold a win that was waiting for a name.
        if game.spec().kind() == Kind::Puzzle {
            game.turn(words, |_| ());
        }
    });
    show_new_game(cx)
}

/// Starts a new game, at once if it has been dealt ahead. Those in hand stay there.
pub(super) fn deal(cx: &mut Context<'_>, spec: Spec) -> Nav {
    let Some(prepared) = cx.prepared.take_if(|prepared| prepared.asked == spec) else {
        return Nav::open(Route::Dealing(spec));
    };
    let dealt = match &prepared.dealt {
        Ok(dealt) => dealt,
        Err(DealingError::NoSuchSet) => return Nav::root(Route::Question(Question::SetAbsent)),
        Err(DealingError::WrongBoard) => return Nav::root(Route::Question(Question::WrongBoard)),
        Err(_) => return Nav::root(Route::Question(Question::CannotDeal)),
    };
    if cx.data.player(cx.player).is_none() {
        cx.player = cx.data.add_player(None).unwrap_or_default();
    }
    let is_untouched =
        |held: &InHand| !held.is_begun && spec.is_fresh() && held.spec.title() == spec.title();
    let untouched = cx.own_games().find(is_untouched);
    if let Some(held) = untouched {
        cx.data.put_away(held.id);
    }
    // A game that was only looked at has nothing in it. An old day's has kept its stars, and a
    // player who leaves one unfinished each day must not be asked each day.
    let is_old = |day| cx.today.is_some_and(|today| day < today.plus(-14));
    let is_spare = |held: &InHand| !held.is_begun || held.spec.day().is_some_and(is_old);
    while let Err(NoRoom) = cx.data.start(dealt, &cx.words, cx.player, cx.today) {
        let oldest = cx
            .data
            .in_hand()
            .min_by_key(|held| (held.is_begun, held.played));
        match oldest.filter(is_spare) {
            Some(held) => cx.data.put_away(held.id),
            None => return Nav::root(Route::InHand(Some(spec))),
        }
    }
    *cx.dealer(spec.kind()) = prepared.dealer;
    show_new_game(cx)
}

pub(super) fn show_new_game(cx: &mut Context<'_>) -> Nav {
    let game = cx.game();
    let mut clues = game.hidden().map(|word| game.clue(&cx.words, word));
    let clues = core::array::from_fn(move |_| clues.next().unwrap_or_default());
    (cx.aim, cx.clues) = (game.aim(&cx.words), clues);
    (cx.search, cx.prepared) = (None, None);
    show_game(cx)
}

/// Opens the page that the game has reached.
pub(super) fn show_game(cx: &mut Context<'_>) -> Nav {
    cx.tally = None;
    let game = cx.game();
    let (round, seats) = (game.round(), game.seats());
    let computers = seats.partition_point(|seat| matches!(seat, Seat::Computer(_)));
    let is_turn_new = round.words_of(round.seat()).next().is_none()
        && round.remaining_ms() == round.clock().millis();
    let hands_over =
        seats.len() - computers > 1 && (is_turn_new || usize::from(round.seat()) < computers);
    let route = match game.spec().kind() {
        _ if game.is_over() => Route::Summary,
        Kind::Round if hands_over => Route::Handover,
        Kind::Round => Route::Boggle,
        Kind::Puzzle => Route::Across,
        Kind::Tower if game.run().phase() == Phase::Choosing => Route::Charms,
        Kind::Tower => Route::Tower,
    };
    if !matches!(route, Route::Tower | Route::Charms) {
        cx.study();
    }
    Nav::root(route)
}

/// Goes to the summary once the game is over and its last motion has ended.
pub(super) fn once_over(cx: &mut Context<'_>) -> Nav {
    match cx.game().is_over() && cx.motion().is_none() {
        true => show_game(cx),
        false => Nav::STAY,
    }
}
