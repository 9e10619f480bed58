/** The form of a product's quantity breaks and its prices in the lists, to prices and back. */
import { z } from 'zod';
import { amount, optional, parseFields, quantity } from '../../../common/fields';
import type { FormValues } from '../../../common/forms';
import type { Minor } from '../../../common/money';
import { LARGEST_BREAK, breakTier, breaksAmong } from '../../../common/price-tiers';
import { type FieldErrors, invalidFields } from '../../../common/refusal';
import {
  type PriceChange,
  type PriceList,
  type RegularPrice,
  amountOf,
} from '../../../shop/catalog';
import { amountText } from '../core';

type Typed = Record<string, number | undefined>;

const CURRENCIES = ['EUR', 'CZK'] as const;

function listFields(lists: PriceList[]): ({ name: string } & Omit<PriceChange, 'amount'>)[] {
  return lists.flatMap(({ key }) =>
    CURRENCIES.map((currency) => ({ name: `${currency}_${key}`, currency, tier: key })),
  );
}

export function furtherValues(own: RegularPrice[], lists: PriceList[]): FormValues {
  const values: FormValues = {};
  breaksAmong(own).forEach(({ from, amount }, row) => {
    values[`from_${row}`] = from;
    values[`price_${row}`] = amountText(amount);
  });
  for (const field of listFields(lists)) values[field.name] = amountText(amountOf(own, field));
  return values;
}

function readBreaks(
  typed: Typed,
  rows: number[],
  regular: Minor | null,
  faults: FieldErrors,
): PriceChange[] {
  const breaks = rows.flatMap((row) => {
    const [from, amount] = [typed[`from_${row}`], typed[`price_${row}`]];
    if (from !== undefined && amount !== undefined) return { row, from, amount };
    if (from !== undefined) faults[`price_${row}`] = 'fields.required';
    if (amount !== undefined) faults[`from_${row}`] = 'fields.required';
    return [];
  });
  breaks.sort((a, b) => a.from - b.from);
  breaks.forEach(({ row, from, amount }, index) => {
    const before = breaks[index - 1];
    const dearer = before?.amount ?? regular;
    if (before?.from === from) faults[`from_${row}`] = 'admin-products.further.repeated';
    else if (dearer === null) faults[`price_${row}`] = 'admin-products.further.noPrice';
    else if (amount >= dearer) faults[`price_${row}`] = 'admin-products.further.notLower';
  });
  return breaks.map(({ from, amount }) => ({ currency: 'EUR', tier: breakTier(from), amount }));
}

interface Stored {
  own: RegularPrice[];
  /** The regular price in euros, inherited or not. */
  regular: Minor | null;
  lists: PriceList[];
}

/** A list that was added after the form was opened keeps its price. */
export function readFurtherPrices(
  body: FormValues,
  rowCount: number,
  stored: Stored,
): PriceChange[] {
  const rows = Array.from({ length: rowCount }, (_row, index) => index);
  const fields = listFields(stored.lists).filter(({ name }) => name in body);
  const shape: Record<string, z.ZodType<number | undefined>> = {};
  for (const { name } of fields) shape[name] = optional(amount());
  for (const row of rows) {
    shape[`from_${row}`] = optional(quantity(0.001, LARGEST_BREAK));
    shape[`price_${row}`] = optional(amount());
  }
  const typed: Typed = parseFields(z.object(shape), body);

  const faults: FieldErrors = {};
  const breaks = readBreaks(typed, rows, stored.regular, faults);
  for (const { name, tier } of fields) {
    if (typed[name] === undefined) continue;
    if (stored.regular === null) faults[name] = 'admin-products.further.noPrice';
    else if (typed[`EUR_${tier}`] === undefined) faults[`EUR_${tier}`] = 'fields.required';
  }
  if (Object.keys(faults).length > 0) throw invalidFields(faults);
  return [
    ...breaksAmong(stored.own).map(({ currency, tier }) => ({ currency, tier, amount: null })),
    ...breaks,
    ...fields.map(({ name, currency, tier }) => ({ currency, tier, amount: typed[name] ?? null })),
  ];
}
