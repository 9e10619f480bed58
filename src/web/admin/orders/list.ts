import { z } from 'zod';
import {
  BulkQuestion,
  BulkResult,
  type Failure,
  OrdersPage,
} from '../../../../views/admin/orders/OrdersPage';
import { PAYMENT } from '../../../common/delivery';
import { checkbox, id, listOf, optionalText, requiredText } from '../../../common/fields';
import { ownPath } from '../../../common/paths';
import { say } from '../../../common/phrases';
import { Refusal, conflict, forbidden } from '../../../common/refusal';
import { randomToken } from '../../../platform/tokens';
import { hasOldOrders } from '../../../shop/old-orders';
import { cancelOrder, markDelivered, markPacked, recordPayment } from '../../../shop/order-life';
import {
  ORDER_QUEUES,
  listOrderNumbers,
  amountDue,
  countQueues,
  exportOrders,
  listHolds,
  listOrdersForStaff,
  lockOrder,
} from '../../../shop/orders';
import { type Shop, transact } from '../../../shop/shop';
import { type Reply, redirect } from '../../core/reply';
import { type Route, get } from '../../core/route';
import { type Visit, accountOf, referringPage } from '../../core/visit';
import { ADMIN, adminForm, adminPage, exportRoutes, listQueryOf, may } from '../core';

async function payInFull(
  shop: Shop,
  orderId: number,
  { staffId, key }: { staffId: number; key: string },
): Promise<void> {
  await transact(shop, async (shop) => {
    const order = await lockOrder(shop, orderId);
    if (order.state === 'cancelled') throw conflict('wrong_state', 'order-life.state.cancelled');
    const amount = amountDue(order);
    if (amount === 0) return;
    const source = order.payment === PAYMENT.cashOnDelivery ? 'cod' : 'transfer';
    const externalId = `staff-${key}-${orderId}`;
    const { currency } = order;
    await recordPayment(shop, orderId, { source, externalId, amount, currency, staffId });
  });
}

const BULK = { pack: markPacked, deliver: markDelivered, pay: payInFull, cancel: cancelOrder };
type BulkAction = keyof typeof BULK;

const bulkSchema = z.object({
  ids: listOf(id()).refine((ids) => ids.length > 0, 'admin.list.noneChosen'),
  action: z.enum(Object.keys(BULK) as BulkAction[]),
  key: requiredText(100),
  confirmed: checkbox(),
  back: optionalText(2000),
});
type BulkInput = z.infer<typeof bulkSchema>;

function needsConfirming({ action, confirmed }: BulkInput): boolean {
  return action === 'cancel' && !confirmed;
}

function bulkActionsOf(visit: Visit): BulkAction[] {
  if (may(visit, 'orders:write')) return ['pack', 'deliver', 'pay', 'cancel'];
  return ['pack', 'deliver'];
}

/** Each order has its own transaction, so one that is refused does not hold up the rest. */
async function actOnEach(
  visit: Visit,
  input: BulkInput,
): Promise<{ done: number[]; failures: Failure[] }> {
  const { ids, action, key } = input;
  if (!bulkActionsOf(visit).includes(action)) throw forbidden();
  if (needsConfirming(input)) return { done: [], failures: [] };
  const { shop, t } = visit;
  const staffId = accountOf(visit).id;
  const orders = await listOrderNumbers(shop, ids);
  const done: number[] = [];
  const failures: Failure[] = [];
  for (const order of orders) {
    try {
      await BULK[action](shop, order.id, { key, staffId });
      done.push(order.number);
    } catch (error) {
      if (!(error instanceof Refusal)) shop.log.error({ err: error }, 'bulk action failed');
      const phrase = error instanceof Refusal ? error.phrase : 'errors.server';
      failures.push({ ...order, reason: say(t, phrase) });
    }
  }
  return { done, failures };
}

async function showOrders(visit: Visit): Promise<Reply> {
  const query = listQueryOf(visit);
  const list = await listOrdersForStaff(visit.shop, query);
  const holds = await listHolds(
    visit.shop,
    list.items.map((order) => order.id),
  );
  const props = {
    query,
    list,
    heldIds: holds.map((hold) => hold.order_id),
    queues: ORDER_QUEUES,
    counts: await countQueues(visit.shop),
    actions: bulkActionsOf(visit),
    formKey: randomToken(),
    hasOldOrders: await hasOldOrders(visit.shop),
  };
  return adminPage(visit, OrdersPage, props, visit.t('admin.nav.orders'));
}

export const listRoutes: Route[] = [
  get('/admin/orders', ADMIN, showOrders),
  ...exportRoutes('orders', ({ shop, t }, filter) => exportOrders(shop, filter, t)),
  ...adminForm({
    path: '/admin/orders/bulk',
    runs: 'in-steps',
    schema: bulkSchema,
    act: actOnEach,
    log: ({ done }, { action }) =>
      done.length > 0
        ? { action: `admin-orders.log.${action}`, detail: done.join(', '), path: '/admin/orders' }
        : undefined,
    async done(visit, { done, failures }, input) {
      const back = ownPath(input.back) ?? referringPage(visit, '/admin/orders');
      if (needsConfirming(input)) {
        const orders = await listOrderNumbers(visit.shop, input.ids);
        const props = { orders, back, formKey: input.key };
        return adminPage(visit, BulkQuestion, props, visit.t('admin-orders.bulk.question'));
      }
      const phrase = { key: 'admin-orders.bulk.done', values: { total: done.length } };
      if (failures.length === 0) return redirect(back, { phrase });
      const props = { total: done.length, failures, back };
      return adminPage(visit, BulkResult, props, visit.t('admin.nav.orders'));
    },
  }),
];
