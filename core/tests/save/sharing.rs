//! Programs that share one file, each playing on what it saw last.

use pocketwords_core::across::{Level, Scramble};
use pocketwords_core::boggle::{Clock, Seats};
use pocketwords_core::dictionary::ListSize;
use pocketwords_core::rand_core::Rng;
use pocketwords_core::save::{SaveData, SharedSave};
use pocketwords_core::scoreboard::{PlayerId, ScoreboardError};

use super::*;
use crate::rules::{DICTIONARY, FRESH, RICH_4X4, RICH_5X5, parse, seeded, take_turn};

type File = Option<Vec<u8>>;

#[derive(Default)]
struct Program {
    shared: SharedSave,
    data: Box<SaveData>,
}

impl Program {
    fn start(file: &File) -> Self {
        let mut program = Self::default();
        assert!(
            !program
                .shared
                .load(file.as_deref(), &mut program.data)
                .is_damaged()
        );
        program
    }

    fn id(&mut self, name: &str) -> PlayerId {
        self.data.scoreboard_mut().add(parse(name)).unwrap()
    }

    fn score(&mut self, name: &str, score: u32) {
        let id = self.id(name);
        self.data.scoreboard_mut().record_score(id, score);
    }

    fn rename(&mut self, old: &str, new: &str) {
        let id = self.id(old);
        self.data.scoreboard_mut().rename(id, parse(new)).unwrap();
    }

    fn remove(&mut self, name: &str) {
        let id = self.id(name);
        self.data.scoreboard_mut().remove(id);
    }

    fn fail_to_save(&mut self, file: &File) -> File {
        self.shared.merge(file.as_deref(), &mut self.data).unwrap();
        self.shared.file_to_write(&mut self.data)
    }

    fn save(&mut self, file: &mut File) {
        *file = self.fail_to_save(file).or(file.take());
        self.shared.mark_written(&mut self.data);
    }
}

/// Each player's name, best, games and total.
fn table(file: &File) -> Vec<String> {
    let data = Program::start(file).data;
    let players = data.scoreboard().ranked().map(|(_, player)| player);
    players
        .map(|p| format!("{} {} {} {}", p.name(), p.best(), p.games(), p.total()))
        .collect()
}

/// The scoreboard after two programs, which both saw Ada and Bo, have played and saved in turn.
fn outcome(first: fn(&mut Program), second: fn(&mut Program)) -> Vec<String> {
    let (mut file, mut one) = (None, Program::default());
    one.score("Ada", 20);
    one.score("Bo", 10);
    one.save(&mut file);
    let mut other = Program::start(&file);
    first(&mut one);
    second(&mut other);
    one.save(&mut file);
    other.save(&mut file);
    table(&file)
}

#[test]
fn results_for_one_player_add_up() {
    assert_eq!(
        outcome(|p| p.score("Bo", 30), |p| p.score("Bo", 5)),
        ["Bo 30 3 45", "Ada 20 1 20"]
    );
}

#[test]
fn newcomers_are_matched_by_name_and_not_by_slot() {
    assert_eq!(
        outcome(|p| p.score("Cy", 2), |p| p.score("CY", 1))[2..],
        ["Cy 2 2 3"]
    );
    assert_eq!(
        outcome(|p| p.score("Cy", 2), |p| p.score("Di", 1))[2..],
        ["Cy 2 1 2", "Di 1 1 1"]
    );
}

#[test]
fn a_result_follows_a_player_who_was_renamed_elsewhere() {
    let rename = |program: &mut Program| program.rename("Bo", "Bob");
    let score = |program: &mut Program| program.score("Bo", 1);
    assert_eq!(outcome(rename, score)[1..], ["Bob 10 2 11"]);
    assert_eq!(outcome(score, rename)[1..], ["Bob 10 2 11"]);
}

#[test]
fn a_rename_gives_way_to_a_newcomer_of_that_name() {
    assert_eq!(
        outcome(|p| p.score("Cy", 1), |p| p.rename("Bo", "cy"))[1..],
        ["Bo 10 1 10", "Cy 1 1 1"]
    );
}

