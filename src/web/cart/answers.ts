import { z } from 'zod';
import { RULE } from '../catalog/answers';
import { CHOSEN_OPTION } from '../options/answers';
import { KEPT_FIELDS } from './order-form';
import type { CallDescriptions } from '../api/description';
import { DONE, countryCode, flag, list, money, named, quantity, text, whole } from '../api/shapes';
import { ADDRESS } from '../customers/answers';

const CART_ITEM = named('CartItem', {
  id: whole.describe('Of the product'),
  line: text.describe('Names the line, since a product has one for each choice of options'),
  name: text,
  options: z.array(CHOSEN_OPTION),
  no_withdrawal: flag,
  quantity,
  ...RULE.shape,
  price_active: money,
  price_is_b2c: flag,
  total: money,
  product_quantity: quantity.nullable().describe('In stock; null when it never runs out'),
  product_cart_limit: whole.nullable(),
  manufactured: flag,
  available: quantity.nullable().describe('Set when the line holds more than can be had'),
  product: z.object({
    id: whole,
    type: text,
    category: text.nullable(),
    categoryCanonical: text.nullable(),
    slug: text,
    url: text,
    image_medium: text.nullable(),
  }),
});

const VOUCHER_TYPE = whole.describe('1 amount, 2 percentage, 3 free shipping, 5 gift');

const CART = named('Cart', {
  quantity: whole.describe('The pieces, and one for each line that is sold by measure'),
  items: z.array(CART_ITEM),
  services: z.array(z.object({ group: text, id: whole, price: money })),
  voucher: z
    .object({ code: text, type: VOUCHER_TYPE, value: money, applicablePrice: money })
    .nullable(),
  three_for_two_saving: money.describe('Already taken off `subtotal`'),
  subtotal: money,
  voucher_price: money,
  price_shipping: money,
  price_alignment: money,
  total: money,
  voucher_loss: money
    .optional()
    .describe('What the order would leave unused of the voucher, and lose'),
  gift_card: z
    .object({
      name: text.describe('The ending of its code'),
      amount: money.describe('The part of `total` that it pays'),
      left: money.describe('What stays on it'),
      to_pay: money.describe('The rest of `total`'),
    })
    .optional(),
  currency: text,
  company: whole.nullable(),
  payment: whole.nullable(),
  package_location: text.nullable(),
  messages: z.array(text).describe('What has changed or stands in the way of the order'),
});

const VOUCHER_CHECK = named('VoucherCheck', {
  code: z.literal([0, 1]).describe('1 when the voucher or the gift card is valid'),
  message: text,
  type: VOUCHER_TYPE.nullable(),
  value: money.nullable(),
  applicablePrice: money.nullable(),
  cart: CART,
});

const GIFT = named('Gift', {
  id: whole,
  amount_min: money,
  amount_max: money.nullable(),
  item: z.object({
    id: whole,
    value: text,
    price: money,
    image: text.nullable().describe('Under `/data/gift/image/`'),
  }),
  reached: flag,
});

const GIFTS = named('Gifts', { ...list(GIFT).shape, selected: whole.nullable(), cart: CART });
const METHOD = named('Method', {
  id: whole,
  name: text,
  image: text.describe('The path of an icon'),
});

const SHIPPING = named('Shipping', {
  ...list(
    z.object({
      company: whole,
      payment: whole,
      amountMin: money,
      amountMax: money.nullable(),
      price: money,
      sort: whole,
    }),
  ).shape,
  companies: z.array(METHOD),
  payments: z.array(METHOD),
  company: whole.nullable(),
  payment: whole.nullable(),
  post: text.nullable(),
  package_location: text.nullable(),
  package_address: text.nullable(),
  country: countryCode,
});

const SAVED_ADDRESS = named('SavedAddress', {
  delivery: ADDRESS.nullable(),
  invoice: ADDRESS.nullable(),
  phone: z.object({ raw: text }).nullable(),
  email: z.object({ raw: text }).nullable(),
});

export type GiftMotivationJson = Omit<z.infer<typeof GIFT>, 'reached'>;
export type CartJson = z.infer<typeof CART>;
export type CartItemJson = z.infer<typeof CART_ITEM>;

export const CART_CALLS = {
  'GET /api/cart': { summary: 'The cart', answer: CART },
  'POST /api/cart/add': {
    summary: 'Add products; a retry with the same `key` counts once',
    fields: {
      quantity: quantity
        .optional()
        .describe(
          'Plain pieces are held between 1 and 99, with a message; a quantity off a step is refused. `quantity_{id}` sets one product’s.',
        ),
      'option_{id}': text
        .optional()
        .describe('For the option of that id: a choice’s id, or the text'),
    },
    answer: CART,
  },
  'POST /api/cart/update': {
    summary:
      'Set the quantity of a `line`, or of the line of the product `id`; 0 or less removes it',
    answer: CART,
  },
  'POST /api/cart/quick-order': {
    summary: 'Add products from `rows`, a text with a code or an EAN and a quantity on each line',
    answer: z.object({
      added: whole.describe('The rows that went into the cart, whole or in part'),
      problems: z.array(
        z.object({
          row: whole,
          text,
          taken: quantity.describe('How much of the row went in all the same'),
          message: text,
        }),
      ),
      kept: text.describe('The rows of which nothing was taken, under their header'),
      cart: CART,
    }),
  },
  'POST /api/cart/undo': { summary: 'Put back the line that was removed last', answer: CART },
  'POST /api/cart/service': {
    summary: 'Choose a service in place of another of its group',
    answer: CART,
  },
  'POST /api/cart/voucher': {
    summary: 'Apply a voucher or a gift card; an empty code removes the voucher',
    answer: VOUCHER_CHECK,
  },
  'POST /api/cart/gift-card/remove': { summary: 'Pay without the gift card', answer: CART },
  'GET /api/cart/gift': { summary: 'The gifts, and which of them the cart reaches', answer: GIFTS },
  'POST /api/cart/gift': { summary: 'Choose a gift, or none', answer: GIFTS },
  'GET /api/cart/shipping': {
    summary: 'The pairs of delivery and payment that the cart may choose',
    answer: SHIPPING,
  },
  'POST /api/cart/shipping': {
    summary: 'Choose the delivery, the payment or the pickup point',
    answer: CART,
  },
  'GET /api/cart/address/favorite': {
    summary: 'The account’s main addresses and contacts',
    answer: SAVED_ADDRESS,
  },
  'GET /api/cart/address/recent': {
    summary: 'The addresses and contacts of the last order',
    answer: SAVED_ADDRESS,
  },
  'POST /api/cart/details': {
    summary: 'Keep a half-filled order form',
    fields: Object.fromEntries(KEPT_FIELDS.map((name) => [name, text.optional()])),
    answer: DONE,
  },
  'POST /api/cart/submit': {
    summary: 'Place the order; 409 `stock_excess` or `cart_changed` orders nothing',
    answer: z.object({
      data: text.describe('The order’s reference'),
      event: (z.looseObject({}) as z.ZodType<object>)
        .optional()
        .describe('For analytics, in a shop with a tag'),
      conversion: (z.looseObject({}) as z.ZodType<object>)
        .optional()
        .describe('What advertising tags need beyond the event'),
      page: text.optional().describe('The tracker’s HTML, for a form that sends `withPage`'),
    }),
  },
} satisfies CallDescriptions;
