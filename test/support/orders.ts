import { findOrder } from '../../src/shop/orders';

export const IBAN = 'SK3112000000198742637541';

export const BUYER = {
  firstName: 'Jana',
  lastName: 'Kováčová',
  street: 'Hlavná 12',
  town: 'Trnava',
  zip: '917 01',
  country: 'sk',
  contact: '0903 123 456',
  email: 'jana@buyer.test',
  condition: 1,
};

export const CZECH_BUYER = {
  ...BUYER,
  town: 'Brno',
  zip: '602 00',
  country: 'cz',
  contact: '603 123 456',
};

function expectOk(answer) {
  if (answer.status !== 200)
    throw new Error(`${answer.path} answered ${answer.status}: ${answer.text}`);
  return answer.json;
}

/** Fills a cart through the calls, and returns it. `items` maps product ids to quantities. */
export async function fillCart(
  visitor,
  items,
  { company = 0, payment = 1, voucher = '', prefix = '' } = {},
) {
  for (const [id, quantity] of Object.entries(items)) {
    expectOk(await visitor.post(`${prefix}/api/cart/add`, { id, quantity }));
  }
  if (voucher)
    expect(expectOk(await visitor.post(`${prefix}/api/cart/voucher`, { code: voucher })).code).toBe(
      1,
    );
  return expectOk(
    await visitor.post(`${prefix}/api/cart/shipping`, {
      company: company ?? '',
      payment: payment ?? '',
    }),
  );
}

/** Places an order as a visitor would, and returns it as stored. */
export async function buy(shop, items, { visitor = shop.visitor(), form = {}, ...choices } = {}) {
  const prefix = choices.prefix ?? '';
  const isCzech = prefix === '/cs';
  await fillCart(visitor, items, { company: isCzech ? 1 : 0, ...choices });
  const fields = { ...(isCzech ? CZECH_BUYER : BUYER), ...form };
  const { data } = expectOk(await visitor.post(`${prefix}/api/cart/submit`, fields));
  return findOrder(await shop.open(), { reference: data });
}

/** The order as it is stored now. */
export async function reload(shop, order) {
  return findOrder(await shop.open(), { id: order.id });
}
