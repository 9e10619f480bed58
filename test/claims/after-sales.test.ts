import { caseFormPath } from '../../src/common/after-sales';
import { afterSalesTasks } from '../../src/shop/claims';
import { loadPerson } from '../../src/shop/privacy/account-data/parts';
import { claimParts } from '../../src/shop/privacy/account-data/claim-parts';
import { dispatchOrder, markDelivered, recordPayment } from '../../src/shop/order-life';
import { addAccount, signedIn } from '../support/accounts';
import { IBAN, buy, reload } from '../support/orders';
import { addProduct, stockOf } from '../support/products';
import { useShop } from '../support/shop';

const shop = useShop({ settings: { 'bank.iban': IBAN } });
let admin, guest, wool;
let buyers = 0;

beforeAll(async () => {
  admin = await signedIn(shop, { roles: ['ROLE_ADMIN'] });
  guest = shop.visitor();
  wool = await addProduct(shop, { name: 'Vlna', price: 10, stock: 500 });
});
beforeEach(() => shop.clock.set('2026-03-10T09:00:00Z'));

const place = (choices = {}) =>
  buy(
    shop,
    { [wool]: 3 },
    { payment: 2, form: { email: `buyer${++buyers}@shop.test` }, ...choices },
  );
const pieces = (order, quantity) => ({ [`quantity_${order.lines[0].id}`]: quantity });
const casesOf = (register, order) => shop.db(register).where({ order_id: order.id }).orderBy('id');
const mailOf = async (order, subject) =>
  (await shop.mails(order.email)).filter((mail) => mail.subject.includes(subject));

async function delivered(source = 'manual') {
  const order = await place();
  const payment = { source, externalId: `pay-${order.id}`, amount: order.total, currency: 'EUR' };
  await recordPayment(await shop.open(), order.id, payment);
  await dispatchOrder(await shop.open(), order.id);
  return markDelivered(await shop.open(), order.id);
}

async function review(order, changes = {}) {
  return guest.submit(await guest.get(`/odstupenie/${order.reference}`), '#withdrawal', changes);
}
const withdraw = async (order, changes = {}) =>
  guest.submit(await review(order, changes), '#confirm');
const claim = (order, changes = {}) =>
  guest.post('/api/claim', {
    purchase: order.reference,
    documentNumber: order.number,
    note: 'Trhá sa',
    type: 1,
    ...changes,
  });

async function decisionPage(register, order) {
  return admin.get(`/admin/${register}/${(await casesOf(register, order)).at(-1).id}`);
}
const decide = async (register, order, changes = {}) =>
  admin.submit(await decisionPage(register, order), '#decision', changes);

