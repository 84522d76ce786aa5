//! The save: its players and games, its records, and the file that programs share.

mod calendar;
mod damage;
mod games;
mod players;
mod release_1;
mod release_2;
mod room;
mod sharing;

use std::collections::BTreeMap;
use std::convert::Infallible;
use std::fmt::Debug;

use crc::{CRC_32_ISO_HDLC, Crc};
use pocketwords_core::deal::Dealer;
use pocketwords_core::dictionary::Pack;
use pocketwords_core::play::tower::{Phase, Run};
use pocketwords_core::play::{Dealing, Dealt, Game, Kind, Lexicon};
use pocketwords_core::players::{PlayerId, Progress};
use pocketwords_core::save::{InHand, LoadReport, SaveData};
use pocketwords_core::{across, boggle};

use crate::rules::{DICTIONARY, RICH_4X4, parse};

const HEAD: u16 = 1;
const PLAYERS: u16 = 0xFF;
const PROGRESS: u16 = 0x200;

thread_local! {
    static ENGLISH: Lexicon<'static> = Lexicon::builtin();
}

fn english() -> Lexicon<'static> {
    ENGLISH.with(|words| *words)
}

/// The pack of release 1.1.0, whose records spell `ñ` as `w`.
fn spanish() -> Lexicon<'static> {
    #[repr(align(4))]
    struct Aligned<T: ?Sized>(T);
    static PACK: &Aligned<[u8]> = &Aligned(*include_bytes!("1.1.0/es.pack"));
    Lexicon::of_pack(Pack::from_bytes(&PACK.0).unwrap())
}

fn deal(words: &Lexicon<'_>, link: &str) -> Dealt {
    let spec = parse(&format!("{link}&pack={}", words.id()));
    Dealing::new(spec, words, Dealer::from_entropy(1), &|_| 0)
        .finish()
        .unwrap()
}

