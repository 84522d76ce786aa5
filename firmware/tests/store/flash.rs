//! A NOR flash in memory: writes only clear bits, and an operation can stop half done.

use std::cell::{RefCell, RefMut};
use std::ops::Range;
use std::rc::Rc;

use embedded_storage::nor_flash::{
    ErrorType, NorFlash, NorFlashErrorKind, ReadNorFlash, check_erase, check_read, check_write,
};
use pocketwords_core::rand_core::{Rng, SeedableRng};
use rand_xorshift::XorShiftRng;

pub const SECTOR: usize = 4096;

/// Where the save area starts. The chip holds nothing below it, so a stray access panics.
const START: usize = 3 * SECTOR;

pub fn seeded(seed: usize) -> XorShiftRng {
    XorShiftRng::seed_from_u64(seed as u64)
}

pub fn below(rng: &mut XorShiftRng, bound: usize) -> usize {
    rng.next_u32() as usize % bound
}

#[derive(Clone, Debug)]
pub enum Operation {
    Write(usize, Vec<u8>),
    Erase(usize),
}

/// What an operation leaves behind when the power fails at one of its bytes.
#[derive(Clone, Copy, Debug)]
pub enum Tear {
    /// The bytes before it are done, it has some of its bits, and the rest are untouched.
    InOrder,
    /// All bytes were changing at once, and about that share of the bits got there.
    AllAtOnce,
    /// The bytes before it are done, and each of the rest has some of its bits.
    Ragged,
}

impl Tear {
    pub const ALL: [Self; 3] = [Self::InOrder, Self::AllAtOnce, Self::Ragged];
}

impl Operation {
    pub fn len(&self) -> usize {
        match self {
            Self::Write(_, bytes) => bytes.len(),
            Self::Erase(_) => SECTOR,
        }
    }

    pub fn complete(&self, memory: &mut [u8]) {
        self.apply(memory, |_| 0xFF);
    }

    pub fn tear(&self, memory: &mut [u8], cut: usize, tear: Tear, rng: &mut XorShiftRng) {
        let share = (cut * 256 / self.len()) as u8;
        self.apply(memory, |index| match tear {
            Tear::AllAtOnce => {
                let draws = rng.next_u64().to_le_bytes();
                draws
                    .iter()
                    .fold(0, |bits, &draw| bits << 1 | u8::from(draw < share))
            }
            _ if index < cut => 0xFF,
            Tear::InOrder if index > cut => 0,
            _ => rng.next_u32() as u8,
        });
    }

    /// `reached` gives the bits of each byte that the operation gets to.
    fn apply(&self, memory: &mut [u8], mut reached: impl FnMut(usize) -> u8) {
        for index in 0..self.len() {
            match self {
                Self::Write(at, bytes) => memory[at + index] &= bytes[index] | !reached(index),
                Self::Erase(at) => memory[at + index] |= reached(index),
            }
        }
    }
}

/// How a sector fails to erase.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Defect {
    /// The driver reports an error, and nothing changes.
    Refuses,
    /// An erase claims to work and does nothing.
    Ignores,
    /// So do writes, from the first erase on.
    Freezes,
    /// One byte in the middle stays zero.
    Sticks,
    /// Only the header's sequence is erased.
    LosesSequence,
}

#[derive(Default)]
pub struct Chip {
    /// The save area.
    pub memory: Vec<u8>,
    pub erases: Vec<u32>,
    pub operations: usize,
    pub bytes_read: usize,
    /// Every operation so far, if it is being kept.
    pub journal: Option<Vec<Operation>>,
    /// The count of `operations` at which one is torn and fails.
    pub cut_at: Option<usize>,
    /// Writes and erases claim to work and do nothing.
    pub is_protected: bool,
    pub is_unreadable: bool,
    /// The sectors that will not erase.
    pub defects: Vec<(usize, Defect)>,
    frozen: Vec<usize>,
    /// A byte whose lowest zero was barely written, and reads as a one half of the time.
    pub marginal: Option<(usize, XorShiftRng)>,
}

/// A handle on a chip, which outlives the store that uses it.
#[derive(Clone)]
pub struct Flash(Rc<RefCell<Chip>>);

