//! Text as a table, with one word in each row beside its meaning or its count.
//!
//! Spelling lists are read with this too, in the browser as well, so it needs no Unicode tables.

use super::heading::{self, Columns};
pub use super::rows::headword;
use super::rows::{Kind, Row, rows, tidy};

/// The rows by which a list's shape is told, if they come within so many bytes.
pub const SAMPLE_ROWS: usize = 500;
const SAMPLE_BYTES: usize = 128 << 10;
/// The most rows that a title takes.
pub const TITLE_ROWS: usize = 10;
const MOST_COLUMNS: usize = 20;

/// Whether the text is a table at all.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Verdict {
    Table,
    /// This line may be a row, or just several words.
    Doubt(usize),
    Plain,
}

pub struct Table<'t> {
    text: &'t str,
    delimiter: u8,
    pub columns: Columns,
    pub headings: Vec<String>,
    /// The last line that is a title, and the last that is that or the header.
    pub title: Option<usize>,
    top: usize,
    pub verdict: Verdict,
    /// The rows of the sample that have a word and more, and those that have a word.
    pub fit: (usize, usize),
}

pub struct Entry {
    pub line: usize,
    pub word: String,
    pub meaning: String,
    pub count: String,
    /// Whether its row has other text too.
    pub has_more: bool,
}

impl<'t> Table<'t> {
    /// With the delimiter that gives it a header, or else the most words.
    pub fn of(text: &'t str) -> Self {
        let tables = b"|,;\t".map(|delimiter| Self::parted_by(text, delimiter));
        let merit = |table: &Self| (!table.headings.is_empty(), table.fit);
        tables
            .into_iter()
            .max_by_key(merit)
            .expect("there are delimiters")
    }

    pub fn parted_by(text: &'t str, delimiter: u8) -> Self {
        let start = &text.as_bytes()[..text.len().min(SAMPLE_BYTES)];
        let end = start.iter().rposition(|&byte| byte == b'\n');
        let rows = Vec::from_iter(rows(&text[..end.unwrap_or(0)], delimiter).take(SAMPLE_ROWS));
        let mut table = Self {
            text,
            delimiter,
            columns: guess_columns(&rows),
            headings: Vec::new(),
            title: None,
            top: 0,
            verdict: Verdict::Table,
            fit: (0, 0),
        };
        // A title such as "Word counts" looks like the header below it.
        let header = |at: usize| header(&rows, at).filter(|_| header(&rows, at + 1).is_none());
        let header = (0..TITLE_ROWS).find_map(|at| Some((at, header(at)?)));
        let header = header.filter(|(_, (_, is_sure))| *is_sure || delimiter != b' ');
        let title_len = header.map_or_else(|| table.title_len(&rows), |(at, _)| at);
        let (above, body) = rows.split_at(title_len + usize::from(header.is_some()));
        table.title = title_len.checked_sub(1).map(|last| rows[last].line);
        table.top = above.last().map_or(0, |row| row.line);
        table.columns = header.map_or_else(|| guess_columns(body), |(_, (columns, _))| columns);
        if let Some((at, _)) = header {
            table.headings = headings(&rows[at]);
        }
        table.verdict = match header {
            Some((_, (_, true))) => Verdict::Table,
            Some(_) => Verdict::Doubt(table.top),
            None => table.judge(body),
        };
        let count = |is: &dyn Fn(&Row) -> bool| body.iter().filter(|row| is(row)).count();
        let has_word = |row: &Row| row.kind(table.columns.word) == Kind::Word;
        table.fit = (count(&|row| fits(row, table.columns)), count(&has_word));
        table
    }

    /// With no header, a title is the leading rows that have a phrase and no entry. One word with a
    /// capital is a title if every row below it has more, or if most do and none has a capital.
    fn title_len(&self, rows: &[Row]) -> usize {
        let is_title = |&at: &usize| {
            let (row, below) = (&rows[at], &rows[at + 1..]);
            let has_capital =
                |row: &Row| row.cell(self.columns.word).starts_with(char::is_uppercase);
            let is_row = |row: &Row| fits(row, self.columns);
            let is_alone = row.cell(0).starts_with(char::is_uppercase)
                && row.cell(0).contains(char::is_lowercase)
                && (below.iter().all(is_row)
                    || most(below, is_row) && !below.iter().any(has_capital));
            // As in `Animal,Definition`.
            let is_label = self.columns.meaning.is_some_and(|at| {
                row.kind(at) == Kind::Word
                    && heading::is_known(&row.cell(at))
                    && most(below, |row| row.is_prose(at))
            });
            // As in `Item,Rate`, above numbers.
            let is_pair = self.columns.count.is_some() && row.texts().count() > 1;
            let is_phrase = row.texts().next().is_some_and(|at| row.is_prose(at));
            is_label || !is_row(row) && (is_alone || is_pair || is_phrase)
        };
        (0..TITLE_ROWS.min(rows.len() / 2))
            .take_while(is_title)
            .count()
    }

