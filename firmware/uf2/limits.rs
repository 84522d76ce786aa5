//! How large an image may be.

use pocketwords_flash::{Chip, IMAGE_BYTES, PROGRAM_BYTES, SECTOR_BYTES};

use crate::{Result, image::Image};

const KIB: usize = 1024;

/// It leaves out the pixel buffer.
const STATIC_RAM_BUDGET: usize = 128 * KIB;

pub fn summary(image: &Image, chip: Chip) -> String {
    format!(
        "flash {} of {} KiB ({} KiB of it code and word lists), static RAM {} of {} KiB ({} KiB of it a pixel buffer)",
        kib(image.flash.len()),
        kib(image.room),
        kib(image.program),
        kib(image.static_ram),
        kib(chip.ram_bytes()),
        kib(image.pixel_buffer),
    )
}

pub fn fits_board(image: &Image) -> Result<()> {
    if image.flash.len() <= image.room {
        return Ok(());
    }
    Err(format!(
        "the word lists do not fit. With them the image takes {} KiB, and the board has {} KiB \
         beside its saves. Use shorter lists, or leave out definitions.txt.",
        kib(image.flash.len()),
        kib(image.room),
    ))
}

/// `pocketwords pack` cannot see the image, and takes its size to be within the project's limit.
pub fn warning(image: &Image) -> Option<String> {
    let program = image.program;
    (program > PROGRAM_BYTES).then(|| {
        format!(
            "with these word lists, a pack of over {} KiB would overwrite the firmware",
            image
                .room
                .saturating_sub(program.next_multiple_of(SECTOR_BYTES))
                / KIB
        )
    })
}

pub fn within_budget(image: &Image) -> Result<()> {
    let check = |what: &str, used: usize, budget: usize| match used.saturating_sub(budget) {
        0 => Ok(()),
        over => Err(format!(
            "{what} is {over} B over its limit of {} KiB",
            kib(budget)
        )),
    };
    check("the image", image.flash.len(), IMAGE_BYTES)?;
    check("the code with its word lists", image.program, PROGRAM_BYTES)?;
    check(
        "static RAM",
        image.static_ram - image.pixel_buffer,
        STATIC_RAM_BUDGET,
    )
}

fn kib(bytes: usize) -> usize {
    bytes.div_ceil(KIB)
}

#[cfg(test)]
mod tests {
    use super::*;

    const DEFINITIONS: usize = 560 * KIB;

    fn image(flash: usize, static_ram: usize) -> Image {
        Image {
            flash: vec![0; flash],
            program: flash.saturating_sub(DEFINITIONS),
            room: 1792 * KIB,
            static_ram: static_ram + 500,
            pixel_buffer: 500,
        }
    }

    #[test]
    fn an_image_may_reach_the_saves_but_not_enter_them() {
        assert_eq!(fits_board(&image(1792 * KIB, 0)), Ok(()));
        let error = fits_board(&image(1792 * KIB + 1, 0)).unwrap_err();
        assert!(error.starts_with("the word lists do not fit"), "{error}");
        assert!(error.contains("takes 1793 KiB, and the board has 1792 KiB"));
    }

    #[test]
    fn an_image_that_a_pack_could_reach_gives_a_warning() {
        assert_eq!(warning(&image(1152 * KIB + DEFINITIONS, 0)), None);
        let warning = warning(&image(1152 * KIB + DEFINITIONS + 1, 0)).unwrap();
        assert!(warning.contains("a pack of over 636 KiB"), "{warning}");
    }

    #[test]
    fn one_byte_over_a_budget_fails() {
        assert_eq!(
            within_budget(&image(1152 * KIB + DEFINITIONS, 128 * KIB)),
            Ok(())
        );
        assert_eq!(
            within_budget(&image(1728 * KIB + 1, 0)).unwrap_err(),
            "the image is 1 B over its limit of 1728 KiB"
        );
        assert_eq!(
            within_budget(&image(1152 * KIB + DEFINITIONS + 1, 0)).unwrap_err(),
            "the code with its word lists is 1 B over its limit of 1152 KiB"
        );
        assert_eq!(
            within_budget(&image(0, 128 * KIB + 1)).unwrap_err(),
            "static RAM is 1 B over its limit of 128 KiB"
        );
    }
}
