//! What a table's header, or a JSON record, calls its parts.

/// These are seldom anything but a heading, wherever they stand in a first row.
const SURE_WORD: &str = "word lemma headword";
const WORD: &str = "term entry front token vocabulary spelling answer";
const MEANING: &str = "meaning definition back translation clue gloss hint sentence";
const COUNT: &str = "count frequency freq occurrence freqcount";
const OTHER: &str = "rank id no index pos part type kind category level tag note example \
                     length score point date";
/// Flash cards are headed by their two languages.
const LANGUAGE: &str = "english danish german spanish french italian dutch norwegian portuguese \
                        swedish";

fn is_among(heading: &str, names: &str) -> bool {
    let heading = heading.trim().to_ascii_lowercase();
    names
        .split(' ')
        .any(|name| name == heading || Some(name) == heading.strip_suffix('s'))
}

/// Whether any word of a heading, such as `Word count`, is among `names`.
fn mentions(heading: &str, names: &str) -> bool {
    let mut words = heading.trim().split(|c: char| !c.is_alphabetic());
    let is_prose = ["a ", "to ", "the "].iter().any(|s| heading.starts_with(s));
    !is_prose && words.clone().count() <= 4 && words.any(|word| is_among(word, names))
}

pub fn is_sure(heading: &str) -> bool {
    is_among(heading, SURE_WORD)
}

pub fn is_known(heading: &str) -> bool {
    let all = [SURE_WORD, WORD, MEANING, COUNT, OTHER, LANGUAGE];
    all.into_iter().any(|names| mentions(heading, names))
}

/// The places of a row's parts.
#[derive(Clone, Copy, Default)]
pub struct Columns {
    pub word: usize,
    pub meaning: Option<usize>,
    pub count: Option<usize>,
}

impl Columns {
    /// `None` unless some heading names the words.
    pub fn named(headings: &[impl AsRef<str>]) -> Option<Self> {
        let places = || headings.iter().map(AsRef::as_ref).enumerate();
        let find = |names| {
            // As in `Spelling word`.
            places().find(|(_, heading)| heading.split(' ').all(|word| is_among(word, names)))
        };
        let either = [SURE_WORD, WORD].join(" ");
        let (word, _) = [SURE_WORD, &either, LANGUAGE].into_iter().find_map(find)?;
        let other = |names| {
            let mut others =
                places().filter(|&(at, heading)| at != word && !mentions(heading, "rank"));
            others.find_map(|(at, heading)| mentions(heading, names).then_some(at))
        };
        Some(Self {
            word,
            meaning: other(MEANING).or_else(|| other(LANGUAGE)),
            count: other(COUNT),
        })
    }
}
