//! The packed dictionary's bytes. The build script compiles this too.

/// Twenty-five tiles, all of them Qu.
pub const MAX_LETTERS: usize = 50;
