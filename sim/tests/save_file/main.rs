//! The save file on a real file system.

mod model;

use std::fs;
use std::path::{Path, PathBuf};
use std::sync::LazyLock;

use pocketwords::save_file::{SaveFile, Warning};
use pocketwords_core::app::Notice;
use pocketwords_core::deal::Dealer;
use pocketwords_core::play::{Dealing, Dealt, Game, Lexicon, Outcome};
use pocketwords_core::save::SaveData;
use tempfile::TempDir;

struct Program {
    file: SaveFile,
    data: Box<SaveData>,
}

impl Program {
    fn start(path: &Path) -> Self {
        let (mut file, mut data) = (SaveFile::open(Some(path)), Box::<SaveData>::default());
        file.load(&mut data);
        Self { file, data }
    }

    fn update<T>(&mut self, change: impl FnOnce(&mut SaveData) -> T) -> T {
        self.file.update(&mut self.data, change)
    }

    fn score(&mut self, name: &str, score: u32) -> Vec<Warning> {
        static ROUND: LazyLock<Outcome> = LazyLock::new(|| {
            let words = Lexicon::builtin();
            Game::new(&deal(&words, "game=boggle"), &words).outcome()
        });
        self.update(|data| {
            let id = data.add_player(name.parse().ok()).unwrap();
            data.record(ROUND.given_to(id, score));
        });
        self.file.take_warnings()
    }

    /// Goes on with Ada's board of that day, or else begins it, on 2 March.
    fn open_day(&mut self, date: &str) {
        let words = Lexicon::builtin();
        let dealt = deal(&words, &format!("game=boggle&day={date}"));
        self.update(|data| {
            let ada = data.add_player("Ada".parse().ok()).unwrap();
            let held = data
                .in_hand()
                .find(|held| held.spec.day() == date.parse().ok());
            if !held.is_some_and(|held| data.resume(held.id)) {
                data.start(&dealt, &words, ada, "2027-03-02".parse().ok())
                    .unwrap();
                data.play(|game| game.study(&words));
            }
        });
    }

    /// Finds that board's secret, for a star, and ends it. False if the game has gone.
    fn finish_day(&mut self) -> bool {
        self.update(|data| {
            let secret = data
                .game()
                .map_or(String::new(), |game| game.hidden().collect());
            data.submit(&Lexicon::builtin(), &secret).is_ok() && data.play(Game::end_turn).is_some()
        })
    }
}

fn deal(words: &Lexicon<'_>, link: &str) -> Dealt {
    let spec = format!("{link}&pack={}", words.id()).parse().unwrap();
    Dealing::new(spec, words, Dealer::from_entropy(1), &|_| 0)
        .finish()
        .unwrap()
}

fn folder_and_path() -> (TempDir, PathBuf) {
    let folder = TempDir::new().unwrap();
    let path = folder.path().join("game.save");
    (folder, path)
}

/// Each player's name and total, from a file that must load with no warning.
fn totals(path: &Path) -> Vec<String> {
    let mut program = Program::start(path);
    assert!(program.file.take_warnings().is_empty());
    let (data, mut lines) = (program.data, Vec::new());
    for id in data.ranking(0, |own| (own.best(), own.total())) {
        lines.push(format!(
            "{} {}",
            data.player(id).unwrap().label(),
            data.progress(id, 0).total()
        ));
    }
    lines
}

fn names_in(folder: &Path) -> Vec<String> {
    let entries = fs::read_dir(folder).unwrap();
    let mut names = Vec::from_iter(entries.map(|e| e.unwrap().file_name().into_string().unwrap()));
    names.sort();
    names
}

#[test]
fn the_first_save_makes_the_file_and_its_folders() {
    let folder = TempDir::new().unwrap();
    let path = folder.path().join("new/folders/game.save");
    let mut program = Program::start(&path);
    assert!(names_in(folder.path()).is_empty());
    assert!(program.score("Zoë", 5).is_empty());
    assert_eq!(totals(&path), ["Zoë 5"]);
    assert_eq!(
        names_in(path.parent().unwrap()),
        [".game.save.lock", "game.save"]
    );
}

