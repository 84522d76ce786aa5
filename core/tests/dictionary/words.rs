//! The project's own words, as a player meets them.

use std::collections::BTreeSet;

use pocketwords_core::dictionary::{Definitions, Dictionary, ListSize};

use super::model::Model;

const DICTIONARY: Dictionary<'static> = Dictionary::builtin();

#[test]
fn words_fall_in_the_tiers_that_a_player_expects() {
    for (words, is_everyday) in [
        (
            "app bot intro tech yay zen ramen sour pear sofa oven taco emoji wifi",
            Some(true),
        ),
        (
            "noodles chives taboos eco renewables grandma sneezed werewolves",
            Some(true),
        ),
        (
            "quin vacs topee oleo tors bani hays reedier maths onesie gaol bents acutes",
            Some(false),
        ),
        ("asap mph xiv london", None),
    ] {
        for word in words.split(' ') {
            let entry = DICTIONARY.lookup(word);
            assert_eq!(
                entry.map(|entry| entry.is_everyday()),
                is_everyday,
                "{word}"
            );
        }
    }
}

#[test]
fn extra_words_are_in_no_list_and_everyday_words_are_in_a_list_or_extra() {
    let model = Model::builtin();
    let is_listed = |word: &str| ListSize::ALL.iter().any(|&size| model.is_in(word, size));
    assert_eq!(model.extra.iter().find(|word| is_listed(word)), None);
    for word in model.everyday.iter().flatten() {
        assert!(is_listed(word) || model.extra.contains(word), "{word}");
        assert!(!model.is_blocked(word), "{word}");
    }
}

#[test]
fn a_goals_plain_s_form_is_a_goal_unless_it_is_labelled_unused() {
    let labels = include_str!("../../../dictionaries/derive/labels/not-everyday.txt");
    let lines = labels.lines().filter(|line| !line.starts_with('#'));
    let unused = BTreeSet::from_iter(lines.flat_map(str::split_whitespace));
    let model = Model::builtin();
    let goals = model.everyday.as_ref().unwrap();
    let s_form = |word: &String| match word.as_bytes() {
        [.., b'a' | b'e' | b'i' | b'o' | b'u', b'y'] => format!("{word}s"),
        [.., b'y'] => format!("{}ies", &word[..word.len() - 1]),
        [.., b's' | b'x' | b'z'] | [.., b'c' | b's', b'h'] => format!("{word}es"),
        _ => format!("{word}s"),
    };
    let is_missed = |form: &String| {
        let is_left_out = unused.contains(form.as_str()) || model.is_blocked(form);
        model.is_in(form, ListSize::Medium) && !goals.contains(form) && !is_left_out
    };
    let missed = Vec::from_iter(goals.iter().map(s_form).filter(is_missed));
    assert!(missed.is_empty(), "{missed:?}");
}

/// Every way that English might spell a word with an ending.
fn inflections(word: &str) -> Vec<String> {
    let (stem, last) = word.split_at(word.len() - 1);
    let mut stems = vec![word.to_string(), format!("{word}{last}")];
    match last {
        "e" => stems.push(stem.into()),
        "y" => stems.push(format!("{stem}i")),
        _ => {}
    }
    let endings = ["es", "ed", "ing", "ings", "er", "ers", "est"];
    let forms = stems
        .iter()
        .flat_map(|stem| endings.map(|ending| format!("{stem}{ending}")));
    forms.chain([format!("{word}s")]).collect()
}

#[test]
fn every_inflection_of_a_blocked_word_is_blocked() {
    // These look like inflections, but belong to other words or to a plain sense.
    const INNOCENT: &str = "clitter clitters cocked cocker cockers cocking craped crapes craping \
        crappies cripes dicker dickers hunkier hunkiest japed japer japers japes japing monger \
        mongers retarder retarders shatter shatters sheenier sheeniest spiced spicer spicers \
        spices spicing spiked spiker spikers spikes spiking titer titers titter titters";
    let forms = Model::builtin()
        .blocked
        .iter()
        .flat_map(|word| inflections(word));
    let is_shown = |form: &String| {
        DICTIONARY
            .lookup(form)
            .is_some_and(|entry| !entry.is_blocked())
    };
    let mut shown = Vec::from_iter(forms.filter(is_shown));
    shown.sort();
    shown.dedup();
    assert_eq!(
        shown.join(" "),
        Vec::from_iter(INNOCENT.split_whitespace()).join(" ")
    );
}

#[test]
fn every_everyday_word_has_the_same_definition_on_a_board_as_on_a_pc() {
    for word in Model::builtin().everyday.iter().flatten() {
        let definition = Definitions::compact().get(word);
        assert!(definition.is_some(), "{word}");
        assert_eq!(definition, Definitions::full().get(word), "{word}");
    }
    assert!(Definitions::compact().as_bytes().len() <= 448 << 10);
}

#[test]
fn definitions_give_the_sense_that_a_player_means() {
    for (word, start) in [
        ("ate", "past of eat: to take in food"),
        ("ducked", "past of duck: to lower the head"),
        ("ducks", "plural of duck: a swimming bird"),
        ("was", "past of be: "),
        ("led", "past of lead: to guide"),
        ("she", "that woman or girl"),
        ("oak", "a large tree"),
        ("donkey", "an animal"),
        ("theses", "plural of thesis"),
    ] {
        let definition = Definitions::full().get(word).unwrap();
        assert!(definition.starts_with(start), "{word}: {definition}");
    }
}
