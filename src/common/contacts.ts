import { parsePhoneNumberFromString } from 'libphonenumber-js/min';
import type { Country } from './markets';

/** E.164, with a national number read by the given country; nothing if it is no phone number. */
export function normalizePhone(text: string, country: Country): string | undefined {
  const defaultCountry = country === 'sk' ? 'SK' : 'CZ';
  const phone = parsePhoneNumberFromString(text, { defaultCountry, extract: false });
  return phone?.isValid() ? phone.number : undefined;
}

/** `+421 903 123 456` */
export function formatPhone(e164: string): string {
  return parsePhoneNumberFromString(e164)?.formatInternational() ?? e164;
}

const POSTCODES: Record<Country, RegExp> = { sk: /^[089]\d{4}$/, cz: /^[1-7]\d{4}$/ };

/** Five digits, however they were spaced or prefixed; nothing if the country has no such code. */
export function normalizePostcode(text: string, country: Country): string | undefined {
  const digits = text.replace(/[\s-]/g, '').replace(/^(SK|CZ)/i, '');
  return POSTCODES[country].test(digits) ? digits : undefined;
}

export function hasNameAndNumber(street: string): boolean {
  return /\p{L}/u.test(street) && /\d/.test(street);
}
