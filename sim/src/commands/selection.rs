//! Which words `words` and `find` list, and in what order.

use std::cmp::Reverse;

use pocketwords_core::boggle::points;
use pocketwords_core::dictionary::{Alphabet, Entry};

#[derive(clap::Args)]
pub struct Selection {
    /// Put the words in this order
    #[arg(long, value_name = "ORDER", default_value = "word", ignore_case = true)]
    sort: Order,
    /// Leave out words of fewer letters
    #[arg(long, value_name = "N")]
    min_length: Option<usize>,
    /// List only the words that nearly every reader knows
    #[arg(long)]
    everyday: bool,
}

#[derive(Clone, Copy, clap::ValueEnum)]
enum Order {
    /// Alphabetical
    Word,
    /// The longest first
    Length,
    /// The most Boggle points first
    Points,
}

impl Selection {
    pub fn takes_length(&self, word: &str) -> bool {
        self.min_length.is_none_or(|least| word.len() >= least)
    }

    pub fn takes_tier(&self, entry: Entry) -> bool {
        !self.everyday || entry.is_everyday()
    }

    /// Whether [`sort`](Self::sort) has anything to do.
    pub fn reorders(&self, alphabet: Alphabet) -> bool {
        alphabet != Alphabet::ENGLISH || !matches!(self.sort, Order::Word)
    }

    /// `words` are in the order of their codes. Ties end in alphabetical order.
    pub fn sort<T>(&self, words: &mut [T], alphabet: Alphabet, codes: impl Fn(&T) -> &str) {
        // A pack's letters are not in the order of their codes.
        if alphabet != Alphabet::ENGLISH {
            let letter = |code| alphabet.letter(code);
            words.sort_by(|a, b| {
                codes(a)
                    .bytes()
                    .map(letter)
                    .cmp(codes(b).bytes().map(letter))
            });
        }
        match self.sort {
            Order::Word => {}
            Order::Length => words.sort_by_key(|word| Reverse(codes(word).len())),
            Order::Points => words.sort_by_key(|word| Reverse(points(codes(word).len()))),
        }
    }
}
