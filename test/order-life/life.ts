import { recordPayment } from '../../src/shop/order-life';
import { listInvoices } from '../../src/shop/invoices';
import { listOpenProblems, listRefunds } from '../../src/shop/payments';
import { saveVoucher } from '../../src/shop/promotions';
import { IBAN, buy } from '../support/orders';
import { addProduct } from '../support/products';

export const SETTINGS = { 'bank.iban': IBAN, 'invoices.ecb_url': '' };

let count = 0;

/** Short forms of what most tests of an order's life do and look at. */
export function lifeOf(shop) {
  const run = async (flow, order, ...rest) => flow(await shop.open(), order.id, ...rest);

  async function payloads(name) {
    return shop.db('jobs').where({ name }).orderBy('id').pluck('payload');
  }

  return {
    run,
    payloads,
    /** One piece, to be paid by transfer. Shipping is 3.90, and free from 60.00. */
    async order(price = 100, choices = {}) {
      return buy(shop, { [await addProduct(shop, { price })]: 1 }, { payment: 2, ...choices });
    },
    pay(order, transfer = {}) {
      const { total: amount, currency } = order;
      const usual = { source: 'bank', externalId: `T${(count += 1)}`, amount, currency };
      return run(recordPayment, order, { ...usual, ...transfer });
    },
    async voucher(type, value, fields = {}) {
      const code = `V${(count += 1)}`;
      await saveVoucher(await shop.open(), { code, type, value, ...fields });
      return code;
    },
    documents: async (order) => listInvoices(await shop.open(), [order.id]),
    refunds: (order) => run(listRefunds, order),
    async problems(order) {
      return (await run(listOpenProblems, order)).map(({ kind, amount }) => [kind, amount]);
    },
    async mails(order) {
      const queued = await payloads('orders.mail');
      return queued.filter(({ orderId }) => orderId === order.id).map(({ kind }) => kind);
    },
  };
}

export const statesOf = (order) => [order.state, order.payment_state, order.fulfilment];
export const pick = (rows, field) => rows.map((row) => row[field]);
export const refusal = (code) => expect.objectContaining({ code });
