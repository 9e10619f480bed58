/** A call's order is put into the words of the form for phone orders, and takes that form's way. */
import { z } from 'zod';
import { country } from '../../common/address-fields';
import {
  amount,
  described,
  id,
  longText,
  optional,
  optionalText,
  quantity,
  requiredText,
} from '../../common/fields';
import type { FormValues } from '../../common/forms';
import { indexBy } from '../../common/lists';
import { formatMoney } from '../../common/money';
import { selectionValues } from '../../common/options';
import type { Phrase } from '../../common/phrases';
import { type FieldErrors, Refusal, conflict, invalidFields } from '../../common/refusal';
import { randomToken } from '../../platform/tokens';
import { type Quote, hasShortage } from '../../shop/cart';
import { listNamedProducts } from '../../shop/catalog';
import { placePhoneOrder, quotePhoneOrder } from '../../shop/order-life';
import type { Order } from '../../shop/orders';
import type { Shop } from '../../shop/shop';
import { BILLING, readContact } from '../admin/orders/contact';
import { readChoices } from '../admin/orders/phone-order';
import type { Visit } from '../core/visit';
import { UNKNOWN_FIELD } from './calls';
import { withFieldNames } from './field-names';

const TEXTS = 'admin-integrations.orders';
const NO_SUCH_POINT = `${TEXTS}.noSuchPoint`;
const MOST_ITEMS = 200;

/** The form's name of each. Its rules, which depend on the country, check them. */
const ADDRESS_FIELDS = {
  first_name: 'firstName',
  last_name: 'lastName',
  street: 'street',
  town: 'town',
  zip: 'zip',
  company_name: 'companyName',
  company_number: 'companyNumber',
  company_tax_number: 'companyTaxNumber',
  company_vat: 'companyVat',
};

const CHOICE_NAMES = {
  package_location: 'pickup_point',
  giftCard: 'gift_card',
  consentDigital: 'digital_consent',
};

const ADDRESS = z.strictObject(
  {
    ...Object.fromEntries(Object.keys(ADDRESS_FIELDS).map((name) => [name, optionalText()])),
    country: country(),
  },
  UNKNOWN_FIELD,
);

const ITEM = z.strictObject(
  {
    code: requiredText(),
    quantity: quantity(0.001, 999),
    options: z
      .record(z.string().regex(/^[1-9]\d{0,8}$/), optionalText(1000))
      .optional()
      .describe('By the option’s id: a choice’s id, or the typed text'),
  },
  UNKNOWN_FIELD,
);

const explained = <Field extends z.ZodType>(field: Field, description: string): Field =>
  described(field, { description });

export const NEW_ORDER = z.object({
  email: explained(optionalText(254), 'A customer’s address gives the order their prices'),
  phone: optionalText(),
  delivery_address: ADDRESS.describe('Its country decides the currency and the language'),
  billing_address: ADDRESS.optional(),
  note: longText(1000),
  items: z.array(ITEM).min(1).max(MOST_ITEMS),
  company: explained(optional(id()), 'Of delivery, as in `/api/cart/shipping`'),
  pickup_point: explained(optionalText(100), 'An `id` of `/api/v1/branches.json`'),
  payment: explained(optional(id()), 'As in a cart; 60 and 61 are paid on the spot'),
  voucher: optionalText(60),
  gift_card: optionalText(60),
  digital_consent: z
    .boolean()
    .optional()
    .describe('The buyer’s, without which no download is sold'),
  expected_total: explained(optional(amount()), 'With another total nothing is ordered'),
});

type NewOrder = z.infer<typeof NEW_ORDER>;
type Item = NewOrder['items'][number] & { id: number };

interface Form {
  values: FormValues;
  /** The call's name of each of the form's fields. */
  names: Record<string, string>;
  /** The place among the call's items of each row of goods. */
  rows: Map<string, number>;
}

async function findItems(shop: Shop, items: NewOrder['items']): Promise<Item[]> {
  const codes = items.map(({ code }) => code);
  const known = indexBy(await listNamedProducts(shop, 'code', codes), ({ code }) => code);
  const faults: FieldErrors = {};
  const found = items.flatMap((item, index) => {
    const product = known.get(item.code);
    if (!product) faults[`items.${index}.code`] = `${TEXTS}.unknownCode`;
    return product ? [{ ...item, id: product.id }] : [];
  });
  if (found.length < items.length) throw invalidFields(faults);
  return found;
}

