import { jobRunner } from '../../src/cli/jobs';
import { hastenJob } from '../../src/platform/jobs';
import { openIds } from '../shipping/feeds';
import { runNextJob } from '../support/jobs';
import { releasedShop, signInAsReleased } from '../support/released-shop';
import { useShop } from '../support/shop';

let openPoints;
let orderId;
let earlier;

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
    const invoices = await db('invoices')
      .where({ kind: 'invoice', tax_regime: 'domestic' })
      .orderBy('id');
    const [old, business, consumer] = invoices.filter(({ buyer }) => buyer.country === 'sk');
    const buyer = JSON.stringify({ ...business.buyer, companyNumber: '35757442' });
    await db('invoices').where({ id: old.id }).update({ buyer, issued_on: '2026-12-31' });
    await db('invoices').where({ id: business.id }).update({ buyer, issued_on: '2027-01-01' });
    await db('invoices').where({ id: consumer.id }).update({ issued_on: '2027-01-01' });
    earlier = business;
  }),
);

test("a business's invoice that release 0.1.0 issued in 2027 is not sent, and stands on Today", async () => {
  await hastenJob(shop.platform, 'einvoices.send');
  await runNextJob(jobRunner(shop.platform), ['einvoices.send']);
  expect(await shop.db('e_invoices').select('invoice_id', 'state')).toEqual([
    { invoice_id: earlier.id, state: 'earlier' },
  ]);
  const admin = await signInAsReleased(shop, 'spravca@demo.example');
  expect((await admin.get('/admin')).words()).toContain('E-faktúry spred aktualizácie');
  const page = await admin.get(`/admin/invoices/${earlier.id}/electronic`);
  await admin.submit(page, '#send', { taxNumber: '2020123457' });
  await runNextJob(jobRunner(shop.platform), ['einvoices.send']);
  expect((await admin.get(page.path)).words()).toContain(`demo-${earlier.number}`);
});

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
