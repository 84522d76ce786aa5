//! The shapes that word lists come in: plain, hunspell, a table, or JSON.

use serde_json::Value;

use crate::text::{fields, fold, without_comment};

/// What a table's header or a JSON object may call the words.
const WORD_HEADINGS: [&str; 5] = ["word", "words", "lemma", "term", "entry"];

const HUNSPELL_NOTE: &str = "read as a hunspell dictionary, whose endings are not expanded \
                             (chair/S gives chair, but not chairs)";

/// Takes the text that holds words, and the number of its line unless it came from JSON.
pub(crate) type Take<'a> = dyn FnMut(Option<usize>, &str) + 'a;

/// Hands over the parts of a list that hold its words. Gives a note if it had to leave out or
/// assume anything.
pub fn read(text: &str, take: &mut Take<'_>) -> Option<String> {
    let mut note = None;
    if text.trim_start().starts_with(['[', '{']) {
        match serde_json::from_str(text) {
            Ok(json) => {
                read_json(&json, take);
                return None;
            }
            Err(error) => note = Some(format!("read as plain text, as it is not JSON ({error})")),
        }
    }
    let lines = (1..).zip(text.lines().map(without_comment));
    let mut lines = lines.filter(|(_, line)| fields(line).next().is_some());
    let (number, first) = lines.next()?;
    let is_count = first.trim().parse::<u32>().is_ok() && !first.starts_with('0');
    if is_count && lines.clone().any(|(_, line)| line.contains('/')) {
        // After the count, each line is a word and perhaps `/` and flags, or a tab and a comment.
        for (number, line) in lines.filter(|(_, line)| !line.starts_with('\t')) {
            take(
                Some(number),
                line.split_once('/').map_or(line, |(word, _)| word),
            );
        }
        return Some(HUNSPELL_NOTE.into());
    }
    let table = (lines.clone().next()).and_then(|(_, second)| Table::headed(first, second));
    let Some(table) = table else {
        // A number on its own first is the count of the words.
        if first.trim().parse::<u32>().is_err() {
            take(Some(number), first);
        }
        lines.for_each(|(number, line)| take(Some(number), line));
        return note;
    };
    for (number, line) in lines {
        table.read(line, &mut |cell| take(Some(number), cell));
    }
    table.note
}

/// An array's strings, or an object's keys.
fn read_json(json: &Value, take: &mut Take<'_>) {
    let Some(object) = json.as_object() else {
        let items = json.as_array().into_iter().flatten();
        return items.for_each(|item| read_json_item(item, take));
    };
    // `{"words": [...]}` wraps a list, but in a long object "words" is just a word.
    let lists = object.values().filter(|v| v.is_array() || v.is_object());
    let wrapped = match (lists.count(), object.len()) {
        (1, 1) => object.values().find(|value| value.is_array()),
        (1, _) => object.get("words").filter(|value| value.is_array()),
        _ => None,
    };
    match wrapped {
        Some(list) => read_json(list, take),
        None => object.keys().for_each(|key| take(None, key)),
    }
}

/// A string, or a record with a word in it: `["chair", 12]`, `{"word": "chair"}`.
fn read_json_item(item: &Value, take: &mut Take<'_>) {
    match item {
        Value::String(word) => take(None, word),
        Value::Array(items) => items.iter().for_each(|item| read_json_item(item, take)),
        Value::Object(record) => match record.iter().find(|(key, _)| names_words(key)) {
            Some((_, word)) => read_json_item(word, take),
            // It is skipped, and so counted.
            None => take(None, "{...}"),
        },
        _ => {}
    }
}

/// Rows under a header.
struct Table {
    separator: char,
    /// The column of words, if the header names one. Otherwise every cell is read.
    column: Option<usize>,
    note: Option<String>,
}

impl Table {
    /// A first line is a header if it names a column of words, or has text above a number.
    fn headed(first: &str, second: &str) -> Option<Self> {
        let separator =
            (['\t', ';', ',', '|', ' '].into_iter()).find(|&c| first.trim().contains(c))?;
        let [header, row] = [first, second].map(|line| Vec::from_iter(cells(line, separator)));
        let has_letters = |cell: &str| cell.contains(char::is_alphabetic);
        let is_number = |cell: &str| !has_letters(cell) && cell.contains(char::is_numeric);
        let column = header.iter().position(|cell| names_words(cell));
        let has_numbers = row.iter().any(|cell| is_number(cell));
        let is_header = !header.iter().any(|cell| is_number(cell))
            && header.iter().filter(|cell| has_letters(cell)).count() > 1
            && (header.len() == row.len() && has_numbers
                || header.len() <= row.len() && column.is_some());
        let note = match column {
            None => Some("the first line was taken for a header".into()),
            Some(_) if row.iter().filter(|cell| has_letters(cell)).count() <= 1 => None,
            Some(at) => Some(format!("only the column \"{}\" was read", header[at])),
        };
        is_header.then_some(Self {
            separator,
            column,
            note,
        })
    }

    fn read(&self, line: &str, take: &mut dyn FnMut(&str)) {
        match self.column {
            Some(column) => cells(line, self.separator)
                .nth(column)
                .into_iter()
                .for_each(take),
            None => take(&line.replace(self.separator, ",")),
        }
    }
}

/// A row's cells, with a quoted one kept whole.
fn cells(line: &str, separator: char) -> impl Iterator<Item = &str> {
    let mut is_quoted = false;
    let cells = line.split(move |c| {
        is_quoted ^= c == '"';
        c == separator && !is_quoted
    });
    let cells = cells.filter(move |cell| separator != ' ' || !cell.is_empty());
    cells.map(|cell| cell.trim().trim_matches('"'))
}

fn names_words(heading: &str) -> bool {
    WORD_HEADINGS.contains(&fold(heading).trim())
}
