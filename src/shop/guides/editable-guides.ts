import type { ListQuery, Paged } from '../../common/lists';
import { DEFAULT_LANGUAGE } from '../../common/markets';
import type { Minor } from '../../common/money';
import { found } from '../../common/refusal';
import { foldedSql, readListPage } from '../../platform/database/listing';
import type { Viewer } from '../catalog';
import type { Shop } from '../shop';
import { loadGuideIndex } from './cards';
import { loadGuideContent } from './read-guide';
import type { Guide, GuideRow } from './types';

export interface ListedGuide extends GuideRow {
  title: string;
  category: string;
}

export function listAdminGuides({ db, clock }: Shop, list: ListQuery): Promise<Paged<ListedGuide>> {
  const query = db('guides as g')
    .join('guide_texts as t', 't.guide_id', 'g.id')
    .join('category_texts as c', 'c.category_id', 'g.category_id')
    .where({ 't.language': DEFAULT_LANGUAGE, 'c.language': DEFAULT_LANGUAGE })
    .select('g.*', 't.title', 'c.name as category');
  const { state } = list.filters;
  if (state === 'draft') void query.whereNull('g.published_at');
  if (state === 'planned') void query.where('g.published_at', '>', clock.now());
  if (state === 'published') void query.where('g.published_at', '<=', clock.now());
  return readListPage(query, list, {
    search: ['t.title', 'c.name'],
    sorts: {
      title: foldedSql(query, 't.title'),
      category: foldedSql(query, 'c.name'),
      published: 'coalesce(g.published_at, 0)',
    },
    order: 'g.updated_at desc, g.id desc',
  });
}

/** As a reader who has unlocked it sees it, whether it is published or not. */
export async function loadGuideForStaff(shop: Shop, viewer: Viewer, id: number): Promise<Guide> {
  const { card } = found((await loadGuideIndex(shop, viewer.language)).get(id));
  return { ...card, content: await loadGuideContent(shop, viewer, id), offer: null };
}

/** The regular price in euros of the product that sells a guide. */
export async function readGuidePrice(
  { db }: Shop,
  productId: number | null,
): Promise<Minor | undefined> {
  const key = { product_id: productId, currency: 'EUR', tier: 'retail' };
  return (await db('regular_prices').where(key).pluck('amount'))[0];
}
