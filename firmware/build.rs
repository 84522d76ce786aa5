//! Picks the chip by the target, and passes its linker scripts. In cargo's `rustflags`, any
//! `RUSTFLAGS` variable would displace them.

use std::env;

fn main() {
    println!("cargo::rerun-if-changed=memory");
    println!("cargo::rustc-check-cfg=cfg(rp, rp2040, rp2350)");

    let chip = match env::var("TARGET").as_deref() {
        Ok("thumbv6m-none-eabi") => "rp2040",
        Ok("thumbv8m.main-none-eabihf") => "rp2350",
        _ => return,
    };
    if env::var_os(format!("CARGO_FEATURE_{}", chip.to_uppercase())).is_some() {
        let package = env::var("CARGO_MANIFEST_DIR").expect("cargo names the package's folder");
        println!("cargo::rustc-cfg=rp");
        println!("cargo::rustc-cfg={chip}");
        println!("cargo::rustc-link-search={package}/memory/{chip}");
        for argument in ["--nmagic", "-Tlink.x", "-Tdefmt.x"] {
            println!("cargo::rustc-link-arg={argument}");
        }
    }
}
