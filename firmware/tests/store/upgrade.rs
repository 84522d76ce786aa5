//! The flash of releases 1.0 and 1.1, which is converted when a later one first starts.

use pocketwords_core::save::SaveData;
use pocketwords_firmware::store::AREA_BYTES;

use crate::Device;
use crate::flash::Flash;
use crate::power_cuts::cut_each;

const AREAS: [&str; 6] = [
    "version-1",
    "1.1.0/players",
    "1.1.0/free",
    "1.1.0/match-people",
    "1.1.0/dailies",
    "1.1.0/pack",
];

fn read(path: &str) -> Vec<u8> {
    std::fs::read(format!("{}/{path}", env!("CARGO_MANIFEST_DIR"))).unwrap()
}

/// The flash, and the file of the same name, whose every value the core's tests check.
fn old(name: &str) -> (Vec<u8>, Vec<u8>) {
    let file = read(&format!("../core/tests/save/{name}.save"));
    let mut memory = match name {
        "version-1" => as_flash(&file),
        _ => read(&format!("tests/store/{name}.flash")),
    };
    memory.resize(AREA_BYTES as usize, 0xFF);
    (memory, file)
}

/// A file's items are those of a sector, but for the padding.
fn as_flash(file: &[u8]) -> Vec<u8> {
    let (mut memory, mut rest) = (b"Pocketwd\0\0\0\0\xFF\xFF\xFF\xFF".to_vec(), &file[16..]);
    while let [_, _, low, high, ..] = *rest {
        memory.extend(
            rest.split_off(..8 + usize::from(u16::from_le_bytes([low, high])))
                .unwrap(),
        );
        memory.resize(memory.len().next_multiple_of(8), 0xFF);
    }
    memory
}

#[test]
fn old_flash_holds_what_the_old_file_does() {
    for name in AREAS {
        let ((memory, file), mut data) = (old(name), Box::<SaveData>::default());
        data.load_file(&file);
        let flash = Flash::holding(memory);
        let mut device = Device::boot(&flash);
        assert!(
            device.state() == data.to_file(),
            "{name}: {:?}\n{data:?}",
            device.data
        );
        device.save().unwrap();
        let restarted = Device::boot(&flash);
        assert!(
            restarted.state() == data.to_file() && !restarted.data.has_changes(),
            "{name}"
        );
    }
}

fn cut_the_conversion(stride: usize) {
    let (mut bytes, mut cuts) = (0, 0);
    for name in AREAS {
        let mut memory = old(name).0;
        let flash = Flash::holding(memory.clone());
        let mut device = Device::boot(&flash);
        let whole = device.state();
        flash.chip().journal = Some(Vec::new());
        device.save().unwrap();
        let operations = flash.chip().journal.take().unwrap();
        cut_each(
            &mut memory,
            &operations,
            (&mut bytes, stride),
            |flash, context| {
                let mut device = Device::boot(flash);
                assert!(
                    device.state() == whole,
                    "{name}, {}: {:?}",
                    context(),
                    device.data
                );
                device.save().unwrap();
                assert!(
                    Device::boot(flash).state() == whole,
                    "{name}, {}",
                    context()
                );
                cuts += 1;
            },
        );
    }
    println!(
        "{cuts} cuts in {bytes} bytes of {} conversions",
        AREAS.len()
    );
}

#[test]
fn a_cut_at_a_sample_of_bytes_loses_nothing() {
    cut_the_conversion(101);
}

#[test]
#[ignore = "takes half a minute"]
fn a_cut_at_every_byte_loses_nothing() {
    cut_the_conversion(1);
}
