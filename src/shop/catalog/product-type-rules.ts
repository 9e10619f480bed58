/** What the four types of product may be combined with. */
import { findMeasureFault } from '../../common/measure-phrases';
import { invalidFields } from '../../common/refusal';
import type { Shop } from '../shop';
import { withInherited } from './inheritance';
import { refuseSellersParts } from './sellers-parts';
import type { OwnRow } from './types';
import type { ProductDraft } from './write-product';

async function exists({ db }: Shop, table: string, where: object): Promise<boolean> {
  return Boolean(await db(table).where(where).first());
}

async function checkParts(shop: Shop, { id = 0, parts = [] }: ProductDraft): Promise<void> {
  if (parts.length === 0) throw invalidFields({ parts: 'admin-products.product.noParts' });
  const unfit = await shop
    .db('products as p')
    .whereIn(
      'id',
      parts.map((part) => part.id),
    )
    .whereRaw(
      "(id = ? or type in ('set', 'attachment') or exists (select 1 from products v where v.parent_id = p.id))",
      [id],
    )
    .pluck('code');
  if (unfit.length === 0) return;
  const values = { codes: unfit.join(', ') };
  throw invalidFields({ parts: { key: 'admin-products.product.unfitParts', values } });
}

export async function checkParent(shop: Shop, parentId: number, field = 'type'): Promise<void> {
  const isPlain = await exists(shop, 'products', { id: parentId, type: 'single' });
  if (!isPlain || (await exists(shop, 'set_parts', { part_id: parentId })))
    throw invalidFields({ [field]: 'admin-products.product.unfitParent' });
}

async function checkAttachment(
  shop: Shop,
  id: number | null | undefined,
  stored?: OwnRow,
): Promise<void> {
  // The product that sells a guide or a coupon has no file.
  const hasNeverHadFile = stored?.type === 'attachment' && stored.attachment_id === null;
  const isFine = id ? await exists(shop, 'attachments', { id }) : hasNeverHadFile;
  if (!isFine) throw invalidFields({ attachment_id: 'fields.choice' });
}

async function checkMeasure(shop: Shop, { fields, stock }: ProductDraft): Promise<void> {
  if (!fields) return;
  const { parent_id = null, type = 'single', sold_by = null } = fields;
  const { quantity_min = null, quantity_step = null } = fields;
  const own = { id: 0, parent_id, type, sold_by, quantity_min, quantity_step };
  const [sold = own] = await withInherited(shop, [own]);
  const fault = findMeasureFault({
    ...sold,
    sold_by: sold.sold_by ?? 'ks',
    stock: stock?.quantity,
  });
  if (fault) throw invalidFields({ [fault.field]: fault.key });
}

export async function checkProductType(
  shop: Shop,
  draft: ProductDraft,
  stored?: OwnRow,
): Promise<void> {
  const { type, parent_id, attachment_id } = draft.fields ?? {};
  if (parent_id && !stored) await checkParent(shop, parent_id);
  await checkMeasure(shop, draft);
  if (type === 'set') await checkParts(shop, draft);
  if (type === 'set') await refuseSellersParts(shop, draft.parts ?? [], stored?.seller_id);
  if (type === 'attachment' && !draft.fields?.is_gift_card)
    await checkAttachment(shop, attachment_id, stored);
  if (!stored || stored.type === type || type === 'single') return;
  const isNeeded =
    (await exists(shop, 'products', { parent_id: stored.id })) ||
    (await exists(shop, 'set_parts', { part_id: stored.id }));
  if (isNeeded) throw invalidFields({ type: 'admin-products.product.typeFixed' });
}

/** Leaves out the categories, values and options that were deleted while a form was open. */
export async function keepExisting(
  { db }: Shop,
  table: 'categories' | 'attribute_values' | 'options',
  ids: number[],
): Promise<number[]> {
  const existing = await db(table).whereIn('id', ids).pluck('id');
  return ids.filter((id) => existing.includes(id));
}
