/* FLASH is larger than any board's. `cargo uf2` checks an image against the room that its own
   board has, and can say more plainly than the linker when it does not fit. */
MEMORY {
    BOOT2 : ORIGIN = 0x10000000, LENGTH = 0x100
    FLASH : ORIGIN = 0x10000100, LENGTH = 128M
    RAM   : ORIGIN = 0x20000000, LENGTH = 256K
}

EXTERN(BOOT2)

SECTIONS {
    .boot2 ORIGIN(BOOT2) : { KEEP(*(.boot2)) } > BOOT2
} INSERT BEFORE .text;

/* Last in flash, where a pack may take their place. */
SECTIONS {
    .expendable : { *(.clues) KEEP(*(.notices)) *(.definitions) } > FLASH
} INSERT AFTER .uninit;
