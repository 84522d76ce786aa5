//! `pocketwords score` with enough boards for its index and its threads.

use std::io::{BufRead, BufReader, Write};

use pocketwords_core::boggle::{Board, Rolls, Shake, Size, Solver};
use pocketwords_core::deal::DealNumber;
use pocketwords_core::dictionary::{Dictionary, PackedDictionary, WordList};

use crate::sandbox::{Sandbox, assert_in_order};

const WORDS: &str = "ate\neat\nnet\nnote\noat\nquit\nsea\nset\ntea\nten\ntie\ntoe\ntones\n";

/// A sandbox with `WORDS` in `list`, the lines of `count` boards, and the lines of their results.
fn boards(count: u32) -> (Sandbox, Vec<String>, Vec<String>) {
    let packed = PackedDictionary::from_list(&WordList::parse("list", WORDS.as_bytes()).unwrap());
    let lines = |number: u32| {
        let size = Size::ALL[number as usize % 2];
        let number = DealNumber::new(number);
        let board: Board = Shake::new(Dictionary::builtin(), number, size, Rolls::Any).finish();
        let totals = Solver::new(packed.dictionary(), &board).totals();
        let result = format!("{board} {} {}\n", totals.words(), totals.points());
        (format!("{board}\n"), result)
    };
    let (boards, results) = (0..count).map(lines).unzip();
    let sandbox = Sandbox::new();
    sandbox.write("list", WORDS);
    (sandbox, boards, results)
}

#[test]
fn results_keep_their_order_on_any_number_of_threads() {
    let (sandbox, boards, results) = boards(9000);
    sandbox.write("boards", boards.concat());
    for threads in ["", " --threads 1", " --threads 2", " --threads 100000"] {
        let line = format!("pocketwords score boards --dictionary list{threads}");
        assert!(sandbox.output(&line, "") == results.concat(), "{line}");
    }
}

#[test]
fn a_late_bad_board_keeps_every_result_before_it() {
    let (sandbox, mut boards, results) = boards(5000);
    boards[4500] = "abc\n".into();
    sandbox.write("boards", boards.concat());
    let outcome = sandbox.run("pocketwords score boards --dictionary list", "");
    assert_eq!(outcome.status, Some(2));
    assert!(outcome.out == results[..4500].concat());
    assert_in_order(&outcome.err, &["boards: line 4501: "]);
}

#[test]
fn every_burst_is_answered_before_the_next_is_sent() {
    let (sandbox, boards, results) = boards(100);
    for threads in [1, 2] {
        let line = format!("pocketwords score - --dictionary list --threads {threads}");
        let mut child = sandbox.command(&line).spawn().unwrap();
        let mut input = child.stdin.take().unwrap();
        let mut output = BufReader::new(child.stdout.take().unwrap()).lines();
        for burst in [1, 100].repeat(12) {
            input
                .write_all(boards[..burst].concat().as_bytes())
                .unwrap();
            for expected in &results[..burst] {
                assert_eq!(output.next().unwrap().unwrap(), expected.trim_end());
            }
        }
        #[cfg(target_os = "linux")]
        {
            let running = std::fs::read_dir(format!("/proc/{}/task", child.id())).unwrap();
            let cores = std::thread::available_parallelism().unwrap().get();
            assert_eq!(running.count(), cores.min(threads));
        }
        drop(input);
        assert!(child.wait().unwrap().success());
    }
}

#[test]
fn a_thread_count_is_a_whole_number_from_one() {
    for count in ["0", "two", "1.5"] {
        let outcome = Sandbox::new().run(&format!("pocketwords score - --threads {count}"), "");
        assert_eq!(outcome.status, Some(2));
        assert_in_order(&outcome.err, &["--threads", "1 or more"]);
    }
}
