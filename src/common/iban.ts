import { composeIBAN, isValidIBAN } from 'ibantools';
import type { z } from 'zod';
import { requiredText } from './fields';

/** `prefix-number/bank`, as Czechs still write an account and Slovaks once did. */
const DOMESTIC_NUMBER = /^(?:(\d{1,6})[-–])?(\d{2,10})\/(\d{4})$/;

/** The two countries' numbers look alike, and only the bank's code tells them apart. */
const SLOVAK_BANKS = [
  ...['0200', '0720', '0900', '1100', '1111', '3000', '3100', '5200', '5600', '5900', '6500'],
  ...['7300', '7500', '7930', '8100', '8120', '8130', '8160', '8170', '8180', '8320', '8330'],
  ...['8360', '8370', '8420', '8430'],
];

function compact(text: string): string {
  return text.replace(/[\s-]/g, '').toUpperCase();
}

/** Of an IBAN or a domestic account number. Nothing if its check digits fail. */
export function ibanOfAccount(text: string): string | undefined {
  const [, prefix = '', number, bank] = DOMESTIC_NUMBER.exec(text.replace(/\s/g, '')) ?? [];
  if (!number || !bank) return isValidIBAN(compact(text)) ? compact(text) : undefined;
  const composed = composeIBAN({
    countryCode: SLOVAK_BANKS.includes(bank) ? 'SK' : 'CZ',
    bban: bank + prefix.padStart(6, '0') + number.padStart(10, '0'),
  });
  return composed && isValidIBAN(composed) ? composed : undefined;
}

/** A field for the account that money goes back to. Its value is always an IBAN. */
export function refundAccount(): z.ZodType<string> {
  return requiredText(50)
    .transform((text) => ibanOfAccount(text) ?? '')
    .refine(Boolean, 'fields.account');
}

/** A field for an IBAN, however it is spaced. */
export function iban(): z.ZodType<string> {
  return requiredText(50)
    .transform(compact)
    .refine((text) => isValidIBAN(text), 'fields.iban');
}

/** In groups of four. */
export function formatIban(text: string): string {
  return text.replace(/.{4}(?=.)/g, '$& ');
}
