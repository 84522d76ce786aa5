//! The day's two games, and the streak.

use std::format;

use super::robot::Robot;

fn streak(robot: &Robot, date: &str) -> u32 {
    robot.progress().streak(date.parse().unwrap()).into()
}

/// From the home screen and back.
fn play(robot: &mut Robot, date: &str) {
    let word = robot
        .on_day(date)
        .choose("Today/Boggle")
        .everyday_words()
        .pop()
        .unwrap();
    robot.say(&word).leave();
}

#[test]
fn other_words_uncover_some_of_the_secret_which_earns_a_star() {
    let mut robot = Robot::new();
    let secret = robot
        .on_day("2027-03-01")
        .choose("Today/Boggle")
        .hidden()
        .remove(0);
    assert_eq!(robot.game().round().remaining_ms(), None);
    let (mut words, mut covered) = (robot.everyday_words(), std::vec![secret.len()]);
    words.retain(|word| *word != secret);
    for word in words {
        covered.push(
            robot
                .say(&word)
                .game()
                .covered(&secret)
                .matches('_')
                .count(),
        );
    }
    assert!(
        covered.is_sorted_by(|a, b| a >= b)
            && covered[1] < secret.len()
            && covered.last() > Some(&2),
        "{covered:?}"
    );
    assert_eq!(robot.game().goal().stars, 1);
    robot
        .say(&secret)
        .sees("Board cleared!")
        .taps("a")
        .is_on("Across")
        .solve();
    let text = format!(
        "{}",
        robot
            .taps("b")
            .sees("★ 6 of 6")
            .choose("Today")
            .app
            .share()
            .unwrap()
    );
    assert!(
        text.contains("2027-03-01") && !text.to_lowercase().contains(&secret),
        "{text}"
    );
}

#[test]
fn a_streak_runs_over_a_leap_day_and_a_years_end() {
    for days in [
        ["2028-02-28", "2028-02-29", "2028-03-01"],
        ["2027-12-30", "2027-12-31", "2028-01-01"],
    ] {
        let mut robot = Robot::new();
        days.iter().for_each(|date| play(&mut robot, date));
        robot.sees("3 days");
    }
}

#[test]
fn a_week_earns_a_spare_day_which_a_missed_one_spends() {
    let mut robot = Robot::new();
    for day in [1, 2, 3, 4, 5, 6, 7, 9] {
        play(&mut robot, &format!("2027-03-{day:02}"));
    }
    assert_eq!(
        ["2027-03-09", "2027-03-10", "2027-03-11"].map(|date| streak(&robot, date)),
        [8, 8, 0]
    );
}

#[test]
fn only_the_first_try_counts_even_if_it_is_given_up() {
    let mut robot = Robot::new();
    robot
        .on_day("2027-03-01")
        .choose("Today/AcrossWords")
        .types("a1")
        .end()
        .taps("b");
    robot
        .choose("Today")
        .select("AcrossWords")
        .sees("no more stars")
        .taps("a")
        .solve()
        .sees("A replay")
        .taps("b")
        .sees("★ 0 of 6");
}

#[test]
fn a_first_try_goes_on_after_a_power_cut_and_past_midnight() {
    let mut robot = Robot::new();
    robot
        .on_day("2027-03-01")
        .choose("Today/AcrossWords")
        .types("a1a3")
        .power_cycle();
    robot
        .on_day("2027-03-02")
        .choose("More/Games in hand")
        .taps("a")
        .solve();
    assert_eq!(streak(&robot, "2027-03-02"), 1);
}

#[test]
fn a_handheld_asks_the_day_in_one_press_and_counts_no_sittings() {
    let mut robot = Robot::new();
    robot
        .choose("Today")
        .taps("right right right a")
        .sees("Mon 4 Jan");
    robot
        .power_cycle()
        .choose("Today")
        .sees("Still Monday?")
        .does_not_see("Tuesday")
        .taps("a a");
    let word = robot.everyday_words().pop().unwrap();
    robot.say(&word).leave().app.suspend();
    robot
        .choose("Today")
        .sees("Still Monday?")
        .choose("No, Tuesday")
        .sees("Tue 5 Jan");
    // A wrong date can be put right.
    robot
        .choose("Another day")
        .taps("left a")
        .sees("Mon 4 Jan")
        .sees("Streak 1");
}

#[test]
fn days_to_come_cannot_be_chosen_and_past_ones_show_their_answers() {
    let mut robot = Robot::new();
    let secret = robot
        .on_day("2027-03-01")
        .choose("Today/Boggle")
        .hidden()
        .remove(0);
    robot
        .leave()
        .choose("Today/Calendar")
        .taps("right a")
        .is_on("Calendar");
    robot
        .power_cycle()
        .on_day("2027-03-02")
        .choose("Today/Yesterday")
        .sees(&secret.to_uppercase());
}

#[test]
fn a_hint_costs_the_third_star() {
    let mut robot = Robot::new();
    robot
        .on_day("2027-03-01")
        .choose("Today/Boggle")
        .taps("y")
        .sees("third star")
        .taps("a");
    for word in robot.everyday_words() {
        robot.say(&word);
    }
    robot.is_on("Summary").taps("b").sees("★ 2 of 6");
}

#[test]
fn tomorrow_can_keep_the_streak_but_no_later_day() {
    let mut robot = Robot::new();
    for day in ["2027-03-02", "2027-03-03"] {
        robot
            .on_day("2027-03-01")
            .open(&std::format!("game=acrosswords&day={day}"))
            .solve();
    }
    assert_eq!(robot.progress().streak("2027-03-03".parse().unwrap()), 1);
}
