import { jobRunner } from '../../src/cli/jobs';
import { DAY, MINUTE } from '../../src/common/dates';
import { runDueJobs } from '../../src/platform/jobs/runner';
import { translator } from '../../src/platform/translations';
import { eInvoiceTasks } from '../../src/shop/accounting';
import { clearMark, setMark } from '../../src/shop/backups/marks';
import { E_INVOICE_CHECK } from '../../src/shop/doctor/e-invoices';
import { cancelOrder, correctOrder, dispatchOrder } from '../../src/shop/order-life';
import { useRegisters } from '../companies/registers';
import { SETTINGS, lifeOf } from '../order-life/life';
import { signedIn } from '../support/accounts';
import { useShop } from '../support/shop';
import { all, parseXml, text } from './read-xml';
import { TROUBLES, startSapi } from './sapi';

const FIRM = { companyName: 'Vlna', companyNumber: '35757442', companyTaxNumber: '2020123457' };
const NO_PROVIDER = { 'einvoice.url': '', 'einvoice.client_id': '', 'einvoice.client_secret': '' };

const shop = useShop(useRegisters().options);
const life = lifeOf(shop);
let sapi, admin;

beforeAll(async () => {
  sapi = await startSapi();
  shop.clock.set('2027-03-02T09:00:00Z');
  admin = await signedIn(shop, { roles: ['ROLE_ADMIN'] });
});
beforeEach(async () => {
  Object.assign(sapi, { documents: [], troubles: [], tries: [] });
  await shop.db('e_invoices').delete();
  await shop.set({ ...SETTINGS, ...sapi.settings, 'vat.payer': true });
});
afterAll(() => sapi.service.stop());

/** Lets the job's pause pass, and runs it. Only the provider's failures may be logged. */
async function send(wait = 2 * MINUTE) {
  shop.clock.advance(wait);
  await runDueJobs(jobRunner(shop.platform), ['einvoices.send']);
  const others = shop.logged.splice(0).filter((line) => !line.includes('SAPI-SK: '));
  shop.logged.push(...others);
}

async function sell(form = FIRM, choices = {}) {
  const order = await life.pay(await life.order(100, { form, ...choices }));
  const [invoice] = await life.documents(order);
  return { ...invoice, order };
}

const pageOf = ({ id }) => admin.get(`/en/admin/invoices/${id}/electronic`);
const resend = async (invoice, fields = {}) => admin.submit(await pageOf(invoice), '#send', fields);
const end = ({ id }, ending) => admin.post('/admin/invoices/electronic/end', { ids: id, ending });
const arrived = () => sapi.documents.map(({ metadata }) => metadata.documentId);
const download = async ({ number }) => (await admin.get(`/moje/faktury/${number}/ubl`)).text;
const today = async () =>
  (await eInvoiceTasks(await shop.open())).map(({ phrase }) => phrase.key.split('.').at(-1)).sort();

test("a business's invoice goes at once, and its XML stays as it was sent", async () => {
  const order = await life.order(100, { form: FIRM, payment: 1 });
  await life.run(dispatchOrder, order);
  const [invoice] = await life.documents(order);
  await send(0);
  const [{ metadata, payload }] = sapi.documents;
  expect(metadata).toEqual({
    documentId: invoice.number,
    documentTypeId:
      'urn:oasis:names:specification:ubl:schema:xsd:Invoice-2::Invoice##urn:cen.eu:en16931:2017#compliant#urn:fdc:peppol.eu:2017:poacc:billing:3.0::2.1',
    processId: 'urn:fdc:peppol.eu:2017:poacc:billing:01:1.0',
    senderParticipantId: '0245:2022749619',
    receiverParticipantId: '0245:2020123457',
    creationDateTime: '2027-03-02T09:00:00.000Z',
  });
  const ubl = parseXml(payload);
  expect(['DueDate', 'TaxPointDate'].map((name) => text(ubl, name))).toEqual([
    '2027-03-02',
    '2027-03-02',
  ]);
  expect(all(ubl, 'AccountingCustomerParty/Party/PartyLegalEntity/CompanyID')).toMatchObject([
    { text: '35757442', attributes: { schemeID: '0158' } },
  ]);
  await life.pay(order);
  await send();
  expect([arrived(), await today()]).toEqual([[invoice.number], []]);
  expect(await download(invoice)).toBe(payload);
  for (const path of ['/en/admin/invoices', `/en/admin/orders/${order.id}`])
    expect((await admin.get(path)).words('.e-invoice-link')).toBe('E-invoice Sent');
});

