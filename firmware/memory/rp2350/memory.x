/* FLASH is larger than any board's, as for the RP2040. */
MEMORY {
    FLASH : ORIGIN = 0x10000000, LENGTH = 128M
    RAM   : ORIGIN = 0x20000000, LENGTH = 512K
}

EXTERN(IMAGE_DEF)

/* The boot ROM looks for this block in the first 4 KiB. */
SECTIONS {
    .start_block : ALIGN(4) { KEEP(*(.start_block)) } > FLASH
} INSERT AFTER .vector_table;

_stext = ALIGN(ADDR(.start_block) + SIZEOF(.start_block), 8);

/* Last in flash, where a pack may take their place. */
SECTIONS {
    .expendable : { *(.clues) KEEP(*(.notices)) *(.definitions) } > FLASH
} INSERT AFTER .uninit;
