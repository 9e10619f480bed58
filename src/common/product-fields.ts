/**
 * A product's plain fields. Its row's type, its form, inheritance, copying, import and export all
 * follow from these two tables. Within a panel, inputs stand in the tables' order.
 */
import { SALE_UNITS } from './measures';
import type { OwnValues, ProductField, SoldValues, TextKind } from './product-field-kinds';
import { LONGEST_SEO_DESCRIPTION, LONGEST_SEO_TITLE, makesProductSlug } from './search-engines';
import { LONGEST_SLUG } from './text';
import { VAT_CLASSES } from './vat';
import { videoIdOf } from './video';

/** The type of a product's further code by which search finds it. */
export const SEARCHED_CODE = 3;

/** Columns of `products`. */
const FIELDS = {
  visible: {
    kind: 'flag',
    panel: 'basics',
    reach: 'own',
    synonyms: ['viditeľný', 'zobraziť', 'zobrazit'],
  },
  ean: {
    kind: 'line',
    longest: 14,
    inputMode: 'numeric',
    check: { test: (text) => /^\d{8,14}$/.test(text), fault: 'admin-products.product.badEan' },
    panel: 'basics',
    reach: 'unique',
    synonyms: ['čiarový kód', 'čárový kód', 'gtin', 'barcode'],
  },
  // A file gives the rate, from which the import chooses the class.
  vat_class: {
    kind: 'choice',
    choices: VAT_CLASSES,
    labels: 'vat',
    usual: 'standard',
    panel: 'price',
    reach: 'inherited',
    synonyms: null,
  },
  unit: {
    kind: 'choice',
    choices: ['kg', 'l', 'm', 'm2', 'pc'],
    labels: 'unit',
    panel: 'price',
    reach: 'inherited',
    synonyms: null,
  },
  /** How many units one piece holds: 0.1 for 100 g when the unit is `kg`. */
  unit_amount: {
    kind: 'decimal',
    least: 0.000_001,
    most: 1_000_000,
    panel: 'price',
    hasHint: true,
    reach: 'inherited',
    goesWith: 'unit',
    synonyms: null,
  },
  manufactured: { kind: 'flag', panel: 'supply', reach: 'inherited', synonyms: null },
  /** Working days until it can be sent. */
  lead_days: {
    kind: 'whole',
    least: 0,
    most: 365,
    usual: 0,
    panel: 'supply',
    reach: 'inherited',
    synonyms: ['dodacia lehota', 'dodací lhůta'],
  },
  weight_grams: {
    kind: 'whole',
    least: 0,
    most: 10_000_000,
    panel: 'supply',
    reach: 'inherited',
    header: 'weight',
    synonyms: ['hmotnosť', 'hmotnosť kg', 'váha', 'váha kg', 'weight kg'],
  },
  sold_by: {
    kind: 'choice',
    choices: SALE_UNITS,
    labels: 'soldBy',
    usual: 'ks',
    panel: 'measure',
    hasHint: true,
    reach: 'inherited',
    synonyms: ['merná jednotka', 'měrná jednotka', 'mj'],
  },
  quantity_min: {
    kind: 'quantity',
    most: 999,
    panel: 'measure',
    reach: 'inherited',
    goesWith: 'sold_by',
    synonyms: ['najmenšie množstvo', 'nejmenší množství'],
  },
  quantity_step: {
    kind: 'quantity',
    most: 999,
    panel: 'measure',
    hasHint: true,
    reach: 'inherited',
    goesWith: 'sold_by',
    synonyms: ['krok množstva', 'krok množství'],
  },
  cart_limit: {
    kind: 'whole',
    least: 1,
    most: 999,
    panel: 'measure',
    reach: 'inherited',
    synonyms: ['limit košíka', 'limit košíku'],
  },
  availability: {
    kind: 'choice',
    choices: ['normal', 'backorder', 'discontinued'],
    labels: 'availability',
    usual: 'normal',
    panel: 'availability',
    reach: 'inherited',
    synonyms: [],
  },
  /** Working days until it can be sent, for a `backorder` that the stock does not cover. */
  backorder_days: {
    kind: 'whole',
    least: 1,
    most: 365,
    usual: 10,
    panel: 'availability',
    reach: 'inherited',
    synonyms: [],
  },
  /** Only its address leads to it. A parent's holds for the whole family. */
  unlisted: { kind: 'flag', panel: 'listing', hasHint: true, reach: 'own', synonyms: [] },
  supplier: {
    kind: 'line',
    longest: 100,
    panel: 'purchase',
    reach: 'inherited',
    synonyms: ['dodávateľ', 'dodavatel'],
  },
  /** Without VAT, for one of the units that it is sold in. It belongs to the section of reports. */
  price_purchase: {
    kind: 'money',
    panel: 'purchase',
    hasHint: true,
    reach: 'inherited',
    synonyms: [
      'nákupná cena',
      'nákupní cena',
      'nákupná cena bez DPH',
      'nákupní cena bez DPH',
      'purchase price',
    ],
  },
  shelf: {
    kind: 'line',
    longest: 30,
    panel: 'purchase',
    hasHint: true,
    reach: 'inherited',
    synonyms: ['regál', 'polica', 'police', 'miesto v sklade', 'místo ve skladu', 'shelf location'],
  },
  manufacturer: {
    kind: 'line',
    longest: 255,
    panel: 'maker',
    reach: 'inherited',
    synonyms: ['výrobca', 'výrobce', 'brand'],
  },
  manufacturer_contact: {
    kind: 'lines',
    longest: 2000,
    panel: 'maker',
    reach: 'inherited',
    goesWith: 'manufacturer',
    synonyms: null,
  },
  feed_item_id: {
    kind: 'line',
    longest: 100,
    usual: null,
    panel: 'maker',
    reach: 'unique',
    synonyms: null,
  },
  no_withdrawal: {
    kind: 'flag',
    panel: 'maker',
    hasHint: true,
    reach: 'inherited',
    synonyms: ['bez odstúpenia', 'bez odstoupení'],
  },
  video_url: {
    kind: 'line',
    longest: 500,
    inputMode: 'url',
    check: { test: videoIdOf, fault: 'catalog.product.video.badUrl' },
    panel: 'video',
    reach: 'inherited',
    synonyms: null,
  },
  variant_view: {
    kind: 'choice',
    choices: ['grid', 'list'],
    labels: 'view',
    usual: 'grid',
    panel: 'variantView',
    reach: 'own',
    synonyms: null,
  },
  position: {
    kind: 'whole',
    least: 0,
    most: 1_000_000,
    usual: 0,
    panel: 'variantView',
    hasHint: true,
    reach: 'own',
    synonyms: null,
  },
} as const satisfies Record<string, ProductField>;

