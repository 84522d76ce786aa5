//! A number in the tables, read in place.

/// Many chips can load a word only from an aligned address, so there the tables must be aligned.
#[cfg(target_os = "none")]
pub(crate) type Number = u32;
/// Elsewhere any address is as quick, so a pack may lie anywhere.
#[cfg(not(target_os = "none"))]
pub(crate) type Number = [u8; 4];

#[inline(always)]
pub(crate) fn value(number: Number) -> u32 {
    u32::from_le(bytemuck::must_cast(number))
}
