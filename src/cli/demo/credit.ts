import type { Address } from '../../common/addresses';
import { DAY, type Instant } from '../../common/dates';
import { COMPANY, PAYMENT } from '../../common/delivery';
import { WHOLESALE_LIST } from '../../common/price-tiers';
import { found } from '../../common/refusal';
import { emptyCart, quoteCart } from '../../shop/cart';
import { loadPriceLists, viewerOf } from '../../shop/catalog';
import { saveCreditTerms } from '../../shop/credit';
import { addContact, findCredentials } from '../../shop/customers';
import { dispatchOrder, markDelivered, placeOrder } from '../../shop/order-life';
import type { Order } from '../../shop/orders';
import type { Shop } from '../../shop/shop';
import { DEMO_PEOPLE } from './accounts';
import { type Demo, type Moment, lookUp } from './demo';

const { email, firstName, lastName } = DEMO_PEOPLE.ROLE_WHOLESALE;

const PHONE = '+421900000002';

const WORKSHOP: Address = {
  firstName,
  lastName,
  street: 'Remeselnícka 4',
  town: 'Zvolen',
  zip: '96001',
  country: 'sk',
  companyName: 'Galantéria Hruška s. r. o.',
  companyNumber: '00000019',
  companyTaxNumber: '2000000013',
  companyVat: 'SK2000000013',
};

/** With fourteen days to pay, the first is overdue and the second is not. */
const DAYS_AGO = [25, 6];

async function findWholesaler(shop: Shop): Promise<number> {
  return found(await findCredentials(shop, { email })).id;
}

export async function addCreditTerms(shop: Shop): Promise<void> {
  const list = found((await loadPriceLists(shop)).find(({ key }) => key === WHOLESALE_LIST));
  await saveCreditTerms(shop, { price_list_id: list.id }, { dueDays: 14, limit: 100_000 });
  const account_id = await findWholesaler(shop);
  await addContact(shop, { account_id, kind: 'delivery' }, WORKSHOP);
  await addContact(shop, { account_id, kind: 'phone' }, { raw: PHONE });
}

async function place(shop: Shop, demo: Demo, quantity: number): Promise<Order> {
  const account_id = await findWholesaler(shop);
  const items = [{ id: lookUp(demo.products, 'merino:white'), quantity }];
  const choices = { company: COMPANY.courier, payment: PAYMENT.invoice };
  const cart = { ...emptyCart(), ...choices, account_id, items };
  const quote = await quoteCart(shop, { ...viewerOf('sk'), tier: 'wholesale' }, cart);
  const contact = {
    email,
    phone: PHONE,
    delivery: WORKSHOP,
    billing: WORKSHOP,
    note: '',
  };
  const buyer = { ...contact, heurekaConsent: false, digitalConsent: false };
  return placeOrder(shop, quote, buyer, { account_id });
}

/** The wholesaler's two open invoices, to be played among everyone else's orders. */
export function planOrdersOnInvoice(now: Instant, demo: Demo): Moment[] {
  return DAYS_AGO.flatMap((days, index): Moment[] => {
    let order: Order;
    const at = now - days * DAY;
    return [
      { at, happen: async (shop) => (order = await place(shop, demo, 6 - 2 * index)) },
      { at: at + DAY, happen: (shop) => dispatchOrder(shop, order.id) },
      { at: at + 3 * DAY, happen: (shop) => markDelivered(shop, order.id) },
    ];
  });
}
