//! Solving and dealing.
