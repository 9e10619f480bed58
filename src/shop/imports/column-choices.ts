import { unique } from '../../common/lists';
import { FURTHER_COLUMNS, NATIVE_COLUMNS } from '../../formats/catalog';
import { CUSTOMER_FIELDS } from '../../formats/customers';
import type { ImportReport } from './types';

export interface ColumnChoice {
  group: 'product' | 'customer';
  field: string;
  /** The header by which the file's format knows the field. */
  value: string;
  /** Which one, of a field that a file has several times. */
  number?: number;
  /** The field of the product's form whose label it shares. */
  formField?: string;
}

const COMMON = ['code', 'name', 'price', 'stock', 'description', 'ean', 'manufacturer', 'image'];

const PRODUCT_FIELDS: Record<string, string[]> = {
  csv: unique([...COMMON, 'category', 'tags', 'weight', 'visible', ...NATIVE_COLUMNS]),
  shoptet: [...COMMON, 'category', 'weight', 'vat'],
  woocommerce: [
    ...COMMON,
    'category',
    'tags',
    'weight',
    'visible',
    'parent_code',
    'short_description',
    'in_stock',
    'sold_by',
    'supplier',
    'price_purchase',
  ],
  prestashop: ['name', 'price', 'stock', 'description', 'ean', 'manufacturer', 'image', 'category'],
  shopify: [...COMMON, 'category', 'tags', 'visible'],
};

/** WooCommerce translates these headers, and without them variants cannot be told apart. */
const ATTRIBUTES = [1, 2, 3, 4, 5].flatMap((number) => [
  { field: 'attributeName', value: `Attribute ${number} name`, number },
  { field: 'attributeValue', value: `Attribute ${number} value`, number },
]);

function productChoices(format: string, header: string): ColumnChoice[] {
  const isShoptet = format === 'shoptet';
  const choices: Omit<ColumnChoice, 'group'>[] = (PRODUCT_FIELDS[format] ?? []).map((field) => ({
    field,
    value: isShoptet && field === 'category' ? 'categoryText' : field,
    formField: FURTHER_COLUMNS.find((column) => column.header === field)?.field.name,
  }));
  if (format === 'csv') choices.push({ field: 'parameter', value: `param:${header}` });
  if (format === 'woocommerce') choices.push(...ATTRIBUTES);
  if (isShoptet) choices.push({ field: 'parameter', value: `filteringProperty:${header}` });
  return choices.map((choice) => ({ group: 'product', ...choice }));
}

/** What a column can be mapped to. A file that was not recognised may hold either kind. */
export function columnChoices(report: ImportReport | null, header: string): ColumnChoice[] {
  const customers = CUSTOMER_FIELDS.map((field): ColumnChoice => ({
    group: 'customer',
    field,
    value: field,
  }));
  if (!report) return [...productChoices('csv', header), ...customers];
  if (report.kind === 'customers') return customers;
  return report.kind === 'catalog' ? productChoices(report.format, header) : [];
}
