import { z } from 'zod';
import { NATIVE_COLUMNS, valueKindOf } from '../../formats/catalog';
import type { CallDescriptions } from '../api/description';
import { STAMP, feedPage, flag, named, quantity, text, whole } from '../api/shapes';

const KINDS = { text, number: z.number(), flag };
const PURCHASING = ['price_purchase', 'supplier'];

function columnOf(name: string): z.ZodType {
  const value = KINDS[valueKindOf(name)].nullable();
  return PURCHASING.includes(name) ? value.optional().describe('Only with `reports`') : value;
}

const PRODUCT: z.ZodType = z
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

const STOCK_LEVEL = named('AdminStockLevel', {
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
} satisfies CallDescriptions;

export const STOCK_CALLS = {
  'GET /api/admin/v1/stock': {
    summary: 'The goods that have a stock of their own, in the order of its last change',
    answer: feedPage(STOCK_LEVEL, { code: text }),
  },
} satisfies CallDescriptions;
