/** Fields for a company's numbers. Each may be left empty. */
import type { z } from 'zod';
import { normalizeCompanyNumber, normalizeTaxNumber, normalizeVatNumber } from './company-numbers';
import { optionalText } from './fields';
import type { Country } from './markets';

function numberField(read: (text: string) => string | undefined, fault: string): z.ZodType<string> {
  return optionalText(40).transform((text, context) => {
    const number = text === '' ? '' : read(text);
    if (number === undefined) context.addIssue({ code: 'custom', message: fault });
    return number ?? '';
  });
}

export function companyNumber(): z.ZodType<string> {
  return numberField(normalizeCompanyNumber, 'fields.companyNumber');
}

export function taxNumber(country: Country): z.ZodType<string> {
  return numberField((text) => normalizeTaxNumber(text, country), 'fields.taxNumber');
}

export function vatNumber(country: Country): z.ZodType<string> {
  return numberField((text) => normalizeVatNumber(text, country), 'fields.vatNumber');
}
