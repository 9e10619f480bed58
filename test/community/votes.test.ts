import { DAY } from '../../src/common/dates';
import { anonymiseBallots, hasActiveVote } from '../../src/shop/community';
import { signedIn } from '../support/accounts';
import { useShop } from '../support/shop';

const shop = useShop();
const FIELDS = { name_sk: 'Farba?', choices_sk: 'Modrá\r\n\r\n<Žltá>', active: 1 };
let admin, guest;
beforeAll(async () => {
  admin = await signedIn(shop, { roles: ['ROLE_ADMIN'] });
  guest = shop.visitor();
});

const save = (id, changes = {}) => admin.post(`/admin/votes/${id}`, { ...FIELDS, ...changes });
async function addVote(changes = {}) {
  await save('new', changes);
  return shop.db('votes').orderBy('id', 'desc').first();
}
const send = ({ hash }, email, choice = 1) => guest.post('/api/vote/send', { hash, email, choice });
const sums = async ({ id }) =>
  (await guest.post('/api/vote/chart', { group: id })).json.map((row) => row.sum);
const linkFor = async (email) =>
  /\/hlasovanie\/potvrdenie\/\w+/.exec((await shop.mails(email)).at(-1).text)[0];

test('a draft is hidden, and an open vote is listed in the language of the visitor', async () => {
  const vote = await addVote({ active: '' });
  expect((await guest.get(`/hlasovanie/${vote.id}`)).status).toBe(404);
  expect(await hasActiveVote(await shop.open())).toBe(false);
  await save(vote.id, { name_cs: 'Barva?', choices_cs: 'Modrá\nŽlutá' });
  expect(await hasActiveVote(await shop.open())).toBe(true);
  expect((await guest.get('/cs/hlasovanie')).words('article h2')).toBe('Barva?');
  expect((await guest.get(`/de/api/vote/${vote.id}`)).json).toMatchObject({
    name: 'Farba?',
    hash: vote.hash,
    is_active: true,
    count: 0,
    choices: [{ name: 'Modrá' }, { name: '<Žltá>' }],
  });
});

test('a ballot counts once, and only after it is confirmed from the mail', async () => {
  const vote = await addVote();
  const email = 'eva@voter.test';
  const sent = await guest.submit(await guest.get(`/hlasovanie/${vote.id}`), '[name=hash]', {
    email,
    choice: 2,
  });
  expect(sent.$('fieldset[disabled] [name=email]')).toHaveLength(1);
  const confirmation = await guest.get(await linkFor(email));
  expect(await sums(vote)).toEqual([0, 0]);
  expect((await guest.submit(confirmation, '[name=choice]')).words()).toContain('<Žltá> 100 % (1)');
  await guest.submit(confirmation, '[name=choice]', { choice: 1 });
  expect((await send(vote, 'EVA@voter.test')).status).toBe(409);
  await anonymiseBallots(await shop.open(), email);
  expect([await sums(vote), await shop.db('ballots').where({ email })]).toEqual([[0, 1], []]);
  expect((await admin.get('/admin/votes')).words('tbody tr:first-child .numeric')).toBe('1');
});

test('two ballots sent at once from one address make one mail', async () => {
  const vote = await addVote();
  const answers = await Promise.all([1, 2].map((choice) => send(vote, 'two@voter.test', choice)));
  expect(answers.map((answer) => answer.status).sort()).toEqual([200, 409]);
  expect(await shop.mails('two@voter.test')).toHaveLength(1);
});

test('a bad ballot is refused, and a closed vote takes none', async () => {
  const vote = await addVote();
  expect((await send(vote, 'nie')).json.fields).toHaveProperty('email');
  expect((await send(vote, 'ada@voter.test', 3)).json.fields).toHaveProperty('choice');
  expect((await send({ hash: 'none' }, 'ada@voter.test')).status).toBe(404);
  await send(vote, 'ada@voter.test');
  await save(vote.id, { active: '' });
  await guest.post(await linkFor('ada@voter.test'), { choice: 1 });
  expect([(await send(vote, 'iva@voter.test')).json.code, await sums(vote)]).toEqual([
    'vote_closed',
    [0, 0],
  ]);
});

test('choices cannot be moved once someone has voted, and translations must match them', async () => {
  const vote = await addVote();
  await send(vote, 'ola@voter.test');
  const faultOf = async (changes) => (await save(vote.id, changes)).words('.error-summary');
  expect(await faultOf({ choices_sk: '<Žltá>\nModrá' })).toContain('len pridávať');
  expect(await faultOf({ choices_sk: 'Modrá' })).toContain('aspoň dve');
  expect(await faultOf({ name_en: 'Colour?', choices_en: 'Blue' })).toContain('Preklad');
  await save(vote.id, { choices_sk: 'Modrá\n<Žltá>\nBiela' });
  expect((await admin.get(`/admin/votes/${vote.id}`)).$('[name=choices_sk]').val()).toBe(
    'Modrá\n<Žltá>\nBiela',
  );
});

test('a link lapses after a day, and the address may then vote again', async () => {
  const vote = await addVote();
  await send(vote, 'late@voter.test');
  const link = await linkFor('late@voter.test');
  shop.clock.advance(DAY);
  expect((await guest.get(link)).status).toBe(404);
  expect((await send(vote, 'late@voter.test')).status).toBe(200);
  await shop.runAllJobs();
  expect(await shop.db('ballots').where({ is_confirmed: false }).pluck('email')).toEqual([
    'late@voter.test',
  ]);
});
