/**
 * Orders and invoices are numbered after the night's backup too. Their last numbers are noted
 * beside the backups, so that a restored shop gives none of them out again. So are the people
 * who have left the newsletter, so that it does not write to them again.
 */
import { existsSync } from 'node:fs';
import { readFile } from 'node:fs/promises';
import path from 'node:path';
import { z } from 'zod';
import { skipNumbersTo } from '../../platform/counters';
import type { Platform } from '../../platform/platform';
import { generatedSecret } from '../../platform/secrets';
import { writeWhole } from '../../platform/storage';
import { sha256 } from '../../platform/tokens';
import { listRecentObjections, objectionsSchema, repeatObjections } from '../newsletter';
import type { Shop } from '../shop';

export const NUMBERS_FILE = 'last-numbers.json';

const SERIES = /^(orders|invoice|credit_note) \d{4}$/;

const notedSchema = z.object({
  /** Tells the notes of another shop that once used the folder. */
  shop: z.string(),
  numbers: z.record(z.string().regex(SERIES), z.number().int().min(0)),
  objections: objectionsSchema,
});

export type NotedNumbers = z.infer<typeof notedSchema>;

/** From a secret that every shop has had since it first served, and that is in all its backups. */
async function fingerprintOf({ db }: Platform): Promise<string> {
  return sha256(`shop ${await generatedSecret(db, 'session')}`).slice(0, 16);
}

/** As the text of the note; nothing while there is nothing to note. */
export async function describeLastNumbers(platform: Platform): Promise<string | undefined> {
  const counters = await platform.db('counters').orderBy('name').select();
  const series = counters.filter(({ name }) => SERIES.test(name));
  const objections = await listRecentObjections(platform);
  if ([series, ...Object.values(objections)].every((list) => list.length === 0)) return undefined;
  const numbers = Object.fromEntries(series.map(({ name, value }) => [name, value]));
  const shop = await fingerprintOf(platform);
  return JSON.stringify({ shop, numbers, objections } satisfies NotedNumbers);
}

export async function noteNumbersInFolder({ env }: Platform, note: string): Promise<void> {
  const file = path.join(env.backupDir, NUMBERS_FILE);
  if (!existsSync(env.backupDir) || (await readFile(file, 'utf8').catch(() => '')) === note) return;
  await writeWhole(file, Buffer.from(note));
}

export function parseNotedNumbers(note: string): NotedNumbers {
  return notedSchema.parse(JSON.parse(note));
}

/** A note that is missing or unreadable must not stand in the way of a restore. */
export async function readNumbersIn(folders: string[]): Promise<NotedNumbers[]> {
  const notes = await Promise.allSettled(
    folders.map((folder) =>
      readFile(path.join(folder, NUMBERS_FILE), 'utf8').then(parseNotedNumbers),
    ),
  );
  return notes.flatMap((note) => (note.status === 'fulfilled' ? [note.value] : []));
}

export async function continueAfter(shop: Shop, notes: NotedNumbers[]): Promise<void> {
  for (const note of notes) {
    if (note.shop !== (await fingerprintOf(shop))) continue;
    for (const [name, last] of Object.entries(note.numbers))
      await skipNumbersTo(shop.db, name, last);
    await repeatObjections(shop, note.objections);
  }
}
