/** How to reach the shoppers' forms that the demo does not show, or what to type in them. */
import { issueGiftCard } from '../../src/shop/gift-cards';
import { load } from '../imports/files';
import { lifeOf } from '../order-life/life';
import { SIGN_UP, mailedLinks } from '../sign-in/links';
import { PASSWORD, addAccount, signedIn } from '../support/accounts';
import { IBAN, buy, fillCart } from '../support/orders';
import { addProduct } from '../support/products';
import { picture, send, sendingAt } from './filling';
import { newWord } from './samples';

const DETAILS = '/moje/udaje';
const newAddress = () => `${newWord().toLowerCase()}@shop.test`;
const twice = (password) => ({ password, passwordRepeat: password });

export function shopScenes({ shop, admin }) {
  const life = lifeOf(shop);
  const guest = (address, values = {}) => ({ visitor: shop.visitor(), address, values });
  const customer = async (address, values = {}, options = {}) => ({
    visitor: await signedIn(shop, options),
    address,
    values,
  });

  async function inCart(values = {}, address = '/nakupny-kosik') {
    const scene = guest(address, values);
    await fillCart(scene.visitor, { [await addProduct(shop, { price: 200 })]: 1 });
    return scene;
  }

  async function delivered() {
    const order = await life.order();
    await life.pay(order);
    await admin.post(`/admin/dispatch/${order.id}`, { trackingNumber: `Z${order.id}` });
    await admin.post(`/admin/orders/${order.id}/deliver`);
    return order;
  }

  async function twoPhones() {
    const scene = await customer(DETAILS);
    for (const clear of ['0903111222', '0903111333']) {
      await scene.visitor.post('/api/consumer/phone/create', { clear });
    }
    return scene;
  }

  async function mailedTo(email, pattern) {
    return pattern.exec((await shop.mails(email)).at(-1).text)[0];
  }

  return {
    async '/nakupny-kosik/karta'() {
      const { code } = await issueGiftCard(await shop.open(), { amount: 500, currency: 'EUR' });
      return guest('/nakupny-kosik/karta', { code });
    },
    async '/moje/objednavky/archiv/znova'() {
      const [code, email] = [newWord(), newAddress()];
      await addProduct(shop, { fields: { code } });
      await load(
        shop,
        `code;date;email;itemName;itemCode\n${code};2025-03-01;${email};Vlna;${code}`,
      );
      return customer('/moje/objednavky/archiv', {}, { email });
    },
    '/nakupny-kosik/mnozstvo': () => inCart({ quantity: 2 }),
    '/nakupny-kosik/kupon': async () => inCart({ code: await life.voucher(2, 500) }),
    '/nakupny-kosik/darcek': () => inCart(),
    '/nakupny-kosik/sluzba': () => inCart(),
    async '/nakupny-kosik/rychla-objednavka'() {
      const code = newWord();
      await addProduct(shop, { fields: { code } });
      return guest('/nakupny-kosik/rychla-objednavka', { rows: `${code} 2` });
    },
    '/nakupny-kosik/udaje': () => inCart({ town: 'Nitra' }, '/nakupny-kosik/objednavka'),
    async '/payment/test/:id'() {
      const { reference } = await buy(shop, { [await addProduct(shop)]: 1 }, { payment: 30 });
      const visitor = shop.visitor();
      const form = sendingAt(await visitor.get(`/payment/${reference}`), 'main [name=gateway]');
      return { visitor, page: await send(visitor, form) };
    },
    '/registracia': () =>
      guest('/registracia', { ...SIGN_UP, ...twice(PASSWORD), username: newAddress() }),
    async '/registracia/aktivacia'() {
      const username = newAddress();
      await shop.visitor().post('/registracia', { ...SIGN_UP, ...twice(PASSWORD), username });
      return guest(await mailedTo(username, /\/registracia\/aktivacia\S+/), twice(PASSWORD));
    },
    '/obnovenie': async () => guest('/obnovenie', { email: (await addAccount(shop)).email }),
    async '/obnovenie/heslo'() {
      const { email } = await addAccount(shop);
      await shop.visitor().post('/obnovenie', { email });
      const { pathname, search } = new URL((await mailedLinks(shop, email))[0]);
      return guest(pathname + search, twice(SIGN_UP.password));
    },
    '/moje/heslo': () => customer('/moje/heslo', twice(SIGN_UP.password)),
    '/moje/sukromie': () => customer('/moje/sukromie'),
    '/moje/udaje/fotka': async () => customer(DETAILS, { avatar: await picture() }),
    async '/moje/udaje/fotka/odstranit'() {
      const scene = await customer(DETAILS);
      const form = sendingAt(await scene.visitor.get(DETAILS), '[name=avatar]');
      await send(scene.visitor, form, { avatar: await picture() });
      return scene;
    },
    '/moje/udaje/address/create': () => customer(DETAILS, { zip: '94901', street: 'Dlhá 1' }),
    '/moje/udaje/phone/create': () => customer(DETAILS, { clear: '0903111222' }),
    '/moje/udaje/phone/main': twoPhones,
    '/moje/udaje/phone/delete': twoPhones,
    async '/moje/spravy/precitane'() {
      const scene = await customer('/moje/spravy', {}, { roles: ['ROLE_SELLER'] });
      const message = { subject: 'Vitajte', text: 'Dobrý deň' };
      await admin.post(`/admin/messages/${scene.visitor.accountId}`, message);
      return scene;
    },
    async '/odstupenie/:reference/potvrdenie'() {
      const visitor = shop.visitor();
      const form = await visitor.get(`/odstupenie/${(await delivered()).reference}`);
      return { visitor, page: await visitor.submit(form, '[name=note]') };
    },
    async '/sledovanie-zasielky/:reference/ucet'() {
      const order = await life.order();
      await life.pay(order);
      await admin.post(`/admin/orders/${order.id}/cancel`);
      return guest(`/sledovanie-zasielky/${order.reference}`, { iban: IBAN });
    },
    '/reklamacia/:reference': async () => guest(`/reklamacia/${(await delivered()).reference}`),
    '/sledovanie-zasielky/:reference/recenzia': async () =>
      guest(`/sledovanie-zasielky/${(await delivered()).reference}/recenzia`),
    async '/napiste-nam'() {
      await shop.set({ 'contact.form': true });
      const visitor = shop.visitor();
      const page = await visitor.get('/napiste-nam');
      shop.clock.advance(5000);
      return { visitor, page, values: { email: newAddress() } };
    },
    async '/moje/sukromie/newsletter'() {
      await shop.set({ 'newsletter.offered': true });
      return customer('/moje/sukromie');
    },
    '/newsletter': () => guest('/newsletter', { email: newAddress() }),
    async '/newsletter/potvrdenie/:token'() {
      const email = newAddress();
      await shop.visitor().post('/api/newsletter', { email });
      return guest(await mailedTo(email, /\/newsletter\/potvrdenie\/\w+/));
    },
    async '/strazca/:token'() {
      const [email, product] = [newAddress(), await addProduct(shop, { stock: 0 })];
      await shop.visitor().post('/api/watchdog', { email, product, available: 1 });
      return guest(await mailedTo(email, /\/strazca\/\w+/));
    },
    async '/hlasovanie/potvrdenie/:token'() {
      const [email, visitor] = [newAddress(), shop.visitor()];
      const form = await visitor.get('/hlasovanie/1');
      await visitor.submit(form, '[name=choice]', {
        email,
        choice: form.$('[name=choice]').attr('value'),
      });
      return guest(await mailedTo(email, /\/hlasovanie\/potvrdenie\/\w+/));
    },
  };
}
