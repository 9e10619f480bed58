import { emptyValue } from '../../common/product-field-kinds';
import {
  type NamedField,
  PRODUCT_FIELDS,
  PRODUCT_TEXTS,
  byField,
} from '../../common/product-fields';
import {
  type ProductDraft,
  LARGE_FAMILY,
  checkFamilySize,
  findFreeCode,
  listFamilyVariantIds,
  readEditableProduct,
  readStockLevel,
} from '../catalog';
import { type Shop, transact } from '../shop';
import { addVariantsInSteps } from './add-variants';
import { saveProduct } from './save-products';

function withUniqueEmptied<Row extends object>(row: Row, fields: NamedField[]): Row {
  const unique = fields.filter((field) => field.reach === 'unique');
  return { ...row, ...byField(unique, (field) => emptyValue(field, false)) };
}

async function draftCopy(shop: Shop, id: number, newParentId?: number): Promise<ProductDraft> {
  const { row, chapters: _chapters, ...lists } = await readEditableProduct(shop, id);
  const { id: _id, revision: _revision, ...columns } = row;
  const fields = {
    ...withUniqueEmptied(columns, PRODUCT_FIELDS),
    ...(newParentId ? { parent_id: newParentId } : { visible: false }),
    code: await findFreeCode(shop, row.code),
    created_at: shop.clock.now(),
  };
  const texts = Object.fromEntries(
    Object.entries(lists.texts).map(([language, text]) => [
      language,
      withUniqueEmptied(text, PRODUCT_TEXTS),
    ]),
  );
  const isTracked = (await readStockLevel(shop, id)) !== null;
  const stock = { quantity: isTracked ? 0 : null, cause: { reason: 'receipt' as const } };
  return { ...lists, codes: [], fields, texts, stock };
}

async function copyFamily(shop: Shop, id: number, variantIds: number[]): Promise<number> {
  const copyId = await transact(shop, async (shop) => saveProduct(shop, await draftCopy(shop, id)));
  await addVariantsInSteps(shop, variantIds, async (shop, ids) => {
    const drafts: ProductDraft[] = [];
    for (const variantId of ids) drafts.push(await draftCopy(shop, variantId, copyId));
    return drafts;
  });
  return copyId;
}

/**
 * A hidden copy with its variants: at regular prices, with none in stock, and with new codes.
 * A large family is copied in several transactions.
 */
export async function copyProduct(shop: Shop, id: number): Promise<number> {
  const variantIds = await listFamilyVariantIds(shop, id);
  checkFamilySize(variantIds.length, 'type');
  if (variantIds.length > LARGE_FAMILY) return copyFamily(shop, id, variantIds);
  return transact(shop, (shop) => copyFamily(shop, id, variantIds));
}
