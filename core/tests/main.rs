//! The core's tests, in one binary so that they link once.

mod dictionary;
mod lists;
mod packs;
mod rules;
mod save;
mod solvers;
