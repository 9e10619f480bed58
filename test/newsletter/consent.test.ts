import { json as readJson } from 'node:stream/consumers';
import { DAY, HOUR } from '../../src/common/dates';
import { ECOMAIL_CHECK } from '../../src/shop/doctor/newsletter';
import {
  findSubscriber,
  importSubscribers,
  listConsentRecords,
  newsletterSweepJob,
  subscribe,
} from '../../src/shop/newsletter';
import { ecomailJobs } from '../../src/shop/newsletter/ecomail-sync';
import { eraseAccount, exportAccount } from '../../src/shop/privacy';
import { signedIn } from '../support/accounts';
import { BUYER, buy, fillCart } from '../support/orders';
import { addProduct } from '../support/products';
import { useShop } from '../support/shop';
import { startFakeEcomail } from './fake-ecomail';

const shop = useShop();

const ask = (email) => shop.visitor().post('/api/newsletter', { email });
const rowOf = async (email) => findSubscriber(await shop.open(), { email });
const isSubscribed = async (email) => Boolean((await rowOf(email))?.is_subscribed);
const leaveLink = async (email) => `/newsletter/odber/${(await rowOf(email)).token}`;
const bring = async (email) =>
  importSubscribers(await shop.open(), [{ email, language: 'sk', source: 'import' }]);

async function confirmLink(email) {
  return /\/newsletter\/potvrdenie\/\w+/.exec((await shop.mails(email)).at(-1).text)[0];
}

test('the box subscribes only once the mailed page is confirmed, and keeps the proof', async () => {
  const [email, visitor, askedAt] = ['eva@news.test', shop.visitor(), shop.clock.now()];
  const box = await visitor.get('/newsletter');
  await visitor.submit(box, 'main [name=email]', { email: 'Eva@News.test' });
  const question = await visitor.get(await confirmLink(email));
  expect(await isSubscribed(email)).toBe(false);

  shop.clock.advance(HOUR);
  expect((await visitor.submit(question, '#answer')).words('main')).toContain('novinky odoberáte');
  expect(await listConsentRecords(await shop.open(), email)).toEqual([
    {
      is_given: true,
      source: 'box',
      text: box.words('main small'),
      asked_at: askedAt,
      created_at: askedAt + HOUR,
    },
  ]);
});

test('the box answers alike for every address, and mails one mailbox three times a week', async () => {
  await bring('member@news.test');
  const answers = [await ask('member@news.test')];
  for (const name of ['ida', 'ida', 'ida+1', 'i.da', 'ida+2', 'id.a']) {
    answers.push(await ask(`${name}@flood.test`));
  }
  expect(new Set(answers.map(({ status, text }) => status + text)).size).toBe(1);
  const recipients = (await shop.mails()).map((mail) => mail.to.text);
  expect(recipients.filter((to) => /flood|member/.test(to))).toHaveLength(3);
});

test('a confirmation link runs out after a week', async () => {
  await ask('late@news.test');
  const link = await confirmLink('late@news.test');
  shop.clock.advance(8 * DAY);
  await shop.visitor().post(link);
  expect(await isSubscribed('late@news.test')).toBe(false);
});

test('opening the link unsubscribes nobody; one post does, and no import undoes it', async () => {
  const email = 'leaver@news.test';
  expect(await bring(' Leaver@news.test')).toBe(1);
  await shop.visitor().get(await leaveLink(email));
  expect(await isSubscribed(email)).toBe(true);

  const body = new FormData();
  body.set('List-Unsubscribe', 'One-Click');
  const click = { method: 'POST', body, headers: { origin: 'https://mail.test' } };
  const answer = await fetch(shop.url + (await leaveLink(email)), { ...click, redirect: 'manual' });
  expect(answer.status).toBe(200);
  expect(await bring(email)).toBe(0);
  expect(await isSubscribed(email)).toBe(false);
});

test('checkout asks only where the owner offers it, unticked, and a tick is confirmed by mail', async () => {
  const [visitor, product] = [shop.visitor(), await addProduct(shop)];
  await fillCart(visitor, { [product]: 1 });
  const box = async () =>
    (await visitor.get('/nakupny-kosik/objednavka')).$('[name=consentNewsletter]');
  expect(await box()).toHaveLength(0);
  await shop.set({ 'newsletter.offered': true });
  expect((await box()).not('[checked]')).toHaveLength(1);

  await buy(shop, { [product]: 1 });
  await buy(
    shop,
    { [product]: 1 },
    { form: { email: 'buyer@news.test', consentNewsletter: true } },
  );
  const asked = (await shop.mails()).filter(({ subject }) => subject === 'Potvrďte odber noviniek');
  expect(asked.map(({ to }) => to.text)).not.toContain(BUYER.email);
  expect(await isSubscribed('buyer@news.test')).toBe(false);
  await visitor.post(/\/newsletter\/potvrdenie\/\w+/.exec(asked.at(-1).text)[0]);
  expect(await rowOf('buyer@news.test')).toMatchObject({ is_subscribed: true, source: 'checkout' });
});

