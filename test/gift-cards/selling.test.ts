import { load } from 'cheerio';
import { DAY, dayOf } from '../../src/common/dates';
import { groupCode } from '../../src/common/gift-cards';
import { documentFile } from '../../src/shop/accounting';
import { reversePayment } from '../../src/shop/bank';
import { checkBooks } from '../../src/shop/books';
import { loadOffers, saveDeal, viewerOf } from '../../src/shop/catalog';
import { listWithdrawablePieces } from '../../src/shop/claims';
import { invoicePdf } from '../../src/shop/documents';
import { cancelOrder, correctOrder, refundOrder } from '../../src/shop/order-life';
import { copyProduct, saveProduct } from '../../src/shop/products';
import { startSale } from '../catalog/pricing-terms';
import { readPdf } from '../documents/read-pdf';
import { SETTINGS, pick, refusal } from '../order-life/life';
import { signedIn } from '../support/accounts';
import { buy, reload } from '../support/orders';
import { addProduct } from '../support/products';
import { useShop } from '../support/shop';
import { useCards } from './cards';

const shop = useShop({ settings: SETTINGS });
const { life, issue, sell, spend, balance, bought, boughtWith } = useCards(shop);
let admin;

beforeAll(async () => {
  admin = await signedIn(shop, { roles: ['ROLE_ADMIN'] });
});

const refund = (order, quantity, key) =>
  life.run(refundOrder, order, {
    key,
    quantities: { [order.lines[0].id]: quantity },
    restock: true,
  });

async function withGoods(choices = {}) {
  const items = { [await sell()]: 1, [await addProduct(shop, { price: 4.9 })]: 1 };
  return buy(shop, items, { payment: 2, ...choices });
}

const monthFile = async (part) =>
  (await admin.get(`/admin/accounting/${part}?month=${dayOf(shop.clock.now()).slice(0, 7)}`)).text;

test('a card’s page says that it comes by e-mail', async () => {
  const page = await shop.visitor().get(`/p/${await sell()}`);
  expect(page.words('.buy-box .availability')).toBe('E-mailom');
});

test('a card has no VAT, no discount and no points, and delivery takes the goods’ rate', async () => {
  const order = await life.pay(await withGoods({ voucher: await life.voucher(2, 5000) }));
  expect(order.lines.map((line) => [line.vat_rate, line.discount, line.points])).toEqual([
    [null, 0, 0],
    [23, 245, 4],
    [23, 0, 0],
  ]);
  const [invoice] = await life.documents(order);
  expect(invoice).toMatchObject({ total: 5635, vat_totals: [{ rate: 23, gross: 635, vat: 119 }] });
  const [words] = await readPdf((await invoicePdf(await shop.open(), invoice, order)).body);
  expect(words).toMatch(/5,16 €.*1,19 €.*Darčekové karty \(mimo DPH\) 50,00 €.*56,35 €/);
  expect(words).toContain('viacúčelový poukaz');

  const xml = async (format) =>
    load((await documentFile(await shop.open(), format, invoice, order)).body, { xml: true });
  const texts = ($, selector) =>
    $(selector)
      .toArray()
      .map((node) => $(node).text());
  expect(texts(await xml('ubl'), 'cac\\:TaxCategory > cbc\\:ID')).toEqual(['S', 'E']);
  expect(texts(await xml('ubl'), 'cbc\\:TaxableAmount')).toEqual(['5.16', '50.00']);
  expect(texts(await xml('ubl'), 'cbc\\:TaxExclusiveAmount')).toEqual(['55.16']);
  expect(texts(await xml('isdoc'), 'TaxCategory VATApplicable')).toEqual(['true', 'false']);
  expect(await monthFile('pohoda')).toContain('<typ:priceNone>50.00<');
  expect(await monthFile('vat')).toMatch(/Darčekové karty;EUR;50(,00)?;0/);
});

