import { z } from 'zod';
import { parseFields } from '../../common/fields';
import type { Database } from '../../platform/database';
import { type Platform, transact } from '../../platform/platform';
import { SETTINGS, SETTING_KEYS, type SettingKey, type Settings } from './definitions';

export async function readSettings(db: Database): Promise<Settings> {
  const rows = await db('settings').select('key', 'value');
  const stored = new Map(rows.map((row) => [row.key, JSON.parse(row.value) as unknown]));
  const entries = SETTING_KEYS.map((key) => [key, stored.get(key) ?? SETTINGS[key].initial]);
  return Object.fromEntries(entries) as Settings;
}

/** Checks all the values, then stores them. They apply at once, also to this work. */
export async function changeSettings(
  platform: Platform,
  changes: Partial<Record<SettingKey, unknown>>,
): Promise<void> {
  const keys = Object.keys(changes) as SettingKey[];
  const schema = z.object(Object.fromEntries(keys.map((key) => [key, SETTINGS[key].schema])));
  const values = parseFields(schema, changes);
  await transact(platform, async (inner) => {
    const { db, changedTopics } = inner;
    for (const key of keys) {
      await db('settings')
        .insert({ key, value: JSON.stringify(values[key]) })
        .onConflict('key')
        .merge();
    }
    changedTopics?.add('settings').add('pages');
    if ('settings' in inner) inner.settings = await readSettings(db);
  });
}
