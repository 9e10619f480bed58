/** The edits that staff make before dispatch, as steps of an order's life. */
import { sum } from '../../src/common/money';
import { VAT_CLASSES } from '../../src/common/vat';
import { orderLineKey } from '../../src/shop/options';
import { correctOrder, goodsOf } from '../../src/shop/order-life';
import { extrasOf, postageOf } from '../../src/shop/orders';

const COD_FEES = { EUR: 100, CZK: 4000 };

const isEditable = (order) =>
  order.state === 'placed' && order.sent_at === null && order.credited === 0;

const pricesOf = ({ lines }) =>
  lines.filter(({ kind }) => kind === 'goods').map((line) => [orderLineKey(line), line.unit_price]);

export function createEditSteps({ random: { below, oneOf }, way }) {
  return {
    reroute: [
      (order) => isEditable(order) && order.company !== null,
      async (open, order) => {
        const delivery = { company: oneOf([0, 1, 8]), price: oneOf([undefined, 0, below(900)]) };
        const after = await correctOrder(open, order.id, { delivery });
        expect(after).toMatchObject({ company: delivery.company, payment_fee: order.payment_fee });
        expect(pricesOf(after)).toEqual(pricesOf(order));
        if (delivery.price !== undefined) expect(postageOf(after)).toBe(delivery.price);
      },
    ],
    changePayment: [
      isEditable,
      async (open, order) => {
        const payment = oneOf([1, 2, way.payment]);
        const after = await correctOrder(open, order.id, { delivery: { payment } });
        expect(after.payment).toBe(payment);
        expect(after.shipping).toBe(
          postageOf(order) + (payment === 1 ? COD_FEES[order.currency] : 0),
        );
      },
    ],
    reprice: [
      isEditable,
      async (open, order) => {
        const [first, ...others] = goodsOf(order);
        const price = oneOf([0, 1, below(5000)]);
        const after = await correctOrder(open, order.id, {
          items: [{ ...first, price }, ...others],
        });
        const [[key], ...kept] = pricesOf(order);
        expect(pricesOf(after)).toEqual([[key, price], ...kept]);
      },
    ],
    discount: [
      isEditable,
      async (open, order) => {
        const amount = { kind: 'amount', amount: 1 + below(1500) };
        const discount = oneOf([
          null,
          amount,
          { kind: 'percent', percent: oneOf([5, 33.33, 100]) },
        ]);
        const after = await correctOrder(open, order.id, { discount });
        expect(after.discount - after.staff_discount).toBe(order.discount - order.staff_discount);
        expect(sum(after.lines.map((line) => line.staff_discount))).toBe(after.staff_discount);
        if (discount?.kind !== 'percent') expect(after.staff_discount).toBe(discount?.amount ?? 0);
      },
    ],
    addFreeLine: [
      isEditable,
      async (open, order) => {
        const extra = { name: 'Na mieru', price: below(2000), vatClass: oneOf(VAT_CLASSES) };
        const after = await correctOrder(open, order.id, { extras: [...extrasOf(order), extra] });
        expect(after.subtotal).toBe(order.subtotal + extra.price);
      },
    ],
  };
}
