//! A player's finest words.

/// English letters, commonest first.
const BY_USE: &[u8] = b"etaoinsrhldcumfpgwybvkxjqz";

/// A word, padded with zeros. No rolled board has a longer one.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Find(pub [u8; 16]);

impl Find {
    pub fn as_str(&self) -> &str {
        str::from_utf8(&self.0).unwrap_or("").trim_end_matches('\0')
    }
}

/// With one set of words.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Finds {
    /// Its id, or 0 for the built-in lists.
    pub pack: u32,
    pub longest: Find,
    /// The one whose letters are worth most, as in a game with lettered tiles.
    pub best: Find,
}

impl Finds {
    pub const NONE: Self = Self {
        pack: 0,
        longest: Find([0; 16]),
        best: Find([0; 16]),
    };

    pub fn offer(&mut self, word: &str) {
        let mut find = Find([0; 16]);
        let Some(letters) = find.0.get_mut(..word.len()) else {
            return;
        };
        letters.copy_from_slice(word.as_bytes());
        if word.len() > self.longest.as_str().len() {
            self.longest = find;
        }
        if worth(word) > worth(self.best.as_str()) {
            self.best = find;
        }
    }
}

/// From 1 for each of the nine commonest letters, to 9 for Q and Z.
fn worth(word: &str) -> usize {
    let rank = |letter| BY_USE.iter().take_while(|&&other| other != letter).count();
    word.bytes()
        .map(|letter| 1 + rank(letter).pow(2) / 70)
        .sum()
}
