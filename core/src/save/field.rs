//! How values become bytes.
//!
//! A payload's last zeros are left off, and read back as zeros. So a record is as short as its
//! history, and a field that is added at the end needs no new version.

use heapless::{LenType, String, Vec};

use super::record::Bytes;

pub(super) trait Field: Sized {
    fn write(&self, to: &mut Writer);

    /// `None` if the bytes make no sense.
    fn read(from: &mut Reader<'_>) -> Option<Self>;
}

#[derive(Default)]
pub(super) struct Writer(Bytes);

impl Writer {
    /// A byte string, after its length.
    pub fn bytes(&mut self, bytes: &[u8]) {
        self.number(bytes.len() as u64);
        self.0.extend_from_slice(bytes).expect("every record fits");
    }

    /// Seven bits at a time, lowest first, with the top bit set on all but the last byte.
    #[inline(never)]
    fn number(&mut self, mut number: u64) {
        while number >= 0x80 {
            (number as u8 | 0x80).write(self);
            number >>= 7;
        }
        (number as u8).write(self);
    }

    pub fn payload(&self) -> &[u8] {
        let last = self.0.iter().rposition(|&byte| byte != 0);
        &self.0[..last.map_or(0, |last| last + 1)]
    }
}

pub(super) struct Reader<'a>(pub &'a [u8]);

impl<'a> Reader<'a> {
    pub fn get<T: Field>(&mut self) -> Option<T> {
        T::read(self)
    }

    /// A byte string that does not end in a zero.
    pub fn bytes(&mut self) -> Option<&'a [u8]> {
        let len = self.get::<u16>()?;
        self.0.split_off(..len.into())
    }

    #[inline(never)]
    fn byte(&mut self) -> u8 {
        self.0.split_off_first().map_or(0, |&byte| byte)
    }

    #[inline(never)]
    fn number(&mut self) -> Option<u64> {
        // Most are one byte or two, and a chip is slow to shift 64 bits.
        let (number, rest) = match self.0 {
            [] => (0, self.0),
            [low @ ..0x80, rest @ ..] => (u32::from(*low), rest),
            [low, high @ ..0x80, rest @ ..] => {
                (u32::from(low & 0x7F) | u32::from(*high) << 7, rest)
            }
            _ => return self.long_number(),
        };
        self.0 = rest;
        Some(number.into())
    }

    #[inline(never)]
    fn long_number(&mut self) -> Option<u64> {
        let (mut number, mut shift) = (0, 0);
        loop {
            let byte = self.byte();
            number |= u64::from(byte & 0x7F).checked_shl(shift)?;
            if byte < 0x80 {
                return Some(number);
            }
            shift += 7;
        }
    }
}

impl Field for u8 {
    #[inline(never)]
    fn write(&self, to: &mut Writer) {
        to.0.push(*self).expect("every record fits");
    }

    fn read(from: &mut Reader<'_>) -> Option<Self> {
        Some(from.byte())
    }
}

/// Saves a type as another: `Type as Stored, |value| stored, |stored| Some(value)`.
macro_rules! stored_as {
    ($($type:ty as $stored:ty, $to:expr, $from:expr;)*) => {$(
        impl Field for $type {
            fn write(&self, to: &mut Writer) {
                let convert: fn(&Self) -> $stored = $to;
                convert(self).write(to);
            }

            fn read(from: &mut Reader<'_>) -> Option<Self> {
                let convert: fn($stored) -> Option<Self> = $from;
                convert(from.get()?)
            }
        }
    )*};
}

/// Saves a choice as its place in the list, which may only grow at its end.
macro_rules! choices {
    ($($type:ty: $($value:expr),*;)*) => {$(
        stored_as! {
            $type as u8,
            |value| [$($value),*].iter().take_while(|other| *other != value).count() as u8,
            |at| [$($value),*].get(usize::from(at)).copied();
        }
    )*};
}

/// Saves a struct as these fields in this order, which may only grow at its end.
macro_rules! fields {
    ($($type:ty { $($field:ident),* })*) => {$(
        impl Field for $type {
            fn write(&self, to: &mut Writer) {
                $(self.$field.write(to);)*
            }

            fn read(from: &mut Reader<'_>) -> Option<Self> {
                Some(Self { $($field: from.get()?),* })
            }
        }
    )*};
}

pub(super) use {choices, fields, stored_as};

impl Field for u64 {
    fn write(&self, to: &mut Writer) {
        to.number(*self);
    }

    fn read(from: &mut Reader<'_>) -> Option<Self> {
        from.number()
    }
}

stored_as! {
    u32 as u64, |&number| number.into(), |number| number.try_into().ok();
    u16 as u32, |&number| number.into(), |number| number.try_into().ok();
    bool as u8, |&flag| flag.into(), |byte| (byte < 2).then_some(byte == 1);
}

impl<A: Field, B: Field> Field for (A, B) {
    fn write(&self, to: &mut Writer) {
        self.0.write(to);
        self.1.write(to);
    }

    fn read(from: &mut Reader<'_>) -> Option<Self> {
        Some((from.get()?, from.get()?))
    }
}

impl<T: Field> Field for Option<T> {
    fn write(&self, to: &mut Writer) {
        self.is_some().write(to);
        self.iter().for_each(|value| value.write(to));
    }

    fn read(from: &mut Reader<'_>) -> Option<Self> {
        Some(if from.get()? { Some(from.get()?) } else { None })
    }
}

impl<T: Field + Copy, const N: usize> Field for [T; N] {
    fn write(&self, to: &mut Writer) {
        self.iter().for_each(|value| value.write(to));
    }

    fn read(from: &mut Reader<'_>) -> Option<Self> {
        let mut values = [from.get()?; N];
        for value in &mut values[1..] {
            *value = from.get()?;
        }
        Some(values)
    }
}

impl<T: Field, const N: usize> Field for Vec<T, N> {
    fn write(&self, to: &mut Writer) {
        (self.len() as u16).write(to);
        self.iter().for_each(|value| value.write(to));
    }

    fn read(from: &mut Reader<'_>) -> Option<Self> {
        let mut values = Self::new();
        for _ in 0..from.get::<u16>()? {
            values.push(from.get()?).ok()?;
        }
        Some(values)
    }
}

impl<const N: usize, L: LenType> Field for String<N, L> {
    fn write(&self, to: &mut Writer) {
        to.bytes(self.as_bytes());
    }

    fn read(from: &mut Reader<'_>) -> Option<Self> {
        str::from_utf8(from.bytes()?).ok()?.try_into().ok()
    }
}
