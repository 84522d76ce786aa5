//! Games by their links: `--open`, `words`, `solve`, and what `stats` then shows.

use std::fs;

use serde_json::json;

use crate::sandbox::{BOARD, Sandbox, assert_in_order};

#[test]
fn a_link_gives_that_very_board_and_goes_on_with_it() {
    let (sandbox, link) = (Sandbox::new(), format!("game=boggle&board={BOARD}"));
    let text = sandbox.play(&format!("https://example.org/play/?{link}"), "type few;a");
    assert_in_order(&text, &["FEW +1", "F E W O"]);
    assert_in_order(&sandbox.play(&link, "type stair;a"), &["Score 3"]);
    assert_eq!(
        sandbox.stats("")["in_hand"],
        json!([{ "link": link.to_lowercase(), "player": null, "words": ["few", "stair"] }])
    );
}

#[test]
fn the_link_that_stats_gives_goes_on_with_the_game() {
    let sandbox = Sandbox::new();
    sandbox.play("game=boggle&deal=1", "type shape;a");
    sandbox.play("game=acrosswords&deal=3", "type a1");
    let games = sandbox.stats("")["in_hand"].clone();
    let link = |at: usize| games[at]["link"].as_str().unwrap();
    sandbox.play(link(0), "type hut;a");
    sandbox.play(link(1), "type b1");
    let games = &sandbox.stats("")["in_hand"];
    assert_eq!(games.as_array().unwrap().len(), 2);
    assert_eq!(games[0]["words"].as_array().unwrap().len(), 2);
    assert_eq!(games[1]["moves"], 2);
}

#[test]
fn the_words_of_a_link_score_in_its_game() {
    for link in [
        "game=boggle&deal=4711&size=5&minutes=3",
        "game=boggle&mode=clear&deal=7",
        "game=boggle&day=2028-02-28",
        "game=boggle&set=Birds&deal=3",
        "game=tower&deal=3",
    ] {
        let sandbox = Sandbox::new();
        let line = format!("pocketwords words {link} --everyday --sort length");
        let words = sandbox.output(&line, "");
        let word = words.split(' ').next().unwrap();
        let steps = format!("type {word};a");
        let (before, after) = (sandbox.play(link, ""), sandbox.play(link, &steps));
        let is_unscored = |text: &str| text.contains("Score 0") || text.contains("\n0\n");
        assert!(is_unscored(&before), "{before}");
        assert!(!is_unscored(&after), "{word}: {after}");
    }
}

#[test]
fn the_moves_of_a_link_win_its_game() {
    for link in [
        "game=acrosswords&deal=3",
        "game=acrosswords&deal=3&level=expert&list=medium",
        "game=acrosswords&day=2028-03-04",
        "game=acrosswords&board=eushtnewblivokko&deal=1",
    ] {
        let sandbox = Sandbox::new();
        let moves = sandbox.output(&format!("pocketwords solve {link}"), "");
        let steps = moves.split_whitespace().map(|turn| format!("type {turn};"));
        sandbox.play(link, &String::from_iter(steps));
        let stats = sandbox.stats("");
        assert_eq!(stats["in_hand"], json!([]), "{link}");
        assert_eq!(stats["players"][0]["solved"], 1, "{link}");
    }
}

#[test]
fn letters_that_need_rare_words_get_their_shortest_way() {
    let line = "pocketwords solve game=acrosswords&board=dzeaankhyurtoryx";
    assert_eq!(Sandbox::new().output(line, ""), "a1\n");
}

#[test]
fn a_bad_link_is_refused_with_its_cause() {
    let sandbox = Sandbox::new();
    for (arguments, cause) in [
        ("--script - --open game=chess", "game must be one of"),
        ("--script - --open game=boggle&board=abc", "16 or 25"),
        ("--script - --open game=boggle&set=Nonesuch", "set"),
        ("--script - --open game=boggle&deal=1&pack=7", "--pack"),
        (
            "--script - --open game=tower&board=abcdefghijklmnopqrstuvwxy",
            "that board",
        ),
        (
            "--script - --open game=journey&level=1&board=abcdefghijklmnop",
            "that board",
        ),
        (
            "--script - --open game=acrosswords&day=today&board=lionbearwolfdeer",
            "that board",
        ),
        ("words game=acrosswords&deal=1", "`solve`"),
        ("solve game=boggle&deal=1", "`words`"),
        ("words game=boggle", "names no deal"),
    ] {
        let message = sandbox.refusal(&format!("pocketwords {arguments}"), "a");
        assert_in_order(&message, &["game=", "\": ", cause]);
    }
}

#[test]
fn stats_has_each_player_and_the_guest_and_never_writes() {
    let sandbox = Sandbox::new();
    assert_eq!(sandbox.stats("")["in_hand"], json!([]));
    assert!(sandbox.files().is_empty());

    sandbox.boggle("\nfew stair\nn\nAda\n\nfew\nn\nAda\n");
    let save = fs::read(sandbox.path("save")).unwrap();
    let player = |name, [best, games, total]: [u32; 3]| {
        json!({
            "name": name, "best": best, "games": games, "total": total, "solved": 0,
            "journey_stars": 0, "streak": 0, "wordbook": 0, "tower_floor": 0,
        })
    };
    assert_eq!(
        sandbox.stats("")["players"],
        json!([player(Some("Ada"), [3, 2, 4]), player(None, [0; 3])])
    );
    let table = sandbox.output("pocketwords stats --save save", "");
    assert_in_order(&table, &["Best", "\nAda", "3", "2", "4", "\nGuest"]);
    assert!(fs::read(sandbox.path("save")).unwrap() == save);

    sandbox.write("notes", "not a save");
    assert_in_order(
        &sandbox.refusal("pocketwords stats --save notes", ""),
        &["notes"],
    );
}
