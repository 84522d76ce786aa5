//! What the buttons do on a page. The legend is read from the same entries.

use heapless::Vec;

use super::{
    button::{Button, Pad},
    context::Context,
    nav::Nav,
};

/// The d-pad and the four buttons.
const MAX_KEYS: usize = 5;

/// A control, as the legend and the help show it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Key {
    A,
    B,
    X,
    Y,
    Pad,
    /// Stands in for X or Y on a device without them.
    HoldB,
}

impl Key {
    pub fn button(self) -> Option<Button> {
        match self {
            Self::A => Some(Button::A),
            Self::B => Some(Button::B),
            Self::X => Some(Button::X),
            Self::Y => Some(Button::Y),
            Self::Pad | Self::HoldB => None,
        }
    }
}

pub(crate) type Action<P> = fn(&mut P, &mut Context<'_>) -> Nav;

/// In the legend's order. A button with an empty label works, and is left out of the legend.
pub(crate) struct Bindings<P>(Vec<(Key, &'static str, Action<P>), MAX_KEYS>);

impl<P> Bindings<P> {
    pub const fn new() -> Self {
        Self(Vec::new())
    }

    fn bind(mut self, key: Key, label: &'static str, action: Action<P>) -> Self {
        let is_bound = self.0.push((key, label, action)).is_ok();
        assert!(is_bound, "each key is bound once");
        self
    }

    pub fn a(self, label: &'static str, action: Action<P>) -> Self {
        self.bind(Key::A, label, action)
    }

    pub fn b(self, label: &'static str, action: Action<P>) -> Self {
        self.bind(Key::B, label, action)
    }

    /// Unless it is bound, X does what B does.
    pub fn x(self, label: &'static str, action: Action<P>) -> Self {
        self.bind(Key::X, label, action)
    }

    pub fn y(self, label: &'static str, action: Action<P>) -> Self {
        self.bind(Key::Y, label, action)
    }

    /// Only names the d-pad. Its steps reach the page as events.
    pub fn pad(self, label: &'static str) -> Self {
        self.bind(Key::Pad, label, |_, _| Nav::STAY)
    }

    /// B closes the page.
    pub fn back(self, label: &'static str) -> Self {
        self.b(label, |_, _| Nav::BACK)
    }

    pub fn action(&self, button: Button) -> Option<Action<P>> {
        let bound = |button| self.0.iter().find(|(key, ..)| key.button() == Some(button));
        let entry = bound(button).or_else(|| bound(Button::B).filter(|_| button == Button::X));
        entry.map(|&(.., action)| action)
    }

    pub fn legend(&self) -> Legend {
        let labelled = self.0.iter().filter(|(_, label, _)| !label.is_empty());
        Legend(labelled.map(|&(key, label, _)| (key, label)).collect())
    }
}

pub(crate) struct Legend(Vec<(Key, &'static str), MAX_KEYS>);

impl Legend {
    pub fn entries(&self) -> &[(Key, &'static str)] {
        &self.0
    }

    pub fn label(&self, wanted: Key) -> Option<&'static str> {
        Some(self.0.iter().find(|(key, _)| *key == wanted)?.1)
    }

    /// What holding B stands in for. A page that has both X and Y offers Y's action in X's menu too.
    pub fn held_b(&self) -> Option<(Button, &'static str)> {
        [Key::X, Key::Y]
            .into_iter()
            .find_map(|key| key.button().zip(self.label(key)))
    }

    /// The legend for the buttons that a device has.
    pub fn for_pad(mut self, pad: Pad) -> Self {
        if let (Pad::SixButtons, Some((_, label))) = (pad, self.held_b()) {
            self.0.retain(|(key, _)| !matches!(key, Key::X | Key::Y));
            self.0.push((Key::HoldB, label)).expect("room was made");
        }
        self.0
            .retain(|&(key, _)| pad != Pad::Touch || key != Key::Pad);
        self
    }
}