    /// Of rows with no header.
    fn judge(&self, rows: &[Row]) -> Verdict {
        let Columns { word, count, .. } = self.columns;
        let meaning = self.columns.meaning.unwrap_or(usize::MAX);
        let (is_tabs, width) = (self.delimiter == b'\t', |row: &Row| row.texts().count());
        // A number before several words only numbers the line.
        let is_counted = |row: &Row| {
            let count = count.filter(|&at| at > word || width(row) == 1);
            count.is_some_and(|at| row.kind(at) == Kind::Number)
        };
        let is_explained = |row: &Row| row.is_marked || row.is_prose(meaning);
        // Flash cards have phrases too.
        let is_side = |row: &Row, at| row.kind(at) == Kind::Word || row.is_prose(at);
        let is_card =
            |row: &Row| is_tabs && width(row) == 2 && is_side(row, word) && is_side(row, meaning);
        // As in `pets: cat, dog`.
        let is_group = |row: &Row| {
            let is_word = |part: &str| Kind::of(part) == Kind::Word;
            let meaning = row.cell(meaning);
            row.is_marked && meaning.contains(',') && meaning.split(',').all(is_word)
        };
        let has_label = (0..MOST_COLUMNS).any(|at| is_label(rows, at));
        let doubt = Verdict::Doubt(rows.first().map_or(0, |row| row.line));

        if !most(rows, |row| row.kind(word) == Kind::Word || is_card(row)) {
            Verdict::Plain
        } else if most(rows, is_counted) {
            Verdict::Table
        } else if self.delimiter == b' ' {
            Verdict::Plain
        } else if most(rows, is_group) {
            doubt
        } else if most(rows, is_explained)
            || most(rows, is_card) && !has_label
            // Where only the hard words are explained, the others stand alone.
            || is_tabs && rows.iter().skip(1).any(is_explained)
        {
            Verdict::Table
        } else if rows.len() > 1
            && most(rows, |row| row.cells.len() > 1)
            && (has_label
                || rows.iter().all(|row| width(row) <= 2) && rows.iter().any(is_explained)
                || most(rows, |row| width(row) == 2 || is_tabs && width(row) == 3)
                || most(rows, |row| row.has(Kind::Phrase)))
        {
            doubt
        } else {
            Verdict::Plain
        }
    }

    /// Every row below the title and the header.
    pub fn entries(&self) -> impl Iterator<Item = Result<Entry, String>> {
        let has_open_quote = self.text.matches('"').count() % 2 == 1;
        let rows = rows(self.text, self.delimiter).filter(|row| row.line > self.top);
        rows.map(move |mut row| {
            let line = row.line;
            if has_open_quote && row.cells.iter().any(|cell| cell.contains('\n')) {
                return Err(format!("line {line}: a quotation mark is never closed"));
            }
            let is_indented = row.cell(0).is_empty() && row.texts().count() > 1;
            if is_indented && self.columns.word == 0 && self.headings.is_empty() {
                row = Row::new(line, row.cells.split_off(1));
            }
            Ok(self.entry(&row))
        })
    }

    fn entry(&self, row: &Row) -> Entry {
        let Columns { word, count, .. } = self.columns;
        let is_spaces = self.delimiter == b' ';
        // Prose among counts is no word and its count.
        let is_prose = is_spaces && count.is_some() && row.texts().count() > 1;
        let is_whole = row.cells.len() == 1
            || is_prose && count.is_some_and(|at| row.kind(at) != Kind::Number);
        // A spreadsheet puts no space after a comma, and a sentence does.
        let goes_on = |&at: &usize| {
            let is_sentence = b",;".contains(&self.delimiter) && row.cells[at].starts_with(' ');
            (is_spaces || is_sentence)
                && at >= self.headings.len()
                && ![Some(word), count].contains(&Some(at))
        };
        let meaning = self.columns.meaning.filter(|_| !is_whole);
        let meaning = meaning.filter(|&at| at < row.cells.len());
        let meaning = meaning.map_or(0..0, |at| {
            at..at + 1 + (at + 1..row.cells.len()).take_while(goes_on).count()
        });
        let is_other = |at| at != word && Some(at) != count && !meaning.contains(&at);
        let whole = is_whole.then(|| tidy(&row.cells.join(" ")));
        let glue = String::from(char::from(self.delimiter));
        Entry {
            line: row.line,
            word: headword(&whole.unwrap_or_else(|| row.cell(word))).into(),
            meaning: tidy(&row.cells[meaning.clone()].join(&glue)),
            count: count.map(|at| row.cell(at)).unwrap_or_default(),
            has_more: !is_whole && row.texts().any(is_other),
        }
    }
}

