//! The packs and the sets that the player has opened.

use std::cell::RefCell;

use pocketwords_core::{dictionary::Pack, play::Lexicon};

use crate::handheld::{answer_text, with_app};
use crate::parcel;

thread_local! {
    static PACKS: RefCell<Vec<Pack<'static>>> = const { RefCell::new(Vec::new()) };
}

/// Takes a set's whole text. False if it is unsound, or there is no room for it.
#[unsafe(no_mangle)]
extern "C" fn offer_set() -> bool {
    let text = String::from_utf8_lossy(&parcel::take()).into_owned();
    with_app(|app| app.offer_sets(text.leak()) == 1)
}

/// Takes out the pack of that id, adds `new`, and tells the app.
fn replace(id: u32, new: Option<Pack<'static>>) {
    PACKS.with_borrow_mut(|packs| {
        packs.retain(|pack| pack.id() != id);
        packs.extend(new);
        with_app(|app| app.offer_packs(packs.clone().leak()));
    });
}

/// Offers a pack, in place of one with the same id. Answers with what is wrong, if anything is.
#[unsafe(no_mangle)]
extern "C" fn offer_pack() -> isize {
    let bytes = parcel::take();
    // The app borrows a pack for good, so only sound bytes are leaked to it.
    if let Err(error) = Pack::from_bytes(&bytes) {
        return answer_text(Some(error));
    }
    let pack = Pack::from_bytes(bytes.leak()).expect("the bytes were checked");
    replace(pack.id(), Some(pack));
    parcel::answer(None)
}

#[unsafe(no_mangle)]
extern "C" fn withdraw_pack(id: u32) {
    replace(id, None);
}

/// Answers with a line for each pack, the latest last: its id, a space and its name.
#[unsafe(no_mangle)]
extern "C" fn packs() -> isize {
    let line = |pack: &Pack| format!("{} {}\n", pack.id(), pack.name());
    PACKS.with_borrow(|packs| answer_text(Some(String::from_iter(packs.iter().map(line)))))
}

/// Changes to the pack of that id, or for 0 to the built-in words.
#[unsafe(no_mangle)]
extern "C" fn choose_pack(id: u32) {
    match PACKS.with_borrow(|packs| packs.iter().position(|pack| pack.id() == id)) {
        Some(index) => with_app(|app| app.choose_pack(index)),
        None => with_app(|app| app.choose_own_words()),
    }
}

/// The language of the save's choice of words, if its pack is absent, and otherwise 0.
#[unsafe(no_mangle)]
extern "C" fn awaited_language() -> u32 {
    with_app(|app| app.awaited_language().unwrap_or(0))
}

#[unsafe(no_mangle)]
extern "C" fn language_named() -> u32 {
    Lexicon::language_named(&String::from_utf8_lossy(&parcel::take()))
}

#[unsafe(no_mangle)]
extern "C" fn pack_in_use() -> u32 {
    with_app(|app| app.words().id())
}
