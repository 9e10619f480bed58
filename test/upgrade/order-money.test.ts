import { fromThousandths } from '../../src/common/quantities';
import { checkBooks } from '../../src/shop/books';
import { amountDue } from '../../src/shop/orders';
import { promisedPoints } from '../../src/shop/pricing';
import { IBAN } from '../support/orders';
import { releasedShop } from '../support/released-shop';
import { useShop } from '../support/shop';

describe('the demo of 0.1.0, whose owner has since limited rounding to cash on delivery', () => {
  const shop = useShop(
    releasedShop((db) =>
      db('settings').insert({ key: 'prices.align', value: '"cod"' }).onConflict('key').merge(),
    ),
  );

  test('rounded orders stay rounded, lines keep their points, and the books agree', async () => {
    const orders = await shop.db('orders');
    const rounded = orders.filter((order) => order.alignment !== 0 || order.payment === 1);
    expect(rounded.some((order) => order.payment !== 1)).toBe(true);
    expect(orders.filter((order) => order.is_aligned)).toEqual(rounded);
    for (const order of orders) expect(order.first_paid_at).toBe(order.paid_at);
    for (const { payment, payment_fee, currency } of orders) {
      expect(payment_fee).toBe(payment === 1 ? { EUR: 100, CZK: 4000 }[currency] : 0);
    }
    for (const line of await shop.db('order_lines').where({ kind: 'goods' })) {
      expect(promisedPoints(line.euro_price, fromThousandths(line.quantity))).toBe(line.points);
    }
    expect(await checkBooks(await shop.open())).toEqual([]);
  });
});

describe('a claim that 0.1.0 accepted before the carrier paid', () => {
  let id;
  const shop = useShop(
    releasedShop(async (db, now) => {
      const unpaid = db('orders').where({ payment: 1, paid: 0, state: 'placed' });
      ({ id } = await unpaid.whereNotNull('sent_at').first());
      await db('orders').where({ id }).update({ credited: 150 });
      const row = { order_id: id, created_at: now };
      await db('order_credits').insert({ ...row, key: 'claim', reason: 'refund', amount: 150 });
      const claim = { language: 'sk', deadline: '2027-02-01', type_id: 1, outcome: 'refund' };
      await db('claims').insert({ ...row, ...claim, iban: IBAN });
    }),
  );

  test("is owed to the claim's account, and the carrier owes the whole total", async () => {
    const order = await shop.db('orders').where({ id }).first();
    expect([order.refund_due, amountDue(order)]).toEqual([150, order.total]);
    expect(await shop.db('refunds').where({ order_id: id })).toMatchObject([
      { amount: 150, iban: IBAN, settled_at: null },
    ]);
  });
});
