import { totalsByProduct } from '../catalog';
import { surchargeOf } from '../options';
import { chargedPrice, promisedPoints } from '../pricing';
import type { Shop } from '../shop';
import { taxOfOrder } from './revise-by-hand';
import type { NewOrderLine, Order } from './types';

/** Corrected quantities get the price that they would have got on the day, by the frozen breaks. */
export function reviseBreaks(shop: Shop, order: Order, goods: NewOrderLine[]): NewOrderLine[] {
  const totals = totalsByProduct(goods, (line) => line.product_id);
  const tax = taxOfOrder(order);
  return goods.map((line) => {
    if (!line.breaks || line.product_id === null) return line;
    const { steps } = line.breaks;
    const total = totals.get(line.product_id) ?? 0;
    const applied = steps.findLastIndex(({ from }) => from <= total);
    const [before, after] = [steps[line.breaks.applied], steps[applied]];
    if (!before || !after || before === after) return line;
    const listed = after.amount + surchargeOf(line.options);
    const euro_price = line.euro_price + after.euros - before.euros;
    return {
      ...line,
      unit_price: chargedPrice(shop.settings, tax, line.vat_class ?? 'standard', listed),
      euro_price,
      points: promisedPoints(euro_price, line.quantity),
      breaks: { steps, applied },
    };
  });
}