#[test]
fn eight_writers_side_by_side_lose_nothing() {
    let (_folder, path) = folder_and_path();
    std::thread::scope(|scope| {
        for writer in 0..8 {
            let path = &path;
            scope.spawn(move || {
                let mut program = Program::start(path);
                for _ in 0..10 {
                    let mut warnings = program.score("Everyone", 100);
                    warnings.extend(program.score(&format!("Writer {writer}"), 8 - writer));
                    assert!(warnings.is_empty(), "{warnings:?}");
                }
            });
        }
    });
    let writers = (0..8).map(|writer| format!("Writer {writer} {}", 80 - 10 * writer));
    let expected = Vec::from_iter(["Everyone 8000".to_owned()].into_iter().chain(writers));
    assert_eq!(totals(&path), expected);
}

#[test]
fn a_daily_that_is_open_in_two_windows_counts_once_and_outlasts_another_days() {
    let (_folder, path) = folder_and_path();
    let [mut first, mut second, mut third] = [(); 3].map(|()| Program::start(&path));
    first.open_day("2027-03-02");
    second.open_day("2027-03-02");
    assert!(first.finish_day());
    third.open_day("2027-03-01");
    assert!(!second.finish_day());

    let data = Program::start(&path).data;
    let ada = data.progress(data.players().next().unwrap().id, 0);
    assert_eq!(
        (
            ada.games(),
            ada.streak("2027-03-02".parse().unwrap()),
            data.in_hand().count()
        ),
        (1, 1, 1)
    );
    assert!(format!("{ada:?}").contains("stars: 1, cleared"), "{ada:?}");
}

#[test]
fn two_windows_that_each_add_a_tenth_player_both_go_on() {
    let (_folder, path) = folder_and_path();
    let mut first = Program::start(&path);
    (0..9).for_each(|number| _ = first.score(&format!("P{number}"), 1));
    let mut second = Program::start(&path);
    for _ in 0..2 {
        assert!(first.score("Ada", 3).is_empty() && second.score("Bo", 2).is_empty());
    }
    assert_eq!(totals(&path)[..3], ["Ada 6", "Bo 4", "P0 1"]);
}

#[test]
fn a_damaged_file_is_kept_and_its_readable_players_go_on() {
    let (_folder, path) = folder_and_path();
    let mut program = Program::start(&path);
    program.score("Ada", 2);
    program.score("Bo", 1);
    let mut damaged = fs::read(&path).unwrap();
    let name = damaged.windows(2).position(|bytes| bytes == b"Bo").unwrap();
    damaged[name] = b'J';
    fs::write(&path, &damaged).unwrap();

    let warnings = Program::start(&path).file.take_warnings();
    let [(Notice::SaveDamaged, text)] = &warnings[..] else {
        panic!("{warnings:?}");
    };
    let kept_as = path.with_extension("save.damaged");
    assert!(text.contains(kept_as.to_str().unwrap()));
    assert_eq!(fs::read(kept_as).unwrap(), damaged);
    assert_eq!(totals(&path), ["Ada 2", "Player 3 1"]);
}

#[test]
fn someone_elses_file_is_left_as_it_is() {
    let (_folder, path) = folder_and_path();
    let mut program = Program::start(&path);
    fs::write(&path, "my novel").unwrap();
    let warnings = program.score("Ada", 1);
    assert!(warnings[0].1.contains("not a Pocketwords save"));
    assert_eq!(fs::read(&path).unwrap(), b"my novel");

    fs::write(&path, "").unwrap();
    assert!(program.score("Ada", 1).is_empty());
    assert_eq!(totals(&path), ["Ada 2"]);
}

#[test]
fn a_file_of_our_own_name_is_kept_aside_whatever_it_holds() {
    let folder = TempDir::new().unwrap();
    let path = folder.path().join("pocketwords.save");
    let strangers = [b"my novel".to_vec(), vec![0; 512], vec![b'x'; 3 << 20]];
    for stranger in &strangers {
        fs::write(&path, stranger).unwrap();
        assert!(matches!(
            Program::start(&path).score("Ada", 1)[..],
            [(Notice::SaveDamaged, _)]
        ));
        assert_eq!(totals(&path), ["Ada 1"]);
    }
    for (stranger, ending) in strangers.iter().zip(["", "-2", "-3"]) {
        let kept = folder
            .path()
            .join(format!("pocketwords.save.damaged{ending}"));
        assert!(fs::read(kept).unwrap() == *stranger);
    }
}

