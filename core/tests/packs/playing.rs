//! A plain list, short or long, must make good games.

use std::collections::BTreeSet;

use pocketwords_core::boggle::{Board, Chooser, ClearShake, Rolls, Scorer, Shake, Size, Solver};
use pocketwords_core::deal::{DealNumber, Dealer};
use pocketwords_core::dictionary::{Dictionary, ListSize};
use pocketwords_core::play::{Game, Lexicon, Spec, modes};

use super::{folder_packer, open, packed};
use crate::dictionary::model::{Model, Random};

const SPELLING: &str = "because friend people school believe different enough island knight \
    laugh minute ocean question rhythm special though weight answer busy calendar";

fn mean_words(dictionary: Dictionary<'_>, size: Size) -> f64 {
    let mut random = Random::new(1);
    let boards = (0..300).map(|_| Board::roll_for(dictionary, size, &mut random.0));
    let words = boards.map(|board| Solver::new(dictionary, &board).totals().words());
    words.map(f64::from).sum::<f64>() / 300.0
}

#[test]
fn twenty_spelling_words_fill_every_board_and_all_come_up() {
    let file = packed("en", SPELLING);
    let dictionary = open(&file).dictionary();
    let (mut dealer, mut seen) = (Dealer::from_entropy(1), BTreeSet::new());
    for deal in 0..80 {
        for (size, least) in [(Size::Four, 2), (Size::Five, 3)] {
            let (_, board) = Chooser::new(dictionary, size, Rolls::Fair).finish(&mut dealer);
            let words = Vec::from_iter(Solver::new(dictionary, &board));
            assert!(words.len() >= least, "{board}");
            if size == Size::Four {
                seen.extend(words.iter().map(|found| found.word().to_owned()));
            }
        }
        let board = ClearShake::new(dictionary, DealNumber::new(deal)).finish();
        assert!(Solver::new(dictionary, &board).count() >= 2, "{board}");
    }
    assert_eq!(seen.len(), 20, "{seen:?}");
}

#[test]
fn a_list_of_one_word_has_it_on_nearly_every_board_among_other_letters() {
    let file = packed("en", "noon");
    let dictionary = open(&file).dictionary();
    let mut random = Random::new(1);
    let boards =
        Vec::from_iter((0..50).map(|_| Board::roll_for(dictionary, Size::Four, &mut random.0)));
    assert!(
        boards
            .iter()
            .filter(|board| board.trace("noon").is_some())
            .count()
            >= 48
    );
    let letters = String::from_iter(boards.iter().map(Board::to_string));
    assert!(letters.matches(['n', 'o']).count() < letters.len() * 2 / 3);
}

/// English in a cipher, so that neither the classic dice nor the built-in tiers can help.
#[test]
fn a_long_plain_list_gets_dice_and_tiers_that_play_like_english() {
    let swap = |c| {
        let place = "etaosnzxuykj".find(c);
        place.map_or(c, |place| char::from(b"etaosnzxuykj"[(place + 6) % 12]))
    };
    let cipher = |word: &str| String::from_iter(word.chars().map(swap));
    let english = Model::builtin().union.iter().filter(|word| word.len() <= 9);
    let file = packed(
        "fr",
        &Vec::from_iter(english.map(|word| cipher(word))).join("\n"),
    );
    let dictionary = open(&file).dictionary();

    for &size in Size::ALL {
        let ratio = mean_words(dictionary, size) / mean_words(Dictionary::builtin(), size);
        assert!((0.75..1.33).contains(&ratio), "{size:?}: {ratio}");
    }
    let mut dealer = Dealer::from_entropy(1);
    for _ in 0..10 {
        let (_, board) = Chooser::new(dictionary, Size::Four, Rolls::Fair).finish(&mut dealer);
        let goals = Solver::new(dictionary, &board).filter(|found| found.entry().is_everyday());
        assert!((40..=80).contains(&goals.count()), "{board}");
    }

    // The guess must be well above chance.
    let truly_everyday = |list| {
        let words = dictionary
            .matching("????")
            .filter(|(_, entry)| entry.is_in(list));
        let truths =
            Vec::from_iter(words.map(|(word, _)| Model::builtin().is_everyday(&cipher(&word))));
        truths.iter().filter(|&&is| is).count() as f64 / truths.len() as f64
    };
    let [small, _, large] = ListSize::ALL.map(truly_everyday);
    println!(
        "Of four-letter words, {small:.2} of the small list are everyday, and {large:.2} of all"
    );
    assert!(small > 1.5 * large);
}

