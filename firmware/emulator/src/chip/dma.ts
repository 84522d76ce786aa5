import { Fault } from '../errors.js';
import { Peripheral } from './peripherals.js';
import type { Silicon } from './silicon.js';
import type { Spi } from './spi.js';

const [SOURCE, TARGET, COUNT, CONTROL] = [0, 1, 2, 3];
const RAM_BASE = 0x20000000;
const SPI_FIFO = 8;
/** Enabled, in halfwords, with only the source advancing. */
const HALFWORDS_TO_FIFO = 0b010101;

/** DMA channel 0, from RAM to an SPI block, a whole transfer at a time. */
export class Dma extends Peripheral {
  private readonly words = new Uint32Array(4);
  private busy = false;

  constructor(
    private readonly silicon: Silicon,
    private readonly now: () => number,
    private readonly spi: Spi[],
  ) {
    super();
  }

  override read(offset: number): number {
    if (offset !== 4 * CONTROL) return super.read(offset);
    return this.words[CONTROL] | (this.busy ? 1 << this.silicon.map.dma.busyBit : 0);
  }

  override write(offset: number, value: number): void {
    if (offset > 4 * CONTROL) throw new Fault('only DMA channel 0 is modelled');
    if (this.busy) throw new Fault('DMA reconfigured while it was busy');
    this.words[offset / 4] = value;
    if (offset === 4 * CONTROL) this.start();
  }

  private start(): void {
    const { words } = this;
    const {
      mcu: { sram },
      clock,
      map,
    } = this.silicon;
    const block = [map.blocks.spi0[0], map.blocks.spi1[0]].indexOf(words[TARGET] - SPI_FIFO);
    if (
      block < 0 ||
      words[CONTROL] !== ((map.dma.requests[block] << map.dma.requestShift) | HALFWORDS_TO_FIFO)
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
    clock.createAlarm(finish).schedule(Math.max(0, doneAt - this.now()));
  }
}
