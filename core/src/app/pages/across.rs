//! An AcrossWords board in play.

use super::{editor::Field, prelude::*};
use crate::{
    across::{self, Board, Puzzle, Rotation, Way},
    app::{
        Pad,
        grip::{Grip, Turn},
        motion::{Motion, Shift},
        search::Guidance,
    },
};

/// One Y too many, this soon after a redo, must not cost a star.
const REDOING_MS: u32 = 600;
/// Long enough to read a move and see the board after it.
const MOVE_MS: u32 = 1200;

#[derive(Default)]
pub(crate) struct Across {
    pub grip: Grip,
    /// A move's letter was typed, and its distance is still to come.
    pub typed_line: Option<across::Line>,
    pub solver: Solver,
    /// A way that was found from some board. Hints keep to it while the player does, because a search
    /// from further along a long way may find another that is no shorter.
    guide: Option<(Board, Way)>,
    /// When Y last made a move again.
    redone_at: Option<u32>,
}

#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub(crate) enum Solver {
    #[default]
    Idle,
    /// For a hint, or to play the whole way.
    Searching { plays: bool },
    /// With the wait for its next move, and its last one.
    Playing(u32, Option<Rotation>),
}

/// A bit for each row that is a word.
pub(crate) fn rows_made(cx: &Context<'_>) -> u8 {
    let (board, tier) = (cx.game().puzzle().board(), cx.game().puzzle().tier());
    rows_where(|row| board.row_is_word(row, &cx.words.dictionary, tier))
}

fn rows_where(is_so: impl Fn(u8) -> bool) -> u8 {
    (0..4).map(|row| u8::from(is_so(row)) << row).sum()
}

/// The short way round: 1 or 2 to the right or down, or -1 to the left or up.
pub(crate) fn tiles_moved(rotation: Rotation) -> i8 {
    [1, 2, -1][usize::from(rotation.distance() - 1)]
}

impl Page for Across {
    fn bindings(&self, cx: &Context<'_>) -> Bindings<Self> {
        let (bindings, puzzle) = (Bindings::<Self>::new(), cx.game().puzzle());
        // Buttons keep their places under a finger, which has no menu's note to tell of a hint's cost.
        let is_touch = cx.pad == Pad::Touch;
        let undo = if puzzle.can_undo() || is_touch {
            "Undo"
        } else {
            ""
        };
        let hint = if is_touch { "Hint (-★)" } else { "Hint" };
        let bindings = match self.solver {
            Solver::Searching { .. } => return bindings.b("Cancel", Self::let_go),
            Solver::Playing(..) => {
                return bindings.a("Faster", Self::play_on).b("Stop", Self::let_go);
            }
            _ if self.typed_line.is_some() => {
                bindings.a("", Self::let_go).b("Cancel", Self::let_go)
            }
            _ => match self.grip.is_gripping() {
                true => bindings.a(cx.for_buttons("Drop"), Self::let_go),
                false => bindings.a(cx.for_buttons("Grab"), Self::grab),
            }
            .b(undo, |page, cx| page.retrace(Puzzle::undo, cx)),
        };
        let bindings = match puzzle.can_redo() {
            true => bindings.y("Redo", |page, cx| {
                page.redone_at = Some(cx.now);
                page.retrace(Puzzle::redo, cx)
            }),
            false => bindings.y(hint, |page, cx| {
                let is_stray = |at| cx.now.wrapping_sub(at) < REDOING_MS;
                page.redone_at = page.redone_at.is_some_and(is_stray).then_some(cx.now);
                if page.redone_at.is_none() && !cx.is_unread() {
                    page.hint(cx);
                }
                Nav::STAY
            }),
        };
        bindings.x("Menu", |_, _| Nav::menu(Menu::Pause))
    }

    fn handle(&mut self, event: Event, cx: &mut Context<'_>) -> Nav {
        match (event, self.solver) {
            (Event::Rested, _) => return start::once_over(cx),
            (Event::Searched, Solver::Searching { plays }) => return self.take_way(plays, cx),
            (Event::Tick(millis), Solver::Playing(wait, _)) if millis >= wait => {
                return self.play_on(cx);
            }
            (Event::Tick(millis), Solver::Playing(wait, last)) => {
                self.solver = Solver::Playing(wait - millis, last)
            }
            (Event::Hidden, _) => return self.let_go(cx),
            (_, Solver::Searching { .. } | Solver::Playing(..)) => {}
            (Event::Typed(character), _) if character != ' ' => {
                return self.type_char(character, cx);
            }
            (Event::Told(Message::Hint(_)), _) => self.hint(cx),
            (Event::Told(Message::Redo), _) => return self.retrace(Puzzle::redo, cx),
            (Event::Told(Message::Solve), _) => self.search(true, cx),
            _ => {
                self.typed_line
                    .take_if(|_| matches!(event, Event::Step(_) | Event::Pointed(_)));
                if let Some(Turn { tiles, shift }) = self.grip.handle(event, 4) {
                    let at = shift.index + if shift.is_row { 0 } else { 4 };
                    let step = Rotation::new(across::Line::ALL[usize::from(at)], tiles as u8 % 4);
                    return rotate(cx, Some(shift), step);
                }
            }
        }
        Nav::STAY
    }

    fn needs_game(&self) -> bool {
        true
    }

