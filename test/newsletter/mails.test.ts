import { DAY, HOUR } from '../../src/common/dates';
import { listWordedMails } from '../../src/shop/mail';
import { cartReminderJobs, importSubscribers, unsubscribe } from '../../src/shop/newsletter';
import { lifeOf } from '../order-life/life';
import { signedIn } from '../support/accounts';
import { BUYER, IBAN, buy, fillCart } from '../support/orders';
import { addProduct } from '../support/products';
import { useShop } from '../support/shop';

const shop = useShop({ settings: { 'bank.iban': IBAN } });
const life = lifeOf(shop);
let product;

beforeAll(async () => {
  product = await addProduct(shop, { name: 'Modrá vlna' });
});

describe('the reminder of a cart', () => {
  const SUBJECT = 'V košíku vám zostal nákup';
  const remindersTo = async (email) =>
    (await shop.mails(email)).filter(({ subject }) => subject === SUBJECT);
  const linkIn = (mail, name) => new RegExp(`/[\\w-]+/${name}/\\w+`).exec(mail.text)[0];

  async function subscriber(email) {
    await importSubscribers(await shop.open(), [{ email, language: 'sk', source: 'import' }]);
    return email;
  }

  async function abandon(email, visitor = shop.visitor(), items = { [product]: 2 }) {
    await fillCart(visitor, items);
    await visitor.post('/api/cart/details', { email, street: 'Tajná 5' });
  }

  async function wait(hours) {
    shop.clock.advance(hours * HOUR);
    await cartReminderJobs[0].run(await shop.open(), {});
  }

  test('none is sent until the owner switches it on, and then none of old carts', async () => {
    await abandon(await subscriber('early@cart.test'));
    await wait(5);
    shop.clock.advance(2 * DAY);
    await shop.set({ 'newsletter.cart_reminder': true });
    await wait(1);
    expect(await remindersTo('early@cart.test')).toEqual([]);
  });

  test('a subscriber gets one, whose link gives the goods and nothing of the account', async () => {
    const customer = await signedIn(shop);
    const gone = await addProduct(shop);
    await abandon(await subscriber(customer.email), customer, { [product]: 2, [gone]: 1 });
    await wait(3);
    expect(await remindersTo(customer.email)).toEqual([]);
    await wait(2);
    await abandon(customer.email);
    await wait(5);
    const [mail, ...more] = await remindersTo(customer.email);
    expect([mail.text.includes('Modrá vlna: 2 ×'), more]).toEqual([true, []]);

    await shop.db('products').where({ id: gone }).update({ visible: false });
    const reader = shop.visitor();
    const page = await reader.get(linkIn(mail, 'pripomienka'));
    expect(reader.cookies.size).toBe(0);
    expect((await reader.submit(page, '#answer')).words('body')).toContain(
      'Časť tovaru sa už nedá',
    );
    await reader.submit(page, '#answer');
    const { id } = await shop.db('carts').orderBy('id', 'desc').first();
    expect(
      await shop.db('cart_items').where({ cart_id: id }).select('product_id', 'quantity'),
    ).toEqual([{ product_id: product, quantity: 2000 }]);
    await fillCart(reader, {});
    const form = await reader.get('/nakupny-kosik/objednavka');
    expect(form.$('#order')).toHaveLength(1);
    expect(page.text + form.text).not.toMatch(new RegExp(`Tajná|${customer.email}`));
    expect((await reader.get('/api/consumer/profile')).status).toBe(401);
  });

  test('of the rest it goes only to a paying customer of the past year who could refuse', async () => {
    const order = (name, form = { couldRefuseReminders: true }) =>
      life.order(100, { form: { email: `${name}@law.test`, ...form } });
    await life.pay(await order('lapsed'));
    shop.clock.advance(366 * DAY);
    await life.pay(await order('customer'));
    await life.pay(await order('left'));
    await unsubscribe(await shop.open(), 'left@law.test', 'link');
    await life.pay(await order('unasked', {}));
    await life.pay(await order('refused', { couldRefuseReminders: true, refuseReminders: true }));
    await order('unpaid');
    shop.clock.advance(3 * DAY);
    for (const name of ['lapsed', 'customer', 'left', 'unasked', 'refused', 'unpaid', 'stranger']) {
      await abandon(`${name}@law.test`);
    }
    await wait(5);
    const recipients = (await remindersTo()).map(({ to }) => to.text);
    expect(recipients.filter((to) => to.endsWith('law.test'))).toEqual(['customer@law.test']);
  });

  test('an order from another device stops a reminder that is queued already', async () => {
    const email = await subscriber('twice@cart.test');
    await abandon(email);
    await wait(5);
    expect(await shop.db('jobs').where({ name: 'carts.remind' })).toHaveLength(1);
    await buy(shop, { [product]: 1 }, { form: { email } });
    expect(await remindersTo(email)).toEqual([]);
  });

  test('a shop for Czechia alone writes it in Czech, whatever language the list holds', async () => {
    const email = await subscriber('praha@cart.test');
    await abandon(email);
    await shop.set({ 'markets.sk': false });
    await wait(5);
    const mails = await shop.mails(email);
    await shop.set({ 'markets.sk': true });
    expect(mails.map(({ subject }) => subject)).toEqual(['V košíku vám zůstal nákup']);
  });

  test('its one-click link stops further ones, and merely opening it does not', async () => {
    const email = await subscriber('enough@cart.test');
    const countAfterCart = async () => {
      shop.clock.advance(15 * DAY);
      await abandon(email);
      await wait(5);
      return (await remindersTo(email)).length;
    };
    await countAfterCart();
    const [mail] = await remindersTo(email);
    const link = linkIn(mail, 'pripomienky');
    const headers = mail.headerLines.map(({ line }) => line.replace(/\s+/g, ' '));
    expect(headers).toContain(`List-Unsubscribe: <${shop.url}${link}>`);
    expect(headers).toContain('List-Unsubscribe-Post: List-Unsubscribe=One-Click');
    await shop.visitor().get(link);
    expect(await countAfterCart()).toBe(2);
    await shop.visitor().post(link, { 'List-Unsubscribe': 'One-Click' });
    expect(await countAfterCart()).toBe(2);
  });
});

