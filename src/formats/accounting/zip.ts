import { setImmediate } from 'node:timers/promises';
import { constants, deflateRawSync } from 'node:zlib';
import type { ZipPassThrough } from 'fflate';

type Piece = string | Uint8Array;

export interface ZipEntry {
  name: string;
  content: Iterable<Piece> | AsyncIterable<Piece>;
}

const DEFLATED = 8;

/** The library's own compressor stays in memory for each entry until the zip ends. */
function deflatingFile(Base: typeof ZipPassThrough): typeof ZipPassThrough {
  return class extends Base {
    override compression = DEFLATED;

    protected override process(piece: Uint8Array, isLast: boolean): void {
      const finishFlush = isLast ? constants.Z_FINISH : constants.Z_SYNC_FLUSH;
      this.ondata(null, deflateRawSync(piece, { finishFlush }), isLast);
    }
  };
}

/** Holds one piece at a time, and lets other work run after each entry. At most 65,535 entries. */
export async function* writeZip(entries: AsyncIterable<ZipEntry>): AsyncGenerator<Buffer> {
  const { Zip, ZipPassThrough } = await import('fflate');
  const DeflatingFile = deflatingFile(ZipPassThrough);
  const ready: Uint8Array[] = [];
  const zip = new Zip((error, bytes) => {
    if (error) throw error;
    ready.push(bytes);
  });
  for await (const { name, content } of entries) {
    const file = new DeflatingFile(name);
    zip.add(file);
    for await (const piece of content) {
      file.push(typeof piece === 'string' ? Buffer.from(piece) : piece);
      yield Buffer.concat(ready.splice(0));
    }
    file.push(new Uint8Array(), true);
    await setImmediate();
  }
  zip.end();
  yield Buffer.concat(ready);
}
