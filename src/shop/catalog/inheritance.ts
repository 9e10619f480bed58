/** A variant stores only what differs from its parent. The rest is worked out here. */
import { indexBy, isPresent, unique } from '../../common/lists';
import { blankOf } from '../../common/product-field-kinds';
import {
  type NamedField,
  type OwnFields,
  PRODUCT_FIELDS,
  PRODUCT_TEXTS,
  byField,
} from '../../common/product-fields';
import { marksFor, selectRows } from '../../platform/database';
import type { Shop } from '../shop';
import type { ProductRow } from './types';

interface Rule {
  /** What a variant stores when it has no value of its own. */
  blank: '' | null;
  /** The field, listed earlier, without which the parent's value would make no sense. */
  goesWith?: string;
}

export type InheritanceRules = Record<string, Rule>;

type Values = Record<string, unknown>;

function rulesOf(fields: NamedField[]): InheritanceRules {
  const inherited = fields.filter((field) => field.reach === 'inherited');
  return byField(inherited, (field) => ({ blank: blankOf(field), goesWith: field.goesWith }));
}

export const INHERITED_FIELDS = rulesOf(PRODUCT_FIELDS);
export const INHERITED_TEXTS = rulesOf(PRODUCT_TEXTS);

/** A dearer variant must not be sold at its parent's price in crowns, or at its wholesale price. */
export const INHERITED_PRICES = {
  price: { blank: null },
  price_czk: { blank: null, goesWith: 'price' },
  price_wholesale: { blank: null, goesWith: 'price' },
  price_wholesale_czk: { blank: null, goesWith: 'price_wholesale' },
} satisfies InheritanceRules;

export const INHERITED_COLUMNS = Object.keys(INHERITED_FIELDS) as (keyof OwnFields)[];

export function followsParent(rules: InheritanceRules, own: object, name: string): boolean {
  const rule = rules[name];
  if (!rule || (own as Values)[name] !== rule.blank) return false;
  return !rule.goesWith || followsParent(rules, own, rule.goesWith);
}

/** The values with which a variant is sold. Fields that `own` lacks stay out. */
export function inherit<Own extends object>(
  rules: InheritanceRules,
  own: Own,
  parent: object | undefined,
): Own {
  if (!parent) return own;
  const values = { ...own } as Values;
  for (const name in rules) {
    if (followsParent(rules, own, name)) values[name] = (parent as Values)[name];
  }
  return values as Own;
}

/** Blanks for those of a variant's values that only repeat its parent's. */
export function blanksForRepeats(rules: InheritanceRules, own: object, parent: object): Values {
  const blanks: Values = {};
  for (const [name, { blank }] of Object.entries(rules)) {
    const value = (own as Values)[name];
    if (value === blank || value !== (parent as Values)[name]) continue;
    if (followsParent(rules, { ...own, ...blanks, [name]: blank }, name)) blanks[name] = blank;
  }
  return blanks;
}

/** Rows of `products` as they are sold. Asks only for the parents that are not among them. */
export async function withInherited<Row extends Pick<ProductRow, 'id' | 'parent_id'>>(
  { db }: Shop,
  rows: Row[],
): Promise<Row[]> {
  const parentIds = unique(rows.map((row) => row.parent_id).filter(isPresent));
  if (parentIds.length === 0) return rows;
  const parents = indexBy<{ id: number }, number>(rows, (row) => row.id);
  const missing = parentIds.filter((id) => !parents.has(id));
  if (missing.length > 0) {
    const sql = `select id, ${INHERITED_COLUMNS.join()} from products where id in (${marksFor(missing)})`;
    for (const row of await selectRows<{ id: number }>(db, sql, missing)) parents.set(row.id, row);
  }
  return rows.map((row) => inherit(INHERITED_FIELDS, row, parents.get(row.parent_id ?? 0)));
}

/** A parent's value never applies to a variant that has its own value of that attribute. */
export function inheritAttributes<Value extends { attribute_id: number }>(
  own: Value[],
  ofParent: Value[],
): Value[] {
  const isOpen = (value: Value): boolean =>
    own.every((each) => each.attribute_id !== value.attribute_id);
  return ofParent.filter(isOpen).concat(own);
}
