//! Checks a pack a slice at a time, and then hands it to the game.

use core::{slice, task::Poll};

use pocketwords_core::{
    app::{App, Notice},
    dictionary::{Pack, PackCheck, PackError},
};

/// The check under way, if any, and where its pack is to be kept.
#[derive(Default)]
pub struct PackLoader<'a>(Option<(PackCheck<'static>, &'a mut Option<Pack<'static>>)>);

impl<'a> PackLoader<'a> {
    pub fn new(bytes: &'static [u8], place: &'a mut Option<Pack<'static>>) -> Self {
        Self(Some((PackCheck::new(bytes), place)))
    }

    /// Does a slice of the check if any is left, and tells whether it did.
    #[inline(never)]
    pub fn step(&mut self, app: &mut App<'a>) -> bool {
        let Some((check, _)) = &mut self.0 else {
            return false;
        };
        if let Poll::Ready(outcome) = step(check)
            && let Some((_, place)) = self.0.take()
        {
            match outcome {
                Ok(pack) => app.offer_packs(slice::from_ref(place.insert(pack))),
                Err(error) => {
                    log!(warn, "cannot use the pack: {}", error);
                    app.notify(Notice::PackDamaged);
                }
            }
        }
        true
    }
}

/// Apart, so that its stack frame does not lie under the app's.
#[inline(never)]
fn step(check: &mut PackCheck<'static>) -> Poll<Result<Pack<'static>, PackError>> {
    check.step()
}
