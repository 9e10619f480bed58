import { groupBy, indexBy } from '../../common/lists';
import { DEFAULT_LANGUAGE, type Language } from '../../common/markets';
import { sum } from '../../common/money';
import { type Shop, remember } from '../shop';

export interface AttributeValue {
  id: number;
  key: string;
  name: string;
  /** The colour of its swatch. */
  color: string | null;
}

/** Its values are in the owner's order, then by name, with numbers by size. */
export interface Attribute {
  key: string;
  name: string;
  valuesById: Map<number, AttributeValue>;
}

interface NamedRow {
  id: number;
  key: string;
  name: string;
  position: number;
}

const TEXTS = {
  attributes: { table: 'attribute_texts', link: 'attribute_id' },
  attribute_values: { table: 'attribute_value_texts', link: 'value_id' },
};

async function readNamed<Row>(
  { db }: Shop,
  language: Language,
  owner: keyof typeof TEXTS,
): Promise<(NamedRow & Row)[]> {
  const { table, link } = TEXTS[owner];
  const rows: unknown = await db(`${owner} as a`)
    .joinRaw(`join ${table} home on home.${link} = a.id and home.language = ?`, [DEFAULT_LANGUAGE])
    .joinRaw(`left join ${table} own on own.${link} = a.id and own.language = ?`, [language])
    .select('a.*', db.raw('coalesce(own.name, home.name) as name'));
  return rows as (NamedRow & Row)[];
}

async function readAttributes(shop: Shop, language: Language): Promise<Attribute[]> {
  const attributes = await readNamed<{ filterable: boolean }>(shop, language, 'attributes');
  const valueRows = await readNamed<{ attribute_id: number; color: string | null }>(
    shop,
    language,
    'attribute_values',
  );
  const valuesOf = groupBy(valueRows, (row) => row.attribute_id);
  const collator = new Intl.Collator(language, { numeric: true });
  return attributes
    .filter((row) => row.filterable)
    .sort((a, b) => a.position - b.position || a.id - b.id)
    .map((row) => {
      const values = (valuesOf.get(row.id) ?? [])
        .sort((a, b) => a.position - b.position || collator.compare(a.name, b.name))
        .map(({ id, key, name, color }) => ({ id, key, name, color }));
      return { key: row.key, name: row.name, valuesById: indexBy(values, (value) => value.id) };
    });
}

/** The attributes that listings can be filtered by. */
export function loadFilterAttributes(shop: Shop, language: Language): Promise<Attribute[]> {
  return remember(
    shop,
    `filter attributes ${language}`,
    ['categories'],
    () => readAttributes(shop, language),
    (attributes) => sum(attributes.map((attribute) => attribute.valuesById.size)),
  );
}
