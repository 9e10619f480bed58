import { type Minor, formatMoney, scale, sum } from '../../common/money';
import { SELLER_PATHS } from '../../common/sellers';
import { type Order, type OrderLine, listRefundedLines } from '../orders';
import { type RefundedLine, lineWorth, quantityLeft, toEuros } from '../pricing';
import type { Shop } from '../shop';
import { commissionFor } from './commissions';
import { owedFrom, settleEarning } from './ledger';
import { mailSeller } from './letters';
import type { Seller } from './types';

/** `euro_rate` is what so many of the order's minor units were worth in cents at the sale. */
const RATE_BASE = 10_000_000_000;

interface SaleRow {
  seller_id: number;
  product_id: number | null;
  name: string;
  is_download: boolean;
  euro_rate: number;
  quantity: number;
  worth: Minor;
  commission: Minor;
}

export function keptSaleOf(
  line: OrderLine,
  refunded: RefundedLine[],
  euroRate: number,
): Pick<SaleRow, 'quantity' | 'worth' | 'commission'> {
  const quantity = quantityLeft(line, refunded);
  const takenBack = refunded.find((each) => each.line_id === line.id)?.amount ?? 0;
  const worth = scale(lineWorth(line) - takenBack, euroRate, RATE_BASE);
  const commission = Math.min(worth, commissionFor(line.commissions, quantity));
  return { quantity, worth, commission };
}

/** An order keeps the rate of its first sale, whatever the shop's rate is later. */
async function salesOf(shop: Shop, order: Order, earlier: SaleRow[]): Promise<SaleRow[]> {
  if (order.fulfilment === 'returned') return [];
  const refunded = await listRefundedLines(shop, order.id);
  const euro_rate = earlier[0]?.euro_rate ?? toEuros(shop.settings, RATE_BASE, order.currency);
  return order.lines.flatMap((line) => {
    const { kind, seller_id, product_id, name, is_download } = line;
    if (kind !== 'goods' || seller_id === null) return [];
    const kept = keptSaleOf(line, refunded, euro_rate);
    return [{ seller_id, product_id, name, is_download, euro_rate, ...kept }];
  });
}

function announce(shop: Shop, seller: Seller, order: Order, sales: SaleRow[]): Promise<void> {
  const hasGoods = sales.some((sale) => !sale.is_download);
  return mailSeller(shop, seller.account_id, SELLER_PATHS.sales, (t, language) => ({
    heading: t('sellers.mail.sale', { number: String(order.number) }),
    blocks: [
      {
        kind: 'rows',
        rows: sales.map(({ quantity, name, worth, commission }) => ({
          label: `${quantity} × ${name}`,
          value: formatMoney(worth - commission, 'EUR', language),
        })),
      },
      { kind: 'note', text: t('sellers.mail.share') },
      ...(hasGoods ? [{ kind: 'paragraph' as const, text: t('sellers.supply.hint') }] : []),
    ],
  }));
}

async function settleSeller(
  shop: Shop,
  order: Order,
  seller: Seller,
  sales: SaleRow[],
): Promise<void> {
  const isPaid = order.paid_at !== null;
  const availableAt = owedFrom(order);
  for (const sale of sales) {
    await shop
      .db('seller_sales')
      .insert({
        ...sale,
        order_id: order.id,
        available_at: availableAt,
        created_at: shop.clock.now(),
      })
      .onConflict(['order_id', 'product_id'])
      .merge(['quantity', 'worth', 'commission', 'available_at']);
  }
  await settleEarning(shop, {
    accountId: seller.account_id,
    source: `sale:${order.id}`,
    orderId: order.id,
    amount: isPaid ? sum(sales.map((sale) => sale.worth - sale.commission)) : 0,
    availableAt,
  });
}

/** Brings sellers' sales and money into line with a locked order. Safe to repeat. */
export async function settleOrderSales(shop: Shop, order: Order): Promise<void> {
  const key = { order_id: order.id };
  const earlier = await shop.db('seller_sales').where(key).select<SaleRow[]>();
  const sellerIds = [...earlier, ...order.lines].flatMap((each) => each.seller_id ?? []);
  if (sellerIds.length === 0) return;
  const sales = await salesOf(shop, order, earlier);
  const isMore = ({ product_id, quantity }: SaleRow): boolean =>
    quantity > (earlier.find((old) => old.product_id === product_id)?.quantity ?? 0);

  // What a correction has removed stays at nothing.
  await shop.db('seller_sales').where(key).update({ quantity: 0, worth: 0, commission: 0 });
  const sellers = shop.db('sellers').whereIn('id', sellerIds).orderBy('account_id');
  for (const seller of await sellers.select<Seller[]>()) {
    const own = sales.filter((sale) => sale.seller_id === seller.id);
    await settleSeller(shop, order, seller, own);
    if (own.some(isMore)) await announce(shop, seller, order, own.filter(isMore));
  }
}
