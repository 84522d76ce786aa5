//! `pocketwords --script`.

use std::fs::{self, File};

use embedded_graphics_simulator::{OutputSettings, SimulatorDisplay};
use pocketwords_core::embedded_graphics::pixelcolor::Rgb888;
use pocketwords_core::embedded_graphics::prelude::*;

use crate::sandbox::{Sandbox, assert_in_order, encodings, scoreboard};

/// From the home screen to a round of Boggle.
const TO_BOGGLE: &str = "choose Play\nchoose Boggle\n";

/// The picture at the end of a script.
fn picture(options: &str, steps: &str) -> Vec<u8> {
    let sandbox = Sandbox::new();
    sandbox.output(
        &format!("pocketwords --script - {options}"),
        format!("{steps}\nshot end.png"),
    );
    fs::read(sandbox.path("end.png")).unwrap()
}

#[test]
fn a_shot_is_240_pixels_square_and_nothing_else_is_written() {
    let sandbox = Sandbox::new();
    sandbox.output(
        "pocketwords --script -",
        format!("{TO_BOGGLE}shot new folder/a, b.png # here"),
    );
    let shot = SimulatorDisplay::<Rgb888>::load_png(sandbox.path("new folder/a, b.png")).unwrap();
    assert_eq!(shot.size(), Size::new(240, 240));
    assert_eq!(sandbox.files(), ["new folder"]);
}

#[test]
fn a_tap_is_50_ms_held_and_100_at_rest() {
    let film = |steps| {
        let sandbox = Sandbox::new();
        sandbox.output("pocketwords --script - --gif film.gif", steps);
        fs::read(sandbox.path("film.gif")).unwrap()
    };
    assert_eq!(
        film("down\nup"),
        film("+down\nwait 50\n-down\nwait 100\n+up\nwait 50\n-up\nwait 100")
    );
    assert_ne!(
        film("down\nup"),
        film("+down\nwait 50\n-down\nwait 120\nup")
    );
}

#[test]
fn a_script_deals_the_same_game_each_time_and_a_seed_changes_it() {
    assert_eq!(picture("", TO_BOGGLE), picture("", TO_BOGGLE));
    assert_ne!(
        picture("--seed 1", TO_BOGGLE),
        picture("--seed 2", TO_BOGGLE)
    );
}

#[test]
fn a_script_may_be_saved_in_any_way() {
    let expected = picture("", "down\na\nwait 500");
    let sandbox = Sandbox::new();
    for script in
        encodings("# menu\n\n DOWN ;;\n\"+A\",\n-a\n\"wait\";\"650\"\nShot\t\"end.png\",,\n")
    {
        sandbox
            .write("end.png", "")
            .write("script", script)
            .output("pocketwords --script script", "");
        assert_eq!(fs::read(sandbox.path("end.png")).unwrap(), expected);
    }
}

#[test]
fn a_bad_line_stops_a_script_before_its_first_step() {
    for (line, cause) in [
        ("jump", "\"jump\" is not a step"),
        ("+z", "\"+z\" is not a step"),
        ("é", "\"é\" is not a step"),
        ("a b", "one step"),
        ("wait", "milliseconds"),
        ("wait -1", "milliseconds"),
        ("wait 1,000", "milliseconds"),
        ("wait 86400001", "86400000"),
        ("shot", ".png"),
        ("shot picture.jpg", ".png"),
        ("type", "needs some text"),
        ("choose", "needs the start of a row"),
        ("mouse down 1", "down X Y"),
        ("mouse drag 0 240", "0 to 239"),
    ] {
        let sandbox = Sandbox::new();
        sandbox.write("script", format!("shot early.png\n\n{line}\n"));
        let message = sandbox.refusal("pocketwords --script script --save save", "");
        assert_in_order(&message, &["script: line 3: ", cause]);
        assert_eq!(sandbox.files(), ["script"]);
    }
}

#[test]
fn a_shot_that_cannot_be_written_is_named() {
    let sandbox = Sandbox::new();
    let message = sandbox
        .write("file", "")
        .refusal("pocketwords --script -", "shot file/a.png");
    assert_in_order(&message, &["file/a.png: cannot be written"]);
}

#[test]
fn a_game_that_cannot_be_saved_ends_in_exit_2() {
    let sandbox = Sandbox::new();
    sandbox.write("folder/file", "");
    let message = sandbox.refusal("pocketwords --script - --save folder", TO_BOGGLE);
    assert_in_order(&message, &["cannot save to folder", "not saved"]);
}

#[test]
fn a_film_has_true_timing_and_ends_on_the_last_screen() {
    let sandbox = Sandbox::new();
    let script = "wait 1010\nright\nwait 700000\nshot end.png";
    let line = "pocketwords --script - --gif film.gif --open game=boggle&deal=1";
    sandbox.output(line, script);

    let mut options = gif::DecodeOptions::new();
    options.set_color_output(gif::ColorOutput::RGBA);
    let mut film = options
        .read_info(File::open(sandbox.path("film.gif")).unwrap())
        .unwrap();
    let mut shown = SimulatorDisplay::<Rgb888>::new(Size::new(240, 240));
    let (mut millis, mut frames) = (0, 0);
    while let Some(frame) = film.read_next_frame().unwrap() {
        millis += u32::from(frame.delay) * 10;
        frames += 1;
        let (corner, width) = (
            Point::new(frame.left.into(), frame.top.into()),
            i32::from(frame.width),
        );
        for (at, pixel) in (0..)
            .zip(frame.buffer.chunks(4))
            .filter(|(_, pixel)| pixel[3] > 0)
        {
            let colour = Rgb888::new(pixel[0], pixel[1], pixel[2]);
            Pixel(corner + Point::new(at % width, at / width), colour)
                .draw(&mut shown)
                .unwrap();
        }
    }
    // The last screen has a frame of its own.
    assert_eq!(millis, 1010 + 150 + 700_000 + 20);
    assert!(
        frames < 60,
        "a still screen is one frame, but there are {frames}"
    );
    shown
        .to_rgb_output_image(&OutputSettings::default())
        .save_png(sandbox.path("film.png"))
        .unwrap();
    assert!(
        fs::read(sandbox.path("film.png")).unwrap() == fs::read(sandbox.path("end.png")).unwrap()
    );
}