fn headings(row: &Row) -> Vec<String> {
    (0..row.cells.len()).map(|at| row.cell(at)).collect()
}

/// The columns that a row names, and whether it is surely a header and no row of words.
fn header(rows: &[Row], at: usize) -> Option<(Columns, bool)> {
    let (row, body) = (rows.get(at)?, &rows[at + 1..]);
    let names = headings(row);
    let mut columns = Columns::named(&names)?;
    let (word, width) = (columns.word, row.texts().count());
    let is_known = |at: &usize| names.get(*at).is_some_and(|name| heading::is_known(name));
    // A column that it does not name may still be told by what it holds.
    let guessed = guess_columns(body);
    let is_free = |at: &usize| *at != word && !is_known(at);
    let is_prose = |&at: &usize| most(body, |row| row.is_prose(at));
    columns.meaning = columns
        .meaning
        .or(guessed.meaning.filter(is_free).filter(is_prose));
    columns.count = columns.count.or(guessed.count.filter(is_free));

    let (is_sure_name, known) = (
        heading::is_sure(&names[word]),
        row.texts().filter(is_known).count(),
    );
    let has_more = most(body, |row| row.has(Kind::Phrase) || row.has(Kind::Number));
    let is_sure = known == width
        || known > 1 && (is_sure_name || has_more)
        || is_sure_name && has_more && !row.has(Kind::Phrase);
    let is_wide = most(body, |row| row.cells.len() > 1);
    let may_be = (is_sure_name || word == 0) && !has_more && is_wide;
    // No header comes below a row of words.
    let is_entry = |row: &Row| row.texts().count() > 1 && (!has_more || fits(row, columns));
    let is_first = is_sure && is_sure_name || !rows[..at].iter().any(is_entry);
    let is_text = width > 1 && !row.has(Kind::Number);
    (is_text && is_first && (is_sure || may_be)).then_some((columns, is_sure))
}

/// Whether the row has a word, and its meaning or its count.
fn fits(row: &Row, columns: Columns) -> bool {
    let kind = |column: Option<usize>| column.map_or(Kind::Empty, |at| row.kind(at));
    let has_more = kind(columns.count) == Kind::Number || kind(columns.meaning).is_text();
    row.kind(columns.word) == Kind::Word && has_more
}

/// The words are in the first column of single words, and their meanings in the first other text.
/// The numbers after them, or else those before, are their counts.
fn guess_columns(rows: &[Row]) -> Columns {
    let having = |kind: Kind| {
        let count = move |at| rows.iter().filter(|row| row.kind(at) == kind).count();
        (0..MOST_COLUMNS).filter(move |&at| 2 * count(at) >= rows.len().max(1))
    };
    let texts = || (0..MOST_COLUMNS).filter(|&at| rows.iter().any(|row| row.kind(at).is_text()));
    let word = having(Kind::Word).min_by_key(|&at| is_label(rows, at));
    let word = word.or_else(|| texts().next()).unwrap_or(0);
    let count = having(Kind::Number).find(|&at| at > word);
    let count = count.or_else(|| having(Kind::Number).next_back());
    let meaning = texts().filter(|&at| at != word && Some(at) != count && !is_label(rows, at));
    Columns {
        word,
        meaning: meaning.min_by_key(|&at| at < word),
        count,
    }
}

/// Whether a column's cells are single words of which many repeat, as `noun` and `verb` do.
fn is_label(rows: &[Row], column: usize) -> bool {
    let rows = &rows[..rows.len().min(50)];
    let words = rows.iter().filter(|row| row.kind(column) == Kind::Word);
    let cells = Vec::from_iter(words.map(|row| row.cell(column)));
    let repeats = (0..cells.len()).filter(|&at| cells[..at].contains(&cells[at]));
    3 * repeats.count() >= rows.len().max(1)
}

fn most(rows: &[Row], is: impl Fn(&Row) -> bool) -> bool {
    2 * rows.iter().filter(|row| is(row)).count() > rows.len()
}
