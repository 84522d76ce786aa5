//! Tells the familiar words of a list from the numbers beside them.

use unicode_normalization::UnicodeNormalization;

use crate::text::without_comment;

/// A 4×4 roll has about forty of a language's commonest words, if there are this many.
const MOST_WORDS: usize = 20_000;
/// A word that is rarer than this in running text is one that many readers do not know.
const LEAST_SHARE: f64 = 1e-6;
/// In a list as long as this, the lowest count is that of every word that was hardly seen.
const LONG_LIST: usize = 1000;

/// Whether numbers that no heading explains can be counts. They come with their words' lengths, in
/// the order of the file. Ranks and row numbers rise with the rows, and scores with the lengths.
pub fn are_counts(numbers: &[(usize, f64)]) -> bool {
    let steps = numbers
        .windows(2)
        .filter(|pair| pair[1].1 == pair[0].1 + 1.0);
    let mean_len = numbers.iter().map(|(len, _)| len).sum::<usize>() / numbers.len().max(1);
    let mean = |is_long: bool| {
        let half = numbers
            .iter()
            .filter(|(len, _)| (*len > mean_len) == is_long);
        half.clone().map(|(_, number)| number).sum::<f64>() / half.count() as f64
    };
    let is_score =
        numbers.iter().all(|&(_, number)| number < 200.0) && mean(true) > 1.2 * mean(false);
    2 * steps.count() < numbers.len() && !is_score
}

/// The least count of an everyday word. `None` if the counts tell no word from another.
pub fn everyday_floor(counts: &[f64]) -> Option<f64> {
    let mut counts = Vec::from(counts);
    counts.sort_unstable_by(f64::total_cmp);
    let (&least, &most) = counts.first().zip(counts.last())?;
    let above_least = *counts.iter().find(|&&count| count > least)?;
    let floors = [
        counts[counts.len().saturating_sub(MOST_WORDS)],
        LEAST_SHARE * counts.iter().sum::<f64>(),
        if counts.len() < LONG_LIST {
            least
        } else {
            above_least
        },
    ];
    Some(floors.into_iter().fold(least, f64::max).min(most))
}

/// `1,234`, `0,5` or `12%`. Any mark but `decimal` only groups the digits.
pub fn number(cell: &str, decimal: char) -> Option<f64> {
    let is_kept = |&c: &char| c == decimal || !(".,'’_%()".contains(c) || c.is_whitespace());
    let digits = String::from_iter(without_comment(cell).nfkc().filter(is_kept));
    let digits = digits.replace(decimal, ".");
    let number = digits.parse().or_else(|_| digits.replace('.', "").parse());
    number.ok().filter(|number: &f64| number.is_finite())
}

/// The mark that some of these numbers have where it cannot be one between thousands.
pub fn decimal_mark(cells: &[String]) -> char {
    let is_decimal = |&mark: &char| {
        let mut parts = cells.iter().filter_map(|cell| cell.rsplit_once(mark));
        parts.any(|(whole, rest)| {
            let digits = rest.bytes().take_while(u8::is_ascii_digit).count();
            digits != 3 || whole == "0"
        })
    };
    ['.', ','].into_iter().find(is_decimal).unwrap_or('\0')
}
