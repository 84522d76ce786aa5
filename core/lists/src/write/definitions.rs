//! Packs definitions: all of them, or the most wanted that fit a size.

use std::collections::{HashMap, HashSet};

use super::code::{Bits, Code, numbers, section, shared_len};
use super::index::{ENGLISH_FACES, chance_on_board};
use crate::definition_list::{DefinitionList, Token, tokens};
use crate::layout::definitions::{BLOCK_RECORDS, LINK, MAX_TOKENS, SHARED_BITS};
use crate::list::Orthography;
use crate::symbol::Spelling;

/// Choosing what fits stops this many words short at most, which spares the build some tries.
const NEAR_ENOUGH: usize = 64;

/// A list's definitions as numbered tokens, ready to be packed.
pub struct Packer<'a> {
    /// In the order of their words.
    records: Vec<Record<'a>>,
    /// Sorted, so the empty one is first.
    tokens: Vec<Vec<u8>>,
}

struct Record<'a> {
    word: &'a str,
    tokens: Vec<usize>,
    bases: Vec<&'a str>,
    /// Its place when the most wanted come first.
    rank: usize,
}

impl<'a> Packer<'a> {
    /// Leaves out blocked words, and those whose text has one.
    pub fn new(
        list: &'a DefinitionList,
        blocked: &HashSet<&str>,
        everyday: &HashSet<&str>,
        language: &dyn Orthography,
    ) -> Self {
        let mut ids = HashMap::from([(Vec::new(), 0)]);
        let mut records = Vec::new();
        let mut bytes = Vec::new();
        for (word, text) in list.entries() {
            let words = text.split(|c: char| !c.is_alphabetic());
            let mut words = words.filter_map(|word| language.fold(word).ok());
            if blocked.contains(word) || words.any(|word| blocked.contains(&*word)) {
                continue;
            }
            let mut record = Record {
                word,
                tokens: Vec::new(),
                bases: Vec::new(),
                rank: 0,
            };
            for token in tokens(text).into_iter().take(MAX_TOKENS) {
                bytes.clear();
                match token {
                    Token::Text(text) => bytes.extend(text.bytes()),
                    Token::Link { base, sense } => {
                        let shared = shared_len(word.as_bytes(), base.as_bytes());
                        bytes.extend([LINK, sense, (word.len() - shared) as u8]);
                        bytes.extend(base.bytes().skip(shared));
                        record.bases.push(base);
                    }
                }
                let next = ids.len();
                let known = ids.get(&bytes).copied();
                let id = known.unwrap_or_else(|| *ids.entry(bytes.clone()).or_insert(next));
                record.tokens.push(id);
            }
            records.push(record);
        }

        let mut sorted: Vec<(Vec<u8>, usize)> = ids.into_iter().collect();
        sorted.sort_unstable();
        let mut places = vec![0; sorted.len()];
        for (place, (_, id)) in sorted.iter().enumerate() {
            places[*id] = place;
        }
        for id in records.iter_mut().flat_map(|record| &mut record.tokens) {
            *id = places[*id];
        }
        rank(&mut records, everyday);
        Self {
            records,
            tokens: sorted.into_iter().map(|(token, _)| token).collect(),
        }
    }

    /// Packs as many of the most wanted as fit in `max_bytes`.
    pub fn pack_within(&self, max_bytes: usize) -> Vec<u8> {
        let (mut fits, mut too_many) = (0, self.records.len());
        let all = self.pack(too_many);
        if all.len() <= max_bytes {
            return all;
        }
        let near_enough = NEAR_ENOUGH.min(too_many / NEAR_ENOUGH + 1);
        while too_many - fits > near_enough {
            let count = fits.midpoint(too_many);
            match self.pack(count).len() <= max_bytes {
                true => fits = count,
                false => too_many = count,
            }
        }
        self.pack(fits)
    }

    fn pack(&self, count: usize) -> Vec<u8> {
        let chosen = self.records.iter().filter(|record| record.rank < count);
        let records: Vec<&Record<'_>> = chosen.collect();
        if records.is_empty() {
            return Vec::new();
        }
        let shared = |place: usize| match place % BLOCK_RECORDS {
            0 => 0,
            _ => {
                let [before, word] = [place - 1, place].map(|at| records[at].word.as_bytes());
                shared_len(before, word).min((1 << SHARED_BITS) - 1)
            }
        };
        let letters_of = |place: usize| {
            let letters = records[place].word.bytes().skip(shared(place));
            letters.map(usize::from)
        };

        let (mut letter_uses, mut token_uses) = (vec![0; 256], vec![0; self.tokens.len()]);
        for (place, record) in records.iter().enumerate() {
            letters_of(place).for_each(|letter| letter_uses[letter] += 1);
            record.tokens.iter().for_each(|&id| token_uses[id] += 1);
        }
        (letter_uses[0], token_uses[0]) = (records.len(), records.len());
        let alphabet = (0..=u8::MAX).map(|letter| vec![letter; usize::from(letter > 0)]);
        let letters = Code::new(&alphabet.collect::<Vec<_>>(), &letter_uses);
        let tokens = Code::new(&self.tokens, &token_uses);

        let (mut blocks, mut bits) = (Vec::new(), Bits::default());
        for (place, record) in records.iter().enumerate() {
            if place % BLOCK_RECORDS == 0 {
                blocks.push(bits.align());
            }
            bits.push(shared(place) as u64, SHARED_BITS);
            letters.write_run(letters_of(place), &mut bits);
            tokens.write_run(record.tokens.iter().copied(), &mut bits);
        }
        let blocks = section(&numbers(&blocks));
        [letters.bytes, tokens.bytes, blocks, bits.bytes].concat()
    }
}

/// The everyday words come first, then those met most on boards. A base comes before its forms.
fn rank(records: &mut [Record<'_>], everyday: &HashSet<&str>) {
    let want = |record: &Record<'_>| {
        let chance = Spelling::of(record.word)
            .map_or(0.0, |word| chance_on_board(word.as_slice(), &ENGLISH_FACES));
        // Floats that are not negative sort as their bits do.
        (everyday.contains(record.word), chance.to_bits())
    };
    let mut order: Vec<_> = records.iter().map(want).zip(0..).collect();
    order.sort_unstable();

    let mut ranks = vec![None; records.len()];
    let mut next = 0..;
    for (_, place) in order.into_iter().rev() {
        let find = |base: &&str| {
            records
                .binary_search_by_key(base, |record| record.word)
                .ok()
        };
        let record: &Record<'_> = &records[place];
        for place in record.bases.iter().filter_map(find).chain([place]) {
            ranks[place] = ranks[place].or_else(|| next.next());
        }
    }
    for (record, rank) in records.iter_mut().zip(ranks.into_iter().flatten()) {
        record.rank = rank;
    }
}
