//! From floor to floor: targets, twists and the choice of a charm.

use super::charms::{CHARMS, Charm, Effect, TWISTS, Twist};
use super::run::MAX_SLIDES;
use super::{Phase, Run, deal};
use crate::deal::below;
use crate::dictionary::Dictionary;

/// To clear this floor is to win. The run can go on.
pub const WINNING_FLOOR: u32 = 12;

/// Tuned with `cargo bench --bench tower`. Each floor above these asks for a quarter more.
const TARGETS: [u16; WINNING_FLOOR as usize] = [
    30, 100, 180, 360, 700, 1200, 1800, 2300, 2600, 3200, 3500, 3700,
];
const WORDS: i8 = 4;
const SLIDES: i8 = 3;
const FLOORS_PER_TWIST: u32 = 3;
/// The offers' own draw, which no count of words reaches.
const OFFER_DRAW: u8 = u8::MAX;

impl Run {
    /// The floor that the player is on, from 1.
    pub const fn floor(&self) -> u32 {
        self.floor as u32
    }

    /// How many floors' targets have been reached.
    pub fn floors_cleared(&self) -> u32 {
        self.floor()
            .saturating_sub((self.score < self.target()).into())
    }

    /// The score that clears this floor.
    pub fn target(&self) -> u32 {
        Self::target_of(self.floor())
    }

    /// The score that clears a floor.
    pub fn target_of(floor: u32) -> u32 {
        let listed = floor.clamp(1, WINNING_FLOOR);
        let target = u32::from(TARGETS[listed as usize - 1]);
        (listed..floor).fold(target, |target, _| {
            target.saturating_add(target / 400 * 100)
        })
    }

    /// The twist on a floor of this run. Every third has one, and none repeats until all are met.
    pub fn twist(&self, floor: u32) -> Option<&'static Twist> {
        const COUNT: u32 = TWISTS.len() as u32;
        (floor > 0 && floor.is_multiple_of(FLOORS_PER_TWIST)).then(|| {
            // No generator, as every tile's value asks for the twist.
            let mixed = self.number.wrapping_mul(0x9E37_79B1) >> 16;
            let stride = 1 + mixed % (COUNT - 1);
            &TWISTS[((mixed + floor / FLOORS_PER_TWIST % COUNT * stride) % COUNT) as usize]
        })
    }

    /// The charms on offer once this floor is cleared. None of them is held already.
    pub fn offers(&self) -> [&'static Charm; 3] {
        self.offered()
            .map(|number| &CHARMS[usize::from(number) - 1])
    }

    /// Takes one of the [`offers`](Self::offers), and starts the next floor. With every slot full,
    /// `in_place_of` says which of the [`charms`](Self::charms) goes. To take none adds 1 to the
    /// factor of every later word, so that a run with full slots still grows.
    ///
    /// It does nothing unless the floor is cleared and both are charms that are there.
    pub fn choose(
        &mut self,
        dictionary: Dictionary<'_>,
        offer: Option<usize>,
        in_place_of: Option<usize>,
    ) {
        if self.phase() != Phase::Choosing {
            return;
        }
        if let Some(offer) = offer {
            let offered = self.offered();
            let empty = self.charms.iter().position(|&number| number == 0);
            let slot = empty.or(in_place_of).and_then(|at| self.charms.get_mut(at));
            let (Some(slot), Some(&number)) = (slot, offered.get(offer)) else {
                return;
            };
            *slot = number;
        } else {
            self.passes = self.passes.saturating_add(1);
        }
        self.climb(dictionary);
    }

    /// Ends the run. A floor that was just cleared still counts.
    pub fn give_up(&mut self) {
        self.phase = Phase::Over as u8;
    }

    fn offered(&self) -> [u8; 3] {
        let (mut rng, mut offered, mut count) = (self.rng(OFFER_DRAW), [0; 3], 0);
        while count < offered.len() {
            let number = 1 + below(&mut rng, CHARMS.len() as u32) as u8;
            if !self
                .charms
                .iter()
                .chain(&offered)
                .any(|&other| other == number)
            {
                offered[count] = number;
                count += 1;
            }
        }
        offered
    }

    /// Starts the next floor.
    pub(super) fn climb(&mut self, dictionary: Dictionary<'_>) {
        self.floor = self.floor.saturating_add(1);
        self.phase = Phase::Playing as u8;
        (self.score, self.words_played, self.slide_count) = (0, 0, 0);
        let (mut words, mut slides) = (WORDS, SLIDES);
        self.for_each_effect(&mut |effect| match effect {
            Effect::Words(more) => words += more,
            Effect::Slides(more) => slides = slides.saturating_add(more),
            _ => {}
        });
        self.words_left = words.max(1) as u8;
        self.slides_left = slides.clamp(0, MAX_SLIDES as i8) as u8;
        self.roll(dictionary);
    }

    /// Deals a whole new board, with the floor's stones.
    pub(super) fn roll(&mut self, dictionary: Dictionary<'_>) {
        let mut stones = 0;
        self.for_each_effect(&mut |effect| {
            if let Effect::Stones(more) = effect {
                stones += more;
            }
        });
        self.tiles = deal::roll(dictionary, stones, &mut self.rng(self.words_played));
    }

    /// The charms that are held, but for one that this floor's twist has turned off.
    pub fn working_charms(&self) -> impl Iterator<Item = &'static Charm> + use<> {
        let twist = self.twist(self.floor());
        let is_jinxed = twist.is_some_and(|twist| matches!(twist.effects, [Effect::Jinx]));
        self.charms().skip(is_jinxed.into())
    }

    /// Gives all that the charms and the twist do on this floor.
    pub(super) fn for_each_effect(&self, apply: &mut dyn FnMut(Effect)) {
        for charm in self.working_charms().chain(self.twist(self.floor())) {
            charm.effects.iter().for_each(|&effect| apply(effect));
        }
    }
}
