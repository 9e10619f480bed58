/**
 * What revenue is, for Today and for every report. An order counts on the day when it was placed,
 * as it stands now. A gift card is a means of payment, so only what it buys is revenue.
 */
import { type Day, addDays, startOfDay } from '../../common/dates';
import { isGiftCardLine } from '../../common/gift-cards';
import { groupBy } from '../../common/lists';
import { marketOf } from '../../common/markets';
import { type Minor, inEuros, scale, sum } from '../../common/money';
import { type Thousandths, amountOf, fromStored, fromThousandths } from '../../common/quantities';
import { readInBatches } from '../../platform/database/batches';
import { readTogether } from '../../platform/database/snapshot';
import type { OrderLine, OrderRow } from '../orders';
import { lineWorth, vatWithin } from '../pricing';
import { commissionFor } from '../sellers';
import type { Shop } from '../shop';
import { KEYS, type Sale, type SoldLine } from './sums';

const ORDER_COLUMNS = [
  'id',
  'state',
  'currency',
  'language',
  'tier',
  'price_group',
  'voucher_code',
  'utm_source',
  'utm_medium',
  'utm_campaign',
] as const;

const LINE_COLUMNS = [
  'id',
  'order_id',
  'kind',
  'product_id',
  'quantity',
  'unit_price',
  'discount',
  'vat_rate',
  'supplier',
  'price_purchase',
  'seller_id',
  'commissions',
] as const;

type Head = Pick<OrderRow, (typeof ORDER_COLUMNS)[number]>;
type Line = Pick<OrderLine, (typeof LINE_COLUMNS)[number]>;

interface Credit {
  line_id: number;
  reason: string;
  quantity: Thousandths;
  amount: Minor;
}

type NetOf = (gross: Minor, vatRate: number) => Minor;

/** A document takes VAT once from the sum at each rate, so a line gets what it adds to that sum. */
function runningNet(perEuro: number): NetOf {
  const sums = new Map<number, { gross: Minor; net: Minor }>();
  return (amount, vatRate) => {
    if (amount === 0) return 0;
    const before = sums.get(vatRate) ?? { gross: 0, net: 0 };
    const gross = before.gross + amount;
    const net = inEuros(gross - vatWithin(gross, vatRate), perEuro);
    sums.set(vatRate, { gross, net });
    return net - before.net;
  };
}

/** Null where the cost is not known. A seller's goods earn the commission's share of their price. */
function marginOf(line: Line, quantity: number, revenue: Minor, euros: Minor): Minor | null {
  if (line.kind === 'goods' && line.seller_id !== null) {
    const commission = Math.min(euros, commissionFor(line.commissions, quantity));
    return euros > 0 ? scale(revenue, commission, euros) : 0;
  }
  return line.price_purchase === null ? null : revenue - amountOf(line.price_purchase, quantity);
}

function keysOfLine(line: Line): Pick<SoldLine, 'product' | 'supplier'> {
  if (line.kind === 'shipping' || line.kind === 'service') {
    return { product: KEYS[line.kind], supplier: KEYS[line.kind] };
  }
  const named = line.supplier && `name:${line.supplier}`;
  return {
    product: String(line.product_id ?? KEYS.none),
    supplier: line.seller_id === null ? named : `seller:${line.seller_id}`,
  };
}

function soldLinesOf(lines: Line[], credits: Map<number, Credit[]>, perEuro: number): SoldLine[] {
  const netSold = runningNet(perEuro);
  const netCredited = runningNet(perEuro);
  const earning = lines.filter((line) => line.kind !== 'alignment' && !isGiftCardLine(line));
  return earning.map((line) => {
    const vatRate = line.vat_rate ?? 0;
    const worth = lineWorth(fromStored(line));
    const own = credits.get(line.id) ?? [];
    const taken = own.map((credit) => netCredited(credit.amount, vatRate));
    const revenue = netSold(worth, vatRate) - sum(taken);
    const isGoods = line.kind === 'goods' || line.kind === 'gift';
    const quantity = isGoods ? line.quantity - sum(own.map((credit) => credit.quantity)) : 0;
    const keptEuros = inEuros(worth - sum(own.map((credit) => credit.amount)), perEuro);
    const margin = isGoods ? marginOf(line, fromThousandths(quantity), revenue, keptEuros) : null;
    return {
      ...keysOfLine(line),
      quantity,
      revenue,
      returned: sum(taken.filter((_, index) => own[index]?.reason !== 'cancellation')),
      goods: isGoods ? revenue : 0,
      costed: margin === null ? 0 : revenue,
      margin: margin ?? 0,
    };
  });
}

function keysOfOrder(order: Head): Sale['keys'] {
  const source = [order.utm_source, order.utm_medium].filter(Boolean).join(' / ');
  const named = (name: string): string => name && `name:${name}`;
  return {
    total: KEYS.none,
    group: order.price_group ?? order.tier,
    market: marketOf(order.language).country,
    voucher: named(order.voucher_code),
    source: named(source),
    campaign: named(order.utm_campaign),
  };
}

async function readSales({ db }: Shop, ids: number[], czkRate: number): Promise<Sale[]> {
  const rows = await readTogether<{ orders: Head[]; lines: Line[]; credits: Credit[] }>(db, {
    orders: db('orders').whereIn('id', ids).orderBy('id').select(ORDER_COLUMNS),
    lines: db('orders as o')
      .join('order_lines as l', { 'l.order_id': 'o.id', 'l.revision': 'o.revision' })
      .whereIn('o.id', ids)
      .orderBy('l.id')
      .select(LINE_COLUMNS.map((name) => `l.${name}` as const)),
    credits: db('order_credits as c')
      .join('order_credit_lines as l', 'l.credit_id', 'c.id')
      .whereIn('c.order_id', ids)
      .orderBy('c.id')
      .select('l.line_id', 'c.reason', 'l.quantity', 'l.amount'),
  });
  const lines = groupBy(rows.lines, (line) => line.order_id);
  const credits = groupBy(rows.credits, (credit) => credit.line_id);
  return rows.orders.map((order) => ({
    id: order.id,
    isCancelled: order.state === 'cancelled',
    keys: keysOfOrder(order),
    lines: soldLinesOf(lines.get(order.id) ?? [], credits, order.currency === 'EUR' ? 1 : czkRate),
  }));
}

export async function readOrderSales(shop: Shop, day: Day, czkRate: number): Promise<Sale[]> {
  const ids = await shop
    .db('orders')
    .where('created_at', '>=', startOfDay(day))
    .where('created_at', '<', startOfDay(addDays(day, 1)))
    .pluck('id');
  ids.sort((one, other) => one - other);
  return readInBatches(ids, (batch) => readSales(shop, batch, czkRate));
}
