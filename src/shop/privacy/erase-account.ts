import { formatMoney } from '../../common/money';
import type { Phrase } from '../../common/phrases';
import { conflict } from '../../common/refusal';
import { STAFF_ROLES, hasAnyRole } from '../../common/roles';
import { idList } from '../../platform/database';
import { listCases } from '../claims';
import { findActiveAccount, removeAvatarFiles } from '../customers';
import { forgetMailTo } from '../mail';
import { isOpenOrder } from '../orders';
import { listEarningOrders, loadEarnings } from '../sellers';
import { type Shop, transact } from '../shop';
import { DATA_PARTS, type Person, loadPerson } from './account-data/parts';

const MOST_NAMED_ORDERS = 5;

export interface ErasureObstacle {
  code: 'staff' | 'open_orders' | 'open_cases' | 'open_sales' | 'money_owed';
  phrase: Phrase | string;
}

type Check = (shop: Shop, person: Person) => Promise<ErasureObstacle | undefined>;

function namingOrders(
  code: ErasureObstacle['code'],
  key: string,
  orderNumbers: number[],
): ErasureObstacle | undefined {
  if (orderNumbers.length === 0) return undefined;
  const numbers = orderNumbers.slice(0, MOST_NAMED_ORDERS).join(', ');
  return { code, phrase: { key, values: { numbers } } };
}

const isStaff: Check = async (shop, { accountId }) => {
  const account = await findActiveAccount(shop, accountId);
  if (!account || !hasAnyRole(account.roles, STAFF_ROLES)) return undefined;
  return { code: 'staff', phrase: 'privacy.erase.staff' };
};

const hasOpenOrders: Check = async (shop, { orders }) => {
  const ids = orders.map((order) => order.id);
  const awaitingRefund = await shop
    .db('refunds')
    .whereIn('order_id', idList(shop.db, ids))
    .whereNull('settled_at')
    .pluck('order_id');
  const open = orders.filter((order) => isOpenOrder(order) || awaitingRefund.includes(order.id));
  const numbers = open.map((order) => order.number);
  return namingOrders('open_orders', 'privacy.erase.openOrders', numbers);
};

const hasOpenCases: Check = async (shop, { orders }) => {
  const ids = orders.map((order) => order.id);
  const cases = [
    ...(await listCases(shop, 'withdrawals', ids)),
    ...(await listCases(shop, 'claims', ids)),
  ];
  const numbers = orders
    .filter(({ id }) => cases.some((each) => each.order_id === id && each.outcome === null))
    .map((order) => order.number);
  return namingOrders('open_cases', 'privacy.erase.openCases', numbers);
};

const hasOpenSales: Check = async (shop, { accountId }) =>
  namingOrders('open_sales', 'privacy.erase.openSales', await listEarningOrders(shop, accountId));

/** A balance below zero does not hold the account: the ledger keeps who owes it. */
const isOwedMoney: Check = async (shop, { accountId, profile }) => {
  const { earned, paid } = await loadEarnings(shop, accountId);
  if (earned <= paid) return undefined;
  const values = { amount: formatMoney(earned - paid, 'EUR', profile.language) };
  return { code: 'money_owed', phrase: { key: 'privacy.erase.moneyOwed', values } };
};

async function obstacleOf(shop: Shop, person: Person): Promise<ErasureObstacle | undefined> {
  for (const check of [isStaff, hasOpenOrders, hasOpenCases, hasOpenSales, isOwedMoney]) {
    const obstacle = await check(shop, person);
    if (obstacle) return obstacle;
  }
  return undefined;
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
  const { profile, orders } = await transact(shop, async (shop) => {
    // An order that is being placed holds the cart, and a new one must wait for the account.
    await shop.db('carts').where({ account_id: accountId }).forUpdate().first('id');
    await shop.db('accounts').where({ id: accountId }).forUpdate().first('id');
    const person = await loadPerson(shop, accountId);
    const obstacle = await obstacleOf(shop, person);
    if (obstacle) throw conflict(obstacle.code, obstacle.phrase);
    for (const part of DATA_PARTS) await part.erase?.(shop, person);
    return person;
  });
  if (profile.avatar) await removeAvatarFiles(shop, accountId, profile.avatar);
  await forgetMailTo(shop, [profile.email, ...orders.map((order) => order.email)]);
}
