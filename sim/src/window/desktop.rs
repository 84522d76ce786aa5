//! Reaching the desktop, or saying in one line why it cannot be reached.

use std::fmt::Display;

use winit::event_loop::EventLoop;

use crate::program::{self, Result, Stop};

pub fn connect() -> Result<EventLoop<()>> {
    #[cfg(all(unix, not(target_vendor = "apple")))]
    check_unix_desktop()?;
    EventLoop::new().map_err(no_window)
}

pub fn no_window(cause: impl Display) -> Stop {
    let cause = cause.to_string();
    // winit starts with the place in its own source: "os error at src/x.rs:12: the cause".
    let cause = match cause.strip_prefix("os error at ") {
        Some(located) => located.split_once(": ").map_or(located, |(_, cause)| cause),
        None => &cause,
    };
    program::no_window(cause)
}

/// winit loads the keyboard libraries as it runs, and panics if one is missing.
#[cfg(all(unix, not(target_vendor = "apple")))]
fn check_unix_desktop() -> Result {
    let is_set = |name| std::env::var_os(name).is_some_and(|value| !value.is_empty());
    let is_wayland = is_set("WAYLAND_DISPLAY") || is_set("WAYLAND_SOCKET");
    if !is_wayland && !is_set("DISPLAY") {
        Err(no_window("there is no display"))
    } else if xkbcommon_dl::xkbcommon_option().is_none() {
        Err(no_window("the library libxkbcommon is not installed"))
    } else if !is_wayland && xkbcommon_dl::x11::xkbcommon_x11_option().is_none() {
        Err(no_window("the library libxkbcommon-x11 is not installed"))
    } else {
        Ok(())
    }
}
