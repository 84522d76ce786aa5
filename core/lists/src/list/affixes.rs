//! The rules of a hunspell `.aff` file that make a stem's forms. Compounds are endless, and left out.
//!
//! The `zspell` crate lists forms too, but takes parts of compounds for words, and lacks the second
//! suffixes that French and Spanish need.

use std::collections::HashMap;

type Flag = String;

#[derive(Default)]
pub struct Affixes {
    /// The value of each line that has one, such as `FLAG long`.
    settings: HashMap<String, String>,
    /// The sets of flags that numbers stand for, after a first line that counts them.
    aliases: Vec<String>,
    prefixes: HashMap<Flag, Vec<Affix>>,
    suffixes: HashMap<Flag, Vec<Affix>>,
}

struct Affix {
    strip: String,
    add: String,
    /// The letters at that end of the stem, from the end inwards: a set, and whether to be in it.
    condition: Vec<(String, bool)>,
    /// Whether it may go with an affix at the other end.
    combines: bool,
    /// The flags that it gives the form.
    flags: Vec<Flag>,
}

/// Takes a form, and gives `None` to stop.
type Take<'a> = dyn FnMut(&str) -> Option<()> + 'a;

impl Affixes {
    pub fn parse(text: &str) -> Self {
        let mut affixes = Self::default();
        let mut combines = HashMap::new();
        for line in text.lines() {
            match Vec::from_iter(line.split_whitespace())[..] {
                ["AF", flags, ..] => affixes.aliases.push(flags.into()),
                [end @ ("PFX" | "SFX"), flag, strip, add, ref rest @ ..] => {
                    // A group's first line says whether it combines, and counts its rules.
                    if matches!(strip, "Y" | "N") && add.parse::<u32>().is_ok_and(|count| count > 0)
                    {
                        combines.insert((end, flag), strip == "Y");
                        continue;
                    }
                    let (add, flags) = add.split_once('/').unwrap_or((add, ""));
                    let mut affix = Affix {
                        strip: if strip == "0" { "" } else { strip }.into(),
                        add: if add == "0" { "" } else { add }.into(),
                        condition: condition(rest.first().unwrap_or(&".")),
                        combines: combines.get(&(end, flag)) == Some(&true),
                        flags: affixes.flags(flags),
                    };
                    // Elisions such as l' make no word, and would multiply the work.
                    if add.contains(['\'', '’']) || affixes.has(&affix.flags, "ONLYINCOMPOUND") {
                        continue;
                    }
                    let groups = match end {
                        "PFX" => &mut affixes.prefixes,
                        _ => {
                            affix.condition.reverse();
                            &mut affixes.suffixes
                        }
                    };
                    groups.entry(flag.into()).or_default().push(affix);
                }
                [name, value, ..] => {
                    affixes.settings.insert(name.into(), value.into());
                }
                _ => {}
            }
        }
        affixes
    }

    pub fn flags(&self, text: &str) -> Vec<Flag> {
        let alias = text.parse().ok().and_then(|at: usize| self.aliases.get(at));
        let text = alias.map_or(text, String::as_str);
        let width = match self.settings.get("FLAG").map(String::as_str) {
            Some("num") => return text.split(',').map(Flag::from).collect(),
            Some("long") => 2,
            _ => 1,
        };
        Vec::from_iter(text.chars())
            .chunks(width)
            .map(Flag::from_iter)
            .collect()
    }

    pub fn forbids(&self, flags: &[Flag]) -> bool {
        self.has(flags, "FORBIDDENWORD")
    }

    fn has(&self, flags: &[Flag], setting: &str) -> bool {
        !flags.is_empty()
            && self
                .settings
                .get(setting)
                .is_some_and(|flag| flags.contains(flag))
    }

