//! Games that the command line names.

use pocketwords_core::boggle::Board;
use pocketwords_core::date::Date;
use pocketwords_core::deal::Dealer;
use pocketwords_core::dictionary::Pack;
use pocketwords_core::play::{Dealing, DealingError, Game, Kind, Lexicon, Mode, Spec, day};

use crate::lists::Lists;
use crate::packs::Shelf;
use crate::program::{Result, Stop, quoted};
use crate::{boards, calendar};

/// Deals a game all at once, and moves the dealer on.
pub fn deal(spec: Spec, lists: &Lists, dealer: &mut Dealer) -> Result<Game, DealingError> {
    let mut dealing = Dealing::new(spec, lists, dealer.clone(), &|_| 0);
    let dealt = dealing.finish()?;
    *dealer = dealing.dealer;
    Ok(Game::new(&dealt, lists))
}

pub fn theme(date: Date, lists: &Lists) -> Option<&'static str> {
    day::puzzle(lists.dictionary, &lists.sets, date)?.1
}

fn parse(link: &str, today: Option<Date>) -> Result<Spec> {
    Spec::from_link(link, today).map_err(|cause| Stop::about(quoted(link), cause))
}

fn lacks_pack(link: &str, spec: &Spec) -> Stop {
    let id = spec.pack;
    let cause = format!("this game needs the pack with id {id}; name its file with --pack");
    Stop::about(quoted(link), cause)
}

/// The game for `--open`. A link that names no pack is played with the one that `--pack` names.
pub fn on_shelf(link: &str, today: Option<Date>, shelf: &Shelf) -> Result<Spec> {
    let mut spec = parse(link, today)?;
    let named = shelf
        .packs
        .first()
        .filter(|pack| shelf.starts_with_first && pack.sets().is_none());
    if spec.pack == 0 && !matches!(spec.mode, Mode::Level(_) | Mode::Hunt(_)) {
        spec.pack = named.map_or(0, |pack| pack.id());
    }
    let mut words = match shelf.packs.iter().find(|pack| pack.id() == spec.pack) {
        Some(&pack) => Lexicon::of_pack(pack),
        None if spec.pack == 0 => Lexicon::builtin(),
        None => return Err(lacks_pack(link, &spec)),
    };
    for text in shelf.packs.iter().filter_map(Pack::sets) {
        words.sets.add_all(text);
    }
    let dealt = Game::deal(spec, &words).map(|_| spec);
    dealt.map_err(|cause| Stop::about(quoted(link), cause))
}

/// The game of an argument that is a link, and not a board. It is a puzzle, or else any other `kind`.
pub fn linked(text: &str, lists: &Lists, kind: Kind) -> Result<Option<Game>> {
    if !text.contains('=') {
        return Ok(None);
    }
    let spec = parse(text, calendar::today())?;
    let refuse = |cause| Err(Stop::about(quoted(text), cause));
    match (spec.kind() == Kind::Puzzle, kind == Kind::Puzzle) {
        (true, false) => refuse("this is a puzzle; `solve` gives its moves"),
        (false, true) => refuse("this is no puzzle; `words` gives its words"),
        _ if spec.is_fresh() => refuse("this names no deal; it needs a deal, a day or a board"),
        _ if spec.pack != 0 && spec.pack != lists.id() => Err(lacks_pack(text, &spec)),
        _ => Game::deal(spec, lists)
            .map(Some)
            .map_err(|cause| Stop::about(quoted(text), cause)),
    }
}

/// A Boggle board from its letters, or from a link.
pub fn boggle_board(text: &str, lists: &Lists) -> Result<Board> {
    match linked(text, lists, Kind::Round)? {
        Some(game) if game.spec().kind() == Kind::Tower => Ok(game.run().board()),
        Some(game) => Ok(game.round().board()),
        None => boards::argument(text, lists),
    }
}
