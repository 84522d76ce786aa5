//! `acrosswords`, through its spec's rules and worked examples.

use pocketwords_core::across::{Board, Level, Scramble};
use pocketwords_core::deal::{DealNumber, Origin};
use pocketwords_core::dictionary::{Dictionary, ListSize};

use crate::sandbox::{Sandbox, assert_in_order, encodings};

const DEALT: &str = "bush knew live took";
const SCRAMBLED: &str = "eush tnew bliv okko";
const COMMAND: &str = "acrosswords --dictionaries lists --seed 1 --words bush/knew/live/took";

fn with_lists(folder: &str) -> Sandbox {
    let sandbox = Sandbox::new();
    let medium = format!("{DEALT} duty gels ires ouzo");
    let large = format!("{medium} evil cat elephant Quiz");
    for (list, words) in ListSize::ALL.into_iter().zip([DEALT, &medium, &large]) {
        sandbox.write(
            &format!("{folder}/{}", list.file_name()),
            words.replace(' ', "\n"),
        );
    }
    sandbox
}

#[track_caller]
fn play(input: impl AsRef<[u8]>) -> String {
    with_lists("lists").output(COMMAND, input)
}

/// Every board in the output, in order.
fn boards(output: &str) -> Vec<String> {
    let rows = output.lines().filter_map(|line| line.split_once("| "));
    let rows: Vec<_> = rows.map(|(_, letters)| letters.replace(' ', "")).collect();
    rows.chunks(4).map(|board| board.join(" ")).collect()
}

/// The number of every move prompt, in order.
fn prompts(output: &str) -> Vec<u32> {
    let numbered = output
        .lines()
        .filter_map(|line| line.split_once(". Enter the row or column"));
    numbered
        .map(|(number, _)| number.parse().unwrap())
        .collect()
}

/// The moves that `s` printed.
fn rotations(output: &str) -> Vec<&str> {
    let lines = output.lines().filter(|line| line.starts_with("Rotating"));
    lines
        .map(|line| &line[line.len() - 3..line.len() - 1])
        .collect()
}

#[test]
fn the_first_sample_game_is_won_in_three_moves() {
    let output = play("1\nr\neushtnewblivokko\nd2\ne2\nc3\nnever read\n");
    assert_in_order(
        &output,
        &[
            "Which dictionary size do you want? (1=small, 2=medium, 3=large): 1\n",
            "There are 4 4-letter words.\n",
            "   E F G H\n   -------\nA| e u s h\nB| t n e w\nC| b l i v\nD| o k k o\n",
            "1. Enter the row or column to be rotated, and a number 1..3: d2\n",
        ],
    );
    assert_eq!(
        boards(&output)[1..],
        [
            SCRAMBLED,
            "eush tnew bliv kook",
            "bush knew eliv took",
            DEALT
        ]
    );
    assert!(output.ends_with("Congratulations! You solved it!\n"));
}

#[test]
fn the_second_sample_game_unveils_resets_and_exits() {
    let line = "acrosswords --dictionaries lists --words duty/gels/ires/ouzo";
    let input = "2\nr\ndutlsgeesiroouzy\nh1\nu\nr\neushtnewblivo\neushtnewblivokko\nx\n";
    let output = with_lists("lists").output(line, input);
    let after_h1 = "duty sgel sire ouzo";
    assert_eq!(
        boards(&output)[1..],
        [
            "dutl sgee siro ouzy",
            after_h1,
            "duty gels ires ouzo",
            after_h1,
            SCRAMBLED
        ]
    );
    assert_eq!(prompts(&output), [1, 1, 2, 2, 2]);
    assert_in_order(
        &output,
        &[
            "There are 8 ",
            "exactly 16 letters, but this has 13",
            "Exiting",
        ],
    );
}

#[test]
fn rows_turn_right_and_columns_down_as_in_the_worked_examples() {
    let examples = [
        ("a1\nc2\nf1", "hous kbew vnli teok"),
        ("D2\nB 3\n g\t1 ", "buth nesk liwe okvo"),
        ("b2 f3 a1", "hbws eikn love tuok"),
        ("a2,c2,G1", "shou knbw veei tolk"),
    ];
    // The examples start from a solved board, so here `took` is no word.
    let sandbox = with_lists("lists");
    sandbox.write("lists/smallDictionary.txt", "bush,knew,live,duty");
    for (moves, expected) in examples {
        let line = "acrosswords --dictionaries lists";
        let output = sandbox.output(line, format!("1\nr\n{DEALT}\n{moves}\n"));
        assert_eq!(boards(&output).last().unwrap(), expected);
        assert_eq!(prompts(&output).last(), Some(&4));
    }
}

#[test]
fn any_four_words_of_the_chosen_list_win() {
    let input = "r\nbush knew vile took\nc1\n";
    assert!(play(format!("3\n{input}")).contains("Congratulations"));
    assert!(!play(format!("2\n{input}")).contains("Congratulations"));
}

