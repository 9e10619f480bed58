// The check of types reads this file: each marked line must fail to compile.
import { queueJob } from '../../src/platform/jobs';
import type { Shop } from '../../src/shop/shop';

export async function queueSamples(shop: Shop): Promise<void> {
  await queueJob(shop, 'orders.mail', { orderId: 1, kind: 'placed' });
  // @ts-expect-error No job has this name.
  await queueJob(shop, 'order.mail', { orderId: 1, kind: 'placed' });
  // @ts-expect-error The payload's field is misspelt.
  await queueJob(shop, 'orders.mail', { orderID: 1, kind: 'placed' });
  // @ts-expect-error The job needs a payload.
  await queueJob(shop, 'orders.mail');
  // @ts-expect-error The job takes none.
  await queueJob(shop, 'sales.run', { id: 1 });
}
