//! The app, played with its buttons and judged by what its screens say.

mod across;
mod boggle;
mod drawing;
mod goals;
mod matches;
mod monkey;
mod pc;
mod players;
mod robot;
mod rounds;
mod six_buttons;
