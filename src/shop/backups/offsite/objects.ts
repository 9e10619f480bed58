/** Encrypted objects in the bucket, as docs/operator/backups.md lays them out. */
import type { Instant } from '../../../common/dates';
import { OperatorError } from '../../../common/refusal';
import { decrypt } from '../../../formats/backup';
import type { Bucket } from '../../../platform/environment';
import { type Storage, folderIn } from '../../../platform/storage';
import { BucketFailure, type BucketTuning, bucketStorage } from '../../../platform/storage-s3';
import { sha256 } from '../../../platform/tokens';
import { type NamedBackup, newestFirst, parseBackupName } from '../folder';

/** One request carries this much at most, so a large file needs no more memory than a small one. */
const PART_BYTES = 8 * 1024 * 1024;

export const NUMBERS_OBJECT = 'last-numbers.json.age';

/** Each key has a folder of its own, so that shops and keys can share a bucket. */
export function openFolder(bucket: Bucket, recipient: string, tuning?: BucketTuning): Storage {
  return folderIn(bucketStorage(bucket, tuning), `jarmok-${sha256(recipient).slice(0, 12)}`);
}

export function archiveObject(name: string): string {
  return `copies/${name}.age`;
}

/** Names the file objects that a copy uses. It is readable, since the server cannot decrypt. */
export function usesObject(name: string): string {
  return `copies/${name}.uses`;
}

/** Not the bare checksum, which would let the bucket's keeper recognise a known file. */
export function fileObject(recipient: string, checksum: string): string {
  return `files/${sha256(recipient + checksum)}.age`;
}

function partKey(object: string, part: number): string {
  return part === 0 ? object : `${object}.${String(part).padStart(5, '0')}`;
}

export function objectOfPart(key: string): string {
  return key.replace(/\.\d+$/, '');
}

/** All are full but the last, which may be empty, so a reader knows whether another follows. */
async function* inParts(bytes: AsyncIterable<Uint8Array>): AsyncGenerator<Buffer> {
  let chunks: Uint8Array[] = [];
  let length = 0;
  for await (const chunk of bytes) {
    chunks.push(chunk);
    length += chunk.length;
    while (length >= PART_BYTES) {
      const joined = Buffer.concat(chunks);
      chunks = [Buffer.from(joined.subarray(PART_BYTES))];
      length -= PART_BYTES;
      yield joined.subarray(0, PART_BYTES);
    }
  }
  yield Buffer.concat(chunks);
}

/** The first part goes last, so an object that is there at all is complete. */
export async function writeObject(
  folder: Storage,
  object: string,
  encrypted: AsyncIterable<Uint8Array>,
): Promise<void> {
  let first: Buffer | undefined;
  let count = 0;
  for await (const part of inParts(encrypted)) {
    if (first) await folder.write(partKey(object, ++count), part);
    else first = part;
  }
  if (first) await folder.write(object, first);
}

async function* readParts(
  folder: Storage,
  object: string,
  subject: string,
): AsyncGenerator<Buffer> {
  for (let part = 0; ; part += 1) {
    const content = await folder.read(partKey(object, part));
    if (!content) {
      throw new OperatorError(
        `${subject} is missing from the bucket: there is no ${partKey(object, part)}.`,
      );
    }
    yield content;
    if (content.length < PART_BYTES) return;
  }
}

/** A bucket's failure in words for the operator. Any other error stays as it is. */
export function explainFailure(error: unknown): Error {
  if (!(error instanceof BucketFailure)) return error as Error;
  return new OperatorError(`The bucket of backups failed: ${error.reason}.`);
}

/** `subject` begins the message if the object is missing or damaged. */
export async function* readObject(
  folder: Storage,
  identity: string,
  object: string,
  subject: string,
): AsyncGenerator<Uint8Array> {
  try {
    yield* decrypt(identity, readParts(folder, object, subject));
  } catch (error) {
    if (error instanceof OperatorError || error instanceof BucketFailure)
      throw explainFailure(error);
    throw new OperatorError(
      `${subject} is damaged in the bucket: ${object} does not decrypt with this key.`,
    );
  }
}

/** The complete ones, newest first. */
export async function listCopies(folder: Storage, now: Instant): Promise<NamedBackup[]> {
  const copies: NamedBackup[] = [];
  for await (const { key } of folder.list('copies')) {
    const copy = parseBackupName(/^copies\/(.+)\.age$/.exec(key)?.[1] ?? '');
    if (copy) copies.push(copy);
  }
  return newestFirst(copies, now);
}
