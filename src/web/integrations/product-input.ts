import { z } from 'zod';
import type { FormValues } from '../../common/forms';
import { invalidFields } from '../../common/refusal';
import {
  NATIVE_COLUMNS,
  type NativeValues,
  isNativeColumn,
  valueKindOf,
} from '../../formats/catalog';
import { parseFields } from '../../common/fields';
import { withoutShownOnly } from './calls';

export const VALUE_KINDS = { text: z.string(), number: z.number(), flag: z.boolean() };

/** An empty cell of a file leaves these as they were, so null could only mislead. */
const NEVER_EMPTY = ['code', 'name', 'price', 'vat', 'visible', 'unlisted', 'gift_card'];

const SHOWN_ONLY = ['id', 'type', 'variants', 'pictures', 'picture_error'];

function columnOf(name: string): z.ZodType {
  const value = VALUE_KINDS[valueKindOf(name)];
  return value.nullable().optional();
}

function shapeOf(columns: string[]): Record<string, z.ZodType> {
  return Object.fromEntries(columns.map((name) => [name, columnOf(name)]));
}

/** Columns with a colon are named by the shop's own data, so `readValues` checks them. */
export const PRODUCT_INPUT = z.looseObject(shapeOf(NATIVE_COLUMNS));

/** `held` is the product as the API shows it, if there is one. */
export function readValues(input: FormValues, code: string, held?: FormValues): NativeValues {
  const given = Object.entries(withoutShownOnly(input, SHOWN_ONLY));
  const values = Object.fromEntries(
    given.map(([name, value]) => [name, typeof value === 'string' && !value.trim() ? null : value]),
  );
  const names = Object.keys(values);
  const faultOf = (name: string): string | undefined => {
    if (!isNativeColumn(name)) return 'admin-integrations.call.unknownField';
    if (name === 'code' && values.code !== code) return 'admin-integrations.product.otherCode';
    const isEmptied = values[name] === null && held && held[name] !== null;
    return isEmptied && NEVER_EMPTY.includes(name) ? 'fields.required' : undefined;
  };
  const faults = names.flatMap((name) => (faultOf(name) ? [[name, faultOf(name)]] : []));
  if (faults.length > 0) throw invalidFields(Object.fromEntries(faults) as Record<string, string>);
  return { ...(parseFields(z.object(shapeOf(names)), values) as NativeValues), code };
}
