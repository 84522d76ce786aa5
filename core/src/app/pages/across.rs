//! The AcrossWords board in play.

use super::Route;
use crate::{
    across::{Line, Puzzle, Rotation},
    app::{
        assist::{Guide, Hint, ask_for_aid},
        bindings::Bindings,
        button::{Step, Target, wrapped},
        context::Context,
        nav::Nav,
        page::{Event, Page, Subject},
        route::{Aid, Field, Menu, Message},
        signals::Cue,
        tray::Tray,
    },
    save::Game,
};

/// The press that would have let go of the tile must not skip the win.
const WIN_STILLNESS_MS: u32 = 400;
/// One Y too many, this soon after a redo, must not cost a star.
const REDOING_MS: u32 = 600;

#[derive(Default)]
pub(crate) struct Across {
    pub tray: Tray,
    /// Row and column.
    pub cursor: (u8, u8),
    pub hint: Option<Hint>,
    guide: Option<Guide>,
    /// When Y last made a move again.
    redone_at: Option<u32>,
    /// A move's letter was typed, and its distance is still to come.
    pub typed_line: Option<Line>,
    grip: Grip,
}

#[derive(Clone, Copy, Default, PartialEq, Eq)]
enum Grip {
    #[default]
    Free,
    /// A is down. Letting go before any shift latches.
    Held {
        has_shifted: bool,
    },
    Latched,
    Pointer,
}

impl Page for Across {
    fn bindings(&self, cx: &Context<'_>) -> Bindings<Self> {
        let (bindings, puzzle) = (Bindings::<Self>::new(), cx.puzzle());
        let bindings = if self.typed_line.is_some() {
            bindings.a("", Self::let_go).b("Cancel", Self::let_go)
        } else {
            let bindings = match self.is_mid_move() {
                true => bindings.a("Drop", Self::let_go),
                false => bindings.a("Grab", Self::grab),
            };
            let undo = if puzzle.can_undo() { "Undo" } else { "" };
            bindings.b(undo, |page, cx| page.retrace(Puzzle::undo, cx))
        };
        let bindings = match puzzle.can_redo() {
            true => bindings.y("Redo", |page, cx| {
                page.redone_at = Some(cx.now);
                page.retrace(Puzzle::redo, cx)
            }),
            false => bindings.y("Hint", |page, cx| match page.redone_at {
                Some(at) if cx.now.wrapping_sub(at) < REDOING_MS => {
                    page.redone_at = Some(cx.now);
                    Nav::STAY
                }
                _ => page.give_hint(cx),
            }),
        };
        bindings.x("Menu", |_, _| {
            Nav::open(Route::Menu(Menu::Pause(Game::AcrossWords)))
        })
    }

    fn handle(&mut self, event: Event, cx: &mut Context<'_>) -> Nav {
        match (event, self.grip) {
            (Event::Step(step), Grip::Free) => {
                (self.cursor, self.typed_line) = (stepped(self.cursor, step), None);
            }
            (Event::Step(step), _) => return self.drag(step, cx),
            (Event::LetGo, Grip::Held { has_shifted: false }) => self.grip = Grip::Latched,
            (Event::LetGo, Grip::Held { .. })
            | (Event::Lifted, Grip::Pointer)
            | (Event::Hidden | Event::Suspend, _) => return self.let_go(cx),
            (Event::Typed(character), _) if character != ' ' => {
                return self.type_char(character, cx);
            }
            (Event::Pointed(Target::Tile { row, column }), _) => {
                (self.cursor, self.grip, self.typed_line) = ((row, column), Grip::Pointer, None);
            }
            (Event::Dragged(Target::Tile { row, column }), Grip::Pointer) => {
                return self.drag_to((row, column), cx);
            }
            (Event::Tick(millis), _) => self.tray.elapse(millis),
            (Event::Told(Message::Hint { .. }), _) => return self.give_hint(cx),
            (Event::Told(Message::Guide(way)), _) => {
                self.guide = Some(Guide {
                    start: cx.puzzle().board(),
                    way,
                });
                self.hint_from_guide(cx);
            }
            (Event::Told(Message::TilesMoved), _) => {
                (self.tray, self.hint) = (Tray::new(cx, None), None)
            }
            (Event::Shown, _) => self.tray.slide = None,
            _ => {}
        }
        Nav::STAY
    }

    fn subject(&self) -> Option<Subject> {
        Some(Subject::Puzzle)
    }

    fn wake_in(&self, _: &Context<'_>) -> Option<u32> {
        self.tray.next_frame_in()
    }

    fn is_mid_move(&self) -> bool {
        self.grip != Grip::Free
    }
}

