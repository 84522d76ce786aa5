//! The core's tests, in one binary so that they link once.

mod dictionary;
mod packs;
mod rules;
mod save;
mod solvers;
mod tower;
