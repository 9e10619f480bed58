// Never run: `tables.test.ts` compiles it, and each expected error must be there.
import type { Database } from '../../src/platform/database';

export async function queries(db: Database) {
  const joined = db('orders as o').leftJoin('accounts as a', 'a.id', 'o.account_id');
  const rows: { id: number; buyer: string | null }[] = await joined.select(
    'o.id',
    'a.email as buyer',
  );
  const terms: string[][] = await db('search_synonyms').pluck('terms');
  await db('search_synonyms').insert({ key: 'vlna', terms: '["vlna"]' });

  // @ts-expect-error A misspelt column.
  await db('orders').select('id', 'numbr');
  // @ts-expect-error A misspelt column of a joined table.
  await joined.first('o.id', 'a.emial as buyer');
  // @ts-expect-error Knex would read only the first list.
  await joined.select(['o.id'], ['o.total']);
  // @ts-expect-error A column of the other table.
  await joined.pluck('a.total');
  // @ts-expect-error Both tables have it.
  await joined.pluck('email');
  // @ts-expect-error A left join may find nothing.
  const emails: string[] = await joined.pluck('a.email');
  // @ts-expect-error A column that was not selected.
  const total: number = (await joined.select('o.id'))[0]!.total;
  // @ts-expect-error JSON is written as a string.
  await db('search_synonyms').update({ terms: ['vlna'] });
  // @ts-expect-error A column without a default is missing.
  await db('search_synonyms').insert({ key: 'vlna' });
  return [rows, terms, emails, total];
}
