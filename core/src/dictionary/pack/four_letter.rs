//! Builds each list's tables of four-letter words.

use std::vec;
use std::vec::Vec;

use super::{add_section, position};
use crate::dictionary::layout::{
    BLOCKED, Marks, Row, TURN_BITS, filter_place, header, ring, turned_right,
};

/// A filter has at least this many bits a word, so that about one wrong row in eight passes, and
/// the large list's stays in the RP2040's flash cache.
const FILTER_BITS: usize = 6;

pub fn add_tables(tables: &mut Vec<u32>, words: &[(Row, Marks)]) {
    let mut previous = None;
    for list in 0..3 {
        let members = words.iter().filter(|(_, marks)| marks & 1 << list != 0);
        tables[header::FOUR_LETTER_COUNTS + list] = position(members.clone().count());

        let unblocked = members.filter(|(_, marks)| marks & BLOCKED == 0);
        let mut rings: Vec<u32> = unblocked.map(|&(word, _)| stored(word)).collect();
        rings.sort_unstable();

        let sections = [header::RINGS, header::FILTERS].map(|first| first + 2 * list);
        if previous.as_ref() == Some(&rings) {
            for bounds in sections {
                tables.copy_within(bounds - 2..bounds, bounds);
            }
        } else {
            add_section(tables, sections[0], &rings);
            add_section(tables, sections[1], &filter(&rings));
        }
        previous = Some(rings);
    }
}

fn stored(word: Row) -> u32 {
    let turn = (0..4).find(|&turn| turned_right(ring(word), turn) == word);
    ring(word) << TURN_BITS | turn.expect("a ring is a turn of its word")
}

fn filter(rings: &[u32]) -> Vec<u32> {
    let len = (rings.len() * FILTER_BITS / u32::BITS as usize).next_power_of_two();
    let mut filter = vec![0; len];
    for stored in rings {
        let (index, bit) = filter_place(stored >> TURN_BITS, len);
        filter[index] |= bit;
    }
    filter
}
