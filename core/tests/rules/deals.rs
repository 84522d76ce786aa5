use std::collections::BTreeSet;

use pocketwords_core::boggle::{Board, Size};
use pocketwords_core::deal::{DealNumber, Dealer, Origin};

use super::seeded;

fn numbers(mut dealer: Dealer, count: usize) -> Vec<u32> {
    let next = |_| dealer.next_deal().number().unwrap().get();
    (0..count).map(next).collect()
}

#[test]
fn a_deal_number_is_any_u32_and_nothing_else() {
    assert_eq!(" 007 ".parse(), Ok(DealNumber::new(7)));
    assert_eq!("4294967295".parse(), Ok(DealNumber::new(u32::MAX)));
    for text in ["", "-1", "4294967296", "1.5", "seven"] {
        let error = text.parse::<DealNumber>().unwrap_err();
        assert!(error.to_string().contains("0 to 4294967295"));
    }
}

#[test]
fn dealt_numbers_have_six_digits_and_are_evenly_spread() {
    let mut by_first_digit = [0; 10];
    for number in numbers(Dealer::from_entropy(0), 90_000) {
        by_first_digit[number as usize / 100_000] += 1;
    }
    assert_eq!(by_first_digit[0], 0);
    assert!(
        by_first_digit[1..]
            .iter()
            .all(|count| (9_600..10_400).contains(count))
    );
}

#[test]
fn stirring_changes_the_deals_unless_a_number_was_chosen() {
    let stirred = |mut dealer: Dealer, noise| {
        dealer.stir(noise);
        numbers(dealer, 3)
    };
    let runs = (0..100).map(|noise| stirred(Dealer::from_entropy(0), noise));
    assert_eq!(BTreeSet::from_iter(runs).len(), 100);

    let mut chosen = Dealer::starting_at(DealNumber::new(7));
    assert_eq!(stirred(chosen.clone(), 1), numbers(chosen.clone(), 3));
    assert_eq!(chosen.next_deal(), Origin::Chosen(DealNumber::new(7)));
    assert!(matches!(chosen.next_deal(), Origin::Chosen(_)));
}

/// People write deal numbers down, so these must not change.
#[test]
fn seeds_keep_their_meaning() {
    assert_eq!(
        numbers(Dealer::starting_at(DealNumber::new(7)), 3),
        [7, 327_747, 823_053]
    );
    let rolls = [Size::Four, Size::Five].map(|size| Board::roll(size, &mut seeded(7)).to_string());
    assert_eq!(rolls, ["htbgicujxvetasny", "eoaefmofrmeuaxnttsdoiysdi"]);
}

const DICE_4X4: &str = "AACIOT ABILTY ABJMOQ ACDEMP ACELRS ADENVZ AHMORS BFIORX DENOSW DKNOTU \
    EEFHIY EGINTV EGKLUY EHINPS ELPSTU GILRUW";
const DICE_5X5: &str = "AAAFRS AAEEEE AAFIRS ADENNN AEEEEM AEEGMU AEGMNN AFIRSY BJKQXZ CCENST \
    CEIILT CEILPT CEIPST DDHNOT DHHLOR DHLNOR DHLNOR EIIITT EMOTTT ENSSSU FIPRSY GORRVW IPRRRY \
    NOOTUW OOOTTU";

/// Finds a die for `tile`, moving other tiles to other dice if need be.
fn assign(tiles: &[char], tile: usize, dice: &mut [(&str, Option<usize>)], seen: &mut u32) -> bool {
    (0..dice.len()).any(|die| {
        if *seen & 1 << die != 0 || !dice[die].0.contains(tiles[tile]) {
            return false;
        }
        *seen |= 1 << die;
        let is_free = dice[die]
            .1
            .is_none_or(|other| assign(tiles, other, dice, seen));
        if is_free {
            dice[die].1 = Some(tile);
        }
        is_free
    })
}

#[test]
fn a_roll_shows_one_face_of_each_die_and_favours_no_cell() {
    const ROLLS: usize = 12_000;
    let rng = &mut seeded(1);
    for (size, faces) in [(Size::Four, DICE_4X4), (Size::Five, DICE_5X5)] {
        let boards =
            Vec::from_iter((0..ROLLS).map(|_| {
                Vec::from_iter(Board::roll(size, rng).to_string().to_uppercase().chars())
            }));
        for tiles in &boards[..500] {
            let mut dice = Vec::from_iter(faces.split(' ').map(|die| (die, None)));
            assert_eq!(tiles.len(), dice.len());
            assert!((0..tiles.len()).all(|tile| assign(tiles, tile, &mut dice, &mut 0)));
        }
        let cells = boards[0].len();
        for letter in 'A'..='Z' {
            let expected = (ROLLS * faces.matches(letter).count()) as f64 / (6 * cells) as f64;
            for cell in 0..cells {
                let seen = boards.iter().filter(|tiles| tiles[cell] == letter).count() as f64;
                assert!(
                    (seen - expected).abs() < 4.5 * expected.sqrt(),
                    "{letter} in {cell}"
                );
            }
        }
    }
}