describe('a mail in the owner’s words', () => {
  const EDITOR = '/admin/mails/orders.mail.placed.subject/sk';
  const WORDS = {
    subject: '{shop}: máme {number}',
    opening: 'Ahoj, {customer} <3',
    closing: 'Spolu {total}. Vaša Eva',
  };
  let admin;
  beforeAll(async () => {
    admin = await signedIn(shop, { roles: ['ROLE_ADMIN'] });
  });

  test('a preview and a test show what was typed, and save nothing', async () => {
    const preview = await admin.post(`${EDITOR}/preview`, WORDS);
    expect(preview.$('iframe').attr('srcdoc')).toContain('Ahoj, Jana &lt;3');
    const tested = await admin.post(`${EDITOR}/test`, WORDS);
    expect(tested.$('[name=subject]').val()).toBe(WORDS.subject);
    expect((await shop.mails(admin.email)).at(-1).subject).toBe('Klbko: máme 1024');
    expect(await shop.db('mail_wordings')).toEqual([]);
  });

  test.each(['{numbr}', '{ number }', '{number', 'total}'])(
    '%s is refused by name',
    async (typo) => {
      const page = await admin.submit(await admin.get(EDITOR), '#edit', {
        closing: `Číslo ${typo}`,
      });
      expect([page.status, page.words('.field-error')]).toEqual([
        422,
        expect.stringContaining(`Značku ${typo} `),
      ]);
    },
  );

  test('the words surround all that the mail said before, in their language only', async () => {
    const confirmation = async (choices = {}) => {
      const { number } = await buy(shop, { [product]: 1 }, choices);
      return (await shop.mails(BUYER.email)).findLast(({ subject }) => subject.includes(number));
    };
    const usual = await confirmation();
    await admin.submit(await admin.get(EDITOR), '#edit', WORDS);
    const worded = await confirmation();
    const parts = (mail) => mail.text.replace(/[\da-f]{32}|\d+/g, '#').split('\n\n');
    const [heading, ...rest] = parts(usual);
    expect(worded.subject).toMatch(/^Klbko: máme \d+$/);
    expect(parts(worded)).toEqual([
      heading,
      'Ahoj, Jana <#',
      ...rest.slice(0, -1),
      'Spolu #,#\u00a0€. Vaša Eva',
      rest.at(-1),
    ]);
    expect(worded.attachments).toHaveLength(usual.attachments.length);
    expect((await confirmation({ prefix: '/en' })).text).not.toContain('Ahoj');
  });

  test('a queued mail takes them too, and emptied fields bring the usual mail back', async () => {
    const subjectWith = async (subject, email) => {
      await admin.post('/admin/mails/newsletter.mail.confirm.subject/sk', { subject });
      await shop.visitor().post('/api/newsletter', { email });
      return (await shop.mails(email))[0].subject;
    };
    expect(await subjectWith('Vitajte v {shop}', 'one@words.test')).toBe('Vitajte v Klbko');
    expect(await subjectWith('', 'two@words.test')).toBe('Potvrďte odber noviniek');
  });

  test('every listed mail has a preview with no placeholder left in it', async () => {
    expect((await admin.get('/admin/mails')).$('.entries a')).toHaveLength(
      listWordedMails().length,
    );
    for (const { key } of listWordedMails()) {
      expect((await admin.get(`/admin/mails/${key}/hu`)).$('iframe').attr('srcdoc')).toMatch(
        /^[^{}]+$/,
      );
    }
  });
});
