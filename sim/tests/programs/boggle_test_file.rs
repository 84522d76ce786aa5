//! `boggle TESTFILE`.

use std::collections::BTreeSet;

use pocketwords_core::boggle::{Board, Path};

use crate::sandbox::{BOARD, Sandbox, assert_in_order, encodings};

#[track_caller]
fn result(test_file: impl AsRef<[u8]>) -> String {
    let sandbox = Sandbox::new();
    sandbox
        .write("test.txt", test_file)
        .output("boggle test.txt", "");
    sandbox.read("result.txt")
}

#[track_caller]
fn result_of(words: &str) -> String {
    result(format!("{BOARD}\n{words}\n"))
}

#[test]
fn valid_words_leave_the_first_line_empty() {
    assert_eq!(result_of("WEST,CHAIR,FEW"), "\n4\n");
}

#[test]
fn words_on_the_board_but_not_in_the_dictionary_are_invalid() {
    assert_eq!(result_of("STHC,CHAIR,RIVM,ACRM"), "STHC,RIVM,ACRM\n2\n");
}

#[test]
fn each_repeat_is_invalid() {
    assert_eq!(result_of("FEW,MITE,FEW,mite,Mite"), "FEW,mite,Mite\n2\n");
}

#[test]
fn words_that_are_not_on_the_board_are_invalid() {
    assert_eq!(
        result_of("SNOW,TABLE,STAIR,STAIRS"),
        "SNOW,TABLE,STAIRS\n2\n"
    );
}

#[test]
fn no_cell_is_used_twice() {
    assert_eq!(result_of("WATT,WET,STALL"), "WATT,STALL\n1\n");
}

#[test]
fn no_valid_word_scores_zero() {
    assert_eq!(
        result_of("DOG,AT,it's,123,café"),
        "DOG,AT,it's,123,café\n0\n"
    );
    assert_eq!(result(BOARD), "\n0\n");
}

#[test]
fn the_file_may_be_saved_in_any_way() {
    let forms = [
        "FEWOSTALJHIVACRM\nFEW,DOG,STAIR\n",
        "\n  fewo stal jhiv acrm \n\n few , DOG , stair,\n\n",
        "\"FEWOSTALJHIVACRM\"\n\"FEW\",\"DOG\",'STAIR'\n",
        "sep=;\nFEWOSTALJHIVACRM;;\nFEW;DOG;STAIR\n;;\n",
        "FEWO\tSTAL\tJHIV\tACRM\nFEW\tDOG\tSTAIR\t\n",
        "FEWOSTALJHIVACRM\n\"FEW,DOG,STAIR\"\n",
        "FEWO\nSTAL\nJHIV\nACRM\nFEW,DOG,STAIR\n",
        "F,E,W,O\nS,T,A,L\n\nJ,H,I,V\nA,C,R,M\nFEW\nDOG\nSTAIR\n",
        "# my test\nFEWO/STAL/JHIV/ACRM\nFEW\nDOG\nSTAIR # two points\n",
    ];
    for file in forms.into_iter().flat_map(encodings) {
        assert_eq!(result(&file), "DOG\n3\n", "{}", file.escape_ascii());
    }
}

#[test]
fn a_bad_file_is_explained_and_the_earlier_result_stays_whole() {
    let late_fault = format!("{BOARD}\nFEW\n\0");
    let cases = [
        (
            "FEWOSTALJHIVACR\nFEW",
            "line 1",
            "16 or 25 letters, but this has 15",
        ),
        ("\nFEWOSTALJHIVACR4\nFEW", "line 2", "'4'"),
        ("FEWO\nSTAL\nJHIV\nFEW,DOG", "line 4", "after 3 rows"),
        ("Qu I E T/A B C D/F G H J/K L M", "line 1", "has 15"),
        ("", "line 1", "empty"),
        (&late_fault, "line 3", "not plain text"),
    ];
    let sandbox = Sandbox::new();
    sandbox.write("result.txt", "EARLIER\n7\n");
    for (file, line, cause) in cases {
        let message = sandbox
            .write("test.txt", file)
            .refusal("boggle test.txt", "");
        assert_in_order(&message, &["test.txt", line, cause]);
    }
    assert_in_order(
        &sandbox.refusal("boggle gone.txt", ""),
        &["gone.txt", "cannot be read"],
    );
    assert_eq!(sandbox.read("result.txt"), "EARLIER\n7\n");
}

