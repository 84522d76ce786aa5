//! The app, played with its buttons and judged by what its screens say.

mod across;
mod boggle;
mod days;
mod drawing;
mod home;
mod journey;
mod languages;
mod matches;
mod monkey;
mod pc;
mod players;
mod presses;
mod robot;
mod rounds;
mod tower;
mod window;
mod wordbook;
