import { DAY, HOUR } from '../../src/common/dates';
import { findSubscriber, importSubscribers, listConsentRecords } from '../../src/shop/newsletter';
import { useShop } from '../support/shop';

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
