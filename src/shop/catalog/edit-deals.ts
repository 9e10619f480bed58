import type { ListQuery, Paged } from '../../common/lists';
import { DEFAULT_LANGUAGE } from '../../common/markets';
import { found, invalidFields, notFound } from '../../common/refusal';
import { shorten } from '../../common/text';
import { insertRow } from '../../platform/database';
import { foldedSql, readListPage } from '../../platform/database/listing';
import { type Shop, markChanged, transact } from '../shop';
import { type Deal, keepFitForDeals } from './deals';
import { loadOffers } from './offers';
import { viewerOf } from './viewer';

export type DealDraft = Pick<Deal, 'name'> & Partial<Deal>;

export function pageDeals({ db }: Shop, list: ListQuery): Promise<Paged<Deal>> {
  const query = db('deals');
  return readListPage(query, list, {
    search: ['name'],
    sorts: { name: foldedSql(query, 'name'), end: "coalesce(ends_on, '9999')" },
    order: 'id desc',
  });
}

export async function loadDeal({ db }: Shop, id: number): Promise<Deal> {
  return found(await db('deals').where({ id }).first());
}

async function checkProducts(shop: Shop, ids: number[]): Promise<void> {
  const offers = await loadOffers(shop, viewerOf(DEFAULT_LANGUAGE), ids);
  const fit = new Set(await keepFitForDeals(shop, offers));
  const unfit = offers.filter((offer) => !fit.has(offer)).map((offer) => offer.code);
  if (unfit.length === 0) return;
  const values = { codes: shorten(unfit.join(', '), 200) };
  throw invalidFields({ products: { key: 'admin-promotions.deals.unfit', values } });
}

export async function saveDeal(shop: Shop, draft: DealDraft): Promise<number> {
  const { id, name, active = true, starts_on = null, ends_on = null } = draft;
  const { category_ids = [], product_ids = [] } = draft;
  if (starts_on && ends_on && ends_on < starts_on) {
    throw invalidFields({ ends_on: 'admin-promotions.deals.endsEarly' });
  }
  if (category_ids.length + product_ids.length === 0) {
    throw invalidFields({ products: 'admin-promotions.deals.nothing' });
  }
  await checkProducts(shop, product_ids);
  const row = {
    ...{ name, active, starts_on, ends_on },
    category_ids: JSON.stringify(category_ids),
    product_ids: JSON.stringify(product_ids),
  };
  return transact(shop, async (shop) => {
    await markChanged(shop, 'promotions');
    if (id === undefined) return insertRow(shop.db, 'deals', row);
    if (!(await shop.db('deals').where({ id }).update(row))) throw notFound();
    return id;
  });
}

/** Orders keep their own copy of its terms. */
export async function deleteDeal(shop: Shop, id: number): Promise<void> {
  await transact(shop, async (shop) => {
    if (!(await shop.db('deals').where({ id }).delete())) throw notFound();
    await markChanged(shop, 'promotions');
  });
}
