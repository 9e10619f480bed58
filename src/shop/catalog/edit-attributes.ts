import type { Knex } from 'knex';
import { type ListQuery, type Paged, groupBy } from '../../common/lists';
import { DEFAULT_LANGUAGE, LANGUAGES } from '../../common/markets';
import { found, invalidFields } from '../../common/refusal';
import { foldedSql, readListPage } from '../../platform/database/listing';
import { caseless, fold } from '../../common/text';
import { queueJob } from '../../platform/jobs';
import { type Shop, markChanged, transact } from '../shop';
import { type AttributeNames, KINDS, findOrAdd } from './save-attribute';

export type AttributeKind = keyof typeof KINDS;

/** An attribute, or one of its values. */
export interface AttributeEntry {
  id: number;
  name: string;
  position: number;
  filterable?: boolean;
  attribute_id?: number;
  color?: string | null;
}

export interface ListedAttributeEntry extends AttributeEntry {
  /** An attribute's values, or a value's products. */
  uses: number;
}

export interface AttributeEntryDraft {
  id?: number;
  names: AttributeNames;
  fields: Omit<AttributeEntry, 'id' | 'name'>;
}

export interface AttributeChoice extends AttributeEntry {
  values: AttributeEntry[];
}

/** An attribute with more values offers a product only its own; others are added by name. */
const MOST_OFFERED_VALUES = 60;

const USES = {
  attribute: 'select count(*) from attribute_values where attribute_id = a.id',
  value: 'select count(*) from product_attribute_values where value_id = a.id',
};

function entriesOf({ db }: Shop, kind: AttributeKind): Knex.QueryBuilder {
  const { table, texts, link } = KINDS[kind];
  return db(`${table} as a`)
    .join(`${texts} as t`, `t.${link}`, 'a.id')
    .where('t.language', DEFAULT_LANGUAGE)
    .select('a.*', 't.name');
}

/** The attributes, or with an id the values of that one. */
export function listAttributeEntries(
  shop: Shop,
  list: ListQuery,
  attributeId?: number,
): Promise<Paged<ListedAttributeEntry>> {
  const kind = attributeId ? 'value' : 'attribute';
  const query = entriesOf(shop, kind).select(shop.db.raw(`(${USES[kind]}) as uses`));
  if (attributeId) void query.where('a.attribute_id', attributeId);
  const name = foldedSql(query, 't.name');
  return readListPage(query, list, {
    sorts: { name, uses: 'uses', position: 'a.position' },
    order: attributeId ? `a.position, ${name}, a.id` : 'a.position, a.id',
    search: ['t.name'],
  });
}

export async function readAttributeEntry(
  shop: Shop,
  kind: AttributeKind,
  id: number,
): Promise<AttributeEntry & { texts: Record<string, { name: string }> }> {
  const { texts, link } = KINDS[kind];
  const [entry] = (await entriesOf(shop, kind).where('a.id', id)) as AttributeEntry[];
  const names = await shop.db(texts).where(link, id).select();
  return {
    ...found(entry),
    texts: Object.fromEntries(names.map(({ language, name }) => [language, { name }])),
  };
}

export async function saveAttributeEntry(
  shop: Shop,
  kind: AttributeKind,
  draft: AttributeEntryDraft,
): Promise<number> {
  const { table, texts, link } = KINDS[kind];
  const { names, fields } = draft;
  const scope = kind === 'value' ? { attribute_id: fields.attribute_id } : {};
  return transact(shop, async (shop) => {
    const others = entriesOf(shop, kind)
      .where(scope)
      .whereNot('a.id', draft.id ?? 0);
    const alike: { name: string }[] = await others.whereRaw(`${foldedSql(others, 't.name')} = ?`, [
      fold(names.sk),
    ]);
    if (alike.some(({ name }) => caseless(name) === caseless(names.sk)))
      throw invalidFields({ name_sk: 'admin-products.attribute.nameTaken' });
    const id = draft.id ?? (await findOrAdd(shop, KINDS[kind], scope, names.sk));
    await shop.db(table).where({ id }).update(fields);
    await shop.db(texts).where(link, id).delete();
    const translated = LANGUAGES.filter((language) => names[language]);
    const rows = translated.map((language) => ({ [link]: id, language, name: names[language] }));
    await shop.db<object>(texts).insert(rows);
    if (draft.id) await queueJob(shop, 'products.families');
    await markChanged(shop, 'categories');
    return id;
  });
}

/** Products and guides lose the value, or all values of the attribute. */
export async function deleteAttributeEntry(
  shop: Shop,
  kind: AttributeKind,
  id: number,
): Promise<AttributeEntry> {
  return transact(shop, async (shop) => {
    const entry = await readAttributeEntry(shop, kind, id);
    await shop.db(KINDS[kind].table).where({ id }).delete();
    await queueJob(shop, 'products.families');
    await markChanged(shop, 'categories', 'products', 'content');
    return entry;
  });
}

export async function listAttributeChoices(
  shop: Shop,
  chosenIds: number[],
): Promise<AttributeChoice[]> {
  const short = shop
    .db('attribute_values')
    .groupBy('attribute_id')
    .havingRaw('count(*) <= ?', [MOST_OFFERED_VALUES])
    .select('attribute_id');
  const values = (await entriesOf(shop, 'value')
    .where((query) => void query.whereIn('a.attribute_id', short).orWhereIn('a.id', chosenIds))
    .orderBy(['a.position', 't.name'])) as AttributeEntry[];
  const valuesOf = groupBy(values, (value) => value.attribute_id);
  const attributes = (await entriesOf(shop, 'attribute').orderBy([
    'a.position',
    'a.id',
  ])) as AttributeEntry[];
  return attributes
    .filter(({ id }) => valuesOf.has(id))
    .map((attribute) => ({ ...attribute, values: valuesOf.get(attribute.id) ?? [] }));
}
