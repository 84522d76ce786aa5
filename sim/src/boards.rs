//! Either game's board from text, whatever quotes and separators it came with.

use std::borrow::Cow;
use std::fmt::Display;
use std::str::FromStr;

use pocketwords_core::dictionary::Alphabet;
use pocketwords_core::{across, boggle};

use crate::input::plain_fields;
use crate::lists::Lists;
use crate::program::{Result, Stop, quoted, warn};

pub trait Board: FromStr<Err: Display> + Display {
    /// Whether the code `q` brings a `u` with it.
    const HAS_QU: bool;
}

impl Board for boggle::Board {
    const HAS_QU: bool = true;
}

impl Board for across::Board {
    const HAS_QU: bool = false;
}

/// A board from the command line.
pub fn argument<B: Board>(text: &str, lists: &Lists) -> Result<B> {
    parse(text, lists).map_err(|cause| Stop::about(quoted(text), cause))
}

/// It warns of any doubt.
pub fn parse<B: Board>(text: &str, lists: &Lists) -> Result<B, String> {
    let (board, doubt) = parse_with_doubt(text, lists)?;
    doubt.into_iter().for_each(warn);
    Ok(board)
}

/// A board, and how it was read if it may not be the one that was meant.
pub fn parse_with_doubt<B: Board>(
    text: &str,
    lists: &Lists,
) -> Result<(B, Option<String>), String> {
    let parse = |codes: &str| codes.parse::<B>().map_err(|error| error.to_string());
    let alphabet = lists.alphabet();
    let is_bare = text.bytes().all(|byte| byte.is_ascii_alphabetic()) && !text.contains("Qu");
    if is_bare && alphabet == Alphabet::ENGLISH {
        return Ok((parse(text)?, None));
    }
    let text = plain_fields(text).collect::<Vec<_>>().join(" ");
    let codes = codes(&text, lists)?;
    let board = parse(&codes)?;
    let tiles = board.to_string().replace(' ', "");
    let has_odd_qu = B::HAS_QU && tiles.contains('q') && alphabet.letter(b'q') != 'q';
    let odd_qu = || format!("has the two-letter tile {}", alphabet.show("Qu"));
    let doubt = doubt(&codes, &tiles).map(String::from);
    let doubt = doubt.or(has_odd_qu.then(odd_qu)).map(|doubt| {
        let side = tiles.len().isqrt();
        let rows: Vec<_> = (0..side).map(|row| &tiles[row * side..][..side]).collect();
        let (text, rows) = (quoted(&text), lists.show(rows.join("/")));
        format!("{text} {doubt}, and was read as the board {rows}")
    });
    Ok((board, doubt))
}

/// A pack's letters as the codes that a board parses from. Without a pack they are A to Z alone.
pub fn codes<'t>(text: &'t str, lists: &Lists) -> Result<Cow<'t, str>, String> {
    let alphabet = lists.alphabet();
    match lists.pack {
        Some(pack) if !text.is_ascii() || alphabet != Alphabet::ENGLISH => {
            let no_tile = |letter| format!("the pack {} has no tile for '{letter}'", pack.name());
            alphabet.encode_text(text).map(Cow::Owned).map_err(no_tile)
        }
        _ => Ok(text.into()),
    }
}

fn doubt(text: &str, tiles: &str) -> Option<&'static str> {
    let pieces: Vec<_> = text.split([' ', '/']).filter(|p| !p.is_empty()).collect();
    let holds = |piece: &str, count: usize| {
        let qu_tiles = piece.to_ascii_lowercase().matches("qu").count();
        piece.len() == count || piece.len() - qu_tiles == count
    };
    let share = tiles.len() / pieces.len();
    let is_even = share * pieces.len() == tiles.len() && pieces.iter().all(|p| holds(p, share));
    let letters = pieces.concat();
    let is_capitals_but_for_qu = || !letters.replace("Qu", "").contains(char::is_lowercase);
    if !is_even {
        Some("is in uneven pieces")
    } else if letters.len() == tiles.len() && letters.contains("Qu") && is_capitals_but_for_qu() {
        Some("fills the board only if its Qu is two tiles")
    } else {
        None
    }
}