test('the account’s switch works at once, and leaving voids a link that was never confirmed', async () => {
  await shop.set({ 'newsletter.offered': true });
  const customer = await signedIn(shop);
  const flip = async () => customer.submit(await customer.get('/moje/sukromie'), '#newsletter');
  await ask(customer.email);
  const link = await confirmLink(customer.email);
  await flip();
  expect(await isSubscribed(customer.email)).toBe(true);
  await flip();
  await customer.post(link);
  expect(await isSubscribed(customer.email)).toBe(false);
});

test('staff see the proof, and the CSV holds only those who may be written to', async () => {
  const admin = await signedIn(shop, { roles: ['ROLE_ADMIN'] });
  await subscribe(await shop.open(), {
    email: '=stays@csv.test',
    language: 'cs',
    source: 'box',
    text: 'Chci novinky',
  });
  await bring('goes@csv.test');
  await admin.post(`/admin/subscribers/${(await rowOf('goes@csv.test')).id}/unsubscribe`);
  const list = await admin.get('/admin/subscribers?q=stays');
  expect((await admin.get(list.$('tbody a').attr('href'))).words('q')).toBe('Chci novinky');
  const { text } = await admin.get('/admin/subscribers/export.csv');
  const rows = text.split('\r\n').filter((row) => row.includes('csv.test'));
  expect(rows).toEqual([
    expect.stringMatching(/^'=stays@csv.test,cs,.+,box,Chci novinky,http.+\/odber\/\w{32}$/),
  ]);
});

describe('with Ecomail', () => {
  let ecomail;
  const sync = async () => ecomailJobs[2].run(await shop.open(), {});
  const join = async (email) =>
    subscribe(await shop.open(), { email, language: 'sk', source: 'box' });
  beforeAll(async () => {
    ecomail = await startFakeEcomail(shop.clock);
    await shop.set({
      'ecomail.url': ecomail.service.url,
      'ecomail.key': 'key',
      'ecomail.list': '7',
    });
  });
  afterAll(() => ecomail.service.stop());

  test('each side gets the other’s subscribers', async () => {
    await bring('old@sync.test');
    await join('new@sync.test');
    await shop.runJobs();
    expect(ecomail.statusOf('new@sync.test')).toBe('subscribed');
    const theirs = ['a', 'b', 'c', 'd'].map((name) => `${name}@sync.test`);
    for (const email of theirs) ecomail.set(email, 'subscribed');
    await sync();
    expect(ecomail.statusOf('old@sync.test')).toBe('subscribed');
    for (const email of theirs)
      expect(await rowOf(email)).toMatchObject({ is_subscribed: true, source: 'ecomail' });
  });

  test('leaving on either side wins, even over a later import, until the person returns', async () => {
    const people = ['here', 'there', 'spam', 'imported'].map((name) => `${name}@left.test`);
    const [here, there, spam, imported] = people;
    for (const email of [here, there, spam]) await join(email);
    await shop.visitor().post(await leaveLink(here));
    await shop.runJobs();
    ecomail.set(here, 'subscribed');
    ecomail.set(there, 'unsubscribed');
    ecomail.set(spam, 'complained');
    ecomail.set(imported, 'unsubscribed');
    shop.clock.advance(HOUR);
    await bring(imported);
    await sync();
    for (const email of people) {
      expect([email, await isSubscribed(email), ecomail.statusOf(email) === 'subscribed']).toEqual([
        email,
        false,
        false,
      ]);
    }

    await join(there);
    await sync();
    expect([await isSubscribed(there), ecomail.statusOf(there)]).toEqual([true, 'subscribed']);
  });

  test('the doctor names a wrong key and a wrong list', async () => {
    const found = async (changes) => {
      const open = await shop.open();
      return (await ECOMAIL_CHECK.run({ ...open, settings: { ...open.settings, ...changes } }))[0]
        .name;
    };
    expect(await found({})).toBe('keys');
    expect(await found({ 'ecomail.key': 'other' })).toBe('ecomailKey');
    expect(await found({ 'ecomail.list': '8' })).toBe('ecomailList');
  });

  test('erasure removes the address on both sides, and leaves the proof for four years', async () => {
    const { accountId, email } = await signedIn(shop);
    await join(email);
    await shop.runJobs();
    const { newsletter } = await readJson(exportAccount(await shop.open(), accountId));
    expect(newsletter).toMatchObject({ is_subscribed: true, consents: [{ source: 'box' }] });
    await eraseAccount(await shop.open(), accountId);
    await shop.runJobs();
    expect([await rowOf(email), ecomail.statusOf(email), await bring(email)]).toEqual([
      undefined,
      undefined,
      0,
    ]);

    const proofAfter = async (days, address) => {
      shop.clock.advance(days * DAY);
      await newsletterSweepJob.run(await shop.open(), {});
      return listConsentRecords(await shop.open(), address);
    };
    expect(await proofAfter(1460, email)).toHaveLength(2);
    expect(await proofAfter(2, email)).toHaveLength(0);
    expect(await proofAfter(0, 'new@sync.test')).toHaveLength(1);
  });
});
