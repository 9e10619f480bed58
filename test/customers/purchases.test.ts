import { HOUR } from '../../src/common/dates';
import { trackerPath } from '../../src/common/paths';
import { viewerOf } from '../../src/shop/catalog';
import { findActiveAccount } from '../../src/shop/customers';
import { dispatchOrder } from '../../src/shop/order-life';
import { grantUnlock, saveAttachment } from '../../src/shop/guides';
import { answerCustomer } from '../../src/shop/messages';
import { rememberBuyer, savedOrderForm } from '../../src/web/customers/checkout';
import type { Visit } from '../../src/web/core/visit';
import { signedIn } from '../support/accounts';
import { BUYER, buy, fillCart } from '../support/orders';
import { addProduct } from '../support/products';
import { OWNER, useShop } from '../support/shop';

const shop = useShop();

describe('purchases', () => {
  test('show five thumbnails and the invoice in a new tab, to the buyer alone', async () => {
    const jana = await signedIn(shop);
    const items = {};
    for (let count = 0; count < 7; count += 1) items[await addProduct(shop)] = 1;
    const order = await buy(shop, items, { visitor: jana });
    await dispatchOrder(await shop.open(), order.id);
    const { number } = await shop.db('invoices').where({ order_id: order.id }).first();
    const page = await jana.get('/moje/objednavky');
    expect(page.$('.purchase-goods [role=img]')).toHaveLength(5);
    expect(page.words('.purchase-goods')).toBe('+2');
    expect(page.$('td [target=_blank]').attr('href')).toBe(`/moje/faktury/${number}`);
    expect((await jana.get('/api/purchase')).json).toMatchObject({
      total: 1,
      items: [{ id: order.number, invoices: [{ number }] }],
    });
    expect((await (await signedIn(shop)).get('/api/purchase')).json).toEqual({
      items: [],
      total: 0,
    });
  });

  test('are thanked for until they leave', async () => {
    const jana = await signedIn(shop);
    const order = await buy(shop, { [await addProduct(shop)]: 1 }, { visitor: jana });
    const tracker = async () => (await jana.get(trackerPath(order.reference))).words('main');
    expect(await tracker()).toContain('Ďakujeme za');
    await dispatchOrder(await shop.open(), order.id);
    expect(await tracker()).not.toContain('Ďakujeme za');
  });

  test("keep a wholesaler's first address unless they say no", async () => {
    const items = { [await addProduct(shop)]: 1 };
    const isTicked = async (visitor) => {
      await fillCart(visitor, items);
      const page = await visitor.get('/nakupny-kosik/objednavka');
      return page.$('[name=rememberFilledData]').is(':checked');
    };
    expect(await isTicked(await signedIn(shop))).toBe(false);
    const visitor = await signedIn(shop, { roles: ['ROLE_WHOLESALE'] });
    expect(await isTicked(visitor)).toBe(true);
    await visitor.post('/api/cart/submit', { ...BUYER, rememberFilledData: 1 });
    expect(await isTicked(visitor)).toBe(false);
  });

  test('say which one still waits for its payment', async () => {
    await shop.set({ 'bank.iban': 'SK3112000000198742637541' });
    const jana = await signedIn(shop);
    await buy(shop, { [await addProduct(shop)]: 1 }, { visitor: jana, payment: 2 });
    expect((await jana.get('/moje/objednavky')).words('tbody')).toContain('Čaká na platbu');
  });

  test('come ten to a page, the newest first', async () => {
    const jana = await signedIn(shop);
    const yarn = await addProduct(shop);
    const first = await buy(shop, { [yarn]: 1 }, { visitor: jana });
    for (let count = 0; count < 10; count += 1) await buy(shop, { [yarn]: 1 }, { visitor: jana });
    expect((await jana.get('/moje/objednavky')).$('tbody tr')).toHaveLength(10);
    expect((await jana.get('/moje/objednavky?page=2')).words('tbody a')).toBe(String(first.number));
    expect((await jana.get('/moje/objednavky?page=3')).status).toBe(404);
  });

  test('can be bought again, without what has sold out, and only by the buyer', async () => {
    const jana = await signedIn(shop);
    const [yarn, last] = [await addProduct(shop), await addProduct(shop, { stock: 1 })];
    const { number } = await buy(shop, { [yarn]: 3, [last]: 1 }, { visitor: jana });
    const cart = await jana.submit(await jana.get('/moje/objednavky'), '[name=number]');
    expect(cart.words('#toasts')).toContain('Časť tovaru už nie je dostupná');
    expect(cart.defaults.cart.quantity).toBe(3);
    expect(
      (await (await signedIn(shop)).post('/moje/objednavky/kupit-znova', { number })).status,
    ).toBe(404);
  });

  test('list the unlocked attachments', async () => {
    const jana = await signedIn(shop);
    const file = { name: 'strih.pdf', type: 'application/pdf', content: Buffer.from('%PDF') };
    const attachmentId = await saveAttachment(await shop.open(), { name: 'Strih sukne', file });
    await grantUnlock(await shop.open(), jana.accountId, { attachmentId }, 'staff');
    expect((await jana.get('/moje/objednavky?tab=navody')).words()).toContain('Strih sukne');
    expect((await jana.get('/api/consumer/unlocked-attachments')).json.items).toMatchObject([
      { id: attachmentId },
    ]);
  });
});

