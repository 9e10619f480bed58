import { isPresent, unique } from '../../common/lists';
import { type UnlockTarget, grantUnlock, revokeUnlock } from '../guides';
import { type Order, type OrderLine, amountDue, listRefundedLines } from '../orders';
import { quantityLeft } from '../pricing';
import type { Shop } from '../shop';

function productIdsOf(lines: Pick<OrderLine, 'product_id' | 'parts'>[]): number[] {
  const ids = lines.flatMap((line) => [line.product_id, ...line.parts.map((part) => part.id)]);
  return unique(ids.filter(isPresent));
}

async function findTargets({ db }: Shop, productIds: number[]): Promise<UnlockTarget[]> {
  const guides = await db('guides').whereIn('product_id', productIds).select('id as guideId');
  const attachments = await db('products as p')
    .join('attachments as a', 'a.id', 'p.attachment_id')
    .whereIn('p.id', productIds)
    .select('a.id as attachmentId');
  return [...guides, ...attachments];
}

/** Gives the account the guides and files that it has paid for, and takes back the rest. */
export async function syncOrderUnlocks(shop: Shop, order: Order): Promise<void> {
  if (order.account_id === null || order.first_paid_at === null) return;
  const source = `order:${order.id}` as const;
  const refunded = await listRefundedLines(shop, order.id);
  const keptLines = order.lines.filter(
    (line) => order.paid_at !== null && quantityLeft(line, refunded) > 0,
  );
  const kept = await findTargets(shop, productIdsOf(keptLines));
  const keptKeys = new Set(kept.map((target) => JSON.stringify(target)));
  const everOrdered = await shop
    .db('order_lines')
    .where({ order_id: order.id })
    .select('product_id', 'parts');

  for (const target of await findTargets(shop, productIdsOf(everOrdered))) {
    if (!keptKeys.has(JSON.stringify(target))) {
      await revokeUnlock(shop, order.account_id, target, source);
    } else if (amountDue(order) === 0) {
      await grantUnlock(shop, order.account_id, target, source);
    }
  }
}
