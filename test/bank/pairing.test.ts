import { DAY, MINUTE, addDays, dayOf } from '../../src/common/dates';
import { openBuffer } from '../../src/formats/source';
import { bankFioJob } from '../../src/shop/bank';
import { bankTasks } from '../../src/shop/operations/today/bank';
import { cancelOrder, dispatchOrder, markDelivered } from '../../src/shop/order-life';
import { importFile } from '../../src/shop/imports';
import { chaseUnpaidOrders } from '../../src/shop/deadlines/order-deadlines';
import { signedIn } from '../support/accounts';
import { startFakeService } from '../support/fake-service';
import { IBAN, buy, reload } from '../support/orders';
import { addProduct } from '../support/products';
import { useShop } from '../support/shop';
import { camt, csv, fio } from './files';

const shop = useShop({ settings: { 'bank.iban': IBAN } });
let admin;
let product;

beforeAll(async () => {
  product = await addProduct(shop, { price: 10 });
  admin = await signedIn(shop, { roles: ['ROLE_ADMIN'] });
});

beforeEach(() => shop.db('bank_lines').where({ state: 'waiting' }).update({ state: 'set_aside' }));

const today = () => dayOf(shop.clock.now());
const place = (choices = {}) => buy(shop, { [product]: 1 }, { payment: 2, ...choices });
const paying = (order, changes = {}) => ({
  amount: order.total,
  symbol: order.number,
  day: today(),
  ...changes,
});
const load = async (file, options = {}) =>
  importFile(await shop.open(), await openBuffer(Buffer.from(file)), options);
const paidOf = async (order) => (await reload(shop, order)).paid;
const waiting = () => shop.db('bank_lines').where({ state: 'waiting' }).orderBy('id');
const reasons = async () => (await waiting()).map(({ reason }) => reason);

function upload(path, content) {
  const body = new FormData();
  body.set('file', new Blob([content]), 'výpis');
  return admin.post(path, body);
}

async function openWaitingLine(payment, below = '') {
  await load(camt([{ day: today(), ...payment }]));
  return admin.get(`/en/admin/bank/${(await waiting()).at(-1).id}${below}`);
}

describe('a statement', () => {
  test('pays the order once, whether it comes again, overlaps or has another format', async () => {
    const [first, second] = [await place(), await place()];
    const both = [paying(first, { id: 1 }), paying(second, { id: 2 })];
    expect(await load(camt([both[0]]), { dryRun: true })).toMatchObject({ created: 1 });
    expect(await paidOf(first)).toBe(0);
    expect(await load(camt([both[0]]))).toMatchObject({ kind: 'statement', created: 1 });
    expect(await load(camt(both))).toMatchObject({ created: 1, unchanged: 1 });
    for (const write of [camt, fio, csv]) expect((await load(write(both))).created).toBe(0);
    expect(await reload(shop, first)).toMatchObject({ payment_state: 'paid', paid: first.total });
    expect(await paidOf(second)).toBe(second.total);
    expect(await reasons()).toEqual([]);
  });

  test('counts two identical payments as two, also when it is read twice at once', async () => {
    const order = await place();
    const half = paying(order, { amount: order.total / 2 });
    await Promise.all([load(csv([half, half])), load(camt([half, half]))]);
    expect(await paidOf(order)).toBe(order.total);
    expect(await shop.db('bank_lines').where({ order_id: order.id })).toHaveLength(2);
  });

  test('takes a payment with a new id for a new one, and doubts one that only moved a day', async () => {
    const [order, other] = [await place(), await place()];
    await load(fio([paying(order, { id: 11 }), paying(other)]));
    await load(fio([paying(order, { id: 12 })]));
    await load(csv([paying(other, { day: addDays(today(), -1) })]));
    expect(await reasons()).toEqual(['excess', 'repeated']);
    expect([await paidOf(order), await paidOf(other)]).toEqual([order.total, other.total]);
  });

  test('does not pay again what the staff recorded by hand', async () => {
    const order = await place();
    await admin.post(`/admin/orders/${order.id}/pay`, {
      amount: order.total / 100,
      source: 'transfer',
      key: 'k',
    });
    await load(camt([paying(order), paying(order)]));
    expect(await paidOf(order)).toBe(order.total);
    expect(
      await shop.db('bank_lines').where({ order_id: order.id }).orderBy('id').pluck('state'),
    ).toEqual(['by_hand', 'waiting']);
  });

  test('leaves whatever does not fit to a person, and says so on Today', async () => {
    const [order, cancelled] = [await place(), await place()];
    await cancelOrder(await shop.open(), cancelled.id);
    const misfits = [
      { amount: 100 },
      { amount: 9900 },
      { currency: 'CZK' },
      { isReversal: true },
      { symbol: 5 },
    ];
    await load(camt([...misfits.map((misfit) => paying(order, misfit)), paying(cancelled)]));
    expect(await reasons()).toEqual([
      'short',
      'excess',
      'wrong_currency',
      'returned',
      'unmatched',
      'cancelled',
    ]);
    expect(await paidOf(order)).toBe(0);
    expect((await admin.get('/en/admin')).words()).toContain(
      'Bank payments waiting for a decision: 6',
    );
  });

  test('never pays with a credit that it reverses, and reports a later reversal', async () => {
    const [order, paid] = [await place(), await place()];
    const reversing = (each) => paying(each, { amount: -each.total, isReversal: true });
    await load(camt([paying(order), reversing(order), paying(paid)]));
    expect([await paidOf(order), await reasons()]).toEqual([0, []]);
    await load(camt([reversing(paid)]));
    expect(await waiting()).toMatchObject([{ reason: 'reversal', order_id: paid.id }]);
  });
});

