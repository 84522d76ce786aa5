use pocketwords_core::across::{Board, BoardError, Level, Line, Puzzle, Rotation, RotationError};
use pocketwords_core::dictionary::ListSize;
use pocketwords_core::play::{Game, Lexicon};

use super::{DICTIONARY, FRESH, deal, parse};

const WORDS: &str = "bush knew live took";

fn after(board: &str, moves: &str) -> String {
    let moves = moves.split(' ').map(parse);
    moves
        .fold(parse(board), |board: Board, step| board.rotated(step))
        .to_string()
}

fn played(moves: &str) -> Puzzle {
    let mut puzzle = Puzzle::entered(parse(WORDS), ListSize::Small);
    moves.split(' ').for_each(|step| puzzle.rotate(parse(step)));
    assert_eq!(puzzle.board().to_string(), after(WORDS, moves));
    puzzle
}

#[test]
fn rows_turn_right_and_columns_turn_down() {
    assert_eq!(after(WORDS, "a1 c2 f1"), "hous kbew vnli teok");
    assert_eq!(after(WORDS, "d2 b3 g1"), "buth nesk liwe okvo");
    assert_eq!(after(WORDS, "b2 f3 a1"), "hbws eikn love tuok");
    assert_eq!(after(WORDS, "a2 c2 g1"), "shou knbw veei tolk");
    assert_eq!(after("eush tnew bliv okko", "d2 e2 c3"), WORDS);
    assert_eq!(after("dutl sgee siro ouzy", "h1"), "duty sgel sire ouzo");
}

#[test]
fn every_move_prints_parses_and_can_be_taken_back() {
    let board: Board = parse("abcd efgh ijkl mnoq");
    for line in Line::ALL {
        let same = if line.is_row() {
            Line::row
        } else {
            Line::column
        };
        assert_eq!((same(line.index()), same(4)), (Some(line), None));
        assert_eq!(Rotation::new(line, 0).or(Rotation::new(line, 4)), None);
        for distance in 1..=3 {
            let step = Rotation::new(line, distance).unwrap();
            assert_eq!((step.line(), step.distance()), (line, distance));
            assert_eq!(step.to_string().parse(), Ok(step));
            assert_eq!(format!(" {line} {distance}\r").parse(), Ok(step));
            assert_ne!(board.rotated(step), board);
            assert_eq!(board.rotated(step).rotated(step.inverse()), board);
        }
    }
}

#[test]
fn a_typo_is_explained() {
    for text in ["", "z9", "i1", "1a", "é1"] {
        assert_eq!(text.parse::<Rotation>(), Err(RotationError::NoSuchLine));
    }
    for text in ["a", "a0", "a4", "a11", "a-1", "aa"] {
        assert_eq!(text.parse::<Rotation>(), Err(RotationError::NoSuchDistance));
    }
    assert_eq!(
        "eushtnewblivo".parse::<Board>(),
        Err(BoardError::WrongLength(13))
    );
    assert_eq!(
        "quush knew live took".parse::<Board>(),
        Err(BoardError::WrongLength(17))
    );
    assert_eq!(
        "bush knew live t00k".parse::<Board>(),
        Err(BoardError::NotALetter('0'))
    );
}

#[test]
fn any_four_words_of_the_chosen_list_win() {
    let wins = |board, list| parse::<Board>(board).is_solved(&DICTIONARY, list);
    assert!(wins("took quit took bush", ListSize::Small));
    assert!(!wins("bush knew live okto", ListSize::Large));
    assert!(!wins("duty gels ires ouzo", ListSize::Small));
    assert!(wins("duty gels ires ouzo", ListSize::Large));
}

#[test]
fn shifts_of_one_line_are_one_move_and_a_reverse_costs_nothing() {
    for (moves, count) in [
        ("d1 d1", 1),
        ("d1 d3", 0),
        ("d1 d1 d1 d1 d1", 1),
        ("d1 e1 d1", 3),
        ("d1 e1 e3 d1", 1),
        ("a1 e1", 2),
    ] {
        assert_eq!(played(moves).moves(), count, "{moves}");
    }
}

#[test]
fn undo_and_redo_step_through_whole_moves() {
    let mut puzzle = played("a1 f1 f1 f1");
    assert_eq!((puzzle.can_redo(), puzzle.redo()), (false, None));
    assert_eq!(
        [puzzle.undo(), puzzle.undo()],
        [Some(parse("f1")), Some(parse("a3"))]
    );
    assert_eq!((puzzle.can_undo(), puzzle.undo()), (false, None));
    assert_eq!((puzzle.board(), puzzle.moves()), (parse(WORDS), 0));
    assert_eq!(puzzle.redo(), Some(parse("a1")));
    assert!(puzzle.can_redo());
    puzzle.rotate(parse("b1"));
    assert!(!puzzle.can_redo());
    assert_eq!(puzzle.board().to_string(), after(WORDS, "a1 b1"));
}

#[test]
fn reset_keeps_the_words_to_unveil() {
    let deal = deal(Level::Classic, FRESH);
    let mut puzzle = Puzzle::new(deal);
    let letters = parse("eush tnew bliv okko");
    puzzle.reset(letters);
    assert_eq!(puzzle.words(), Some(deal.words()));
    assert_eq!(puzzle.par(), None);
    puzzle.rotate(parse("a1"));
    puzzle.restart();
    assert_eq!((puzzle.board(), puzzle.moves()), (letters, 0));
    assert_eq!(Puzzle::entered(letters, ListSize::Small).words(), None);
}

#[test]
fn any_word_wins_a_puzzle_unless_it_is_strict() {
    let words = Lexicon::builtin();
    for (mode, wins) in [("classic", true), ("strict", false)] {
        let link = format!("game=acrosswords&mode={mode}&board=dzeaankhyurtoryx");
        let mut game = Game::deal(parse(&link), &words).unwrap();
        game.turn(&words, |puzzle| puzzle.rotate(parse("a1")));
        assert_eq!(
            (game.puzzle().is_solved(&DICTIONARY), game.is_over()),
            (wins, wins)
        );
    }
}

#[test]
fn the_last_1024_moves_can_be_taken_back() {
    for moves in [1024, 1025] {
        let mut puzzle = Puzzle::new(deal(Level::Easy, FRESH));
        let wander = ["a1", "f2", "c3", "h1", "b1", "e3", "d2"]
            .into_iter()
            .cycle();
        // A few of these turns change no letter, and are not moves.
        for step in wander.take(2 * moves) {
            if (puzzle.moves() as usize) < moves {
                puzzle.rotate(parse(step));
            }
        }
        assert_eq!(puzzle.moves() as usize, moves);
        assert_eq!(std::iter::from_fn(|| puzzle.undo()).count(), 1024);
        assert_eq!(puzzle.moves() as usize, moves - 1024);
    }
}

#[test]
fn a_shift_that_changes_nothing_costs_no_move() {
    let board = "aaaa mama bliv okko".parse().unwrap();
    let mut puzzle = Puzzle::entered(board, ListSize::Small);
    for step in ["a1", "a3", "b2", "b1", "b1"] {
        puzzle.rotate(step.parse().unwrap());
    }
    assert_eq!((puzzle.moves(), puzzle.board()), (0, board));

    // Nor does it cost what could be redone.
    puzzle.rotate("c1".parse().unwrap());
    puzzle.undo();
    puzzle.rotate("a1".parse().unwrap());
    assert!(puzzle.can_redo());
}
