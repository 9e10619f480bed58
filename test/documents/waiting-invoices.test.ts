import { reviewBooks } from '../../src/shop/books';
import { listInvoices } from '../../src/shop/invoices';
import { signedIn } from '../support/accounts';
import { IBAN, buy } from '../support/orders';
import { addProduct } from '../support/products';
import { COMPANY_DETAILS, NO_COMPANY, OWNER, useShop } from '../support/shop';
import { pay, refundPiece } from './order-steps';

const shop = useShop({ settings: { 'bank.iban': IBAN } });
let yarn;
let admin;

beforeAll(async () => {
  yarn = await addProduct(shop, { price: 12.3 });
  admin = await signedIn(shop, { roles: ['ROLE_ADMIN'] });
});
beforeEach(() => shop.set({ ...NO_COMPANY, 'vat.payer': true }));

const documentsOf = async (order) => listInvoices(await shop.open(), [order.id]);
const track = (order) => shop.visitor().get(`/sledovanie-zasielky/${order.reference}`);
const disagreements = async () => (await reviewBooks(await shop.open())).disagreements;

async function sell(email = 'jana@buyer.test') {
  const order = await buy(shop, { [yarn]: 2 }, { payment: 2, form: { email } });
  await pay(shop, order);
  return order;
}

async function save(topic, changes) {
  await admin.submit(await admin.get(`/admin/settings/${topic}`), '#edit', changes);
  await shop.runJobs();
}

test('invoices wait without a number for the seller’s details, and then keep their tax points', async () => {
  const first = await sell('prva@buyer.test');
  shop.clock.set('2026-03-12T09:00:00Z');
  await refundPiece(shop, first);
  const second = await sell();
  expect(await shop.db('invoices')).toEqual([]);
  expect(await disagreements()).toEqual([]);
  expect((await track(first)).words()).toContain('Faktúru ešte pripravujeme');
  expect((await admin.get(`/admin/orders/${first.id}`)).words()).toContain('zatiaľ nemá číslo');
  expect((await admin.get('/admin')).words()).toContain('čakajú na údaje o vašej firme: 2');
  await shop.runJobs();

  shop.clock.set('2026-04-02T09:00:00Z');
  await save('company', { ...COMPANY_DETAILS, 'company.vat_number': '' });
  expect(await shop.db('invoices')).toEqual([]);
  for (const path of ['/admin/invoices', '/admin/accounting']) {
    const page = await admin.get(path);
    expect(page.words()).toContain('Chýba alebo nemá správny tvar: IČ DPH.');
    expect(page.words()).not.toContain('Zadať kurz');
  }

  await save('company', COMPANY_DETAILS);
  const seller = { name: 'Klbko s. r. o.', companyNumber: '36721841', vatNumber: 'SK2022749619' };
  const issued = { issued_on: '2026-04-02', seller };
  expect(await documentsOf(first)).toMatchObject([
    { ...issued, number: 'FA2026000001', supplied_on: '2026-03-10', total: 2850, vat: 533 },
    { ...issued, corrects: 'FA2026000001', supplied_on: '2026-03-12', total: -1230 },
  ]);
  expect(await documentsOf(second)).toMatchObject([{ number: 'FA2026000002' }]);
  expect(await disagreements()).toEqual([]);
  expect((await track(first)).words()).not.toContain('ešte pripravujeme');
  const mails = await shop.mails('prva@buyer.test');
  const late = mails.filter(({ subject }) => subject.startsWith('Faktúra k objednávke'));
  expect(late.map(({ attachments }) => attachments.length)).toEqual([2]);
});

test('the owner is mailed once a day what the invoices lack', async () => {
  const warnings = async () =>
    (await shop.mails(OWNER)).filter(({ subject }) => subject.includes('Faktúry čakajú'));
  const before = (await warnings()).length;
  await shop.set({ ...COMPANY_DETAILS, 'company.number': '' });
  await sell();
  await sell();
  const mails = (await warnings()).slice(before);
  expect(mails).toHaveLength(1);
  expect(mails[0].text).toContain('nemá správny tvar: IČO.');
});

test('a seller who turns out to pay no VAT bills the same total without tax', async () => {
  const order = await sell();
  await save('company', { ...COMPANY_DETAILS, 'company.vat_number': '' });
  await save('vat', { 'vat.payer': '' });
  expect(await documentsOf(order)).toMatchObject([{ tax_regime: 'none', total: 2850, vat: 0 }]);
  expect((await track(order)).words()).not.toContain('Bez DPH');
  expect(await disagreements()).toEqual([]);
});

test('malformed numbers that are already stored still open, and hold invoices back', async () => {
  await shop.set(COMPANY_DETAILS);
  const stored = { number: '12', tax_number: 'x', vat_number: 'SK 2022 749 619' };
  for (const [name, value] of Object.entries(stored)) {
    await shop
      .db('settings')
      .where({ key: `company.${name}` })
      .update({ value: JSON.stringify(value) });
  }
  await shop.set({ 'shop.phone': '0900 000 000' });
  const order = await sell();
  expect((await admin.get('/admin/settings/company')).$('[name="company.number"]').val()).toBe(
    '12',
  );
  expect((await admin.get('/admin/invoices')).words()).toContain('správny tvar: IČO, DIČ.');

  await save('company', { 'company.number': '36721841', 'company.tax_number': '' });
  expect(await documentsOf(order)).toMatchObject([{ seller: { vatNumber: 'SK2022749619' } }]);
});
