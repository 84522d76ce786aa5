//! Games in hand: what is written, in what order, and what comes back.

use pocketwords_core::app::{App, Button};
use pocketwords_core::rand_core::Rng;

use super::*;
use crate::rules::{RICH_5X5, seeded};

/// Without the origin of a puzzle's deal, which only its spec keeps.
fn laid_out(data: &SaveData) -> String {
    let game = format!("{:?}", data.game());
    let parts = game
        .split(", ")
        .filter(|part| !part.starts_with("origin: "));
    Vec::from_iter(parts).join(", ")
}

/// After a restart, with the game that was played last.
fn resumed(data: &SaveData) -> Box<SaveData> {
    let mut data = restarted(data);
    assert!(data.resume(in_hand(&data).last().unwrap().id));
    data
}

#[test]
fn games_that_are_begun_in_turn_each_go_on_after_a_restart() {
    let (mut data, words) = (Box::<SaveData>::default(), &english());
    let mut begun = Vec::new();
    for link in [
        "game=boggle&minutes=3",
        "game=acrosswords",
        "game=journey&level=3",
        "game=boggle&day=2027-03-01",
        "game=acrosswords&day=2027-03-01",
        "game=boggle&mode=match&rounds=3&seats=tough,you,friend",
        "game=boggle&set=Birds",
        "game=tower",
    ] {
        match data
            .begin_in(words, "Ada", link, Some("2027-03-01"))
            .game()
            .unwrap()
            .spec()
            .kind()
        {
            Kind::Round => _ = data.find_some(words, 2),
            Kind::Puzzle => _ = data.slide("a1 b1 c1"),
            Kind::Tower => _ = data.play(|game| game.climb(climb)),
        }
        begun.push(laid_out(&data));
    }
    data = restarted(&data);
    let held = in_hand(&data).into_iter();
    assert_eq!(
        Vec::from_iter(held.map(|held| {
            assert!(data.resume(held.id));
            laid_out(&data)
        })),
        begun
    );
    play_out(&mut data);
    let ada = data.of("Ada");
    assert_eq!(
        (ada.games(), ada.solved(), ada.streak(parse("2027-03-01"))),
        (4, 2, 1)
    );
}

#[test]
fn only_what_changed_is_written() {
    let (data, store) = (&mut Box::<SaveData>::default(), &mut Store::new());
    save(data.begin("Ada", &rich_round()).find_words("plates"), store);
    data.set_settings(data.settings());
    data.submit(&english(), "zebra").unwrap_err();
    assert!(data.resume(in_hand(data)[0].id) && !data.has_changes());
    assert_eq!(save(data.find_words("ate"), store).len(), 1);
    assert!(!load(store).0.has_changes());
}

#[test]
fn the_richest_round_and_the_longest_puzzle_come_back_whole() {
    let data = &mut Box::<SaveData>::default();
    data.begin("Ada", &format!("game=boggle&board={RICH_5X5}"));
    data.play(|game| {
        let words = english();
        boggle::Solver::new(DICTIONARY, &parse(RICH_5X5))
            .for_each(|found| _ = game.submit(&words, found.word()));
    });
    assert!(data.game().unwrap().round().words().count() > 2000);
    assert_eq!(laid_out(&resumed(data)), laid_out(data));

    data.begin("Ada", "game=acrosswords&level=expert")
        .slide(&"a1 e2 b3 ".repeat(400));
    data.play(|game| game.turn(&english(), |puzzle| puzzle.undo()));
    assert_eq!(laid_out(&resumed(data)), laid_out(data));
}

#[test]
fn a_tower_run_that_is_reloaded_at_every_step_equals_an_unbroken_one() {
    let (rng, mut floors) = (&mut seeded(3), 0);
    for number in 0..4 {
        let (mut data, link) = (
            Box::<SaveData>::default(),
            format!("game=tower&deal={number}"),
        );
        let mut unbroken = *data.begin("Ada", &link).game().unwrap().run();
        for _ in 0..80 {
            let [choice, cell, by, _] = rng.next_u32().to_le_bytes();
            let step = |run: &mut Run| match choice % 6 {
                0 | 1 => {
                    let cell = run.board().cells().nth(usize::from(cell % 25)).unwrap();
                    _ = run.slide(DICTIONARY, cell, choice % 2 == 0, (by % 5) as i8);
                }
                2 => _ = run.undo(),
                3 if run.phase() == Phase::Choosing => run.choose(DICTIONARY, None, None),
                _ => climb(run),
            };
            step(&mut unbroken);
            data = resumed(&data);
            data.play(|game| game.climb(step));
            assert_eq!(data.game().unwrap().run(), &unbroken);
            assert_eq!(data.of("Ada").tower_floor(), unbroken.floors_cleared());
            if data.game().unwrap().is_over() {
                break;
            }
        }
        floors += unbroken.floors_cleared();
    }
    assert!(floors > 12, "{floors}");
}

