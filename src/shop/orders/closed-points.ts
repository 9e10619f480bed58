import { isPresent } from '../../common/lists';
import type { Task } from '../../common/tasks';
import { listClosedBranches } from '../shipping';
import type { Shop } from '../shop';
import { isBeforeDispatch } from './states';
import type { OrderRow } from './types';

const MOST_TASKS = 10;

type Bound = Pick<OrderRow, 'company' | 'pickup_point'>;

async function keepStranded<Row extends Bound>(shop: Shop, orders: Row[]): Promise<Row[]> {
  const codes = orders.map((order) => order.pickup_point?.code).filter(isPresent);
  const closed = await listClosedBranches(shop, codes);
  return orders.filter(({ company, pickup_point: point }) =>
    closed.some((branch) => branch.company === company && branch.code === point?.code),
  );
}

/** Whether the parcel is still here, and its pickup point takes none any more. */
export async function hasClosedPoint(shop: Shop, order: OrderRow): Promise<boolean> {
  return isBeforeDispatch(order) && (await keepStranded(shop, [order])).length > 0;
}

/** A line for each order, as each buyer must be asked where else it should go. */
export async function closedPointTasks(shop: Shop): Promise<Task[]> {
  const waiting = await shop
    .db('orders')
    .where({ state: 'placed' })
    .whereIn('fulfilment', ['waiting', 'packed'])
    .whereNotNull('pickup_point')
    .orderBy('id')
    .select('id', 'number', 'company', 'pickup_point');
  return (await keepStranded(shop, waiting)).slice(0, MOST_TASKS).map(({ id, number }) => ({
    phrase: { key: 'admin-orders.edit.closedTask', values: { number } },
    deadline: shop.clock.now(),
    path: `/admin/orders/${id}/correct#delivery`,
  }));
}