test('two cards are issued on payment, mailed as PDFs, and shown on the tracker', async () => {
  const form = { email: 'darca@buyer.test' };
  const order = await buy(shop, { [await sell()]: 2 }, { company: null, payment: 2, form });
  expect(await boughtWith(order)).toEqual([]);
  await life.pay(order);
  const cards = await boughtWith(order);
  expect(pick(cards, 'balance')).toEqual([5000, 5000]);
  expect(JSON.stringify(await shop.db('jobs'))).not.toContain(cards[0].code);
  const mails = (await shop.mails(form.email)).filter(({ subject }) => /^Darčeková/.test(subject));
  expect(mails).toHaveLength(2);
  const code = groupCode(cards[0].code);
  const [attached] = await readPdf(
    mails.find(({ text }) => text.includes(code)).attachments[0].content,
  );
  expect(attached).toContain(code);
  expect(attached).not.toMatch(new RegExp(`${order.number}|Kováčová|${order.reference}`));

  const guest = shop.visitor();
  const tracker = await guest.get(`/sledovanie-zasielky/${order.reference}`);
  const path = tracker.$('.bought-card').attr('action');
  const [page] = await readPdf((await guest.get(`${path}?name=Ľubica&message=<b>Ahoj`)).bytes);
  expect(page).toMatch(new RegExp(`50 € Pre: Ľubica <b>Ahoj .*${code}`));
  const other = await life.order();
  expect((await guest.get(path.replace(order.reference, other.reference))).status).toBe(404);
});

test('a card bought in crowns is in crowns', async () => {
  const { order, cards } = await bought(1, { prefix: '/cs' });
  expect(cards).toMatchObject([{ currency: 'CZK', balance: order.total }]);
});

test('of two cards only the unspent one can be withdrawn from, and its refund voids it', async () => {
  const { order, cards } = await bought(2);
  await spend(cards[1], 11.1);
  expect(pick(await listWithdrawablePieces(await shop.open(), order), 'quantity')).toEqual([1]);
  const page = await shop.visitor().get(`/odstupenie/${order.reference}`);
  expect(page.words('main')).toContain('od kúpy karty, ktorou sa už platilo');
  await expect(refund(order, 2, 'both')).rejects.toEqual(refusal('gift_card_spent'));
  expect((await refund(order, 1, 'one')).refund_due).toBe(5000);
  expect(pick(await boughtWith(order), 'balance')).toEqual([0, 3500]);
  const { json } = await shop.visitor().post('/api/gift-card/balance', { code: cards[0].code });
  expect(json.state).toBe('voided');
});

test('a cancelled order keeps the price of its spent card, and the card its rest', async () => {
  const order = await life.pay(await withGoods());
  const [card] = await boughtWith(order);
  await spend(card, 11.1);
  expect((await life.run(cancelOrder, order)).refund_due).toBe(880);
  expect(await balance(card)).toBe(3500);
});

test('a reversed payment voids the card, and paying again gives back only what was left', async () => {
  const { order, cards } = await bought();
  const [card] = cards;
  await spend(card, 11.1);
  const second = await spend(card, 6.1);
  const { id: paymentId } = await shop.db('payments').where({ order_id: order.id }).first();
  await life.run(reversePayment, order, { paymentId });
  await life.run(cancelOrder, second);
  expect(await balance(card)).toBe(0);
  await life.pay(order);
  expect(await boughtWith(order)).toMatchObject([{ code: card.code, balance: 3500 }]);
});

test('a correction keeps the card’s code, issues another once paid, and voids a removed one', async () => {
  const order = await life.pay(await withGoods());
  const [card, goods] = order.lines.map((line) => ({ id: line.product_id, quantity: 1 }));
  const more = await life.run(correctOrder, order, { items: [{ ...card, quantity: 2 }, goods] });
  expect(await boughtWith(order)).toHaveLength(1);
  await life.pay(more, { amount: more.total - more.paid });
  expect(pick(await boughtWith(order), 'balance')).toEqual([5000, 5000]);
  await life.run(correctOrder, order, { items: [goods] });
  expect(pick(await boughtWith(order), 'balance')).toEqual([0, 0]);
});

test('an amount put on sale costs everyone the same, and its copy is a card too', async () => {
  await admin.submit(await admin.get('/admin/gift-cards/sell'), '#edit', { euros: '30' });
  const { id } = await shop.db('products').where({ code: 'DK-30' }).first();
  await admin.submit(await admin.get(`/admin/products/${id}`), '#edit', { position: 3 });
  const prices = [{ currency: 'EUR', tier: 'wholesale', amount: 2000 }];
  await saveProduct(await shop.open(), { id, prices });
  const ids = [id, await copyProduct(await shop.open(), id)];
  const offers = await loadOffers(await shop.open(), { ...viewerOf('sk'), tier: 'wholesale' }, ids);
  expect(offers.map((offer) => [offer.isGiftCard, offer.price.amount])).toEqual([
    [true, 3000],
    [true, 3000],
  ]);
  expect(offers[0].name).toMatch(/^Darčeková karta 30\s€$/);
});

