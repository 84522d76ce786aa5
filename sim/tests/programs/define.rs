//! `pocketwords define`.

use serde_json::{Value, json};

use crate::sandbox::{Sandbox, encodings};

fn reports(output: &str) -> Vec<Value> {
    let parse = |line| serde_json::from_str(line).unwrap();
    output.lines().map(parse).collect()
}

#[test]
fn each_word_gets_a_line_that_gives_its_tier() {
    let output = Sandbox::new().output("pocketwords define ATE onesie aals gypsy zzxq", "");
    assert_eq!(
        Vec::from_iter(output.lines()),
        [
            "ate: past of eat: to take in food",
            "onesie (bonus): a one-piece garment for a baby or for lounging",
            "aals (bonus): plural of aal: an East Indian shrub that gives a red dye",
            "gypsy (blocked): accepted, but never shown",
            "zzxq: not a word that the games accept",
        ]
    );
}

#[test]
fn json_answers_for_every_word_asked() {
    let output =
        Sandbox::new().output("pocketwords define --json App - tard", "gypsy\nice cream\n");
    let report = |word, [accepted, everyday, blocked]: [bool; 3], definition: Option<&str>| {
        json!({
            "word": word,
            "accepted": accepted,
            "everyday": everyday,
            "blocked": blocked,
            "definition": definition,
        })
    };
    assert_eq!(
        reports(&output),
        [
            report(
                "app",
                [true, true, false],
                Some("a program for a phone or computer")
            ),
            report("gypsy", [true, false, true], None),
            report("ice cream", [false, false, false], None),
            report("tard", [false, false, true], None),
        ]
    );
}

#[test]
fn standard_input_may_come_from_any_editor() {
    let sandbox = Sandbox::new();
    let expected = sandbox.output("pocketwords define cafe tea", "");
    for input in encodings("Café\n\n \"tea\" \n") {
        assert_eq!(sandbox.output("pocketwords define -", input), expected);
    }
}

#[test]
fn another_list_decides_what_is_accepted() {
    let sandbox = Sandbox::new();
    sandbox.write("list", "zzxv\n");
    let output = sandbox.output("pocketwords define --dictionary list zzxv app", "");
    assert_eq!(
        output,
        "zzxv: no definition\napp: not a word that the games accept\n"
    );
}

#[test]
fn a_list_may_bring_its_own_meanings_and_counts() {
    let sandbox = Sandbox::new();
    sandbox.write("cards", "duck a bird\n");
    sandbox.write(
        "list",
        "word,count,meaning\nduck,9000000,a bird\nsmew,1,a duck\n",
    );
    assert_eq!(
        sandbox.output("pocketwords define --dictionary list duck smew", ""),
        "duck: a bird\nsmew (bonus): a duck\n"
    );
    let command = "pocketwords define --dictionary cards duck";
    assert!(sandbox.refusal(command, "").contains("--layout words"));
    let output = sandbox.output(&format!("{command} --layout rows"), "");
    assert_eq!(output, "duck: a bird\n");
}

#[test]
fn an_ordinary_list_gives_its_words_and_no_others() {
    let sandbox = Sandbox::new();
    sandbox.write("list.aff", "FORBIDDENWORD !\nSFX S Y 1\nSFX S 0 s .");
    for (file, list, words, others) in [
        (
            "list",
            "chair, term, table\nlion, bear, wolf",
            "chair term wolf",
            "",
        ),
        (
            "list",
            "duck: a swimming bird\ncat: a pet",
            "duck cat",
            "bird pet",
        ),
        ("list", "perro\tdog\ngato\tcat", "perro gato", "dog cat"),
        (
            "list",
            "Front,Back\nperro,dog\ngato,cat",
            "perro gato",
            "front back dog",
        ),
        ("list", "CHAIR a seat for few", "chair", "seat for few"),
        (
            "list",
            r#"{"answers":["crane"],"allowed":["slate"]}"#,
            "crane slate",
            "answers",
        ),
        (
            "list",
            "{\"word\":\"crane\"}\n{\"word\":\"slate\"}",
            "crane slate",
            "word",
        ),
        (
            "list",
            "Animal names\nword,count\ncat,5\ndog,2",
            "cat dog",
            "animal word",
        ),
        (
            "list",
            "word,count\ncat,5\ndog,2\nTotal,7",
            "cat dog",
            "total",
        ),
        ("list.dic", "2\ncat/S\nteh/!", "cat cats", "teh"),
    ] {
        let command = format!("pocketwords define --json --dictionary {file} {words} {others}");
        let output = sandbox.write(file, list).run(command.trim(), "").out;
        let accepted = output
            .lines()
            .map(|line| line.contains(r#""accepted":true"#));
        let expected = words
            .split(' ')
            .map(|_| true)
            .chain(others.split_whitespace().map(|_| false));
        assert!(accepted.eq(expected), "{list}\n{output}");
    }
}

#[test]
fn json_has_no_raw_control_code() {
    let word = "a\u{9b}\u{7f}\u{202e}b";
    let output = Sandbox::new().output("pocketwords define --json -", word);
    assert!(output.contains(r"a\u009b\u007f"), "{output:?}");
    assert!(
        output.trim().chars().all(|c| matches!(c, ' '..='~')),
        "{output:?}"
    );
}
