//! The parts that several pages share.

pub(super) mod boggle_board;
pub(super) mod cards;
pub(super) mod counts;
pub(super) mod dialog;
pub(super) mod frame;
pub(super) mod list;
pub(super) mod qr;
pub(super) mod tile;
