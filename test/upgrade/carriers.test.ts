import { COMPANY } from '../../src/common/delivery';
import { loadParcels } from '../../src/shop/dispatch';
import { SETTINGS } from '../../src/shop/settings';
import { releasedShop } from '../support/released-shop';
import { useShop } from '../support/shop';

const NOW = SETTINGS['shipping.companies'].initial;
const isNew = ({ id }) => id >= COMPANY.packetaHome;
let byVan, tracked, byRemoved;

const shop = useShop(
  releasedShop(async (db, now) => {
    const van = { ...NOW[0], id: COMPANY.dpd, name: 'Dodávka' };
    const value = JSON.stringify([...NOW.filter((each) => !isNew(each)), van]);
    await db('settings').insert({ key: 'shipping.companies', value }).onConflict('key').merge();
    [byVan, tracked] = await db('orders').where({ fulfilment: 'sent' }).orderBy('id');
    await db('orders').where({ id: byVan.id }).update({ company: van.id });
    await db('feed_carriers').insert({ site: 'heureka_sk', company: van.id, code: 'VLASTNA' });
    // The owner has since removed these two deliveries.
    byRemoved = await db('orders').where({ state: 'completed' }).orderBy('id').limit(2).pluck('id');
    await db('orders').where({ id: byRemoved[0] }).update({ company: COMPANY.ppl });
    await db('orders').where({ id: byRemoved[1] }).update({ company: 100 });
    const { id: order_id, tracking_number, revision } = tracked;
    const packet = { carrier: 'packeta', state: 'handed', barcode: tracking_number, cod: 0 };
    await db('packets').insert({ ...packet, order_id, revision, created_at: now });
    await db('parcel_states').insert({
      order_id,
      tracking_number,
      state: 'ready',
      checked_at: now,
    });
  }),
);

test('a stored table of deliveries gets the new carriers, and an own delivery makes room', async () => {
  const companies = (await shop.open()).settings['shipping.companies'];
  expect(companies.filter(isNew)).toMatchObject([
    { id: 101, name: 'Dodávka' },
    ...NOW.filter(isNew),
  ]);
  expect(await shop.db('orders').where({ id: byVan.id }).pluck('company')).toEqual([101]);
  expect(await shop.db('feed_carriers').pluck('company')).toEqual([101]);
});

test('orders of a removed delivery pass neither to a new carrier nor to another delivery', async () => {
  const orders = shop.db('orders').whereIn('id', byRemoved).orderBy('id');
  expect(await orders.pluck('company')).toEqual([102, 100]);
});

test('a parcel on its way keeps its packet and its last news', async () => {
  expect(await loadParcels(await shop.open(), [tracked.id])).toMatchObject([
    { hasLabel: true, packets: [{ position: 1 }], lastState: { state: 'ready' } },
  ]);
});
