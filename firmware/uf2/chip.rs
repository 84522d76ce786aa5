//! The chips that an image can be for.

use pocketwords_flash::uf2;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Chip {
    pub target: &'static str,
    /// The number by which its boot ROM knows a UF2 block as its own.
    pub family: u32,
    pub ram_bytes: usize,
}

pub const RP2040: Chip = Chip {
    target: "thumbv6m-none-eabi",
    family: uf2::RP2040,
    ram_bytes: 264 * 1024,
};

pub const RP2350: Chip = Chip {
    target: "thumbv8m.main-none-eabihf",
    family: uf2::RP2350_PROGRAM,
    ram_bytes: 520 * 1024,
};

impl Chip {
    pub const ALL: [Self; 2] = [RP2040, RP2350];

    /// The chip that a board's file names. If this is wrong, `main!` fails the build.
    pub fn named_in(source: &str) -> Self {
        let mut code = source.lines().filter_map(|line| line.split("//").next());
        if code.any(|line| line.contains("Chip::Rp2350")) {
            RP2350
        } else {
            RP2040
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_board_is_an_rp2040_unless_its_code_names_the_other() {
        assert_eq!(
            Chip::named_in("BOARD\r\n    .with_chip(Chip::Rp2350);"),
            RP2350
        );
        assert_eq!(Chip::named_in("BOARD; // .with_chip(Chip::Rp2350)"), RP2040);
    }
}
