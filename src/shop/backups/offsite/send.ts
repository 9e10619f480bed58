import { createReadStream } from 'node:fs';
import { createHash } from 'node:crypto';
import path from 'node:path';
import { OperatorError } from '../../../common/refusal';
import {
  SHARED_FOLDER,
  type SharedFile,
  encryptionTo,
  inSmallGroups,
  readArchiveHead,
} from '../../../formats/backup';
import type { Platform } from '../../../platform/platform';
import type { Storage } from '../../../platform/storage';
import { type NamedBackup, parseBackupName } from '../folder';
import { withLockedFolder } from '../lock';
import {
  archiveObject,
  explainFailure,
  fileObject,
  listCopies,
  objectOfPart,
  openFolder,
  usesObject,
  writeObject,
} from './objects';
import { type Offsite, bucketOf, runningOffsite } from './records';
import { removeFormerCopies, rotateCopies } from './rotate';

/** Throws at the end if it is damaged, since the bucket would keep that damage for good. */
async function* readChecked(backupDir: string, file: SharedFile): AsyncGenerator<Buffer> {
  const hash = createHash('sha256');
  for await (const chunk of createReadStream(path.join(backupDir, SHARED_FOLDER, file.sha256))) {
    hash.update(chunk as Buffer);
    yield chunk as Buffer;
  }
  if (hash.digest('hex') !== file.sha256)
    throw new OperatorError(`The backup's file ${file.key} is damaged. The next backup mends it.`);
}

async function measureObjects(folder: Storage): Promise<Map<string, number>> {
  const sizes = new Map<string, number>();
  for await (const { key, bytes } of folder.list('files')) {
    const object = objectOfPart(key);
    sizes.set(object, (sizes.get(object) ?? 0) + bytes);
  }
  return sizes;
}

/** The archive goes last, so a copy that is listed has all its files. */
async function upload(folder: Storage, recipient: string, archive: string): Promise<void> {
  const [backupDir, name] = [path.dirname(archive), path.basename(archive)];
  const { encrypt, encryptedSize } = await encryptionTo(recipient);
  const { shared } = await readArchiveHead(archive);
  const objectOf = (file: SharedFile): string => fileObject(recipient, file.sha256);
  const used = new Map(shared.map((file) => [objectOf(file), file]));
  const sizes = await measureObjects(folder);
  const missing = [...used.values()].filter(
    (file) => sizes.get(objectOf(file)) !== encryptedSize(file.bytes),
  );
  for (const group of inSmallGroups(missing)) {
    await Promise.all(
      group.map(async (file) =>
        writeObject(folder, objectOf(file), await encrypt(readChecked(backupDir, file))),
      ),
    );
  }
  await folder.write(usesObject(name), Buffer.from([...used.keys()].join('\n')));
  await writeObject(folder, archiveObject(name), await encrypt(createReadStream(archive)));
}

async function send(platform: Platform, offsite: Offsite, backup: NamedBackup): Promise<void> {
  const { backupDir, backupsKept } = platform.env;
  const folder = openFolder(bucketOf(offsite), offsite.recipient);
  const isThere = (await listCopies(folder, backup.started_at)).some(
    ({ file }) => file === backup.file,
  );
  // Written again, its parts would not fit together until the last had arrived.
  if (!isThere) await upload(folder, offsite.recipient, path.join(backupDir, backup.file));
  const kept = await rotateCopies(folder, backup, backupsKept);
  if (kept.length >= Math.max(backupsKept, 1)) await removeFormerCopies(platform, offsite);
}

/** Copies a backup of the shop's folder to the bucket. Cut short, it goes on where it stopped. */
export async function sendBackup(platform: Platform, name: string): Promise<void> {
  const [offsite, backup] = [await runningOffsite(platform), parseBackupName(name)];
  if (!offsite || !backup) throw new OperatorError(`${name} has no bucket to go to.`);
  await withLockedFolder(platform.env.backupDir, () => send(platform, offsite, backup)).catch(
    (error: unknown) => {
      throw explainFailure(error);
    },
  );
}