#[test]
fn unveil_shows_the_dealt_words_even_after_a_reset() {
    let other = "aaaa bbbb cccc dddd";
    assert_eq!(
        boards(&play(format!("1\nR\n{other}\nU\n")))[1..],
        [other, DEALT, other]
    );
}

#[test]
fn reset_wants_exactly_sixteen_letters() {
    let output =
        play("1\nr\n\neushtnewblivokk\neushtnewblivokkoo\neushtnewblivokk0\nEUSH TNEW BLIV OKKO\n");
    assert_in_order(&output, &["has 0", "has 15", "has 17", "'0'"]);
    assert_eq!(boards(&output)[1..], [SCRAMBLED]);
}

#[test]
fn only_a_move_advances_the_number_and_each_typo_is_explained() {
    let output = play(b"0\n\nsmall\nz9\na0\na4\na12\na\n\n\xff\xfe\na1 z1\nu\ne1\ne3\nX\n");
    assert_eq!(prompts(&output), [1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 2, 3]);
    let distance = "distance of 1, 2 or 3";
    assert_in_order(
        &output,
        &[
            "enter 1, 2 or 3",
            "enter 1, 2 or 3",
            "a row from A to D",
            distance,
            distance,
            distance,
            distance,
            "Enter a move",
            "not UTF-8",
            "a row from A to D",
        ],
    );
    let boards = boards(&output);
    assert_eq!(boards.first(), boards.last());
}

/// Checks that `s` went from `start` to the dealt words, and showed every board on the way.
#[track_caller]
fn assert_solved_from(start: Board, output: &str) -> usize {
    let (_, solving) = output.split_once(": s\n").unwrap();
    let mut expected = vec![start];
    for rotation in rotations(solving) {
        expected.push(expected.last().unwrap().rotated(rotation.parse().unwrap()));
    }
    let expected: Vec<_> = expected.iter().map(Board::to_string).collect();
    assert_eq!(boards(solving), expected);
    let mut rows: Vec<_> = expected.last().unwrap().split(' ').collect();
    rows.sort_unstable();
    assert_eq!(rows.join(" "), DEALT);
    assert!(solving.contains("Congratulations"));
    expected.len() - 1
}

#[test]
fn solve_shows_each_rotation_from_the_board_as_it_stands() {
    let output = play(format!("1\nr\n{SCRAMBLED}\nd2\ns\n"));
    assert_eq!(
        assert_solved_from("eush tnew bliv kook".parse().unwrap(), &output),
        2
    );
}

#[test]
fn solve_finds_a_way_past_five_moves() {
    for setup in ["", "r\neushtnewblivokko\n"] {
        let wander = format!("1\n{setup}a1 e1 b2 f3 c1 g2 d3 h1 a2 f1\n");
        let lost = boards(&play(&wander)).last().unwrap().parse().unwrap();
        let output = play(wander + "s\n");
        assert!(output.contains("no solution within 5 moves, so"));
        assert!((6..=13).contains(&assert_solved_from(lost, &output)));
    }
}

#[test]
fn solve_needs_no_way_back() {
    let letters = "beeh ikkl noos tuvw";
    let output = play(format!("1\nr\n{letters}\ns\n"));
    assert!(assert_solved_from(letters.parse().unwrap(), &output) > 5);
}

#[test]
fn solve_says_when_there_is_no_way_and_leaves_the_board() {
    let output = play("1\nr\nzzzzyyyyxxxxwwww\ne1\ns\nx\n");
    assert_in_order(
        &output,
        &["no solution within 5 moves.", "no four words", "2. Enter"],
    );
    assert_eq!(boards(&output)[2..], ["wzzz zyyy yxxx xwww"; 2]);
}

#[test]
fn a_seed_gives_the_handhelds_deal_from_the_built_in_lists_or_their_files() {
    let files = concat!(env!("CARGO_MANIFEST_DIR"), "/../dictionaries");
    let sandbox = Sandbox::new();
    for (choice, list) in (1..).zip(ListSize::ALL) {
        let origin = Origin::Chosen(DealNumber::new(77));
        let scramble = Scramble::new(Dictionary::builtin(), list, Level::Classic, origin);
        let deal = scramble.unwrap().finish().unwrap();
        let input = format!("{choice}\nu\n");
        let builtin = sandbox.output("acrosswords --seed 77", &input);
        assert_eq!(
            boards(&builtin)[..2],
            [deal.board().to_string(), deal.words().to_string()]
        );

        let words = std::fs::read(format!("{files}/{}", list.file_name())).unwrap();
        let own = with_lists("lists");
        own.write(&format!("lists/{}", list.file_name()), words);
        assert_eq!(
            own.output("acrosswords --seed 77 --dictionaries lists", &input),
            builtin
        );
    }
}

