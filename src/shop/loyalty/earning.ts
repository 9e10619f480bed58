import { sum } from '../../common/money';
import { randomCode } from '../../platform/codes';
import { onlyRow } from '../../platform/database';
import { type Order, amountDue } from '../orders';
import { keptPoints } from '../pricing';
import type { Shop } from '../shop';
import { settleSource } from './ledger';
import type { KeptLine } from './types';

export async function grantRegistrationPoints(shop: Shop, accountId: number): Promise<void> {
  await settleSource(
    shop,
    accountId,
    { kind: 'registration', source: 'registration' },
    (given) => given || shop.settings['points.registration'],
  );
}

/** Made when it is first asked for. A friend signs up with it as `ref`. */
export async function referralCodeOf({ db }: Shop, accountId: number): Promise<string> {
  const key = { account_id: accountId };
  const read = (): Promise<string[]> => db('referral_codes').where(key).pluck('code');
  const [known] = await read();
  if (known) return known;
  await db('referral_codes')
    .insert({ ...key, code: randomCode(12) })
    .onConflict('account_id')
    .ignore();
  return onlyRow(await read());
}

/** Since signing up: what the friend bought earlier as a guest was not the link's doing. */
async function hasCompletedOrder({ db }: Shop, accountId: number): Promise<boolean> {
  const refundedPieces =
    '(select coalesce(sum(quantity), 0) from order_credit_lines where line_id = l.id)';
  const order = await db('orders as o')
    .join('accounts as a', 'a.id', 'o.account_id')
    .join('order_lines as l', { 'l.order_id': 'o.id', 'l.revision': 'o.revision' })
    .where({ 'a.id': accountId, 'o.state': 'completed', 'l.kind': 'goods' })
    .whereRaw('o.created_at >= a.created_at and o.paid > 0')
    .whereRaw(`l.quantity > ${refundedPieces}`)
    .first('o.id');
  return order !== undefined;
}

/** The referrer holds the reward for as long as the friend has a completed order. */
async function settleReferral(shop: Shop, friendId: number): Promise<void> {
  const [referrerId] = await shop
    .db('accounts as friend')
    .join('referral_codes as r', 'r.code', 'friend.referral_code')
    .where('friend.id', friendId)
    .whereNot('r.account_id', friendId)
    .pluck('r.account_id');
  if (referrerId === undefined) return;
  await settleSource(
    shop,
    referrerId,
    { kind: 'referral', source: `referral:${friendId}` },
    async (given) =>
      (await hasCompletedOrder(shop, friendId)) ? given || shop.settings['points.referral'] : 0,
  );
}

/** With the order locked. A guest's order earns nothing until it joins an account. */
export async function creditOrder(shop: Shop, order: Order, lines: KeptLine[]): Promise<void> {
  const { id, account_id: accountId } = order;
  const isPaid = order.paid_at !== null;
  if (accountId === null || (isPaid && order.delivered_at === null)) return;
  const points = lines.map(({ line, kept }) => keptPoints(line, kept));
  const earned = isPaid && order.fulfilment === 'delivered' ? sum(points) : 0;
  await settleSource(
    shop,
    accountId,
    { kind: 'purchase', source: `order:${id}`, item_id: id, name: String(order.number) },
    (given) => (amountDue(order) > 0 ? Math.min(given, earned) : earned),
  );
  await settleReferral(shop, accountId);
}
