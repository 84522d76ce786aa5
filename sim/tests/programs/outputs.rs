//! No output replaces a file that it should not, and trouble with the save is told.

use std::fs::{self, File};

use crate::sandbox::{BOARD, Sandbox, assert_in_order};

const ROUND: &str = "\nfew\nn\nAda\n";

#[test]
fn no_output_replaces_a_save_an_input_or_another_kind_of_file() {
    let sandbox = Sandbox::new();
    sandbox.boggle(ROUND);
    let save = fs::read(sandbox.path("save")).unwrap();
    sandbox.write("save.png", &save).write("s", "a\n");
    sandbox.write("words.txt", "few\n").write("notes.png", "hi");
    sandbox.write("result.txt", format!("{BOARD}\nFEW\n"));
    let contents = || {
        Vec::from_iter(
            sandbox
                .files()
                .iter()
                .map(|f| fs::read(sandbox.path(f)).unwrap()),
        )
    };
    let before = contents();

    for (line, input, file) in [
        (
            "pocketwords --script s --save save --gif ./save",
            "",
            "save",
        ),
        ("pocketwords --script s --save new --gif new", "", "new"),
        ("pocketwords --script s --gif save", "", "save"),
        ("pocketwords --script s --gif s", "", "s: "),
        ("pocketwords --script s --gif words.txt", "", "words.txt"),
        ("pocketwords --script s --save words.txt", "", "words.txt"),
        (
            "pocketwords --script -",
            "shot a.png\nshot save.png",
            "save.png",
        ),
        ("pocketwords --script -", "shot notes.png", "notes.png"),
        ("boggle result.txt", "", "result.txt"),
        ("boggle - --dictionary result.txt", BOARD, "result.txt"),
        ("boggle --save words.txt", ROUND, "words.txt"),
    ] {
        assert_in_order(&sandbox.refusal(line, input), &[file]);
        assert!(contents() == before, "{line}");
    }
    let input = File::open(sandbox.path("result.txt")).unwrap();
    let output = sandbox.command("boggle -").stdin(input).output().unwrap();
    assert!(output.status.code() == Some(2) && contents() == before);
}

#[test]
fn an_earlier_picture_is_replaced_whole_and_never_written_over() {
    let sandbox = Sandbox::new();
    let line = "pocketwords --script - --gif film.gif";
    sandbox.output(line, "shot end.png");
    let earlier = ["end.png", "film.gif"].map(|name| {
        let link = sandbox.path(&format!("earlier-{name}"));
        fs::hard_link(sandbox.path(name), &link).unwrap();
        (name, fs::read(&link).unwrap(), link)
    });
    sandbox.output(line, "down\nshot end.png");
    for (name, bytes, link) in earlier {
        assert!(fs::read(link).unwrap() == bytes);
        assert!(fs::read(sandbox.path(name)).unwrap() != bytes);
    }
    assert_eq!(sandbox.files().len(), 4);
}

#[test]
#[cfg(target_os = "linux")]
fn a_film_may_go_down_a_pipe() {
    let sandbox = Sandbox::new();
    sandbox.write("s", "a");
    let mut command = sandbox.command("pocketwords --script s --gif /proc/self/fd/1");
    assert!(command.output().unwrap().stdout.starts_with(b"GIF89a"));
}

#[test]
fn a_lock_file_that_cannot_be_opened_is_named() {
    let sandbox = Sandbox::new();
    sandbox.write(".save.lock/inside", "");
    let message = sandbox.refusal(&format!("boggle --board {BOARD} --save save"), ROUND);
    assert_in_order(&message, &[".save.lock", "not saved"]);
}

#[test]
fn a_held_lock_is_named_and_waited_for_once() {
    let sandbox = Sandbox::new();
    let lock = File::create(sandbox.path(".save.lock")).unwrap();
    fs4::FileExt::try_lock(&lock).unwrap();
    sandbox.boggle("q\n");

    let line = format!("boggle --board {BOARD} --save save");
    let message = sandbox.refusal(&line, ROUND.repeat(3));
    assert_in_order(
        &message,
        &["waiting", ".save.lock", "cannot save", ".save.lock"],
    );
    assert_eq!(message.matches("waiting").count(), 1);
}