describe('in the back office', () => {
  test('an upload tells what it did, and a faulty one names the row and changes nothing', async () => {
    const order = await place();
    const file = csv([paying(order)]);
    const faulty = await upload('/en/admin/bank', `${file}\n10.03.2026;veľa;EUR;Kredit;1;`);
    expect([faulty.status, await paidOf(order)]).toEqual([422, 0]);
    expect(faulty.words()).toContain('Row 3, column Suma: "veľa" is not a number.');
    expect((await upload('/en/admin/bank', 'kód;cena\nA;1')).words()).toContain(
      'no bank statement',
    );
    expect((await upload('/en/admin/bank', file)).words()).toContain('Paired with an order: 1.');
    expect(await paidOf(order)).toBe(order.total);
  });

  test('a payment without a symbol is assigned to the suggested order, only once', async () => {
    const order = await place({ form: { lastName: 'Šťastná' } });
    const page = await openWaitingLine({ amount: order.total, payer: 'STASTNA <b>JANA' });
    expect(page.words()).toContain('STASTNA <b>JANA');
    expect(page.words('tbody tr:first-child')).toContain('same amount · same name');
    expect((await admin.submit(page, '#assign', { number: 1 })).words()).toContain(
      'There is no order',
    );
    const otherTab = await admin.get(page.path);
    await admin.submit(page, 'tbody form');
    expect((await admin.submit(otherTab, 'tbody form')).status).toBe(409);
    expect(await paidOf(order)).toBe(order.total);
  });

  test('a payment is set aside with a note, and can be put back', async () => {
    const page = await openWaitingLine({ amount: 12, payer: 'Úrok' });
    await admin.submit(page, '#aside', { note: 'úrok z účtu' });
    expect(await reasons()).toEqual([]);
    expect((await admin.get('/en/admin/bank?show=aside&q=urok+0,12')).$('tbody tr')).toHaveLength(
      1,
    );
    await admin.submit(await admin.get(page.path), 'form[action$=reopen]');
    expect(await reasons()).toEqual(['unmatched']);
  });

  async function deliver(trackingNumber) {
    const order = await place({ payment: 1 });
    await dispatchOrder(await shop.open(), order.id, { trackingNumber });
    return markDelivered(await shop.open(), order.id);
  }

  test('a carrier’s payout pays the chosen delivered parcels', async () => {
    const orders = [await deliver('A1'), await deliver('A2')];
    const page = await openWaitingLine({ amount: 2 * orders[0].total }, '/payout');
    const preview = await admin.submit(page, '#parcels');
    expect(preview.words('.total')).toMatch(/Difference\D*0[.,]00/);
    await Promise.all([admin.submit(preview, '#settle'), admin.submit(preview, '#settle')]);
    for (const order of orders) {
      expect(await reload(shop, order)).toMatchObject({ state: 'completed', paid: order.total });
    }
    expect(await reasons()).toEqual([]);
  });

  test('a carrier’s list leaves out strange rows, and a difference must be confirmed', async () => {
    const [order, transfer] = [await deliver('Z1234567890'), await place()];
    const page = await openWaitingLine({ amount: order.total - 50 }, '/payout');
    const rows = ['Z 123 4567 890', order.number, transfer.number, 'X9'];
    const preview = await upload(
      page.path,
      rows.map((row) => `${row};${order.total / 100}`).join('\n'),
    );
    expect(preview.words('tbody')).toMatch(/Fits.*counted already.*not cash on.*unknown number/);
    const refused = await admin.submit(preview, '#settle');
    expect([refused.status, await paidOf(order)]).toEqual([422, 0]);
    await admin.submit(refused, '#settle', { difference: 1 });
    expect([await paidOf(order), await paidOf(transfer)]).toEqual([order.total, 0]);
  });
});

