//! Rasterises the screens' fonts.

pub fn rasterise(_out_dir: &std::path::Path) {}
