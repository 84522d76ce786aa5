//! The scoreboard and its names.

use crate::sandbox::{BOARD, Sandbox, assert_in_order, scoreboard};

#[test]
fn players_keep_best_games_and_total_between_runs_best_first() {
    let sandbox = Sandbox::new();
    sandbox.boggle("\nfew\nn\nAda\n\nfew stair chair\nn\nBo\nq\n");
    sandbox.boggle("\nfew stair\nn\n  ADA \nq\n");
    assert_eq!(
        scoreboard(&sandbox.boggle("q\n")),
        ["Bo 5 1 5", "Ada 3 2 4"]
    );
}

#[test]
fn a_name_keeps_its_accents_and_script_however_they_were_typed() {
    let input = "\nn\nZoe\u{308}\n\nn\nZOË\n\nfew\nn\n小明\nq\n";
    assert_eq!(
        scoreboard(&Sandbox::new().boggle(input)),
        ["小明 1 1 1", "Zoë 0 2 0"]
    );
}

#[test]
fn a_name_loses_its_control_codes() {
    let output = Sandbox::new().boggle("\nn\n\x1b[31mA\x07da\x1b[D\tKing\u{202e}\nq\n");
    assert_eq!(scoreboard(&output), ["Ada King 0 1 0"]);
}

#[test]
fn a_name_is_one_player_however_it_was_pasted() {
    let names = ["\u{200b}\nAnn", "Ann\u{200b}", "\u{200e}Ann", "A\u{ad}nn"];
    let input = names.map(|name| format!("\nfew\nn\n{name}\n")).concat();
    let output = Sandbox::new().boggle(input + "\nn\nO'Neil\n\nn\nO’Neil\nq\n");
    assert_eq!(scoreboard(&output), ["Ann 1 4 4", "O'Neil 0 2 0"]);
}

#[test]
fn a_bad_name_is_asked_for_again_and_the_result_waits() {
    let input = format!(
        "\nfew\nn\n\n\x07\n{}\n{}\nq\n",
        "é".repeat(17),
        "é".repeat(16)
    );
    let output = Sandbox::new().boggle(input);
    assert_eq!(output.matches("Your name:").count(), 4);
    assert_eq!(scoreboard(&output), [format!("{} 1 1 1", "é".repeat(16))]);
}

#[test]
fn a_result_whose_name_never_comes_goes_to_a_guest() {
    let sandbox = Sandbox::new();
    sandbox.boggle("\nfew\nn\n");
    assert_eq!(scoreboard(&sandbox.boggle("")), ["Guest 1 1 1"]);
}

#[test]
fn a_player_can_be_renamed_but_not_to_anothers_name() {
    let sandbox = Sandbox::new();
    sandbox.boggle("\nfew\nn\nAda\n\nn\nBo\n");
    let output = sandbox.boggle("rename\nnobody\nada\nBO\nAda King\nq\n");
    assert_in_order(&output, &["no player \"nobody\"", "Sorry,"]);
    assert_eq!(
        scoreboard(&sandbox.boggle("")),
        ["Ada King 1 1 1", "Bo 0 1 0"]
    );
}

#[test]
fn removing_a_player_asks_first() {
    let sandbox = Sandbox::new();
    sandbox.boggle("\nfew\nn\nAda\n\nn\nBo\n");
    assert_eq!(
        scoreboard(&sandbox.boggle("remove\nAda\n\nremove\nAda\n")).len(),
        2
    );
    sandbox.boggle("remove\n2\ny\n");
    assert_eq!(scoreboard(&sandbox.boggle("")), ["Ada 1 1 1"]);
}

fn full_scoreboard() -> (Sandbox, usize) {
    let sandbox = Sandbox::new();
    let players = sandbox.change_save(|data| {
        let names = (0..).map(|number| format!("P{number}").parse().unwrap());
        names
            .take_while(|&name| data.add_player(Some(name)).is_ok())
            .count()
    });
    assert!(players >= 250);
    (sandbox, players)
}

#[test]
fn a_full_scoreboard_says_so_and_offers_to_remove_a_player() {
    let (sandbox, players) = full_scoreboard();
    let output = sandbox.boggle("\nfew\nn\nAda\nP7\ny\nq\n");
    assert_in_order(&output, &["scoreboard is full", "Remove P7"]);
    let rows = scoreboard(&output);
    assert_eq!((rows.len(), rows[0].as_str()), (players, "Ada 1 1 1"));
    assert!(!rows.contains(&"P7 0 0 0".into()));
}

#[test]
fn a_full_scoreboard_drops_nobody_and_still_takes_a_known_name() {
    let (sandbox, players) = full_scoreboard();
    let rows = scoreboard(&sandbox.boggle("\nfew\nn\nAda\n\nP7\nq\n"));
    assert_eq!((rows.len(), rows[0].as_str()), (players, "P7 1 1 1"));

    let outcome = sandbox.run(
        &format!("boggle --board {BOARD} --save save"),
        "\nfew\nn\nAda\n",
    );
    assert_in_order(&outcome.err, &["full", "1 point", "not recorded"]);
    assert_eq!(outcome.status, Some(2));
    assert_eq!(scoreboard(&outcome.out), rows);
}

#[test]
fn the_windows_game_in_hand_is_left_alone() {
    let sandbox = Sandbox::new();
    sandbox.play(&format!("game=boggle&board={BOARD}"), "type stair;a");
    assert_eq!(
        scoreboard(&sandbox.boggle("\nfew\nn\nAda\n\nwet\nq\n")),
        ["Ada 1 1 1"]
    );
    assert_eq!(sandbox.stats("")["in_hand"][0]["words"][0], "stair");
}

#[test]
fn a_save_that_cannot_be_written_is_reported_and_play_goes_on() {
    let sandbox = Sandbox::new();
    sandbox.write("file", "");
    let line = format!("boggle --board {BOARD} --save file/save");
    let outcome = sandbox.run(&line, "\nfew\nn\nAda\n\nfew\nn\nAda\nq\n");
    assert_in_order(&outcome.err, &["boggle: ", "file/save"]);
    assert_eq!(scoreboard(&outcome.out), ["Ada 1 2 2"]);
}

#[test]
#[cfg(target_os = "linux")]
fn with_no_save_option_the_scoreboard_is_in_the_data_folder() {
    let sandbox = Sandbox::new();
    sandbox.output("boggle", "\nn\nAda\n");
    assert_eq!(sandbox.files(), ["pocketwords"]);
    assert_eq!(scoreboard(&sandbox.output("boggle", "")), ["Ada 0 1 0"]);
}
