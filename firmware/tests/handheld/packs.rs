//! A pack that is checked while the game runs.

use pocketwords_core::{
    app::Button::{A, Up},
    dictionary::Packer,
};

use crate::{device::Device, flash::Flash};

fn with_pack(flash: &Flash, spoil: fn(&mut [u8])) -> Device {
    let packer = Packer::parse("list", b"casa mesa", "es".parse().unwrap()).unwrap();
    let bytes = packer.pack().as_bytes().to_vec().leak();
    spoil(bytes);
    let mut device = Device::on(flash);
    device.handheld.load_pack(bytes, Box::leak(Box::default()));
    device
}

#[test]
fn input_waits_for_the_check_of_the_chosen_pack() {
    let flash = Flash::erased(16);
    with_pack(&flash, |_| {}).tap(&[Up, A, Up, Up, A, A]);

    let mut device = with_pack(&flash, |_| {});
    assert!(device.app().awaits_pack());
    device.handheld.type_char('a');
    assert!(!device.app().awaits_pack());
}

#[test]
fn only_a_damaged_pack_changes_the_home_screen() {
    let home = |spoil| {
        let mut device = with_pack(&Flash::erased(16), spoil);
        device.run(1000);
        device.picture()
    };
    let plain = Device::on(&Flash::erased(16)).picture();
    assert!(home(|_| {}) == plain);
    assert!(home(|bytes| bytes[100] ^= 1) != plain);
}
