use std::collections::HashSet;

use pocketwords_core::across::{Board, Level, Line, Rotation, Solver};
use pocketwords_core::deal::{DealNumber, Origin};
use pocketwords_core::dictionary::{Dictionary, ListSize, PackedDictionary, Tier};

use super::in_slices;
use crate::dictionary::model::{Model, Random, list, pack_lists};

type Rows = [[u8; 4]; 4];

/// Tries every sequence of moves, with its own idea of a move and a plain set of words.
pub struct BruteForce {
    words: HashSet<[u8; 4]>,
    /// Rows that no move may make.
    forbidden: HashSet<[u8; 4]>,
}

impl BruteForce {
    pub fn new(model: &Model, size: ListSize) -> Self {
        let words = model.four_letter_words(size);
        let allowed = words.filter(|word| !model.is_blocked(word));
        Self {
            words: allowed.map(four_bytes).collect(),
            forbidden: HashSet::new(),
        }
    }

    fn with_clean_steps(mut self, model: &Model) -> Self {
        let blocked = model.blocked.iter().filter(|word| word.len() == 4);
        self.forbidden = blocked.map(|word| four_bytes(word)).collect();
        self
    }

    pub fn shortest(&self, board: Board, max_moves: usize) -> Option<usize> {
        let rows = [0, 1, 2, 3].map(|row| four_bytes(&board.row(row)));
        (0..=max_moves).find(|&moves| self.solves_in(rows, moves, None))
    }

    fn solves_in(&self, mut rows: Rows, moves: usize, last_line: Option<usize>) -> bool {
        if moves == 0 {
            return rows.iter().all(|row| self.words.contains(row));
        }
        let before = rows;
        let is_forbidden = |row: &[u8; 4]| !before.contains(row) && self.forbidden.contains(row);
        for line in (0..8).filter(|&line| Some(line) != last_line) {
            for _ in 1..=3 {
                shift(&mut rows, line);
                if self.solves_in(rows, moves - 1, Some(line)) && !rows.iter().any(is_forbidden) {
                    return true;
                }
            }
            shift(&mut rows, line);
        }
        false
    }
}

fn four_bytes(word: &str) -> [u8; 4] {
    word.as_bytes().try_into().unwrap()
}

fn shift(rows: &mut Rows, line: usize) {
    if let Some(&[a, b, c, d]) = rows.get(line) {
        rows[line] = [d, a, b, c];
    } else {
        let mut carried = rows[3][line - 4];
        for row in rows {
            carried = std::mem::replace(&mut row[line - 4], carried);
        }
    }
}

pub fn after(board: Board, moves: &[Rotation]) -> Board {
    moves.iter().fold(board, |board, &turn| board.rotated(turn))
}

fn scrambled(random: &mut Random, words: &[&str], moves: usize) -> Board {
    let rows = [(); 4].map(|()| words[random.below(words.len())]);
    let turn = |_| Rotation::new(Line::ALL[random.below(8)], 1 + random.below(3) as u8).unwrap();
    let turns: Vec<Rotation> = (0..moves).map(turn).collect();
    after(rows.concat().parse().unwrap(), &turns)
}

/// The length of the solver's solution, once it is seen to end on four allowed words.
fn solve(dictionary: Dictionary<'_>, size: ListSize, board: Board) -> Option<usize> {
    let solution = Solver::new(dictionary, size, board).any_steps().finish()?;
    let solved = after(board, solution.moves());
    assert!(solved.is_solved(&dictionary, size), "{board}: {solution}");
    let shows_blocked = (0..4).any(|row| dictionary.is_blocked(&solved.row(row)));
    assert!(!shows_blocked, "{board}: {solution}");
    Some(solution.moves().len())
}

