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
    sandbox.write("list", "zzxq\n");
    let output = sandbox.output("pocketwords define --dictionary list zzxq app", "");
    assert_eq!(
        output,
        "zzxq: no definition\napp: not a word that the games accept\n"
    );
}
