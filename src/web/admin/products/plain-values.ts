/** The form's side of `product-fields.ts`: each field's schema, and its value in both directions. */
import { z } from 'zod';
import {
  amount,
  checkbox,
  decimal,
  integer,
  longText,
  optional,
  optionalText,
  quantity,
} from '../../../common/fields';
import type { FormValues } from '../../../common/forms';
import { type ProductField, emptyValue } from '../../../common/product-field-kinds';
import { type OwnFields, PRODUCT_FIELDS, byField } from '../../../common/product-fields';
import { LEAST_QUANTITY, fromThousandths, toThousandths } from '../../../common/quantities';
import type { OwnRow } from '../../../shop/catalog';
import { amountText } from '../core';
import { richText } from '../fields';

export function schemaOf(field: ProductField): z.ZodType {
  switch (field.kind) {
    case 'line': {
      const { longest, check } = field;
      return optionalText(longest).refine(
        (text) => !text || !check || check.test(text),
        check?.fault,
      );
    }
    case 'lines':
      return longText(field.longest);
    case 'html':
      return richText(field.longest);
    case 'whole':
      return optional(integer(field.least, field.most));
    case 'decimal':
      return optional(decimal(field.least, field.most));
    case 'money':
      return optional(amount());
    case 'quantity':
      return optional(quantity(LEAST_QUANTITY, field.most).transform(toThousandths));
    case 'flag':
      return optional(checkbox());
    case 'choice':
      return optional(z.enum(field.choices, 'fields.choice'));
  }
}

/** They have no empty option, so a new product's form begins with the usual one. */
export const REQUIRED_CHOICES = PRODUCT_FIELDS.filter(
  ({ kind, usual }) => kind === 'choice' && usual,
);

export function storedFields(input: FormValues, isVariant: boolean): OwnFields {
  return byField(PRODUCT_FIELDS, (field) => {
    const value = input[field.name] ?? '';
    return value === '' ? emptyValue(field, isVariant) : value;
  }) as OwnFields;
}

export function shownFields(row: OwnRow): FormValues {
  return byField(PRODUCT_FIELDS, ({ name, kind, reach }) => {
    const value = row[name];
    if (kind === 'money' && typeof value === 'number') return amountText(value);
    if (kind === 'quantity' && typeof value === 'number') return fromThousandths(value);
    // A variant chooses among yes, no and its parent's answer.
    const isChosen = typeof value === 'boolean' && row.parent_id && reach === 'inherited';
    return isChosen ? String(Number(value)) : value;
  });
}
