import { z } from 'zod';
import { phone, postcode, street } from '../../../common/address-fields';
import type { Address } from '../../../common/addresses';
import { companyNumber, taxNumber, vatNumber } from '../../../common/company-fields';
import { companyNumbersOf } from '../../../common/company-numbers';
import { COMPANY } from '../../../common/delivery';
import {
  email,
  longText,
  optional,
  optionalText,
  parseFields,
  requiredText,
} from '../../../common/fields';
import { type FormValues, isTicked } from '../../../common/forms';
import type { Country } from '../../../common/markets';
import { invalidFields } from '../../../common/refusal';
import type { OrderContact } from '../../../shop/orders';

export const BILLING = 'billing_';
const COMPANY_FIELDS = ['companyName', 'companyNumber', 'companyTaxNumber', 'companyVat'];

type Shape = Record<string, z.ZodType<string>>;

function mayBeBlank(shape: Shape): Shape {
  const entries = Object.entries(shape).map(
    ([name, field]) => [name, optional(field).transform((value) => value ?? '')] as const,
  );
  return Object.fromEntries(entries);
}

function addressShape(country: Country, prefix = ''): Shape {
  // An invoice may name a company alone.
  const name = prefix ? optionalText(60) : requiredText(60);
  const shape = {
    firstName: name,
    lastName: name,
    street: street(),
    town: requiredText(80),
    zip: postcode(country),
    companyName: optionalText(120),
    companyNumber: companyNumber(),
    companyTaxNumber: taxNumber(country),
    companyVat: vatNumber(country),
  };
  return Object.fromEntries(Object.entries(shape).map(([key, field]) => [prefix + key, field]));
}

function addressOf(fields: Record<string, string>, country: Country, prefix = ''): Address {
  const read = (name: string): string => fields[prefix + name] ?? '';
  return {
    firstName: read('firstName'),
    lastName: read('lastName'),
    street: read('street'),
    town: read('town'),
    zip: read('zip'),
    country,
    companyName: read('companyName'),
    ...companyNumbersOf(read('companyNumber'), read('companyTaxNumber'), read('companyVat')),
  };
}

/** Who collects in person needs only a name. A company's invoice still needs its address. */
export function readContact(
  values: FormValues,
  country: Country,
  billingCountry = country,
): OrderContact {
  const hasBilling = isTicked(values.hasBilling);
  const isCollected = String(values.company) === String(COMPANY.personalPickup);
  const isCompany = !hasBilling && COMPANY_FIELDS.some((name) => values[name]);
  const reach = { email: email(), phone: phone(country) };
  const address = addressShape(country);
  const shape: Shape = {
    ...(isCollected ? mayBeBlank(reach) : reach),
    note: longText(1000),
    ...(isCollected && !isCompany
      ? { ...mayBeBlank(address), lastName: requiredText(60) }
      : address),
    ...(hasBilling && addressShape(billingCountry, BILLING)),
  };
  const fields = parseFields(z.object(shape), values);
  const delivery = addressOf(fields, country);
  const billing = hasBilling ? addressOf(fields, billingCountry, BILLING) : delivery;
  if (!billing.companyName && !billing.lastName) {
    throw invalidFields({ [`${BILLING}lastName`]: 'fields.required' });
  }
  const { email: mail = '', phone: number = '', note = '' } = fields;
  return { email: mail, phone: number, note, delivery, billing };
}

/** Empty while the form has none that is well formed. */
export function billedVatNumber(values: FormValues, country: Country): string {
  const prefix = isTicked(values.hasBilling) ? BILLING : '';
  return vatNumber(country).safeParse(values[`${prefix}companyVat`]).data ?? '';
}

export function contactValues({ delivery, billing, ...rest }: OrderContact): FormValues {
  const names = Object.keys({ ...delivery, ...billing }) as (keyof Address)[];
  return {
    ...rest,
    ...delivery,
    ...Object.fromEntries(names.map((name) => [BILLING + name, billing[name]])),
    hasBilling: names.some((name) => billing[name] !== delivery[name]),
  };
}
