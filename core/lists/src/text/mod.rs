//! Text as people save it: one reader for word lists, boards, scripts and typed input.
//!
//! ```
//! use pocketwords_lists::text::{Limits, Lines, fields, fold};
//!
//! let file = b"\"Caf\xe9\"; tea # drinks\r\n";
//! let mut lines = Lines::new("menu.csv", &file[..], Limits::new(80, 1024));
//! let line = lines.next_line()?.unwrap_or_default();
//! assert_eq!(fields(line).map(fold).collect::<Vec<_>>(), ["cafe", "tea"]);
//! # Ok::<(), pocketwords_lists::text::TextError>(())
//! ```

mod lines;
mod words;

pub use lines::{Limits, Lines, TextError};
pub(crate) use words::unquote;
pub use words::{fields, fold, printable, without_comment};
