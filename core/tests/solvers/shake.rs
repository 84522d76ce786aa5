use pocketwords_core::boggle::{Board, Rolls, Shake, Size, Solver};
use pocketwords_core::deal::DealNumber;
use pocketwords_core::dictionary::{Dictionary, PackedDictionary};

use super::in_slices;
use crate::dictionary::model::{Model, list, pack_lists};

fn shake(dictionary: Dictionary<'_>, number: u32, size: Size, rolls: Rolls) -> Board {
    Shake::new(dictionary, DealNumber::new(number), size, rolls).finish()
}

fn common_words(dictionary: Dictionary<'_>, board: &Board) -> usize {
    let playable = Solver::new(dictionary, board)
        .filter(|found| found.word().len() >= board.size().min_letters());
    let entries = playable.map(|found| found.entry());
    entries
        .filter(|entry| entry.is_common() && !entry.is_blocked())
        .count()
}

#[test]
fn a_fair_board_has_forty_common_words_and_a_good_first_roll_is_kept() {
    let dictionary = Dictionary::builtin();
    for (size, count) in [(Size::Four, 1000), (Size::Five, 300)] {
        let mut thin = 0;
        for number in 0..count {
            let any = shake(dictionary, number, size, Rolls::Any);
            let fair = shake(dictionary, number, size, Rolls::Fair);
            assert_eq!((any.size(), fair.size()), (size, size));
            assert!(common_words(dictionary, &fair) >= 40, "{fair}");
            assert_eq!(any == fair, common_words(dictionary, &any) >= 40, "{any}");
            thin += usize::from(any != fair);
        }
        assert!(thin > 0, "some first rolls are thin");
    }
}

#[test]
fn blocked_words_do_not_make_a_board_fair() {
    let words = Model::builtin().union.iter().filter(|word| word.len() <= 5);
    let (all, half) = (list(words.clone()), list(words.step_by(2)));
    let packed = pack_lists([&all; 3], &half);
    for number in 0..100 {
        let board = shake(packed.dictionary(), number, Size::Four, Rolls::Fair);
        assert!(common_words(packed.dictionary(), &board) >= 40, "{board}");
    }
}

#[test]
fn a_tiny_list_gets_the_best_of_a_bounded_number_of_rolls() {
    let packed = PackedDictionary::from_list(&list(["ate", "eat", "net", "one", "tea", "ten"]));
    let dictionary = packed.dictionary();
    for number in 0..30 {
        let mut fair = Shake::new(dictionary, DealNumber::new(number), Size::Four, Rolls::Fair);
        let (board, slices) = in_slices(|| fair.step());
        assert!(slices < 100);
        assert_eq!(fair.finish(), board);
        let first = shake(dictionary, number, Size::Four, Rolls::Any);
        assert!(common_words(dictionary, &board) >= common_words(dictionary, &first).max(1));
    }
}

/// People swap deal numbers between devices and versions, so these must never change.
#[test]
fn deal_numbers_keep_their_boards() {
    let pinned = [
        (Size::Four, Rolls::Any, 1, "hudtuxcstsazihep"),
        (Size::Four, Rolls::Fair, 271_828, "ehegtnratyuwrqnl"),
        (
            Size::Five,
            Rolls::Fair,
            u32::MAX,
            "anorkatpcmdesnsiaolrumofr",
        ),
    ];
    let dealt = pinned.map(|(size, rolls, number, _)| {
        shake(Dictionary::builtin(), number, size, rolls).to_string()
    });
    assert_eq!(dealt, pinned.map(|(.., board)| board));
}
