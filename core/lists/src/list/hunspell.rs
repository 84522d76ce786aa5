//! Hunspell dictionaries: a `.dic` of stems, and perhaps an `.aff` with the rules for their forms.

use std::collections::HashSet;

use super::ListError;
use super::affixes::Affixes;
use super::gathering::Gathering;

/// Some languages have thousands of forms for a word, and no board could use them.
const MAX_FORMS: usize = 8_000_000;

/// Whether the text has a count, and then words with flags.
pub fn is_dictionary(text: &str) -> bool {
    let mut lines = super::shape::lines(text).map(|(_, line)| line.trim());
    let is_count = |line: &str| line.parse::<u32>().is_ok() && !line.starts_with('0');
    lines.next().is_some_and(is_count) && lines.any(|line| line.contains('/'))
}

/// Each stem, with its line and its flags. A tab, or a field such as `po:noun`, starts a remark.
fn stems(text: &str) -> impl Iterator<Item = (usize, &str, &str)> {
    let is_entry =
        |(_, line): &(_, &str)| !line.trim().is_empty() && !line.starts_with(['\t', '#', '/']);
    let entries = (1..).zip(text.lines()).filter(is_entry).skip(1);
    entries.filter_map(|(number, line)| {
        let entry = line.trim().split('\t').next()?;
        let mut spaces = entry.match_indices(' ').map(|(at, _)| at);
        let remark = spaces.find(|&at| entry[at..].chars().nth(3) == Some(':'));
        let entry = &entry[..remark.unwrap_or(entry.len())];
        let (stem, flags) = entry.split_once('/').unwrap_or((entry, ""));
        Some((number, stem.trim(), flags.split(' ').next()?))
    })
}

/// Reads every form that the rules give, less the forbidden ones.
pub fn read(text: &str, rules: Option<&str>, list: &mut Gathering<'_>) -> Result<(), ListError> {
    let note = "is a hunspell dictionary with no .aff file beside it, so only its stems were read \
                (chair/S gives chair, but not chairs)";
    list.notes.extend(rules.is_none().then(|| note.into()));
    let affixes = Affixes::parse(rules.unwrap_or_default());
    let mut forbidden = HashSet::new();
    let mut forms = 0;
    for is_first_pass in [true, false] {
        for (line, stem, flags) in stems(text) {
            let flags = affixes.flags(flags);
            if affixes.forbids(&flags) != is_first_pass {
                continue;
            }
            let is_whole = affixes.each_form(stem, &flags, &mut |form| {
                if is_first_pass {
                    forbidden.insert(form.to_owned());
                } else if !forbidden.contains(form) {
                    list.add(form, Some(line));
                }
                forms += 1;
                (forms <= MAX_FORMS).then_some(())
            });
            is_whole.ok_or_else(|| format!("its .aff file gives it over {MAX_FORMS} forms"))?;
        }
    }
    Ok(())
}

/// The encoding that an `.aff` file states for both files.
pub fn encoding(rules: &str) -> Option<&'static encoding_rs::Encoding> {
    let label = rules.lines().find_map(|line| line.strip_prefix("SET"))?;
    encoding_rs::Encoding::for_label(label.as_bytes())
}
