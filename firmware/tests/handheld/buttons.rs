use std::{convert::Infallible, iter};

use pocketwords_core::app::Button;
use pocketwords_firmware::{
    buttons::{Held, Sampler},
    embedded_hal::digital::{ErrorType, InputPin},
};

use crate::device::only;

/// Feeds a contact's samples, and gives the times at which it was pressed or let go.
fn changes(sampler: &Sampler, samples: impl IntoIterator<Item = bool>) -> Vec<(u32, bool)> {
    for closed in samples {
        sampler.sample(if closed {
            only(Button::A)
        } else {
            Held::default()
        });
    }
    let changes = iter::from_fn(|| sampler.next_change());
    changes
        .map(|(time, held)| (time, held == only(Button::A)))
        .collect()
}

#[test]
fn every_pattern_of_bounce_gives_one_press_at_first_contact() {
    for (closing, opening) in (0..64).flat_map(|a| (0..64).map(move |b| (a, b))) {
        let bounce = |bits: u8| (0..6).map(move |bit| bits >> bit & 1 == 1);
        let samples = bounce(closing | 1)
            .chain([true; 24])
            .chain(bounce(opening))
            .chain([false; 8]);
        let changes = changes(&Sampler::new(), samples);
        assert!(
            matches!(changes[..], [(1, true), (_, false)]),
            "{changes:?}"
        );
    }
}

#[test]
fn a_button_is_let_go_after_eight_open_samples_and_no_fewer() {
    let gap = |length| [true].into_iter().chain(vec![false; length]).chain([true]);
    assert_eq!(changes(&Sampler::new(), gap(7)), [(1, true)]);
    assert_eq!(
        changes(&Sampler::new(), gap(8)),
        [(1, true), (9, false), (10, true)]
    );
}

#[test]
fn a_full_queue_keeps_the_oldest_and_leaves_no_button_stuck() {
    let sampler = Sampler::new();
    let taps = (0..100 * 60).map(|time| time % 60 < 30);
    let kept = changes(&sampler, taps.chain([true]));
    assert_eq!(
        (kept.len(), kept[0], kept[63]),
        (64, (1, true), (31 * 60 + 38, false))
    );
    assert_eq!(changes(&sampler, [true]), [(6002, true)]);
}

struct Pin {
    is_low: bool,
}

impl ErrorType for Pin {
    type Error = Infallible;
}

impl InputPin for Pin {
    fn is_high(&mut self) -> Result<bool, Infallible> {
        Ok(!self.is_low)
    }

    fn is_low(&mut self) -> Result<bool, Infallible> {
        Ok(self.is_low)
    }
}

#[test]
fn a_low_pin_is_a_held_button() {
    let mut pins = Button::ALL.map(|button| Pin {
        is_low: button == Button::X,
    });
    assert_eq!(Held::read(&mut pins), Ok(only(Button::X)));
}
