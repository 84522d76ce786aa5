//! The save file's contents. The page keeps the bytes, and an empty parcel stands for no file.

use pocketwords_core::save::{LoadReport, MAX_FILE_LEN, SaveData, is_save_file};

use crate::handheld::{self, with_app};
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

fn load(file: &[u8]) -> (Box<SaveData>, Finding) {
    let mut data = Box::<SaveData>::default();
    let finding = match file {
        [] => Finding::Sound,
        file => data.load_file(file).into(),
    };
    (data, finding)
}

/// Starts the app from a file. No other call on the app may come before it.
#[unsafe(no_mangle)]
extern "C" fn switch_on(entropy: u64) -> Finding {
    let (data, finding) = load(&parcel::take());
    handheld::switch_on(data, entropy);
    finding
}

/// Looks at a file, and changes nothing.
#[unsafe(no_mangle)]
extern "C" fn check_save() -> Finding {
    match parcel::take() {
        file if !file.is_empty() && is_save_file(&file) => load(&file).1,
        _ => Finding::NotASave,
    }
}

#[unsafe(no_mangle)]
extern "C" fn max_save_len() -> usize {
    MAX_FILE_LEN
}

#[unsafe(no_mangle)]
extern "C" fn has_changes() -> bool {
    with_app(|app| app.save_data().has_changes())
}

#[unsafe(no_mangle)]
extern "C" fn has_progress() -> bool {
    with_app(|app| app.save_data().has_progress())
}

/// Answers with the whole file, if it has changed since the last call.
#[unsafe(no_mangle)]
extern "C" fn changed_save() -> isize {
    let file = |data: &mut SaveData| {
        let file = data.has_changes().then(|| data.to_file());
        data.mark_saved();
        file
    };
    parcel::answer(with_app(|app| app.with_save_data(file)))
}