/** Columns of `product_texts`, in each language. The name has rules of its own. */
const TEXTS = {
  description: {
    kind: 'html',
    longest: 200_000,
    panel: 'texts',
    reach: 'inherited',
    synonyms: ['popis'],
  },
  safety: { kind: 'lines', longest: 10_000, panel: 'texts', reach: 'inherited', synonyms: null },
  short_description: {
    kind: 'lines',
    longest: 1000,
    panel: 'summary',
    hasHint: true,
    reach: 'inherited',
    synonyms: ['krátky popis', 'krátký popis'],
  },
  /** The end of its address, where that does not follow the name. */
  own_slug: {
    kind: 'line',
    longest: LONGEST_SLUG,
    check: { test: makesProductSlug, fault: 'admin-products.seo.badSlug' },
    panel: 'seo',
    hasHint: true,
    reach: 'unique',
    header: 'slug',
    synonyms: [],
  },
  seo_title: {
    kind: 'line',
    longest: LONGEST_SEO_TITLE,
    panel: 'seo',
    hasHint: true,
    reach: 'unique',
    synonyms: ['SEO titulok', 'SEO titulek', 'meta title'],
  },
  seo_description: {
    kind: 'lines',
    longest: LONGEST_SEO_DESCRIPTION,
    panel: 'seo',
    hasHint: true,
    reach: 'inherited',
    synonyms: ['SEO popis', 'meta popis', 'meta description'],
  },
} as const satisfies Record<string, ProductField & TextKind>;

export type SoldFields = SoldValues<typeof FIELDS>;
export type OwnFields = OwnValues<typeof FIELDS>;
export type PlainTexts = SoldValues<typeof TEXTS>;
export type PlainName = keyof OwnFields | keyof PlainTexts;

export type NamedField<Name = PlainName> = ProductField & { name: Name };

function listed<Name extends string>(table: Record<Name, ProductField>): NamedField<Name>[] {
  const entries = Object.entries(table) as [Name, ProductField][];
  return entries.map(([name, field]) => ({ ...field, name }));
}

export const PRODUCT_FIELDS = listed(FIELDS);
export const PRODUCT_TEXTS = listed(TEXTS);

/** An object with a key for each of these fields. */
export function byField<Name extends string, Value>(
  fields: NamedField<Name>[],
  valueOf: (field: NamedField<Name>) => Value,
): Record<Name, Value> {
  const values = {} as Record<Name, Value>;
  for (const field of fields) values[field.name] = valueOf(field);
  return values;
}

export function choicesOf(name: keyof OwnFields): readonly string[] {
  const field: ProductField = FIELDS[name];
  return field.kind === 'choice' ? field.choices : [];
}

/** Whether the form shows it with the decimal mark of the page's language. */
export function isDecimalInput(name: string): boolean {
  const kind = PRODUCT_FIELDS.find((field) => field.name === name)?.kind;
  return kind ? ['decimal', 'money', 'quantity'].includes(kind) : name.startsWith('price');
}