    /// A form has up to two suffixes and one prefix. An affix's own flags allow further ones.
    pub fn each_form(&self, stem: &str, flags: &[Flag], take: &mut Take<'_>) -> Option<()> {
        if self.has(flags, "ONLYINCOMPOUND") {
            return Some(());
        }
        if !self.has(flags, "NEEDAFFIX") {
            take(stem)?;
        }
        for prefix in flagged(&self.prefixes, flags) {
            self.finish(stem, Some(prefix), &[], take)?;
            self.each_suffixed(stem, &prefix.flags, &mut |form, suffixes| {
                self.finish(form, Some(prefix), suffixes, take)
            })?;
        }
        self.each_suffixed(stem, flags, &mut |form, suffixes| {
            self.finish(form, None, suffixes, take)?;
            let flags = suffixes
                .iter()
                .map(|suffix| &suffix.flags[..])
                .chain([flags]);
            let mut prefixes = flags.flat_map(|flags| flagged(&self.prefixes, flags));
            prefixes.try_for_each(|prefix| self.finish(form, Some(prefix), suffixes, take))
        })
    }

    fn each_suffixed(
        &self,
        stem: &str,
        flags: &[Flag],
        take: &mut dyn FnMut(&str, &[&Affix]) -> Option<()>,
    ) -> Option<()> {
        for first in flagged(&self.suffixes, flags) {
            let Some(form) = first.after(stem) else {
                continue;
            };
            take(&form, &[first])?;
            for second in flagged(&self.suffixes, &first.flags) {
                second
                    .after(&form)
                    .map_or(Some(()), |form| take(&form, &[first, second]))?;
            }
        }
        Some(())
    }

    /// Adds the prefix, and hands the form over if its affixes may stand together and alone.
    fn finish(
        &self,
        form: &str,
        prefix: Option<&Affix>,
        suffixes: &[&Affix],
        take: &mut Take<'_>,
    ) -> Option<()> {
        let all = || suffixes.iter().copied().chain(prefix);
        let is_half = |affix: &Affix| self.has(&affix.flags, "CIRCUMFIX");
        let is_word = !all().all(|affix| self.has(&affix.flags, "NEEDAFFIX"))
            && prefix.is_some_and(is_half) == suffixes.iter().copied().any(is_half)
            && (prefix.is_none() || suffixes.is_empty() || all().all(|affix| affix.combines));
        match prefix {
            _ if !is_word => Some(()),
            Some(prefix) => prefix.before(form).map_or(Some(()), |form| take(&form)),
            None => take(form),
        }
    }
}

fn flagged<'a>(
    groups: &'a HashMap<Flag, Vec<Affix>>,
    flags: &'a [Flag],
) -> impl Iterator<Item = &'a Affix> {
    flags.iter().filter_map(|flag| groups.get(flag)).flatten()
}

impl Affix {
    fn after(&self, stem: &str) -> Option<String> {
        let kept = stem.strip_suffix(&self.strip)?;
        self.suits(stem.chars().rev())
            .then(|| [kept, &self.add].concat())
    }

    fn before(&self, stem: &str) -> Option<String> {
        let kept = stem.strip_prefix(&self.strip)?;
        self.suits(stem.chars()).then(|| [&self.add, kept].concat())
    }

    fn suits(&self, mut letters: impl Iterator<Item = char>) -> bool {
        let mut sets = self.condition.iter();
        sets.all(|(set, is_in)| {
            letters
                .next()
                .is_some_and(|letter| set.contains(letter) == *is_in)
        })
    }
}

/// Of letters, `.` and sets such as `[^aeiou]`.
fn condition(text: &str) -> Vec<(String, bool)> {
    let mut rest = text.chars();
    let next = || match rest.next()? {
        '.' => Some((String::new(), false)),
        '[' => {
            let set = String::from_iter(rest.by_ref().take_while(|&c| c != ']'));
            Some((set.trim_start_matches('^').into(), !set.starts_with('^')))
        }
        letter => Some((letter.into(), true)),
    };
    std::iter::from_fn(next).collect()
}
