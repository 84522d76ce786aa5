//! Three programs play at random on one save and are killed at random. `stats` must agree with plain sums.

use std::collections::{BTreeMap, BTreeSet};
use std::process::Command;

use pocketwords_core::across::{self, Rotation};
use pocketwords_core::boggle::{self, points};
use pocketwords_core::date::Date;
use pocketwords_core::dictionary::Pack;
use pocketwords_core::play::Kind;
use pocketwords_core::play::tower::{Phase, Run};
use serde_json::{Value, json};

use super::*;

const PACK: &str = concat!(
    env!("CARGO_MANIFEST_DIR"),
    "/../core/tests/save/1.1.0/es.pack"
);
/// The first stands for the guest, and is no name.
const NAMES: [&str; 4] = ["", "Ada", "Bo", "Zoë"];
const DAYS: i8 = 3;

fn day(number: i8) -> Date {
    Date::new(2027, 3, 1).unwrap().plus(number)
}

/// A game that can be begun, with the words or the moves to play in it.
struct Deal {
    language: usize,
    dealt: Dealt,
    game: Box<Game>,
    words: Vec<String>,
    moves: Vec<Rotation>,
}

fn deals(languages: &[Lexicon<'_>]) -> Vec<Deal> {
    let mut links = vec![
        "game=boggle".to_owned(),
        "game=acrosswords&level=easy".into(),
        "game=boggle&mode=match&seats=you,friend".into(),
    ];
    for date in (0..DAYS).map(day) {
        links.extend(["boggle", "acrosswords"].map(|game| format!("game={game}&day={date}")));
    }
    let english = [
        "game=boggle&mode=clear",
        "game=boggle&set=Birds",
        "game=journey&level=1",
        "game=journey&level=2",
        "game=tower",
    ];
    let all = links
        .iter()
        .flat_map(|link| [(0, &**link), (1, link)])
        .chain(english.map(|link| (0, link)));
    Vec::from_iter(all.map(|(language, link)| {
        let words = &languages[language];
        let dealt = deal(words, link);
        let game = Box::new(Game::new(&dealt, words));
        let (mut found, mut moves) = (Vec::from_iter(game.hidden().map(str::to_owned)), Vec::new());
        if game.spec().kind() == Kind::Puzzle {
            let solver = across::Solver::with_everyday(
                words.dictionary,
                game.puzzle().list(),
                game.puzzle().board(),
            );
            moves.extend(solver.finish().unwrap().moves());
        } else {
            let all = boggle::Solver::new(words.dictionary, &game.round().board());
            found.extend(
                all.map(|found| found.word().to_owned())
                    .filter(|word| word.len() >= game.min_letters())
                    .take(4),
            );
        }
        Deal {
            language,
            dealt,
            game,
            words: found,
            moves,
        }
    }))
}

/// One player's, in one language.
#[derive(Clone, Default)]
struct Figures {
    scores: Vec<u32>,
    solved: u32,
    levels: BTreeMap<String, u8>,
    kept: BTreeSet<Date>,
    words: BTreeSet<String>,
    floor: u32,
}

#[derive(Clone)]
struct Held {
    deal: usize,
    owner: &'static str,
    is_on_time: bool,
    /// The words of each seat so far.
    seats: Vec<BTreeSet<String>>,
    moves: usize,
}

#[derive(Clone, Default)]
struct Model {
    figures: BTreeMap<(&'static str, usize), Figures>,
    in_hand: BTreeMap<u32, Held>,
    finished: usize,
}

impl Model {
    /// Makes a move in the game with that id, which the program had open when it last looked.
    fn play(
        &mut self,
        data: &mut SaveData,
        id: u32,
        deals: &[Deal],
        languages: &[Lexicon<'_>],
        luck: usize,
    ) {
        let Some(held) = self.in_hand.get_mut(&id) else {
            return assert_eq!(data.play(Game::end_turn), None, "game {id} has ended");
        };
        let deal = &deals[held.deal];
        let (words, spec) = (&languages[deal.language], deal.game.spec());
        let own = self.figures.entry((held.owner, deal.language)).or_default();
        let mut is_earned = false;
        match spec.kind() {
            _ if luck.is_multiple_of(5) => {
                data.play(Game::end_turn).unwrap();
                held.seats.push(BTreeSet::new());
            }
            Kind::Round if deal.words.is_empty() => {}
            Kind::Round => {
                let word = &deal.words[luck / 5 % deal.words.len()];
                is_earned = held.seats.last_mut().unwrap().insert(word.clone());
                assert_eq!(
                    data.submit(words, word).is_ok(),
                    is_earned,
                    "{word} in {spec}"
                );
                own.words
                    .extend((held.seats.len() == 1).then(|| word.clone()));
            }
            Kind::Puzzle => {
                data.play(|game| game.turn(words, |puzzle| puzzle.rotate(deal.moves[held.moves])))
                    .unwrap();
                held.moves += 1;
                is_earned = data.game().unwrap().is_over();
            }
            Kind::Tower => data
                .play(|game| game.climb(|run| climb(run, words)))
                .unwrap(),
        }

        let game = data.game().unwrap();
        let level = Some(spec.title().to_string()).filter(|title| title.starts_with("Level"));
        own.kept
            .extend(spec.day().filter(|_| is_earned && held.is_on_time));
        match (&level, spec.kind()) {
            (Some(level), _) => {
                let stars = own.levels.entry(level.clone()).or_default();
                *stars = game.outcome().stars().max(*stars);
            }
            (_, Kind::Tower) => own.floor = own.floor.max(game.run().floors_cleared()),
            (_, Kind::Puzzle) => own.solved += u32::from(is_earned),
            (_, Kind::Round) if game.is_over() => {
                let unshared = held.seats[0]
                    .iter()
                    .filter(|word| !held.seats[1..].iter().any(|seat| seat.contains(*word)));
                own.scores
                    .push(unshared.map(|word| points(word.len())).sum());
            }
            _ => {}
        }
        if game.is_over() {
            self.in_hand.remove(&id);
            self.finished += 1;
        }
    }

    /// What `stats` should say of a player. No streak here is long enough to earn a spare day.
    fn stats(
        &self,
        name: &'static str,
        language: usize,
        words: &Lexicon<'_>,
        today: Date,
    ) -> Value {
        let own = self
            .figures
            .get(&(name, language))
            .cloned()
            .unwrap_or_default();
        let back = (0..)
            .map(|days: i8| today.plus(-days))
            .skip(usize::from(!own.kept.contains(&today)));
        json!({
            "name": Some(name).filter(|name| !name.is_empty()),
            "best": own.scores.iter().max().unwrap_or(&0),
            "games": own.scores.len(),
            "total": own.scores.iter().sum::<u32>(),
            "solved": own.solved,
            "journey_stars": own.levels.values().sum::<u8>(),
            "streak": back.take_while(|date| own.kept.contains(date)).count(),
            "wordbook": own.words.iter().map(|word| words.sets.holding(word).count()).sum::<usize>(),
            "tower_floor": own.floor,
        })
    }

    fn check(&self, path: &Path, deals: &[Deal], languages: &[Lexicon<'_>], today: Date) {
        for (language, words) in languages.iter().enumerate() {
            let mut stats = Command::new(env!("CARGO_BIN_EXE_pocketwords"));
            stats
                .args(["stats", "--json", "--date", &today.to_string(), "--save"])
                .arg(path);
            let output = stats
                .args(&["--pack", PACK][..2 * language])
                .output()
                .unwrap();
            assert_eq!(String::from_utf8_lossy(&output.stderr), "");
            let report: Value = serde_json::from_slice(&output.stdout).unwrap();
            for name in NAMES {
                let expected = self.stats(name, language, words, today);
                let mut players = report["players"].as_array().unwrap().iter();
                let nothing = Self::default().stats(name, language, words, today);
                assert_eq!(
                    players
                        .find(|player| player["name"] == expected["name"])
                        .unwrap_or(&nothing),
                    &expected
                );
            }
            let games = report["in_hand"].as_array().unwrap().iter();
            let mut games = Vec::from_iter(games.map(|game| {
                (
                    game["player"].as_str().unwrap_or(""),
                    game["link"].as_str().unwrap().to_owned(),
                )
            }));
            let held = self
                .in_hand
                .values()
                .filter(|held| deals[held.deal].language == language);
            let mut expected = Vec::from_iter(
                held.map(|held| (held.owner, deals[held.deal].game.spec().to_string())),
            );
            games.sort();
            expected.sort();
            assert_eq!(games, expected);
        }
    }
}

fn climb(run: &mut Run, words: &Lexicon<'_>) {
    let paths = boggle::Solver::new(words.dictionary, &run.board())
        .filter_map(|found| run.trace(found.word()));
    let paths = paths.filter(|path| run.check(words.dictionary, path).is_ok());
    match paths.max_by_key(|path| run.worth(path).points()) {
        _ if run.phase() == Phase::Choosing => run.choose(words.dictionary, None, None),
        Some(path) => _ = run.play(words.dictionary, &path).unwrap(),
        None => run.give_up(),
    }
}

#[test]
fn nothing_is_lost_counted_twice_or_credited_to_another() {
    #[repr(align(4))]
    struct Aligned<T: ?Sized>(T);
    static BYTES: &Aligned<[u8]> =
        &Aligned(*include_bytes!("../../../core/tests/save/1.1.0/es.pack"));
    let languages = &[
        Lexicon::builtin(),
        Lexicon::of_pack(Pack::from_bytes(&BYTES.0).unwrap()),
    ];
    let deals = &deals(languages);

    let (_folder, path) = folder_and_path();
    let (mut seed, mut model) = (1_u64, Model::default());
    let mut below = |bound: usize| {
        seed = seed.wrapping_mul(6_364_136_223_846_793_005).wrapping_add(1);
        (seed >> 33) as usize % bound
    };
    // Each with the id of the game that it has open.
    let mut programs = [(); 3].map(|()| (Program::start(&path), 0));
    for step in 1..=1500 {
        let (program, open) = &mut programs[below(3)];
        let (name, today, before) = (
            NAMES[below(4)],
            day(below(DAYS as usize + 2) as i8 - 1),
            model.clone(),
        );
        program.file.begin(&mut program.data);
        let data = &mut *program.data;
        match below(150) {
            0 => {
                data.find(name.parse().ok().as_ref())
                    .into_iter()
                    .for_each(|id| data.remove_player(id));
                model.figures.retain(|&(owner, _), _| owner != name);
                model.in_hand.retain(|_, held| held.owner != name);
            }
            1..50 if model.in_hand.len() < 8 => {
                let (owner, at) = (
                    data.add_player(name.parse().ok()).unwrap(),
                    below(deals.len()),
                );
                let (deal, words) = (&deals[at], &languages[deals[at].language]);
                data.start(&deal.dealt, words, owner, Some(today)).unwrap();
                data.play(|game| game.study(words));
                *open = data.in_hand().max_by_key(|held| held.played).unwrap().id;
                let is_on_time = [today, today.plus(1)].map(Some).contains(&deal.game.day());
                let held = Held {
                    deal: at,
                    owner: name,
                    is_on_time,
                    seats: vec![BTreeSet::new()],
                    moves: 0,
                };
                assert!(model.in_hand.insert(*open, held).is_none());
            }
            choice => {
                if let Some(&id) = model.in_hand.keys().nth(below(8)).filter(|_| choice > 90) {
                    assert!(data.resume(id));
                    *open = id;
                }
                model.play(data, *open, deals, languages, below(1000));
            }
        }
        // A kill just before the file is replaced takes back this step, and one just after takes nothing.
        let fate = below(20);
        if fate == 0 {
            model = before;
        } else {
            program.file.save(&mut program.data);
            assert!(program.file.take_warnings().is_empty());
        }
        if fate < 2 {
            (*program, *open) = (Program::start(&path), 0);
        }
        if step % 50 == 0 {
            model.check(&path, deals, languages, today);
        }
    }
    assert!(model.finished > 100, "{}", model.finished);
}
