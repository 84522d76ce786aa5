//! The packs that the player has opened.

use std::cell::RefCell;

use pocketwords_core::dictionary::Pack;

use crate::handheld::{answer_text, with_app};
use crate::parcel;

thread_local! {
    static PACKS: RefCell<Vec<Pack<'static>>> = const { RefCell::new(Vec::new()) };
}

/// Offers a pack, in place of one of the same name. Answers with what is wrong, if anything is.
#[unsafe(no_mangle)]
extern "C" fn offer_pack() -> isize {
    let bytes = parcel::take();
    // The app borrows a pack for good, so only sound bytes are leaked to it.
    if let Err(error) = Pack::from_bytes(&bytes) {
        return answer_text(Some(error));
    }
    let pack = Pack::from_bytes(bytes.leak()).expect("the bytes were checked");
    PACKS.with_borrow_mut(|packs| {
        packs.retain(|other| other.name() != pack.name());
        packs.push(pack);
        with_app(|app| app.offer_packs(packs.clone().leak()));
    });
    parcel::answer(None)
}

/// Changes to the pack that was offered last, and answers with its name.
#[unsafe(no_mangle)]
extern "C" fn choose_last_pack() -> isize {
    PACKS.with_borrow(|packs| {
        with_app(|app| app.choose_pack(packs.len().saturating_sub(1)));
        answer_text(packs.last().map(Pack::name))
    })
}
