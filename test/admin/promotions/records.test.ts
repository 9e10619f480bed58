import { signedIn } from '../../support/accounts';
import { useShop } from '../../support/shop';

const shop = useShop();
let admin;

beforeAll(async () => {
  admin = await signedIn(shop, { roles: ['ROLE_ADMIN'] });
});

const open = (path) => admin.get(`/en/admin/${path}`);
const save = async (path, typed) => admin.submit(await open(path), '#edit', typed);
const namesIn = (list) =>
  list
    .$('tbody td:first-child')
    .toArray()
    .map((cell) => list.$(cell).text());

test('a record is named in its heading, and in the log after it is gone', async () => {
  const list = await save('gifts/new', { name_sk: 'Stužka', worth: '1,5' });
  const form = await admin.get(list.$('tbody a').attr('href'));
  expect([form.words('h1'), form.$('[name=worth]').val()]).toEqual(['Stužka', '1.50']);
  await admin.submit(form, 'form[action$="/delete"]');
  expect(namesIn(await open('log?q=stuzka'))).toHaveLength(2);
});

test('commission types are listed with their terms, and are switched off, not deleted', async () => {
  await save('sellers/commissions/new', { name: 'Základ', value: '12,5', min: '0,3' });
  await save('sellers/commissions/new', { name: 'Balenie', mode: 2, value: 1 });
  expect(namesIn(await open('sellers/commissions?sort=name'))).toEqual(['Balenie', 'Základ']);
  expect((await save('sellers/commissions/1', { max: '0,1' })).status).toBe(422);
  await save('sellers/commissions/1', { active: '' });
  expect((await open('sellers/commissions?q=zaklad')).words('tbody')).toMatch(
    /12\.5 %.*0\.30.*Off$/,
  );
  expect((await open('sellers/commissions/1')).$('form[action$="/delete"]')).toHaveLength(0);
  expect((await admin.post('/en/admin/sellers/commissions/1/delete')).status).toBe(404);
});

test('claim types are searched and sorted by the names that staff read', async () => {
  expect(namesIn(await admin.get('/admin/claims/types?q=poskodena'))).toEqual([
    'Poškodená zásielka',
  ]);
  expect(namesIn(await admin.get('/admin/claims/types?sort=name')).slice(0, 2)).toEqual([
    'Chybný tovar',
    'Iný problém',
  ]);
});
