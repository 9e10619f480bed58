import { z } from 'zod';
import { checkbox, integer, optional, optionalText } from '../../../common/fields';
import type { FormValues } from '../../../common/forms';
import { LANGUAGES } from '../../../common/markets';
import type { ImportChoices, Upload } from '../../../shop/imports';
import { LEFT_OUT } from '../../../../views/admin/imports/ChoicesForm';

const FIELDS = z.object({
  round: integer(0, 1_000_000),
  intent: z.enum(['preview', 'run'], 'fields.choice'),
  currency: optional(z.enum(['EUR', 'CZK'], 'fields.choice')),
  language: optional(z.enum(LANGUAGES, 'fields.choice')),
  vat: optional(integer(0, 99)),
  prices: optional(z.enum(['gross', 'net'], 'fields.choice')),
  no_images: checkbox(),
});

/** The other fields are `column_0`, `column_1` and so on. */
export const CHOICES_FORM = FIELDS.catchall(optionalText(300));

export function choicesOf(upload: Upload, input: z.output<typeof CHOICES_FORM>): ImportChoices {
  const mapped = (upload.preview?.columns ?? []).flatMap(({ header }, index) => {
    const field = input[`column_${index}`];
    return field ? [[header, field === LEFT_OUT ? '' : field] as const] : [];
  });
  return {
    currency: input.currency,
    language: input.language,
    vat: input.vat,
    net: input.prices && input.prices === 'net',
    images: input.no_images ? false : undefined,
    map: mapped.length > 0 ? Object.fromEntries(mapped) : undefined,
  };
}

export function valuesOf({ choices, preview }: Upload): FormValues {
  const map = new Map(Object.entries(choices.map ?? {}));
  const columns = (preview?.columns ?? []).map(({ header }, index): [string, unknown] => [
    `column_${index}`,
    map.get(header) === '' ? LEFT_OUT : map.get(header),
  ]);
  return {
    currency: choices.currency,
    language: choices.language,
    vat: choices.vat,
    prices: choices.net === undefined ? '' : choices.net ? 'net' : 'gross',
    no_images: choices.images === false,
    ...Object.fromEntries(columns),
  };
}
