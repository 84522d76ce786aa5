//! A round of `boggle`, rule by rule.

use pocketwords_core::boggle::{Chooser, Rolls, Shake, Size};
use pocketwords_core::deal::{DealNumber, Dealer};
use pocketwords_core::dictionary::Dictionary;

use crate::sandbox::{BOARD, Sandbox, assert_in_order, scoreboard};

/// The letters of every grid in the output, with Qu as `q`.
fn grids(output: &str) -> String {
    let rows = output.lines().filter(|row| row.starts_with('|'));
    let capitals = rows.flat_map(str::chars).filter(char::is_ascii_uppercase);
    capitals.collect::<String>().to_lowercase()
}

#[test]
fn the_scoreboard_comes_at_launch_after_a_round_and_at_the_end() {
    let output = Sandbox::new().boggle("\nfew\nn\nAda\n\nq\n");
    let prompt = "Press Enter to start a new round, or q to quit";
    assert_in_order(
        &output,
        &[
            "Scoreboard",
            prompt,
            "| F | E | W | O |",
            "You scored 1 point",
            "Your name:",
            "Scoreboard",
            "Ada",
            prompt,
            "| F | E | W | O |",
            "Scoreboard",
            "Ada",
            "Game over",
        ],
    );
}

#[test]
fn the_board_is_a_grid() {
    let output = Sandbox::new().output("boggle --board QuIET/ABCD/FGHJ/KLMN --save save", "\n");
    let grid = "\
+---+---+---+---+
| Qu| I | E | T |
+---+---+---+---+
| A | B | C | D |
+---+---+---+---+
| F | G | H | J |
+---+---+---+---+
| K | L | M | N |
+---+---+---+---+
";
    assert_in_order(&output, &[grid]);
}

#[test]
fn each_word_gets_its_value_by_length_and_the_new_score() {
    let sandbox = Sandbox::new();
    sandbox.write("list", "abc,abcd,abcde,abcdef,abcdefg,abcdefgh,abcdefghi");
    let line = "boggle --board abcd/hgfe/ijkl/mnop --dictionary list --save save";
    let output = sandbox.output(
        line,
        "\nabc\nABCD\nAbcde\nabcdef\nabcdefg\nabcdefgh\nabcdefghi\n",
    );
    let values = [
        ("1 point", 1),
        ("1 point", 2),
        ("2 points", 4),
        ("3 points", 7),
        ("5 points", 12),
        ("11 points", 23),
        ("11 points", 34),
    ];
    assert_in_order(
        &output,
        &values.map(|(value, score)| format!("is worth {value}. Your score is {score}.")),
    );
}

#[test]
fn qu_is_one_tile_and_two_letters() {
    let output = Sandbox::new().output(
        "boggle --board qietabcdfghjklmn --save save",
        "\nquiet\nqiet\n",
    );
    assert_in_order(
        &output,
        &[
            "\"quiet\" is worth 2 points",
            "\"qiet\" is not on the board",
        ],
    );
}

#[test]
fn each_refusal_has_its_own_message_and_play_goes_on() {
    let output = Sandbox::new().boggle("\nat\nsnow\nwatt\nsthc\nfew\nFEW\nstair\n");
    assert_in_order(
        &output,
        &[
            "\"at\" is too short",
            "\"snow\" is not on the board",
            "\"watt\" is not on the board",
            "\"sthc\" is not a word",
            "\"FEW\" was already found",
            "Your score is 3.",
        ],
    );
}

#[test]
fn a_five_by_five_round_needs_four_letters() {
    let line = "boggle --board catsx/xxxxx/xxxxx/xxxxx/xxxxx --save save";
    let output = Sandbox::new().output(line, "\ncat\ncats\n");
    assert_in_order(&output, &["needs 4 letters", "\"cats\" is worth 1 point"]);
}

