import { groupBy } from '../../common/lists';
import { DEFAULT_LANGUAGE } from '../../common/markets';
import { formatLine } from '../../common/measures';
import { nameWithOptions } from '../../common/options';
import { isListedLine } from '../../common/order-status';
import { addQuantities } from '../../common/quantities';
import type { Order } from '../orders';

/** What went out and what came in, for the history: `-1 × Vlna, +2 × Ihlice`. */
export function describeCorrection(before: Order, after: Order): string {
  const removed = before.lines.map((line) => ({ ...line, quantity: -line.quantity }));
  const lines = [...removed, ...after.lines].filter(isListedLine);
  const changes = [...groupBy(lines, nameWithOptions)].flatMap(([name, same]) => {
    const quantity = same.reduce((sum, line) => addQuantities(sum, line.quantity), 0);
    if (quantity === 0) return [];
    const change = { name, quantity: Math.abs(quantity), sold_by: same[0]?.sold_by };
    return `${quantity > 0 ? '+' : '-'}${formatLine(change, DEFAULT_LANGUAGE)}`;
  });
  return changes.join(', ');
}
