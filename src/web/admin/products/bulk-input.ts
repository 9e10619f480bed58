import { z } from 'zod';
import type { BulkChoices } from '../../../../views/admin/products/BulkFields';
import {
  BULK_ACTIONS,
  BULK_INPUTS,
  PRODUCT_FILTERS,
  SUPPLIER_ACTIONS,
} from '../../../common/bulk-actions';
import {
  decimal,
  id,
  integer,
  listOf,
  optional,
  optionalText,
  parseFields,
  requiredText,
} from '../../../common/fields';
import { toMinor } from '../../../common/money';
import { choicesOf } from '../../../common/product-fields';
import { forbidden, invalidFields } from '../../../common/refusal';
import type { BulkChange, ProductFilter } from '../../../shop/catalog';
import type { Visit } from '../../core/visit';
import { comparable, may } from '../core';
import { categoryChoices, postedCategory } from '../fields';
import { supplierOptions } from '../suppliers/purchasing';
import { vatClassOptions } from './vat-options';

/** Of the other inputs, only the chosen action's are read: the rest are hidden. */
export const bulkSchema = z.object({
  action: z.enum(BULK_ACTIONS, 'fields.choice'),
  scope: z.enum(['chosen', 'all'], 'fields.choice'),
  ids: listOf(id()),
  q: optionalText(),
  /** How many products staff were told that `all` is. */
  agreed: optional(id()),
  back: optionalText(2000),
});

export type BulkInput = z.infer<typeof bulkSchema>;

export interface PostedChange {
  change: BulkChange;
  /** What was typed or chosen for it, in the reader's words. */
  label?: string;
  /** The fields that would post it again. */
  fields: Record<string, string | number | undefined>;
}

function readField<Value>({ body }: Visit, name: string, field: z.ZodType<Value>): Value {
  return parseFields(z.object({ [name]: field }), { [name]: body[name] })[name] as Value;
}

export async function bulkChoices(visit: Visit): Promise<BulkChoices> {
  return {
    categories: await categoryChoices(visit),
    vatClasses: vatClassOptions(visit),
    suppliers: may(visit, 'reports:write') ? await supplierOptions(visit.shop) : undefined,
  };
}

export function postedFilter({ body }: Visit, { q }: BulkInput): ProductFilter {
  const filters = PRODUCT_FILTERS.map((name) => [name, comparable(body[name])] as const);
  return { search: q, filters: Object.fromEntries(filters) };
}

function readShift(visit: Visit, { action }: BulkInput): PostedChange {
  const value = readField(visit, 'value', optional(decimal(-100_000, 100_000))) ?? 0;
  const isAbsurd = action === 'percent' && (value <= -100 || value > 1000);
  if (toMinor(value) === 0 || isAbsurd)
    throw invalidFields({ value: 'admin-products.bulk.badValue' });
  const label = new Intl.NumberFormat(visit.language, { signDisplay: 'always' }).format(value);
  return { change: { action, value: toMinor(value) }, label, fields: { value } };
}

async function readCategory(visit: Visit, { action }: BulkInput): Promise<PostedChange> {
  const value = await postedCategory(visit, 'to_category');
  if (!value) throw invalidFields({ to_category: 'fields.required' });
  const { options } = await categoryChoices(visit);
  const label = options.find((option) => option.value === value)?.label;
  return { change: { action, value }, label, fields: { to_category: value } };
}

function readChoice(visit: Visit, name: 'availability' | 'vat_class'): string {
  return readField(visit, name, z.enum(choicesOf(name), 'fields.choice'));
}

function readAvailability(visit: Visit, { action }: BulkInput): PostedChange {
  const choice = readChoice(visit, 'availability');
  const days =
    choice === 'backorder'
      ? readField(visit, 'backorder_days', optional(integer(1, 365)))
      : undefined;
  const name = visit.t(`admin-products.availability.${choice}`);
  return {
    change: { action, value: days ?? 0, choice },
    label: days ? `${name} (${visit.t('admin-products.bulk.days')}: ${days})` : name,
    fields: { availability: choice, backorder_days: days },
  };
}

export async function postedChange(visit: Visit, input: BulkInput): Promise<PostedChange> {
  const { action } = input;
  if (SUPPLIER_ACTIONS.includes(action) && !may(visit, 'reports:write')) throw forbidden();
  const name = BULK_INPUTS[action];
  if (name === null) return { change: { action, value: 0 }, fields: {} };
  if (name === 'value') return readShift(visit, input);
  if (name === 'to_category') return readCategory(visit, input);
  if (name === 'availability') return readAvailability(visit, input);
  const isVat = name === 'vat_class';
  const choice = isVat ? readChoice(visit, name) : readField(visit, name, requiredText(100));
  const label = isVat
    ? vatClassOptions(visit).find(({ value }) => value === choice)?.label
    : choice;
  return { change: { action, value: 0, choice }, label, fields: { [name]: choice } };
}
