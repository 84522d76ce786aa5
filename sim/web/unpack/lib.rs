//! A small module that decompresses the game's. With LZMA the game is a fifth smaller than with
//! gzip, which is all that a browser can be sure to undo and many hosts do not apply.

#![cfg(target_family = "wasm")]

#[path = "../src/parcel.rs"]
mod parcel;

use std::io::Read;

use lzma_rust2::LzmaReader;

/// Answers with nothing if the bytes are damaged.
#[unsafe(no_mangle)]
extern "C" fn unpack() -> isize {
    let (packed, mut module) = (parcel::take(), Vec::new());
    let read = LzmaReader::new_mem_limit(packed.as_slice(), 64 << 10, None)
        .and_then(|mut reader| reader.read_to_end(&mut module));
    parcel::answer(read.ok().map(|_| module))
}
