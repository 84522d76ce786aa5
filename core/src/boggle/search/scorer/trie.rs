//! The dictionary as a trie in which finding a child is one addition.
//!
//! A node's child is at its base plus the child's column. Bases are chosen so that the children of
//! different nodes fill each other's gaps.

use std::vec;
use std::vec::Vec;

use crate::boggle::board::QU;
use crate::boggle::points;
use crate::dictionary::Dictionary;

const LETTERS: usize = 26;
/// A node has three bytes for its followers, so the last four columns share two bits.
pub(super) const FOLLOWER_BITS: usize = 24;
const SHARED_BITS: usize = LETTERS - FOLLOWER_BITS;

/// The column of each letter. The four that share bits are the rarest in English.
pub(super) const COLUMNS: [u8; LETTERS] = {
    let order = b"abcdefghiklmnoprstuvwyjqxz";
    let mut columns = [0; LETTERS];
    let mut column = 0;
    while column < LETTERS {
        columns[(order[column] - b'a') as usize] = column as u8;
        column += 1;
    }
    columns
};

/// The bit of [`Node::followers`] that stands for a column.
pub(super) fn follower_bit(column: u8) -> usize {
    let column = usize::from(column);
    column - SHARED_BITS * usize::from(column >= FOLLOWER_BITS)
}

#[derive(Clone, Copy, Default)]
#[repr(align(8))]
pub(super) struct Node {
    /// Where a bit stands for two columns and only one has a child, the other has an empty node.
    pub(super) followers: [u8; FOLLOWER_BITS / 8],
    /// Zero unless a word ends here.
    pub(super) points: u8,
    pub(super) base: u32,
}

/// The root is left out. Its base is zero, and it has a child in every column.
#[derive(Clone)]
pub(super) struct Trie(Vec<Node>);

impl Trie {
    pub(super) fn new(dictionary: Dictionary<'_>) -> Self {
        let (mut drafts, letter_counts) = draft(dictionary);
        let mut space = Space::default();
        space.take((1 << FOLLOWER_BITS) - 1);
        for (parent, followers) in by_rarity(&mut drafts, &letter_counts).into_iter().flatten() {
            drafts[parent as usize].base = space.take(followers);
        }

        let mut nodes = vec![Node::default(); space.len()];
        for draft in &drafts[1..] {
            let [followers @ .., _] = draft.followers.to_le_bytes();
            let siblings = drafts[draft.parent as usize].base as usize;
            nodes[siblings + usize::from(draft.column)] = Node {
                followers,
                points: draft.points,
                base: draft.base,
            };
        }
        Self(nodes)
    }

    pub(super) fn nodes(&self) -> &[Node] {
        &self.0
    }
}

/// A node that has no place yet.
#[derive(Clone, Copy, Default)]
struct Draft {
    parent: u32,
    followers: u32,
    base: u32,
    /// How unlikely a board is to spell the prefix, in sixteenths of a bit.
    rarity: i16,
    column: u8,
    points: u8,
}

/// The root and then every prefix in order, and how often each column's letter occurs in words.
fn draft(dictionary: Dictionary<'_>) -> (Vec<Draft>, [u32; LETTERS]) {
    let mut drafts = vec![Draft::default()];
    let mut letter_counts = [0; LETTERS];
    let (mut columns, mut previous) = (Vec::new(), Vec::new());
    // The drafts of the previous word's prefixes, from the root on.
    let mut trail = vec![0];
    for (word, _) in dictionary.words() {
        let word = word.as_bytes();
        if spell(word, &mut columns).is_none() {
            continue;
        }
        let pairs = columns.iter().zip(&previous);
        let shared = pairs.take_while(|(new, old)| new == old).count();
        trail.truncate(shared + 1);
        let mut last = trail[shared];
        for &column in &columns[shared..] {
            drafts[last].followers |= 1 << follower_bit(column);
            let parent = last as u32;
            last = drafts.len();
            trail.push(last);
            drafts.push(Draft {
                parent,
                column,
                ..Draft::default()
            });
        }
        drafts[last].points = points(word.len()) as u8;
        for &column in &columns {
            letter_counts[usize::from(column)] += 1;
        }
        (columns, previous) = (previous, columns);
    }
    (drafts, letter_counts)
}

/// Fills `columns` with those of a word's tiles. No board spells a `q` with no `u` after it.
fn spell(word: &[u8], columns: &mut Vec<u8>) -> Option<()> {
    columns.clear();
    let mut letters = word.iter().map(|byte| byte - b'a');
    while let Some(letter) = letters.next() {
        if letter == QU {
            letters.next().filter(|&next| next == b'u' - b'a')?;
        }
        columns.push(COLUMNS[usize::from(letter)]);
    }
    Some(())
}

/// The index and followers of each draft that has any, but for the root, in groups from the
/// likeliest on a board to the rarest. Placed in this order, the busiest nodes share cache lines.
fn by_rarity(drafts: &mut [Draft], letter_counts: &[u32; LETTERS]) -> Vec<Vec<(u32, u32)>> {
    /// About how many cells a path can go on to.
    const WAYS_ON: f32 = 4.0;
    const BIT: i16 = 16;
    let total = letter_counts.iter().sum::<u32>() as f32;
    let bits = |count: u32| (total / (WAYS_ON * count as f32)).log2();
    let rarities = letter_counts.map(|count| (bits(count) * f32::from(BIT)) as i16);

    let mut groups = vec![Vec::new(); (i16::MAX / BIT) as usize + 1];
    for index in 1..drafts.len() {
        let draft = drafts[index];
        let rarity = drafts[draft.parent as usize].rarity + rarities[usize::from(draft.column)];
        drafts[index].rarity = rarity;
        if draft.followers != 0 {
            groups[(rarity / BIT).max(0) as usize].push((index as u32, draft.followers));
        }
    }
    groups
}

/// Hands out places first-fit. It forgets the gaps far behind, so each fit takes constant time.
#[derive(Default)]
struct Space {
    start: u32,
    /// A bit for each place from `start` on.
    taken: u128,
}

impl Space {
    /// How far it looks back. The rest of `taken` has room for two more sets of children.
    const MEMORY: u32 = 64;

    /// Takes the places for a node's children, and gives its base.
    fn take(&mut self, followers: u32) -> u32 {
        let sharing = followers >> (FOLLOWER_BITS - SHARED_BITS) << FOLLOWER_BITS;
        let columns = followers | sharing;
        let (mut rest, mut clashes) = (columns, 0);
        while rest != 0 {
            clashes |= self.taken >> rest.trailing_zeros();
            rest &= rest - 1;
        }
        let offset = clashes.trailing_ones();
        let base = self.start + offset;
        let forgotten = offset.saturating_sub(Self::MEMORY);
        self.taken = (self.taken | u128::from(columns) << offset) >> forgotten;
        self.start += forgotten;
        base
    }

    fn len(&self) -> usize {
        (self.start + u128::BITS - self.taken.leading_zeros()) as usize
    }
}
