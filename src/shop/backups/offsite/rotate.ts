import type { Platform } from '../../../platform/platform';
import type { Storage } from '../../../platform/storage';
import { type NamedBackup, surplusOf } from '../folder';
import { archiveObject, listCopies, objectOfPart, openFolder, usesObject } from './objects';
import { type Offsite, bucketOf, updateOffsite } from './records';

async function removeAllBut(folder: Storage, kind: string, kept: Set<string>): Promise<void> {
  const unused: string[] = [];
  for await (const { key } of folder.list(kind)) if (!kept.has(objectOfPart(key))) unused.push(key);
  // In this order an archive's first part goes first, so half a copy is never listed.
  for (const key of unused.sort()) await folder.remove(key);
}

/** Removes old copies, unfinished ones, and the files that no copy uses. Returns those that stay. */
export async function rotateCopies(
  folder: Storage,
  newest: NamedBackup,
  nights: number,
): Promise<NamedBackup[]> {
  const copies = await listCopies(folder, newest.started_at);
  const surplus = surplusOf(copies, newest.kind, nights);
  const kept = copies.filter((copy) => copy.file === newest.file || !surplus.includes(copy));
  const objects = kept.flatMap(({ file }) => [archiveObject(file), usesObject(file)]);
  await removeAllBut(folder, 'copies', new Set(objects));

  const used = new Set<string>();
  for (const { file } of kept) {
    const uses = await folder.read(usesObject(file));
    // Any file may be one of this copy's, so all stay until it has gone.
    if (!uses) return kept;
    for (const object of uses.toString().split('\n')) used.add(object);
  }
  await removeAllBut(folder, 'files', used);
  return kept;
}

/** Copies for a replaced key would keep erased customers' data for ever. */
export async function removeFormerCopies(platform: Platform, offsite: Offsite): Promise<void> {
  if (offsite.former_recipients.length === 0) return;
  for (const recipient of offsite.former_recipients)
    await removeAllBut(openFolder(bucketOf(offsite), recipient), '', new Set());
  await updateOffsite(platform, offsite, { former_recipients: '[]' });
}
