//! Calls carry only numbers, so bytes and text cross in one buffer, in either direction.

use std::cell::RefCell;

thread_local! {
    static PARCEL: RefCell<Vec<u8>> = const { RefCell::new(Vec::new()) };
}

/// The length of an answer that is not there.
const NONE: isize = -1;

/// Makes room for the next call's bytes.
#[unsafe(no_mangle)]
extern "C" fn reserve_parcel(len: usize) {
    PARCEL.set(vec![0; len]);
}

#[unsafe(no_mangle)]
extern "C" fn parcel_address() -> *mut u8 {
    PARCEL.with_borrow_mut(|parcel| parcel.as_mut_ptr())
}

/// What the page sent.
pub fn take() -> Vec<u8> {
    PARCEL.take()
}

/// Leaves `bytes` for the page, and gives their length.
pub fn answer(bytes: Option<Vec<u8>>) -> isize {
    bytes.map_or(NONE, |bytes| {
        let len = bytes.len() as isize;
        PARCEL.set(bytes);
        len
    })
}
