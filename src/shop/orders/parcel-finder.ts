import { normalizePhone } from '../../common/contacts';
import { DAY } from '../../common/dates';
import { COUNTRY_CODES } from '../../common/markets';
import { Refusal, tooMany } from '../../common/refusal';
import { type Allowance, returnAllowance, spendAllowance } from '../../platform/allowances';
import type { Shop } from '../shop';
import { findOrder } from './find-order';
import type { Order } from './types';

/** Document numbers are consecutive, so whoever knows a phone number could otherwise try them all. */
const FAILURES: Allowance = { name: 'parcel finder', times: 5, per: DAY };

/** The order with this document number, if the phone number is its buyer's. */
export async function findOrderByPhone(
  shop: Shop,
  documentNumber: string,
  phone: string,
): Promise<Order> {
  // The last nine digits are the same however a Slovak or Czech number is written.
  const readings = COUNTRY_CODES.map((country) => normalizePhone(phone, country));
  const subject = (readings.find(Boolean) ?? phone).replace(/\D/g, '').slice(-9);
  if (!(await spendAllowance(shop, FAILURES, subject))) throw tooMany('orders.finder.tooMany');

  const digits = documentNumber.replace(/[\s#]/g, '');
  const order = /^\d{1,10}$/.test(digits)
    ? await findOrder(shop, { number: Number(digits) })
    : undefined;
  if (!order || order.phone !== normalizePhone(phone, order.delivery_address.country)) {
    throw new Refusal(404, 'not_found', 'orders.finder.notFound');
  }
  await returnAllowance(shop, FAILURES, subject);
  return order;
}