#[test]
fn a_pack_is_shortened_by_its_longest_bonus_words_and_deals_the_same_games() {
    let english = Model::builtin();
    let words = english.union.iter().map(|word| &**word);
    let words = words.filter(|word| word.len() <= 6 || word.starts_with('s'));
    let everyday = words.clone().filter(|word| english.is_everyday(word));
    let [words, everyday] = [Vec::from_iter(words), Vec::from_iter(everyday)];
    let files = [
        ("largeDictionary.txt", &*words.join("\n")),
        ("everyday.txt", &everyday.join("\n")),
    ];
    let packer = folder_packer("shortened", "en", &files);
    let whole_file = packer.pack();
    let limit = whole_file.as_bytes().len() * 3 / 4;
    let file = packer.within(limit).pack();
    assert!(file.as_bytes().len() <= limit);
    assert_eq!(open(&file).id(), open(&whole_file).id());

    let [whole, short] = [&whole_file, &file].map(|file| open(file).dictionary());
    let (kept, lost): (Vec<_>, Vec<_>) = whole
        .words()
        .partition(|(word, entry)| short.lookup(word) == Some(*entry));
    assert_eq!(kept.len(), short.len());
    let over = lost.iter().map(|(word, _)| word.len() - 1).min().unwrap();
    assert!(
        kept.iter()
            .all(|(word, entry)| word.len() <= over || entry.is_common() || entry.is_blocked())
    );
    assert!(over >= 4 && lost.iter().all(|(_, entry)| !entry.is_common()));
    let told = format!("by {} bonus words of over {over} letters", lost.len());
    assert!(file.report().to_string().contains(&told));

    for day in 10..24 {
        let (number, date) = (
            DealNumber::new(day),
            format!("2027-05-{day}").parse().unwrap(),
        );
        let [from_whole, from_short] = [whole, short].map(|dictionary| {
            let boards = [
                Shake::new(dictionary, number, Size::Four, Rolls::Fair).finish(),
                Shake::new(dictionary, number, Size::Five, Rolls::Fair).finish(),
                ClearShake::new(dictionary, number).finish(),
            ];
            let days = [modes::DayBoard::of(date), modes::DayPuzzle::of(date)];
            (
                boards,
                days.map(|mode| {
                    *Game::deal(Spec::new(mode, 0), &Lexicon::new(dictionary))
                        .unwrap()
                        .spec()
                }),
            )
        });
        assert_eq!(from_short, from_whole);
    }
}

#[test]
fn the_scorer_agrees_with_the_solver_in_every_alphabet() {
    let mut random = Random::new(2);
    // Each set has the letters whose codes share a bit in the scorer's nodes: j, x, q and z.
    for (code, letters) in [
        ("es", "añxjzqu"),
        ("sv", "åäöyxuj"),
        ("da", "æøåzujy"),
        ("no", "æøåwuj"),
        ("pt", "çaqujxz"),
        ("de", "äößquxj"),
    ] {
        let letters = Vec::from_iter(letters.chars());
        let mut word = |_| {
            let len = 3 + random.below(5);
            String::from_iter((0..len).map(|_| letters[random.below(letters.len())]))
        };
        for count in [30, 3000] {
            let file = packed(code, &Vec::from_iter((0..count).map(&mut word)).join("\n"));
            let dictionary = open(&file).dictionary();
            let (scorer, mut rng) = (Scorer::new(dictionary), Random::new(count).0);
            let mut words = 0;
            for &size in Size::ALL.iter().cycle().take(40) {
                let board = Board::roll_for(dictionary, size, &mut rng);
                let totals = Solver::new(dictionary, &board).totals();
                assert_eq!(scorer.totals(&board), totals, "{code}: {board}");
                let on_board = dictionary
                    .words()
                    .filter(|(word, _)| board.trace(word).is_some());
                assert_eq!(on_board.count(), totals.words() as usize, "{code}: {board}");
                words += totals.words();
            }
            assert!(words > 40, "{code}");
        }
    }
}
