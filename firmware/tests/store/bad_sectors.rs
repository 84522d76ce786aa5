//! Sectors that will not erase.

use crate::Device;
use crate::flash::{Defect, Flash};
use crate::history::{Step, long_name, script};

const DEFECTS: [Defect; 5] = [
    Defect::Refuses,
    Defect::Ignores,
    Defect::Freezes,
    Defect::Sticks,
    Defect::LosesSequence,
];

/// Whole sectors of records that never change, and so must all be moved on each lap.
fn with_players(flash: &Flash, count: usize) -> Device {
    let mut device = Device::boot(flash);
    for number in 0..count {
        Step::Add(long_name(number)).apply(&mut device.data);
        device.save().unwrap();
    }
    device
}

#[test]
fn saving_goes_on_past_a_bad_sector_wherever_it_is() {
    let steps = script();
    for (bad, defect) in (0..16).zip(DEFECTS.into_iter().cycle()) {
        let flash = Flash::erased(16);
        let mut device = with_players(&flash, 200);
        flash.chip().defects = vec![(bad, defect)];
        for (index, step) in steps.iter().cycle().enumerate() {
            step.apply(&mut device.data);
            let chores = [Device::save, Device::tidy];
            for chore in &chores[..1 + bad % 2] {
                if chore(&mut device).is_err() {
                    assert_eq!(
                        defect,
                        Defect::Refuses,
                        "only the driver's error is passed on"
                    );
                    chore(&mut device).unwrap();
                }
            }
            if index % 41 == 0 {
                let restarted = Device::boot(&flash);
                assert_eq!(restarted.state(), device.state(), "{defect:?} at {bad}");
                device = restarted;
            }
            if flash.chip().erases[(bad + 1) % 16] == 3 {
                break;
            }
        }
        assert!(flash.chip().erases[bad] >= 2, "it is tried on each lap");
    }
}

#[test]
fn bad_sectors_that_use_up_the_room_lose_nothing() {
    for defect in DEFECTS {
        let flash = Flash::erased(10);
        let mut device = with_players(&flash, 256);
        flash.chip().defects = (0..4).map(|sector| (sector, defect)).collect();
        let mut saved = device.state();
        for _ in 0..2000 {
            Step::ToggleSound.apply(&mut device.data);
            if (0..20).all(|_| device.save().is_err()) {
                break;
            }
            saved = device.state();
        }
        assert!(flash.chip().erases[0] > 0);
        assert_eq!(Device::boot(&flash).state(), saved, "{defect:?}");
    }
}
