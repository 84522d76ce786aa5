//! Debounced buttons and a millisecond clock, kept by a timer interrupt.

use core::sync::atomic::{
    AtomicU8, AtomicU32, AtomicUsize,
    Ordering::{Acquire, Relaxed, Release},
};

use embedded_hal::digital::InputPin;
use pocketwords_core::app::Button;

/// A button is let go once it has been open for this many samples. Contacts bounce for 5 ms.
const SETTLE_SAMPLES: usize = 8;

/// Two seconds of the fastest tapping, which is five erases at their slowest.
const QUEUE_LENGTH: usize = 64;

/// The buttons that are down.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Held(u8);

impl Held {
    /// Reads switches that close to ground, given in the order of [`Button::ALL`].
    pub fn read<P: InputPin>(pins: &mut [P; 8]) -> Result<Self, P::Error> {
        Self::read_first(pins)
    }

    /// The same for a device with fewer, such as a d-pad with A and B alone.
    pub fn read_first<P: InputPin>(pins: &mut [P]) -> Result<Self, P::Error> {
        let mut down = [false; 8];
        for (down, pin) in down.iter_mut().zip(pins) {
            *down = pin.is_low()?;
        }
        Ok(Self::from_fn(|index| down[index]))
    }

    /// Asks of each index into [`Button::ALL`] whether that button is down.
    #[inline(always)]
    pub fn from_fn(is_down: impl Fn(usize) -> bool) -> Self {
        Self((0..8).fold(0, |bits, index| bits | u8::from(is_down(index)) << index))
    }

    /// The buttons that are down here and not in `other`.
    pub(crate) fn beyond(self, other: Self) -> impl Iterator<Item = Button> {
        let bits = self.0 & !other.0;
        let buttons = Button::ALL.into_iter().enumerate();
        buttons.filter_map(move |(index, button)| (bits >> index & 1 == 1).then_some(button))
    }

    pub(crate) fn without(self, other: Self) -> Self {
        Self(self.0 & !other.0)
    }

    pub(crate) fn shared_with(self, other: Self) -> Self {
        Self(self.0 & other.0)
    }
}

/// Carries button changes, with their times, from a 1 kHz interrupt to the main loop.
///
/// A press counts from its first contact, so debouncing adds nothing to its latency. Only atomic
/// loads and stores are used, which every core has.
///
/// ```
/// use pocketwords_firmware::buttons::{Held, Sampler};
///
/// static SAMPLER: Sampler = Sampler::new();
///
/// // The interrupt sees the first button bounce as it closes.
/// for closed in [true, false, true, false, true] {
///     SAMPLER.sample(Held::from_fn(|index| index == 0 && closed));
/// }
///
/// // The loop sees one press, at the first contact.
/// assert_eq!(SAMPLER.next_change(), Some((1, Held::from_fn(|index| index == 0))));
/// assert_eq!(SAMPLER.next_change(), None);
/// ```
#[derive(Debug)]
pub struct Sampler {
    now_ms: AtomicU32,
    recent: [AtomicU8; SETTLE_SAMPLES],
    last_queued: AtomicU8,
    // heapless has a queue, but cannot promise that its code is inlined into a handler in RAM.
    queue: [(AtomicU32, AtomicU8); QUEUE_LENGTH],
    pushed: AtomicUsize,
    popped: AtomicUsize,
}

impl Sampler {
    /// A sampler at time zero, with no button down.
    pub const fn new() -> Self {
        Self {
            now_ms: AtomicU32::new(0),
            recent: [const { AtomicU8::new(0) }; SETTLE_SAMPLES],
            last_queued: AtomicU8::new(0),
            queue: [const { (AtomicU32::new(0), AtomicU8::new(0)) }; QUEUE_LENGTH],
            pushed: AtomicUsize::new(0),
            popped: AtomicUsize::new(0),
        }
    }

    /// Takes the contacts as they are now. Call it once a millisecond, from one place.
    #[inline(always)]
    pub fn sample(&self, contacts: Held) {
        let now_ms = self.now_ms.load(Relaxed).wrapping_add(1);
        self.recent[now_ms as usize % SETTLE_SAMPLES].store(contacts.0, Relaxed);
        let held = self
            .recent
            .iter()
            .fold(0, |held, sample| held | sample.load(Relaxed));

        // A change that finds the queue full is tried again, so no button stays stuck.
        let pushed = self.pushed.load(Relaxed);
        let has_room = pushed.wrapping_sub(self.popped.load(Acquire)) < QUEUE_LENGTH;
        if held != self.last_queued.load(Relaxed) && has_room {
            let (time, buttons) = &self.queue[pushed % QUEUE_LENGTH];
            time.store(now_ms, Relaxed);
            buttons.store(held, Relaxed);
            self.last_queued.store(held, Relaxed);
            self.pushed.store(pushed.wrapping_add(1), Release);
        }
        self.now_ms.store(now_ms, Release);
    }

    /// The number of samples so far. It wraps after 49 days.
    pub fn now_ms(&self) -> u32 {
        self.now_ms.load(Acquire)
    }

    /// Whether [`next_change`](Self::next_change) has something to give.
    pub(crate) fn has_changes(&self) -> bool {
        self.pushed.load(Acquire) != self.popped.load(Relaxed)
    }

    /// The time of the oldest change not yet taken, and the buttons held from then on.
    pub fn next_change(&self) -> Option<(u32, Held)> {
        self.has_changes().then(|| {
            let popped = self.popped.load(Relaxed);
            let (time, buttons) = &self.queue[popped % QUEUE_LENGTH];
            let change = (time.load(Relaxed), Held(buttons.load(Relaxed)));
            self.popped.store(popped.wrapping_add(1), Release);
            change
        })
    }
}

impl Default for Sampler {
    fn default() -> Self {
        Self::new()
    }
}
