import type { ListQuery, Paged } from '../../common/lists';
import { readListPage } from '../../platform/database/listing';
import type { Shop } from '../shop';
import type { CouponOfferRow, PointEntry, PointItemRow } from './types';

export type ListedPointItem = PointItemRow & { name: string; claims: number };
export type ListedCouponOffer = CouponOfferRow & { product: string | null };

export interface NamedTarget {
  id: number;
  name: string;
}

export function pagePointItems({ db }: Shop, list: ListQuery): Promise<Paged<ListedPointItem>> {
  const claims = db('point_claims').whereRaw('item_id = item.id').count().as('claims');
  const query = db('point_items as item')
    .join('point_item_texts', 'point_item_id', 'item.id')
    .where({ language: 'sk' })
    .select('item.*', 'name', claims);
  return readListPage(query, list, {
    sorts: { name: 'name', price: 'price', claims: 'claims' },
    order: 'item.id desc',
    search: ['name'],
  });
}

export function pageCouponOffers({ db }: Shop, list: ListQuery): Promise<Paged<ListedCouponOffer>> {
  const query = db('coupon_offers as o')
    .joinRaw("left join product_texts p on p.product_id = o.product_id and p.language = 'sk'")
    .joinRaw("left join gift_texts g on g.gift_id = o.gift_id and g.language = 'sk'")
    .select('o.*', 'p.name as product');
  return readListPage(query, list, {
    sorts: { value: 'o.value', mode: "coalesce(o.obtain_mode, '')" },
    order: 'o.id desc',
    search: ["coalesce(p.name, '')", "coalesce(g.name, '')", 'cast(o.value / 100 as text)'],
  });
}

export function pagePointEntries(
  { db }: Shop,
  accountId: number,
  list: ListQuery,
): Promise<Paged<PointEntry>> {
  return readListPage(db('point_entries').where({ account_id: accountId }), list, {
    sorts: { date: 'created_at', value: 'value' },
    order: 'id desc',
    search: ['name'],
  });
}

/** What a point item can open. A guide that is open to everyone is not among them. */
export async function listPointTargets({
  db,
}: Shop): Promise<{ guides: NamedTarget[]; attachments: NamedTarget[] }> {
  const guides = await db('guides')
    .join('guide_texts', 'guide_id', 'id')
    .where({ language: 'sk' })
    .whereRaw('(obtain_mode is not null or id in (select guide_id from point_items))')
    .orderBy('title')
    .select('id', 'title as name');
  const attachments = await db('attachments').orderBy('name').select('id', 'name');
  return { guides, attachments };
}
