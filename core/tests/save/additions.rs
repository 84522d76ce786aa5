//! The records that release 1 does not know.

use super::{SAMPLE, Store, load, records_of, save, seal, state};

const OPTIONS: u16 = 4;
const TERMS: u16 = 5;
const HINTS: u16 = 6;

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
    let terms = [&[0, 5, 3, 1, 2, 0, 0][..], seats.as_flattened()].concat();
    for (key, payload, wanted) in [
        (
            OPTIONS,
            vec![2, 0b010],
            "is_clear: false, shows_targets: true, needs_coaching: false, diagonal: Slow",
        ),
        (HINTS, annex(super::PUZZLE, &[2]), "hints: 2"),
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
    for key in [OPTIONS, TERMS, HINTS] {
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
    for key in [OPTIONS, TERMS, HINTS] {
        let mut store = sample_with(key, 2, &[0xFF; 3]);
        let (mut data, report) = load(&store);
        assert!(report.has_newer_records() && !report.is_damaged());
        assert_eq!(save(&mut data, &mut store), [0; 0]);
    }
}
