//! The three programs, run as their users run them.

mod acrosswords;
mod best;
mod boggle;
mod boggle_players;
mod boggle_test_file;
mod commands;
mod daily;
mod define;
mod find;
mod languages;
mod manners;
mod open;
mod outputs;
mod pack;
mod sandbox;
mod score;
mod script;
mod sets;
mod side_by_side;
#[cfg(target_os = "linux")]
mod terminal;
