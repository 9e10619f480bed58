/** The way from a month's revenue, which goes by orders, to the accountant's, which goes by documents. */
import { setImmediate as yieldToRequests } from 'node:timers/promises';
import type { Month } from '../../common/accounting';
import { chunk, groupBy } from '../../common/lists';
import { type Minor, sum } from '../../common/money';
import { monthOf } from '../../common/periods';
import { DIFFERENCES, type Difference } from '../../common/reports';
import { readInBatches } from '../../platform/database/batches';
import { type DocumentBase, listDocumentIds, readDocumentBases } from '../accounting';
import type { Shop } from '../shop';
import { readSales } from './days';
import { markDays } from './marks';
import type { Sale } from './sums';

/** In euros without VAT. The revenue and the differences add up to the base. */
export interface Reconciliation {
  month: Month;
  revenue: Minor;
  differences: { reason: Difference; amount: Minor; orders: number }[];
  /** The VAT base of the month's documents. */
  base: Minor;
  /** Documents bill these two outside the base. */
  giftCards: Minor;
  alignment: Minor;
  /** Whether the shop's rate stands in for one that a document lacks. */
  isEstimate: boolean;
}

interface Item {
  reason: Difference;
  orderId: number;
  amount: Minor;
}

const ORDERS_AT_ONCE = 100;

const revenueOf = (sale: Sale): Minor => sum(sale.lines.map((line) => line.revenue));

function reasonOfRest(documents: DocumentBase[], isWaiting: boolean): Difference {
  if (isWaiting) return 'waiting';
  if (documents.length === 0) return 'uninvoiced';
  return documents.some(({ currency }) => currency !== 'EUR') ? 'exchange' : 'vatRate';
}

function explainSale(sale: Sale, month: Month, own: DocumentBase[], isWaiting: boolean): Item[] {
  const orderId = sale.id;
  const elsewhere = own
    .filter((document) => !document.supplied_on.startsWith(month))
    .map(({ kind, base }): Item => {
      const reason = kind === 'invoice' ? 'invoicedElsewhere' : 'creditedElsewhere';
      return { reason, orderId, amount: -base };
    });
  const amount = sum(own.map(({ base }) => base)) - revenueOf(sale);
  return [...elsewhere, { reason: reasonOfRest(own, isWaiting), orderId, amount }];
}

function explainOther({ kind, order_id, base }: DocumentBase): Item {
  const reason = kind === 'invoice' ? 'otherInvoices' : 'otherCredits';
  return { reason, orderId: order_id, amount: base };
}

function differencesOf(items: Item[]): Reconciliation['differences'] {
  return DIFFERENCES.flatMap((reason) => {
    const own = items.filter((item) => item.reason === reason && item.amount !== 0);
    const orders = new Set(own.map((item) => item.orderId)).size;
    return orders > 0 ? [{ reason, orders, amount: sum(own.map((item) => item.amount)) }] : [];
  });
}

export async function reconcileMonth(shop: Shop, month: Month): Promise<Reconciliation> {
  const waiting = new Set(await shop.db('invoice_drafts').pluck('order_id'));
  const items: Item[] = [];
  const documents: DocumentBase[] = [];
  let revenue = 0;
  for (const day of await markDays(shop, 'orders', monthOf(`${month}-01`))) {
    for (const sales of chunk(await readSales(shop, day), ORDERS_AT_ONCE)) {
      await yieldToRequests();
      const ids = sales.map((sale) => sale.id);
      const read = await readDocumentBases(shop, 'order_id', ids);
      const byOrder = groupBy(read, (document) => document.order_id);
      documents.push(...read.filter((document) => document.supplied_on.startsWith(month)));
      for (const sale of sales) {
        revenue += revenueOf(sale);
        items.push(...explainSale(sale, month, byOrder.get(sale.id) ?? [], waiting.has(sale.id)));
      }
    }
  }
  const known = new Set(documents.map((document) => document.id));
  const otherIds = (await listDocumentIds(shop, month)).filter((id) => !known.has(id));
  const others = await readInBatches(otherIds, (ids) => readDocumentBases(shop, 'id', ids));
  const all = [...documents, ...others];
  return {
    month,
    revenue,
    differences: differencesOf([...items, ...others.map(explainOther)]),
    base: sum(all.map((document) => document.base)),
    giftCards: sum(all.map((document) => document.giftCards)),
    alignment: sum(all.map((document) => document.alignment)),
    isEstimate: all.some((document) => document.isEstimate),
  };
}
