import { DEFAULT_LANGUAGE, type Language } from '../../common/markets';
import { givenIds, selectRows } from '../../platform/database';
import type { Shop } from '../shop';
import { addressSlug } from './product-slugs';
import type { ProductPicture, ProductRow, ProductText } from './types';

type OwnColumns = Pick<
  ProductRow,
  'id' | 'parent_id' | 'category_id' | 'manufacturer' | 'manufacturer_contact' | 'video_url'
>;

export interface TextRow extends OwnColumns, Omit<ProductText, 'own_slug'> {
  language: Language;
  slug: string;
  /** Null when there is none, which saves the query for them. */
  a_related: number | null;
}

export interface ParameterRow {
  product_id: number;
  attribute_id: number;
  attribute_key: string;
  value_key: string;
  name: string;
  value: string;
  color: string | null;
}

/** The product and its parent, each once per language. */
export function readTexts({ db }: Shop, id: number): Promise<TextRow[]> {
  return selectRows(
    db,
    `select p.id, p.parent_id, p.category_id, p.manufacturer, p.manufacturer_contact, p.video_url,
      t.language, t.name, ${addressSlug('t')} as slug, t.description, t.safety,
      t.short_description, t.seo_title, t.seo_description,
      (select related_id from related_products where product_id = p.id limit 1) as a_related
    from products p join product_texts t on t.product_id = p.id
    where p.id in (?, (select parent_id from products where id = ?))`,
    [id, id],
  );
}

/** Those that are shown, in the owner's order. */
export async function readVariantIds({ db }: Shop, parentId: number): Promise<number[]> {
  const sql = 'select id from products where parent_id = ? and visible order by position, id';
  return (await selectRows<{ id: number }>(db, sql, [parentId])).map((row) => row.id);
}

/** A variant's own pictures come before its parent's. One file shows once. */
export async function listProductPictures(
  { db }: Shop,
  product: { id: number; parentId: number | null },
): Promise<ProductPicture[]> {
  const rows = await selectRows<ProductPicture>(
    db,
    `select file, width, height, alt from product_pictures
    where product_id in (?, ?) order by product_id <> ?, position`,
    [product.id, product.parentId ?? product.id, product.id],
  );
  return rows.filter((row, index) => rows.findIndex(({ file }) => file === row.file) === index);
}

export function readParameters(
  { db }: Shop,
  language: Language,
  ids: number[],
): Promise<ParameterRow[]> {
  return selectRows(
    db,
    `select pv.product_id, v.attribute_id, v.color, a.key as attribute_key, v.key as value_key,
      coalesce(a_own.name, a_home.name, a.key) as name,
      coalesce(v_own.name, v_home.name, v.key) as value
    from product_attribute_values pv
    join attribute_values v on v.id = pv.value_id
    join attributes a on a.id = v.attribute_id
    left join attribute_texts a_own on a_own.attribute_id = a.id and a_own.language = ?
    left join attribute_texts a_home on a_home.attribute_id = a.id and a_home.language = ?
    left join attribute_value_texts v_own on v_own.value_id = v.id and v_own.language = ?
    left join attribute_value_texts v_home on v_home.value_id = v.id and v_home.language = ?
    where pv.product_id in (${givenIds(db)})
    order by a.position, a.id, v.position, v.id`,
    [language, DEFAULT_LANGUAGE, language, DEFAULT_LANGUAGE, JSON.stringify(ids)],
  );
}
