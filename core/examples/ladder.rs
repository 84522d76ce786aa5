//! Another game, on a list of its own: turn one word into another, a letter at a time.
//! `cargo run --example ladder`
//!
//! It packs its list as it starts. A program for a chip would do that in its `build.rs`, and then
//! need no `std` for any of the searches here.

use std::collections::{HashMap, VecDeque};
use std::error::Error;
use std::hash::{BuildHasher, RandomState};
use std::io::{self, Write};

use pocketwords_core::dictionary::{Dictionary, Language, Packer, Tier, Word};
use pocketwords_core::rand_core::SeedableRng;
use rand_xorshift::XorShiftRng;

const LETTERS: usize = 4;
const PAR: usize = 4;

fn main() -> Result<(), Box<dyn Error>> {
    let file = Packer::parse("ladder", include_bytes!("ladder.txt"), Language::ENGLISH)?.pack();
    let dictionary = Dictionary::from_pack(file.as_bytes())?;

    let mut rng = XorShiftRng::seed_from_u64(RandomState::new().hash_one(0));
    let goal = dictionary.random_word(LETTERS, Tier::Any, &mut rng);
    let goal = goal.ok_or("the list has no word of that length")?;
    let steps = steps_to(goal, dictionary);
    let start = steps.iter().filter(|&(_, &steps)| steps <= PAR);
    let (mut word, par) = start
        .max_by_key(|&(_, steps)| steps)
        .map_or((goal, 0), |(w, s)| (*w, *s));

    let (mut out, mut lines) = (io::stdout(), io::stdin().lines());
    writeln!(
        out,
        "Turn {word} into {goal}. It can be done in {par} steps."
    )?;
    while word != goal {
        let choices = Vec::from_iter(neighbours(word, dictionary));
        writeln!(out, "{word} leads to {choices:?}. Which?")?;
        let Some(line) = lines.next() else {
            return Ok(());
        };
        match line?.trim().parse::<Word>() {
            Ok(next) if choices.contains(&next) => word = next,
            Ok(next) => writeln!(out, "{next} is not one of them.")?,
            Err(error) => writeln!(out, "{error}")?,
        }
    }
    Ok(writeln!(out, "You made {goal}!")?)
}

/// The words that differ from `word` in one letter.
fn neighbours(word: Word, dictionary: Dictionary<'_>) -> impl Iterator<Item = Word> {
    (0..word.len()).flat_map(move |place| {
        let pattern = format!("{}?{}", &word[..place], &word[place + 1..]);
        let matches = dictionary.matching(&pattern).map(|(other, _)| other);
        Vec::from_iter(matches.filter(|&other| other != word))
    })
}

/// How far each word that can reach `goal` is from it.
fn steps_to(goal: Word, dictionary: Dictionary<'_>) -> HashMap<Word, usize> {
    let mut steps = HashMap::from([(goal, 0)]);
    let mut queue = VecDeque::from([goal]);
    while let Some(word) = queue.pop_front() {
        for next in neighbours(word, dictionary) {
            if !steps.contains_key(&next) {
                steps.insert(next, steps[&word] + 1);
                queue.push_back(next);
            }
        }
    }
    steps
}
