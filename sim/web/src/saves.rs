//! The save file's contents. The page keeps the bytes, and an empty parcel stands for no file.

use pocketwords_core::save::{LoadReport, SaveData, SharedSave};

use crate::handheld::{self, with, with_app};
use crate::parcel;

/// `FINDINGS` in `page/core.js` has the same order.
#[repr(u32)]
enum Finding {
    Sound,
    Newer,
    Damaged,
    NotASave,
}

impl From<LoadReport> for Finding {
    fn from(report: LoadReport) -> Self {
        match (report.is_damaged(), report.has_newer_records()) {
            (true, _) => Self::Damaged,
            (false, true) => Self::Newer,
            (false, false) => Self::Sound,
        }
    }
}

fn take_file() -> Option<Vec<u8>> {
    Some(parcel::take()).filter(|file| !file.is_empty())
}

fn load(file: Option<&[u8]>, entropy: u64) -> (Box<SaveData>, SharedSave, Finding) {
    let (mut data, mut shared) = (Box::<SaveData>::default(), SharedSave::new());
    let report = shared.load_with_entropy(file, &mut data, entropy);
    (data, shared, report.into())
}

/// Starts the app from a file. No other call on the app may come before it.
#[unsafe(no_mangle)]
extern "C" fn switch_on(deal_entropy: u64, serial_entropy: u64) -> Finding {
    let (data, shared, finding) = load(take_file().as_deref(), serial_entropy);
    handheld::switch_on(data, shared, deal_entropy);
    finding
}

/// Looks at a file, and changes nothing.
#[unsafe(no_mangle)]
extern "C" fn check_save() -> Finding {
    match take_file().filter(|file| SharedSave::recognises(file)) {
        Some(file) => load(Some(&file), 0).2,
        None => Finding::NotASave,
    }
}

#[unsafe(no_mangle)]
extern "C" fn max_save_len() -> usize {
    SharedSave::MAX_FILE_LEN
}

#[unsafe(no_mangle)]
extern "C" fn has_changes() -> bool {
    with_app(|app| app.save_data().has_changes())
}

#[unsafe(no_mangle)]
extern "C" fn has_progress() -> bool {
    with_app(|app| app.has_progress())
}

/// Answers with the whole file, if it has changed since the last call.
#[unsafe(no_mangle)]
extern "C" fn changed_save() -> isize {
    with(|on| {
        let file = on.shared.file_to_write(on.app.save_data_mut());
        on.shared.mark_written(on.app.save_data_mut());
        parcel::answer(file)
    })
}
