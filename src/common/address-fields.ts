/** Fields of addresses, which are read by the rules of their country. */
import { z } from 'zod';
import { hasNameAndNumber, normalizePhone, normalizePostcode } from './contacts';
import { described, requiredText } from './fields';
import { COUNTRY_CODES, type Country } from './markets';

function normalized(read: (text: string) => string | undefined, fault: string): z.ZodType<string> {
  return requiredText(40).transform((text, context) => {
    const value = read(text);
    if (value === undefined) context.addIssue({ code: 'custom', message: fault });
    return value ?? '';
  });
}

export function phone(country: Country): z.ZodType<string> {
  return normalized((text) => normalizePhone(text, country), 'fields.format');
}

export function postcode(country: Country): z.ZodType<string> {
  return normalized((text) => normalizePostcode(text, country), 'fields.zip');
}

export function street(fault = 'fields.street'): z.ZodType<string> {
  return requiredText(120).refine(hasNameAndNumber, fault);
}

/** The country that a field names in any letter case, if it is one that the shop knows. */
export function countryIn(value: unknown): Country | undefined {
  return COUNTRY_CODES.find(
    (code) => typeof value === 'string' && code === value.trim().toLowerCase(),
  );
}

export function country(
  allowed: readonly Country[] = COUNTRY_CODES,
  fault = 'fields.choice',
): z.ZodType<Country> {
  const read = (text: string): Country | undefined =>
    allowed.find((code) => code === countryIn(text));
  return described(normalized(read, fault) as z.ZodType<Country>, { enum: COUNTRY_CODES });
}
