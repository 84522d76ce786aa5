//! The mouse and a touch screen, as the one pointer that the game has.

use pocketwords_core::embedded_graphics::prelude::Point;
use pocketwords_core::view::Pointer;
use winit::event::TouchPhase;

/// Whichever came down first has the pointer until it lets go. Places are in the screen's pixels.
#[derive(Default)]
pub struct Pointing {
    mouse: Point,
    holder: Option<Holder>,
}

#[derive(Clone, Copy, PartialEq)]
enum Holder {
    Mouse,
    Finger(u64),
}

impl Pointing {
    pub fn move_mouse(&mut self, to: Point) -> Option<Pointer> {
        let has_moved = std::mem::replace(&mut self.mouse, to) != to;
        self.drag(Holder::Mouse, to).filter(|_| has_moved)
    }

    pub fn click(&mut self, is_down: bool) -> Option<Pointer> {
        match is_down {
            true => self.press(Holder::Mouse, Pointer::Down(self.mouse)),
            false => self.release(Holder::Mouse),
        }
    }

    pub fn touch(&mut self, finger: u64, phase: TouchPhase, at: Point) -> Option<Pointer> {
        let finger = Holder::Finger(finger);
        match phase {
            TouchPhase::Started => self.press(finger, Pointer::Touch(at)),
            TouchPhase::Moved => self.drag(finger, at),
            TouchPhase::Ended | TouchPhase::Cancelled => self.release(finger),
        }
    }

    /// For a window that has lost the focus, and may never hear of the release.
    pub fn let_go(&mut self) -> Option<Pointer> {
        self.holder.take().map(|_| Pointer::Up)
    }

    fn press(&mut self, holder: Holder, pointer: Pointer) -> Option<Pointer> {
        self.holder.is_none().then(|| {
            self.holder = Some(holder);
            pointer
        })
    }

    fn drag(&self, holder: Holder, to: Point) -> Option<Pointer> {
        (self.holder == Some(holder)).then_some(Pointer::Drag(to))
    }

    fn release(&mut self, holder: Holder) -> Option<Pointer> {
        let released = self.holder.take_if(|other| *other == holder);
        released.map(|_| Pointer::Up)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use TouchPhase::{Ended, Moved, Started};

    const HERE: Point = Point::new(65, 155);
    const THERE: Point = Point::new(109, 155);

    #[test]
    fn a_finger_traces_undisturbed_by_a_palm_or_the_mouse() {
        let mut pointing = Pointing::default();
        assert_eq!(pointing.touch(7, Started, HERE), Some(Pointer::Touch(HERE)));
        for phase in [Started, Moved, Ended] {
            assert_eq!(pointing.touch(8, phase, THERE), None);
        }
        assert_eq!(pointing.move_mouse(THERE), None);
        assert_eq!([pointing.click(true), pointing.click(false)], [None; 2]);
        assert_eq!(pointing.touch(7, Moved, THERE), Some(Pointer::Drag(THERE)));
        assert_eq!(pointing.touch(7, Ended, THERE), Some(Pointer::Up));
        assert_eq!(pointing.click(true), Some(Pointer::Down(THERE)));
    }

    #[test]
    fn the_mouse_drags_only_while_it_is_down() {
        let mut pointing = Pointing::default();
        assert_eq!(pointing.move_mouse(HERE), None);
        assert_eq!(pointing.click(true), Some(Pointer::Down(HERE)));
        assert_eq!(pointing.move_mouse(HERE), None);
        assert_eq!(pointing.move_mouse(THERE), Some(Pointer::Drag(THERE)));
        assert_eq!(pointing.let_go(), Some(Pointer::Up));
        assert_eq!(pointing.click(false), None);
    }
}
