//! The open pages, and the way from one to another.

use heapless::Vec;

use super::{
    bindings::{Bindings, Legend},
    button::Button,
    context::Context,
    nav::{Close, Nav},
    page::{DynPage, Event, Subject},
    pages::{self, Route, page_table},
    route::Message,
};

/// The deepest way is title, scoreboard, options, modes, match, and an editor or a question.
const MAX_DEPTH: usize = 6;

macro_rules! join_pages {
    ($($route:ident $(($($name:ident: $type:ty),*))? => $module:ident::$page:ident,)*) => {
        #[allow(clippy::large_enum_variant, reason = "there is no heap to box a page on")]
        pub(crate) enum AnyPage {
            $($route(pages::$module::$page),)*
        }

        impl AnyPage {
            fn open(route: Route, cx: &mut Context<'_>) -> Self {
                match route {
                    $(Route::$route $(($($name),*))? => {
                        Self::$route(pages::$module::$page::open(cx $($(, $name)*)?))
                    })*
                }
            }

            fn get(&self) -> &dyn DynPage {
                match self {
                    $(Self::$route(page) => page,)*
                }
            }

            fn get_mut(&mut self) -> &mut dyn DynPage {
                match self {
                    $(Self::$route(page) => page,)*
                }
            }
        }
    };
}
page_table!(join_pages);

pub(crate) struct Stack {
    /// The title is always first.
    pages: Vec<(Route, AnyPage), MAX_DEPTH>,
    visit: u32,
}

impl Stack {
    pub(super) fn new(cx: &mut Context<'_>) -> Self {
        let mut stack = Self {
            pages: Vec::new(),
            visit: 0,
        };
        stack.open(Route::TITLE, cx);
        stack
    }

    /// Changes whenever another page comes up.
    pub fn visit(&self) -> u32 {
        self.visit
    }

    pub fn top(&self) -> &(Route, AnyPage) {
        self.pages.last().expect("the title is always there")
    }

    /// What the top page is about, if that has gone.
    pub fn missing(&self, cx: &Context<'_>) -> Option<Subject> {
        self.top()
            .1
            .get()
            .subject()
            .filter(|subject| !subject.is_in(cx.data))
    }

    /// The top page, unless what it is about has gone.
    pub(super) fn live(&self, cx: &Context<'_>) -> Option<&dyn DynPage> {
        self.missing(cx).is_none().then(|| self.top().1.get())
    }

    fn live_mut(&mut self, cx: &Context<'_>) -> Option<&mut dyn DynPage> {
        self.live(cx)?;
        Some(self.pages.last_mut()?.1.get_mut())
    }

    pub fn legend(&self, cx: &Context<'_>) -> Legend {
        self.legend_with_all_buttons(cx).for_pad(cx.pad)
    }

    pub(super) fn legend_with_all_buttons(&self, cx: &Context<'_>) -> Legend {
        match self.live(cx) {
            Some(page) => page.legend(cx),
            None => Bindings::<()>::new().back("Back").legend(),
        }
    }

    pub(super) fn press(&mut self, button: Button, cx: &mut Context<'_>) {
        let nav = self.answer_press(button, cx);
        self.go(nav, cx);
    }

    pub(super) fn send(&mut self, event: Event, cx: &mut Context<'_>) {
        let nav = self.answer(event, cx);
        self.go(nav, cx);
    }

    fn answer_press(&mut self, button: Button, cx: &mut Context<'_>) -> Nav {
        self.live_mut(cx)
            .map_or(Nav::BACK, |page| page.press(button, cx))
    }

    fn answer(&mut self, event: Event, cx: &mut Context<'_>) -> Nav {
        self.live_mut(cx)
            .map_or(Nav::STAY, |page| page.handle(event, cx))
    }

    pub(super) fn go(&mut self, mut nav: Nav, cx: &mut Context<'_>) {
        while nav.changes_page() || nav.message.is_some() {
            if nav.changes_page() {
                self.change_page(&nav, cx);
            }
            nav = match nav.message {
                Some(Message::Press(button)) => self.answer_press(button, cx),
                Some(message) => self.answer(Event::Told(message), cx),
                None => Nav::STAY,
            };
        }
    }

    /// A page that is being hidden or shown has no say in where to go.
    fn change_page(&mut self, nav: &Nav, cx: &mut Context<'_>) {
        let _ = self.answer(Event::Hidden, cx);
        cx.searches.cancel();
        let kept = match nav.close {
            Close::Pages(count) => self.pages.len().saturating_sub(count.into()),
            Close::Until(route) => {
                let at = self.pages.iter().position(|(open, _)| *open == route);
                at.map_or(0, |at| at + 1)
            }
        };
        // Going home starts at the title afresh, since its rows may have changed.
        self.pages.truncate(kept);
        if self.pages.is_empty() {
            self.open(Route::TITLE, cx);
        }
        nav.open.iter().for_each(|&route| self.open(route, cx));
        if nav.open.is_empty() {
            let _ = self.answer(Event::Shown, cx);
        }
        self.visit = self.visit.wrapping_add(1);
    }

    fn open(&mut self, route: Route, cx: &mut Context<'_>) {
        let is_open = self.pages.push((route, AnyPage::open(route, cx))).is_ok();
        assert!(is_open, "no way leads deeper than MAX_DEPTH");
    }
}
