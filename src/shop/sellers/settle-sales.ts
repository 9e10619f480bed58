import { paysLater } from '../../common/delivery';
import { groupBy } from '../../common/lists';
import type { SaleUnit } from '../../common/measures';
import { type Minor, scale, sum } from '../../common/money';
import { shareOfAmount, toStored, toThousandths, totalQuantity } from '../../common/quantities';
import { type Order, type OrderLine, amountDue, listRefundedLines } from '../orders';
import { type RefundedLine, lineWorth, quantityLeft, toEuros } from '../pricing';
import type { Shop } from '../shop';
import { commissionFor } from './commissions';
import { hasEarned, owedFrom, settleEarning } from './ledger';
import { type SaleChange, mailSaleChanges } from './sale-letters';
import { fromStoredSale } from './sales';
import type { Seller } from './types';

/** `euro_rate` is what so many of the order's minor units were worth in cents at the sale. */
const RATE_BASE = 10_000_000_000;

const NOTHING = { quantity: 0, announced: 0, worth: 0, commission: 0 };

export interface SaleRow {
  seller_id: number;
  product_id: number;
  name: string;
  is_download: boolean;
  euro_rate: number;
  sold_by: SaleUnit;
  quantity: number;
  /** The pieces that the seller has been told of, and is to supply. */
  announced: number;
  worth: Minor;
  commission: Minor;
}

type KeptSale = Pick<SaleRow, 'quantity' | 'worth' | 'commission'>;

function keptOfLine(line: OrderLine, refunded: RefundedLine[], euroRate: number): KeptSale {
  const quantity = quantityLeft(line, refunded);
  const takenBack = refunded.find((each) => each.line_id === line.id)?.amount ?? 0;
  const worth = scale(lineWorth(line) - takenBack, euroRate, RATE_BASE);
  const commission = Math.min(worth, commissionFor(line.commissions, quantity));
  return { quantity, worth, commission };
}

/** A sale is of a product, which has a line for each choice of options. */
export function keptSaleOf(
  lines: OrderLine[],
  refunded: RefundedLine[],
  euroRate: number,
): KeptSale {
  const kept = lines.map((line) => keptOfLine(line, refunded, euroRate));
  return {
    quantity: totalQuantity(kept),
    worth: sum(kept.map((each) => each.worth)),
    commission: sum(kept.map((each) => each.commission)),
  };
}

/** The lines of each product that a seller has in the order. */
export function soldLinesOf(order: Pick<Order, 'lines'>): [OrderLine, ...OrderLine[]][] {
  const sold = order.lines.filter((line) => line.kind === 'goods' && line.seller_id !== null);
  return [...groupBy(sold, (line) => line.product_id).values()] as [OrderLine, ...OrderLine[]][];
}

/** Pieces that a correction adds to a paid order wait for the payment of the difference. */
function piecesToAnnounce(order: Order, quantity: number, announced: number): number {
  if (paysLater(order) || order.sent_at !== null) return quantity;
  if (!hasEarned(order)) return 0;
  return amountDue(order) === 0 ? quantity : Math.min(quantity, announced);
}

function announcedOf(earlier: SaleRow[], productId: number): number {
  return earlier.find((old) => old.product_id === productId)?.announced ?? 0;
}

/** An order keeps the rate of its first sale, whatever the shop's rate is later. */
async function salesOf(shop: Shop, order: Order, earlier: SaleRow[]): Promise<SaleRow[]> {
  if (order.fulfilment === 'returned') return [];
  const refunded = await listRefundedLines(shop, order.id);
  const euro_rate = earlier[0]?.euro_rate ?? toEuros(shop.settings, RATE_BASE, order.currency);
  return soldLinesOf(order).flatMap((lines) => {
    const [{ seller_id, product_id, name, is_download, sold_by }] = lines;
    if (seller_id === null || product_id === null) return [];
    const kept = keptSaleOf(lines, refunded, euro_rate);
    const announced = piecesToAnnounce(order, kept.quantity, announcedOf(earlier, product_id));
    return [{ seller_id, product_id, name, is_download, sold_by, euro_rate, announced, ...kept }];
  });
}

/** Every product that the seller knew of or is now to know of, or none if nothing is new. */
function changesOf(earlier: SaleRow[], sales: SaleRow[]): SaleChange[] {
  const removed = earlier
    .filter((old) => !sales.some((sale) => sale.product_id === old.product_id))
    .map((old) => ({ ...old, ...NOTHING }));
  const changes = [...sales, ...removed].map((sale) => ({
    name: sale.name,
    isDownload: sale.is_download,
    sold_by: sale.sold_by,
    before: announcedOf(earlier, sale.product_id),
    quantity: sale.announced,
    ordered: sale.quantity,
    share:
      sale.announced && shareOfAmount(sale.worth - sale.commission, sale.announced, sale.quantity),
  }));
  const isNews = changes.some(({ before, quantity }) => before !== quantity);
  return isNews ? changes.filter(({ before, quantity }) => before > 0 || quantity > 0) : [];
}

async function settleSeller(
  shop: Shop,
  order: Order,
  seller: Seller,
  sales: SaleRow[],
): Promise<void> {
  const availableAt = owedFrom(order);
  for (const sale of sales) {
    await shop
      .db('seller_sales')
      .insert({
        ...toStored(sale),
        announced: toThousandths(sale.announced),
        order_id: order.id,
        available_at: availableAt,
        created_at: shop.clock.now(),
      })
      .onConflict(['order_id', 'product_id'])
      .merge(['quantity', 'announced', 'worth', 'commission', 'available_at']);
  }
  await settleEarning(shop, {
    accountId: seller.account_id,
    source: `sale:${order.id}`,
    orderId: order.id,
    amount: hasEarned(order) ? sum(sales.map((sale) => sale.worth - sale.commission)) : 0,
    availableAt,
  });
}

/** Brings sellers' sales and money into line with a locked order. Safe to repeat. */
export async function settleOrderSales(shop: Shop, order: Order): Promise<void> {
  const key = { order_id: order.id };
  const earlier = (await shop.db('seller_sales').where(key).select()).map(fromStoredSale);
  const sellerIds = [...earlier, ...order.lines].flatMap((each) => each.seller_id ?? []);
  if (sellerIds.length === 0) return;
  const sales = await salesOf(shop, order, earlier);

  // What a correction has removed stays at nothing.
  await shop.db('seller_sales').where(key).update(NOTHING);
  const sellers = shop.db('sellers').whereIn('id', sellerIds).orderBy('account_id');
  for (const seller of await sellers.select()) {
    const isOwn = (sale: SaleRow): boolean => sale.seller_id === seller.id;
    await settleSeller(shop, order, seller, sales.filter(isOwn));
    const changes = changesOf(earlier.filter(isOwn), sales.filter(isOwn));
    if (changes.length > 0) await mailSaleChanges(shop, seller.account_id, order, changes);
  }
}
