/** The draft is no setting, since each change of one outdates every cached page. */
import { changeSettings } from '../settings';
import { type Shop, transact } from '../shop';
import { LOOK_KEYS, type Look, type LookKey } from './look';

export function unpublishedKeys({ settings }: Shop, look: Look): LookKey[] {
  return LOOK_KEYS.filter((key) => JSON.stringify(look[key]) !== JSON.stringify(settings[key]));
}

/** The published look with the draft's changes. */
export async function readDraft({ db, settings }: Shop): Promise<Look> {
  const rows = await db('look_draft').select('key', 'value');
  const changes = rows.map(({ key, value }): [string, unknown] => [key, JSON.parse(value)]);
  return { ...settings, ...Object.fromEntries(changes) };
}

export async function discardDraft({ db }: Shop): Promise<void> {
  await db('look_draft').delete();
}

export function saveDraft(shop: Shop, look: Look): Promise<void> {
  return transact(shop, async (shop) => {
    await discardDraft(shop);
    for (const key of unpublishedKeys(shop, look)) {
      const row = { key, value: JSON.stringify(look[key]) };
      await shop.db('look_draft').insert(row).onConflict('key').merge();
    }
  });
}

/** Tells which settings have changed. */
export function publishLook(shop: Shop, look: Look): Promise<LookKey[]> {
  return transact(shop, async (shop) => {
    const keys = unpublishedKeys(shop, look);
    const changes = Object.fromEntries(keys.map((key) => [key, look[key]]));
    if (keys.length > 0) await changeSettings(shop, changes);
    await discardDraft(shop);
    return keys;
  });
}
