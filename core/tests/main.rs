//! The core's tests, in one binary so that they link once.

mod days;
mod dictionary;
mod packs;
mod rules;
mod save;
mod sets;
mod solvers;
mod tower;
