/**
 * A backup reads the database first and the files after it, and meanwhile the shop may remove a
 * file that the backup's rows still name. So a backup leaves a mark in the storage, which every
 * process sees, and a file that is removed under a mark is first copied aside for that backup.
 */
import { DAY } from '../common/dates';
import { HELD_FOLDER, type Storage, folderIn, isDerived } from './storage';
import { randomToken } from './tokens';

const MARKS = 'holds/marks';
const COPIES = 'holds/copies';

export interface FileHold {
  /**
   * Each file that was there when the hold began or came later, once: a second call gives only
   * those that are new. Derived ones are left out.
   */
  readAll(): AsyncIterable<{ key: string; content: Buffer }>;
  release(): Promise<void>;
}

/** Whether a file belongs in a backup. */
export function isLasting(key: string): boolean {
  return !isDerived(key) && !key.startsWith('holds/') && !key.startsWith(`${HELD_FOLDER}/`);
}

/** A hold's name begins with its time, so that one left by a killed backup runs out. */
function isCurrent(hold: string): boolean {
  return Date.now() - parseInt(hold, 10) < DAY;
}

async function keysIn(files: Storage): Promise<string[]> {
  const keys: string[] = [];
  for await (const { key } of files.list()) keys.push(key);
  return keys;
}

export function respectHolds(files: Storage): Storage {
  async function remove(key: string): Promise<void> {
    const holds = isLasting(key) ? (await keysIn(folderIn(files, MARKS))).filter(isCurrent) : [];
    const content = holds.length > 0 && (await files.read(key));
    if (content) for (const hold of holds) await files.write(`${COPIES}/${hold}/${key}`, content);
    await files.remove(key);
  }
  return { ...files, remove };
}

/** Also sweeps up after killed backups, and a copy that was made just as its hold ended. */
async function release(files: Storage, ended: string): Promise<void> {
  const [marks, copies] = [folderIn(files, MARKS), folderIn(files, COPIES)];
  const copied = await keysIn(copies);
  const going: string[] = [];
  for (const hold of await keysIn(marks)) {
    if (hold !== ended && isCurrent(hold)) going.push(hold);
    else await marks.remove(hold);
  }
  for (const key of copied) {
    if (!going.some((hold) => key.startsWith(`${hold}/`))) await copies.remove(key);
  }
}

export async function holdFiles(files: Storage): Promise<FileHold> {
  const hold = `${Date.now()}-${randomToken()}`;
  await files.write(`${MARKS}/${hold}`, Buffer.from(hold));
  const seen = new Set<string>();
  return {
    async *readAll() {
      for (const source of [files, folderIn(files, `${COPIES}/${hold}`)]) {
        for await (const { key } of source.list()) {
          const content = isLasting(key) && !seen.has(key) && (await source.read(key));
          if (!content) continue;
          seen.add(key);
          yield { key, content };
        }
      }
    },
    release: () => release(files, hold),
  };
}