impl Flash {
    pub fn erased(sectors: usize) -> Self {
        Self::holding(vec![0xFF; sectors * SECTOR])
    }

    pub fn holding(memory: Vec<u8>) -> Self {
        Self(Rc::new(RefCell::new(Chip {
            erases: vec![0; memory.len() / SECTOR],
            memory,
            ..Chip::default()
        })))
    }

    pub fn chip(&self) -> RefMut<'_, Chip> {
        self.0.borrow_mut()
    }

    pub fn area(&self) -> Range<u32> {
        START as u32..self.capacity() as u32
    }

    pub fn total_erases(&self) -> u32 {
        self.chip().erases.iter().sum()
    }

    /// Lets so many operations finish, and tears the next.
    pub fn cut_after(&self, operations: usize) {
        let mut chip = self.chip();
        chip.cut_at = Some(chip.operations + operations);
    }

    fn run(&self, operation: Operation) -> Result<(), NorFlashErrorKind> {
        let chip = &mut *self.chip();
        let is_cut = chip.cut_at == Some(chip.operations);
        chip.operations += 1;
        if is_cut {
            let rng = &mut seeded(chip.operations);
            let (cut, tear) = (below(rng, operation.len()), Tear::ALL[below(rng, 3)]);
            operation.tear(&mut chip.memory, cut, tear, rng);
            return Err(NorFlashErrorKind::Other);
        }
        let (Operation::Write(at, _) | Operation::Erase(at)) = operation;
        let mut defects = chip.defects.iter();
        let defect = defects.find(|(sector, _)| *sector == at / SECTOR);
        match defect.filter(|_| matches!(operation, Operation::Erase(_))) {
            _ if chip.is_protected || chip.frozen.contains(&(at / SECTOR)) => {}
            None => operation.complete(&mut chip.memory),
            Some((_, Defect::Refuses)) => return Err(NorFlashErrorKind::Other),
            Some((_, Defect::Ignores)) => {}
            Some(&(sector, Defect::Freezes)) => chip.frozen.push(sector),
            Some((_, Defect::Sticks)) => {
                operation.complete(&mut chip.memory);
                chip.memory[at + SECTOR / 2] = 0;
            }
            Some((_, Defect::LosesSequence)) => chip.memory[at + 8..at + 16].fill(0xFF),
        }
        if let Some(journal) = &mut chip.journal {
            journal.push(operation);
        }
        Ok(())
    }
}

impl ErrorType for Flash {
    type Error = NorFlashErrorKind;
}

impl ReadNorFlash for Flash {
    const READ_SIZE: usize = 4;

    fn read(&mut self, offset: u32, bytes: &mut [u8]) -> Result<(), Self::Error> {
        check_read(self, offset, bytes.len()).expect("reads are aligned and in range");
        let mut chip = self.chip();
        if chip.is_unreadable {
            return Err(NorFlashErrorKind::Other);
        }
        chip.bytes_read += bytes.len();
        bytes.copy_from_slice(&chip.memory[offset as usize - START..][..bytes.len()]);
        if let Some((at, rng)) = &mut chip.marginal
            && let Some(byte) = bytes.get_mut((*at + START).wrapping_sub(offset as usize))
            && below(rng, 2) == 0
        {
            *byte |= byte.wrapping_add(1);
        }
        Ok(())
    }

    fn capacity(&self) -> usize {
        START + self.chip().memory.len()
    }
}

impl NorFlash for Flash {
    const WRITE_SIZE: usize = 8;
    const ERASE_SIZE: usize = SECTOR;

    fn write(&mut self, offset: u32, bytes: &[u8]) -> Result<(), Self::Error> {
        check_write(self, offset, bytes.len()).expect("writes are aligned and in range");
        self.run(Operation::Write(offset as usize - START, bytes.to_vec()))
    }

    fn erase(&mut self, from: u32, to: u32) -> Result<(), Self::Error> {
        check_erase(self, from, to).expect("erases are aligned and in range");
        assert_eq!((to - from) as usize, SECTOR, "one sector at a time");
        let at = from as usize - START;
        self.chip().erases[at / SECTOR] += 1;
        self.run(Operation::Erase(at))
    }
}
