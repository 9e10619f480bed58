import type { RecordKind } from '../../../common/webhooks';
import type { Shop } from '../../shop';
import { forgetDeliveries, listDeliveriesAbout } from '../../webhooks';
import { type DataPart, type Person, orderIdsOf } from './part';

async function recordsOf(shop: Shop, person: Person): Promise<[RecordKind, string[]][]> {
  const { accountId, profile, orders } = person;
  const invoices = await shop
    .db('invoices')
    .whereIn('order_id', orderIdsOf(person))
    .pluck('number');
  return [
    ['customer', [String(accountId)]],
    ['subscriber', [profile.email]],
    ['order', orders.map(({ number }) => String(number))],
    ['invoice', invoices],
  ];
}

/** The log of webhooks holds copies of records that the other parts export. */
export const webhooksPart: DataPart = {
  name: 'webhooks',
  tables: [],
  async read(shop, person) {
    const sent = [];
    for (const [kind, keys] of await recordsOf(shop, person)) {
      sent.push(...(await listDeliveriesAbout(shop, kind, keys)));
    }
    return sent;
  },
  async erase(shop, person) {
    for (const [kind, keys] of await recordsOf(shop, person))
      await forgetDeliveries(shop, kind, keys);
  },
};
