//! The days' games, streaks, spare days and wrong dates.

use pocketwords_core::date::Date;
use pocketwords_core::play::Share;

use super::release_1::days;
use super::*;

/// Ada makes a word on the board of `date`, with the clock at `today`.
fn play_on(data: &mut SaveData, date: Date, today: Date) {
    let link = format!("game=boggle&day={date}&board=fewostaljhivacrm");
    data.begin_in(&english(), "Ada", &link, Some(&today.to_string()))
        .find_words("chair")
        .end();
}

fn march(day: u8) -> Date {
    Date::new(2027, 3, day).unwrap()
}

/// Ada's streak each evening, from 20 March on, if she plays on the days that have an `x`.
fn streaks(days: &str) -> Vec<u16> {
    let mut data = Box::<SaveData>::default();
    let dates = (0..).map(|day| march(20).plus(day));
    let evenings = days.chars().zip(dates).map(|(mark, date)| {
        if mark == 'x' {
            play_on(&mut data, date, date);
        }
        restarted(&data).of("Ada").streak(date)
    });
    evenings.collect()
}

#[test]
fn seven_days_in_a_row_earn_a_spare_and_two_at_most() {
    assert_eq!(streaks("xxxxxx..x")[5..], [6, 6, 0, 1]);
    assert_eq!(streaks("xxxxxxx.x..x")[6..], [7, 7, 8, 8, 0, 1]);
    assert_eq!(streaks("xxxxxxxxxxxxxx..x")[13..], [14, 14, 14, 15]);
    assert_eq!(
        streaks("xxxxxxxxxxxxxxxxxxxxx....x")[20..],
        [21, 21, 21, 21, 0, 1]
    );
    // A spared day starts the next seven again.
    assert_eq!(streaks("xxxxxxxxxx.xxxxxx.x")[16..], [16, 16, 1]);
}

#[test]
fn a_wrong_date_costs_nothing() {
    for wrong in [march(10), parse("2031-07-04"), parse("2000-01-01")] {
        let data = &mut Box::<SaveData>::default();
        for date in [march(1), march(2), march(3), wrong, march(4), march(5)] {
            play_on(data, date, date);
        }
        assert_eq!(data.of("Ada").streak(march(5)), 5, "{wrong}");
    }
}

#[test]
fn a_day_that_has_not_begun_here_counts_when_it_comes_and_a_past_one_never() {
    let data = &mut Box::<SaveData>::default();
    play_on(data, march(2), march(2));
    play_on(data, march(3), march(2));
    play_on(data, march(1), march(2));
    assert_eq!(
        [2, 3, 4, 5].map(|day| data.of("Ada").streak(march(day))),
        [1, 2, 2, 0]
    );
}

#[test]
fn a_streak_outlasts_the_calendars_twelve_months_and_visits_to_old_days() {
    let (data, mut today) = (&mut Box::<SaveData>::default(), march(1));
    for day in 1..=500 {
        play_on(data, today, today);
        if day % 40 == 0 && day > 365 {
            for month in [4, 3, 5, 3, 2] {
                play_on(data, Date::new(2027, month, 9).unwrap(), today);
            }
        }
        assert_eq!(data.of("Ada").streak(today), day);
        today = today.plus(1);
    }
}

#[test]
fn a_day_keeps_the_stars_of_its_first_try_even_if_that_is_given_up() {
    let (data, words, today) = (
        &mut Box::<SaveData>::default(),
        &english(),
        Some("2027-03-01"),
    );
    let link = "game=boggle&day=2027-03-01";
    let secret = data
        .begin_in(words, "Ada", link, today)
        .game()
        .unwrap()
        .hidden()
        .collect::<String>();
    assert_eq!(days(&data.of("Ada")), [""; 0], "a look is no try");
    // One star, the streak and the secret, before the game is over and after.
    let first_try = format!("2027-3-1 {}", 2 + 64 + 128);
    assert_eq!(
        days(&restarted(data.find_words(&secret)).of("Ada")),
        [&*first_try]
    );
    assert_shows(data.end().of("Ada"), &["stars: 1, cleared: 0"]);

    data.begin_in(words, "Ada", link, today)
        .find_some(words, 99);
    assert_eq!(
        (
            data.game().unwrap().outcome().stars(),
            days(&data.of("Ada"))
        ),
        (3, vec![first_try])
    );
    assert_shows(
        data.of("Ada"),
        &["stars: 1, cleared: 1", "days_played: 1, secrets: 1"],
    );
    assert!(
        Share::of_game(data.game().unwrap(), words)
            .line()
            .ends_with("a replay")
    );
}

#[test]
fn a_daily_in_one_language_leaves_the_others_untried() {
    let (data, today) = (&mut Box::<SaveData>::default(), Some("2027-03-01"));
    let (link, words) = ("game=acrosswords&day=2027-03-01", &spanish());
    let ada = data
        .begin_in(words, "Ada", link, today)
        .solve(words)
        .id("Ada");
    assert!(
        Share::of_game(data.game().unwrap(), words)
            .line()
            .contains("(Español)")
    );
    // Nothing has to follow the winning move.
    let data = &mut restarted(data);
    assert_eq!(days(&data.progress(ada, words.language())), ["2027-3-1 96"]);
    assert_eq!(
        (days(&data.of("Ada")).len(), data.in_hand().count()),
        (0, 0)
    );
    data.begin_in(&english(), "Ada", link, today)
        .solve(&english());
    assert_eq!(days(&data.of("Ada")), ["2027-3-1 96"]);
}