#[test]
fn a_removed_player_stays_removed_unless_they_played_on() {
    fn replace_bo(program: &mut Program) {
        program.remove("Bo");
        program.score("Cy", 2);
    }
    assert_eq!(
        outcome(|p| p.remove("Bo"), |p| p.score("Ada", 1)),
        ["Ada 20 2 21"]
    );
    assert_eq!(outcome(replace_bo, |p| p.remove("Bo"))[1..], ["Cy 2 1 2"]);
    assert_eq!(
        outcome(replace_bo, |p| p.score("Bo", 1))[1..],
        ["Bo 10 2 11", "Cy 2 1 2"]
    );
}

#[test]
fn programs_that_save_late_or_fail_to_lose_nothing() {
    let rng = &mut seeded(9);
    let mut programs: [Program; 4] = Default::default();
    let (mut file, mut alone) = (None, Program::default());
    for _ in 0..1500 {
        let [who, name, score, action] = rng.next_u32().to_le_bytes();
        let program = &mut programs[usize::from(who % 4)];
        let name = format!("P{}", name % 60);
        program.score(&name, score.into());
        alone.score(&name, score.into());
        match action % 4 {
            0 => program.save(&mut file),
            1 => _ = program.fail_to_save(&file),
            _ => {}
        }
    }
    programs
        .iter_mut()
        .for_each(|program| program.save(&mut file));
    let [mut merged, mut expected] = [file, alone.fail_to_save(&None)].map(|file| table(&file));
    merged.sort();
    expected.sort();
    assert_eq!(merged, expected);
}

#[test]
fn a_newcomer_waits_for_room_on_a_scoreboard_filled_elsewhere() {
    let (mut file, mut one) = (None, Program::default());
    (0..255).for_each(|number| one.score(&format!("P{number}"), 0));
    one.save(&mut file);
    let mut other = Program::start(&file);
    one.score("Ada", 2);
    one.save(&mut file);
    other.score("Bo", 1);
    assert_eq!(
        other.shared.merge(file.as_deref(), &mut other.data),
        Err(ScoreboardError::Full)
    );
    other.remove("P7");
    other.save(&mut file);
    assert_eq!(table(&file)[..2], ["Ada 2 1 2", "Bo 1 1 1"]);
}

#[test]
fn the_round_in_the_file_is_all_from_the_program_that_played_last() {
    let mut file = Some(SAMPLE.to_vec());
    let [mut window, mut second_window, mut terminal] = [(); 3].map(|()| Program::start(&file));
    let round = |data: &SaveData| format!("{:?}", data.round());

    window
        .data
        .start_round(parse(RICH_4X4), FRESH, Clock::Untimed, Seats::ONE);
    take_turn(&mut window.data, "late");
    window.save(&mut file);
    terminal.score("Ada", 1);
    terminal.save(&mut file);
    assert_eq!(round(&Program::start(&file).data), round(&window.data));

    second_window
        .data
        .round_mut()
        .unwrap()
        .submit(&DICTIONARY, "tender")
        .unwrap();
    second_window.save(&mut file);
    assert_eq!(
        round(&Program::start(&file).data),
        round(&second_window.data)
    );
}

fn window_awaiting_a_name(file: &File) -> Program {
    let mut window = Program::start(file);
    window
        .data
        .start_round(parse(RICH_5X5), FRESH, Clock::Untimed, Seats::ONE);
    take_turn(&mut window.data, "tend");
    window
}

fn name_it_ada(mut window: Program, file: &mut File) {
    let ada = window.id("Ada");
    assert!(window.data.count_seat(Some(ada)));
    window.save(file);
}

#[test]
fn two_windows_on_one_deal_each_keep_their_result() {
    let mut file = None;
    let [first, mut second] = [(); 2].map(|()| window_awaiting_a_name(&file));
    name_it_ada(first, &mut file);
    second.save(&mut file);
    name_it_ada(Program::start(&file), &mut file);
    assert_eq!(table(&file), ["Ada 1 2 2"]);

    for window in [(); 2].map(|()| window_awaiting_a_name(&file)) {
        name_it_ada(window, &mut file);
    }
    assert_eq!(table(&file), ["Ada 1 4 4"]);
}

