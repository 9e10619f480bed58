import type { Address } from '../../common/addresses';
import type { OrderSource } from '../../common/campaigns';
import { DAY, HOUR, type Instant, MINUTE, addDays, dayOf, startOfDay } from '../../common/dates';
import { COMPANY, PAYMENT } from '../../common/delivery';
import { unique } from '../../common/lists';
import type { Country } from '../../common/markets';
import { slugify } from '../../common/text';
import type { SetPart } from '../../shop/catalog';
import type { Buyer } from '../../shop/orders';

export const HISTORY_DAYS = 90;
const PAST_ORDERS = 135;
const RECENT_ORDERS = 15;

const PEOPLE = {
  sk: {
    first: ['Mária', 'Zuzana', 'Katarína', 'Lucia', 'Eva', 'Monika', 'Ľubica', 'Veronika', 'Anna'],
    last: ['Horváthová', 'Vargová', 'Tóthová', 'Balážová', 'Molnárová', 'Šimková', 'Hudáková'],
    streets: ['Hlavná', 'Školská', 'Záhradná', 'Štúrova', 'Lipová', 'Mierová'],
    towns: ['81101 Bratislava', '04001 Košice', '01001 Žilina', '94901 Nitra', '08001 Prešov'],
    phone: '+421900000',
  },
  cz: {
    first: ['Tereza', 'Hana', 'Markéta', 'Lenka', 'Klára', 'Jitka'],
    last: ['Nováková', 'Svobodová', 'Dvořáková', 'Černá', 'Procházková'],
    streets: ['Nádražní', 'Zahradní', 'Husova', 'Polní'],
    towns: ['11000 Praha', '60200 Brno', '70200 Ostrava', '77900 Olomouc'],
    phone: '+420601000',
  },
};
const NOTES = ['Prosím, zavolajte pred doručením.', 'Je to darček, nevkladajte cenu.'];

/** Taken in turn. The gaps are buyers who came by themselves. */
const SOURCES: (OrderSource | undefined)[] = [
  { utm_source: 'google', utm_medium: 'organic', utm_campaign: '' },
  undefined,
  { utm_source: 'google', utm_medium: 'cpc', utm_campaign: 'priadze' },
  { utm_source: 'heureka', utm_medium: 'cpc', utm_campaign: '' },
  undefined,
  { utm_source: 'facebook', utm_medium: 'social', utm_campaign: 'oslavy' },
  { utm_source: 'newsletter', utm_medium: 'email', utm_campaign: 'novinky' },
];

/** What goes wrong with an order, if anything does. */
export type Twist = 'cancelled' | 'uncollected' | 'refund' | 'short' | 'excess' | 'unpaid';

/** By the order's place in the history. */
const TWISTS: Record<number, Twist> = {
  9: 'cancelled',
  24: 'refund',
  41: 'uncollected',
  58: 'cancelled',
  77: 'refund',
  96: 'uncollected',
  104: 'cancelled',
  118: 'refund',
  129: 'excess',
  137: 'short',
  143: 'unpaid',
  148: 'unpaid',
};

export interface OrderPlan {
  at: Instant;
  buyer: Buyer;
  items: SetPart[];
  company: number;
  payment: number;
  hasVoucher: boolean;
  /** It is still to be packed. */
  isRecent: boolean;
  twist?: Twist;
  source?: OrderSource;
}

type Random = () => number;

/** The Park–Miller generator: every demo gets the same history. */
function seeded(seed: number): Random {
  let state = seed;
  return () => (state = (state * 48_271) % 2_147_483_647) / 2_147_483_647;
}

function pick<Item>(random: Random, items: readonly Item[]): Item {
  return items[Math.floor(random() * items.length)] as Item;
}

function buyerIn(country: Country, random: Random, index: number): Buyer {
  const people = PEOPLE[country];
  const [zip = '', town = ''] = pick(random, people.towns).split(' ');
  const address: Address = {
    firstName: pick(random, people.first),
    lastName: pick(random, people.last),
    street: `${pick(random, people.streets)} ${Math.ceil(random() * 60)}`,
    ...{ town, zip, country, companyName: '', companyNumber: '', companyVat: '' },
  };
  return {
    email: `${slugify(address.firstName)}.${slugify(address.lastName)}@posta.example`,
    phone: `${people.phone}${100 + index}`,
    delivery: address,
    billing: address,
    note: country === 'sk' && random() < 0.1 ? pick(random, NOTES) : '',
    heurekaConsent: false,
    digitalConsent: false,
  };
}

/** The shop grows, so later days have more orders. */
function timeOf(index: number, now: Instant, random: Random): Instant {
  const left = PAST_ORDERS + RECENT_ORDERS - index;
  if (index >= PAST_ORDERS) return now - left * 2 * HOUR + Math.floor(random() * 90) * MINUTE;
  const age = 2 + (HISTORY_DAYS - 3) * (1 - (index + random()) / PAST_ORDERS) ** 1.25;
  const day = addDays(dayOf(now), -Math.round(age));
  return startOfDay(day) + Math.floor((0.3 + 0.6 * random()) * DAY);
}

function paymentOf(random: Random, twist?: Twist): number {
  if (twist) return twist === 'uncollected' ? PAYMENT.cashOnDelivery : PAYMENT.transfer;
  return pick(random, [PAYMENT.online, PAYMENT.online, PAYMENT.transfer, PAYMENT.cashOnDelivery]);
}

export function planOrders(now: Instant, productIds: number[]): OrderPlan[] {
  const random = seeded(20_260_310);
  // Squaring makes a few products sell far better than the rest.
  const product = (): number => pick(() => random() ** 2, productIds);
  return Array.from({ length: PAST_ORDERS + RECENT_ORDERS }, (_, index) => {
    const twist = TWISTS[index];
    const ids = unique(Array.from({ length: pick(random, [1, 2, 2, 3, 4]) }, product));
    return {
      at: timeOf(index, now, random),
      buyer: buyerIn(random() < 0.22 ? 'cz' : 'sk', random, index),
      items: ids.map((id) => ({ id, quantity: pick(random, [1, 1, 2, 3]) })),
      company: pick(random, [COMPANY.packeta, COMPANY.packeta, COMPANY.courier, COMPANY.post]),
      payment: paymentOf(random, twist),
      hasVoucher: random() < 0.12,
      isRecent: index >= PAST_ORDERS,
      twist,
      source: SOURCES[index % SOURCES.length],
    };
  });
}
