//! Changes packs at random, mends their checksums, and uses all that still open in every way.
//! `PACK_FUZZ_ROUNDS` makes the run longer.

use pocketwords_core::across::{self, Effort, Level, Scramble, Wayfinder};
use pocketwords_core::boggle::{Board, Chooser, ClearShake, Rolls, Scorer, Size, Solver};
use pocketwords_core::deal::{DealNumber, Dealer, Origin};
use pocketwords_core::dictionary::{Dictionary, ListSize, Pack, Tier};

use super::{folder_packer, seal};
use crate::dictionary::model::Random;

/// Enough slices of a search to be well into it.
const SLICES: usize = 12;

fn sample(letters: &str, count: usize, longest: usize, random: &mut Random) -> Vec<u8> {
    let words = random.words(letters, count, longest);
    let meaning = |pair: &[String]| format!("{}: some thing; form of [{}]\n", pair[0], pair[1]);
    let meanings = String::from_iter(words.windows(2).step_by(4).map(meaning));
    let files = [
        ("largeDictionary.txt", &*words.join("\n")),
        ("everyday.txt", &words[..count / 2].join("\n")),
        ("blocked.txt", &words[..count / 8].join("\n")),
        ("definitions.txt", &meanings),
    ];
    folder_packer("fuzz", "de", &files).pack().as_bytes().into()
}

fn mutate(bytes: &mut [u8], random: &mut Random) {
    let number = |at: usize| u32::from_le_bytes(bytes.as_chunks().0[at]) as usize;
    let (pieces, header, sections) = (60, 60 + 4 * 256, 60 + 4 * 285);
    let (array, definitions) = (60 + number(5), 60 + number(5) + number(6));
    let edges = [
        12,
        pieces,
        header,
        sections,
        array,
        definitions,
        bytes.len(),
    ];
    let part = random.below(edges.len() - 1);
    for _ in 0..1 + random.below(3) {
        let mut place = || edges[part] + random.below(edges[part + 1] - edges[part]);
        let (at, other) = (place(), place());
        match random.below(6) {
            0 => bytes[at] = random.below(256) as u8,
            1 => bytes[at] ^= 1 << random.below(8),
            2 => bytes[at] = bytes[at].wrapping_add([1, 255][random.below(2)]),
            3 => bytes[at] = [0, 255][random.below(2)],
            4 => bytes.swap(at, other),
            _ => {
                let numbers = bytes.as_chunks_mut::<4>().0;
                numbers[at / 4 % numbers.len()] = numbers[other / 4 % numbers.len()];
            }
        }
    }
    seal(bytes);
}

fn look_up(pack: Pack<'_>, random: &mut Random) {
    let (dictionary, alphabet) = (pack.dictionary(), pack.dictionary().alphabet());
    let words = Vec::from_iter(dictionary.words());
    assert_eq!(words.len(), dictionary.len());
    for (word, _) in words.iter().step_by(3) {
        dictionary.lookup(word);
        pack.definitions().get(word);
        let shown = alphabet.show(&word.to_uppercase()).to_string();
        assert_eq!(alphabet.encode(&shown), Some(*word));
    }
    alphabet.encode("äöüßæ");
    dictionary
        .starting_with("q")
        .chain(dictionary.matching("?u??"))
        .count();
    dictionary.from_rack("aqu?").count();
    dictionary.random_word(4, Tier::Everyday, &mut random.0);
}

fn play_boggle(dictionary: Dictionary<'_>, random: &mut Random) {
    let scorer = Scorer::new(dictionary);
    for &size in Size::ALL {
        let board = Board::roll_for(dictionary, size, &mut random.0);
        let found = Vec::from_iter(Solver::new(dictionary, &board));
        let totals = Solver::new(dictionary, &board).totals();
        assert_eq!(totals.words() as usize, found.len());
        assert_eq!(scorer.totals(&board), totals);
        for found in found {
            assert_eq!(dictionary.lookup(found.word()), Some(found.entry()));
        }
    }
    let mut chooser = Chooser::new(dictionary, Size::Five, Rolls::Fair);
    let mut clear = ClearShake::new(dictionary, DealNumber::new(1));
    let mut dealer = Dealer::from_entropy(1);
    (0..SLICES).for_each(|_| _ = (chooser.step(&mut dealer), clear.step()));
}

fn play_acrosswords(dictionary: Dictionary<'_>, random: &mut Random) {
    let list = ListSize::ALL[random.below(3)];
    let origin = Origin::Chosen(DealNumber::new(random.below(1000) as u32));
    let deal = Scramble::new(dictionary, list, Level::Easy, origin).and_then(Scramble::finish);
    let board: across::Board = match deal {
        Ok(deal) => deal.board(),
        Err(_) => random.letters("aequ", 16).parse().unwrap(),
    };
    assert_eq!(board.to_string().parse(), Ok(board));
    let mut wayfinder = Wayfinder::with_everyday(dictionary, list, board, Effort::Quick);
    (0..SLICES).for_each(|_| _ = wayfinder.step());
}

#[test]
fn whatever_opens_is_safe_to_use() {
    let rounds = std::env::var("PACK_FUZZ_ROUNDS").map_or(3000, |rounds| rounds.parse().unwrap());
    let mut random = Random::new(rounds as u64);
    let samples = [
        ("aequ", 16, 4),
        ("abeinqstuv", 400, 5),
        ("aeiqrstu", 150, 25),
    ]
    .map(|(letters, count, longest)| sample(letters, count, longest, &mut random));
    let mut opened = 0;
    let mut bytes = Vec::new();
    for round in 0..rounds {
        // Changes that pass pile up for a while.
        if round % 20 == 0 {
            bytes.clone_from(&samples[random.below(samples.len())]);
        }
        let mut changed = bytes.clone();
        mutate(&mut changed, &mut random);
        if let Ok(pack) = Pack::from_bytes(&changed) {
            opened += 1;
            look_up(pack, &mut random);
            play_boggle(pack.dictionary(), &mut random);
            play_acrosswords(pack.dictionary(), &mut random);
            // The next change finds the parts by the head.
            bytes[60..].copy_from_slice(&changed[60..]);
        }
    }
    assert!((rounds / 10..rounds * 9 / 10).contains(&opened), "{opened}");
}