/// Opens a game in the app, and asks for a hint.
fn ask_for_hint(data: &mut SaveData, link: &str) {
    fn tap(app: &mut App<'_>, buttons: &[Button]) {
        for _ in 0..2 {
            app.tick(1000);
            while app.is_busy() {
                app.work();
            }
        }
        if let [button, rest @ ..] = buttons {
            app.press(*button);
            app.release(*button);
            tap(app, rest);
        }
    }
    let app = &mut App::new(DICTIONARY, data, 1);
    app.open(parse(link));
    tap(app, &[Button::X]);
    assert!(app.select("Hint"));
    tap(app, &[Button::A]);
    // A round's first hint is a question.
    if app.depth() > 1 {
        tap(app, &[Button::A]);
    }
}

#[test]
fn a_hint_that_was_shown_outlasts_a_restart_and_an_undo() {
    let (mut data, link) = (Box::<SaveData>::default(), "game=acrosswords&deal=7");
    ask_for_hint(&mut data, link);
    let hinted = laid_out(&data);
    assert_shows(data.game(), &[" hints: 1,", "hinted_moves: [("]);
    data = resumed(&data);
    assert_eq!(laid_out(&data), hinted);
    data.slide("h1")
        .play(|game| game.turn(&english(), |puzzle| puzzle.undo()));
    data = restarted(&data);
    ask_for_hint(&mut data, link);
    assert_shows(data.game(), &[" hints: 1,"]);

    let link = "game=boggle&deal=7";
    ask_for_hint(&mut data, link);
    assert_shows(resumed(&data).game(), &[" hints: 1,", "hinted_tiles: 1,"]);
    assert_eq!(laid_out(&resumed(&data)), laid_out(&data));
    assert_shows(
        data.find_some(&english(), 1).end().of("Guest"),
        &["best_was_hinted: true"],
    );
}

/// A store may fall several steps behind the game before the power fails.
#[test]
fn no_seat_is_lost_or_counted_twice_however_far_saving_got() {
    let (data, store) = (&mut Box::<SaveData>::default(), &mut Store::new());
    data.id("Bo");
    data.begin(
        "Ada",
        &format!("{}&mode=match&rounds=3&seats=you,1", rich_round()),
    );
    save(data.find_words("late").end().find_words("plates"), store);
    data.end();
    let next = in_hand(data)[0].spec.to_string();
    for is_dealing_next in [false, true] {
        if is_dealing_next {
            data.begin("Ada", &next);
        }
        while save_one(data, store).is_some() {
            let (mut loaded, report) = load(store);
            assert_eq!(["Ada", "Bo"].map(|name| loaded.of(name).total()), [1, 3]);
            let [held] = in_hand(&loaded)[..] else {
                panic!("{loaded:?}")
            };
            assert!(held.spec.to_string().starts_with(&next) && !report.is_damaged());
        }
    }
}

#[test]
fn a_game_that_is_put_away_counts_as_it_stands() {
    let data = &mut Box::<SaveData>::default();
    data.begin("Ada", &rich_round())
        .find_words("plates")
        .begin("Ada", "game=boggle&deal=2");
    for held in in_hand(data) {
        data.put_away(held.id);
    }
    let data = &mut restarted(data);
    assert_eq!(
        (
            data.of("Ada").games(),
            data.of("Ada").total(),
            data.in_hand().count()
        ),
        (1, 3, 0)
    );
}

#[test]
fn a_newer_versions_record_is_neither_read_nor_replaced() {
    for key in [HEAD, 2, 0x50, PLAYERS, PROGRESS] {
        let future = seal(key, 3, b"from the future");
        let mut store = Store::from([(key, future.clone())]);
        let (mut data, report) = load(&store);
        assert!(report.has_newer_records() && !report.is_damaged());

        let mut settings = data.settings();
        settings.muted = true;
        data.set_settings(settings);
        save(
            data.begin("Ada", &rich_round()).find_some(&english(), 100),
            &mut store,
        );
        save(data.end(), &mut store);
        assert_eq!(
            (&store[&key], load(&store).0.of("Ada").games()),
            (&future, 1)
        );
    }
}
