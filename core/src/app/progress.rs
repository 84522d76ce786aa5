//! What a game adds to a player's profile.

use super::{
    context::Context,
    goal::Stars,
    matches::is_match,
    owner::{owner, owning_player},
    results::is_on_record,
};
use crate::{
    boggle::Seat,
    date::Date,
    deal::Origin,
    occasion::Occasion,
    profile::{Bar, Profile},
    save::Game,
};

/// Whether that day's deals, begun now, would keep the streak. A clock that has been set back
/// mends nothing; without one, the player has to be able to put a wrong date right.
pub(crate) fn is_on_time(cx: &Context<'_>, date: Date) -> bool {
    cx.today == Some(date) && !(cx.has_clock && cx.data.profile().calendar.is_set_back(date))
}

/// The first start of a day's deal uses up the first try.
pub(super) fn note_start(cx: &mut Context<'_>, game: Game) {
    let (Occasion::Day { date, .. }, serial, today) =
        (cx.occasion(game), cx.data.serial(game), cx.today)
    else {
        return;
    };
    cx.data.change_profile(cx.data.chosen_seat(), |profile| {
        profile.calendar.last_day = today.or(profile.calendar.last_day);
        if profile.calendar.day(date).stars(game).is_none() {
            profile.calendar.day_mut(date).note_stars(game, 0);
            profile.first_tries[game as usize] = serial;
        }
    });
}

/// Whether the game in hand is its owner's first try at a day's deal.
pub(super) fn is_first_try(cx: &Context<'_>, game: Game) -> bool {
    let is_daily = matches!(cx.occasion(game), Occasion::Day { .. });
    let profile = cx.data.profile_of(owner(cx, game));
    is_daily
        && profile.is_some_and(|profile| profile.first_tries[game as usize] == cx.data.serial(game))
}

/// A level or a first try keeps each star as it is earned, in case it is never finished.
pub(super) fn note_stars(cx: &mut Context<'_>, stars: u8) {
    let (owner, is_first_try) = (owner(cx, Game::Boggle), is_first_try(cx, Game::Boggle));
    match cx.occasion(Game::Boggle) {
        Occasion::Level(number) => cx
            .data
            .change_profile(owner, |profile| profile.note_level(number, stars)),
        Occasion::Day { date, .. } if is_first_try => cx.data.change_profile(owner, |profile| {
            profile
                .calendar
                .day_mut(date)
                .note_stars(Game::Boggle, stars)
        }),
        _ => {}
    }
}

/// Counts each seat of the finished round that needs no asking about. The tally must be ready.
pub(super) fn count_known_seats(cx: &mut Context<'_>) {
    let (round, own) = (cx.round(), owner(cx, Game::Boggle));
    let (terms, seats, is_match) = (round.terms, round.seats(), is_match(round));
    for seat in round.counted_seats()..seats {
        let owner = match terms.outset.occasion {
            Occasion::Free if is_match => {
                Some(terms.lineup[usize::from(seat)]).filter(|&seat| seat != Seat::Guest)
            }
            Occasion::Free if seats > 1 || own == Seat::Guest => return,
            _ => Some(own).filter(|_| seat + 1 == seats),
        };
        if let Some(owner) = owner {
            credit_round(cx, seat, owner);
        }
        // Levels end early and can be learnt, so their scores are no match for others.
        let owner = owner.filter(|_| terms.outset.occasion.level().is_none());
        cx.data
            .count_seat(owner.and_then(|owner| cx.data.scoreboard().player_in(owner)));
    }
}

/// Counts the solved puzzle for its owner, and puts it away.
pub(super) fn count_known_puzzle(cx: &mut Context<'_>) {
    let game = Game::AcrossWords;
    credit_puzzle(cx, owner(cx, game));
    let player = owning_player(cx, game).filter(|_| cx.occasion(game).level().is_none());
    if !player.is_some_and(|player| cx.data.count_puzzle(player)) {
        cx.data.discard_puzzle();
    }
}

pub(super) fn credit_round(cx: &mut Context<'_>, seat: u8, owner: Seat) {
    let (round, Some(tally), Some(mut profile)) = (
        cx.round(),
        &cx.searches.tally,
        uncounted(cx, Game::Boggle, owner),
    ) else {
        return;
    };
    let (occasion, stars) = (
        round.terms.outset.occasion,
        Stars::of_seat(round, seat, tally).earned,
    );
    // A player's own letters can spell anything.
    if round.origin() != Origin::Entered || occasion != Occasion::Free {
        let own = round.words().filter(|(_, finders)| finders.contains(seat));
        for (word, _) in own.filter(|(word, _)| !cx.dictionary.is_blocked(word)) {
            profile.offer_word(round.terms.outset.pack, word);
        }
        let is_cleared = round.seats() == 1 && tally.all().is_complete();
        profile.cleared = profile.cleared.saturating_add(is_cleared.into());
    }
    if occasion.level().is_none() {
        let score = round.raw_score(seat).try_into().unwrap_or(u16::MAX);
        profile.add_round(Bar { score, stars });
    }
    let keeps_day = round.raw_score(seat) > 0;
    credit(cx, Game::Boggle, &mut profile, stars, keeps_day);
}

pub(super) fn credit_puzzle(cx: &mut Context<'_>, owner: Seat) {
    let (puzzle, game) = (cx.puzzle(), Game::AcrossWords);
    let counts = is_on_record(puzzle);
    if let Some(mut profile) = uncounted(cx, game, owner).filter(|_| counts) {
        credit(cx, game, &mut profile, puzzle.stars(), true);
    }
}

/// A copy of the profile to add the game in hand to, unless it has been.
fn uncounted(cx: &Context<'_>, game: Game, owner: Seat) -> Option<Profile> {
    let profile = cx
        .data
        .profile_of(owner)
        .or((owner == Seat::Guest).then_some(&Profile::BLANK))?;
    (profile.counted[game as usize] != cx.data.serial(game)).then_some(*profile)
}

fn credit(cx: &mut Context<'_>, game: Game, profile: &mut Profile, stars: u8, keeps_day: bool) {
    let serial = cx.data.serial(game);
    profile.counted[game as usize] = serial;
    let gain = match cx.occasion(game) {
        Occasion::Free => stars,
        Occasion::Level(number) => {
            profile.note_level(number, stars);
            0
        }
        Occasion::Day { date, is_on_time } => {
            let is_first = profile.first_tries[game as usize] == serial
                || profile.calendar.day(date).stars(game).is_none();
            let stars = if is_first { stars } else { 0 };
            profile.calendar.day_mut(date).note_stars(game, stars);
            if is_on_time && keeps_day {
                profile.calendar.keep(date);
            }
            stars
        }
    };
    profile.stars = profile.stars.saturating_add(gain.into());
    cx.data.change_profile(profile.owner, |place| {
        profile.chosen = place.chosen;
        *place = *profile;
    });
}
