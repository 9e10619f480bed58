/** What several of the promotion forms read and write alike. */
import { z } from 'zod';
import {
  amount,
  id,
  integer,
  listOf,
  optional,
  optionalText,
  requiredText,
} from '../../../common/fields';
import type { FormValues } from '../../../common/forms';
import { DEFAULT_LANGUAGE, LANGUAGES } from '../../../common/markets';
import { invalidFields } from '../../../common/refusal';
import { inLanguage, translatedShape } from '../../../common/translated-fields';
import type { ByLanguage } from '../../../shop/catalog';
import type { VoucherTerms } from '../../../shop/loyalty';
import {
  type GiftRow,
  type Names,
  VOUCHER_TYPE,
  findNamed,
  loadNamed,
} from '../../../shop/promotions';
import type { Shop } from '../../../shop/shop';
import type { Option } from '../../../ui/fields';
import type { Visit } from '../../core/visit';
import { amountText } from '../core';

const WHOLE_PERCENT = 10_000;

export const NAMES = translatedShape((language) => ({
  name: language === DEFAULT_LANGUAGE ? requiredText() : optionalText(),
}));

export const CHOSEN_IDS = listOf(id()).refine((ids) => ids.length > 0, 'admin.list.noneChosen');

export function namesOf(input: FormValues): Names {
  const names = LANGUAGES.map((language) => [language, input[inLanguage('name', language)]]);
  return Object.fromEntries(names) as Names;
}

export function nameValues(names: ByLanguage<string>): FormValues {
  return Object.fromEntries(LANGUAGES.map((each) => [inLanguage('name', each), names[each]]));
}

/** A percentage is stored in hundredths, as euros are, so `amount` reads both. */
export const TERMS = z.object({
  type: integer(1, 5).pipe(z.literal(Object.values(VOUCHER_TYPE), 'fields.choice')),
  value: optional(amount()),
  gift_id: optional(id()),
  amount_from: optional(amount()),
});

/** What the type does not use is cleared. */
export async function readTerms(shop: Shop, input: z.infer<typeof TERMS>): Promise<VoucherTerms> {
  const { type, value = 0, gift_id = 0, amount_from = 0 } = input;
  const terms = { type, amount_from, value: 0, gift_id: null };
  if (type === VOUCHER_TYPE.shipping) return terms;
  if (type === VOUCHER_TYPE.gift) {
    if (!(await findNamed(shop, 'gift', gift_id)))
      throw invalidFields({ gift_id: 'fields.choice' });
    return { ...terms, gift_id };
  }
  if (value === 0) throw invalidFields({ value: 'admin-promotions.terms.noValue' });
  if (type === VOUCHER_TYPE.percent && value > WHOLE_PERCENT) {
    throw invalidFields({ value: { key: 'fields.tooBig', values: { limit: 100 } } });
  }
  return { ...terms, value };
}

export function termValues({ value, amount_from }: VoucherTerms): FormValues {
  return { value: amountText(value || null), amount_from: amountText(amount_from || null) };
}

export function toOptions(rows: { id: number; name: string }[]): Option[] {
  return rows.map((row) => ({ value: row.id, label: row.name }));
}

export async function giftOptions({ shop, language, t }: Visit): Promise<Option[]> {
  const gifts = await loadNamed<GiftRow>(shop, 'gift', language);
  return gifts.map(({ id, name, active }) => ({
    value: id,
    label: active ? name : `${name} (${t('admin.record.off')})`,
  }));
}