test("no consumer's, no Czech firm's and no non-payer's invoice leaves the shop", async () => {
  await sell({});
  const abroad = { invoiceStreet: 'Dlouhá 1', invoiceTown: 'Brno', invoiceZip: '60200' };
  await sell({ ...abroad, invoiceCountry: 'cz', invoiceName: 'Vlna', invoiceVat: 'CZ25123891' });
  await shop.set({ 'vat.payer': false });
  await sell();
  await send();
  expect([sapi.tries, await today()]).toEqual([[], []]);
});

test('through lost answers, crashes and a busy provider the same request arrives once', async () => {
  const { lost, crashBefore, crashAfter, busy, welcomePage } = TROUBLES;
  sapi.troubles = [crashBefore, busy, welcomePage, lost, crashAfter];
  const invoice = await sell();
  for (let round = 0; round < 5; round += 1) {
    await send();
    expect(await today()).toEqual(['waiting']);
  }
  expect((await pageOf(invoice)).words()).toContain('The last try: SAPI-SK: HTTP 500');
  await resend(invoice);
  await send();
  expect([arrived(), await today()]).toEqual([[invoice.number], []]);
  expect(sapi.tries).toEqual(Array(6).fill(sapi.tries[0]));
});

test('while the provider hangs the request is already stored, and stands on Today', async () => {
  let during;
  sapi.troubles = [
    async (take) => {
      during = [await today(), await shop.db('e_invoices').pluck('xml')];
      return take();
    },
  ];
  await sell();
  await send();
  expect(during).toEqual([['waiting'], [sapi.documents[0].payload]]);
});

test('an expired token is renewed, and a failing invoice holds up no other', async () => {
  sapi.troubles = [TROUBLES.crashBefore, TROUBLES.expiredToken];
  const [first, second] = [await sell(), await sell()];
  await send();
  expect(arrived()).toEqual([second.number]);
  await send();
  expect(arrived()).toEqual([second.number, first.number]);
});

test.each(['invalid', 'badEnvelope', 'forbidden', 'rejected'])(
  'a refusal (%s) is not repeated, and the corrected invoice goes under a new key',
  async (trouble) => {
    sapi.troubles = [TROUBLES[trouble]];
    const invoice = await sell();
    await send();
    await send();
    expect([sapi.tries.length, await today()]).toEqual([1, ['refused']]);
    await resend(invoice, { taxNumber: '2020 798 351' });
    await send(0);
    expect(sapi.documents).toMatchObject([
      { metadata: { documentId: invoice.number, receiverParticipantId: '0245:2020798351' } },
    ]);
    expect(sapi.tries[1].key).not.toBe(sapi.tries[0].key);
  },
);

test('after a 409 a person checks the portal, and no new key or DIČ is ever tried', async () => {
  sapi.troubles = [TROUBLES.conflict, TROUBLES.conflict];
  const invoice = await sell();
  await send();
  await send();
  const [task] = await eInvoiceTasks(await shop.open());
  expect(task.deadline).toBe(Date.parse('2027-03-02T23:00:00Z') - 1);
  expect((await admin.get('/en/admin')).words()).toContain('look up in the provider’s portal: 1');
  expect((await admin.get(task.path)).words()).toContain('SAPI-DOC-018 The number exists');
  expect((await resend(invoice, { taxNumber: '2020798351' })).words()).toContain('cannot change');
  await resend(invoice);
  await send();
  expect(sapi.tries).toEqual([sapi.tries[0], sapi.tries[0]]);
  await end(invoice, 'by_hand');
  expect(await today()).toEqual([]);
  expect((await end(invoice, 'not_needed')).text).toContain('sa medzitým zmenil');
});

test('a refusal after a lost answer does not prove that nothing arrived', async () => {
  sapi.troubles = [TROUBLES.lost, TROUBLES.invalid];
  const invoice = await sell();
  await send();
  await send();
  expect(await today()).toEqual(['unsure']);
  expect((await pageOf(invoice)).words()).toContain('Unknown <b>receiver</b>');
  await resend(invoice);
  await send();
  expect([arrived(), await today()]).toEqual([[invoice.number], []]);
});

test('a credit note waits for its invoice, and goes to the DIČ that staff added', async () => {
  const invoice = await sell({ companyName: 'Skupina', companyVat: 'SK7020000944' });
  await life.run(cancelOrder, invoice.order);
  await send();
  expect([sapi.tries, await today()]).toEqual([[], ['no_tax_number', 'waiting']]);
  for (const taxNumber of ['123', 'CZ25123891'])
    expect((await resend(invoice, { taxNumber })).$('[aria-invalid]')).toHaveLength(1);
  shop.clock.advance(2 * DAY);
  await resend(invoice, { taxNumber: '2020123457' });
  await send();
  const [, note] = await life.documents(invoice.order);
  expect(arrived()).toEqual([invoice.number, note.number]);
  const { metadata, payload } = sapi.documents[1];
  expect(metadata.documentTypeId).toContain('CreditNote-2::CreditNote##');
  expect(metadata.receiverParticipantId).toBe('0245:2020123457');
  const [original] = all(parseXml(payload), 'BillingReference/InvoiceDocumentReference');
  expect(original.children.map((child) => child.text)).toEqual([invoice.number, '2027-03-02']);
});

