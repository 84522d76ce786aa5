//! `pocketwords best`.

use crate::sandbox::{Sandbox, assert_in_order};

/// The line that `best` prints, once `score` has agreed with it.
fn best(sandbox: &Sandbox, options: &str, lists: &str) -> String {
    let line = sandbox.output(&format!("pocketwords best {options} {lists}"), "");
    let (board, _) = line.split_once(' ').unwrap();
    let scored = sandbox.output(&format!("pocketwords score - {lists}"), board);
    assert_eq!(line, scored);
    line
}

#[test]
fn it_finds_room_for_every_word_of_a_short_list() {
    let sandbox = Sandbox::new();
    sandbox.write("list", "jukebox\nquiz\nwaltz\n");
    for (size, tiles) in [(4, 16), (5, 25)] {
        let options = format!("--size {size} --until 8 --seconds 60 --seed 1");
        assert_eq!(
            &best(&sandbox, &options, "--dictionary list")[tiles..],
            " 3 8\n"
        );
    }
}

#[test]
fn it_stops_in_time_even_if_no_board_can_score() {
    let sandbox = Sandbox::new();
    sandbox.write("list", "qat\n");
    assert!(best(&sandbox, "--seconds 0.1", "--dictionary list").ends_with(" 0 0\n"));
}

#[test]
fn a_seed_repeats_a_search() {
    let run = |seed| {
        let options = format!("--until 1500 --seconds 60 --threads 1 --seed {seed}");
        best(&Sandbox::new(), &options, "")
    };
    assert_eq!(run(1), run(1));
    assert_ne!(run(1), run(2));
}

#[test]
fn a_packs_board_is_in_its_own_letters() {
    let sandbox = Sandbox::new();
    sandbox.write("list", "año\n");
    sandbox.run("pocketwords pack list --language es --output es.pack", "");
    assert!(best(&sandbox, "--until 1 --seconds 60", "--pack es.pack").contains('ñ'));
}

#[test]
fn bad_options_are_refused() {
    for (option, cause) in [
        ("--size 6", "4 or 5"),
        ("--seconds 0", "above 0"),
        ("--seconds nan", "above 0"),
    ] {
        let message = Sandbox::new().refusal(&format!("pocketwords best {option}"), "");
        assert_in_order(&message, &[cause]);
    }
}
