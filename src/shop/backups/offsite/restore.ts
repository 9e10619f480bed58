import { Readable } from 'node:stream';
import { buffer, text } from 'node:stream/consumers';
import { OperatorError } from '../../../common/refusal';
import type { ArchiveSource, KeyFile, VerifiedArchive } from '../../../formats/backup';
import type { Environment } from '../../../platform/environment';
import { BucketFailure } from '../../../platform/storage-s3';
import { parseNotedNumbers, readNumbersIn } from '../last-numbers';
import { type Origin, restoreFrom } from '../restore';
import {
  NUMBERS_OBJECT,
  archiveObject,
  explainFailure,
  fileObject,
  listCopies,
  openFolder,
  readObject,
} from './objects';

/** The names of the copies that this key opens, newest first. There is at least one. */
export async function listCopiesFor({ bucket, recipient }: KeyFile): Promise<string[]> {
  const copies = await listCopies(openFolder(bucket, recipient), Date.now()).catch(
    (error: unknown) => {
      if (!(error instanceof BucketFailure)) throw error;
      throw new OperatorError(
        `${explainFailure(error).message} If its address or access keys have changed, correct them in the key's file.`,
      );
    },
  );
  if (copies.length > 0) return copies.map(({ file }) => file);
  throw new OperatorError(
    `${bucket.url} holds no copy for this key. It may be another shop's key, or one that was replaced or never confirmed.`,
  );
}

function sourceInBucket({ bucket, recipient, identity }: KeyFile, name: string): ArchiveSource {
  const folder = openFolder(bucket, recipient);
  return {
    name,
    isGzipped: async () => true,
    open: () =>
      Readable.from(readObject(folder, identity, archiveObject(name), `The copy ${name}`), {
        objectMode: false,
      }),
    readShared: ({ key, sha256 }) =>
      buffer(readObject(folder, identity, fileObject(recipient, sha256), `The file ${key}`)),
  };
}

/** Reads the whole copy once before it writes anything. Without a name it takes the newest. */
export async function restoreFromBucket(
  env: Environment,
  { key, givenFile, name }: { key: KeyFile; givenFile: string; name?: string },
  jobs: Origin['jobs'],
): Promise<VerifiedArchive> {
  const names = await listCopiesFor(key);
  const chosen = names.find((each) => !name || each === name);
  if (!chosen) throw new OperatorError(`There is no copy ${name}. There are: ${names.join(', ')}.`);
  const folder = openFolder(key.bucket, key.recipient);
  const noted = await text(readObject(folder, key.identity, NUMBERS_OBJECT, 'The note')).then(
    (note) => [parseNotedNumbers(note)],
    () => [],
  );
  const numbers = [...noted, ...(await readNumbersIn([env.backupDir]))];
  return restoreFrom(env, { givenFile, archive: sourceInBucket(key, chosen), numbers, jobs });
}
