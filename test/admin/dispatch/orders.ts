import { COMPANY, PICKUP_COMPANIES } from '../../../src/common/delivery';
import { IBAN, buy, reload } from '../../support/orders';

export const SENDER = {
  'bank.iban': IBAN,
  'company.name': 'Klbko s. r. o.',
  'company.street': 'Jarmočná 12/B',
  'company.town': 'Nitra',
  'company.zip': '949 01',
};

const POINT = {
  code: '4321',
  name: 'Trafika',
  place: '',
  street: 'Dlhá 5',
  city: 'Senec',
  zip: '90301',
  country: 'sk',
};

/** Like `buy`, but a pickup company gets its point without a list of branches. */
export async function buyParcel(shop, items, { company = 0, ...choices } = {}) {
  if (!PICKUP_COMPANIES.includes(company)) return buy(shop, items, { company, ...choices });
  const order = await buy(shop, items, { company: COMPANY.courier, ...choices });
  await shop
    .db('orders')
    .where({ id: order.id })
    .update({ company, pickup_point: JSON.stringify(POINT) });
  return reload(shop, order);
}