#[test]
fn a_round_that_three_windows_name_counts_once() {
    let mut file = None;
    for rounds in 1..=2 {
        let mut first = window_awaiting_a_name(&file);
        first.save(&mut file);
        for window in [Program::start(&file), first, Program::start(&file)] {
            name_it_ada(window, &mut file);
        }
        assert_eq!(table(&file), [format!("Ada 1 {rounds} {rounds}")]);
    }
}

fn window_with_a_puzzle(file: &File) -> Program {
    let mut window = Program::start(file);
    let scramble = Scramble::new(DICTIONARY, ListSize::Small, Level::Easy, FRESH);
    (window.data).start_puzzle(scramble.and_then(Scramble::finish).unwrap());
    window
}

/// Gives Ada's solved puzzles and streak afterwards.
fn solve_as_ada(mut window: Program, file: &mut File) -> (u32, u32) {
    let ada = window.id("Ada");
    assert!(window.data.count_puzzle(ada));
    window.save(file);
    let data = Program::start(file).data;
    let record = data.scoreboard().get(ada).unwrap().record(Level::Easy);
    (record.solved(), record.streak())
}

#[test]
fn a_puzzle_that_three_windows_solve_counts_once() {
    let mut file = None;
    for puzzles in 1..=2 {
        let mut first = window_with_a_puzzle(&file);
        first.save(&mut file);
        let [unaware, mut aware] = [(); 2].map(|()| Program::start(&file));
        assert_eq!(solve_as_ada(first, &mut file), (puzzles, puzzles));
        aware.save(&mut file);
        assert_eq!(solve_as_ada(unaware, &mut file), (puzzles, puzzles));
        assert_eq!(solve_as_ada(aware, &mut file), (puzzles, puzzles));
    }
}

#[test]
fn two_windows_that_each_deal_a_puzzle_each_keep_their_result() {
    // Their serial numbers are by chance, and meet once in 8,192 times.
    assert!((0..3).any(|_| {
        let mut file = None;
        let windows = [(); 2].map(|()| window_with_a_puzzle(&file));
        windows.map(|window| solve_as_ada(window, &mut file)) == [(1, 1), (2, 2)]
    }));
}

#[test]
fn saved_players_whose_names_look_alike_stay_two() {
    let (mut file, mut program) = (None, Program::default());
    program.score("O'Neil", 2);
    program.score("Bo", 1);
    program.save(&mut file);
    let mut records = records_of(&file.unwrap());
    let record = &records[&(PLAYERS + 1)];
    let figures = &record[1..record.len() - "Bo".len() - 4];
    let twin = seal(PLAYERS + 1, 1, &[figures, "O’Neil".as_bytes()].concat());
    records.insert(PLAYERS + 1, twin);

    let mut file = Some(file_of(&records));
    let mut program = Program::start(&file);
    program.score("o’neil", 1);
    program.score("O'NEIL", 5);
    program.save(&mut file);
    assert_eq!(table(&file), ["O'Neil 5 2 7", "O’Neil 1 2 2"]);
}

#[test]
fn a_newer_versions_records_are_kept_even_if_they_arrive_in_mid_game() {
    let mut program = Program::start(&Some(SAMPLE.to_vec()));
    let newer = [ROUND, WORDS, PLAYERS, 900].map(|key| (key, seal(key, 2, b"from the future")));
    let mut records = records_of(SAMPLE);
    records.extend(newer.clone());
    let mut file = Some(file_of(&records));

    take_turn(&mut program.data, "tender");
    program.score("Ada", 1);
    program.save(&mut file);
    let written = records_of(file.as_ref().unwrap());
    assert!(newer.iter().all(|(key, record)| written[key] == *record));
    assert!(table(&file).iter().any(|line| line.starts_with("Ada ")));
}

#[test]
fn a_file_that_vanishes_or_is_overwritten_in_mid_game_is_made_good() {
    for mut file in [
        None,
        Some(b"shopping list".to_vec()),
        Some(SAMPLE[..300].to_vec()),
    ] {
        let mut program = Program::start(&Some(SAMPLE.to_vec()));
        program.score("Cy", 1);
        program.save(&mut file);
        assert_eq!(program.data.scoreboard().len(), 4);
        assert_eq!(state(&Program::start(&file).data), state(&program.data));
    }
}
