//! The open pages, and the way from one to another.

use heapless::Vec;

use super::{
    context::Context,
    nav::Nav,
    page::{DynPage, Event},
    pages::{self, Route, page_table},
};

/// The deepest way is home, more, the records, a card, its menu, an editor and a question.
const MAX_DEPTH: usize = 7;

macro_rules! join_pages {
    ($($route:ident $(($($name:ident: $type:ty),*))? => $module:ident::$page:ident,)*) => {
        #[allow(clippy::large_enum_variant, reason = "there is no heap to box a page on")]
        pub(crate) enum AnyPage {
            $($route(pages::$module::$page),)*
        }

        impl AnyPage {
            #[inline(never)]
            fn open(route: Route, cx: &mut Context<'_>) -> Self {
                match route {
                    $(Route::$route $(($($name),*))? => Self::$route(pages::$module::$page::open(cx $($(, $name)*)?)),)*
                }
            }

            pub fn get(&self) -> &dyn DynPage {
                match self {
                    $(Self::$route(page) => page,)*
                }
            }

            fn get_mut(&mut self) -> &mut dyn DynPage {
                match self {
                    $(Self::$route(page) => page,)*
                }
            }

            #[cfg(test)]
            pub const NAMES: &[&str] = &[$(stringify!($route)),*];

            /// What kind of page it is.
            pub fn name(&self) -> &'static str {
                match self {
                    $(Self::$route(_) => stringify!($route),)*
                }
            }
        }
    };
}
page_table!(join_pages);

pub(crate) struct Stack {
    /// The home screen is always first.
    pages: Vec<AnyPage, MAX_DEPTH>,
    /// Changes whenever another page comes up.
    pub visit: u32,
    /// What opened each page.
    #[cfg(feature = "std")]
    pub routes: Vec<Route, MAX_DEPTH>,
}

impl Stack {
    pub(super) fn new() -> Self {
        Self {
            pages: [AnyPage::Home(Default::default())].into(),
            visit: 0,
            #[cfg(feature = "std")]
            routes: [Route::Home].into(),
        }
    }

    pub(super) fn open_home(&mut self, cx: &mut Context<'_>) {
        self.pages[0] = AnyPage::open(Route::Home, cx);
    }

    pub fn top(&self) -> &AnyPage {
        self.pages.last().expect("the home screen is always there")
    }

    pub(super) fn top_mut(&mut self) -> &mut dyn DynPage {
        let top = self.pages.last_mut();
        top.expect("the home screen is always there").get_mut()
    }

    pub(super) fn depth(&self) -> usize {
        self.pages.len()
    }

    pub(crate) fn needs_game(&self) -> bool {
        self.pages.iter().any(|page| page.get().needs_game())
    }

    pub(super) fn go(&mut self, mut nav: Nav, cx: &mut Context<'_>) {
        loop {
            if nav.close > 0 || nav.open.is_some() {
                self.change_page(&nav, cx);
            }
            let Some(message) = nav.message else { return };
            nav = self.top_mut().handle(Event::Told(message), cx);
        }
    }

    /// A page that is being hidden or shown has no say in where to go.
    fn change_page(&mut self, nav: &Nav, cx: &mut Context<'_>) {
        if cx.data.game().is_some() || !self.needs_game() {
            self.top_mut().handle(Event::Hidden, cx);
        }
        let kept = self.pages.len().saturating_sub(nav.close.into());
        self.pages.truncate(kept.max(1));
        #[cfg(feature = "std")]
        {
            self.routes.truncate(self.pages.len());
            self.routes.extend(nav.open);
        }
        cx.is_in_game = self.needs_game();
        cx.begin_page();
        match nav.open {
            Some(route) => assert!(
                self.pages.push(AnyPage::open(route, cx)).is_ok(),
                "no way leads deeper"
            ),
            None => _ = self.top_mut().handle(Event::Shown, cx),
        }
        self.visit = self.visit.wrapping_add(1);
    }
}
