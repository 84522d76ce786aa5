//! Whenever the power fails, the next start has every finished save, and the cut one whole or
//! not at all. Only what a word adds to a player's records may be a write behind its game.

use pocketwords_firmware::store::StoreError;

use crate::Device;
use crate::flash::{Flash, Operation, SECTOR, Tear, below, seeded};
use crate::history::{Step, journey, name, script};

/// Few enough that the script goes round them several times.
const SECTORS: usize = 6;

/// The script, played with no cuts.
struct Reference {
    steps: Vec<Step>,
    /// The games before each step, and after the last.
    states: Vec<String>,
    /// What each step did to the flash.
    operations: Vec<Vec<Operation>>,
}

impl Reference {
    fn play(flash: &Flash, steps: Vec<Step>) -> Self {
        let mut device = Device::boot(flash);
        let mut states = vec![device.games()];
        let mut operations = Vec::new();
        for index in 0..steps.len() {
            flash.chip().journal = Some(Vec::new());
            play_step(&mut device, &steps, index).unwrap();
            operations.push(flash.chip().journal.take().unwrap());
            states.push(device.games());
        }
        Self {
            steps,
            states,
            operations,
        }
    }

    /// The step to go on from, after a cut during step `cut`.
    fn resume(&self, device: &Device, cut: usize, context: impl Fn() -> String) -> usize {
        let state = device.games();
        let next = [cut + 1, cut]
            .into_iter()
            .find(|&next| self.states[next] == state);
        next.unwrap_or_else(|| {
            let (step, before) = (&self.steps[cut], &self.states[cut]);
            panic!(
                "{}, in {step:?}\nbefore: {before}\nloaded: {state}",
                context()
            )
        })
    }
}

/// Some steps are followed by a quiet moment. Between those, saves must make their own room.
fn play_step(device: &mut Device, steps: &[Step], index: usize) -> Result<(), StoreError> {
    steps[index].apply(&mut device.data);
    device.save()?;
    if index % 100 == 99 {
        device.tidy()
    } else {
        Ok(())
    }
}

/// Where and how to cut an operation: at both its ends, and at every `stride`th byte of a history
/// that has had `bytes` so far.
fn tears(operation: &Operation, bytes: &mut usize, stride: usize) -> Vec<(usize, Tear)> {
    let mut cuts = Vec::new();
    for byte in 0..operation.len() {
        *bytes += 1;
        let tears = match byte {
            _ if bytes.is_multiple_of(stride) => &Tear::ALL[..],
            _ if byte == 0 || byte + 1 == operation.len() => &Tear::ALL[..1],
            _ => &[],
        };
        cuts.extend(tears.iter().map(|&tear| (byte, tear)));
    }
    cuts
}

/// Cuts each operation in turn on a copy of `memory`, which `check` gets with a description of the cut.
pub fn cut_each(
    memory: &mut [u8],
    operations: &[Operation],
    (bytes, stride): (&mut usize, usize),
    mut check: impl FnMut(&Flash, &dyn Fn() -> String),
) {
    let rng = &mut seeded(*bytes + 1);
    for operation in operations {
        for (byte, tear) in tears(operation, bytes, stride) {
            let flash = Flash::holding(memory.to_vec());
            operation.tear(&mut flash.chip().memory, byte, tear, rng);
            check(&flash, &|| {
                format!("{tear:?} at byte {byte} of {operation:?}")
            });
        }
        operation.complete(memory);
    }
}

fn cut_the_power(steps: Vec<Step>, stride: usize) {
    let flash = Flash::erased(SECTORS);
    let reference = Reference::play(&flash, steps);
    assert!(
        flash.chip().erases.iter().all(|&erases| erases >= 2),
        "the log wraps"
    );
    let mut memory = vec![0xFF; SECTORS * SECTOR];
    let (mut bytes, mut cuts) = (0, 0);
    for (step, operations) in reference.operations.iter().enumerate() {
        cut_each(
            &mut memory,
            operations,
            (&mut bytes, stride),
            |flash, context| {
                recover(&reference, flash, step, context);
                cuts += 1;
            },
        );
    }
    println!(
        "{cuts} cuts in {bytes} bytes of {} steps",
        reference.steps.len()
    );
}