impl Across {
    pub fn open(cx: &mut Context<'_>) -> Self {
        Self {
            tray: Tray::new(cx, None),
            ..Self::default()
        }
    }

    fn give_hint(&mut self, cx: &mut Context<'_>) -> Nav {
        // With the move on show there is no more to tell, and so nothing to pay.
        if matches!(self.hint, Some(Hint::Move(_))) || self.hint_from_guide(cx) {
            Nav::STAY
        } else {
            Nav::open(Route::Thinking(false))
        }
    }

    /// Tells whether the guide still knows the way from here.
    fn hint_from_guide(&mut self, cx: &mut Context<'_>) -> bool {
        let puzzle = cx.puzzle();
        // With the targets in view, a word would tell nothing.
        let grade = puzzle
            .terms
            .hints
            .saturating_add(cx.targets().is_some().into());
        let hint = self
            .guide
            .and_then(|guide| guide.hint(puzzle.board(), grade));
        if hint.is_some() {
            self.hint = hint;
            cx.puzzle_mut().take_hint();
        }
        hint.is_some()
    }

    fn grab(&mut self, _: &mut Context<'_>) -> Nav {
        self.grip = Grip::Held { has_shifted: false };
        Nav::STAY
    }

    fn let_go(&mut self, _: &mut Context<'_>) -> Nav {
        (self.grip, self.typed_line) = (Grip::Free, None);
        Nav::STAY
    }

    /// A move is typed as in the terminal: `d2`. So are `u`, `s` and `r`.
    fn type_char(&mut self, character: char, cx: &mut Context<'_>) -> Nav {
        let line = self.typed_line.take();
        self.grip = Grip::Free;
        match character.to_ascii_lowercase() {
            letter @ 'a'..='h' => {
                self.typed_line = Some(Line::ALL[usize::from(letter as u8 - b'a')])
            }
            'u' => return ask_for_aid(cx.puzzle(), Aid::Unveil),
            's' => return ask_for_aid(cx.puzzle(), Aid::Solve),
            'r' => return Nav::open(Route::Editor(Field::Reset)),
            other => {
                let distance = other.to_digit(10).unwrap_or(0) as u8;
                match line.and_then(|line| Rotation::new(line, distance)) {
                    Some(rotation) => return self.rotate(rotation, cx),
                    None => cx.cue(Cue::Refused),
                }
            }
        }
        Nav::STAY
    }

    /// Moves the gripped tile one place, and its line with it.
    fn drag(&mut self, (down, right): Step, cx: &mut Context<'_>) -> Nav {
        let (row, column) = self.cursor;
        let line = if down == 0 {
            Line::row(row)
        } else {
            Line::column(column)
        };
        let distance = if down + right > 0 { 1 } else { 3 };
        self.cursor = stepped(self.cursor, (down, right));
        if let Grip::Held { has_shifted } = &mut self.grip {
            *has_shifted = true;
        }
        let rotation = line.and_then(|line| Rotation::new(line, distance));
        self.rotate(rotation.expect("the cursor is on the board"), cx)
    }

    fn drag_to(&mut self, (row, column): (u8, u8), cx: &mut Context<'_>) -> Nav {
        let mut nav = Nav::STAY;
        while self.cursor != (row, column) && !self.tray.is_solved() {
            let (down, right) = (
                row.cmp(&self.cursor.0) as i8,
                column.cmp(&self.cursor.1) as i8,
            );
            nav = self.drag(if right == 0 { (down, 0) } else { (0, right) }, cx);
        }
        nav
    }

    fn rotate(&mut self, rotation: Rotation, cx: &mut Context<'_>) -> Nav {
        cx.puzzle_mut().rotate(rotation);
        self.show(rotation, cx)
    }

    fn retrace(&mut self, step: fn(&mut Puzzle) -> Option<Rotation>, cx: &mut Context<'_>) -> Nav {
        let stay = self.let_go(cx);
        match step(cx.puzzle_mut()) {
            Some(rotation) => return self.show(rotation, cx),
            None => cx.cue(Cue::Refused),
        }
        stay
    }

    fn show(&mut self, rotation: Rotation, cx: &mut Context<'_>) -> Nav {
        self.tray.show(rotation, cx);
        self.hint = self
            .hint
            .and_then(|hint| hint.after(rotation, cx.puzzle().board()));
        if !self.tray.is_solved() {
            return Nav::STAY;
        }
        cx.await_stillness(WIN_STILLNESS_MS);
        Nav::root(Route::Solved(Some(rotation)))
    }
}

fn stepped((row, column): (u8, u8), (down, right): Step) -> (u8, u8) {
    let along = |index: u8, step| wrapped(index.into(), step, 4) as u8;
    (along(row, down), along(column, right))
}
