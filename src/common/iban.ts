import { isValidIBAN } from 'ibantools';
import type { z } from 'zod';
import { requiredText } from './fields';

/** A field for an IBAN, however it is spaced. */
export function iban(): z.ZodType<string> {
  return requiredText(50)
    .transform((text) => text.replace(/[\s-]/g, '').toUpperCase())
    .refine((text) => isValidIBAN(text), 'fields.iban');
}

/** In groups of four. */
export function formatIban(text: string): string {
  return text.replace(/.{4}(?=.)/g, '$& ');
}
