//! What the definitions' packer and reader agree on; `docs/internals/pack-format.md` has the whole picture.
//! Packs hold all of this, so none of it may change.
//!
//! Numbers are `u32`, little-endian. A *section* is its length in bytes, then the bytes.
//!
//! ```text
//! definitions: | letters' code | tokens' code | section: block offsets | records |
//! code:        | end symbol | section: counts | section: group offsets | section: strings |
//! ```

/// The records from one whose word is written in full to the next. A look-up reads half as many.
pub const BLOCK_RECORDS: usize = 32;

/// A record starts with the count of letters that its word shares with the one before.
pub const SHARED_BITS: u32 = 4;

/// The strings of a code from one that is written in full to the next.
pub const GROUP_STRINGS: usize = 16;

/// A string starts with one byte: the bytes that it shares with the one before, in the high half,
/// and the bytes that follow, in the low half. This many in the low half means that the next byte
/// has the count.
pub const LONG_STRING: usize = 15;

/// The bytes in the longest word, token or definition.
pub const MAX_LEN: usize = 128;

/// The tokens in a record, and the bits in a code. A reader goes no further, whatever the bytes say.
pub const MAX_TOKENS: usize = 128;
pub const MAX_CODE_BITS: usize = 64;

/// The token between two senses.
pub const NEXT_SENSE: &str = ";";

/// A token that starts with one of these has no space before it.
pub const CLOSE_MARKS: [char; 2] = [',', ')'];

/// Starts a token that links to a base word. Then come a byte for the base's sense, counted from 0,
/// a byte for how many bytes to drop from the word's end, and the letters to add.
pub const LINK: u8 = 0;
