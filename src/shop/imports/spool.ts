import { deflateRawSync, inflateRawSync } from 'node:zlib';

/** Writing this many takes about 15 ms, for which a shopper's request may have to wait. */
export const BATCH_SIZE = 50;

/** Checked records wait here compressed, so that a large file is read once and fits in memory. */
export class Spool<Item> {
  private readonly packed: Buffer[] = [];
  private open: Item[] = [];

  constructor(private readonly batchSize = BATCH_SIZE) {}

  add(item: Item): void {
    this.open.push(item);
    if (this.open.length < this.batchSize) return;
    // The copy lets go of the larger buffer that the compressor wrote into.
    this.packed.push(Buffer.from(deflateRawSync(JSON.stringify(this.open), { level: 1 })));
    this.open = [];
  }

  *batches(): Generator<Item[]> {
    for (const batch of this.packed) yield JSON.parse(inflateRawSync(batch).toString()) as Item[];
    if (this.open.length > 0) yield this.open;
  }
}
