import { fold } from '../../src/common/text';
import { foldedSql } from '../../src/platform/database/listing';
import { signedIn } from '../support/accounts';
import { useShop } from '../support/shop';

const shop = useShop();

const LETTERS = {
  sk: 'áäčďéíĺľňóôŕšťúýž',
  cs: 'ěřů',
  de: 'äöüß',
  hu: 'őű',
  ro: 'ăâîșşțţ',
};

async function foldedByDatabase(text) {
  const sql = foldedSql(shop.db.queryBuilder(), 'cast(? as text)');
  return (await shop.db.first(shop.db.raw(`${sql} as folded`, [text]))).folded;
}

test.each(Object.entries(LETTERS))(
  'the database folds the letters of %s as the search box does',
  async (_language, letters) => {
    for (const text of [letters, letters.toUpperCase(), letters.normalize('NFD')]) {
      expect(await foldedByDatabase(text)).toBe(fold(text));
    }
  },
);

test('a list finds a name in any case, with or without its accents', async () => {
  const admin = await signedIn(shop, { roles: ['ROLE_ADMIN'] });
  for (const name of ['ĽANOVÁ ŠŇÚRA', 'Große Häkelnadel']) {
    await admin.post('/admin/sellers/commissions/new', { name, mode: 1, value: 10 });
  }
  const found = async (text) =>
    (await admin.get(`/admin/sellers/commissions?q=${encodeURIComponent(text)}`)).words('tbody a');
  for (const text of ['lanova snura', 'šňúra', 'ĽAN'])
    expect(await found(text)).toBe('ĽANOVÁ ŠŇÚRA');
  for (const text of ['große', 'GROSSE']) expect(await found(text)).toBe('Große Häkelnadel');
});
