import { appliedMigrations } from '../../platform/database';
import type { Platform } from '../../platform/platform';
import { addLegalDrafts } from '../content';
import { createAccount } from '../customers';
import { changeSettings } from '../settings';
import { type Shop, transact } from '../shop';

export interface NewShop {
  name: string;
  email: string;
}

/** A database may have its tables and still hold no shop, if making one was interrupted. */
export async function holdsShop({ db }: Platform): Promise<boolean> {
  if ((await appliedMigrations(db)).length === 0) return false;
  return Boolean(await db('settings').where({ key: 'shop.name' }).first('key'));
}

/** Names the shop, drafts its legal pages and makes its owner's account, whose id it returns. */
export async function createShop(shop: Shop, { name, email }: NewShop): Promise<number> {
  return transact(shop, async (shop) => {
    await changeSettings(shop, { 'shop.name': name, 'shop.email': email });
    await addLegalDrafts(shop);
    return createAccount(shop, { email: email.trim(), roles: ['ROLE_ADMIN'] });
  });
}