#[test]
fn shortest_solutions_match_brute_force() {
    let mut random = Random::new(4);
    let model = Model::builtin();
    let mut lengths = HashSet::new();
    for size in ListSize::ALL {
        let brute_force = BruteForce::new(model, size);
        let words = model.four_letter_words(size);
        let words: Vec<&str> = words.filter(|word| !model.is_blocked(word)).collect();
        for (moves, count) in [(0, 5), (1, 40), (2, 60), (3, 100), (4, 25), (5, 6), (20, 1)] {
            for _ in 0..count {
                let board = scrambled(&mut random, &words, moves);
                let found = solve(Dictionary::builtin(), size, board);
                assert_eq!(found, brute_force.shortest(board, 5), "{board}, {size}");
                lengths.insert(found);
            }
        }
    }
    assert_eq!(lengths.len(), 7, "every length and no solution are tested");
}

/// Few letters give many words that are turns of each other, or of blocked words.
#[test]
fn dense_lists_match_brute_force() {
    let mut random = Random::new(5);
    for (alphabet, count) in [("ab", 12), ("abz", 40), ("quaz", 120)] {
        let words = list(random.words(alphabet, count, 4));
        let blocked = list(random.words(alphabet, count / 3, 4));
        let packed = pack_lists([&words; 3], &blocked);
        let brute_force = BruteForce::new(&Model::of([&words; 3], &blocked), ListSize::Large);
        for _ in 0..40 {
            let board: Board = random.letters(alphabet, 16).parse().unwrap();
            if !board.is_solved(&packed.dictionary(), ListSize::Large) {
                let found = solve(packed.dictionary(), ListSize::Large, board);
                let expected = brute_force.shortest(board, 3);
                assert_eq!(found.filter(|&moves| moves <= 3), expected, "{board}");
            }
        }
    }
}

fn makes_a_blocked_word(dictionary: Dictionary<'_>, board: Board, moves: &[Rotation]) -> bool {
    let rows = |made: usize| [0, 1, 2, 3].map(|row| after(board, &moves[..made]).row(row));
    (0..moves.len()).any(|made| {
        let is_new = |row: &_| !rows(made).contains(row);
        rows(made + 1)
            .iter()
            .any(|row| is_new(row) && dictionary.is_blocked(row))
    })
}

#[test]
fn a_solution_is_the_shortest_that_makes_no_blocked_word_on_the_way() {
    let mut random = Random::new(6);
    let [words, blocked] =
        [40, 70].map(|count| list((0..count).map(|_| random.letters("abcd", 4))));
    let packed = pack_lists([&words; 3], &blocked);
    let (dictionary, model) = (packed.dictionary(), Model::of([&words; 3], &blocked));
    let brute_force = BruteForce::new(&model, ListSize::Large).with_clean_steps(&model);
    let words = Vec::from_iter(words.words().filter(|word| !model.is_blocked(word)));
    let mut detours = 0;
    for _ in 0..300 {
        let board = scrambled(&mut random, &words, 3);
        let solution = Solver::new(dictionary, ListSize::Large, board)
            .finish()
            .unwrap();
        let moves = solution.moves();
        assert!(after(board, moves).is_solved(&dictionary, ListSize::Large));
        let is_dirty = makes_a_blocked_word(dictionary, board, moves);
        assert_eq!(solution.makes_blocked_word(board, &dictionary), is_dirty);
        if is_dirty {
            assert_eq!(brute_force.shortest(board, 4), None, "{board}");
        } else if !moves.is_empty() {
            let found = Some(moves.len()).filter(|&len| len <= 3);
            assert_eq!(found, brute_force.shortest(board, 3), "{board}");
            detours += usize::from(solve(dictionary, ListSize::Large, board) < Some(moves.len()));
        }
    }
    assert!(detours > 0, "some shortest ways are closed");
}

#[test]
fn a_way_through_a_blocked_word_is_the_last_resort() {
    let (dictionary, model) = (Dictionary::builtin(), Model::builtin());
    let brute_force = BruteForce::new(model, ListSize::Small).with_clean_steps(model);
    let (mut avoided, mut last_resorts) = (0, 0);
    for number in 0..1000 {
        let origin = Origin::Chosen(DealNumber::new(number));
        let board = crate::rules::deal(Level::Classic, origin).board();
        let solver = Solver::new(dictionary, ListSize::Small, board);
        let [shortest, clean] = [solver.clone().any_steps(), solver].map(|it| it.finish().unwrap());
        if makes_a_blocked_word(dictionary, board, clean.moves()) {
            assert_eq!((clean, brute_force.shortest(board, 5)), (shortest, None));
            last_resorts += 1;
        } else {
            avoided += usize::from(clean != shortest);
        }
    }
    assert!(avoided > 0 && last_resorts > 0, "both kinds are tested");
}

