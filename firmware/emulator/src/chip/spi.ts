import { Fault } from '../errors.js';
import { SECOND } from '../time.js';
import { Peripheral } from './peripherals.js';

const [CR0, CR1, DATA, STATUS, PRESCALE, DMA_CONTROL] = [0x00, 0x04, 0x08, 0x0c, 0x10, 0x24];
const ENABLED = 1 << 1;
const REQUESTS_DMA = 1 << 1;
const [POLARITY, PHASE] = [1 << 6, 1 << 7];
const [EMPTY, NOT_FULL, BUSY] = [1 << 0, 1 << 1, 1 << 4];
const FIFO_DEPTH = 8;

/** The controller rests between words, for longer when it samples on the first clock edge. */
const GAP_CLOCKS = { firstEdge: 2, secondEdge: 0.5 };

/** The sending half of an SPI block, with time on the wire. */
export class Spi extends Peripheral {
  /** Gets each byte, and the time at which its word will have been sent. */
  onByte: (byte: number, sentAt: number) => void = () => undefined;
  private control0 = 0;
  private control1 = 0;
  private prescale = 0;
  private dmaControl = 0;
  private idleAt = 0;
  private wordTime = 0;

  constructor(
    private readonly peripheralHertz: () => number,
    private readonly now: () => number,
  ) {
    super();
  }

  get busy(): boolean {
    return this.now() < this.idleAt;
  }

  get hertz(): number {
    return this.peripheralHertz() / (this.prescale * (1 + ((this.control0 >> 8) & 0xff)));
  }

  get mode(): number {
    return (this.control0 & POLARITY ? 2 : 0) | (this.control0 & PHASE ? 1 : 0);
  }

  private get bits(): number {
    return (this.control0 & 0xf) + 1;
  }

  /** The words that wait in the FIFO, behind the one on the wire. */
  private get queued(): number {
    return this.busy ? Math.ceil((this.idleAt - this.now()) / this.wordTime) - 1 : 0;
  }

  override read(offset: number): number {
    switch (offset) {
      case STATUS: {
        const { queued } = this;
        return (this.busy ? BUSY : 0) | (queued < FIFO_DEPTH ? NOT_FULL : 0) | (queued ? 0 : EMPTY);
      }
      case CR0:
        return this.control0;
      case CR1:
        return this.control1;
      default:
        return super.read(offset);
    }
  }

  override write(offset: number, value: number): void {
    if (offset === DATA) {
      if (this.queued >= FIFO_DEPTH) throw new Fault('SPI written while its FIFO was full');
      return this.send(value);
    }
    if (this.busy) throw new Fault('SPI reconfigured while it was sending');
    if (offset === CR1) this.control1 = value;
    else if (offset === DMA_CONTROL) this.dmaControl = value;
    else if (this.control1 & ENABLED) throw new Fault('SPI reconfigured while it was enabled');
    else if (offset === CR0) this.control0 = value;
    else if (offset === PRESCALE) this.prescale = value & 0xfe;
    else throw new Fault(`SPI register ${offset} is not modelled`);
    const gap = this.control0 & PHASE ? GAP_CLOCKS.secondEdge : GAP_CLOCKS.firstEdge;
    this.wordTime = ((this.bits + gap) * SECOND) / this.hertz;
  }

  /** Takes words from DMA as there is room for them. Returns when the last will have been taken. */
  stream(words: Uint16Array): number {
    if (!(this.dmaControl & REQUESTS_DMA)) throw new Fault('DMA waits for an SPI that never asks');
    for (const word of words) this.send(word);
    return this.idleAt - (FIFO_DEPTH + 1) * this.wordTime;
  }

  private send(word: number): void {
    const { bits } = this;
    if (!(this.control1 & ENABLED) || !this.prescale || bits % 8 !== 0) {
      throw new Fault('SPI written before it was set up to send bytes');
    }
    this.idleAt = Math.max(this.now(), this.idleAt) + this.wordTime;
    if (bits === 16) this.onByte((word >> 8) & 0xff, this.idleAt);
    this.onByte(word & 0xff, this.idleAt);
  }
}
