/** Keeps variants in step with their parents after either has changed. */
import { chunk, groupBy, indexBy, unique } from '../../common/lists';
import { PRODUCT_TEXTS } from '../../common/product-fields';
import { insertRows } from '../../platform/database';
import type { Shop } from '../shop';
import {
  INHERITED_COLUMNS,
  INHERITED_FIELDS,
  INHERITED_TEXTS,
  blanksForRepeats,
  withInherited,
} from './inheritance';
import { readRegularPrices, writeRegularPrices } from './regular-prices';
import type { FamilyMember } from './types';
import { type StoredText, deriveVariantTexts, familyRows } from './variant-texts';

const MOST_FAMILIES = 200;
const TEXT_COLUMNS = [
  'name',
  'slug',
  'own_name',
  'name_ending',
  ...PRODUCT_TEXTS.map(({ name }) => name),
];

async function dropRepeatedFields(
  { db }: Shop,
  parentIds: number[],
  onlyIds?: number[],
): Promise<void> {
  const rows = await familyRows(db, parentIds, onlyIds).select(
    'id',
    'parent_id',
    ...INHERITED_COLUMNS,
  );
  const byId = indexBy(rows, (row) => row.id);
  const repeats = rows.flatMap((row) => {
    const parent = byId.get(row.parent_id ?? 0);
    const blanks = parent ? blanksForRepeats(INHERITED_FIELDS, row, parent) : {};
    return Object.keys(blanks).length > 0 ? { id: row.id, blanks } : [];
  });
  for (const alike of groupBy(repeats, ({ blanks }) => Object.keys(blanks).join()).values()) {
    for (const batch of chunk(alike, 500)) {
      const ids = batch.map(({ id }) => id);
      await db('products')
        .whereIn('id', ids)
        .update({ ...alike[0]?.blanks });
    }
  }
}

function isSameText(a: StoredText, b: StoredText): boolean {
  const columns = ['language', ...TEXT_COLUMNS] as (keyof StoredText)[];
  return columns.every((column) => a[column] === b[column]);
}

async function writeVariantTexts(
  shop: Shop,
  parentIds: number[],
  onlyIds?: number[],
): Promise<void> {
  const variants = await deriveVariantTexts(shop, parentIds, onlyIds);
  const changed = variants.flatMap(({ stored, wanted }) =>
    wanted.filter((text) => !stored.some((each) => isSameText(each, text))),
  );
  await insertRows(shop.db, 'product_texts', changed, (insert) =>
    insert.onConflict(['product_id', 'language']).merge(TEXT_COLUMNS),
  );
  const needless = variants.flatMap(({ stored, wanted }) =>
    stored.filter((text) => wanted.every((each) => each.language !== text.language)),
  );
  for (const { product_id, language } of needless) {
    await shop.db('product_texts').where({ product_id, language }).delete();
  }
}

/** Drops what the variants of these products only repeat, and gives them their full names. */
export async function settleVariants(
  shop: Shop,
  parentIds: number[],
  onlyIds?: number[],
): Promise<void> {
  for (const batch of chunk(unique(parentIds), MOST_FAMILIES)) {
    await dropRepeatedFields(shop, batch, onlyIds);
    await writeVariantTexts(shop, batch, onlyIds);
  }
}

/** A variant that is to become a product first makes all that it has inherited its own. */
export async function releaseVariant(shop: Shop, variant: FamilyMember): Promise<void> {
  const { db } = shop;
  const { id } = variant;
  const rows = db('products').where({ id });
  const own = await rows.clone().select('id', 'parent_id', ...INHERITED_COLUMNS);
  const [fields] = await withInherited(shop, own);
  await rows.update({ ...fields, id: undefined });

  const options = await db('product_options').where('product_id', variant.parent_id).select();
  await db('product_options').where({ product_id: id }).delete();
  for (const option of options) await db('product_options').insert({ ...option, product_id: id });

  const prices = (await readRegularPrices(shop, [variant])).get(id) ?? [];
  await writeRegularPrices(
    shop,
    prices.map((price) => ({ ...price, product_id: id })),
  );

  const texts = db('product_texts').where({ product_id: id });
  await texts.clone().update({ own_name: null, name_ending: '' });
  for (const [column, { blank }] of Object.entries(INHERITED_TEXTS)) {
    const ofParent = db.raw(
      `coalesce((select ?? from product_texts up
        where up.product_id = ? and up.language = product_texts.language), ?)`,
      [`up.${column}`, variant.parent_id, blank],
    );
    await texts.clone().where(column, blank).update(column, ofParent);
  }
}
