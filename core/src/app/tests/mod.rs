//! The app, played as a person would.
