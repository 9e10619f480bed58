import { DEFAULT_LANGUAGE, type Language } from '../../common/markets';
import type { Shop } from '../shop';
import type { ProductPicture, ProductRow, ProductText } from './types';

export interface TextRow extends ProductRow, ProductText {
  language: Language;
  slug: string;
}

export interface ParameterRow {
  product_id: number;
  attribute_id: number;
  name: string;
  value: string;
  color: string | null;
}

/** The product and its parent, each once per language. */
export function readTexts({ db }: Shop, id: number): Promise<TextRow[]> {
  return db('products as p')
    .join('product_texts as t', 't.product_id', 'p.id')
    .whereRaw('p.id in (?, (select parent_id from products where id = ?))', [id, id])
    .select<TextRow[]>('p.*', 't.language', 't.name', 't.slug', 't.description', 't.safety');
}

export function readVariantIds({ db }: Shop, parentId: number): Promise<number[]> {
  return db('products')
    .where({ parent_id: parentId, visible: true })
    .orderBy(['position', 'id'])
    .pluck<number[]>('id');
}

/** A variant's own pictures come before its parent's. One file shows once. */
export async function listProductPictures(
  { db }: Shop,
  product: { id: number; parentId: number | null },
): Promise<ProductPicture[]> {
  const rows = await db('product_pictures')
    .whereIn('product_id', [product.id, product.parentId ?? product.id])
    .orderByRaw('product_id <> ?, position', [product.id])
    .select<ProductPicture[]>('file', 'width', 'height', 'alt');
  return rows.filter((row, index) => rows.findIndex(({ file }) => file === row.file) === index);
}

export function readParameters(
  { db }: Shop,
  language: Language,
  ids: number[],
): Promise<ParameterRow[]> {
  const names = (alias: string, table: string, link: string): string =>
    `left join ${table} ${alias} on ${alias}.${link} and ${alias}.language = ?`;
  return db('product_attribute_values as pv')
    .join('attribute_values as v', 'v.id', 'pv.value_id')
    .join('attributes as a', 'a.id', 'v.attribute_id')
    .joinRaw(names('a_own', 'attribute_texts', 'attribute_id = a.id'), [language])
    .joinRaw(names('a_home', 'attribute_texts', 'attribute_id = a.id'), [DEFAULT_LANGUAGE])
    .joinRaw(names('v_own', 'attribute_value_texts', 'value_id = v.id'), [language])
    .joinRaw(names('v_home', 'attribute_value_texts', 'value_id = v.id'), [DEFAULT_LANGUAGE])
    .whereIn('pv.product_id', ids)
    .orderBy(['a.position', 'a.id', 'v.position', 'v.id'])
    .select<ParameterRow[]>(
      db.raw(`pv.product_id, v.attribute_id, v.color,
        coalesce(a_own.name, a_home.name, a.key) as name,
        coalesce(v_own.name, v_home.name, v.key) as value`),
    );
}
