use pocketwords_core::boggle::{Board, BoardError, Cell, Path, PathError, Size, points};
use pocketwords_core::rand_core::Rng;

use super::{parse, seeded};

fn cell(row: u8, column: u8) -> Cell {
    Cell::new(row, column).unwrap()
}

#[test]
fn points_go_by_letters() {
    let table = [0, 1, 2, 3, 4, 5, 6, 7, 8, 17].map(points);
    assert_eq!(table, [0, 0, 0, 1, 1, 2, 3, 5, 11, 11]);
}

#[test]
fn a_board_is_its_letters_in_either_case_with_any_separators() {
    for text in [
        "FEWOSTALJHIVACRM",
        "fewo stal jhiv acrm\r\n",
        "Fewo/Stal, Jhiv\tAcrm,",
    ] {
        let board: Board = parse(text);
        assert_eq!(board.to_string(), "fewostaljhivacrm");
        assert_eq!(board.tile(cell(1, 2)), Some("a"));
        assert_eq!(board.tile(cell(0, 4)), None);
        assert_eq!(board.cells().count(), 16);
    }
}

#[test]
fn qu_is_one_tile_only_where_the_length_needs_it() {
    let tiles = |text: &str| parse::<Board>(text).to_string();
    assert_eq!(tiles("quit abcd efgh jklm"), "quitabcdefghjklm");
    assert_eq!(tiles("QUits abcd efgh jklm"), "qitsabcdefghjklm");
    assert_eq!(tiles("quuts qbcd efgh jklm"), "qutsqbcdefghjklm");
    assert_eq!(tiles(&"qu".repeat(25)), "q".repeat(25));
    assert_eq!(parse::<Board>(&"qu".repeat(25)).size(), Size::Five);
    assert_eq!(parse::<Board>(&"q".repeat(16)).tile(cell(3, 3)), Some("qu"));
}

#[test]
fn tiles_are_counted_piece_by_piece() {
    for text in ["Qu I E T/A B C D/F G H J/K L M", "QuIET/ABCD/FGHJ/KLM"] {
        assert_eq!(text.parse::<Board>(), Err(BoardError::WrongLength(15)));
    }
    for text in ["Q U E T/A B C D/F G H J/K L Qu N", "QUET/ABCD/FGHJ/KLQuN"] {
        assert_eq!(parse::<Board>(text).to_string(), "quetabcdfghjklqn");
    }
    let split = "ABCQ/UEFG/HIJK/LMNOP".parse::<Board>();
    assert_eq!(split, Err(BoardError::WrongLength(17)));
}

#[test]
fn a_bad_board_says_what_is_wrong() {
    let error = |text: &str| text.parse::<Board>().unwrap_err();
    for length in [0, 15, 17, 24, 26, 100_000] {
        assert_eq!(error(&"a".repeat(length)), BoardError::WrongLength(length));
    }
    assert_eq!(error("fewostaljhivacr4"), BoardError::NotALetter('4'));
    assert!(error("café").to_string().ends_with("'é'"));
    assert!(error("\x1b[2J").to_string().ends_with("U+001B"));
}

#[test]
fn a_path_takes_each_neighbour_once() {
    let board: Board = parse(&"a".repeat(25));
    let neighbours = |of: Cell| board.cells().filter(|&other| of.touches(other)).count();
    assert_eq!(
        [cell(0, 0), cell(0, 2), cell(2, 2)].map(neighbours),
        [3, 5, 8]
    );
    assert_eq!(Cell::new(5, 0).or(Cell::new(0, 5)), None);

    let mut path = board.trace(&"a".repeat(25)).unwrap();
    assert_eq!(path.push(cell(2, 2)), Err(PathError::AlreadyUsed));
    assert_eq!(std::iter::from_fn(|| path.pop()).count(), 25);
    assert_eq!(path, Path::new());
}

#[test]
fn tracing_follows_the_rules_of_the_tray() {
    let board: Board = parse("qiet abcd fghj klmn");
    assert_eq!(board.trace("QUIET").unwrap().cells().len(), 4);
    for absent in ["", "qiet", "q", "ta", "iei", "ti", "qui et", "quié"] {
        assert_eq!(board.trace(absent), None, "{absent}");
    }
}

fn continues(board: &Board, path: Path, rest: &str) -> bool {
    rest.is_empty()
        || board.cells().any(|next| {
            let mut longer = path;
            let after = rest.strip_prefix(board.tile(next).unwrap());
            after.is_some_and(|after| longer.push(next).is_ok() && continues(board, longer, after))
        })
}

#[test]
fn tracing_agrees_with_plain_backtracking() {
    let rng = &mut seeded(3);
    let mut pick = |choices: &[&'static str], count| -> String {
        (0..count)
            .map(|_| choices[rng.next_u32() as usize % choices.len()])
            .collect()
    };
    let mut on_board = [0, 0];
    for trial in 0..4000 {
        let board: Board = parse(&pick(&["a", "a", "b", "u", "q"], [16, 25][trial % 2]));
        let word = pick(&["a", "a", "b", "u", "qu"], 1 + trial % 13);
        let path = board.trace(&word);
        assert_eq!(
            path.is_some(),
            continues(&board, Path::new(), &word),
            "{word} on {board}"
        );
        assert!(path.is_none_or(|path| board.spell(&path).as_str() == word));
        on_board[usize::from(path.is_some())] += 1;
    }
    assert!(on_board.iter().all(|&count| count > 500), "{on_board:?}");
}

/// Plain backtracking would try billions of paths for each of these.
#[test]
fn tracing_copes_with_a_board_of_nearly_equal_letters() {
    let a = |count| "a".repeat(count);
    for (board, word, is_there) in [
        (a(25), a(26), false),
        (a(25), a(24) + "b", false),
        (a(24) + "b", a(25), false),
        (format!("b{}c", a(23)), a(22) + "bc", false),
        (format!("b{}", a(24)), a(24) + "b", true),
        (
            format!("{}b{}", a(12), a(12)),
            format!("{}b{}", a(12), a(12)),
            true,
        ),
        (format!("ab{}baa", a(20)), a(21) + "baba", false),
        ("abaaa bbaaa aaaaa aaaaa aaaaa".into(), a(22), false),
    ] {
        assert_eq!(
            parse::<Board>(&board).trace(&word).is_some(),
            is_there,
            "{word} on {board}"
        );
    }
}
