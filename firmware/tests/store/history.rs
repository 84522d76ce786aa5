//! Scripted histories of play, as steps that are each followed by a save.

use std::sync::LazyLock;

use pocketwords_core::across::{Line, Puzzle, Rotation, Solver as Unscrambler};
use pocketwords_core::boggle::Solver;
use pocketwords_core::deal::Dealer;
use pocketwords_core::dictionary::Word;
use pocketwords_core::play::{Dealing, Dealt, Game, Kind, Lexicon};
use pocketwords_core::players::Name;
use pocketwords_core::save::SaveData;

pub const RICH_4X4: &str = "game=boggle&deal=123456&board=perslatgsineters";
pub const RICH_5X5: &str = "game=boggle&deal=123456&board=rsclsdeiaegntrpiaesolmidc";

/// Stands for the player with no name.
const GUEST: &str = "-";

pub static WORDS: LazyLock<Lexicon<'static>> = LazyLock::new(Lexicon::builtin);

/// One thing that a player does.
#[derive(Clone, Debug)]
pub enum Step {
    ToggleSound,
    Add(Name),
    Rename(Name, Name),
    Remove(Name),
    /// A day's game is begun on its day.
    Start(Name, Box<Dealt>),
    Submit(Word),
    Rotate(Rotation),
    Undo,
    Redo,
    EndTurn(Kind),
}

impl Step {
    pub fn apply(&self, data: &mut SaveData) {
        let words = &*WORDS;
        match *self {
            Self::ToggleSound => {
                let mut settings = data.settings();
                settings.muted ^= true;
                data.set_settings(settings);
            }
            Self::Add(name) => _ = data.add_player(Some(name)).unwrap(),
            Self::Rename(old, new) => data.rename(data.find(Some(&old)).unwrap(), new).unwrap(),
            Self::Remove(name) => data.remove_player(data.find(Some(&name)).unwrap()),
            Self::Start(name, ref dealt) => {
                let owner = data
                    .add_player(Some(name).filter(|name| name.as_str() != GUEST))
                    .unwrap();
                data.start(dealt, words, owner, "2027-03-01".parse().ok())
                    .unwrap();
                data.play(|game| game.study(words));
            }
            Self::Submit(word) => _ = take_up(data, Kind::Round).submit(words, &word).unwrap(),
            Self::Rotate(rotation) => turn(data, |puzzle| puzzle.rotate(rotation)),
            Self::Undo => turn(data, |puzzle| _ = puzzle.undo().unwrap()),
            Self::Redo => turn(data, |puzzle| _ = puzzle.redo().unwrap()),
            Self::EndTurn(kind) => take_up(data, kind).play(Game::end_turn).unwrap(),
        }
    }
}

/// Lays out the game of that kind that was played last.
fn take_up(data: &mut SaveData, kind: Kind) -> &mut SaveData {
    if data
        .game()
        .is_none_or(|game| game.is_over() || game.spec().kind() != kind)
    {
        let held = data.in_hand().filter(|held| held.spec.kind() == kind);
        let last = held
            .max_by_key(|held| held.played)
            .expect("the game survived");
        assert!(data.resume(last.id));
    }
    data
}

fn turn(data: &mut SaveData, act: impl FnOnce(&mut Puzzle)) {
    take_up(data, Kind::Puzzle).play(|game| game.turn(&WORDS, act));
}

pub fn name(text: &str) -> Name {
    text.parse().unwrap()
}

pub fn long_name(number: usize) -> Name {
    name(&format!("{number:032}"))
}

pub fn deal(link: &str) -> Box<Dealt> {
    let mut dealing = Dealing::new(
        link.parse().unwrap(),
        &WORDS,
        Dealer::from_entropy(1),
        &|_| 0,
    );
    dealing.finish().unwrap().into()
}

