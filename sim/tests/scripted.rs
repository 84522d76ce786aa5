//! Plays the scripts in `scripts/` and compares their shots with the reviewed pictures in
//! `screens/`. A script's first line is a comment with its options. After a change to a screen, run
//! `docs/images/make`, and look at each picture that it changes.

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
        let path = folder("scripts").join(&script);
        let text = fs::read_to_string(&path).unwrap();
        let options = text.lines().next().unwrap().split(' ').skip(1);
        command.args(options).arg("--script").arg(path);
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
