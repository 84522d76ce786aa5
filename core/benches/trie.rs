//! The baseline: a trie of 8-byte nodes, searched from each cell with a mask of used cells and a
//! mark for each word. It is how the fastest public solvers work.

use std::collections::VecDeque;

use pocketwords_core::boggle::{Board, points};

const QU: u8 = b'q' - b'a';
const IS_WORD: u32 = 1 << 31;
/// The bits of a node's link that hold its first child. The rest hold its mark.
const CHILD_BITS: u32 = 22;

#[derive(Clone, Copy, Default)]
struct Node {
    /// A bit for each child's letter, and [`IS_WORD`].
    children: u32,
    link: u32,
}

pub struct Trie {
    nodes: Vec<Node>,
    /// What a word's mark is once it has been counted on this board.
    mark: u32,
}

/// A board in the form that the search wants, made outside the timing.
pub struct Tiles {
    letters: [u8; 32],
    neighbours: [u32; 32],
    count: usize,
}

impl Tiles {
    pub fn of(board: &Board) -> Self {
        let mut tiles = Self {
            letters: [0; 32],
            neighbours: [0; 32],
            count: board.cells().count(),
        };
        for ((place, cell), letter) in board.cells().enumerate().zip(board.to_string().bytes()) {
            tiles.letters[place] = letter - b'a';
            let touching = board.cells().enumerate();
            let touching = touching.filter(|(_, other)| other.touches(cell));
            tiles.neighbours[place] = touching.map(|(other, _)| 1 << other).sum();
        }
        tiles
    }
}

impl Trie {
    /// `words` are in alphabetical order.
    pub fn new<'a>(words: impl Iterator<Item = &'a str>) -> Self {
        let playable = words.filter(|word| word.matches('q').count() == word.matches("qu").count());
        let words: Vec<String> = playable.map(|word| word.replace("qu", "q")).collect();

        let mut nodes = Vec::new();
        let mut waiting = VecDeque::from([(&words[..], 0)]);
        while let Some((words, depth)) = waiting.pop_front() {
            let first_child = nodes.len() + 1 + waiting.len();
            assert!(
                first_child >> CHILD_BITS == 0,
                "too many words for the trie"
            );
            let letter = |word: &String| word.as_bytes().get(depth).copied();
            let mut children = 0;
            for group in words.chunk_by(|a, b| letter(a) == letter(b)) {
                match letter(&group[0]) {
                    None => children |= IS_WORD,
                    Some(letter) => {
                        children |= 1 << (letter - b'a');
                        waiting.push_back((group, depth + 1));
                    }
                }
            }
            let link = first_child as u32;
            nodes.push(Node { children, link });
        }
        Self { nodes, mark: 0 }
    }

    pub fn size(&self) -> usize {
        size_of_val(&self.nodes[..])
    }

    pub fn points(&mut self, tiles: &Tiles) -> u32 {
        self.mark += 1;
        if self.mark >> (u32::BITS - CHILD_BITS) != 0 {
            self.mark = 1;
            for node in &mut self.nodes {
                node.link %= 1 << CHILD_BITS;
            }
        }
        self.search(tiles, self.nodes[0], (1 << tiles.count) - 1, 0, 0)
    }

    /// The points for the words not yet counted that go on from `node` into one of `reach`.
    fn search(&mut self, tiles: &Tiles, node: Node, mut reach: u32, used: u32, len: usize) -> u32 {
        let mut sum = 0;
        while reach != 0 {
            let cell = reach.trailing_zeros() as usize;
            reach &= reach - 1;
            let letter = tiles.letters[cell];
            if node.children & 1 << letter == 0 {
                continue;
            }
            let rank = (node.children & ((1 << letter) - 1)).count_ones();
            let child = &mut self.nodes[(node.link % (1 << CHILD_BITS) + rank) as usize];
            let len = len + 1 + usize::from(letter == QU);
            if child.children & IS_WORD != 0 && child.link >> CHILD_BITS != self.mark {
                child.link = (child.link % (1 << CHILD_BITS)) | self.mark << CHILD_BITS;
                sum += points(len);
            }
            let (child, used) = (*child, used | 1 << cell);
            sum += self.search(tiles, child, tiles.neighbours[cell] & !used, used, len);
        }
        sum
    }
}
