//! A folder of its own for each test, which is also the programs' home and data folder.

use std::fs;
use std::io::Write;
use std::path::PathBuf;
use std::process::{Command, Stdio};

use pocketwords::save_file::SaveFile;
use pocketwords_core::save::SaveData;
use serde_json::Value;
use tempfile::TempDir;

/// The Boggle spec's board: FEWO STAL JHIV ACRM.
pub const BOARD: &str = "FEWOSTALJHIVACRM";

pub struct Sandbox(TempDir);

impl Sandbox {
    pub fn new() -> Self {
        Self(TempDir::new().unwrap())
    }

    pub fn path(&self, name: &str) -> PathBuf {
        self.0.path().join(name)
    }

    pub fn write(&self, name: &str, contents: impl AsRef<[u8]>) -> &Self {
        let path = self.path(name);
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::write(path, contents).unwrap();
        self
    }

    pub fn read(&self, name: &str) -> String {
        fs::read_to_string(self.path(name)).unwrap()
    }

    pub fn files(&self) -> Vec<String> {
        let entries = fs::read_dir(self.0.path()).unwrap();
        let mut names: Vec<_> = entries
            .map(|entry| entry.unwrap().file_name().into_string().unwrap())
            .collect();
        names.sort();
        names
    }

    /// A command line, split at spaces, with all three streams piped.
    pub fn command(&self, line: &str) -> Command {
        let mut words = line.split_whitespace();
        let mut command = Command::new(match words.next().unwrap() {
            "pocketwords" => env!("CARGO_BIN_EXE_pocketwords"),
            "boggle" => env!("CARGO_BIN_EXE_boggle"),
            "acrosswords" => env!("CARGO_BIN_EXE_acrosswords"),
            other => panic!("there is no program {other}"),
        });
        command.args(words).current_dir(self.0.path());
        for name in ["HOME", "XDG_DATA_HOME", "APPDATA", "LOCALAPPDATA"] {
            command.env(name, self.0.path());
        }
        for name in ["DISPLAY", "WAYLAND_DISPLAY", "WAYLAND_SOCKET", "NO_COLOR"] {
            command.env_remove(name);
        }
        command
            .stdin(Stdio::piped())
            .stdout(Stdio::piped())
            .stderr(Stdio::piped());
        command
    }

    pub fn run(&self, line: &str, input: impl AsRef<[u8]>) -> Outcome {
        let mut child = self.command(line).spawn().unwrap();
        let (mut pipe, input) = (child.stdin.take().unwrap(), input.as_ref());
        let output = std::thread::scope(|scope| {
            // The program may end before it has read everything.
            scope.spawn(move || drop(pipe.write_all(input)));
            child.wait_with_output().unwrap()
        });
        Outcome {
            status: output.status.code(),
            out: String::from_utf8(output.stdout).unwrap(),
            err: String::from_utf8(output.stderr).unwrap(),
        }
    }

    /// The output of a run that must succeed with no message.
    #[track_caller]
    pub fn output(&self, line: &str, input: impl AsRef<[u8]>) -> String {
        let outcome = self.run(line, input);
        assert_eq!(
            (outcome.status, outcome.err.as_str()),
            (Some(0), ""),
            "{line}"
        );
        outcome.out
    }

    /// The message of a run that must exit 2.
    #[track_caller]
    pub fn refusal(&self, line: &str, input: impl AsRef<[u8]>) -> String {
        let outcome = self.run(line, input);
        assert_eq!(outcome.status, Some(2), "{line}: {outcome:?}");
        outcome.err
    }

    /// Reads and changes the file that [`Self::boggle`] saves in, as the window would.
    pub fn change_save<T>(&self, change: impl FnOnce(&mut SaveData) -> T) -> T {
        let mut file = SaveFile::open(Some(&self.path("save")));
        let mut data = Box::new(SaveData::new());
        file.load(&mut data);
        let outcome = file.update(&mut data, change);
        assert!(file.take_warnings().is_empty());
        outcome
    }

    #[track_caller]
    pub fn json(&self, line: &str) -> Value {
        serde_json::from_str(&self.output(line, "")).unwrap()
    }

    /// What the save holds.
    #[track_caller]
    pub fn stats(&self, options: &str) -> Value {
        self.json(&format!("pocketwords stats --save save --json {options}"))
    }

    /// The screen after a link's game has opened and taken these steps, which `;` parts.
    #[track_caller]
    pub fn play(&self, link: &str, steps: &str) -> String {
        self.output(
            &format!("pocketwords --script - --save save --open {link}"),
            format!("wait 3000;{steps};text -").replace(';', "\n"),
        )
    }

    /// Whether that UF2 writes these bytes.
    pub fn flashes(&self, name: &str, wanted: &[u8]) -> bool {
        let uf2 = fs::read(self.path(name)).unwrap();
        let mut blocks = Vec::from_iter(uf2.chunks(512));
        blocks.sort_by_key(|block| u32::from_le_bytes(block.as_chunks().0[3]));
        let flash = Vec::from_iter(blocks.iter().flat_map(|block| &block[32..288]).copied());
        flash.windows(wanted.len()).any(|bytes| bytes == wanted)
    }

    /// Plays `boggle` on the spec's board.
    #[track_caller]
    pub fn boggle(&self, input: impl AsRef<[u8]>) -> String {
        self.output(&format!("boggle --board {BOARD} --save save"), input)
    }
}

#[derive(Debug)]
pub struct Outcome {
    pub status: Option<i32>,
    pub out: String,
    pub err: String,
}

#[track_caller]
pub fn assert_in_order<P: AsRef<str>>(text: &str, parts: &[P]) {
    let mut rest = text;
    for part in parts.iter().map(P::as_ref) {
        match rest.split_once(part) {
            Some((_, after)) => rest = after,
            None => panic!("{part:?} is missing or out of order in:\n{text}"),
        }
    }
}

/// The last scoreboard in `boggle`'s output, a `name best games total` for each player.
pub fn scoreboard(output: &str) -> Vec<String> {
    let (_, table) = output.rsplit_once("Scoreboard\n").unwrap();
    let rows = table.lines().skip(1).take_while(|row| !row.is_empty());
    rows.map(|row| row.split_whitespace().skip(1).collect::<Vec<_>>().join(" "))
        .collect()
}

/// The same text as editors on other systems save it.
pub fn encodings(text: &str) -> [Vec<u8>; 6] {
    let marked = format!("\u{feff}{}", text.replace('\n', "\r\n"));
    [
        text.into(),
        text.trim_end().replace('\n', "\r\n").into(),
        text.replace('\n', "\r").into(),
        marked.encode_utf16().flat_map(u16::to_le_bytes).collect(),
        marked.encode_utf16().flat_map(u16::to_be_bytes).collect(),
        marked.into(),
    ]
}
