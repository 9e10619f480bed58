import { type KeyRange, walkKeys } from '../../platform/database/batches';
import type { Shop } from '../shop';
import { type Disagreement, findingsOn } from './findings';
import { judgeDocuments } from './order-documents';
import { type OrderFile, readOrderFiles } from './order-file';
import { judgeGiftCards } from './order-gift-cards';
import { judgePayments, judgeStates } from './order-payments';
import { judgePoints, judgeSellerSales, judgeVoucherSale } from './order-rewards';
import { judgeStock } from './order-stock';
import { judgeCredits, judgeSums } from './order-sums';

const BATCH = 25;

async function judgeOrder(shop: Shop, file: OrderFile): Promise<Disagreement[]> {
  const { id, number, currency } = file.order;
  const subject = { name: number, path: `/admin/orders/${id}` };
  const findings = findingsOn({ ...subject, currency });
  const inEuros = findingsOn(subject, findings.list);
  judgeSums(file, findings);
  judgeCredits(file, findings);
  judgePayments(file, findings);
  judgeGiftCards(file, findings);
  judgeStates(file, findings);
  judgeDocuments(file, findings);
  judgePoints(file, findings);
  judgeSellerSales(file, inEuros);
  judgeVoucherSale(shop.settings, file, inEuros);
  await judgeStock(shop, file, findings);
  return findings.list;
}

/** What broken JSON, or a value of the wrong shape, throws. A database's errors are none of these. */
function isMalformed(error: unknown): boolean {
  return ['SyntaxError', 'TypeError', 'RangeError'].includes((error as Error).name);
}

/** A record that cannot be read is named, and does not hide the others. */
async function judgeRange(shop: Shop, range: KeyRange): Promise<Disagreement[]> {
  const found: Disagreement[] = [];
  try {
    for (const file of await readOrderFiles(shop, range)) {
      found.push(...(await judgeOrder(shop, file)));
    }
    return found;
  } catch (error) {
    if (!isMalformed(error)) throw error;
    return judgeOneByOne(shop, range);
  }
}

async function judgeOneByOne(shop: Shop, range: KeyRange): Promise<Disagreement[]> {
  const orders = await shop
    .db('orders')
    .whereBetween('id', range)
    .orderBy('id')
    .select('id', 'number');
  const found: Disagreement[] = [];
  for (const { id, number } of orders) {
    const findings = findingsOn({ name: number, path: `/admin/orders/${id}` }, found);
    if (orders.length === 1) findings.require('unreadable', false);
    else found.push(...(await judgeRange(shop, [id, id])));
  }
  return found;
}

export async function* checkOrders(shop: Shop): AsyncGenerator<Disagreement> {
  for await (const range of walkKeys(shop.db, 'orders', 'id', BATCH)) {
    yield* await judgeRange(shop, range);
  }
}
