//! Reads one list's four-letter words, in the form that AcrossWords asks about them.

use super::layout::{Row, TURN_BITS, filter_place, ring, stored, turned_right};
use super::number::{Number, value};

/// The four-letter words of a list, sorted so that words that are turns of one another stand
/// together. The only blocked words among them are placeholders.
#[derive(Clone, Copy)]
pub(crate) struct FourLetterWords<'d> {
    pub(super) rings: &'d [Number],
    /// More rings that count as words, and are never drawn.
    pub(super) more_rings: &'d [Number],
    pub(super) filter: &'d [Number],
    pub(super) blocked: &'d [Number],
}

impl FourLetterWords<'_> {
    pub(crate) fn len(&self) -> u32 {
        self.rings.len() as u32
    }

    pub(crate) fn get(&self, index: u32) -> Row {
        word_of(self.rings[index as usize])
    }

    pub(crate) fn is_blocked(&self, row: Row) -> bool {
        let place = self.blocked.binary_search_by_key(&row, |&row| value(row));
        place.is_ok()
    }

    /// The same words with none blocked, so that the placeholders count.
    pub(crate) fn with_placeholders(self) -> Self {
        Self {
            blocked: &[],
            ..self
        }
    }

    /// Whether the row itself is among the words that are drawn, and among the others.
    pub(super) fn holds(&self, row: Row) -> [bool; 2] {
        let stored = stored(row);
        [self.rings, self.more_rings].map(|rings| {
            rings
                .binary_search_by_key(&stored, |&ring| value(ring))
                .is_ok()
        })
    }

    /// A quick test that is true of every row that some turn makes a word, and of few others.
    #[inline(always)]
    pub(crate) fn may_turn_to_word(&self, row: Row) -> bool {
        let (index, bit) = filter_place(ring(row), self.filter.len());
        self.filter
            .get(index)
            .is_some_and(|&bits| value(bits) & bit != 0)
    }

    /// The least distance to the right, from 0 to 3, that makes the row an unblocked word.
    pub(crate) fn turn_to_word(&self, row: Row) -> Option<u8> {
        let ring = ring(row);
        let ring_of = |stored: &Number| value(*stored) >> TURN_BITS;
        let mut distances = 0_u8;
        for rings in [self.rings, self.more_rings] {
            let start = rings.partition_point(|stored| ring_of(stored) < ring);
            let words = rings[start..].iter();
            let words = words.take_while(|stored| ring_of(stored) == ring);
            for word in words.map(|&stored| word_of(stored)) {
                let distance = (0..4).find(|&turn| turned_right(row, turn) == word)?;
                distances |= u8::from(!self.is_blocked(word)) << distance;
            }
        }
        (distances != 0).then(|| distances.trailing_zeros() as u8)
    }
}

fn word_of(stored: Number) -> Row {
    let stored = value(stored);
    turned_right(stored >> TURN_BITS, stored % (1 << TURN_BITS))
}
