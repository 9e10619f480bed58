import { z } from 'zod';
import { country, countryIn, phone, postcode, street } from '../../common/address-fields';
import type { Address } from '../../common/addresses';
import { LONGEST_SOURCE, sourceOfQuery } from '../../common/campaigns';
import { companyNumber, taxNumber, vatNumber } from '../../common/company-fields';
import { companyNumbersOf } from '../../common/company-numbers';
import {
  amount,
  checkbox,
  email,
  longText,
  optional,
  optionalText,
  requiredText,
} from '../../common/fields';
import type { FormValues } from '../../common/forms';
import type { Country } from '../../common/markets';
import { COMPANY_FIELDS, INVOICE_FIELDS } from '../../common/order-fields';
import { fold } from '../../common/text';
import { deliveryCountries } from '../../shop/cart';
import type { Submission } from '../../shop/order-life';
import type { Buyer } from '../../shop/orders';
import type { Visit } from '../core/visit';
import type { MarketingChoices } from '../newsletter/checkout';

const STREET_FAULT = 'cart.form.error.street';
const LONGEST_NOTE = 1000;

/** What survives a reload. Consents do not: they are given for one submission. */
export const KEPT_FIELDS = [
  ...COMPANY_FIELDS,
  ...['firstName', 'lastName', 'street', 'town', 'zip', 'country', 'contact', 'email', 'userNote'],
  ...INVOICE_FIELDS,
  'invoiceCountry',
];

export function typedDetails(body: FormValues): Record<string, string> {
  const typed = KEPT_FIELDS.filter((name) => typeof body[name] === 'string');
  return Object.fromEntries(
    typed.map((name) => [name, String(body[name]).slice(0, 2 * LONGEST_NOTE)]),
  );
}

export interface OrderInput {
  buyer: Buyer;
  submission: Omit<Submission, 'sessionId'>;
  rememberFilledData: boolean;
  marketing: MarketingChoices;
}

/** All that the form's rules depend on. */
interface Rules {
  allowed: readonly Country[];
  named: Country;
  /** Null when no part of a billing address is filled in. */
  billedTo: Country | null;
}

function rulesOf({ shop, body, viewer }: Visit): Rules {
  const named = countryIn(body.country) ?? viewer.country;
  const isBilled = [body.invoiceStreet, body.invoiceTown, body.invoiceZip].some((value) =>
    typeof value === 'string' ? value.trim() : value,
  );
  const billedTo = isBilled ? (countryIn(body.invoiceCountry) ?? named) : null;
  return { allowed: deliveryCountries(shop, viewer), named, billedTo };
}

/** A billing address is optional, but half of one would make a wrong invoice. */
function billingPlaceFields(
  billedTo: Country | null,
): Record<'invoiceStreet' | 'invoiceTown' | 'invoiceZip', z.ZodType<string>> {
  return {
    invoiceStreet: billedTo ? street(STREET_FAULT) : optionalText(),
    invoiceTown: billedTo ? requiredText(80) : optionalText(),
    invoiceZip: billedTo ? postcode(billedTo) : optionalText(),
  };
}

/** An invoice for another company must not take the numbers of the one that gets the parcel. */
function areOtherNames(one: string, other: string): boolean {
  const lettersOf = (name: string): string => fold(name).replace(/[^\p{L}\d]/gu, '');
  return one !== '' && other !== '' && lettersOf(one) !== lettersOf(other);
}

function buildSchema({ allowed, named, billedTo }: Rules): z.ZodType<OrderInput> {
  const fields = z.object({
    email: email(),
    contact: phone(named),
    firstName: requiredText(60),
    lastName: requiredText(60),
    street: street(STREET_FAULT),
    town: requiredText(80),
    zip: postcode(named),
    country: country(allowed, 'cart.errors.country'),
    companyName: optionalText(120),
    companyNumber: companyNumber(),
    companyTaxNumber: taxNumber(billedTo ?? named),
    companyVat: vatNumber(billedTo ?? named),
    invoiceName: optionalText(120),
    invoiceNumber: companyNumber(),
    invoiceTaxNumber: taxNumber(billedTo ?? named),
    invoiceVat: vatNumber(billedTo ?? named),
    ...billingPlaceFields(billedTo),
    invoiceCountry: optional(country()),
    userNote: longText(LONGEST_NOTE),
    condition: checkbox().refine(Boolean, 'cart.form.error.condition'),
    consentHeureka: checkbox(),
    consentDigital: checkbox(),
    consentNewsletter: checkbox(),
    refuseReminders: checkbox(),
    couldRefuseReminders: checkbox(),
    rememberFilledData: checkbox(),
    submissionKey: optionalText(100),
    seen: optionalText(100),
    expectedTotal: optional(amount()),
    utm_source: optionalText(LONGEST_SOURCE),
    utm_medium: optionalText(LONGEST_SOURCE),
    utm_campaign: optionalText(LONGEST_SOURCE),
  });

  return fields.transform((input): OrderInput => {
    const { firstName, lastName, town, zip, companyName } = input;
    const { utm_source, utm_medium, utm_campaign } = input;
    const recipient = {
      firstName,
      lastName,
      street: input.street,
      town,
      zip,
      country: input.country,
      companyName,
    };
    const numbers = companyNumbersOf(input.companyNumber, input.companyTaxNumber, input.companyVat);
    const delivery: Address = { ...recipient, ...numbers };
    const inherited = areOtherNames(input.invoiceName, companyName) ? undefined : numbers;
    const billing: Address = {
      ...recipient,
      ...(input.invoiceName && { companyName: input.invoiceName, firstName: '', lastName: '' }),
      ...(input.invoiceStreet && {
        street: input.invoiceStreet,
        town: input.invoiceTown,
        zip: input.invoiceZip,
        country: input.invoiceCountry ?? input.country,
      }),
      ...companyNumbersOf(
        input.invoiceNumber || (inherited?.companyNumber ?? ''),
        input.invoiceTaxNumber || (inherited?.companyTaxNumber ?? ''),
        input.invoiceVat || (inherited?.companyVat ?? ''),
      ),
    };
    return {
      buyer: {
        email: input.email,
        phone: input.contact,
        delivery,
        billing,
        note: input.userNote,
        heurekaConsent: input.consentHeureka,
        digitalConsent: input.consentDigital,
      },
      submission: {
        key: input.submissionKey,
        seen: input.seen,
        expectedTotal: input.expectedTotal,
        source: sourceOfQuery(new URLSearchParams({ utm_source, utm_medium, utm_campaign })),
      },
      rememberFilledData: input.rememberFilledData,
      marketing: {
        consentNewsletter: input.consentNewsletter,
        refuseReminders: input.refuseReminders,
        couldRefuseReminders: input.couldRefuseReminders,
      },
    };
  });
}

const schemas = new Map<string, z.ZodType<OrderInput>>();

/** There are only a few, and building one was a tenth of what a checkout costs. */
export function orderSchema(visit: Visit): z.ZodType<OrderInput> {
  const rules = rulesOf(visit);
  const key = JSON.stringify(rules);
  const schema = schemas.get(key) ?? buildSchema(rules);
  schemas.set(key, schema);
  return schema;
}
