import { BasePeripheral, type RP2040 } from 'rp2040js';
import { Fault } from './errors.js';
import type { Spi } from './spi.js';

const [SOURCE, TARGET, COUNT, CONTROL] = [0, 1, 2, 3];
const RAM_BASE = 0x20000000;
const SPI_FIFOS = [0x4003c008, 0x40040008];
const SPI_REQUESTS = [16, 18];
/** Enabled, in halfwords, with only the source advancing. */
const HALFWORDS_TO_FIFO = 0b010101;
const REQUEST_SHIFT = 15;
const BUSY = 1 << 24;

/** DMA channel 0, from RAM to an SPI block, a whole transfer at a time. */
export class Dma extends BasePeripheral {
  private readonly words = new Uint32Array(4);
  private busy = false;

  constructor(
    mcu: RP2040,
    private readonly spi: Spi[],
  ) {
    super(mcu, 'DMA');
  }

  override readUint32(offset: number): number {
    if (offset !== 4 * CONTROL) return super.readUint32(offset);
    return this.words[CONTROL] | (this.busy ? BUSY : 0);
  }

  override writeUint32(offset: number, value: number): void {
    if (offset > 4 * CONTROL) return super.writeUint32(offset, value);
    if (this.busy) throw new Fault('DMA reconfigured while it was busy');
    this.words[offset / 4] = value;
    if (offset === 4 * CONTROL) this.start();
  }

  private start(): void {
    const { words } = this;
    const { sram, clock } = this.rp2040;
    const block = SPI_FIFOS.indexOf(words[TARGET]);
    if (
      block < 0 ||
      words[CONTROL] !== ((SPI_REQUESTS[block] << REQUEST_SHIFT) | HALFWORDS_TO_FIFO)
    ) {
      throw new Fault("DMA must send halfwords to an SPI block, paced by that block's request");
    }
    const start = words[SOURCE] - RAM_BASE;
    if (start < 0 || start + 2 * words[COUNT] > sram.length)
      throw new Fault('DMA must read from RAM');

    const source = new Uint16Array(sram.buffer, start, words[COUNT]);
    const sent = source.slice();
    const doneAt = this.spi[block].stream(sent);
    this.busy = true;
    const finish = (): void => {
      this.busy = false;
      if (source.some((word, index) => word !== sent[index])) {
        throw new Fault('a buffer changed while DMA was reading it');
      }
    };
    clock.createAlarm(finish).schedule(Math.max(0, doneAt - clock.nanos));
  }
}
