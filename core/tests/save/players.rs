//! Players, and what a finished game does to their figures.

use pocketwords_core::boggle::{Clock, Size};
use pocketwords_core::dictionary::Packer;
use pocketwords_core::play::Share;
use pocketwords_core::players::PlayerError;
use pocketwords_core::rand_core::Rng;

use super::*;
use crate::rules::seeded;

#[test]
fn names_match_in_any_case_and_keep_their_first_spelling() {
    let data = &mut Box::<SaveData>::default();
    for (first, again) in [
        ("ada", "ADA"),
        ("Zoë", "ZOË"),
        ("Zoe", "zoe"),
        ("Strauß", "STRAUSS"),
        ("Νίκος", "ΝΊΚΟΣ"),
    ] {
        let id = data.id(first);
        assert_eq!(
            (data.id(again), data.player(id).unwrap().label()),
            (id, first)
        );
    }
    assert_eq!(data.players().count(), 5);
}

#[test]
fn a_full_scoreboard_drops_nobody_until_asked() {
    let data = &mut Box::<SaveData>::default();
    let ids = Vec::from_iter((0..256).map(|n| data.id(&format!("P{n}"))));
    assert_eq!(data.add_player(Some(parse("Late"))), Err(PlayerError::Full));
    assert_eq!((data.id("p9"), data.players().count()), (ids[9], 256));
    let guest = data.id("Guest");
    assert_eq!(data.rename(guest, parse("Late")), Err(PlayerError::Full));

    data.score("P9", 50);
    data.begin("P9", &rich_round()).remove_player(ids[9]);
    let data = &mut restarted(data);
    assert_eq!((data.of("Late").games(), data.in_hand().count()), (0, 0));
    assert!(!ids.contains(&data.id("Late")));
}

#[test]
fn renaming_keeps_the_figures_and_takes_nobody_elses_name() {
    let data = &mut Box::<SaveData>::default();
    let [guest, bo] = ["Guest", "Bo"].map(|name| data.id(name));
    data.score("Guest", 9);
    assert_eq!(data.rename(guest, parse("BO")), Err(PlayerError::NameTaken));
    assert_eq!(data.rename(guest, parse("Ada")), Ok(()));
    assert_eq!([data.of("Ada").best(), data.of("Guest").best()], [9, 0]);
    data.remove_player(bo);
    assert_eq!(data.rename(bo, parse("Cy")), Err(PlayerError::NoSuchPlayer));
}

#[test]
fn the_ranking_agrees_with_a_sorted_list_of_scores() {
    let (rng, data) = (&mut seeded(6), &mut Box::<SaveData>::default());
    let mut scores = vec![Vec::<u32>::new(); 40];
    for _ in 0..500 {
        let (who, score) = (rng.next_u32() as usize % 40, rng.next_u32() % 30);
        data.score(&who.to_string(), score);
        scores[who].push(score);
        if score == 7 {
            let id = data.id(&who.to_string());
            data.remove_player(id);
            scores[who].clear();
        }
        let figures = |own: &Vec<u32>| Some((*own.iter().max()?, own.iter().sum::<u32>().into()));
        let mut expected = Vec::from_iter(scores.iter().filter_map(figures));
        expected.sort_by(|a, b| b.cmp(a));
        let rank = |own: &Progress| (own.best(), own.total());
        assert!(
            data.ranking(0, rank)
                .iter()
                .map(|&id| rank(&data.progress(id, 0)))
                .eq(expected)
        );
    }
}

#[test]
fn only_a_fresh_deal_sets_a_best_for_its_size_and_clock() {
    let data = &mut Box::<SaveData>::default();
    for deal in [rich_round(), format!("game=boggle&board={RICH_4X4}")] {
        data.begin("Ada", &format!("{deal}&minutes=1"))
            .find_words("plates")
            .end();
    }
    let ada = data.of("Ada");
    assert_eq!((ada.best(), ada.games(), ada.total()), (3, 2, 6));
    assert_eq!(ada.best_for(Size::Four, Clock::OneMinute), None);
    let ada = data.begin("Ada", "game=boggle&minutes=1").end().of("Ada");
    assert_eq!(ada.best_for(Size::Four, Clock::OneMinute), Some(0));
    assert_eq!(
        ada.best_for(Size::Five, Clock::OneMinute)
            .or(ada.best_for(Size::Four, Clock::Untimed)),
        None
    );
}

