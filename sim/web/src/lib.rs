//! The core as a WebAssembly module, for `page/core.js` to call. It imports nothing.

#![cfg(target_family = "wasm")]

mod frame;
mod handheld;
mod links;
mod packs;
mod parcel;
mod saves;
mod screen;
