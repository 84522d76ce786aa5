//! `pocketwords today`, `--daily` and `--date`.

use serde_json::Value;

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

fn answers(sandbox: &Sandbox) -> Value {
    sandbox.json(&format!("pocketwords today {MONDAY} --answers --json"))
}

fn words(list: &Value) -> Vec<&str> {
    let words = list.as_array().unwrap().iter();
    words.map(|word| word.as_str().unwrap()).collect()
}

#[test]
fn today_gives_the_answers_only_when_asked() {
    let sandbox = Sandbox::new();
    let day = sandbox.json(&format!("pocketwords today {MONDAY} --json"));
    let answers = answers(&sandbox);
    for field in ["board", "clue", "puzzle", "theme"] {
        assert!(
            day[field].is_string() && day[field] == answers[field],
            "{field}: {day}"
        );
    }
    assert!(
        ["secret", "goals", "rows"]
            .iter()
            .all(|field| day.get(field).is_none())
    );
    let secret = answers["secret"].as_str().unwrap();
    assert!(words(&answers["goals"]).contains(&secret));
    assert_eq!(words(&answers["rows"]).len(), 4);
    let text = sandbox.output(&format!("pocketwords today {MONDAY}"), "");
    assert!(text.contains(day["clue"].as_str().unwrap()) && !text.contains(secret));
}

#[test]
fn what_a_pack_lacks_is_null() {
    let sandbox = Sandbox::new();
    sandbox.write("es.txt", "niño\naño\nsol");
    sandbox.output("pocketwords pack es.txt --language es", "");
    let day = sandbox.json(&format!(
        "pocketwords today {MONDAY} --answers --json --pack es.pack"
    ));
    for field in ["clue", "puzzle", "theme", "secret", "rows"] {
        assert_eq!(day.get(field), Some(&Value::Null), "{field}");
    }
    assert_eq!(words(&day["goals"]), ["niño"]);
}

#[test]
fn the_days_goals_clear_its_board_and_start_a_streak() {
    let sandbox = Sandbox::new();
    let day = answers(&sandbox);
    let steps = words(&day["goals"])
        .into_iter()
        .map(|word| format!("type {word};a;"));
    let link = format!("game=boggle&day=today --date {MONDAY}");
    assert_in_order(&sandbox.play(&link, &String::from_iter(steps)), &["★★★"]);
    for (date, streak) in [(MONDAY, 1), ("2028-03-20", 0)] {
        let stats = sandbox.stats(&format!("--date {date}"));
        assert_eq!(stats["players"][0]["streak"], streak);
    }
}

#[test]
fn boggle_starts_with_the_days_board_and_ends_with_its_result() {
    let sandbox = Sandbox::new();
    let day = answers(&sandbox);
    let (goals, text) = (words(&day["goals"]), |field| day[field].as_str().unwrap());
    let output = sandbox.output(
        &format!("boggle --daily {MONDAY} --seed 1"),
        format!("\n{}\nn\nAda\n\nshape\nn\nAda\nq\n", goals.join(" ")),
    );
    assert_eq!(
        letters(&output, |line| line.starts_with('|')),
        text("board").replace('q', "qu")
    );
    let parts = [
        "Boggle for 2028-02-28",
        text("clue"),
        "cleared",
        "Boggle, deal 1",
    ];
    assert_in_order(&output, &parts);
    let rows = scoreboard(&output);
    let best: u32 = rows[0].split(' ').nth(1).unwrap().parse().unwrap();
    assert_eq!(rows, [format!("Ada {best} 2 {}", best + 2)]);
    let count = goals.len();
    assert_eq!(
        last_line(&output),
        format!("Pocketwords Boggle {MONDAY} ★★★ {count} of {count} words, {best} points")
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
    let solved = play("s\n");
    assert_eq!(
        letters(&solved, |line| line.contains('|')),
        answers(&sandbox)["puzzle"]
            .as_str()
            .unwrap()
            .replace(' ', "")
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
    let today = "choose Today\ntext -\n";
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
