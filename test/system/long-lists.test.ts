import { insertRows } from '../../src/platform/database';
import { eraseAccount } from '../../src/shop/privacy';
import { saveProduct } from '../../src/shop/products';
import { addAccount, signedIn } from '../support/accounts';
import { buy } from '../support/orders';
import { addProduct } from '../support/products';
import { START, useShop } from '../support/shop';

const shop = useShop();
let staff;

beforeAll(async () => {
  staff = await signedIn(shop, { roles: ['ROLE_ADMIN'] });
});

async function countFound(list, text) {
  const page = await staff.get(`/admin/${list}?q=${encodeURIComponent(text)}`);
  expect(page.status).toBe(200);
  return page.$('main tbody tr').length;
}

describe('a search in the back office', () => {
  test('finds a product by any part of its present name or code, hidden or not', async () => {
    const fields = { code: 'ŠŤ-40/b', visible: false };
    const id = await addProduct(shop, { name: 'Weißer 5" háčik', fields });
    for (const text of ['weisser', 'ÁČIK ŠŤ-40/', 'ik', '5" hac']) {
      expect([text, await countFound('products', text)]).toEqual([text, 1]);
    }
    await saveProduct(await shop.open(), { id, texts: { sk: { name: 'Ihlica' } } });
    expect(await countFound('products', 'hacik')).toBe(0);
    expect(await countFound('stock', 'hlic')).toBe(1);
    await saveProduct(await shop.open(), { id, fields: { code: 'NEW-1' } });
    expect(await countFound('products', 'new-1 ihlica')).toBe(1);
  });

  test('finds an order by what it got later: its tracking number and its invoice', async () => {
    const order = await buy(shop, { [await addProduct(shop)]: 1 });
    for (const step of ['pack', 'send'])
      await staff.post('/admin/dispatch', { step, ids: order.id });
    await shop.db('orders').where({ id: order.id }).update({ tracking_number: 'RR987SK' });
    const { number } = await shop.db('invoices').where({ order_id: order.id }).first();
    expect(await countFound('orders', 'rr987 kováč')).toBe(1);
    expect(await countFound('invoices', `${number} trnava`)).toBe(1);
  });

  test("finds an entry of the staff's log by its author and its text together", async () => {
    const entry = { staff_id: staff.accountId, action: 'admin-stock.log.received' };
    await shop.db('staff_log').insert({ ...entry, subject: 'Dodávka stúh', created_at: START });
    expect(await countFound('log', `${staff.email} stuh`)).toBe(1);
    expect(await countFound('log', 'stranger@shop.test stuh')).toBe(0);
  });

  test('finds a customer by a part of the name, until the account is erased', async () => {
    const { accountId } = await addAccount(shop);
    const name = { first_name: 'Ľubomír', last_name: 'Strauß' };
    await shop.db('accounts').where({ id: accountId }).update(name);
    expect(await countFound('customers', 'ubomir strau')).toBe(1);
    await eraseAccount(await shop.open(), accountId);
    expect(await countFound('customers', 'ubomir')).toBe(0);
  });
});

describe('a list of 5,120 rows', () => {
  beforeAll(async () => {
    const rows = Array.from({ length: 5120 }, (_, index) => ({
      email: `crowd${index}@many.test`,
      activated_at: START,
      created_at: START,
    }));
    await insertRows(shop.db, 'accounts', rows);
  });

  test('is not counted to its end on the first page', async () => {
    const page = await staff.get('/admin/customers?q=many.test');
    expect(page.words()).toMatch(/Spolu: viac ako 5\s?000/);
    expect(page.words('main tbody tr:first-child')).toContain('crowd5119@');
    expect(page.$('.pager a[href$="page=101"]')).toHaveLength(1);
  });

  test('can be paged to its last row, and tells its total there', async () => {
    const page = await staff.get('/admin/customers?q=many.test&page=103');
    expect(page.words()).toMatch(/Spolu: 5\s?120/);
    expect(page.$('main tbody tr')).toHaveLength(20);
    expect(page.$('.pager [rel=next]')).toHaveLength(0);
  });
});
