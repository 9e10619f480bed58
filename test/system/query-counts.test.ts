import { addAccount, signedIn } from '../support/accounts';
import { buy, fillCart } from '../support/orders';
import { addProduct } from '../support/products';
import { useShop } from '../support/shop';

const shop = useShop({ env: { PAGE_CACHE: 'off' } });

const CARD = '.product-card';
const ROW = 'main tbody tr';
const FULL_PAGE = 12;

/** Who asks, the address, and what an item looks like there. */
const PAGES = [
  ['customer', '/priadze', CARD],
  ['customer', '/priadze/1/najlacnejsie', CARD],
  ['customer', '/hladaj?q=merino', CARD],
  ['customer', '/nakupny-kosik', 'main a[href^="/p/"]'],
  ['customer', '/moje/objednavky', 'main a[href^="/sledovanie-zasielky/"]'],
  ...[
    'orders',
    'orders?q=kovacova',
    'dispatch?queue=on-the-way',
    'invoices',
    'products',
    'products?q=merino',
    'stock',
    'customers',
    'log',
  ].map((path) => ['staff', `/admin/${path}`, ROW]),
];

/** Each item is a product, an account, a sent order with its invoice, and a line in the cart. */
async function addItems({ customer, staff }, count) {
  const cart = {};
  for (let made = 0; made < count; made += 1) {
    const id = await addProduct(shop, { name: 'Merino', category: 'Priadze', stock: 9 });
    const order = await buy(shop, { [id]: 1 }, { visitor: customer });
    for (const step of ['pack', 'send']) {
      await staff.post('/admin/dispatch', { step, ids: order.id }, { follow: false });
    }
    await addAccount(shop);
    cart[id] = 1;
  }
  await fillCart(customer, cart);
}

/** The second visit is counted, since the first one fills what the shop remembers. */
async function measure(visitors) {
  const [queries, items] = [{}, {}];
  for (const [who, path, selector] of PAGES) {
    await visitors[who].get(path);
    queries[path] = 0;
    const count = () => (queries[path] += 1);
    shop.db.on('query', count);
    items[path] = (await visitors[who].get(path)).$(selector).length;
    shop.db.off('query', count);
  }
  return { queries, items };
}

test('a page with a dozen items makes as many queries as one with two', async () => {
  const visitors = {
    customer: await signedIn(shop),
    staff: await signedIn(shop, { roles: ['ROLE_ADMIN'] }),
  };
  await addItems(visitors, 2);
  const few = await measure(visitors);
  await addItems(visitors, FULL_PAGE - 2);
  const many = await measure(visitors);

  const unfilled = PAGES.filter(([, path]) => many.items[path] < few.items[path] + 5);
  expect(unfilled).toEqual([]);
  expect(Math.min(...Object.values<number>(few.queries))).toBeGreaterThan(1);
  expect(many.queries).toEqual(few.queries);
});