#[test]
fn a_file_over_the_limit_is_refused_unread() {
    let sandbox = Sandbox::new();
    let file = std::fs::File::create(sandbox.path("big.txt")).unwrap();
    file.set_len((16 << 20) + 1).unwrap();
    assert_eq!(
        sandbox.refusal("boggle big.txt", ""),
        "boggle: big.txt: is over the limit of 16 MiB\n"
    );
}

#[test]
fn a_result_that_cannot_be_written_is_reported_and_leaves_nothing_behind() {
    let sandbox = Sandbox::new();
    sandbox
        .write("test.txt", BOARD)
        .write("result.txt/inside", "");
    assert_in_order(
        &sandbox.refusal("boggle test.txt", ""),
        &["result.txt", "cannot be written"],
    );
    assert_eq!(sandbox.files(), ["result.txt", "test.txt"]);
}

#[test]
fn the_result_goes_in_the_current_folder_and_the_scoreboard_is_left_alone() {
    let sandbox = Sandbox::new();
    sandbox
        .write("tests/1.txt", BOARD)
        .output("boggle tests/1.txt --save save", "");
    assert_eq!(sandbox.files(), ["result.txt", "tests"]);
}

#[test]
fn another_dictionary_decides_what_is_a_word() {
    let sandbox = Sandbox::new();
    sandbox
        .write("test.txt", format!("{BOARD}\nFEW,STHC"))
        .write("list", "sthc");
    sandbox.output("boggle test.txt --dictionary list", "");
    assert_eq!(sandbox.read("result.txt"), "FEW\n1\n");
}

#[test]
fn a_grid_may_have_five_rows_and_qu() {
    let grid = "QuIETX\nABCDX\nFGHJX\nKLMNX\nXXXXX\nQUIET,BIT";
    assert_eq!(result(grid), "BIT\n2\n");
}

#[test]
fn a_hash_inside_a_word_is_no_comment() {
    assert_eq!(result_of("FEW,C#,CHAIR"), "C#\n3\n");
}

#[test]
fn a_board_of_nearly_equal_letters_is_answered() {
    let word = "aaaaaaaaaaaaaaaaaaaaababa";
    let sandbox = Sandbox::new();
    sandbox.write("list", word);
    sandbox.write("test.txt", format!("abaaaaaaaaaaaaaaaaaaaabaa\n{word}"));
    for line in ["boggle test.txt", "boggle test.txt --dictionary list"] {
        sandbox.output(line, "");
        assert_eq!(sandbox.read("result.txt"), format!("{word}\n0\n"));
    }
}

#[test]
fn words_count_even_when_a_handheld_would_have_no_room_for_them() {
    let board: Board = "abcde/fghij/klmno/prstu/vwxyz".parse().unwrap();
    let mut paths = vec![Path::new()];
    for _ in 0..8 {
        let longer = |path: &Path| {
            let path = *path;
            board.cells().filter_map(move |cell| {
                let mut path = path;
                path.push(cell).ok().map(|()| path)
            })
        };
        paths = paths.iter().flat_map(longer).take(4000).collect();
    }
    let words = BTreeSet::from_iter(paths.iter().map(|path| board.spell(path).to_string()));
    assert!(words.len() * 9 > 32 << 10, "{}", words.len());
    let last = words.last().unwrap();
    let list = Vec::from_iter(words.iter().map(String::as_str)).join(",");

    let sandbox = Sandbox::new();
    sandbox.write("list", &list);
    sandbox.write("test.txt", format!("{board}\n{list},{last}"));
    sandbox.output("boggle test.txt --dictionary list", "");
    let points = words.len() * 11;
    assert_eq!(sandbox.read("result.txt"), format!("{last}\n{points}\n"));
}

#[test]
fn a_doubtful_board_or_encoding_gets_a_warning() {
    let cases: [(&[u8], &str); 4] = [
        (
            b"Wednesday,perslatgsineters",
            "wedne/sdayp/ersla/tgsin/eters",
        ),
        (
            b"Boggle test boards\nFEWOSTALJHIVACRM",
            "bogg/lete/stbo/ards",
        ),
        (b"QuIETABCDFGHJKLM", "quie/tabc/dfgh/jklm"),
        (b"FEWOSTALJHIVACRM\ncaf\xe9", "windows-1252"),
    ];
    let sandbox = Sandbox::new();
    for (file, reading) in cases {
        let outcome = sandbox.write("test.txt", file).run("boggle test.txt", "");
        assert_eq!(outcome.status, Some(0));
        assert_in_order(&outcome.err, &["test.txt: ", reading]);
    }
}
