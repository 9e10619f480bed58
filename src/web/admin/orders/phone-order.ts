import { z } from 'zod';
import { PhoneOrderPage } from '../../../../views/admin/orders/PhoneOrderPage';
import { countryIn } from '../../../common/address-fields';
import { fullName } from '../../../common/addresses';
import {
  checkbox,
  id,
  optional,
  optionalText,
  parseFields,
  requiredText,
} from '../../../common/fields';
import { type FormState, type FormValues, blankForm } from '../../../common/forms';
import { type Country, marketOf } from '../../../common/markets';
import { invalidFields } from '../../../common/refusal';
import { randomToken } from '../../../platform/tokens';
import { loadMainContacts } from '../../../shop/customers';
import { findCardByCode, hasGiftCards } from '../../../shop/gift-cards';
import { type Quote, hasShortage, missingChoice } from '../../../shop/cart';
import {
  type PhoneChoices,
  findPhoneCustomer,
  phoneViewer,
  placePhoneOrder,
  provePhoneVatNumber,
  quotePhoneOrder,
} from '../../../shop/order-life';
import { findVoucherByCode } from '../../../shop/promotions';
import { mainLanguage } from '../../../shop/settings';
import type { Shop } from '../../../shop/shop';
import { previewRoute } from '../../core/form';
import { type Reply, redirect } from '../../core/reply';
import { type Route, get } from '../../core/route';
import { type Visit, accountOf } from '../../core/visit';
import { ADMIN, adminForm, adminPage } from '../core';
import { billedVatNumber, contactValues, readContact } from './contact';
import { logEntry } from './detail';
import { type Picks, loadPicks, readGoods, typedQuantity } from './picks';
import { listPoints } from './points';
import { tryPreview } from './previews';

const PATH = '/admin/orders/new';

const choicesSchema = z.object({
  company: optional(id()),
  payment: optional(id()),
  package_location: optionalText(100),
  voucher: optionalText(60),
  giftCard: optionalText(60),
});

type Caller = Pick<PhoneChoices, 'country' | 'customer'>;

async function callerOf(shop: Shop, values: FormValues): Promise<Caller> {
  const customer = await findPhoneCustomer(shop, optionalText().safeParse(values.email).data ?? '');
  const usual = marketOf(mainLanguage(shop.settings)).country;
  return { country: countryIn(values.country) ?? usual, customer };
}

/** It may ask VIES, so never call it in a transaction. */
export async function readChoices(
  shop: Shop,
  values: FormValues,
  billingCountry?: Country,
): Promise<PhoneChoices> {
  const {
    voucher: code,
    giftCard,
    package_location: point,
    ...rest
  } = parseFields(choicesSchema, values);
  const voucher = code ? await findVoucherByCode(shop, code) : undefined;
  if (code && !voucher) throw invalidFields({ voucher: 'admin-orders.phone.noVoucher' });
  const card = giftCard ? await findCardByCode(shop, giftCard) : undefined;
  if (giftCard && !card) throw invalidFields({ giftCard: 'gift-cards.fault.unknown' });
  const caller = await callerOf(shop, values);
  const items = await readGoods(shop, phoneViewer(caller), values);
  const vatNumber = billedVatNumber(values, billingCountry ?? caller.country);
  return {
    ...rest,
    point,
    items,
    ...caller,
    voucherId: voucher?.id,
    giftCardId: card?.id,
    vatProof: await provePhoneVatNumber(shop, caller, vatNumber),
  };
}

/** Until a name is typed, the account's main address and phone fill the empty fields. */
async function withAccountContacts(
  shop: Shop,
  { customer, country }: Caller,
  typed: FormValues,
): Promise<FormValues> {
  if (!customer || typed.lastName) return typed;
  const { delivery, invoice, phone } = await loadMainContacts(shop, customer.id);
  if (delivery?.country !== country) return typed;
  const billing = invoice?.country === country ? invoice : delivery;
  const known = contactValues({
    email: customer.email,
    phone: phone?.raw ?? '',
    note: '',
    delivery,
    billing,
  });
  const blanks = Object.entries(known).filter(([name]) => !typed[name]);
  return { ...typed, ...Object.fromEntries(blanks) };
}

/** Each step loads the page anew, so the cursor is put where the call goes on. */
function nextField({ values, rows }: Picks, typed: FormValues, quote: Quote): string {
  const offered = rows.find(({ row }) => !typedQuantity(values[`quantity_${row}`]));
  if (offered) return `quantity_${offered.row}`;
  if (typed.find || quote.items.length === 0 || !(values.phone || values.lastName)) return 'find';
  return missingChoice(quote) ?? 'price';
}

async function showPhoneOrder(visit: Visit, posted: FormState): Promise<Reply> {
  const { shop, t } = visit;
  const caller = await callerOf(shop, posted.values);
  const empty = await quotePhoneOrder(shop, { ...caller, items: [] });
  const picks = await loadPicks(shop, empty.viewer, posted.values);
  const values = await withAccountContacts(shop, caller, picks.values);
  const { state, result } = await tryPreview(visit, { ...posted, values }, async () => {
    const choices = await readChoices(shop, values);
    return { quote: await quotePhoneOrder(shop, choices), vatProof: choices.vatProof };
  });
  const quote = result?.quote ?? empty;
  const props = {
    state: { ...state, values: { ...state.values, country: caller.country } },
    picks,
    quote,
    vatProof: result?.vatProof,
    customer: caller.customer && (fullName(caller.customer) || caller.customer.email),
    focus: state.message ? undefined : nextField({ ...picks, values }, posted.values, quote),
    isShort: hasShortage(quote),
    hasGiftCards: await hasGiftCards(shop),
    missing: quote.items.length > 0 ? missingChoice(quote) : undefined,
    points: await listPoints(shop, quote, values),
  };
  return adminPage(visit, PhoneOrderPage, props, t('admin-orders.phone.title'));
}

/** A link may name the buyer and the goods, as that of an old order does. */
function linkedValues({ query }: Visit): FormValues {
  const given = Object.entries(query).filter(
    ([name, value]) => /^(email|quantity_\d+)$/.test(name) && typeof value === 'string',
  );
  return Object.fromEntries(given);
}

export const phoneOrderRoutes: Route[] = [
  get(PATH, ADMIN, (visit) =>
    showPhoneOrder(visit, blankForm({ ...linkedValues(visit), key: randomToken() })),
  ),
  previewRoute(PATH, ADMIN, showPhoneOrder),
  ...adminForm({
    path: `${PATH}/confirm`,
    schema: z.object({ key: requiredText(100), seen: optionalText(), consentDigital: checkbox() }),
    runs: 'in-steps',
    async act(visit, { consentDigital, ...input }) {
      const choices = await readChoices(visit.shop, visit.body);
      return placePhoneOrder(visit.shop, {
        ...input,
        ...choices,
        contact: readContact(visit.body, choices.country),
        digitalConsent: consentDigital,
        staffId: accountOf(visit).id,
      });
    },
    log: (order) => logEntry('phone', order),
    done: (visit, { id }) =>
      redirect(visit.href(`/admin/orders/${id}`), { phrase: 'admin-orders.phone.placed' }),
    refused: showPhoneOrder,
  }),
];
