/* The last 256 KiB of the chip's 1 MiB are the saves. */
MEMORY {
    FLASH : ORIGIN = 0x00000000, LENGTH = 768K
    RAM   : ORIGIN = 0x20000000, LENGTH = 256K
}
