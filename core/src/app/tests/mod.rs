//! The app, played with its buttons and judged by what its screens say.

mod across;
mod boggle;
mod days;
mod drawing;
mod goals;
mod journey;
mod languages;
mod links;
mod matches;
mod monkey;
mod pc;
mod players;
mod profiles;
mod robot;
mod rounds;
mod six_buttons;
