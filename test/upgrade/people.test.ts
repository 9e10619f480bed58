import { sum } from '../../src/common/money';
import { fromThousandths } from '../../src/common/quantities';
import { checkBooks } from '../../src/shop/books';
import { cancelOrder } from '../../src/shop/order-life';
import { listGoodsToSupply, loadEarnings } from '../../src/shop/sellers';
import { releasedShop, signInAsReleased } from '../support/released-shop';
import { useShop } from '../support/shop';

const CUSTOMER = 'zakaznik@demo.example';
let erased, unpaid, influencerId, earnedByPaid;

const idOf = async (db, email) => (await db('accounts').where({ email }).first()).id;

async function creditUnpaidOrder(db, now) {
  influencerId = await idOf(db, 'influencer@demo.example');
  const key = { account_id: influencerId };
  const { voucher_id } = await db('influencer_vouchers').where(key).first();
  unpaid = await db('orders').where({ state: 'placed', paid_at: null }).first();
  const sale = { ...key, order_id: unpaid.id };
  const terms = { voucher_id, rate: 1000, czk_rate: 25, turnover: 2000, commission: 200 };
  await db('influencer_sales').insert({ ...sale, ...terms });
  const source = `voucher:${unpaid.id}`;
  await db('earning_entries').insert({ ...sale, source, amount: 200, created_at: now });
  await db('earning_balances').insert(key).onConflict('account_id').ignore();
  const paidOrders = db('orders').whereNotNull('paid_at').select('id');
  const paidSales = db('influencer_sales').where(key).whereIn('order_id', paidOrders);
  earnedByPaid = sum(await paidSales.pluck('commission'));
  await db('earning_balances').where(key).increment('earned', 200);
}

const shop = useShop(
  releasedShop(async (db, now) => {
    await creditUnpaidOrder(db, now);
    await db('accounts').where({ email: CUSTOMER }).update({ phone: '+421903999999' });
    erased = await db('orders').where({ state: 'completed', currency: 'EUR' }).first();
    await db('order_events').where({ order_id: erased.id }).update({ details: '{}' });
  }),
);

test('an influencer’s unpaid order stops counting as earned, and the books agree', async () => {
  const open = await shop.open();
  expect((await loadEarnings(open, influencerId)).earned).toBe(earnedByPaid);
  expect(await checkBooks(open)).toEqual([]);
});

test('the list’s main phone becomes the profile’s, and no number is lost', async () => {
  const customer = await signInAsReleased(shop, CUSTOMER);
  const { list, mainId } = (await customer.get('/api/consumer/phone')).json;
  expect(list).toMatchObject([{ raw: '+421903999999' }, { id: mainId }]);
  expect((await customer.get('/api/consumer/profile')).json.phone).toBe(list[1].raw);
  const again = await customer.post('/api/consumer/phone/create', { clear: '0903 999 999' });
  expect(again.json.already_listed).toBe(true);
});

test('the history of an erased customer’s order gets its payment back', async () => {
  const admin = await signInAsReleased(shop, 'spravca@demo.example');
  const history = (await admin.get(`/admin/orders/${erased.id}`)).words('.order-timeline');
  expect(history).toContain(`Prijatá platba ${(erased.paid / 100).toFixed(2).replace('.', ',')} €`);
});

test('a seller still has their goods to supply, and hears when that order is cancelled', async () => {
  const open = await shop.open();
  const sale = await shop
    .db('seller_sales as s')
    .join('orders as o', 'o.id', 's.order_id')
    .where({ 'o.fulfilment': 'waiting', 's.is_download': false })
    .first('s.*', 'o.number');
  expect(await listGoodsToSupply(open, sale.seller_id)).toMatchObject([
    { quantity: fromThousandths(sale.quantity) },
  ]);
  await cancelOrder(open, sale.order_id);
  const subjects = (await shop.mails('predajca@demo.example')).map((mail) => mail.subject);
  expect(subjects).toEqual([`Predaj v objednávke ${sale.number} je zrušený`]);
});

test('a packer keeps orders, dispatch and stock, and gains nothing', async () => {
  const packer = await signInAsReleased(shop, 'sklad@demo.example');
  const statuses = [];
  for (const name of ['orders', 'dispatch', 'stock', 'orders/new', 'products', 'settings']) {
    statuses.push((await packer.get(`/admin/${name}`)).status);
  }
  expect(statuses).toEqual([200, 200, 200, 403, 403, 403]);
});
