/** Drafts for a bulk change of anything but prices. A product that is right already gets none. */
import { groupBy, unique } from '../../common/lists';
import type { Shop } from '../shop';
import type { BulkChange } from './plan-bulk-change';
import type { OwnRow } from './types';
import { lockFamilies, readWithVariants } from './write-derived';
import type { ProductDraft } from './write-product';

type Fields = NonNullable<ProductDraft['fields']>;

async function draftFields({ db }: Shop, ids: number[], fields: Fields): Promise<ProductDraft[]> {
  const names = Object.keys(fields) as (keyof Fields)[];
  const rows = await db('products')
    .whereIn('id', ids)
    .select('id', ...names);
  return rows
    .filter((row) => names.some((name) => row[name] !== fields[name]))
    .map(({ id }) => ({ id, fields }));
}

async function draftTags(
  { db }: Shop,
  ids: number[],
  { action, choice: value = '' }: BulkChange,
): Promise<ProductDraft[]> {
  const [verb, type = ''] = action.split('_');
  const rows = await db('product_tags').whereIn('product_id', ids).select();
  const stored = groupBy(rows, (row) => row.product_id);
  return ids.flatMap((id) => {
    const tags = stored.get(id) ?? [];
    const others = tags.filter(
      (tag) => tag.type !== type || tag.value.toLowerCase() !== value.toLowerCase(),
    );
    const hasIt = others.length < tags.length;
    if (verb === 'add') return hasIt ? [] : { id, tags: [...tags, { type, value }] };
    return hasIt ? { id, tags: others } : [];
  });
}

/** Variants go where their product does, and only ever lose a category of their own. */
async function draftCategories(
  shop: Shop,
  ids: number[],
  { action, value: categoryId }: BulkChange,
): Promise<ProductDraft[]> {
  const { db } = shop;
  // It may have been deleted since the change began.
  if (!(await db('categories').where({ id: categoryId }).forShare().first('id'))) return [];
  const family = db('products').whereIn('id', ids).orWhereIn('parent_id', ids).select('id');
  const links = await db('product_categories as c')
    .join('products as p', 'p.id', 'c.product_id')
    .whereIn('p.id', family)
    .orderByRaw('case when c.category_id = p.category_id then 0 else 1 end, c.category_id')
    .select('c.*');
  const stored = groupBy(links, (link) => link.product_id);
  return (await readWithVariants(shop, ids)).flatMap(({ id, parent_id }) => {
    const before = (stored.get(id) ?? []).map((link) => link.category_id);
    const added = parent_id === null ? [categoryId] : [];
    let categoryIds = added;
    if (action === 'add_category') categoryIds = unique([...before, ...added]);
    if (action === 'remove_category') categoryIds = before.filter((each) => each !== categoryId);
    return categoryIds.join() === before.join() ? [] : { id, categoryIds };
  });
}

export async function draftBulkChange(
  shop: Shop,
  ids: number[],
  change: BulkChange,
): Promise<ProductDraft[]> {
  const { action, value, choice = '' } = change;
  await lockFamilies(shop, ids);
  switch (action) {
    case 'show':
    case 'hide':
      return draftFields(shop, ids, { visible: action === 'show' });
    case 'vat_class':
      return draftFields(shop, ids, { vat_class: choice as OwnRow['vat_class'] });
    case 'supplier':
    case 'remove_supplier':
      return draftFields(shop, ids, { supplier: choice });
    case 'availability':
      return draftFields(shop, ids, {
        availability: choice as OwnRow['availability'],
        ...(value > 0 && { backorder_days: value }),
      });
    case 'set_category':
    case 'add_category':
    case 'remove_category':
      return draftCategories(shop, ids, change);
    default:
      return draftTags(shop, ids, change);
  }
}
