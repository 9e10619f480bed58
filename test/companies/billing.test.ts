import { BUYER, fillCart } from '../support/orders';
import { addProduct } from '../support/products';
import { useShop } from '../support/shop';

const shop = useShop();

test.each([
  ['Iná firma a. s.', ''],
  ['KLBKO s.r.o.', '12345678'],
  ['', '12345678'],
])(
  'an invoice for "%s" beside a parcel for Klbko has the number "%s"',
  async (invoiceName, number) => {
    const visitor = shop.visitor();
    await fillCart(visitor, { [await addProduct(shop)]: 1 });
    const company = { companyName: 'Klbko s. r. o.', companyNumber: '12345678', invoiceName };
    const { json } = await visitor.post('/api/cart/submit', { ...BUYER, ...company });
    const order = await shop.db('orders').where({ reference: json.data }).first();
    expect(order.billing_address.companyNumber).toBe(number);
  },
);
