//! Keys to buttons and typing.

use pocketwords_core::app::Button;
use unicode_normalization::UnicodeNormalization;
use winit::keyboard::{Key, NamedKey};

use crate::handheld::Input;

/// One key event, as much of it as matters here.
pub struct Stroke<'k> {
    pub key: &'k Key,
    pub text: Option<&'k str>,
    pub is_down: bool,
    /// Repeated by the system, or down already when the window got the focus.
    pub is_stale: bool,
    /// Ctrl, Alt or the system key is held: Alt-Tab is not a press of Y.
    pub is_shortcut: bool,
}

/// Remembers what is held, so that the app sees each button go down once and come up once.
#[derive(Default)]
pub struct Keyboard {
    held: Vec<Button>,
}

impl Keyboard {
    pub fn inputs(&mut self, stroke: &Stroke<'_>) -> Vec<Input> {
        let is_fresh_press = stroke.is_down && !stroke.is_stale && !stroke.is_shortcut;
        match button(stroke.key) {
            Some(button) if self.held.contains(&button) && !stroke.is_down => {
                self.held.retain(|&held| held != button);
                vec![Input::Release(button)]
            }
            Some(button) if !self.held.contains(&button) && is_fresh_press => {
                self.held.push(button);
                vec![Input::Press(button)]
            }
            None if is_fresh_press => typed(stroke.text.unwrap_or_default()).collect(),
            _ => Vec::new(),
        }
    }
}

/// Text from a key or an input method, with each accent joined to its letter.
pub fn typed(text: &str) -> impl Iterator<Item = Input> {
    text.nfc().filter(|c| !c.is_control()).map(Input::Type)
}

fn button(key: &Key) -> Option<Button> {
    let Key::Named(key) = key else { return None };
    Some(match key {
        NamedKey::ArrowUp => Button::Up,
        NamedKey::ArrowDown => Button::Down,
        NamedKey::ArrowLeft => Button::Left,
        NamedKey::ArrowRight => Button::Right,
        NamedKey::Enter => Button::A,
        NamedKey::Backspace => Button::B,
        NamedKey::Escape => Button::X,
        NamedKey::Tab => Button::Y,
        _ => return None,
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    const ENTER: Key = Key::Named(NamedKey::Enter);

    fn down(key: &Key) -> Stroke<'_> {
        Stroke {
            key,
            text: key.to_text(),
            is_down: true,
            is_stale: false,
            is_shortcut: false,
        }
    }

    fn up(key: &Key) -> Stroke<'_> {
        Stroke {
            is_down: false,
            ..down(key)
        }
    }

    #[test]
    fn a_held_key_is_one_press_however_often_the_system_repeats_it() {
        let mut keyboard = Keyboard::default();
        assert_eq!(keyboard.inputs(&down(&ENTER)), [Input::Press(Button::A)]);
        assert_eq!(
            keyboard.inputs(&Stroke {
                is_stale: true,
                ..down(&ENTER)
            }),
            []
        );
        assert_eq!(keyboard.inputs(&up(&ENTER)), [Input::Release(Button::A)]);
    }

    #[test]
    fn the_enter_that_started_the_program_does_nothing() {
        let mut keyboard = Keyboard::default();
        assert_eq!(
            keyboard.inputs(&Stroke {
                is_stale: true,
                ..down(&ENTER)
            }),
            []
        );
        assert_eq!(keyboard.inputs(&up(&ENTER)), []);
    }

    #[test]
    fn shortcuts_neither_press_nor_type() {
        for key in [Key::Named(NamedKey::Tab), Key::Character("c".into())] {
            let stroke = Stroke {
                is_shortcut: true,
                ..down(&key)
            };
            assert_eq!(Keyboard::default().inputs(&stroke), []);
        }
    }

    #[test]
    fn letters_are_typed_with_their_accents() {
        let key = Key::Character("é".into());
        assert_eq!(Keyboard::default().inputs(&down(&key)), [Input::Type('é')]);
        assert_eq!(Keyboard::default().inputs(&up(&key)), []);
        assert!(typed("e\u{301}\r").eq([Input::Type('é')]));
    }
}
