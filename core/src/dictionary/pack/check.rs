//! Opens a pack, a slice at a time.

use core::fmt;
use core::task::Poll;

use crc::Digest;

use super::audit::Audit;
use super::{CHECKSUM, HEAD_BYTES, NAME_BYTES, NAME_CHARS, SUMMED_FROM, VERSION, suits_a_name};
use super::{Pack, PackError};
use crate::dictionary::{Definitions, Dictionary};

/// About a millisecond on the RP2040.
const SLICE_BYTES: usize = 3 << 10;

/// Checks a pack in steps of about a millisecond on a small chip: first its checksum, then that
/// its parts agree. What passes is safe in every use, whoever wrote it.
///
/// ```
/// use core::task::Poll;
/// use pocketwords_core::dictionary::{PackCheck, PackError};
///
/// let erased_flash = [0xff; 4096];
/// let mut check = PackCheck::new(&erased_flash);
/// assert!(matches!(check.step(), Poll::Ready(Err(PackError::NotAPack))));
/// ```
pub struct PackCheck<'d> {
    bytes: &'d [u8],
    stage: Stage<'d>,
}

#[expect(clippy::large_enum_variant, reason = "there is no heap")]
enum Stage<'d> {
    /// The sum so far, and where it has got to.
    Sum(Digest<'static, u32>, usize),
    Audit(Pack<'d>, Audit),
    Done(Result<Pack<'d>, PackError>),
}

impl<'d> PackCheck<'d> {
    /// Reads nothing yet. It takes the same bytes as [`Pack::from_bytes`].
    pub fn new(bytes: &'d [u8]) -> Self {
        let stage = Stage::Sum(CHECKSUM.digest(), SUMMED_FROM);
        Self { bytes, stage }
    }

    /// Does one short slice of the check. Once ready, it keeps giving the same answer.
    pub fn step(&mut self) -> Poll<Result<Pack<'d>, PackError>> {
        if let Err(error) = self.advance() {
            self.stage = Stage::Done(Err(error));
        }
        match self.stage {
            Stage::Done(outcome) => Poll::Ready(outcome),
            _ => Poll::Pending,
        }
    }

    fn advance(&mut self) -> Result<(), PackError> {
        match &mut self.stage {
            Stage::Sum(digest, summed) => {
                let (bytes, checksum) = frame(self.bytes)?;
                let end = bytes.len().min(*summed + SLICE_BYTES);
                digest.update(&bytes[*summed..end]);
                *summed = end;
                if end == bytes.len() {
                    if digest.clone().finalize() != checksum {
                        return Err(PackError::Damaged);
                    }
                    self.stage = Stage::Audit(parts(bytes)?, Audit::new());
                }
            }
            Stage::Audit(pack, audit) => {
                let progress = audit.step(&pack.dictionary);
                if progress.ok_or(PackError::Malformed)?.is_ready() {
                    self.stage = Stage::Done(Ok(*pack));
                }
            }
            Stage::Done(_) => {}
        }
        Ok(())
    }
}

impl fmt::Debug for PackCheck<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("PackCheck").finish_non_exhaustive()
    }
}

/// One of the numbers that a pack starts with, or zero past the end.
fn number(bytes: &[u8], place: usize) -> u32 {
    let number = bytes.as_chunks().0.get(place);
    number.map_or(0, |&number| u32::from_le_bytes(number))
}

/// The pack without whatever follows it, and the checksum that it claims.
fn frame(bytes: &[u8]) -> Result<(&[u8], u32), PackError> {
    if !bytes.starts_with(&Pack::MAGIC) {
        return Err(PackError::NotAPack);
    }
    let len = (number(bytes, 3) as usize).max(HEAD_BYTES);
    match number(bytes, 1) {
        _ if bytes.len() < HEAD_BYTES => Err(PackError::CutShort),
        VERSION => Ok((
            bytes.get(..len).ok_or(PackError::CutShort)?,
            number(bytes, 2),
        )),
        version => Err(PackError::UnknownVersion(version)),
    }
}

/// The dictionary is not to be used until it has passed an [`Audit`].
fn parts(bytes: &[u8]) -> Result<Pack<'_>, PackError> {
    let split = || {
        let (name, rest) = bytes
            .get(HEAD_BYTES - NAME_BYTES..)?
            .split_at_checked(NAME_BYTES)?;
        let (tables, rest) = rest.split_at_checked(number(bytes, 5) as usize)?;
        let (array, definitions) = rest.split_at_checked(number(bytes, 6) as usize)?;
        let name = str::from_utf8(name.split(|&byte| byte == 0).next()?).ok()?;
        let fits = |(place, c)| place < NAME_CHARS && suits_a_name(c);
        let is_sound = !name.is_empty() && name.chars().enumerate().all(fits);
        let is_sound = is_sound && number(bytes, 4) != 0 && tables.len() % 4 == 0;
        is_sound.then_some((name, tables, array, definitions))
    };
    let (name, tables, array, definitions) = split().ok_or(PackError::Malformed)?;
    let tables = bytemuck::try_cast_slice(tables).map_err(|_| PackError::Misaligned)?;
    let (sets, definitions) = match definitions.starts_with(b"# ") {
        true => (
            Some(str::from_utf8(definitions).map_err(|_| PackError::Malformed)?),
            &[][..],
        ),
        false => (None, definitions),
    };
    Ok(Pack {
        dictionary: Dictionary { array, tables },
        definitions: Definitions::from_bytes(definitions),
        sets,
        name,
        id: number(bytes, 4),
    })
}
