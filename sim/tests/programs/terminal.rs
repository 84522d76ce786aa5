//! What changes when the output is a terminal.

use std::fs::File;
use std::io::{Read, Write};
use std::os::fd::OwnedFd;
use std::process::{Command, Stdio};

use rustix::process::{Pid, Signal, kill_process};
use rustix::pty::{self, OpenptFlags};
use rustix::termios::{Winsize, tcsetwinsize};

use crate::sandbox::{BOARD, Sandbox, assert_in_order};

const CLEAR: &str = "\x1b[H\x1b[2J";

/// The two ends of a new terminal of 24 rows by 40 columns.
fn terminal() -> (File, OwnedFd) {
    let flags = OpenptFlags::RDWR | OpenptFlags::NOCTTY | OpenptFlags::CLOEXEC;
    let screen = pty::openpt(flags).unwrap();
    pty::unlockpt(&screen).unwrap();
    let size = Winsize {
        ws_row: 24,
        ws_col: 40,
        ws_xpixel: 0,
        ws_ypixel: 0,
    };
    tcsetwinsize(&screen, size).unwrap();
    let line = pty::ioctl_tiocgptpeer(&screen, flags).unwrap();
    (screen.into(), line)
}

fn on_terminal(mut command: Command, input: &str) -> String {
    let (mut screen, line) = terminal();
    let mut child = command.stdout(line).spawn().unwrap();
    drop(command);
    child
        .stdin
        .take()
        .unwrap()
        .write_all(input.as_bytes())
        .unwrap();
    let mut shown = Vec::new();
    // A terminal ends with an error, not with an end of file.
    let _ = screen.read_to_end(&mut shown);
    assert!(child.wait().unwrap().success());
    String::from_utf8(shown).unwrap()
}

fn boggle(settings: &[(&str, &str)], input: &str) -> String {
    let sandbox = Sandbox::new();
    let mut command = sandbox.command(&format!("boggle --board {BOARD} --save save"));
    command.env("TERM", "xterm").envs(settings.iter().copied());
    on_terminal(command, input)
}

#[test]
fn the_board_stays_in_view_with_the_words_found() {
    let words = Sandbox::new().output(&format!("pocketwords words {BOARD}"), "");
    let words: Vec<_> = words
        .lines()
        .filter_map(|line| line.split(' ').next())
        .collect();
    assert!(words.len() > 100);
    let shown = boggle(&[("NO_COLOR", "1")], &format!("\n{}\n", words.join("\n")));
    let screens: Vec<_> = shown.split(CLEAR).skip(2).collect();
    assert_eq!(screens.len(), words.len());
    for (screen, word) in screens.iter().zip(words) {
        let (screen, _) = screen.split_once("Word:").unwrap();
        assert_in_order(
            screen,
            &["| F | E | W | O |", "| A | C | R | M |", word, word],
        );
        let rows: usize = screen
            .lines()
            .map(|row| row.len().div_ceil(40).max(1))
            .sum();
        assert!(rows < 24, "{screen}");
    }
}

#[test]
fn colour_is_used_unless_no_color_is_set() {
    assert!(boggle(&[], "\nfew\n").contains("\x1b[32m\"few\" is worth"));
    assert!(
        !boggle(&[("NO_COLOR", "1")], "\nfew\n")
            .replace(CLEAR, "")
            .contains('\x1b')
    );
}

#[test]
fn a_dumb_terminal_gets_no_escape_codes() {
    assert!(!boggle(&[("TERM", "dumb")], "\nfew\n").contains('\x1b'));
}

#[test]
fn a_long_run_of_score_shows_its_progress() {
    let (mut screen, line) = terminal();
    let sandbox = Sandbox::new();
    let mut command = sandbox.command("pocketwords score -");
    let mut child = command.stdout(Stdio::null()).stderr(line).spawn().unwrap();
    drop(command);
    let mut boards = child.stdin.take().unwrap();
    std::thread::scope(|scope| {
        let watcher = scope.spawn(move || {
            let mut shown = [0; 200];
            let length = screen.read(&mut shown).unwrap();
            String::from_utf8_lossy(&shown[..length]).into_owned()
        });
        for _ in 0..600 {
            if !watcher.is_finished() {
                writeln!(boards, "{BOARD}").unwrap();
                std::thread::sleep(std::time::Duration::from_millis(50));
            }
        }
        drop(boards);
        assert_in_order(&watcher.join().unwrap(), &[" boards, ", " a second"]);
    });
    assert!(child.wait().unwrap().success());
}

#[test]
fn words_and_find_end_with_their_totals() {
    let sandbox = Sandbox::new();
    sandbox.write("list", "few\nstair\n");
    let shown = |line: &str| {
        let command = sandbox.command(&format!("pocketwords {line} --dictionary list"));
        on_terminal(command, "").replace('\r', "")
    };
    let all = "few 1\nstair 2\n\n2 words and 3 points\n";
    assert_eq!(shown(&format!("words {BOARD}")), all);
    let some = "stair 2\n\n1 word and 2 points, of the board's 2 words and 3 points\n";
    assert_eq!(shown(&format!("words {BOARD} --min-length 4")), some);
    assert_eq!(shown("find f*"), "few\n\n1 word\n");
}

#[test]
fn best_shows_its_progress_and_answers_ctrl_c_with_its_best_so_far() {
    let (mut screen, line) = terminal();
    let sandbox = Sandbox::new();
    let mut command = sandbox.command("pocketwords best --seconds 1000");
    let child = command.env("TERM", "xterm").stderr(line).spawn().unwrap();
    drop(command);
    let mut shown = Vec::new();
    while !shown.ends_with(b" points: ") {
        shown.push(0);
        screen
            .read_exact(shown.last_chunk_mut::<1>().unwrap())
            .unwrap();
    }
    kill_process(Pid::from_child(&child), Signal::INT).unwrap();
    let output = child.wait_with_output().unwrap();
    assert!(output.status.success());
    let line = String::from_utf8(output.stdout).unwrap();
    assert_eq!(sandbox.output("pocketwords score -", &line[..16]), line);
}
