use pocketwords_core::across::{Board, Effort, Line, NoWay, Rotation, Solver, Way, Wayfinder};
use pocketwords_core::dictionary::{Dictionary, ListSize, PackedDictionary};

use super::in_slices;
use crate::dictionary::model::{Model, Random, list, pack_lists};

/// Four of `words`, with their letters in any order.
fn shuffled(random: &mut Random, words: &[&str]) -> Board {
    let rows = [(); 4].map(|()| words[random.below(words.len())]);
    let mut letters: Vec<char> = rows.concat().chars().collect();
    for place in 0..letters.len() {
        letters.swap(place, random.below(place + 1));
    }
    String::from_iter(letters).parse().unwrap()
}

/// The way, once it is seen to end on four words with no idle move and no new blocked word.
fn find(dictionary: Dictionary<'_>, size: ListSize, start: Board) -> Result<Way, NoWay> {
    let way = Wayfinder::new(dictionary, size, start, Effort::Quick).finish()?;
    let end = way.moves().iter().fold(start, |before, &turn| {
        let after = before.rotated(turn);
        let is_old = |word| (0..4).any(|row| before.row(row) == word);
        let mut rows = (0..4).map(|row| after.row(row));
        assert!(
            rows.all(|row| is_old(row) || !dictionary.is_blocked(&row)),
            "{start}: {way}"
        );
        assert_ne!(after, before, "{start}: {way}");
        after
    });
    assert!(end.is_solved(&dictionary, size), "{start}: {way}");
    Ok(way)
}

#[test]
fn shuffled_letters_take_under_ten_moves_on_average() {
    let (mut random, model) = (Random::new(13), Model::builtin());
    for size in ListSize::ALL {
        let words = model.four_letter_words(size);
        let words: Vec<&str> = words.filter(|word| !model.is_blocked(word)).collect();
        let mut moves = 0;
        for _ in 0..10 {
            let board = shuffled(&mut random, &words);
            moves += find(Dictionary::builtin(), size, board)
                .unwrap()
                .moves()
                .len();
        }
        assert!(moves < 100, "{size}: {moves}");
    }
}

#[test]
fn the_only_four_words_are_reached_though_no_two_letters_are_alike() {
    let words = ["jump", "fled", "back", "wort"];
    let packed = PackedDictionary::from_list(&list(words));
    // One swap is the hardest kind of board for a greedy search: nearly right, and far from solved.
    for board in [
        "ujmp fled back wort",
        "fump jled back wort",
        "abcd efjk lmop rtuw",
    ] {
        let way = find(packed.dictionary(), ListSize::Small, board.parse().unwrap());
        assert!(!way.unwrap().is_shortest());
    }
}

fn has_four_words(words: &[String], letters: &str) -> bool {
    let without = |word: &String| {
        word.chars().try_fold(letters.to_owned(), |rest, letter| {
            rest.contains(letter).then(|| rest.replacen(letter, "", 1))
        })
    };
    let mut rests = (0..words.len()).filter_map(|index| Some((index, without(&words[index])?)));
    letters.is_empty() || rests.any(|(index, rest)| has_four_words(&words[index..], &rest))
}

#[test]
fn there_is_a_way_exactly_when_the_letters_make_four_unblocked_words() {
    let mut random = Random::new(14);
    let mut solved = 0;
    for _ in 0..30 {
        let words: Vec<String> = (0..16).map(|_| random.letters("aeqstz", 4)).collect();
        let packed = pack_lists([&list(&words); 3], &list(&words[..3]));
        let allowed: Vec<_> = words
            .iter()
            .filter(|word| !words[..3].contains(word))
            .cloned()
            .collect();
        let letters = random.letters("aeqstz", 16);
        let way = find(
            packed.dictionary(),
            ListSize::Small,
            letters.parse().unwrap(),
        );
        let expected = (!has_four_words(&allowed, &letters)).then_some(NoWay::NoWords);
        assert_eq!(way.err(), expected, "{letters} from {allowed:?}");
        solved += usize::from(way.is_ok());
    }
    assert!(
        (3..=27).contains(&solved),
        "{solved}: both answers are tested"
    );
}

#[test]
fn within_five_moves_it_is_the_solvers_way() {
    let (dictionary, size) = (Dictionary::builtin(), ListSize::Small);
    for board in ["bush knew live took", "eush tnew bliv okko"] {
        let board = board.parse().unwrap();
        let way = find(dictionary, size, board).unwrap();
        assert!(way.is_shortest());
        assert_eq!(
            way.moves(),
            Solver::new(dictionary, size, board)
                .finish()
                .unwrap()
                .moves()
        );
    }
}

#[test]
fn it_goes_round_a_blocked_word_that_every_short_way_spells() {
    let board = "kgoo edit crim mexa".parse().unwrap();
    assert!(
        !find(Dictionary::builtin(), ListSize::Small, board)
            .unwrap()
            .is_shortest()
    );
}

#[test]
fn a_board_that_blocked_words_wall_in_ends_the_search() {
    let board: Board = "abcd efjk lmop rtuw".parse().unwrap();
    let turns = |line| (1..4).filter_map(move |distance| Rotation::new(line, distance));
    let walls = Line::ALL
        .into_iter()
        .flat_map(turns)
        .map(|turn| board.rotated(turn).row(turn.line().index()).to_string());
    let words = list(["jump", "fled", "back", "wort"]);
    let packed = pack_lists([&words; 3], &list(walls));
    assert_eq!(
        find(packed.dictionary(), ListSize::Small, board),
        Err(NoWay::Blocked)
    );
}

#[test]
fn everyday_words_count_only_when_asked_for() {
    let (dictionary, size) = (Dictionary::builtin(), ListSize::Small);
    let board = "ffff iiii zzzz zzzz".parse().unwrap();
    assert_eq!(find(dictionary, size, board), Err(NoWay::NoWords));
    let way = Wayfinder::with_everyday(dictionary, size, board, Effort::Quick).finish();
    assert_eq!(
        super::across::after(board, way.unwrap().moves()).to_string(),
        "fizz fizz fizz fizz"
    );
}

#[test]
fn progress_climbs_to_100_in_a_bounded_count_of_slices() {
    let board = "beeh ikkl noos tuvw".parse().unwrap();
    let mut finder = Wayfinder::new(Dictionary::builtin(), ListSize::Small, board, Effort::Quick);
    let mut shown = vec![finder.progress()];
    let (way, slices) = in_slices(|| {
        let step = finder.step();
        assert_eq!(finder.progress() == 100, step.is_ready());
        shown.push(finder.progress());
        step
    });
    assert!(slices < 2200 && size_of_val(&finder) < 2048, "{slices}");
    assert_eq!(finder.finish(), way);
    shown.dedup();
    assert_eq!(shown, (0..=100).collect::<Vec<_>>());
}
