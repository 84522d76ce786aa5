//! `pocketwords words`, `score` and `solve`.

use std::io::{BufRead, BufReader, Write};

use serde_json::{Value, json};

use crate::sandbox::{BOARD, Sandbox, assert_in_order, encodings};

fn with_list(words: &str) -> Sandbox {
    let sandbox = Sandbox::new();
    sandbox.write("list", words.replace(' ', "\n"));
    sandbox
}

fn parse(json: &str) -> Value {
    serde_json::from_str(json).unwrap()
}

#[test]
fn words_are_listed_alphabetically_with_their_points() {
    let sandbox = with_list("wet stair at snow few watt");
    for board in [
        BOARD,
        "fewo stal jhiv acrm",
        "fewo/stal/jhiv/acrm",
        "Fewo,Stal,Jhiv,Acrm",
    ] {
        let output = sandbox.output(&format!("pocketwords words {board} --dictionary list"), "");
        assert_eq!(output, "few 1\nstair 2\nwet 1\n");
    }
}

#[test]
fn words_and_score_do_not_filter_and_take_three_letters_on_any_board() {
    let sandbox = Sandbox::new();
    let board = "shitx/xxxxx/xxxxx/xxxxx/xxxxx";
    let words = sandbox.output(&format!("pocketwords words {board}"), "");
    assert_in_order(&words, &["hit 1\n", "shit 1\n"]);
    let count = words.lines().count();
    assert!(
        sandbox
            .output("pocketwords score -", board)
            .ends_with(&format!(" {count} {count}\n"))
    );
}

#[test]
fn json_words_have_their_paths() {
    let line = "pocketwords words quiet/abcd/fghj/klmn --dictionary list --json";
    assert_eq!(
        parse(&with_list("quiet").output(line, "")),
        json!({
            "board": "qietabcdfghjklmn",
            "points": 2,
            "words": [{ "word": "quiet", "points": 2, "path": [[0, 0], [0, 1], [0, 2], [0, 3]] }],
        })
    );
}

#[test]
fn skipped_entries_get_one_warning() {
    let line = format!("pocketwords words {BOARD} --dictionary list");
    let outcome = with_list("few it's x-ray").run(&line, "");
    assert_eq!((outcome.status, outcome.out.as_str()), (Some(0), "few 1\n"));
    assert_in_order(&outcome.err, &["list: skipped 2 entries"]);
    assert_eq!(outcome.err.lines().count(), 1);
}

#[test]
fn boards_are_scored_however_their_file_was_saved() {
    let sandbox = with_list("few stair quiet");
    let text = "# boards\nFEWOSTALJHIVACRM\n\n\"quiet\";\"abcd\";\"fghj\";\"klmn\"\n;;;\naaaaaaaaaaaaaaaa,\n";
    let expected = "fewostaljhivacrm 2 3\nqietabcdfghjklmn 1 2\naaaaaaaaaaaaaaaa 0 0\n";
    for file in encodings(text) {
        sandbox.write("boards", &file);
        assert_eq!(
            sandbox.output("pocketwords score boards --dictionary list", ""),
            expected
        );
        assert_eq!(
            sandbox.output("pocketwords score - --dictionary list", file),
            expected
        );
    }
}

#[test]
fn a_bad_board_stops_the_run_and_keeps_the_results_before_it() {
    let sandbox = with_list("few");
    sandbox.write("boards", format!("{BOARD}\n\nabc\n{BOARD}\n"));
    let outcome = sandbox.run("pocketwords score boards --dictionary list", "");
    assert_eq!(
        (outcome.status, outcome.out.as_str()),
        (Some(2), "fewostaljhivacrm 1 1\n")
    );
    assert_in_order(&outcome.err, &["boards: line 3: ", "has 3"]);
    let message = sandbox.refusal("pocketwords score -", "a".repeat(70_000));
    assert_in_order(&message, &["standard input: line 1: ", "64 KiB"]);
}

