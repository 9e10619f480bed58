import type { Knex } from 'knex';
import { chunk } from '../../common/lists';
import { fold } from '../../common/text';
import { containsPattern } from '../../platform/database';
import { foldedSql } from '../../platform/database/listing';
import { narrowSearch } from '../../platform/database/trigrams';
import type { Shop } from '../shop';

export interface NamedProduct {
  id: number;
  code: string;
  name: string;
}

const MOST_WORDS = 6;
const MOST_SUGGESTIONS = 8;
const LIKE = "like ? escape '\\'";

/** Products as `p`, hidden ones and variants included, with their Slovak text as `t`. */
export function namedProducts({ db }: Shop): Knex.QueryBuilder {
  return db('products as p').joinRaw(
    "left join product_texts t on t.product_id = p.id and t.language = 'sk'",
  );
}

/** `namedProducts` with their stored figures as `f`. */
export function withFigures(products: Knex.QueryBuilder): Knex.QueryBuilder {
  return products.leftJoin('product_figures as f', 'f.product_id', 'p.id');
}

/** A slug is the name already folded, so only a name too long for its slug is folded here. */
function nameCondition(query: Knex.QueryBuilder, folded: string): string {
  const name = foldedSql(query, 't.name');
  return /^[a-z0-9-]+$/.test(folded)
    ? `(case when length(t.slug) < 79 then t.slug else ${name} end) ${LIKE}`
    : `${name} ${LIKE}`;
}

/** Narrows `namedProducts` to those with every word in their name, code or EAN. */
export async function matchWords(
  { db }: Shop,
  query: Knex.QueryBuilder,
  text: string,
): Promise<void> {
  await narrowSearch(db, query, { index: 'product_trigrams', idColumn: 'p.id' }, text);
  for (const word of text.split(/\s+/).filter(Boolean).slice(0, MOST_WORDS)) {
    const folded = fold(word);
    void query.whereRaw(
      `(${nameCondition(query, folded)} or lower(p.code) ${LIKE} or p.code ${LIKE} or p.ean = ?)`,
      [containsPattern(folded), containsPattern(folded), containsPattern(word), word],
    );
  }
}

export async function suggestNamedProducts(shop: Shop, text: string): Promise<NamedProduct[]> {
  const query = namedProducts(shop);
  await matchWords(shop, query, text);
  // eslint-disable-next-line no-restricted-syntax -- The left join always finds its text.
  return query
    .orderBy('p.id')
    .limit(MOST_SUGGESTIONS)
    .select<NamedProduct[]>('p.id', 'p.code', 't.name');
}

export async function listNamedProducts(
  shop: Shop,
  column: 'id' | 'code',
  values: (string | number)[],
): Promise<NamedProduct[]> {
  const products: NamedProduct[] = [];
  for (const batch of chunk(values, 2000)) {
    const query = namedProducts(shop).whereIn(`p.${column}`, batch);
    // eslint-disable-next-line no-restricted-syntax -- The left join always finds its text.
    products.push(...(await query.select<NamedProduct[]>('p.id', 'p.code', 't.name')));
  }
  return products;
}
