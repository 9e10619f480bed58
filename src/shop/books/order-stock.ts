import { unique } from '../../common/lists';
import { type Thousandths, multiplyQuantities, toThousandths } from '../../common/quantities';
import type { OrderLine } from '../orders';
import type { Shop } from '../shop';
import { type Findings, sumOf } from './findings';
import type { OrderFile } from './order-file';

function takesOwnParts({ product_id, parts, stock_use }: OrderLine): boolean {
  const pieces = parts.length > 0 ? parts : [{ id: product_id, quantity: 1 }];
  return stock_use.every((use) =>
    pieces.some(({ id, quantity }) => id === use.id && quantity === use.quantity),
  );
}

/**
 * An order moves nothing while a product is not tracked, and its ledger then stands at zero.
 * Whether it has stood there at some time since the order first took the product.
 */
async function mayHaveBeenUntracked(
  { db }: Shop,
  { order, movements }: OrderFile,
  productId: number,
): Promise<boolean> {
  const own = movements.filter((movement) => movement.product_id === productId);
  const ledger = db('stock_movements').where({ product_id: productId });
  const [total] = await ledger.clone().sum<{ level: number | null }[]>({ level: 'change' });
  if (!total?.level) return true;
  const steps = ledger.select(
    'id',
    'created_at',
    db.raw('sum(change) over (order by id) - change as level'),
  );
  const fromZero = db.from(steps.as('steps')).where({ level: 0 });
  if (own.length === 0) void fromZero.where('created_at', '>', order.created_at);
  else void fromZero.where('id', '>', Math.min(...own.map((movement) => movement.id)));
  return Boolean(await fromZero.first());
}

/** Staff choose whether refunded goods go back to stock; cancelled goods always do. */
function isMovedRightly({ order, creditLines, movements }: OrderFile, productId: number): boolean {
  const useOf = (quantity: number, line?: OrderLine): Thousandths =>
    sumOf(line?.stock_use ?? [], (use) =>
      use.id === productId ? toThousandths(multiplyQuantities(use.quantity, quantity)) : 0,
    );
  const piecesOf = (parts: OrderFile['creditLines']): Thousandths =>
    sumOf(parts, (part) =>
      useOf(
        part.quantity,
        order.lines.find(({ id }) => id === part.line_id),
      ),
    );
  const own = movements.filter((movement) => movement.product_id === productId);
  const taken = sumOf(own, ({ reason, change }) => (reason === 'order' ? -change : 0));
  const returned = sumOf(own, ({ reason, change }) => (reason === 'order' ? 0 : change));
  return (
    taken === sumOf(order.lines, (line) => useOf(line.quantity, line)) &&
    returned >= piecesOf(creditLines.filter((part) => part.reason !== 'refund')) &&
    returned <= piecesOf(creditLines)
  );
}

export async function judgeStock(shop: Shop, file: OrderFile, findings: Findings): Promise<void> {
  const { lines } = file.order;
  for (const line of lines) findings.about(line.name).require('setParts', takesOwnParts(line));
  const productIds = unique([
    ...lines.flatMap((line) => line.stock_use.map((use) => use.id)),
    ...file.movements.map((movement) => movement.product_id),
  ]);
  for (const id of productIds) {
    if (isMovedRightly(file, id) || (await mayHaveBeenUntracked(shop, file, id))) continue;
    const [code] = await shop.db('products').where({ id }).pluck('code');
    findings.about(code || `#${id}`).require('orderStock', false);
  }
}
