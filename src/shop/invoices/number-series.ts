import { dayOf } from '../../common/dates';
import { invalidFields } from '../../common/refusal';
import { changeSettings, readSettings } from '../settings';
import { type Shop, transact } from '../shop';
import { SERIES, formatNumber } from './numbering';
import type { InvoiceKind } from './types';

export interface NumberSeries {
  kind: InvoiceKind;
  /** The names of its settings, which are also those of the form's fields. */
  keys: (typeof SERIES)[InvoiceKind];
  /** Once it has, its first number no longer matters. */
  hasBegun: boolean;
  nextCount: number;
  nextNumber: string;
}

const KINDS: InvoiceKind[] = ['invoice', 'credit_note'];

function yearOf({ clock }: Shop): string {
  return dayOf(clock.now()).slice(0, 4);
}

async function describeSeries(shop: Shop, kind: InvoiceKind): Promise<NumberSeries> {
  const { db, settings } = shop;
  const keys = SERIES[kind];
  const hasBegun = Boolean(await db('invoices').where({ kind }).first('id'));
  const [last = 0] = await db('counters')
    .where({ name: `${kind} ${yearOf(shop)}` })
    .pluck('value');
  const nextCount = hasBegun ? last + 1 : settings[keys.first];
  const nextNumber = formatNumber(settings[keys.format], yearOf(shop), nextCount);
  return { kind, keys, hasBegun, nextCount, nextNumber };
}

export async function listNumberSeries(shop: Shop): Promise<NumberSeries[]> {
  return Promise.all(KINDS.map((kind) => describeSeries(shop, kind)));
}

/** Whether the series would run into a number that is taken, and have to skip it. */
async function wouldCollide(shop: Shop, format: string, nextCount: number): Promise<boolean> {
  const [before = '', after = ''] = format
    .split(/\{N+\}/)
    .map((part) => formatNumber(part, yearOf(shop), 0));
  const numbers = await shop
    .db('invoices')
    .where('number', 'like', `${before}%${after}`)
    .pluck('number');
  return numbers.some((number) => {
    const count = Number(number.slice(before.length, number.length - after.length));
    return count >= nextCount && formatNumber(format, yearOf(shop), count) === number;
  });
}

/** Formats that differ in these, or in the digits that they begin with, never meet. */
function areApart(one: string, other: string): boolean {
  const lettersOf = (format: string): string => format.replace(/\{\w+\}|\d/g, '').toUpperCase();
  const [start = '', otherStart = ''] = [one, other].map((format) => format.split('{')[0]);
  const startsApart = !start.startsWith(otherStart) && !otherStart.startsWith(start);
  return startsApart || lettersOf(one) !== lettersOf(other);
}

/** A new format carries on with the same counter, so it leaves no gap. */
export async function saveNumberSeries(shop: Shop, values: Record<string, unknown>): Promise<void> {
  await transact(shop, async (shop) => {
    const before = shop.settings;
    const keys = (await listNumberSeries(shop)).flatMap(({ keys, hasBegun }) =>
      hasBegun ? [keys.format] : [keys.format, keys.first],
    );
    const changed = keys.filter((key) => values[key] !== String(before[key]));
    await changeSettings(shop, Object.fromEntries(changed.map((key) => [key, values[key] ?? ''])));
    const settings = await readSettings(shop.db);
    const isApart = areApart(settings['invoices.format'], settings['invoices.credit_format']);
    for (const { keys, nextCount } of await listNumberSeries({ ...shop, settings })) {
      const format = settings[keys.format];
      if (format === before[keys.format]) continue;
      if (!isApart) throw invalidFields({ [keys.format]: 'admin-orders.series.alike' });
      if (await wouldCollide(shop, format, nextCount)) {
        throw invalidFields({ [keys.format]: 'admin-orders.series.taken' });
      }
    }
  });
}