    fn wake_in(&self, _: &Context<'_>) -> Option<u32> {
        match self.solver {
            Solver::Playing(wait, _) => Some(wait),
            _ => None,
        }
    }

    fn is_mid_move(&self) -> bool {
        self.grip.is_gripping()
    }
}

/// Makes a move, and shows and sounds it. Its line comes from `shift`, or else from where it was.
fn turn(
    cx: &mut Context<'_>,
    shift: Option<Shift>,
    act: impl FnOnce(&mut Puzzle) -> Option<Rotation>,
) -> Nav {
    let (before, board) = (rows_made(cx), cx.game().puzzle().board());
    let rotation = cx.play(|game, words| game.turn(words, act)).flatten();
    let whole = rotation
        .map(|turn| Turn::new(turn.line().is_row(), turn.line().index(), tiles_moved(turn)).shift);
    let Some(shift) = shift.or(whole) else {
        cx.refuse();
        return Nav::STAY;
    };
    let (game, now) = (cx.game(), cx.game().puzzle().board());
    let changed = rows_where(|row| now.row(row) != board.row(row));
    let (is_over, made) = (game.is_over(), rows_made(cx) & (!before | changed));
    if rotation.is_some() && game.is_won() {
        let owner = game.state.owner;
        (0..4).for_each(|row| _ = cx.data.collect(owner, &cx.words, &now.row(row)));
    }
    if rotation.is_some() {
        cx.cue(match made {
            _ if is_over => Cue::Won,
            0 => Cue::Slide,
            _ => Cue::RowMade,
        });
        cx.change_settings(|settings| settings.across_taught = true);
    }
    let made = if is_over { 0b1111 } else { made };
    cx.show(Motion::Slide { shift, made });
    start::once_over(cx)
}

fn rotate(cx: &mut Context<'_>, shift: Option<Shift>, step: Option<Rotation>) -> Nav {
    turn(cx, shift, |puzzle| {
        step.inspect(|&step| puzzle.rotate(step))
    })
}

impl Across {
    pub fn open(_: &mut Context<'_>) -> Self {
        Self::default()
    }

    fn grab(&mut self, _: &mut Context<'_>) -> Nav {
        self.grip.grab();
        Nav::STAY
    }

    fn let_go(&mut self, cx: &mut Context<'_>) -> Nav {
        self.grip.let_go();
        (self.typed_line, self.solver) = (None, Solver::Idle);
        cx.cancel_search();
        Nav::STAY
    }

    fn retrace(&mut self, step: fn(&mut Puzzle) -> Option<Rotation>, cx: &mut Context<'_>) -> Nav {
        self.let_go(cx);
        turn(cx, None, step)
    }

    /// A move is typed as in the terminal: `d2`. So are `u`, `s` and `r`.
    fn type_char(&mut self, character: char, cx: &mut Context<'_>) -> Nav {
        let (line, game) = (self.typed_line.take(), cx.game());
        self.grip.let_go();
        match character.to_ascii_lowercase() {
            letter @ 'a'..='h' => {
                self.typed_line = Some(across::Line::ALL[usize::from(letter as u8 - b'a')])
            }
            'u' if game.puzzle().words().is_some() => return Nav::ask(Question::Unveil),
            's' => return Nav::ask(Question::Solve),
            'r' if !game.spec().is_fixed() => return Nav::open(Route::Editor(Field::Reset)),
            other => {
                let step = line.and_then(|line| Rotation::new(line, other.to_digit(10)? as u8));
                return rotate(cx, None, step);
            }
        }
        Nav::STAY
    }

    /// The turn that takes the board on along the guide's way, if it is on it or part of a move short.
    fn next_move(&self, cx: &Context<'_>) -> Option<Rotation> {
        let ((mut after, way), board, mut next) = (self.guide?, cx.game().puzzle().board(), None);
        for &step in way.moves() {
            after = after.rotated(step);
            next = board.turn_to(step.line(), after).or(next);
        }
        next
    }

    fn hint(&mut self, cx: &mut Context<'_>) {
        match self.next_move(cx) {
            // With the move on show there is no more to tell, and so nothing to pay.
            _ if cx.game().hinted_move().is_some() => {}
            Some(rotation) => _ = cx.play(|game, _| game.hint_move(rotation)),
            None => self.search(false, cx),
        }
    }

    fn search(&mut self, plays: bool, cx: &mut Context<'_>) {
        self.let_go(cx);
        self.solver = Solver::Searching { plays };
        cx.find_way();
    }

    fn take_way(&mut self, plays: bool, cx: &mut Context<'_>) -> Nav {
        let Guidance::Found(way) = cx.guidance else {
            return Nav::STAY;
        };
        self.solver = Solver::Idle;
        self.guide = way.ok().map(|way| (cx.game().puzzle().board(), way));
        match self.next_move(cx) {
            None => return Nav::ask(Question::NoSolution),
            Some(_) if plays => self.solver = Solver::Playing(MOVE_MS / 2, None),
            Some(rotation) => _ = cx.play(|game, _| game.hint_move(rotation)),
        }
        Nav::STAY
    }

    fn play_on(&mut self, cx: &mut Context<'_>) -> Nav {
        let Some(rotation) = self.next_move(cx).filter(|_| !cx.game().is_over()) else {
            return self.let_go(cx);
        };
        self.solver = Solver::Playing(MOVE_MS, Some(rotation));
        cx.play(|game, _| game.assist());
        rotate(cx, None, Some(rotation))
    }
}
