//! Lists in JSON, or in JSON Lines.

use serde_json::{Deserializer, Map, Value};

use super::gathering::Gathering;
use super::heading::Columns;
use super::rows::Kind;
use super::{Layout, ListError, counts};
use crate::text::fold;

/// What word games call their lists.
const LIST_NAMES: &str = "words wordlist list data answers solutions allowed guesses valid easy";
/// An object with more keys than this is a dictionary, in which those names are only words.
const MOST_LISTS: usize = 30;

/// The JSON in `text`, without lines of comment or a Markdown fence. A plain list may start with a
/// bracket too, but then a letter follows it.
pub fn find(text: &str) -> Option<String> {
    let is_json = |line: &&str| {
        !["#", "//", "```"]
            .iter()
            .any(|mark| line.trim_start().starts_with(mark))
    };
    let mut start = text
        .lines()
        .filter(is_json)
        .flat_map(str::chars)
        .filter(|c| !c.is_whitespace());
    let is_bracket = |c: &char| "[{".contains(*c);
    start.next().filter(is_bracket)?;
    start
        .find(|c| !is_bracket(c))
        .filter(|c| !c.is_alphabetic())?;
    // Blank lines keep the numbers in a message right.
    let lines = text
        .lines()
        .map(|line| if is_json(&line) { line } else { "" });
    Some(lines.flat_map(|line| [line, "\n"]).collect())
}

pub fn read(text: &str, layout: Layout, list: &mut Gathering<'_>) -> Result<(), ListError> {
    for value in Deserializer::from_str(text).into_iter() {
        let value = value.map_err(|error| format!("is not sound JSON: {error}"))?;
        read_value(&value, layout, list)?;
    }
    Ok(())
}

fn read_value(value: &Value, layout: Layout, list: &mut Gathering<'_>) -> Result<(), ListError> {
    match value {
        Value::String(word) => list.add_row(None, word, "", None),
        Value::Array(items) => {
            let pairs = Vec::from_iter(items.iter().map_while(pair));
            if let [Value::String(word), Value::Number(count)] = &items[..] {
                list.add_row(None, word, "", count.as_f64());
            } else if layout == Layout::Words || pairs.len() < items.len().max(2) {
                items
                    .iter()
                    .try_for_each(|item| read_value(item, layout, list))?;
            } else if layout == Layout::Rows || items.iter().any(|pair| has_phrase(&pair[1])) {
                for (word, meaning) in pairs {
                    list.add_row(None, word, meaning, None);
                }
            } else {
                let doubt = "each pair may be two words, or a word and its meaning";
                return Err(ListError::in_doubt(doubt));
            }
        }
        Value::Object(object) => read_object(object, layout, list)?,
        _ => {}
    }
    Ok(())
}

/// It is one word's record, or holds lists by name, or else its keys are the words.
fn read_object(
    object: &Map<String, Value>,
    layout: Layout,
    list: &mut Gathering<'_>,
) -> Result<(), ListError> {
    let is_small = object.len() <= MOST_LISTS;
    let (keys, values): (Vec<_>, Vec<_>) = object.iter().unzip();
    let columns = is_small.then(|| Columns::named(&keys)).flatten();
    let record = columns.and_then(|at| Some((at, values[at.word].as_str()?)));
    if let Some((at, word)) =
        record.filter(|(_, word)| Kind::of(word) != Kind::Phrase || values.len() < 4)
    {
        list.has_named_counts = true;
        let meaning = at.meaning.and_then(|at| meaning(values[at]));
        let count = at.count.and_then(|at| count(values[at]));
        list.add_row(None, word, &meaning.unwrap_or_default(), count);
        return Ok(());
    }

    let mut lists = Vec::from_iter(object.iter().filter(|(_, value)| has_list(value)));
    let names_a_list = |key: &str| {
        let is_word = key.chars().count() > 2 && key.chars().all(char::is_alphabetic);
        !is_word || LIST_NAMES.split(' ').any(|name| name == fold(key))
    };
    let named = lists.iter().filter(|(key, _)| names_a_list(key)).count();
    let explained = lists.iter().filter(|(_, value)| has_phrase(value)).count();
    let holds_lists = match layout {
        _ if lists.is_empty() => false,
        Layout::Words | Layout::Rows => layout == Layout::Words,
        _ if is_small && (named > 0 || object.len() == 1) || named == lists.len() => true,
        _ if 2 * explained >= lists.len() => false,
        _ => {
            return Err(ListError::in_doubt(&format!(
                "\"{}\" may name a group of words, or be a word with its meanings",
                lists[0].0
            )));
        }
    };
    if holds_lists {
        // Beside "words", other lists are about them: tags, authors.
        if layout == Layout::Auto && is_small && object.get("words").is_some_and(has_list) {
            lists.retain(|(key, _)| names_a_list(key));
        }
        return lists
            .into_iter()
            .try_for_each(|(_, value)| read_value(value, layout, list));
    }
    for (word, value) in object {
        list.add_row(
            None,
            word,
            &meaning(value).unwrap_or_default(),
            count(value),
        );
    }
    Ok(())
}

/// An array, or an object that is not just what is known of one word.
fn has_list(value: &Value) -> bool {
    match value {
        Value::Object(object) => {
            object.len() > MOST_LISTS || !object.keys().any(|key| super::heading::is_known(key))
        }
        _ => value.is_array(),
    }
}

fn pair(value: &Value) -> Option<(&str, &str)> {
    match &value.as_array()?[..] {
        [Value::String(first), Value::String(second)] => Some((first, second)),
        _ => None,
    }
}

fn has_phrase(value: &Value) -> bool {
    meaning(value).is_some_and(|text| text.split(';').any(|sense| Kind::of(sense) == Kind::Phrase))
}

/// The part of a word's own object that `column` picks.
fn part(value: &Value, column: fn(Columns) -> Option<usize>) -> Option<&Value> {
    let object = value.as_object()?;
    let keys = Vec::from_iter(object.keys().map(String::as_str).chain(["word"]));
    object.values().nth(column(Columns::named(&keys)?)?)
}

fn meaning(value: &Value) -> Option<String> {
    match value {
        Value::String(text) => Some(text.clone()).filter(|text| Kind::of(text).is_text()),
        Value::Array(senses) => Some(Vec::from_iter(senses.iter().filter_map(meaning)).join("; ")),
        _ => meaning(part(value, |at| at.meaning)?),
    }
}

fn count(value: &Value) -> Option<f64> {
    match value {
        Value::Number(count) => count.as_f64(),
        Value::String(count) => counts::number(count, '.'),
        _ => count(part(value, |at| at.count)?),
    }
}
