import type { Knex } from 'knex';
import { DEFAULT_LANGUAGE } from '../../common/markets';
import type { Shop } from '../shop';
import { type PlannedFile, isReady } from './plan';

/** Any row of these shows that such a file has come, in whatever way, and has not been undone. */
function tracesIn({ db }: Shop): Record<string, Knex.QueryBuilder[]> {
  const staff = db('account_roles')
    .whereNotIn('role', ['ROLE_CONSUMER', 'ROLE_WHOLESALE'])
    .select('account_id');
  return {
    catalog: [db('products')],
    categories: [db('categories').whereNotNull('import_key')],
    feed: [db('products').whereNotNull('feed_item_id')],
    sitemap: [db('move_checks')],
    customers: [
      db('accounts')
        .where({ password_hash: null })
        .whereNotIn('id', staff)
        .whereNotNull('activated_at'),
    ],
    oldOrders: [db('old_orders')],
    reviews: [db('reviews').whereNotNull('source_key')],
    writings: [db('guide_sources'), db('page_sources')],
    translation: [db('product_texts').whereNot({ language: DEFAULT_LANGUAGE })],
    vouchers: [db('vouchers')],
  };
}

async function hasRow({ db }: Shop, queries: Knex.QueryBuilder[]): Promise<boolean> {
  for (const query of queries) if (await query.first(db.raw('1 as one'))) return true;
  return false;
}

/** Other files make redirects too, so only its own import tells of a table of them. */
async function hasRedirectTable(shop: Shop): Promise<boolean> {
  const imported = shop.db('uploads').where({ state: 'imported' });
  const recent = await imported.orderBy('id', 'desc').limit(200).select('report');
  const isBrought = recent.some(({ report }) => report?.kind === 'redirects');
  return isBrought && hasRow(shop, [shop.db('redirects')]);
}

/** The kinds of files that neither the shop nor the move in hand has, the weightiest first. */
export async function listToBring(shop: Shop, files: PlannedFile[]): Promise<string[]> {
  const coming = files
    .filter(isReady)
    .map(({ kind, isTranslation }) => (isTranslation ? 'translation' : kind));
  const missing: string[] = [];
  for (const [kind, traces] of Object.entries(tracesIn(shop)))
    if (!(await hasRow(shop, traces))) missing.push(kind);
  if (!(await hasRedirectTable(shop))) missing.push('redirects');
  return missing.filter((kind) => !coming.includes(kind));
}
