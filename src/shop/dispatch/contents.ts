import { groupBy } from '../../common/lists';
import { type SaleUnit, namedUnit } from '../../common/measures';
import { sum } from '../../common/money';
import { fromThousandths, multiplyQuantities, totalQuantity } from '../../common/quantities';
import type { OrderLine } from '../orders';
import type { Shop } from '../shop';

export interface PickedItem {
  productId: number | null;
  name: string;
  code: string;
  quantity: number;
  sold_by?: SaleUnit;
  orderCount: number;
}

/** What goes into the parcels: goods, gifts and services, less downloads and refunded pieces. */
export async function listParcelLines({ db }: Shop, orderIds: number[]): Promise<OrderLine[]> {
  const lines = await db('order_lines as l')
    .join('orders as o', (join) => join.on('o.id', 'l.order_id').on('o.revision', 'l.revision'))
    .whereIn('o.id', orderIds)
    .whereIn('l.kind', ['goods', 'gift', 'service'])
    .where('l.is_download', false)
    .orderBy('l.id')
    .select('l.*');
  const credits = await db('order_credit_lines as l')
    .join('order_credits as c', 'c.id', 'l.credit_id')
    .whereIn('c.order_id', orderIds)
    .select('l.line_id', 'l.quantity');
  const creditsOf = groupBy(credits, (credit) => credit.line_id);
  return lines.flatMap((line) => {
    const refunded = sum((creditsOf.get(line.id) ?? []).map((credit) => credit.quantity));
    const quantity = fromThousandths(line.quantity - refunded);
    return quantity > 0 ? [{ ...line, quantity }] : [];
  });
}

/** Sets are broken into their parts, and each product is summed over the orders. */
export function sumPieces(lines: OrderLine[]): PickedItem[] {
  const pieces = lines
    .filter((line) => line.kind !== 'service')
    .flatMap((line) => {
      const whole = {
        id: line.product_id,
        name: line.name,
        code: line.code,
        quantity: 1,
        ...namedUnit(line.sold_by),
      };
      return (line.parts.length > 0 ? line.parts : [whole]).map((part) => ({
        ...part,
        quantity: multiplyQuantities(part.quantity, line.quantity),
        orderId: line.order_id,
      }));
    });
  return [...groupBy(pieces, (piece) => piece.id ?? piece.name).values()]
    .flatMap((group) =>
      group.slice(0, 1).map(({ id, name, code, sold_by }) => ({
        productId: id,
        name,
        code,
        quantity: totalQuantity(group),
        ...namedUnit(sold_by),
        orderCount: new Set(group.map((piece) => piece.orderId)).size,
      })),
    )
    .sort((one, other) => one.code.localeCompare(other.code, 'sk', { numeric: true }));
}
