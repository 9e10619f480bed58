import { deflateRawSync, inflateRawSync } from 'node:zlib';

/** Writing this many takes about 15 ms, for which a shopper's request may have to wait. */
export const BATCH_SIZE = 50;

/** Wide rows make shorter batches, since working on one takes many times its size in memory. */
const MOST_CHARACTERS = 500_000;

/** Checked records wait here compressed, so that a large file is read once and fits in memory. */
export class Spool<Item> {
  private readonly packed: Buffer[] = [];
  private open: string[] = [];
  private characters = 0;

  constructor(private readonly batchSize = BATCH_SIZE) {}

  add(item: Item): void {
    const json = JSON.stringify(item);
    this.open.push(json);
    this.characters += json.length;
    if (this.open.length < this.batchSize && this.characters < MOST_CHARACTERS) return;
    // The copy lets go of the larger buffer that the compressor wrote into.
    this.packed.push(Buffer.from(deflateRawSync(this.openJson(), { level: 1 })));
    this.open = [];
    this.characters = 0;
  }

  *batches(): Generator<Item[]> {
    for (const batch of this.packed) yield JSON.parse(inflateRawSync(batch).toString()) as Item[];
    if (this.open.length > 0) yield JSON.parse(this.openJson()) as Item[];
  }

  private openJson(): string {
    return `[${this.open.join()}]`;
  }
}
