//! A save of release 2.0.0, with every kind of record and of game in hand. Every later release must open it whole.

use super::release_1::{days, games};
use super::*;

/// Writes both files to `target/tmp/`. Once the release is out, those in `2.0.0/` must stay as they are.
#[test]
#[ignore = "it checks nothing"]
fn make_the_save() {
    let (mut data, en, es) = (Box::<SaveData>::default(), &english(), &spanish());
    let mut settings = data.settings();
    (settings.high_contrast, settings.is_still) = (true, true);
    data.set_settings(settings);
    data.id("Zoë Ñu");
    data.score("Zoë Ñu", 40);
    data.begin("Ada", "game=journey&level=1")
        .find_words("cat bus sub");
    data.begin("Ada", "game=acrosswords&level=hard").solve(en);
    data.begin("Ada", "game=boggle&size=5&minutes=1")
        .find_some(en, 5)
        .end();
    data.begin_in(es, "Ada", "game=boggle&deal=1&board=niwoawozcasamesa", None)
        .find_some(es, 3)
        .end();
    for date in ["2027-02-28", "2027-03-01"] {
        data.begin_in(
            en,
            "Ada",
            &format!("game=acrosswords&day={date}"),
            Some(date),
        )
        .solve(en);
    }

    let today = Some("2027-03-02");
    data.begin("Guest", &format!("{}&minutes=3", rich_round()))
        .find_some(en, 120);
    data.begin("Ada", "game=boggle&mode=clear").find_some(en, 2);
    data.begin("Ada", "game=journey&level=3")
        .find_words("pop fun");
    data.begin("Ada", "game=acrosswords&mode=targets")
        .slide("a1 e2 c3")
        .play(|game| game.turn(en, |puzzle| puzzle.undo()));
    data.begin_in(es, "Ada", "game=acrosswords&deal=3", None)
        .play(Game::unveil);
    data.begin_in(en, "Ada", "game=boggle&day=2027-03-02", today)
        .find_some(en, 2);
    data.begin_in(en, "Ada", "game=acrosswords&day=2027-03-02", today)
        .slide("a1");
    let word = data
        .begin("Ada", "game=boggle&set=Birds")
        .game()
        .unwrap()
        .hidden()
        .next()
        .unwrap()
        .to_owned();
    data.find_words(&word);
    data.begin("Ada", "game=boggle&mode=match&rounds=3&seats=you,1")
        .find_some(en, 2)
        .end()
        .end();
    data.begin("Ada", "game=boggle&mode=match&seats=easy,you,friend")
        .find_some(en, 2)
        .end();
    data.begin("Ada", "game=tower");
    while data.game().unwrap().run().floor() < 3 {
        data.play(|game| game.climb(climb)).unwrap();
    }
    std::fs::write(
        concat!(env!("CARGO_TARGET_TMPDIR"), "/all.save"),
        data.to_file(),
    )
    .unwrap();
    std::fs::write(
        concat!(env!("CARGO_TARGET_TMPDIR"), "/all.txt"),
        values(&mut data),
    )
    .unwrap();
}

/// What `all.txt` says of it.
fn values(data: &mut SaveData) -> String {
    let settings = data.settings();
    let mut lines = vec![format!(
        "High contrast {}, muted {}, still {}",
        settings.high_contrast, settings.muted, settings.is_still
    )];
    for name in ["Ada", "Zoë Ñu", "Guest"] {
        for (language, words) in [("English", english()), ("Español", spanish())] {
            let id = data.id(name);
            let own = data.progress(id, words.language());
            let best = own.best_for(boggle::Size::Five, boggle::Clock::OneMinute);
            lines.push(format!(
                "{name}, {language}: best {}, on 5×5 in a minute {best:?}, games {}, total {}, solved {}, journey {}, streak {}, Wordbook {}, floor {}, days {:?}",
                own.best(), own.games(), own.total(), own.solved(), own.journey_stars(), own.streak(parse("2027-03-02")), own.collected(), own.tower_floor(), days(&own),
            ));
        }
    }
    lines.extend(games(data));
    lines.join("\n") + "\n"
}

#[test]
fn it_opens_whole_and_each_game_can_be_finished() {
    let mut data = open(&fixture("2.0.0/all"));
    let expected = include_str!("2.0.0/all.txt");
    assert_eq!(
        Vec::from_iter(values(&mut data).lines()),
        Vec::from_iter(expected.lines())
    );
    let before = data.of("Ada");
    play_out(&mut data);
    let after = restarted(&data).of("Ada");
    assert_eq!(
        (
            after.games() - before.games(),
            after.solved() - before.solved()
        ),
        (4, 2)
    );
}
