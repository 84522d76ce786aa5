//! Damaged records and files: never a panic, and no more lost than was damaged.

use pocketwords_core::rand_core::Rng;
use pocketwords_core::save::{SaveData, SharedSave, is_record};

use super::*;
use crate::rules::across::follow_way_back;
use crate::rules::{DICTIONARY, parse, seeded};

fn below(rng: &mut impl Rng, bound: usize) -> usize {
    rng.next_u32() as usize % bound
}

fn damage(bytes: &mut Vec<u8>, rng: &mut impl Rng) {
    let at = below(rng, bytes.len());
    match below(rng, 8) {
        0 => bytes.truncate(at),
        1 => bytes.extend_from_within(at..),
        2 => _ = bytes.remove(at),
        3 => bytes
            .iter_mut()
            .skip(at)
            .take(4)
            .for_each(|byte| *byte = 0xFF),
        4 => bytes[at] = below(rng, 6) as u8,
        5 => rng.fill_bytes(&mut bytes[at..]),
        6 => bytes.resize(below(rng, 1200), bytes[at]),
        _ => bytes[at] ^= 1 << below(rng, 8),
    }
}

/// Whatever was loaded must be fit to play to the end.
fn play_out(data: &mut SaveData) {
    let player = data.scoreboard_mut().add(parse("Ada")).unwrap();
    if let Some(round) = data.round_mut() {
        let board = round.board();
        assert!(round.words().all(|(word, _)| board.trace(word).is_some()));
        while !round.is_over() {
            _ = round.submit(&DICTIONARY, "tend");
            round.elapse(7_000);
            round.end_turn();
        }
    }
    while data.count_seat(Some(player)) {}
    if let Some(puzzle) = data.puzzle_mut() {
        puzzle.redo();
        puzzle.rotate(parse("a1"));
        follow_way_back(puzzle);
    }
    data.count_puzzle(player);
}

#[test]
fn a_million_damaged_records_cause_no_panic() {
    const ROUNDS: usize = 20_000;
    const RECORDS_A_LOAD: usize = 50;
    let sample = Vec::from_iter(records_of(SAMPLE));
    let rng = &mut seeded(7);
    let mut data = Box::<SaveData>::default();
    let (mut damaged, mut with_right_checksum, mut games_loaded) = (0, 0, 0);
    for round in 0..ROUNDS {
        let mut log = sample.clone();
        while log.len() < sample.len() + RECORDS_A_LOAD {
            let (mut key, whole) = sample[below(rng, sample.len())].clone();
            let reseals = below(rng, 4) > 0;
            let mut record = if reseals { payload(&whole) } else { &whole }.to_vec();
            damage(&mut record, rng);
            if reseals {
                key = [key, below(rng, 1100) as u16][usize::from(below(rng, 16) == 0)];
                record = seal(key, 1, &record);
            }
            if record != whole {
                damaged += 1;
                with_right_checksum += usize::from(is_record(key, &record));
                log.push((key, record));
            }
        }
        data.load(|loader| {
            log.iter()
                .for_each(|(key, record)| loader.accept(*key, record))
        });
        games_loaded += usize::from(data.round().is_some() && data.puzzle().is_some());
        if round % 4 == 0 {
            play_out(&mut data);
            save(&mut data, &mut Store::new());
        }
    }
    assert_eq!(damaged, 1_000_000);
    assert!(with_right_checksum > 700_000, "{with_right_checksum}");
    assert!(games_loaded > ROUNDS / 4, "{games_loaded}");
}

#[test]
fn damage_is_mended_by_the_next_save() {
    let rng = &mut seeded(8);
    for _ in 0..2000 {
        let mut store = records_of(SAMPLE);
        let key = *store.keys().nth(below(rng, store.len())).unwrap();
        let mut contents = payload(&store[&key]).to_vec();
        damage(&mut contents, rng);
        store.insert(key, seal(key, 1, &contents));

        let (mut data, _) = load(&store);
        save(&mut data, &mut store);
        let (again, report) = load(&store);
        assert_eq!(
            (state(&again), report),
            (state(&data), LoadReport::default())
        );
    }
}

#[test]
fn a_lost_chunk_costs_only_the_words_in_it() {
    let mut store = records_of(SAMPLE);
    let words = |data: &SaveData| {
        Vec::from_iter(
            data.round()
                .unwrap()
                .words()
                .map(|(word, _)| word.to_owned()),
        )
    };
    let all = words(&load(&store).0);
    store.remove(&WORDS);
    let (data, report) = load(&store);
    assert!(report.is_damaged());
    assert!(!words(&data).is_empty() && all.ends_with(&words(&data)));
}

#[test]
fn a_flipped_bit_anywhere_in_a_file_is_noticed_and_costs_at_most_one_player() {
    let mut data = Box::<SaveData>::default();
    for at in 0..SAMPLE.len() {
        let mut file = SAMPLE.to_vec();
        file[at] ^= 1 << (at % 8);
        assert!(
            SharedSave::new().load(Some(&file), &mut data).is_damaged(),
            "byte {at}"
        );
        assert!(data.scoreboard().len() >= 2);
    }
}

#[test]
fn a_file_cut_short_anywhere_is_noticed() {
    let mut data = Box::<SaveData>::default();
    for len in 0..SAMPLE.len() {
        assert!(
            SharedSave::new()
                .load(Some(&SAMPLE[..len]), &mut data)
                .is_damaged(),
            "{len} bytes"
        );
    }
}
