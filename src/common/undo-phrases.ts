/** How the command and the back office put an undo into words. */
import { unique } from './lists';
import { sum } from './money';
import type { Translate } from './phrases';
import { PRODUCT_FIELDS, PRODUCT_TEXTS } from './product-fields';

export const OUTCOMES = ['restored', 'partly', 'removed', 'hidden', 'left'] as const;

export type Outcome = (typeof OUTCOMES)[number];

/** How many records of each shape an undo has treated in each way. */
export type Tally = Record<string, Partial<Record<Outcome, number>>>;

export interface Remark {
  cause: 'changed' | 'used' | 'gone' | 'refused' | 'recounted' | 'short' | 'untracked';
  /** Columns, lists or the count. None when it is about the whole record. */
  fields?: string[];
}

const PRODUCT_LABELS = new Set<string>([
  ...['name', 'code', 'type'],
  ...[...PRODUCT_FIELDS, ...PRODUCT_TEXTS].map(({ name }) => name),
]);

/** Columns and lists by their label under `admin-undo.field`. */
const LABELS: Record<string, string> = {
  regular_prices: 'prices',
  stock: 'stock',
  points: 'points',
  category_id: 'categories',
  parent_id: 'parent',
  product_texts: 'translation',
  product_attribute_values: 'attributes',
  product_options: 'options',
  product_tags: 'tags',
  product_pictures: 'pictures',
  picture_imports: 'pictures',
  related_products: 'related',
  set_parts: 'parts',
  active: 'state',
  status: 'state',
  path: 'target',
};

export function countTally(tally: Tally, outcomes: readonly Outcome[] = OUTCOMES): number {
  return sum(
    Object.values(tally).flatMap((counts) => outcomes.map((outcome) => counts[outcome] ?? 0)),
  );
}

export function describeFields(t: Translate, fields: string[]): string {
  const labelOf = (field: string): string =>
    PRODUCT_LABELS.has(field)
      ? t(`admin-products.field.${field}`)
      : t(`admin-undo.field.${LABELS[field] ?? 'other'}`);
  return unique(fields.map(labelOf)).join(', ');
}

export function describeRemarks(t: Translate, remarks: Remark[]): string {
  const sentences = remarks.map(({ cause, fields = [] }) => {
    const sentence = t(`admin-undo.cause.${cause}`);
    return fields.length > 0 ? `${sentence} (${describeFields(t, fields)}).` : `${sentence}.`;
  });
  return sentences.join(' ');
}

export function describeTally(t: Translate, tally: Tally, tense: 'will' | 'did'): string[] {
  return Object.entries(tally).map(([shape, counts]) => {
    const parts = OUTCOMES.filter((outcome) => counts[outcome]).map(
      (outcome) => `${counts[outcome]} ${t(`admin-undo.${tense}.${outcome}`).toLowerCase()}`,
    );
    return `${t(`admin-undo.shape.${shape}`)}: ${parts.join(', ')}.`;
  });
}

/** `Import: Products – cennik.csv` */
export function titleOfChange(
  t: Translate,
  { kind, name }: { kind: string; name: string },
): string {
  const origin = kind.startsWith('admin-imports.') ? 'import' : 'bulk';
  const title = t(`admin-undo.origin.${origin}`, { kind: t(kind) });
  return name ? `${title} – ${name}` : title;
}