describe('withdrawal', () => {
  test('the footer, the tracker and the order mail lead to it in the legal wording', async () => {
    const order = await place();
    const path = `/odstupenie/${order.reference}`;
    const tracker = await guest.get(`/sledovanie-zasielky/${order.reference}`);
    expect(tracker.words('footer a[href="/odstupenie"]')).toBe('Odstúpiť od zmluvy tu');
    expect(tracker.words(`a[href="${path}"]`)).toBe('Odstúpiť od zmluvy tu');
    expect((await shop.mails(order.email))[0].text).toContain(path);
    const finder = await guest.get('/cs/odstupenie');
    expect(finder.words('#finder button')).toBe('Odstoupit od smlouvy');
    const find = (phone) =>
      guest.submit(finder, '#finder', { documentNumber: order.number, phone });
    expect((await find('0903 000 000')).status).toBe(404);
    const second = await guest.submit(await find('0903 123 456'), '#withdrawal');
    expect(second.words('#confirm .primary')).toBe('Potvrdit odstoupení od smlouvy');
  });

  test('only the second step withdraws, once, and the receipt has the date and time', async () => {
    const order = await delivered();
    const second = await review(order, { ...pieces(order, 1), note: '<b>Farba</b>' });
    expect(second.words('#confirm .primary')).toBe('Potvrdiť odstúpenie od zmluvy');
    expect(await casesOf('withdrawals', order)).toEqual([]);
    const [receipt] = await Promise.all([1, 2].map(() => guest.submit(second, '#confirm')));
    expect(receipt.words()).toContain('<b>Farba</b>');
    const mails = await mailOf(order, 'sme dostali');
    expect(mails).toHaveLength(1);
    expect(mails[0].text).toMatch(/10\.03\.2026 10:00[^]*1 × Vlna/);
    const other = await place();
    expect((await guest.get(receipt.path.replace(order.reference, other.reference))).status).toBe(
      404,
    );
  });

  test('too many pieces, none, or a wrong IBAN are refused, and what was typed stays', async () => {
    const order = await delivered();
    await withdraw(order, pieces(order, 2));
    for (const changes of [
      pieces(order, 2),
      pieces(order, 0),
      pieces(order, 'x'),
      { iban: 'SK1' },
    ]) {
      const page = await review(order, { note: 'Farba', ...changes });
      expect([page.status, page.words('textarea')]).toEqual([422, 'Farba']);
    }
  });

  test("many orders cannot flood a stranger's address, and the order's own still works", async () => {
    const email = 'stranger@shop.test';
    const [first, second] = [await place(), await place()];
    const withdrawPiece = (order, changes) => withdraw(order, { ...pieces(order, 1), ...changes });
    for (const order of [first, first, first, second, second])
      await withdrawPiece(order, { email });
    const refused = await withdrawPiece(second, { email });
    expect(refused.words('.error-summary')).toContain('e-mail z objednávky');
    expect(await shop.mails(email)).toHaveLength(5);
    await withdrawPiece(second, { email: second.email });
    expect(await casesOf('withdrawals', second)).toHaveLength(3);
  });

  test('accepted parts restock, get credit notes and add up to all that was paid', async () => {
    const order = await delivered();
    const stock = await stockOf(shop, wool);
    await withdraw(order, { ...pieces(order, 1), iban: IBAN });
    const page = await decisionPage('withdrawals', order);
    const otherTab = await admin.get(page.path);
    await admin.submit(page, '#decision');
    expect((await admin.submit(otherTab, '#decision')).status).toBe(409);
    expect(await casesOf('refunds', order)).toMatchObject([{ amount: 1000, iban: IBAN }]);
    expect(await stockOf(shop, wool)).toBe(stock + 1);
    await withdraw(order);
    await decide('withdrawals', order);
    expect((await reload(shop, order)).refund_due).toBe(order.total);
    expect((await casesOf('invoices', order)).map((each) => each.kind)).toEqual([
      'invoice',
      'credit_note',
      'credit_note',
    ]);
    expect((await mailOf(order, 'Výsledok'))[0].text).toContain('10,00');
  });

  test('an unpaid order is cancelled by a whole withdrawal, and never by a part', async () => {
    const order = await place();
    await withdraw(order);
    expect((await decide('withdrawals', order, pieces(order, 1))).status).toBe(409);
    await decide('withdrawals', order);
    expect(await reload(shop, order)).toMatchObject({ state: 'cancelled', refund_due: 0 });
  });

  test('the last day is in time; a later one is marked, and refused only with a reason', async () => {
    const order = await delivered();
    for (const time of ['2026-03-24T22:59:00Z', '2026-03-24T23:00:00Z']) {
      shop.clock.set(time);
      await withdraw(order, pieces(order, 1));
    }
    expect((await casesOf('withdrawals', order)).map((each) => each.is_late)).toEqual([
      false,
      true,
    ]);
    shop.clock.set('2026-03-10T09:00:00Z');
    expect((await admin.get(`/admin/withdrawals?q=${order.number}`)).words('tbody')).toContain(
      'Podané neskoro',
    );
    expect((await decide('withdrawals', order, { outcome: 'refused' })).status).toBe(422);
    await decide('withdrawals', order, { outcome: 'refused', answer: 'Lehota uplynula' });
    expect((await mailOf(order, 'Výsledok'))[0].text).toContain('Lehota uplynula');
    expect((await reload(shop, order)).credited).toBe(0);
  });

  test('both forms ask for an IBAN unless a gateway can send the money back', async () => {
    for (const [source, fields] of [
      ['manual', 1],
      ['comgate', 0],
    ]) {
      const { reference } = await delivered(source);
      for (const path of ['odstupenie', 'reklamacia']) {
        expect((await guest.get(`/${path}/${reference}`)).$('[name=iban]')).toHaveLength(fields);
      }
    }
  });
});