test('staff issue, find, print and block a card, and no page or log holds its code', async () => {
  const form = await admin.get('/admin/gift-cards/issue');
  expect((await admin.submit(form, '#edit', { amount: '0' })).status).toBe(422);
  await admin.submit(form, '#edit', { amount: '12,50', note: 'Výhra' });
  const card = await shop.db('gift_cards').where({ note: 'Výhra' }).first();
  const path = `/admin/gift-cards/${card.id}`;
  const [page] = await readPdf((await admin.post(`${path}/pdf`)).bytes);
  expect(page).toContain(groupCode(card.code));
  await admin.submit(await admin.get(path), `form[action="${path}/block"]`);
  const list = await admin.get(`/admin/gift-cards?state=blocked&search=${card.code.slice(-4)}`);
  expect(list.words('tbody')).toMatch(/Výhra.*12,50.*Zablokovaná/);
  const shown = [list, await admin.get(path), await admin.get('/admin/log')];
  expect(shown[2].words('main')).toContain('Stiahnuté PDF darčekovej karty');
  for (const { text } of shown) expect(text.replaceAll('-', '')).not.toContain(card.code);
});

test('the accountant gets each card’s opening and closing balance, without its code', async () => {
  const card = await issue(5000);
  shop.clock.advance(40 * DAY);
  admin = await signedIn(shop, { roles: ['ROLE_ADMIN'] });
  await spend(card, 11.1);
  const table = await monthFile('gift-cards');
  const row = table.split(/\r?\n/).find((line) => line.startsWith(`${card.id};`));
  const figures = row.split(';').slice(4, 9);
  expect(figures.map((cell) => Number(cell.replace(',', '.')))).toEqual([50, 0, -15, 0, 35]);
  expect(table).not.toContain(card.code);
  expect(await monthFile('payments')).toContain('Darčeková karta');
});

test('an invoice for cash on delivery asks only for what the card has left unpaid', async () => {
  const order = await spend(await issue(2000), 100, { payment: 1 });
  await admin.post(`/admin/dispatch/${order.id}`, { trackingNumber: 'Z1' });
  const [invoice] = await life.documents(order);
  const bodyOf = async (format) =>
    (await documentFile(await shop.open(), format, invoice, await reload(shop, order))).body;
  expect(await bodyOf('ubl')).toMatch(/PrepaidAmount[^>]*>20.00<.*PayableAmount[^>]*>81.00</s);
  expect(await bodyOf('isdoc')).toMatch(
    /<DepositAmount>20.00<.*<PaidDepositsAmount>20.00<.*<PayableAmount>81.00<.*<PaidAmount>81.00</s,
  );
});

test('the check of the books finds a balance, a payment or a card that was changed by hand', async () => {
  const { cards } = await bought();
  const { id } = cards[0];
  await spend(cards[0], 11.1);
  const damages = [
    ['gift_cards', { id }, 'balance', ['cardBalance']],
    ['gift_cards', { id }, 'amount', ['cardsBought', 'cardAmount']],
    ['gift_card_entries', { card_id: id, kind: 'payment' }, 'order_amount', ['cardPaid']],
  ];
  for (const [table, where, column, rules] of damages) {
    await shop.db(table).where(where).increment(column, 100);
    const found = await checkBooks(await shop.open());
    await shop.db(table).where(where).decrement(column, 100);
    expect(found.map(({ phrase }) => phrase.key.split('.').at(-1))).toEqual(rules);
  }
});

test('neither a sale nor three for two lowers a gift card', async () => {
  const ids = [await sell(), await addProduct(shop, { price: 50 })];
  for (const id of ids) await startSale(shop, id, 20);
  const dealOn = async (product_ids) => saveDeal(await shop.open(), { name: 'Tri', product_ids });
  await expect(dealOn(ids)).rejects.toEqual(refusal('invalid'));
  await dealOn(ids.slice(1));
  const offers = await loadOffers(await shop.open(), viewerOf('sk'), ids);
  expect(offers.map((offer) => offer.price.amount)).toEqual([5000, 4000]);
  expect(offers.map((offer) => Boolean(offer.deal))).toEqual([false, true]);
});
