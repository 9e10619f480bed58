import { z } from 'zod';
import { COMPANY, PAYMENT_IDS } from '../../../common/delivery';
import { day, decimal, id, integer, optionalText } from '../../../common/fields';
import { jsonSetting, setting } from '../../../common/settings';

/** From this subtotal up to the next range's. Major units; a null price is not offered. */
const range = z.object({ from: decimal(0, 10_000_000), price: decimal(0, 100_000).nullable() });

const company = z.object({
  id: id(),
  enabled: z.boolean(),
  name: optionalText(80),
  /** Shown beside the name, such as the address and hours of a personal pickup. */
  note: optionalText(200),
  transitDays: integer(0, 30),
  maxWeightKg: decimal(0, 10_000).nullable(),
  payments: z.array(id().refine((payment) => PAYMENT_IDS.includes(payment), 'fields.choice')),
  prices: z.object({ EUR: z.array(range), CZK: z.array(range) }),
});

export type CompanySetting = z.infer<typeof company>;

function freeFrom(limit: number, price: number | undefined): CompanySetting['prices']['EUR'] {
  if (price === undefined) return [];
  return [
    { from: 0, price },
    { from: limit, price: 0 },
  ];
}

function carrier(
  companyId: number,
  transitDays: number,
  maxWeightKg: number,
  euros: number | undefined,
  crowns?: number,
): CompanySetting {
  const prices = { EUR: freeFrom(60, euros), CZK: freeFrom(1500, crowns) };
  const payments = [...PAYMENT_IDS];
  return {
    id: companyId,
    enabled: true,
    name: '',
    note: '',
    transitDays,
    maxWeightKg,
    payments,
    prices,
  };
}

function ownDelivery(companyId: number): CompanySetting {
  const prices = { EUR: [{ from: 0, price: 0 }], CZK: [] };
  return { ...carrier(companyId, 0, 0, 0), enabled: false, maxWeightKg: null, prices };
}

const companies = z
  .array(company)
  .max(70)
  .refine(
    (list) => new Set(list.map((each) => each.id)).size === list.length,
    'shipping.errors.repeatedId',
  );

export const shippingSettings = {
  'shipping.companies': jsonSetting(companies, [
    carrier(COMPANY.packeta, 2, 15, 2.9, 79),
    carrier(COMPANY.glsPoint, 1, 20, 2.9, 79),
    carrier(COMPANY.postOffice, 1, 15, 3.5),
    carrier(COMPANY.post, 2, 15, 3.9),
    carrier(COMPANY.courier, 1, 40, 4.9, 119),
    carrier(COMPANY.expressCourier, 1, 30, 5.9),
    ...[COMPANY.personalPickup, 11, COMPANY.agreedDelivery].map(ownDelivery),
    ...[
      carrier(COMPANY.packetaHome, 2, 15, 4.5, 109),
      carrier(COMPANY.dpd, 1, 31.5, 4.9, 119),
      carrier(COMPANY.dpdPoint, 1, 15, 2.9, 79),
      carrier(COMPANY.sps, 1, 30, 4.9, 119),
      carrier(COMPANY.spsPoint, 1, 15, 2.9),
      carrier(COMPANY.ppl, 1, 31.5, undefined, 119),
      carrier(COMPANY.pplPoint, 1, 15, undefined, 79),
      carrier(COMPANY.czechPost, 1, 30, undefined, 119),
      carrier(COMPANY.balikovna, 1, 15, undefined, 79),
    ].map((each) => ({ ...each, enabled: false })),
  ]),
  'shipping.cod_fee_eur': setting(decimal(0, 100), 1),
  'shipping.cod_fee_czk': setting(decimal(0, 2500), 40),
  'shipping.cutoff_hour': setting(integer(0, 24), 12),
  'shipping.closed_days': jsonSetting(z.array(day()).max(366), []),
  'shipping.default_weight_kg': setting(decimal(0, 1000), 0.1),
};