/// What a front end does to a save.
trait Play {
    fn id(&mut self, name: &str) -> PlayerId;
    fn of(&mut self, name: &str) -> Progress;
    fn begin_in(
        &mut self,
        words: &Lexicon<'_>,
        name: &str,
        link: &str,
        today: Option<&str>,
    ) -> &mut Self;
    fn begin(&mut self, name: &str, link: &str) -> &mut Self;
    fn find_words(&mut self, words: &str) -> &mut Self;
    /// Finds so many everyday words that are still missing.
    fn find_some(&mut self, words: &Lexicon<'_>, count: usize) -> &mut Self;
    fn slide(&mut self, moves: &str) -> &mut Self;
    fn solve(&mut self, words: &Lexicon<'_>) -> &mut Self;
    fn end(&mut self) -> &mut Self;
    fn score(&mut self, name: &str, score: u32);
}

impl Play for SaveData {
    fn id(&mut self, name: &str) -> PlayerId {
        self.add_player((name != "Guest").then(|| parse(name)))
            .unwrap()
    }

    fn of(&mut self, name: &str) -> Progress {
        let id = self.id(name);
        self.progress(id, 0)
    }

    fn begin_in(
        &mut self,
        words: &Lexicon<'_>,
        name: &str,
        link: &str,
        today: Option<&str>,
    ) -> &mut Self {
        let id = self.id(name);
        self.start(&deal(words, link), words, id, today.map(parse))
            .unwrap();
        self.play(|game| game.study(words));
        self
    }

    fn begin(&mut self, name: &str, link: &str) -> &mut Self {
        self.begin_in(&english(), name, link, None)
    }

    fn find_words(&mut self, words: &str) -> &mut Self {
        for word in words.split_whitespace() {
            self.submit(&english(), word).unwrap();
        }
        self
    }

    fn find_some(&mut self, words: &Lexicon<'_>, count: usize) -> &mut Self {
        let board = self.game().unwrap().round().board();
        let found = boggle::Solver::new(words.dictionary, &board)
            .filter(|found| found.entry().is_everyday());
        let scored = found.filter(|found| self.submit(words, found.word()).is_ok());
        assert!(scored.take(count).count() > 0);
        self
    }

    fn slide(&mut self, moves: &str) -> &mut Self {
        for step in moves.split_whitespace() {
            self.play(|game| game.turn(&english(), |puzzle| puzzle.rotate(parse(step))))
                .unwrap();
        }
        self
    }

    fn solve(&mut self, words: &Lexicon<'_>) -> &mut Self {
        self.play(|game| game.turn(words, |puzzle| puzzle.restart()));
        let puzzle = self.game().unwrap().puzzle();
        let solver = across::Solver::with_everyday(words.dictionary, puzzle.list(), puzzle.board());
        for &step in solver.any_steps().finish().unwrap().moves() {
            self.play(|game| game.turn(words, |puzzle| puzzle.rotate(step)));
        }
        assert!(self.game().unwrap().is_over());
        self
    }

    fn end(&mut self) -> &mut Self {
        self.play(Game::end_turn).unwrap();
        self
    }

    fn score(&mut self, name: &str, score: u32) {
        thread_local! {
            static ROUND: Game = Game::deal(parse(&rich_round()), &english()).unwrap();
        }
        let id = self.id(name);
        self.record(ROUND.with(Game::outcome).given_to(id, score));
    }
}

fn rich_round() -> String {
    format!("game=boggle&deal=1&board={RICH_4X4}")
}

/// Takes the first charm, or plays the word that is worth most.
fn climb(run: &mut Run) {
    if run.phase() == Phase::Choosing {
        return run.choose(
            DICTIONARY,
            Some(0),
            Some(0).filter(|_| run.charms().count() == 5),
        );
    }
    let paths =
        boggle::Solver::new(DICTIONARY, &run.board()).filter_map(|found| run.trace(found.word()));
    let paths = paths.filter(|path| run.check(DICTIONARY, path).is_ok());
    match paths.max_by_key(|path| run.worth(path).points()) {
        Some(path) => _ = run.play(DICTIONARY, &path).unwrap(),
        None => run.give_up(),
    }
}

/// The oldest first.
fn in_hand(data: &SaveData) -> Vec<InHand> {
    let mut held = Vec::from_iter(data.in_hand());
    held.sort_by_key(|held| held.played);
    held
}

/// Takes each game in hand to its end, but for a match's round that is still to be dealt.
fn play_out(data: &mut SaveData) {
    for held in in_hand(data) {
        if !data.resume(held.id) {
            continue;
        }
        let words = if held.spec.pack == 0 {
            english()
        } else {
            spanish()
        };
        data.play(|game| game.study(&words));
        match held.spec.kind() {
            Kind::Round => _ = data.find_some(&words, 1),
            Kind::Puzzle => _ = data.solve(&words),
            Kind::Tower => _ = data.play(|game| game.climb(climb)),
        }
        while data.play(Game::end_turn).is_some() {}
        assert!(data.game().unwrap().is_over() && data.held(held.id).is_none());
    }
}

/// The plainest store there is.
type Store = BTreeMap<u16, Vec<u8>>;

/// Saves one record, and gives its key.
fn save_one(data: &mut SaveData, store: &mut Store) -> Option<u16> {
    let mut saved = None;
    let Ok(_) = data.save_next(|key, record| {
        store.insert(key, record.to_vec());
        saved = Some(key);
        Ok::<(), Infallible>(())
    });
    saved
}

fn save(data: &mut SaveData, store: &mut Store) -> Vec<u16> {
    std::iter::from_fn(|| save_one(data, store)).collect()
}

fn load(store: &Store) -> (Box<SaveData>, LoadReport) {
    let mut data = Box::<SaveData>::default();
    let report = data.load(|loader| {
        store
            .iter()
            .for_each(|(&key, record)| loader.accept(key, record))
    });
    (data, report)
}

/// A file that must load with nothing to report.
fn open(file: &[u8]) -> Box<SaveData> {
    let mut data = Box::<SaveData>::default();
    assert_eq!(data.load_file(file), LoadReport::default());
    data
}

fn restarted(data: &SaveData) -> Box<SaveData> {
    open(&data.to_file())
}

/// Everything that is saved, a line for each thing, in a form that can be compared.
fn state(data: &SaveData) -> Vec<String> {
    let mut lines = vec![format!("{:?}", data.settings())];
    let mut players = Vec::from_iter(data.players());
    players.sort_by_key(|player| player.id);
    for player in players {
        lines.push(format!("{player:?}"));
        let languages = [0, spanish().id(), spanish().language()];
        lines.extend(languages.map(|language| format!("{:?}", data.progress(player.id, language))));
    }
    let mut copy = Box::new(data.clone());
    for held in in_hand(data) {
        let game = copy.resume(held.id).then(|| copy.game());
        lines.push(format!("{:?} {} {game:?}", held.owner, held.spec));
    }
    lines
}

/// For what only the screens can read.
#[track_caller]
fn assert_shows(value: impl Debug, parts: &[&str]) {
    let text = format!("{value:?}");
    for part in parts {
        assert!(text.contains(part), "no {part:?} in {text}");
    }
}

// The rest is written from docs/internals/save-format.md, apart from the code under test.

fn seal(key: u16, version: u8, payload: &[u8]) -> Vec<u8> {
    static CHECKSUM: Crc<u32> = Crc::<u32>::new(&CRC_32_ISO_HDLC);
    let mut bytes = [&key.to_le_bytes()[..], &[version], payload].concat();
    bytes.extend(CHECKSUM.checksum(&bytes).to_le_bytes());
    bytes.split_off(2)
}

fn payload(record: &[u8]) -> &[u8] {
    &record[1..record.len() - 4]
}

fn records_of(file: &[u8]) -> Store {
    let mut rest = &file[16..];
    let mut store = Store::new();
    while let Some(frame) = rest.split_off(..8) {
        let [key, len] = [0, 2].map(|at| u16::from_le_bytes([frame[at], frame[at + 1]]));
        store.insert(key, rest.split_off(..usize::from(len)).unwrap().to_vec());
    }
    store
}

fn fixture(name: &str) -> Vec<u8> {
    std::fs::read(format!(
        "{}/core/tests/save/{name}.save",
        env!("CARGO_MANIFEST_DIR")
    ))
    .unwrap()
}
