//! The records that release 1 does not know.

use super::{SAMPLE, Store, load, records_of, save, seal, state};

const OPTIONS: u16 = 4;
const TERMS: u16 = 5;
const PUZZLE_TERMS: u16 = 6;
const PACK_BESTS: u16 = 7;
const PROFILE: u16 = 0x30A;
const ALL: [u16; 5] = [OPTIONS, TERMS, PUZZLE_TERMS, PACK_BESTS, PROFILE];

fn sample_with(key: u16, version: u8, payload: &[u8]) -> Store {
    let mut store = records_of(SAMPLE);
    store.insert(key, seal(key, version, payload));
    store
}

/// An annex whose second entry is for the sample's game under `key`.
fn annex(key: u16, value: &[u8]) -> Vec<u8> {
    let serial = &records_of(SAMPLE)[&key][1..5];
    [&[0xEE; 4], &vec![0; value.len()][..], serial, value].concat()
}

#[test]
fn each_loads_as_the_docs_describe_it() {
    let seats = [[2, 2, 0, 0], [1, 7, 3, 1], [0; 4], [0; 4]];
    let terms = [
        &[0, 5, 3, 1, 2, 0, 0][..],
        seats.as_flattened(),
        &[1, 99, 0, 0, 0, 0],
        &[1, 4, 1, 0],
        &[9, 0, 0, 0],
    ]
    .concat();
    let leap_day = [0xEC, 0x07, 2, 29];
    let puzzle_terms = [&[2, 2, 1][..], &leap_day, &[0; 8]].concat();
    let counts = [1, 2, 3, 4, 5, 6, 7, 8].map(u32::to_le_bytes);
    let finds = [
        &[0; 4][..],
        b"planet\0\0\0\0\0\0\0\0\0\0",
        &[0; 16 + 2 * 36],
    ]
    .concat();
    let month = [&[0xEC, 0x07, 2, 5, 0, 0x4C][..], &[0; 30 + 11 * 36]].concat();
    let profile = [
        &[0; 4][..],
        counts.as_flattened(),
        &[7, 1, 2].repeat(20),
        &finds,
        &[3; 100],
        &leap_day,
        &month,
    ]
    .concat();
    for (key, payload, wanted) in [
        (
            OPTIONS,
            vec![2, 0b010, 1, 1, 0, 0],
            "is_clear: false, shows_targets: true, needs_coaching: false, diagonal: Slow, pack: 257",
        ),
        (
            PUZZLE_TERMS,
            annex(super::PUZZLE, &puzzle_terms),
            "hints: 2, outset: Outset { occasion: Day { date: Date { year: 2028, month: 2, day: 29 }, is_on_time: true }, starter: Guest, pack: 0",
        ),
        (
            TERMS,
            annex(super::ROUND, &terms),
            "occasion: Level(99), starter: Player { slot: 4, generation: 1 }, pack: 9",
        ),
        (
            PACK_BESTS,
            vec![1, 3, 2, 0, 9, 0, 0, 0, 44, 1, 1],
            "player: Player { slot: 3, generation: 2 }, pack: 9, score: 300, was_hinted: true",
        ),
        (
            PROFILE,
            profile.clone(),
            "chosen: 1, counted: [5, 6], first_tries: [7, 8], stars: 2, cleared: 3, rounds: 4, recent: [Bar { score: 263, stars: 2 }",
        ),
        (
            PROFILE,
            profile,
            "day: 29 }), months: [Month { year: 2028, month: 2, streak_before: 5, days: [Day(76), Day(0)",
        ),
        (
            TERMS,
            annex(super::ROUND, &terms),
            "[Computer(Tough), Player { slot: 7, generation: 259 }, Guest, Guest], best_of: 5, rounds_played: 3, wins: [1, 2, 0, 0]",
        ),
    ] {
        let (data, report) = load(&sample_with(key, 1, &payload));
        assert!(!report.is_damaged() && !data.has_changes());
        assert!(state(&data).contains(wanted), "{}", state(&data));
    }
}

#[test]
fn a_damaged_one_is_reported_once_and_costs_nothing_else() {
    let (whole, _) = load(&records_of(SAMPLE));
    for key in ALL {
        let mut store = sample_with(key, 1, &[0xFF; 3]);
        let (mut data, report) = load(&store);
        assert!(report.is_damaged());
        assert_eq!(state(&data), state(&whole));
        assert_eq!(save(&mut data, &mut store), [key]);
        assert!(!load(&store).1.is_damaged());
    }
}

#[test]
fn a_newer_one_is_left_alone_and_makes_no_other_look_damaged() {
    for key in ALL {
        let mut store = sample_with(key, 2, &[0xFF; 3]);
        let (mut data, report) = load(&store);
        assert!(report.has_newer_records() && !report.is_damaged());
        assert_eq!(save(&mut data, &mut store), [0; 0]);
    }
}
