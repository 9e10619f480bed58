import {
  type AttributeNames,
  type ProductDraft,
  type ProductRow,
  type RegularPrice,
  type VideoChapterDraft,
  checkProductType,
  ensureAttributeValue,
  keepExisting,
  listFamilyVariantIds,
  saveVideoChapters,
} from '../catalog';
import { type Shop, transact } from '../shop';
import { reprice } from './run-sales';
import { saveProduct } from './save-products';

/** A product as its form gives it. */
export interface ProductEdit {
  draft: ProductDraft;
  prices: RegularPrice[];
  namedValues: { attribute: AttributeNames; value: AttributeNames }[];
  /** Left out, the video's chapters stay as they are. */
  chapters?: VideoChapterDraft[];
}

export async function editProduct(
  shop: Shop,
  edit: ProductEdit,
  stored?: ProductRow,
): Promise<number> {
  const { draft, prices, chapters } = edit;
  return transact(shop, async (shop) => {
    await checkProductType(shop, draft, stored);
    const categoryIds = await keepExisting(shop, 'categories', draft.categoryIds ?? []);
    const attributeValueIds = await keepExisting(
      shop,
      'attribute_values',
      draft.attributeValueIds ?? [],
    );
    for (const { attribute, value } of edit.namedValues)
      attributeValueIds.push(await ensureAttributeValue(shop, attribute, value));
    const id = await saveProduct(shop, { ...draft, categoryIds, attributeValueIds });
    const family = [id, ...(await listFamilyVariantIds(shop, id))];
    await reprice(shop, family, (regular, productId) => (productId === id ? prices : regular));
    if (chapters) await saveVideoChapters(shop, draft.fields?.video_url ?? '', chapters);
    return id;
  });
}
