//! What a game adds to a player's profile.

use super::{context::Context, goal::Stars, matches::is_match, results::is_on_record};
use crate::{
    boggle::Seat,
    deal::Origin,
    occasion::Occasion,
    profile::{Bar, Profile},
    save::Game,
};

/// The first start of a day's deal uses up the first try.
pub(super) fn note_start(cx: &mut Context<'_>, game: Game) {
    let (Occasion::Day { date, .. }, serial, today) =
        (cx.occasion(game), cx.data.serial(game), cx.today)
    else {
        return;
    };
    cx.data.change_profile(cx.data.chosen_seat(), |profile| {
        profile.last_day = today.or(profile.last_day);
        if profile.calendar.day(date).stars(game).is_none() {
            profile.calendar.day_mut(date).note_stars(game, 0);
            profile.first_tries[game as usize] = serial;
        }
    });
}

/// Whether the game in hand is the chosen player's first try at a day's deal.
pub(super) fn is_first_try(cx: &Context<'_>, game: Game) -> bool {
    let is_daily = matches!(cx.occasion(game), Occasion::Day { .. });
    is_daily && cx.data.profile().first_tries[game as usize] == cx.data.serial(game)
}

/// Counts each seat of the finished round that needs no asking about. The tally must be ready.
pub(super) fn count_known_seats(cx: &mut Context<'_>) {
    let (round, chosen) = (cx.round(), cx.data.chosen_seat());
    let (terms, seats, is_match) = (round.terms, round.seats(), is_match(round));
    for seat in round.counted_seats()..seats {
        let owner = match terms.occasion {
            Occasion::Free if is_match => {
                Some(terms.lineup[usize::from(seat)]).filter(|&seat| seat != Seat::Guest)
            }
            Occasion::Free if seats > 1 || chosen == Seat::Guest => return,
            _ => Some(chosen).filter(|_| seat + 1 == seats),
        };
        if let Some(owner) = owner {
            credit_round(cx, seat, owner);
        }
        // Levels end early and can be learnt, so their scores are no match for others.
        let owner = owner.filter(|_| terms.occasion.level().is_none());
        cx.data
            .count_seat(owner.and_then(|owner| cx.data.scoreboard().player_in(owner)));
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
        round.terms.occasion,
        Stars::of_seat(round, seat, tally).earned,
    );
    // A player's own letters can spell anything.
    if round.origin() != Origin::Entered || occasion != Occasion::Free {
        let own = round.words().filter(|(_, finders)| finders.contains(seat));
        for (word, _) in own.filter(|(word, _)| !cx.dictionary.is_blocked(word)) {
            profile.offer_word(round.terms.pack, word);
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
            let best = &mut profile.journey[usize::from(number)];
            *best = stars.max(*best);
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