test('the DIČ that staff added carries to a replacement invoice, but not to another buyer', async () => {
  const invoice = await sell({ companyName: 'Skupina', companyVat: 'SK7020000944' });
  await send();
  await resend(invoice, { taxNumber: '2020123457' });
  await life.run(correctOrder, invoice.order, { contact: { note: 'Zvoniť' } });
  await send();
  const receivers = () => sapi.documents.map(({ metadata }) => metadata.receiverParticipantId);
  expect(receivers()).toEqual(Array(3).fill('0245:2020123457'));

  const billing = { ...invoice.buyer, companyName: 'Iná' };
  await life.run(correctOrder, invoice.order, { contact: { billing } });
  await send();
  expect([receivers().length, await today()]).toEqual([4, ['no_tax_number']]);
});

test('a missing DIČ is found by the IČO, at checkout and before sending', async () => {
  const search = await shop.visitor().post('/api/company/find', { number: '00151742' });
  expect(search.json.company.taxNumber).toBe('2020798351');
  await sell({ companyName: 'Priadza', companyNumber: '00151742' });
  await send();
  expect(sapi.documents[0].payload).toContain('schemeID="0245">2020798351<');
});

test('a buyer who is no business after all gets neither the invoice nor its credit note', async () => {
  const invoice = await sell({ companyName: 'U babky' });
  await send();
  await end(invoice, 'not_needed');
  await life.run(cancelOrder, invoice.order);
  await send();
  expect([sapi.tries, await today()]).toEqual([[], []]);
});

test("once a provider is set up today's invoices go, and earlier ones wait for a word", async () => {
  await shop.set(NO_PROVIDER);
  const [handed, forgotten] = [await sell(), await sell()];
  await send(DAY);
  const fresh = await sell();
  const [task] = await eInvoiceTasks(await shop.open());
  const list = await admin.get(task.path);
  expect(list.$('[name=ids]')).toHaveLength(3);
  await admin.submit(list, '#bulk', { ids: handed.id });
  await shop.set(sapi.settings);
  await send();
  expect([arrived(), await today()]).toEqual([[fresh.number], ['no_provider']]);
  await resend(forgotten);
  await send();
  expect(arrived()).toEqual([fresh.number, forgotten.number]);
});

test('nothing is repeated by itself once the provider may have forgotten the key', async () => {
  sapi.troubles = [TROUBLES.lost];
  await sell();
  await send();
  await send(DAY);
  expect([sapi.tries.length, await today()]).toEqual([1, ['unsure']]);
});

test('a restored shop sends only once it is confirmed, and then with the same key', async () => {
  const invoice = await sell();
  const backup = await shop.db('e_invoices').first();
  await send();
  await shop.db('e_invoices').update(backup);
  await setMark(shop.platform, 'restored', shop.clock.now());
  await send();
  expect(sapi.tries).toHaveLength(1);
  await clearMark(shop.platform, 'restored');
  await send();
  expect([arrived(), sapi.tries[1].key]).toEqual([[invoice.number], sapi.tries[0].key]);
});

test('wrong keys are named by the doctor and on the invoice, and lose nothing', async () => {
  const examine = async () => E_INVOICE_CHECK.run(await shop.open(), translator('en'));
  expect(await examine()).toMatchObject([{ verdict: 'ok' }]);
  await shop.set(NO_PROVIDER);
  expect(await examine()).toEqual([]);
  const invoice = await sell();
  expect(await examine()).toMatchObject([{ verdict: 'warning', name: 'einvoiceMissing' }]);
  await shop.set({ ...sapi.settings, 'einvoice.client_secret': 'mistyped' });
  expect(await examine()).toMatchObject([{ verdict: 'fault', name: 'einvoiceRefused' }]);
  await send();
  const words = (await pageOf(invoice)).words();
  expect(words).toContain('wrong user name or password');
  expect(words).not.toContain('mistyped');
  await shop.set(sapi.settings);
  await send();
  expect(arrived()).toEqual([invoice.number]);
});

test('the provider is left alone for as long as it asks', async () => {
  sapi.troubles = [() => ({ status: 429, headers: { 'retry-after': '600' } })];
  await sell();
  await sell();
  await send();
  await send(5 * MINUTE);
  expect(sapi.tries).toHaveLength(1);
  const job = await shop.db('jobs').where({ name: 'einvoices.send' }).first();
  expect(Math.round((job.run_at - shop.clock.now()) / MINUTE)).toBe(5);
});
