import type { Phrase } from '../../common/phrases';
import { conflict } from '../../common/refusal';
import { STAFF_ROLES, hasAnyRole } from '../../common/roles';
import { findActiveAccount, removeAvatarFiles } from '../customers';
import { isOpenOrder } from '../orders';
import { type Shop, transact } from '../shop';
import { DATA_PARTS, type Person, loadPerson } from './account-data';

const MOST_NAMED_ORDERS = 5;

export interface ErasureObstacle {
  code: 'staff' | 'open_orders';
  phrase: Phrase | string;
}

async function obstacleOf(
  shop: Shop,
  { accountId, orders }: Person,
): Promise<ErasureObstacle | undefined> {
  const account = await findActiveAccount(shop, accountId);
  if (account && hasAnyRole(account.roles, STAFF_ROLES)) {
    return { code: 'staff', phrase: 'privacy.erase.staff' };
  }
  const awaitingRefund = await shop
    .db('refunds')
    .whereIn(
      'order_id',
      orders.map((order) => order.id),
    )
    .whereNull('settled_at')
    .pluck<number[]>('order_id');
  const open = orders.filter((order) => isOpenOrder(order) || awaitingRefund.includes(order.id));
  if (open.length === 0) return undefined;
  const numbers = open
    .slice(0, MOST_NAMED_ORDERS)
    .map((order) => order.number)
    .join(', ');
  return { code: 'open_orders', phrase: { key: 'privacy.erase.openOrders', values: { numbers } } };
}

/** Why the account cannot be erased now, if anything stands in the way. */
export async function findErasureObstacle(
  shop: Shop,
  accountId: number,
): Promise<ErasureObstacle | undefined> {
  return obstacleOf(shop, await loadPerson(shop, accountId));
}

/** The caller has made sure of who asks. Call it outside a transaction: it also deletes files. */
export async function eraseAccount(shop: Shop, accountId: number): Promise<void> {
  const { avatar } = await transact(shop, async (shop) => {
    // An order that is being placed holds the cart, and a new one must wait for the account.
    await shop.db('carts').where({ account_id: accountId }).forUpdate().first('id');
    await shop.db('accounts').where({ id: accountId }).forUpdate().first('id');
    const person = await loadPerson(shop, accountId);
    const obstacle = await obstacleOf(shop, person);
    if (obstacle) throw conflict(obstacle.code, obstacle.phrase);
    for (const part of DATA_PARTS) await part.erase?.(shop, person);
    return person.profile;
  });
  if (avatar) await removeAvatarFiles(shop, accountId, avatar);
}