#[test]
fn a_cut_costs_no_star_and_no_day_of_a_streak() {
    let earned = |device: &Device| {
        let own = device
            .data
            .progress(device.data.find(Some(&name("Ada"))).unwrap(), 0);
        let text = format!("{own:?}");
        let part = |from, to| text[text.find(from).unwrap()..text.find(to).unwrap()].to_owned();
        (
            own.streak("2027-03-02".parse().unwrap()),
            part("best:", "longest_word"),
            part("journey", "wordbook"),
        )
    };
    let flash = Flash::erased(SECTORS);
    let reference = Reference::play(&flash, journey());
    let expected = earned(&Device::boot(&flash));
    assert_eq!(expected.0, 2);
    let mut memory = vec![0xFF; SECTORS * SECTOR];
    for (step, operations) in reference.operations.iter().enumerate() {
        cut_each(
            &mut memory,
            operations,
            (&mut 0, usize::MAX),
            |flash, context| {
                let mut device = Device::boot(flash);
                for index in reference.resume(&device, step, context)..reference.steps.len() {
                    play_step(&mut device, &reference.steps, index).unwrap();
                }
                assert_eq!(earned(&Device::boot(flash)), expected, "{}", context());
            },
        );
    }
}

/// Playing on must reach the very state of the history with no cut, so nothing counts twice.
fn recover(reference: &Reference, flash: &Flash, cut: usize, context: impl Fn() -> String) {
    let mut device = Device::boot(flash);
    let next = reference.resume(&device, cut, &context);
    let end = reference.steps.len().min(next + 3);
    for index in next..end {
        play_step(&mut device, &reference.steps, index).unwrap();
    }
    device.tidy().unwrap();
    assert_eq!(
        Device::boot(flash).games(),
        reference.states[end],
        "{}",
        context()
    );
}

#[test]
fn a_cut_at_a_sample_of_bytes_loses_nothing() {
    cut_the_power(script(), 101);
}

#[test]
#[ignore = "takes minutes"]
fn a_cut_at_every_byte_loses_nothing() {
    // Its first two sittings write every kind of record.
    let mut steps = script();
    let mut ends = (0..steps.len()).filter(|&at| matches!(steps[at], Step::Remove(_)));
    steps.truncate(ends.nth(1).unwrap() + 1);
    cut_the_power(steps, 1);
}

#[test]
fn cut_after_cut_loses_nothing() {
    let reference = Reference::play(&Flash::erased(SECTORS), script());
    for (seed, most_operations) in [(1, 3), (2, 5), (3, 20)] {
        let rng = &mut seeded(seed);
        let flash = Flash::erased(SECTORS);
        let mut device = Device::boot(&flash);
        let (mut next, mut cuts) = (0, 0);
        flash.cut_after(0);
        while next < reference.steps.len() {
            match play_step(&mut device, &reference.steps, next) {
                Ok(()) => next += 1,
                Err(error) => {
                    assert_eq!(error, StoreError::Flash);
                    cuts += 1;
                    device = Device::boot(&flash);
                    next = reference.resume(&device, next, || format!("cut {cuts}"));
                    flash.cut_after(below(rng, most_operations + 1));
                }
            }
        }
        assert!(cuts > 50);
        assert_eq!(Device::boot(&flash).games(), reference.states[next]);
    }
}

#[test]
fn a_dying_battery_that_cuts_nearly_every_write_loses_nothing() {
    let flash = Flash::erased(SECTORS);
    let reference = Reference::play(&flash, script());
    let state = reference.states.last().unwrap();
    for boot in 0..3000 {
        let mut device = Device::boot(&flash);
        assert_eq!(&device.games(), state);
        flash.cut_after(usize::from(boot % 23 == 0));
        // A change to save that leaves the state as it was.
        Step::ToggleSound.apply(&mut device.data);
        Step::ToggleSound.apply(&mut device.data);
        let outcome = if boot % 2 == 0 {
            device.save()
        } else {
            device.tidy()
        };
        assert!(
            matches!(outcome, Ok(()) | Err(StoreError::Flash)),
            "{outcome:?}"
        );
    }
    flash.chip().cut_at = None;
    let mut device = Device::boot(&flash);
    Step::ToggleSound.apply(&mut device.data);
    device.save().unwrap();
    assert_eq!(Device::boot(&flash).games(), device.games());
}
