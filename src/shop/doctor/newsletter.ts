import { tryEcomailList } from '../../providers/ecomail';
import { ECOMAIL_SERVICE, ecomailAccessOf } from '../newsletter';
import type { Shop } from '../shop';
import { type Check, type Result, checkUnused, fault, ok } from './check';

async function checkEcomail(shop: Shop): Promise<Result[]> {
  const access = ecomailAccessOf(shop);
  if (!access) return checkUnused(shop.settings, ECOMAIL_SERVICE);
  const outcome = await tryEcomailList(access);
  if (outcome === 'ok') return [ok('keys')];
  return [outcome === 'key' ? fault('ecomailKey') : fault('ecomailList', { list: access.list })];
}

export const ECOMAIL_CHECK: Check = {
  subject: 'ecomail',
  path: '/admin/settings/newsletter',
  run: checkEcomail,
};
