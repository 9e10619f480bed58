import { parsePhoneNumberFromString } from 'libphonenumber-js/mobile';
import { z } from 'zod';
import { requiredText } from '../../common/fields';
import type { Country } from '../../common/markets';
import type { RateLimit } from '../core/route';

/** For all forms that mail a link together, beside the allowance of each recipient. */
export const MAIL_LIMIT: RateLimit = { times: 60, seconds: 3600 };

/** E.164. This build of the library knows only mobile ranges, so a landline is not valid. */
export function mobileNumber(country: Country): z.ZodType<string> {
  const defaultCountry = country === 'sk' ? 'SK' : 'CZ';
  return requiredText(30)
    .transform((text) => {
      const phone = parsePhoneNumberFromString(text, { defaultCountry, extract: false });
      return phone?.isValid() ? String(phone.number) : '';
    })
    .refine(Boolean, 'fields.format');
}

export const passwordRepeat = z.string().optional();

/** A form repeats the password; a call need not. */
export function isRepeated(input: { password?: string; passwordRepeat?: string }): boolean {
  return input.passwordRepeat === undefined || input.passwordRepeat === input.password;
}

export const NOT_REPEATED = { path: ['passwordRepeat'], error: 'sign-in.password.mismatch' };
