import { toIsoTime } from '../../common/dates';
import type { Shop } from '../shop';
import { DATA_PARTS, loadPerson } from './account-data/parts';

function withReadableMoments(key: string, value: unknown): unknown {
  return key.endsWith('_at') && typeof value === 'number' ? toIsoTime(value) : value;
}

/** Everything held about the account's holder, as the text of a JSON file (art. 15 and 20 GDPR). */
export async function exportAccount(shop: Shop, accountId: number): Promise<string> {
  const person = await loadPerson(shop, accountId);
  const data: Record<string, unknown> = {
    shop: shop.settings['shop.name'],
    exported_at: shop.clock.now(),
    amounts: 'in hundredths of the currency',
  };
  for (const part of DATA_PARTS) data[part.name] = await part.read(shop, person);
  return JSON.stringify(data, withReadableMoments, 2);
}
