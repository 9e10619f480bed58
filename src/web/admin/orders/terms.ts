/** The fields of a correction that are not goods or addresses. */
import { z } from 'zod';
import {
  amount,
  decimal,
  id,
  optional,
  optionalText,
  parseFields,
  requiredText,
} from '../../../common/fields';
import type { FormValues } from '../../../common/forms';
import { toMajor } from '../../../common/money';
import { VAT_CLASSES } from '../../../common/vat';
import { type DeliveryChange, type Extra, type Order, extrasOf } from '../../../shop/orders';
import type { StaffDiscount } from '../../../shop/pricing';

const MOST_EXTRAS = 30;

export const deliverySchema = z
  .object({
    company: optional(id()),
    payment: optional(id()),
    package_location: optionalText(100),
    postage: optional(amount()),
  })
  .transform(({ package_location: point, postage: price, ...rest }): DeliveryChange => ({
    ...rest,
    point,
    price,
  }));

/** The numbers of the rows that hold a text or a price. */
export function filledExtraRows(values: FormValues): number[] {
  return Array.from({ length: MOST_EXTRAS }, (_, row) => row).filter(
    (row) => values[`extra_name_${row}`] || values[`extra_price_${row}`],
  );
}

export function readExtras(values: FormValues): Extra[] {
  return filledExtraRows(values).map((row) => {
    const read = <Value>(name: string, field: z.ZodType<Value>): Value => {
      const key = `extra_${name}_${row}`;
      return parseFields(z.object({ [key]: field }), values)[key] as Value;
    };
    return {
      name: read('name', requiredText(200)),
      price: read('price', amount()),
      vatClass: read('vat', z.enum(VAT_CLASSES)),
    };
  });
}

export function readDiscount(values: FormValues): StaffDiscount | null {
  const isPercent = values.discountKind === 'percent';
  const field = optional(isPercent ? decimal(0, 100) : amount());
  const { discount } = parseFields(z.object({ discount: field }), values);
  if (!discount) return null;
  return isPercent ? { kind: 'percent', percent: discount } : { kind: 'amount', amount: discount };
}

function discountValues(terms: StaffDiscount | null): FormValues {
  if (!terms) return {};
  const discount = terms.kind === 'percent' ? terms.percent : toMajor(terms.amount).toFixed(2);
  return { discount, discountKind: terms.kind };
}

export function termsValues(order: Order): FormValues {
  const values: FormValues = {
    company: order.company ?? '',
    payment: order.payment ?? '',
    ...discountValues(order.staff_discount_terms),
  };
  for (const [row, { name, price, vatClass }] of extrasOf(order).entries()) {
    values[`extra_name_${row}`] = name;
    values[`extra_price_${row}`] = toMajor(price).toFixed(2);
    values[`extra_vat_${row}`] = vatClass;
  }
  return values;
}
