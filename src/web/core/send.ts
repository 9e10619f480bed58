import { hash } from 'node:crypto';
import { Readable } from 'node:stream';
import { pipeline } from 'node:stream/promises';
import { brotliCompressSync, constants, gzipSync } from 'node:zlib';
import type { Request, Response } from 'express';
import { editionHeader } from './ahead';
import type { Reply } from './reply';

export type Encoding = 'br' | 'gzip' | 'identity';

/** Whether an answer is sent once, or kept in the page cache. */
type Use = 'once' | 'kept';

/** A reply that is ready for the wire, in one encoding. */
export interface Encoded {
  status: number;
  headers: Record<string, string>;
  body: Buffer;
}

const COMPRESSIBLE = /^(text\/|application\/(json|xml|rss))/;
/** What fits one packet gains nothing. */
const SMALLEST_COMPRESSED = 1400;

/** Level 4 takes about 0.3 ms for a page. Level 6 takes nearly twice that, and 11 takes 45 ms. */
const BROTLI_LEVELS = { once: 4, kept: 6 };

function compress(body: Buffer, encoding: 'br' | 'gzip', use: Use): Buffer {
  if (encoding === 'gzip') return gzipSync(body, { level: use === 'kept' ? 6 : 4 });
  const params = {
    [constants.BROTLI_PARAM_QUALITY]: BROTLI_LEVELS[use],
    [constants.BROTLI_PARAM_LGWIN]: 17,
  };
  return brotliCompressSync(body, { params });
}

/** Pages may be personal, so a shared cache keeps none, and a browser asks before each reuse. */
const DEFAULT_HEADERS = { 'Cache-Control': 'private, no-cache' };

/** One at a time: asked for both, Express follows the browser's order, where gzip comes first. */
export function encodingOf(request: Request): Encoding {
  if (request.acceptsEncodings('br')) return 'br';
  return request.acceptsEncodings('gzip') ? 'gzip' : 'identity';
}

export function encodeReply(
  reply: Reply,
  content: string | Buffer,
  encoding: Encoding,
  use: Use,
): Encoded {
  const headers: Record<string, string> = { ...DEFAULT_HEADERS, ...reply.headers };
  let body = typeof content === 'string' ? Buffer.from(content) : content;
  if (reply.status === 200) headers.ETag ??= `W/"${hash('sha1', body, 'base64url')}"`;
  const isPlain = COMPRESSIBLE.test(headers['Content-Type'] ?? '') && !headers['Content-Encoding'];
  if (isPlain && body.length >= SMALLEST_COMPRESSED) {
    headers.Vary = 'Accept-Encoding';
    if (encoding !== 'identity') {
      body = compress(body, encoding, use);
      headers['Content-Encoding'] = encoding;
    }
  }
  return { status: reply.status, headers, body };
}

export function sendEncoded(request: Request, response: Response, encoded: Encoded): void {
  const { status, headers, body } = encoded;
  // After its dot an ETag holds the forms' key, which is no part of what the page shows.
  const edition = editionHeader(request, headers.ETag?.split('.')[0] ?? '');
  for (const [name, value] of Object.entries({ ...edition, ...headers }))
    response.setHeader(name, value);
  response.status(status);
  if (request.fresh) response.status(304).end();
  else response.setHeader('Content-Length', body.length).end(body);
}

export async function sendReply(request: Request, response: Response, reply: Reply): Promise<void> {
  if (!(reply.body instanceof Readable)) {
    sendEncoded(request, response, encodeReply(reply, reply.body, encodingOf(request), 'once'));
    return;
  }
  response.writeHead(reply.status, { ...DEFAULT_HEADERS, ...reply.headers }).flushHeaders();
  await pipeline(reply.body, response).catch((error: NodeJS.ErrnoException) => {
    const hasVisitorLeft = error.code === 'ERR_STREAM_PREMATURE_CLOSE';
    if (!hasVisitorLeft) throw error;
  });
}
