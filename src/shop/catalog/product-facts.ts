import { groupBy } from '../../common/lists';
import type { Shop } from '../shop';
import { withInherited } from './inheritance';
import type { ProductRow, ProductTag } from './types';

/** What JSON answers tell about a product besides its offer. */
export interface ProductFacts {
  tags: ProductTag[];
  codes: { type: number; code: string }[];
  hasVideo: boolean;
}

export type VariantView = {
  [Key in 'variant_view' | 'variant_view_setting']: NonNullable<ProductRow[Key]>;
};

const FULL_VARIANT_VIEW = { image: true, id: false, code: true, name: true, tag: true };

/** Three or four queries, however many products are asked for. */
export async function loadProductFacts(
  shop: Shop,
  ids: number[],
): Promise<Map<number, ProductFacts>> {
  const { db } = shop;
  if (ids.length === 0) return new Map();
  const tags = await db('product_tags')
    .whereIn('product_id', ids)
    .orderBy(['type', 'value'])
    .select();
  const codes = await db('product_codes')
    .whereIn('product_id', ids)
    .orderBy(['type', 'code'])
    .select();
  const videos = await db('products').whereIn('id', ids).select('id', 'parent_id', 'video_url');
  const withVideo = new Set(
    (await withInherited(shop, videos)).filter((row) => row.video_url).map((row) => row.id),
  );
  const tagsById = groupBy(tags, (row) => row.product_id);
  const codesById = groupBy(codes, (row) => row.product_id);
  const factsOf = (id: number): ProductFacts => ({
    tags: (tagsById.get(id) ?? []).map(({ type, value }) => ({ type, value })),
    codes: (codesById.get(id) ?? []).map(({ type, code }) => ({ type, code })),
    hasVideo: withVideo.has(id),
  });
  return new Map(ids.map((id) => [id, factsOf(id)]));
}

/** How the variants of a product are shown; the usual way when no product is named. */
export async function loadVariantView({ db }: Shop, parentId?: number): Promise<VariantView> {
  const row = parentId
    ? await db('products')
        .where({ id: parentId, visible: true })
        .first('variant_view', 'variant_view_setting')
    : undefined;
  return {
    variant_view: row?.variant_view ?? 'grid',
    variant_view_setting: row?.variant_view_setting ?? FULL_VARIANT_VIEW,
  };
}
