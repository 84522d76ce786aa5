//! Plays the scripts in `scripts/` and compares their shots with the reviewed pictures in
//! `screens/`. After a change to a screen, make its pictures again and look at each one:
//!
//! ```text
//! cd sim/tests/screens && cargo run -- --script ../scripts/boggle.txt
//! ```

use std::{
    collections::BTreeSet,
    ffi::OsString,
    fs,
    path::{Path, PathBuf},
    process::Command,
};

use embedded_graphics_simulator::SimulatorDisplay;
use pocketwords_core::embedded_graphics::pixelcolor::Rgb888;

fn folder(name: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR"))
        .join("tests")
        .join(name)
}

fn files_in(folder: &Path) -> BTreeSet<OsString> {
    let entries = fs::read_dir(folder).unwrap();
    entries.map(|entry| entry.unwrap().file_name()).collect()
}

#[test]
fn every_shot_equals_its_reviewed_picture() {
    let shots = Path::new(env!("CARGO_TARGET_TMPDIR")).join("shots");
    if shots.exists() {
        fs::remove_dir_all(&shots).unwrap();
    }
    fs::create_dir_all(&shots).unwrap();
    for script in files_in(&folder("scripts")) {
        let mut command = Command::new(env!("CARGO_BIN_EXE_pocketwords"));
        command.arg("--script").arg(folder("scripts").join(&script));
        assert!(
            command.current_dir(&shots).status().unwrap().success(),
            "{script:?}"
        );
    }

    let reviewed = folder("screens");
    assert_eq!(files_in(&shots), files_in(&reviewed));
    let pixels = |file: PathBuf| SimulatorDisplay::<Rgb888>::load_png(file).unwrap();
    let mut changed = files_in(&shots);
    changed.retain(|name| pixels(shots.join(name)) != pixels(reviewed.join(name)));
    assert!(
        changed.is_empty(),
        "{changed:?} in {} differ from the reviewed pictures",
        shots.display()
    );
}