#[test]
fn the_everyday_words_join_the_list_when_asked() {
    let (dictionary, model) = (Dictionary::builtin(), Model::builtin());
    let everyday = model.everyday.iter().flatten().map(String::as_str);
    let everyday = Vec::from_iter(everyday.filter(|word| word.len() == 4));
    let mut random = Random::new(7);
    for size in ListSize::ALL {
        let mut brute_force = BruteForce::new(model, size);
        brute_force
            .words
            .extend(everyday.iter().map(|word| four_bytes(word)));
        for moves in [0, 1, 2, 3].repeat(25) {
            let board = scrambled(&mut random, &everyday, moves);
            let solver = Solver::with_everyday(dictionary, size, board).any_steps();
            let found = solver.finish().map(|solution| solution.moves().len());
            assert_eq!(found, brute_force.shortest(board, 3), "{board}, {size}");
        }
    }
    let board: Board = "sour pear sofa wifi".parse().unwrap();
    assert!(
        board.is_solved(&dictionary, Tier::Any) && !board.is_solved(&dictionary, ListSize::Large)
    );
    assert!(
        !board
            .rotated("a1".parse().unwrap())
            .is_solved(&dictionary, Tier::Any)
    );
}

#[test]
fn lists_with_no_everyday_words_are_searched_alone() {
    let (small, medium) = (list(["bush", "knew", "live"]), list(["took"]));
    let packed = pack_lists([&small, &medium, &medium], &list(["zzzz"]));
    let board = "bush knew eliv took".parse().unwrap();
    let solver = Solver::with_everyday(packed.dictionary(), ListSize::Small, board);
    assert_eq!(solver.finish(), None);
}

#[test]
fn a_blocked_word_is_never_the_goal_but_a_board_that_has_one_is_solved() {
    let words = list(["bush", "knew", "live", "took"]);
    let packed = pack_lists([&words; 3], &list(["live"]));
    let solver =
        |board: &str| Solver::new(packed.dictionary(), ListSize::Small, board.parse().unwrap());
    assert_eq!(solver("bush knew eliv took").finish(), None);
    assert_eq!(
        solver("bush knew live took").finish().unwrap().to_string(),
        ""
    );
}

#[test]
fn the_specs_example_is_solved_as_it_shows() {
    let packed = PackedDictionary::from_list(&list(["bush", "knew", "live", "took"]));
    let board = "eush tnew bliv okko".parse().unwrap();
    let solution = Solver::new(packed.dictionary(), ListSize::Small, board).finish();
    assert_eq!(solution.unwrap().to_string(), "d2 e2 c3");
}

#[test]
fn a_list_with_no_four_letter_words_solves_nothing() {
    let packed = PackedDictionary::from_list(&list(["cat"]));
    let board = "aaaa aaaa aaaa aaaa".parse().unwrap();
    assert_eq!(solve(packed.dictionary(), ListSize::Small, board), None);
}

#[test]
fn progress_climbs_steadily_to_100_while_five_moves_are_ruled_out() {
    let board = "zzzz qqqq xxxx jjjj".parse().unwrap();
    let mut solver = Solver::new(Dictionary::builtin(), ListSize::Large, board);
    let mut shown = vec![solver.progress()];
    let (outcome, _) = in_slices(|| {
        let step = solver.step();
        assert_eq!(solver.progress() == 100, step.is_ready());
        shown.push(solver.progress());
        step
    });
    assert_eq!(outcome, None);
    assert!(solver.step().is_ready());
    shown.dedup();
    assert_eq!(shown, (0..=100).collect::<Vec<_>>());
}
