import { addQuantities, multiplyQuantities } from '../../common/quantities';
import type { Offer } from '../catalog';

/** A line that the stock does not cover waits for its goods. Earlier lines are served first. */
export function withBackorderWaits<Line extends { offer: Offer; quantity: number }>(
  lines: Line[],
): Line[] {
  const wanted = new Map<number, number>();
  return lines.map((line) => {
    const { offer } = line;
    let { leadDays } = offer;
    for (const { id, quantity, available, days } of offer.backorderUse) {
      const total = addQuantities(wanted.get(id) ?? 0, multiplyQuantities(quantity, line.quantity));
      wanted.set(id, total);
      if (total > available) leadDays = Math.max(leadDays, days);
    }
    return leadDays === offer.leadDays ? line : { ...line, offer: { ...offer, leadDays } };
  });
}
