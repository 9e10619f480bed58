import { z } from 'zod';
import { NATIVE_COLUMNS, valueKindOf } from '../../formats/catalog';
import { CATEGORY_TEXTS, PURCHASING } from '../../shop/integrations';
import type { CallDescriptions } from '../api/description';
import { STAMP, feedPage, flag, named, quantity, text, whole } from '../api/shapes';
import { VALUE_KINDS } from './product-input';

function columnOf(name: string): z.ZodType {
  const value = VALUE_KINDS[valueKindOf(name)].nullable();
  return PURCHASING.includes(name) ? value.optional().describe('Only with `reports`') : value;
}

export const PRODUCT: z.ZodType = z
  .looseObject({
    id: whole,
    ...Object.fromEntries(NATIVE_COLUMNS.map((name) => [name, columnOf(name)])),
    code: text,
    type: text,
    variants: z.array(text).describe('Their codes'),
    pictures: z.array(z.object({ url: text, width: whole, height: whole, alt: text })),
    picture_error: text.nullable().describe('Why an address in `image` could not be fetched'),
    ...STAMP,
  })
  .meta({
    id: 'AdminProduct',
    description:
      'The columns of the native CSV. Those such as `name:cs`, `param:Farba`, `price:KEY` and ' +
      '`price_from:10` are present where they have a value.',
  });

const CATEGORY: z.ZodType = z
  .looseObject({
    id: whole,
    ...Object.fromEntries(CATEGORY_TEXTS.map((name) => [name, text])),
    parent_id: whole.nullable(),
    position: whole,
    visible: flag,
    visible_menu: flag,
    image: text.nullable(),
    ...STAMP,
  })
  .meta({ id: 'AdminCategory', description: 'A translation adds fields such as `name:cs`.' });

export const STOCK_LEVEL = named('AdminStockLevel', {
  code: text,
  ean: text.nullable(),
  stock: quantity.nullable().describe('Free to sell; null when it is not tracked'),
  owed: quantity.describe('Ordered beyond the stock'),
  ...STAMP,
});

export const PRODUCT_CALLS = {
  'GET /api/admin/v1/products': {
    summary: 'Products and variants, in the order of their last change',
    answer: feedPage(PRODUCT, { code: text }),
  },
  'GET /api/admin/v1/products/:code': { summary: 'A product or a variant', answer: PRODUCT },
  'PUT /api/admin/v1/products/:code': {
    summary:
      'Make a product or a variant, or change the given fields of the one that has this code',
    answer: PRODUCT,
  },
  'PATCH /api/admin/v1/products/:code': {
    summary: 'Change the given fields; null empties one',
    answer: PRODUCT,
  },
  'DELETE /api/admin/v1/products/:code': {
    summary: 'Delete a product with its variants, or hide one that has been sold or is needed',
    answer: z.object({ code: text, deleted: flag.describe('False when it was hidden instead') }),
  },
  'GET /api/admin/v1/categories': {
    summary: 'The categories of products, in the order of their last change',
    answer: feedPage(CATEGORY, { id: whole }),
  },
  'POST /api/admin/v1/categories': { summary: 'Make a category', answer: CATEGORY },
  'GET /api/admin/v1/categories/:id': { summary: 'A category', answer: CATEGORY },
  'PATCH /api/admin/v1/categories/:id': { summary: 'Change or move a category', answer: CATEGORY },
  'DELETE /api/admin/v1/categories/:id': {
    summary: 'Delete a category; its products go to the one above it',
    answer: z.object({ id: whole, deleted: z.literal(true) }),
  },
} satisfies CallDescriptions;

export const STOCK_CALLS = {
  'GET /api/admin/v1/stock': {
    summary: 'The goods that have a stock of their own, in the order of its last change',
    answer: feedPage(STOCK_LEVEL, { code: text }),
  },
  'POST /api/admin/v1/stock': {
    summary: 'Set many levels; all are checked before the first is set',
    answer: named('AdminStockReport', {
      updated: whole,
      unchanged: whole,
      skipped: z.array(z.object({ code: text, message: text })),
    }),
  },
  'GET /api/admin/v1/stock/:code': { summary: 'One level', answer: STOCK_LEVEL },
  'PUT /api/admin/v1/stock/:code': { summary: 'Set one level', answer: STOCK_LEVEL },
  'POST /api/admin/v1/stock/:code/movements': {
    summary: 'Add to a level or take from it',
    answer: STOCK_LEVEL,
  },
} satisfies CallDescriptions;
