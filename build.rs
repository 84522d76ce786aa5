//! Packs the word lists and the fonts into `OUT_DIR`.

#[path = "core/build/fonts.rs"]
mod fonts;

fn main() {
    let out_dir =
        std::path::PathBuf::from(std::env::var_os("OUT_DIR").expect("cargo sets OUT_DIR"));
    fonts::rasterise(&out_dir);
}