describe('Fio’s API', () => {
  const TOKEN = 'tajnyToken123';
  const bank = { payments: [], answer: undefined, lastCalls: new Map() };
  let service;

  function answer({ url }) {
    const token = url.pathname.split('/')[2];
    const isTooSoon = shop.clock.now() - (bank.lastCalls.get(token) ?? 0) < 30_000;
    bank.lastCalls.set(token, shop.clock.now());
    if (isTooSoon) return { status: 409 };
    const isKnown = token === TOKEN;
    return (
      bank.answer ?? (isKnown ? { body: fio(bank.payments) } : { status: 500, body: url.href })
    );
  }

  async function poll() {
    shop.clock.advance(10 * MINUTE);
    await bankFioJob.run(await shop.open());
  }

  beforeAll(async () => {
    service = await startFakeService(answer);
    await shop.set({
      'fio.url': service.url,
      'fio.token_czk': 'staryToken456',
      'fio.token': TOKEN,
    });
  });
  afterAll(() => service.stop());

  test('one account is read while the other’s token has expired, and neither is asked twice in 30 seconds', async () => {
    const order = await place();
    bank.payments = [paying(order, { id: 21 })];
    await poll();
    expect(service.requests[0].url.pathname).toBe(
      `/periods/${TOKEN}/2026-02-28/2026-03-10/transactions.json`,
    );
    const page = await admin.submit(await admin.get('/en/admin/bank'), 'form[action$=fio]');
    expect(page.text).toContain('one reading in 30 seconds');
    expect(service.requests).toHaveLength(2);
    await poll();
    expect([await paidOf(order), await reasons()]).toEqual([order.total, []]);
    expect(await bankTasks(await shop.open())).toMatchObject([
      { phrase: { key: 'admin-bank.task.fio' } },
    ]);
    await shop.set({ 'fio.token_czk': '' });
  });

  test.each([
    [{ status: 500, body: TOKEN }, 'did not accept the token'],
    [{ status: 422 }, 'to be unlocked'],
    [{ status: 503 }, 'does not answer'],
    [{ body: `{"${TOKEN}` }, 'cannot be read'],
  ])('after %j the page says "%s", and the token stays secret', async (failure, words) => {
    bank.answer = failure;
    await poll();
    const page = await admin.get('/en/admin/bank');
    expect(page.words()).toContain(words);
    expect(
      page.text + shop.logged.join() + JSON.stringify(await shop.db('bank_feeds')),
    ).not.toContain(TOKEN);
  });
});