#[test]
fn only_fresh_puzzles_that_were_solved_alone_make_par_and_streaks() {
    let (data, words) = (&mut Box::<SaveData>::default(), &english());
    let (fresh, chosen) = (
        "game=acrosswords&level=easy",
        "game=acrosswords&level=easy&deal=5",
    );
    let expect = |data: &mut SaveData, [solved, at_par, streak]: [u32; 3]| {
        let record =
            format!("[PuzzleRecord {{ solved: {solved}, at_par: {at_par}, streak: {streak} }}");
        assert_shows(data.of("Ada"), &[&record, "games: 0"]);
    };
    expect(data.begin("Ada", fresh).solve(words), [1, 1, 1]);
    expect(data.begin("Ada", chosen).solve(words), [2, 1, 1]);
    expect(data.begin("Ada", fresh).end(), [2, 1, 1]);
    expect(data.begin("Ada", chosen).slide("a1").end(), [2, 1, 1]);
    expect(data.begin("Bo", fresh).slide("a1").end(), [2, 1, 1]);
    expect(data.begin("Ada", fresh).slide("a1").end(), [2, 1, 0]);
    data.begin("Ada", fresh).play(Game::unveil);
    expect(data.solve(words), [2, 1, 0]);
}

#[test]
fn a_guests_match_counts_for_each_seat_once_shared_words_are_struck_out() {
    let data = &mut Box::<SaveData>::default();
    assert_shows(data.id("Bo"), &["(1)"]);
    data.begin(
        "Guest",
        &format!("{}&mode=match&seats=you,friend,1", rich_round()),
    );
    data.find_words("plates late")
        .end()
        .find_words("plates")
        .end();
    assert_eq!(data.of("Guest").games(), 0);
    data.find_words("plate").end();
    assert_eq!(
        ["Guest", "Bo"].map(|name| (data.of(name).games(), data.of(name).total())),
        [(1, 1), (1, 2)]
    );

    let link = Share::of_game(data.game().unwrap(), &english())
        .link()
        .to_string();
    assert!(link.contains("&seats=you,friend,friend&"), "{link}");
}

#[test]
fn each_language_has_its_own_figures_which_outlive_an_edit_to_its_list() {
    let data = &mut Box::<SaveData>::default();
    let mut play = |code: &str, list: &str| {
        let file = Packer::parse("list", list.as_bytes(), parse(code))
            .unwrap()
            .pack();
        let words = Lexicon::of_pack(Pack::from_bytes(file.as_bytes()).unwrap());
        let ada = data
            .begin_in(&words, "Ada", &rich_round(), None)
            .find_some(&words, 9)
            .end()
            .id("Ada");
        let own = restarted(data).progress(ada, words.language());
        assert_shows(&own, &[r#"longest_word: "plates""#]);
        (own.best(), own.games(), own.total())
    };
    for code in ["fr", "es", "it", "nl"] {
        assert_eq!(play(code, "plates late"), (4, 1, 4));
    }
    assert_eq!(play("fr", "late zebra"), (4, 2, 5));
    assert_shows(data.of("Ada"), &["best: 0,", "games: 0, total: 0"]);
}

#[test]
fn a_word_in_capitals_is_the_same_word() {
    let data = &mut Box::<SaveData>::default();
    data.score("Ada", 9);
    data.begin("Ada", &rich_round()).find_words("PLATE");
    let ada = restarted(data).of("Ada");
    assert_shows(&ada, &["best: 9,", r#"longest_word: "plate""#]);
    assert_eq!(
        ada.collected() as usize,
        english().sets.holding("plate").count()
    );
}

#[test]
fn a_board_that_has_not_been_counted_is_not_cleared_by_its_first_word() {
    let (data, words) = (&mut Box::<SaveData>::default(), &english());
    let ada = data.id("Ada");
    data.start(
        &deal(words, "game=boggle&mode=clear&deal=1"),
        words,
        ada,
        None,
    )
    .unwrap();
    assert!(!data.find_some(words, 1).game().unwrap().is_over());
}
