import { z } from 'zod';
import type { CallDescriptions } from '../api/description';
import { flag, list, money, named, quantity, saleUnit, text, whole } from '../api/shapes';
import { PRODUCT_OPTION } from '../options/answers';

const AVAILABILITY = named('Availability', {
  quantity: quantity.nullable().describe('Null when the product never runs out'),
  availability_days: whole.nullable().describe('Working days until it can be sent'),
  availability_text: text,
  availability_severity: z.enum(['success', 'warning', 'danger', 'info']),
});

export const RULE = z.object({
  sold_by: saleUnit,
  quantity_min: quantity,
  quantity_step: quantity.describe('Only its multiples can be bought'),
});

export type RuleJson = z.infer<typeof RULE>;

const TAG = named('Tag', { c_type: text, c_value: text });

export const PRODUCT = named('Product', {
  id: whole,
  parent_id: whole.nullable(),
  name: text,
  url: text.describe('A path'),
  type: z.enum(['single', 'set', 'attachment', 'variant']),
  visible: z
    .literal([0, 1, 2])
    .describe('2: bought directly; 1: through a variant, or discontinued; 0: hidden'),
  price: money,
  priceOld: money.nullable().describe('The lowest price of the 30 days before a reduction'),
  currencySymbol: text,
  price_is_b2c: flag.describe('A wholesale customer sees the retail price'),
  price_is_own: flag.describe('The price comes from the customer’s price list'),
  price_net: money.nullable().describe('For a customer whose list shows prices without VAT'),
  price_breaks: z
    .array(z.object({ quantity: z.number(), price: money }))
    .describe('The lower unit prices from these quantities on'),
  ...AVAILABILITY.shape,
  inventoryStatus: z.enum(['INSTOCK', 'LOWSTOCK', 'OUTOFSTOCK']),
  ...RULE.shape,
  children_count: whole,
  options: z.array(PRODUCT_OPTION),
  no_withdrawal: flag,
  image_filename: text.nullable(),
  image_medium: text.nullable(),
  tags: z.array(TAG),
  tags_public: z.array(TAG),
  ean: text,
  codes: z.array(z.object({ type: whole, code: text })),
  code_public: text,
  has_videos: flag,
  seller: z.object({ id: whole, slug: text.nullable(), name: text }).nullable(),
});

const PRODUCT_LIST = named('ProductList', {
  ...list(PRODUCT).shape,
  variant_view: z.enum(['grid', 'list']),
  variant_view_setting: z.object({ image: flag, id: flag, code: flag, name: flag, tag: flag }),
});

const GALLERY_IMAGE = named('GalleryImage', {
  url: text,
  thumbnail_url: text,
  text,
  alt: text,
  width: whole,
  height: whole,
});

const MENU_ITEM = named('CategoryMenuItem', {
  id: whole,
  parent_id: whole.nullable(),
  name: text,
  slug: text,
  path: text,
  position: whole,
  type: z.enum(['product', 'blog']),
  get visible_children(): z.ZodArray<typeof MENU_ITEM> {
    return z.array(MENU_ITEM);
  },
  visible_menu: flag,
  visible_menu_temp: flag,
  root: whole,
});

const TREE_ITEM = named('CategoryTreeItem', {
  id: whole,
  name: text,
  slug: text,
  visible: flag,
  canonical: text,
  get children(): z.ZodArray<typeof TREE_ITEM> {
    return z.array(TREE_ITEM);
  },
});

export const FILTER_GROUP = named('FilterGroup', {
  label: text,
  options: z.record(text, text).describe('Names by key'),
  styles: z.record(text, text).describe('CSS of swatches, by key'),
  counts: z.record(text, whole).optional(),
});

const PRICE_RANGE = z.object({ options: z.array(money).length(2) });

/** TypeScript cannot say "every key but `price`", so the type lets each key hold either. */
const FILTER_CHOICES: z.ZodType<Record<string, FilterGroupJson | z.infer<typeof PRICE_RANGE>>> = z
  .object({ price: PRICE_RANGE })
  .catchall(FILTER_GROUP);

export type AvailabilityJson = z.infer<typeof AVAILABILITY>;
export type ProductJson = z.infer<typeof PRODUCT>;
export type MenuItemJson = z.infer<typeof MENU_ITEM>;
export type TreeItemJson = z.infer<typeof TREE_ITEM>;
export type FilterGroupJson = z.infer<typeof FILTER_GROUP>;

export const CATALOG_CALLS = {
  'GET|POST /api/product': {
    summary: 'Find products by id, parent, category, filter or words',
    answer: PRODUCT_LIST,
  },
  'POST /api/product/availability': {
    summary: 'Stock and lead time, keyed by product id',
    answer: z.record(text, AVAILABILITY),
  },
  'GET /api/product/:id': { summary: 'One product', answer: PRODUCT },
  'GET /api/product/:id/images': {
    summary: 'The gallery of a product',
    answer: list(GALLERY_IMAGE),
  },
  'POST /api/video/chapter': {
    summary: 'The chapters of a video, named by its product or its address',
    answer: list(
      named('VideoChapter', {
        id: whole,
        name: text,
        description: text,
        time: whole.describe('Seconds'),
      }),
    ),
  },
  'GET /api/category': {
    summary: 'Categories as the menu shows them, by position',
    answer: list(MENU_ITEM),
  },
  'POST /api/categories': {
    summary: 'The category tree, or a branch by its slug or parent',
    answer: list(TREE_ITEM),
  },
  'GET /api/category/:id': {
    summary: 'One category',
    answer: z.object({
      ...MENU_ITEM.shape,
      ...TREE_ITEM.shape,
      visible_children: z.array(MENU_ITEM),
      children: z.array(TREE_ITEM),
      description: text,
    }),
  },
  'GET /api/category/:id/filter': {
    summary: 'The price range and the attributes that a category can be filtered by',
    answer: FILTER_CHOICES,
  },
  'GET /api/breadcrumb/:id': {
    summary: 'The way from the top down to a category',
    answer: list(z.object({ id: whole, name: text, slug: text, path: text })),
  },
} satisfies CallDescriptions;