test('an unpaid transfer is cancelled only when its account’s statements cover all its days', async () => {
  shop.clock.advance(30 * DAY);
  const [order, short] = [await place(), await place()];
  const nameless = await buy(shop, { [product]: 3 }, { payment: 2 });
  const start = today();
  const days = (from, to) => ({ from: addDays(start, from), to: addDays(start, to) });
  const stateAfter = async (file, options = {}) => {
    await load(file, options);
    await chaseUnpaidOrders(await shop.open());
    return (await reload(shop, order)).state;
  };
  const doubtful = [paying(short, { amount: 100 }), paying(nameless, { symbol: '' })];
  shop.clock.advance(8 * DAY);
  expect(await stateAfter(camt([], { ...days(0, 7), iban: 'SK4900000000000000000019' }))).toBe(
    'placed',
  );
  const broken = camt([{ amount: 1 }, { amount: 2, day: 'zajtra' }], days(0, 7));
  expect(await stateAfter(broken, { skipInvalid: true })).toBe('placed');
  expect(await stateAfter(camt(doubtful, days(0, 2)))).toBe('placed');
  expect(await stateAfter(camt([], days(4, 7)))).toBe('placed');
  expect(await stateAfter(camt([], days(3, 3)))).toBe('cancelled');
  for (const kept of [short, nameless]) expect((await reload(shop, kept)).state).toBe('placed');
});

describe('a statement that is read days later', () => {
  const monthTable = async (part, month) => {
    admin = await signedIn(shop, { roles: ['ROLE_ADMIN'] });
    return (await admin.get(`/admin/accounting/${part}?month=${month}`)).text;
  };

  test('puts the payment and its invoice into the month in which the money came', async () => {
    shop.clock.set('2027-05-29T10:00:00Z');
    const [may, june] = [await place(), await place()];
    shop.clock.set('2027-06-04T10:00:00Z');
    await load(
      camt([
        paying(may, { day: '2027-05-31', id: 'BANK-31' }),
        paying(june, { day: '2027-06-01', amount: 100 }),
        paying(june, { day: '2027-05-30', amount: 1 }),
      ]),
    );
    await load(camt([paying(june, { day: '2027-05-31', amount: june.total - 101 })]));
    const invoices = await shop.db('invoices').whereIn('order_id', [may.id, june.id]).orderBy('id');
    expect(invoices).toMatchObject([
      { supplied_on: '2027-05-31', issued_on: '2027-06-04' },
      { supplied_on: '2027-06-01', issued_on: '2027-06-04' },
    ]);
    expect(await monthTable('payments', '2027-05')).toMatch(
      new RegExp(`2027-05-31;${may.number};.*;Bankový výpis;BANK-31`),
    );
    expect(await monthTable('unpaid', '2027-05')).not.toContain(String(may.number));
  });

  test('pays no order with money older than it, and warns the accountant of that month', async () => {
    shop.clock.set('2027-08-10T10:00:00Z');
    const order = await place();
    await load(camt([paying(order, { day: '2027-07-31' })]));
    expect([await paidOf(order), await reasons()]).toEqual([0, ['early']]);
    admin = await signedIn(shop, { roles: ['ROLE_ADMIN'] });
    const pageOf = async (month) =>
      (await admin.get(`/en/admin/accounting?month=${month}`)).words();
    expect(await pageOf('2027-07')).toContain('wait for a decision');
    expect(await pageOf('2027-08')).not.toContain('wait for a decision');
  });
});

test('a payout offers a parcel that is still on its way, unticked', async () => {
  const parcel = await place({ payment: 1 });
  await dispatchOrder(await shop.open(), parcel.id, { trackingNumber: 'EB1SK' });
  admin = await signedIn(shop, { roles: ['ROLE_ADMIN'] });
  const page = await openWaitingLine({ amount: 123_456 }, '/payout');
  const [box] = new RegExp(`<input[^>]*value="${parcel.number}"[^>]*>`).exec(page.text) ?? [];
  expect(box).not.toContain('checked');
  const summary = await upload('/admin/bank', camt([{ day: today(), amount: 123_450 }]));
  expect(summary.words()).toMatch(/spolu 1\s234,50 EUR/);
});
