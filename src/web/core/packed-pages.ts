/**
 * A page that waits for a visitor's own parts cannot be kept ready for the wire. Packed, four times
 * as many fit the cache, and unpacking one costs far less than making it again.
 */
import { constants, deflateRawSync, inflateRawSync } from 'node:zlib';
import type { Encoded } from './send';

export interface PackedPage extends Encoded {
  /** Left out if the body is kept as it came. */
  unpackedBytes?: number;
}

export function pack(page: Encoded): PackedPage {
  const isPlain = page.headers.Vary !== undefined && !page.headers['Content-Encoding'];
  const packed = isPlain ? deflateRawSync(page.body, { level: constants.Z_BEST_SPEED }) : page.body;
  // A copy of its own, since the compressor's buffer is larger than the body in it.
  const body = Buffer.allocUnsafeSlow(packed.length).fill(packed);
  return { ...page, body, unpackedBytes: isPlain ? page.body.length : undefined };
}

export function unpack({ status, headers, body, unpackedBytes }: PackedPage): Encoded {
  if (unpackedBytes === undefined) return { status, headers, body };
  // With room to spare in one chunk, the page is not copied together from several.
  const chunkSize = unpackedBytes + constants.Z_MIN_CHUNK;
  return { status, headers, body: inflateRawSync(body, { chunkSize }) };
}
