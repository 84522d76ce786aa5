//! No result that `boggle` has confirmed is lost, to a kill or to another program.

use std::io::{BufRead, BufReader, Read, Write};
use std::thread;
use std::time::Duration;

use crate::sandbox::{BOARD, Sandbox, scoreboard};

const CONFIRMATION: &str = "Recorded 2 points";

fn rounds(name: &str, count: usize) -> String {
    format!("\nstair\nn\n{name}\n").repeat(count)
}

#[test]
fn two_hundred_kills_lose_no_confirmed_result() {
    let sandbox = Sandbox::new();
    let mut games = 0;
    for kill in 0..200 {
        let mut command = sandbox.command(&format!("boggle --board {BOARD} --save save"));
        let mut child = command.spawn().unwrap();
        let mut keyboard = child.stdin.take().unwrap();
        keyboard.write_all(rounds("Ada", 50).as_bytes()).unwrap();

        // Nearly all of a round's time is its save, so from here the kill lands somewhere in one.
        let mut screen = BufReader::new(child.stdout.take().unwrap());
        let mut output = String::new();
        while !output.contains("You scored") {
            assert_ne!(screen.read_line(&mut output).unwrap(), 0, "{output}");
        }
        thread::sleep(Duration::from_micros(kill * 37 % 200 * 20));
        child.kill().unwrap();
        child.wait().unwrap();
        screen.read_to_string(&mut output).unwrap();

        // This also fails on a message, such as that the file is damaged.
        let rows = scoreboard(&sandbox.boggle(""));
        let confirmed = games + output.matches(CONFIRMATION).count();
        let rows_after = |games: usize| match games {
            0 => vec![],
            _ => vec![format!("Ada 2 {games} {}", 2 * games)],
        };
        // The round that was being saved counts whole or not at all.
        games = (confirmed..=confirmed + 1)
            .find(|&games| rows == rows_after(games))
            .unwrap_or_else(|| panic!("kill {kill}: {confirmed} confirmed, but {rows:?}"));
    }
    assert!(games > 0);
}

#[test]
fn eight_writers_lose_none_of_each_others_results() {
    let sandbox = Sandbox::new();
    thread::scope(|scope| {
        for writer in 0..8 {
            let input = (rounds("Everyone", 1) + &rounds(&format!("W{writer}"), 1)).repeat(10);
            scope.spawn(|| assert_eq!(sandbox.boggle(input).matches(CONFIRMATION).count(), 20));
        }
    });
    let mut rows = scoreboard(&sandbox.boggle(""));
    rows.sort();
    let mut expected = vec!["Everyone 2 80 160".to_owned()];
    expected.extend((0..8).map(|writer| format!("W{writer} 2 10 20")));
    assert_eq!(rows, expected);
}