#[test]
fn a_round_typed_and_dragged_reaches_the_terminals_scoreboard() {
    // The last two rows of deal 1 are TSAZ and IHEP.
    let shape = "type shape\na";
    let sap = "mouse down 65 155\nmouse drag 109 155\nmouse drag 153 199\nmouse up";
    let script = format!("{TO_BOGGLE}{shape}\n{sap}\nx\nchoose End\na\nchoose Name\ntype Zoë K\na");
    let sandbox = Sandbox::new();
    sandbox.output("pocketwords --script - --seed 1 --save save", script);
    assert_eq!(scoreboard(&sandbox.boggle("")), ["Zoë K 3 1 3"]);
}

const SIZES: [&str; 8] = [
    "128x64", "128x128", "160x128", "240x135", "240x240", "320x240", "320x320", "400x300",
];

#[test]
fn both_ways_in_work_at_every_size_and_a_shot_has_that_size() {
    for size in SIZES {
        let (sandbox, command) = (
            Sandbox::new(),
            format!("pocketwords --script - --seed 1 --screen {size}"),
        );
        let text = sandbox.output(
            &command,
            format!("{TO_BOGGLE}type shape\na\ntext -\nshot a.png"),
        );
        assert!(text.contains("SHAPE +2"), "{size}: {text}");
        let shot = SimulatorDisplay::<Rgb888>::load_png(sandbox.path("a.png"))
            .unwrap()
            .size();
        assert_eq!(format!("{}x{}", shot.width, shot.height), size);

        sandbox.output(&command, "choose Play\nchoose Across\ntext a.txt");
        assert_in_order(&sandbox.read("a.txt"), &["A Grab"]);
    }
}

#[test]
fn choose_takes_a_row_by_its_start_and_text_marks_the_selected_one() {
    let steps = "choose mORe\nchoose set\ndown\ntext -";
    let text = Sandbox::new().output("pocketwords --script -", steps);
    assert_in_order(&text, &["Settings\nSound On\n> Motion On\n"]);
}

#[test]
fn choose_stops_at_a_row_that_is_not_there_and_lists_those_that_are() {
    let sandbox = Sandbox::new();
    let message = sandbox.refusal("pocketwords --script -", "\nchoose Chess\nshot a.png");
    assert_in_order(&message, &["line 2", "\"Chess\""]);
    for label in ["Today", "Journey", "Tower", "Wordbook", "Play"] {
        assert_in_order(&message, &[label]);
    }
    assert!(sandbox.files().is_empty());
}

#[test]
fn a_screen_that_will_not_do_is_refused_with_the_reason() {
    for (options, steps, cause) in [
        ("--screen 96x48", "a", "too small"),
        ("--screen wide", "a", "as in 128x64"),
        ("--screen 99999x99999", "a", "up to 1024"),
        ("--buttons 7", "a", "6 or 8"),
        ("--screen 128x64", "mouse down 5 64", "from 0 to 63"),
        ("", "text", "name of a file"),
    ] {
        let message = Sandbox::new().refusal(&format!("pocketwords --script - {options}"), steps);
        assert!(message.contains(cause), "{message}");
    }
}

#[test]
fn words_typed_past_the_buzzer_leave_the_result_in_view() {
    let sandbox = Sandbox::new();
    let steps = "wait 56700;type cape;a;wait 800;type cash;a;wait 800;type cast;a";
    let text = sandbox.play("game=boggle&deal=1&minutes=1", steps);
    assert_in_order(&text, &["Boggle #1\n", "> Next"]);
    assert_eq!(sandbox.stats("")["players"].as_array().unwrap().len(), 1);
}

#[test]
fn a_shared_result_owns_up_to_hints_and_targets_and_names_its_pack() {
    let share = |options: &str, steps: &str| {
        let steps = format!("wait 3000;{steps};wait 3000;choose Share;text -");
        let command = format!("pocketwords --script - {options}");
        let sandbox = Sandbox::new();
        sandbox.write(
            "es.pack",
            include_bytes!("../../../core/tests/save/1.1.0/es.pack"),
        );
        sandbox.output(&command, steps.replace(';', "\n"))
    };
    let puzzle = share(
        "--open game=acrosswords&mode=targets&deal=7",
        "type a2h3;y;wait 1000;type c3",
    );
    assert_in_order(&puzzle, &["Targets #7", "with targets, with hints"]);
    let round = share(
        "--open game=boggle&deal=1 --pack es.pack",
        "x;choose End;wait 500;a",
    );
    assert_in_order(&round, &["Boggle #1 (Español)"]);
}
