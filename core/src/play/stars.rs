//! The scores that earn a round's stars.
//!
//! A score is held down both by what the board offers and by how fast a d-pad enters words. Each
//! goal combines the two limits, with figures fitted to the simulated players of the test below.

use crate::boggle::{Clock, Size, points};

/// How readily a word of 3 to 8 or more letters is seen, in percent.
const EASE: [u32; 6] = [100, 90, 75, 60, 45, 30];
/// For each star, the score that endless time would tend to, in percent of those points. Bonus
/// words take it past 100.
const SHARES: [u32; 3] = [50, 100, 230];
/// For each star, how long an untimed round lasts. Those who find more play on longer.
const UNTIMED_MINUTES: [u32; 3] = [4, 8, 15];

/// For each star, the points in a minute if words never ran out.
const fn paces(size: Size) -> [u32; 3] {
    match size {
        Size::Four => [6, 12, 16],
        Size::Five => [5, 11, 18],
    }
}

/// The scores for one, two and three stars, given the board's count of everyday words of 3 to 8 or
/// more letters. They rise, and the everyday words alone reach them, if those make three points.
pub(crate) fn goals(counts: [u16; 6], size: Size, clock: Clock) -> [u32; 3] {
    let (mut total, mut in_sight) = (0, 0);
    for ((letters, count), ease) in (3..).zip(counts).zip(EASE) {
        total += u32::from(count) * points(letters);
        in_sight += u32::from(count) * points(letters) * ease;
    }
    // The clock is the limit long before this, and the product below must not overflow.
    let in_sight = (in_sight / 100).min(10_000);
    let mut last = 0;
    [0, 1, 2].map(|star| {
        let minutes = clock
            .millis()
            .map_or(UNTIMED_MINUTES[star], |millis| millis / 60_000);
        let (by_board, by_clock) = (in_sight * SHARES[star], 100 * paces(size)[star] * minutes);
        let goal = by_board / 100 * by_clock / (by_board + by_clock);
        let most = total.saturating_sub(2 - star as u32);
        last = goal.min(most).max(last + 1);
        last
    })
}

pub(crate) fn shown(earned: u8) -> &'static str {
    ["☆☆☆", "★☆☆", "★★☆", "★★★"][usize::from(earned.min(3))]
}

#[cfg(test)]
mod tests {
    use std::vec::Vec;

    use rand_core::Rng;

    use super::*;
    use crate::boggle::{Chooser, Found, Rolls, Solver};
    use crate::deal::{DealNumber, Dealer, below};
    use crate::dictionary::{Dictionary, ListSize};

    struct Player {
        /// The percentage known of the small list, other everyday words, other common ones, and the rest.
        knows: [u32; 4],
        /// The mean seconds of looking before a given word of three letters is seen on a 4×4 board.
        looks: f64,
        /// The seconds without a find after which an untimed round is ended.
        patience: f64,
    }

    /// Of small, middling and large vocabulary.
    const PLAYERS: [Player; 3] = [
        Player {
            knows: [85, 35, 0, 0],
            looks: 180.0,
            patience: 40.0,
        },
        Player {
            knows: [100, 80, 15, 1],
            looks: 120.0,
            patience: 50.0,
        },
        Player {
            knows: [100, 100, 60, 10],
            looks: 80.0,
            patience: 60.0,
        },
    ];
    const PRESSES_A_SECOND: f64 = 2.5;
    /// Each further letter makes a word take this much longer to see.
    const HARDER: f64 = 1.5;

    impl Player {
        fn score(&self, words: &[Found], size: Size, clock: Clock, rng: &mut impl Rng) -> u32 {
            let mut sightings = Vec::new();
            for found in words {
                let (entry, letters) = (found.entry(), found.word().len());
                let tiers = [
                    entry.is_in(ListSize::Small),
                    entry.is_everyday(),
                    entry.is_common(),
                ];
                if below(rng, 100) < self.knows[tiers.iter().take_while(|&&is| !is).count()] {
                    let mean =
                        self.looks * HARDER.powi(letters as i32 - 3) * size.tiles() as f64 / 16.0;
                    let luck = -(f64::from(below(rng, 1000) + 1) / 1001.0).ln();
                    sightings.push((mean * luck, letters));
                }
            }
            sightings.sort_by(|a, b| a.0.total_cmp(&b.0));

            let (mut looked, mut pressed, mut score) = (0.0, 0.0, 0);
            for (seen, letters) in sightings {
                // Two presses to reach the word, A, a press for each further tile, and A.
                pressed += (letters + 3) as f64 / PRESSES_A_SECOND;
                let is_over = match clock.millis() {
                    Some(millis) => seen + pressed > f64::from(millis / 1000),
                    None => seen - looked > self.patience,
                };
                if is_over {
                    break;
                }
                looked = seen;
                score += points(letters);
            }
            score
        }
    }

    /// The playable words of some good boards, and their counts of everyday words.
    fn boards(size: Size, count: usize) -> Vec<(Vec<Found>, [u16; 6])> {
        let (dictionary, mut dealer) = (Dictionary::builtin(), Dealer::from_entropy(13));
        let deal = |_| {
            let (_, board) = Chooser::new(dictionary, size, Rolls::Fair).finish(&mut dealer);
            let words = Solver::new(dictionary, &board);
            let words: Vec<_> = words
                .filter(|found| found.word().len() >= size.min_letters())
                .collect();
            let mut counts = [0; 6];
            for found in words.iter().filter(|found| found.entry().is_everyday()) {
                counts[found.word().len().min(8) - 3] += 1;
            }
            (words, counts)
        };
        (0..count).map(deal).collect()
    }

    #[test]
    fn small_middling_and_large_vocabularies_earn_about_one_two_and_three() {
        let mut rng = DealNumber::new(13).rng();
        for &size in Size::ALL {
            let boards = boards(size, 30);
            for &clock in Clock::ALL {
                let stars = PLAYERS.each_ref().map(|player| {
                    let rounds = boards.iter().cycle().take(300).map(|(words, counts)| {
                        let score = player.score(words, size, clock, &mut rng);
                        goals(*counts, size, clock)
                            .iter()
                            .filter(|&&goal| score >= goal)
                            .count()
                    });
                    rounds.sum::<usize>() as f64 / 300.0
                });
                std::println!("{size:?}, {clock:?}: {stars:.2?}");
                let misses = stars
                    .iter()
                    .zip([1.0, 2.0, 3.0])
                    .map(|(got, aim)| (got - aim).abs());
                assert!(
                    misses.fold(0.0, f64::max) < 0.5,
                    "{size:?}, {clock:?}: {stars:?}"
                );
            }
        }
    }

    #[test]
    fn goals_rise_and_can_be_reached_on_any_board() {
        for &clock in Clock::ALL {
            assert_eq!(goals([0; 6], Size::Four, clock), [1, 2, 3]);
            for words in (3..200).chain([u16::MAX]) {
                let [one, two, three] = goals([words, 0, 0, 0, 0, 0], Size::Four, clock);
                assert!(0 < one && one < two && two < three && three <= words.into());
            }
            assert!(goals([u16::MAX; 6], Size::Five, clock).is_sorted());
        }
    }
}
