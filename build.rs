//! Packs the word lists and the fonts into `OUT_DIR`.

#[path = "core/build/dictionary.rs"]
mod dictionary;
#[cfg(feature = "app")]
#[path = "core/build/fonts/mod.rs"]
mod fonts;

use std::path::PathBuf;

fn main() {
    let out_dir = PathBuf::from(std::env::var_os("OUT_DIR").expect("cargo sets OUT_DIR"));
    if let Err(error) = dictionary::pack_builtin(&out_dir) {
        println!("cargo::error={error}");
    }
    #[cfg(feature = "app")]
    fonts::rasterise(&out_dir);
}
