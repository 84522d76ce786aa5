//! The AcrossWords board in play.

use super::Route;
use crate::{
    across::{Line, Puzzle, Rotation},
    app::{
        assist::ask_for_aid,
        bindings::Bindings,
        button::{Step, Target, wrapped},
        context::Context,
        nav::Nav,
        page::{Event, Page, Subject},
        route::{Advice, Aid, Field, Menu, Message},
        signals::Cue,
        tray::Tray,
    },
    save::Game,
};

/// The press that would have let go of the tile must not skip the win.
const WIN_STILLNESS_MS: u32 = 400;

#[derive(Default)]
pub(crate) struct Across {
    pub tray: Tray,
    /// Row and column.
    pub cursor: (u8, u8),
    pub advice: Option<Advice>,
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
        let redo = if puzzle.can_redo() { "Redo" } else { "" };
        bindings
            .y(redo, |page, cx| page.retrace(Puzzle::redo, cx))
            .x("Menu", |_, _| {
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
            (Event::Told(Message::Advise(advice)), _) => self.advice = advice,
            // Auto-solve may have moved the tiles.
            (Event::Shown, _) => self.tray = Tray::new(cx, None),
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
        self.advice = self
            .advice
            .and_then(|advice| what_is_left(advice, rotation));
        if !self.tray.is_solved() {
            return Nav::STAY;
        }
        cx.await_stillness(WIN_STILLNESS_MS);
        Nav::root(Route::Solved(Some(rotation)))
    }
}

/// What is left of the advice once the player has made `made`.
fn what_is_left(advice: Advice, made: Rotation) -> Option<Advice> {
    match advice {
        Advice::Rotate(wanted) if wanted.line() == made.line() => {
            let distance = (4 + wanted.distance() - made.distance()) % 4;
            Rotation::new(made.line(), distance).map(Advice::Rotate)
        }
        _ => None,
    }
}

fn stepped((row, column): (u8, u8), (down, right): Step) -> (u8, u8) {
    let along = |index: u8, step| wrapped(index.into(), step, 4) as u8;
    (along(row, down), along(column, right))
}
