//! What X and Y would do, on a device without them.

use crate::app::{
    bindings::Bindings,
    button::Button,
    context::Context,
    list::List,
    nav::Nav,
    page::{Event, Page},
    route::Message,
};

pub(crate) struct More {
    pub labels: [&'static str; 2],
    pub list: List,
}

impl More {
    pub fn open(_: &mut Context<'_>, labels: [&'static str; 2]) -> Self {
        Self {
            labels,
            list: List::default(),
        }
    }

    fn choose(&mut self, _: &mut Context<'_>) -> Nav {
        let button = [Button::X, Button::Y][self.list.selected(self.labels.len())];
        Nav::BACK.with(Message::Press(button))
    }
}

impl Page for More {
    fn bindings(&self, _: &Context<'_>) -> Bindings<Self> {
        Bindings::new().a("Choose", Self::choose).back("Back")
    }

    fn handle(&mut self, event: Event, _: &mut Context<'_>) -> Nav {
        self.list.handle(event, || self.labels.len());
        Nav::STAY
    }
}
