import { CONTACT_KINDS } from '../../common/account';
import { type Address, fullName } from '../../common/addresses';
import { formatPhone } from '../../common/contacts';
import { deliveryCountries } from '../../shop/cart';
import { type ContactValues, loadMainContacts, rememberContact } from '../../shop/customers';
import { type Buyer, listAccountOrders } from '../../shop/orders';
import { transact } from '../../shop/shop';
import { json } from '../core/reply';
import { type CallReply, type Route, SIGNED_IN, get } from '../core/route';
import { type Visit, accountOf } from '../core/visit';
import { namedAddressJson } from './contact-json';

type Fields = Record<string, string>;

function contactsOf(buyer: Pick<Buyer, 'delivery' | 'billing' | 'phone' | 'email'>): ContactValues {
  const { delivery, billing, phone, email } = buyer;
  return { delivery, invoice: billing, phone: { raw: phone }, email: { raw: email } };
}

/** Only what differs from the delivery address, which the order form takes for the rest. */
function invoiceFields(invoice: Address, delivery: Address | undefined): Fields {
  const differs = (...parts: (keyof Address)[]): boolean =>
    parts.some((part) => invoice[part] !== delivery?.[part]);
  return {
    ...(differs('companyName', 'firstName', 'lastName') && {
      invoiceName: invoice.companyName || fullName(invoice),
    }),
    ...(differs('companyNumber') && { invoiceNumber: invoice.companyNumber }),
    ...(differs('companyTaxNumber') && { invoiceTaxNumber: invoice.companyTaxNumber ?? '' }),
    ...(differs('companyVat') && { invoiceVat: invoice.companyVat }),
    ...(differs('street', 'town', 'zip', 'country') && {
      invoiceStreet: invoice.street,
      invoiceTown: invoice.town,
      invoiceZip: invoice.zip,
      invoiceCountry: invoice.country,
    }),
  };
}

/** The order form's fields from the account's main items; nothing for a guest. */
export async function savedOrderForm({ shop, viewer, account }: Visit): Promise<Fields> {
  if (!account) return {};
  const { delivery, invoice, phone, email } = await loadMainContacts(shop, account.id);
  const { firstName, lastName } = delivery ?? account;
  // An address in a country that this market does not deliver to would only be refused.
  const isServed = delivery && deliveryCountries(shop, viewer).includes(delivery.country);
  const fields: Fields = {
    firstName,
    lastName,
    ...(isServed && delivery),
    ...(invoice && invoiceFields(invoice, delivery)),
    contact: phone ? formatPhone(phone.raw) : '',
    email: email?.raw ?? account.email,
  };
  return Object.fromEntries(Object.entries(fields).filter(([, value]) => value !== ''));
}

/** Makes what was ordered with the account's main items. It does nothing for a guest. */
export async function rememberBuyer({ shop, account }: Visit, buyer: Buyer): Promise<void> {
  if (!account) return;
  const contacts = contactsOf(buyer);
  await transact(shop, async (shop) => {
    for (const kind of CONTACT_KINDS) {
      await rememberContact(shop, { account_id: account.id, kind }, contacts[kind]);
    }
  });
}

function savedAddressReply(
  visit: Visit,
  { delivery, invoice, phone, email }: Partial<ContactValues>,
): CallReply<'GET /api/cart/address/recent'> {
  return json({
    delivery: delivery ? namedAddressJson(visit, delivery) : null,
    invoice: invoice ? namedAddressJson(visit, invoice) : null,
    phone: phone ?? null,
    email: email ?? null,
  });
}

export const savedAddressRoutes: Route[] = [
  get('/api/cart/address/favorite', SIGNED_IN, async (visit) =>
    savedAddressReply(visit, await loadMainContacts(visit.shop, accountOf(visit).id)),
  ),
  get('/api/cart/address/recent', SIGNED_IN, async (visit) => {
    const { items } = await listAccountOrders(visit.shop, accountOf(visit).id, {
      offset: 0,
      limit: 1,
    });
    const [order] = items;
    if (!order) return savedAddressReply(visit, {});
    const { delivery_address: delivery, billing_address: billing } = order;
    return savedAddressReply(visit, contactsOf({ ...order, delivery, billing }));
  }),
];
