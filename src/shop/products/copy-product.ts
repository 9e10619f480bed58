import { emptyValue } from '../../common/product-field-kinds';
import {
  type NamedField,
  PRODUCT_FIELDS,
  PRODUCT_TEXTS,
  byField,
} from '../../common/product-fields';
import {
  findFreeCode,
  listFamilyVariantIds,
  readEditableProduct,
  readStockLevel,
} from '../catalog';
import { type Shop, transact } from '../shop';
import { saveProduct } from './save-products';

function withUniqueEmptied<Row extends object>(row: Row, fields: NamedField[]): Row {
  const unique = fields.filter((field) => field.reach === 'unique');
  return { ...row, ...byField(unique, (field) => emptyValue(field, false)) };
}

async function copyOne(shop: Shop, id: number, newParentId?: number): Promise<number> {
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
  return saveProduct(shop, { ...lists, codes: [], fields, texts, stock });
}

/** A hidden copy with its variants: at regular prices, with none in stock, and with new codes. */
export async function copyProduct(shop: Shop, id: number): Promise<number> {
  return transact(shop, async (shop) => {
    const copyId = await copyOne(shop, id);
    for (const variantId of await listFamilyVariantIds(shop, id))
      await copyOne(shop, variantId, copyId);
    return copyId;
  });
}