describe('checkout', () => {
  async function visitOf({ accountId }, language: 'sk' | 'cs' = 'sk') {
    const opened = await shop.open();
    const account = await findActiveAccount(opened, accountId);
    return { shop: opened, account, viewer: viewerOf(language, account?.roles) } as Visit;
  }

  test('remembers a buyer once, and offers the same form next time', async () => {
    const jana = await signedIn(shop);
    const form = {
      invoiceName: 'Klbko s. r. o.',
      invoiceStreet: 'Nová 1',
      invoiceTown: 'Nitra',
      invoiceZip: '94901',
    };
    const order = await buy(shop, { [await addProduct(shop)]: 1 }, { visitor: jana, form });
    const buyer = { ...order, delivery: order.delivery_address, billing: order.billing_address };
    await rememberBuyer(await visitOf(jana), buyer);
    await rememberBuyer(await visitOf(jana), buyer);

    expect((await jana.get('/api/consumer/address?type=1')).json.list).toHaveLength(1);
    expect(await savedOrderForm(await visitOf(jana))).toEqual({
      ...{
        firstName: 'Jana',
        lastName: 'Kováčová',
        street: 'Hlavná 12',
        town: 'Trnava',
        zip: '91701',
        country: 'sk',
      },
      ...{ ...form, invoiceCountry: 'sk', contact: '+421 903 123 456', email: 'jana@buyer.test' },
    });
    expect(await savedOrderForm(await visitOf(jana, 'cs'))).not.toHaveProperty('street');
    const favorite = (await jana.get('/api/cart/address/favorite')).json;
    expect(favorite).toMatchObject({
      invoice: { company_name: 'Klbko s. r. o.' },
      phone: { raw: '+421903123456' },
    });
    expect((await jana.get('/api/cart/address/recent')).json).toEqual(favorite);
  });

  test('has nothing saved for a guest', async () => {
    expect(await savedOrderForm(await visitOf({ accountId: 0 }))).toEqual({});
    expect((await shop.visitor().get('/api/cart/address/favorite')).status).toBe(401);
  });
});

describe('notifications', () => {
  const send = (visitor, text) =>
    visitor.post('/api/consumer/notification/send', { text, recipientId: 1 });
  const list = async (visitor) => (await visitor.get('/api/consumer/notification/list')).json;

  test('reach the owner, and an answer is mailed and stays new until it is read', async () => {
    const jana = await signedIn(shop);
    await jana.submit(await jana.get('/moje/notifikacie'), '[name=text]', {
      text: 'Máte <b>merino</b>?',
    });
    await answerCustomer(await shop.open(), jana.accountId, {
      subject: 'Merino',
      text: 'Od piatku.',
    });
    expect((await shop.mails(OWNER)).map((mail) => mail.text).join()).toContain(
      'Máte <b>merino</b>?',
    );
    expect((await shop.mails(jana.email))[0].text).toContain('Od piatku.');
    expect((await list(jana)).items).toMatchObject([
      { subject: 'Merino', isSent: false, read: false },
      { isSent: true, recipientId: 1, read: true },
    ]);
    expect((await jana.get('/moje/konto')).words()).toContain('Neprečítané správy od obchodu: 1');
    const page = await jana.submit(await jana.get('/moje/notifikacie'), 'main [name=id]');
    expect(page.words('.message.own p')).toBe('Máte <b>merino</b>?');
    expect((await list(jana)).unread).toBe(0);
    expect((await list(await signedIn(shop))).total).toBe(0);
  });

  test('need a text, are listed by ten, and stop at twenty an hour', async () => {
    const jana = await signedIn(shop);
    expect((await send(jana, ' ')).json.errors).toEqual(['Vyplňte text správy']);
    for (let count = 0; count < 20; count += 1) await send(jana, `Správa ${count}`);
    expect((await send(jana, 'Ešte')).status).toBe(429);
    expect(await list(jana)).toMatchObject({ total: 20, items: { length: 10 } });
    shop.clock.advance(HOUR);
    expect((await send(jana, 'Ešte')).status).toBe(200);
  });
});
