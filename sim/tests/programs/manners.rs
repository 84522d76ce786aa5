//! What all three programs promise.

use std::io::Write;

use crate::sandbox::{BOARD, Sandbox, assert_in_order};

#[test]
fn each_has_help_and_a_version() {
    let sandbox = Sandbox::new();
    for program in ["pocketwords", "boggle", "acrosswords"] {
        assert_in_order(
            &sandbox.output(&format!("{program} --help"), ""),
            &["Usage:", program, "--seed"],
        );
        let version = sandbox.output(&format!("{program} --version"), "");
        assert_eq!(
            version,
            format!("{program} {}\n", env!("CARGO_PKG_VERSION"))
        );
    }
}

#[test]
fn each_gives_the_notices_of_its_data_and_its_libraries() {
    for program in ["pocketwords", "boggle", "acrosswords"] {
        assert_in_order(
            &Sandbox::new().output(&format!("{program} --licences"), ""),
            &[
                "2000-2018 by Kevin Atkinson",
                "Benjamin Titze",
                "WordNet 3.0",
                "SIL OPEN FONT",
                "clap",
            ],
        );
    }
}

#[test]
fn completions_and_the_manual_page_have_every_option_of_the_help() {
    let sandbox = Sandbox::new();
    for command in ["pocketwords", "pocketwords best", "boggle", "acrosswords"] {
        let program = command.split(' ').next().unwrap();
        let about = |what| sandbox.output(&format!("pocketwords {what} {program}"), "");
        let texts = [
            about("completions zsh"),
            about("manual").replace("\\-", "-"),
        ];
        let help = sandbox.output(&format!("{command} --help"), "");
        let words = help.split(|c: char| !c.is_alphabetic() && c != '-');
        let options: Vec<_> = words.filter(|word| word.starts_with("--")).collect();
        assert!(options.contains(&"--seed"));
        for option in options {
            assert!(texts.iter().all(|text| text.contains(option)), "{option}");
        }
    }
}

#[test]
fn bad_arguments_exit_2_with_their_cause() {
    let sandbox = Sandbox::new();
    sandbox.write("empty", "# no words");
    for (line, cause) in [
        ("pocketwords --sed 1", "--seed"),
        ("pocketwords --seed 4294967296", "from 0 to 4294967295"),
        ("pocketwords --gif film.gif", "--script"),
        ("pocketwords words abc", "16 or 25 letters, but this has 3"),
        ("pocketwords words fewostaljhivacr1", "'1'"),
        (
            "pocketwords words fewostaljhivacrm --dictionary empty",
            "empty: has no usable word",
        ),
        ("pocketwords score gone", "gone: cannot be read"),
        ("pocketwords score .", "is a folder"),
        (
            "pocketwords solve bushknewlivetook --size huge",
            "small, medium or large",
        ),
        ("boggle --board abc", "16 or 25 letters"),
        (
            "boggle --dictionary gone --save save",
            "gone: cannot be read",
        ),
        ("acrosswords --words bush", "exactly 16 letters"),
        ("acrosswords --seed one", "whole number"),
    ] {
        assert_in_order(&sandbox.refusal(line, ""), &[cause]);
    }
}

#[test]
fn a_file_with_nothing_to_do_gets_a_warning() {
    for (line, warning) in [
        ("pocketwords score -", "standard input: has no boards"),
        ("pocketwords --script -", "standard input: has no steps"),
    ] {
        let outcome = Sandbox::new().run(line, "# nothing\n");
        assert_eq!((outcome.status, outcome.out.as_str()), (Some(0), ""));
        assert_in_order(&outcome.err, &[warning]);
    }
}

#[test]
fn a_closed_pipe_ends_each_quietly() {
    let sandbox = Sandbox::new();
    for line in [
        "pocketwords --help",
        "pocketwords words fewostaljhivacrm",
        "pocketwords solve bushknewlivetook",
        "pocketwords score -",
        "pocketwords find c?t",
        "pocketwords best --until 1",
        "pocketwords completions bash",
        "pocketwords manual",
        "pocketwords sets",
        "pocketwords today",
        "pocketwords stats",
        "boggle --save save",
        "acrosswords",
    ] {
        let (reader, writer) = std::io::pipe().unwrap();
        drop(reader);
        let mut child = sandbox.command(line).stdout(writer).spawn().unwrap();
        let _ = writeln!(child.stdin.take().unwrap(), "{BOARD}");
        let output = child.wait_with_output().unwrap();
        assert_eq!(
            (output.status.code(), output.stderr),
            (Some(0), vec![]),
            "{line}"
        );
    }
}

#[test]
fn input_may_end_at_any_prompt() {
    let games = [
        (
            "boggle --save save",
            "\nfew\nn\nAda\nrename\nAda\nBo\nremove\nBo\ny\n",
        ),
        ("acrosswords --seed 1", "1\na1\nr\neushtnewblivokko\nu\n"),
    ];
    for (line, input) in games {
        for (end, _) in input.match_indices('\n') {
            assert!(Sandbox::new().output(line, &input[..end]).ends_with(".\n"));
        }
    }
}

#[test]
fn no_control_code_is_echoed() {
    const CODES: &str = "\x1b[2J\x1b]0;x\x07\u{9b}\x08";
    let sandbox = Sandbox::new();
    sandbox
        .write("list", format!("few\n{CODES}"))
        .write("script", CODES);
    sandbox.write("test", format!("{BOARD}\n{CODES}"));
    let typed = |answers: &str| answers.replace('*', CODES);
    for (line, input) in [
        ("boggle --save save", "*\n\n*\nn\n*\nrename\n*\n"),
        ("boggle --board *", ""),
        ("boggle *", ""),
        ("boggle test --dictionary list", ""),
        ("acrosswords", "*\n1\n*\nr\n*\n"),
        ("acrosswords --*", ""),
        ("pocketwords words *", ""),
        ("pocketwords find *", ""),
        ("pocketwords score -", "*"),
        ("pocketwords --script script", ""),
    ] {
        let outcome = sandbox.run(&typed(line), typed(input));
        let shown = outcome.out + &outcome.err;
        assert!(!shown.is_empty());
        assert!(
            !shown.contains(|c: char| c.is_control() && c != '\n'),
            "{shown:?}"
        );
    }
    assert!(!sandbox.read("result.txt").contains('\x1b'));
}

#[test]
#[cfg(all(target_os = "linux", feature = "window"))]
fn with_no_display_one_line_names_the_terminal_commands() {
    let sandbox = Sandbox::new();
    let message = sandbox.refusal("pocketwords", "");
    assert_in_order(&message, &["no display", "`boggle`", "`acrosswords`"]);
    assert_eq!(message.lines().count(), 1);
    assert!(sandbox.files().is_empty());
}

#[test]
#[cfg(target_os = "linux")]
fn a_full_disk_under_the_output_is_reported() {
    let full = std::fs::File::create("/dev/full").unwrap();
    let sandbox = Sandbox::new();
    let output = sandbox
        .command("pocketwords words fewostaljhivacrm")
        .stdout(full)
        .output()
        .unwrap();
    assert_eq!(output.status.code(), Some(2));
    assert_in_order(
        &String::from_utf8_lossy(&output.stderr),
        &["standard output: cannot be written"],
    );
}