/// The step that starts a game, and then every word that it accepts or the moves that win it.
pub fn game(owner: Name, link: &str) -> Vec<Step> {
    let dealt = deal(link);
    let game = Game::new(&dealt, &WORDS);
    let mut steps = vec![Step::Start(owner, dealt)];
    if game.spec().kind() == Kind::Puzzle {
        let solver = Unscrambler::with_everyday(
            WORDS.dictionary,
            game.puzzle().list(),
            game.puzzle().board(),
        );
        steps.extend(
            solver
                .finish()
                .unwrap()
                .moves()
                .iter()
                .copied()
                .map(Step::Rotate),
        );
    } else {
        let board = game.round().board();
        let words = Solver::new(WORDS.dictionary, &board).map(|found| board.spell(found.path()));
        steps.extend(
            words
                .filter(|word| word.len() >= game.min_letters())
                .map(Step::Submit),
        );
    }
    steps
}

/// A puzzle with so many moves, which never merge since each is on another line than the last.
pub fn wander(owner: Name, moves: usize) -> Vec<Step> {
    let rotation = |index: usize| Rotation::new(Line::ALL[index * 3 % 8], (index % 3) as u8 + 1);
    let mut steps = game(owner, "game=acrosswords");
    steps.splice(
        1..,
        (0..moves).map(|index| Step::Rotate(rotation(index).unwrap())),
    );
    steps
}

/// Both games, alone and passed round, with new, renamed and removed players and changed settings.
pub fn script() -> Vec<Step> {
    let regulars = ["Ada", "Zoë", "李小龍", "A name of thirty-two bytes, just"].map(name);
    let mut steps = Vec::from(regulars.map(Step::Add));
    // These never change again, so only moving them keeps them from being erased.
    steps.extend((0..12).map(|n| Step::Add(name(&format!("Visitor {n}")))));
    for (sitting, seats) in [1, 3, 1, 4, 2, 1].into_iter().enumerate() {
        let owner = [regulars[0], regulars[3]][sitting % 2];
        let rules = [
            "",
            "",
            "&mode=match&seats=you,2",
            "&mode=match&seats=you,friend,3",
            "&mode=match&seats=2,you,3,friend",
        ];
        let round = game(
            owner,
            &format!("{}{}", [RICH_4X4, RICH_5X5][sitting % 2], rules[seats]),
        );
        steps.push(round[0].clone());
        steps.extend(wander(regulars[2], 10 + 3 * sitting));
        for seat in 0..seats {
            // Overlapping runs, so that some words are shared and some are not, and enough for a chunk.
            steps.extend_from_slice(&round[1 + seat * 12..][..[90, 20, 20, 15, 20, 20][sitting]]);
            steps.push(Step::EndTurn(Kind::Round));
        }
        steps.extend([
            Step::Undo,
            Step::Undo,
            Step::Redo,
            Step::ToggleSound,
            Step::EndTurn(Kind::Puzzle),
        ]);
        let (guest, renamed) = (name("Guest"), name(&format!("Guest {sitting}")));
        steps.push(Step::Add(guest));
        steps.extend(wander(guest, 1));
        steps.extend([Step::Rename(guest, renamed), Step::Remove(renamed)]);
    }
    steps
}

/// The games whose stars are kept as they are earned: levels and a day's two.
pub fn journey() -> Vec<Step> {
    let ada = name("Ada");
    let mut steps = vec![Step::Add(ada)];
    steps.extend(game(ada, "game=journey&level=3").drain(..4));
    steps.push(Step::EndTurn(Kind::Round));
    steps.extend(game(ada, "game=journey&level=2"));
    for date in ["2027-03-01", "2027-03-02"] {
        steps.extend(game(ada, &format!("game=boggle&day={date}")).drain(..9));
        steps.extend(game(ada, &format!("game=acrosswords&day={date}")));
        steps.push(Step::EndTurn(Kind::Round));
    }
    steps
}

/// As much as a chip's table holds: a full scoreboard of long names, all of whom have played,
/// a puzzle with a full history, and every word of the richest board. Both are the guest's.
pub fn fullest() -> Vec<Step> {
    let mut steps = Vec::new();
    let (round, dealt) = (game(long_name(0), RICH_4X4), deal(RICH_4X4));
    for number in 0..256 {
        let player = long_name(number);
        steps.extend([Step::Add(player), Step::Start(player, dealt.clone())]);
        steps.extend([round[1 + number].clone(), Step::EndTurn(Kind::Round)]);
    }
    steps.extend(wander(name(GUEST), 1100));
    steps.extend(game(name(GUEST), RICH_5X5));
    steps
}
