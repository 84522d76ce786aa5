//! How each language's word games turn its letters into tiles.

use core::fmt;
use core::str::FromStr;
use std::borrow::Cow;
use std::format;
use std::string::String;
use std::vec::Vec;

use pocketwords_lists::list::Orthography;
use unicode_normalization::UnicodeNormalization;

use crate::dictionary::{Alphabet, Dictionary};
use crate::text::{fold, printable};

/// A language as data.
struct Row {
    /// From ISO 639-1.
    codes: &'static [&'static str],
    name: &'static str,
    /// Those for the codes `a` to `z`. The code `q` is on Boggle's Qu tile, so a language with no Q
    /// gives it to its rarest letter, which is then on no die.
    letters: &'static str,
    /// Letters that are written as others. Any other accent is dropped, `ß` is `ss` and `œ` is `oe`.
    /// One that is written as `q`'s letter twice has no tile, but its words are accepted.
    respellings: &'static [(char, &'static str)],
    /// The other letters that its own words have.
    accented: &'static str,
    capitals: Capitals,
}

/// What a capital says about an entry of a long list.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Capitals {
    /// As the built-in lists and `--dictionary` are read.
    Nothing,
    Name,
    /// It may be a noun, so only an abbreviation can be told.
    NameOrNoun,
}

const fn plain(codes: &'static [&'static str], name: &'static str, accented: &'static str) -> Row {
    Row {
        codes,
        name,
        letters: "abcdefghijklmnopqrstuvwxyz",
        respellings: &[],
        accented,
        capitals: Capitals::Name,
    }
}

const LANGUAGES: [Row; 10] = [
    Row {
        capitals: Capitals::Nothing,
        ..plain(&["en"], "English", "")
    },
    Row {
        letters: "abcdefghijklmnopzrstuvyæøå",
        respellings: &[('ä', "æ"), ('ö', "ø")],
        ..plain(&["da"], "Danish", "é")
    },
    Row {
        respellings: &[('ä', "ae"), ('ö', "oe"), ('ü', "ue")],
        capitals: Capitals::NameOrNoun,
        ..plain(&["de"], "German", "äöüßé")
    },
    Row {
        letters: "abcdefghijklmnopqrstuvñxyz",
        ..plain(&["es"], "Spanish", "áéíóúü")
    },
    plain(&["fr"], "French", "àâæçéèêëîïôœùûüÿ"),
    plain(&["it"], "Italian", "àèéìíîòóùú"),
    plain(&["nl"], "Dutch", "áäéèêëíïĳóöúü"),
    Row {
        letters: "abcdefghijklmnopwrstuvyæøå",
        respellings: &[('ä', "æ"), ('ö', "ø"), ('z', "ww")],
        ..plain(&["no", "nb", "nn"], "Norwegian", "àéèêóòô")
    },
    Row {
        letters: "abcdefghijklmnopqrstuvwxçz",
        ..plain(&["pt"], "Portuguese", "àáâãéêíóôõúü")
    },
    Row {
        letters: "abcdefghijklmnopxrstuvyåäö",
        respellings: &[('æ', "ä"), ('ø', "ö"), ('z', "xx")],
        ..plain(&["sv"], "Swedish", "àéü")
    },
];

/// A name and an [`Alphabet`], to pack a list in. It parses from an ISO 639-1 code: `en`, `da`,
/// `de`, `es`, `fr`, `it`, `nl`, `no`, `pt` or `sv`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Language {
    code: Option<&'static str>,
    name: &'static str,
    alphabet: Alphabet,
    /// `None` where they are not known.
    accented: Option<&'static str>,
    capitals: Capitals,
}

impl Language {
    /// The language of the built-in lists.
    pub const ENGLISH: Self = Self {
        code: Some("en"),
        name: "English",
        alphabet: Alphabet::ENGLISH,
        accented: Some(""),
        capitals: Capitals::Nothing,
    };

