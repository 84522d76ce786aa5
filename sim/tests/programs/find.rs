//! `pocketwords find`, and the options that it shares with `words`.

use pocketwords_core::dictionary::{Dictionary, Matches, Tier};
use serde_json::Value;

use crate::sandbox::{BOARD, Sandbox, assert_in_order};

/// The output's lines, parted by spaces.
fn with_list(words: &str, command: &str) -> String {
    let sandbox = Sandbox::new();
    sandbox.write("list", words.replace(' ', "\n"));
    let output = sandbox.output(&format!("pocketwords {command} --dictionary list"), "");
    assert!(output.is_empty() || output.ends_with('\n'));
    Vec::from_iter(output.lines()).join(" ")
}

#[test]
fn a_pattern_is_the_whole_word() {
    for (pattern, expected) in [
        ("c?t", "cat cut"),
        ("C?T", "cat cut"),
        ("cat*", "cat cats"),
        ("*t", "cat coat cut quit scat"),
        ("c*a*t", "cat coat"),
        ("?*?t?", "cats"),
        ("ca*at", ""),
        ("**a*t**", "cat cats coat scat"),
        ("*a*a*", ""),
        ("q?i?", "quit"),
        ("cafÉ", "cafe"),
        ("dog", ""),
    ] {
        let found = with_list(
            "scat cut cats cat coat quit café",
            &format!("find {pattern}"),
        );
        assert_eq!(found, expected, "{pattern}");
    }
}

#[test]
fn each_tile_of_a_rack_is_used_once_at_most() {
    for (query, expected) in [
        ("--rack TAC", "act cat"),
        ("--rack t,a,c,t", "act cat tact"),
        ("--rack tac?", "act cat cats tact"),
        ("--rack ???", "act cat"),
        ("???? --rack tac?", "cats tact"),
        (
            "--rack tac?? --min-length 4 --sort length",
            "tacit cats tact",
        ),
    ] {
        let found = with_list("cat act tact cats tacit", &format!("find {query}"));
        assert_eq!(found, expected, "{query}");
    }
}

#[test]
fn the_built_in_words_are_those_that_the_library_finds() {
    let dictionary = Dictionary::builtin();
    let check = |query: &str, matches: Matches| {
        let expected: String = matches.map(|(word, _)| format!("{word}\n")).collect();
        assert!(!expected.is_empty());
        let found = Sandbox::new().output(&format!("pocketwords find {query}"), "");
        assert_eq!(found, expected, "{query}");
    };
    check("sh??", dictionary.matching("sh??"));
    check("qu*", dictionary.starting_with("qu"));
    let everyday = dictionary.from_rack("retain?").in_tier(Tier::Everyday);
    check("--rack retain? --everyday", everyday);
}

#[test]
fn a_blocked_word_is_not_found_in_a_list_of_ones_own() {
    assert_eq!(with_list("ship shit shiv", "find shi?"), "ship shiv");
}

#[test]
fn a_pack_is_searched_in_its_own_letters() {
    let sandbox = Sandbox::new();
    sandbox.write("list", "año\nazo\najo\nniño\n");
    sandbox.run("pocketwords pack list --language es --output es.pack", "");
    let find = |query| format!("pocketwords find {query} --pack es.pack");
    assert_eq!(sandbox.output(&find("a?o"), ""), "ajo\nazo\naño\n");
    assert_eq!(sandbox.output(&find("*Ñ*"), ""), "año\nniño\n");
    assert_eq!(sandbox.output(&find("--rack oña"), ""), "año\n");
    assert_in_order(&sandbox.refusal(&find("w*"), ""), &["no tile for 'w'"]);
}

#[test]
fn a_query_that_can_find_nothing_says_why() {
    let sandbox = Sandbox::new();
    for (query, cause) in [
        ("", "PATTERN"),
        ("c.t", "a pattern has letters, ? and *, but this has '.'"),
        ("--rack ab*", "? for a blank, but this has '*'"),
        ("--rack=", "empty"),
        ("c?t --sort size", "word, length, points"),
    ] {
        let message = sandbox.refusal(&format!("pocketwords find {query}"), "");
        assert_in_order(&message, &[cause]);
    }
    let short = sandbox.run("pocketwords find a?", "");
    assert_in_order(&short.err, &["three letters or more"]);
}

#[test]
fn words_sorts_and_filters() {
    for (options, expected) in [
        ("--sort word", "few 1 stair 2 west 1 wet 1"),
        ("--sort length", "stair 2 west 1 few 1 wet 1"),
        ("--sort points", "stair 2 few 1 west 1 wet 1"),
        ("--min-length 4", "stair 2 west 1"),
    ] {
        let listed = with_list("wet west stair few", &format!("words {BOARD} {options}"));
        assert_eq!(listed, expected, "{options}");
    }
    let json = with_list("wet stair", &format!("words {BOARD} --min-length 4 --json"));
    assert_eq!(serde_json::from_str::<Value>(&json).unwrap()["points"], 2);
}

#[test]
fn words_can_keep_to_the_everyday_ones() {
    let words =
        |options| Sandbox::new().output(&format!("pocketwords words {BOARD} {options}"), "");
    let (all, everyday) = (words(""), words("--everyday"));
    let is_everyday = |line: &&str| {
        let (word, _) = line.split_once(' ').unwrap();
        Dictionary::builtin().lookup(word).unwrap().is_everyday()
    };
    assert!(everyday.lines().eq(all.lines().filter(is_everyday)));
    assert!(everyday.contains("chair 2\n") && everyday.len() < all.len());
}
