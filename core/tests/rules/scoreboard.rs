use pocketwords_core::rand_core::Rng;
use pocketwords_core::scoreboard::{Name, NameError, Scoreboard, ScoreboardError};

use super::{parse, seeded};

#[test]
fn a_name_keeps_its_script_within_32_bytes() {
    for text in [
        "Zoë",
        "李小龍",
        "Mary Ann O'Neil",
        "علی\u{200c}رضا",
        &"é".repeat(16),
    ] {
        assert_eq!(parse::<Name>(&format!(" {text}\r\n")).as_str(), text);
    }
    assert_eq!(
        format!("a{}", "é".repeat(16)).parse::<Name>(),
        Err(NameError::TooLong)
    );
    assert_eq!(
        parse::<Name>(&format!("Mary\u{a0}{}Ann", " ".repeat(40))).as_str(),
        "Mary Ann"
    );
    assert_eq!(" \t".parse::<Name>(), Err(NameError::Empty));
    for text in [
        "a\x1b[2J",
        "a\nb",
        "a\0",
        "a\u{9b}b",
        "a\u{202e}b",
        "a\u{2028}b",
    ] {
        assert_eq!(text.parse::<Name>(), Err(NameError::ControlCode));
    }
}

#[test]
fn names_match_in_any_case_and_keep_their_first_spelling() {
    let mut scoreboard = Scoreboard::new();
    for (first, again) in [
        ("ada", "ADA"),
        ("Zoë", "ZOË"),
        ("Zoe", "zoe"),
        ("Strauß", "STRAUSS"),
        ("Νίκος", "ΝΊΚΟΣ"),
    ] {
        let id = scoreboard.add(parse(first)).unwrap();
        assert_eq!(scoreboard.add(parse(again)), Ok(id));
        assert_eq!(scoreboard.get(id).unwrap().name().as_str(), first);
    }
    assert_eq!(scoreboard.len(), 5);
}

#[test]
fn names_match_as_they_look() {
    let matches = |one, other| parse::<Name>(one).matches(&parse(other));
    for ann in ["Ann\u{200b}", "\u{200e}ann", "An\u{ad}n", "Ann \u{2060}"] {
        assert!(matches("Ann", ann), "{ann:?}");
    }
    assert!(matches("O’Neil", "o'neil") && matches("Mary–Jo", "Mary-Jo"));
    assert!(!matches("An n\u{200b}", "Ann") && !matches("O’Neil", "ONeil"));
}

#[test]
fn a_full_scoreboard_drops_nobody_until_asked() {
    let mut scoreboard = Scoreboard::new();
    let ids = Vec::from_iter((0..256).map(|n| scoreboard.add(parse(&format!("P{n}"))).unwrap()));
    assert!(scoreboard.is_full());
    assert_eq!(scoreboard.add(parse("Late")), Err(ScoreboardError::Full));
    assert_eq!(scoreboard.add(parse("p9")), Ok(ids[9]));

    scoreboard.record_score(ids[9], 50);
    assert_eq!(scoreboard.remove(ids[9]).unwrap().best(), 50);
    assert_eq!(scoreboard.record_score(ids[9], 1), None);
    let late = scoreboard.add(parse("Late")).unwrap();
    assert_eq!(
        (scoreboard.get(late).unwrap().games(), scoreboard.len()),
        (0, 256)
    );
}

#[test]
fn renaming_keeps_the_figures_and_takes_nobody_elses_name() {
    let mut scoreboard = Scoreboard::new();
    let [ada, bo] = ["ada", "Bo"].map(|name| scoreboard.add(parse(name)).unwrap());
    scoreboard.record_score(ada, 9);
    assert_eq!(
        scoreboard.rename(ada, parse("BO")),
        Err(ScoreboardError::NameTaken)
    );
    assert_eq!(scoreboard.rename(ada, parse("Ada")), Ok(()));
    let player = scoreboard.get(ada).unwrap();
    assert_eq!((player.name().as_str(), player.best()), ("Ada", 9));
    scoreboard.remove(bo);
    assert_eq!(
        scoreboard.rename(bo, parse("Cy")),
        Err(ScoreboardError::NoSuchPlayer)
    );
}

#[test]
fn the_ranking_agrees_with_a_sorted_list_of_scores() {
    let rng = &mut seeded(6);
    let mut scoreboard = Scoreboard::new();
    let mut scores = vec![Vec::<u32>::new(); 40];
    for _ in 0..2000 {
        let (who, score) = (rng.next_u32() as usize % 40, rng.next_u32() % 30);
        let id = scoreboard.add(parse(&who.to_string())).unwrap();
        scoreboard.record_score(id, score);
        scores[who].push(score);
        if score == 7 {
            scoreboard.remove(id);
            scores[who].clear();
        }
        let mut expected =
            Vec::from_iter(scores.iter().filter_map(|scores| {
                Some((*scores.iter().max()?, scores.iter().sum::<u32>().into()))
            }));
        expected.sort_by(|a, b| b.cmp(a));
        assert!(
            scoreboard
                .ranked()
                .map(|(_, p)| (p.best(), p.total()))
                .eq(expected)
        );
    }
    for (_, player) in scoreboard.ranked() {
        assert_eq!(
            player.games() as usize,
            scores[parse::<usize>(player.name().as_str())].len()
        );
    }
}

#[test]
fn a_total_outgrows_any_score() {
    let mut scoreboard = Scoreboard::new();
    let ada = scoreboard.add(parse("Ada")).unwrap();
    scoreboard.record_score(ada, u32::MAX);
    assert_eq!(
        scoreboard.record_score(ada, u32::MAX).unwrap().total(),
        8_589_934_590
    );
}
