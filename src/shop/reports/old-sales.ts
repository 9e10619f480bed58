/** Orders of the shop that the owner has moved from. They state no cost and no returns. */
import type { Day } from '../../common/dates';
import { groupBy, isPresent } from '../../common/lists';
import { type Minor, inEuros, sum } from '../../common/money';
import type { OldLine } from '../../common/old-orders';
import { readInBatches } from '../../platform/database/batches';
import type { OldOrderRow } from '../old-orders';
import type { Shop } from '../shop';
import { KEYS, type Sale, type SoldLine } from './sums';

type Head = Pick<OldOrderRow, 'id' | 'currency' | 'net_total'>;

const MARKETS: Record<string, string | undefined> = { EUR: 'sk', CZK: 'cz' };

/** The code finds the imported product. The name serves where there is none. */
export function readOldKey(key: string): { code: string; name: string } | undefined {
  if (!key.startsWith('old:')) return undefined;
  const [code, name] = JSON.parse(key.slice('old:'.length)) as [string, string];
  return { code, name };
}

function soldLine(product: string, revenue: Minor, quantity?: number): SoldLine {
  const goods = quantity === undefined ? 0 : revenue;
  const unknown = { returned: 0, costed: 0, margin: 0 };
  return { product, supplier: KEYS.old, quantity: quantity ?? 0, revenue, goods, ...unknown };
}

function lineOf(line: OldLine, revenue: Minor): SoldLine {
  if (line.kind === 'discount') return soldLine(KEYS.old, revenue);
  if (line.kind !== 'goods') return soldLine(KEYS.shipping, revenue);
  const name = `${line.name} ${line.variant}`.trim();
  return soldLine(`old:${JSON.stringify([line.code, name])}`, revenue, line.quantity);
}

function netTotalOf(order: Head, lines: OldLine[]): Minor | null {
  const amounts = lines.map((line) => line.net_total);
  return order.net_total ?? (lines.length > 0 && amounts.every(isPresent) ? sum(amounts) : null);
}

function saleOf(order: Head, lines: OldLine[], czkRate: number): Sale {
  const market = MARKETS[order.currency];
  const net = netTotalOf(order, lines);
  const saleWith = (key: string, total: string, market: string, lines: SoldLine[]): Sale => {
    const keys = { total, market, group: key, voucher: key, source: key, campaign: key };
    return { id: order.id, isCancelled: false, keys, lines };
  };
  if (!market || net === null) return saleWith(KEYS.unvalued, KEYS.unvalued, KEYS.unvalued, []);
  const euros = (amount: Minor): Minor => inEuros(amount, order.currency === 'EUR' ? 1 : czkRate);
  const sold = lines.map((line) => lineOf(line, euros(line.net_total ?? 0)));
  const rest = euros(net) - sum(sold.map((line) => line.revenue));
  if (rest !== 0) sold.push(soldLine(KEYS.old, rest));
  return saleWith(KEYS.old, KEYS.none, market, sold);
}

export async function readOldSales({ db }: Shop, day: Day, czkRate: number): Promise<Sale[]> {
  const ids = await db('old_orders').where({ day, is_cancelled: false }).orderBy('id').pluck('id');
  return readInBatches(ids, async (batch) => {
    const orders = await db('old_orders')
      .whereIn('id', batch)
      .orderBy('id')
      .select('id', 'currency', 'net_total');
    const rows = await db('old_order_lines')
      .whereIn('order_id', batch)
      .orderBy(['order_id', 'position'])
      .select();
    const lines = groupBy(rows, (line) => line.order_id);
    return orders.map((order) => saleOf(order, lines.get(order.id) ?? [], czkRate));
  });
}