    /// Another language. `letters` has the 26 that the codes `a` to `z` stand for, in lower case.
    /// The seventeenth and the twenty-first make Boggle's Qu tile.
    ///
    /// ```
    /// use pocketwords_core::dictionary::Language;
    ///
    /// let finnish = Language::new("Finnish", "abcdefghijklmnopqrstuvyzäö")?;
    /// assert_eq!(finnish.alphabet().code('Ö'), Some(b'z'));
    /// assert!(Language::new("Polish", "aąbcćdeęfghijklłmnńoóprsśtuwyzźż").is_err());
    /// # Ok::<(), pocketwords_core::dictionary::LanguageError>(())
    /// ```
    pub fn new(name: &'static str, letters: &str) -> Result<Self, LanguageError> {
        let mut alphabet = Alphabet::ENGLISH;
        let count = letters.chars().count();
        if count != alphabet.letters.len() {
            let cause = format!("there are 26 tiles, but this alphabet has {count} letters");
            return Err(LanguageError(cause));
        }
        for (place, letter) in letters.chars().enumerate() {
            let byte = u8::try_from(letter).ok().filter(|&b| Alphabet::can_show(b));
            let no_tile =
                || format!("a tile shows a small letter of Latin-1, and {letter:?} is not one");
            alphabet.letters[place] = byte.ok_or_else(no_tile).map_err(LanguageError)?;
            if letters.matches(letter).count() > 1 {
                return Err(LanguageError(format!("the alphabet has {letter:?} twice")));
            }
        }
        Ok(Self {
            code: None,
            name,
            alphabet,
            accented: None,
            capitals: Capitals::Name,
        })
    }

    /// Its ISO 639-1 code, unless it came from [`Language::new`].
    pub const fn code(&self) -> Option<&'static str> {
        self.code
    }

    /// Its name in English.
    pub const fn name(&self) -> &'static str {
        self.name
    }

    /// Its tiles.
    pub const fn alphabet(&self) -> Alphabet {
        self.alphabet
    }
}

impl Orthography for Language {
    fn name(&self) -> &str {
        self.name
    }

    fn foreign_letters(&self, entry: &str) -> Vec<char> {
        let Some(accented) = self.accented.filter(|_| !entry.is_ascii()) else {
            return Vec::new();
        };
        // English has no accent of its own, but borrows words with theirs.
        if *self == Self::ENGLISH && Dictionary::builtin().lookup(&fold(entry)).is_some() {
            return Vec::new();
        }
        let is_tile = |c| self.alphabet.letters.map(char::from).contains(&c);
        let letters = entry
            .nfkc()
            .flat_map(char::to_lowercase)
            .filter(|c| c.is_alphabetic());
        Vec::from_iter(letters.filter(|&c| !c.is_ascii() && !is_tile(c) && !accented.contains(c)))
    }

    fn fold<'t>(&self, text: &'t str) -> Result<Cow<'t, str>, char> {
        match self.alphabet == Alphabet::ENGLISH {
            true => Ok(fold(text)),
            false => self.alphabet.encode_text(text).map(Cow::Owned),
        }
    }

    fn is_name(&self, entry: &str) -> bool {
        match self.capitals {
            Capitals::Nothing => false,
            Capitals::Name => entry.contains(char::is_uppercase),
            Capitals::NameOrNoun => entry.chars().skip(1).any(char::is_uppercase),
        }
    }
}

impl FromStr for Language {
    type Err = LanguageError;

    /// Takes a code in any letter case, and ignores a region, as in `pt-BR`.
    fn from_str(text: &str) -> Result<Self, LanguageError> {
        let code = text.trim().split(['-', '_']).next().unwrap_or_default();
        let has_code = |row: &&Row| row.codes.iter().any(|own| own.eq_ignore_ascii_case(code));
        let Some(row) = LANGUAGES.iter().find(has_code) else {
            return Err(unknown(&printable(text)));
        };
        let mut language = Self::new(row.name, row.letters)?;
        language.code = Some(row.codes[0]);
        language.accented = Some(row.accented);
        language.capitals = row.capitals;
        for (place, &(letter, spelling)) in row.respellings.iter().enumerate() {
            let codes = language.alphabet.encode(spelling);
            let codes = codes.expect("a rule spells with the language's own tiles");
            let respelling = &mut language.alphabet.respellings[place];
            respelling[0] = letter as u8;
            respelling[1..=codes.len()].copy_from_slice(codes.as_bytes());
        }
        Ok(language)
    }
}

fn unknown(code: &str) -> LanguageError {
    let known = LANGUAGES.map(|row| format!("{} ({})", row.codes[0], row.name));
    LanguageError(format!(
        "there is no alphabet for \"{code}\": one must fit 26 tiles, with Western \
         European letters only. These do: {}",
        known.join(", ")
    ))
}

/// A language that a pack cannot hold. Its message gives the reason.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct LanguageError(String);

impl fmt::Display for LanguageError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.0)
    }
}

impl core::error::Error for LanguageError {}
