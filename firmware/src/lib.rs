//! The firmware.

#![no_std]

pub mod store;