#[test]
fn a_result_that_could_not_be_saved_goes_out_with_a_later_one() {
    let (folder, path) = folder_and_path();
    let mut program = Program::start(&path);
    program.score("Ada", 1);
    // Nothing can be written while a folder has the draft's name.
    let obstacle = folder.path().join(".game.save.new");
    fs::create_dir(&obstacle).unwrap();
    let mut settings = program.data.settings();
    settings.muted = true;
    program.data.set_settings(settings);
    assert!(matches!(
        program.score("Ada", 10)[..],
        [(Notice::SaveFailed, _)]
    ));
    assert!(
        program.score("Ada", 100).is_empty(),
        "one cause is told once"
    );
    assert!(!program.file.is_saved());
    assert_eq!(totals(&path), ["Ada 1"]);

    fs::remove_dir(&obstacle).unwrap();
    Program::start(&path).score("Ada", 1000);
    program.file.save(&mut program.data);
    assert!(program.file.is_saved());
    assert_eq!(totals(&path), ["Ada 1111"]);
    assert!(Program::start(&path).data.settings().muted);
}

#[test]
fn a_read_only_file_is_read_and_not_replaced() {
    let (_folder, path) = folder_and_path();
    Program::start(&path).score("Ada", 1);
    let writable = fs::metadata(&path).unwrap().permissions();
    let mut read_only = writable.clone();
    read_only.set_readonly(true);
    fs::set_permissions(&path, read_only).unwrap();

    let warnings = Program::start(&path).score("Ada", 1);
    assert!(warnings[0].1.ends_with("game.save: it is read-only"));
    assert_eq!(totals(&path), ["Ada 1"]);
    fs::set_permissions(&path, writable).unwrap();
}

#[test]
fn a_folder_is_refused_by_name() {
    let folder = TempDir::new().unwrap();
    let warnings = Program::start(folder.path()).score("Ada", 1);
    assert_eq!(
        Vec::from_iter(warnings.iter().map(|(_, text)| &text[..11])),
        ["cannot read", "cannot save"]
    );
    assert!(
        warnings
            .iter()
            .all(|(_, text)| text.ends_with("it is a folder"))
    );
}

#[test]
fn a_newer_versions_record_is_reported_once_and_kept() {
    // The settings, as version 3 with an empty payload.
    const ITEM: &[u8] = b"\x01\x00\x05\x00\xFE\xFF\xFA\xFF\x03\x9F\xE2\x8A\x67";
    let (_folder, path) = folder_and_path();
    fs::write(&path, [b"Pocketwords\r\n\x1a\x01\x00", ITEM].concat()).unwrap();
    let mut program = Program::start(&path);
    assert!(matches!(
        program.score("Ada", 1)[..],
        [(Notice::SaveFromNewerVersion, _)]
    ));
    assert!(program.score("Ada", 1).is_empty());
    assert!(fs::read(&path).unwrap()[16..].starts_with(ITEM));
    assert_eq!(Program::start(&path).data.players().count(), 1);
}

#[cfg(unix)]
mod unix {
    use std::os::unix::fs::{PermissionsExt, symlink};

    use super::*;

    #[test]
    fn a_link_stays_a_link_even_before_its_target_exists() {
        let (folder, link) = folder_and_path();
        symlink("synced/real.save", &link).unwrap();
        let target = folder.path().join("synced/real.save");
        for path in [&link, &target, &link] {
            assert!(Program::start(path).score("Ada", 1).is_empty());
        }
        assert!(link.is_symlink());
        assert_eq!(totals(&target), ["Ada 3"]);
    }

    #[test]
    fn a_loop_of_links_is_refused() {
        let (_folder, path) = folder_and_path();
        symlink(&path, &path).unwrap();
        let warnings = Program::start(&path).score("Ada", 1);
        assert!(warnings[1].1.ends_with("form a loop"));
        assert!(path.is_symlink());
    }

    #[test]
    fn a_private_file_stays_private() {
        let (_folder, path) = folder_and_path();
        Program::start(&path).score("Ada", 1);
        fs::set_permissions(&path, fs::Permissions::from_mode(0o600)).unwrap();
        Program::start(&path).score("Ada", 1);
        assert_eq!(
            fs::metadata(&path).unwrap().permissions().mode() & 0o777,
            0o600
        );
    }
}