#[test]
fn each_run_deals_anew() {
    let deal = || boards(&Sandbox::new().output("acrosswords", "1\n"));
    assert!(deal() != deal() || deal() != deal());
}

#[test]
fn the_three_files_in_the_current_folder_are_used_and_it_says_so() {
    let sandbox = with_lists(".");
    for (choice, count) in [("1", 4), ("2", 8), ("3", 10)] {
        let outcome = sandbox.run("acrosswords", choice);
        assert_in_order(
            &outcome.out,
            &[format!("There are {count} 4-letter words.")],
        );
        assert_in_order(&outcome.err, &["word lists in the current folder"]);
    }
    std::fs::remove_file(sandbox.path("largeDictionary.txt")).unwrap();
    assert_in_order(
        &sandbox.run("acrosswords", "1").err,
        &["built-in", "largeDictionary.txt"],
    );
}

#[test]
fn a_list_may_be_saved_in_any_way() {
    let expected = play("1\n");
    for list in encodings("# mine\n\"TOOK\";live;\n\nKnéw\tbush,took\n") {
        let sandbox = with_lists("lists");
        sandbox.write("lists/smallDictionary.txt", list);
        assert_eq!(sandbox.output(COMMAND, "1\n"), expected);
    }
}

#[test]
fn a_missing_or_tiny_list_is_refused_by_name() {
    let sandbox = with_lists("lists");
    let message = sandbox.refusal("acrosswords --dictionaries gone", "");
    assert_in_order(&message, &["gone", "smallDictionary.txt", "no such file"]);
    sandbox.write("lists/smallDictionary.txt", "bush knew live BUSH elephant");
    let message = sandbox.refusal(COMMAND, "1\n");
    assert_in_order(
        &message,
        &["smallDictionary.txt", "four 4-letter words, but this has 3"],
    );
}

#[test]
fn a_list_that_reads_two_ways_is_refused_with_a_way_out_that_exists_here() {
    let sandbox = Sandbox::new();
    for size in ["small", "medium", "large"] {
        sandbox.write(
            &format!("lists/{size}Dictionary.txt"),
            "bush,knew\nlive,took\n",
        );
    }
    let message = sandbox.run("acrosswords --dictionaries lists", "1\n").err;
    assert!(
        message.contains("one word a line") && !message.contains("--layout"),
        "{message}"
    );
}

#[test]
fn a_folders_own_block_list_keeps_words_from_the_deal() {
    let sandbox = with_lists("lists");
    sandbox.write("lists/blocked.txt", DEALT.replace(' ', ","));
    let output = sandbox.output("acrosswords --dictionaries lists", "2\nu\n");
    let boards = boards(&output);
    let mut dealt: Vec<_> = boards[1].split(' ').collect();
    dealt.sort_unstable();
    assert_eq!(dealt, ["duty", "gels", "ires", "ouzo"]);
}

#[test]
fn a_shift_that_changes_nothing_is_not_a_move() {
    let input = "1\nr\nmama bcdf ghjk lmnp\na2\na1\n";
    let output = Sandbox::new().output("acrosswords --seed 1", input);
    let steps = ["a2 changes nothing", "\n1. Enter", "a m a m", "\n2. Enter"];
    assert_in_order(&output, &steps);
}

#[test]
fn a_long_solution_passes_no_blocked_word() {
    let sandbox = with_lists("lists");
    let solve = || {
        let input = "1\nr\nbeeh ikkl noos tuvw\ns\n";
        let output = sandbox.output("acrosswords --dictionaries lists", input);
        assert_in_order(&output, &["Congratulations"]);
        boards(output.split_once("Rotating").unwrap().1)
    };
    let passed = solve()[3][..4].to_owned();
    sandbox.write("lists/blocked.txt", &passed);
    assert!(solve().iter().all(|board| !board.contains(&passed)));
}

#[test]
fn the_block_list_warns_as_the_others_do() {
    let sandbox = with_lists("lists");
    sandbox.write("lists/blocked.txt", "d*rn");
    let outcome = sandbox.run("acrosswords --dictionaries lists", "1\n");
    assert_in_order(&outcome.err, &["blocked.txt: skipped 1 entry of 1 (100%)"]);
}

#[test]
fn solve_goes_round_a_blocked_word_even_past_five_moves() {
    for (seed, input, moves) in [(204, "1\ns\n", "6 moves"), (738, "2\ns\n", "7 moves")] {
        let output = Sandbox::new().output(&format!("acrosswords --seed {seed}"), input);
        assert_in_order(&output, &[moves, "Congratulations"]);
        let rows = boards(&output).join(" ");
        assert!(
            !rows
                .split(' ')
                .any(|row| Dictionary::builtin().is_blocked(row))
        );
    }
}
