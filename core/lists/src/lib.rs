//! Reads word lists as people keep them, and writes the packed array.
//!
//! This is a part of `pocketwords-core`, whose build script needs it too. Use it through that
//! crate: what is only here may change in any release.

#![cfg_attr(not(feature = "std"), no_std)]
#![forbid(unsafe_code)]
#![allow(missing_docs, reason = "pocketwords-core is its one user")]

pub mod characters;
#[cfg(feature = "std")]
mod definition_list;
#[cfg(feature = "std")]
pub mod folder;
pub mod layout;
#[cfg(feature = "std")]
pub mod list;
pub mod symbol;
#[cfg(feature = "std")]
pub mod text;
#[cfg(feature = "std")]
pub mod write;
