import { openIds } from '../shipping/feeds';
import { releasedShop, signInAsReleased } from '../support/released-shop';
import { useShop } from '../support/shop';

let openPoints;
let orderId;

const shop = useShop(
  releasedShop(async (db) => {
    openPoints = await db('branches').where({ company: 14, active: true }).pluck('code');
    await db('settings').where({ key: 'company.vat_number' }).update({ value: '"SK12"' });
    const [order] = await db('orders').orderBy('id').limit(1);
    const billing = { ...order.billing_address, companyNumber: 'ABC', companyVat: 'NEMAM' };
    orderId = order.id;
    await db('orders')
      .where({ id: orderId })
      .update({ billing_address: JSON.stringify(billing) });
  }),
);

test('the GLS points of release 0.1.0 stay open', async () => {
  expect(openPoints.length).toBeGreaterThan(0);
  expect(await openIds(shop, 'company.id=4')).toHaveLength(openPoints.length);
});

test('malformed company numbers that release 0.1.0 accepted still show', async () => {
  const admin = await signInAsReleased(shop, 'spravca@demo.example');
  const settings = await admin.get('/admin/settings/company');
  expect(settings.$('[name="company.vat_number"]').val()).toBe('SK12');
  expect((await admin.get(`/admin/orders/${orderId}`)).words()).toContain('IČO: ABC IČ DPH: NEMAM');
});
