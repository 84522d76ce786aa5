//! `pocketwords sets`, and `pack --set`.

use std::fs;

use serde_json::{Value, json};

use crate::sandbox::{Sandbox, assert_in_order, encodings};

const PACK: &str = "pocketwords pack week12.txt --set";
const SETS: &str = "pocketwords sets --pack week12.pack --json";

fn packed(list: impl AsRef<[u8]>) -> Sandbox {
    let sandbox = Sandbox::new();
    sandbox.write("week12.txt", list).output(PACK, "");
    sandbox
}

fn first_set(list: impl AsRef<[u8]>) -> Value {
    packed(list).json(SETS)[0].take()
}

fn made_up_words(count: u8) -> String {
    let letter = |at| char::from(b'a' + at);
    (0..count)
        .map(|at| format!("z{}{}\n", letter(at / 16), letter(at % 16)))
        .collect()
}

#[test]
fn the_built_in_sets_are_listed_with_their_clues() {
    let sandbox = Sandbox::new();
    let sets = sandbox.json("pocketwords sets --json");
    assert!(sets.as_array().unwrap().len() >= 60);
    assert_eq!(sets[0]["name"], "Birds");
    let dove = json!({ "word": "dove", "clue": "Peace on two white wings" });
    assert_eq!(sets[0]["words"][1], dove);
    let text = sandbox.output("pocketwords sets", "");
    assert_in_order(&text, &["# Birds\n", "dove\tPeace on two white wings\n"]);
}

#[test]
fn a_list_gives_one_set_however_it_was_saved() {
    let expected = json!({ "name": "week12", "words": [
        { "word": "zorb", "clue": "Roll <b>, \"fast\"; far" },
        { "word": "cafe", "clue": "Thé" },
    ]});
    let lists = [
        "zorb,\"Roll <b>, \"\"fast\"\"; far\"\nCafé,Thé\n",
        "Word;Clue\nzorb;\"Roll <b>,\n\"\"fast\"\"; far\"\n;\ncafe;Thé;;\ncafe\n",
        "sep=,\nNo,Meaning,Words\n1,\"Roll <b>, \"\"fast\"\"; far\",zorb\n2,Thé,cafe\n",
        "# Week 12\n1. zorb, Roll <b>, \"fast\"; far\n\n2. cafe - Thé\n",
        "zorb\t\x1b[1;32mRoll\x07 <b>,\u{202e} \"fast\"; far\n\tcafe\t T\x1bhe\u{301}\n",
    ];
    for list in lists.map(Vec::from).into_iter().chain(encodings(lists[1])) {
        assert_eq!(first_set(&list), expected, "{}", list.escape_ascii());
    }
}

#[test]
fn a_clue_may_come_first_and_may_be_any_text() {
    let words = json!([
        { "word": "cat", "clue": "\"Meow,\" says pet #1" },
        { "word": "hen", "clue": "Lays eggs" },
    ]);
    for list in [
        "cat\t\"Meow,\" says pet #1\nhen\tLays eggs",
        "\"\"\"Meow,\"\" says pet #1\",cat\nLays eggs,hen",
    ] {
        assert_eq!(first_set(list)["words"], words, "{list}");
    }
}

#[test]
fn a_word_with_no_clue_has_its_definition() {
    let set = first_set("tea, word, newt\n");
    let tea = json!({ "word": "tea", "clue": "a hot drink made by steeping dried leaves" });
    assert_eq!(
        (&set["words"][0], &set["words"][2]["word"]),
        (&tea, &json!("newt"))
    );
}

#[test]
fn a_long_list_is_several_sets_of_one_name() {
    let sandbox = Sandbox::new();
    sandbox.write("week12.txt", made_up_words(65));
    let report = sandbox.output(&format!("{PACK} --name Spring"), "");
    assert_in_order(
        &report,
        &["Spring 1: 21 words", "Spring 2: 22", "Spring 3: 22"],
    );
    let sets = sandbox.json(SETS);
    assert_eq!([&sets[2]["name"], &sets[3]["name"]], ["Spring 3", "Birds"]);
}

#[test]
fn a_list_that_makes_no_set_is_refused_by_its_line() {
    let too_many = made_up_words(255) + "one\ntwo\n";
    for (list, cause) in [
        (
            "cat,\"a\npet\"\nIraq,a land\n",
            "line 3: no board can spell \"Iraq\"",
        ),
        ("cat\ndon't\n", "line 2: no board can spell \"don't\""),
        ("Week twelve\ncat\n", "a title needs a #"),
        ("Animals\ncat,a pet\nhen,a bird\n", "a title needs a #"),
        ("Animals\ncat,a pet\nowl\nhen,a bird\n", "a title needs a #"),
        ("cat\tdog\then\nfox\towl\tbat\n", "put Word,Clue above"),
        (
            "cat,a pet\ncat,a lion\n",
            "line 2: \"cat\" has another clue",
        ),
        ("# nothing\n", "has no words"),
        (&too_many, "line 257: the Wordbook has room for 256"),
    ] {
        let sandbox = Sandbox::new();
        let message = sandbox.write("week12.txt", list).refusal(PACK, "");
        assert_in_order(&message, &["week12.txt: ", cause]);
        assert_eq!(sandbox.files(), ["week12.txt"]);
    }
}

#[test]
fn a_set_is_hunted_over_the_built_in_words() {
    let sandbox = packed("zorb,Roll downhill\nox,Strong puller\n");
    let words = sandbox.output("pocketwords define land --pack week12.pack --json", "");
    assert_in_order(&words, &[r#""accepted":true"#]);
    let link = "game=boggle&set=week12&deal=1 --pack week12.pack";
    assert_in_order(&sandbox.play(link, ""), &["Roll downhill"]);
    sandbox.play(link, "type zorb;a;type ox;a");
    assert_eq!(
        sandbox.stats("--pack week12.pack")["players"][0]["wordbook"],
        2
    );
}

#[test]
fn a_handheld_gets_the_set_as_a_uf2() {
    let sandbox = packed("zorb,Roll downhill\n");
    sandbox.output(&format!("{PACK} --board pico-lcd"), "");
    let pack = fs::read(sandbox.path("week12.pack")).unwrap();
    assert!(sandbox.flashes("week12.uf2", &pack));
}

#[test]
fn a_short_list_without_the_option_gets_a_hint() {
    let sandbox = Sandbox::new();
    sandbox.write("list", "cat\ndog\n");
    assert_in_order(&sandbox.output("pocketwords pack list", ""), &["add --set"]);
}
