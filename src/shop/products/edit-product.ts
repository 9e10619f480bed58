import {
  type AttributeNames,
  type ProductDraft,
  type OwnRow,
  type VideoChapterDraft,
  checkProductType,
  ensureAttributeValue,
  keepExisting,
  saveVideoChapters,
} from '../catalog';
import { type Shop, transact } from '../shop';
import { saveProduct } from './save-products';

/** A product as its form gives it. */
export interface ProductEdit {
  draft: ProductDraft;
  namedValues: { attribute: AttributeNames; value: AttributeNames }[];
  /** Left out, the video's chapters stay as they are. */
  chapters?: VideoChapterDraft[];
}

export async function editProduct(shop: Shop, edit: ProductEdit, stored?: OwnRow): Promise<number> {
  const { draft, chapters } = edit;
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
    const optionIds = draft.optionIds && (await keepExisting(shop, 'options', draft.optionIds));
    const id = await saveProduct(shop, { ...draft, optionIds, categoryIds, attributeValueIds });
    if (chapters) await saveVideoChapters(shop, draft.fields?.video_url ?? '', chapters);
    return id;
  });
}
