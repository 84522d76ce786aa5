//! Builds each list's tables of four-letter words.

use std::collections::BTreeSet;

use super::{Sources, add_section, position};
use crate::layout::{BLOCKED, EVERYDAY, Marks, Row, TURN_BITS, filter_place, header, stored};

/// A filter has at least this many bits a word, so that about one wrong row in eight passes, and
/// the large list's stays in the RP2040's flash cache.
const FILTER_BITS: usize = 6;

const ALL_LISTS: Marks = 0b111;

pub fn add_tables(tables: &mut Vec<u32>, words: &[(Row, Marks)], sources: &Sources<'_>) {
    let marked = |mark: Marks| words.iter().filter(move |(_, marks)| marks & mark != 0);
    let mut blocked: Vec<Row> = marked(BLOCKED).map(|&(word, _)| word).collect();
    blocked.sort_unstable();
    add_section(tables, header::BLOCKED_ROWS, &blocked);

    // Those that every list has need no second place.
    let everyday = marked(EVERYDAY).filter(|(_, marks)| marks & ALL_LISTS != ALL_LISTS);
    let everyday = sorted_rings(everyday.filter(|_| sources.everyday.is_some()));
    add_section(tables, header::EVERYDAY_RINGS, &everyday);

    let placeholders: BTreeSet<Row> = sources.placeholders.words().filter_map(row_of).collect();
    let mut previous = None;
    for list in 0..3 {
        tables[header::FOUR_LETTER_COUNTS + list] = position(marked(1 << list).count());
        let has_a_place =
            |(word, marks): &&(Row, Marks)| marks & BLOCKED == 0 || placeholders.contains(word);
        let rings = sorted_rings(marked(1 << list).filter(has_a_place));

        let sections = [header::RINGS, header::FILTERS].map(|first| first + 2 * list);
        if previous.as_ref() == Some(&rings) {
            for bounds in sections {
                tables.copy_within(bounds - 2..bounds, bounds);
            }
        } else {
            add_section(tables, sections[0], &rings);
            let both = rings.iter().chain(&everyday).copied().collect();
            add_section(tables, sections[1], &filter(&both));
        }
        previous = Some(rings);
    }
}

/// `None` unless the word, which is lower case, has four letters.
pub fn row_of(word: &str) -> Option<Row> {
    let letters = <[u8; 4]>::try_from(word.as_bytes()).ok()?;
    Some(Row::from_le_bytes(letters.map(|letter| letter - b'a')))
}

fn sorted_rings<'a>(words: impl Iterator<Item = &'a (Row, Marks)>) -> Vec<u32> {
    let mut rings: Vec<u32> = words.map(|&(word, _)| stored(word)).collect();
    rings.sort_unstable();
    rings
}

fn filter(rings: &BTreeSet<u32>) -> Vec<u32> {
    let len = (rings.len() * FILTER_BITS / u32::BITS as usize).next_power_of_two();
    let mut filter = vec![0; len];
    for stored in rings {
        let (index, bit) = filter_place(stored >> TURN_BITS, len);
        filter[index] |= bit;
    }
    filter
}
