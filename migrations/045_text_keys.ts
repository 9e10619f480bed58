import type { Knex } from 'knex';

/** The staff's log and an upload's report name their texts by key, so they follow the texts. */
const MOVED_TEXTS = {
  'account.': 'customers.',
  'security.': 'sign-in.',
  'second-factor.': 'sign-in.secondFactor.',
  'products.': 'catalog.product.',
  'pickup.': 'shipping.pickup.',
  'review-writing.': 'reviews.writing.',
  'home.': 'storefront.',
  'guarantee.': 'content.guarantee.',
  'admin-catalog.': 'admin-products.',
  'admin-today.': 'admin-operations.',
  'admin-promotions.items.': 'admin-loyalty.items.',
  'admin-promotions.offers.': 'admin-loyalty.offers.',
  'admin-promotions.reviews.': 'admin-reviews.',
  'admin-promotions.searches.': 'admin-search.misses.',
  'admin-promotions.synonyms.': 'admin-search.synonyms.',
};

export async function up(db: Knex): Promise<void> {
  for (const [former, present] of Object.entries(MOVED_TEXTS)) {
    await db('staff_log')
      .whereRaw('substr(action, 1, ?) = ?', [former.length, former])
      .update({ action: db.raw('? || substr(action, ?)', [present, former.length + 1]) });
  }
  for (const { id } of await db('uploads').select<{ id: number }[]>('id')) {
    const stored = await db('uploads').where({ id }).first<object>('report', 'failure');
    for (const [column, value] of Object.entries(stored).filter(([, value]) => value)) {
      const json = JSON.stringify(value).replaceAll('"pickup.import.', '"shipping.pickup.import.');
      await db('uploads')
        .where({ id })
        .update({ [column]: json });
    }
  }
}
