use std::collections::HashSet;

use pocketwords_core::across::{Board, Line, Rotation, Solver};
use pocketwords_core::dictionary::{Dictionary, ListSize, PackedDictionary};

use super::in_slices;
use crate::dictionary::model::{Model, Random, list};

type Rows = [[u8; 4]; 4];

/// Tries every sequence of moves, with its own idea of a move and a plain set of words.
pub struct BruteForce(HashSet<[u8; 4]>);

impl BruteForce {
    pub fn new(model: &Model, size: ListSize) -> Self {
        let words = model.four_letter_words(size);
        let allowed = words.filter(|word| !model.is_blocked(word));
        Self(allowed.map(four_bytes).collect())
    }

    pub fn shortest(&self, board: Board, max_moves: usize) -> Option<usize> {
        let rows = [0, 1, 2, 3].map(|row| four_bytes(&board.row(row)));
        (0..=max_moves).find(|&moves| self.solves_in(rows, moves, None))
    }

    fn solves_in(&self, mut rows: Rows, moves: usize, last_line: Option<usize>) -> bool {
        if moves == 0 {
            return rows.iter().all(|row| self.0.contains(row));
        }
        for line in (0..8).filter(|&line| Some(line) != last_line) {
            for _ in 1..=3 {
                shift(&mut rows, line);
                if self.solves_in(rows, moves - 1, Some(line)) {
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
    let solution = Solver::new(dictionary, size, board).finish()?;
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
        let packed = PackedDictionary::pack([&words; 3], &blocked);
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

#[test]
fn a_blocked_word_is_never_the_goal_but_a_board_that_has_one_is_solved() {
    let words = list(["bush", "knew", "live", "took"]);
    let packed = PackedDictionary::pack([&words; 3], &list(["live"]));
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
