import { setTimeout as sleep } from 'node:timers/promises';
import { readRetryAfter } from '../common/retry-after';
import type { Bucket } from './environment';
import { type Storage, type StoredFile, checkedKey, isStorageKey } from './storage';
import { sha256 } from './tokens';

export interface BucketTuning {
  /** How long the store may stay silent. An upload gets more time for its size. */
  timeoutMs?: number;
  pageSize?: number;
}

interface Call {
  method: 'GET' | 'PUT' | 'DELETE';
  /** What follows the bucket's address. */
  path: string;
  body?: Buffer;
}

interface Answer {
  status: number;
  body: Buffer;
  retryAfterMs?: number;
}

const PAUSES_MS = [100, 400];
/** A visitor may be waiting. After a longer one the call fails, and a job waits it out. */
const LONGEST_ASKED_PAUSE_MS = 5000;
const SLOWEST_UPLOAD_BYTES_PER_MS = 100;

export class BucketFailure extends Error {
  /** `reason` is such as "no connection" or "HTTP 403 AccessDenied". */
  constructor(
    readonly reason: string,
    readonly retryAfterMs?: number,
  ) {
    super(`The file storage at S3_URL failed: ${reason}`);
  }
}

function errorCodeOf({ body }: Answer): string {
  return /<Code>(\w+)<\/Code>/.exec(body.toString())?.[1] ?? '';
}

async function sendOnce(bucket: Bucket, call: Call, timeoutMs: number): Promise<Answer> {
  const { AwsV4Signer } = await import('aws4fetch');
  const { method, url, headers } = await new AwsV4Signer({
    ...bucket,
    service: 's3',
    method: call.method,
    url: bucket.url + call.path,
    // With the content signed, the store refuses an upload that was damaged on the way.
    headers: { 'x-amz-content-sha256': sha256(call.body ?? '') },
  }).sign();
  const silence = new AbortController();
  const uploadMs = (call.body?.length ?? 0) / SLOWEST_UPLOAD_BYTES_PER_MS;
  const timer = setTimeout(() => silence.abort(), timeoutMs + uploadMs);
  try {
    const body = call.body as Uint8Array<ArrayBuffer> | undefined;
    const { signal } = silence;
    const response = await fetch(url, { method, headers, body, signal, redirect: 'manual' });
    const chunks: Uint8Array[] = [];
    for await (const chunk of (response.body ?? []) as AsyncIterable<Uint8Array>) {
      chunks.push(chunk);
      timer.refresh();
    }
    const retryAfterMs = readRetryAfter(response.status, Object.fromEntries(response.headers));
    return { status: response.status, body: Buffer.concat(chunks), retryAfterMs };
  } catch {
    throw new BucketFailure(silence.signal.aborted ? 'no answer in time' : 'no connection');
  } finally {
    clearTimeout(timer);
  }
}

/** Every call may safely be repeated. */
async function sendPatiently(bucket: Bucket, call: Call, timeoutMs: number): Promise<Answer> {
  for (const pause of PAUSES_MS) {
    const answer = await sendOnce(bucket, call, timeoutMs).catch(() => undefined);
    if (answer && answer.status < 500 && answer.status !== 429) return answer;
    const asked = answer?.retryAfterMs ?? 0;
    if (answer && asked > LONGEST_ASKED_PAUSE_MS) return answer;
    await sleep(Math.max(asked, pause * (1 + Math.random())));
  }
  return sendOnce(bucket, call, timeoutMs);
}

async function readListing(body?: Buffer): Promise<{ files: StoredFile[]; next?: string }> {
  const { SaxesParser } = await import('saxes');
  const parser = new SaxesParser();
  const files: StoredFile[] = [];
  const texts: Record<string, string> = {};
  let text = '';
  parser.on('opentag', () => (text = ''));
  parser.on('text', (part) => (text += part));
  parser.on('closetag', ({ name }) => {
    texts[name] = text;
    if (name === 'Contents') files.push({ key: texts.Key ?? '', bytes: Number(texts.Size) });
  });
  parser.on('error', () => {
    throw new BucketFailure('its list of files is unreadable');
  });
  parser.write(String(body)).close();
  if (!('ListBucketResult' in texts))
    throw new BucketFailure('the address is not that of a bucket');
  if (texts.IsTruncated !== 'true') return { files };
  if (!texts.NextContinuationToken) throw new BucketFailure('its list of files breaks off');
  return { files, next: texts.NextContinuationToken };
}

/** Files in a bucket of S3, or of a service that speaks its protocol. */
export function bucketStorage(bucket: Bucket, tuning: BucketTuning = {}): Storage {
  const { timeoutMs = 10_000, pageSize = 1000 } = tuning;

  async function send(call: Call): Promise<Buffer | undefined> {
    const answer = await sendPatiently(bucket, call, timeoutMs);
    if (answer.status < 300) return answer.body;
    // A missing bucket is a 404 too, and must not pass for a missing file.
    const code = errorCodeOf(answer);
    if (code === 'NoSuchKey' && call.method !== 'PUT') return undefined;
    throw new BucketFailure(`HTTP ${answer.status} ${code}`.trim(), answer.retryAfterMs);
  }

  return {
    read: async (key) => send({ method: 'GET', path: `/${checkedKey(key)}` }),

    async write(key, body) {
      await send({ method: 'PUT', path: `/${checkedKey(key)}`, body });
    },

    async remove(key) {
      await send({ method: 'DELETE', path: `/${checkedKey(key)}` });
    },

    async *list(folder) {
      const query = new URLSearchParams({ 'list-type': '2', 'max-keys': String(pageSize) });
      if (folder) query.set('prefix', `${folder}/`);
      for (;;) {
        const page = await readListing(await send({ method: 'GET', path: `?${query}` }));
        yield* page.files.filter((file) => isStorageKey(file.key));
        if (!page.next) return;
        query.set('continuation-token', page.next);
      }
    },
  };
}