#[test]
fn score_answers_each_board_before_the_next_is_sent() {
    let sandbox = with_list("few");
    let mut child = sandbox
        .command("pocketwords score - --dictionary list")
        .spawn()
        .unwrap();
    let mut boards = child.stdin.take().unwrap();
    let mut results = BufReader::new(child.stdout.take().unwrap()).lines();
    for ending in ["\n", "\r\n", "\n\n"] {
        boards
            .write_all(format!("{BOARD}{ending}").as_bytes())
            .unwrap();
        assert_eq!(results.next().unwrap().unwrap(), "fewostaljhivacrm 1 1");
    }
    drop(boards);
    assert!(child.wait().unwrap().success());
}

#[test]
fn solve_prints_a_shortest_solution_or_an_empty_line() {
    let sandbox = with_list("bush knew live took");
    let solve = |board| sandbox.output(&format!("pocketwords solve {board} --dictionary list"), "");
    assert_eq!(solve("eush tnew bliv okko"), "d2 e2 c3\n");
    assert_eq!(solve("bushknewlivetook"), "\n");
}

#[test]
fn solve_uses_the_large_list_unless_told() {
    let sandbox = Sandbox::new();
    assert_eq!(
        sandbox.output("pocketwords solve zebu zyme ouzo ouzo", ""),
        "\n"
    );
    assert_eq!(
        sandbox
            .run("pocketwords solve zebu zyme ouzo ouzo --size small", "")
            .status,
        Some(1)
    );
}

#[test]
fn solve_any_goes_past_five_moves_unless_there_are_no_four_words() {
    let sandbox = with_list("bush knew live took");
    let solve = |rest| sandbox.run(&format!("pocketwords solve --dictionary list {rest}"), "");
    assert_eq!(solve("eushtnewblivokko --any").out, "d2 e2 c3\n");
    assert_eq!(solve("beehikklnoostuvw").status, Some(1));

    let far = solve("beehikklnoostuvw --any");
    assert_eq!(far.status, Some(0));
    let start: pocketwords_core::across::Board = "beehikklnoostuvw".parse().unwrap();
    let moves = far.out.split(' ').map(|turn| turn.parse().unwrap());
    let end = moves
        .fold(start, |board, turn| board.rotated(turn))
        .to_string();
    assert!(
        ["bush", "knew", "live", "took"]
            .iter()
            .all(|word| end.contains(word))
    );
    assert_in_order(&solve("beehikklnoostuvw --any --json").out, &[&end]);

    let none = solve("beehikklnoostuvz --any");
    assert_eq!((none.status, none.out.as_str()), (Some(1), ""));
    assert_in_order(&none.err, &["no four words"]);
}

#[test]
fn no_solution_is_exit_1() {
    let sandbox = Sandbox::new();
    let outcome = sandbox.run("pocketwords solve qqqqqqqqqqqqqqqq", "");
    assert_eq!((outcome.status, outcome.out.as_str()), (Some(1), ""));
    assert_in_order(&outcome.err, &["no solution within 5 moves"]);
    let outcome = sandbox.run("pocketwords solve qqqqqqqqqqqqqqqq --json", "");
    assert_eq!(outcome.status, Some(1));
    assert_eq!(
        parse(&outcome.out),
        json!({ "board": "qqqq qqqq qqqq qqqq", "moves": null })
    );
}

#[test]
fn json_moves_have_the_board_after_each() {
    let line = "pocketwords solve bush knew eliv took --dictionary list --json";
    assert_eq!(
        parse(&with_list("bush knew live took").output(line, "")),
        json!({
            "board": "bush knew eliv took",
            "moves": [{ "move": "c3", "line": "C", "distance": 3, "board": "bush knew live took" }],
        })
    );
}

#[test]
fn a_board_in_uneven_pieces_is_scored_with_a_warning() {
    let boards = "Q U E T/A B C D/F G H J/K L Qu N\nWednesday,perslatgsineters\n";
    let outcome = Sandbox::new().run("pocketwords score -", boards);
    assert_in_order(&outcome.out, &["quetabcdfghjklqn ", "wednesdaypers"]);
    assert_in_order(&outcome.err, &["line 2: ", "uneven", "wedne/sdayp/"]);
    assert_eq!(outcome.err.lines().count(), 1);
}