#[test]
fn a_new_round_forgets_the_words_of_the_last() {
    let output = Sandbox::new().boggle("\nfew\nN\nAda\n\nfew\nn\nAda\nQ\n");
    assert_eq!(scoreboard(&output), ["Ada 1 2 2"]);
}

#[test]
fn quitting_a_round_records_nothing_and_it_is_never_resumed() {
    let sandbox = Sandbox::new();
    assert!(scoreboard(&sandbox.boggle("\nfew\nq\n")).is_empty());
    assert!(scoreboard(&sandbox.boggle("\nfew\n")).is_empty());
    assert_in_order(&sandbox.boggle("\nfew\n"), &["Your score is 1."]);
}

#[test]
fn a_typo_explains_itself_and_asks_again() {
    let long = "a".repeat(100_000);
    let input = [
        b"\xff\xfe\nplay\n\n\n\xe9\xff\n\0\n",
        long.as_bytes(),
        b"\nfew, stair\n",
    ]
    .concat();
    assert_in_order(
        &Sandbox::new().boggle(input),
        &[
            "not UTF-8",
            "\"play\" is not a choice",
            "has no word",
            "not UTF-8",
            "not plain text",
            "over the limit of 64 KiB",
            "Your score is 3.",
        ],
    );
}

#[test]
fn a_seed_gives_the_deal_that_the_handheld_gives() {
    for (option, rolls) in [("", Rolls::Fair), ("--any-roll", Rolls::Any)] {
        for seed in 0..8 {
            let shake = Shake::new(
                Dictionary::builtin(),
                DealNumber::new(seed),
                Size::Four,
                rolls,
            );
            let output =
                Sandbox::new().output(&format!("boggle --seed {seed} {option} --save save"), "\n");
            assert_eq!(grids(&output), shake.finish().to_string());
        }
    }
}

#[test]
fn later_rounds_are_good_boards_under_their_own_numbers() {
    let output = Sandbox::new().output("boggle --seed 1 --save save", "\nn\nAda\n\n");
    let mut dealer = Dealer::starting_at(DealNumber::new(1));
    let deals = [(); 2]
        .map(|()| Chooser::new(Dictionary::builtin(), Size::Four, Rolls::Fair).finish(&mut dealer));
    assert_eq!(grids(&output), format!("{}{}", deals[0].1, deals[1].1));
    assert_in_order(
        &output,
        &[&format!("deal {}", deals[1].0.number().unwrap())],
    );
}

#[test]
fn every_round_of_every_run_has_a_new_board() {
    let run = || grids(&Sandbox::new().output("boggle --save save", "\nn\nAda\n\nn\nAda\n\n"));
    let letters = run() + &run();
    let boards: std::collections::BTreeSet<_> = letters.as_bytes().chunks(BOARD.len()).collect();
    // Two of six deal numbers match once in 60,000 runs; three, never.
    assert!(boards.len() >= 5, "{letters}");
}

#[test]
fn a_word_may_be_typed_with_its_accents() {
    let line = "boggle --board cafe/xxxx/xxxx/xxxx --save save";
    let output = Sandbox::new().output(line, "\ncafé\ncafe\u{301}\n");
    assert_in_order(&output, &["\"café\" is worth 1 point", "already found"]);
}

#[test]
fn a_round_counts_everyday_and_bonus_words() {
    let sandbox = Sandbox::new();
    let on_board = sandbox.output("pocketwords words FEWOSTALJHIVACRM", "");
    let words = on_board.replace(|c: char| c.is_ascii_digit(), "");
    let defined = sandbox.output("pocketwords define - --json", words);
    let goals = defined.matches("\"everyday\":true").count();
    assert_in_order(
        &sandbox.boggle("\nchair\nvair\nn\nAda\nq\n"),
        &[
            format!("Found: 0 of {goals} everyday words\n").as_str(),
            "Your score is 2.\n",
            "Your score is 3. A bonus word!\n",
            &format!("You found 1 of {goals} everyday words and 1 bonus word.\n"),
        ],
    );
}