function addAddress(form: Form, name: string, address: FormValues, prefix = ''): void {
  for (const [field, formField] of Object.entries(ADDRESS_FIELDS)) {
    form.values[prefix + formField] = address[field];
    form.names[prefix + formField] = `${name}.${field}`;
  }
}

function addItem(form: Form, { id, quantity, options = {} }: Item, index: number): void {
  const row = `${id}-${index}`;
  Object.assign(form.values, { [`quantity_${row}`]: quantity }, selectionValues(options, row));
  form.rows.set(row, index);
}

function formOf(input: NewOrder, items: Item[]): Form {
  const { delivery_address: delivery, billing_address: billing } = input;
  const form: Form = {
    values: {
      ...input,
      country: delivery.country,
      package_location: input.pickup_point,
      giftCard: input.gift_card,
      hasBilling: Boolean(billing),
    },
    names: { ...CHOICE_NAMES },
    rows: new Map(),
  };
  addAddress(form, 'delivery_address', delivery);
  if (billing) addAddress(form, 'billing_address', billing, BILLING);
  items.forEach((item, index) => addItem(form, item, index));
  return form;
}

function nameInCall({ names, rows }: Form, field: string): string | undefined {
  const [, option, row = ''] = /^option_(\d+)_(.+)$/.exec(field) ?? [];
  return option ? `items.${rows.get(row)}.options.${option}` : names[field];
}

function itemName(items: Item[], productId: number): string {
  return `items.${items.findIndex(({ id }) => id === productId)}`;
}

const atMost = (limit: number): Phrase => ({ key: 'fields.tooBig', values: { limit } });

function refuseShortages(quote: Quote, items: Item[]): void {
  const faults: FieldErrors = {};
  for (const { offer, available } of quote.items) {
    if (available !== null) faults[`${itemName(items, offer.id)}.quantity`] = atMost(available);
  }
  if (hasShortage(quote)) throw new Refusal(409, 'stock_excess', 'cart.stockExcess', faults);
}

/** Staff see what a quote has left out before they confirm it. A program cannot, so it is refused. */
function refuseLapses({ lapses, credit }: Quote, items: Item[]): void {
  const faults: FieldErrors = {};
  for (const { line, cleared = {}, reason, message } of lapses) {
    if (line) {
      const item = itemName(items, line.id);
      if (line.quantity === 0) faults[`${item}.code`] = `${TEXTS}.notForSale`;
      else faults[`${item}.quantity`] = atMost(line.quantity);
    } else if ('company' in cleared) faults.company = 'order-life.noSuchCarrier';
    else if ('pickup_point_id' in cleared) faults.pickup_point = NO_SUCH_POINT;
    else if ('payment' in cleared) faults.payment = credit?.fault ?? 'order-life.noSuchPayment';
    else faults['voucher_id' in cleared ? 'voucher' : 'gift_card'] = reason ?? message;
  }
  if (lapses.length > 0) throw invalidFields(faults);
}

export function mayAskVies({ delivery_address: delivery, billing_address }: NewOrder): boolean {
  const billing: FormValues = billing_address ?? delivery;
  return delivery.country === 'cz' && Boolean(billing.company_vat);
}

export async function placeCalledOrder({ shop, language }: Visit, input: NewOrder): Promise<Order> {
  const items = await findItems(shop, input.items);
  const form = formOf(input, items);
  const { values } = form;
  const rename = (field: string): string | undefined => nameInCall(form, field);
  return withFieldNames(rename, async () => {
    const { delivery_address: delivery, billing_address: billing, expected_total } = input;
    const contact = readContact(values, delivery.country, billing?.country);
    const choices = await readChoices(shop, values, billing?.country);
    const quote = await quotePhoneOrder(shop, choices);
    refuseShortages(quote, items);
    refuseLapses(quote, items);
    if (input.pickup_point && !quote.branch) throw invalidFields({ pickup_point: NO_SUCH_POINT });
    if (expected_total !== undefined && expected_total !== quote.priced.total) {
      const total = formatMoney(quote.priced.total, quote.viewer.currency, language);
      throw conflict('other_total', { key: `${TEXTS}.otherTotal`, values: { total } });
    }
    const digitalConsent = input.digital_consent ?? false;
    const sending = { key: randomToken(), seen: quote.fingerprint };
    return placePhoneOrder(shop, { ...choices, ...sending, contact, digitalConsent });
  });
}
