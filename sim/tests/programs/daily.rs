//! `--daily` and `--date`.

use pocketwords_core::boggle::Solver;
use pocketwords_core::daily;
use pocketwords_core::dictionary::Dictionary;

use crate::sandbox::{Sandbox, assert_in_order, scoreboard};

const MONDAY: &str = "2028-02-28";

/// The capitals and small letters of the lines that `is_row` picks.
fn letters(text: &str, is_row: impl Fn(&str) -> bool) -> String {
    let rows = text.lines().filter(|line| is_row(line)).take(4);
    let letters = rows.flat_map(|row| row.chars().skip(1).filter(char::is_ascii_alphabetic));
    letters.collect::<String>().to_lowercase()
}

fn last_line(text: &str) -> &str {
    text.lines().last().unwrap()
}

#[test]
fn boggle_starts_with_the_days_board_and_ends_with_its_result() {
    let board = daily::board(Dictionary::builtin(), MONDAY.parse().unwrap());
    let mut words = Solver::new(Dictionary::builtin(), &board);
    let found = words.find(|found| found.word().len() == 7).unwrap();
    let output = Sandbox::new().output(
        &format!("boggle --daily {MONDAY} --seed 1"),
        format!("\n{}\nn\nAda\n\nshape\nn\nAda\nq\n", found.word()),
    );
    assert_eq!(
        letters(&output, |line| line.starts_with('|')),
        board.to_string().replace('q', "qu")
    );
    assert_in_order(&output, &["Boggle for 2028-02-28", "Boggle, deal 1"]);
    assert_eq!(
        scoreboard(output.split("To change").nth(1).unwrap()),
        ["Ada 5 2 7"]
    );
    let line = last_line(&output);
    assert!(
        line.starts_with("Pocketwords Boggle 2028-02-28 ☆☆☆ 5 of "),
        "{line}"
    );
}

#[test]
fn acrosswords_asks_for_no_list_and_shares_only_the_players_own_result() {
    let sandbox = Sandbox::new();
    // Without --daily, these would be played with.
    for size in ["small", "medium", "large"] {
        sandbox.write(&format!("{size}Dictionary.txt"), "bush knew live took");
    }
    let play = |input: &str| sandbox.output(&format!("acrosswords --daily {MONDAY}"), input);
    let deal = daily::puzzle(Dictionary::builtin(), MONDAY.parse().unwrap()).unwrap();
    let solved = play("s\n");
    assert_eq!(
        letters(&solved, |line| line.contains('|')),
        deal.board().to_string().replace(' ', "")
    );
    let moves = solved.lines().filter(|line| line.starts_with("Rotating"));
    let moves: Vec<_> = moves.map(|line| &line[line.len() - 3..][..2]).collect();
    let (par, moves) = (moves.len(), moves.join(" "));
    assert_eq!(
        last_line(&play(&moves)),
        format!("Pocketwords AcrossWords {MONDAY} ★★★ solved in {par}, par {par}")
    );
    for input in [
        "",
        "x",
        "s",
        &format!("u\n{moves}"),
        "r\nbush knew live took",
    ] {
        assert_eq!(
            last_line(&play(input)),
            format!("Pocketwords AcrossWords {MONDAY} ☆☆☆ unsolved")
        );
    }
}

#[test]
#[cfg(unix)]
fn with_no_date_the_day_is_the_local_one() {
    let sandbox = Sandbox::new();
    for program in ["boggle", "acrosswords"] {
        // 26 hours apart, so never on one day.
        let [west, east] = ["WEST+12", "EAST-14"].map(|zone| {
            sandbox.write("input", "\n");
            let mut command = sandbox.command(&format!("{program} --daily"));
            command.stdin(std::fs::File::open(sandbox.path("input")).unwrap());
            let output = String::from_utf8(command.env("TZ", zone).output().unwrap().stdout);
            let line = last_line(&output.unwrap()).to_owned();
            line.split(' ').nth(2).unwrap().to_owned()
        });
        assert!(west < east, "{west} {east}");
    }
}

#[test]
fn a_script_knows_only_the_date_that_it_is_given() {
    let sandbox = Sandbox::new();
    let today = "down\ndown\ndown\na\ntext -\n";
    let dated = sandbox.output(&format!("pocketwords --script - --date {MONDAY}"), today);
    assert_in_order(&dated, &["28 Feb", "Boggle", "AcrossWords"]);
    assert_in_order(
        &sandbox.output("pocketwords --script -", today),
        &["Choose today's date"],
    );
}

#[test]
fn a_bad_date_is_refused_with_its_cause() {
    let sandbox = Sandbox::new();
    for option in [
        "boggle --daily",
        "acrosswords --daily",
        "pocketwords --date",
    ] {
        for (date, cause) in [
            ("2027-02-29", "no such day"),
            ("1/2/2027", "YYYY-MM-DD, such"),
        ] {
            assert_in_order(
                &sandbox.refusal(&format!("{option} {date}"), ""),
                &[date, cause],
            );
        }
    }
}
