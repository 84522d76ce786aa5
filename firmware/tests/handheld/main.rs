//! The firmware's generic half, on a fake device with simulated time.

mod boards;
mod buttons;
mod device;
#[allow(dead_code)]
#[path = "../store/flash.rs"]
mod flash;
mod main_loop;
mod other_input;
mod packs;
