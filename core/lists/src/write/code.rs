//! Makes a canonical Huffman code for some strings, and writes with it.

use core::cmp::Reverse;
use std::collections::BinaryHeap;

use super::position;
use crate::layout::definitions::{GROUP_STRINGS, LONG_STRING};

/// Bytes written a bit at a time, the highest first.
#[derive(Default)]
pub struct Bits {
    pub bytes: Vec<u8>,
    /// The bits of the last byte that are not yet used.
    spare: u32,
}

impl Bits {
    pub fn push(&mut self, value: u64, mut bits: u32) {
        while bits > 0 {
            if self.spare == 0 {
                self.bytes.push(0);
                self.spare = 8;
            }
            let taken = bits.min(self.spare);
            bits -= taken;
            self.spare -= taken;
            let last = self.bytes.len() - 1;
            self.bytes[last] |= (((value >> bits) % (1 << taken)) << self.spare) as u8;
        }
    }

    /// Moves on to a new byte, and gives its offset.
    pub fn align(&mut self) -> usize {
        self.spare = 0;
        self.bytes.len()
    }
}

/// A code for the strings of a sorted table, each known by its place there.
pub struct Code {
    /// For each string, its code and the code's length.
    codes: Vec<(u64, u32)>,
    /// The code as the reader takes it.
    pub bytes: Vec<u8>,
}

impl Code {
    /// The first string is the empty one, which ends a run. Strings with no uses are left out.
    pub fn new(strings: &[impl AsRef<[u8]>], uses: &[usize]) -> Self {
        let lengths = lengths(uses);
        let mut symbols: Vec<usize> = (0..uses.len()).filter(|&id| uses[id] > 0).collect();
        symbols.sort_by_key(|&id| lengths[id]);

        let mut codes = vec![(0, 0); uses.len()];
        let mut counts = Vec::new();
        let mut next = 0;
        for &id in &symbols {
            while counts.len() < lengths[id] as usize {
                counts.push(0);
                next <<= 1;
            }
            counts[lengths[id] as usize - 1] += 1;
            codes[id] = (next, lengths[id]);
            next += 1;
        }

        let (mut groups, mut table) = (Vec::new(), Vec::new());
        for group in symbols.chunks(GROUP_STRINGS) {
            groups.push(table.len());
            let mut before: &[u8] = &[];
            for string in group.iter().map(|&id| strings[id].as_ref()) {
                let shared = shared_len(before, string).min(0xf);
                let rest = &string[shared..];
                table.push((shared << 4 | rest.len().min(LONG_STRING)) as u8);
                table.extend((rest.len() >= LONG_STRING).then_some(rest.len() as u8));
                table.extend_from_slice(rest);
                before = string;
            }
        }

        let end = symbols.iter().take_while(|&&id| id != 0).count();
        let sections = [numbers(&counts), numbers(&groups), table].map(|bytes| section(&bytes));
        let bytes = [numbers(&[end]), sections.concat()].concat();
        Self { codes, bytes }
    }

    /// Writes some strings, and then the end of their run.
    pub fn write_run(&self, ids: impl Iterator<Item = usize>, bits: &mut Bits) {
        for (code, len) in ids.chain([0]).map(|id| self.codes[id]) {
            bits.push(code, len);
        }
    }
}

/// Huffman's method: join the two rarest until one is left, and count the joins above each.
fn lengths(uses: &[usize]) -> Vec<u32> {
    let used = uses.iter().copied().zip(0..).filter(|&(uses, _)| uses > 0);
    let mut rarest: BinaryHeap<Reverse<(usize, usize)>> = used.map(Reverse).collect();
    let mut parents = vec![None; uses.len()];
    while let (Some(Reverse(first)), Some(Reverse(second))) = (rarest.pop(), rarest.pop()) {
        let parent = parents.len();
        (parents[first.1], parents[second.1]) = (Some(parent), Some(parent));
        parents.push(None);
        rarest.push(Reverse((first.0 + second.0, parent)));
    }
    let mut depths = vec![0; parents.len()];
    for (node, parent) in parents.into_iter().enumerate().rev() {
        depths[node] = parent.map_or(0, |parent| depths[parent] + 1);
    }
    depths
}

pub fn shared_len(first: &[u8], second: &[u8]) -> usize {
    first.iter().zip(second).take_while(|(a, b)| a == b).count()
}

pub fn numbers(numbers: &[usize]) -> Vec<u8> {
    let bytes = |&number| position(number).to_le_bytes();
    numbers.iter().flat_map(bytes).collect()
}

pub fn section(bytes: &[u8]) -> Vec<u8> {
    [&numbers(&[bytes.len()]), bytes].concat()
}
