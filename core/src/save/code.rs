//! The byte that stands for each choice in a save. These never change, however menus are ordered.

use crate::across::Level;
use crate::boggle::{Clock, Rolls, Size, Strength};
use crate::dictionary::ListSize;
use crate::settings::{Controls, Diagonal};

pub(super) trait Code: Sized {
    fn code(self) -> u8;
    fn from_code(code: u8) -> Option<Self>;
}

macro_rules! codes {
    ($($choice:ident { $($variant:ident = $code:literal),* })*) => {$(
        impl Code for $choice {
            fn code(self) -> u8 {
                match self {
                    $(Self::$variant => $code,)*
                }
            }

            fn from_code(code: u8) -> Option<Self> {
                match code {
                    $($code => Some(Self::$variant),)*
                    _ => None,
                }
            }
        }
    )*};
}

codes! {
    Size { Four = 0, Five = 1 }
    Clock { Untimed = 0, OneMinute = 1, ThreeMinutes = 2, FiveMinutes = 3 }
    Rolls { Fair = 0, Any = 1 }
    Level { Easy = 0, Classic = 1, Hard = 2, Expert = 3 }
    ListSize { Small = 0, Medium = 1, Large = 2 }
    Controls { Trace = 0, Tap = 1 }
    Diagonal { Normal = 0, Relaxed = 1, Slow = 2, Quick = 3 }
    Strength { Easy = 0, Fair = 1, Tough = 2 }
}
