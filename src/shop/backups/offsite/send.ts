import { createReadStream } from 'node:fs';
import path from 'node:path';
import { OperatorError } from '../../../common/refusal';
import {
  type SharedFile,
  encryptionTo,
  inSmallGroups,
  readArchiveHead,
} from '../../../formats/backup';
import type { Platform } from '../../../platform/platform';
import type { Storage } from '../../../platform/storage';
import { type NamedBackup, parseBackupName } from '../folder';
import { withLockedFolder } from '../lock';
import { streamSharedFile } from '../shared-files';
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
        writeObject(folder, objectOf(file), await encrypt(streamSharedFile(backupDir, file))),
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