describe('claims', () => {
  test('a claim from the tracker is acknowledged with its deadline, and ends in a refund', async () => {
    const order = await delivered();
    const stock = await stockOf(shop, wool);
    const tracker = await guest.get(`/sledovanie-zasielky/${order.reference}`);
    const fields = { type: 1, note: 'Trhá sa', remedy: 'refund', iban: IBAN };
    expect((await guest.submit(tracker, 'dialog #claim-form', fields)).words()).toContain(
      '09.04.2026',
    );
    expect((await mailOf(order, 'prijatí reklamácie'))[0].text).toMatch(
      /09\.04\.2026[^]*12\smesiacov/,
    );
    expect(await afterSalesTasks(await shop.open())).toContainEqual({
      phrase: { key: 'admin-claims.claims.task', values: { total: 1 } },
      deadline: Date.parse('2026-04-09T21:59:59.999Z'),
      path: '/admin/claims',
    });
    await decide('claims', order, pieces(order, 2));
    expect(await casesOf('refunds', order)).toMatchObject([{ amount: 2000, iban: IBAN }]);
    expect(await stockOf(shop, wool)).toBe(stock);
    expect((await guest.get(tracker.path)).words('#after-sales .badge')).toBe('Vrátenie peňazí');
  });

  test('a repair moves no money and is mailed', async () => {
    const order = await delivered();
    await claim(order);
    await decide('claims', order, { outcome: 'repair', ...pieces(order, 1) });
    expect((await reload(shop, order)).credited).toBe(0);
    expect((await mailOf(order, 'Výsledok'))[0].text).toContain('Oprava');
  });

  test("the call needs the order's reference, counts a repeat once, and takes five a day", async () => {
    const order = await delivered();
    const statusOf = async (changes) => (await claim(order, changes)).status;
    expect(await statusOf({ purchase: order.id })).toBe(404);
    expect(await statusOf({ type: 99 })).toBe(404);
    expect(await statusOf({ documentNumber: '1' })).toBe(422);
    expect(await statusOf({ note: ' ' })).toBe(422);
    expect((await claim(order)).json).toEqual((await claim(order)).json);
    for (const note of 'abcd') expect(await statusOf({ note })).toBe(200);
    expect(await statusOf({ note: 'e' })).toBe(429);
  });

  test("an order's number opens a claim only for its signed-in owner", async () => {
    const owner = await signedIn(shop);
    const { number } = await place({ visitor: owner });
    const fields = { purchase: number, note: 'Trhá sa', type: 1 };
    expect((await admin.post('/api/claim', fields)).status).toBe(404);
    expect((await owner.post('/api/claim', fields)).status).toBe(200);
  });

  test("a refused claim says its kind's text of failure, or the reason if there is one", async () => {
    const editor = await admin.get('/admin/claims/types/3');
    await admin.submit(editor, '#edit', { fail_sk: 'Napíšte, čo chýba.' });
    const order = await delivered();
    const said = async (fields) => {
      const page = await guest.post(caseFormPath('claims', order), fields);
      expect(page.words('.error-summary strong')).toBe(page.words('.toast.danger'));
      return page.words('.toast.danger');
    };
    expect(await said({ type: 3 })).toBe('Napíšte, čo chýba.');
    expect(await said({ note: 'Chýba' })).toBe('Reklamáciu sa nepodarilo odoslať.');
    expect(await said({ type: 99, note: 'Chýba' })).toBe(
      (await claim(order, { type: 99 })).json.message,
    );
  });

  test('a new shop has kinds of claim, which the owner edits, adds and switches off', async () => {
    const save = async (id, changes) =>
      admin.submit(await admin.get(`/admin/claims/types/${id}`), '#edit', changes);
    await save(2, { name_sk: 'Rozbité', success_sk: 'Ďakujeme' });
    expect((await guest.get('/api/claim/type/2')).json).toMatchObject({
      name: 'Rozbité',
      success: 'Ďakujeme',
    });
    expect((await guest.get('/cs/api/claim/type/2')).json.name).toBe('Poškozená zásilka');
    await save('new', { name_sk: 'Farba' });
    expect((await guest.get('/de/api/claim/type/5')).json.name).toBe('Farba');
    await save(5, { active: '' });
    expect((await guest.get('/api/claim/type/5')).status).toBe(404);
  });

  test("erasing a person's data blanks what they wrote", async () => {
    const order = await delivered();
    await claim(order, { iban: IBAN });
    await withdraw(order, { iban: IBAN, note: 'Trhá sa' });
    const { accountId } = await addAccount(shop, { email: order.email });
    const open = await shop.open();
    const person = await loadPerson(open, accountId);
    for (const part of claimParts) {
      expect(JSON.stringify(await part.read(open, person))).toContain(IBAN);
      await part.erase(open, person);
      expect(JSON.stringify(await part.read(open, person))).not.toMatch(/SK31|Trhá|Kováč|@/);
    }
  });
});

test('a company’s withdrawal and claim bear its name', async () => {
  const name = 'Ihla s. r. o.';
  const form = { email: 'ihla@shop.test', invoiceName: name, invoiceNumber: '36721841' };
  const order = await place({ form });
  expect((await withdraw(order)).words('.case-facts')).toContain(name);
  await claim(order);
  expect((await decisionPage('claims', order)).words('.case-facts')).toContain(name);
  for (const register of ['claims', 'withdrawals']) {
    expect((await admin.get(`/admin/${register}?q=${order.number}`)).words('tbody')).toContain(
      name,
    );
  }
});
