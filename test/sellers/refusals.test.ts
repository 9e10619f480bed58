import { signedIn } from '../support/accounts';
import { useShop } from '../support/shop';
import { CALLS } from './market';

const shop = useShop();
const SHOP = '/moje/udaje-obchodu';

function toastOf(page) {
  expect(page.words('.error-summary strong')).toBe(page.words('.toast.danger'));
  return [page.words('.toast.danger'), page.$('.toast').attr('data-life')];
}

test("a seller's refused forms repeat their summary in a toast of 3 seconds", async () => {
  const seller = await signedIn(shop, { roles: ['ROLE_SELLER'] });
  expect((await seller.get(SHOP)).$('.toast')).toHaveLength(0);
  expect(toastOf(await seller.post(SHOP, { name: '' }))).toEqual(['Vyplňte povinné polia', '3000']);
  expect(toastOf(await seller.post(SHOP, { name: 'Dielňa', iban: 'SK1' }))).toEqual([
    'Nepodarilo sa uložiť údaje obchodu',
    '3000',
  ]);
  await seller.post(SHOP, { name: 'Dielňa' });
  expect(toastOf(await seller.post('/moje/produkty', { name: 'Zajko' }))).toEqual([
    'Vyplňte všetky povinné polia',
    '3000',
  ]);
});

test('shop data that cannot be written say so', async () => {
  const seller = await signedIn(shop, { roles: ['ROLE_SELLER'] });
  await shop.db.schema.renameTable('sellers', 'lost_sellers');
  const answer = await seller.post(`${CALLS}/data`, { name: 'Dielňa' });
  await shop.db.schema.renameTable('lost_sellers', 'sellers');
  expect(shop.logged.splice(0).join()).toContain('request failed');
  expect([answer.status, answer.json.message]).toEqual([500, 'Nepodarilo sa uložiť údaje obchodu']);
});
